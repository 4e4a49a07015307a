/* Arguments, their parts and their references, as rules see them. Only inputs/written/ includes
 * this. Everything lives in the input's arena, and nothing fails. */
#ifndef INPUTS_WRITTEN_EXPRESSION_H
#define INPUTS_WRITTEN_EXPRESSION_H

#include "inputs/written/follow.h"

/* `path` leads from the top-level block to the argument. */
const struct value *expression_value(struct input *input, struct located_expr at, struct str path);

/* The references of a trail; and an object of those, its calls and its arguments. */
const struct value *trail_references(struct input *input, const struct trail *trail);
const struct value *trail_value(struct input *input, const struct trail *trail);

#endif
