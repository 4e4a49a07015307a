/* Name resolution: the pass between parsing an expression and evaluating it.
 *
 * A name that a `for` binds gets its depth in the chain of bindings, and a call gets its row in the
 * function library. Any other name is free, and the caller's hooks say what it means. The tree is
 * changed in place, once, so that evaluation looks nothing up by name. */
#ifndef EVAL_RESOLVE_H
#define EVAL_RESOLVE_H

#include "core/diag.h"
#include "core/nearest.h"
#include "eval/evaluator.h"

/* The local names in reach, innermost first. */
struct scope {
    struct str name;
    const struct scope *outer;
};

struct resolver {
    enum dialect dialect;
    /* In rules, an unknown function and a wrong number of arguments are recorded here. In
     * Terraform source they fail only when evaluated, as `try` can catch them, and it may be NULL.
     */
    struct diags *diags;
    void *context;
    /* Each hook may be NULL. Called for every free name, to set its symbol or to complain. */
    void (*name)(struct resolver *resolver, struct expr *name, const struct scope *scope);
    /* Asked before the library. True when it has set the call's function or symbol. */
    bool (*call)(struct resolver *resolver, struct expr *call);
    /* Offers the host's own functions as suggestions. */
    void (*offer_functions)(struct resolver *resolver, struct nearest *search);
};

void resolve(struct resolver *resolver, struct expr *expr, const struct scope *scope);

/* A resolver without hooks, in Terraform's dialect. */
void resolve_terraform(struct expr *expr, const struct scope *scope);

#endif
