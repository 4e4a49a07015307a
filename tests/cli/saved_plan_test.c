#include <sys/stat.h>

#include "core/digest.h"
#include "core/disk.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

#define HIDDEN "{\"$sensitive\":true}"
#define UNKNOWN "{\"$unknown\":true}"
#define VARIABLES                                                                       \
    "[var.num, var.flag, var.list, var.untyped, var.from_env, var.from_file, var.obj, " \
    "var.defaulted, var.not_nullable]"
/* The output `seen` in plan.json. */
#define SEEN_BY_THE_TOOL \
    "[5,false,[\"1\",\"2\"],\"3\",8,\"12\",{\"a\":1,\"b\":\"filled\"},7,\"fallback\"]"

static void expect_json(struct ending ending, const char *expected)
{
    assert_status(ending, 0);
    cr_expect(json_equal(parse_json(ending.out), parse_json(expected)), "got %s\nexpected %s",
              ending.out, expected);
}

Test(saved_plan_cli, tells_what_only_the_saved_plan_knows_and_hides_what_it_must)
{
    static const struct {
        const char *folder, *expression, *expected;
    } cases[] = {
        {"saved/narrowed", "[plan.workspace, plan.mode]", "[\"staging\", \"normal\"]"},
        {"plans/destroy-tofu", "[plan.tool, plan.mode]", "[\"opentofu\", \"destroy\"]"},
        {"plans/refresh-only-tofu", "[plan.mode]", "[\"refresh-only\"]"},
        {"plans/errored-tf1.5", "[plan.errored]", "[true]"},
        {"plans/backend", "[backend.type, backend.settings.password]", "[\"http\", " HIDDEN "]"},
        {"plans/ephemeral", "[var.token]", "[" UNKNOWN "]"},
        {"plans/ephemeral-tofu", "[var.token]", "[" UNKNOWN "]"},
        {"plans/variables", VARIABLES, SEEN_BY_THE_TOOL},
        {"plans/variables-tofu", VARIABLES, SEEN_BY_THE_TOOL},
        /* What Terraform left unmarked, the built-in schema tells from the secrets. */
        {"plans/aws-replace", "[for c in changes() : [c.after.engine, c.after.allocated_storage]]",
         "[[\"postgres\", 20]]"},
        {"saved/unmarked", "[for c in changes() : [c.after.engine, c.after.password]]",
         "[[\"postgres\", " HIDDEN "], [\"mariadb\", " HIDDEN "]]"},
        {"saved/unmarked-tofu", "[for r in prior() : [r.values.engine, r.values.password]]",
         "[[\"mysql\", " HIDDEN "]]"},
        {"saved/unmarked", "[var.login]", "[" HIDDEN "]"},
        {"saved/unmarked", "[for d in data() : [d.values.name, d.values.value]]",
         "[[\"/app/key\", " HIDDEN "]]"},
        {"saved/unmarked-tofu", "[for d in data() : [d.values.name, d.values.value]]",
         "[[\"/app/key\", " HIDDEN "]]"},
        {"plans/aws-create", "[resources(\"aws_db_instance\")[0].values.engine]", "[\"postgres\"]"},
        {"plans/aws-create-tf1.5", "[resources(\"aws_db_instance\")[0].values.engine]",
         "[\"postgres\"]"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_json(
            TFVERDICT("eval", cases[i].expression, format("corpus/%s/tfplan", cases[i].folder)),
            cases[i].expected);
}

Test(saved_plan_cli, a_finding_about_the_backend_points_at_its_block)
{
    const char *policy = scratch_write(
        "p.rules", "pack p\nrule r \"t\" {\n require backend.type == \"s3\"\n at backend\n}\n");
    struct ending ending = TFVERDICT("check", "-p", policy, "corpus/plans/backend/tfplan");

    assert_status(ending, 1);
    assert_contains(ending.out, "main.tf:2:");
}

/* Stands in for the tool: notes how it was called, then runs `rest`. */
static const char *tool(const char *rest)
{
    const char *path = scratch_write(
        "tool", format("#!/bin/sh\ncp \"$3\" '%s'\nprintf %%s \"$3\" >'%s'\necho \"$1 $2 $PWD\" "
                       ">'%s'\n%s\n",
                       scratch_path("copy"), scratch_path("path"), scratch_path("call"), rest));

    cr_assert(chmod(path, 0700) == 0);
    return path;
}

static void assert_copy_is_gone(void)
{
    cr_assert(disk_kind(test_arena(), read_whole(scratch_path("path"))) == DISK_MISSING);
}

Test(saved_plan_cli, via_shows_a_private_copy_and_keeps_the_digest)
{
    const char *plan = "corpus/plans/encrypted-tofu/tfplan";
    const char *question = "[plan.sha256, plan.targeted, changes()[*].address]";
    struct ending refused = TFVERDICT("eval", question, plan);

    assert_status(refused, 2);
    assert_contains(refused.err, "--via tofu");
    expect_json(
        TFVERDICT("eval", question, plan, "--via", tool("cat plan.json")),
        format("[\"%s\", " UNKNOWN ", [\"terraform_data.a\"]]", digest_of(read_whole(plan)).hex));
    assert_text(read_whole(scratch_path("call")).ptr,
                format("show -json %s\n", project_path("corpus/plans/encrypted-tofu")));
    cr_assert(str_equal(read_whole(scratch_path("copy")), read_whole(plan)));
    assert_copy_is_gone();
}

Test(saved_plan_cli, via_keeps_what_can_still_be_read_of_a_newer_plan)
{
    struct str real = read_whole("corpus/plans/exclude-tofu/tfplan");
    const char *plan = scratch_write_bytes("tfplan", zip_with(real, "tfnews", STR("?")));
    const char *json = project_path("corpus/plans/exclude-tofu/plan.json");
    const char *question = "[plan.excludes, plan.version, backend.type, length(blocks()) > 0]";

    assert_status(TFVERDICT("eval", question, plan), 2);
    expect_json(TFVERDICT("eval", question, plan, "--via", tool(format("cat '%s'", json))),
                "[[\"terraform_data.c\"], \"1.11.5\", \"local\", true]");
}

Test(saved_plan_cli, via_is_the_way_past_source_that_does_not_load)
{
    struct str real = read_whole("corpus/plans/normal/tfplan");
    const char *plan =
        scratch_write_bytes("tfplan", zip_with(real, "tfconfig/m-/main.tf", STR("a ? {")));
    const char *json = project_path("corpus/plans/normal/plan.json");
    const char *question = "[var.rev != null, input.has.source]";
    struct ending refused = TFVERDICT("eval", question, plan);

    assert_status(refused, 2);
    assert_contains(refused.err, "--via");
    expect_json(TFVERDICT("eval", question, plan, "--via", tool(format("cat '%s'", json))),
                "[true, false]");
}

Test(saved_plan_cli, via_passes_on_nothing_that_a_failing_tool_prints)
{
    static const struct {
        const char *script, *message;
    } cases[] = {
        {"echo CANARY; echo CANARY >&2; exit 1", "failed with status 1"},
        {"cat plan.json; exit 3", "failed with status 3"},
        {"echo CANARY", "neither a saved plan"},
        {"kill $$", "failed with status 143"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = TFVERDICT("eval", "changes()", "corpus/plans/sensitive/tfplan",
                                         "--via", tool(cases[i].script));

        assert_status(ending, 2);
        assert_contains(ending.err, cases[i].message);
        assert_lacks(format("%s%s", ending.out, ending.err), "CANARY");
        assert_copy_is_gone();
    }
}

Test(saved_plan_cli, a_stop_ends_the_tool_and_the_run_and_leaves_no_copy)
{
    struct ending ending = TFVERDICT("eval", "changes()", "corpus/plans/sensitive/tfplan", "--via",
                                     tool("kill $PPID; exec sleep 60"));

    assert_status(ending, 143);
    assert_copy_is_gone();
}
