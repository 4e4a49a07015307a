/* The four ways in which rules differ from Terraform. Expected values follow
 * docs/reference/language.md. */
#include "checker/query.h"
#include "core/show.h"
#include "inputs/open.h"
#include "tests/support/harness.h"

struct example {
    const char *expression;
    const char *expected; /* JSON, or `!` and a part of the error */
};

#define UNKNOWN "{\"$unknown\":true}"
#define HIDDEN "{\"$sensitive\":true}"

static const char plan[] =
    "{\"format_version\":\"1.2\",\"terraform_version\":\"1.15.5\",\"planned_values\":{},"
    "\"resource_changes\":[{\"address\":\"t_r.a\",\"mode\":\"managed\",\"type\":\"t_r\","
    "\"name\":\"a\",\"provider_name\":\"h/n/t\",\"change\":{\"actions\":[\"create\"],"
    "\"before\":null,\"after\":{\"tags\":{\"owner\":\"me\"},\"none\":null,\"ids\":[\"x\",null],"
    "\"secret\":\"CANARY-one\",\"big\":9007199254740993},"
    "\"after_unknown\":{\"id\":true,\"arn\":true,\"ids\":[false,true]},"
    "\"after_sensitive\":{\"secret\":true}}}]}";

static void check_examples(const struct example *examples, size_t count)
{
    static const struct input_options options = {0};
    struct input *input =
        input_open(test_arena(), str_of(scratch_write("plan.json", plan)), &options, test_diags());

    cr_assert(input);
    for (size_t i = 0; i < count; i++) {
        struct diags *diags = test_diags();
        struct buffer out = {.arena = test_arena()};
        const char *text = examples[i].expression;
        const char *expected = examples[i].expected;
        const struct value *value = query(
            input, NULL, str_of(format("[for v in resources()[*].values : (%s)][0]", text)), diags);

        if (value)
            show_json(&out, value, SHOW_SAFELY);
        const char *got = value ? buffer_text(&out).ptr : rendered(diags);
        cr_expect(expected[0] == '!' ? !value && strstr(got, expected + 1) : !strcmp(got, expected),
                  "%s gave %s, expected %s", text, got, expected);
        assert_lacks(got, "CANARY");
    }
}

#define CHECK(...)                                              \
    do {                                                        \
        static const struct example examples[] = {__VA_ARGS__}; \
        check_examples(examples, COUNT_OF(examples));           \
    } while (0)

Test(rule_expressions, equality_is_by_content)
{
    CHECK({"[1, 2] == tolist([1, 2])", "true"}, {"toset([2, 1]) == [1, 2]", "true"},
          {"{a = 1} == tomap({a = 1})", "true"}, {"{a = 1} == {b = 1}", "false"},
          {"true == \"true\"", "true"}, {"0.1 == \"0.1\"", "true"}, {"\"01\" == 1", "false"},
          {"[] == {}", "false"}, {"null == \"\"", "false"}, {"[1] == 1", "false"},
          {"v.big == 9007199254740992", "false"}, {"v.big", "9007199254740993"},
          {"contains([1, true], \"true\")", "true"}, {"contains(range(100), \"99\")", "true"},
          {"contains(range(100), \"099\")", "false"}, {"contains([[1]], toset([1]))", "true"},
          {"true ? 1 : []", "1"});
}

Test(rule_expressions, names_must_exist_and_indexes_need_not)
{
    CHECK({"v.tgas", "!did you mean \"tags\"?"}, {"v.tags.team", "!write [\"team\"]"},
          {"v.tags[\"team\"]", "null"}, {"v.ids[5]", "null"}, {"v.ids[-1]", "null"},
          {"v.none.a.b[0]", "null"}, {"v.tags[null]", "null"},
          {"toset([\"b\", \"a\"])[0]", "\"a\""}, {"v.ids.first", "!read one item"},
          {"v.ids[\"first\"]", "!cannot be indexed by a string"},
          {"v.big[0]", "!cannot be indexed"}, {"v.id.anything[0]", UNKNOWN});
}

Test(rule_expressions, null_is_false_and_empty)
{
    CHECK({"!v.none", "true"}, {"v.none ? 1 : 2", "2"}, {"v.none || false", "false"},
          {"[for x in v.none : x]", "[]"}, {"length(v.none)", "0"},
          {"contains(v.none, 1)", "false"}, {"alltrue([true, null])", "false"},
          {"anytrue(v.none)", "false"}, {"v.none[*].a", "[]"}, {"v.none < 1", "!not null"},
          {"\"a${v.none}\"", "!not null"}, {"upper(v.none)", "!must not be null"},
          {"\"yes\" && true", "!must be a bool"}, {"contains(\"ab\", \"a\")", "!needs a list"});
}

