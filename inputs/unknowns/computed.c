#include "inputs/unknowns/computed.h"

#include "eval/function.h"
#include "eval/partial/cases.h"
#include "eval/partial/functions.h"
#include "eval/resolve.h"
#include "inputs/provider_config.h"
#include "inputs/unknowns/unknowns.h"
#include "parser/parse.h"

static const unsigned char planned_file[] = {
#include "rules/planned.hcl.inc"
};
static const unsigned char computed_file[] = {
#include "rules/computed.hcl.inc"
};

struct computed {
    struct input *input;
    const struct body *planned;
    const struct body *at_apply; /* NULL until it is needed */
    struct table by_attribute;   /* to `struct match` */
};

static const struct value *fn_allocated(struct call *call)
{
    struct str except = call->count > 1 ? call->args[1]->string : STR("");

    return partial_of_form(call->arena, (struct text_form){call->args[0]->string, except});
}

static const struct value *fn_json_text(struct call *call)
{
    return partial_encoded(call->arena, ENCODING_JSON, call->args[0]);
}

static const struct value *fn_provider_settings(struct call *call)
{
    const struct place *place = call->args[0]->place;

    return place && place->instance ? provider_config_settings(place->instance) : &value_unknown;
}

static const struct value *fn_configured(struct call *call)
{
    const struct value *given = call->args[0];
    const struct instance *instance = given->place ? place_root_of(given->place)->instance : NULL;

    if (instance)
        return unknown_configured(instance->input, call->evaluator, given, call->args[1]);
    return given->kind == VALUE_NULL ? call->args[1] : given;
}

enum { AS_IT_IS = TAKES_NULL | TAKES_UNKNOWN | KEEPS_INNER_MARKS };
enum { DESCRIBES = FUNCTION_PASSES_THROUGH | FUNCTION_READS_PLACES };

static const struct function own_functions[] = {
    {"allocated", fn_allocated, .flags = DESCRIBES,
     .parameters = {{"pattern", &type_string}, {"except", &type_string, MAY_BE_OMITTED}}},
    {"configured", fn_configured, .flags = DESCRIBES,
     .parameters = {{"attribute", NULL, AS_IT_IS}, {"default", NULL, AS_IT_IS}}},
    {"json_text", fn_json_text, .flags = DESCRIBES, .parameters = {{"value", NULL, AS_IT_IS}}},
    {"provider_settings", fn_provider_settings, .flags = DESCRIBES,
     .parameters = {{"self", NULL, TAKES_UNKNOWN | KEEPS_ALL_MARKS}}},
    {"any_order", partial_reordered, .flags = DESCRIBES, .parameters = {{"list", NULL, AS_IT_IS}}},
    {"any_number_of", partial_slice, .flags = DESCRIBES, .parameters = {{"list", NULL, AS_IT_IS}}},
};

static void resolve_name(struct resolver *resolver, struct expr *name, const struct scope *scope)
{
    const struct body *body = resolver->context;

    (void)scope;
    for (size_t i = 0; i < body->arguments.count; i++)
        if (str_equal(body->arguments.items[i].name.text, name->name.text))
            name->name.symbol = body->arguments.items[i].value;
}

static bool resolve_call(struct resolver *resolver, struct expr *call)
{
    const struct body *body = resolver->context;

    for (size_t i = 0; i < COUNT_OF(own_functions); i++)
        if (str_is(call->call->name.text, own_functions[i].name))
            call->call->function = &own_functions[i];
    for (size_t i = 0; i < body->blocks.count; i++)
        if (str_equal(body->blocks.items[i]->labels.items[0].text, call->call->name.text))
            call->call->symbol = body->blocks.items[i];
    return call->call->function || call->call->symbol;
}

static bool is_function(const struct block *block)
{
    return str_is(block->type.text, "function");
}

/* Each block holds one argument. A function's labels are its name and its parameters. */
static struct expr *expression_of(const struct block *block)
{
    return block->body.arguments.items[0].value;
}

static void resolve_block(struct resolver *resolver, const struct block *block)
{
    const struct scope *scope = is_function(block) ? NULL : &(struct scope){STR("self")};

    for (size_t i = 1; is_function(block) && i < block->labels.count; i++)
        scope = arena_copy(resolver->diags->arena,
                           &(struct scope){block->labels.items[i].text, scope}, sizeof *scope);
    resolve(resolver, expression_of(block), scope);
}

static const struct body *load_file(struct input *input, struct str name,
                                    const unsigned char *bytes, size_t size)
{
    struct compiled *compiled = session_compiled(input->session);
    struct arena *arena = compiled->arena;
    struct body *body = table_get(&compiled->files, name);

    if (body)
        return body;
    body = parse_body(arena, file_new(arena, name, (struct str){(const char *)bytes, size}),
                      input->diags);
    struct resolver resolver = {DIALECT_RULES, input->diags, body, resolve_name, resolve_call};

    if (!body)
        return NEW(arena, struct body);
    for (size_t i = 0; i < body->arguments.count; i++)
        resolve(&resolver, body->arguments.items[i].value, NULL);
    for (size_t i = 0; i < body->blocks.count; i++)
        resolve_block(&resolver, body->blocks.items[i]);
    return *table_slot(&compiled->files, name) = body;
}

