#include "tests/support/sandbox.h"

static const char rules[] =
    "pack own\n"
    "let inputs = [for c in changes() : seal(c.after.input) if c.name == \"a\"]\n"
    "let verdict_record = {inputs = inputs, hidden = sensitive(\"x\")}\n"
    "rule any \"Always runs\" {\n"
    "  require true\n"
    "}\n"
    "rule lists \"Lists the history\" {\n"
    "  needs input.has.history\n"
    "  for i, v in workspace.verdicts\n"
    "  let old = v.records.own\n"
    "  forbid v.age > 0\n"
    "  message \"${i} ${v.plan.targeted} ${length(v.changes)} ${old.inputs == inputs} "
    "${old.hidden}\"\n"
    "}\n";

static void record(const char *plan, const char *epoch, const char *name)
{
    ending_with(0, SANDBOX_WITH(format("SOURCE_DATE_EPOCH=%s", epoch), "check",
                                project_path(format("corpus/plans/%s", plan)), "--verdict", name,
                                "--sign", "ci.key"));
}

static void set_up(void)
{
    scratch_write("own.rules", rules);
    scratch_write(".tfverdict.yaml", "policies: [own.rules]\n");
    scratch_write("history/README", "Other files are passed over.\n");
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    ending_with(0, SANDBOX("keygen", "ci"));
    record("target/tfplan", "2000", "history/a.json");
}

TestSuite(history, .init = set_up);

Test(history, rules_see_other_verdicts_oldest_first)
{
    record("no-changes/plan.json", "1000", "history/b.json");
    record("normal/tfplan", "3000", "history/own.json");
    const char *report = ending_with(1, SANDBOX("check", "tfplan", "--history", "history")).out;
    assert_contains(report, "0 false 0 false (unknown)\n");
    assert_contains(report, "1 true 2 true (unknown)\n");
    assert_contains(report, "2 checks failed");
}

Test(history, a_damaged_or_foreign_verdict_is_not_passed_over)
{
    ending_with(1, SANDBOX("check", "tfplan", "--history=history", "--history-key=ci.pub"));
    ending_with(0, SANDBOX("keygen", "other"));
    ending_with(2, SANDBOX("check", "tfplan", "--history=history", "--history-key=other.pub"));
    ending_with(2, SANDBOX("check", "tfplan", "--history-key=ci.pub"));
    ending_with(2, SANDBOX("check", "tfplan", "--history=none"));
    sandbox_edit("history/a.json", "\"payload\"", "\"pay");
    ending_with(2, SANDBOX("check", "tfplan", "--history=history"));
}

Test(history, a_recorded_number_keeps_its_digits)
{
    scratch_write("own.rules",
                  "pack own\n"
                  "let verdict_record = [0.1, 0.12345678901234567890123, 12345678901234567890123]\n"
                  "rule same {\n"
                  "  require !input.has.history || workspace.verdicts[0].records.own == "
                  "verdict_record\n"
                  "}\n");
    record("target/tfplan", "2000", "history/a.json");
    ending_with(0, SANDBOX("check", "tfplan", "--history", "history"));
}
