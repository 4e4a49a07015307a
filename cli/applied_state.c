#include "cli/applied_state.h"

#include "core/table.h"
#include "inputs/open.h"

/* The waived findings of the plan. */
struct plan_waivers {
    struct table failures_by_message;
    struct table failures;
    struct table doubts;
};

static struct str key_of(struct arena *arena, const struct finding *finding, bool with_message)
{
    struct str message = with_message ? finding->message : STR("");

    return str_format(arena, "%.*s %zu %.*s%.*s", STR_ARG(finding->rule->id), finding->address.len,
                      STR_ARG(finding->address), STR_ARG(message));
}

static struct plan_waivers waivers_of(struct arena *arena, struct input_result *plan)
{
    struct plan_waivers waivers = {{.arena = arena}, {.arena = arena}, {.arena = arena}};

    for (size_t i = 0; i < plan->findings.count; i++) {
        struct finding *finding = &plan->findings.items[i];
        bool had_failed = finding->waived_outcome == OUTCOME_FAIL;

        if (finding->outcome != OUTCOME_WAIVED)
            continue;
        *table_slot(had_failed ? &waivers.failures : &waivers.doubts,
                    key_of(arena, finding, false)) = finding;
        if (had_failed)
            *table_slot(&waivers.failures_by_message, key_of(arena, finding, true)) = finding;
    }
    return waivers;
}

/* A waiver in a comment, or one tied to the plan's changes, does not find the state by itself. */
static void settle(const struct gate *gate, const struct plan_waivers *waivers,
                   struct finding *finding)
{
    struct arena *arena = gate->context->arena;
    struct str subject = key_of(arena, finding, false);
    const struct finding *accepted =
        table_get(&waivers->failures_by_message, key_of(arena, finding, true));
    enum outcome outcome =
        finding->outcome == OUTCOME_WAIVED ? finding->waived_outcome : finding->outcome;

    if (outcome == OUTCOME_UNKNOWN)
        finding->blocks = false;
    if (outcome != OUTCOME_FAIL)
        return;
    if (!accepted && table_get(&waivers->doubts, subject)) {
        finding->outcome = OUTCOME_FAIL;
        finding->waiver = NULL;
        finding->blocks = finding->severity >= policy_fail_on(gate->policy);
        return;
    }
    accepted = accepted ? accepted : table_get(&waivers->failures, subject);
    if (accepted && finding->outcome == OUTCOME_FAIL)
        finding_waive(finding, accepted->waiver);
}

static struct input_result *assess(const struct gate *gate, struct str path, struct str bytes,
                                   const struct input_options *options, enum input_kind kind,
                                   struct placement *placement)
{
    struct arena *arena = arena_sibling(gate->context->arena);
    struct diags diags = {.arena = arena};
    struct input *input = input_open_bytes(arena, path, bytes, options, &diags);
    struct input_result *result = input && !diags.errors && input->kind == kind
                                      ? gate_assess(gate, gate->context->arena, input, placement)
                                      : NULL;

    arena_free(arena);
    return result;
}

const struct input_result *judge_applied_state(struct gate *gate, const struct verified_plan *plan,
                                               const struct terraform_call *apply, const char **why)
{
    struct arena *arena = gate->context->arena;
    struct input_options options = gate->input_options;
    struct placement placement = gate->placement;
    struct str json;

    *why = "the policy at hand is not the verdict's";
    if (!str_is(plan->verdict.policy, gate->results.policy_digest.hex))
        return NULL;
    *why = "the plan cannot be read here";
    gate->approvals = approvals_in_verdict(arena, &plan->verdict);
    struct input_result *before =
        assess(gate, plan->path, plan->bytes, &options, INPUT_SAVED_PLAN, &placement);
    if (!before)
        return NULL;
    *why = "`show -json` failed";
    if (!terraform_show_state(gate->context, apply, &json))
        return NULL;
    *why = "`show -json` gave no state that can be judged";
    options.accepts_state = options.may_skip_all = true;
    options.source_folder = STR("");
    struct input_result *state = assess(gate, STR("-"), json, &options, INPUT_STATE, &placement);
    if (!state)
        return NULL;
    *why = "no rule of the policy applies to state";
    if (state->summary.skipped == state->rules.count)
        return NULL;

    struct plan_waivers waivers = waivers_of(arena, before);
    for (size_t i = 0; i < state->findings.count; i++)
        settle(gate, &waivers, &state->findings.items[i]);
    /* What a stage requires, it requires of the plan. */
    for (size_t i = 0; i < state->skipped.count; i++)
        state->skipped.items[i].blocks = false;
    state->path = STR("after apply");
    judge_tally(state);
    LIST_PUSH(arena, &gate->results.inputs, state);
    return state;
}
