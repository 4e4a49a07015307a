/* A commit hook checks every root and environment that a changed file reaches, and no other. */
#include "tests/support/monorepo.h"
#include "tests/support/questions.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): texts of files are joined from parts */

static void set_up(void)
{
    monorepo_start();
    /* clang-format off */
    FILES("README.md", "",
          "policy/table.json", "[]",
          "policy/t.rules", "pack t\ntable known = \"table.json\"\nrule r {\n  require known == []\n}\n",
          "modules/inner/main.tf", "resource \"x_a\" \"a\" { text = templatefile(\"${path.module}/a.tftpl\", {}) }\n",
          "modules/inner/a.tftpl", "",
          "modules/outer/main.tf", "module \"m\" { source = \"../inner\" }\n",
          "calls/main.tf", "module \"m\" { source = \"../modules/outer\" }\n",
          "calls/.terraform.lock.hcl", "",
          "computes/main.tf", "locals { to = \"../modules/inner\" }\nmodule \"m\" { source = local.to }\n",
          "common/db.tf", SWITCH(""),
          "common/on.tfvars", "on = true\n",
          "links/db.tf", "->../common/db.tf",
          "links/on.auto.tfvars", "->../common/on.tfvars",
          "reads/main.tf", "variable \"name\" {}\nresource \"x_a\" \"a\" { on = jsondecode(file(\"../linked/${var.name}\")) }\n",
          "reads/dev.tfvars", "name = \"dev\"\n",
          "reads/.tfverdict.yaml", "fail_on: warning\n",
          "vars/prod/reads.tfvars", "name = \"prod\"\n",
          "vars/stray.tfvars", "nobody = 1\n",
          "linked", "->data",
          "data/dev", "false",
          "data/prod", "true",
          "data/unread", "true",
          "lists/main.tf", "resource \"x_a\" \"a\" { on = length(fileset(path.module, \"keys/*\")) == 0 }\n",
          "lists/keys/one", "",
          "fixtures/terraform.tfstate", "{\"version\": 4, \"lineage\": \"x\", \"serial\": 1}");
    /* clang-format on */
    scratch_git(WORDS("add", "."));
    scratch_git(WORDS("commit", "-qm", "start"));
}

TestSuite(hook, .init = set_up);

#define ALL "1 calls computes links! lists reads:dev reads:prod!"

