/* Evaluates an expression of a module for a given workspace, before any root is opened. Discovery
 * uses it to learn which workspaces the source is written for, as from
 * `local.sizes[terraform.workspace]`.
 *
 * It knows locals, `path`, the repository's files, and variables as their defaults and automatic
 * tfvars files set them. All else, and whatever fails, is unknown. No rule sees these values, so a
 * wrong one can at worst add or miss an environment. */
#ifndef INPUTS_REPOSITORY_PREVIEW_H
#define INPUTS_REPOSITORY_PREVIEW_H

#include "eval/evaluator.h"
#include "inputs/repository/repository.h"
#include "parser/body.h"

struct preview {
    struct arena *arena;
    const struct folder *root;
    const struct folder *module;
    struct body body;                 /* the blocks of all of the module's files */
    struct table definitions;         /* by `local.x` and `var.x` */
    struct table values_by_workspace; /* a table of the definitions' values for each */
    struct table values_in_any_workspace;
    struct session *session;
};

struct preview *preview_open(struct arena *arena, const struct folder *root,
                             const struct folder *module);

/* What `local.x` or `var.x` is defined as; NULL for any other expression. */
const struct expr *preview_definition(const struct preview *preview, const struct expr *expr);

/* Directly or through locals. */
bool preview_reads_workspace(struct preview *preview, const struct expr *expr);

/* An empty workspace stands for one that is unknown. A sensitive result is unknown. */
const struct value *preview_value(struct preview *preview, const struct expr *expr,
                                  struct str workspace);

#endif
