#include "checker/roots.h"

#include "checker/facts.h"
#include "checker/functions/instances.h"
#include "checker/functions/relations.h"
#include "checker/functions/seal.h"
#include "checker/run/host.h"
#include "inputs/schema/root.h"
#include "inputs/workspace/workspace.h"

/* A variable gets a place, so that a finding about it can point at its block. */
static const struct value *root_var(struct call *call)
{
    const struct value *given = input_fact(call_input(call), FACT_VARIABLES);
    struct members variables = value_members(given);
    struct member_list placed = {0};

    if (given->kind == VALUE_UNKNOWN)
        return given;
    for (size_t i = 0; i < variables.count; i++) {
        struct member variable = variables.at[i];
        struct str name = str_format(call->arena, "var.%.*s", STR_ARG(variable.name));

        if (!variable.value->place)
            variable.value =
                value_at(call->arena, variable.value, place_root(call->arena, name, NULL));
        LIST_PUSH(call->arena, &placed, variable);
    }
    return value_inherit(call->arena, value_object(call->arena, &placed), given);
}

static const struct value *root_facts(struct call *call)
{
    return facts_value(call_input(call));
}

static const struct value *root_outputs(struct call *call)
{
    return input_fact(call_input(call), FACT_OUTPUTS);
}

static const struct value *root_plan(struct call *call)
{
    return input_fact(call_input(call), FACT_PLAN);
}

static const struct value *root_backend(struct call *call)
{
    return input_fact(call_input(call), FACT_BACKEND);
}

static const struct value *root_providers(struct call *call)
{
    return input_fact(call_input(call), FACT_PROVIDERS);
}

static const struct value *root_schema(struct call *call)
{
    return schema_value(call_input(call));
}

static const struct value *root_workspace(struct call *call)
{
    return workspace_value(call_input(call));
}

static const struct value *root_input(struct call *call)
{
    const struct input *input = call_input(call);
    const struct member offers[] = {
        {STR("history"), value_bool(input->offers & OFFERS_HISTORY)},
        {STR("plan"), value_bool(input->offers & OFFERS_PLAN)},
        {STR("schema"), value_bool(input->offers & OFFERS_SCHEMA)},
        {STR("source"), value_bool(input->offers & OFFERS_SOURCE)},
        {STR("var"), value_bool(input->offers & OFFERS_VARIABLES)},
        {STR("workspace"), value_bool(input->offers & OFFERS_WORKSPACE)},
    };
    const struct member members[] = {
        {STR("has"), value_record(call->arena, offers, COUNT_OF(offers))},
        {STR("kind"), value_string(call->arena, str_of(input_kind_name(input->kind)))},
    };

    return value_record(call->arena, members, COUNT_OF(members));
}

#define ROOT(root, offers, text)                                                                \
    {                                                                                           \
        .name = #root, .run = root_##root, .flags = FUNCTION_PASSES_THROUGH, .needs = (offers), \
        .summary = (text)                                                                       \
    }

static const struct function value_rows[] = {
    ROOT(backend, OFFERS_SOURCE, "The backend's type and settings."),
    ROOT(facts, 0, "What --fact gave, by name."),
    ROOT(input, OFFERS_INSTANCES, "The `kind` of the input, and in `has` what it can tell."),
    ROOT(outputs, OFFERS_INSTANCES, "The root module's outputs, as name to {value, sensitive}."),
    ROOT(plan, OFFERS_PLAN, "Facts about the plan as a whole."),
    ROOT(providers, OFFERS_SOURCE, "The providers' sources, constraints, locks and settings."),
    ROOT(schema, OFFERS_SCHEMA, "What the providers say of the types in `resources` and `data`."),
    ROOT(var, OFFERS_VARIABLES, "The root module's variables."),
    ROOT(workspace, OFFERS_WORKSPACE, "The files around the input, and the CLI configuration."),
};

struct function_families value_roots(void)
{
    static const struct function_family family = {"Roots", value_rows, COUNT_OF(value_rows)};
    static const struct function_family *const families[] = {&family};

    return (struct function_families){families, COUNT_OF(families)};
}

struct function_families input_functions(void)
{
    static const struct function_family *const families[] = {
        &instance_functions,
        &join_functions,
        &written_functions,
        &seal_functions,
    };

    return (struct function_families){families, COUNT_OF(families)};
}

bool root_takes_types(const struct function *function)
{
    const char *first = function->parameters[0].name;

    return first && strcmp(first, "types") == 0;
}
