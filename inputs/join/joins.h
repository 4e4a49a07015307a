/* Private to inputs/join/: an input's instances, indexed by type and by address on first use. */
#ifndef INPUTS_JOIN_JOINS_H
#define INPUTS_JOIN_JOINS_H

#include "inputs/input.h"

/* The managed instances of one type. */
struct type_group {
    struct str type;
    struct instance_list instances;
    struct join_key_index *identities; /* a cache of inputs/join/identity.c */
};

struct joins {
    struct input *input;
    struct arena *arena;
    struct source *source; /* NULL when the input has none */
    struct LIST(struct type_group *) groups;
    struct table group_by_type;
    /* Lists of instances: by their addresses, and by those of their resources. */
    struct table instances;
    bool has_data;

    /* Caches of the other files. */
    struct table indexes;
    struct table modules;
    struct table configurations;
    struct closure *closure;
};

struct joins *joins_of(struct input *input);

/* The instances with this address, or those of the resource with it. */
struct instance_list joins_instances(struct joins *joins, struct str address);

/* The address without the instance's own key. */
struct str address_without_own_key(const struct instance *instance);

struct str address_within_module(const struct instance *instance);

/* What the input has at a place, which may be one that source made. NULL when there is nothing. */
const struct value *joins_value_at(struct joins *joins, const struct place *place);

/* Such as `aws_vpc.main.id`, and not safe to show. */
struct str place_text(struct arena *arena, const struct place *place);

/* The name of the attribute that a place is in; empty for an instance's own place. */
struct str place_attribute(const struct place *place);

/* An unknown sequence that holds at least `sure`, and waits for the unknowns in `doubt`. */
const struct value *sequence_with_more(struct arena *arena, const struct value *sure,
                                       const struct value *doubt);

#endif
