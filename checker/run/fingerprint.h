/* The fingerprint by which a baseline recognises a finding: a digest of the check's position in its
 * rule, and of the values that its message shows.
 *
 * The words of the message are left out, so rewording one keeps baselines valid. Users store these
 * digests, so the way in which they are computed cannot change. */
#ifndef CHECKER_RUN_FINGERPRINT_H
#define CHECKER_RUN_FINGERPRINT_H

#include "checker/results.h"
#include "core/buffer.h"
#include "core/value.h"

/* A buffer for each digest of `struct fingerprint`. The last two hold secrets. */
struct fingerprinter {
    struct buffer shown;
    struct buffer revealed;
    struct buffer hidden;
    bool hides_address;
};

/* `check` counts the rule's checks that stand before the clause at fault. */
struct fingerprinter fingerprinter_new(struct arena *arena, size_t check);

void fingerprinter_add(struct fingerprinter *fingerprinter, const struct value *value);

/* The finding's address as it is, when a part of it is not shown. */
void fingerprinter_add_hidden_address(struct fingerprinter *fingerprinter, struct str address);

struct fingerprint fingerprinter_finish(struct arena *arena, struct fingerprinter *fingerprinter);

#endif
