#include "checker/project/selection.h"

#include "checker/project/delegation.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/environments.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/skim.h"
#include "inputs/repository/var_files.h"

struct selection *selection_new(struct project *project, const struct input_options *options,
                                struct diags *diags)
{
    struct selection *selection = NEW(project->arena, struct selection);

    *selection = (struct selection){project, options, diags, .added = {.arena = project->arena}};
    LIST_PUSH(project->arena, &selection->named_folders, project->working_folder);
    return selection;
}

struct str selection_shown(const struct selection *selection, struct str path)
{
    return path_relative(selection->project->arena, selection->project->working_folder, path);
}

/* What is below an excluded folder is excluded with it. */
static bool glob_excludes(struct str glob, struct str path)
{
    for (size_t end = 1; end <= path.len; end++)
        if ((end == path.len || path.ptr[end] == '/') && str_glob(glob, str_slice(path, 0, end)))
            return true;
    return path.len && str_is(glob, ".");
}

static bool flags_exclude(const struct selection *selection, struct str path)
{
    const struct str_list *globs = &selection->project->settings.excluded;
    struct arena *arena = selection->project->arena;

    for (size_t i = 0; i < globs->count; i++) {
        for (size_t j = 0; j < selection->named_folders.count; j++) {
            struct str folder = selection->named_folders.items[j];
            struct str glob = path_clean(arena, globs->items[i]);
            bool leaves = glob.ptr[0] == '/' || str_starts_with(glob, STR("../"));

            if (leaves ? !j && glob_excludes(path_join(arena, folder, glob), path)
                       : path_is_within(folder, path) && !str_equal(folder, path) &&
                             glob_excludes(glob, path_relative(arena, folder, path)))
                return true;
        }
    }
    return false;
}

/* An inner layer that may not exclude fails to load, and the root then reports that. */
static bool may_leave_out(struct selection *selection, const struct layer *layer)
{
    struct project *project = selection->project;

    if (!layer->outer)
        return true;
    enum answer *answer =
        table_ensure(&selection->added, str_format(project->arena, "layer %p", (const void *)layer),
                     sizeof *answer);
    if (!*answer) {
        const struct layered_policy *layered = project_policy(
            project, layer, (struct setting){0}, &(struct diags){.arena = project->arena});

        *answer = layered && delegation_is_whole(project->arena, layered) ? ANSWER_YES : ANSWER_NO;
    }
    return *answer == ANSWER_YES;
}

bool selection_excludes(struct selection *selection, struct str path)
{
    struct arena *arena = selection->project->arena;
    bool is_folder = disk_kind(arena, path) == DISK_FOLDER;

    for (const struct layer *layer = layers_of_folder(selection->project->layers,
                                                      is_folder ? path : path_folder(arena, path));
         layer; layer = layer->outer)
        for (size_t i = 0; i < layer->config.excluded.count; i++)
            if (glob_excludes(layer->config.excluded.items[i].text,
                              layer_relative(arena, layer, path)) &&
                may_leave_out(selection, layer))
                return true;
    return flags_exclude(selection, path);
}

static bool is_excluded(void *state, struct str path)
{
    return selection_excludes(state, path);
}

