/* The `test` command. Expected values follow docs/guides/testing.md. */
#include "tests/support/harness.h"

#define RULE                                                                                 \
    "pack p\nrule small {\n for r in resources(\"t_r\")\n where r.values[\"on\"] != false\n" \
    " require r.values.size < 10\n}\n"
#define CREATE(name, after) \
    " change \"t_r." name "\" = { action = \"create\", after = " after " }\n"
#define PASSING "test \"fits\" {\n" CREATE("a", "{ size = 1 }") " expect pass small\n}\n"
#define FAILING "test \"too big\" {\n" CREATE("a", "{ size = 11 }") " expect fail small\n}\n"

#define IN_SCRATCH(...) \
    invoke((struct invocation){.arguments = WORDS(__VA_ARGS__), .folder = scratch_path("")})

static struct ending run_tests(const char *text, const char *flag)
{
    scratch_write("p.rules", text);
    return IN_SCRATCH("test", "p.rules", flag);
}

Test(rule_tests, coverage_wants_each_check_seen_passing_and_failing)
{
    static const struct {
        const char *text, *says;
        int status;
    } cases[] = {
        {RULE PASSING FAILING, "2 passed, 0 failed\ncoverage: 100%, 1 of 1 checks\n", 0},
        {RULE PASSING, "p.rules:5: p.small: no test has seen this check fail\ncoverage: 0%", 1},
        {RULE FAILING, "p.rules:5: p.small: no test has seen this check pass\n", 1},
        {RULE PASSING "test \"doubt\" {\n" CREATE(
             "a", "{ size = 11, on = unknown }") " expect unknown small\n}\n",
         "seen this check fail\n", 1},
        {RULE PASSING FAILING "rule idle {\n where true {\n forbid true\n }\n}\n",
         "p.idle: no test has seen this check pass or fail\ncoverage: 50%, 1 of 2 checks\n", 1},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = run_tests(cases[i].text, "--coverage");

        assert_status(ending, cases[i].status);
        assert_contains(ending.out, cases[i].says);
        assert_status(run_tests(cases[i].text, NULL), 0);
    }
}

Test(rule_tests, a_failure_shows_the_difference)
{
    struct ending ending = run_tests(
        RULE "test \"t\" {\n" CREATE("a", "{ size = 11 }")
            CREATE("b", "{ size = 1 }") " expect fail small t_r.b\n}\n"
                                        "test \"slip\" {\n change \"t_rr.a\" = { action = "
                                        "\"create\" }\n expect fail small\n}\n"
                                        "test \"broken\" {\n" CREATE(
                                            "a", "{ sise = 1 }") " expect fail small []\n}\n",
        NULL);

    assert_status(ending, 1);
    assert_contains(ending.out,
                    "FAIL p: t\n  p.rules:10: expect fail small t_r.b\n"
                    "    got fail t_r.a: required: r.values.size < 10 (r.values.size is 11)\n"
                    "    missing:    t_r.b\n    unexpected: t_r.a\n");
    assert_contains(ending.out, "got pass, with nothing to check\n    the input has no t_r;");
    assert_contains(ending.out, "did you mean \"sise\"?\n      in p.rules:5\n0 passed, 3 failed\n");
}

Test(rule_tests, a_long_difference_is_cut_short)
{
    struct ending ending =
        run_tests("pack p\nrule r {\n for i in range(50)\n require false\n at \"a${i}\"\n}\n"
                  "test \"t\" {\n plan = {}\n expect fail r b\n}\n",
                  NULL);

    assert_contains(ending.out, "    and 30 more\n    missing:    b\n");
    assert_lacks(ending.out, "a9");
}

Test(rule_tests, verbose_and_filter_choose_what_is_listed)
{
    assert_text(run_tests(RULE PASSING FAILING, "--verbose").out,
                "ok   p: fits\nok   p: too big\n2 passed, 0 failed\n");
    assert_text(run_tests(RULE PASSING FAILING, "--filter=big").out, "1 passed, 0 failed\n");
    assert_status(run_tests(RULE PASSING FAILING, "--filter=none"), 2);
    assert_status(run_tests(RULE PASSING, "--format=sarif"), 2);
}

Test(rule_tests, junit_has_a_case_for_each_test_and_check)
{
    scratch_write("p.rules", RULE PASSING "test \"<b>\" {\n plan = {}\n expect fail small\n}\n"
                                          "test \"broken\" {\n expect pass small\n}\n");
    struct ending ending = IN_SCRATCH("test", "--coverage", "--format", "junit", "-o", "out.xml");
    const char *xml = read_whole(scratch_path("out.xml")).ptr;

    assert_status(ending, 2);
    assert_contains(ending.out, "1 passed, 2 failed\n");
    assert_contains(xml, "name=\"&lt;b&gt;\"");
    assert_contains(xml, "<failure message=\"p.rules:13: expect fail small\"");
    assert_contains(xml, "<error message=\"p.rules:15: cannot be run: the test needs an input");
    assert_contains(xml, "<failure message=\"no test has seen this check fail\"");
    assert_text(IN_SCRATCH("test", "--coverage", "--format=junit").out, xml);
}

