/* Paths and folders. */
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/disk_system.h"
#include "core/overlay.h"
#include "core/path.h"
#include "core/table.h"

bool disk_refuse(struct diags *diags, struct str path, const char *attempt)
{
    int cause = errno;
    char target[PATH_MAX];
    ssize_t size = cause == ENOENT
                       ? readlink(disk_system_path(diags->arena, path), target, sizeof target)
                       : -1;

    if (size > 0)
        diag_error_in(diags, path, "cannot %s: it is a link to %.*s, which is not there", attempt,
                      (int)size, target);
    else
        diag_error_in(diags, path, "cannot %s: %s", attempt, strerror(cause));
    return false;
}

const char *disk_system_path(struct arena *arena, struct str path)
{
    return !str_contains(path, STR("\0")) ? str_copy(arena, path).ptr : "";
}

enum disk_kind disk_kind(struct arena *arena, struct str path)
{
    struct stat status;

    if (stat(disk_system_path(arena, path), &status) != 0)
        return overlay_find(arena, path) ? DISK_FILE : DISK_MISSING;
    if (S_ISDIR(status.st_mode))
        return DISK_FOLDER;
    return S_ISREG(status.st_mode) ? DISK_FILE : DISK_OTHER;
}

bool disk_is_ordinary(struct arena *arena, struct str path, struct str shown, struct diags *diags)
{
    if (disk_kind(arena, path) != DISK_OTHER)
        return true;
    diag_error_in(diags, shown, "cannot read: it is not a plain file");
    return false;
}

bool disk_list(struct arena *arena, struct str folder, struct str_list *names, struct diags *diags)
{
    DIR *stream = opendir(disk_system_path(arena, folder));

    *names = (struct str_list){0};
    if (!stream) {
        arena_check_errno(arena);
        return disk_refuse(diags, folder, "list");
    }
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry)
            break;
        struct str name = str_of(entry->d_name);
        if (!str_is(name, ".") && !str_is(name, ".."))
            LIST_PUSH(arena, names, str_copy(arena, name));
    }
    bool complete = errno == 0 || disk_refuse(diags, folder, "list");
    closedir(stream);
    overlay_list(arena, folder, names);
    str_list_sort_unique(names);
    return complete;
}

static bool walk(struct table *seen, struct str folder, struct str_list *paths, struct diags *diags)
{
    struct arena *arena = seen->arena;
    struct str_list names;

    if (!table_add(seen, disk_real_path(arena, folder)))
        return true;
    bool complete = disk_list(arena, folder, &names, diags);
    for (size_t i = 0; i < names.count; i++) {
        struct str path = path_join(arena, folder, names.items[i]);

        if (disk_kind(arena, path) != DISK_FOLDER)
            LIST_PUSH(arena, paths, path);
        else if (names.items[i].ptr[0] != '.' && !walk(seen, path, paths, diags))
            complete = false;
    }
    return complete;
}

bool disk_walk(struct arena *arena, struct str folder, struct str_list *paths, struct diags *diags)
{
    struct table seen = {.arena = arena};

    return walk(&seen, folder, paths, diags);
}

struct str disk_real_path(struct arena *arena, struct str path)
{
    char *resolved = realpath(disk_system_path(arena, path), NULL);

    if (!resolved)
        arena_check_errno(arena);
    struct str copy = str_copy(arena, str_of(resolved));
    free(resolved);
    return copy;
}

struct str disk_repository(struct arena *arena, struct str folder)
{
    for (folder = disk_real_path(arena, folder); folder.len; folder = path_folder(arena, folder)) {
        if (disk_kind(arena, path_join(arena, folder, STR(".git"))) != DISK_MISSING)
            return folder;
        if (str_is(folder, "/"))
            break;
    }
    return STR("");
}
