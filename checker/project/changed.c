/* The roots and environments that changed files reach, for a commit hook. */
#include "checker/policy/builtin.h"
#include "checker/policy/packs.h"
#include "checker/project/files_read.h"
#include "checker/project/selection.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/reach.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/var_files.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/source.h"

/* The changed files of one repository. */
struct change {
    struct selection *selection;
    struct arena *arena;
    struct repository *repository;
    struct reach reach;
    struct str_list others;   /* those that are neither source nor variables */
    struct table above;       /* the folders above each loose file: one of the others, or a stray */
    bool is_named_by_builtin; /* a built-in rule spells the name of a loose file */
    struct table layers;      /* how much of the roots under each is reached: an `enum depth` */
    struct table depths;      /* by root, an `enum depth` */
};

/* How much of a root is reached. */
enum depth { NOT_KNOWN, NOT_REACHED, BY_VAR_FILES, IF_IT_READS, WHOLLY };

static enum depth deeper(enum depth a, enum depth b)
{
    return a > b ? a : b;
}

/* How a string that names the file ends. */
static struct str quoted_name(struct arena *arena, struct str path)
{
    return str_format(arena, "%.*s\"", STR_ARG(path_name(path)));
}

static struct str real_path(struct arena *arena, struct str path)
{
    struct str real = disk_real_path(arena, path);

    return real.len ? real : path_in_real_folder(arena, path);
}

/* A rule file must spell the name of its table, which lies in `folder`. */
static enum depth depth_by_rule_file(const struct change *change, struct str folder,
                                     struct str text)
{
    for (size_t i = 0; i < change->others.count; i++) {
        struct str file = change->others.items[i];

        if (path_is_within(folder, file) && str_contains(text, quoted_name(change->arena, file)))
            return WHOLLY;
    }
    return str_contains(text, STR("workspace")) ? IF_IT_READS : NOT_REACHED;
}

static enum depth depth_by_policy(const struct change *change, struct setting policy)
{
    struct arena *arena = change->arena;
    struct diags ignored = {.arena = arena};
    struct str path = real_path(arena, policy.text);
    struct str folder = disk_kind(arena, path) == DISK_FILE ? path_folder(arena, path) : path;
    enum depth depth = NOT_REACHED;
    struct str_list files = {0};
    struct str text;

    for (size_t i = 0; i < change->others.count; i++)
        if (str_ends_with(change->others.items[i], STR(".rules")) &&
            path_is_within(path, change->others.items[i]))
            return WHOLLY;
    packs_find_files(arena, &(struct setting_list){&policy, 1, 1}, &files, &ignored);
    for (size_t i = 0; i < files.count; i++)
        if (disk_read(arena, files.items[i], &text, &ignored))
            depth = deeper(depth, depth_by_rule_file(change, folder, text));
    return depth;
}

static enum depth depth_by_policies(const struct change *change,
                                    const struct setting_list *policies)
{
    enum depth depth = NOT_REACHED;

    for (size_t i = 0; i < policies->count; i++)
        depth = deeper(depth, depth_by_policy(change, policies->items[i]));
    return depth;
}

static bool touches_file(const struct change *change, struct str path)
{
    return path.len && table_get(&change->reach.changed, real_path(change->arena, path));
}

/* They read a file outside a root by a name that they spell, or that a parameter gives them. */
static enum depth depth_by_builtin_rules(const struct change *change, bool has_params)
{
    return change->is_named_by_builtin || (change->above.count && has_params) ? IF_IT_READS
                                                                              : NOT_REACHED;
}

static enum depth depth_by_layer(struct change *change, const struct layer *layer)
{
    if (!layer)
        return NOT_REACHED;
    enum depth *depth = table_ensure(
        &change->layers, str_format(change->arena, "%p", (const void *)layer), sizeof *depth);
    if (*depth == NOT_KNOWN) {
        const struct str_list *baselines = &layer->config.baselines_of_any_stage;
        bool is_touched = touches_file(change, layer->real_path);

        for (size_t i = 0; i < baselines->count; i++)
            is_touched |= touches_file(change, baselines->items[i]);
        *depth = is_touched
                     ? WHOLLY
                     : deeper(depth_by_policies(change, &layer->config.policies_of_any_stage),
                              depth_by_layer(change, layer->outer));
        *depth = deeper(*depth,
                        depth_by_builtin_rules(
                            change, layer->file && str_contains(layer->file->text, STR("params"))));
    }
    return *depth;
}

static void mark(struct change *change, const struct folder_list *roots, enum depth depth)
{
    for (size_t i = 0; i < roots->count; i++) {
        enum depth *known = table_ensure(&change->depths, roots->items[i]->path, sizeof *known);

        *known = deeper(*known, depth);
    }
}

/* Built-in rules list a root's folder, and no skim has seen a downloaded module. */
static bool may_read_loose_file(const struct change *change, const struct folder *folder)
{
    struct arena *arena = change->arena;
    struct str downloads = folder->is_unit ? STR(".terragrunt-cache") : STR(".terraform");

    return change->above.count &&
           (table_get(&change->above, folder->path) ||
            options_environment(change->selection->options, STR("TF_DATA_DIR")).len ||
            disk_kind(arena, path_join(arena, folder->path, downloads)) != DISK_MISSING);
}

static void mark_by_policy(struct change *change)
{
    struct project *project = change->selection->project;
    const struct overrides *flags = &project->settings.overrides;
    struct repository *repository = change->repository;
    enum depth of_all = touches_file(change, flags->baseline)
                            ? WHOLLY
                            : deeper(depth_by_policies(change, &flags->settings.policies),
                                     depth_by_builtin_rules(change, flags->settings.params.count));

    for (size_t i = 0; i < repository->folders.count; i++) {
        struct folder *folder = repository->folders.items[i];
        enum depth depth =
            deeper(of_all, depth_by_layer(change, layers_of_folder(project->layers, folder->path)));

        if (depth == NOT_REACHED && may_read_loose_file(change, folder))
            depth = IF_IT_READS;
        if (depth != NOT_REACHED && folder_is_root(repository, folder))
            mark(change, &(struct folder_list){&folder, 1, 1}, depth);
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

static void add_loose_file(struct change *change, struct str path)
{
    change->is_named_by_builtin =
        change->is_named_by_builtin || builtin_files_contain(quoted_name(change->arena, path));
    while (table_add(&change->above, path))
        path = path_folder(change->arena, path);
}

static void add_file(struct change *change, struct str path)
{
    struct repository *repository = change->repository;
    const struct str_list *links = table_get(&repository->links, path);

    reach_add(&change->reach, path);
    if (!source_names_file(path)) {
        LIST_PUSH(change->arena, &change->others, path);
        add_loose_file(change, path);
    }
    for (size_t i = 0; i <= (links ? links->count : 0); i++) {
        struct var_file *file = repository_var_file(repository, i ? links->items[i - 1] : path);

        if (file)
            mark(change, var_file_roots(repository, file), BY_VAR_FILES);
    }
    if (selection_is_stray(change->selection, repository, path)) {
        selection_add_stray(change->selection, selection_shown(change->selection, path));
        add_loose_file(change, path);
    }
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
            (depth == IF_IT_READS &&
             deployment_reads_change(selection->project, each, options, &change->reach)))
            selection_add(selection, *each);
    }
}

static void add_reached(struct change *change, bool has_var_files)
{
    const struct folder_list *folders = &change->repository->folders;

    mark(change, &change->reach.certain, WHOLLY);
    mark(change, &change->reach.possible, IF_IT_READS);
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
                                      .above = {.arena = arena},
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
