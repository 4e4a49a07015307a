/* Judges the state that an apply left behind, where every value is known at last. */
#ifndef CLI_APPLIED_STATE_H
#define CLI_APPLIED_STATE_H

#include "cli/terraform_flags.h"
#include "cli/verification.h"

/* Asks Terraform for the state, and adds what the policy says of it to the gate's results.
 *
 * Only a proven failure or an error blocks there: all else was decided on the plan. A failure that
 * was waived on the plan stays waived. One that was undecided on the plan does not, since its
 * waiver accepted a doubt that now has an answer.
 *
 * NULL when the state cannot be judged, with the reason in `why`. It records no error. */
const struct input_result *judge_applied_state(struct gate *gate, const struct verified_plan *plan,
                                               const struct terraform_call *apply,
                                               const char **why);

#endif
