/* All that a partly known text is made of, for a rule that searches it.
 *
 * `pieces_of` stops at a choice and at an encoding. This goes on into both, so that a known text
 * cannot hide in one arm of a conditional, or in `jsonencode` beside an unknown. */
#ifndef EVAL_PARTIAL_INGREDIENTS_H
#define EVAL_PARTIAL_INGREDIENTS_H

#include "eval/evaluator.h"

/* A list of strings and of unknowns that have no parts. It is unknown when some of them are only
 * possible. Null has none. Cannot fail. */
const struct value *ingredients_of(struct evaluator *evaluator, const struct value *text);

#endif
