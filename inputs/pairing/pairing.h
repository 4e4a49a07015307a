/* Finds the files on disk that belong to a plan or a state.
 *
 * Plan JSON holds no source, which rules need for lines and for unknowns. A saved plan embeds its
 * source, but not the files that `file` and `templatefile` read. Both are looked for in the folder
 * that the user names, or else in the plan's own folder and then where Terraform runs. They are
 * used only if they prove to be the plan's (difference.h).
 *
 * For a Terragrunt unit the source is the unit's module. A plan in a unit's cache belongs to that
 * unit. */
#ifndef INPUTS_PAIRING_PAIRING_H
#define INPUTS_PAIRING_PAIRING_H

#include "inputs/input.h"

/* The name of a saved plan's material that stands for all the files which its source reads. */
#define MATERIAL_OF_FILES "(files)"

/* Gives JSON its source, if any is the plan's; otherwise `input->source_refusal` may say why not.
 * It is loaded at once, so that its errors and materials do not depend on which rules run.
 * False after an error, as when the folder that the user named is not the plan's. */
bool pair_with_source(struct input *input);

/* Lets the complete source of a saved plan read its files, from a folder whose source is byte for
 * byte the same. They join the input's materials. Gives `source`, which may be NULL. */
struct source *pair_with_files(struct source *source);

#endif
