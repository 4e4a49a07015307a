/* A named approver accepts a blocked plan. */
#include "tests/support/monorepo.h"

static const char rules[] = "pack own\n"
                            "rule none \"Nothing is made\" {\n"
                            "  for r in resources()\n"
                            "  forbid true\n"
                            "  message \"it is made ${input.has.history ? \"again\" : \"now\"}\"\n"
                            "}\n";

#define POLICY "policies: [own.rules]\nstages: {prod: {}}\n"
#define CHECK "check", "tfplan", "--verdict", "v.json"
#define APPROVED CHECK, "--approval", "approval.json"
#define APPROVE(key) "approve", "blocked.json", "--reason", "agreed", "--sign", key

static void configure(const char *approvers)
{
    FILES(".tfverdict.yaml", format(POLICY "approvers: [%s]\n", approvers));
    ending_with(1, SANDBOX("check", "tfplan", "--verdict", "blocked.json"));
}

static void set_up(void)
{
    FILES("own.rules", rules, "past/README", "");
    sandbox_copy("tfplan", "corpus/receipts/tfplan");
    for (const char *const *name = WORDS("ci", "other"); *name; name++)
        ending_with(0, SANDBOX("keygen", *name));
    ending_with(0, SANDBOX("keygen", "lead", "--type", "p256"));
    configure("{name: lead, key: lead.pub}");
    assert_contains(ending_with(0, SANDBOX(APPROVE("lead.key"))).err, "it is made now");
}

TestSuite(approval, .init = set_up);

Test(approval, verify_and_apply_honour_it)
{
    assert_contains(ending_with(0, SANDBOX(APPROVED, "--sign", "ci.key")).out,
                    "approved by lead: agreed");
    FILES("approval.json", "");
    assert_contains(ending_with(0, SANDBOX("verify", "v.json", "tfplan", "--key", "ci.pub")).out,
                    "approved by lead: agreed");
    assert_contains(ending_with(0, SANDBOX("verify", "v.json", "tfplan")).out, "checked again");
    assert_contains(
        ending_with(
            0, SANDBOX_WITH(format("MOCK_STATE=%s", project_path("corpus/receipts/state.json")),
                            "apply", "v.json", "tfplan", "--key", "ci.pub", "--receipt=r.json",
                            "--with", project_path("tests/support/mock-terraform")))
            .err,
        "the new state keeps to the policy");
}

Test(approval, it_covers_exactly_what_was_approved)
{
    assert_contains(ending_with(1, SANDBOX(APPROVED, "--history", "past")).err, "no finding");
    assert_contains(ending_with(1, SANDBOX(APPROVED, "--stage", "prod")).err, "another policy");
    assert_contains(ending_with(1, SANDBOX(APPROVED, "--environment", "prod")).err,
                    "another environment");
    assert_contains(ending_with(1, SANDBOX_WITH("SOURCE_DATE_EPOCH=9000000000", APPROVED)).err,
                    "expired");
    ending_with(0, SANDBOX(APPROVED));
    assert_contains(
        ending_with(1, SANDBOX_WITH("SOURCE_DATE_EPOCH=9000000000", "verify", "v.json", "tfplan"))
            .out,
        "expired");
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    assert_contains(ending_with(1, SANDBOX(APPROVED)).err, "other changes");
}

Test(approval, only_an_approver_of_the_rule_counts)
{
    ending_with(0, SANDBOX(APPROVE("other.key")));
    assert_contains(ending_with(1, SANDBOX(APPROVED)).err, "not among the policy's `approvers`");
    configure("{name: lead, key: lead.pub, rules: ['aws.*']}");
    ending_with(0, SANDBOX(APPROVE("lead.key")));
    ending_with(1, SANDBOX(APPROVED));
}

