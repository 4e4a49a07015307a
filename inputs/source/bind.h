/* Name resolution for a module: ties each reference, such as `var.x`, to its declaration, and
 * groups the nested blocks of each resource by type.
 *
 * On the way it marks the literals that are assigned to secret-like names, and adds them to the
 * input's secrets. Errors go to the input's diagnostics. */
#ifndef INPUTS_SOURCE_BIND_H
#define INPUTS_SOURCE_BIND_H

#include "inputs/source/config.h"

/* One static block, or one `dynamic` with its `content`. */
struct nested {
    const struct block *block;
    const struct expr *for_each; /* NULL for a static block */
    const struct block_shape *shape;
};

/* An argument, or all nested blocks of one type. */
struct shape_member {
    struct str name;
    const struct argument *argument;
    struct LIST(struct nested) blocks;
    bool labelled; /* the blocks make a map, with their labels for keys */
    bool hidden;
    bool is_login; /* beside a hidden member of a nested block */
};

/* A body as the object that it makes. Members are sorted by name. */
struct block_shape LIST(struct shape_member);

/* NULL when there is none. */
const struct shape_member *shape_find(const struct block_shape *shape, struct str name);

/* Whether Terraform itself reads what has this name in a resource, provider or `module` block. */
bool name_is_meta(const struct block *block, struct str name);

void bind_module(struct source *source, struct module *module);

#endif
