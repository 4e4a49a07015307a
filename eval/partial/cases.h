/* Deciding questions about a value that is unknown until apply, from what is known of it.
 *
 * `x.ok ? 80 : 443` is unknown, but it is one of two alternatives, and so is certainly not 22.
 * `struct refinement` (core/value.h) holds such knowledge. Every operation first gives the answer
 * that Terraform would. If that is unknown, it runs again for each alternative of its operands:
 *
 *     plain = operation(operands);
 *     if (plain->kind == VALUE_UNKNOWN)
 *         plain = partial_improve(evaluator, plain, partial_by_cases(evaluator, operands, ...));
 *
 * In source the result stays unknown wherever Terraform's would, with the better answer attached as
 * its refinement. In a rule the better answer replaces it. Nothing here fails: at worst nothing is
 * learnt. */
#ifndef EVAL_PARTIAL_CASES_H
#define EVAL_PARTIAL_CASES_H

#include "eval/evaluator.h"

/* An unknown with all that its place can tell, or the value that it is sure to turn into.
 * Any other value is returned as it is. What a collection holds is not looked at. */
const struct value *partial_resolve(struct evaluator *evaluator, const struct value *value);

/* The alternatives of a resolved value, with its marks; the value alone if it has none. */
struct items partial_cases(struct arena *arena, const struct value *value);

/* A value that is one of these. */
const struct value *partial_one_of(struct arena *arena, struct items values);

/* The value once it has a common type with others. Where `type` leaves that open, one of those may
 * turn out a string, and so may a number or a bool in this value. */
const struct value *partial_unified(struct arena *arena, const struct value *value,
                                    const struct type *type);

/* Whether a resolved value is a string, or an unknown that is described as one. */
bool partial_is_text(const struct value *value);

/* An unknown string of this form, which is not null. */
const struct value *partial_of_form(struct arena *arena, struct text_form form);

/* What a resolved value is when it is not null; NULL if it is always null. */
const struct value *partial_without_null(struct arena *arena, const struct value *value);

/* Resolves an operand that would fail the apply if it were null, and leaves that case out. */
const struct value *partial_resolve_not_null(struct evaluator *evaluator,
                                             const struct value *value);

/* NULL, with or without a failure, means that the result could be anything. */
typedef const struct value *partial_operation(struct evaluator *evaluator, struct items operands,
                                              const void *context);

/* What the operation gives for the resolved operands, none of which has alternatives by then. */
const struct value *partial_by_cases(struct evaluator *evaluator, struct items operands,
                                     partial_operation *operation, const void *context);

/* The unknown `plain`, with its place, origins and marks, described as `better`. In rules a
 * `better` that is no unknown takes its place. */
const struct value *partial_improve(struct evaluator *evaluator, const struct value *plain,
                                    const struct value *better);

/* What a condition will be. Null is false in rules. */
enum truth partial_truth(struct evaluator *evaluator, const struct value *condition);

/* `evaluate_condition`, which for an unknown answer also tries each alternative of an unknown that
 * it met throughout the expression: `port == 80 || port == 443` holds if the port is one of those.
 */
const struct value *partial_evaluate_check(struct evaluator *evaluator, const struct expr *expr,
                                           const struct binding *bindings);

#endif
