/* The `configuration` of a plan's JSON: which references each argument has, and nothing more of it.
 * It lacks locals and dynamic blocks. Results live in the input's arena. */
#ifndef INPUTS_JOIN_CONFIGURATION_H
#define INPUTS_JOIN_CONFIGURATION_H

#include "inputs/address.h"
#include "inputs/join/joins.h"

/* A module, as the instance or the call with `address`. */
struct configured_module {
    struct str address;
    const struct configured_module *parent;
    const struct value *call; /* in the parent */
    const struct value *body;
    const struct table *resources;
};

enum reference_kind {
    REFERS_TO_RESOURCE,
    REFERS_TO_VARIABLE,
    REFERS_TO_MODULE,
    REFERS_TO_EACH_VALUE,
    REFERS_TO_OWN_KEY,  /* `count.index` and `each.key` */
    REFERS_TO_CONSTANT, /* such as `path.module` */
    REFERS_TO_LOST,     /* a local, or whatever else the JSON does not describe */
};

struct configured_reference {
    enum reference_kind kind;
    struct str address; /* within the module, with a key where one is written */
    struct address_step last;
    struct str attribute; /* the first after the address; may be empty */
    bool goes_on;         /* more follows that attribute */
};

struct configured_references LIST(struct configured_reference);

/* NULL when the input has no configuration, or it has no such module. */
const struct configured_module *configured_module(struct joins *joins, struct str address);

/* For an address within the module, whose key is ignored. NULL when it is not declared. */
const struct value *configured_resource(const struct configured_module *module, struct str address);

/* The expression that the module's call gives a variable, and that of an output; or NULL. */
const struct value *configured_input(const struct configured_module *module, struct str name);
const struct value *configured_output(const struct configured_module *module, struct str name);

/* Like `value_member`, and NULL for NULL. */
const struct value *configured_member(const struct value *object, const char *name);

/* Otherwise it is a nested block, or a list of those. */
bool configured_is_expression(const struct value *node);

/* Adds the references in an expression or in blocks; and those in a list of their texts. Both
 * take NULL. */
void configured_references(struct arena *arena, const struct value *node,
                           struct configured_references *list);
void configured_references_in(struct arena *arena, const struct value *texts,
                              struct configured_references *list);

#endif
