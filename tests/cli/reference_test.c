#include "tests/support/harness.h"

static const char *policy(void)
{
    return scratch_write("p.rules",
                         "pack p\n\nparam days = 7 # how long\nparam unused = 1\n"
                         "let limit = param.days * 2\n\n# Why.\n"
                         "rule r \"A | <b>\" {\n  severity warning\n  help \"Mend it.\"\n"
                         "  for c in changes()\n  require limit > 1\n}\n");
}

Test(reference, rules_are_listed_in_each_format)
{
    assert_text(TFVERDICT("rules", "-p", policy()).out,
                "p.r                                  warning  A | <b>\n");
    assert_contains(TFVERDICT("rules", "-p", policy(), "--format=markdown").out,
                    "| `p.r` | A \\| \\<b\\> | warning | a plan | Mend it. |\n");

    json_t *rule =
        json_array_get(parse_json(TFVERDICT("rules", "-p", policy(), "--format=json").out), 0);
    cr_assert(json_equal(json_object_get(rule, "params"), parse_json("[\"p.days\"]")));
    assert_contains(TFVERDICT("rules").out, "xc.azure_bgp_rejected");
}

Test(reference, explain_shows_a_rule_with_what_it_uses)
{
    struct ending ending = TFVERDICT("explain", "p.r", "-p", policy());

    assert_status(ending, 0);
    assert_contains(ending.out, "  param days = 7 # how long\n  let limit = param.days * 2\n\n"
                                "  # Why.\n  rule r ");
    assert_lacks(ending.out, "unused");
    assert_contains(TFVERDICT("explain", "terraform.no_target", "-p", policy()).out, "-exclude");
    assert_contains(TFVERDICT("explain", "terraform.no_targte").err, "\"terraform.no_target\"?");
}

Test(reference, a_function_that_rules_redefine_is_listed_once)
{
    const char *listing = TFVERDICT("functions").out;
    const char *first = strstr(listing, "  contains(");

    cr_assert(first && !strstr(first + 1, "  contains("));
    assert_contains(listing, "  resources(types...)\n");
}

Test(reference, a_given_severity_hides_nothing_that_the_written_one_reads)
{
    const char *config = scratch_write("given.yaml", "severity: {terraform.no_target: note}\n");
    struct ending ending = TFVERDICT("explain", "terraform.no_target", "--config", config);

    assert_status(ending, 0);
    assert_contains(ending.out, "parameters: terraform.recovery");
    assert_lacks(ending.out, "severity: param.");
    assert_contains(TFVERDICT("rules", "--config", config).out,
                    "terraform.no_target                  note ");
}
