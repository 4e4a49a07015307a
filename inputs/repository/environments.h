/* The environments of a root, from the tfvars files that fit it and the workspaces that it names.
 */
#ifndef INPUTS_REPOSITORY_ENVIRONMENTS_H
#define INPUTS_REPOSITORY_ENVIRONMENTS_H

#include "inputs/repository/repository.h"

/* Sorted by name, and never empty. The root as it stands comes first, unless it cannot be planned
 * without one of the others. */
const struct deployment_list *environments_of_root(struct repository *repository,
                                                   struct folder *root);

/* The name that a file gives to an environment of a root. It depends on the two paths alone, so
 * that no other file changes what waivers and baselines mean. */
struct str environment_of_var_file(struct arena *arena, struct str root, struct str file);

/* Whether the file's name says that it serves several environments, as `common.tfvars` does. */
bool var_file_may_be_shared(struct str file);

#endif
