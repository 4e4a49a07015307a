/* Files and their names. */
#include "eval/functions/file.h"

#include <errno.h>
#include <sys/stat.h>

#include "core/disk.h"
#include "core/path.h"
#include "eval/forms.h"
#include "eval/partial/functions.h"

struct str call_locate_file(struct call *call, struct str path)
{
    const struct host *host = call->evaluator->host;

    if (!host || !host->file_path || str_starts_with(path, STR("~")))
        return STR("");
    return str_copy(call->arena, host->file_path(call->evaluator, path_clean(call->arena, path)));
}

void call_note_found(struct call *call, struct str path)
{
    if (call->evaluator->host->file_found)
        call->evaluator->host->file_found(call->evaluator, path);
}

/* A missing file is no failure here; anything else that is not a regular file is one. */
static bool look_for_file(struct call *call, struct str located, bool *exists)
{
    struct str path = call->args[0]->string;
    struct stat status;

    if (str_contains(path, STR("\0")))
        return call_fail(call, "the path holds a NUL");
    *exists = stat(located.ptr, &status) == 0;
    if (!*exists && errno != ENOENT)
        return call_fail(call, "cannot reach \"%.*s\": %s", STR_ARG(path), strerror(errno));
    return !*exists || S_ISREG(status.st_mode) ||
           call_fail(call, "\"%.*s\" is not a regular file", STR_ARG(path));
}

/* The bytes get an arena of their own, since an archive may be hashed once for each instance. */
static const struct value *read_and_use(struct call *call, struct str located,
                                        const struct value *(*use)(struct call *, struct str))
{
    struct evaluator *evaluator = call->evaluator;
    struct diags diags = {.arena = arena_sibling(call->arena)};
    const struct value *result = NULL;
    struct str bytes;

    if (!disk_read(diags.arena, located, &bytes, &diags)) {
        call_fail(call, "\"%.*s\": %.*s", STR_ARG(call->args[0]->string),
                  STR_ARG(diags.list.items[0].message));
    } else if (evaluator_spend(evaluator, call->expr->span, bytes.len / BYTES_PER_STEP)) {
        if (evaluator->host->file_read)
            evaluator->host->file_read(evaluator, located, bytes);
        result = use(call, bytes);
    }
    arena_free(diags.arena);
    return result;
}

const struct value *call_with_file(struct call *call,
                                   const struct value *(*use)(struct call *call, struct str bytes))
{
    struct str located = call_locate_file(call, call->args[0]->string);
    bool exists = false;

    if (!located.len)
        return call_unknowable(call);
    if (!look_for_file(call, located, &exists))
        return NULL;
    if (!exists)
        return call_fail(call, "there is no file \"%.*s\"", STR_ARG(call->args[0]->string));
    return read_and_use(call, located, use);
}

static const struct value *keep_as_text(struct call *call, struct str bytes)
{
    if (!call_may_build(call, 1, bytes.len))
        return NULL;
    return call_checked_string(call, str_copy(call->arena, bytes));
}

const struct value *call_file_text(struct call *call)
{
    return call_with_file(call, keep_as_text);
}

static const struct value *fn_filebase64(struct call *call)
{
    return call_with_file(call, call_base64);
}

static const struct value *fn_fileexists(struct call *call)
{
    struct str located = call_locate_file(call, call->args[0]->string);
    bool exists = false;

    if (!located.len)
        return call_unknowable(call);
    if (!look_for_file(call, located, &exists))
        return NULL;
    if (exists)
        call_note_found(call, call->args[0]->string);
    return value_bool(exists);
}

static const struct value *fn_basename(struct call *call)
{
    struct str path = call->args[0]->string;

    if (!path.len)
        return call_string(call, STR("."));
    while (str_ends_with(path, STR("/")))
        path.len--;
    return call_string(call, path.len ? path_name(path) : STR("/"));
}

static const struct value *fn_dirname(struct call *call)
{
    struct str path = call->args[0]->string;

    path.len -= path_name(path).len;
    return call_string(call, path_clean(call->arena, path));
}

static const struct value *fn_abspath(struct call *call)
{
    struct str path = call->args[0]->string;
    const struct host *host = call->evaluator->host;

    if (str_starts_with(path, STR("/")))
        return call_string(call, path_clean(call->arena, path));
    struct str folder =
        host && host->working_folder ? host->working_folder(call->evaluator) : STR("");
    return folder.len
               ? call_string(call, path_clean(call->arena, path_join(call->arena, folder, path)))
               : call_unknowable(call);
}

static const struct value *fn_pathexpand(struct call *call)
{
    struct str rest = call->args[0]->string;

    if (!str_skip(&rest, STR("~")))
        return call_string(call, rest);
    if (rest.len && rest.ptr[0] != '/' && rest.ptr[0] != '\\')
        return call_fail(call, "the home folder of another user cannot be expanded");
    return call_unknowable(call);
}

static const struct type set_of_string = {.kind = TYPE_SET, .element = &type_string};

static const struct function rows[] = {
    {"abspath",
     fn_abspath,
     &type_string,
     {TEXT("path")},
     .summary =
         "The path from the root module made absolute; beside a plan, a relative one is unknown."},
    {"basename",
     fn_basename,
     &type_string,
     {TEXT("path")},
     .partial = partial_dirname,
     .summary = "The last name in a path."},
    {"dirname",
     fn_dirname,
     &type_string,
     {TEXT("path")},
     .partial = partial_dirname,
     .summary = "A path without its last name."},
    {"file", call_file_text, &type_string, {TEXT("path")}, .summary = "The text of a UTF-8 file."},
    {"filebase64",
     fn_filebase64,
     &type_string,
     {TEXT("path")},
     .summary = "The bytes of a file in base64."},
    {"fileexists",
     fn_fileexists,
     &type_bool,
     {TEXT("path")},
     .summary = "Whether there is a file at a path; a folder there is an error."},
    {"fileset",
     call_fileset,
     &set_of_string,
     {TEXT("path"), TEXT("pattern")},
     .summary =
         "The files below a folder that fit a pattern of `*`, `**`, `?`, `[a-z]` and `{a,b}`."},
    {"pathexpand",
     fn_pathexpand,
     &type_string,
     {TEXT("path")},
     .summary =
         "The path as it is; unknown when it starts with `~`, which depends on the machine."},
};

const struct function_family file_functions = {"Files", rows, COUNT_OF(rows)};
