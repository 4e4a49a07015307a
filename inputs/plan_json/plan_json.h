/* A plan as `terraform show -json` or `tofu show -json` prints it. */
#ifndef INPUTS_PLAN_JSON_PLAN_JSON_H
#define INPUTS_PLAN_JSON_PLAN_JSON_H

#include "inputs/json/reader.h"

/* Makes the reader's input answer from the scanned document. False after a fault. */
bool plan_json_open(struct json_reader *reader);

/* The plan's `configuration` as a lazy object, whose strings are hidden because constants there
 * have no masks. NULL when it has none, or the input was not read from a plan's JSON. */
const struct value *plan_json_configuration(struct input *input);

/* The same for a digest: decoded whole into `arena`, and without marks. */
const struct value *plan_json_decode_configuration(struct input *input, struct arena *arena);

/* The root variables as the JSON records them, whatever source says. The input must be such JSON.
 */
const struct value *plan_json_variables(struct input *input);

#endif
