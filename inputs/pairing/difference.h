/* Compares source with a plan's JSON, to tell whether the plan was made from it.
 *
 * Rules draw proofs from source, so source that was edited after planning must not be paired with
 * the plan. Each function says where the two first differ, or gives an empty text. That text holds
 * addresses and names only, and lives in the input's arena. */
#ifndef INPUTS_PAIRING_DIFFERENCE_H
#define INPUTS_PAIRING_DIFFERENCE_H

#include "inputs/source/config.h"

/* `described` is a module of the JSON's `configuration`. This compares only which resources,
 * variables, outputs and calls the two have, and so needs no other module to be loaded. */
struct str declarations_difference(struct arena *arena, const struct module *module,
                                   const struct value *described);

/* Compares all that the JSON's `configuration` tells: declarations, arguments, blocks, constants
 * and references, in every module. */
struct str configuration_difference(struct source *source, const struct value *configuration);

/* `configuration` lacks locals, files, dynamic blocks and the literals beside a reference. This
 * sees them by their effects: it evaluates the source, and compares the results with the known
 * values that the plan would set. */
struct str values_difference(struct source *source);

struct written_exprs LIST(const struct expr *);

/* Whether the references in the expressions are those that `configuration` lists anywhere in
 * `described`, which may be NULL. */
bool references_are_listed(struct arena *arena, const struct written_exprs *exprs,
                           const struct value *described);

#endif
