/* Lets a line of a baseline recognise a value that its finding hides, without giving it away.
 *
 * Whoever can run a check can try a guess against a baseline, so guessing is made slow and its
 * answer ambiguous. A tag is `SALT:CHECK`. The check comes from scrypt with a random salt, is mixed
 * with the rest of the line so that equal secrets do not look equal, and is cut to 24 bits: one in
 * 16 million other values has the same check, and finding such a one takes one core weeks. */
#ifndef CHECKER_WAIVERS_HIDDEN_TAG_H
#define CHECKER_WAIVERS_HIDDEN_TAG_H

#include "core/table.h"

bool hidden_tag_is_valid(struct str tag);

/* Of a valid tag. */
struct str hidden_tag_salt(struct str tag);

/* Empty when the system has no randomness to give. */
struct str hidden_tag_new_salt(struct arena *arena);

/* `hidden` is that of a `struct fingerprint`. `cache` starts empty, and holds the result.
 * Empty when scrypt fails. */
struct str hidden_tag(struct table *cache, struct str salt, struct str hidden, struct str line);

#endif
