/* The roots and environments that are found in the usual layouts, and what names them. */
#include "tests/support/monorepo.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): texts of files are joined from parts */

#define AUDITED(...) judged(SANDBOX("audit", "--format=json", __VA_ARGS__))
#define CALL(path) "module \"m\" { source = \"" path "\" }\n"

TestSuite(roots, .init = monorepo_start);

Test(roots, a_folder_that_is_no_root_stands_for_those_below_it)
{
    FILES("versions.tf", "terraform {}\n", "envs/dev/main.tf", SWITCH_OFF, "envs/prod/main.tf",
          CALL("../../modules/a"), "modules/a/main.tf", SWITCH_ON, "node_modules/x/main.tf",
          SWITCH_ON);
    assert_text(CHECKED("."), "1 envs/dev envs/prod!");
    assert_text(AUDITED("."), "1 envs/dev envs/prod!");
    assert_text(CHECKED("modules/a"), "1 modules/a!");
    assert_contains(ending_with(2, SANDBOX("check", "modules")).err, "used by roots elsewhere");
}

Test(roots, a_call_does_not_hide_a_root_that_has_a_backend_or_whose_caller_is_excluded)
{
    FILES("a/main.tf", SWITCH_ON "terraform {\n backend \"local\" {}\n}\n", "b/main.tf", SWITCH_ON,
          "c/main.tf", SWITCH_ON, "test/main.tf",
          "module \"a\" {\n source = \"../a\"\n count = 0\n}\n"
          "module \"b\" {\n source = \"../b\"\n count = 0\n}\n# source = \"../c\"\n");
    assert_text(CHECKED("."), "1 a! c! test");
    assert_text(CHECKED(".", "--exclude", "test"), "1 a! b! c!");
}

Test(roots, tfvars_beside_or_below_a_root_are_its_environments)
{
    FILES("main.tf", SWITCH_OFF, "dev.tfvars", "", "envs/prod.tfvars", "on = true\n",
          "env/eu/terraform.tfvars.json", "{\"on\": false}", "env/eu/backend.tfvars",
          "bucket = \"b\"\n");
    assert_text(CHECKED("."), "1 . .:dev .:eu .:prod!");
    assert_text(AUDITED("."), "1 . .:dev .:eu .:prod!");
    assert_text(CHECKED(".", "--environment", "dev"), "0 .:dev");
    assert_text(CHECKED(".", "--var-file", "envs/prod.tfvars"), "1 .:prod!");
    assert_contains(ending_with(2, SANDBOX("check", "--environment", "pord")).err, "eu, prod");
}

Test(roots, backend_settings_that_are_variables_too_join_their_environment)
{
    FILES("main.tf", SWITCH("") "variable \"bucket\" {}\n", "tfvars/prod.tfvars", "on = true\n",
          "tfvars/backends/prod.tfvars", "bucket = \"b\"\n");
    assert_text(CHECKED("."), "1 .:prod!");
}

Test(roots, a_name_that_the_path_repeats_is_said_once)
{
    FILES("stacks/db/main.tf", SWITCH(""), "environments/dev/dev.tfvars", "on = false\n",
          "environments/prod/db-prod.tfvars", "on = true\n");
    assert_text(CHECKED("."), "1 stacks/db:dev stacks/db:prod!");
}

Test(roots, a_template_of_a_tfvars_file_is_reported_and_a_broken_file_is_refused)
{
    FILES("main.tf", SWITCH(""), "envs/dev.tfvars", "on = false\n");
    for (const char *const *text =
             WORDS("on = {{ on }}\n", "a = {\n{% if b %}\n}\n", "on = <%= on %>\n");
         *text; text++) {
        FILES("envs/new.tfvars", *text);
        assert_text(CHECKED("."), "0 .:dev envs/new.tfvars");
        assert_text(CHECKED(".", "--strict"), "1 .:dev envs/new.tfvars!");
    }
    FILES("envs/new.tfvars", "a = \"{{ a }}\"\non = = true\n");
    ending_with(2, SANDBOX("check", "."));
}

Test(roots, a_root_that_needs_a_file_is_not_judged_without_one)
{
    FILES("main.tf", SWITCH(""), "dev.tfvars", "on = false\n", "prod.tfvars", "on = true\n");
    assert_text(CHECKED("."), "1 .:dev .:prod!");
}

