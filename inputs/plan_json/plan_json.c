#include "inputs/plan_json/plan_json.h"

#include "inputs/plan_json/plan.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/source.h"
#include "inputs/written/written.h"

static const struct json_field section_fields[SECTION_COUNT] = {
    [SECTION_FORMAT] = {STR_INIT("format_version"), MAY_BE_STRING},
    [SECTION_VERSION] = {STR_INIT("terraform_version"), OPTIONAL_STRING},
    [SECTION_VARIABLES] = {STR_INIT("variables"), OPTIONAL_OBJECT},
    [SECTION_PLANNED_VALUES] = {STR_INIT("planned_values"), MAY_BE_OBJECT},
    [SECTION_DRIFT] = {STR_INIT("resource_drift"), OPTIONAL_ARRAY},
    [SECTION_CHANGES] = {STR_INIT("resource_changes"), OPTIONAL_ARRAY},
    [SECTION_DEFERRED] = {STR_INIT("deferred_changes"), OPTIONAL_ARRAY},
    [SECTION_DEFERRED_ACTIONS] = {STR_INIT("deferred_action_invocations"), OPTIONAL_ARRAY},
    [SECTION_OUTPUTS] = {STR_INIT("output_changes"), OPTIONAL_OBJECT},
    [SECTION_ACTIONS] = {STR_INIT("action_invocations"), OPTIONAL_ARRAY},
    [SECTION_PRIOR] = {STR_INIT("prior_state"), OPTIONAL_OBJECT},
    [SECTION_CONFIGURATION] = {STR_INIT("configuration"), OPTIONAL_OBJECT},
    [SECTION_CHECKS] = {STR_INIT("checks"), OPTIONAL_ARRAY},
    [SECTION_TIMESTAMP] = {STR_INIT("timestamp"), OPTIONAL_STRING},
    [SECTION_COMPLETE] = {STR_INIT("complete"), OPTIONAL_BOOL},
    [SECTION_ERRORED] = {STR_INIT("errored"), OPTIONAL_BOOL},
};

static void add_instances(struct input *input, enum view view, struct instance_list *list)
{
    struct json_plan *plan = input->state;

    if (view == VIEW_DRIFT)
        *list = plan->drift;
    else
        plan_add_view(input->arena, view, &plan->entries,
                      view == VIEW_CHANGES ? NULL : shown_state_instances(plan->prior), list);
}

static const struct value *outputs_value(struct json_plan *plan)
{
    struct arena *arena = plan->reader->arena;
    struct output_change_list outputs = json_plan_output_changes(plan);

    plan_add_untouched_outputs(arena, shown_state_outputs(plan->prior), &outputs);
    return plan_outputs_value(arena, &outputs);
}

static const struct value *variables_value(struct input *input, struct json_plan *plan)
{
    const struct value *given = json_plan_variables(plan);
    struct source *source = input_source(input);

    return source ? source_convert_variables(source, given) : given;
}

static const struct value *read_fact(struct input *input, enum fact fact)
{
    struct json_plan *plan = input->state;

    if (fact == FACT_VARIABLES)
        return variables_value(input, plan);
    if (fact == FACT_OUTPUTS)
        return outputs_value(plan);
    return fact == FACT_PLAN ? json_plan_facts(plan) : written_fact(input, fact);
}

static void add_providers(struct input *input, struct str_list *sources)
{
    struct json_plan *plan = input->state;
    struct json_reader *reader = plan->reader;
    struct json_node configured = reader_field(reader, plan->sections[SECTION_CONFIGURATION],
                                               STR("provider_config"), OPTIONAL_OBJECT);

    instance_list_add_providers(input->arena, &plan->entries, sources);
    instance_list_add_providers(input->arena, shown_state_instances(plan->prior), sources);
    for (struct json_cursor at = reader_enter(reader, configured); json_next(&at);) {
        struct json_node source = reader_field(reader, at.value, STR("full_name"), OPTIONAL_STRING);

        if (source.kind == NODE_STRING)
            LIST_PUSH(input->arena, sources, reader_text(reader, source));
    }
}

static const struct input_reader plan_reader = {.instances = add_instances,
                                                .fact = read_fact,
                                                .providers = add_providers,
                                                .decode_part = json_plan_decode_part};

static void gather(void *state)
{
    struct json_plan *plan = state;

    json_plan_gather_changes(plan);
    json_plan_gather_variables(plan);
    shown_state_gather(plan->prior);
}

static bool lists_resources(struct json_reader *reader, struct json_node module)
{
    struct json_cursor resources =
        reader_enter(reader, reader_field(reader, module, STR("resources"), OPTIONAL_ARRAY));
    struct json_cursor children =
        reader_enter(reader, reader_field(reader, module, STR("child_modules"), OPTIONAL_ARRAY));

    while (json_next(&children))
        if (lists_resources(reader, children.value))
            return true;
    return json_next(&resources);
}

/* Every planned value comes from a change, so such a plan was stripped and would pass as empty. */
static bool check_not_stripped(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct json_node planned = plan->sections[SECTION_PLANNED_VALUES];

    if (!plan->entries.count &&
        lists_resources(reader, reader_field(reader, planned, STR("root_module"), OPTIONAL_OBJECT)))
        reader_malformed(reader, planned, "the plan has planned values but no resource_changes");
    return !reader->faulted;
}

bool plan_json_open(struct json_reader *reader)
{
    struct input *input = reader->input;
    struct json_plan *plan = NEW(reader->arena, struct json_plan);

    plan->reader = reader;
    if (!READ_FIELDS(reader, reader->document.root, section_fields, plan->sections) ||
        !reader_check_format(reader, plan->sections[SECTION_FORMAT]))
        return false;
    plan->version = reader_text(reader, plan->sections[SECTION_VERSION]);
    plan->has_schema_marks =
        version_is_at_least(reader_text(reader, plan->sections[SECTION_FORMAT]), 1, 0);
    plan->prior = shown_state_open(reader, plan->sections[SECTION_PRIOR], plan->version);
    if (!plan->prior || !json_plan_read_changes(plan) || !check_not_stripped(plan))
        return false;
    if (plan->deferred)
        plan_note_deferred(input, plan->deferred);
    input->kind = INPUT_PLAN_JSON;
    input->planning_failed = plan->sections[SECTION_ERRORED].kind == NODE_TRUE;
    input->offers |= OFFERS_PLAN | OFFERS_VARIABLES;
    input->reader = &plan_reader;
    input->state = plan;
    secrets_gather_with(input->secrets, gather, plan);
    return true;
}

const struct value *plan_json_configuration(struct input *input)
{
    struct json_plan *plan = input->reader == &plan_reader ? input->state : NULL;

    if (plan && !plan->configuration)
        plan->configuration = reader_value(
            plan->reader, &(struct masked){.value = plan->sections[SECTION_CONFIGURATION],
                                           .how = READ_HIDING_STRINGS});
    return plan ? plan->configuration : NULL;
}

const struct value *plan_json_decode_configuration(struct input *input, struct arena *arena)
{
    const struct json_plan *plan = input->reader == &plan_reader ? input->state : NULL;

    return plan ? json_node_value(arena, &plan->reader->document,
                                  plan->sections[SECTION_CONFIGURATION])
                : NULL;
}

const struct value *plan_json_variables(struct input *input)
{
    return json_plan_variables(input->state);
}
