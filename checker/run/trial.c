#include "checker/run/trial.h"

#include "checker/run/finding.h"
#include "checker/run/narrowing.h"
#include "core/show.h"
#include "eval/access.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"

/* An input that lacks one of these could have had it. A rule runs until it asks for it, so that a
 * `needs` or a `where` before that point can tell that it does not matter. */
static const unsigned offers_beside = OFFERS_SOURCE | OFFERS_SCHEMA | OFFERS_WORKSPACE;

/* In order of weight. */
enum flow {
    FLOW_ON,
    /* The part is skipped; `trial->reason` says why. Its other items and checks still run, since
     * one of them may fail. */
    FLOW_SKIP,
    FLOW_STOP, /* leave the run */
};

static enum flow run_steps(struct trial *trial, const struct step *step, struct state state,
                           size_t depth);

static enum flow heavier(enum flow a, enum flow b)
{
    return a > b ? a : b;
}

static void observe(const struct trial *trial, const struct step *step, const struct state *state,
                    const struct value *value)
{
    if (trial->observer)
        trial->observer->step(trial->observer->context, trial->rule, step, state, value);
}

/* The error, in a value that the rule has read, of an item that a `for` is at; or NULL. */
static const struct item_error *error_of_item(const struct trial *trial, const struct state *state)
{
    const struct item_errors *errors = trial->run->item_errors;
    const struct item_error *error = NULL;

    for (const struct frame *frame = state->frame; errors && frame && !error; frame = frame->outer)
        if (frame->step->clause->kind == CLAUSE_FOR)
            error = item_errors_find(errors, frame->value);
    return error;
}

/* Deals with the failure that the evaluator holds. */
static enum flow after_failure(struct trial *trial, const struct step *step,
                               const struct state *state)
{
    const struct failure *failure = &trial->run->evaluator.failure;

    if (failure->kind == FAILURE_LIMIT) {
        run_report_failure(trial->run, trial->run->input->diags);
        return FLOW_STOP;
    }
    if (failure->kind == FAILURE_SKIP) {
        trial->reason = needs_reason(trial->arena, failure->needs);
        trial->lacks |= failure->needs & ~offers_beside ? 0 : failure->needs;
        return FLOW_SKIP;
    }
    const struct item_error *reported_later = error_of_item(trial, state);
    trial->checks++;
    if (!reported_later || reported_later->failure.message.ptr != failure->message.ptr)
        finding_add_error(trial, step, state);
    return FLOW_ON;
}

enum truth trial_check_holds(const struct step *check, const struct value *condition)
{
    enum truth truth = truth_of_value(condition);

    return check->clause->kind == CLAUSE_FORBID ? truth_not(truth) : truth;
}

static enum flow run_check(struct trial *trial, const struct step *step, const struct state *state,
                           const struct value *condition)
{
    trial->checks++;
    if (trial_check_holds(step, condition) == TRUTH_TRUE) {
        trial->result->summary.pass++;
        return FLOW_ON;
    }
    finding_add_check(trial, step, state, condition);
    return trial->run->input->diags->errors ? FLOW_STOP : FLOW_ON;
}

static struct arena *scratch_for(struct trial *trial, size_t depth)
{
    struct arena *owner = trial->run->input->arena;

    if (depth == trial->scratch.count)
        LIST_PUSH(owner, &trial->scratch, arena_child(owner));
    arena_reset(trial->scratch.items[depth]);
    return trial->scratch.items[depth];
}

