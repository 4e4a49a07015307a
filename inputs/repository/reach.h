/* Finds the roots that a changed file can affect, so that a commit hook judges only those.
 *
 * A file affects the root that it is in, each root that calls its module, and any that may read it
 * with a function such as `file`. This goes by the repository's layout and evaluates nothing, so
 * some roots are only `possible`. */
#ifndef INPUTS_REPOSITORY_REACH_H
#define INPUTS_REPOSITORY_REACH_H

#include "inputs/repository/repository.h"

/* `struct reach reach = reach_new(repository);`, then add each changed file. A root may be listed
 * more than once. */
struct reach {
    struct repository *repository;
    struct table changed;        /* the files, and the links to them */
    struct str_list files;       /* the same, in order */
    struct folder_list certain;  /* in every environment */
    struct folder_list possible; /* if opening one shows that it reads a changed file */
    struct table emptied;        /* the folders above each deleted file */
    struct table visited;
    struct table *readers; /* by the ending of a file's name, the folders that may read it */
};

struct reach reach_new(struct repository *repository);

/* The file may have been deleted. Which environments take a tfvars file is not told here: compare
 * theirs with `changed`. */
void reach_add(struct reach *reach, struct str path);

/* Whether a path that source reads is a changed file, or a folder that has lost one. */
bool reach_alters(const struct reach *reach, struct str path);

#endif
