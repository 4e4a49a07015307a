/* Where values come from, which is how a finding gets its line and a join its answer.
 *
 * A value that was read from an instance has a place: that instance and an attribute path, such as
 * `x_network.a` and `id`. A value that was computed has origins: the places of its operands. So
 * "${x_network.a.id}-logs" has no place, and one origin.
 *
 * Both go back one step only. What `x_network.a.id` was itself made from is asked of the input's
 * source (inputs/join.h), and only when a rule needs it. Everything lives in the arena that is
 * passed, and nothing fails. */
#ifndef CORE_ORIGIN_H
#define CORE_ORIGIN_H

#include "core/value.h"

struct place {
    const struct place *parent; /* NULL at the root, which stands for the instance */
    /* The attribute or key. At the root, the instance's address, or for a value that comes from
     * no instance the name of what does supply it, such as `var.region` or `timestamp()`. */
    struct str name;
    union {
        size_t index;              /* when `name.ptr` is NULL */
        struct instance *instance; /* at the root; NULL when it is no instance */
    };
};

struct origin {
    const struct place *place;
    /* False when it is one candidate among several, as under a condition that is unknown. */
    bool certain;
    /* It was made part of a longer name, as "${a.id}-logs" does. */
    bool in_longer_name;
};

struct origins {
    /* Also made from an unknown that has no place, or from more places than are kept. */
    bool incomplete;
    size_t count;
    struct origin at[];
};

const struct place *place_root(struct arena *arena, struct str name, struct instance *instance);
const struct place *place_member(struct arena *arena, const struct place *parent, struct str name);
const struct place *place_item(struct arena *arena, const struct place *parent, size_t index);

const struct place *place_root_of(const struct place *place);

/* The same instance, by address, and the same path. */
bool place_equal(const struct place *a, const struct place *b);

/* The path below the root, such as `ingress[0].cidr_blocks`. Keys in it can be secret. */
struct str place_path(struct arena *arena, const struct place *place);

/* A copy of `value` that was read at `place`. */
const struct value *value_at(struct arena *arena, const struct value *value,
                             const struct place *place);

/* Gathers the origins of a result: `struct origin_set from = {.arena = arena};`. */
struct origin_set {
    struct arena *arena;
    struct LIST(struct origin) list;
    bool incomplete;
    bool in_longer_name; /* holds for what is added while it is set */
};

/* Adds the value's place or origins; for a collection with neither, those of what it holds. */
void origin_set_add(struct origin_set *set, const struct value *value, bool certain);

/* Adds only where the unknowns in the value come from. */
void origin_set_add_unknowns(struct origin_set *set, const struct value *value, bool certain);

/* `result` with the gathered origins in place of its own. */
const struct value *origin_set_apply(const struct origin_set *set, const struct value *result);

#endif
