/* A digest of every value that source sets, taken before and after a fix to prove that the fix
 * changed nothing else.
 *
 * It covers the arguments of resources, of providers and of modules that are not installed. An
 * unknown value counts as what it is computed from, so a change cannot hide behind one. A snapshot
 * points into no input. Its names can hold secrets, so only `address` and `attribute` may be
 * shown. */
#ifndef INPUTS_EDITING_SNAPSHOT_H
#define INPUTS_EDITING_SNAPSHOT_H

#include "inputs/input.h"
#include "parser/edit/syntax.h"

/* What a resource, a provider, a module call or a validated variable is given. */
struct snapshot_owner {
    struct str name;    /* as `snapshot_name` gives it for an empty path */
    struct str block;   /* its address without keys */
    struct str address; /* with secrets hidden */
};

struct snapshot_leaf {
    struct str name;
    const struct snapshot_owner *owner;
    struct str attribute; /* of the owner; may be empty */
    uint64_t digest;
    bool is_empty; /* a block or a collection that holds nothing */
};

struct leaf_list LIST(const struct snapshot_leaf *);

struct snapshot {
    struct leaf_list leaves;
    struct table by_name;
};

struct snapshot *snapshot_take(struct arena *arena, struct input *input);

/* The leaves that are not the same in both. */
struct leaf_list snapshot_differences(struct arena *arena, const struct snapshot *before,
                                      const struct snapshot *after);

/* Each step ends in this, so the name of a path starts with those of the paths above it. */
#define SNAPSHOT_SEPARATOR '\n'

struct str snapshot_name(struct arena *arena, struct str address, struct attribute_path path);

#endif