static enum flow run_loop(struct trial *trial, const struct step *step, const struct state *state,
                          const struct value *collection, size_t depth)
{
    struct evaluator *evaluator = &trial->run->evaluator;
    struct arena *outer = evaluator->arena;
    enum flow flow = FLOW_ON;

    collection = step->clause->key.text.len ? access_as_rules_iterate_keys(outer, collection)
                                            : access_as_rules_iterate(outer, collection);
    if (collection->kind != VALUE_UNKNOWN && !value_is_collection(collection)) {
        evaluator_fail(evaluator, step->clause->expr->span, "for needs a collection, not %s",
                       value_kind_name(collection));
        observe(trial, step, state, NULL);
        return after_failure(trial, step, state);
    }
    observe(trial, step, state, collection);
    bool is_known = collection->kind != VALUE_UNKNOWN;
    struct contents contents = is_known ? (struct contents){0} : contents_of(evaluator, collection);
    if (contents.is_open) {
        trial->checks++;
        finding_add_undecided_loop(trial, step, state, collection);
    }

    struct turns turns = {.count = is_known ? value_count(collection) : contents_count(&contents)};
    /* An observer is told of every item. */
    if (step->narrowing && !trial->observer && is_known)
        narrowing_apply(evaluator, step->narrowing, collection, state->bindings, &turns);
    for (size_t turn = 0; turn < turns.count && flow != FLOW_STOP; turn++) {
        size_t i = turn_position(turns, turn);
        struct arena *arena = evaluator->arena = contents.arena = scratch_for(trial, depth);
        bool has_key = step->clause->key.text.len;
        struct entry_values entry =
            is_known ? (struct entry_values){has_key ? access_key(arena, collection, i) : NULL,
                                             access_child(arena, collection, i)}
                     : contents_entry(&contents, i);
        struct binding key = {entry.key, state->bindings};
        struct binding item = {entry.value, has_key ? &key : state->bindings};
        struct frame frame = {state->frame, step, state->bindings, item.value};
        struct state inner = {&frame, &item, state->doubt};

        if (!is_known && !inner.doubt && contents_has_item(&contents, i) != TRUTH_TRUE)
            inner.doubt = collection;
        if (trial->observer && trial->observer->item)
            trial->observer->item(trial->observer->context, step, &inner);
        flow = heavier(flow, evaluator_spend(evaluator, step->clause->span, 1)
                                 ? run_steps(trial, step_under(step), inner, depth + 1)
                                 : after_failure(trial, step, &inner));
    }
    evaluator->arena = outer;
    return flow;
}

/* False when the steps under the `where` or `needs` do not apply. */
static bool admit(struct state *state, const struct value *condition)
{
    if (condition->kind == VALUE_UNKNOWN && !state->doubt)
        state->doubt = condition;
    return truth_of_value(condition) != TRUTH_FALSE;
}

static void bind_let(struct arena *arena, const struct step *step, struct state *state,
                     const struct value *value)
{
    struct frame frame = {state->frame, step, state->bindings, value};
    struct binding binding = {value, state->bindings};

    state->frame = arena_copy(arena, &frame, sizeof frame);
    state->bindings = arena_copy(arena, &binding, sizeof binding);
}

static const struct value *evaluate_step(struct trial *trial, const struct step *step,
                                         const struct state *state)
{
    const struct clause *clause = step->clause;
    bool is_condition = clause->kind != CLAUSE_FOR && clause->kind != CLAUSE_LET;
    size_t partial_reads = trial->run->item_errors->reads;
    const struct value *value = (is_condition ? partial_evaluate_check : evaluate)(
        &trial->run->evaluator, clause->expr, state->bindings);
    bool goes_on = value || trial->run->evaluator.failure.kind == FAILURE_ERROR;
    /* A value that leaves out this very item says nothing about it. */
    const struct item_error *error = goes_on && trial->run->item_errors->reads > partial_reads
                                         ? error_of_item(trial, state)
                                         : NULL;

    if (error) {
        trial->run->evaluator.failure = error->failure;
        value = NULL;
    }
    if (!value || clause->kind != CLAUSE_FOR)
        observe(trial, step, state, value);
    return value;
}

static void skip_part(struct trial *trial, const struct part *part, struct str reason)
{
    if (!trial->skipped[part->number].len)
        trial->skipped[part->number] = reason;
}

/* False, after noting why, when this kind of input cannot decide the part. */
static bool can_decide(struct trial *trial, const struct part *part)
{
    unsigned lacks = part->needs & trial->run->evaluator.lacks;

    if (!(lacks & ~offers_beside))
        return true;
    if (!trial->skipped[part->number].len)
        skip_part(trial, part, needs_reason(trial->arena, lacks));
    return false;
}

static enum flow run_braces(struct trial *trial, const struct step *step, struct state state,
                            size_t depth)
{
    if (!can_decide(trial, step->part))
        return FLOW_ON;
    const struct value *value = evaluate_step(trial, step, &state);
    enum flow flow = FLOW_ON;

    if (!value)
        flow = after_failure(trial, step, &state);
    else if (step->clause->kind == CLAUSE_FOR)
        flow = run_loop(trial, step, &state, value, depth);
    else if (admit(&state, value))
        flow = run_steps(trial, step_under(step), state, depth);
    if (flow != FLOW_SKIP)
        return flow;
    skip_part(trial, step->part, trial->reason);
    return FLOW_ON;
}

