#include "core/git.h"

#include "core/process.h"

bool git_list(struct arena *arena, struct str repository, const char *const *words,
              struct str_list *entries)
{
    static const char *const safely[] = {
        "git", "--no-optional-locks",     "--literal-pathspecs", "-c", "core.fsmonitor=false",
        "-c",  "core.hooksPath=/dev/null"};
    struct LIST(const char *) arguments = {0};
    struct str output = {0};
    int status;

    for (size_t i = 0; i < COUNT_OF(safely); i++)
        LIST_PUSH(arena, &arguments, safely[i]);
    do
        LIST_PUSH(arena, &arguments, *words);
    while (*words++);
    /* At the root, because a commit hook's GIT_INDEX_FILE is relative to that. */
    struct process git = {.arguments = arguments.items,
                          .folder = str_copy(arena, repository).ptr,
                          .output = &output,
                          .discards_errors = true};
    if (!process_run(arena, git, &status, &(struct diags){.arena = arena}) || status != 0)
        return false;
    while (output.len)
        LIST_PUSH(arena, entries, str_take(&output, '\0'));
    return true;
}

bool git_ignores(struct arena *arena, struct str repository, struct str path)
{
    /* This command refuses literal pathspecs, and takes a path that starts with a slash as it is.
     */
    const char *const words[] = {
        "--no-literal-pathspecs", "check-ignore", "-q", "--", str_copy(arena, path).ptr, NULL};

    return repository.len && git_list(arena, repository, words, &(struct str_list){0});
}
