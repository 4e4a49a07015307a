/* File access for one Terragrunt unit. It keeps reads within the repository, and records each file
 * and environment variable that was read, for the verdict and for the commit hook.
 *
 * Paths are absolute and clean, and are those that Terragrunt would use. The folder of a unit that
 * a stack makes may not exist yet, and is then read from the folder that would be copied there. */
#ifndef INPUTS_TERRAGRUNT_READER_H
#define INPUTS_TERRAGRUNT_READER_H

#include "inputs/source/staging.h"

#define UNIT_FILE "terragrunt.hcl"
#define UNIT_JSON_FILE "terragrunt.hcl.json"
#define STACK_FILE "terragrunt.stack.hcl"
#define VALUES_FILE "terragrunt.values.hcl"
#define AUTOINCLUDE_FILE "terragrunt.autoinclude.hcl"
#define STACK_FOLDER ".terragrunt-stack"
#define CACHE_FOLDER ".terragrunt-cache"

/* What a `unit` or `stack` block makes. */
struct stack_copy {
    struct str folder;
    struct str stack; /* the folder of the stack that makes it */
    bool is_made;     /* it is enabled, and its path is sound */
    bool is_placed;   /* false when its path is unknown, and its label stands in for that */
    const struct block *block;
    struct file_scope *scope; /* of the stack's file */
    struct entries *values;

    /* Set by `copy_source`. */
    bool is_looked_up;
    struct str source;
    bool is_missing; /* its source is a local folder that is not there */
};

struct unit_reader {
    struct input *input;
    struct arena *arena;
    struct str unit;
    bool shows_absolute; /* the user named the unit by an absolute path */
    struct str original; /* the unit, or the stack while that is read */
    struct str working_folder;
    struct str repository; /* empty outside one */
    struct str boundary;   /* functions read below this */
    struct staging *staging;

    struct table copies;       /* by folder */
    struct table stacks;       /* by folder */
    struct table configs;      /* those that `read_terragrunt_config` has read, by path */
    struct table exposed;      /* `struct entries`, by the collection that was made of them */
    unsigned depth;            /* files that are being read, one from another */
    bool stopped;              /* past a limit */
    bool lacks_values;         /* `values` was needed, and no stack gave any */
    struct str lacks_variable; /* the first that `get_env` needed, and that is not set */
    bool lacks_file;           /* `find_in_parent_folders` has failed */

    struct str_list paths; /* on disk; read or looked for */
    struct table noted;
    struct buffer environment; /* the variables that were read, with their values */
};

struct unit_reader *unit_reader_new(struct input *input, struct str path);

/* Where the file or folder is on disk, or would be. */
struct str reader_locate(const struct unit_reader *reader, struct str path);

/* Whether something is there. The path is noted as looked for. */
bool reader_finds(struct unit_reader *reader, struct str path);

/* `reader_locate` with links resolved; empty when that leads out of the boundary. */
struct str reader_confine(struct unit_reader *reader, struct str path);

/* Outside a repository, the folder of a configuration file is taken to be of the project. */
void reader_admit(struct unit_reader *reader, struct str path);

/* The configuration of the unit in a folder; empty when there is none. */
struct str reader_unit_file(struct unit_reader *reader, struct str folder);

/* A path on disk, as the user would name it. */
struct str reader_shown(const struct unit_reader *reader, struct str located);

/* These two take a path that `reader_confine` gave. NULL after recording an error. */
const struct file *reader_read(struct unit_reader *reader, struct str located);
struct body *reader_parse(struct unit_reader *reader, struct str located);

/* Add to the materials a file on disk that was read, or that was only found. */
void reader_remember(struct unit_reader *reader, struct str located, struct str bytes);
void reader_remember_found(struct unit_reader *reader, struct str located);

/* Its `ptr` is NULL when it is not set. */
struct str reader_environment(struct unit_reader *reader, struct str name);

/* Adds the variables of the environment that were read to the materials. */
void reader_remember_environment(struct unit_reader *reader);

/* Counts work against the input's limits on steps and memory. False once they are passed. */
bool reader_spend(struct unit_reader *reader, uint64_t steps);

/* Records that a limit was passed. All that is evaluated afterwards is unknown. */
void reader_stop(struct unit_reader *reader, struct span span, struct str message);

/* Tells the user of something that rules cannot see. The line is not quoted. */
void reader_notice(struct unit_reader *reader, struct span span, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
