/* An expression of the source, with the argument, the block and the module call that it stands in.
 * Its names and its address depend on those. Nothing here fails. */
#ifndef INPUTS_WRITTEN_LOCATED_EXPR_H
#define INPUTS_WRITTEN_LOCATED_EXPR_H

#include "inputs/source/config.h"

struct located_expr {
    const struct module_call *call; /* NULL in a file that is no part of the input's source */
    const struct block *top;        /* the top-level block; NULL for an argument outside any */
    const struct argument *argument;
    const struct expr *expr; /* the argument's value, or a part of it */
};

struct located_expr_list LIST(struct located_expr);

static inline struct located_expr located_expr_of(const struct module_call *call,
                                                  const struct block *top,
                                                  const struct argument *argument)
{
    return (struct located_expr){call, top, argument, argument ? argument->value : NULL};
}

/* The argument that gives a local, or a variable of a called module, its value. `argument` is NULL
 * for any other declaration, and for a variable that the call does not set. */
struct located_expr located_expr_defining(const struct module_call *call,
                                          const struct declaration *declaration);

/* The address of the top-level block, or of the local, that holds the expression. */
struct str located_expr_address(struct arena *arena, const struct located_expr *located);

/* `name` at the end of a dotted path, which may be empty. */
struct str dotted(struct arena *arena, struct str path, struct str name);

#endif
