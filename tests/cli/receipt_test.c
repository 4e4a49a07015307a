#include "core/digest.h"
#include "core/disk.h"
#include "tests/support/sandbox.h"

/* corpus/receipts holds a plan in which `id` is unknown, and the state after it was applied. */
static const char rules[] = "pack own\n"
                            "param refused_id = \"\"\n"
                            "param refused_name = \"\"\n"
                            "rule id \"One id is refused\" {\n"
                            "  needs param.refused_id != \"\"\n"
                            "  for r in resources(\"terraform_data\")\n"
                            "  forbid matches(param.refused_id, r.values.id)\n"
                            "}\n"
                            "rule name \"One name is refused\" {\n"
                            "  for r in resources(\"terraform_data\")\n"
                            "  forbid r.name == param.refused_name\n"
                            "}\n"
                            "rule usable \"The plan is usable\" {\n"
                            "  forbid plan.errored\n"
                            "}\n";

static const char listing[] =
    "[for v in workspace.verdicts : \"${v.applied} ${coalesce(v.receipt.result, \"none\")}\"]";

#define MOCK "--with", project_path("tests/support/mock-terraform")
#define CONFIGURED "policies: [own.rules]\nverdicts: {folder: past, sign: ci.key, key: ci.pub}\n"
#define CHECK "check", "tfplan", "--verdict", "past/verdict.json"
#define APPLY "apply", "past/verdict.json", "tfplan", MOCK, "--receipt", "past/receipt.json"

static void configure(const char *text)
{
    scratch_write(".tfverdict.yaml", text);
}

static void set_up(void)
{
    scratch_write("own.rules", rules);
    configure("policies: [own.rules]\nrequire: [own.usable]\nstages: {one: {}, two: {}}\n");
    scratch_write("past/README", "");
    sandbox_copy("tfplan", "corpus/receipts/tfplan");
    cr_assert(setenv("MOCK_PLAN", project_path("corpus/receipts/tfplan"), 1) == 0);
    cr_assert(setenv("MOCK_STATE", project_path("corpus/receipts/state.json"), 1) == 0);
    cr_assert(setenv("TF_CLI_CONFIG_FILE", scratch_write("cli.tfrc", ""), 1) == 0);
    cr_assert(setenv("TMPDIR", scratch_path(""), 1) == 0);
    ending_with(0, SANDBOX("keygen", "ci"));
}

TestSuite(receipt, .init = set_up);

/* What a rule sees of the history when it judges another plan. */
static const char *history(void)
{
    return ending_with(0, SANDBOX("eval", format("join(\", \", %s)", listing),
                                  project_path("corpus/plans/normal/tfplan"), "--history", "past"))
        .out;
}

static json_t *predicate(void)
{
    return json_object_get(parse_json(sandbox_read("past/receipt.json")), "predicate");
}

static const char *text_at(const json_t *object, const char *outer, const char *inner)
{
    const json_t *value = json_object_get(object, outer);

    return json_string_value(inner ? json_object_get(value, inner) : value);
}

static size_t files_in(const char *folder)
{
    struct str_list names;

    cr_assert(disk_list(test_arena(), str_of(scratch_path(folder)), &names, test_diags()));
    return names.count;
}

Test(receipt, names_the_plan_the_verdict_the_ending_and_the_state)
{
    ending_with(0, SANDBOX(CHECK));
    assert_text(history(), "\"false none\"\n");
    ending_with(0, SANDBOX(APPLY));
    struct digest verdict = digest_of(read_whole(scratch_path("past/verdict.json")));
    struct digest plan = digest_of(read_whole(scratch_path("tfplan")));
    assert_contains(sandbox_read("past/receipt.json"), plan.hex);
    assert_text(text_at(predicate(), "verdict", "sha256"), verdict.hex);
    assert_text(text_at(predicate(), "result", NULL), "success");
    assert_text(text_at(predicate(), "state", "result"), "pass");
    assert_lacks(sandbox_read("past/receipt.json"), "CANARY");
    cr_assert_eq(sandbox_mode("past/receipt.json"), 0600);
    assert_text(history(), "\"true success\"\n");
}

