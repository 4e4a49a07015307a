/* Comparing values that are known in part. "logs-${unknown}" cannot equal "public", for example,
 * although its text is not known. Equality is that of rules (eval/equality.h) unless said
 * otherwise. */
#ifndef EVAL_PARTIAL_COMPARE_H
#define EVAL_PARTIAL_COMPARE_H

#include "eval/evaluator.h"

enum truth partial_equal(struct evaluator *evaluator, const struct value *a, const struct value *b);

/* The same for the `==` of the evaluator's dialect. */
enum truth partial_equal_in_dialect(struct evaluator *evaluator, const struct value *a,
                                    const struct value *b);

/* How two numbers, of which either may be unknown, can compare. */
enum { MAY_BE_LESS = 1, MAY_BE_EQUAL = 2, MAY_BE_GREATER = 4, MAY_BE_ANY = 7 };
unsigned partial_orders(const struct value *left, const struct value *right);

#endif
