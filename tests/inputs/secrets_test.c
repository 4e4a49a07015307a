#include "inputs/secrets/secrets.h"

#include "core/json/decode.h"
#include "core/show.h"
#include "tests/support/harness.h"

static const struct value *json(const char *text)
{
    struct json_error error;
    const struct value *value = json_decode(test_arena(), str_of(text), &error);

    cr_assert(value, "%s", text);
    return value;
}

static struct secrets *secrets_of(const char *text)
{
    struct secrets *secrets = secrets_new(test_arena());

    secrets_add_value(secrets, json(text));
    return secrets;
}

Test(secrets, hide_copies_and_nothing_else)
{
    static const char *const cases[][3] = {
        {"\"hunter2\"", "[\"hunter2\",\"a hunter2.\",\"hunter\"]",
         "[(hidden), (hidden), \"hunter\"]"},
        {"\"abc\"", "[\"abc\",\"abcd\"]", "[(hidden), \"abcd\"]"},
        {"[\"true\",\"\",true]", "[\"true\",\"\",true]", "[\"true\", \"\", true]"},
        {"[80,4711,123456]", "[80,4711,\"4711\",47110,\"pin 123456\"]",
         "[80, (hidden), (hidden), 47110, (hidden)]"},
        {"\"from a file\\n\"", "[\"x from a file\"]", "[(hidden)]"},
        {"\"hunter2\"", "{\"a\":{\"hunter2\":1},\"b\":{\"c\":1}}", "{a = (hidden), b = {c = 1}}"},
        {"{\"k3y-9\":1}", "[{\"k3y-9\":2},\"k3y-9\"]", "[(hidden), (hidden)]"},
        {"{\"phrase\":\"hunter2\"}", "[{\"phrase\":\"x\"},\"phrase\",{\"phrase\":\"hunter2\"}]",
         "[{phrase = \"x\"}, \"phrase\", (hidden)]"},
        /* As jsonencode, as other encoders, and as jsonencode of jsonencode spell a<"b\c. */
        {"\"a<\\\"b\\\\c\"",
         "[\"a\\\\u003c\\\\\\\"b\\\\\\\\c\",\"a<\\\\\\\"b\\\\\\\\c\","
         "\"a\\\\\\\\u003c\\\\\\\\\\\\\\\"b\\\\\\\\\\\\\\\\c\"]",
         "[(hidden), (hidden), (hidden)]"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct value *guarded = secrets_guard(secrets_of(cases[i][0]), json(cases[i][1]));

        assert_text(show_text(test_arena(), guarded).ptr, cases[i][2]);
    }
}

Test(secrets, are_scrubbed_from_text_and_from_the_keys_of_addresses)
{
    struct arena *arena = test_arena();
    struct secrets *secrets =
        secrets_of("[\"first\",\"first-longer\",\"er-overlap\",\"ab\",\"${x}\"]");
    static const char *const texts[][2] = {
        {"a first b", "a (hidden) b"},
        {"first-longer-overlap!", "(hidden)!"},
        {"ab", "(hidden)"},
        {"about", "about"},
    };
    static const char *const addresses[][2] = {
        {"x.first[0]", "x.first[0]"},
        {"module.m[\"a\\\"first\"].x.first[\"ab\"]",
         "module.m[\"a\\\"(hidden)\"].x.first[\"(hidden)\"]"},
        {"x.y[\"$${x}\"]", "x.y[\"(hidden)\"]"},
    };

    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_text(secrets_scrub(secrets, arena, str_of(texts[i][0])).ptr, texts[i][1]);
    for (size_t i = 0; i < COUNT_OF(addresses); i++) {
        struct str address = str_of(addresses[i][0]);

        assert_text(secrets_scrub_address(secrets, arena, address).ptr, addresses[i][1]);
        cr_assert_eq(secrets_guard_address(secrets, address)->marks, i ? MARK_HIDDEN : 0);
    }
}

Test(secrets, are_found_among_many_that_start_alike)
{
    struct secrets *secrets = secrets_new(test_arena());

    for (int i = 0; i < 2000; i += 2)
        secrets_add(secrets, str_of(format("secret-%04d", i)));
    for (int i = 0; i < 2000; i += 37)
        cr_assert_eq(secrets_within(secrets, str_of(format("(secret-%04d)", i))), i % 2 == 0);

    secrets_add(secrets, str_of(format("k%0100d", 1)));
    cr_assert_not(secrets_within(secrets, str_of(format("xk%0100d", 2))));
    for (int i = 1; i < 50; i++)
        secrets_add(secrets, str_of(format("k%0100d", i)));
    for (int i = 1; i < 50; i++)
        assert_text(secrets_scrub(secrets, test_arena(), str_of(format("<k%0100d>", i))).ptr,
                    "<(hidden)>");
}

struct source_of_secrets {
    struct secrets *secrets;
    int calls;
};

static void gather(void *state)
{
    struct source_of_secrets *source = state;
    struct member members[] = {
        {STR("open"), json("\"harmless\"")},
        {STR("shut"), value_mark(test_arena(), json("[\"hunter2\"]"), MARK_SENSITIVE)},
    };

    source->calls++;
    secrets_add_marked(source->secrets, value_record(test_arena(), members, COUNT_OF(members)));
    cr_assert_not(secrets_within(source->secrets, STR("hunter2")));
}

Test(secrets, are_gathered_once_and_only_when_text_is_read)
{
    struct source_of_secrets source = {.secrets = secrets_new(test_arena())};

    secrets_gather_with(source.secrets, gather, &source);
    secrets_guard(source.secrets, json("22"));
    secrets_guard_address(source.secrets, STR("a.b[0]"));
    cr_assert_eq(source.calls, 0);
    cr_assert(secrets_within(source.secrets, STR("hunter2")));
    cr_assert_not(secrets_within(source.secrets, STR("harmless")));
    cr_assert_eq(source.calls, 1);
}