Test(rule_expressions, logic_has_three_values)
{
    CHECK({"v.id == \"x\"", UNKNOWN}, {"v.id == null", UNKNOWN}, {"v.id == v.id", "true"},
          {"v.id == v.arn", UNKNOWN}, {"\"a${v.id}\" != null", "true"}, {"v.id && false", "false"},
          {"false && v.id", "false"}, {"v.id && true", UNKNOWN}, {"v.id || true", "true"},
          {"v.id || false", UNKNOWN}, {"!v.id", UNKNOWN}, {"false && v.tgas", "false"},
          {"v.id && v.tgas", UNKNOWN}, {"v.tgas && false", "!tgas"}, {"v.id ? 1 : 1", "1"},
          {"v.id ? 1 : 2", UNKNOWN}, {"alltrue([v.id, false])", "false"},
          {"alltrue([v.id, true])", UNKNOWN}, {"anytrue([v.id, true])", "true"},
          {"contains(v.ids, \"x\")", "true"}, {"contains(v.ids, \"y\")", UNKNOWN},
          {"contains([], v.id)", "false"}, {"contains(concat(range(50), [v.id]), v.id)", "true"},
          {"contains(concat(range(50), [v.id]), 99)", UNKNOWN}, {"v.ids == [\"y\", 1]", "false"},
          {"can(regex(\"a\", v.id))", UNKNOWN}, {"try(v.id + 1, 0)", UNKNOWN},
          {"try(v.tgas, 0)", "0"}, {"can(v.ids)", "true"}, {"isknown(v.ids)", "false"},
          {"isset(v.id)", UNKNOWN}, {"isset(\"${v.id}/*\")", "true"}, {"kind(v.ids)", "\"list\""},
          {"length(v.ids)", "2"}, {"length(toset(v.ids))", UNKNOWN});
}

Test(rule_expressions, a_partly_decided_list_keeps_its_sure_items)
{
#define SOME "[for x in v.ids : x if x != \"y\"]"
    CHECK({SOME, UNKNOWN}, {"length(" SOME ") > 0", "true"}, {"length(" SOME ") > 1", UNKNOWN},
          {"length(" SOME ") == 0", "false"}, {"1 <= length(" SOME ")", "true"},
          {"contains(" SOME ", \"x\")", "true"}, {"contains(" SOME ", \"z\")", UNKNOWN},
          {"anytrue([for x in " SOME " : x == \"x\"])", "true"},
          {"alltrue([for x in " SOME " : x == \"x\"])", UNKNOWN}, {SOME " == []", "false"});
}

Test(rule_expressions, marks_travel)
{
    CHECK({"v.secret", HIDDEN}, {"upper(v.secret)", HIDDEN}, {"\"a${v.secret}\"", HIDDEN},
          {"length(v.secret) + 1", HIDDEN}, {"{(v.secret) = 1}", HIDDEN},
          {"[for c in split(\"\", v.secret) : c]", HIDDEN},
          {"{for k in [v.secret] : k => 1}", HIDDEN}, {"v.secret == \"a\" ? 1 : 2", HIDDEN},
          {"{a = 1}[v.secret]", HIDDEN}, {"try(v.secret, 1)", HIDDEN},
          {"v.id ? v.secret : v.secret", HIDDEN},
          {"\"%{for x in [v.secret]}${x}%{endfor}\"", HIDDEN}, {"max([v.secret]...)", "!max"},
          {"nonsensitive(v.secret)", HIDDEN}, {"tonumber(v.secret)", "!tonumber"},
          {"{for k in [v.secret, v.secret] : k => 1}", "!(sensitive)"},
          {"[v.secret, 1]", "[" HIDDEN ",1]"}, {"walk({a = v.secret})[0].value", HIDDEN});
}

Test(rule_expressions, walk_gives_every_path)
{
    CHECK({"walk({a = [{b = 1}]})[*].path", "[[\"a\"],[\"a\",0],[\"a\",0,\"b\"]]"},
          {"walk({a = [{b = 1}]})[2].attribute", "\"a.b\""}, {"walk(null)", "[]"});
}

Test(rule_expressions, try_and_can_wait_for_a_function_of_an_unknown_item)
{
    CHECK({"can([for id in v.ids : regex(\"x\", id)])", UNKNOWN},
          {"can([for id in v.ids : regex(\"y\", id)])", "false"},
          {"try({n = tonumber(v.id)}, {}) == {}", UNKNOWN},
          {"[for i in [1, 2] : can([i, tonumber(resources()[0].values.id)])][1]", UNKNOWN},
          {"can([v.id + 1])", UNKNOWN}, {"can([\"x${v.id}\"])", UNKNOWN},
          {"try(v.ids, [])[0]", "\"x\""}, {"can([for id in v.ids : id])", "true"},
          {"try(jsondecode(jsonencode(v.ids)), [])[0]", "\"x\""});
}
