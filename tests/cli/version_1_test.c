/* Users keep verdicts, keys, baselines, approvals and pinned digests across releases. The samples
 * that these tests open are never made again: a change that fails here needs a new version. */
#include "tests/support/sandbox.h"

#define SAMPLES "corpus/verdicts/v1/"
#define POLICY "--config", sample("config.yaml"), "--stage", "release"

static const char *sample(const char *name)
{
    return format(SAMPLES "%s", name);
}

static const char *recorded(const char *path)
{
    return str_copy(test_arena(), str_trim(read_whole(path))).ptr;
}

Test(version_1, signed_verdicts_verify_under_the_pinned_policy_and_the_one_at_hand)
{
    for (const char *const *type = WORDS("ed25519", "p256"); *type; type++) {
        const char *verdict = format(SAMPLES "%s.json", *type);
        const char *key = format(SAMPLES "%s.pub", *type);

        ending_with(0, TFVERDICT("verify", verdict, sample("tfplan"), "--key", key,
                                 "--policy-sha256", recorded(sample("policy.sha256"))));
        ending_with(0, TFVERDICT("verify", verdict, sample("tfplan"), "--key", key, POLICY));
    }
}

Test(version_1, private_keys_still_sign)
{
    const char *verdict = scratch_path("verdict.json");

    for (const char *const *type = WORDS("ed25519", "p256"); *type; type++) {
        ending_with(0, TFVERDICT("check", sample("tfplan"), POLICY, "--verdict", verdict, "--sign",
                                 format(SAMPLES "%s.key", *type)));
        ending_with(0, TFVERDICT("verify", verdict, sample("tfplan"), POLICY, "--key",
                                 format(SAMPLES "%s.pub", *type)));
    }
}

Test(version_1, the_baseline_covers_the_plan_its_json_and_its_source)
{
    for (const char *const *input = WORDS(sample("tfplan"), sample("plan.json"), SAMPLES); *input;
         input++)
        assert_text(findings_of(TFVERDICT("check", *input, POLICY, "--format=json")),
                    "waived legacy.none module.part.terraform_data.d\n"
                    "waived legacy.none terraform_data.b\n"
                    "waived legacy.small terraform_data.c\n");
}

Test(version_1, approvals_hold)
{
    for (const char *const *input = WORDS(sample("tfplan"), sample("plan.json")); *input; input++)
        assert_contains(ending_with(0, TFVERDICT("check", *input, POLICY, "--changes-digest")).out,
                        recorded(format("%s.changes", *input)));
}

Test(version_1, a_history_is_read_and_its_seals_match)
{
    const char *policy = scratch_write(
        "past.rules",
        "pack past\nrule same \"Same\" {\n"
        " require length(workspace.verdicts) == 3\n for v in workspace.verdicts\n"
        " require v.records[\"legacy\"] == [seal(\"d\"), seal(\"a\"), seal(0.1)]\n}\n");

    ending_with(0, TFVERDICT("check", sample("plan.json"), "-p", policy, "--history", SAMPLES));
}

Test(version_1, a_later_version_is_refused_by_name)
{
    sandbox_copy("verdict.json", sample("unsigned.json"));
    sandbox_edit("verdict.json", "verdict:v1", "verdict:v2");
    assert_contains(
        ending_with(2, TFVERDICT("verify", scratch_path("verdict.json"), sample("tfplan"), POLICY))
            .err,
        "only verdicts of the type urn:tfverdict:verdict:v1");
}
