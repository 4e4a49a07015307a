/* Turns a nested loop into a hash join, so that a rule over pairs of resources takes linear time:
 *
 *     for subnet in resources("x_subnet")
 *     for route in resources("x_route")
 *     where refers(route.values.subnet_id, subnet)
 *
 * The loop's condition must begin with `A == B` or `refers(A, B)`, where one side reads only the
 * loop's item and the other does not read it. The items are indexed by the keys of their side, once
 * for the input. Each run of the loop then visits only those that share a key with the other side.
 *
 * Nothing fails and no outcome changes: an item whose keys are in doubt is always visited. */
#ifndef CHECKER_RUN_HASH_JOIN_H
#define CHECKER_RUN_HASH_JOIN_H

#include "eval/evaluator.h"

enum join_role { JOIN_COMPARED, JOIN_POINTER, JOIN_TARGET };

struct join_side {
    const struct expr *expr;
    enum join_role role;
};

struct hash_join {
    struct join_side of_item; /* reads the loop's item and no other local name */
    struct join_side wanted;  /* reads local names, but none that the loop binds */
    bool binds_key;
};

/* NULL unless the loop is such a join. Both expressions have been compiled. */
const struct hash_join *hash_join_find(struct arena *arena, const struct expr *collection,
                                       const struct expr *condition, bool binds_key);

/* Narrows a compiled `for` by its `if`, or the `for` in a call of `anytrue` by its value. */
void hash_join_attach(struct arena *arena, const struct expr *expr);

/* The host's `narrow`. */
void hash_join_apply(struct evaluator *evaluator, const struct hash_join *hash_join,
                     const struct value *collection, const struct binding *bindings,
                     struct turns *turns);

#endif