Test(hook, each_file_reaches_its_roots_and_no_other)
{
    static const char *const cases[][2] = {
        {"README.md", "0"},
        {"data/unread", "0"},
        {"fixtures/terraform.tfstate", "0"},
        {".tfverdict.yaml", ALL},
        {"policy/p.rules", ALL},
        {"policy/table.json", ALL},
        {"reads/.tfverdict.yaml", "1 reads:dev reads:prod!"},
        {"modules/inner/main.tf", "0 calls computes"},
        {"modules/inner/a.tftpl", "0 calls computes"},
        {"modules/outer/main.tf", "0 calls"},
        {"calls/.terraform.lock.hcl", "0 calls"},
        {"common/db.tf", "1 links!"},
        {"common/on.tfvars", "1 links!"},
        {"links/db.tf", "1 links!"},
        {"reads/main.tf", "1 reads:dev reads:prod!"},
        {"reads/dev.tfvars", "0 reads:dev"},
        {"vars/prod/reads.tfvars", "1 reads:prod!"},
        {"vars/stray.tfvars", "0 vars/stray.tfvars"},
        {"data/dev", "0 reads:dev"},
        {"data/prod", "1 reads:prod!"},
        {"lists/keys/one", "0 lists"},
        {"mistyped.tf", "2"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_text(format("%s %s", cases[i][0], CHECKED("--changed", cases[i][0])),
                    format("%s %s", cases[i][0], cases[i][1]));
    assert_text(CHECKED("--deleted", "data/prod"), "1 reads:prod!");
}

Test(hook, deletions_reach_what_read_the_files)
{
    scratch_git(WORDS("rm", "-q", "lists/keys/one", "README.md", "data/dev"));
    assert_text(CHECKED("--changed"), "1 lists! reads:dev");
    scratch_git(WORDS("commit", "-qm", "next"));
    scratch_git(WORDS("rm", "-q", "reads/.tfverdict.yaml"));
    assert_text(CHECKED("--changed"), "1 reads:dev reads:prod!");
    scratch_git(WORDS("rm", "-qr", "reads"));
    assert_text(CHECKED("--changed"), "0");
}

Test(hook, a_state_in_a_root_is_stopped_at_the_commit)
{
    monorepo_configure("packs: [terraform]");
    scratch_write("calls/terraform.tfstate", sandbox_read("fixtures/terraform.tfstate"));
    scratch_write("calls/notes.json", "{}");
    scratch_git(WORDS("add", "."));
    assert_text(CHECKED("--changed", "calls/terraform.tfstate"), "1 calls!");
    assert_text(CHECKED("--changed", "calls/notes.json"), "0");
}

Test(hook, a_file_that_a_rule_names_reaches_the_roots_of_its_policy)
{
    FILES("reads/.tfverdict.yaml", "policies: [own]\n", "reads/own/o.rules",
          "pack o\nrule owned {\n  require workspace.file[\"../OWNERS\"].text != \"\"\n}\n",
          "OWNERS", "");
    assert_text(CHECKED("--changed", "OWNERS"), "1 reads:dev! reads:prod!");
}

Test(hook, a_file_that_a_rule_finds_without_its_name_reaches_the_root)
{
    FILES("calls/.tfverdict.yaml", "policies: [own]\n", "calls/own/o.rules",
          "pack o\nrule keys {\n  for file in workspace.own_files\n  forbid endswith(file.name, "
          "\"pem\")\n}\n"
          "rule near {\n  require workspace.file[format(\"../%s/main.%s\", \"lists\", \"tf\")] != "
          "null\n}\n",
          "calls/key.pem", "", "calls/notes", "");
    assert_text(CHECKED("--changed", "calls/key.pem"), "1 calls!");
    assert_text(CHECKED("--changed", "calls/notes"), "0");
    assert_text(CHECKED("--changed", "lists/main.tf"), "1 calls! lists");
}

Test(hook, a_file_that_only_a_built_in_rule_reads_reaches_the_root)
{
    FILES(".tfverdict.yaml", "packs: [xc]\n", "calls/xc.tf",
          "resource \"xcsh_namespace\" \"n\" { name = \"n\" }\n", "calls/bin/upgrade.sh", "",
          "docs/upgrade.sh", "");
    assert_text(CHECKED("--changed", "calls/bin/upgrade.sh"), "0 calls");
    assert_text(CHECKED("--changed", "docs/upgrade.sh"), "0");
    FILES(".tfverdict.yaml", "packs: [xc]\nparams: {xc.upgrade_scripts: ['docs/*']}\n");
    assert_text(CHECKED("--changed", "docs/upgrade.sh"), "0 calls");
}

Test(hook, a_file_is_traced_whose_path_no_source_spells)
{
    FILES("hashes/main.tf",
          "variable \"path\" {}\nresource \"x_a\" \"a\" { on = filemd5(var.path) != \"\" }\n",
          "hashes/terraform.tfvars", "path = \"../lists/main.tf\"\n", "fetched/main.tf",
          "module \"m\" { source = \"some/thing/aws\" }\n",
          "fetched/.terraform/modules/modules.json",
          "{\"Modules\": [{\"Key\": \"m\", \"Source\": \"some/thing/aws\", \"Dir\": "
          "\".terraform/modules/m\"}]}",
          "fetched/.terraform/modules/m/main.tf",
          "resource \"x_a\" \"a\" { on = file(\"${path.root}/../motd\") != \"\" }\n", "motd",
          "hello");
    assert_text(CHECKED("--changed", "lists/main.tf"), "1 hashes! lists");
    assert_text(CHECKED("--changed", "motd"), "1 fetched!");
}

Test(hook, a_file_that_a_template_reads_reaches_the_root)
{
    FILES("nests/main.tf",
          "resource \"x_a\" \"a\" { on = templatefile(\"${path.module}/t.tpl\", {}) != \"\" }\n",
          "nests/t.tpl", "${file(\"../shared/inner.txt\")}", "shared/inner.txt", "text");
    assert_text(CHECKED("--changed", "shared/inner.txt"), "1 nests!");
}

Test(hook, a_root_that_may_read_the_file_and_cannot_be_opened_is_no_pass)
{
    FILES("plain/main.tf", "resource \"");
    assert_text(CHECKED("--changed", "README.md"), "0");
    FILES("lists/broken.tf", "resource \"");
    assert_contains(ending_with(2, SANDBOX("check", "--changed", "lists/keys/one")).err,
                    "lists/broken.tf:1");
}

Test(hook, a_root_of_modules_that_are_not_installed_passes_in_part)
{
    FILES("remote/main.tf", "module \"m\" { source = \"some/thing/aws\" }\n");
    assert_contains(ending_with(0, SANDBOX("check", "--changed", "remote/main.tf")).out, "IN PART");
    ending_with(1, SANDBOX("check", "--changed", "remote/main.tf", "--strict"));
    ending_with(2, SANDBOX("check", "remote"));
}

Test(hook, what_is_excluded_is_not_reached)
{
    monorepo_configure("exclude: [links, vars]");
    assert_text(CHECKED("--changed", "links/db.tf", "vars/stray.tfvars"), "0");
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */
