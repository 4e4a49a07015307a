/* Chooses the roots and environments that a run judges: those in a folder, or those that changed
 * files reach. Discovery (inputs/repository/) finds them, and `roots`, `exclude` and the flags have
 * the last word. A selection belongs to one thread. */
#ifndef CHECKER_PROJECT_SELECTION_H
#define CHECKER_PROJECT_SELECTION_H

#include "checker/project/project.h"

struct selection {
    struct project *project;
    const struct input_options *options;
    struct diags *diags;

    struct deployment_list deployments; /* each once, with its `path` */
    /* As the user would name them: tfvars files that no environment takes, and roots that a check
     * of the whole repository passes by. */
    struct str_list strays;
    size_t offered;         /* counts the deployments that were added, repeats too */
    size_t roots_passed_by; /* that lie below a root which was named */

    struct str_list named_folders; /* absolute; the globs of --exclude also start from these */
    struct LIST(struct repository *) repositories;
    struct table known; /* what has been added or worked out, by a word for its kind and its path */
    struct str_list environments_seen; /* for a hint, when --environment selects none */
};

struct selection *selection_new(struct project *project, const struct input_options *options,
                                struct diags *diags);

/* The folder if it is a root, and otherwise the roots below it. One that deploys anything, or that
 * has no root below it, is judged because it was named, even if it is a module or is excluded. */
void selection_add_folder(struct selection *selection, struct str path);

/* Takes the folder for a root, in all its environments. */
void selection_add_root(struct selection *selection, struct str path);

/* Every root at or below the folder, and the stray files there. */
void selection_add_all_within(struct selection *selection, struct str path);

/* Takes the folder for a root, in the one environment that the flags give. */
void selection_add_as_it_stands(struct selection *selection, struct str path);

/* changed.c. What these files reach, be they edited, added or deleted. */
void selection_add_changed(struct selection *selection, const struct str_list *paths);

/* Records an error if --environment names one that no selected root has. */
void selection_finish(struct selection *selection);

/* The rest takes absolute paths with their folders' links resolved. */

/* The repository that covers a folder, which is opened if none does yet. */
struct repository *selection_repository(struct selection *selection, struct str folder);

/* Lets --exclude start from a folder that the user named, and opens its repository. */
struct repository *selection_enter(struct selection *selection, struct str folder);

/* exclusion.c. Whether a layer may leave out roots and environments. If it tries without that, its
 * policy fails to load, and each root below it reports why. */
bool selection_may_leave_out(struct selection *selection, const struct layer *layer);

bool selection_excludes(struct selection *selection, struct str path);

/* environments.c. All that a root has, with absolute paths and whatever the flags say. */
struct deployment_list selection_all_environments(struct selection *selection, struct str root);

/* The last file that --var-file gives; or empty. */
struct str selection_last_var_file(const struct selection *selection);

/* The environments of a root that the run is about. `path` is how the user would name it. */
struct deployment_list selection_environments(struct selection *selection, struct str root,
                                              struct str path, bool is_named);

/* Whether it is a tfvars file that no environment of any root takes. */
bool selection_is_stray(struct selection *selection, struct repository *repository,
                        struct str path);

/* Whether the module declares any of the variables that a tfvars file sets, or the file sets none.
 */
bool selection_module_takes(struct selection *selection, struct str module, struct str file);

void selection_add(struct selection *selection, struct deployment deployment);
void selection_add_stray(struct selection *selection, struct str path);

/* The way from the working folder. */
struct str selection_shown(const struct selection *selection, struct str path);

/* The result that stands for a stray in a report: no rule ran on it. */
struct input_result *stray_result(struct arena *arena, struct str path, bool is_strict);

#endif
