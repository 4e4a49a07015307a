/* Follows one rule as it runs: counts how each step ends, and writes out the first few of each.
 *
 * A step that only leads on, such as a `where` that holds, is written once something below it is.
 * So a subject that is left out costs no text. It lives in the input's arena, and cannot fail. */
#ifndef CHECKER_EXPLAIN_TRACE_H
#define CHECKER_EXPLAIN_TRACE_H

#include "checker/run/rule_run.h"

enum turn {
    /* These lead on. */
    TURN_VALUE, /* of a `let`, or of a `for` with items */
    TURN_TRUE,
    TURN_DOUBT,
    /* These are ends. */
    TURN_FALSE,
    TURN_EMPTY,
    TURN_PASS,
    TURN_FAIL,
    TURN_UNKNOWN,
    TURN_ERROR,
    TURN_SKIP,
    TURN_COUNT,
};

struct traced_step {
    const struct step *step;
    struct traced_step *above; /* the nearest `for`, `where`, `let` or `needs` that it is under */
    size_t depth;
    size_t turns[TURN_COUNT];
    size_t items; /* of a `for`, over all the times that it ran */

    /* Its latest time, and the item that it is at. They are valid while steps below it run. */
    struct step_state state;
    const struct value *value;
    enum turn turn;
    const struct binding *item;
    bool is_written;
    bool item_is_written;
};

struct trace {
    struct observer observer;
    struct buffer *out;
    struct run *run;
    size_t most_alike;
    size_t left_out;
    struct LIST(struct traced_step *) steps; /* as written */
    struct table by_step;
};

struct trace *trace_new(struct buffer *out, struct run *run, const struct rule *rule,
                        size_t most_alike);

#endif
