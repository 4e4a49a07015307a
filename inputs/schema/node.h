/* What a schema says of one type, decoded a block at a time.
 *
 * Attributes, blocks and the parts of their types are all nodes, laid out as the values of a plan
 * are: a repeated block is a list or a set whose element is an object. Nodes live in the arena of
 * their decoder and belong to its thread. A fault in the schema is recorded in the decoder's
 * diagnostics when it is met, and the node is then of any type. */
#ifndef INPUTS_SCHEMA_NODE_H
#define INPUTS_SCHEMA_NODE_H

#include "inputs/schema/schema.h"

enum {
    SCHEMA_BLOCK = 1,
    SCHEMA_REQUIRED = 2,
    SCHEMA_OPTIONAL = 4,
    SCHEMA_COMPUTED = 8,
    SCHEMA_SENSITIVE = 16,
    SCHEMA_WRITE_ONLY = 32,
    SCHEMA_DEPRECATED = 64,
    SCHEMA_NEVER_NULL = 128, /* a block whose arguments are there even when it is not written */
    SCHEMA_PREVIOUS = 256,   /* it is so only in the previous major version */
    /* Within a committed schema: the built-in one says so too; only the built-in one has it. */
    SCHEMA_CONFIRMED = 512,
    SCHEMA_UNLISTED = 1024,
};

/* What the nodes of one provider share. */
struct schema_decoder {
    struct arena *arena;
    struct diags *diags;
    const struct schema_provider *provider;
    bool wants_previous;        /* the previous major version is in use */
    struct table holds_secrets; /* by the text of an object */
};

struct schema_fields LIST(struct schema_node);

struct schema_node {
    struct str name;     /* of an attribute or a block; empty for an element */
    enum type_kind kind; /* never a tuple, which counts as any */
    unsigned flags;
    struct schema_node *element; /* of a list, a set or a map */
    struct schema_decoder *decoder;

    /* Private to inputs/schema/. */
    struct str text;        /* of an object, in the provider's file */
    struct json_node json;  /* the same, in JSON */
    struct str description; /* as the file spells it */
    struct schema_fields fields;
    const struct value *described; /* by inputs/schema/root.c */
    struct schema_node *built_in;  /* the same object there, for one of a committed schema */
    unsigned short depth;
    bool is_decoded;
};

struct schema_decoder *schema_decoder_new(struct arena *arena,
                                          const struct schema_provider *provider,
                                          struct diags *diags);

/* The object that an instance of one of the provider's types is. */
struct schema_node *schema_decode(struct schema_decoder *decoder, const struct schema_type *type);

/* Sorted by name; none for a node that is no object. */
const struct schema_fields *schema_fields(struct schema_node *object);

/* NULL when there is none of that name. */
struct schema_node *schema_field(struct schema_node *object, struct str name);

/* The same, but NULL too for one that the release in use lacks according to its own schema. */
struct schema_node *schema_listed_field(struct schema_node *object, struct str name);

/* False for what only a committed schema says. Whoever writes that could lie in it, so it must not
 * change what rules see of a plan. */
bool schema_is_trusted(const struct schema_node *node);

/* What the provider says of an attribute or a block; empty when it says nothing. */
struct str schema_description(const struct schema_node *node);

/* What is inside any lists, sets and maps that the node is. */
struct schema_node *schema_innermost(struct schema_node *node);

/* Whether it, or anything in it, is sensitive or write-only. */
bool schema_holds_secret(struct schema_node *node);

/* For the decoders: a node one level down, and a new element of a collection. */
struct schema_node schema_child(const struct schema_node *parent, struct str name);
struct schema_node *schema_add_element(struct schema_node *collection);

#endif
