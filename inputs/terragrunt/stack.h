/* The units that stacks make, without generating them. Errors go to the input's diagnostics. */
#ifndef INPUTS_TERRAGRUNT_STACK_H
#define INPUTS_TERRAGRUNT_STACK_H

#include "inputs/terragrunt/reader.h"
#include "inputs/terragrunt/terragrunt.h"

/* The folder on disk that is copied; empty when that is remote or unknown. It is looked up on first
 * use, so that a unit does not pay for each of its neighbours. */
struct str copy_source(struct stack_copy *copy);

/* Reads the stacks that lead to the reader's unit. NULL when none of them makes it. */
const struct stack_copy *stack_find_unit(struct unit_reader *reader);

/* Adds the units and templates of the stack in the reader's own folder. */
void stack_list(struct unit_reader *reader, struct terragrunt_stack *listing);

/* What `read_terragrunt_config` gives for the stack in a folder. */
const struct value *stack_as_value(struct unit_reader *reader, struct str folder);

#endif
