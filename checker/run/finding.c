#include "checker/run/finding.h"

#include "checker/fix/proposal.h"
#include "checker/run/fingerprint.h"
#include "checker/run/hops.h"
#include "checker/run/known_parts.h"
#include "checker/run/reads.h"
#include "checker/run/subject.h"
#include "core/show.h"
#include "eval/partial/cases.h"
#include "inputs/join.h"

/* Findings are kept until the run ends, so the limit on steps must bound their memory too. */
enum { STEPS_FOR_A_FINDING = 250, BYTES_KEPT_PER_STEP = 4 };

static struct str keep(struct rule_run *rule_run, struct str text)
{
    rule_run->run->evaluator.session->steps += text.len / BYTES_KEPT_PER_STEP;
    return str_copy(rule_run->arena, text);
}

struct location finding_place(struct arena *arena, struct span span)
{
    if (!span.file)
        return (struct location){0};
    return (struct location){
        .file = str_copy(arena, span.file->path),
        .start = file_position(span.file, span.start),
        .end = file_position(span.file, span.end),
    };
}

struct location finding_location(struct arena *arena, struct input *input, struct span span)
{
    struct location location = finding_place(arena, span);

    if (span.file)
        location.excerpt = str_copy(arena, locate_excerpt(input, span));
    return location;
}

static void add_failure(struct buffer *out, const struct failure *failure)
{
    buffer_add(out, failure->message);
    if (failure->hint.len)
        buffer_format(out, "; %.*s", STR_ARG(failure->hint));
}

/* What is known of a finding before it has a subject. */
struct draft {
    enum outcome outcome;
    struct buffer message;
    struct fingerprinter fingerprinter;
    const struct expr *at;
    const struct expr *culprit;
    const struct value *unknown; /* what it waits for, besides a `where`; may be NULL */
};

/* `step` may be NULL. */
static struct draft draft_new(struct rule_run *rule_run, const struct step *step,
                              enum outcome outcome)
{
    struct arena *arena = rule_run->run->evaluator.arena;

    return (struct draft){.outcome = outcome,
                          .message = {.arena = arena},
                          .fingerprinter = fingerprinter_new(arena, step ? step->checks_before : 0),
                          .at = step ? step->at : NULL,
                          .culprit = step ? step->clause->expr : NULL};
}

/* Part by part, so that one secret or unknown value does not take the whole sentence with it. */
static void add_message(struct draft *draft, struct evaluator *evaluator, const struct expr *expr,
                        const struct binding *bindings)
{
    struct buffer *out = &draft->message;

    expr = expr_ungroup(expr);
    if (expr->kind == EXPR_TEMPLATE) {
        for (size_t i = 0; i < expr->items.count; i++)
            add_message(draft, evaluator, expr->items.items[i], bindings);
        return;
    }
    const struct value *value = NULL;
    if (expr->kind == EXPR_CONDITIONAL)
        value = evaluate_condition(evaluator, expr->conditional.condition, bindings);
    if (value && value->kind == VALUE_BOOL && !value->marks) {
        fingerprinter_add(&draft->fingerprinter, value);
        add_message(draft, evaluator,
                    value->boolean ? expr->conditional.if_true : expr->conditional.if_false,
                    bindings);
    } else if ((value = evaluate(evaluator, expr, bindings))) {
        value = partial_resolve(evaluator, value);
        show_bare(out, value);
        if (expr->kind != EXPR_LITERAL)
            fingerprinter_add(&draft->fingerprinter, value);
    } else {
        buffer_add(out, STR("(error: "));
        add_failure(out, &evaluator->failure);
        buffer_add_char(out, ')');
    }
}

static struct detail detail_of(struct rule_run *rule_run, const struct clause *clause,
                               const struct binding *bindings)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    const struct value *value = evaluate(evaluator, clause->expr, bindings);
    struct buffer json = {.arena = evaluator->arena};
    struct buffer text = {.arena = evaluator->arena};

    if (!value)
        value = value_string(evaluator->arena, str_format(evaluator->arena, "(error: %.*s)",
                                                          STR_ARG(evaluator->failure.message)));
    show_json(&json, value, SHOW_SAFELY);
    show_bare(&text, value);
    return (struct detail){clause->name.text, keep(rule_run, buffer_text(&json)),
                           keep(rule_run, buffer_text(&text))};
}

static struct finding *add_finding(struct rule_run *rule_run, const struct step_state *state,
                                   struct draft *draft)
{
    struct input *input = rule_run->run->input;
    struct arena *arena = rule_run->arena;
    struct arena *scratch = rule_run->run->evaluator.arena;
    struct str_list awaited = {0};
    struct subject subject = subject_find(rule_run->run, state, draft->at, draft->culprit);

