#include "checker/explain/trace.h"

#include "checker/explain/phrases.h"
#include "inputs/join.h"

enum { MOST_AWAITED = 5 };

static enum turn turn_of_check(const struct step *step, const struct step_state *state,
                               const struct value *condition)
{
    enum truth holds = check_holds(step, condition);

    if (holds == TRUTH_TRUE)
        return TURN_PASS;
    return holds == TRUTH_FALSE && !state->doubt ? TURN_FAIL : TURN_UNKNOWN;
}

static enum turn turn_of(const struct trace *trace, const struct step *step,
                         const struct step_state *state, const struct value *value)
{
    if (!value)
        return trace->run->evaluator.failure.kind == FAILURE_SKIP ? TURN_SKIP : TURN_ERROR;
    if (step_is_check(step))
        return turn_of_check(step, state, value);
    if (step->clause->kind == CLAUSE_LET)
        return TURN_VALUE;
    if (step->clause->kind == CLAUSE_FOR)
        return value->kind == VALUE_UNKNOWN ? TURN_UNKNOWN
               : value_count(value)         ? TURN_VALUE
                                            : TURN_EMPTY;
    return value->kind == VALUE_UNKNOWN ? TURN_DOUBT : value->boolean ? TURN_TRUE : TURN_FALSE;
}

static struct str result_of_failure(struct arena *arena, const struct failure *failure)
{
    if (failure->kind == FAILURE_SKIP)
        return str_format(arena, "skipped: %s", needs_reason(arena, failure->needs).ptr);
    return str_format(arena, "error: %.*s%s%.*s", STR_ARG(failure->message),
                      failure->hint.len ? "; " : "", STR_ARG(failure->hint));
}

/* A condition's truth is no secret, whatever it read: the outcome tells it anyway. */
static struct str result_of(struct run *run, const struct traced_step *traced)
{
    struct arena *arena = run->evaluator.arena;
    const struct value *value = traced->value;
    enum clause_kind kind = traced->step->clause->kind;

    if (!value)
        return result_of_failure(arena, &run->evaluator.failure);
    if (kind == CLAUSE_LET)
        return phrase_value(run, value);
    if (value->kind == VALUE_UNKNOWN)
        return STR("unknown");
    if (kind == CLAUSE_FOR)
        return str_format(arena, "%zu item%s", value_count(value),
                          value_count(value) == 1 ? "" : "s");
    return str_format(arena, "%s%s", value->boolean ? "true" : "false",
                      traced->turn == TURN_PASS      ? ": pass"
                      : traced->turn == TURN_FAIL    ? ": fail"
                      : traced->turn == TURN_UNKNOWN ? ": unknown, as a condition above it is"
                                                     : "");
}

static void write_step(struct trace *trace, const struct traced_step *traced)
{
    struct run *run = trace->run;
    struct arena *arena = run->evaluator.arena;
    const struct clause *clause = traced->step->clause;
    struct str result = result_of(run, traced);
    struct str_list notes = phrase_reads(run, clause->expr, traced->state.bindings);
    struct str_list awaited = {0};

    if (traced->value && traced->value->kind == VALUE_UNKNOWN)
        join_waits_for(run->input, arena, traced->value, &awaited);
    if (awaited.count)
        LIST_PUSH(
            arena, &notes,
            str_format(arena, "waits for %s", phrase_list(arena, &awaited, MOST_AWAITED).ptr));
    phrase_line(trace->out, traced->depth,
                str_format(arena, "%s -> %.*s", phrase_clause(arena, clause).ptr, STR_ARG(result)));
    for (size_t i = 0; i < notes.count; i++)
        phrase_line(trace->out, traced->depth + 1, str_format(arena, "| %s", notes.items[i].ptr));
}

static void write_item(struct trace *trace, const struct traced_step *loop)
{
    const struct clause *clause = loop->step->clause;
    struct buffer line = {.arena = trace->run->evaluator.arena};

    if (clause->key.text.len) {
        buffer_format(&line, "%.*s = ", STR_ARG(clause->key.text));
        buffer_add(&line, phrase_value(trace->run, loop->item->outer->value));
        buffer_add(&line, STR(", "));
    }
    buffer_format(&line, "%.*s = ", STR_ARG(clause->name.text));
    buffer_add(&line, phrase_value(trace->run, loop->item->value));
    phrase_line(trace->out, loop->depth, buffer_text(&line));
}

/* Writes what leads to a step, as far as that has not been written. */
static void write_way_to(struct trace *trace, const struct traced_step *traced)
{
    struct traced_step *above = traced->above;

    if (!above)
        return;
    if (!above->is_written) {
        write_way_to(trace, above);
        write_step(trace, above);
    }
    if (above->item && !above->item_is_written)
        write_item(trace, above);
    above->is_written = above->item_is_written = true;
}

static void note_step(void *context, const struct rule *rule, const struct step *step,
                      const struct step_state *state, const struct value *value)
{
    struct trace *trace = context;
    struct traced_step *traced = *table_slot_of(&trace->by_step, step);
    struct failure failure = trace->run->evaluator.failure;

    (void)rule;
    traced->state = *state;
    traced->value = value;
    traced->turn = turn_of(trace, step, state, value);
    traced->is_written = false;
    if (traced->turns[traced->turn]++ >= trace->most_alike || traced->turn < TURN_FALSE) {
        trace->left_out += traced->turn >= TURN_FALSE;
        return;
    }
    /* Writing evaluates, and the rule run has yet to deal with the failure. */
    write_way_to(trace, traced);
    trace->run->evaluator.failure = failure;
    write_step(trace, traced);
    trace->run->evaluator.failure = failure;
    traced->is_written = true;
}

static void note_item(void *context, const struct step *step, const struct step_state *state)
{
    struct trace *trace = context;
    struct traced_step *traced = *table_slot_of(&trace->by_step, step);

    traced->items++;
    traced->item = state->bindings;
    traced->item_is_written = false;
}

static void add_steps(struct trace *trace, const struct part *part, struct traced_step *above,
                      size_t depth)
{
    struct arena *arena = trace->by_step.arena;

    for (const struct step *step = part->first; step; step = step->next) {
        struct traced_step *traced = NEW(arena, struct traced_step);

        *traced = (struct traced_step){step, above, depth};
        *table_slot_of(&trace->by_step, step) = traced;
        LIST_PUSH(arena, &trace->steps, traced);
        if (step->part) {
            add_steps(trace, step->part, traced, depth + 1);
        } else if (!step_is_check(step)) {
            above = traced;
            depth += step->clause->kind == CLAUSE_FOR;
        }
    }
}

struct trace *trace_new(struct buffer *out, struct run *run, const struct rule *rule,
                        size_t most_alike)
{
    struct trace *trace = NEW(run->input->arena, struct trace);

    *trace = (struct trace){.observer = {note_step, trace, note_item},
                            .out = out,
                            .run = run,
                            .most_alike = most_alike,
                            .by_step = {.arena = run->input->arena}};
    add_steps(trace, &rule->body, NULL, 1);
    return trace;
}
