/* The function `substrings`, which searches many texts for many parts in one pass over each. */
#ifndef CHECKER_FUNCTIONS_SUBSTRINGS_H
#define CHECKER_FUNCTIONS_SUBSTRINGS_H

#include "eval/function.h"

const struct value *find_substrings(struct call *call);

#endif
