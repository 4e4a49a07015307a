/* A deployment is a root module in one environment: the folder, with the tfvars files and the
 * workspace that it is planned with. Source is judged once for each deployment. */
#ifndef INPUTS_REPOSITORY_DEPLOYMENT_H
#define INPUTS_REPOSITORY_DEPLOYMENT_H

#include "core/str.h"

/* How waivers, baselines and `--environment` name the environment that has no name. */
#define DEFAULT_ENVIRONMENT "default"

struct deployment {
    struct str root;            /* absolute, with links resolved */
    struct str environment;     /* empty for the root as it stands, with no file added */
    struct str_list var_files;  /* in the order of `-var-file`; discovery gives absolute paths */
    struct str workspace;       /* empty to leave the choice to the root */
    struct str path;            /* the root as the user would name it; discovery leaves it empty */
    bool var_files_come_last;   /* after those that the flags give, as for a file that was named */
    bool with_all_environments; /* the root's other environments are judged in the same run */
};

struct deployment_list LIST(struct deployment);

static inline struct str environment_name(struct str environment)
{
    return environment.len ? environment : STR(DEFAULT_ENVIRONMENT);
}

#endif
