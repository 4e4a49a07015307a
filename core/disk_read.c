/* Reading files whole. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/disk_system.h"
#include "core/limits.h"
#include "core/overlay.h"
#include "core/thread_pool.h"

enum { PIPE_READ_SIZE = 256 << 10, PIPE_GROWTH = 7, SMALLEST_READ_IN_HALVES = 4 << 20 };

static bool refuse_size(struct diags *diags, struct str path)
{
    diag_error_in(diags, path, "the file is larger than the limit of %zu GiB",
                  LIMIT_INPUT_BYTES >> 30);
    return false;
}

struct halves {
    int descriptor;
    char *into;
    size_t bounds[3];
    bool is_read[2];
};

static void read_half(void *state, size_t thread, size_t half)
{
    struct halves *halves = state;
    size_t start = halves->bounds[half];
    size_t size = halves->bounds[half + 1] - start;

    (void)thread;
    halves->is_read[half] =
        pread(halves->descriptor, halves->into + start, size, (off_t)start) == (ssize_t)size;
}

/* Reading a cached file is clearing pages and copying, which two cores do in half the time.
 * If anything falls short, nothing counts as read and plain reading finds the reason. */
static void read_in_halves(struct buffer *out, int descriptor, size_t size)
{
    struct halves halves = {descriptor, out->ptr, {0, size / 2, size}};

    if (lseek(descriptor, 0, SEEK_CUR) != 0)
        return;
    thread_pool_run(out->arena, thread_pool_cores(2),
                    (struct job){read_half, &halves, 2, .is_brief = true});
    if (halves.is_read[0] && halves.is_read[1] && lseek(descriptor, (off_t)size, SEEK_SET) >= 0)
        out->len = size;
}

/* Outgrown copies stay in the arena and untouched pages cost nothing, so it grows in long steps. */
static char *make_room(struct buffer *out)
{
    size_t allowed = LIMIT_INPUT_BYTES - out->len;
    size_t step = out->len < allowed / PIPE_GROWTH ? out->len * PIPE_GROWTH : allowed;

    if (out->capacity - out->len > DISK_PADDING + 1)
        return out->ptr + out->len;
    return buffer_reserve(out, step + DISK_PADDING + 1);
}

static bool read_all(struct buffer *out, int descriptor, struct str path, struct diags *diags)
{
    struct stat status;

    if (fstat(descriptor, &status) != 0)
        return disk_refuse(diags, path, "read");
    size_t expected = S_ISREG(status.st_mode) ? (size_t)status.st_size : PIPE_READ_SIZE;
    if (expected > LIMIT_INPUT_BYTES)
        return refuse_size(diags, path);
    buffer_reserve(out, expected + DISK_PADDING + 1);
    if (expected >= SMALLEST_READ_IN_HALVES)
        read_in_halves(out, descriptor, expected);
    for (;;) {
        char *end = make_room(out);
        size_t room = out->capacity - out->len - DISK_PADDING;
        ssize_t got = read(descriptor, end, room < INT32_MAX ? room : INT32_MAX);

        if (got == 0) {
            memset(end, 0, DISK_PADDING);
            return true;
        }
        if (got < 0 && errno != EINTR)
            return disk_refuse(diags, path, "read");
        out->len += got < 0 ? 0 : (size_t)got;
        if (out->len > LIMIT_INPUT_BYTES)
            return refuse_size(diags, path);
    }
}

bool disk_read_descriptor(struct arena *arena, int descriptor, struct str name, struct str *bytes,
                          struct diags *diags)
{
    struct buffer out = {.arena = arena};
    bool complete = read_all(&out, descriptor, name, diags);

    *bytes = (struct str){out.ptr, out.len};
    return complete;
}

bool disk_read(struct arena *arena, struct str path, struct str *bytes, struct diags *diags)
{
    const struct str *unsaved = overlay_find(arena, path);

    if (unsaved) {
        char *copy = arena_alloc(arena, unsaved->len + DISK_PADDING, 1);

        if (unsaved->len)
            memcpy(copy, unsaved->ptr, unsaved->len);
        *bytes = (struct str){copy, unsaved->len};
        return true;
    }
    bool is_stdin = str_is(path, "-");
    int descriptor =
        is_stdin ? STDIN_FILENO : open(disk_system_path(arena, path), O_RDONLY | O_CLOEXEC);

    if (descriptor < 0)
        return disk_refuse(diags, path, "read");
    bool complete = disk_read_descriptor(arena, descriptor, path, bytes, diags);
    if (!is_stdin)
        close(descriptor);
    return complete;
}

struct file *disk_read_file(struct arena *arena, struct str path, struct diags *diags)
{
    struct str text = {0};

    if (!disk_read(arena, path, &text, diags))
        return NULL;
    return file_new(arena, str_copy(arena, path), text);
}

struct str disk_read_head(struct arena *arena, struct str path, size_t size)
{
    char *room = arena_bytes(arena, size);
    int descriptor = open(disk_system_path(arena, path), O_RDONLY | O_CLOEXEC);
    ssize_t got = descriptor < 0 ? 0 : read(descriptor, room, size);

    if (descriptor >= 0)
        close(descriptor);
    return (struct str){room, got < 0 ? 0 : (size_t)got};
}

bool disk_digest(struct arena *arena, struct str path, struct digest *digest, struct diags *diags)
{
    int descriptor = open(disk_system_path(arena, path), O_RDONLY | O_CLOEXEC);
    struct hasher *hasher = hasher_new(arena);
    char *piece = arena_bytes(arena, PIPE_READ_SIZE);
    ssize_t got;

    if (descriptor < 0)
        return disk_refuse(diags, path, "read");
    while ((got = read(descriptor, piece, PIPE_READ_SIZE)) > 0)
        hasher_add(hasher, (struct str){piece, (size_t)got});
    bool complete = got == 0 || disk_refuse(diags, path, "read");
    close(descriptor);
    *digest = hasher_finish(hasher);
    return complete;
}
