/* The files that `generate` and `remote_state` write beside a unit's module.
 *
 * Their text often has an unknown in it, such as an account's id. Where that stands in a string or
 * for a value, the file is read with just that part unknown. Otherwise it is left unread. */
#ifndef INPUTS_TERRAGRUNT_GENERATE_H
#define INPUTS_TERRAGRUNT_GENERATE_H

#include "inputs/terragrunt/config.h"

/* Adds the files and the backend to the reader's staging, whose layers are set. The result is the
 * block that may write a file of any name, and so set any variable; NULL when there is none. */
const struct argument *generate_stage(struct unit_reader *reader, const struct unit_config *config);

/* Whether a file on disk starts with the line that Terragrunt signs its files with. */
bool generate_has_signed(struct arena *arena, struct str path);

/* The text of a string, with a stand-in for each part that is not known. */
#define UNKNOWN_PART "__unknown__"
struct str text_with_stand_ins(struct arena *arena, const struct value *value);

#endif
