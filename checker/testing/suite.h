/* The tests that some paths hold, and what came of them. */
#ifndef CHECKER_TESTING_SUITE_H
#define CHECKER_TESTING_SUITE_H

#include "checker/testing/coverage.h"
#include "checker/testing/rule_test.h"
#include "inputs/schema/schema.h"

struct suite {
    struct LIST(struct test_result) results; /* by pack, then as written */
    struct coverage *coverage;
};

/* Runs the tests whose `pack: title` holds `filter`. A pack that has no rule at the paths takes its
 * rules from the files beside them. `schema` is what the user gave. False, after an error, when a
 * rule misspells a name or no test could be started. */
bool suite_run(struct arena *arena, const struct setting_list *paths, struct str filter,
               const struct schema *schema, struct suite *suite, struct diags *diags);

#endif
