/* Chooses, for one input, which schema speaks for each type, and how far it can be trusted.
 *
 * The schemas at hand are the built-in ones, those that the user gave, and those found with the
 * input. The one that fits the provider in use best wins. A reader and its nodes live in one arena
 * and belong to one thread. */
#ifndef INPUTS_SCHEMA_READER_H
#define INPUTS_SCHEMA_READER_H

#include "inputs/schema/node.h"

/* How a schema relates to the version of its provider that the input uses. */
enum schema_fit {
    FIT_NONE,    /* there is no schema */
    FIT_OTHER,   /* the version is newer, or much older: it may have names that the schema lacks */
    FIT_ASSUMED, /* nothing tells the version */
    FIT_COVERS,  /* it is an earlier release of a major version that the schema describes */
    FIT_EXACT,
};

struct schema_choice {
    struct schema_node *root; /* NULL with FIT_NONE */
    enum schema_fit fit;
};

/* `loaded` may be NULL. */
struct schema_reader *schema_reader_new(struct arena *arena, const struct schema *loaded,
                                        struct diags *diags);

/* Adds the providers of a file that came with the input. False after an error. */
bool schema_reader_add(struct schema_reader *reader, struct file file, enum schema_origin origin);

/* What the input says of a provider: the version that is locked, or one more constraint on it. */
void schema_reader_lock(struct schema_reader *reader, struct str provider, struct str version);
void schema_reader_require(struct schema_reader *reader, struct str provider,
                           struct str constraint);

/* Whether any schema is of this provider, by its source address. */
bool schema_describes(const struct schema_reader *reader, struct str provider);

/* Of the best schema that has all the provider's types. Only one that tells its version is sure to:
 * JSON may be an extract. */
enum schema_fit schema_fit_of(struct schema_reader *reader, struct str provider);

/* The type as that provider has it. With an empty `provider`, as any has it. */
struct schema_choice schema_choose(struct schema_reader *reader, enum resource_mode mode,
                                   struct str name, struct str provider);

/* What describes a place in an instance; NULL when nothing does. */
struct schema_node *schema_at(struct schema_reader *reader, const struct place *place);

/* The types whose names start with `head`, by name. A built-in one that another schema has too is
 * left out. */
const struct schema_type_list *schema_list(struct schema_reader *reader, struct str head);

/* Whether that list would hold any. */
bool schema_has_types_from(const struct schema_reader *reader, struct str head);

/* The object that an instance of a listed type is. */
struct schema_node *schema_root(struct schema_reader *reader, const struct schema_type *type);

/* What the types of each provider at hand start with by convention, such as `aws_`. */
struct str_list schema_heads(const struct schema_reader *reader);

/* What a type or a glob starts with, up to and with the first `_`. Empty without one. */
struct str schema_head_of(struct str type);

/* `aws_` for hashicorp/aws, and `google_` for hashicorp/google-beta. */
struct str schema_head_of_provider(struct arena *arena, struct str provider);

#endif