static enum flow run_steps(struct trial *trial, const struct step *step, struct state state,
                           size_t depth)
{
    enum flow flow = FLOW_ON;

    for (; step && flow != FLOW_STOP; step = step->next) {
        enum clause_kind kind = step->clause->kind;

        if (step->part) {
            flow = heavier(flow, run_braces(trial, step, state, depth));
            continue;
        }
        const struct value *value = evaluate_step(trial, step, &state);
        if (step_is_check(step)) {
            flow = heavier(flow, value ? run_check(trial, step, &state, value)
                                       : after_failure(trial, step, &state));
        } else if (!value) {
            return heavier(flow, after_failure(trial, step, &state));
        } else if (kind == CLAUSE_FOR) {
            return heavier(flow, run_loop(trial, step, &state, value, depth));
        } else if (kind == CLAUSE_LET) {
            bind_let(trial->run->evaluator.arena, step, &state, value);
        } else if (!admit(&state, value)) {
            if (kind == CLAUSE_WHERE)
                return flow;
            trial->reason = finding_reason_for_skip(trial, step, &state);
            return FLOW_SKIP;
        }
    }
    return flow;
}

/* Whether the part has a check that was not skipped. Otherwise `reason` is why the first was. */
static bool has_live_check(const struct trial *trial, const struct part *part, struct str *reason)
{
    struct str own = trial->skipped[part->number];
    bool live = false;

    if (!own.len && part->needs & trial->run->evaluator.lacks)
        own = needs_reason(trial->arena, part->needs & trial->run->evaluator.lacks);
    if (own.len) {
        *reason = reason->len ? *reason : own;
        return false;
    }
    for (const struct step *step = part->first; step; step = step->next) {
        if (step->part ? has_live_check(trial, step->part, reason) : step_is_check(step))
            live = true;
    }
    return live;
}

static bool has_skipped_part(const struct trial *trial)
{
    for (size_t i = 0; i < trial->rule->part_count; i++)
        if (trial->skipped[i].len)
            return true;
    return (trial->rule->body.needs | trial->rule->needs_of_braces) & trial->run->evaluator.lacks;
}

static void record_skip(struct trial *trial)
{
    struct skip skip = {.rule = &trial->rule->info};

    if (trial->rule->check_count && !has_skipped_part(trial))
        return;
    skip.partly = has_live_check(trial, &trial->rule->body, &skip.reason) || trial->checks;
    if (!skip.partly && !skip.reason.len)
        skip.reason = STR("it has no require or forbid");
    skip.blocks = trial->rule->required &&
                  (!skip.partly || trial->rule->body.needs & trial->run->evaluator.lacks);
    if (skip.reason.len)
        LIST_PUSH(trial->arena, &trial->result->skipped, skip);
}

static enum flow settle_severity(struct trial *trial)
{
    struct evaluator *evaluator = &trial->run->evaluator;
    const struct expr *expr = rule_severity_expr(trial->rule);
    const struct value *name = expr ? evaluate(evaluator, expr, NULL) : NULL;

    if (name && name->kind == VALUE_STRING && severity_parse(name->string, &trial->severity))
        return FLOW_ON;
    if (name)
        evaluator_fail(evaluator, expr->span, "a severity is error, warning, note or off, not %s",
                       show_text(evaluator->arena, name).ptr);
    return expr ? after_failure(trial, NULL, &(struct state){0}) : FLOW_ON;
}

/* Runs the steps, and then reports each item that was left out of a value that they read. */
static enum flow run_body(struct trial *trial)
{
    struct run *run = trial->run;
    struct item_errors errors = item_errors_new(run->input->arena);

    run->item_errors = &errors;
    enum flow flow = run_steps(trial, trial->rule->body.first, (struct state){0}, 1);
    run->item_errors = NULL;
    for (size_t i = 0; i < errors.list.count && flow != FLOW_STOP; i++) {
        trial->checks++;
        run->evaluator.failure = errors.list.items[i]->failure;
        finding_add_error_at(trial, errors.list.items[i]->item);
    }
    return flow;
}

void trial_run(struct trial *trial, const struct rule *rule)
{
    struct run *run = trial->run;
    enum flow flow = FLOW_ON;

    run_enter(run, rule->pack);
    run->evaluator.arena = scratch_for(trial, 0);
    trial->rule = rule;
    trial->severity = rule->severity;
    trial->checks = 0;
    trial->lacks = 0;
    trial->skipped = NEW_ARRAY(run->evaluator.arena, struct str, rule->part_count);

    if (trial->severity != SEVERITY_OFF && can_decide(trial, &rule->body)) {
        flow = settle_severity(trial);
        if (flow == FLOW_ON && trial->severity != SEVERITY_OFF)
            flow = run_body(trial);
    }
    if (trial->severity == SEVERITY_OFF)
        skip_part(trial, &rule->body, STR("switched off"));
    if (flow == FLOW_SKIP)
        skip_part(trial, &rule->body, trial->reason);
    record_skip(trial);
    run->evaluator.arena = run->input->arena;
}
