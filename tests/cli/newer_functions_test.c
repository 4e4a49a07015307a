/* Functions of Terraform 1.16 and OpenTofu 1.12 and 1.13. Expected values follow from their source
 * code, and from that of go-cty-yaml 1.2.0. */
#include "tests/support/harness.h"

Test(newer_functions, give_what_the_newest_tools_give)
{
    static const char *const cases[][2] = {
        {"contains([\"a\", null], null)", "true"},
        {"contains([\"a\"], null)", "false"},
        {"cidrsubnets(\"fd00::/16\", 48, 48)", "[\"fd00::/64\",\"fd00:0:0:1::/64\"]"},
        /* Unlike in YAML's own rules, the later mapping wins. */
        {"yamldecode(\"<<: [{a: 1, b: 1}, {b: 2}]\")", "{\"a\":1,\"b\":2}"},
        {"can(yamldecode(\"<<: [[{a: 1}]]\"))", "false"},
        {"[can(yamldecode(\"<<: [{}]\")), can(contains([1], null))]", "[false,false]"},
        {"assumeequal(x_y.a.id, \"a\")", "\"a\""},
        {"assumeequal(\"1\", 1)", "1"},
        {"can(assumeequal(1, 2))", "false"},
        {"assumeequal(sensitive(\"a\"), \"a\")", "{\"$sensitive\":true}"},
        {"assumenotnull(tostring(x_y.a.id)) == null", "false"},
        {"can(assumenotnull(tostring(null)))", "false"},
        {"assumestringprefix(\"ab\", \"a\")", "\"ab\""},
        {"assumestringprefix(x_y.a.id, \"a\")", "{\"$unknown\":true}"},
        {"can(assumestringprefix(\"ab\", \"b\"))", "false"},
        {"assumelistlength([1, \"a\"], 2, 2)", "[\"1\",\"a\"]"},
        {"can(assumelistlengthmin([1], 2))", "false"},
        {"assumesetlengthmax([1, 1], 1)", "[1]"},
        {"can(assumemaplengthmax({a = 1, b = 2}, 1))", "false"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *source = scratch_write(
            "main.tofu",
            format("resource \"x_y\" \"a\" {}\noutput \"o\" { value = %s }\n", cases[i][0]));
        struct ending ending = TFVERDICT("eval", "outputs.o.value", source);

        assert_text(format("%s%s", ending.err, ending.out), format("%s\n", cases[i][1]));
    }
}
