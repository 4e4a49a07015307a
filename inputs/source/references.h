/* Finds the references in an expression, and ties each to its declaration. */
#ifndef INPUTS_SOURCE_REFERENCES_H
#define INPUTS_SOURCE_REFERENCES_H

#include "eval/resolve.h"
#include "inputs/source/config.h"

struct binder {
    struct source *source;
    const struct module *module;
    struct declaration *declaration;  /* learns what is found; may be NULL */
    bool may_name_itself;             /* as `depends_on`, a provisioner or a condition may */
    struct table *triggers;           /* by action, the `struct trigger` of inputs/source/bind.c */
    const struct declaration *caller; /* within an action, the one resource that triggers it */
    struct schema_node *schema;       /* of the block that is being bound; NULL when none tells */
};

/* Resolves the expression. With `hidden`, all that it gives is. */
void bind_expr(struct binder *binder, struct expr *expr, const struct scope *scope, bool hidden);

/* The one output that a reference to a call reads; empty when it takes instances whole. */
struct str reference_output(const struct reference *reference);

/* What the reference's first name must give for its address to have this value: the evaluator
 * goes on to read the rest of the address as attributes. */
const struct value *reference_root(struct arena *arena, const struct reference *reference,
                                   const struct value *value);

#endif
