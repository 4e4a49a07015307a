#include "checker/functions/relations.h"

#include "inputs/join.h"
#include "inputs/provider_config.h"
#include "inputs/schema/root.h"
#include "inputs/source/interpreter/trace.h"
#include "inputs/unknowns/unknowns.h"
#include "inputs/written/written.h"

/* For an instance, a block or a value that is looked up, and so must not be read whole. */
enum { AS_IT_IS = TAKES_UNKNOWN | KEEPS_ALL_MARKS };
enum { ASKS_THE_INPUT = FUNCTION_PASSES_THROUGH | FUNCTION_READS_PLACES };

static struct str_list texts_from(struct call *call, size_t first)
{
    struct str_list texts = {0};

    for (size_t i = first; i < call->count; i++)
        LIST_PUSH(call->arena, &texts, call->args[i]->string);
    return texts;
}

/* Finds the instance that an argument is. Otherwise `result` is the call's: unknown, or failed. */
static struct instance *instance_argument(struct call *call, size_t index,
                                          const struct value **result)
{
    struct instance *instance = instance_of_value(call->args[index]);

    if (!instance && call->args[index]->kind == VALUE_UNKNOWN)
        *result = call_unknown(call, NULL);
    else if (!instance)
        *result =
            call_fail(call, "%s must be an instance, as from resources(), not %s",
                      call->function->parameters[index].name, value_kind_name(call->args[index]));
    return instance;
}

static const struct value *fn_referrers(struct call *call)
{
    const struct value *result = NULL;
    struct instance *target = instance_argument(call, 0, &result);

    if (!target)
        return result;
    if (!call->args[2]->string.len || str_contains(call->args[2]->string, STR("[")))
        return call_fail(call, "the attribute must be names joined by dots, without indexes");
    return join_referrers(call_input(call), call->arena, target, call->args[1]->string,
                          call->args[2]->string);
}

static const struct value *fn_refers(struct call *call)
{
    const struct value *result = NULL;
    struct instance *target = instance_argument(call, 1, &result);

    if (!target)
        return result;
    enum truth refers = join_refers(call_input(call), call->arena, call->args[0], target);
    if (refers != TRUTH_UNKNOWN)
        return value_of_truth(refers);
    return evaluator_derive(call->evaluator, value_of_truth(refers), (struct items){call->args, 1});
}

static const struct value *fn_referents(struct call *call)
{
    struct str_list types = texts_from(call, 1);

    return join_referents(call_input(call), call->arena, call->args[0], &types);
}

static const struct value *fn_origins(struct call *call)
{
    return join_origins(call_input(call), call->arena, call->args[0]);
}

static const struct value *fn_configured(struct call *call)
{
    return unknown_configured(call_input(call), call->evaluator, call->args[0], call->args[1]);
}

static const struct value *fn_provider_settings(struct call *call)
{
    const struct value *result = NULL;
    const struct instance *instance = instance_argument(call, 0, &result);

    return instance ? provider_config_settings(instance) : result;
}

static const struct value *fn_schema_of(struct call *call)
{
    const struct value *result = NULL;
    const struct instance *instance = instance_argument(call, 0, &result);

    return instance ? schema_value_of(instance) : result;
}

static const struct value *fn_depends(struct call *call)
{
    struct str addresses[2];

    for (size_t i = 0; i < COUNT_OF(addresses); i++) {
        const struct value *given = call->args[i];

        if (given->kind == VALUE_UNKNOWN)
            return call_unknown(call, &type_bool);
        addresses[i] =
            given->kind == VALUE_STRING ? given->string : value_member_text(given, STR("address"));
        if (!addresses[i].len)
            return call_fail(call, "%s must be an instance, a block or an address",
                             call->function->parameters[i].name);
    }
    return value_of_truth(join_depends(call_input(call), call->arena, addresses[0], addresses[1]));
}

