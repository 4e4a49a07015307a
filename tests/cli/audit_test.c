#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/fleet.h"
#include "tests/support/plans.h"

#define SAMPLES "corpus/plans/not-a-plan/"
#define AUDIT(...) SANDBOX("audit", "-p", lenient_policy(), "--format", "json", __VA_ARGS__)

static const char *lenient_policy(void)
{
    return scratch_write("lenient.rules", "pack p\nrule r {\n for r in resources()\n"
                                          " require r.name != \"bad\"\n}\n");
}

static void link_to(const char *target, const char *name)
{
    cr_assert(symlink(target, scratch_path(name)) == 0);
}

static json_t *member(struct ending ending, const char *name)
{
    return json_object_get(parse_json(ending.out), name);
}

Test(audit, finds_inputs_by_content_and_nothing_else)
{
    static const char *const unrelated[] = {"plan-stream.jsonl", "test-stream.jsonl", "plan.txt"};
    const char *plan = read_whole(FLEET_PLAN_JSON).ptr;

    sandbox_copy("d/a.png", "corpus/plans/normal/tfplan");
    sandbox_copy("d/b", SAMPLES "made-utf8-bom.json");
    sandbox_copy("d/.hidden/c.txt", SAMPLES "terraform.tfstate");
    sandbox_copy("d/shown", SAMPLES "state-show.json");
    sandbox_copy("d/.git/tfplan", FLEET_PLAN);
    sandbox_copy("d/.terraform/tfplan", FLEET_PLAN);
    for (size_t i = 0; i < COUNT_OF(unrelated); i++)
        sandbox_copy(format("d/%s", unrelated[i]), format(SAMPLES "%s", unrelated[i]));
    scratch_write("d/package.json", "{\"name\": \"x\"}");
    scratch_write("d/tsconfig.json", "{\n  // not JSON\n}\n");
    scratch_write("d/schemas.json", "{\"format_version\":\"1.0\",\"provider_schemas\":{}}");
    scratch_write("d/wrapped.json", format("{\"input\": %s}", plan));
    scratch_write("d/a_test.go", format("var plan = `%s`\n", plan));
    scratch_write("d/empty", "");
    scratch_write_bytes("d/binary", STR("\0\1{\"format_version\":\"1.2\",\"terraform_version\":"));
    scratch_write_bytes("d/lambda.zip",
                        zip_with(zip_with(read_whole(FLEET_PLAN), "tfplan", (struct str){0}),
                                 "docs/tfplan.md", STR("x")));
    cr_assert(mkfifo(scratch_path("d/pipe"), 0600) == 0);
    assert_text(inputs_of(ending_with(0, AUDIT("d"))),
                "pass state d/.hidden/c.txt\npass saved-plan d/a.png\npass plan-json d/b\n"
                "pass state d/shown\n");
}

Test(audit, what_is_meant_as_a_plan_is_unreadable_and_stops_nothing)
{
    static const char *const whole[] = {FLEET_PLAN, FLEET_PLAN_JSON, SAMPLES "terraform.tfstate",
                                        "corpus/plans/encrypted-tofu/tfplan"};
    static const size_t cuts[] = {20, 60, 200, 1000};
    size_t count = 3;

    sandbox_copy("d/good", FLEET_PLAN);
    sandbox_copy("d/encrypted", "corpus/plans/encrypted-tofu/tfplan");
    sandbox_copy("d/utf16", SAMPLES "made-utf16le.json");
    sandbox_copy("d/bookmark", SAMPLES "made-cloud-bookmark.tfplan");
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        for (size_t j = i < 2 ? 0 : 1; j < COUNT_OF(cuts); j++, count++)
            scratch_write_bytes(format("d/cut-%zu-%zu", i, cuts[j]),
                                str_slice(read_whole(whole[i]), 0, cuts[j]));
    struct ending ending = ending_with(2, AUDIT("d"));

    cr_assert(json_array_size(member(ending, "unreadable")) == count, "%s", inputs_of(ending));
    assert_text(json_string_value(member(ending, "result")), "fail");
    assert_contains(inputs_of(ending), "error unknown d/encrypted\npass saved-plan d/good\n");
    assert_contains(ending.err, "d/encrypted:1:1: error: this plan or state is encrypted");
}

