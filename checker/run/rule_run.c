#include "checker/run/rule_run.h"

#include "checker/run/finding.h"
#include "checker/run/hash_join.h"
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
    /* The part is skipped; `rule_run->reason` says why. Its other items and checks still run, since
     * one of them may fail. */
    FLOW_SKIP,
    FLOW_STOP, /* leave the run */
};

static enum flow run_steps(struct rule_run *rule_run, const struct step *step,
                           struct step_state state, size_t depth);

static enum flow heavier(enum flow a, enum flow b)
{
    return a > b ? a : b;
}

static void observe(const struct rule_run *rule_run, const struct step *step,
                    const struct step_state *state, const struct value *value)
{
    if (rule_run->observer)
        rule_run->observer->step(rule_run->observer->context, rule_run->rule, step, state, value);
}

/* The error, in a value that the rule has read, of an item that a `for` is at; or NULL. */
static const struct item_error *error_of_item(const struct rule_run *rule_run,
                                              const struct step_state *state)
{
    const struct item_errors *errors = rule_run->run->item_errors;
    const struct item_error *error = NULL;

    for (const struct step_frame *frame = state->frame; errors && frame && !error;
         frame = frame->outer)
        if (frame->step->clause->kind == CLAUSE_FOR)
            error = item_errors_find(errors, frame->value);
    return error;
}

/* Deals with the failure that the evaluator holds. */
static enum flow after_failure(struct rule_run *rule_run, const struct step *step,
                               const struct step_state *state)
{
    const struct failure *failure = &rule_run->run->evaluator.failure;

    if (failure->kind == FAILURE_LIMIT) {
        run_report_failure(rule_run->run, rule_run->run->input->diags);
        return FLOW_STOP;
    }
    if (failure->kind == FAILURE_SKIP) {
        rule_run->reason = needs_reason(rule_run->arena, failure->needs);
        rule_run->lacks |= failure->needs & ~offers_beside ? 0 : failure->needs;
        return FLOW_SKIP;
    }
    const struct item_error *reported_later = error_of_item(rule_run, state);
    rule_run->checks++;
    if (!reported_later || reported_later->failure.message.ptr != failure->message.ptr)
        finding_add_error(rule_run, step, state);
    return FLOW_ON;
}

enum truth check_holds(const struct step *check, const struct value *condition)
{
    enum truth truth = truth_of_value(condition);

    return check->clause->kind == CLAUSE_FORBID ? truth_not(truth) : truth;
}

static enum flow run_check(struct rule_run *rule_run, const struct step *step,
                           const struct step_state *state, const struct value *condition)
{
    rule_run->checks++;
    if (check_holds(step, condition) == TRUTH_TRUE) {
        rule_run->result->summary.pass++;
        return FLOW_ON;
    }
    finding_add_check(rule_run, step, state, condition);
    return rule_run->run->input->diags->errors ? FLOW_STOP : FLOW_ON;
}

static struct arena *scratch_for(struct rule_run *rule_run, size_t depth)
{
    struct arena *owner = rule_run->run->input->arena;

    if (depth == rule_run->scratch.count)
        LIST_PUSH(owner, &rule_run->scratch, arena_child(owner));
    arena_reset(rule_run->scratch.items[depth]);
    return rule_run->scratch.items[depth];
}

static enum flow run_loop(struct rule_run *rule_run, const struct step *step,
                          const struct step_state *state, const struct value *collection,
                          size_t depth)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    struct arena *outer = evaluator->arena;
    enum flow flow = FLOW_ON;

    collection = step->clause->key.text.len ? access_as_rules_iterate_keys(outer, collection)
                                            : access_as_rules_iterate(outer, collection);
    if (collection->kind != VALUE_UNKNOWN && !value_is_collection(collection)) {
        evaluator_fail(evaluator, step->clause->expr->span, "for needs a collection, not %s",
                       value_kind_name(collection));
        observe(rule_run, step, state, NULL);
        return after_failure(rule_run, step, state);
    }
    observe(rule_run, step, state, collection);
    bool is_known = collection->kind != VALUE_UNKNOWN;
    struct contents contents = is_known ? (struct contents){0} : contents_of(evaluator, collection);
    if (contents.is_open) {
        rule_run->checks++;
        finding_add_undecided_loop(rule_run, step, state, collection);
    }

    struct turns turns = {.count = is_known ? value_count(collection) : contents_count(&contents)};
    /* An observer is told of every item. */
    if (step->hash_join && !rule_run->observer && is_known)
        hash_join_apply(evaluator, step->hash_join, collection, state->bindings, &turns);
    for (size_t turn = 0; turn < turns.count && flow != FLOW_STOP; turn++) {
        size_t i = turn_position(turns, turn);
        struct arena *arena = evaluator->arena = contents.arena = scratch_for(rule_run, depth);
        bool has_key = step->clause->key.text.len;
        struct entry_values entry =
            is_known ? (struct entry_values){has_key ? access_key(arena, collection, i) : NULL,
                                             access_child(arena, collection, i)}
                     : contents_entry(&contents, i);
        struct binding key = {entry.key, state->bindings};
        struct binding item = {entry.value, has_key ? &key : state->bindings};
        struct step_frame frame = {state->frame, step, state->bindings, item.value};
        struct step_state inner = {&frame, &item, state->doubt};

        if (!is_known && !inner.doubt && contents_has_item(&contents, i) != TRUTH_TRUE)
            inner.doubt = collection;
        if (rule_run->observer && rule_run->observer->item)
            rule_run->observer->item(rule_run->observer->context, step, &inner);
        flow = heavier(flow, evaluator_spend(evaluator, step->clause->span, 1)
                                 ? run_steps(rule_run, step_under(step), inner, depth + 1)
                                 : after_failure(rule_run, step, &inner));
    }
    evaluator->arena = outer;
    return flow;
}

