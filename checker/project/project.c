#include "checker/project/project.h"

#include "checker/judge.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/thread_pool.h"
#include "inputs/repository/placing.h"

struct loaded {
    const struct layered_policy *layered;
    struct diags diags;
};

struct project *project_new(struct arena *arena, const struct project_settings *settings)
{
    struct project *project = NEW(arena, struct project);
    struct arena *own = arena_child(arena);

    *project = (struct project){own,
                                *settings,
                                disk_real_path(own, STR(".")),
                                layers_new(own, &settings->configs),
                                mutex_new(own),
                                .policies = {.arena = own}};
    return project;
}

const struct layered_policy *project_policy(struct project *project, const struct layer *innermost,
                                            struct setting stage, struct diags *diags)
{
    const struct overrides *overrides = &project->settings.overrides;
    struct arena *arena = project->arena;

    if (overrides->settings.stage.len)
        stage = (struct setting){overrides->settings.stage};
    struct str key =
        str_format(diags->arena, "%p %.*s", (const void *)innermost, STR_ARG(stage.text));
    struct loaded *loaded = table_get(&project->policies, key);
    if (!loaded) {
        loaded = table_ensure(&project->policies, str_copy(arena, key), sizeof *loaded);
        loaded->diags.arena = arena;
        loaded->layered = layered_policy_load(arena, innermost, stage, overrides, &loaded->diags);
        if (loaded->layered)
            LIST_PUSH(arena, &project->waivers, loaded->layered->waivers);
    }
    diags_append(diags, &loaded->diags);
    return loaded->layered;
}

static size_t depth_of(struct str path)
{
    size_t depth = !str_is(path, ".");

    for (size_t i = 0; i < path.len; i++)
        depth += path.ptr[i] == '/';
    return depth;
}

/* A glob of stacks is not about the modules below them, so one star stays within one name here. */
bool listed_root_matches(struct arena *arena, const struct layer *layer,
                         const struct listed_root *listed, struct str folder)
{
    struct str glob = listed->path.text;
    struct str path = layer_relative(arena, layer, folder);

    return path.len && str_glob(glob, path) &&
           (depth_of(glob) == depth_of(path) || str_contains(glob, STR("**")));
}

struct listed_environments LIST(const struct listed_environment *);

/* Outermost first. */
static struct listed_environments listed_for(struct arena *arena, const struct layer_list *layers,
                                             struct str root)
{
    struct listed_environments found = {0};

    for (size_t i = 0; i < layers->count; i++) {
        const struct layer *layer = layers->items[i];

        for (size_t j = 0; j < layer->config.roots.count; j++) {
            const struct listed_root *listed = &layer->config.roots.items[j];

            if (listed->environments.count && listed_root_matches(arena, layer, listed, root))
                for (size_t k = 0; k < listed->environments.count; k++)
                    LIST_PUSH(arena, &found, &listed->environments.items[k]);
        }
    }
    return found;
}

/* The environment that `roots` deploys in a workspace; the workspace itself unless just one is. */
static struct str environment_in_workspace(const struct listed_environments *listed,
                                           struct str workspace)
{
    struct str found = STR("");

    for (size_t i = 0; i < listed->count; i++) {
        if (!str_equal(listed->items[i]->workspace, workspace))
            continue;
        if (found.len && !str_equal(found, listed->items[i]->name.text))
            return workspace;
        found = listed->items[i]->name.text;
    }
    return found.len ? found : workspace;
}

static struct setting stage_of(const struct listed_environments *listed, struct str environment)
{
    struct setting stage = {0};

    for (size_t i = 0; i < listed->count; i++)
        if (str_equal(listed->items[i]->name.text, environment) && listed->items[i]->stage.text.len)
            stage = listed->items[i]->stage;
    return stage;
}

struct setting project_listed_stage(struct arena *arena, const struct layer_list *layers,
                                    struct str root, struct str environment)
{
    struct listed_environments listed = listed_for(arena, layers, root);

    return stage_of(&listed, environment_name(environment));
}

static const struct layer *layers_of_home(struct project *project, struct input_home home)
{
    return (home.is_root ? layers_of_folder : layers_of_visitor)(project->layers, home.folder);
}

/* `workspace` counts when the scope has no environment. The caller holds the lock. */
static bool place(struct project *project, struct input_home home, struct str workspace,
                  struct placement *placement, struct diags *diags)
{
    struct arena *arena = diags->arena;
    struct input_scope *scope = &placement->scope;
    const struct layer *layer = layers_of_home(project, home);
    struct str top = layers_repository(project->layers, home.folder);
    struct layer_list chain = layer_chain(arena, layer);
    struct listed_environments listed = listed_for(arena, &chain, home.folder);

