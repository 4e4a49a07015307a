/* Asks git about a repository, without letting the repository's configuration start any program. */
#ifndef CORE_GIT_H
#define CORE_GIT_H

#include "core/str.h"

/* Runs git at the root of a work tree with `words`, which end in NULL and must ask for output that
 * NULs separate. Paths in them are taken literally. False when git is missing or fails. */
bool git_list(struct arena *arena, struct str repository, const char *const *words,
              struct str_list *entries);

/* Whether git would ignore what is put at an absolute path. False outside a repository. */
bool git_ignores(struct arena *arena, struct str repository, struct str path);

#endif
