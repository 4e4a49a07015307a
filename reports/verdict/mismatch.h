/* Says in words why a verdict is not the one that was expected. */
#ifndef REPORTS_VERDICT_MISMATCH_H
#define REPORTS_VERDICT_MISMATCH_H

#include "reports/verdict/verdict.h"

struct str mismatch_of_input(struct arena *arena, const struct verdict *verdict,
                             const struct digest *input);

/* `at_hand` has the stage and the parts of the policy that was expected. */
struct str mismatch_of_policy(struct arena *arena, const struct verdict *verdict,
                              const struct results *at_hand);

/* When only the digest of the expected policy is known. */
struct str mismatch_of_pin(struct arena *arena, const struct verdict *verdict);

/* Of a verdict that is a failure. */
struct str mismatch_of_result(struct arena *arena, const struct verdict *verdict);

#endif
