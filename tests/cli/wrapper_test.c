#include "core/digest.h"
#include "core/disk.h"
#include "tests/support/sandbox.h"

static const char rules[] = "pack own\n"
                            "param strict = false\n"
                            "rule usable \"The plan is usable\" {\n"
                            "  forbid plan.errored\n"
                            "}\n"
                            "rule refreshed \"The plan was refreshed\" {\n"
                            "  needs param.strict\n"
                            "  require workspace.run.refresh\n"
                            "}\n";

#define MOCK "--with", project_path("tests/support/mock-terraform")
#define PLAN "plan", MOCK, "--out", "tfplan", "--verdict", "verdict.json"
#define APPLY "apply", "verdict.json", "tfplan", MOCK
#define STRICT "--param=own.strict=true"

static void set_up(void)
{
    scratch_write("own.rules", rules);
    scratch_write(".tfverdict.yaml", "policies: [own.rules]\n");
    scratch_write("tmp/keep", "");
    cr_assert(setenv("MOCK_PLAN", project_path("corpus/plans/normal/tfplan"), 1) == 0);
    cr_assert(setenv("TMPDIR", scratch_path("tmp"), 1) == 0);
    cr_assert(setenv("TF_CLI_CONFIG_FILE", scratch_write("cli.tfrc", ""), 1) == 0);
}

static void check_a_plan(void)
{
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    ending_with(0, SANDBOX("check", "tfplan", "--verdict", "verdict.json"));
}

static void assert_no_copy_is_left(void)
{
    struct str_list names;

    cr_assert(disk_list(test_arena(), str_of(scratch_path("tmp")), &names, test_diags()));
    cr_assert_eq(names.count, 1);
}

static const char *recorded(const char *name)
{
    json_t *predicate = json_object_get(parse_json(sandbox_read("verdict.json")), "predicate");
    char *text = json_dumps(json_object_get(json_object_get(predicate, "run"), name),
                            JSON_COMPACT | JSON_ENCODE_ANY);

    arena_defer(test_arena(), free, text);
    return text;
}

TestSuite(wrapper, .init = set_up);

Test(wrapper, apply_hands_over_a_private_copy_of_the_verified_bytes)
{
    check_a_plan();
    ending_with(0, SANDBOX_WITH("MOCK_SWAP=tfplan", APPLY, "--", "-no-color", "-parallelism", "3",
                                "-chdir=root"));
    assert_text(sandbox_read("tfplan"), "swapped\n");
    cr_assert(str_equal(read_whole(scratch_path("mock.applied")),
                        read_whole("corpus/plans/normal/tfplan")));
    cr_assert_eq(sandbox_mode("mock.applied"), 0600);
    assert_contains(
        sandbox_read("mock.words"),
        format("-chdir=root\napply\n-no-color\n-parallelism\n3\n%s/", scratch_path("tmp")));
    assert_no_copy_is_left();
}

Test(wrapper, apply_passes_on_the_status_and_signals)
{
    check_a_plan();
    ending_with(7, SANDBOX_WITH("MOCK_STATUS=7", APPLY));
    ending_with(42, SANDBOX_WITH("MOCK_SIGNAL=TERM", APPLY));
    ending_with(2, SANDBOX("apply", "verdict.json", "tfplan", "--with", "./none"));
    assert_no_copy_is_left();
}

Test(wrapper, apply_runs_nothing_after_a_refusal)
{
    check_a_plan();
    sandbox_copy("tfplan", "corpus/plans/destroy/tfplan");
    ending_with(1, SANDBOX(APPLY));
    sandbox_copy("tfplan", "corpus/plans/normal/plan.json");
    ending_with(0, SANDBOX("check", "tfplan", "--verdict", "verdict.json"));
    const char *errors = ending_with(2, SANDBOX(APPLY)).err;
    assert_contains(errors, "only a saved plan can be applied");
    cr_assert_eq(sandbox_mode("mock.words"), -1);
}

