/* Remembers which folders have no source. Each plan looks for source beside it, so a folder of a
 * thousand plans would otherwise be listed a thousand times. Threads may share one. */
#ifndef INPUTS_SEARCHED_FOLDERS_H
#define INPUTS_SEARCHED_FOLDERS_H

#include "core/str.h"

struct searched_folders *searched_folders_new(struct arena *arena);

/* Whether it has a file of Terraform or of Terragrunt. `searched` may be NULL. */
bool folder_may_hold_source(struct arena *arena, struct searched_folders *searched,
                            struct str folder);

#endif
