/* Where a saved plan's marks can be trusted, and what is hidden where they cannot.
 *
 * `show -json` adds the marks of the provider's schema to every value. The saved plan has them only
 * where planning happened to apply them, so a replaced database's password stands unmarked. */
#ifndef INPUTS_SAVED_PLAN_TRUST_H
#define INPUTS_SAVED_PLAN_TRUST_H

#include "inputs/saved_plan/plan.h"

/* For PART_AFTER and PART_BEFORE of a change, a drift or an invocation. */
bool trust_entry(const struct plan_entry *entry, enum instance_part part);

/* For an instance of the prior state. */
bool trust_prior(const struct saved_plan *plan, const struct instance *instance);

/* An attribute from a part that is not trusted, with MARK_HIDDEN on each string in it, unless the
 * same path stands unmarked and not null in a trusted part of an instance of the same type. */
const struct value *trust_screen(struct saved_plan *plan, struct arena *arena,
                                 const struct instance *instance, struct member attribute);

/* With MARK_HIDDEN on every string, for what has no marks at all. */
const struct value *trust_nothing(struct arena *arena, const struct value *value);

#endif
