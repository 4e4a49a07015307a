#include "reports/report.h"
#include "tests/support/fleet.h"

#define SHARDS "3.json", "1.json", "4.json", "2.json"

static void write_shard(int index)
{
    SANDBOX("audit", "fleet", "--shard", format("%d/4", index), "--format", "json", "-o",
            format("%d.json", index));
}

static void write_shards(void)
{
    for (int index = 1; index <= 4; index++)
        write_shard(index);
}

static void assert_refused(struct ending ending, const char *cause)
{
    assert_contains(ending_with(2, ending).err, cause);
    assert_text(ending.out, "");
}

static void assert_same_as_whole(int status)
{
    write_shards();
    for (const struct report_format *each = report_formats; each->name; each++) {
        struct ending whole = SANDBOX("audit", "fleet", "-v", "--format", each->name);
        struct ending merged = SANDBOX("merge", SHARDS, "-v", "--format", each->name);

        assert_text(ending_with(status, merged).out, ending_with(status, whole).out);
    }
}

Test(merge, writes_every_format_as_the_whole_audit_does)
{
    fleet_write();
    sandbox_copy("fleet/all", "corpus/plans/not-a-plan/terragrunt-all-stderr.txt");
    SANDBOX("check", "fleet/normal/tfplan", "--verdict", "fleet/normal/verdict.json");
    assert_same_as_whole(1);
    sandbox_copy("fleet/cut", "corpus/plans/not-a-plan/made-truncated.json");
    scratch_write("fleet/typo/main.tf", "resource {{\n");
    assert_same_as_whole(2);
}

Test(merge, sums_the_uses_of_a_baseline)
{
    fleet_write();
    sandbox_edit("p.rules", "r.nmae == 1", "true");
    SANDBOX("audit", "fleet", "--write-baseline", "base.json");
    sandbox_edit(".tfverdict.yaml", "policies:", "baseline: base.json\npolicies:");
    assert_same_as_whole(0);
}

Test(merge, takes_shards_that_got_nothing)
{
    sandbox_copy("fleet/tfplan", FLEET_PLAN);
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    scratch_write("p.rules", "pack p\nrule r {\n for c in changes()\n require true\n}\n");
    assert_same_as_whole(0);
    sandbox_copy("fleet/tfplan", "corpus/plans/not-a-plan/terraform.tfstate");
    write_shards();
    assert_refused(SANDBOX("merge", SHARDS), "nothing was judged");
}

/* The shard is the first 48 bits of the name's SHA-256, modulo N. By sha256sum, "a/tfplan" starts
 * with 252829fbf51a and "b/tfplan" with 7a630d1cbccd. */
Test(merge, the_partition_depends_on_names_below_the_operands_alone)
{
    sandbox_copy("x/fleet/a/tfplan", FLEET_PLAN);
    sandbox_copy("x/fleet/b/tfplan", FLEET_PLAN);
    assert_contains(SANDBOX("audit", "x/fleet", "--shard", "45/97").out, " x/fleet/a/tfplan ");
    assert_contains(SANDBOX_IN("x/fleet/b", "audit", ".", "../a", "--shard", "45/97").out,
                    " ../a/tfplan ");
    assert_contains(SANDBOX_IN("x/fleet", "audit", ".", "--shard", "74/97").out, " b/tfplan ");
}

Test(merge, refuses_shards_that_are_not_one_whole)
{
    fleet_write();
    write_shards();
    assert_refused(SANDBOX("merge", "1.json", "2.json", "4.json"), "shard 3/4 is missing");
    assert_refused(SANDBOX("merge", SHARDS, "2.json"), "shard 2/4 is repeated");
    SANDBOX("audit", "fleet", "--shard", "2/5", "--format", "json", "-o", "2.json");
    assert_refused(SANDBOX("merge", SHARDS), "one of 5 shards");
    SANDBOX("audit", "fleet", "--shard", "2/4", "--fail-on", "note", "--format", "json", "-o",
            "2.json");
    assert_refused(SANDBOX("merge", SHARDS), "2.json: error: its policy is");
    sandbox_copy("fleet/new", FLEET_PLAN);
    write_shard(2);
    assert_refused(SANDBOX("merge", SHARDS), "another set of inputs");
}

Test(merge, refuses_what_is_no_report_of_a_shard)
{
    static const char *const edits[][3] = {
        {"\"result\": \"fail\"", "\"result\": \"pass\"", "damaged"},
        {"\"kind\": \"source\"", "\"kind\": \"<b>\"", "damaged"},
        {"\"rule\": \"p.", "\"rule\": \"q.", "damaged"},
        {"\"outcome\": \"fail\"", "\"outcome\": \"pass\"", "damaged"},
        {"\"rules\": 0", "\"rules\": 99", "damaged"},
        {"\"waiver\": 0", "\"waiver\": 99", "damaged"},
        {"\"comments\": 1", "\"comments\": 99", "damaged"},
        {"\"input\": \"fleet", "\"input\": \"other", "damaged"},
        {"\"index\": 1", "\"index\": 2", "damaged"},
        {"\"rank\": 3", "\"rank\": 2", "lack some"},
        {"\"version\": \"", "\"version\": \"0", "another release"},
        {"\"shard\"", "\"part\"", "--shard I/N"},
        {"{", "[", "invalid JSON"},
    };

    fleet_write();
    const char *report = SANDBOX("audit", "fleet", "--shard", "1/1", "--format", "json").out;
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        scratch_write("edited.json", report);
        sandbox_edit("edited.json", edits[i][0], edits[i][1]);
        assert_refused(SANDBOX("merge", "edited.json"), edits[i][2]);
    }
    assert_refused(SANDBOX("merge", "gone.json"), "cannot read");
}