Test(roots, a_central_file_goes_to_the_roots_that_it_names_or_fits)
{
    FILES("stacks/db/main.tf", SWITCH(""), "stacks/db-replica/main.tf", SWITCH(""),
          "stacks/web/main.tf", "variable \"size\" {}\nresource \"x_a\" \"a\" {}\n",
          "vars/shared.tf", "variable \"region\" {}\n", "vars/prod/db.tfvars", "on = true\n",
          "vars/db-replica-prod.tfvars", "on = false\n", "vars/qa/global.auto.tfvars", "size = 1\n",
          "vars/other.tfvars", "nobody = 1\n");
    assert_text(CHECKED("."),
                "1 stacks/db:prod! stacks/db-replica:prod stacks/web:qa vars/other.tfvars");
    assert_text(judged(SANDBOX_IN("stacks/db", "check", "--format=json")), "1 .:prod!");
    assert_text(CHECKED("stacks/web", "vars/other.tfvars"), "0 stacks/web:qa vars/other.tfvars");
    assert_text(CHECKED("stacks/web", "vars/other.tfvars", "--strict"),
                "1 stacks/web:qa vars/other.tfvars!");
    assert_contains(SANDBOX("check").out, "vars/other.tfvars is no environment of any root");
}

Test(roots, a_common_file_lies_beneath_each_environment)
{
    FILES("main.tf", SWITCH_OFF "variable \"n\" {}\n", "vars/common.tfvars", "on = true\n",
          "vars/dev.tfvars", "on = false\nn = 1\n", "vars/prod.tfvars", "n = 2\n");
    assert_text(CHECKED("."), "1 .:dev .:prod!");
}

Test(roots, files_that_give_one_name_do_not_hide_each_other)
{
    FILES("main.tf", SWITCH(""), "envs/prod.tfvars", "on = true\n", "vars/prod.tfvars",
          "on = false\n");
    assert_text(CHECKED("."), "1 .:prod! .:vars/prod.tfvars");
}

Test(roots, workspaces_are_found_where_source_names_them)
{
    FILES("a/main.tf",
          "locals {\n env = terraform.workspace\n on = {dev = false, prod = true}\n}\n"
          "resource \"x_a\" \"a\" { on = local.on[local.env] }\n",
          "b/main.tf", "resource \"x_a\" \"a\" { on = terraform.workspace == \"live\" }\n",
          "c/main.tf",
          "resource \"x_a\" \"a\" { on = "
          "yamldecode(file(\"${path.module}/e/${terraform.workspace}.yml\")).x }\n",
          "c/e/qa.yml", "x: true\n", "d/main.tf",
          "variable \"n\" {}\nresource \"x_a\" \"a\" { on = startswith(terraform.workspace, \"p\") "
          "}\n",
          "d/prod.tfvars", "n = 1\n");
    assert_text(CHECKED("."), "1 a:dev a:prod! b b:live! c:qa! d:prod!");
    assert_text(judged(SANDBOX_WITH("TF_WORKSPACE=dev", "check", "--format=json", "a", "b")),
                "0 a:dev b:dev");
}

Test(roots, workspaces_are_found_through_what_is_computed_from_them)
{
    FILES("a/main.tf",
          "variable \"app\" {}\nlocals {\n env = trimprefix(terraform.workspace, \"${var.app}-\")\n"
          " data = jsondecode(file(\"data.json\"))\n}\n"
          "resource \"x_a\" \"a\" { on = local.data.accounts[local.env] }\n",
          "a/app.auto.tfvars", "app = \"shop\"\n", "a/data.json",
          "{\"accounts\": {\"dev\": false, \"prod\": true}}", "b/main.tf",
          "locals { app = \"b\" }\nresource \"x_a\" \"a\" {\n"
          " on = substr(terraform.workspace, length(local.app), -1) == \"-live\"\n}\n",
          "c/main.tf", "resource \"x_a\" \"a\" { on = startswith(terraform.workspace, \"qa\") }\n",
          "d/main.tf",
          "locals { size = terraform.workspace == \"prod\" ? \"big\" : \"small\" }\n"
          "resource \"x_a\" \"a\" { on = {big = false, small = true}[local.size] }\n",
          "e/main.tf",
          "variable \"n\" {}\nresource \"x_a\" \"a\" {\n"
          " on = trimprefix(terraform.workspace, \"e-\") == \"prod\" && terraform.workspace != "
          "\"prod${var.n}\" && length(terraform.workspace) == 6\n}\n",
          "e/prod.tfvars", "n = 1\n", "f/main.tf",
          "locals {\n a = local.b\n b = \"${local.a}${terraform.workspace}\"\n}\n"
          "resource \"x_a\" \"a\" { on = local.a == \"x\" }\n");
    assert_text(CHECKED("a", "b", "c", "d", "e"),
                "1 a:shop-dev a:shop-prod! b b:b-live! c c:qa! d! d:prod e:prod!");
    assert_text(SANDBOX("roots", "f").out, "f  default\n");
}

