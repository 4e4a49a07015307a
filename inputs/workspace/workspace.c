#include "inputs/workspace/workspace.h"

#include <sys/stat.h>

#include "core/disk.h"
#include "core/limits.h"
#include "core/path.h"
#include "core/show.h"
#include "inputs/record.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/staging.h"
#include "inputs/workspace/cli_config.h"
#include "inputs/workspace/files.h"
#include "inputs/workspace/verdicts.h"

struct listing {
    struct arena *arena;
    struct str_list paths;
    bool descends;
    bool incomplete;
};

/* Tools fill these with very many files. Those that git does not ignore are listed even so. */
static bool is_passed_over(struct arena *arena, struct str folder)
{
    static const char *const names[] = {".git",         ".terraform", ".terragrunt-cache",
                                        "node_modules", ".venv",      ".cache"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_is(path_name(folder), names[i]))
            return true;
    return disk_kind(arena, path_join(arena, folder, STR(".git"))) != DISK_MISSING;
}

static void list_folder(struct listing *listing, struct str folder)
{
    struct arena *arena = listing->arena;
    struct str_list names;

    listing->incomplete |= !disk_list(arena, folder, &names, &(struct diags){.arena = arena});
    for (size_t i = 0; i < names.count; i++) {
        struct str path = path_join(arena, folder, names.items[i]);
        struct stat status;

        if (listing->paths.count >= LIMIT_WORKSPACE_FILES) {
            listing->incomplete = true;
            return;
        }
        if (lstat(path.ptr, &status) != 0 || !S_ISDIR(status.st_mode))
            LIST_PUSH(arena, &listing->paths, path);
        else if (listing->descends && !is_passed_over(arena, path))
            list_folder(listing, path);
    }
}

static const struct value *listed_files(struct workspace *workspace, struct listing *listing)
{
    struct arena *arena = listing->arena;
    struct value_list files = {0};

    str_list_sort_unique(&listing->paths);
    for (size_t i = 0; i < listing->paths.count; i++) {
        const struct value *file = workspace_file(workspace, listing->paths.items[i]);

        if (file)
            LIST_PUSH(arena, &files, file);
    }
    if (!listing->incomplete)
        return value_tuple(arena, &files);
    workspace_notice(workspace, STR("some files beside the input could not be listed: a folder is "
                                    "not readable, or there are too many"));
    return value_refine(
        arena, &value_unknown,
        (struct refinement){.not_null = true, .certain_items = value_tuple(arena, &files)});
}

static const struct value *files_below(struct workspace *workspace, struct str folder)
{
    struct arena *arena = workspace->input->arena;
    /* A plan that lies in a folder for temporary files has nothing to do with what is below it. */
    struct listing listing = {arena, .descends = workspace->repository.len ||
                                                 workspace->input->kind == INPUT_SOURCE};

    table_add(&workspace->consulted, folder);
    list_folder(&listing, folder);
    if (workspace->repository.len) {
        const struct str_list *seen = &git_listing(workspace, folder)->paths;

        for (size_t i = 0; i < seen->count; i++)
            LIST_PUSH(arena, &listing.paths, seen->items[i]);
    }
    return listed_files(workspace, &listing);
}

static const struct value *get_own_files(void *state)
{
    struct workspace *workspace = state;
    struct listing listing = {workspace->input->arena};
    struct str states = path_join(listing.arena, workspace->folder, STR("terraform.tfstate.d"));

    list_folder(&listing, workspace->folder);
    listing.descends = true;
    if (disk_kind(listing.arena, states) == DISK_FOLDER)
        list_folder(&listing, states);
    return listed_files(workspace, &listing);
}

static const struct value *get_files(void *state)
{
    return files_below(state, ((const struct workspace *)state)->folder);
}

static const struct value *get_repository_files(void *state)
{
    struct workspace *workspace = state;

    return workspace->repository.len ? files_below(workspace, workspace->repository)
                                     : value_member(workspace->input->workspace, STR("files"));
}

static const struct value *find_file(void *state, struct str path)
{
    struct workspace *workspace = state;
    struct str whole = path_join(workspace->input->arena, workspace->folder, path);

    table_add(&workspace->consulted, whole);
    return workspace_file(workspace, whole);
}

