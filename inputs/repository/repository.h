/* The Terraform folders and tfvars files of a repository, from which its roots and environments are
 * discovered. docs/reference/repositories.md gives the rules for users.
 *
 * Opening one lists its folders and reads no file but Terragrunt's stacks. Each later question
 * reads only what it needs and keeps the answer, so a repository belongs to one thread and does not
 * see later edits. Nothing here records an error: what cannot be read or parsed counts as a root,
 * and is refused when it is judged. All paths are absolute, with the links in their folders
 * resolved. */
#ifndef INPUTS_REPOSITORY_REPOSITORY_H
#define INPUTS_REPOSITORY_REPOSITORY_H

#include "core/table.h"
#include "inputs/repository/deployment.h"

/* What the configuration has to say about a path. */
struct discovery_settings {
    bool (*is_excluded)(void *state, struct str path);
    bool (*is_listed_root)(void *state, struct str folder);
    void *state;
    const char *const *environment; /* for Terragrunt's `get_env` */
};

enum answer { NOT_ASKED, ANSWER_NO, ANSWER_YES };

/* A folder that holds source, or is a Terragrunt unit. */
struct folder {
    struct str path;
    struct str clone;          /* the git work tree that it is in; or the repository's top */
    struct str_list sources;   /* the names of its files of source */
    struct str_list var_files; /* and of variables */
    bool has_lock_file;
    bool is_unit; /* of Terragrunt; see units.h */
    bool is_stack;
    bool is_unreadable;

    /* Caches, each filled by the file of that name. */
    const struct skim *skim;
    const struct folder_outline *outline;
    enum answer is_root;
    enum answer is_excluded;
    const struct deployment_list *environments;
};

struct folder_list LIST(struct folder *);

/* A tfvars file. var_files.h tells which of them may be environments. */
struct var_file {
    struct str path;
    struct str clone;

    /* Caches of var_files.c. */
    const struct str_list *names;
    const struct folder_list *roots;
    bool is_distant; /* only its variables tie it to those: it is neither below nor named for one */
};

struct var_file_list LIST(struct var_file *);

struct repository {
    struct arena *arena;
    struct arena *scratch;
    struct str top;
    struct discovery_settings settings;
    struct folder_list folders; /* sorted by path */
    struct var_file_list var_files;
    struct table by_path; /* the folders */
    struct table links;   /* by the path of a file, a `struct str_list` of the links to it */

    struct folder_list stacks; /* of Terragrunt */
    struct table templates;    /* the folders that they copy from */

    /* Caches of units.c, roots.c and var_files.c. */
    const struct unit_index *units;
    const struct table *callers;
    const struct table *var_files_by_root;
};

struct repository *repository_open(struct arena *arena, struct str top,
                                   struct discovery_settings settings);

/* Whether the path is the top or below it, and not in a folder that tools fill. */
bool repository_covers(const struct repository *repository, struct str path);

/* NULL when it holds no source. */
struct folder *repository_folder(const struct repository *repository, struct str path);

/* The folders with source that are `path` or below it, sorted. */
struct folder_list repository_folders_within(const struct repository *repository, struct str path);

bool folder_is_excluded(struct repository *repository, struct folder *folder);

/* Whether Terraform loads a file of this name as part of its folder's module. */
bool file_name_is_loaded_source(struct str name);

/* Looks at the disk, for a folder that need not be in any repository. */
bool folder_holds_source(struct arena *arena, struct str path);

/* The absolute path, with the links of its folders resolved as far as those exist. */
struct str path_in_real_folder(struct arena *arena, struct str path);

#endif