Test(wrapper, apply_refuses_words_that_could_apply_something_else)
{
    static const char *const cases[][3] = {
        {"A=", "other.tfplan", "a word that is no flag after --"},
        {"A=", "--", "a word that is no flag"},
        {"A=", "-destroy", "-destroy after -- could change"},
        {"A=", "--target=CANARY", "-target after --"},
        {"A=", "-state=other", "-state after --"},
        {"A=", "-backup", "-backup after -- needs a value"},
        {"TF_CLI_ARGS=-refresh-only", "-json", "-refresh-only in TF_CLI_ARGS"},
        {"TF_CLI_ARGS=-backup ''", "-json", "needs a value"},
        {"TF_CLI_ARGS=-backup -no-color", "-json", "needs a value"},
        {"TF_CLI_ARGS_apply='-lock=false' \"CANARY\"", "-json", "no flag in TF_CLI_ARGS_apply"},
        {"TF_CLI_ARGS_apply=-var 'CANARY", "-json", "has an open quote"},
        {"TF_CLI_ARGS_apply=-backup ;", "-json", "outside quotes"},
    };

    check_a_plan();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *errors =
            ending_with(2, SANDBOX_WITH(cases[i][0], APPLY, "--", cases[i][1])).err;

        assert_contains(errors, cases[i][2]);
        assert_lacks(errors, "CANARY");
    }
    cr_assert_eq(sandbox_mode("mock.words"), -1);
}

Test(wrapper, plan_records_the_effective_flags_without_values_of_variables)
{
    const char *const *environment = WORDS("TF_CLI_ARGS=-refresh=false -var \"a=CANARY b\"",
                                           "TF_CLI_ARGS_plan=-var=b=CANARY\\ c");

    scratch_write("tfplan", "");
    struct ending ending =
        sandbox_run("", environment,
                    WORDS(PLAN, STRICT, "--format=json", "--", "--var", "c=CANARY", "-lock=false"));
    assert_text(findings_of(ending), "fail own.refreshed\n");
    assert_contains(ending.err, "the mock's own output");
    assert_text(recorded("flags"),
                "[\"-var=b\",\"-refresh=false\",\"-var=a\",\"-var=c\",\"-lock=false\"]");
    assert_text(sandbox_read("mock.words"), "plan\n--var\nc=CANARY\n-lock=false\n-out=tfplan\n");
    assert_lacks(sandbox_read("verdict.json"), "CANARY");
    cr_assert_eq(sandbox_mode("tfplan"), 0600);
    ending_with(0, sandbox_run("", environment, WORDS(PLAN, STRICT, "--", "-refresh")));
}

Test(wrapper, plan_refuses_the_variables_of_another_environment)
{
    scratch_write("root/main.tf",
                  "variable \"size\" {}\nresource \"x_a\" \"a\" { size = var.size }\n");
    scratch_write("root/dev.tfvars", "size = 1\n");
    scratch_write("root/prod.tfvars", "size = 9\n");
    assert_contains(ending_with(2, SANDBOX(PLAN, "--environment=dev", "--", "-chdir=root",
                                           "-var-file=./prod.tfvars"))
                        .err,
                    "names a file of the environment prod, not of dev");
    cr_assert_eq(sandbox_mode("verdict.json"), -1);
    ending_with(2, SANDBOX_WITH("TF_CLI_ARGS_plan=-var-file prod.tfvars", PLAN, "--environment=dev",
                                "--", "-chdir=root", "-var-file=dev.tfvars"));
    ending_with(0,
                SANDBOX(PLAN, "--environment=prod", "--", "-chdir=root", "-var-file=prod.tfvars"));
}