Test(receipt, only_success_counts_as_applied)
{
    ending_with(0, SANDBOX(CHECK));
    ending_with(7, SANDBOX_WITH("MOCK_STATUS=7", APPLY));
    assert_text(history(), "\"false failure\"\n");
    ending_with(42, SANDBOX_WITH("MOCK_SIGNAL=TERM", APPLY));
    assert_text(history(), "\"false interrupted\"\n");
    ending_with(128 + 9, SANDBOX_WITH("MOCK_KILLS_PARENT=yes", APPLY));
    assert_text(history(), "\"false unfinished\"\n");
    ending_with(1, SANDBOX(APPLY, "--stage=one"));
    assert_text(history(), "\"false none\"\n");
}

Test(receipt, counts_only_for_its_own_verdict_whatever_the_line_ends)
{
    ending_with(0, SANDBOX(CHECK));
    ending_with(0, SANDBOX(APPLY));
    sandbox_edit("past/verdict.json", "\n", "\r\n");
    assert_text(history(), "\"true success\"\n");
    ending_with(0, SANDBOX(CHECK, "--stage=one"));
    assert_text(history(), "\"false none\"\n");
    sandbox_edit("past/receipt.json", "success", "Success");
    ending_with(2, SANDBOX("check", "tfplan", "--history=past"));
    sandbox_edit("past/receipt.json", "receipt:v1", "receipt:v2");
    assert_contains(ending_with(2, SANDBOX("check", "tfplan", "--history=past")).err,
                    "reads only receipts of the type");
}

Test(receipt, a_waived_unknown_gets_its_answer)
{
    static const char waiving[] = "policies: [own.rules]\nparams: {own.refused_id: '%s'}\n"
                                  "waivers: [{rule: own.id, reason: known after apply}]\n";

    configure(format(waiving, "^.{35}$"));
    ending_with(0, SANDBOX(CHECK));
    ending_with(0, SANDBOX(APPLY));
    configure(format(waiving, "^.{36}$"));
    ending_with(0, SANDBOX(CHECK));
    assert_contains(ending_with(1, SANDBOX(APPLY)).err, "fail terraform_data.a");
    assert_text(text_at(predicate(), "result", NULL), "success");
    assert_text(text_at(predicate(), "state", "result"), "fail");
}

Test(receipt, a_failure_that_was_approved_for_the_plan_stays_waived)
{
    const char *report =
        SANDBOX("check", "tfplan", "--changes-digest", "--param", "own.refused_name=a").out;

    configure(format("policies: [own.rules]\nparams: {own.refused_name: a}\n"
                     "waivers: [{rule: own.name, reason: approved, changes: '%.64s'}]\n",
                     strstr(report, "changes: ") + strlen("changes: ")));
    ending_with(0, SANDBOX(CHECK));
    ending_with(0, SANDBOX(APPLY));
    assert_contains(sandbox_read("past/receipt.json"), "\"outcome\": \"waived\"");
}

Test(receipt, a_state_that_cannot_be_read_is_not_called_a_pass)
{
    ending_with(0, SANDBOX(CHECK));
    for (const char *const *state = WORDS("none", project_path("corpus/plans/normal/plan.json"));
         *state; state++) {
        assert_contains(ending_with(0, SANDBOX_WITH(format("MOCK_STATE=%s", *state), APPLY)).err,
                        "the new state was not judged");
        assert_text(text_at(predicate(), "state", "result"), "unknown");
    }
}

Test(receipt, nor_is_a_state_that_no_rule_looked_at)
{
    ending_with(0, SANDBOX(CHECK, "--rule=own.usable"));
    assert_contains(ending_with(0, SANDBOX(APPLY, "--rule=own.usable")).err,
                    "no rule of the policy");
    assert_text(text_at(predicate(), "state", "result"), "unknown");
}

Test(receipt, nothing_is_applied_unless_the_receipt_can_be_written)
{
    ending_with(0, SANDBOX(CHECK));
    for (const char *const *path =
             WORDS("absent/receipt.json", "past/verdict.json", "tfplan", "ci.key", "-");
         *path; path++)
        ending_with(2, SANDBOX(APPLY, "--receipt", *path));
    ending_with(2, SANDBOX(APPLY, "--sign", "ci.pub"));
    ending_with(2, SANDBOX("apply", "past/verdict.json", "tfplan", MOCK, "--sign", "ci.key"));
    cr_assert_eq(sandbox_mode("mock.words"), -1);
    ending_with(0, SANDBOX(APPLY));
    ending_with(2, SANDBOX("verify", "past/receipt.json", "tfplan"));
    ending_with(2, SANDBOX("check", "tfplan", "--verdict", "past/receipt.json"));
    assert_text(history(), "\"true success\"\n");
}

