/* Which checks the tests have seen both pass and fail. It borrows the packs, and cannot fail. */
#ifndef CHECKER_TESTING_COVERAGE_H
#define CHECKER_TESTING_COVERAGE_H

#include "checker/run/rule_run.h"

/* A `require` or a `forbid`. */
struct covered_check {
    const struct rule *rule;
    const struct step *step;
    bool passed;
    bool failed; /* for certain: under an unknown `where` it is only undecided */
};

struct coverage {
    struct observer observer;                   /* for the tests to run with */
    struct LIST(struct covered_check *) checks; /* by rule, then as written */
    struct table by_step;
};

struct coverage *coverage_new(struct arena *arena, const struct pack_list *packs);

/* What no test has seen the check do, as a sentence; empty when it is covered. */
struct str coverage_gap(const struct covered_check *check);

/* How many checks are covered. */
size_t coverage_count(const struct coverage *coverage);

#endif
