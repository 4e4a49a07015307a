/* The keys by which a value is matched with the instance that it refers to.
 *
 * An instance has a key for its address and one for each name or id. A value has one for each
 * instance that it was read from, and one for its text. The value refers to the instance when they
 * share a key, so a join is a hash look-up from either side. A match on a key that is not `certain`
 * makes the answer unknown. Keys are allocated in the arena of their list. */
#ifndef INPUTS_JOIN_JOIN_KEYS_H
#define INPUTS_JOIN_JOIN_KEYS_H

#include "inputs/join/joins.h"

enum join_key_kind {
    JOIN_KEY_ADDRESS,    /* of an instance, or of a resource for any of its instances */
    JOIN_KEY_TEXT,       /* a known name or id */
    JOIN_KEY_UNKNOWN,    /* one that is not known yet, but is the same unknown on both sides */
    JOIN_KEY_INGREDIENT, /* an unknown that both sides are made from */
    JOIN_KEY_ANY_TEXT,   /* the instance's name can turn out to be any known one */
    JOIN_KEY_ANY_UNKNOWN,
    JOIN_KEY_ANYTHING, /* nothing tells what the value points at */
    JOIN_KEY_KINDS,
};

struct join_key {
    enum join_key_kind kind;
    struct str key;
    bool certain;
    /* The value was read from an instance of this type, and so is not about its namesakes. */
    struct str settled_type;
};

struct join_keys {
    struct arena *arena;
    struct LIST(struct join_key) list;
    unsigned borrowed_ids; /* those that are being followed */
};

/* The instances that have one key. */
struct key_holders {
    struct instance_list sure;
    struct instance_list unsure;
};

struct join_key_index {
    struct table by_kind[JOIN_KEY_KINDS];
};

static inline void join_keys_add(struct join_keys *join_keys, struct join_key join_key)
{
    LIST_PUSH(join_keys->arena, &join_keys->list, join_key);
}

static inline bool join_key_is_by_identity(const struct join_key *join_key)
{
    return join_key->kind != JOIN_KEY_ADDRESS && join_key->kind != JOIN_KEY_ANYTHING;
}

/* join_keys.c: adds those of any value, and those of a dotted attribute of an instance. */
void join_keys_of_value(struct joins *joins, struct join_keys *join_keys,
                        const struct value *value);
void join_keys_of_attribute(struct joins *joins, struct join_keys *join_keys,
                            struct instance *instance, struct str path);

/* How one text holds another. */
enum containment { HOLDS_NOT, HOLDS_IN_LONGER_NAME, HOLDS_WHOLE };
enum containment text_containment(struct str text, struct str part);

void join_keys_add_text(struct join_keys *join_keys, struct str text, bool certain,
                        struct str settled_type);

/* The key of JOIN_KEY_UNKNOWN for an unknown that source gives. */
struct str unknown_key(struct arena *arena, const struct value *unknown);

/* Whether the unknown can be anything, since no managed instance computes it. */
bool unknown_is_free(const struct value *unknown);

/* identity.c */
bool attribute_identifies(struct str type, struct str attribute);

/* Adds what the unknown `attribute` of an instance or a resource may turn out to be a copy of. */
void join_keys_by_borrowed_id(struct joins *joins, struct join_keys *join_keys, struct str address,
                              struct str attribute);

/* What an instance answers to: its addresses alone, and its names and ids. Those that it shares
 * with another of its type are not certain. */
void join_keys_by_address(struct join_keys *join_keys, const struct instance *instance);
void join_keys_by_identity(struct joins *joins, struct join_keys *join_keys,
                           struct instance *instance);

/* The instances of a group by their names and ids. */
const struct join_key_index *identities_of(struct joins *joins, struct type_group *group);

struct join_key_index *join_key_index_new(struct arena *arena);
void join_key_index_add(struct join_key_index *index, struct join_key join_key,
                        struct instance *instance);

/* Empty when nothing has the key. */
struct key_holders join_key_index_get(const struct join_key_index *index, struct join_key join_key);

#endif
