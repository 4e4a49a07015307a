/* Terragrunt's cache, where it keeps a copy of each unit's source and runs Terraform.
 *
 * A copy is at `CACHE/UNIT/SOURCE/SUBFOLDER`. UNIT is a digest of the unit's path, and SOURCE one
 * of the source's URL without its query. A file there has a digest of the query, so a copy of
 * another version is never taken for the one that is wanted. Nothing here fails. */
#ifndef INPUTS_TERRAGRUNT_CACHE_H
#define INPUTS_TERRAGRUNT_CACHE_H

#include "core/str.h"

struct source_address {
    struct str url; /* in full, as Terragrunt spells it, up to any `//` or `?` */
    struct str subfolder;
    struct str query;
    struct str local; /* the module's absolute folder; empty when it is remote */
};

/* Reads a `terraform.source`. A relative path starts from `unit`. */
struct source_address source_address(struct arena *arena, struct str written, struct str unit);

/* The module's folder in the cache, with links resolved; empty when it is not there. */
struct str cache_find(struct arena *arena, struct str cache, struct str unit,
                      const struct source_address *address);

/* The list of the unit's files that were copied into a module's folder, for `cache_was_copied`. */
struct str cache_copied_files(struct arena *arena, struct str folder);
bool cache_was_copied(struct arena *arena, struct str copied, struct str path);

#endif