Test(audit, a_name_tells_what_a_failed_command_was_to_write)
{
    sandbox_copy("d/good", FLEET_PLAN);
    scratch_write("d/a/plan.json", "");
    scratch_write("d/b/prod-plan.json", "{\"for");
    scratch_write("d/c/tfplan.json", "Error: Failed to read the given file\n");
    scratch_write("d/d/tfplan", "");
    scratch_write("d/e/prod.plan.json", "{}\n");
    scratch_write("d/f/terraform.tfstate", "{\n  \"version\": 4,");
    scratch_write("d/other/plan.json", "{\"price\": 5}");
    scratch_write("d/other/floorplan.json", "");
    scratch_write("d/other/tfplan", "#!/bin/sh\n");
    scratch_write("d/other/terraform.tfstate", "");
    assert_text(inputs_of(ending_with(2, AUDIT("d"))),
                "error unknown d/a/plan.json\nerror unknown d/b/prod-plan.json\n"
                "error unknown d/c/tfplan.json\nerror unknown d/d/tfplan\n"
                "error unknown d/e/prod.plan.json\nerror unknown d/f/terraform.tfstate\n"
                "pass saved-plan d/good\n");
}

Test(audit, no_format_passes_an_unreadable_input)
{
    static const char *const signs[][2] = {
        {"text", "UNREADABLE d/cut: invalid JSON"},
        {"text", "BLOCKED 2 inputs: 1 unreadable, 1 passed"},
        {"sarif", "\"ruleId\":\"tfverdict.unreadable\",\"level\":\"error\""},
        {"junit", "<error message="},
        {"markdown", "## tfverdict: blocked\n\n**1 finding blocks.** 2 inputs: 1 unreadable,"},
        {"markdown", "| unreadable | `d/cut`"},
        {"github", "::error file=d/cut,"},
        {"gitlab", "\"severity\":\"critical\",\"location\":{\"path\":\"d/cut\""},
        {"html", "<header class=blocking>"},
        {"html", "the input is cut off"},
    };

    sandbox_copy("d/good", FLEET_PLAN);
    sandbox_copy("d/cut", SAMPLES "made-truncated.json");
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        struct ending ending =
            SANDBOX("audit", "d", "-p", lenient_policy(), "--format", signs[i][0]);

        assert_contains(ending_with(2, ending).out, signs[i][1]);
        assert_lacks(ending.out, "CANARY");
    }
}

Test(audit, reads_every_plan_of_terragrunt)
{
    const char *plan = read_whole(FLEET_PLAN_JSON).ptr;
    char *indented = json_dumps(parse_json(plan), JSON_INDENT(2) | JSON_SORT_KEYS);

    sandbox_copy("d/all", SAMPLES "terragrunt-all.jsonl");
    sandbox_copy("d/log", SAMPLES "terragrunt-all-stderr.txt");
    sandbox_copy("d/wrapper", SAMPLES "made-action-wrapper.txt");
    scratch_write("d/cut", format("%.300s\n{\"level\":\"info\"}\r\n[unit] %s", plan, plan));
    scratch_write("d/indented", format("%s\n%s\n", indented, indented));
    size_t lines = 2;
    for (const char *at = indented; (at = strchr(at, '\n')); at++)
        lines++;
    free(indented);
    assert_text(inputs_of(ending_with(2, AUDIT("d"))),
                format("pass plan-json d/all:1\npass plan-json d/all:2\n"
                       "error unknown d/cut:1\npass plan-json d/cut:3\n"
                       "pass plan-json d/indented:1\npass plan-json d/indented:%zu\n"
                       "pass plan-json d/log:12\npass plan-json d/log:13\n"
                       "pass plan-json d/wrapper:2\n",
                       lines));
}

Test(audit, no_plan_goes_unread_in_a_file_of_plans)
{
    const char *plan = read_whole(FLEET_PLAN_JSON).ptr;
    char *indented = json_dumps(parse_json(plan), JSON_INDENT(2));
    char *spaced = json_dumps(parse_json(plan), JSON_SORT_KEYS);
    json_t *wrapped = json_pack("{ss}", "msg", plan);
    char *quoted = json_dumps(wrapped, 0);

    scratch_write("d/broken", format("%s{\"for\n    {\n", plan));
    scratch_write("d/indented", format("a log line\n%s%s\n", plan, indented));
    scratch_write("d/quoted", format("%s%s\n", plan, quoted));
    scratch_write("d/spaced", format("%s  [unit] %s\n", plan, spaced));
    free(indented);
    free(spaced);
    free(quoted);
    json_decref(wrapped);
    assert_text(inputs_of(ending_with(2, AUDIT("d"))),
                "pass plan-json d/broken:1\nerror unknown d/broken:2\n"
                "pass plan-json d/indented:2\npass plan-json d/indented:3\n"
                "pass plan-json d/quoted:1\nerror unknown d/quoted:2\n"
                "pass plan-json d/spaced:1\npass plan-json d/spaced:2\n");
}

