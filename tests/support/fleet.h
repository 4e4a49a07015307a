/* Folders of inputs on the desk, for the tests of `audit` and `merge`. */
#ifndef TESTS_SUPPORT_FLEET_H
#define TESTS_SUPPORT_FLEET_H

#include "tests/support/sandbox.h"

#define FLEET_PLAN "corpus/plans/not-a-plan/tfplan"
#define FLEET_PLAN_JSON "corpus/plans/not-a-plan/plan.json"

/* Writes `fleet/` with inputs of every kind, and a configuration whose policy gives findings of
 * every outcome, skips, and waivers of each origin but the baseline. */
void fleet_write(void);

/* The inputs of a JSON report, a line each: result, kind and path. */
const char *inputs_of(struct ending ending);

#endif
