/* An error stays with the instance that caused it. Expected values follow
 * docs/reference/language.md. */
#include "tests/support/sandbox.h"

#define EACH "for r in resources()\n"

static const char *judged(const char *lets, const char *clauses)
{
    scratch_write("main.tf", "resource \"box\" \"big\" { sizes = [9] }\n"
                             "resource \"box\" \"broken\" { sizes = [\"x\"] }\n"
                             "resource \"box\" \"small\" { sizes = [1] }\n");
    scratch_write("p.rules", format("pack p\nfunc size(r) = r.values.sizes[0] + 0\n%s\n"
                                    "rule r {\n%s\n}\n",
                                    lets, clauses));
    return findings_of(ending_with(1, SANDBOX("check", ".", "-p", "p.rules", "--format", "json")));
}

Test(isolation, other_instances_are_judged_and_the_bad_one_errs_once)
{
    static const char *const cases[][2] = {
        {"let t = { for r in resources() : r.address => size(r) }",
         EACH "require t[r.address] < 5"},
        {"let t = { for r in resources() : r.address => true if size(r) < 5 }",
         EACH "require t[r.address]"},
        {"let t = [for r in resources() : r.address if size(r) > 5]",
         EACH "forbid contains(t, r.address)"},
        {"let t = flatten([for r in resources() : [for s in r.values.sizes : { address = "
         "r.address, n = s + 0 }]])",
         "for item in t\nrequire item.n < 5"},
        {"let t = flatten([for type in [\"box\"] : [for r in resources(type) : r if size(r) > 5]])",
         "for r in t\nrequire false"},
        {"let a = { for r in resources() : r.address => size(r) }\nlet t = { for k, n in a : k => "
         "n < 5 }",
         EACH "require t[r.address]"},
        {"let t = [for b in blocks(\"resource\") : b if b.arguments.sizes.value[0] > 5]",
         "for b in t\nrequire false"},
        {"", "for r in [for r in resources() : r if size(r) > 5]\nrequire false"},
        {"let t = [for r in resources() : r if length([for o in resources() : o if size(r) > 5]) > "
         "0]",
         "for r in t\nrequire false"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_text(judged(cases[i][0], cases[i][1]), "fail p.r box.big\nerror p.r box.broken\n");
}

Test(isolation, the_bad_one_blocks_whatever_the_rule_makes_of_the_rest)
{
    static const char *const clauses[] = {
        "require length(t) < 9",
        "needs length(t) == 3\nrequire true",
        EACH "where undecided()\nrequire t[r.address] != 0",
        EACH "where t[r.address] != null\nrequire true",
    };

    for (size_t i = 0; i < COUNT_OF(clauses); i++)
        assert_text(judged("let t = { for r in resources() : r.address => size(r) }", clauses[i]),
                    "error p.r box.broken\n");
}

Test(isolation, no_other_reader_sees_a_partial_value)
{
    const char *table = "let t = [for r in resources() : size(r)]";

    assert_text(judged(table, "require can(t) || try(t, 0) != 0"), "fail p.r\n");
    assert_text(judged(table, "severity length(t) == 2 ? off : error\nrequire true"),
                "error p.r\n");
    ending_with(2, SANDBOX("eval", "-p", "p.rules", "t", "."));
}

Test(isolation, an_ill_typed_firewall_rule_hides_no_open_port)
{
    scratch_write("main.tf",
                  "resource \"aws_security_group\" \"ssh\" {\n  ingress {\n"
                  "    protocol = \"tcp\"\n    from_port = 22\n    to_port = 22\n"
                  "    cidr_blocks = [\"0.0.0.0/0\"]\n  }\n}\n"
                  "resource \"aws_security_group_rule\" \"typo\" {\n  type = \"ingress\"\n"
                  "  protocol = \"tcp\"\n  from_port = 443\n  to_port = 443\n"
                  "  cidr_blocks = \"10.0.0.0/8\"\n}\n");
    const char *found = findings_of(SANDBOX("check", ".", "--pack", "aws", "--format", "json"));

    assert_contains(found, "fail aws.open_admin_ports aws_security_group.ssh\n");
    assert_lacks(found, "error aws.open_admin_ports aws_security_group.ssh\n");
}

Test(isolation, a_static_block_beside_a_dynamic_one_reads_like_any_block)
{
    scratch_write("main.tf",
                  "variable \"peers\" { type = set(string) }\n"
                  "resource \"box\" \"a\" {\n  dynamic \"side\" {\n    for_each = var.peers\n"
                  "    content { port = 1 }\n  }\n  side { port = 2 }\n}\n");
    assert_text(
        SANDBOX(
            "eval",
            "[for s in certain(configured(resources()[0].values.side, [])) : [s.port, s.unset]]",
            ".")
            .out,
        "[[2,null]]\n");
}
