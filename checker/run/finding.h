/* Turns a check that did not pass into a finding: its subject, message, details and place. */
#ifndef CHECKER_RUN_FINDING_H
#define CHECKER_RUN_FINDING_H

#include "checker/run/rule_run.h"

/* `condition` is the value of the check's expression. */
void finding_add_check(struct rule_run *rule_run, const struct step *step,
                       const struct step_state *state, const struct value *condition);

void finding_add_undecided_loop(struct rule_run *rule_run, const struct step *step,
                                const struct step_state *state, const struct value *collection);

/* For the failure that the evaluator holds. `step` is NULL for one in the rule's severity. */
void finding_add_error(struct rule_run *rule_run, const struct step *step,
                       const struct step_state *state);

/* The same, about this value and outside any step. */
void finding_add_error_at(struct rule_run *rule_run, const struct value *subject);

/* Why a `needs` that does not hold skips its part. */
struct str finding_reason_for_skip(struct rule_run *rule_run, const struct step *step,
                                   const struct step_state *state);

/* The place of a span as reports show it. */
struct location finding_location(struct arena *arena, struct input *input, struct span span);

/* The same without an excerpt. */
struct location finding_place(struct arena *arena, struct span span);

#endif
