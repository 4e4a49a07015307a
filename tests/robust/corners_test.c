/* Conditions of the checker and of verdicts that could be forced without any other test failing. */
#include "tests/support/sandbox.h"

#define RULE(clauses) "\nrule r \"Asks\" {\n" clauses "\n}\n"

static void set_up(void)
{
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    scratch_write("main.tf", "variable \"a\" { default = 1 }\n"
                             "variable \"b\" { default = 2 }\n"
                             "resource \"aws_vpc\" \"v\" {\n"
                             "  peer = { address = \"10.0.0.1\" }\n"
                             "  later = uuid()\n"
                             "}\n");
    scratch_write("p.rules", "pack p" RULE("require true"));
}

TestSuite(corners, .init = set_up);

Test(corners, of_rules)
{
    static const struct {
        const char *rules;
        const char *input;
        int status;
        const char *said;
    } table[] = {
        {RULE("for b in blocks(\"resource\")\nrequire false"), ".", 1, "fail aws_vpc.v "},
        {RULE("require var.a == var.b\nat \"var.b\""), ".", 1, "main.tf:2:"},
        {RULE("for r in resources(\"aws_vcp\")\nrequire false"), ".", 1, "\"aws_vpc\""},
        {RULE("for r in resources()\nrequire r.actions == []"), ".", 1, "only what changes()"},
        {RULE("severity note\nunknown warn\nfor r in resources()\nrequire r.values.later == \"\""),
         ".", 0, "note          1  p.r"},
        {RULE("for r in resources()\nrequire referrers(r, \"*\", \"\") == []"), ".", 1,
         "names joined by dots"},
        {RULE("for a in resources()\nfor b in resources()\nwhere refers(b)\nrequire true"), ".", 2,
         "refers takes 2 arguments"},
        {"\ntable t = \"main.tf\"" RULE("require true"), ".", 2, "main.tf"},
        {"\ntable t = \"broken.json\"" RULE("require true"), ".", 2, "broken.json"},
    };

    scratch_write("broken.json", "{");
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        scratch_write("p.rules", format("pack p%s", table[i].rules));
        struct ending ending = SANDBOX("check", table[i].input, "-p", "p.rules");

        cr_expect(ending.status == table[i].status &&
                      strstr(format("%s%s", ending.out, ending.err), table[i].said),
                  "exit %d for %s\n%s%s", ending.status, table[i].rules, ending.out, ending.err);
    }
}

Test(corners, an_attribute_called_address_is_no_subject)
{
    scratch_write("p.rules",
                  "pack p" RULE("for peer in [resources()[0].values.peer]\nrequire false"));
    assert_lacks(ending_with(1, SANDBOX("check", ".", "-p", "p.rules")).out, "fail 10.0.0.1");
}

Test(corners, of_parameters)
{
    scratch_write("p.rules", "pack p\nparam any = null\nparam map = {}" RULE(
                                 "require kind(param.any) == \"bool\" || param.map == 0"));
    ending_with(0, SANDBOX("check", ".", "-p", "p.rules", "--param", "p.any=true"));
    assert_contains(ending_with(2, SANDBOX("check", ".", "-p", "p.rules", "--param=p.map=[1]")).err,
                    "parameter p.map takes");

    scratch_write("q.rules", "pack q" RULE("require true"));
    scratch_write(".tfverdict.yaml", "policies: [q.rules]\nparams: {terraform.nonesuch: 1}\n");
    assert_contains(ending_with(2, SANDBOX("check", ".", "-p", "p.rules")).err, "nonesuch");
}

Test(corners, of_configuration_and_baselines)
{
    scratch_write("baseline.json", "{\"tfverdict_baseline\": 1, \"findings\": {}}");
    assert_contains(ending_with(2, SANDBOX("check", ".", "--baseline", "baseline.json")).err,
                    "not a baseline");
    scratch_write(".tfverdict.yaml", "just words\n");
    assert_contains(ending_with(2, SANDBOX("check", ".")).err, "a mapping with keys");
}

Test(corners, of_verify)
{
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    ending_with(0, SANDBOX("check", "tfplan", "--verdict", "v.json"));
    assert_contains(ending_with(0, SANDBOX("verify", "v.json", "tfplan")).out,
                    "VERIFIED tfplan: checked again and passed");
    sandbox_edit("v.json", "\"waivers\": []", "\"waivers\": [1]");
    cr_assert(SANDBOX("verify", "v.json", "tfplan").status != 0);

    scratch_write("bare.json",
                  "{\"mediaType\": \"application/vnd.dev.sigstore.bundle.v0.3+json\"}");
    assert_contains(ending_with(2, SANDBOX("verify", "bare.json", "tfplan")).err, "bundle");

    scratch_write("root/main.tf", "");
    ending_with(0, SANDBOX("check", "root", "--verdict", "v.json"));
    scratch_write("root/main.tf", "{");
    assert_contains(ending_with(2, SANDBOX("verify", "v.json", "root")).err, "main.tf:1");
}

Test(corners, a_draft_among_earlier_verdicts_is_passed_over)
{
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    ending_with(0, SANDBOX("check", "tfplan", "--verdict", "v.json"));
    scratch_write("history/v.json.1-0.tmp", format("%.300s", sandbox_read("v.json")));
    ending_with(0, SANDBOX("check", "tfplan", "--history", "history"));
    scratch_write("history/v.json", format("%.300s", sandbox_read("v.json")));
    ending_with(2, SANDBOX("check", "tfplan", "--history", "history"));
}