static bool is_listed_root(void *state, struct str folder)
{
    struct project *project = ((struct selection *)state)->project;

    for (const struct layer *layer = layers_of_folder(project->layers, folder); layer;
         layer = layer->outer)
        for (size_t i = 0; i < layer->config.roots.count; i++)
            if (listed_root_matches(project->arena, layer, &layer->config.roots.items[i], folder))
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

static struct deployment listed_deployment(struct arena *arena, struct str root,
                                           const struct listed_environment *listed)
{
    bool is_default = str_is(listed->name.text, DEFAULT_ENVIRONMENT);
    struct deployment deployment = {root, is_default ? STR("") : listed->name.text,
                                    .workspace = listed->workspace};

    for (size_t i = 0; i < listed->var_files.count; i++)
        LIST_PUSH(
            arena, &deployment.var_files,
            path_in_real_folder(arena, path_join(arena, root, listed->var_files.items[i].text)));
    return deployment;
}

/* A layer's list takes the place of what is outside it. If it may not leave anything out, it adds.
 */
static struct deployment_list environments_under(struct selection *selection,
                                                 const struct layer *layer, struct str root)
{
    struct arena *arena = selection->project->arena;
    struct deployment_list list = {0};

    for (size_t i = 0; layer && i < layer->config.roots.count; i++) {
        const struct listed_root *listed = &layer->config.roots.items[i];

        if (listed_root_matches(arena, layer, listed, root))
            for (size_t j = 0; j < listed->environments.count; j++)
                LIST_PUSH(arena, &list,
                          listed_deployment(arena, root, &listed->environments.items[j]));
    }
    if (list.count && may_leave_out(selection, layer))
        return list;
    struct deployment_list outer = {0};
    if (layer) {
        outer = environments_under(selection, layer->outer, root);
    } else {
        struct repository *repository = selection_repository(selection, root);
        struct folder *folder = repository_folder(repository, root);

        if (folder)
            outer = *environments_of_root(repository, folder);
        else
            LIST_PUSH(arena, &outer, (struct deployment){root});
    }
    for (size_t i = 0; i < outer.count; i++)
        LIST_PUSH(arena, &list, outer.items[i]);
    return list;
}

static struct deployment_list all_environments(struct selection *selection, struct str root)
{
    return environments_under(selection, layers_of_folder(selection->project->layers, root), root);
}

static struct str chosen_workspace(const struct input_options *options)
{
    for (const char *const *at = options->environment; at && *at; at++) {
        struct str text = str_of(*at);

        if (str_skip(&text, STR("TF_WORKSPACE=")))
            return text;
    }
    return STR("");
}

static struct str last_var_file(const struct input_options *options)
{
    for (size_t i = options->variables.count; i-- > 0;)
        if (options->variables.items[i].is_file)
            return options->variables.items[i].text;
    return STR("");
}

/* With --var-file the user says what the root is given. It takes the name and the workspace of the
 * environment that ends in the same file, so that waivers and baselines mean the same. */
static struct deployment deployment_of_flags(struct selection *selection, struct str root)
{
    struct arena *arena = selection->project->arena;
    struct str file = path_in_real_folder(arena, last_var_file(selection->options));
    struct deployment deployment = {root, selection->project->settings.environment};
    struct deployment_list known = all_environments(selection, root);

    for (size_t i = 0; i < known.count; i++) {
        const struct deployment *each = &known.items[i];

        if (deployment.environment.len
                ? str_equal(each->environment, deployment.environment)
                : each->var_files.count &&
                      str_equal(each->var_files.items[each->var_files.count - 1], file))
            return (struct deployment){root, each->environment, .workspace = each->workspace};
    }
    if (!deployment.environment.len && disk_kind(arena, file) == DISK_FILE)
        deployment.environment = environment_of_var_file(arena, root, file);
    return deployment;
}

/* A root that has no environments of its own is in whichever the run is about. */
static struct deployment_list narrowed(struct selection *selection, struct deployment_list all,
                                       bool is_named)
{
    struct arena *arena = selection->project->arena;
    struct str wanted = selection->project->settings.environment;
    struct str workspace = wanted.len ? STR("") : chosen_workspace(selection->options);
    struct deployment_list list = {0};

    for (size_t i = 0; i < all.count; i++) {
        struct deployment each = all.items[i];
        struct str name = environment_name(each.environment);

        if (wanted.len && all.count == 1 && !each.environment.len)
            each.environment = is_named ? wanted : each.environment;
        else if (wanted.len && !str_equal(name, wanted))
            continue;
        if (!workspace.len || !each.workspace.len || str_equal(each.workspace, workspace))
            LIST_PUSH(arena, &list, each);
    }
    for (size_t i = 0; wanted.len && i < all.count; i++)
        LIST_PUSH(arena, &selection->environments_seen,
                  is_named && list.count ? wanted : environment_name(all.items[i].environment));
    for (size_t i = 0; workspace.len && i < list.count; i++)
        if (list.items[i].workspace.len && !list.items[0].environment.len)
            return (struct deployment_list){list.items + 1, list.count - 1, list.count - 1};
    if (workspace.len && !list.count)
        LIST_PUSH(arena, &list, (struct deployment){all.items[0].root});
    for (size_t i = 0; i < list.count; i++)
        list.items[i].with_all_environments = list.count == all.count;
    return list;
}

struct deployment_list selection_environments(struct selection *selection, struct str root,
                                              struct str path, bool is_named)
{
    struct arena *arena = selection->project->arena;
    struct deployment_list list = {0};

    if (last_var_file(selection->options).len)
        LIST_PUSH(arena, &list, deployment_of_flags(selection, root));
    else
        list = narrowed(selection, all_environments(selection, root), is_named);
    for (size_t i = 0; i < list.count; i++) {
        struct deployment *each = &list.items[i];
        struct str_list files = each->var_files;

        each->path = path;
        each->var_files = (struct str_list){0};
        if (chosen_workspace(selection->options).len)
            each->workspace = STR("");
        for (size_t j = 0; j < files.count; j++)
            LIST_PUSH(arena, &each->var_files,
                      path.ptr[0] == '/' ? files.items[j]
                                         : selection_shown(selection, files.items[j]));
    }
    return list;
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
    if (table_add(&selection->added, buffer_text(&key)))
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

    if (!table_add(&selection->added, str_format(arena, "takes %s", root->path.ptr)))
        return;
    struct deployment_list list = all_environments(selection, root->path);
    for (size_t i = 0; i < list.count; i++)
        for (size_t j = 0; j < list.items[i].var_files.count; j++)
            table_add(&selection->added,
                      str_format(arena, "taken %s", list.items[i].var_files.items[j].ptr));
}

bool selection_is_stray(struct selection *selection, struct repository *repository, struct str path)
{
    struct var_file *file = repository_var_file(repository, path);

    if (!file || last_var_file(selection->options).len || !var_file_is_candidate(repository, file))
        return false;
    const struct folder_list *fitting = var_file_roots(repository, file);
    struct str key = str_format(repository->arena, "taken %s", path.ptr);

    for (size_t i = 0; i < fitting->count; i++)
        add_taken_files(selection, fitting->items[i]);
    if (!table_get(&selection->added, key) &&
        table_add(&selection->added,
                  str_format(repository->arena, "lists %s", repository->top.ptr)))
        for (size_t i = 0; i < repository->folders.count; i++)
            if (is_listed_root(selection, repository->folders.items[i]->path))
                add_taken_files(selection, repository->folders.items[i]);
    return !table_get(&selection->added, key) &&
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

    if (table_add(&selection->added, str_format(arena, "stray %s", path_clean(arena, path).ptr)))
        LIST_PUSH(arena, &selection->strays, path);
}

static struct str shown_below(struct arena *arena, struct str path, struct str real,
                              struct str below)
{
    return str_equal(real, below) ? path
                                  : path_join(arena, path, path_relative(arena, real, below));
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
    for (size_t i = 0; i < repository->var_files.count; i++) {
        struct str file = repository->var_files.items[i]->path;

        if (path_is_within(real, file) && selection_is_stray(selection, repository, file))
            selection_add_stray(selection, shown_below(arena, path, real, file));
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
        selection->roots_passed_by += roots - 1;
    else if (roots)
        selection_add_all_within(selection, path);
}

void selection_add_as_it_stands(struct selection *selection, struct str path)
{
    struct str real = disk_real_path(selection->project->arena, path);

    if (selection->project->settings.environment.len || last_var_file(selection->options).len)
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

    *result = (struct input_result){.path = str_copy(arena, path),
                                    .kind = "variables",
                                    .summary.unchecked = 1,
                                    .blocked = is_strict,
                                    .incomplete = true};
    LIST_PUSH(arena, &result->unchecked,
              (struct unchecked){str_format(arena,
                                            "%.*s is no environment of any root; list it under "
                                            "`roots`, or exclude it",
                                            STR_ARG(path)),
                                 .blocks = is_strict});
    return result;
}
