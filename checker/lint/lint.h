/* Finds what is likely to be a mistake in a pack that compiles, without any input. */
#ifndef CHECKER_LINT_LINT_H
#define CHECKER_LINT_LINT_H

#include "checker/lint/complaints.h"
#include "checker/pack.h"
#include "inputs/schema/reader.h"

/* Adds a warning to `diags` for each finding, by pack and file, and returns their number.
 * `schema` is what the user gave, or NULL. A fault in it, or a pack that is past a limit, is
 * recorded as an error. */
size_t lint_packs(struct arena *arena, const struct pack_list *packs, const struct schema *schema,
                  struct diags *diags);

/* Only the types and attributes that the pack names and no schema has. `types_met` are the
 * resource types of the input, sorted: for speed, the others are looked at only where a rule spells
 * them out, or to confirm a complaint. Of a pack that is past a limit, nothing is said. */
struct complaint_list lint_absences(struct arena *arena, const struct pack *pack,
                                    struct schema_reader *reader, const struct str_list *types_met);

#endif
