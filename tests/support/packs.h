/* The built-in packs as they stand in rules/, with their tests. */
#ifndef TESTS_SUPPORT_PACKS_H
#define TESTS_SUPPORT_PACKS_H

#include "checker/policy/packs.h"

struct pack_list packs_with_tests(void);

/* Whether the test has an expectation about the rule. */
bool test_expects_of(const struct pack_declaration *test, const struct rule *rule);

/* Gives the packs the parameters that the test sets, and the defaults of all others. */
void test_set_params(const struct pack_list *packs, struct pack *pack,
                     const struct pack_declaration *test);

#endif
