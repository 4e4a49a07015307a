/* The environments of a root that a run is about: those discovered or listed, as the flags narrow
 * them. */
#include "inputs/repository/environments.h"
#include "checker/project/selection.h"
#include "core/disk.h"
#include "core/path.h"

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
    if (list.count && selection_may_leave_out(selection, layer))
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

struct deployment_list selection_all_environments(struct selection *selection, struct str root)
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

struct str selection_last_var_file(const struct selection *selection)
{
    const struct input_options *options = selection->options;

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
    struct str file = path_in_real_folder(arena, selection_last_var_file(selection));
    struct deployment deployment = {root, selection->project->settings.environment};
    struct deployment_list known = selection_all_environments(selection, root);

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
    if (workspace.len && !list.count && all.count)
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

    if (selection_last_var_file(selection).len)
        LIST_PUSH(arena, &list, deployment_of_flags(selection, root));
    else
        list = narrowed(selection, selection_all_environments(selection, root), is_named);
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
