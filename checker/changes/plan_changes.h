/* What a plan changes, as reports show it: each change's action, and its attributes before and
 * after.
 *
 * Decoding values is the costliest part of reading a plan, so the caller says how much its reports
 * will show. A smaller request gives the start of what a larger one gives, and so a report is the
 * same whichever others are written with it. */
#ifndef CHECKER_CHANGES_PLAN_CHANGES_H
#define CHECKER_CHANGES_PLAN_CHANGES_H

#include "checker/results.h"
#include "inputs/input.h"

/* Fills in the `actions` of the result. It decodes nothing. */
void plan_changes_count(struct arena *arena, struct input *input, struct input_result *result);

/* Fills in its `changes`. Call it last: a fault in a value that no rule read only keeps that value
 * from being shown, since the choice of a format must not decide the exit code. */
void plan_changes_list(struct arena *arena, struct input *input, struct change_limits limits,
                       struct input_result *result);

#endif
