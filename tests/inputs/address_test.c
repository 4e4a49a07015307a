#include "core/show.h"
#include "inputs/address.h"
#include "tests/support/harness.h"

Test(address, is_taken_apart)
{
    static const struct {
        const char *address, *module, *type, *name, *index, *without_keys;
        enum resource_mode mode;
    } cases[] = {
        {"a.b", "", "a", "b", "null", "a.b", MODE_MANAGED},
        {"data.a.b[12]", "", "a", "b", "12", "data.a.b", MODE_DATA},
        {"a.module[\"0\"]", "", "a", "module", "\"0\"", "a.module", MODE_MANAGED},
        {"module.data.a.data[\"\"]", "module.data", "a", "data", "\"\"", "module.data.a.data",
         MODE_MANAGED},
        {"module.m[\"x\\\"].module.n[\\\"\"].module.o[1].ephemeral.a.b",
         "module.m[\"x\\\"].module.n[\\\"\"].module.o[1]", "a", "b", "null",
         "module.m.module.o.ephemeral.a.b", MODE_EPHEMERAL},
        {"action.a.b[\"$${%%{\\\\\\n\\u001b\\U0001f600\"]", "", "a", "b",
         "\"${%{\\\\\\n\\u001B\xF0\x9F\x98\x80\"", "action.a.b", MODE_ACTION},
        {"a.b[*]", "", "a", "b", "{\"$unknown\":true}", "a.b", MODE_MANAGED},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct str address = str_of(cases[i].address);
        struct instance instance = {0};
        struct buffer index = {.arena = test_arena()};

        cr_assert(address_parse(test_arena(), address, &instance), "%s", address.ptr);
        cr_expect(str_is(instance.module, cases[i].module) &&
                      str_is(instance.type, cases[i].type) &&
                      str_is(instance.name, cases[i].name) && instance.mode == cases[i].mode,
                  "%s", address.ptr);
        show_json(&index, instance.index ? instance.index : &value_null, SHOW_SAFELY);
        assert_text(buffer_text(&index).ptr, cases[i].index);
        assert_text(address_without_keys(test_arena(), address).ptr, cases[i].without_keys);
    }
}

Test(address, that_is_malformed_is_refused)
{
    static const char *const cases[] = {
        "",
        "a",
        "a.",
        ".a",
        "a.b.",
        "a.b.c",
        "a[0].b",
        "data.a[0].b",
        "data.a.b.c",
        "module.m",
        "module.m.a",
        "a.b[",
        "a.b[]",
        "a.b[x]",
        "a.b[0]x",
        "a.b[\"x]",
        "a.b[\"x\\",
        "a.b[-1]",
        "a.b[99999999999999999999]",
        "a.b[\"\\q\"]",
        "a.b[\"\\u12\"]",
        "a.b[\"\\ud800\"]",
        "a.b[\"\\U00110000\"]",
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect(!address_parse(test_arena(), str_of(cases[i]), &(struct instance){0}), "%s",
                  cases[i]);
}

Test(address, of_a_provider_gives_its_source)
{
    cr_assert(str_is(address_of_provider(STR("provider[\"h/n/t\"]")).source, "h/n/t"));
    cr_assert(str_is(
        address_of_provider(STR("module.provider.provider[\"h/n/t\"].b[\"x\"]")).source, "h/n/t"));
    cr_assert(!address_of_provider(STR("provider.aws")).source.len);
}
