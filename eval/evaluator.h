/* The expression evaluator, for both Terraform source and rules.
 *
 * It walks a tree from parser/expr.h, and knows nothing of resources or packs. Its user supplies a
 * `struct host`: callbacks that say what a name such as `var.x` stands for and which files may be
 * read.
 *
 *     struct evaluator evaluator = {arena, DIALECT_TERRAFORM, session, &host, context};
 *     const struct value *value = evaluate(&evaluator, expr, NULL);
 *
 * An unknown operand gives an unknown result, which is no failure. On a failure the result is NULL
 * and the cause is in `evaluator.failure`. A result carries the marks and origins of its operands,
 * and no failure's message quotes a value that core/show.h would hide. */
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include "eval/compiled.h"
#include "parser/expr.h"

/* docs/reference/language.md lists the four ways in which rules differ. */
enum dialect { DIALECT_TERRAFORM, DIALECT_RULES };

enum failure_kind {
    FAILURE_ERROR, /* the only kind that `try` and `can` catch */
    FAILURE_SKIP,  /* this kind of input cannot answer */
    FAILURE_LIMIT, /* ends the run */
};

#define HINT_FOR_NULL "test for null first, or give a default with configured(x, DEFAULT)"

struct failure {
    enum failure_kind kind;
    struct span span;
    struct str message; /* in the evaluator's arena, as is the hint */
    struct str hint;
    unsigned needs; /* of a skip: what the function asked for and the input lacks */
    /* Terraform goes on after an error, and an arm that fails still lends the result its type.
     * When `partial_of` is the expression that failed, this has that type. */
    const struct value *partial;
    const struct expr *partial_of;
};

/* What all evaluation for one input shares. `arena` outlives every evaluator that uses it. */
struct session {
    struct arena *arena;
    uint64_t steps;
    uint64_t most_steps;
    uint64_t most_bytes;
    unsigned depth;
    unsigned traces;           /* unknowns that are being resolved, one within another */
    struct compiled *compiled; /* NULL until it is given or needed; see `session_compiled` */
};

/* A local name's value; the chain mirrors the `struct scope` that the tree was resolved in. */
struct binding {
    const struct value *value;
    const struct binding *outer;
};

/* The bindings of a function's parameters; NULL when it has none. */
const struct binding *bindings_of(struct arena *arena, struct items arguments);

/* The items that a loop visits. */
struct turns {
    size_t count;
    const size_t *positions; /* NULL for all of them */
    unsigned marks;          /* of what showed that the others need no visit */
};

static inline size_t turn_position(struct turns turns, size_t turn)
{
    return turns.positions ? turns.positions[turn] : turn;
}

/* What an expression gave when it was first evaluated. A zeroed one has not been. */
struct kept {
    bool evaluated;
    bool postponed;
    const struct value *value;
    struct failure failure;
    const struct value *met_alternatives;
};

struct evaluator;

typedef const struct value *evaluation(struct evaluator *evaluator, const struct expr *expr,
                                       const struct binding *bindings);

/* What the input says of an unknown that has a place: at best the value that it will have, at worst
 * the same unknown. Cannot fail. */
typedef const struct value *tracer(struct evaluator *evaluator, const struct value *unknown);

