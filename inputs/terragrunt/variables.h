/* How a unit's `inputs` and `extra_arguments` set the variables of its module.
 *
 * From the weakest to the strongest: inputs, which travel as `TF_VAR_` variables; the environment's
 * own; `env_vars`; `terraform.tfvars`; inputs that are null, which travel in a file; the
 * `*.auto.tfvars`; the arguments and var files of `extra_arguments`; our own flags. Whatever may
 * set variables and is not known makes all of them unknown, as far as nothing stronger sets them.
 */
#ifndef INPUTS_TERRAGRUNT_VARIABLES_H
#define INPUTS_TERRAGRUNT_VARIABLES_H

#include "inputs/terragrunt/config.h"

/* Sets the hook of the reader's staging. `unnamed_file` is what `generate_stage` gave. */
void variables_stage(struct unit_reader *reader, const struct unit_config *config,
                     const struct argument *unnamed_file);

#endif