Test(rule_tests, a_file_of_tests_finds_the_rules_beside_it)
{
    scratch_write("d/small.rules", RULE FAILING);
    scratch_write("d/other.rules", "pack q\nrule broken {");
    scratch_write("d/small_test.rules", "pack p\n" PASSING);

    struct ending ending = IN_SCRATCH("test", "-v", "./d/small_test.rules");
    assert_status(ending, 0);
    assert_text(ending.out, "ok   p: fits\n1 passed, 0 failed\n");
}

Test(rule_tests, without_a_path_the_configuration_names_the_policies)
{
    scratch_write("policy/p.rules", RULE PASSING);
    scratch_write("elsewhere/p.rules", "pack q\n" RULE);
    assert_status(IN_SCRATCH("test"), 2);
    scratch_write(".tfverdict.yaml", "policies: [policy]\n");
    assert_text(IN_SCRATCH("test").out, "1 passed, 0 failed\n");
}

#define ASKS(condition, steps) \
    "pack p\nrule r { require " condition " }\ntest \"t\" {\n" steps "\n expect pass r\n}\n"
#define NAME_IS(text) "resources()[0].values.name == " text

Test(rule_tests, each_way_to_describe_an_input)
{
    static const char *const cases[] = {
        ASKS("drift()[0].before.n == 1 && drift()[1].action == \"delete\" && prior() == []",
             " drift \"t_r.a\" = { action = \"update\", before = { n = 1 }, after = { n = 2 } }\n"
             " drift \"t_r.b\" = { action = \"delete\" }"),
        ASKS("prior()[0].values.n == 1 && resources()[0].values.n == 1 && changes() == []",
             " prior \"module.m.t_r.a[0]\" = { n = 1 }"),
        ASKS("input.kind == \"state\" && issensitive(resources()[0].values.n) && data()[0].name == "
             "\"d\"",
             " state \"t_r.a\" = { n = sensitive(1) }\n state \"data.t_r.d\" = {}"),
        ASKS("input.kind == \"state\" && !input.has.source && resources()[0].values.n == 1",
             " state_file = { version = 4, terraform_version = \"1.15.5\", serial = 1, lineage = "
             "\"l\",\n"
             " resources = [{ mode = \"managed\", type = \"t_r\", name = \"a\",\n"
             " provider = \"provider[\\\"h/n/t\\\"]\", instances = [{ attributes = { n = 1 } }] }] "
             "}"),
        ASKS(NAME_IS("\"a-1-y\""), " source <<-EOT\n  resource \"t_r\" \"a\" {\n"
                                   "    name = \"a-${1}-%{if true}y%{endif}\"\n  }\n EOT"),
        ASKS(NAME_IS("\"$${a}%%{b}\""),
             " source <<-EOT\n  # ${ is no template here\n  resource \"t_r\" \"a\" {\n"
             "    name = \"$${a}%%{b}\"\n  }\n EOT"),
        ASKS(NAME_IS("\"x1\\n  y\\n\""), " source <<-EOT\r\n  resource \"t_r\" \"a\" {\r\n    name "
                                         "= <<INNER\r\n  x${1}\r\n    y\r\n"
                                         "  INNER\r\n  }\r\n EOT"),
        ASKS(NAME_IS("\"echo $${A:-b}\\n\""),
             " file \"run.sh\" = <<-EOT\n   echo ${A:-b}\n EOT\n"
             " source \"resource \\\"t_r\\\" \\\"a\\\" { name = file(\\\"run.sh\\\") }\""),
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = run_tests(cases[i], NULL);

        cr_expect(ending.status == 0, "%s\n%s%s", cases[i], ending.out, ending.err);
    }
}

Test(rule_tests, a_test_that_cannot_be_run_says_where_and_why)
{
    static const struct {
        const char *text, *says;
    } cases[] = {
        {ASKS("true", " source <<-EOT\n   locals {\n     \xc3\xa9 = = 1\n   }\n EOT"),
         "p.rules:6:10: error: "},
        {ASKS("true", " source \"locals {\""), "p.rules:4:9: error: "},
        {ASKS("true", " file \"a.txt\" = \"\""), "error: "},
        {ASKS("true", " source \"\"\n source \"\""), "has written main.tf already"},
        {ASKS("true", " file \"../../x\" = \"\""), "cannot lie outside"},
        {ASKS("true", " prior \"t_r.a\" = { n = unknown }"), "an object of known attributes"},
        {ASKS("true", " prior \"t_r.a\" = {}\n state \"t_r.a\" = {}"), "a test has one input"},
        {ASKS("true", " stat \"t_r.a\" = {}"), "did you mean \"state\"?"},
        {ASKS("true", " state = {}"), "write this as: state \"ADDRESS\""},
        {ASKS("true", " plan = {}\n message \"x\""), "write this after an expect"},
        {ASKS("true", " plan = {}\n expect passes r"), "write this as: expect"},
        {ASKS("true", " plan = {}\n expect pass rr"), "has no such rule"},
        {"pack p\ntest \"t\" {\n plan = {}\n}\n", "the test expects nothing"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = run_tests(cases[i].text, NULL);

        assert_status(ending, 2);
        assert_contains(ending.err, cases[i].says);
        assert_lacks(ending.err, "/module");
    }
}
