/* A finding in a module that `init` downloaded can only be fixed where that module is called. */
#ifndef CHECKER_DOWNLOADED_MODULES_H
#define CHECKER_DOWNLOADED_MODULES_H

#include "checker/results.h"
#include "inputs/input.h"

/* Gives each such finding the `module` block in the user's own files as its `set_at`. */
void downloaded_modules_point_at_calls(struct arena *arena, struct input *input,
                                       struct input_result *result);

#endif
