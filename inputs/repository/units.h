/* The Terragrunt units of a repository: which are roots, and which files each rests on. */
#ifndef INPUTS_REPOSITORY_UNITS_H
#define INPUTS_REPOSITORY_UNITS_H

#include "inputs/repository/repository.h"

/* Gives a folder to each unit that the repository's stacks make, though it may not be on disk. */
void units_add_from_stacks(struct repository *repository);

/* False for a configuration that others include, and for a folder that stacks copy units from. */
bool unit_is_root(struct repository *repository, struct folder *unit);

/* The folder of its local `terraform.source`; or empty. */
struct str unit_module(struct repository *repository, struct folder *unit);

/* Whether a unit that is a root has this folder as its module. */
bool folder_is_module_of_unit(struct repository *repository, const struct folder *folder);

/* The units that read or look for a path, or that Terragrunt would have Terraform load it for. */
struct folder_list units_taking(struct repository *repository, struct str path);

#endif