Test(approval, an_edited_one_covers_nothing)
{
    ending_with(0, SANDBOX(APPROVED));
    sandbox_edit("approval.json", "\"sig\": \"M", "\"sig\": \"N");
    ending_with(1, SANDBOX("check", "tfplan", "--approval", "approval.json"));
    sandbox_edit("v.json", "\"sig\": \"M", "\"sig\": \"N");
    ending_with(1, SANDBOX("verify", "v.json", "tfplan"));
    for (const char *const *other = WORDS("blocked.json", "lead.key", "tfplan"); *other; other++)
        assert_contains(ending_with(2, SANDBOX(CHECK, "--approval", *other)).err,
                        "not an approval");
    ending_with(1, SANDBOX("verify", "approval.json", "tfplan", "--key", "lead.pub"));
}

Test(approval, the_key_that_signs_verdicts_cannot_approve)
{
    assert_contains(ending_with(2, SANDBOX(APPROVED, "--sign", "lead.key")).err, "cannot approve");
    ending_with(1, SANDBOX("check", "tfplan", "--verdict", "blocked.json", "--sign", "lead.key"));
    assert_contains(ending_with(2, SANDBOX(APPROVE("lead.key"))).err, "cannot approve");
    FILES(".tfverdict.yaml",
          POLICY "approvers: [{name: lead, key: lead.pub}]\nverdicts: {key: lead.pub}\n");
    assert_contains(ending_with(2, SANDBOX(APPROVED)).err, "cannot approve");
}

Test(approval, an_approver_of_another_layer_fails_the_pin)
{
    FILES("central/.tfverdict.yaml",
          "policies: [../own.rules]\napprovers: [{name: lead, key: ../lead.pub}]",
          "mine/.tfverdict.yaml",
          "packs: []\napprovers: [{name: lead, key: ../other.pub}]\ndelegate: ['*']",
          ".tfverdict.yaml", "extends: [mine, central]");
    const char *listed = ending_with(0, SANDBOX("sync")).out;
    const char *pin = format("%.64s", strstr(listed, "  central\n") - 64);

    ending_with(1, SANDBOX("check", "tfplan", "--verdict", "blocked.json"));
    for (int is_foreign = 0; is_foreign < 2; is_foreign++) {
        ending_with(0, SANDBOX(APPROVE(is_foreign ? "other.key" : "lead.key")));
        ending_with(0, SANDBOX(APPROVED, "--sign", "ci.key"));
        ending_with(is_foreign, SANDBOX("verify", "v.json", "tfplan", "--key", "ci.pub",
                                        "--layer-sha256", pin));
    }
}

Test(approval, what_no_waiver_covers_cannot_be_approved)
{
    static const char *const cases[][2] = {
        {"rule r {\n  require 1 + \"x\" == 2\n}\n", "ended in an error"},
        {"rule r {\n  require true\n}\n", "nothing to approve"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FILES("own.rules", format("pack own\n%s", cases[i][0]));
        SANDBOX("check", "tfplan", "--verdict", "blocked.json");
        assert_contains(ending_with(2, SANDBOX(APPROVE("lead.key"))).err, cases[i][1]);
    }
}

Test(approval, one_that_lies_in_a_history_is_passed_over)
{
    FILES("past/approval.json", sandbox_read("approval.json"));
    ending_with(1, SANDBOX("check", "tfplan", "--history", "past", "--history-key", "ci.pub"));
}

static const char *sample(const char *name)
{
    return format("corpus/verdicts/approval-v1/%s", name);
}

/* The samples are never made again: a change that fails here needs a new version. */
Test(approval, stored_approvals_and_digests_of_layers_hold)
{
    const char *pin = format("%.64s", read_whole(sample("layer.sha256")).ptr);

    ending_with(0, TFVERDICT("verify", sample("verdict.json"), "corpus/verdicts/v1/tfplan", "--key",
                             "corpus/verdicts/v1/ed25519.pub", "--layer-sha256", pin));
    ending_with(0, TFVERDICT("check", "corpus/verdicts/v1/tfplan", "--config",
                             sample("config.yaml"), "--approval", sample("approval.json")));
    assert_contains(
        ending_with(0, TFVERDICT("sync", scratch_path(""), "--config", sample("config.yaml"))).out,
        pin);
}
