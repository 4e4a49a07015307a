/* Which item in source is which item in a plan.
 *
 * A provider may keep a list or nested blocks as a set, and then the plan has them in another
 * order. Items that nothing known tells apart are paired in order. */
#ifndef INPUTS_SOURCE_INTERPRETER_MATCH_H
#define INPUTS_SOURCE_INTERPRETER_MATCH_H

#include "inputs/source/interpreter/interpreter.h"

/* The position in `given` of the plan's item at `index`; SIZE_MAX when that cannot be told.
 * `complete` says that source has no items beyond those given. */
size_t match_item(struct interpreter *interpreter, const struct value *planned,
                  const struct value *given, bool complete, size_t index);

#endif
