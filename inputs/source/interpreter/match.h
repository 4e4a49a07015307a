/* Pairs the items of a list in a plan with the items or nested blocks in source that made them.
 *
 * Positions do not tell, because a provider may keep them as a set, and the plan then has them in
 * another order. So they are paired by their known values, and in order where those do not
 * differ. */
#ifndef INPUTS_SOURCE_INTERPRETER_MATCH_H
#define INPUTS_SOURCE_INTERPRETER_MATCH_H

#include "inputs/source/interpreter/interpreter.h"

/* The position in `given` of the plan's item at `index`; SIZE_MAX when that cannot be told.
 * `complete` says that source has no items beyond those given. */
size_t match_item(struct interpreter *interpreter, const struct value *planned,
                  const struct value *given, bool complete, size_t index);

#endif
