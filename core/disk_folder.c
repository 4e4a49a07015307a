#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>

#include "core/disk_folder.h"
#include "core/path.h"

enum { OPEN_FOLDERS = 16 };

bool disk_make_folder(struct arena *arena, struct str folder, struct diags *diags)
{
    if (disk_kind(arena, folder) == DISK_FOLDER)
        return true;
    struct str parent = path_folder(arena, folder);
    if (!str_equal(parent, folder) && !disk_make_folder(arena, parent, diags))
        return false;
    if (mkdir(str_copy(arena, folder).ptr, S_IRWXU | S_IRWXG | S_IRWXO) == 0)
        return true;
    int reason = errno;
    if (disk_kind(arena, folder) == DISK_FOLDER)
        return true;
    diag_error_in(diags, folder, "cannot make the folder: %s", strerror(reason));
    return false;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    (void)remove(path);
    return 0;
}

void disk_remove_all(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
