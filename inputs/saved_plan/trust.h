/* Hides the secrets that a saved plan leaves unmarked.
 *
 * `terraform show -json` marks every attribute that the provider's schema calls sensitive. A saved
 * plan has those marks only where planning happened to apply them, so the password of a database
 * that is being replaced has none. A part of the plan whose marks are known to be complete is
 * trusted. In any other part every string is hidden, unless a trusted instance of the same type
 * shows that attribute unmarked. */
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
