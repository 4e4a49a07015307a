/* Runs one `test` block of a pack. */
#ifndef CHECKER_TESTING_RULE_TEST_H
#define CHECKER_TESTING_RULE_TEST_H

#include "checker/run/rule_run.h"

struct test_result {
    struct str pack;
    struct str title;
    enum { TEST_PASSED, TEST_FAILED, TEST_BROKEN } state;
    /* Each expectation that was not met, then in indented lines how the outcome differs. */
    struct str_list lines;
};

/* The result lives in `arena`. A test that cannot be run is broken, and records an error.
 * The pack's parameters are changed meanwhile. `observer` may be NULL. */
struct test_result rule_test_run(struct arena *arena, struct pack *pack,
                                 const struct pack_declaration *test,
                                 const struct observer *observer, struct diags *diags);

#endif
