/* The pages for contributors are maps, which are of no use once a file has moved. */
#include "core/disk.h"
#include "tests/support/harness.h"

/* A path with a placeholder in capitals or a glob in it, such as `cli/NAME.c`, names no one file.
 */
static bool is_project_path(struct str code)
{
    struct str rest = code;
    struct str top = str_take(&rest, '/');

    return top.len && top.len < code.len && !str_is(top, "build") &&
           strspn(code.ptr, "abcdefghijklmnopqrstuvwxyz0123456789_-./") == code.len;
}

static void expect_paths_exist(const char *page)
{
    struct str rest = read_whole(page);
    size_t paths = 0;

    while (rest.len) {
        struct str line = str_take(&rest, '\n');

        while (line.len) {
            str_take(&line, '`');
            struct str code = str_copy(test_arena(), str_take(&line, '`'));

            if (!is_project_path(code))
                continue;
            paths++;
            cr_expect(disk_kind(test_arena(), str_of(project_path(code.ptr))) != DISK_MISSING,
                      "%s names %s, which is not there", page, code.ptr);
        }
    }
    cr_expect(paths > 0, "%s names no path", page);
}

Test(architecture, names_only_paths_that_exist)
{
    expect_paths_exist("docs/architecture.md");
    expect_paths_exist("CONTRIBUTING.md");
}
