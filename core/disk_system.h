/* Private to the files that implement core/disk.h. */
#ifndef CORE_DISK_SYSTEM_H
#define CORE_DISK_SYSTEM_H

#include "core/disk.h"

/* Records that the attempt failed, with the reason in `errno`. Always false. */
bool disk_refuse(struct diags *diags, struct str path, const char *attempt);

/* A NUL would silently cut the name short, so such a path becomes one that names no file. */
const char *disk_system_path(struct arena *arena, struct str path);

#endif
