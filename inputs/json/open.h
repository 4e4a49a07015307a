/* Decides whether a JSON document is a plan, a state file or shown state, and opens it as that.
 *
 * Anything else, such as the log of `terraform plan -json`, is refused by name. Most such documents
 * lack `resource_changes`, and would otherwise pass as plans that change nothing. */
#ifndef INPUTS_JSON_OPEN_H
#define INPUTS_JSON_OPEN_H

#include "inputs/input.h"

/* Makes a new input answer from `bytes`, which it borrows and which need no padding. It leaves the
 * digest alone. False after recording what the bytes are instead, and the cure. */
bool open_json(struct input *input, struct str bytes);

#endif
