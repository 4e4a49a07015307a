/* What the reports put first, fold, and point at. */
#include "tests/support/sandbox.h"

#define ESTATE "bench/estate-100/tfplan"
#define PUBLIC_DATABASE                                                              \
    "variable \"public\" { default = true }\nresource \"aws_db_instance\" \"d\" {\n" \
    "  publicly_accessible = var.public\n}\n"

static const char *const all_formats[] = {"text",     "json",   "sarif",  "junit",
                                          "markdown", "github", "gitlab", "html"};

static size_t lines_before(const char *text, const char *end)
{
    size_t count = 0;

    cr_assert(end, "%s", text);
    for (; text < end; text++)
        count += *text == '\n';
    return count;
}

static const char *lenient_policy(void)
{
    return scratch_write("lenient.rules", "pack p\nrule r { require true }\n");
}

static const char *report_of(const char *input, const char *name)
{
    return ending_with(0, TFVERDICT("check", "-p", lenient_policy(), input, "--format", name)).out;
}

Test(reports, a_large_plan_is_short_and_names_all_that_blocks)
{
    const char *text = ending_with(1, TFVERDICT("check", ESTATE)).out;
    const char *markdown = TFVERDICT("check", ESTATE, "--format=markdown").out;
    json_t *findings =
        json_object_get(parse_json(TFVERDICT("check", ESTATE, "--format=json").out), "findings");
    size_t blocking = 0;

    cr_assert(lines_before(text, text + strlen(text)) <= 100, "%s", text);
    cr_assert(strlen(markdown) <= 8000);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);

        if (json_is_true(json_object_get(finding, "blocks"))) {
            assert_contains(text, json_string_value(json_object_get(finding, "address")));
            assert_contains(markdown, json_string_value(json_object_get(finding, "address")));
            blocking++;
        }
    }
    cr_assert(blocking);
    cr_assert(str_starts_with(str_of(text),
                              str_of(format("BLOCKED " ESTATE ": %zu findings", blocking))));
}

Test(reports, a_new_failure_leads_an_audit_with_a_baseline)
{
    for (int i = 0; i < 100; i++)
        scratch_write(format("r%02d/main.tf", i), PUBLIC_DATABASE);
    SANDBOX("audit", ".", "--write-baseline", "base.json");
    scratch_write("r73/new.tf", "resource \"aws_db_instance\" \"fresh\" {\n"
                                " publicly_accessible = true\n storage_encrypted = true\n}\n");
    const char *markdown =
        ending_with(1, SANDBOX("audit", ".", "--baseline=base.json", "--format=markdown")).out;
    const char *text = SANDBOX("audit", ".", "--baseline=base.json").out;

    cr_assert(lines_before(markdown, strstr(markdown, "r73/new.tf:2")) < 10, "%s", markdown);
    cr_assert(lines_before(text, strstr(text, "r73/new.tf:2")) < 10, "%s", text);
    assert_lacks(markdown, "r42");
    assert_lacks(text, "r42");
    assert_contains(SANDBOX("audit", ".", "--baseline=base.json", "-v").out, "r42 (source)");
}

Test(reports, one_line_is_one_entry_and_warnings_are_folded)
{
    scratch_write("main.tf", "resource \"t_r\" \"a\" {\n count = 100\n later = uuid()\n}\n");
    scratch_write("p.rules", "pack p\nrule e {\n for r in resources()\n require false\n}\n"
                             "rule w {\n severity warning\n for r in resources()\n"
                             " require r.values.later == \"\"\n message \"odd\"\n}\n");
    const char *text = ending_with(1, SANDBOX("check", "-p", "p.rules")).out;
    const char *verbose = SANDBOX("check", "-p", "p.rules", "-v").out;

    assert_contains(text, "  fail 100 instances  main.tf:1:1\n");
    assert_contains(text, "and 75 more");
    assert_contains(text, "  warning     100  p.w  [unknown] odd  main.tf:3\n");
    assert_contains(text, "100 checks failed (100 blocking), 100 unknown (none blocking)");
    assert_contains(verbose, "  unknown 100 instances");
    assert_contains(verbose, "- t_r.a[99]\n");
}

