/* `check --explain`. Expected values follow docs/guides/debugging.md. */
#include "tests/support/harness.h"
#include "tests/support/plans.h"

static struct ending explain(const char *clauses, const char *input, const char *flag)
{
    const char *policy = scratch_write("p.rules", format("pack p\nrule r {\n%s\n}\n", clauses));

    return TFVERDICT("check", "-p", policy, "--explain", "p.r", input, flag);
}

#define PLAN "corpus/plans/aws-create/tfplan"
#define SOURCE "corpus/plans/aws-create"
#define GROUPS "for g in resources(\"aws_security_group\")\n"

Test(explaining, each_subject_shows_its_clauses_and_what_they_read)
{
    struct ending ending = explain(GROUPS "for i in g.values.ingress\nlet port = i.from_port\n"
                                          "where port < 100\n"
                                          "forbid contains(i.cidr_blocks, \"0.0.0.0/0\")\n"
                                          "forbid contains(i.cidr_blocks, \"10.0.36.0/24\")",
                                   PLAN, NULL);

    assert_status(ending, 1);
    assert_contains(ending.out, "p.rules:2) on " PLAN "\n"
                                "  for g in resources(\"aws_security_group\") -> 1 item\n"
                                "  g = aws_security_group.web\n");
    assert_contains(ending.out,
                    "      let port = i.from_port -> 22\n"
                    "      where port < 100 -> true\n"
                    "      forbid contains(i.cidr_blocks, \"0.0.0.0/0\") -> true: fail\n"
                    "        | i.cidr_blocks is [\"0.0.0.0/0\"]\n");
    assert_contains(ending.out, "      where port < 100 -> false\n");
    assert_contains(ending.out, "        | waits for terraform_data.later.id\n");
    assert_contains(ending.out, "    line 6: where port < 100 -> 2 true, 1 false\n");
}