    if (!scope->environment.len && workspace.len)
        scope->environment = environment_in_workspace(&listed, workspace);
    placement->layered = project_policy(
        project, layer, stage_of(&listed, environment_name(scope->environment)), diags);
    if (!placement->layered)
        return false;
    if (str_is(scope->environment, DEFAULT_ENVIRONMENT))
        scope->environment = STR("");
    scope->real_root = home.folder;
    scope->root = top.len ? path_relative(arena, top, home.folder) : STR("");
    scope->policy_digest = waivers_policy_digest(placement->layered->waivers);
    scope->stage = placement->layered->settings.stage;
    return true;
}

static bool place_locked(struct project *project, struct input_home home, struct str workspace,
                         struct placement *placement, struct diags *diags)
{
    pthread_mutex_lock(project->lock);
    bool is_placed = place(project, home, workspace, placement, diags);
    pthread_mutex_unlock(project->lock);
    return is_placed;
}

bool project_place(struct project *project, struct input *input, struct placement *placement)
{
    const struct deployment *deployment = placement->deployment;

    placement->scope = (struct input_scope){.environment = project->settings.environment};
    if (deployment)
        placement->scope =
            (struct input_scope){.environment = deployment->environment,
                                 .var_files = deployment->var_files,
                                 .with_all_environments = deployment->with_all_environments};
    else
        placement->scope.with_all_environments = !project->settings.environment.len;
    bool is_placed = place_locked(project, home_of_input(input->arena, input->path, input->options),
                                  workspace_of_input(input), placement, input->diags);

    /* One plan says nothing of the other workspaces. */
    if (!deployment && placement->scope.environment.len)
        placement->scope.with_all_environments = false;
    return is_placed;
}

bool project_place_path(struct project *project, struct str path,
                        const struct input_options *options, struct str environment,
                        struct placement *placement, struct diags *diags)
{
    *placement = (struct placement){.scope.environment = environment};
    return place_locked(project, home_of_input(diags->arena, path, options), STR(""), placement,
                        diags);
}

void project_load_policies(struct project *project, struct str path,
                           const struct input_options *options)
{
    struct arena *arena = arena_sibling(project->arena);
    struct diags ignored = {.arena = arena};
    struct input_home home = home_of_input(arena, path, options);
    const struct layer *layer = layers_of_home(project, home);
    struct layer_list chain = layer_chain(arena, layer);
    struct listed_environments listed = listed_for(arena, &chain, home.folder);

    project_policy(project, layer, (struct setting){0}, &ignored);
    for (size_t i = 0; i < listed.count; i++)
        project_policy(project, layer, listed.items[i]->stage, &ignored);
    arena_free(arena);
}

static struct input_scope copy_scope(struct arena *arena, const struct input_scope *scope)
{
    struct input_scope copy = *scope;

    copy.root = str_copy(arena, scope->root);
    copy.real_root = str_copy(arena, scope->real_root);
    copy.environment = str_copy(arena, scope->environment);
    copy.var_files = (struct str_list){0};
    for (size_t i = 0; i < scope->var_files.count; i++)
        LIST_PUSH(arena, &copy.var_files, str_copy(arena, scope->var_files.items[i]));
    return copy;
}

struct input_result *project_judge(struct arena *arena, const struct placement *placement,
                                   struct input *input)
{
    struct input_result *result = judge(arena, placement->layered->policy, input, NULL);

    if (!result)
        return NULL;
    result->scope = copy_scope(arena, &placement->scope);
    return waivers_apply(arena, placement->layered->waivers, input, result) ? result : NULL;
}

static const char *const *with_workspace(struct arena *arena, const char *const *environment,
                                         struct str workspace)
{
    struct LIST(const char *) all = {0};

    LIST_PUSH(arena, &all, str_format(arena, "TF_WORKSPACE=%.*s", STR_ARG(workspace)).ptr);
    for (; environment && *environment; environment++)
        LIST_PUSH(arena, &all, *environment);
    LIST_PUSH(arena, &all, NULL);
    return all.items;
}

const struct input_options *deployment_options(struct arena *arena,
                                               const struct input_options *options,
                                               const struct deployment *deployment)
{
    struct input_options *own = arena_copy(arena, options, sizeof *options);

    if (deployment->workspace.len)
        own->environment = with_workspace(arena, options->environment, deployment->workspace);
    memset(&own->variables, 0, sizeof own->variables);
    for (size_t i = 0; !deployment->var_files_come_last && i < deployment->var_files.count; i++)
        LIST_PUSH(arena, &own->variables,
                  (struct variable_flag){true, deployment->var_files.items[i]});
    for (size_t i = 0; i < options->variables.count; i++)
        LIST_PUSH(arena, &own->variables, options->variables.items[i]);
    for (size_t i = 0; deployment->var_files_come_last && i < deployment->var_files.count; i++)
        LIST_PUSH(arena, &own->variables,
                  (struct variable_flag){true, deployment->var_files.items[i]});
    return own;
}
