/* What a pass means: docs/reference/passes.md. */
#include "tests/support/sandbox.h"

#define FORMATS WORDS("text", "json", "sarif", "github", "gitlab", "junit", "markdown", "html")
#define REMOTE "module \"db\" {\n  source = \"a/b/c\"\n  version = \"6.0.0\"\n}\n"
#define SUBNET "resource \"aws_subnet\" \"a\" { map_public_ip_on_launch = false }\n"
#define OWN "-p", "own.rules"

/* Beside a rule that always passes. */
static void write_rule(const char *clauses)
{
    scratch_write("own.rules", format("pack own\nparam on = false\nrule ok {\n  require true\n}\n"
                                      "rule r {\n%s\n}\n",
                                      clauses));
}

static void waive(const char *rule)
{
    scratch_write(".tfverdict.yaml", format("waivers: [{rule: '%s', reason: accepted}]\n", rule));
}

Test(passes, a_failed_plan_passes_under_no_policy_waiver_or_baseline)
{
    write_rule("require true");
    waive("*");
    for (const char *const *name = WORDS("errored/tfplan", "errored/plan.json"); *name; name++) {
        const char *plan = project_path(format("corpus/plans/%s", *name));

        ending_with(1, SANDBOX("check", plan, OWN, "--write-baseline", "baseline.json"));
        assert_contains(
            ending_with(1, SANDBOX("check", plan, OWN, "--baseline", "baseline.json")).out,
            "planning failed");
    }
}

Test(passes, a_rule_that_lacks_source_a_schema_or_a_workspace_blocks_a_plan)
{
    static const struct {
        const char *clauses;
        int status;
    } cases[] = {
        {"require length(blocks()) > 0", 1},
        {"require true\nfor b in blocks() {\nrequire true\n}", 1},
        {"require !input.has.plan || backend != null", 1},
        {"require length(workspace.files) > 0", 1},
        {"needs input.has.source\nrequire length(blocks()) > 0", 0},
        {"needs param.on\nrequire length(blocks()) > 0", 0},
        {"for r in resources(\"none_here\")\nrequire block_of(r) != null", 0},
        {"severity warning\nrequire length(blocks()) > 0", 0},
        {"unknown warn\nrequire length(blocks()) > 0", 0},
    };
    struct invocation piped = {.arguments = WORDS("check", "-", OWN),
                               .folder = scratch_path(""),
                               .input = project_path("corpus/passes/edits/plan.json")};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_rule(cases[i].clauses);
        cr_expect(invoke(piped).status == cases[i].status, "%s", cases[i].clauses);
    }
    write_rule(cases[0].clauses);
    assert_contains(invoke(piped).out, "the rule needs source; check the saved plan");
    waive("own.r");
    ending_with(0, invoke(piped));
}

Test(passes, source_that_leaves_an_error_rule_open_passes_in_part)
{
    scratch_write("main.tf", "variable \"v\" {}\n");
    write_rule("require var.v == 1");
    assert_contains(ending_with(0, SANDBOX("check", ".", OWN)).out, "PASSED IN PART . (source)");
    ending_with(0, SANDBOX("check", ".", OWN, "--verdict", "verdict.json"));
    assert_contains(sandbox_read("verdict.json"), "\"complete\": false");
    assert_contains(SANDBOX("verify", "verdict.json", ".", OWN).out, "passed in part");
    ending_with(1, SANDBOX("check", ".", OWN, "--strict"));
    assert_contains(SANDBOX("check", ".", OWN, "--var=v=1", "--format=json").out,
                    "\"complete\": true");
    scratch_write(".tfverdict.yaml", "strict: true\n");
    ending_with(1, SANDBOX("check", ".", OWN));
    waive("own.r");
    assert_contains(ending_with(0, SANDBOX("check", ".", OWN, "--strict")).out,
                    "PASSED . (source)");
}

Test(passes, a_type_one_slip_away_is_an_error)
{
    scratch_write("main.tf", "resource \"x_bucket\" \"a\" {}\nresource \"x_queue\" \"a\" {}\n");
    waive("*");
    for (const char *const *types = WORDS("\"x_bukcet\"", "\"x_queue\", \"x_buckt\""); *types;
         types++) {
        write_rule(format("for r in resources(%s)\nrequire true", *types));
        assert_contains(ending_with(1, SANDBOX("check", ".", OWN)).out,
                        "did you mean \"x_bucket\"?");
    }
    for (const char *const *types =
             WORDS("\"x_buckets\", \"x_bucket\"", "\"x_buckets*\"", "\"x_b\"");
         *types; types++) {
        write_rule(format("for r in resources(%s)\nrequire true", *types));
        ending_with(0, SANDBOX("check", ".", OWN));
    }
}

