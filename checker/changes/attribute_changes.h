/* Compares a change's values before and after, and writes the differences as text.
 *
 * As in Terraform's own output, what is secret on one side is hidden on both. Neither the keys nor
 * the length of a secret collection are shown. */
#ifndef CHECKER_CHANGES_ATTRIBUTE_CHANGES_H
#define CHECKER_CHANGES_ATTRIBUTE_CHANGES_H

#include "checker/results.h"
#include "inputs/input.h"

/* Adds the differences that force a replacement. Only those attributes are decoded. */
void attribute_changes_add_forcing(struct arena *arena, struct instance *instance,
                                   struct planned_change *change);

/* Adds the rest, up to a limit, and counts what is past it. */
void attribute_changes_add_others(struct arena *arena, struct instance *instance,
                                  struct planned_change *change);

#endif
