/* `terragrunt.hcl.json`, read into the tree of the native syntax. */
#ifndef INPUTS_TERRAGRUNT_JSON_CONFIG_H
#define INPUTS_TERRAGRUNT_JSON_CONFIG_H

#include "core/diag.h"
#include "parser/body.h"

/* NULL after recording an error. */
struct body *json_config_parse(struct arena *arena, const struct file *file, struct diags *diags);

#endif