static const struct function join_rows[] = {
    {.name = "configured",
     .run = fn_configured,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"attribute", NULL, AS_IT_IS | TAKES_NULL},
                    {"default", NULL, AS_IT_IS | TAKES_NULL}},
     .summary = "An instance's attribute, or the default when it is null, an empty string, or "
                "unknown only because the configuration does not set it."},
    {.name = "depends",
     .run = fn_depends,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .result = &type_bool,
     .parameters = {{"dependent", NULL, AS_IT_IS}, {"dependency", NULL, AS_IT_IS}},
     .summary = "Whether Terraform orders the first after the second, directly or not."},
    {.name = "origins",
     .run = fn_origins,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"value", NULL, AS_IT_IS | TAKES_NULL}},
     .summary = "The attributes of instances that a value was made from."},
    {.name = "provider_settings",
     .run = fn_provider_settings,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"instance", NULL, AS_IT_IS}},
     .summary = "The arguments and blocks of the provider configuration that manages an instance."},
    {.name = "referents",
     .run = fn_referents,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"value", NULL, AS_IT_IS | TAKES_NULL}, {"types", &type_string, REPEATS}},
     .summary = "The managed instances that a value points at."},
    {.name = "referrers",
     .run = fn_referrers,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"target", NULL, AS_IT_IS},
                    {"type", &type_string},
                    {"attribute", &type_string}},
     .summary = "The managed instances of a type whose attribute points at the target."},
    {.name = "refers",
     .run = fn_refers,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .result = &type_bool,
     .parameters = {{"value", NULL, AS_IT_IS | TAKES_NULL}, {"target", NULL, AS_IT_IS}},
     .summary = "Whether a value, or anything in it, points at the target."},
    {.name = "schema_of",
     .run = fn_schema_of,
     .needs = OFFERS_INSTANCES,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"instance", NULL, AS_IT_IS}},
     .summary = "What its provider's schema says of an instance's type; null when there is none."},
};

const struct function_family join_functions = {"Joins", join_rows, COUNT_OF(join_rows)};

static const struct value *fn_blocks(struct call *call)
{
    struct str_list kinds = texts_from(call, 0);

    return written_blocks(call_input(call), call->arena, &kinds);
}

static const struct value *fn_block_of(struct call *call)
{
    const struct value *result = NULL;
    const struct instance *instance = instance_argument(call, 0, &result);

    return instance ? written_block_of(call_input(call), instance) : result;
}

static const struct value *fn_branches(struct call *call)
{
    if (call->args[0]->kind == VALUE_NULL)
        return &value_empty_tuple;
    const struct value *branches = written_branches(call->args[0]);

    return branches ? branches : call_fail(call, "it takes an argument of one of blocks()");
}

static const struct value *fn_assuming(struct call *call)
{
    if (!value_is_mapping(call->args[1]))
        return call_fail(call, "values must be a map from addresses, not %s",
                         value_kind_name(call->args[1]));
    if (call->args[0]->kind == VALUE_NULL)
        return &value_null;
    const struct value *value = written_assuming(call->arena, call->args[0], call->args[1]);

    return value ? value : call_fail(call, "it takes an argument of one of blocks()");
}

static const struct value *fn_as_written(struct call *call)
{
    const struct value *value = call->args[0];
    struct source *source = input_source(call_input(call));

    if (!source || !value->place || !value->place->parent || !place_root_of(value->place)->instance)
        return call_unknown(call, NULL);
    const struct value *given = source_trace(source, value->place);

    /* What the provider drops from a value has lost its marks with it. */
    return given ? value_mark(call->arena, given, MARK_HIDDEN) : &value_null;
}

static const struct function written_rows[] = {
    {.name = "as_written",
     .run = fn_as_written,
     .needs = OFFERS_SOURCE,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"attribute", NULL, AS_IT_IS | TAKES_NULL}},
     .summary = "What source gives an instance's attribute, before Terraform converts it to the "
                "provider's type; always hidden."},
    {.name = "assuming",
     .run = fn_assuming,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"argument", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN | KEEPS_ALL_MARKS},
                    {"values", NULL, TAKES_ITEMS_AS_THEY_ARE}},
     .summary = "What an argument would be if the addresses in a map had its values."},
    {.name = "block_of",
     .run = fn_block_of,
     .needs = OFFERS_SOURCE,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"instance", NULL, AS_IT_IS}},
     .summary = "The block that declares an instance, or null."},
    {.name = "blocks",
     .run = fn_blocks,
     .needs = OFFERS_SOURCE,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"kinds", &type_string, REPEATS}},
     .summary = "The top-level blocks of every module call, as they are written."},
    {.name = "branches",
     .run = fn_branches,
     .flags = ASKS_THE_INPUT,
     .parameters = {{"argument", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN | KEEPS_ALL_MARKS}},
     .summary = "Each arm of an argument's conditionals, through locals and module inputs."},
};

const struct function_family written_functions = {"Source as written", written_rows,
                                                  COUNT_OF(written_rows)};
