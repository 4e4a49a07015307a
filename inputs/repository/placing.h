/* Finds the root module and the workspace that an input belongs to, which decide the configuration
 * and the waivers that apply to it. */
#ifndef INPUTS_REPOSITORY_PLACING_H
#define INPUTS_REPOSITORY_PLACING_H

#include "inputs/input.h"

struct input_home {
    struct str folder; /* absolute, with links resolved */
    bool is_root;      /* otherwise it merely holds a plan or a state */
};

/* Of source, its folder. Of a plan or a state, the first of: the source that the options name, the
 * folder that Terraform runs in, the unit whose cache holds it, and its own folder. One that is
 * piped in, or kept outside the working folder's repository, belongs to the working folder. The
 * file need not exist yet. */
struct input_home home_of_input(struct arena *arena, struct str path,
                                const struct input_options *options);

/* Empty when the input does not tell. */
struct str workspace_of_input(struct input *input);

#endif
