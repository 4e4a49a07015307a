/* Evaluation before the modules are loaded, for the arguments that Terraform needs that early:
 * the `source` and `version` of a module or a provider, and the flags of `lifecycle`. Past a limit
 * the interpreter is stopped. */
#ifndef INPUTS_SOURCE_INTERPRETER_EARLY_H
#define INPUTS_SOURCE_INTERPRETER_EARLY_H

#include "inputs/source/config.h"

/* The value of an expression of the call's module, from constants, locals, variables, `path` and
 * the workspace. Unknown when it needs anything else. */
const struct value *early_evaluate(struct source *source, const struct module_call *call,
                                   const struct expr *expr);

/* The text that an argument of the call's `module` block gives. Empty when it is not set, unknown
 * or sensitive. */
struct str early_text(struct source *source, const struct module_call *call, const char *argument);

/* Sets the interpreter's root variables to those that a plan records. */
void early_assign_recorded(struct interpreter *interpreter, struct input *plan);

#endif