Test(receipt, the_configuration_stands_for_the_flags_and_keeps_every_file)
{
    configure("policies: [own.rules]\nstages: {one: {}, two: {}}\n"
              "verdicts: {folder: new/past, sign: 'env://SIGNING', key: ci.pub}\n");
    ending_with(0, SANDBOX("check", "tfplan"));
    assert_contains(ending_with(1, SANDBOX("verify")).out, "no verdict in new/past");
    cr_assert(setenv("SIGNING", sandbox_read("ci.key"), 1) == 0);
    ending_with(0, SANDBOX("plan", MOCK, "--stage=one"));
    assert_lacks(sandbox_read("mock.env"), "SIGNING");
    assert_contains(ending_with(1, SANDBOX("apply", MOCK, "--stage=two")).out,
                    "the verdict is for stage one, and this run is for stage two");
    ending_with(0, SANDBOX("plan", MOCK, "--stage=two"));
    assert_contains(ending_with(0, SANDBOX("apply", MOCK, "--stage=one")).out, "signed with");
    assert_lacks(sandbox_read("mock.env"), "SIGNING");
    ending_with(1, SANDBOX_WITH("MOCK_STATUS=1", "apply", "tfplan", MOCK, "--stage=one"));
    cr_assert_eq(files_in("new/past"), 4);
    assert_text(ending_with(0, SANDBOX("eval", "workspace.verdicts[*].applied == [true, false]",
                                       project_path("corpus/plans/normal/tfplan"), "--history=new",
                                       "--history-key=ci.pub"))
                    .out,
                "true\n");
}

Test(receipt, an_audit_finds_verdicts_in_the_configured_folder)
{
    configure(CONFIGURED);
    ending_with(0, SANDBOX("plan", MOCK));
    ending_with(0, SANDBOX("apply", MOCK));
    assert_contains(ending_with(0, SANDBOX("audit", "tfplan")).out, ".verdict.json is valid");
}

Test(receipt, a_signed_history_takes_nothing_that_its_key_did_not_sign)
{
    ending_with(0, SANDBOX(CHECK, "--sign=ci.key"));
    ending_with(0, SANDBOX(APPLY));
    configure(CONFIGURED);
    assert_contains(ending_with(2, SANDBOX("check", "tfplan")).err, "receipt.json");
    scratch_write("past/receipt.json", "");
    ending_with(0, SANDBOX("keygen", "other"));
    ending_with(2, SANDBOX("plan", MOCK, "--sign=other.key"));
    configure("policies: [own.rules]\nverdicts: {folder: past, key: ci.pub}\n");
    ending_with(2, SANDBOX("plan", MOCK));
    cr_assert_eq(files_in("past"), 3);
}

Test(receipt, a_pinned_policy_does_not_trust_the_configured_key_or_folder)
{
    configure(CONFIGURED);
    const char *pin = format(
        "--policy-sha256=%s",
        text_at(parse_json(SANDBOX("check", "tfplan", "--format=json").out), "policy", "sha256"));
    ending_with(0, SANDBOX("plan", MOCK));
    assert_contains(ending_with(0, SANDBOX("verify", pin)).out, "checked again");
    configure("policies: [own.rules]\nverdicts: {folder: forged, sign: ci.key, key: ci.pub}\n");
    ending_with(0, SANDBOX("plan", MOCK));
    ending_with(1, SANDBOX("verify", pin, "--key=ci.pub"));
}

Test(receipt, a_refusal_says_what_differs)
{
    ending_with(0, SANDBOX(CHECK));
    assert_contains(SANDBOX(APPLY, "--param=own.refused_name=z").out, "in its parameters of own\n");
    assert_contains(SANDBOX(APPLY, "--fail-on=note").out, "in its fail_on\n");
    sandbox_edit(".tfverdict.yaml", "stages", "waivers: [{rule: own.id, reason: none}]\nstages");
    assert_contains(SANDBOX(APPLY).out, "in its waivers");
    sandbox_edit("own.rules", "One id", "An id");
    assert_contains(SANDBOX(APPLY).out, "in its pack own\n");
    ending_with(1, SANDBOX(CHECK, "--param=own.refused_name=a"));
    assert_contains(SANDBOX(APPLY, "--param=own.refused_name=a").out, "blocked by own.name\n");
}