Test(roots, a_file_named_default_does_not_hide_the_root_as_it_stands)
{
    FILES("main.tf", SWITCH("default = true"), "default.tfvars", "on = false\n");
    assert_text(CHECKED("."), "1 .! .:default.tfvars");
}

Test(roots, new_source_above_the_roots_does_not_hide_them)
{
    FILES("main.tf", SWITCH_OFF, "live/main.tf", SWITCH_OFF, "live/a/main.tf", SWITCH_ON);
    assert_contains(ending_with(0, SANDBOX("check")).out,
                    "live/a lies below the root that was named");
    assert_text(CHECKED(".", "--strict"), "1 . live! live/a!");
    assert_text(CHECKED(".", "--strict", "--exclude", "live"), "0 .");
    monorepo_configure("roots: [{path: live/a}]");
    FILES("live/.tfverdict.yaml", "roots: [{path: .}]\n");
    assert_text(CHECKED("live"), "1 live live/a!");
}

Test(roots, a_tofu_file_cannot_make_a_plain_pass_of_what_terraform_deploys)
{
    FILES("a/main.tf", SWITCH_ON, "a/main.tofu", SWITCH_OFF, "b/main.tf", SWITCH_ON,
          "b/x_override.tofu", SWITCH_OFF, "c/main.tofu", SWITCH_OFF, "d/main.tf", SWITCH_ON,
          "d/main.tofu", SWITCH_OFF, "d/.terraform.lock.hcl",
          "provider \"registry.opentofu.org/hashicorp/x\" {}\n");
    assert_text(CHECKED(".", "--strict"), "1 a! b! c d");
    assert_contains(SANDBOX("check", "a").out, "Terraform would ignore main.tofu");
}

Test(roots, values_beside_a_mere_backend_are_an_environment_of_the_root_above)
{
    FILES("app/main.tf", SWITCH_OFF, "app/env/prod/terraform.tfvars", "on = true\n",
          "app/env/prod/backend.tf", "terraform {\n backend \"local\" {}\n}\n");
    assert_text(CHECKED("."), "1 app app:prod! app/env/prod");
    assert_contains(CHECKED("--changed", "app/env/prod/terraform.tfvars"), "app:prod!");
}

Test(roots, a_cloud_workspace_is_not_default)
{
    static const char source[] =
        "terraform {\n cloud {\n workspaces { %s }\n }\n}\n"
        "resource \"x_a\" \"a\" { on = terraform.workspace != \"default\" }\n";

    scratch_write("main.tf", format(source, "name = \"shop\""));
    assert_text(CHECKED("."), "1 .:shop!");
    scratch_write("main.tf", format(source, "tags = [\"shop\"]"));
    assert_text(findings_of(SANDBOX("check", "--format=json")), "unknown p.off x_a.a\n");
}

Test(roots, the_configuration_lists_environments_with_their_stages)
{
    FILES("stacks/a/main.tf", SWITCH_OFF "resource \"x_a\" \"b\" { loud = true }\n",
          "stacks/a/modules/m/main.tf", "variable \"v\" {}\n", "other/main.tf", SWITCH_OFF,
          "vars/x.tfvars", "on = false\n");
    monorepo_configure("stages: {prod: {fail_on: warning}}\nroots:\n- path: 'stacks/*'\n"
                       "  environments:\n    dev:\n"
                       "    live: {var_files: [../../vars/x.tfvars], workspace: w, stage: prod}");
    assert_text(CHECKED("stacks"), "1 stacks/a:dev stacks/a:live!");
    assert_text(SANDBOX("roots").out,
                "other     default\nother     x        vars/x.tfvars\n"
                "stacks/a  dev\n"
                "stacks/a  live     vars/x.tfvars; workspace w; stage prod\n");
}

