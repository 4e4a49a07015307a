/* Writing files, so that none is left half-written. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/disk_system.h"

enum { TEMPORARY_NAME_ATTEMPTS = 100 };

bool disk_write_all(int descriptor, struct str bytes)
{
    while (bytes.len) {
        ssize_t written =
            write(descriptor, bytes.ptr, bytes.len < INT32_MAX ? bytes.len : INT32_MAX);

        if (written < 0 && errno != EINTR)
            return false;
        bytes = str_slice(bytes, written < 0 ? 0 : (size_t)written, bytes.len);
    }
    return true;
}

/* False if it was not `written` or cannot be closed, with the first reason in errno. */
static bool finish(int descriptor, bool written, bool durable)
{
    written = written && (!durable || fsync(descriptor) == 0);
    int reason = errno;

    if (close(descriptor) != 0 && written)
        return false;
    errno = reason;
    return written;
}

struct disk_draft {
    struct str path;
    int descriptor;
    int failure;           /* the first errno */
    const char *temporary; /* NULL when it is written in place */
    const char *target;
};

/* /dev/stdout can lead to a log, which must be added to. */
static int standard_stream_at(const char *name)
{
    struct stat file;
    struct stat stream;

    for (int each = STDOUT_FILENO; each <= STDERR_FILENO; each++)
        if (stat(name, &file) == 0 && fstat(each, &stream) == 0 && file.st_dev == stream.st_dev &&
            file.st_ino == stream.st_ino)
            return each;
    return -1;
}

static int open_temporary(struct arena *arena, struct disk_draft *draft, mode_t mode)
{
    /* A link stays a link: what it leads to is replaced. */
    struct str real = disk_real_path(arena, draft->path);
    int descriptor = -1;

    draft->target = real.len ? real.ptr : disk_system_path(arena, draft->path);
    for (int attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        draft->temporary =
            str_format(arena, "%s.%ld-%d.tmp", draft->target, (long)getpid(), attempt).ptr;
        descriptor = open(draft->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            break;
    }
    return descriptor;
}

struct disk_draft *disk_draft_open(struct arena *arena, struct str path, mode_t mode)
{
    struct disk_draft *draft = NEW(arena, struct disk_draft);
    const char *name = disk_system_path(arena, path);
    int stream = str_is(path, "-") ? STDOUT_FILENO : standard_stream_at(name);

    draft->path = path;
    if (stream >= 0)
        draft->descriptor = fcntl(stream, F_DUPFD_CLOEXEC, 0);
    else if (disk_kind(arena, path) == DISK_OTHER)
        draft->descriptor = open(name, O_WRONLY | O_CLOEXEC);
    else
        draft->descriptor = open_temporary(arena, draft, mode);
    draft->failure = draft->descriptor < 0 ? errno : 0;
    return draft;
}

void disk_draft_add(struct disk_draft *draft, struct str bytes)
{
    if (!draft->failure && !disk_write_all(draft->descriptor, bytes))
        draft->failure = errno;
}

bool disk_draft_close(struct disk_draft *draft, struct diags *diags)
{
    errno = draft->failure;
    if (draft->descriptor >= 0) {
        if (finish(draft->descriptor, !draft->failure, draft->temporary) &&
            (!draft->temporary || rename(draft->temporary, draft->target) == 0))
            return true;
        draft->failure = errno;
        if (draft->temporary)
            unlink(draft->temporary);
        errno = draft->failure;
    }
    return str_is(draft->path, "-") ? disk_refuse(diags, STR(""), "write to standard output")
                                    : disk_refuse(diags, draft->path, "write");
}

bool disk_write(struct arena *arena, struct str path, struct str bytes, mode_t mode,
                struct diags *diags)
{
    struct disk_draft *draft = disk_draft_open(arena, path, mode);

    disk_draft_add(draft, bytes);
    return disk_draft_close(draft, diags);
}

bool disk_replace(struct arena *arena, struct str path, struct str bytes, struct diags *diags)
{
    struct stat old;

    if (stat(disk_system_path(arena, path), &old) != 0)
        return disk_refuse(diags, path, "write");
    struct disk_draft *draft = disk_draft_open(arena, path, S_IRUSR | S_IWUSR);
    if (!draft->failure && draft->temporary) {
        /* Only a privileged user may give a file away; any other becomes its owner. */
        bool may_set_ids = fchown(draft->descriptor, old.st_uid, old.st_gid) == 0;

        if (fchmod(draft->descriptor, old.st_mode & (may_set_ids ? ALLPERMS : ACCESSPERMS)) != 0)
            draft->failure = errno;
    }
    disk_draft_add(draft, bytes);
    return disk_draft_close(draft, diags);
}

static bool create(struct arena *arena, struct str path, struct str bytes, mode_t mode,
                   bool durable, struct diags *diags)
{
    const char *name = disk_system_path(arena, path);
    int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

    if (descriptor < 0 && errno == EEXIST) {
        diag_error_in(diags, path, "the file exists already, and is left as it is");
        return false;
    }
    if (descriptor >= 0 && finish(descriptor, disk_write_all(descriptor, bytes), durable))
        return true;
    disk_refuse(diags, path, "write");
    if (descriptor >= 0)
        unlink(name);
    return false;
}

bool disk_create(struct arena *arena, struct str path, struct str bytes, mode_t mode,
                 struct diags *diags)
{
    return create(arena, path, bytes, mode, true, diags);
}

bool disk_create_temporary(struct arena *arena, struct str path, struct str bytes,
                           struct diags *diags)
{
    return create(arena, path, bytes, S_IRUSR | S_IWUSR, false, diags);
}
