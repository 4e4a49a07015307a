/* The `configuration` of a plan's JSON leaves out `dynamic` blocks. One over an unknown collection
 * therefore looks just like blocks that nobody wrote and that the provider will compute. */
#ifndef INPUTS_PLAN_JSON_HIDDEN_BLOCKS_H
#define INPUTS_PLAN_JSON_HIDDEN_BLOCKS_H

#include "inputs/input.h"

/* Whether an unknown that `configuration` does not set, at a place in an instance, could stand for
 * such blocks. False for every input that has source. `expected` is a value of the kind that the
 * reader expects there, and counts only where the input does not tell. */
bool may_be_hidden_blocks(struct input *input, const struct place *place,
                          const struct value *expected);

#endif
