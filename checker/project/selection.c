#include "checker/project/selection.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/skim.h"
#include "inputs/repository/var_files.h"
#include "inputs/source/interpreter/assignments.h"

struct selection *selection_new(struct project *project, const struct input_options *options,
                                struct diags *diags)
{
    struct selection *selection = NEW(project->arena, struct selection);

    *selection = (struct selection){project, options, diags, .known = {.arena = project->arena}};
    LIST_PUSH(project->arena, &selection->named_folders, project->working_folder);
    return selection;
}

struct str selection_shown(const struct selection *selection, struct str path)
{
    return path_relative(selection->project->arena, selection->project->working_folder, path);
}

static bool is_excluded(void *state, struct str path)
{
    return selection_excludes(state, path);
}

static bool layer_lists(struct arena *arena, const struct layer *layer, struct str folder)
{
    for (size_t i = 0; i < layer->config.roots.count; i++)
        if (listed_root_matches(arena, layer, &layer->config.roots.items[i], folder))
            return true;
    return false;
}

static bool is_listed_root(void *state, struct str folder)
{
    struct project *project = ((struct selection *)state)->project;

    for (const struct layer *layer = layers_of_folder(project->layers, folder); layer;
         layer = layer->outer)
        if (layer_lists(project->arena, layer, folder))
            return true;
    return false;
}

static struct repository *open_repository(struct selection *selection, struct str top)
{
    struct arena *arena = selection->project->arena;
    struct repository *repository =
        repository_open(arena, top,
                        (struct discovery_settings){is_excluded, is_listed_root, selection,
                                                    selection->options->environment});

    LIST_PUSH(arena, &selection->repositories, repository);
    return repository;
}

struct repository *selection_repository(struct selection *selection, struct str folder)
{
    struct str top = layers_top(selection->project->layers, folder);

    for (size_t i = 0; i < selection->repositories.count; i++)
        if (repository_covers(selection->repositories.items[i], folder))
            return selection->repositories.items[i];
    return open_repository(
        selection,
        top.len && repository_covers(&(struct repository){.top = top}, folder) ? top : folder);
}

struct repository *selection_enter(struct selection *selection, struct str folder)
{
    if (selection->project->settings.excluded.count)
        LIST_PUSH(selection->project->arena, &selection->named_folders, folder);
    return selection_repository(selection, folder);
}

void selection_add(struct selection *selection, struct deployment deployment)
{
    struct arena *arena = selection->project->arena;
    struct buffer key = {.arena = arena};

    buffer_format(&key, "root %s\n%.*s\n%.*s", deployment.root.ptr, STR_ARG(deployment.environment),
                  STR_ARG(deployment.workspace));
    for (size_t i = 0; i < deployment.var_files.count; i++)
        buffer_format(&key, "\n%s", path_in_real_folder(arena, deployment.var_files.items[i]).ptr);
    selection->offered++;
    if (table_add(&selection->known, buffer_text(&key)))
        LIST_PUSH(arena, &selection->deployments, deployment);
}

static void add_root(struct selection *selection, struct str root, struct str path, bool is_named)
{
    struct deployment_list list = selection_environments(selection, root, path, is_named);

    for (size_t i = 0; i < list.count; i++)
        selection_add(selection, list.items[i]);
}

void selection_add_root(struct selection *selection, struct str path)
{
    add_root(selection, disk_real_path(selection->project->arena, path), path, true);
}

static void add_taken_files(struct selection *selection, const struct folder *root)
{
    struct arena *arena = selection->project->arena;

    if (!table_add(&selection->known, str_format(arena, "takes %s", root->path.ptr)))
        return;
    struct deployment_list list = selection_all_environments(selection, root->path);
    for (size_t i = 0; i < list.count; i++)
        for (size_t j = 0; j < list.items[i].var_files.count; j++)
            table_add(&selection->known,
                      str_format(arena, "taken %s", list.items[i].var_files.items[j].ptr));
}

bool selection_is_stray(struct selection *selection, struct repository *repository, struct str path)
{
    struct var_file *file = repository_var_file(repository, path);

    if (!file || selection_last_var_file(selection).len || !var_file_is_candidate(repository, file))
        return false;
    const struct folder_list *fitting = var_file_roots(repository, file);
    struct str key = str_format(repository->arena, "taken %s", path.ptr);

    for (size_t i = 0; i < fitting->count; i++)
        add_taken_files(selection, fitting->items[i]);
    if (!table_get(&selection->known, key) &&
        table_add(&selection->known,
                  str_format(repository->arena, "lists %s", repository->top.ptr)))
        for (size_t i = 0; i < repository->folders.count; i++)
            if (is_listed_root(selection, repository->folders.items[i]->path))
                add_taken_files(selection, repository->folders.items[i]);
    return !table_get(&selection->known, key) &&
           (fitting->count || !var_file_configures_backend(repository, file));
}

bool selection_module_takes(struct selection *selection, struct str module, struct str file)
{
    struct repository *repository = selection_repository(selection, module);
    struct folder *folder = repository_folder(repository, module);
    const struct str_list *names = var_file_names(repository, &(struct var_file){file});

    return folder &&
           (!names->count || names_in_common(names, &folder_skim(repository, folder)->variables));
}

