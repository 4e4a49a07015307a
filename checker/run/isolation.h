/* Keeps an error with the instance that caused it.
 *
 * A value that is computed once for the input, such as
 *
 *     let ports = { for r in resources("x_firewall") : r.address => ports_of(r) }
 *
 * is read on behalf of every instance. If `ports_of` fails for one of them, the loop leaves that
 * one out and records its error. Each rule that reads the value then reports the error at that
 * instance, and judges the others with what could be computed.
 *
 * Only a reader that reports these errors may see such a partial value. To any other, such as
 * `try`, `can`, a severity or `eval`, the value fails with the first of them. */
#ifndef CHECKER_RUN_ISOLATION_H
#define CHECKER_RUN_ISOLATION_H

#include "eval/evaluator.h"

struct item_error {
    const struct value *item; /* an instance, a piece of source, or an object with an address */
    struct failure failure;
};

/* The errors behind one kept value, or behind all that one rule has read. */
struct item_errors {
    struct LIST(const struct item_error *) list;
    struct table by_address; /* the first of each item */
    struct table included;   /* the errors and the sets of them that are in the list, by pointer */
    size_t reads;            /* how often a partial value has been read */
};

struct item_errors item_errors_new(struct arena *arena);

/* Notes that a value with these errors behind it was read. */
void item_errors_include(struct item_errors *errors, const struct item_errors *more);

/* NULL when the item has none. */
const struct item_error *item_errors_find(const struct item_errors *errors,
                                          const struct value *item);

/* The host's `begin_item` and `end_item`. */
bool isolation_begin(struct evaluator *evaluator, const struct value *item);
bool isolation_end(struct evaluator *evaluator, const struct value *item, bool succeeded);

#endif