Test(explaining, every_outcome_has_its_reason)
{
    static const struct {
        const char *clauses, *input, *says;
    } cases[] = {
        {GROUPS "require g.name == \"web\"", PLAN, "  result: 1 passed\n"},
        {GROUPS "require length(g.name) > 3", PLAN,
         "-> false: fail\n      | length(g.name) is 3\n"},
        {GROUPS "require g.nmae", PLAN, "did you mean \"name\"?\n"},
        {GROUPS "require g.nmae", PLAN, "  result: 1 could not be evaluated\n"},
        {GROUPS "for c in g.name\nrequire false", PLAN, "-> error: for needs a collection"},
        {GROUPS "where g.values.id == \"sg-1\"\nrequire false", PLAN,
         "-> false: unknown, as a condition"},
        {GROUPS "for e in g.values.egress\nrequire false", PLAN, "  result: 1 undecided\n"},
        {GROUPS "where g.name == \"x\"\nrequire false", PLAN,
         "-> never reached\n  result: nothing was checked\n    line 4: where g.name == \"x\" never "
         "held\n"},
        {"for r in resources(\"aws_mq_brokers\")\nrequire false", PLAN,
         "had no items\n    resources() has the types aws_cloudwatch_metric_alarm, "
         "aws_db_instance, "
         "aws_mq_broker, aws_security_group, terraform_data\n    the input has no aws_mq_brokers;"},
        {"for r in prior()\nrequire false", PLAN, "    prior() is empty\n"},
        {"for c in changes()\nrequire false", SOURCE, SOURCE "\n  result: skipped: needs a plan\n"},
        {"require input.has.source && plan.errored", SOURCE, "-> skipped: needs a plan\n"},
        {"for c in changes() { require false }\nrequire true", SOURCE,
         "line 3: for c in changes() -> skipped: needs a plan\n"},
        {"needs 1 > 2\nmessage \"later\"\nrequire true", PLAN, "  result: skipped: later\n"},
        {"for k, v in { a = [1] }\nrequire false", PLAN, "  k = \"a\", v = [1]\n"},
        {"for b in blocks(\"variable\")\nrequire false", SOURCE,
         "b = var.secret at " SOURCE "/main.tf:1\n"},
        {"let all = resources()\nrequire all == []", PLAN,
         "-> [aws_cloudwatch_metric_alarm.cpu, aws_db"},
        {"for s in [\"\\u001b[2J\"]\nrequire s == \"\"", PLAN, "s = \"\\u001b[2J\"\n"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = explain(cases[i].clauses, cases[i].input, NULL);

        cr_expect(strstr(ending.out, cases[i].says), "%s\nlacks %s\n%s%s", cases[i].clauses,
                  cases[i].says, ending.out, ending.err);
    }
}

Test(explaining, the_rare_outcome_is_shown_among_thousands)
{
    const char *clauses = "for a in range(100)\nfor b in range(100)\nrequire a * b != 9801";
    struct ending ending = explain(clauses, PLAN, NULL);

    assert_contains(ending.out, "  a = 99\n    for b in range(100) -> 100 items\n    b = 99\n");
    assert_contains(ending.out, "  and 9989 more that end in the same ways\n");
    cr_expect(strlen(ending.out) < 3000);
    assert_lacks(explain(clauses, PLAN, "--verbose").out, "more that end");
}

Test(explaining, the_report_and_the_exit_code_stay_as_they_were)
{
    struct ending with = explain(GROUPS "require g.name == \"x\"", PLAN, "--format=json");
    struct ending without =
        TFVERDICT("check", "-p", scratch_path("p.rules"), PLAN, "--format=json");

    assert_status(with, 1);
    assert_text(with.out, without.out);
    assert_contains(with.err, "  result: 1 failed\n");
}

Test(explaining, a_fault_that_only_the_explanation_meets_counts_for_nothing)
{
    const char *plan = scratch_write(
        "plan.json", "{\"format_version\":\"1.2\",\"planned_values\":{},\"resource_changes\":["
                     "{\"address\":\"t_r.a\",\"mode\":\"managed\",\"type\":\"t_r\",\"name\":\"a\","
                     "\"provider_name\":\"h/n/t\",\"change\":{\"actions\":[\"create\"],"
                     "\"before\":null,\"after\":{\"m\":{\"k\":1,\"k\":2}}}}]}");

    assert_status(explain("for r in resources()\nrequire r.values.m.k == 1", plan, NULL), 2);
    assert_status(explain("for r in resources()\nrequire true || r.values.m.k == 1", plan, NULL),
                  0);
}

Test(explaining, a_rule_that_does_not_run_or_exist_is_said_to)
{
    assert_contains(explain("require true", PLAN, "--explain=terraform.no_target").out,
                    "terraform.no_target did not run on " PLAN);

    struct ending ending = explain("require true", PLAN, "--explain=r");
    assert_status(ending, 2);
    assert_contains(ending.err, "did you mean \"p.r\"?");
}

Test(explaining, no_secret_of_the_corpus_is_shown)
{
    const char *clauses =
        "for r in concat(resources(), data()) {\n let pair = { r = r.address, key = r.index }\n"
        " for k, v in r.values\n require upper(jsonencode(v)) == k\n for w in walk(v)\n"
        " require tonumber(w.value) == w.path\n}\n"
        "for c in changes() { require c.before == c.after }\n"
        "for k, v in var { require v == [] }\nfor k, v in outputs { require v.value == [] }";
    static const char *const patterns[] = {
        "corpus/plans/sensitive*/tfplan", "corpus/plans/sensitive*/plan.json",
        "corpus/plans/aws-[cr]*/tfplan", "corpus/plans/aws-[cr]*/plan.json"};

    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        struct str_list paths = paths_matching(patterns[i]);

        for (size_t j = 0; j < paths.count; j++) {
            struct ending ending = explain(clauses, paths.items[j].ptr, "--verbose");

            assert_contains(ending.out, "  in all:\n");
            assert_lacks(ending.out, "CANARY");
        }
    }
}
