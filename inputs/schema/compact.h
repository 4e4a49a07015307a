/* The compact form of provider schemas, which is searched where it lies, without an index.
 *
 *     tfverdict-schema 1
 *     @provider registry.terraform.io/hashicorp/aws 6.46.0 5.100.0
 *     #x7k2 {create delete update}
 *     aws_thing r {arnC nameR portsSN ruleKL{actionR enabledT} timeoutsK#x7k2}
 *     @end
 *
 * A provider has its version, and maybe a previous one whose names it holds too. Its lines are
 * sorted. One that starts with `#` names an object that stands in several places. Any other is a
 * type, with `r`, `d`, `e` or `a` for a resource, a data source, an ephemeral resource or an
 * action. A field is its name, its flags, its type, and maybe `=` and a quoted description:
 *
 *     flags  R required  O optional  C computed  X sensitive  W write-only  D deprecated
 *            K block     G never null            P so only in the previous version
 *     type   any of L list, S set and M map; then T bool, N number, A any, an object, or nothing
 *            for a string
 *
 * Fields are sorted, and one with P may follow another of its name. In `{...}` a field without R,
 * C or K is optional. `(...)` is an object type, whose members have no flags. In quotes, which an
 * odd name has too, `%XX` is a byte. */
#ifndef INPUTS_SCHEMA_COMPACT_H
#define INPUTS_SCHEMA_COMPACT_H

#include "inputs/schema/node.h"

#define COMPACT_NAME "tfverdict-schema"
#define COMPACT_HEADER COMPACT_NAME " 1"

/* By the bits of a node's flags, from the lowest; and by enum resource_mode. */
#define COMPACT_FLAGS "KROCXWDGP"
#define COMPACT_MODES "rdea"

/* The letter of a kind; NUL for a string and for an object. */
char compact_kind_letter(enum type_kind kind);

static inline bool compact_is_in_name(char byte)
{
    return (byte >= 'a' && byte <= 'z') || byte == '_' || (byte >= '0' && byte <= '9');
}

/* Checks the outline of the file, and adds a copy of `model` for each provider. */
void compact_load(struct arena *arena, struct schema *schema, struct schema_provider model,
                  struct diags *diags);

/* The lines from the first whose name is not below `name`. */
struct str compact_seek(struct str lines, struct str name);

/* Takes lines up to and with the next type. False when there is none. */
bool compact_take_type(struct str *lines, struct schema_type *type);

void compact_decode_fields(struct schema_node *object);
struct str compact_unquote(struct arena *arena, struct str quoted);

/* A provider to write. `previous` may be NULL. */
struct compact_entry {
    const struct schema_provider *provider;
    const struct schema_provider *previous;
    bool with_descriptions;
};

/* A whole file. A fault in a provider's own file is recorded, and the result is then of no use. */
struct str compact_write(struct arena *arena, const struct compact_entry *entries, size_t count,
                         struct diags *diags);

#endif
