/* The conditions under which a verdict is accepted, which `verify`, `apply` and `audit` share. */
#ifndef CLI_VERIFICATION_H
#define CLI_VERIFICATION_H

#include "cli/gate.h"
#include "reports/verdict/verdict.h"

struct verified_plan {
    struct str path;
    struct str bytes; /* as they were verified */
    struct digest digest;
    struct verdict verdict;
    struct digest verdict_file;
    struct gate *gate; /* with the policy at hand and no results; NULL when none was needed */
};

/* The operands are the verdict and the input. The verdict may be a folder that holds it, and is by
 * default the history. It prints its answer and returns the exit code. With `saved_plan` the input
 * must be one, and is left there once it is accepted.
 * `terraform_folder` is where apply will read the plan's files; empty when it is not about to. */
int verify_verdict(struct context *context, struct str terraform_folder,
                   struct verified_plan *saved_plan);

/* The conditions that the flags set, under the policy of a gate that is open already. Threads may
 * share them. NULL after an error. */
const struct verification *verification_terms(const struct gate *gate);

/* Why `verify` would not accept the verdict in a file for the plan that has these bytes; empty when
 * it would. */
struct str verification_refusal(struct arena *arena, const struct verification *terms,
                                struct str verdict, struct str path, struct str bytes);

#endif