Test(roots, init_writes_down_what_was_found)
{
    FILES("a b/main.tf", SWITCH(""), "a b/dév.tfvars", "on = true\n", "c/main.tf", SWITCH_OFF,
          "w/main.tf", "resource \"x_a\" \"a\" { on = terraform.workspace == \"no\" }\n");
    const char *found = SANDBOX("roots").out;

    cr_assert(remove(scratch_path(".tfverdict.yaml")) == 0);
    ending_with(0, SANDBOX("init"));
    assert_contains(sandbox_read(".tfverdict.yaml"), "\"dév\": {var_files: [\"dév.tfvars\"]}");
    assert_text(SANDBOX("roots").out, found);
}

Test(roots, what_is_excluded_is_judged_only_when_it_is_named)
{
    FILES("infra/main.tf", SWITCH_OFF, "infra/bad.tfvars", "on = true\n", "test/setup/main.tf",
          SWITCH_ON, "test/tfplan", "", "m/n/examples/a/main.tf", SWITCH_ON);
    assert_text(AUDITED(".", "--exclude=test/", "--exclude=*/examples", "--exclude=*/bad.tfvars"),
                "0 infra");
    monorepo_configure("exclude: [./test, '*/examples', infra/bad.tfvars]");
    assert_text(CHECKED("."), "0 infra");
    assert_text(CHECKED("test/setup"), "1 test/setup!");
}

Test(roots, a_dangling_link_is_named)
{
    FILES("a/main.tf", SWITCH_OFF, "a/db.tf", "->../gone.tf");
    assert_contains(ending_with(2, SANDBOX("check")).err,
                    "a/db.tf: error: cannot read: it is a link to ../gone.tf");
    assert_contains(ending_with(2, SANDBOX("audit", ".")).out, "a: a/db.tf: cannot read");
}

Test(roots, a_module_in_a_submodule_that_is_not_fetched_is_only_not_installed)
{
    FILES("main.tf", SWITCH_OFF CALL("./shared/modules/m"), ".gitmodules", "", "shared/README.md",
          "");
    assert_contains(ending_with(2, SANDBOX("check")).err, "the folder of module.m is not there");
    cr_assert(remove(scratch_path("shared/README.md")) == 0);
    assert_contains(ending_with(0, SANDBOX("check")).out, "not installed in its folder yet");
}

Test(roots, a_module_in_a_folder_that_a_tool_fills_is_only_not_installed)
{
    FILES("a/main.tf", SWITCH_OFF CALL("./vendor/m"), "b/main.tf",
          SWITCH_OFF CALL("./.terraform/modules/all/m"));
    assert_contains(ending_with(2, SANDBOX("check")).err, "the folder of module.m is not there");
    FILES(".gitignore", "vendor/\n");
    assert_contains(ending_with(0, SANDBOX("check")).out, "not installed in its folder yet");
    FILES("a/vendor/m/README.md", "");
    assert_contains(ending_with(0, SANDBOX("check", "a")).out, "its folder holds no source");
    ending_with(1, SANDBOX("check", "a", "--strict"));
}

Test(roots, a_waiver_knows_its_root_and_environment)
{
    FILES("a/main.tf", SWITCH(""), "a/dev.tfvars", "on = true\n", "a/prod.tfvars", "on = true\n",
          "b/main.tf", SWITCH(""), "b/dev.tfvars", "on = true\n");
    monorepo_configure("waivers: [{rule: p.off, root: a/, environment: dev, reason: r}]");
    assert_text(CHECKED("."), "1 a:dev a:prod! b:dev!");
    assert_text(judged(SANDBOX_IN("b", "check", "--format=json", "../a")), "1 ../a:dev ../a:prod!");
    assert_lacks(SANDBOX("check", "b").out, "unused waiver");
}