static void list_paths(void *state, struct arena *arena, struct str_list *paths)
{
    const struct workspace *workspace = state;
    struct items files = value_items(value_member(workspace->input->workspace, STR("files")));

    for (size_t i = 0; i < files.count; i++)
        LIST_PUSH(arena, paths, value_member_text(files.at[i], STR("path")));
}

static const struct value *get_file(void *state)
{
    static const struct lazy_object by_path = {find_file, list_paths};

    return value_lazy_object(((const struct workspace *)state)->input->arena, &by_path, state);
}

static const struct value *get_folder(void *state)
{
    const struct workspace *workspace = state;

    return value_string(workspace->input->arena, workspace->folder);
}

static const struct value *get_repository(void *state)
{
    const struct workspace *workspace = state;

    return record_text(workspace->input->arena, workspace->repository);
}

static const struct value *get_repository_path(void *state)
{
    const struct workspace *workspace = state;
    struct arena *arena = workspace->input->arena;

    return workspace->repository.len
               ? value_string(arena, path_relative(arena, workspace->repository, workspace->folder))
               : NULL;
}

static const struct value *get_input(void *state)
{
    const struct input *input = ((const struct workspace *)state)->input;

    return input->kind == INPUT_SOURCE ? NULL : find_file(state, path_name(input->path));
}

/* Its digest leaves out the credentials, as it covers only what rules can show. */
static const struct value *get_cli_config(void *state)
{
    struct workspace *workspace = state;
    struct input *input = workspace->input;
    struct diags problems = {.arena = input->arena};
    struct buffer shown = {.arena = input->arena};
    struct str tool = input->offers & OFFERS_PLAN
                          ? value_member_text(input_fact(input, FACT_PLAN), STR("tool"))
                          : STR("");
    const struct value *config =
        cli_config_read(input->arena, input->options->environment,
                        str_is(tool, "opentofu") ? STR("tofu") : tool, &problems);

    for (size_t i = 0; i < problems.list.count; i++)
        workspace_notice(workspace, str_format(input->arena, "%.*s: %.*s",
                                               STR_ARG(problems.list.items[i].path),
                                               STR_ARG(problems.list.items[i].message)));
    show_json(&shown, config, SHOW_SAFELY);
    if (value_count(value_member(config, STR("files"))))
        LIST_PUSH(input->arena, &input->materials,
                  (struct material){STR("CLI configuration"), digest_of(buffer_text(&shown))});
    return config;
}

static const struct value *get_run(void *state)
{
    struct input *input = ((const struct workspace *)state)->input;

    return input->options->run ? secrets_guard(input->secrets, input->options->run) : NULL;
}

static const struct value *get_verdicts(void *state)
{
    return earlier_verdicts(((const struct workspace *)state)->input);
}

static const struct record_field workspace_fields[] = {
    {"folder", get_folder, false},
    {"repository", get_repository, false},
    {"repository_path", get_repository_path, false},
    {"input", get_input, false},
    {"files", get_files, false},
    {"cli_config", get_cli_config, false},
    {"run", get_run, false},
    {"verdicts", get_verdicts, true},
    {"file", get_file, true},
    {"own_files", get_own_files, true},
    {"repository_files", get_repository_files, true},
};

static const struct record_shape shape = {workspace_fields, COUNT_OF(workspace_fields)};

const struct value *workspace_value(struct input *input)
{
    struct arena *arena = input->arena;

    if (input->workspace)
        return input->workspace;
    struct workspace *workspace = NEW(arena, struct workspace);

    workspace->input = input;
    workspace->files.arena = workspace->consulted.arena = arena;
    workspace->named = input->kind == INPUT_SOURCE ? input->path : path_folder(arena, input->path);
    /* The last layer is the unit's own folder, or the one that a stack copies it from. */
    if (input->staging && input->kind == INPUT_SOURCE)
        workspace->named = input->staging->layers.items[input->staging->layers.count - 1].shown;
    workspace->folder = disk_real_path(arena, workspace->named);
    workspace->repository = disk_repository(arena, workspace->folder);
    input->workspace = record_new(arena, &shape, workspace, (struct span){0});
    return input->workspace;
}

bool workspace_has_consulted(const struct input *input, struct str path)
{
    const struct workspace *workspace =
        input->workspace ? record_state(input->workspace, &shape) : NULL;

    for (; workspace && path.len > 1; path = path_folder(input->arena, path))
        if (table_get(&workspace->consulted, path))
            return true;
    return false;
}
