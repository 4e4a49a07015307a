/* Files of provider schemas: the JSON of `terraform providers schema -json`, and the compact form
 * (inputs/schema/compact.h) that `tfverdict schema` writes and that the binary holds.
 *
 * Loading finds the providers and decodes none of their types, since one schema can be tens of
 * megabytes. What is loaded never changes, so threads share it, and each decodes what it needs
 * into an arena of its own (inputs/schema/reader.h). */
#ifndef INPUTS_SCHEMA_SCHEMA_H
#define INPUTS_SCHEMA_SCHEMA_H

#include "core/diag.h"
#include "core/digest.h"
#include "core/json/scan.h"
#include "inputs/instance.h"

/* The file that `tfverdict schema` writes in a root module, and that is read from there. */
#define SCHEMA_FILE_NAME ".tfverdict.schema"

/* Of two schemas that fit the provider in use equally well, the later kind counts. */
enum schema_origin {
    SCHEMA_BUILT_IN,
    SCHEMA_COMMITTED, /* in the root module, so the author of a change may have written it */
    SCHEMA_FOUND,     /* in a saved plan, or by asking Terraform */
    SCHEMA_GIVEN,     /* with --schema */
};

struct schema_type {
    struct str name;
    enum resource_mode mode;
    const struct schema_provider *provider;
    struct str text;       /* what describes it in a compact file */
    struct json_node json; /* or in JSON */
};

struct schema_type_list LIST(struct schema_type);

struct schema_provider {
    struct str address;          /* its source address */
    struct str version;          /* empty when the file does not tell, as JSON does not */
    struct str previous_version; /* of an earlier major version whose names it holds too */
    enum schema_origin origin;
    const struct file *file;

    struct str lines;                     /* of a compact file */
    const struct json_document *document; /* or else: */
    struct schema_type_list types;        /* by name */
};

struct schema {
    struct LIST(struct schema_provider *) providers; /* in the order in which they were added */
    struct LIST(struct digest) digests;              /* of the files that were given */
};

/* Ended by an entry without an address. */
extern const struct schema_provider builtin_schemas[];

/* The files that the user gave. NULL after an error. The digests take as long again as the rest. */
struct schema *schema_load(struct arena *arena, const struct str_list *paths, bool with_digests,
                           struct diags *diags);

/* Adds the providers of a file in either form, which it borrows. False after an error. */
bool schema_add_file(struct arena *arena, struct schema *schema, struct file file,
                     enum schema_origin origin, struct diags *diags);

/* Adds the provider's types whose names start with `head`, by name. */
void schema_types_from(struct arena *arena, const struct schema_provider *provider, struct str head,
                       struct schema_type_list *types);

/* The first name of a type that is not below `head`; empty when there is none. */
struct str schema_name_from(const struct schema_provider *provider, struct str head);

/* False when the provider has no such type. */
bool schema_find(const struct schema_provider *provider, enum resource_mode mode, struct str name,
                 struct schema_type *type);

/* Whether two source addresses have one namespace and name, in whichever registry. */
bool schema_same_provider(struct str a, struct str b);

/* Records that the file is not what it must be at that offset. */
void schema_fault(const struct file *file, size_t offset, const char *cause, struct diags *diags);

#endif