Test(audit, a_line_is_pointed_at_in_its_file_and_may_be_piped)
{
    const char *strict = scratch_write("s.rules", "pack s\nrule r {\n require false\n}\n");

    sandbox_copy("all", SAMPLES "terragrunt-all.jsonl");
    assert_contains(SANDBOX("audit", "all", "-p", strict, "--format", "github").out,
                    "::error file=all,line=2,");
    assert_text(inputs_of(invoke((struct invocation){
                    .arguments = WORDS("audit", "-", "-p", strict, "--format", "json"),
                    .input = scratch_path("all")})),
                "fail plan-json -:1\nfail plan-json -:2\n");
}

Test(audit, a_called_folder_is_no_root)
{
    scratch_write("d/live/main.tf", "module \"m\" {\n source = \"../modules/a\"\n}\n");
    scratch_write("d/modules/a/main.tf.json", "{\"module\":{\"m\":{\"source\":\"../b/\"}}}");
    scratch_write("d/modules/b/main.tf", "resource \"terraform_data\" \"bad\" {}\n");
    scratch_write("d/modules/unused/main.tofu", "resource \"terraform_data\" \"a\" {}\n");
    scratch_write("d/ring/a/main.tf", "module \"m\" {\n source = \"../b\"\n}\n");
    scratch_write("d/ring/b/main.tf", "module \"m\" {\n source = \"../a\"\n}\n");
    scratch_write("d/typo/main.tf", "resource {{\n");
    struct ending ending = ending_with(2, AUDIT("d"));

    assert_text(inputs_of(ending), "fail source d/live\npass source d/modules/unused\n"
                                   "error unknown d/ring/a\nerror unknown d/ring/b\n"
                                   "error unknown d/typo\n");
    assert_contains(ending.out, "\"file\": \"d/typo/main.tf\"");
}

Test(audit, links_and_overlapping_operands_give_each_input_once)
{
    sandbox_copy("d/z/tfplan", FLEET_PLAN);
    sandbox_copy("outside/tfplan", FLEET_PLAN);
    link_to("..", "d/z/up");
    link_to("..", "d/above");
    link_to("../d", "outside/back");
    sandbox_copy("beside/tfplan", FLEET_PLAN);
    link_to("z", "d/alias");
    link_to("self", "d/self");
    link_to("../outside", "d/out");
    assert_text(inputs_of(ending_with(0, AUDIT("d/", "d/z", "d/z/tfplan", "./d"))),
                "pass saved-plan d/out/tfplan\npass saved-plan d/z/tfplan\n");
}

Test(audit, refuses_what_would_judge_nothing)
{
    const char *plans_only = scratch_write("c.rules", "pack c\nrule r {\n for c in changes()\n"
                                                      " require true\n}\n");

    scratch_write("d/notes.txt", "hello\n");
    assert_contains(ending_with(2, AUDIT("d")).err, "d: error: found no plan");
    assert_contains(ending_with(2, AUDIT("d", "--shard", "1/2")).err, "found no plan");
    assert_contains(ending_with(2, AUDIT("d/notes.txt")).err, "neither a saved plan nor");
    scratch_write("d/main.tf", "resource \"terraform_data\" \"a\" {}\n");
    assert_text(ending_with(2, AUDIT("d", "gone")).out, "");
    assert_contains(ending_with(2, SANDBOX("audit", "d", "-p", plans_only)).err,
                    "nothing was judged");
    sandbox_copy("d/tfplan", FLEET_PLAN);
    assert_contains(ending_with(0, SANDBOX("audit", "d", "-p", plans_only)).out, "SKIPPED    d (");
    ending_with(1, SANDBOX("audit", "d", "-p", plans_only, "--rule", "c.r"));
}

Test(audit, refuses_wrong_numbers)
{
    static const char *const wrong[] = {"--jobs=0",  "--jobs=2x",   "--shard=0/2", "--shard=3/2",
                                        "--shard=1", "--shard=1/0", "--shard=-1/2"};

    sandbox_copy("d/tfplan", FLEET_PLAN);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_contains(ending_with(2, AUDIT("d", wrong[i])).err, " takes ");
}

Test(audit, agrees_with_checking_each_alone_for_any_number_of_jobs)
{
    fleet_write();
    struct ending whole = ending_with(1, SANDBOX("audit", "fleet", "--format", "json", "-j", "1"));
    json_t *inputs = member(whole, "inputs");
    json_t *findings = member(whole, "findings");
    size_t next = 0;

    cr_assert(json_array_size(inputs) == 12);
    assert_text(SANDBOX("audit", "fleet", "--format", "json", "--jobs", "7").out, whole.out);
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const char *path = json_string_value(json_object_get(json_array_get(inputs, i), "path"));
        json_t *alone = member(SANDBOX("check", "--state", path, "--format", "json"), "findings");

        for (size_t j = 0; j < json_array_size(alone); j++, next++) {
            json_object_del(json_object_get(json_array_get(alone, j), "waiver"), "uses");
            json_object_del(json_object_get(json_array_get(findings, next), "waiver"), "uses");
            cr_assert(json_equal(json_array_get(alone, j), json_array_get(findings, next)), "%s",
                      path);
        }
    }
    cr_assert(next > 17 && next == json_array_size(findings));
}

