/* The built-in names through which rules read an input, such as `var`, `plan` and `resources(...)`.
 * These are called roots, because each expression starts from one. They have nothing to do with
 * root modules.
 *
 * Each is a row of a function table (eval/function.h), which can run only under
 * checker/run/host.h. */
#ifndef CHECKER_ROOTS_H
#define CHECKER_ROOTS_H

#include "eval/library.h"

/* The roots that are written without brackets, such as `var`. They are one family. */
struct function_families value_roots(void);

/* The roots that take arguments, and every other function that needs the input. */
struct function_families input_functions(void);

/* Whether it is a root whose arguments are globs of resource types. */
bool root_takes_types(const struct function *function);

#endif
