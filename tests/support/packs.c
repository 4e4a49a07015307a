#include "tests/support/packs.h"

#include "checker/policy/builtin.h"
#include "checker/policy/loader.h"
#include "checker/policy/params.h"
#include "checker/testing/fixture.h"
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

bool test_expects_of(const struct pack_declaration *test, const struct rule *rule)
{
    for (size_t i = 0; i < test->steps.count; i++) {
        const struct test_step *step = &test->steps.items[i];

        if (str_is(step->keyword.text, "expect") &&
            (str_equal(fixture_word(step->operands.items[1]), rule->declaration->name.text) ||
             str_equal(fixture_word(step->operands.items[1]), rule->info.id)))
            return true;
    }
    return false;
}

void test_set_params(const struct pack_list *packs, struct pack *pack,
                     const struct pack_declaration *test)
{
    for (size_t i = 0; i < packs->count; i++)
        for (size_t j = 0; j < packs->items[i]->parameters.count; j++)
            packs->items[i]->parameters.items[j]->given = NULL;
    for (size_t i = 0; i < test->steps.count; i++) {
        const struct test_step *step = &test->steps.items[i];

        if (!str_is(step->keyword.text, "param"))
            continue;
        struct param_setting param = {{fixture_word(step->operands.items[0])},
                                      fixture_value(test_arena(), step->value, test_diags())};
        struct pack *owner = packs_find(packs, params_pack_name(param.name.text));
        params_set(test_arena(), owner ? owner : pack, &param, test_diags());
    }
}