Test(audit, text_gives_the_result_then_what_blocks_then_each_input)
{
    scratch_write("d/a/main.tf", "resource \"terraform_data\" \"bad\" {\n count = 2\n}\n");
    scratch_write("d/b/main.tf", "resource \"terraform_data\" \"a\" {}\n");
    struct ending ending = ending_with(1, SANDBOX("audit", "d", "-p", lenient_policy()));

    assert_text(ending.out, "BLOCKED 2 inputs: 2 findings block, with 1 cause\n\n"
                            "error p.r\n"
                            "  fail 2 instances  d/a/main.tf:1:1\n"
                            "    required: r.name != \"bad\" (r.name is \"bad\")\n"
                            "      1 | resource \"terraform_data\" \"bad\" {\n"
                            "    - terraform_data.bad[0]  in d/a\n"
                            "    - terraform_data.bad[1]  in d/a\n\n"
                            "BLOCKED    d/a (source): 2 checks failed\n"
                            "PASSED     d/b (source): 1 check passed\n\n"
                            "BLOCKED 2 inputs: 1 blocked, 1 passed\n");
    assert_text(ending.err, "");
}

Test(audit, a_baseline_is_written_despite_an_unreadable_input_but_not_from_a_shard)
{
    scratch_write("d/a/main.tf", "resource \"terraform_data\" \"bad\" {}\n");
    ending_with(1, AUDIT("d", "--write-baseline", "base.json"));
    ending_with(0, AUDIT("d", "--baseline", "base.json"));
    ending_with(2, AUDIT("d", "--write-baseline", "part.json", "--shard", "1/1"));
    sandbox_copy("d/cut", SAMPLES "made-truncated.json");
    ending_with(2, AUDIT("d", "--write-baseline", "part.json"));
    assert_text(sandbox_read("part.json"), sandbox_read("base.json"));
}

static const char *verdicts_of(struct ending ending)
{
    json_t *inputs = member(ending, "inputs");
    const char *text = "";

    for (size_t i = 0; i < json_array_size(inputs); i++) {
        json_t *verdict = json_object_get(json_array_get(inputs, i), "verdict");
        struct str reason = str_of(json_string_value(json_object_get(verdict, "reason")));
        struct str link = str_take(&reason, ':');

        text = format("%s%s(%.*s) ", text, json_string_value(json_object_get(verdict, "status")),
                      STR_ARG(link));
    }
    return text;
}

Test(audit, tells_which_plans_have_a_valid_verdict)
{
    const char *other = scratch_write("o.rules", "pack o\nrule r {\n require true\n}\n");
    const char *policy = lenient_policy();

    for (const char *name = "abcdef"; *name; name++)
        sandbox_copy(format("d/%c/tfplan", *name), FLEET_PLAN);
    ending_with(0, SANDBOX("keygen", "k"));
    SANDBOX("check", "d/a/tfplan", "-p", policy, "--verdict", "d/a/any-name", "--sign", "k.key");
    SANDBOX("check", "d/b/tfplan", "-p", policy, "--verdict", "d/b/2.json");
    SANDBOX("check", "d/b/tfplan", "-p", other, "--verdict", "d/b/1.json");
    SANDBOX("check", "d/c/tfplan", "-p", other, "--verdict", "d/c/v.json", "--sign", "k.key");
    SANDBOX("check", "d/d/tfplan", "-p", policy, "--verdict", "d/d/v.json");
    sandbox_edit("d/d/v.json", "\"kind\": \"saved-plan\"", "\"kind\": \"plan-json\"");
    SANDBOX("check", project_path(FLEET_PLAN_JSON), "-p", policy, "--verdict", "d/e/v.json");
    assert_text(verdicts_of(ending_with(0, AUDIT("d"))),
                "valid() valid() refused(policy) refused(result) none() none() ");
    assert_text(verdicts_of(ending_with(0, AUDIT("d", "--key", "k.pub"))),
                "valid() refused(signature) refused(policy) refused(signature) none() none() ");
    assert_contains(SANDBOX("audit", "d", "-p", policy).out, "valid verdicts for 2 of 6 plans");
}
