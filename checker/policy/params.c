#include "checker/policy/params.h"

#include "core/text.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/resolve.h"
#include "parser/parse.h"

#define LIST_HINT "write a list as [\"a\", \"b\"], and quote it for the shell"

struct str params_pack_name(struct str id)
{
    return str_take(&id, '.');
}

static struct str name_within(const struct pack *pack, struct str id)
{
    struct str rest = id;

    return str_equal(str_take(&rest, '.'), pack->name) && rest.len ? rest : id;
}

/* The kind of a default that is written out; VALUE_NULL, for any kind, otherwise. */
static enum value_kind kind_of_default(const struct expr *expr)
{
    if (expr && expr->kind == EXPR_TUPLE)
        return VALUE_TUPLE;
    if (expr && expr->kind == EXPR_OBJECT)
        return VALUE_OBJECT;
    return expr && expr->kind == EXPR_LITERAL ? (enum value_kind)expr->literal->kind : VALUE_NULL;
}

static const struct value *read_constant(struct arena *arena, struct str text)
{
    struct diags ignored = {.arena = arena};
    struct expr *expr = parse_expression(arena, file_new(arena, STR("--param"), text), &ignored);
    struct evaluator evaluator = {.arena = arena, .session = session_new(arena)};

    if (!expr)
        return NULL;
    resolve_terraform(expr, NULL);
    return evaluate(&evaluator, expr, NULL);
}

static bool opens_expression(struct str text)
{
    return text.len && strchr("[{\"", text.ptr[0]);
}

static bool is_bare_list(struct str text)
{
    return !opens_expression(text) && str_contains(text, STR(","));
}

const struct value *params_read_flag(struct arena *arena, struct str text)
{
    struct number number;

    if (text_find_invalid(text) != STR_NOT_FOUND)
        return NULL;
    if (opens_expression(text))
        return read_constant(arena, text);
    if (str_is(text, "true") || str_is(text, "false") || str_is(text, "null") ||
        (number_parse(arena, text, &number) && str_equal(number_text(arena, number), text)))
        return read_constant(arena, text);
    return value_string(arena, text_normalize(arena, text));
}

static const struct value *fit(struct arena *arena, const struct value *value, enum value_kind kind)
{
    static const struct type *const scalars[] = {
        [VALUE_BOOL] = &type_bool, [VALUE_NUMBER] = &type_number, [VALUE_STRING] = &type_string};
    struct str problem;

    if (kind == VALUE_NULL || value->kind == VALUE_NULL)
        return value;
    if (kind == VALUE_OBJECT)
        return value_is_mapping(value) ? value : NULL;
    if (kind != VALUE_TUPLE)
        return convert(arena, value, scalars[kind], &problem);
    return value_is_sequence(value) ? value : access_wrap(arena, value);
}

static bool assign(struct arena *arena, struct definition *definition,
                   const struct param_setting *param, struct diags *diags)
{
    enum value_kind kind = kind_of_default(definition->declaration->expr);
    const struct value *value = param->value ? param->value : params_read_flag(arena, param->text);

    if (!value || !value_is_wholly_known(value)) {
        diag_error(diags, param->name.span, "the value for %.*s cannot be read",
                   STR_ARG(param->name.text))
            ->hint = STR(LIST_HINT);
        return false;
    }
    /* As a lone item, `a,b` would match nothing, and a rule that it feeds would pass. */
    if (kind == VALUE_TUPLE && !param->value && is_bare_list(param->text)) {
        diag_error(diags, param->name.span,
                   "parameter %.*s takes a list, and commas alone make none",
                   STR_ARG(param->name.text))
            ->hint = STR(LIST_HINT);
        return false;
    }
    definition->given = fit(arena, value, kind);
    if (!definition->given)
        diag_error(diags, param->name.span, "parameter %.*s takes %s, not %s",
                   STR_ARG(param->name.text),
                   value_kind_name(&(struct value){.kind = (uint8_t)kind}), value_kind_name(value));
    return definition->given;
}

bool params_offer(struct arena *arena, struct pack *pack, const struct param_setting *param,
                  struct diags *diags)
{
    struct definition *definition = table_get(&pack->params, name_within(pack, param->name.text));

    return !definition || assign(arena, definition, param, diags);
}

/* The parameter that is a slip away from the name, or else those that have it as a part. */
static struct str hint_for_param(struct arena *arena, const struct pack *pack, struct str name)
{
    struct nearest search = {.wanted = name};
    struct str_list longer = {0};

    if (str_equal(name, pack->name))
        return str_format(arena, "name each parameter in full, as in %.*s.NAME", STR_ARG(name));
    for (size_t i = 0; i < pack->parameters.count; i++) {
        struct str known = pack->parameters.items[i]->declaration->name.text;

        nearest_offer(&search, known);
        if (str_contains(known, name))
            LIST_PUSH(arena, &longer,
                      str_format(arena, "%.*s.%.*s", STR_ARG(pack->name), STR_ARG(known)));
    }
    search.best = search.best.len
                      ? str_format(arena, "%.*s.%.*s", STR_ARG(pack->name), STR_ARG(search.best))
                      : str_join(arena, &longer, STR("\" or \""));
    return nearest_hint(arena, &search);
}

bool params_set(struct arena *arena, struct pack *pack, const struct param_setting *param,
                struct diags *diags)
{
    struct str name = name_within(pack, param->name.text);

    if (table_get(&pack->params, name))
        return params_offer(arena, pack, param, diags);
    diag_error(diags, param->name.span, "pack %.*s has no parameter \"%.*s\"", STR_ARG(pack->name),
               STR_ARG(name))
        ->hint = hint_for_param(diags->arena, pack, name);
    return false;
}
