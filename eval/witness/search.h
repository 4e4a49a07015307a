/* Searches for a record that meets a condition made of `all`, `any` and tests of its fields.
 *
 * The search keeps a record that meets the tests to which it is committed. While that record breaks
 * some `any`, it takes the one with the fewest ways left and tries each. So the parts of a
 * condition that are about other records cost one test each, and no more. */
#ifndef EVAL_WITNESS_SEARCH_H
#define EVAL_WITNESS_SEARCH_H

#include "eval/witness/field.h"

struct field {
    struct str name;
    bool is_repeated;
    struct str_list values; /* the answer */
    const struct field_requirement *requirements;
};

struct field_list LIST(struct field *);

/* Negations stand only on tests. An empty `all` is true, and an empty `any` is false. */
struct condition {
    enum { CONDITION_ALL, CONDITION_ANY, CONDITION_TEST } kind;
    struct LIST(struct condition *) parts;
    struct field *field;
    struct field_test test;
    bool must_pass;
    bool is_chosen; /* the search is committed to one part of this `any` */
    /* The outcome of the test, for the values that the field had when it was last run. */
    const struct str *tested;
    bool passed;
};

/* Leaves the record in the condition's fields. Unknown when the effort runs out. */
enum truth witness_search(struct effort *effort, struct condition *condition);

/* Gives the field the first of these values with which the condition still holds, if any. */
void witness_prefer(struct effort *effort, struct condition *condition, struct field *field,
                    const struct str_list *candidates);

#endif
