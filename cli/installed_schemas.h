/* The schemas of the providers that `terraform init` installed for a root module. */
#ifndef CLI_INSTALLED_SCHEMAS_H
#define CLI_INSTALLED_SCHEMAS_H

#include "cli/terraform_flags.h"
#include "inputs/schema/schema.h"

/* Asks the call's program, in the call's folder, and adds each provider with its locked version.
 * False after an error. */
bool installed_schemas_add(struct context *context, const struct terraform_call *call,
                           struct schema *schema);

/* `given`, which may be NULL, and what is installed if a locked provider has no schema of its
 * version at hand. If that cannot be had, it warns, and the plan is judged without. */
const struct schema *installed_schemas_if_missing(struct context *context,
                                                  const struct terraform_call *call,
                                                  const struct schema *given);

#endif
