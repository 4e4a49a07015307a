/* The instances that an argument may refer to, when there is plan JSON and no source.
 *
 * The JSON lists an expression's references, but not what it does with them: `c ? a.id : b.id` and
 * "${a.id}-${b.id}" list the same two. So a candidate is certain only where every expression on the
 * way to it has no other reference. */
#ifndef INPUTS_JOIN_CANDIDATES_H
#define INPUTS_JOIN_CANDIDATES_H

#include "inputs/join/join_keys.h"

struct reference_candidate {
    struct str address;        /* of the instance, or of the resource when its key is not told */
    struct instance *instance; /* that instance, or the first of the resource */
    struct str attribute;      /* may be empty */
    bool certain;
    bool is_copy; /* an argument that the configuration sets; later candidates tell from what */
};

struct reference_candidates {
    struct LIST(struct reference_candidate) list;
    bool is_set; /* the configuration sets the argument, or may */
    bool lost;   /* it may also come from what the JSON does not describe */
};

/* For what lies at the dotted `path` below a place in an instance. */
struct reference_candidates candidates_at(struct joins *joins, struct arena *arena,
                                          const struct place *place, struct str path);

/* For the whole of a root output. */
struct reference_candidates candidates_of_output(struct joins *joins, struct arena *arena,
                                                 struct str name);

/* Add the join keys of a known string in that argument, and of an unknown in it. */
void candidates_add_text_keys(struct joins *joins, struct join_keys *join_keys,
                              const struct reference_candidates *candidates, struct str text);
void candidates_add_unknown_keys(struct joins *joins, struct join_keys *join_keys,
                                 const struct reference_candidates *candidates);

#endif