Test(roots, a_plan_is_in_the_environment_that_is_named_or_else_in_its_workspace)
{
    FILES("policy/p.rules", "pack p\nrule off {\n  forbid true\n}\n");
    sandbox_copy("a/tfplan", "corpus/saved/narrowed/tfplan");
    monorepo_configure("waivers: [{rule: p.off, root: a, environment: 'stag*', reason: r}]");
    assert_text(CHECKED("a/tfplan", "--verdict", "v.json"), "0 a/tfplan:staging");
    assert_text(CHECKED("a/tfplan", "--environment", "prod"), "1 a/tfplan:prod!");
    ending_with(0, SANDBOX_IN("a", "verify", "../v.json", "tfplan"));
    assert_contains(
        ending_with(1, SANDBOX("verify", "v.json", "a/tfplan", "--environment=prod")).out,
        "reached for staging");
}

Test(roots, a_verdict_on_source_is_about_one_environment)
{
    FILES("main.tf", SWITCH_ON, "dev.tfvars", "on = false\n");
    ending_with(0, SANDBOX("check", "--environment=dev", "--verdict", "v.json"));
    ending_with(0, SANDBOX("verify", "v.json", ".", "--environment=dev"));
    ending_with(1, SANDBOX("verify", "v.json", "."));
}

Test(roots, a_baseline_knows_its_root_and_environment_and_keeps_the_other_lines)
{
    FILES("a/main.tf", SWITCH(""), "a/dev.tfvars", "on = true\n", "a/prod.tfvars", "on = true\n",
          "b/main.tf", SWITCH_ON);
    ending_with(1, SANDBOX("check", "a/dev.tfvars", "--write-baseline", "base.json"));
    assert_text(CHECKED(".", "--baseline", "base.json"), "1 a:dev a:prod! b!");

    FILES("broken/main.tf", "resource {");
    ending_with(2, SANDBOX("check", "b", "broken", "--write-baseline", "base.json"));
    assert_text(CHECKED("a", "b", "--baseline", "base.json"), "1 a:dev a:prod! b");
    assert_contains(SANDBOX("check", "b", "--baseline", "base.json").out, "1 baselined");
}

Test(roots, a_line_without_an_environment_covers_all_until_all_are_written_again)
{
    FILES("main.tf", SWITCH(""), "dev.tfvars", "on = true\n", "prod.tfvars", "on = true\n");
    ending_with(1, SANDBOX("check", "dev.tfvars", "--write-baseline", "base.json"));
    sandbox_edit("base.json", "\"environment\":\"dev\",", "");
    ending_with(1, SANDBOX("check", "dev.tfvars", "--write-baseline", "base.json"));
    assert_text(CHECKED(".", "--baseline", "base.json"), "0 .:dev .:prod");

    ending_with(1, SANDBOX("check", "--write-baseline", "base.json"));
    FILES("new.tfvars", "on = true\n");
    assert_text(CHECKED(".", "--baseline", "base.json"), "1 .:dev .:new! .:prod");
}

Test(roots, a_finding_that_environments_share_is_shown_once)
{
    FILES("main.tf", SWITCH(""), "dev.tfvars", "on = true\n", "prod.tfvars", "on = true\n",
          "qa.tfvars", "on = false\n");
    assert_text(findings_of(SANDBOX("check", "--format=json")), "fail p.off x_a.a\n");
    assert_contains(SANDBOX("check").out, "in dev, prod\n");
    assert_text(CHECKED("."), "1 .:dev! .:prod! .:qa");
}

Test(roots, shards_of_environments_and_layers_merge_into_the_whole)
{
    FILES("a/main.tf", SWITCH(""), "a/dev.tfvars", "on = true\n", "a/prod.tfvars", "on = true\n",
          "b/main.tf", SWITCH_ON, "b/.tfverdict.yaml", "waivers: [{rule: p.off, reason: r}]\n",
          "c/main.tf", SWITCH_ON, "x.tfvars", "nobody = 1\n");
    monorepo_configure("delegate: [p.off]\nwaivers: [{rule: p.off, root: c, reason: r}]");
    for (int i = 1; i <= 3; i++)
        SANDBOX("audit", ".", format("--shard=%d/3", i), "--format=json",
                format("--output=%d.json", i));
    for (const char *const *kind = WORDS("json", "text", "sarif"); *kind; kind++)
        assert_text(
            ending_with(1, SANDBOX("merge", "1.json", "2.json", "3.json", "--format", *kind)).out,
            SANDBOX("audit", ".", "--format", *kind).out);
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */
