/* Terragrunt's own functions. Their evaluator's context is a `struct file_scope`. */
#ifndef INPUTS_TERRAGRUNT_FUNCTIONS_H
#define INPUTS_TERRAGRUNT_FUNCTIONS_H

#include "eval/function.h"

/* Terragrunt's function of this name, else Terraform's. Any other name, such as `run_cmd`,
 * `sops_decrypt_file` or one that a later release adds, gets a function that gives an unknown. */
const struct function *terragrunt_function(struct str name);

#endif
