/* Terragrunt units and stacks, read as source. Nothing is run, fetched or written.
 *
 * A unit is a folder with a `terragrunt.hcl`, which names a module and sets its variables. A stack
 * is a folder with a `terragrunt.stack.hcl`, which makes units below `.terragrunt-stack`. The path
 * of such a unit can be given to every function here, whether or not it has been generated.
 *
 * The files of this folder, from the bottom up:
 *
 *   reader     the files that a unit sees, and the record of those that were read
 *   scope      the names in one file; `functions` has Terragrunt's own functions
 *   entries    `inputs` and `values`, each entry with the line that supplied it
 *   config     a file's settings, merged with those that it includes
 *   stack      the units that a stack makes
 *   module     where `terraform.source` is on disk
 *   generate   the files that Terragrunt writes beside the module
 *   arguments  what `extra_arguments` adds to Terraform's command line
 *   variables  how inputs and extra arguments reach Terraform
 *   unit       all of that as a staging (inputs/source/staging.h) */
#ifndef INPUTS_TERRAGRUNT_TERRAGRUNT_H
#define INPUTS_TERRAGRUNT_TERRAGRUNT_H

#include "inputs/input.h"

/* Whether a file's name is that of a unit's configuration. */
bool terragrunt_names_file(struct str path);

/* Whether the path holds a unit's configuration, or a stack above it makes a unit there. */
bool terragrunt_is_unit(struct arena *arena, struct str path);

/* Whether a file's name is that of a stack's. */
bool terragrunt_names_stack(struct str path);

/* For a path within `.terragrunt-cache`, the folder of its unit; otherwise empty. */
struct str terragrunt_unit_of(struct arena *arena, struct str path);

/* What a unit's configuration says, short of loading its module. Paths are absolute. */
struct terragrunt_outline {
    /* False when there is nothing to run, as for a parent `terragrunt.hcl`. A unit that cannot be
     * read is a root: opening it tells why. */
    bool is_root;
    bool lacks_values;        /* it needs `values`, which only a stack can give it */
    struct str module;        /* the folder of a local `terraform.source` */
    struct str template;      /* the folder that a stack copies the unit from */
    struct str_list includes; /* the files that it includes */
    struct str_list paths;    /* every file read or looked for, present or not */
};

struct terragrunt_outline terragrunt_outline(struct arena *arena, struct str path,
                                             const char *const *environment);

struct terragrunt_stack {
    /* The absolute paths of the units that it and the stacks in it make. A stack that cannot be
     * read is listed as a unit, so that opening it tells why. */
    struct str_list units;
    struct str_list templates; /* the folders that it copies units and stacks from */
    bool lacks_values;         /* it needs `values`, which only another stack can give it */
};

struct terragrunt_stack terragrunt_stack(struct arena *arena, struct str folder,
                                         const char *const *environment);

/* A unit as an input of source. NULL after recording an error. */
struct input *terragrunt_open(struct arena *arena, struct str path,
                              const struct input_options *options, struct diags *diags);

/* Gives a plan or a state the staging of a unit, so that its source and files are found where
 * Terragrunt takes them from. The result is the module's folder; empty when that is not available.
 */
struct str terragrunt_stage(struct input *input, struct str path);

/* What Terragrunt adds when it runs a command of Terraform's for a unit. */
struct terragrunt_run {
    struct str folder;     /* where Terraform runs, in the cache; empty when that is not found */
    struct str_list words; /* from `extra_arguments`; a flag's value may be a stand-in */
    struct str_list
        settings; /* `TF_NAME=VALUE` from `env_vars`, but for variables; the last wins */
};

/* Records an error when these cannot be told, or when Terragrunt may skip the command. */
struct terragrunt_run terragrunt_run(struct arena *arena, struct str path, const char *command,
                                     const char *const *environment, struct diags *diags);

#endif
