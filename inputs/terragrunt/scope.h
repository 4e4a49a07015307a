/* One file of Terragrunt's under evaluation, and what the names in it stand for.
 *
 * Nothing here fails: an expression that does is unknown and leaves a notice, and past a limit the
 * input gets an error. */
#ifndef INPUTS_TERRAGRUNT_SCOPE_H
#define INPUTS_TERRAGRUNT_SCOPE_H

#include "inputs/terragrunt/reader.h"

enum merge_strategy { MERGE_SHALLOW, MERGE_DEEP, MERGE_NONE };

struct include {
    struct str label;
    struct str path; /* empty when it is not known */
    enum merge_strategy strategy;
    const struct unit_config *config;
};

struct unit_local {
    const struct argument *argument;
    const struct value *value;
    bool is_started;
    struct entries *entries; /* kept by inputs/terragrunt/entries.c */
};

struct file_scope {
    struct unit_reader *reader;
    struct str path;
    /* What `get_terragrunt_dir()` gives. An included file has that of the file which includes it.
     */
    struct str folder;
    const struct file_scope *includer; /* NULL unless the file is included */
    struct LIST(struct include) includes;

    struct LIST(struct unit_local *) locals;
    struct table locals_by_name;
    /* What `include`, `feature` and `values` stand for. Each is NULL while it is not defined. */
    const struct value *exposed;
    const struct value *features;
    struct entries *own_features; /* the defaults that the file itself gives */
    struct entries *values;
};

/* Gives the names and calls in the body their meaning, and declares its locals. */
struct file_scope *scope_new(struct unit_reader *reader, struct str path, struct str folder,
                             const struct body *body);

/* The same for a further body, which declares nothing. */
void scope_bind(const struct body *body);

const struct value *scope_evaluate(struct file_scope *scope, const struct expr *expr);

/* The value of an argument converted to a type; null when it is not set. */
const struct value *scope_argument(struct file_scope *scope, const struct body *body,
                                   const char *name, const struct type *type);

/* The arguments of a body as an object. One that fails leaves the others known. */
const struct value *scope_arguments(struct file_scope *scope, const struct body *body);

/* The local that the expression merely names, or NULL. */
struct unit_local *scope_named_local(const struct file_scope *scope, const struct expr *expr);

/* Evaluates every local, so that all their files are read and all their secrets are known. */
struct entries *scope_locals(struct file_scope *scope);

#endif