/* The values are those in corpus/plans/aws-update/plan.json. */
Test(reports, a_replacement_is_named_with_what_forces_it)
{
    static const char *const signs[][2] = {
        {"text", "  replace aws_security_group.web\n"
                 "    name: \"old\" -> \"web\"  forces the replacement\n\n"},
        {"markdown", "| **replace** | `aws_security_group.web` | `name: \"old\" -> \"web\"` |"},
        {"markdown", "-   allocated_storage = 10\n+   allocated_storage = 20\n"},
        {"html", "<dt>allocated_storage <dd><del>10</del> <ins>20</ins>"},
        {"html", "<dt>password <dd><del>(sensitive)</del> <ins>(sensitive)</ins>"},
        {"github", "replace aws_security_group.web, forced by name"},
        {"json", "\"replace\": 1"},
    };

    for (size_t i = 0; i < COUNT_OF(signs); i++)
        assert_contains(report_of("corpus/plans/aws-update/plan.json", signs[i][0]), signs[i][1]);
    assert_contains(report_of("corpus/plans/replace/tfplan", "text"),
                    "replace terraform_data.c: -replace asks for it");
    assert_contains(report_of("corpus/plans/moved/tfplan", "text"),
                    "delete terraform_data.nowhere");
}

static const char *plan_that_updates(const char *before, const char *after, const char *marks)
{
    return scratch_write(
        "plan.json",
        format("{\"format_version\":\"1.2\",\"terraform_version\":\"1.9.0\",\"planned_values\":{},"
               "\"configuration\":{},\"errored\":false,\"resource_changes\":[{\"address\":"
               "\"t_r.a\",\"mode\":\"managed\",\"type\":\"t_r\",\"name\":\"a\",\"provider_name\":"
               "\"registry.terraform.io/x/t\",\"change\":{\"actions\":[\"update\"],\"before\":%s,"
               "\"after\":%s,\"after_unknown\":{},\"before_sensitive\":{},"
               "\"after_sensitive\":%s}}]}",
               before, after, marks));
}

Test(reports, values_show_where_they_differ_and_a_secret_on_either_side_hides_both)
{
    const char *start = format("%0300d", 0);
    const char *plan =
        plan_that_updates(format("{\"long\":\"%sold\",\"late\":\"CANARY1\",\"map\":{\"CANARY2\":1},"
                                 "\"list\":[1,2,3,4,5,6,7],\"script\":\"a\\nCANARY3\"}",
                                 start),
                          format("{\"long\":\"%snew\",\"late\":\"CANARY4\",\"map\":{\"CANARY5\":1},"
                                 "\"list\":[0,1,2,3,4,5,6,7],\"script\":\"a\\nb\\nc\"}",
                                 start),
                          "{\"late\":true,\"map\":true}");
    const char *text = ending_with(0, TFVERDICT("check", "-p", lenient_policy(), plan, "-v")).out;

    assert_lacks(text, "CANARY");
    assert_contains(text, "000old\" -> ...\"000");
    assert_contains(text, "    list[0]: null -> 0\n    long");
    assert_contains(text, "script: (2 lines of text) -> (3 lines of text)");
}

static const char *changes_between(const char *before, const char *after, const char *marks)
{
    const char *plan = plan_that_updates(before, after, marks);
    struct str text = str_of(TFVERDICT("check", "-p", lenient_policy(), plan, "-v").out);

    text = str_slice(text, str_find(text, STR("    ")), text.len);
    return format("%.*s\n", (int)str_find(text, STR("\n\n")), text.ptr);
}

Test(reports, an_item_that_stays_is_not_shown_as_changed)
{
    assert_text(changes_between("{\"r\":[{\"port\":22,\"why\":\"\"},{\"port\":25},{\"port\":53}]}",
                                "{\"r\":[{\"port\":8},{\"port\":22},{\"port\":53},{\"port\":80}]}",
                                "{}"),
                "    r[0].port: null -> 8\n    r[1].port: 25 -> null\n    r[3].port: null -> 80\n");
    assert_text(
        changes_between("{\"r\":[{\"n\":1},{\"n\":2}]}", "{\"r\":[{\"n\":2},{\"n\":1}]}", "{}"),
        "    r[0].n: 1 -> null\n    r[1].n: null -> 1\n");
    assert_lacks(changes_between("{\"r\":[{\"v\":\"CANARY1\"},{\"v\":\"x\"}]}",
                                 "{\"r\":[{\"v\":\"x\"},{\"v\":\"y\"}]}",
                                 "{\"r\":[{\"v\":true},{}]}"),
                 "CANARY");
}

#define DOCUMENT(members) "{\"doc\":\"{" members "}\"}"
#define QUOTED(text) "\\\"" text "\\\""