/* False when the steps under the `where` or `needs` do not apply. */
static bool admit(struct step_state *state, const struct value *condition)
{
    if (condition->kind == VALUE_UNKNOWN && !state->doubt)
        state->doubt = condition;
    return truth_of_value(condition) != TRUTH_FALSE;
}

static void bind_let(struct arena *arena, const struct step *step, struct step_state *state,
                     const struct value *value)
{
    struct step_frame frame = {state->frame, step, state->bindings, value};
    struct binding binding = {value, state->bindings};

    state->frame = arena_copy(arena, &frame, sizeof frame);
    state->bindings = arena_copy(arena, &binding, sizeof binding);
}

static const struct value *evaluate_step(struct rule_run *rule_run, const struct step *step,
                                         const struct step_state *state)
{
    const struct clause *clause = step->clause;
    bool is_condition = clause->kind != CLAUSE_FOR && clause->kind != CLAUSE_LET;
    size_t partial_reads = rule_run->run->item_errors->reads;
    const struct value *value = (is_condition ? partial_evaluate_check : evaluate)(
        &rule_run->run->evaluator, clause->expr, state->bindings);
    bool goes_on = value || rule_run->run->evaluator.failure.kind == FAILURE_ERROR;
    /* A value that leaves out this very item says nothing about it. */
    const struct item_error *error = goes_on && rule_run->run->item_errors->reads > partial_reads
                                         ? error_of_item(rule_run, state)
                                         : NULL;

    if (error) {
        rule_run->run->evaluator.failure = error->failure;
        value = NULL;
    }
    if (!value || clause->kind != CLAUSE_FOR)
        observe(rule_run, step, state, value);
    return value;
}

static void skip_part(struct rule_run *rule_run, const struct part *part, struct str reason)
{
    if (!rule_run->skipped[part->number].len)
        rule_run->skipped[part->number] = reason;
}

/* False, after noting why, when this kind of input cannot decide the part. */
static bool can_decide(struct rule_run *rule_run, const struct part *part)
{
    unsigned lacks = part->needs & rule_run->run->evaluator.lacks;

    if (!(lacks & ~offers_beside))
        return true;
    if (!rule_run->skipped[part->number].len)
        skip_part(rule_run, part, needs_reason(rule_run->arena, lacks));
    return false;
}

static enum flow run_braces(struct rule_run *rule_run, const struct step *step,
                            struct step_state state, size_t depth)
{
    if (!can_decide(rule_run, step->part))
        return FLOW_ON;
    const struct value *value = evaluate_step(rule_run, step, &state);
    enum flow flow = FLOW_ON;

    if (!value)
        flow = after_failure(rule_run, step, &state);
    else if (step->clause->kind == CLAUSE_FOR)
        flow = run_loop(rule_run, step, &state, value, depth);
    else if (admit(&state, value))
        flow = run_steps(rule_run, step_under(step), state, depth);
    if (flow != FLOW_SKIP)
        return flow;
    skip_part(rule_run, step->part, rule_run->reason);
    return FLOW_ON;
}

static enum flow run_steps(struct rule_run *rule_run, const struct step *step,
                           struct step_state state, size_t depth)
{
    enum flow flow = FLOW_ON;

