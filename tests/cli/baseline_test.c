/* Baselines of findings that hide a value, and those that earlier releases wrote. */
#include "core/table.h"
#include "tests/support/sandbox.h"

#define SAMPLES "corpus/verdicts/baseline-v2/"

static void write_source(const char *block, const char *secret)
{
    scratch_write("main.tf", format("variable \"s\" {\n default = \"%s\"\n sensitive = true\n}\n"
                                    "locals { password = \"%s\" }\n%s\n",
                                    secret, secret, block));
}

Test(baseline, a_line_covers_the_value_that_a_saved_plan_hid_and_no_other)
{
    const char *const *policy = WORDS("-p", SAMPLES "fw.rules", "--baseline");

    ending_with(0, TFVERDICT("check", SAMPLES "one-host.tfplan", policy[0], policy[1], policy[2],
                             SAMPLES "baseline.json"));
    ending_with(1, TFVERDICT("check", SAMPLES "internet.tfplan", policy[0], policy[1], policy[2],
                             SAMPLES "baseline.json"));
    assert_contains(ending_with(1, TFVERDICT("check", SAMPLES "internet.tfplan", policy[0],
                                             policy[1], policy[2], SAMPLES "version-1.json"))
                        .err,
                    "write the baseline again");
}

static const char *subject_of(const json_t *finding)
{
    return format("%s %s", json_string_value(json_object_get(finding, "rule")),
                  json_string_value(json_object_get(finding, "address")));
}

/* A built-in rule moves its fingerprints when a check gets a new position or shows other values. */
Test(baseline, lines_of_the_first_release_still_cover_what_the_cloud_packs_find)
{
    static const char baseline[] = "corpus/verdicts/baseline-packs/baseline.json";
    static const char *const inputs[] = {
        "corpus/verdicts/baseline-packs/wide", "corpus/aws/insecure", "corpus/aws/insecure/tfplan",
        "corpus/aws/changed/tfplan", "corpus/aws/changed/plan.json"};
    json_t *document = json_load_file(baseline, 0, NULL);
    const json_t *lines = json_object_get(document, "findings");
    struct table listed = {.arena = test_arena()};
    size_t covered = 0;

    for (size_t i = 0; i < json_array_size(lines); i++)
        table_add(&listed, str_of(subject_of(json_array_get(lines, i))));
    json_decref(document);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const json_t *findings = json_object_get(
            parse_json(TFVERDICT("check", inputs[i], "--pack=aws", "--pack=azure", "--pack=google",
                                 "--baseline", baseline, "--format=json")
                           .out),
            "findings");

        for (size_t j = 0; j < json_array_size(findings); j++) {
            const json_t *finding = json_array_get(findings, j);

            if (!table_get(&listed, str_of(subject_of(finding))))
                continue;
            cr_expect_str_eq(json_string_value(json_object_get(finding, "outcome")), "waived",
                             "%s is no longer covered", subject_of(finding));
            covered++;
        }
    }
    cr_assert(covered > 300);
}

Test(baseline, another_secret_is_a_new_finding_wherever_it_is_hidden)
{
    static const char *const blocks[] = {
        "resource \"x_a\" \"a\" { input = var.s }",
        "resource \"x_a\" \"a\" { input = [{ deep = local.password }] }",
        "resource \"x_a\" \"a\" {\n for_each = toset([local.password])\n input = 1\n}",
    };

    scratch_write(".tfverdict.yaml", "policies: [p.rules]\nbaseline: b.json\n");
    scratch_write("p.rules", "pack p\nrule r {\n for r in resources()\n forbid true\n"
                             " message \"is ${r.values.input}\"\n}\n");
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        write_source(blocks[i], "CANARY-one");
        ending_with(1, SANDBOX("check", "--write-baseline", "b.json"));
        assert_lacks(sandbox_read("b.json"), "CANARY");
        ending_with(0, SANDBOX("check"));
        write_source(blocks[i], "CANARY-two");
        ending_with(1, SANDBOX("check"));
    }
}

static const char *tag_in(const char *name, size_t line)
{
    const json_t *lines = json_object_get(parse_json(sandbox_read(name)), "findings");

    return json_string_value(json_object_get(json_array_get(lines, line), "hidden"));
}

Test(baseline, equal_secrets_do_not_look_equal_and_an_unchanged_file_stays_the_same)
{
    scratch_write("p.rules",
                  "pack p\nrule r {\n for r in resources()\n forbid r.values.input != \"\"\n}\n");
    write_source("resource \"x_a\" \"a\" {\n count = 2\n input = var.s\n}", "CANARY-one");
    ending_with(1, SANDBOX("check", "-p", "p.rules", "--write-baseline", "a.json"));
    ending_with(1, SANDBOX("check", "-p", "p.rules", "--write-baseline", "b.json"));
    cr_assert_str_neq(tag_in("a.json", 0), tag_in("a.json", 1));
    cr_assert_str_neq(tag_in("a.json", 0), tag_in("b.json", 0));

    const char *before = sandbox_read("a.json");
    ending_with(1, SANDBOX("check", "-p", "p.rules", "--write-baseline", "a.json"));
    assert_text(sandbox_read("a.json"), before);
}
