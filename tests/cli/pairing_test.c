/* Source beside plan JSON, and the files that a saved plan reads. */
#include "tests/support/sandbox.h"

#define MOCK "--with", project_path("tests/support/mock-terraform")
#define POLICY "-p", scratch_path("own.rules")

static void copy_root(const char *folder)
{
    for (const char *const *name =
             WORDS("main.tf", "m/main.tf", "policy.tftpl", "notes/a.txt", "tfplan", "plan.json");
         *name; name++)
        sandbox_copy(format("%s/%s", folder, *name), format("corpus/passes/edits/%s", *name));
    scratch_write("own.rules", "pack own\nrule any {\n  require length(resources()) > 0\n}\n");
}

static bool has_source(const char *folder, const char *path)
{
    return strstr(ending_with(0, SANDBOX_IN(folder, "eval", "input.has.source", path)).out, "true");
}

Test(pairing, source_is_found_beside_the_json_or_in_the_working_folder)
{
    copy_root("root");
    sandbox_copy("out/plan.json", "corpus/passes/edits/plan.json");
    scratch_write("out/main.tf", "resource \"");
    cr_expect(has_source("", "root/plan.json"));
    cr_expect(has_source("root", "../out/plan.json"));
    cr_expect_not(has_source("", "out/plan.json"));
    assert_contains(SANDBOX_IN("root", "eval", "input.has.source", "plan.json", "--no-source").out,
                    "false");
    assert_contains(invoke((struct invocation){.arguments = WORDS("eval", "input.has.source", "-"),
                                               .folder = scratch_path("root"),
                                               .input = scratch_path("out/plan.json")})
                        .out,
                    "true");
}

Test(pairing, source_that_was_edited_after_planning_is_not_the_plans)
{
    static const char *const edits[][4] = {
        {"main.tf", "\"dev\"", "\"prod\"", "default of var.env"},
        {"main.tf", "\"one\"", "\"two\"", "triggers_replace of terraform_data.firewall"},
        {"main.tf", "triggers_replace = \"one\"", "", "triggers_replace of"},
        {"main.tf", "key[\"a\"].id", "key[\"b\"].id", "input of terraform_data.firewall"},
        {"main.tf", "key[\"a\"].id", "key[\"a\"].output", "input of terraform_data.firewall"},
        {"main.tf", "[module.m]", "[]", "depends_on of"},
        {"main.tf", "echo made", "true", "provisioner of"},
        {"main.tf", "provisioner \"local-exec\" { command = \"echo made\" }", "", "provisioner of"},
        {"main.tf", "\"0.0.0.0/0\"", "\"10.1.0.0/16\"", "input of terraform_data.firewall another"},
        {"main.tf", "\"0.0.0.0/0\", ", "", "input of terraform_data.firewall another"},
        {"main.tf", "[\"a\", \"b\"]", "[\"a\", \"c\"]", "other instances of terraform_data.key"},
        {"main.tf", "welcome", "goodbye", "output.banner another"},
        {"main.tf", "-app", "-web", "input of module.m.terraform_data.inner another"},
        {"main.tf", "\"notes\"", "\"memos\"", "does not declare terraform_data.notes"},
        {"main.tf", "locals {", "resource \"terraform_data\" \"new\" {}\nlocals {", "has no terra"},
        {"m/main.tf", "\"*\"", "\"read\"", "input of module.m.terraform_data.inner another"},
        {"notes/a.txt", "first", "second", "input of terraform_data.notes another"},
    };

    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        copy_root(".");
        sandbox_edit(edits[i][0], edits[i][1], edits[i][2]);
        cr_expect_not(has_source("", "plan.json"), "%s", edits[i][1]);
        assert_contains(ending_with(2, SANDBOX("check", "plan.json", "--source", ".")).err,
                        edits[i][3]);
    }
}

Test(pairing, layout_and_comments_are_no_edit)
{
    copy_root(".");
    sandbox_edit("main.tf", "triggers_replace = \"one\"", "# why\n  triggers_replace=\"one\"");
    cr_expect(has_source("", "plan.json"));
}

