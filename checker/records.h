/* The values that a pack stores in a verdict with `let verdict_record`. The rules of a later run
 * read them from the history, to compare that run with this one. */
#ifndef CHECKER_RECORDS_H
#define CHECKER_RECORDS_H

#include "checker/policy/policy.h"

/* The `let` with which a pack asks for a value to be recorded. */
#define RECORD_NAME "verdict_record"

/* Sets the result's `changes_digest` and `records`, and each location's `file_in_root`, in `arena`.
 * False after recording a fault in the input or in a pack's record. */
bool records_gather(struct arena *arena, struct policy *policy, struct input *input,
                    struct input_result *result);

#endif
