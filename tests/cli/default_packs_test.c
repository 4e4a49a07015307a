/* What the packs for any root do with the machine around an input: severities, the CLI
 * configuration, history, and verdicts that must hold elsewhere. Rule tests cannot state these. */
#include <sys/stat.h>

#include "tests/support/questions.h"
#include "tests/support/sandbox.h"

#define NO_CLI_CONFIG "TF_CLI_CONFIG_FILE=absent.tfrc"

static void commit_state(void)
{
    sandbox_copy("main.tf", "corpus/plans/normal/main.tf");
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    sandbox_copy("terraform.tfstate", "corpus/plans/normal/terraform.tfstate");
    cr_assert(chmod(scratch_path("tfplan"), 0644) == 0);
    cr_assert(chmod(scratch_path("terraform.tfstate"), 0600) == 0);
    scratch_git(WORDS("init", "-q"));
    scratch_git(WORDS("add", "terraform.tfstate"));
}

Test(default_packs, tracked_state_blocks_the_commit_and_not_the_apply)
{
    commit_state();
    assert_text(findings_of(ending_with(1, SANDBOX("check", ".", "--format", "json"))),
                "fail terraform.artifact_mode tfplan\n"
                "fail terraform.artifacts_untracked terraform.tfstate\n"
                "fail terraform.artifacts_untracked tfplan\n");
    assert_text(findings_of(ending_with(0, SANDBOX("check", "tfplan", "--format", "json"))),
                "fail terraform.artifacts_untracked terraform.tfstate\n");
    ending_with(0, SANDBOX("check", "--state", "terraform.tfstate"));
    scratch_git(WORDS("rm", "-q", "--cached", "terraform.tfstate"));
    ending_with(0, SANDBOX("check", "."));
}

Test(default_packs, a_verdict_holds_whatever_lies_around_the_plan)
{
    sandbox_copy("made/tfplan", "corpus/scenarios/zededa-pass/tfplan");
    cr_assert(chmod(scratch_path("made/tfplan"), 0600) == 0);
    ending_with(0,
                SANDBOX_WITH(NO_CLI_CONFIG, "check", "made/tfplan", "--verdict", "verdict.json"));

    sandbox_copy("fetched/tfplan", "corpus/scenarios/zededa-pass/tfplan");
    sandbox_copy("fetched/plan.json", "corpus/scenarios/zededa-pass/plan.json");
    cr_assert(chmod(scratch_path("fetched/tfplan"), 0644) == 0);
    scratch_write(
        "other.tfrc",
        "provider_installation {\n dev_overrides {\n \"hashicorp/aws\" = \"/bin\"\n }\n}\n");
    ending_with(0, SANDBOX_WITH("TF_CLI_CONFIG_FILE=other.tfrc", "verify", "verdict.json",
                                "fetched/tfplan"));
}

Test(default_packs, an_override_of_a_provider_in_use_blocks)
{
    sandbox_copy("tfplan", "corpus/scenarios/zededa-pass/tfplan");
    scratch_write(
        "dev.tfrc",
        "provider_installation {\n dev_overrides {\n \"zededa/zedcloud\" = \"/bin\"\n }\n}\n");
    assert_contains(
        ending_with(1, SANDBOX_WITH("TF_CLI_CONFIG_FILE=dev.tfrc", "check", "tfplan")).out,
        "overrides zededa/zedcloud");
}

Test(default_packs, a_targeted_plan_is_remembered)
{
    sandbox_copy("first", "corpus/scenarios/target-partial/tfplan");
    sandbox_copy("second", "corpus/scenarios/target-covers-all/tfplan");
    sandbox_copy("full", "corpus/scenarios/target-pass/tfplan");
    scratch_write("history/notes", "");
    scratch_write(".tfverdict.yaml", "params: {terraform.recovery: true, "
                                     "terraform.full_plan_follows: true, terraform.root: app}\n");
    ending_with(0,
                SANDBOX("check", "first", "--history", "history", "--verdict", "history/1.json"));
    assert_contains(ending_with(1, SANDBOX("check", "second", "--history", "history")).out,
                    "error terraform.full_plan_follows");
    ending_with(0, SANDBOX("check", "full", "--history", "history"));
}

static struct ending check_spoke_step(const char *layer, const char *key)
{
    scratch_write(format("deploy/%s/main.tf", layer),
                  format("# %s\nterraform {\n backend \"azurerm\" {\n storage_account_name = "
                         "\"states\"\n container_name = \"spokes\"\n key = \"%s\"\n }\n}\n",
                         layer, key));
    return SANDBOX("check", format("deploy/%s", layer), "--param", format("layers.layer=%s", layer),
                   "--rule", "layers.unique_state", "--history", "history", "--verdict",
                   format("history/%s.json", layer));
}

Test(default_packs, a_verdict_records_its_state_without_showing_it)
{
    scratch_write("history/notes", "");
    scratch_git(WORDS("init", "-q"));
    ending_with(0, check_spoke_step("subscription", "CANARY.tfstate"));
    assert_lacks(sandbox_read("history/subscription.json"), "CANARY");
    assert_contains(ending_with(1, check_spoke_step("spoke", "CANARY.tfstate")).out,
                    "subscription keeps its state under the same key");
    ending_with(0, check_spoke_step("spoke", "own.tfstate"));
}

Test(default_packs, xc_knows_a_kvm_root_by_its_lan_record_and_not_by_names)
{
    scratch_write("main.tf",
                  "resource \"libvirt_domain\" \"a\" {}\n"
                  "variable \"enable_kvm_lan\" { default = true }\n"
                  "variable \"kvm_lan_configuration_phase\" { default = \"hardware\" }\n");
    scratch_write("lan.tf",
                  "variable \"a\" { default = { bridge = \"br0\", uplink = \"eno1\" } }\n");
    ending_with(0, SANDBOX("check", "."));
    scratch_write("lan.tf",
                  "variable \"a\" { default = { bridge = \"br0\", uplink_approved = false } }\n");
    assert_contains(ending_with(1, SANDBOX("check", ".")).out, "xc.kvm_lan_contract");
}

Test(default_packs, xc_knows_a_kvm_root_by_what_its_domain_boots_with)
{
    scratch_write(
        "main.tf",
        "resource \"libvirt_cloudinit_disk\" \"a\" { user_data = \"path: /etc/vpm/user_data\" }\n"
        "resource \"libvirt_domain\" \"a\" {\n"
        "  cloudinit = libvirt_cloudinit_disk.a.id\n"
        "  network_interface { bridge = \"br0\" }\n"
        "  network_interface { network_name = \"outside\" }\n"
        "}\n");
    assert_contains(ending_with(1, SANDBOX("check", ".")).out, "xc.kvm_nic_order");
}

Test(default_packs, layers_stays_off_for_other_projects_with_regions)
{
    scratch_write("main.tf", "variable \"primary_region\" { default = \"a\" }\nvariable "
                             "\"active_regions\" { default = [] }\n");
    scratch_write("mcp.json", "{\"mcpServers\": {}}");
    assert_lacks(ending_with(0, SANDBOX("check", ".", "--format", "json")).out, "layers.");
}
