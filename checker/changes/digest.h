/* The digest of what a plan would change, to which an approval can be tied.
 *
 * It covers each change's address, actions and values, those of outputs too, and the configuration
 * that apply will evaluate. It leaves out what differs between two runs of one plan. Secret values
 * count too, so it is a stretched digest (core/digest.h). */
#ifndef CHECKER_CHANGES_DIGEST_H
#define CHECKER_CHANGES_DIGEST_H

#include "inputs/input.h"

/* None for an input that is no plan. It reads every changed value, and so can meet a fault in the
 * input: look at its diagnostics afterwards. */
struct digest changes_digest(struct input *input);

/* The same kind of digest of any value. None when OpenSSL fails. */
struct digest sealed_digest(struct arena *arena, const struct value *value);

#endif
