/* Judges an input as its repository asks: in its root and environment, under the layers of
 * configuration that apply there. Every command that judges goes through here.
 *
 *     struct project *project = project_new(arena, &settings);
 *     struct selection *selection = selection_new(project, &options, diags);
 *     selection_add_folder(selection, path);                          // selection.h
 *     for each deployment in selection->deployments:
 *         own = deployment_options(arena, &options, deployment);
 *         input = input_open(arena, deployment->path, own, diags);
 *         struct placement placement = {deployment};
 *         if (project_place(project, input, &placement))
 *             result = project_judge(arena, &placement, input);
 *
 * A project reads each file of configuration and loads each policy once, so make a new one after
 * those change. `project_place` and `project_judge` may run on several threads at once. */
#ifndef CHECKER_PROJECT_PROJECT_H
#define CHECKER_PROJECT_PROJECT_H

#include <pthread.h>

#include "checker/project/layered_policy.h"
#include "inputs/repository/repository.h"

struct project_settings {
    struct overrides overrides;
    struct str_list configs;  /* the paths that --config gives */
    struct str_list excluded; /* the globs that --exclude gives */
    struct str environment;   /* or empty */
};

struct project {
    struct arena *arena;
    struct project_settings settings;
    struct str working_folder;
    struct layers *layers;
    pthread_mutex_t *lock;
    struct table policies;       /* by innermost layer and stage */
    struct waivers_list waivers; /* of every policy loaded so far */
};

struct project *project_new(struct arena *arena, const struct project_settings *settings);

/* Where an input belongs, and the policy that holds there. */
struct placement {
    const struct deployment *deployment; /* from the caller: what was opened; or NULL */
    struct input_scope scope;
    const struct layered_policy *layered;
};

/* Its texts live in the input's arena. False after recording an error in the input's diagnostics.
 */
bool project_place(struct project *project, struct input *input, struct placement *placement);

/* The same for the input at a path, before it is opened or made. `environment` may be empty. */
bool project_place_path(struct project *project, struct str path,
                        const struct input_options *options, struct str environment,
                        struct placement *placement, struct diags *diags);

/* The policy of a chain of layers, in the flags' stage or else in this one, which may be empty.
 * NULL after recording why it cannot be loaded, which every later call records again. */
const struct layered_policy *project_policy(struct project *project, const struct layer *innermost,
                                            struct setting stage, struct diags *diags);

/* Loads the policy of every stage that the input at a path could be judged in. */
void project_load_policies(struct project *project, struct str path,
                           const struct input_options *options);

/* Runs the rules and applies the waivers. The result lives in `arena`. NULL after recording an
 * error in the input's diagnostics. */
struct input_result *project_judge(struct arena *arena, const struct placement *placement,
                                   struct input *input);

/* The options with which to open a deployment. They borrow it. */
const struct input_options *deployment_options(struct arena *arena,
                                               const struct input_options *options,
                                               const struct deployment *deployment);

/* The stage that these layers' `roots` give an environment of an absolute folder; or empty. */
struct setting project_listed_stage(struct arena *arena, const struct layer_list *layers,
                                    struct str root, struct str environment);

/* Whether an entry of a layer's `roots` is about this absolute folder. */
bool listed_root_matches(struct arena *arena, const struct layer *layer,
                         const struct listed_root *listed, struct str folder);

#endif
