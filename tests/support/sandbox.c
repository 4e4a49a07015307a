#include "tests/support/sandbox.h"

#include <sys/stat.h>

struct ending sandbox_run(const char *folder, const char *const *environment,
                          const char *const *arguments)
{
    scratch_write(".git/HEAD", "ref: refs/heads/main\n");
    return invoke((struct invocation){
        .arguments = arguments, .folder = scratch_path(folder), .environment = environment});
}

struct ending ending_with(int status, struct ending ending)
{
    assert_status(ending, status);
    return ending;
}

void sandbox_copy(const char *name, const char *from)
{
    scratch_write_bytes(name, read_whole(from));
}

const char *sandbox_read(const char *name)
{
    return read_whole(scratch_path(name)).ptr;
}

void sandbox_edit(const char *name, const char *old, const char *replacement)
{
    const char *text = sandbox_read(name);
    size_t at = str_find(str_of(text), str_of(old));

    cr_assert(at != STR_NOT_FOUND, "\"%s\" is missing from:\n%s", old, text);
    scratch_write(name, format("%.*s%s%s", (int)at, text, replacement, text + at + strlen(old)));
}

int sandbox_mode(const char *name)
{
    struct stat status;

    return stat(scratch_path(name), &status) == 0 ? (int)(status.st_mode & 0777) : -1;
}
