/* Turns the MessagePack of a saved plan into the values that its JSON would give: objects and
 * tuples, whatever their types were.
 *
 * Text that is not UTF-8, or a value that belies its type, is recorded as an error of the input and
 * answered with an unknown. */
#ifndef INPUTS_SAVED_PLAN_DECODE_H
#define INPUTS_SAVED_PLAN_DECODE_H

#include "core/table.h"
#include "inputs/input.h"
#include "inputs/saved_plan/message.h"
#include "inputs/saved_plan/packed.h"

struct decoder {
    struct input *input;
    struct arena *arena; /* for the results */
    struct table *types; /* a cache in the input's arena */
};

/* The attributes of an instance before or after its change. */
struct change_side {
    struct packed_value value; /* null when the change has no such side */
    Wire__Path *const *sensitive;
    size_t sensitive_count;
    const struct mask *mask; /* a cache of the paths */
};

/* False after recording what is wrong with it. A missing message stands for null. */
bool decode_check(struct input *input, const Wire__Value *wire, struct packed_value *value);

/* Checks and decodes in one step. Here and below, each value in the result gets its place, unless
 * `place` is NULL. */
const struct value *decode_value(const struct decoder *decoder, const Wire__Value *wire,
                                 const struct place *place);

/* A tuple of names, keys and indexes. */
const struct value *decode_path(const struct decoder *decoder, const Wire__Path *path);

/* All of a side, and one attribute of it by position, with their sensitive parts marked. */
const struct value *decode_side(const struct decoder *decoder, struct change_side *side,
                                const struct place *place);
const struct value *decode_attribute(const struct decoder *decoder, struct change_side *side,
                                     size_t index, const struct place *place);

/* Whether any part of the attribute is sensitive. */
bool decode_is_masked(const struct decoder *decoder, struct change_side *side, size_t index);

#endif
