/* Which roots a tfvars file is for, told by where it lies and by the variables that it sets. */
#ifndef INPUTS_REPOSITORY_VAR_FILES_H
#define INPUTS_REPOSITORY_VAR_FILES_H

#include "inputs/repository/repository.h"

/* NULL when the repository has none at this path. */
struct var_file *repository_var_file(const struct repository *repository, struct str path);

/* The variables that it sets, sorted. */
const struct str_list *var_file_names(struct repository *repository, struct var_file *file);

/* Whether it could be an environment's: it is not excluded, and Terraform does not load it by
 * itself, in its folder or through a link. */
bool var_file_is_candidate(struct repository *repository, const struct var_file *file);

/* Whether it is meant for `terraform init -backend-config`, by its path and what it sets. */
bool var_file_configures_backend(struct repository *repository, struct var_file *file);

/* The roots that it fits. */
const struct folder_list *var_file_roots(struct repository *repository, struct var_file *file);

/* The files that fit a root, sorted. */
struct var_file_list var_files_of_root(struct repository *repository, struct folder *root);

/* The file's name without `.tfvars`, `.auto` and `.json`. */
struct str var_file_stem(struct str path);

/* How many names two sorted lists share. */
size_t names_in_common(const struct str_list *a, const struct str_list *b);

#endif
