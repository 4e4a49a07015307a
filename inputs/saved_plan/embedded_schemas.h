/* The provider schemas that OpenTofu 1.13 and later put into a saved plan. */
#ifndef INPUTS_SAVED_PLAN_EMBEDDED_SCHEMAS_H
#define INPUTS_SAVED_PLAN_EMBEDDED_SCHEMAS_H

#include "inputs/input.h"

/* Hands the member `tfschemas` to the input's schema reader. One that cannot be read is left out:
 * apply does not use it, and without it more stays hidden. */
void embedded_schemas_read(struct input *input, struct str member);

#endif