struct computed *computed_load(struct input *input)
{
    struct computed computed = {
        input, load_file(input, STR("planned.hcl"), planned_file, sizeof planned_file),
        .by_attribute = {.arena = input->arena}};

    return arena_copy(input->arena, &computed, sizeof computed);
}

/* Such as `data.aws_vpc.cidr_block`. False when a name has a dot in it, or is too long for `room`.
 */
static bool add_path(char *room, size_t size, size_t *length, const struct place *place)
{
    struct str name = place->parent ? place->name : place->instance->type;

    if (place->parent && !add_path(room, size, length, place->parent))
        return false;
    if (!name.ptr)
        return true;
    if (name.len >= size - *length || str_contains(name, STR(".")))
        return false;
    room[(*length)++] = '.';
    memcpy(room + *length, name.ptr, name.len);
    *length += name.len;
    return true;
}

static bool label_fits(struct str label, struct str path)
{
    struct str mode = str_take(&path, '.');

    if ((str_starts_with(label, STR("data.")) || str_starts_with(label, STR("resource."))) &&
        !str_equal(str_take(&label, '.'), mode))
        return false;
    while (label.len && path.len)
        if (!str_glob(str_take(&label, '.'), str_take(&path, '.')))
            return false;
    return !label.len && !path.len;
}

struct match {
    struct str path;
    const struct expr *expr;
    bool is_planned;
    bool is_final; /* both files have been searched, as far as needed */
};

static const struct expr *search(const struct body *body, struct str path)
{
    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];

        for (size_t j = 0; !is_function(block) && j < block->labels.count; j++)
            if (label_fits(block->labels.items[j].text, path))
                return expression_of(block);
    }
    return NULL;
}

/* NULL for a place that no label can name. */
static struct match *match_of(struct computed *computed, const struct place *place)
{
    enum { LONGEST_PATH = 256 };
    const struct instance *instance = place_root_of(place)->instance;
    char room[LONGEST_PATH];

    if (!instance || !place->parent || !place->name.ptr)
        return NULL;
    struct str mode = instance->mode == MODE_MANAGED ? STR("resource") : STR("data");
    size_t length = mode.len;
    memcpy(room, mode.ptr, mode.len);
    if (!add_path(room, sizeof room, &length, place))
        return NULL;
    struct str path = {room, length};
    struct match *match = table_get(&computed->by_attribute, path);
    if (!match) {
        path = str_copy(computed->input->arena, path);
        match = table_ensure(&computed->by_attribute, path, sizeof *match);
        *match = (struct match){path, search(computed->planned, path)};
        match->is_planned = match->is_final = match->expr;
    }
    return match;
}

bool computed_is_planned(struct computed *computed, const struct place *place)
{
    const struct match *match = match_of(computed, place);

    return match && match->is_planned;
}

const struct expr *computed_find(struct computed *computed, const struct place *place)
{
    struct match *match = match_of(computed, place);

    if (match && !match->is_final) {
        if (!computed->at_apply)
            computed->at_apply = load_file(computed->input, STR("computed.hcl"), computed_file,
                                           sizeof computed_file);
        match->expr = search(computed->at_apply, match->path);
        match->is_final = true;
    }
    return match ? match->expr : NULL;
}

static const struct value *constant_value(struct evaluator *evaluator, const struct expr *name)
{
    if (!name->name.symbol)
        return evaluator_fail(evaluator, name->span, "there is no such constant");
    return evaluate(evaluator, name->name.symbol, NULL);
}

static const struct value *call_own(struct evaluator *evaluator, const struct expr *call,
                                    struct items arguments)
{
    return evaluate(evaluator, expression_of(call->call->symbol),
                    bindings_of(evaluator->arena, arguments));
}

const struct value *computed_evaluate(struct computed *computed, const struct expr *expr,
                                      struct instance *instance, tracer *trace, void *context)
{
    struct host host = {.name = constant_value, .call = call_own, .trace = trace};
    struct evaluator evaluator = {.arena = computed->input->arena,
                                  .dialect = DIALECT_RULES,
                                  .session = computed->input->session,
                                  .host = &host,
                                  .context = context};
    struct value *self = value_copy(evaluator.arena, instance_part(instance, PART_AFTER));

    /* Older providers lack some arguments. */
    self->traits |= TRAIT_OPEN;
    const struct value *value = evaluate(&evaluator, expr, &(struct binding){self});
    return value ? partial_resolve(&evaluator, value) : NULL;
}
