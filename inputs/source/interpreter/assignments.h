/* What sets the root module's variables from outside: the environment, tfvars files and flags. */
#ifndef INPUTS_SOURCE_INTERPRETER_ASSIGNMENTS_H
#define INPUTS_SOURCE_INTERPRETER_ASSIGNMENTS_H

#include "inputs/source/interpreter/interpreter.h"

struct assignment {
    const struct expr *expr;
    const struct argument *argument; /* in a file; otherwise NULL */
    struct str text; /* as given by the environment or a flag; its `ptr` is NULL for a file */
};

/* Fills `interpreter->assignments` in Terraform's order, and `interpreter->workspace`.
 * False after recording an error. */
bool assignments_read(struct interpreter *interpreter);

/* For the hook of a staging. `supplier` is where the wrapper's configuration gives the value. */
void assignments_set(struct interpreter *interpreter, struct str name, const struct value *value,
                     const struct argument *supplier);
void assignments_set_unknown(struct interpreter *interpreter, const struct argument *supplier);

/* Sets the variables in a file. NULL stands for one that could not be read. */
void assignments_read_file(struct interpreter *interpreter, const struct file *file);

bool file_name_is_variables(struct str name);

/* Whether Terraform reads it without being told to. */
bool file_name_is_loaded_variables(struct str name);

/* Fills `interpreter->assignments` with the variables that a plan records instead. */
void assign_recorded_variables(struct interpreter *interpreter, struct input *plan);

#endif
