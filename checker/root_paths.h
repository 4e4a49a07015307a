/* Gives each finding's file a path from its root module, so that a verdict is the same from any
 * working folder. */
#ifndef CHECKER_ROOT_PATHS_H
#define CHECKER_ROOT_PATHS_H

#include "checker/results.h"
#include "inputs/input.h"

/* Sets each location's `file_in_root`, in `arena`. `source` may be NULL. */
void root_paths_set(struct arena *arena, const struct source *source, struct input_result *result);

#endif
