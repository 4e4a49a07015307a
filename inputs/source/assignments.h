/* What sets the root module's variables from outside: the environment, tfvars files and flags. */
#ifndef INPUTS_SOURCE_ASSIGNMENTS_H
#define INPUTS_SOURCE_ASSIGNMENTS_H

#include "inputs/source/world.h"

struct assignment {
    const struct expr *expr;
    const struct argument *argument; /* in a file; otherwise NULL */
    struct str text; /* as given by the environment or a flag; its `ptr` is NULL for a file */
};

/* Fills `world->assignments` in Terraform's order, and `world->workspace`.
 * False after recording an error. */
bool assignments_read(struct world *world);

/* For the hook of a staging. `supplier` is where the wrapper's configuration gives the value. */
void assignments_set(struct world *world, struct str name, const struct value *value,
                     const struct argument *supplier);
void assignments_set_unknown(struct world *world, const struct argument *supplier);

/* Sets the variables in a file. NULL stands for one that could not be read. */
void assignments_read_file(struct world *world, const struct file *file);

bool file_name_is_variables(struct str name);

/* Whether Terraform reads it without being told to. */
bool file_name_is_loaded_variables(struct str name);

#endif