/* Any hook may be NULL. One that returns NULL or false has called `evaluator_fail`. */
struct host {
    /* The value of a free EXPR_NAME. */
    const struct value *(*name)(struct evaluator *evaluator, const struct expr *name);
    /* An EXPR_CALL that the host resolved to a symbol of its own. */
    const struct value *(*call)(struct evaluator *evaluator, const struct expr *call,
                                struct items arguments);
    /* The kept value of an expression with a `memo`; `evaluate_afresh` computes it. */
    const struct value *(*memo)(struct evaluator *evaluator, const struct expr *expr);
    /* Drops turns whose condition is sure to be false, for a loop with a `hash_join`. Cannot fail.
     */
    void (*narrow)(struct evaluator *evaluator, const struct hash_join *hash_join,
                   const struct value *collection, const struct binding *bindings,
                   struct turns *turns);
    /* If `begin_item` is true for an item of a `for` or a splat, `end_item` hears whether its turn
     * succeeded. When that is true after a failure, the loop goes on without the item. */
    bool (*begin_item)(struct evaluator *evaluator, const struct value *item);
    bool (*end_item)(struct evaluator *evaluator, const struct value *item, bool succeeded);
    tracer *trace;
    /* Why an object of the host's own has no attribute of this name; or empty. Cannot fail. */
    struct str (*hint_for_absent)(struct arena *arena, const struct value *object, struct str name);
    /* Turns a path given to a file function into one on disk, after following links. A path that
     * may not be read, or any path when the files are not available, becomes empty: the function's
     * result is then unknown. The file need not exist. */
    struct str (*file_path)(struct evaluator *evaluator, struct str path);
    /* The absolute path that relative ones start from; empty when that is not known. */
    struct str (*working_folder)(struct evaluator *evaluator);
    /* Tells of each file whose bytes were read, for the verdict. They do not outlive the call. */
    void (*file_read)(struct evaluator *evaluator, struct str path, struct str bytes);
    /* The same for each file that a function found without reading it. */
    void (*file_found)(struct evaluator *evaluator, struct str path);
};

struct evaluator {
    struct arena *arena; /* where results go; the host may switch it between evaluations */
    enum dialect dialect;
    struct session *session;
    const struct host *host;
    void *context;  /* the host's */
    unsigned lacks; /* a function that `needs` any of this is a FAILURE_SKIP */
    struct failure failure;
    /* Something was computed from an unknown, and may yet fail when that is known. For `try` and
     * `can`, which clear it; a host that keeps values keeps this with them. */
    bool postponed;
    /* A failure would be dropped, as by `can`, so no hint is searched for. */
    bool unheard;
    /* Of `partial_evaluate_check`. What is kept for later must be computed with nothing assumed. */
    const struct assumption *assumed;
    const struct value *met_alternatives;
};

struct session *session_new(struct arena *arena);

struct compiled *session_compiled(struct session *session);

/* Raise the limits to what an input with this many instances, or of this size, is allowed. */
void session_allow_for(struct session *session, size_t instances);
void session_allow_for_bytes(struct session *session, size_t bytes);

/* `expr` must have been resolved (eval/resolve.h). */
const struct value *evaluate(struct evaluator *evaluator, const struct expr *expr,
                             const struct binding *bindings);

/* `evaluate`, ignoring the expression's own `memo`. */
const struct value *evaluate_afresh(struct evaluator *evaluator, const struct expr *expr,
                                    const struct binding *bindings);

/* For hosts: computes the value into `home` on the first call, and gives it, or the failure, again
 * on later ones. `compute` is `evaluate_afresh` or the like, and is given no bindings. */
const struct value *evaluate_once(struct evaluator *evaluator, const struct expr *expr,
                                  evaluation *compute, struct kept *kept, struct arena *home);

/* Evaluates a condition to a bool or an unknown. In rules, null is false. */
const struct value *evaluate_condition(struct evaluator *evaluator, const struct expr *expr,
                                       const struct binding *bindings);

static inline enum truth truth_of_value(const struct value *condition)
{
    return condition->kind == VALUE_BOOL ? truth_of(condition->boolean) : TRUTH_UNKNOWN;
}

/* A bool, or an unknown bool. */
const struct value *value_of_truth(enum truth truth);

/* Counts work. False, with a failure, past the limit on steps or on memory. */
bool evaluator_spend(struct evaluator *evaluator, struct span span, uint64_t steps);

/* These record a failure and return NULL. */
const struct value *evaluator_fail(struct evaluator *evaluator, struct span span,
                                   const char *format, ...) PRINTF_LIKE(3, 4);
const struct value *evaluator_stop(struct evaluator *evaluator, enum failure_kind kind,
                                   struct span span, struct str message);

/* The result of a computation over `operands`: it takes their own marks (not those below them),
 * and their origins. In rules only an unknown result takes origins, as only those are asked for. */
const struct value *evaluator_derive(struct evaluator *evaluator, const struct value *result,
                                     struct items operands);

#endif
