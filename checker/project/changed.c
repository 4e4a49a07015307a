/* The roots and environments that changed files reach, for a commit hook. */
#include "checker/policy/packs.h"
#include "checker/project/selection.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/open.h"
#include "inputs/repository/reach.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/var_files.h"
#include "inputs/sniff.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/source.h"

/* The changed files of one repository. */
struct change {
    struct selection *selection;
    struct arena *arena;
    struct repository *repository;
    struct reach reach;
    struct str_list others; /* those that are neither source nor variables */
    struct table layers;    /* whether each is touched: an `enum answer` */
    struct table depths;    /* by root, an `enum depth` */
};

/* How much of a root is reached. */
enum depth { NOT_REACHED, BY_VAR_FILES, IF_IT_READS, WHOLLY };

/* A rule file must spell the name of its table, which lies in `folder`. One that reads a file of
 * the workspace usually does. */
static bool is_read_by(struct arena *arena, const struct setting *policy, struct str folder,
                       struct str file)
{
    struct setting only = *policy;
    struct diags ignored = {.arena = arena};
    struct str quoted = str_format(arena, "%.*s\"", STR_ARG(path_name(file)));
    struct str_list files = {0};
    struct str text;

    packs_find_files(arena, &(struct setting_list){&only, 1, 1}, &files, &ignored);
    for (size_t i = 0; i < files.count; i++)
        if (disk_read(arena, files.items[i], &text, &ignored) && str_contains(text, quoted) &&
            (path_is_within(folder, file) || str_contains(text, STR("workspace."))))
            return true;
    return false;
}

static struct str real_path(struct arena *arena, struct str path)
{
    struct str real = disk_real_path(arena, path);

    return real.len ? real : path_in_real_folder(arena, path);
}

static bool touches_policies(struct change *change, const struct setting_list *policies)
{
    struct arena *arena = change->arena;

    for (size_t i = 0; i < policies->count; i++) {
        struct str policy = real_path(arena, policies->items[i].text);
        struct str folder =
            disk_kind(arena, policy) == DISK_FILE ? path_folder(arena, policy) : policy;

        for (size_t j = 0; j < change->others.count; j++) {
            struct str file = change->others.items[j];

            if (str_ends_with(file, STR(".rules"))
                    ? path_is_within(policy, file)
                    : is_read_by(arena, &policies->items[i], folder, file))
                return true;
        }
    }
    return false;
}

static bool touches_file(const struct change *change, struct str path)
{
    return path.len && table_get(&change->reach.changed, real_path(change->arena, path));
}

static bool touches_layer(struct change *change, const struct layer *layer)
{
    if (!layer)
        return false;
    enum answer *answer = table_ensure(
        &change->layers, str_format(change->arena, "%p", (const void *)layer), sizeof *answer);
    if (!*answer) {
        const struct str_list *baselines = &layer->config.baselines_of_any_stage;
        bool is_touched = touches_file(change, layer->real_path) ||
                          touches_policies(change, &layer->config.policies_of_any_stage) ||
                          touches_layer(change, layer->outer);

        for (size_t i = 0; i < baselines->count; i++)
            is_touched |= touches_file(change, baselines->items[i]);
        *answer = is_touched ? ANSWER_YES : ANSWER_NO;
    }
    return *answer == ANSWER_YES;
}

static void mark(struct change *change, const struct folder_list *roots, enum depth depth)
{
    for (size_t i = 0; i < roots->count; i++) {
        enum depth *known = table_ensure(&change->depths, roots->items[i]->path, sizeof *known);

        *known = depth > *known ? depth : *known;
    }
}

static void mark_by_policy(struct change *change)
{
    struct project *project = change->selection->project;
    const struct overrides *flags = &project->settings.overrides;
    struct repository *repository = change->repository;
    bool touches_flags = touches_policies(change, &flags->settings.policies) ||
                         touches_file(change, flags->baseline);

    for (size_t i = 0; i < repository->folders.count; i++) {
        struct folder *folder = repository->folders.items[i];

        if ((touches_flags ||
             touches_layer(change, layers_of_folder(project->layers, folder->path))) &&
            folder_is_root(repository, folder))
            mark(change, &(struct folder_list){&folder, 1, 1}, WHOLLY);
    }
    /* One that was deleted is no layer any more. */
    for (size_t i = 0; i < change->others.count; i++) {
        if (str_is(path_name(change->others.items[i]), CONFIG_NAME)) {
            struct folder_list roots =
                roots_within(repository, path_folder(change->arena, change->others.items[i]));

            mark(change, &roots, WHOLLY);
        }
    }
}

/* `roots` can give any file to any root. */
static void mark_listed_roots(struct change *change)
{
    struct repository *repository = change->repository;
    const struct discovery_settings *settings = &repository->settings;

    for (size_t i = 0; i < repository->folders.count; i++) {
        struct folder *folder = repository->folders.items[i];

        if (settings->is_listed_root(settings->state, folder->path) &&
            folder_is_root(repository, folder))
            mark(change, &(struct folder_list){&folder, 1, 1}, BY_VAR_FILES);
    }
}

