/* Finds the references and calls that an expression is made from, through locals and module inputs,
 * without evaluating anything. Rules read the result as `followed`.
 *
 * It keeps track of which attribute is read, so `local.a.b` leads to what `b` is made from and not
 * to the rest of `a`. Where a function hides which part is read, all of it counts. Nothing here
 * fails. */
#ifndef INPUTS_WRITTEN_FOLLOW_H
#define INPUTS_WRITTEN_FOLLOW_H

#include "inputs/written/located_expr.h"

enum follow_depth {
    FOLLOW_WRITTEN, /* the expression itself, and what its `for` and `dynamic` names stand for */
    FOLLOW_MODULE,  /* also locals and `each` */
    FOLLOW_ALL,     /* also the inputs and outputs of modules */
};

struct mention {
    struct located_expr at;
    const struct reference *reference;
    struct str attribute;   /* dotted and without keys; empty for the whole */
    struct str_list within; /* the functions that it passes through on the way, sorted */
    bool copied; /* false if it is read only for its keys, a condition, an operator or an index */
};

/* Each list is without repeats, nearest first. */
struct trail {
    struct LIST(struct mention) mentions;
    struct located_expr_list calls;
    struct located_expr_list
        arguments; /* those that were started from, and those that were reached */
};

struct trail follow(struct arena *arena, const struct located_expr *starts, size_t count,
                    enum follow_depth reach);

#endif