    if (subject.hidden_address.len)
        fingerprinter_add_hidden_address(&draft->fingerprinter, subject.hidden_address);
    struct finding finding = {
        .rule = &rule_run->rule->info,
        .severity = rule_run->severity,
        .outcome = state->doubt ? OUTCOME_UNKNOWN : draft->outcome,
        .address = keep(rule_run, subject.address),
        .subject = subject.identity,
        .message = keep(rule_run, str_trim(buffer_text(&draft->message))),
        .fingerprint = fingerprinter_finish(arena, &draft->fingerprinter),
        .location = finding_location(arena, input, subject.location.span),
        .supplied_by = str_copy(arena, subject.location.supplied_by),
        .supplied_at = finding_location(arena, input, subject.location.supplied_at),
    };

    finding.set_at = subject.location.assigned_at.file
                         ? finding_place(arena, subject.location.assigned_at)
                         : finding.supplied_at;
    finding.set_at.excerpt = STR("");
    input->session->steps += STEPS_FOR_A_FINDING;
    if (state->doubt)
        join_waits_for(input, scratch, state->doubt, &awaited);
    if (draft->unknown)
        join_waits_for(input, scratch, draft->unknown, &awaited);
    for (size_t i = 0; i < awaited.count; i++)
        LIST_PUSH(arena, &finding.waits_for, str_copy(arena, awaited.items[i]));
    if (finding.outcome == OUTCOME_UNKNOWN && rule_run->rule->unknown_warns &&
        finding.severity > SEVERITY_WARNING)
        finding.severity = SEVERITY_WARNING;
    LIST_PUSH(arena, &rule_run->result->findings, finding);
    return &rule_run->result->findings.items[rule_run->result->findings.count - 1];
}

void finding_add_check(struct rule_run *rule_run, const struct step *step,
                       const struct step_state *state, const struct value *condition)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    const struct expr *expr = step->clause->expr;
    bool undecided = condition->kind == VALUE_UNKNOWN;
    struct draft draft = draft_new(rule_run, step, undecided ? OUTCOME_UNKNOWN : OUTCOME_FAIL);

    draft.culprit = reads_culprit(evaluator, expr, state->bindings, truth_of_value(condition));
    draft.unknown = undecided ? condition : NULL;
    if (step->message) {
        add_message(&draft, evaluator, step->message, state->bindings);
    } else {
        buffer_add(&draft.message,
                   step->clause->kind == CLAUSE_REQUIRE ? STR("required: ") : STR("forbidden: "));
        reads_describe(&draft.message, &draft.fingerprinter, evaluator, expr, draft.culprit,
                       state->bindings);
    }
    struct finding *finding = add_finding(rule_run, state, &draft);
    if (undecided)
        finding->known_parts =
            known_parts_of(rule_run->arena, rule_run->run, draft.culprit, state->bindings);
    for (size_t i = 0; i < step->details.count; i++)
        LIST_PUSH(rule_run->arena, &finding->details,
                  detail_of(rule_run, step->details.items[i], state->bindings));
    if (step->path)
        finding->path = hops_of(rule_run, step->path, state->bindings);
    if (finding->outcome == OUTCOME_FAIL && rule_run->run->input->kind == INPUT_SOURCE &&
        rule_run->run->input->options->proposes_fixes)
        finding->fix = proposals_of(rule_run, step, state);
}

void finding_add_undecided_loop(struct rule_run *rule_run, const struct step *step,
                                const struct step_state *state, const struct value *collection)
{
    struct draft draft = draft_new(rule_run, step, OUTCOME_UNKNOWN);

    draft.unknown = collection;
    buffer_add(&draft.message, STR("not every item of "));
    reads_add_spelling(&draft.message, step->clause->expr->span);
    buffer_add(&draft.message, STR(" is known"));
    add_finding(rule_run, state, &draft);
}

static void add_error(struct rule_run *rule_run, const struct step_state *state, struct draft draft)
{
    struct failure failure = rule_run->run->evaluator.failure;

    add_failure(&draft.message, &failure);
    struct finding *finding = add_finding(rule_run, state, &draft);
    if (failure.span.file) {
        finding->rule_location = (struct location){
            .file = failure.span.file->path,
            .start = file_position(failure.span.file, failure.span.start),
            .end = file_position(failure.span.file, failure.span.end),
            .excerpt = file_line(failure.span.file, failure.span.start),
        };
    }
}

void finding_add_error(struct rule_run *rule_run, const struct step *step,
                       const struct step_state *state)
{
    add_error(rule_run, state, draft_new(rule_run, step, OUTCOME_ERROR));
}

void finding_add_error_at(struct rule_run *rule_run, const struct value *subject)
{
    struct draft draft = draft_new(rule_run, NULL, OUTCOME_ERROR);

    draft.at = &(struct expr){.kind = EXPR_LITERAL, .literal = subject};
    add_error(rule_run, &(struct step_state){0}, draft);
}

struct str finding_reason_for_skip(struct rule_run *rule_run, const struct step *step,
                                   const struct step_state *state)
{
    struct draft draft = draft_new(rule_run, step, OUTCOME_UNKNOWN);

    if (step->message)
        add_message(&draft, &rule_run->run->evaluator, step->message, state->bindings);
    if (!draft.message.len) {
        buffer_add(&draft.message, STR("needs "));
        reads_add_spelling(&draft.message, step->clause->expr->span);
    }
    return str_copy(rule_run->arena, buffer_text(&draft.message));
}
