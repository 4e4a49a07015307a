/* The built-in packs as they stand in rules/, with their tests. */
#ifndef TESTS_SUPPORT_PACKS_H
#define TESTS_SUPPORT_PACKS_H

#include "checker/policy/packs.h"

struct pack_list packs_with_tests(void);

#endif
