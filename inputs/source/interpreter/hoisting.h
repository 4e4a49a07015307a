/* Finds the parts of an expression that are the same for every instance of a block and every turn
 * of a `for`, so that they are evaluated once for each instance of the module. Without that,
 * `element(aws_subnet.a[*].id, count.index)` takes time and memory in the square of the count. */
#ifndef INPUTS_SOURCE_INTERPRETER_HOISTING_H
#define INPUTS_SOURCE_INTERPRETER_HOISTING_H

#include "parser/expr.h"

/* Sets `memo` on them. The expression has been resolved; `repeats` says whether it is itself
 * evaluated more than once for an instance of its module. */
void hoist(struct expr *expr, bool repeats);

#endif
