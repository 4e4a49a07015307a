/* A quick search of a folder's source as text, without parsing it.
 *
 * A commit hook must look at every folder to learn which ones a change affects, and parsing them
 * all would cost much of a full check. A skim may find too much, as in a comment. So what matters
 * is then confirmed by parsing (outline.h) or by opening the root. */
#ifndef INPUTS_REPOSITORY_SKIM_H
#define INPUTS_REPOSITORY_SKIM_H

#include "inputs/repository/repository.h"

struct skim {
    struct str_list sources;   /* what may be the sources of local modules, as written */
    struct str_list variables; /* sorted */
    /* How the names of the files that it may read end, such as `policy.json` or `.tftpl`. Where a
     * path tells only a folder that it leads through, that is given, as `templates/`. An empty
     * ending stands for a path that could be any. */
    struct str_list endings;
    bool may_compute_source;
    bool may_have_backend;
    bool may_read_workspace;
    bool has_resources; /* or module calls; false says nothing */
};

const struct skim *folder_skim(struct repository *repository, struct folder *folder);

#endif
