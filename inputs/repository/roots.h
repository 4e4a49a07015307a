/* Which folders are root modules, and which roots use a module. */
#ifndef INPUTS_REPOSITORY_ROOTS_H
#define INPUTS_REPOSITORY_ROOTS_H

#include "inputs/repository/repository.h"

/* A root deploys something, is not excluded, and is not merely a part of other roots. */
bool folder_is_root(struct repository *repository, struct folder *folder);

/* Whether it has more than settings, variables and locals. */
bool folder_deploys(struct repository *repository, struct folder *folder);

/* The roots that are `path` or below it, sorted. */
struct folder_list roots_within(struct repository *repository, struct str path);

/* The roots that the module in `path` is a part of, directly or not, with itself if it is one. The
 * folder need not exist any more. */
struct folder_list roots_using(struct repository *repository, struct str path);

/* A root and all the local modules that it calls, directly or not. */
struct folder_list modules_of_root(struct repository *repository, struct folder *root);

#endif