Test(reports, a_json_document_is_compared_by_its_members)
{
    assert_text(changes_between(DOCUMENT(QUOTED("a") ":[1]," QUOTED("b") ":1"),
                                DOCUMENT(QUOTED("a") ":[1,2]," QUOTED("b") ":1"), "{}"),
                "    doc.a: [1] -> [1, 2]\n");
    assert_contains(changes_between(DOCUMENT(QUOTED("a") ":1"), DOCUMENT(QUOTED("a") ": 1"), "{}"),
                    "    doc: \"{");
    assert_lacks(changes_between(DOCUMENT(QUOTED("a") ":1"),
                                 DOCUMENT(QUOTED("name") ":" QUOTED("API_TOKEN") "," QUOTED(
                                     "value") ":" QUOTED("CANARY")),
                                 "{}"),
                 "CANARY");
}

Test(reports, a_schema_shows_what_forces_a_replacement_in_a_saved_plan)
{
    const char *plan = "corpus/plans/aws-update/tfplan";

    assert_contains(report_of(plan, "text"), "name: \"old\" -> \"web\"  forces the replacement");
    assert_lacks(report_of(plan, "html"), "CANARY");
}

Test(reports, the_format_does_not_decide_the_exit_code)
{
    const char *plan = plan_that_updates("{\"a\":1}", "{\"a\":{\"k\":1,\"k\":2}}", "{}");

    for (size_t i = 0; i < COUNT_OF(all_formats); i++)
        report_of(plan, all_formats[i]);
}

Test(reports, every_format_names_idle_rules_and_what_was_not_checked)
{
    scratch_write("main.tf", "module \"far\" {\n source = \"example.test/a/b/c\"\n}\n"
                             "resource \"zz_y\" \"z\" {}\n");
    scratch_write("p.rules", "pack p\nrule r { require true }\n"
                             "rule lazy {\n for r in resources(\"t_none\")\n require false\n}\n");
    for (size_t i = 0; i < COUNT_OF(all_formats); i++) {
        const char *report =
            ending_with(0, SANDBOX("check", "-p", "p.rules", "--format", all_formats[i])).out;

        assert_contains(report, "idle");
        assert_contains(report, "p.lazy");
        assert_contains(report, "module.far is not read");
        assert_contains(report, "hashicorp/zz");
    }
}

Test(reports, parts_that_were_not_checked_are_folded_and_follow_what_is_destroyed)
{
    scratch_write("m/main.tf", "module \"far\" {\n source = \"example.test/a/b/c\"\n}\n");
    for (int i = 0; i < 60; i++)
        scratch_write(format("r%02d/main.tf", i),
                      "module \"m\" {\n source = \"../m\"\n}\nresource \"t_r\" \"a\" {}\n");
    sandbox_copy("plan.json", "corpus/plans/aws-update/plan.json");
    const char *text = ending_with(0, SANDBOX("audit", ".", "-p", lenient_policy())).out;
    const char *markdown = SANDBOX("audit", ".", "-p", lenient_policy(), "--format=markdown").out;

    cr_assert(lines_before(text, text + strlen(text)) < 20, "%s", text);
    assert_contains(text, "(in r00); and 59 more at this line\n");
    assert_contains(text, "PASSED IN PART 60 inputs; --verbose");
    assert_contains(SANDBOX("audit", ".", "-p", lenient_policy(), "-v").out, "(in r59)\n");
    cr_assert(lines_before(markdown, strstr(markdown, "aws_security_group.web")) < 10);
    assert_contains(markdown, "### Not checked\n\n- **60 findings**");
}

static void expect_place(const char *input, const char *file, int line)
{
    const char *rule = "--rule=aws.database_public";

    assert_contains(SANDBOX("check", input, rule, "--format=github").out,
                    format("::error file=%s,line=%d,", file, line));
    assert_contains(SANDBOX("check", input, rule, "--format=gitlab").out,
                    format("{\"path\":\"%s\",\"lines\":{\"begin\":%d}}", file, line));
    assert_contains(SANDBOX("check", input, rule, "--format=sarif").out,
                    format("{\"uri\":\"%s\"},\"region\":{\"startLine\":%d,", file, line));
}

