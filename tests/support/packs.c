#include "tests/support/packs.h"

#include "checker/policy/builtin.h"
#include "checker/policy/loader.h"
#include "tests/support/harness.h"

struct pack_list packs_with_tests(void)
{
    struct setting_list paths = {0};
    struct diags *diags = test_diags();

    LIST_PUSH(test_arena(), &paths, (struct setting){STR("rules")});
    struct pack_list packs = packs_read(test_arena(), &paths, diags);
    loader_new(test_arena(), &packs, diags);
    cr_assert(!diags->errors, "%s", rendered(diags));
    cr_assert(packs.count >= builtin_pack_names(test_arena()).count);
    return packs;
}
