/* A root module that a wrapper such as Terragrunt puts together before it runs Terraform.
 *
 * The wrapper copies folders over one another, writes files among them and sets variables. A
 * staging describes the result, so that the root can be read though no such folder exists. */
#ifndef INPUTS_SOURCE_STAGING_H
#define INPUTS_SOURCE_STAGING_H

#include "inputs/source/config.h"

struct staged_folder {
    struct str real;  /* absolute, with links resolved */
    struct str shown; /* as the user would name it */
};

struct generated_file {
    struct str name; /* from the root module */
    const struct file *file;
    /* Parsed already, since parts of it may be unknown. NULL when it cannot be told, and for a
     * file that is neither source nor variables. */
    struct body *body;
};

/* The points in Terraform's order of precedence at which a wrapper can set variables. */
enum assignment_stage {
    BEFORE_ENVIRONMENT,
    AFTER_ENVIRONMENT,
    BEFORE_AUTOMATIC_FILES,
    BEFORE_FLAGS,
};

/* A value that the wrapper's own configuration names, for an editor to show. */
struct staged_local {
    const struct argument *argument;
    const struct value *value;
};

struct staging {
    struct str home;       /* the absolute folder that materials are named from */
    struct str repository; /* that holds it; empty outside one */
    struct LIST(struct staged_folder) layers; /* the module, then what is copied over it */
    struct staged_folder installed;           /* the folder that holds `.terraform`; may be empty */
    struct table omitted;                     /* the absolute paths of files that are not copied */
    struct table generated;                   /* by name: `struct generated_file` */
    struct table generated_by_file;           /* the same, by `struct file` */
    struct str_list generated_names;
    struct LIST(struct material) read; /* what the wrapper's own configuration rests on */
    struct LIST(struct staged_local) locals;

    /* `{type, settings}`, when the wrapper configures the backend; else NULL. */
    const struct value *backend;
    struct span backend_span;

    void (*assign)(void *state, struct interpreter *interpreter, enum assignment_stage stage);
    void *state;
};

/* Below, a name is relative to the root module. */

/* The layer that supplies a name: for a file the last that has it, else the first. */
struct staged_folder staging_layer_of(struct arena *arena, const struct staging *staging,
                                      struct str name);

/* The names in a folder, sorted. False after recording an error. */
bool staging_list(struct arena *arena, const struct staging *staging, struct str folder,
                  struct str_list *names, struct diags *diags);

/* Whether no one path on disk can stand for the name: it is generated or left out, or it is a
 * folder that several layers fill. */
bool staging_obscures(struct arena *arena, const struct staging *staging, struct str name);

/* Whether an absolute path lies in one of the layers. */
bool staging_holds(const struct staging *staging, struct str path);

#endif
