/* Whether a known value is one that a partly known value could turn into.
 *
 * It takes each claim of a `struct refinement` at its word, and uses none of the reasoning in
 * eval/partial/ but for asking what an unknown's place tells. */
#ifndef TESTS_UNKNOWNS_FITS_H
#define TESTS_UNKNOWNS_FITS_H

#include "eval/evaluator.h"

bool value_fits(struct evaluator *evaluator, const struct value *claimed,
                const struct value *actual);

/* What a function of rules gives for known strings; NULL if it fails. `second` may be NULL. */
const struct value *library_call(struct evaluator *evaluator, const char *name, struct str first,
                                 const struct str *second);

#endif
