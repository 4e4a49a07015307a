/* `--layer-sha256`: the layers that a verdict lists as having run whole, and the demand for one. */
#ifndef CLI_LAYER_PINS_H
#define CLI_LAYER_PINS_H

#include "checker/project/whole_layers.h"
#include "cli/flags.h"
#include "reports/verdict/verdict.h"

/* Adds the layers that ran whole to a result's records, if the input has any layer. */
void layers_record(struct arena *arena, const struct judged_input *judgement,
                   struct input_result *result);

/* Records an error for each pin that is no digest. */
void layer_pins_check(const struct arguments *arguments, struct diags *diags);

/* Why a verdict does not prove that each pinned layer ran whole, in the stage and the environment
 * that the flags name; empty when it does. */
struct str layer_pins_refusal(struct arena *arena, const struct arguments *arguments,
                              const struct verdict *verdict);

#endif
