/* Terraform calls `file`, `templatefile` and their kin again at apply. A verdict that rests on such
 * files holds only while they are as they were. */
#ifndef CLI_PLAN_FILES_H
#define CLI_PLAN_FILES_H

#include "inputs/input.h"
#include "reports/verdict/verdict.h"

/* Whether the verdict is about a saved plan whose files were read. */
bool verdict_lists_files(struct arena *arena, const struct verdict *verdict);

/* The name of the first of the options' materials, such as a fact, that the verdict does not list
 * with that digest; or empty. */
struct str verdict_lacks_material(struct arena *arena, const struct verdict *verdict,
                                  const struct input_options *options);

/* How the files differ from those that the verdict lists; empty when they do not, or after an
 * error. They are read from `options->files_folder`. If that is empty, they are looked for as a
 * check does, and then wherever they are unchanged, since apply does not use the source on disk.
 * `options` is left so that a check reads the same files. */
struct str plan_files_difference(struct arena *arena, const struct verdict *verdict,
                                 struct str path, struct str bytes, struct input_options *options,
                                 struct diags *diags);

#endif
