/* The files of a workspace. Only inputs/workspace/ includes this.
 * Everything lives in the input's arena; what cannot be found out is unknown. */
#ifndef INPUTS_WORKSPACE_FILES_H
#define INPUTS_WORKSPACE_FILES_H

#include "inputs/input.h"

/* What git says of the files below a folder. */
struct git_listing {
    bool failed;
    struct str_list paths; /* absolute: all that are tracked, or are untracked and not ignored */
    struct table tracked;
    struct table unignored;
};

struct workspace {
    struct input *input;
    struct str named;       /* the folder as the user named it */
    struct str folder;      /* absolute, with links resolved */
    struct str repository;  /* the same; empty when there is none */
    struct table files;     /* by absolute path */
    struct table consulted; /* the absolute paths of files that mattered, and of folders that were
                               listed with all below them */
    struct git_listing *in_folder;
    struct git_listing *in_repository;
};

/* git.c. `folder` is the workspace's own, or its repository. */
const struct git_listing *git_listing(struct workspace *workspace, struct str folder);

/* files.c. `path` is absolute and clean. NULL unless it is a file within the repository, or within
 * the folder when there is none. */
const struct value *workspace_file(struct workspace *workspace, struct str path);

void workspace_notice(struct workspace *workspace, struct str message);

#endif
