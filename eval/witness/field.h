/* Tests of one field of a record, and the search for values that pass some and fail others.
 *
 * A field is absent or has one value; a repeated one has any number. A test passes when some value
 * matches one of its operands, so an absent field fails every test. Values are texts, which a test
 * may read as numbers, times or IP addresses. */
#ifndef EVAL_WITNESS_FIELD_H
#define EVAL_WITNESS_FIELD_H

#include "eval/prefix.h"
#include "eval/witness/wildcard.h"

enum { ADMITS_LESS = 1, ADMITS_EQUAL = 2, ADMITS_GREATER = 4 };

struct bound {
    double at;
    bool is_time; /* in seconds since 1970 */
};

struct field_test {
    struct str_list patterns;
    struct LIST(struct prefix) prefixes;
    struct LIST(struct bound) bounds;
    unsigned admits; /* on which sides of a bound a value matches */
    bool ignores_case;
    bool is_inverted; /* it asks for a value that matches no operand */
};

/* Tests that a field must pass or fail, newest first. */
struct field_requirement {
    const struct field_test *test;
    bool must_pass;
    const struct field_requirement *next;
};

/* Reads a number, a date or a timestamp. */
bool bound_parse(struct arena *arena, struct str text, struct bound *bound);

/* Reads an address or a prefix. */
bool prefix_parse_either(struct str text, struct prefix *prefix);

bool field_passes(struct effort *effort, const struct str_list *values,
                  const struct field_test *test);

/* Finds values that meet the requirements, and none if that does. Unknown when the effort runs
 * out, or wildcards would have to be met by a number or an address. */
enum truth field_find(struct effort *effort, const struct field_requirement *requirements,
                      bool is_repeated, struct str_list *values);

#endif
