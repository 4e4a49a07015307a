#include "inputs/saved_plan/saved_plan.h"

#include "inputs/pairing/pairing.h"
#include "inputs/saved_plan/attributes.h"
#include "inputs/saved_plan/embedded_schemas.h"
#include "inputs/saved_plan/entries.h"
#include "inputs/saved_plan/facts.h"
#include "inputs/saved_plan/find_secrets.h"
#include "inputs/schema/selection.h"
#include "inputs/secrets/secrets.h"
#include "inputs/state/raw_state.h"
#include "inputs/written/written.h"

static void add_instances(struct input *input, enum view view, struct instance_list *list)
{
    struct saved_plan *plan = input->state;

    if (view == VIEW_DRIFT)
        *list = plan->drift;
    else
        plan_add_view(input->arena, view, &plan->changes, raw_state_instances(plan->state), list);
}

static const struct value *read_fact(struct input *input, enum fact fact)
{
    switch (fact) {
    case FACT_VARIABLES:
        return facts_variables(input->state);
    case FACT_OUTPUTS:
        return facts_outputs(input->state);
    case FACT_PLAN:
        return facts_plan(input->state);
    case FACT_BACKEND:
        return facts_backend(input->state);
    default:
        return written_providers(input);
    }
}

static void add_providers(struct input *input, struct str_list *sources)
{
    struct saved_plan *plan = input->state;

    instance_list_add_providers(input->arena, &plan->changes, sources);
    instance_list_add_providers(input->arena, raw_state_instances(plan->state), sources);
    /* The lock file also names providers that have no instance. */
    struct locked_providers locked = schema_locked_providers(input->arena, plan->lock);
    for (size_t i = 0; i < locked.count; i++)
        LIST_PUSH(input->arena, sources, locked.items[i].address);
}

static struct source *load_source(struct input *input)
{
    return pair_with_files(facts_source(input->state));
}

static struct str stored_part(struct instance *change, enum instance_part part)
{
    return ((struct plan_entry *)change->origin)->sides[part].value.bytes;
}

static const struct input_reader reader = {
    .instances = add_instances,
    .fact = read_fact,
    .providers = add_providers,
    .source = load_source,
    .stored = stored_part,
};

static const struct value *read_prior(struct instance *instance, enum instance_part part)
{
    struct saved_plan *plan = instance->input->state;
    const struct value *value = plan->read_prior(instance, part);

    return value ? attributes_of_prior(plan, instance, value) : NULL;
}

/* The state's reader would hide every string. Its instances are read through us instead, since the
 * plan can prove some of them harmless. */
static bool open_prior(struct saved_plan *plan)
{
    struct input *input = plan->input;

    plan->state =
        raw_state_open(input, str_format(input->arena, "%.*s (tfstate)", STR_ARG(input->path)),
                       archive_member(&plan->envelope.archive, STR("tfstate")), false);
    if (!plan->state)
        return false;
    const struct instance_list *prior = raw_state_instances(plan->state);
    for (size_t i = 0; i < prior->count; i++) {
        plan->read_prior = prior->items[i]->read;
        prior->items[i]->read = read_prior;
    }
    return true;
}

bool saved_plan_open(struct input *input, struct str bytes)
{
    struct saved_plan *plan = facts_open(input, bytes);

    if (!plan || !envelope_check_familiar(input, &plan->envelope) || !entries_read(plan) ||
        !facts_read(plan) || !open_prior(plan))
        return false;
    plan->lock = envelope_lock(input, &plan->envelope);
    schema_use_lock(input, plan->lock);
    embedded_schemas_read(input, archive_member(&plan->envelope.archive, STR("tfschemas")));
    input->kind = INPUT_SAVED_PLAN;
    input->planning_failed = plan->envelope.wire->errored;
    input->offers |= OFFERS_PLAN | OFFERS_VARIABLES | OFFERS_SOURCE;
    input->reader = &reader;
    input->state = plan;
    secrets_gather_with(input->secrets, gather_secrets, plan);
    return true;
}
