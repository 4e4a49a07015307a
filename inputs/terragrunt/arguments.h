/* What the `extra_arguments` blocks of a unit add to Terraform's command line. */
#ifndef INPUTS_TERRAGRUNT_ARGUMENTS_H
#define INPUTS_TERRAGRUNT_ARGUMENTS_H

#include "inputs/terragrunt/config.h"
#include "inputs/terragrunt/terragrunt.h"

/* Whether the block's `commands` hold this one. */
enum truth arguments_apply_to(const struct unit_setting *block, const char *command);

/* Fills in the run's `words` and `settings`, or records an error where a flag cannot be told. */
void arguments_for_command(struct unit_reader *reader, const struct unit_config *config,
                           const char *command, struct terragrunt_run *run);

/* Notes the var files as looked for, without reading them. */
void arguments_note_files(struct unit_reader *reader, const struct unit_config *config);

#endif
