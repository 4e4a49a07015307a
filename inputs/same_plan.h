/* Tells whether plan JSON is what `terraform show -json` prints for a saved plan. */
#ifndef INPUTS_SAME_PLAN_H
#define INPUTS_SAME_PLAN_H

#include "inputs/input.h"

/* True when both were made at the same time from the same variables, and hold the same resources
 * and changes with the same values. It decodes them whole, unless they differ early. */
bool inputs_are_same_plan(struct input *saved, struct input *json);

#endif
