/* Making and removing folders. */
#ifndef CORE_DISK_FOLDER_H
#define CORE_DISK_FOLDER_H

#include "core/disk.h"

/* Makes a folder, and those above it that are missing. False after recording why it cannot. */
bool disk_make_folder(struct arena *arena, struct str folder, struct diags *diags);

/* Removes a file, or a folder with all that it holds, as far as it can. It follows no link. */
void disk_remove_all(const char *path);

#endif
