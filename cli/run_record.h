/* Records how `tfverdict plan` ran Terraform: its flags, its CLI configuration and its providers.
 * The plan file does not tell these, and rules and the verdict need them. */
#ifndef CLI_RUN_RECORD_H
#define CLI_RUN_RECORD_H

#include "cli/terraform_flags.h"
#include "core/value.h"

/* The object that docs/reference/verdicts.md describes as `run`. It holds no value of a variable.
 * NULL after recording a CLI configuration or a provider that cannot be read. */
const struct value *run_record(struct arena *arena, const struct terraform_call *call,
                               const char *const *environment, struct diags *diags);

#endif