Test(reports, a_finding_in_a_downloaded_module_points_at_the_call)
{
    scratch_write("infra/.terraform/modules/db/main.tf",
                  "module \"inner\" {\n source = \"./inner\"\n\n public = true\n}\n");
    scratch_write("infra/.terraform/modules/db/inner/main.tf", PUBLIC_DATABASE);
    scratch_write("infra/.terraform/modules/modules.json",
                  "{\"Modules\":[{\"Key\":\"\",\"Source\":\"\",\"Dir\":\".\"},{\"Key\":\"db\","
                  "\"Source\":\"git::https://example.test/db.git\",\"Dir\":"
                  "\".terraform/modules/db\"},{\"Key\":\"db.inner\",\"Source\":\"./inner\","
                  "\"Dir\":\".terraform/modules/db/inner\"}]}");
    scratch_write("infra/main.tf", "locals {}\n");
    scratch_write("infra/calls.tf",
                  "\nmodule \"db\" {\n source = \"git::https://example.test/db.git\"\n}\n");
    expect_place("infra", "infra/calls.tf", 2);
}

Test(reports, a_finding_points_at_the_line_that_supplied_the_value)
{
    scratch_write("m/main.tf", PUBLIC_DATABASE);
    scratch_write("direct/main.tf", "module \"m\" {\n source = \"../m\"\n public = true\n}\n");
    expect_place("direct", "direct/main.tf", 3);
    scratch_write(
        "handed/main.tf",
        "variable \"open\" {}\nmodule \"m\" {\n source = \"../m\"\n public = var.open\n}\n");
    scratch_write("handed/terraform.tfvars", "\nopen = true\n");
    expect_place("handed", "handed/terraform.tfvars", 2);
    assert_contains(SANDBOX("check", "handed").out, "from handed/terraform.tfvars:2:1");
    scratch_write("plain/main.tf", PUBLIC_DATABASE);
    expect_place("plain", "plain/main.tf", 3);
}

Test(reports, sarif_has_no_waived_result_and_leaves_the_line_hash_to_github)
{
    scratch_write("main.tf", PUBLIC_DATABASE);
    const char *open = SANDBOX("check", "--rule=aws.database_public", "--format=sarif").out;

    assert_contains(open, "\"ruleId\"");
    assert_lacks(open, "primaryLocationLineHash");
    scratch_write(".tfverdict.yaml", "waivers:\n- {rule: aws.database_public, reason: a lab}\n");
    assert_contains(SANDBOX("check", "--rule=aws.database_public", "--format=sarif").out,
                    "\"results\":[]");
}

static size_t inputs_in_audit(const char *operand)
{
    struct ending ending = SANDBOX("audit", "d", operand, "-p", lenient_policy(), "--format=json");

    return json_array_size(json_object_get(parse_json(ending.out), "inputs"));
}

Test(reports, an_audit_counts_a_plan_and_its_json_once_and_any_other_json_apart)
{
    sandbox_copy("d/tfplan", "corpus/plans/aws-update/tfplan");
    sandbox_copy("d/out.json", "corpus/plans/aws-update/plan.json");
    cr_assert(inputs_in_audit("d") == 1);
    cr_assert(inputs_in_audit("d/out.json") == 2);
    while (strstr(sandbox_read("d/out.json"), "\"allocated_storage\":20"))
        sandbox_edit("d/out.json", "\"allocated_storage\":20", "\"allocated_storage\":21");
    cr_assert(inputs_in_audit("d") == 2);
}

Test(reports, an_undecided_check_shows_what_is_known_unless_it_is_secret)
{
    scratch_write("main.tf",
                  "variable \"v\" {}\nresource \"t_r\" \"a\" {\n name = \"web-${var.v}\"\n"
                  " size = var.v ? \"s\" : \"l\"\n zones = concat([\"a\"], var.v)\n"
                  " password = \"CANARY1-${var.v}\"\n url = \"https://me:CANARY2@${var.v}/\"\n"
                  " copy = \"${sensitive(\"CANARY3\")}-${var.v}\"\n}\n");
    scratch_write(
        "p.rules",
        "pack p\nrule r {\n for r in resources()\n"
        " for name in [\"name\", \"size\", \"zones\", \"password\", \"url\", \"copy\"]\n"
        " require sha1(jsonencode(r.values[name])) == sha1(\"\\\"s\\\"\")\n message name\n}\n");
    const char *text = SANDBOX("check", "-p", "p.rules").out;

    assert_contains(text, "known so far: r.values[name] is \"web-(unknown)\"\n");
    assert_contains(text, "is one of [\"s\", \"l\"]\n");
    assert_contains(text, "holds at least [\"a\"]\n");
    assert_lacks(text, "CANARY");
}
