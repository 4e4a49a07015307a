/* What is sure about the unknowns that left a check undecided. It shows which part of a value a
 * user must make known.
 *
 * This stays out of the message, since verdicts and fingerprints hold that, and must not change
 * whenever the engine learns to know more. */
#ifndef CHECKER_RUN_KNOWN_PARTS_H
#define CHECKER_RUN_KNOWN_PARTS_H

#include "checker/run/host.h"

/* A text for each partly known attribute that `expr` reads, such as `r.values.name is
 * "web-(unknown)"`. One that may hold a secret is left out whole. */
struct str_list known_parts_of(struct arena *arena, struct run *run, const struct expr *expr,
                               const struct binding *bindings);

#endif
