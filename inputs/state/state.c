#include "inputs/state/state.h"

#include "inputs/secrets/secrets.h"
#include "inputs/state/raw_state.h"
#include "inputs/state/shown_state.h"
#include "inputs/written/written.h"

/* One of the two is set. */
struct state {
    struct shown_state *shown;
    struct raw_state *raw;
};

static const struct instance_list *all_instances(const struct input *input)
{
    const struct state *state = input->state;

    return state->raw ? raw_state_instances(state->raw) : shown_state_instances(state->shown);
}

static void add_instances(struct input *input, enum view view, struct instance_list *list)
{
    static const struct instance_list no_changes;

    if (view == VIEW_RESOURCES || view == VIEW_DATA)
        plan_add_view(input->arena, view, &no_changes, all_instances(input), list);
}

static const struct value *read_fact(struct input *input, enum fact fact)
{
    const struct state *state = input->state;

    if (fact != FACT_OUTPUTS)
        return written_fact(input, fact);
    struct output_change_list outputs =
        state->raw ? raw_state_outputs(state->raw) : shown_state_outputs(state->shown);
    return plan_outputs_value(input->arena, &outputs);
}

static void add_providers(struct input *input, struct str_list *sources)
{
    instance_list_add_providers(input->arena, all_instances(input), sources);
}

static void gather(void *opened)
{
    const struct state *state = opened;

    if (state->raw)
        raw_state_gather(state->raw);
    else
        shown_state_gather(state->shown);
}

static bool attach(struct input *input, struct state state)
{
    static const struct input_reader reader = {
        .instances = add_instances, .fact = read_fact, .providers = add_providers};

    if (!state.shown && !state.raw)
        return false;
    input->kind = INPUT_STATE;
    input->reader = &reader;
    input->state = arena_copy(input->arena, &state, sizeof state);
    secrets_gather_with(input->secrets, gather, input->state);
    all_instances(input);
    return true;
}

bool state_open_shown(struct json_reader *reader)
{
    struct shown_state *shown = shown_state_open(reader, reader->document.root, STR(""));

    return attach(reader->input, (struct state){.shown = shown}) && !reader->faulted;
}

bool state_open_raw(struct json_reader *reader)
{
    return attach(reader->input, (struct state){.raw = raw_state_of_reader(reader, true)});
}
