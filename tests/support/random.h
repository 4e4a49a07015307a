/* Seeded choices for property tests. PROPERTY_SEED picks other cases than the usual ones, and
 * PROPERTY_SCALE multiplies their number. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stddef.h>

size_t random_below(size_t bound);

/* One of the texts, which end in NULL. */
const char *random_text(const char *const *texts);

/* How many cases to try, where `make test` tries `usual`. */
size_t scaled(size_t usual);

#endif
