/* Finds the edit to source that gives an instance's attribute another value, for `tfverdict fix`.
 *
 * The attribute may be set from a variable or a local, and then the edit belongs where that gets
 * its value. Each function fills in a change (parser/edit/syntax.h), or refuses it, as for a file
 * of a downloaded module. The edit may alter other instances too, which snapshot.h detects. */
#ifndef INPUTS_EDITING_EDITING_H
#define INPUTS_EDITING_EDITING_H

#include "inputs/source/config.h"
#include "parser/edit/syntax.h"

/* Edits the constant that the attribute comes from, through variables, locals, `each` and `dynamic`
 * blocks, or adds the attribute where it is missing. */
void editing_set(struct instance *instance, struct attribute_path path, const struct value *value,
                 struct change *change);

/* written.c. `written` is the span of a block or an argument that `blocks()` gave. */
void editing_set_argument(struct input *input, struct span written, struct str name,
                          const struct value *value, struct change *change);
void editing_convert(struct input *input, struct span written, bool to_block,
                     struct change *change);

/* ownership.c. Whether the call is of a downloaded module, or of one within such a module. */
bool call_is_downloaded(struct arena *arena, const struct module_call *call);

/* False, after refusing the change, unless the file is the user's own and in native syntax. */
bool editing_may_touch(struct input *input, const struct file *file, struct change *change);

/* For each line of a file of the input, whether it may show a secret. */
const bool *editing_secret_lines(struct arena *arena, struct input *input, const struct file *file);

#endif
