/* Calls of the library: what the arguments must be, and what comes back. */
#include "checker/lint/linter.h"
#include "eval/regex/regex.h"

struct shaped_call {
    const struct lint_site *site;
    struct arena *arena;
    const struct expr *expr;
    const struct shape *const *args; /* for `list...`, any item of the list */
    size_t count;
};

static const struct shape *any_argument(const struct shaped_call *call)
{
    struct variants all = {0};

    for (size_t i = 0; i < call->count; i++)
        variants_add(call->arena, &all, call->args[i]);
    return shape_of_variants(call->arena, &all);
}

static const struct shape *first_argument(const struct shaped_call *call)
{
    return call->args[0];
}

static const struct shape *one_item(const struct shaped_call *call)
{
    return shape_either(call->arena, items_shape(call->arena, call->args[0], true), &shape_null);
}

static const struct shape *some_items(const struct shaped_call *call)
{
    return shape_sequence(call->arena, items_shape(call->arena, call->args[0], false));
}

static const struct shape *all_items(const struct shaped_call *call)
{
    struct variant all = {.form = FORM_SEQUENCE, .is_exact = true};

    all.item = items_shape(call->arena, any_argument(call), false);
    for (size_t i = 0; i < call->count; i++)
        all.is_exact = all.is_exact && call->args[i]->count == 1 && call->args[i]->items->is_exact;
    return shape_of(call->arena, all);
}

static const struct shape *chunks(const struct shaped_call *call)
{
    return shape_sequence(call->arena, some_items(call));
}

static const struct shape *product(const struct shaped_call *call)
{
    return shape_sequence(
        call->arena,
        shape_sequence(call->arena, items_shape(call->arena, any_argument(call), true)));
}

static const struct shape *flattened(const struct shaped_call *call)
{
    return shape_sequence(call->arena, unwrapped_shape(call->arena, call->args[0], true));
}

static const struct shape *keys(const struct shaped_call *call)
{
    const struct shape *map = call->args[0];

    return shape_of(call->arena,
                    (struct variant){.form = FORM_SEQUENCE,
                                     .item = keys_shape(call->arena, map),
                                     .is_exact = map->count == 1 && map->items->fields.count,
                                     .keys_of = map});
}

static const struct shape *looked_up(const struct shaped_call *call)
{
    const struct shape *member = index_shape(call->site, call->args[0], call->args[1],
                                             call->expr->call->arguments.items[1]->span);

    site_doubt(call->site, member);
    return call->count > 2 ? shape_either(call->arena, member, call->args[2]) : member;
}

/* It has the members of all, so one that any of them has is right. */
static const struct shape *merged(const struct shaped_call *call)
{
    const struct shape *all = any_argument(call);

    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].form == FORM_ATTRIBUTE)
            return shape_either(call->arena, all, shape_map(call->arena, &shape_any));
    return all;
}

static const struct shape *zipped(const struct shaped_call *call)
{
    return shape_map(call->arena, items_shape(call->arena, call->args[1], true));
}

static const struct shape *contained(const struct shaped_call *call)
{
    return contains_shape(call->site, call->expr, call->args[0], call->args[1]);
}

static const struct shape *is_set(const struct shaped_call *call)
{
    return shape_condition(call->arena, shape_if_set(call->arena, call->args[0]), NULL);
}

static const struct shape *globbed(const struct shaped_call *call)
{
    return glob_shape(call->site, call->args[1], call->args[0], "", "");
}

static const struct shape *starts_with(const struct shaped_call *call)
{
    return glob_shape(call->site, call->args[0], call->args[1], "", "*");
}

static const struct shape *ends_with(const struct shaped_call *call)
{
    return glob_shape(call->site, call->args[0], call->args[1], "*", "");
}

static const struct shape *measured(const struct shaped_call *call)
{
    site_expect(call->site, call->expr->call->arguments.items[0]->span, call->args[0],
                MAY_BE_COLLECTION | (shape_kinds(call->args[0]) & MAY_BE_STRING),
                STR("what has a length"));
    return &shape_number;
}

static const struct shape *all_conditions(const struct shaped_call *call)
{
    site_expect(call->site, call->expr->call->arguments.items[0]->span,
                items_shape(call->arena, call->args[0], true), MAY_BE_BOOL, STR("each item"));
    return &shape_bool;
}

static const struct model {
    const char *name;
    const struct shape *(*result)(const struct shaped_call *call);
    bool narrows; /* it says itself what it tells of types */
} models[] = {
    {"alltrue", all_conditions},
    {"anytrue", all_conditions},
    {"chunklist", chunks},
    {"coalesce", any_argument},
    {"coalescelist", any_argument},
    {"compact", some_items},
    {"concat", all_items},
    {"configured", any_argument},
    {"contains", contained, true},
    {"distinct", first_argument},
    {"element", one_item},
    {"endswith", ends_with, true},
    {"ephemeralasnull", first_argument},
    {"flatten", flattened},
    {"glob", globbed, true},
    {"isset", is_set, true},
    {"keys", keys},
    {"length", measured},
    {"lookup", looked_up},
    {"matchkeys", some_items},
    {"merge", merged},
    {"nonsensitive", first_argument},
    {"one", one_item},
    {"reverse", first_argument},
    {"sensitive", first_argument},
    {"setintersection", some_items},
    {"setproduct", product},
    {"setsubtract", some_items},
    {"setunion", all_items},
    {"slice", some_items},
    {"sort", some_items},
    {"startswith", starts_with, true},
    {"tolist", first_argument},
    {"tomap", first_argument},
    {"toset", first_argument},
    {"try", any_argument},
    {"values", some_items},
    {"zipmap", zipped},
};

