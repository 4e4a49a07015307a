/* Runs one rule over one input.
 *
 * It walks the rule's steps in order. A `for` runs the steps under it for each item, a `where` that
 * is false leaves them out, and a `require` or a `forbid` that does not pass adds a finding.
 *
 * A `where` that is unknown does not leave them out, since the rule may apply after all. The checks
 * under it still run, and one that fails is reported as unknown. */
#ifndef CHECKER_RUN_RULE_RUN_H
#define CHECKER_RUN_RULE_RUN_H

#include "checker/run/host.h"

/* A `for` or a `let` that is in force, innermost first. */
struct step_frame {
    const struct step_frame *outer;
    const struct step *step;
    const struct binding *before; /* what the step's expression was evaluated with */
    const struct value *value;
};

/* How far the steps have come. */
struct step_state {
    const struct step_frame *frame;
    const struct binding *bindings;
    const struct value *doubt; /* the condition of an enclosing `where` that is unknown */
};

/* Hears of each step as it is taken, for coverage and explanations. `value` is that of the step's
 * expression, or NULL when that failed; for a `for`, it is the collection that the loop runs over.
 */
struct observer {
    void (*step)(void *context, const struct rule *rule, const struct step *step,
                 const struct step_state *state, const struct value *value);
    void *context;
    /* May be NULL. Hears of each item of a `for`, once its names are bound. */
    void (*item)(void *context, const struct step *step, const struct step_state *state);
};

struct rule_run {
    struct run *run;
    struct arena *arena; /* of the results */
    struct input_result *result;
    const struct observer *observer; /* may be NULL */

    /* An arena for each depth of loops. It is reset for each item, and so stays small and warm. */
    struct LIST(struct arena *) scratch;

    const struct rule *rule;
    enum severity severity;
    size_t checks;       /* how many the rule has evaluated, or could not */
    struct str *skipped; /* by the number of the part: why it was skipped, or empty */
    unsigned lacks;      /* the source, schema or workspace that it asked for in vain */
    struct str reason;   /* why a part is being left */
};

/* Whether a `require` or a `forbid` is met by that value of its condition. */
enum truth check_holds(const struct step *check, const struct value *condition);

/* Adds the rule's findings, passes and skips to the result. A limit that is passed is recorded
 * as an error for the input. */
void run_rule(struct rule_run *rule_run, const struct rule *rule);

#endif
