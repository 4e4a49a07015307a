/* `--via`: reads a saved plan by running `terraform show -json` on it, for a plan that is encrypted
 * or too new for our own reader.
 *
 * The tool gets a private copy of the very bytes that were hashed. Nothing that it prints is passed
 * on, because that can hold secrets. */
#ifndef INPUTS_SAVED_PLAN_VIA_H
#define INPUTS_SAVED_PLAN_VIA_H

#include "inputs/input.h"

/* Fills in a new input, with the program in `options->via`. The caller sets its digest.
 * False after recording why it cannot be judged. */
bool saved_plan_open_via(struct input *input, struct str bytes);

#endif
