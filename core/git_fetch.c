#include "core/disk_folder.h"
#include "core/git.h"
#include "core/path.h"
#include "core/process.h"

enum { OWNER_ONLY = 0600 };

/* In a hook these name the user's own repository, which must not be touched. */
static const char *const *without_repository(struct arena *arena, const char *const *environment)
{
    static const char *const local[] = {
        "GIT_DIR",        "GIT_WORK_TREE", "GIT_INDEX_FILE",   "GIT_OBJECT_DIRECTORY",
        "GIT_COMMON_DIR", "GIT_NAMESPACE", "GIT_SHALLOW_FILE", "GIT_ALTERNATE_OBJECT_DIRECTORIES"};
    struct LIST(const char *) kept = {0};

    for (; *environment; environment++) {
        struct str rest = str_of(*environment);
        struct str name = str_take(&rest, '=');
        bool is_local = false;

        for (size_t i = 0; i < COUNT_OF(local); i++)
            is_local |= str_is(name, local[i]);
        if (!is_local)
            LIST_PUSH(arena, &kept, *environment);
    }
    LIST_PUSH(arena, &kept, NULL);
    return kept.items;
}

static bool run(struct arena *arena, const struct git_fetch *fetch, const char *const *words,
                struct diags *diags)
{
    const char *const start[] = {"git",
                                 "-c",
                                 "core.hooksPath=/dev/null",
                                 "-c",
                                 "core.fsmonitor=false",
                                 "-c",
                                 "protocol.ext.allow=never",
                                 "-c",
                                 "init.defaultBranch=main",
                                 "-c",
                                 "maintenance.auto=false",
                                 "--git-dir",
                                 path_join(arena, fetch->into, STR(".git")).ptr,
                                 "--work-tree",
                                 fetch->into.ptr};
    struct LIST(const char *) arguments = {0};
    int status;

    for (size_t i = 0; i < COUNT_OF(start); i++)
        LIST_PUSH(arena, &arguments, start[i]);
    do
        LIST_PUSH(arena, &arguments, *words);
    while (*words++);
    struct process git = {.arguments = arguments.items,
                          .environment = without_repository(arena, fetch->environment),
                          .folder = str_copy(arena, fetch->from).ptr,
                          .prints_to_errors = true};
    return process_run(arena, git, &status, diags) && status == 0;
}

bool git_fetch(struct arena *arena, const struct git_fetch *fetch, struct diags *diags)
{
    /* They outrank those of the tree, so each file has the bytes that were committed. */
    struct str attributes = STR("* -text -eol -filter -ident -working-tree-encoding\n");
    struct str info = path_join(arena, fetch->into, STR(".git/info"));
    const char *const init[] = {"init", "-q", "--template=", NULL};
    const char *const download[] = {"fetch",
                                    "-q",
                                    "--depth=1",
                                    "--no-tags",
                                    "--no-recurse-submodules",
                                    "--",
                                    str_copy(arena, fetch->url).ptr,
                                    str_copy(arena, fetch->rev).ptr,
                                    NULL};
    const char *const unpack[] = {"read-tree", "--reset", "-u", "FETCH_HEAD", NULL};

    return disk_make_folder(arena, info, diags) && run(arena, fetch, init, diags) &&
           disk_write(arena, path_join(arena, info, STR("attributes")), attributes, OWNER_ONLY,
                      diags) &&
           run(arena, fetch, download, diags) && run(arena, fetch, unpack, diags);
}
