/* Tracks which resource types a variable may have at each point of a rule, so that an attribute is
 * checked against the right schemas.
 *
 * A subject is one instance that a rule holds, such as `r` in `for r in resources("x_a",
 * "x_b")`. A premise is what the conditions so far say of it: under `where r.type == "x_a"`,
 * only that type is left. Whatever is read from a subject remembers it, so the premise also narrows
 * a `let` that was made from `r.values`. All of it lives in the arena, and nothing here fails. */
#ifndef CHECKER_LINT_SELECTION_H
#define CHECKER_LINT_SELECTION_H

#include "inputs/schema/node.h"

struct lint_subject {
    size_t type_count;
    /* The rule tells its types apart in a way that lint cannot follow, so fewer may reach a place
     * than the selection says. */
    bool doubted;
};

struct candidate {
    struct str type;          /* without a node, it may be a glob */
    struct schema_node *node; /* the value in that type; NULL when no schema covers the type */
    uint32_t position;        /* among the subject's types */
    /* It stands for other providers or versions, which the rule may or may not have in mind. */
    bool is_wildcard;
};

struct type_selection {
    struct lint_subject *subject; /* NULL for a value that comes from no instance */
    struct candidate *items;
    size_t count;
    size_t capacity;
};

/* What holds at a place: a list, of which the empty one says nothing. */
struct premise {
    const struct lint_subject *subject; /* NULL says that the place is never reached */
    const bool *allowed;                /* by position */
    const struct premise *next;
};

extern const struct premise premise_never;

/* That the subject has one of the selection's types. */
const struct premise *premise_of(struct arena *arena, struct type_selection selection);

const struct premise *premise_and(struct arena *arena, const struct premise *a,
                                  const struct premise *b);
const struct premise *premise_or(struct arena *arena, const struct premise *a,
                                 const struct premise *b);

bool premise_is_never(const struct premise *premise);

struct type_selection selection_narrow(struct arena *arena, struct type_selection selection,
                                       const struct premise *premise);

#endif