static const struct model *find_model(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(models); i++)
        if (strcmp(models[i].name, name) == 0)
            return &models[i];
    return NULL;
}

static const struct parameter *parameter_at(const struct function *function, size_t index)
{
    size_t last = 0;

    while (last < index && last + 1 < MOST_PARAMETERS && function->parameters[last + 1].name)
        last++;
    return &function->parameters[last];
}

/* A parameter that takes tuples or objects as they are has no type, but says so by its name. */
static unsigned kinds_taken(const struct parameter *parameter)
{
    struct str name = str_of(parameter->name);

    if (parameter->type)
        return kinds_of_type(parameter->type->kind);
    if (str_starts_with(name, STR("list")) || str_starts_with(name, STR("set")))
        return MAY_BE_SEQUENCE;
    if (str_starts_with(name, STR("map")) || str_is(name, "instance") || str_is(name, "target"))
        return MAY_BE_MAPPING;
    return MAY_BE_ANYTHING;
}

static void check_patterns(const struct lint_site *site, const struct shape *patterns,
                           bool in_slashes)
{
    struct arena *arena = site->linter->arena;

    for (size_t i = 0; i < patterns->count; i++) {
        struct name word = variant_word(&patterns->items[i]);

        if (in_slashes && (!str_skip(&word.text, STR("/")) || !str_ends_with(word.text, STR("/"))))
            continue;
        word.text.len -= in_slashes;
        const char *problem = word.span.file ? regex_problem(arena, word.text) : NULL;
        if (problem)
            complaints_add(&site->linter->complaints,
                           (struct complaint){word.span, TOPIC_WORD,
                                              str_format(arena,
                                                         "this is not a valid regular "
                                                         "expression: %s",
                                                         problem)});
    }
}

static void check_argument(const struct shaped_call *call, size_t index)
{
    const struct function *function = call->expr->call->function;
    const struct parameter *parameter = parameter_at(function, index);
    struct span span = call->expr->call->arguments.items[index]->span;
    struct str name = str_of(function->name);
    const struct shape *given = call->args[index];
    unsigned kinds = kinds_taken(parameter);

    if (kinds != MAY_BE_ANYTHING &&
        site_expect(call->site, span, given, kinds,
                    str_format(call->arena, "the %s of %s", parameter->name, function->name)) &&
        parameter->type && parameter->type->element)
        site_expect(call->site, span, items_shape(call->arena, given, true),
                    kinds_of_type(parameter->type->element->kind), STR("each item"));
    if (index == 0 && (str_starts_with(name, STR("regex")) || str_is(name, "matches")))
        check_patterns(call->site, given, false);
    else if (index == 1 && str_is(name, "replace"))
        check_patterns(call->site, given, true);
}

static struct lint_site site_of_arguments(const struct lint_site *site,
                                          const struct expr_call *call)
{
    struct lint_site inner = *site;
    size_t readings = 0;

    if (str_is(call->name.text, "try") || str_is(call->name.text, "can")) {
        for (size_t i = 0; i < call->arguments.count; i++)
            readings += call->arguments.items[i]->height > 1;
        inner.is_caught = true;
        inner.has_fallback |= readings > 1;
    }
    return inner;
}

/* `can(regex(...))` asks about a text, and any other `can` may ask what kind a value is. */
static bool probes_kind(const struct expr_call *call)
{
    if (!str_is(call->name.text, "can"))
        return str_is(call->name.text, "kind");
    const struct expr *asked = expr_ungroup(call->arguments.items[0]);
    return asked->kind != EXPR_CALL || !str_is(asked->call->name.text, "regex");
}

const struct shape *call_shape(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    const struct function *function = expr->call->function;
    const struct model *model = find_model(function->name);
    size_t count = expr->call->arguments.count - !!(function->flags & FUNCTION_ENDS_IN_TYPE);
    const struct shape **args = NEW_ARRAY(arena, const struct shape *, count + 1);
    struct shaped_call call = {site, arena, expr, args, count};
    struct lint_site inner = site_of_arguments(site, expr->call);

    /* In a func, the answer to `can` depends on what each call gives. */
    inner.has_fallback |= site->call && probes_kind(expr->call);
    for (size_t i = 0; i < count; i++) {
        args[i] = infer(&inner, expr->call->arguments.items[i]);
        if (!model || !model->narrows)
            site_doubt(site, args[i]);
        if (!expr->call->expands || i + 1 < count)
            check_argument(&call, i);
    }
    site->linter->probes_kinds |= probes_kind(expr->call);

    const struct shape *result = root_shape(site, expr, args);
    if (result)
        return result;
    if (model && expr->call->expands &&
        (model->result == any_argument || model->result == all_items))
        args[count - 1] = items_shape(arena, args[count - 1], true);
    else if (expr->call->expands)
        model = NULL;
    return model ? model->result(&call) : shape_of_type(arena, function->result);
}
