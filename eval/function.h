/* Functions, as rows in tables.
 *
 * The caller does for every row what Terraform does for every function: it checks the number of
 * arguments, converts each to its parameter's type and refuses null. By default an unknown
 * anywhere in an argument makes the result unknown without running the function, and a mark
 * anywhere in an argument marks the whole result. So a row is safe unless it opts out.
 * A result that is unknown or a scalar gets the origins of the arguments, unless the row passes
 * values through. In rules, a lone block given for a list or a set is a sequence of itself.
 *
 * When the result is unknown, the caller runs the row again for each value that the arguments may
 * turn into (eval/partial/cases.h), and asks its `partial` hook where that is unknown too. */
#ifndef EVAL_FUNCTION_H
#define EVAL_FUNCTION_H

#include "eval/evaluator.h"

enum {
    TAKES_NULL = 1,
    TAKES_PARTLY_KNOWN = 2,                 /* a collection with unknowns in it */
    TAKES_UNKNOWN = 4 | TAKES_PARTLY_KNOWN, /* the argument itself may be unknown */
    /* Only the argument's own marks go to the result. The function must keep those below it on
     * whatever it makes from them, and must hand on the marks of each collection that it opens. */
    KEEPS_INNER_MARKS = 8,
    /* No mark goes to the result unless the function puts it there. */
    KEEPS_ALL_MARKS = 16 | KEEPS_INNER_MARKS,
    MAY_BE_OMITTED = 32,
    REPEATS = 64, /* the last parameter takes any number of arguments, or none */
    /* For functions that only rearrange a collection's items. */
    TAKES_ITEMS_AS_THEY_ARE = TAKES_PARTLY_KNOWN | KEEPS_INNER_MARKS,
};

enum {
    /* The result is, or holds, values that were given, and they keep their own places. */
    FUNCTION_PASSES_THROUGH = 1,
    /* The arguments are not evaluated: `run` does that, from `call->expr` and `call->bindings`. */
    FUNCTION_IS_LAZY = 2,
    /* The last argument is a type constraint, whose keywords are not names to look up. */
    FUNCTION_ENDS_IN_TYPE = 128,
    /* It asks where its arguments were read, so it is not run again on what they will be. */
    FUNCTION_READS_PLACES = 256,
    /* It gives its arguments a common type, which for an unknown is a guess. */
    FUNCTION_UNIFIES = 512,
};

enum { MOST_PARAMETERS = 5 };

struct parameter {
    const char *name;
    const struct type *type; /* NULL for any */
    unsigned flags;
};

struct call {
    struct evaluator *evaluator;
    struct arena *arena; /* the evaluator's */
    const struct function *function;
    const struct expr *expr;
    const struct binding *bindings;
    const struct value *const *args;
    size_t count;
};

struct function {
    const char *name;
    const struct value *(*run)(struct call *call);
    const struct type *result; /* NULL when it depends on the arguments */
    struct parameter parameters[MOST_PARAMETERS];
    const char *summary; /* one sentence, for the function reference */
    unsigned flags;
    unsigned needs; /* the host's: what an input must offer for this to be answered */
    /* Optional: what a text that is not known would be put together from. Empty if it cannot say.
     */
    struct value_list (*parts)(struct call *call);
    /* Optional: what can be said of an unknown result, from what is known of the arguments. Any of
     * them may be unknown, but is resolved and has no alternatives. NULL if nothing can. */
    const struct value *(*partial)(struct call *call);
};

/* Each file of the library defines one. */
struct function_family {
    const char *title;
    const struct function *rows;
    size_t count;
};

/* Records why the call fails and returns NULL. The caller adds the function's name, and withholds
 * the message when an argument holds a mark, so it may quote arguments. */
const struct value *call_fail(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Fails the run unless a result of `count` parts of `size` bytes is within LIMIT_VALUE_BYTES.
 * Ask before building anything that can be much larger than the arguments. */
bool call_may_build(struct call *call, size_t count, size_t size);

/* Whether to do what only the newest tools can. Where older ones fail they make no plan, so an
 * answer does no harm, unless `try` or `can` would have caught their failure. */
static inline bool call_may_follow_newest(const struct call *call)
{
    return !call->evaluator->unheard;
}

/* A string result, put in normalization form C. */
const struct value *call_string(struct call *call, struct str text);

/* Fails the call unless the number argument at `index` is whole and fits. */
bool call_integer(struct call *call, size_t index, int64_t *integer);

/* An unknown result that comes from the unknowns in the arguments and is not null. */
const struct value *call_unknown(struct call *call, const struct type *type);

/* Empty when the number of arguments is right, otherwise what is wrong. */
struct str function_arity_problem(struct arena *arena, const struct function *function,
                                  size_t count);

#endif
