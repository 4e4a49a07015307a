/* What providers are known to compute, as rules/planned.hcl and rules/computed.hcl say it.
 *
 * The files are part of the binary, and each is parsed when an input first needs it.
 * Results live in the input's arena. Nothing here fails. */
#ifndef INPUTS_UNKNOWNS_COMPUTED_H
#define INPUTS_UNKNOWNS_COMPUTED_H

#include "inputs/input.h"

struct computed *computed_load(struct input *input);

/* The expression that describes the attribute at a place in an instance; NULL when none does. */
const struct expr *computed_find(struct computed *computed, const struct place *place);

/* Whether the provider fills it in while it plans. */
bool computed_is_planned(struct computed *computed, const struct place *place);

/* What that expression gives for the instance, whose own unknowns `trace` explains. NULL if it
 * fails, as it may for values that a provider would refuse. */
const struct value *computed_evaluate(struct computed *computed, const struct expr *expr,
                                      struct instance *instance, tracer *trace, void *context);

#endif
