/* Random expressions over unknowns, and values that those unknowns may turn into. */
#ifndef TESTS_UNKNOWNS_EXPRESSIONS_H
#define TESTS_UNKNOWNS_EXPRESSIONS_H

#include "core/buffer.h"

struct sample_unknown {
    const char *name;
    const char *description; /* an expression, as in rules/computed.hcl */
    const char *const *values;
};

enum { SAMPLE_UNKNOWNS = 19 };
extern const struct sample_unknown sample_unknowns[SAMPLE_UNKNOWNS];

/* The kinds of expression, in Terraform's dialect: String, List of strings, Map of strings, Bool,
 * Number, address Range, list of Objects, Document and Anything. */
#define EXPRESSION_KINDS "SSSLLLMBBNRODA"

/* The kind in lower case is a check of such a value, which it calls `v`, in the dialect of rules.
 */
void add_random_expression(struct buffer *out, char kind, unsigned depth);

/* Whether some expression or check can call the function. */
bool expressions_call(const char *function);

#endif