void selection_add_stray(struct selection *selection, struct str path)
{
    struct arena *arena = selection->project->arena;

    if (table_add(&selection->known, str_format(arena, "stray %s", path_clean(arena, path).ptr)))
        LIST_PUSH(arena, &selection->strays, path);
}

static struct str shown_below(struct arena *arena, struct str path, struct str real,
                              struct str below)
{
    return str_equal(real, below) ? path
                                  : path_join(arena, path, path_relative(arena, real, below));
}

static void add_stray_var_files(struct selection *selection, struct str path, struct str real)
{
    struct repository *repository = selection_repository(selection, real);

    for (size_t i = 0; i < repository->var_files.count; i++) {
        struct str file = repository->var_files.items[i]->path;

        if (path_is_within(real, file) && selection_is_stray(selection, repository, file))
            selection_add_stray(selection,
                                shown_below(selection->project->arena, path, real, file));
    }
}

void selection_add_all_within(struct selection *selection, struct str path)
{
    struct arena *arena = selection->project->arena;
    struct str real = disk_real_path(arena, path);
    struct repository *repository = selection_enter(selection, real);
    struct folder_list roots = roots_within(repository, real);

    for (size_t i = 0; i < roots.count; i++)
        add_root(selection, roots.items[i]->path,
                 shown_below(arena, path, real, roots.items[i]->path),
                 str_equal(roots.items[i]->path, real));
    add_stray_var_files(selection, path, real);
}

static bool is_listed_without(struct project *project, struct str root, struct str other)
{
    for (const struct layer *layer = layers_of_folder(project->layers, root); layer;
         layer = layer->outer)
        if (layer_lists(project->arena, layer, root) && !layer_lists(project->arena, layer, other))
            return true;
    return false;
}

/* A new file of source makes a root of any folder, and that must not take those below it out of the
 * check unseen. */
static void account_for_roots_below(struct selection *selection, struct str path, struct str real)
{
    struct project *project = selection->project;
    struct folder_list roots = roots_within(selection_repository(selection, real), real);

    for (size_t i = 0; i < roots.count; i++) {
        struct str below = roots.items[i]->path;
        struct str shown = shown_below(project->arena, path, real, below);

        if (str_equal(below, real))
            continue;
        if (is_listed_without(project, below, real))
            add_root(selection, below, shown, false);
        else if (str_equal(real, disk_repository(project->arena, real)))
            selection_add_stray(selection, shown);
        else
            selection->roots_passed_by++;
    }
}

void selection_add_folder(struct selection *selection, struct str path)
{
    struct str real = disk_real_path(selection->project->arena, path);
    struct repository *repository = selection_enter(selection, real);
    struct folder *folder = repository_folder(repository, real);
    size_t within = repository_folders_within(repository, real).count;
    /* Without source below it, nothing need be read to know what is judged. */
    size_t roots = folder && within == 1 ? 0 : roots_within(repository, real).count;
    bool is_root = roots && folder && folder_is_root(repository, folder);

    if (!roots && !folder && within)
        diag_error_in(
            selection->diags, path,
            "no root module is in this folder or below it: what is there deploys nothing, "
            "is excluded, or is used by roots elsewhere");
    else if (!roots || is_root || (folder && folder_deploys(repository, folder)))
        add_root(selection, real, path, true);
    if (is_root)
        account_for_roots_below(selection, path, real);
    else if (roots)
        selection_add_all_within(selection, path);
    if (folder && repository->var_files.count && folder_is_root(repository, folder))
        add_stray_var_files(selection, path, real);
}

void selection_add_as_it_stands(struct selection *selection, struct str path)
{
    struct str real = disk_real_path(selection->project->arena, path);

    if (selection->project->settings.environment.len || selection_last_var_file(selection).len)
        add_root(selection, real, path, true);
    else
        selection_add(selection, (struct deployment){real, .path = path});
}

void selection_finish(struct selection *selection)
{
    struct str wanted = selection->project->settings.environment;
    struct str_list *seen = &selection->environments_seen;

    str_list_sort_unique(seen);
    if (!seen->count || str_list_has(seen, wanted))
        return;
    struct diag *diag = diag_error_in(selection->diags, STR(""),
                                      "no root has the environment \"%.*s\"", STR_ARG(wanted));
    diag_hint(selection->diags, diag, "choose from %s",
              str_join(selection->diags->arena, seen, STR(", ")).ptr);
}

struct input_result *stray_result(struct arena *arena, struct str path, bool is_strict)
{
    struct input_result *result = NEW(arena, struct input_result);
    bool is_root = !file_name_is_variables(path_name(path));
    const char *reason =
        is_root ? "lies below the root that was named; `tfverdict audit` judges both, or exclude it"
                : "is no environment of any root; list it under `roots`, or exclude it";

    *result = (struct input_result){.path = str_copy(arena, path),
                                    .kind = is_root ? "source" : "variables",
                                    .summary.unchecked = 1,
                                    .blocked = is_strict,
                                    .incomplete = true};
    LIST_PUSH(arena, &result->unchecked,
              (struct unchecked){str_format(arena, "%.*s %s", STR_ARG(path), reason),
                                 .blocks = is_strict});
    return result;
}
