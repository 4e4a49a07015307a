/* Finds the values that a condition read, for a message such as `port != 22 (port is 22)`.
 *
 * It evaluates parts of the condition again, after the check has not passed. So checks that pass,
 * which are nearly all, pay nothing for this. */
#ifndef CHECKER_RUN_READS_H
#define CHECKER_RUN_READS_H

#include "checker/run/fingerprint.h"
#include "eval/evaluator.h"

/* A name with the attributes and indexes after it, such as `r.values.tags["owner"]`. */
struct read {
    const struct expr *expr;
    const struct value *value;
};

struct read_list LIST(struct read);

/* The part of a condition that gave it the value `truth`: of `a && b`, the side that is false. */
const struct expr *reads_culprit(struct evaluator *evaluator, const struct expr *condition,
                                 const struct binding *bindings, enum truth truth);

/* In source order, each spelling once, leaving out what cannot be evaluated. */
struct read_list reads_of(struct evaluator *evaluator, const struct expr *expr,
                          const struct binding *bindings);

/* What is written there, on one line. */
void reads_add_spelling(struct buffer *out, struct span span);

/* The expression as written, then in brackets the values that `culprit` read. Those go into
 * the fingerprint too. */
void reads_describe(struct buffer *out, struct fingerprinter *fingerprinter,
                    struct evaluator *evaluator, const struct expr *expr,
                    const struct expr *culprit, const struct binding *bindings);

#endif