Test(wrapper, plan_claims_a_full_refresh_only_under_flags_that_it_knows)
{
    static const char *const cases[][3] = {
        {"-minimal-refresh", "-lock=false", "false"},
        {"-minimal-refresh=false", "-lock=false", "true"},
        {"-policies", "folder", "true"},
        {"-refresh-some", "-lock=false", "{\"$unknown\":true}"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int status = strcmp(cases[i][2], "true") != 0;

        ending_with(status, SANDBOX(PLAN, STRICT, "--", cases[i][0], cases[i][1]));
        assert_text(recorded("refresh"), cases[i][2]);
    }
    ending_with(0, SANDBOX(PLAN, "--", "-refresh-some"));
    ending_with(0, SANDBOX(APPLY));
}

Test(wrapper, plan_hides_a_secret_in_the_address_of_a_flag)
{
    scratch_write("own.rules",
                  "pack own\nrule flags \"F\" {\n require workspace.run.flags == []\n}\n");
    struct ending ending =
        SANDBOX_WITH(format("MOCK_PLAN=%s", project_path("corpus/plans/sensitive/tfplan")), PLAN,
                     "--", "-replace=a.b[\"CANARY-default\"]");

    assert_lacks(ending_with(1, ending).out, "CANARY");
    assert_text(recorded("flags"), "[\"-replace=a.b[\\\"(hidden)\\\"]\"]");
}

Test(wrapper, plan_records_overrides_and_provider_binaries)
{
    scratch_write(".terraform/providers/example.com/a/b/1.2.3/linux_amd64/terraform-provider-b",
                  "1");
    scratch_write(".terraform/providers/example.com/a/b/1.2.3/linux_amd64/LICENSE", "");
    scratch_write("dev/terraform-provider-c", "2");
    scratch_write("cli.tfrc", "credentials \"example.com\" { token = \"CANARY\" }\n"
                              "provider_installation {\n dev_overrides { \"a/c\" = \"dev\" }\n}\n");
    ending_with(0, SANDBOX(PLAN));
    struct digest first = digest_of(STR("1"));
    struct digest second = digest_of(STR("2"));
    assert_text(recorded("providers"),
                format("[{\"sha256\":\"%s\",\"source\":\"example.com/a/b\",\"version\":\"1.2.3\"},"
                       "{\"sha256\":\"%s\",\"source\":\"a/c\",\"version\":null}]",
                       first.hex, second.hex));
    assert_contains(recorded("cli_config"), "\"dev_overrides\":{\"a/c\":\"dev\"}");
    assert_lacks(sandbox_read("verdict.json"), "CANARY");
}

Test(wrapper, only_a_signature_vouches_for_how_a_plan_was_made)
{
    ending_with(0, SANDBOX("keygen", "ci"));
    ending_with(0, SANDBOX(PLAN));
    ending_with(0, SANDBOX(APPLY));
    ending_with(0, SANDBOX_WITH(format("SIGNING=%s", sandbox_read("ci.key")), PLAN, STRICT,
                                "--sign", "env://SIGNING"));
    assert_lacks(sandbox_read("mock.env"), "SIGNING");
    const char *answer = ending_with(1, SANDBOX(APPLY, STRICT)).out;
    assert_contains(answer, "only a signature and --key vouch");
    ending_with(0, SANDBOX(APPLY, STRICT, "--key", "ci.pub"));
}

Test(wrapper, a_failed_plan_leaves_neither_plan_nor_verdict)
{
    ending_with(0, SANDBOX_WITH("MOCK_STATUS=2", PLAN, "--", "-detailed-exitcode"));
    const char *errors = ending_with(2, SANDBOX_WITH("MOCK_STATUS=1", PLAN)).err;
    assert_contains(errors, "plan failed with exit status 1");
    cr_assert(sandbox_mode("tfplan") == -1 && sandbox_mode("verdict.json") == -1);
    ending_with(2, SANDBOX(PLAN, "--", "-out=elsewhere"));
    ending_with(2, SANDBOX(PLAN, "--out", "own.rules"));
    ending_with(2, SANDBOX(PLAN, "--out", "verdict.json"));
    assert_text(sandbox_read("own.rules"), rules);
}
