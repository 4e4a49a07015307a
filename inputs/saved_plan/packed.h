/* MessagePack, as Terraform writes values in it.
 *
 * A value is checked once, which builds nothing but a list of where its members start; a member is
 * read when a rule asks for it. Results borrow from the bytes. */
#ifndef INPUTS_SAVED_PLAN_PACKED_H
#define INPUTS_SAVED_PLAN_PACKED_H

#include "core/str.h"

enum packed_kind {
    PACKED_NULL,
    PACKED_BOOL,
    PACKED_SIGNED,
    PACKED_UNSIGNED,
    PACKED_REAL,
    PACKED_STRING,
    PACKED_TYPE, /* JSON; only ever the first item of a PACKED_TYPED */
    PACKED_UNKNOWN,
    PACKED_ARRAY,
    PACKED_TYPED, /* two items: a type, and a value of it */
    PACKED_MAP,   /* a string key before each value, in order of the keys */
};

struct packed {
    enum packed_kind kind;
    uint32_t count; /* of bytes or of items */
    union {
        bool boolean; /* of an unknown, that it is not null */
        int64_t integer;
        uint64_t natural;
        double real;
        const char *bytes;
        struct packed *items;
    };
};

/* A member's name, within the bytes of the map. Its value follows. */
struct packed_key {
    uint32_t start;
    uint32_t size;
};

/* One whole value that has been checked. */
struct packed_value {
    struct str bytes;
    enum packed_kind kind;
    const struct packed_key *keys; /* NULL unless it is a map with members */
    size_t key_count;
};

/* Returns NULL, or what is wrong with the bytes in words that never quote them. */
const char *packed_check(struct arena *arena, struct str bytes, struct packed_value *value);

struct packed packed_read(struct arena *arena, const struct packed_value *value);

struct str packed_key_name(const struct packed_value *map, size_t index);

/* The position of a key, or STR_NOT_FOUND. */
size_t packed_find_key(const struct packed_value *map, struct str name);

struct packed packed_read_member(struct arena *arena, const struct packed_value *map, size_t index);

/* By its first byte alone: whether a member is anything but null, a bool, an unknown or empty, and
 * whether it has parts. */
bool packed_member_has_content(const struct packed_value *map, size_t index);
bool packed_member_has_parts(const struct packed_value *map, size_t index);

static inline struct str packed_text(struct packed string)
{
    return (struct str){string.bytes, string.count};
}

#endif
