/* Asks git about a repository, without letting the repository's configuration start any program. */
#ifndef CORE_GIT_H
#define CORE_GIT_H

#include "core/diag.h"

/* Runs git at the root of a work tree with `words`, which end in NULL and must ask for output that
 * NULs separate. Paths in them are taken literally. False when git is missing or fails. */
bool git_list(struct arena *arena, struct str repository, const char *const *words,
              struct str_list *entries);

/* Whether git would ignore what is put at an absolute path. False outside a repository. */
bool git_ignores(struct arena *arena, struct str repository, struct str path);

struct git_fetch {
    struct str url;
    struct str rev;  /* a tag, a branch or a whole commit id */
    struct str from; /* the folder at which a relative `url` starts */
    struct str into; /* a new folder, absolute */
    const char *const *environment;
};

/* Puts the files of one revision into a folder, byte for byte as they were committed. The user's
 * own settings of git apply, such as credentials. False when git fails, which it explains itself
 * on standard error, or after recording that it could not be run. */
bool git_fetch(struct arena *arena, const struct git_fetch *fetch, struct diags *diags);

#endif
