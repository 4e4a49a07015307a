/* Evaluates an expression of a module without evaluating any resource.
 *
 * Several jobs need a value before, or apart from, the interpreter's work: a variable's default, a
 * module's `source`, the `.value` that rules read from a block, and the workspaces that discovery
 * looks for. They differ only in which names may be read. Every other name is unknown, as are the
 * variables of a loop around the expression, a local that depends on itself, and the result of a
 * failure. So nothing here fails. */
#ifndef INPUTS_SOURCE_CONSTANT_H
#define INPUTS_SOURCE_CONSTANT_H

#include "inputs/source/config.h"

/* Each level reads what those above it do. */
enum readable_names {
    READS_NO_NAMES,
    READS_LOCALS,        /* and `path.module` and `path.root` */
    READS_MODULE_INPUTS, /* a variable that the module's call sets, as the call gives it */
    READS_VARIABLES,     /* every variable that is not sensitive, with its default and its type */
};

/* All but the first three fields may be left zero. */
struct constant_scope {
    enum readable_names names;
    struct session *session;
    struct table *values; /* of the locals and variables met so far; its arena holds all results */

    /* Knows the root's variables, and is stopped past a limit. Required for READS_VARIABLES. */
    struct interpreter *interpreter;
    /* An object whose members, named by addresses from the root, replace what source says. */
    const struct value *assumed;
    /* The value of `terraform.workspace`. */
    const struct value *workspace;
    /* Keeps the values that do not depend on `workspace`, for scopes that differ only in that. */
    struct table *values_in_any_workspace;
    /* Where Terraform runs, which is `path.root` and `path.cwd`. Without it `path.root` is ".". */
    struct str root_folder;

    void *context; /* for the two hooks */
    /* The path on disk that a file function may read, or empty. Without it no file is read. */
    struct str (*file_path)(void *context, struct str path);
    /* Gives the value of each argument that a name leads to its marks. */
    const struct value *(*mark)(void *context, const struct argument *argument,
                                const struct expr *expr, const struct value *value);
};

/* `expr` stands in the module of `call`, which may be NULL if none of its names is bound. */
const struct value *constant_evaluate(const struct constant_scope *scope,
                                      const struct module_call *call, const struct expr *expr);

/* With READS_NO_NAMES. What a secret-like name holds is hidden. */
const struct value *source_constant(struct source *source, const struct expr *expr);

/* With READS_VARIABLES and the workspace, as Terraform evaluates the `source` and `version` of a
 * module or a provider, and the flags of `lifecycle`, before it loads the modules. */
const struct value *early_evaluate(struct source *source, const struct module_call *call,
                                   const struct expr *expr);

/* The text that an argument of the call's `module` block gives in that way. Empty when it is not
 * set, unknown or sensitive. */
struct str early_text(struct source *source, const struct module_call *call, const char *argument);

#endif