Test(passes, a_module_that_is_not_installed_is_never_a_plain_pass)
{
    scratch_write("only/main.tf", REMOTE);
    scratch_write("mixed/main.tf", REMOTE SUBNET);
    assert_contains(ending_with(2, SANDBOX("check", "only")).err, "nothing was judged: module.db");
    ending_with(2, SANDBOX("audit", "only"));
    ending_with(0, SANDBOX("check", "only", "mixed"));
    ending_with(1, SANDBOX("check", "mixed", "--strict"));
    assert_contains(SANDBOX("check", "mixed", "--format=json").out, "\"complete\": false");
    ending_with(0, SANDBOX("audit", ".", "--shard=1/1", "--format=json", "-o", "shard.json"));
    assert_contains(SANDBOX("merge", "shard.json").out,
                    "PASSED IN PART 2 inputs: 2 passed in part");
    for (const char *const *name = FORMATS; *name; name++) {
        assert_contains(ending_with(0, SANDBOX("check", "mixed", "--format", *name)).out,
                        "module.db");
        assert_contains(ending_with(0, SANDBOX("merge", "shard.json", "--format", *name)).out,
                        "module.db");
    }
    ending_with(1,
                SANDBOX("audit", ".", "--strict", "--shard=1/1", "--format=json", "-o", "s.json"));
    ending_with(1, SANDBOX("merge", "s.json"));
}

Test(passes, providers_that_no_rule_covers_are_named)
{
    scratch_write("main.tf", SUBNET "resource \"other_thing\" \"a\" {}\n"
                                    "resource \"terraform_data\" \"a\" {}\n");
    for (const char *const *name = WORDS("text", "sarif", "github", "markdown", "html"); *name;
         name++)
        assert_contains(ending_with(0, SANDBOX("check", ".", "--format", *name)).out,
                        "is written for registry.terraform.io/hashicorp/other");
    write_rule("for r in resources(\"other_*\")\nrequire true");
    assert_contains(SANDBOX("check", ".", OWN, "--format=json").out,
                    "\"provider\": \"registry.terraform.io/hashicorp/aws\"");
    write_rule("for r in resources()\nrequire true");
    assert_lacks(SANDBOX("check", ".", OWN).out, "not covered");
}

Test(passes, json_alone_blocks_once_where_a_dynamic_block_may_hide)
{
    sandbox_copy("plan.json", "corpus/passes/bucket/plan.json");
    scratch_write("own.rules",
                  "pack own\n"
                  "let grants = flatten([for b in resources(\"aws_s3_bucket\") :\n"
                  "  configured(b.values.grant, [])])\n"
                  "rule advice {\n  severity warning\n  require length(grants) == 0\n}\n"
                  "rule one {\n  require length(grants) == 0\n}\n"
                  "rule two {\n  require length(grants) < 2\n}\n"
                  "rule scalar {\n  for b in resources(\"aws_s3_bucket\")\n"
                  "  require configured(b.values.acl, null) == null\n}\n");
    struct ending ending = ending_with(1, SANDBOX("check", "plan.json", OWN, "--format=json"));
    assert_text(findings_of(ending), "unknown tfverdict.json_alone\n");
    assert_contains(ending.out, "\"rules\": \"own.one, own.two\"");
    ending_with(0, SANDBOX("check", "plan.json", OWN, "--rule=own.scalar", "--rule=own.advice"));
    ending_with(0, SANDBOX("check", project_path("corpus/passes/bucket/plan.json"), OWN));
    ending_with(1, SANDBOX("audit", ".", OWN, "--shard=1/1", "--format=json", "-o", "shard.json"));
    ending_with(1, SANDBOX("merge", "shard.json"));
    waive("tfverdict.json_alone");
    ending_with(0, SANDBOX("check", "plan.json", OWN));
}

Test(passes, an_earlier_report_does_not_outlive_a_run_that_cannot_judge)
{
    for (const char *const *name = FORMATS; *name; name++) {
        for (const char *const *source = WORDS(SUBNET, SUBNET REMOTE); *source; source++) {
            scratch_write("main.tf", *source);
            ending_with(0, SANDBOX("check", ".", "--format", *name, "-o", "report"));
            scratch_write("main.tf", "resource \"");
            ending_with(2, SANDBOX("check", ".", "--format", *name, "-o", "report"));
            cr_expect(sandbox_mode("report") == -1, "%s", *name);
        }
    }
    scratch_write("main.tf", SUBNET);
    ending_with(2, SANDBOX("check", ".", "--format=json", "-o", "report", "--format=text", "-o",
                           "no/folder"));
    cr_expect(sandbox_mode("report") == -1);
}

Test(passes, a_file_that_is_not_ours_or_is_an_input_stays)
{
    scratch_write("main.tf", SUBNET);
    scratch_write("notes.txt", "mine\n");
    ending_with(2, SANDBOX("check", "missing", "-o", "notes.txt"));
    assert_text(sandbox_read("notes.txt"), "mine\n");
    ending_with(0, SANDBOX("audit", ".", "--shard=1/1", "--format=json", "-o", "shard.json"));
    ending_with(2, SANDBOX("merge", "shard.json", "-o", "shard.json"));
    ending_with(0, SANDBOX("merge", "shard.json"));
}
