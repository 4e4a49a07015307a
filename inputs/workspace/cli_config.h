/* The CLI configuration that Terraform or OpenTofu would use in an environment. */
#ifndef INPUTS_WORKSPACE_CLI_CONFIG_H
#define INPUTS_WORKSPACE_CLI_CONFIG_H

#include "core/diag.h"
#include "core/value.h"

/* The object that docs/reference/workspace.md describes. `tool` is "terraform" or "tofu"; for
 * anything else the files of both count. `environment` ends in NULL, or is NULL. A file that cannot
 * be read is recorded as an error, and makes unknown whatever it could have said. */
const struct value *cli_config_read(struct arena *arena, const char *const *environment,
                                    struct str tool, struct diags *diags);

#endif
