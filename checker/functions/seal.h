/* The functions with which a pack finds secrets, and records a value that may not be shown. */
#ifndef CHECKER_FUNCTIONS_SEAL_H
#define CHECKER_FUNCTIONS_SEAL_H

#include "eval/function.h"

extern const struct function_family seal_functions;

#endif