/* Rules see the plans and states among a root's own files, and a commit is where one can be
 * stopped. */
static void mark_if_artifact(struct change *change, struct str path)
{
    struct arena *arena = change->arena;
    size_t states = str_find(path, STR("/terraform.tfstate.d/"));
    struct folder *own =
        repository_folder(change->repository, states == STR_NOT_FOUND ? path_folder(arena, path)
                                                                      : str_slice(path, 0, states));

    if (!own || disk_kind(arena, path) != DISK_FILE)
        return;
    struct arena *scratch = arena_sibling(arena);
    struct str bytes;

    if (disk_read(scratch, path, &bytes, &(struct diags){.arena = scratch}) &&
        input_sniff(bytes) != LOOKS_UNRELATED && folder_is_root(change->repository, own))
        mark(change, &(struct folder_list){&own, 1, 1}, WHOLLY);
    arena_free(scratch);
}

static void add_file(struct change *change, struct str path)
{
    struct repository *repository = change->repository;
    const struct str_list *links = table_get(&repository->links, path);

    reach_add(&change->reach, path);
    if (!source_names_file(path)) {
        LIST_PUSH(change->arena, &change->others, path);
        mark_if_artifact(change, path);
    }
    for (size_t i = 0; i <= (links ? links->count : 0); i++) {
        struct var_file *file = repository_var_file(repository, i ? links->items[i - 1] : path);

        if (file)
            mark(change, var_file_roots(repository, file), BY_VAR_FILES);
    }
    if (selection_is_stray(change->selection, repository, path))
        selection_add_stray(change->selection, selection_shown(change->selection, path));
}

static bool takes_changed_file(const struct change *change, const struct input_options *options)
{
    for (size_t i = 0; i < options->variables.count; i++)
        if (options->variables.items[i].is_file &&
            table_get(&change->reach.changed,
                      path_in_real_folder(change->arena, options->variables.items[i].text)))
            return true;
    return false;
}

/* A root that cannot be opened was broken by another change, whose commit has reported it. */
static bool reads_changed_file(const struct change *change, struct str root,
                               const struct input_options *options)
{
    struct arena *arena = arena_sibling(change->arena);
    struct diags ignored = {.arena = arena};
    struct input *input = input_open(arena, root, options, &ignored);
    struct str_list paths = input ? source_paths_read(input_source(input)) : (struct str_list){0};
    bool reads = false;

    for (size_t i = 0; i < paths.count && !reads; i++)
        reads = reach_alters(&change->reach, path_in_real_folder(arena, paths.items[i]));
    arena_free(arena);
    return reads;
}

static void add_reached_environments(struct change *change, const struct folder *root,
                                     enum depth depth)
{
    struct selection *selection = change->selection;
    struct deployment_list all = selection_environments(
        selection, root->path, selection_shown(selection, root->path), false);

    for (size_t i = 0; i < all.count; i++) {
        struct deployment *each = &all.items[i];
        const struct input_options *options =
            deployment_options(change->arena, selection->options, each);

        each->with_all_environments &= depth == WHOLLY;
        if (depth == WHOLLY || takes_changed_file(change, options) ||
            (depth == IF_IT_READS && reads_changed_file(change, each->path, options)))
            selection_add(selection, *each);
    }
}

static void add_reached(struct change *change, bool has_var_files)
{
    const struct folder_list *folders = &change->repository->folders;

    mark(change, &change->reach.certain, WHOLLY);
    mark(change, &change->reach.possible, IF_IT_READS);
    if (change->others.count)
        mark_by_policy(change);
    if (has_var_files)
        mark_listed_roots(change);
    for (size_t i = 0; i < folders->count; i++) {
        const enum depth *depth = table_get(&change->depths, folders->items[i]->path);

        if (depth)
            add_reached_environments(change, folders->items[i], *depth);
    }
}

void selection_add_changed(struct selection *selection, const struct str_list *paths)
{
    struct arena *arena = selection->project->arena;
    struct LIST(struct change *) changes = {0};
    struct table by_top = {.arena = arena};
    bool has_var_files = false;

    for (size_t i = 0; i < paths->count; i++) {
        struct str path = path_in_real_folder(arena, paths->items[i]);
        struct str folder = path_folder(arena, path);
        struct str top = layers_top(selection->project->layers, folder);

        if (top.len && !repository_covers(&(struct repository){.top = top}, folder))
            continue;
        struct repository *repository = selection_repository(selection, folder);
        struct change *change = table_ensure(&by_top, repository->top, sizeof *change);
        if (!change->selection) {
            *change = (struct change){selection,
                                      arena,
                                      repository,
                                      reach_new(repository),
                                      .layers = {.arena = arena},
                                      .depths = {.arena = arena}};
            LIST_PUSH(arena, &changes, change);
        }
        add_file(change, path);
        has_var_files |= !file_name_is_loaded_source(path_name(path));
    }
    for (size_t i = 0; i < changes.count; i++)
        add_reached(changes.items[i], has_var_files);
}