Test(pairing, real_plans_are_paired_with_their_source)
{
    for (const char *const *folder = WORDS("aws/secure", "aws/insecure", "aws/changed", "joins",
                                           "shop", "source/blocks", "plans/values", "plans/moved");
         *folder; folder++)
        cr_expect(has_source("", project_path(format("corpus/%s/plan.json", *folder))), "%s",
                  *folder);
}

Test(pairing, policies_that_hold_an_unknown_are_read)
{
    assert_contains(
        findings_of(TFVERDICT("check", "corpus/passes/bucket/plan.json", "--format=json")),
        "fail aws.s3_public_policy");
    for (const char *const *input = WORDS("", "tfplan", "plan.json"); *input; input++)
        assert_contains(findings_of(TFVERDICT("check", format("corpus/passes/templates/%s", *input),
                                              "--format=json")),
                        "fail aws.iam_admin aws_iam_policy.admin");
}

/* The search for secrets evaluates the argument before any rule has asked for the source. */
Test(pairing, a_saved_plan_reads_a_file_that_a_secret_is_made_from)
{
    scratch_write("own.rules",
                  "pack own\nrule any {\n  for r in resources()\n  where r.name == \"init\"\n"
                  "  require startswith(r.values.input.password, \"host-\")\n}\n");
    ending_with(0, TFVERDICT("check", "corpus/passes/secret-file/tfplan", POLICY));
}

Test(pairing, a_saved_plan_reads_files_only_beside_the_same_source)
{
    copy_root(".");
    ending_with(0, SANDBOX("check", "tfplan", POLICY, "--verdict", "verdict.json"));
    assert_contains(sandbox_read("verdict.json"), "\"policy.tftpl\"");
    sandbox_edit("m/main.tf", "variable", "# edited\nvariable");
    ending_with(0, SANDBOX("check", "tfplan", POLICY, "--verdict", "verdict.json"));
    assert_lacks(sandbox_read("verdict.json"), "\"policy.tftpl\"");
}

Test(pairing, a_verdict_holds_only_while_the_files_are_unchanged)
{
    const char *key = project_path("corpus/verdicts/v1/ed25519");

    for (int is_signed = 0; is_signed <= 1; is_signed++) {
        const char *sign = is_signed ? format("--sign=%s.key", key) : NULL;
        const char *trust = is_signed ? format("--key=%s.pub", key) : NULL;
        const char *folder = is_signed ? "signed" : "plain";

        copy_root(folder);
        ending_with(0, SANDBOX_IN(folder, "check", "tfplan", POLICY, "--verdict", "v.json", sign));
        /* Apply uses the source in the plan, so this edit does not matter. */
        sandbox_edit(format("%s/main.tf", folder), "welcome", "goodbye");
        ending_with(0, SANDBOX_IN(folder, "apply", "v.json", "tfplan", POLICY, MOCK, trust));
        ending_with(0, SANDBOX_IN(folder, "verify", "v.json", "tfplan", POLICY, trust));
        /* Terraform would run in a folder without the files. */
        assert_contains(ending_with(1, SANDBOX("apply", format("%s/v.json", folder),
                                               format("%s/tfplan", folder), POLICY, MOCK, trust))
                            .out,
                        "files: a file that was checked is missing");

        copy_root(folder);
        sandbox_edit(format("%s/policy.tftpl", folder), "allow", "allow all");
        assert_contains(
            ending_with(1, SANDBOX_IN(folder, "verify", "v.json", "tfplan", POLICY, trust)).out,
            "files: policy.tftpl has changed");
        copy_root(folder);
        scratch_write(format("%s/notes/b.txt", folder), "new");
        assert_contains(
            ending_with(1, SANDBOX_IN(folder, "apply", "v.json", "tfplan", POLICY, MOCK, trust))
                .out,
            "files: notes/b.txt has changed");
    }
}