    for (; step && flow != FLOW_STOP; step = step->next) {
        enum clause_kind kind = step->clause->kind;

        if (step->part) {
            flow = heavier(flow, run_braces(rule_run, step, state, depth));
            continue;
        }
        const struct value *value = evaluate_step(rule_run, step, &state);
        if (step_is_check(step)) {
            flow = heavier(flow, value ? run_check(rule_run, step, &state, value)
                                       : after_failure(rule_run, step, &state));
        } else if (!value) {
            return heavier(flow, after_failure(rule_run, step, &state));
        } else if (kind == CLAUSE_FOR) {
            return heavier(flow, run_loop(rule_run, step, &state, value, depth));
        } else if (kind == CLAUSE_LET) {
            bind_let(rule_run->run->evaluator.arena, step, &state, value);
        } else if (!admit(&state, value)) {
            if (kind == CLAUSE_WHERE)
                return flow;
            rule_run->reason = finding_reason_for_skip(rule_run, step, &state);
            return FLOW_SKIP;
        }
    }
    return flow;
}

/* Whether the part has a check that was not skipped. Otherwise `reason` is why the first was. */
static bool has_live_check(const struct rule_run *rule_run, const struct part *part,
                           struct str *reason)
{
    struct str own = rule_run->skipped[part->number];
    bool live = false;

    if (!own.len && part->needs & rule_run->run->evaluator.lacks)
        own = needs_reason(rule_run->arena, part->needs & rule_run->run->evaluator.lacks);
    if (own.len) {
        *reason = reason->len ? *reason : own;
        return false;
    }
    for (const struct step *step = part->first; step; step = step->next) {
        if (step->part ? has_live_check(rule_run, step->part, reason) : step_is_check(step))
            live = true;
    }
    return live;
}

static bool has_skipped_part(const struct rule_run *rule_run)
{
    for (size_t i = 0; i < rule_run->rule->part_count; i++)
        if (rule_run->skipped[i].len)
            return true;
    return (rule_run->rule->body.needs | rule_run->rule->needs_of_braces) &
           rule_run->run->evaluator.lacks;
}

static void record_skip(struct rule_run *rule_run)
{
    struct skip skip = {.rule = &rule_run->rule->info};

    if (rule_run->rule->check_count && !has_skipped_part(rule_run))
        return;
    skip.partly = has_live_check(rule_run, &rule_run->rule->body, &skip.reason) || rule_run->checks;
    if (!skip.partly && !skip.reason.len)
        skip.reason = STR("it has no require or forbid");
    skip.blocks = rule_run->rule->required &&
                  (!skip.partly || rule_run->rule->body.needs & rule_run->run->evaluator.lacks);
    if (skip.reason.len)
        LIST_PUSH(rule_run->arena, &rule_run->result->skipped, skip);
}

static enum flow settle_severity(struct rule_run *rule_run)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    const struct expr *expr = rule_severity_expr(rule_run->rule);
    const struct value *name = expr ? evaluate(evaluator, expr, NULL) : NULL;

    if (name && name->kind == VALUE_STRING && severity_parse(name->string, &rule_run->severity))
        return FLOW_ON;
    if (name)
        evaluator_fail(evaluator, expr->span, "a severity is error, warning, note or off, not %s",
                       show_text(evaluator->arena, name).ptr);
    return expr ? after_failure(rule_run, NULL, &(struct step_state){0}) : FLOW_ON;
}

/* Runs the steps, and then reports each item that was left out of a value that they read. */
static enum flow run_body(struct rule_run *rule_run)
{
    struct run *run = rule_run->run;
    struct item_errors errors = item_errors_new(run->input->arena);

    run->item_errors = &errors;
    enum flow flow = run_steps(rule_run, rule_run->rule->body.first, (struct step_state){0}, 1);
    run->item_errors = NULL;
    for (size_t i = 0; i < errors.list.count && flow != FLOW_STOP; i++) {
        rule_run->checks++;
        run->evaluator.failure = errors.list.items[i]->failure;
        finding_add_error_at(rule_run, errors.list.items[i]->item);
    }
    return flow;
}

void run_rule(struct rule_run *rule_run, const struct rule *rule)
{
    struct run *run = rule_run->run;
    enum flow flow = FLOW_ON;

    run_enter(run, rule->pack);
    run->evaluator.arena = scratch_for(rule_run, 0);
    rule_run->rule = rule;
    rule_run->severity = rule->severity;
    rule_run->checks = 0;
    rule_run->lacks = 0;
    rule_run->skipped = NEW_ARRAY(run->evaluator.arena, struct str, rule->part_count);

    if (rule_run->severity != SEVERITY_OFF && can_decide(rule_run, &rule->body)) {
        flow = settle_severity(rule_run);
        if (flow == FLOW_ON && rule_run->severity != SEVERITY_OFF)
            flow = run_body(rule_run);
    }
    if (rule_run->severity == SEVERITY_OFF)
        skip_part(rule_run, &rule->body, STR("switched off"));
    if (flow == FLOW_SKIP)
        skip_part(rule_run, &rule->body, rule_run->reason);
    record_skip(rule_run);
    run->evaluator.arena = run->input->arena;
}
