/* Finds the loop-invariant parts of an expression, so that each is evaluated only once.
 *
 * In `element(aws_subnet.a[*].id, count.index)` the splat is the same for every instance, and
 * evaluating it each time would cost the square of the count. This pass sets `memo` on such a part.
 * The evaluator then asks its host for the value, and the host keeps it: a rule's for the input,
 * and a module's for each instance of the module. Nothing here allocates or fails. */
#ifndef EVAL_HOIST_H
#define EVAL_HOIST_H

#include "parser/expr.h"

struct hoisting {
    /* The whole expression is evaluated more than once, so it may itself be kept. */
    bool repeats;
    /* Keep only what holds a call or a loop, where a look-up costs more than simple operations. */
    bool only_costly;
    /* Whether a node can differ between evaluations although it reads no loop's variable, as
     * `count.index` does. NULL when none can. */
    bool (*varies)(const struct expr *expr);
    /* How many parts have been marked. Each `memo` is that count after its own part. */
    size_t slots;
};

/* The expression must have been resolved (eval/resolve.h). */
void hoist(struct hoisting *hoisting, struct expr *expr);

#endif
