/* Private to eval/: the function that evaluates each kind of expression, and the helpers that those
 * share. */
#ifndef EVAL_FORMS_H
#define EVAL_FORMS_H

#include "core/origin.h"
#include "eval/evaluator.h"

/* Handling this much text counts as one step of evaluation. */
enum { BYTES_PER_STEP = 16 };

/* So does a function that takes this much memory. */
enum { MEMORY_PER_STEP = 64 };

/* Reading or writing a long number takes more than linear time. */
enum { STEPS_PER_DIGIT = 16 };

evaluation evaluate_unary, evaluate_binary;  /* operators.c */
evaluation evaluate_conditional;             /* conditional.c */
evaluation evaluate_for, evaluate_splat;     /* iteration.c */
evaluation evaluate_tuple, evaluate_object;  /* constructors.c */
evaluation evaluate_template, evaluate_join; /* constructors.c */
evaluation evaluate_call;                    /* function.c */

/* Converts the value of `expr` to a primitive type, or fails naming its `role`. Null fails too.
 * A NULL value is a failure that was recorded already. */
const struct value *operand_as(struct evaluator *evaluator, const struct value *value,
                               const struct type *type, const struct expr *expr, const char *role);

/* An unknown of a type, which is known not to be null. */
const struct value *unknown_not_null(struct arena *arena, const struct type *type);

/* Notes in the origins of an unknown text which of its parts are run together with a name. */
const struct value *note_longer_names(struct evaluator *evaluator, const struct value *text,
                                      struct items parts);

/* Fails `expr` with an earlier failure, noting what it would have given. */
static inline const struct value *fail_with_partial(struct evaluator *evaluator,
                                                    struct failure failure, const struct expr *expr,
                                                    const struct value *partial)
{
    evaluator->failure = failure;
    evaluator->failure.partial = partial;
    evaluator->failure.partial_of = expr;
    return NULL;
}

/* Whether evaluation gave NULL for a reason that may not be overlooked. */
static inline bool must_stop(const struct evaluator *evaluator, const struct value *result)
{
    return !result && evaluator->failure.kind != FAILURE_ERROR;
}

#define OPERANDS(...)                                           \
    ((struct items){(const struct value *const[]){__VA_ARGS__}, \
                    COUNT_OF(((const struct value *const[]){__VA_ARGS__}))})

/* Ends the run for a value past LIMIT_VALUE_BYTES or LIMIT_NESTING, and returns NULL. */
const struct value *refuse_oversized(struct evaluator *evaluator, struct span span);

#endif
