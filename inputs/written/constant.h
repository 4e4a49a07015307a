/* What an expression is from constants alone: literals, `path.module`, and locals made of these. */
#ifndef INPUTS_WRITTEN_CONSTANT_H
#define INPUTS_WRITTEN_CONSTANT_H

#include "inputs/written/located_expr.h"

/* Whatever else it reads is unknown, and so is the result of a failure. What may be a secret is
 * hidden. The result lives in the input's arena. */
const struct value *located_expr_constant(struct input *input, const struct located_expr *located);

/* The same, if the members of `assumed` were the values of the addresses that are their names. The
 * inputs of modules are followed too, and the result lives in `arena`. */
const struct value *located_expr_assuming(struct input *input, struct arena *arena,
                                          const struct located_expr *located,
                                          const struct value *assumed);

#endif
