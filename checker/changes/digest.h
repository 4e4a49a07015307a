/* A digest of what a plan would change. An approval is tied to this and not to the plan's bytes, so
 * that it still holds when the same change is planned again.
 *
 * It covers each change's address, actions and values, those of outputs too, and the configuration
 * that apply will evaluate. It leaves out what differs between two runs, such as the time. Secret
 * values count too, so the digest is made slow to guess from (`digest_stretch`). */
#ifndef CHECKER_CHANGES_DIGEST_H
#define CHECKER_CHANGES_DIGEST_H

#include "inputs/input.h"

/* None for an input that is no plan. It reads every changed value, and so can meet a fault in the
 * input: look at its diagnostics afterwards. */
struct digest changes_digest(struct input *input);

/* The same before `digest_stretch`, which needs no input and so can run on another thread. It would
 * let a secret be guessed, and must not reach any output. */
struct digest changes_plain_digest(struct input *input);

/* The same kind of digest of any value. None when OpenSSL fails. */
struct digest sealed_digest(struct arena *arena, const struct value *value);

#endif
