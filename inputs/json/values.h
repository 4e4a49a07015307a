/* Decodes attributes from the JSON of a plan or a state.
 *
 * Terraform writes three parallel trees: the values, a mask of what is unknown, and a mask of what
 * is sensitive. This merges them into one `struct value`, with a place on each part. Objects are
 * decoded lazily. A fault met then, such as a repeated key or a mask that does not fit its value,
 * is recorded as an error of the input and reads as an unknown. */
#ifndef INPUTS_JSON_VALUES_H
#define INPUTS_JSON_VALUES_H

#include "core/table.h"
#include "inputs/json/reader.h"

/* Sensitive paths merged into a tree, which is how raw state says what a mask says. */
struct path_tree {
    bool is_whole;
    struct table below; /* to `struct path_tree`, by key or by decimal index */
    struct str_list keys;
};

enum {
    /* The marks are incomplete, so every string gets MARK_HIDDEN. */
    READ_HIDING_STRINGS = 1,
    /* The keys of the outermost object come from a schema, and are no secrets. */
    READ_AS_ATTRIBUTES = 2,
    /* `{"value": x, "type": t}` in that order is x, as in raw state. */
    READ_UNWRAPPING = 4,
    /* A tool has reordered the keys, so a wrapper cannot be told from a map that looks like one. */
    READ_REORDERED = 8,
    /* It is gathered with `secrets_add_output`. */
    READ_AS_OUTPUT = 16,
};

/* Whatever is left zero is absent. */
struct masked {
    struct json_node value;
    struct json_node unknown;
    struct json_node sensitive;
    const struct path_tree *sensitive_paths;
    const struct place *place;
    unsigned how;
};

/* NULL when the value is absent and not unknown. */
const struct value *reader_value(struct json_reader *reader, const struct masked *masked);

/* The same for a variable or an output, whose name may hide it. */
const struct value *reader_named_value(struct json_reader *reader, const struct masked *masked,
                                       struct str name);

/* The rest is for a hook that gathers the input's secrets. This adds the sensitive parts. */
void reader_gather(struct json_reader *reader, const struct masked *masked);

/* Adds what the names among an instance's attributes tell of. */
void reader_gather_attributes(struct json_reader *reader, const struct masked *masked,
                              const struct instance *instance);

/* The same for each instance whose `origin` is this state, unless a change repeats its values. */
void reader_gather_unchanged(struct json_reader *reader, const void *state,
                             struct masked (*attributes_of)(const struct instance *));

/* Adds both, for a variable or an output. */
void reader_gather_named(struct json_reader *reader, const struct masked *masked, struct str name);

/* The mask of a value that is sensitive as a whole. */
#define WHOLE_MASK ((struct json_node){.kind = NODE_TRUE})

#endif
