/* The `schema` root, whose shape docs/reference/schemas.md gives. It is lazy, and nothing here
 * fails. */
#ifndef INPUTS_SCHEMA_ROOT_H
#define INPUTS_SCHEMA_ROOT_H

#include "inputs/input.h"

/* For an input that offers a schema. It lives in the input's arena. */
const struct value *schema_value(struct input *input);

/* The description of an instance's type, as its own provider has it; null without a schema. */
const struct value *schema_value_of(const struct instance *instance);

#endif
