/* Works out what an unknown attribute of an instance will be after apply.
 *
 * A plan says only that the attribute is unknown. If the configuration sets it, evaluating that
 * argument gives its known parts. If it does not, rules/computed.hcl may describe what the provider
 * will compute, such as the form of an id. The result is a refined unknown, for eval/partial/ to
 * reason with.
 *
 * Each attribute is worked out once, in the input's arena. Nothing here fails. */
#ifndef INPUTS_UNKNOWNS_UNKNOWNS_H
#define INPUTS_UNKNOWNS_UNKNOWNS_H

#include "inputs/input.h"

/* For `host->trace`: at best the value that the unknown will have, at worst the same unknown.
 * `source` is the input's, or NULL if it has none. */
const struct value *unknown_trace(struct input *input, struct source *source, struct arena *arena,
                                  const struct value *unknown);

/* Whether the provider fills in the attribute at this place of an instance while it plans. */
bool unknown_is_planned(struct input *input, const struct place *place);

/* The function `configured` of rules: the value, or `fallback` where that is null, empty or left to
 * the provider. What a plan leaves unknown as a whole is given as source makes it. */
const struct value *unknown_configured(struct input *input, struct evaluator *evaluator,
                                       const struct value *value, const struct value *fallback);

#endif
