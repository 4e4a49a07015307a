/* Uses a provider's schema to give values the same form in source as in a plan.
 *
 * Source may write `port = "80"` and one `versioning` block, where a plan has the number 80 and a
 * list of one object. This converts such values, and marks what the schema calls sensitive. It also
 * shows the strings that were hidden only because an input's marks were incomplete.
 *
 * Only rules see the result: readers and joins work on the values as they were read. Whatever does
 * not fit the schema is left as it is. Results are lazy, and live in the input's arena. */
#ifndef INPUTS_SCHEMA_CONFORM_H
#define INPUTS_SCHEMA_CONFORM_H

#include "inputs/input.h"

/* PART_AFTER or PART_BEFORE as rules see it: `instance_part` when no schema has the type. */
const struct value *schema_conformed(struct instance *instance, enum instance_part part);

/* Makes secrets of what the schema calls sensitive in a saved plan or a state, so that copies of
 * them stay hidden. Call it once the input is open. */
void schema_gather_secrets(struct input *input);

#endif
