#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

static const char rules[] = "pack own\n"
                            "rule bad \"No input is bad\" {\n"
                            "  for r in resources()\n"
                            "  forbid startswith(r.values.input, \"bad\")\n"
                            "  message \"${r.values.input} input\"\n"
                            "}\n";

static void set_up(void)
{
    scratch_write("own.rules", rules);
    scratch_write("main.tf", "resource \"terraform_data\" \"a\" { input = \"bad\" }\n");
}

static void configure(const char *text)
{
    scratch_write(".tfverdict.yaml", format("policies: [own.rules]\n%s\n", text));
}

static const char *found_in(const char *input)
{
    return findings_of(SANDBOX("check", input, "--format=json"));
}

static const char *policy_digest(void)
{
    json_t *report = parse_json(SANDBOX("check", "--format=json").out);

    return json_string_value(json_object_get(json_object_get(report, "policy"), "sha256"));
}

TestSuite(waiver, .init = set_up);

Test(waiver, addresses_cover_instances_modules_and_unknown_keys)
{
    static const struct {
        const char *glob;
        const char *waived; /* a letter for each finding, in order */
    } cases[] = {
        {"*", "wwwww"},
        {"module.m.*", "ww---"},
        {"module.m[\"y\"].*", "-w---"},
        {"module.m[\"x\"].terraform_data.in", "w----"},
        {"module.m.terraform_data.in[0]", "ww---"},
        {"terraform_data.a", "--ww-"},
        {"terraform_data.a[1]", "---w-"},
        {"terraform_data.late[\"k\"]", "----w"},
        {"terraform_data.lat[\"k\"]", "-----"},
        {"terraform_data", "-----"},
    };

    scratch_write("m/main.tf",
                  "resource \"terraform_data\" \"in\" {\n count = 1\n input = \"bad\"\n}\n");
    scratch_write(
        "main.tf",
        "variable \"keys\" {}\n"
        "module \"m\" {\n source = \"./m\"\n for_each = {x = 1, y = 2}\n}\n"
        "resource \"terraform_data\" \"a\" {\n count = 2\n input = \"bad\"\n}\n"
        "resource \"terraform_data\" \"late\" {\n for_each = var.keys\n input = \"bad\"\n}\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer letters = {.arena = test_arena()};

        configure(format("waivers: [{rule: 'own.*', address: '%s', reason: r}]", cases[i].glob));
        for (struct str rest = str_of(found_in(".")); rest.len;)
            buffer_add_char(&letters, str_take(&rest, '\n').ptr[0] == 'w' ? 'w' : '-');
        cr_expect_str_eq(buffer_text(&letters).ptr, cases[i].waived, "%s: %s", cases[i].glob,
                         letters.ptr);
    }
}

Test(waiver, one_covers_source_plan_json_and_saved_plan)
{
    scratch_write("own.rules", "pack own\nrule none \"None\" {\n for r in resources()\n"
                               " forbid r.name == \"b\"\n}\n");
    configure("waivers: [{rule: own.none, address: terraform_data.b, reason: r, owner: o}]");
    for (const char *const *name = WORDS("main.tf", "plan.json", "tfplan"); *name; name++) {
        sandbox_copy(*name, format("corpus/plans/normal/%s", *name));
        const char *found = findings_of(ending_with(0, SANDBOX("check", *name, "--format=json")));
        assert_text(found, "waived own.none terraform_data.b\n");
    }
}

Test(waiver, a_key_covers_a_block_only_with_all_its_instances)
{
    scratch_write("own.rules", "pack own\nrule none \"None\" {\n for b in blocks(\"resource\")\n"
                               " forbid true\n}\n");
    configure("waivers: [{rule: own.none, address: 'terraform_data.a[0]', reason: r}]");
    scratch_write("main.tf", "resource \"terraform_data\" \"a\" { count = 1 }\n");
    ending_with(0, SANDBOX("check"));
    scratch_write("main.tf", "resource \"terraform_data\" \"a\" { count = 2 }\n");
    ending_with(1, SANDBOX("check"));
}

Test(waiver, never_covers_an_error)
{
    scratch_write("own.rules", "pack own\nrule slip \"Slips\" {\n for r in resources()\n"
                               " require r.nmae == 1\n}\n");
    configure("waivers: [{rule: '*', reason: r}]");
    const char *report = ending_with(1, SANDBOX("check")).out;
    assert_contains(report, "unused waiver *");
    ending_with(1, SANDBOX("check", "--write-baseline", "baseline.json"));
    ending_with(1, SANDBOX("check", "--baseline", "baseline.json"));
}

Test(waiver, covers_through_its_last_day_and_is_never_revived)
{
    configure("waivers: [{rule: own.bad, reason: r, expires: 2100-01-01}]");
    ending_with(0, SANDBOX_WITH("SOURCE_DATE_EPOCH=4102531199", "check"));
    ending_with(1, SANDBOX_WITH("SOURCE_DATE_EPOCH=4102531200", "check"));
    configure("waivers: [{rule: own.bad, reason: r, expires: 2020-01-01}]");
    const char *report = ending_with(1, SANDBOX_WITH("SOURCE_DATE_EPOCH=0", "check")).out;
    assert_contains(report, "expired waiver own.bad");
}

Test(waiver, all_that_it_says_is_in_the_policy_digest_but_not_its_order)
{
    static const char *const variants[] = {
        "",
        "source_waivers: true",
        "waivers: [{rule: own.bad, reason: r}]",
        "waivers: [{rule: own.bad, reason: s}]",
        "waivers: [{rule: own.bad, reason: r, owner: o}]",
        "waivers: [{rule: own.bad, reason: r, address: o}]",
        "waivers: [{rule: own.bad, reason: r, expires: 2100-01-01}]",
        "waivers: [{rule: own.bad, reason: r}, {rule: own.bad, reason: s}]",
    };
    struct str_list seen = {0};

    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        configure(variants[i]);
        struct str digest = str_of(policy_digest());
        cr_assert(!str_list_has(&seen, digest), "%s", variants[i]);
        LIST_PUSH(test_arena(), &seen, digest);
    }
    configure("waivers: [{reason: s, rule: own.bad}, {rule: own.bad, reason: r}]");
    cr_assert(str_is(seen.items[seen.count - 1], policy_digest()));
}

Test(waiver, an_approval_holds_for_the_same_changes_only)
{
    scratch_write("own.rules", "pack own\nrule any \"Needs approval\" {\n forbid true\n}\n");
    sandbox_copy("plan.json", "corpus/plans/normal/plan.json");
    sandbox_copy("other.json", "corpus/plans/target/plan.json");
    configure("");
    struct str report =
        str_of(ending_with(1, SANDBOX("check", "plan.json", "--changes-digest")).out);
    size_t at = str_find(report, STR("changes: "));
    cr_assert(at != STR_NOT_FOUND);

    configure(format("waivers: [{rule: own.any, reason: r, %.73s}]", report.ptr + at));
    ending_with(0, SANDBOX("check", "plan.json"));
    ending_with(1, SANDBOX("check", "other.json"));
    ending_with(1, SANDBOX("check", "."));
}

Test(waiver, comments_count_in_their_block_and_never_in_text)
{
#define BLOCK(inside) "resource \"terraform_data\" \"a\" {\n input = \"bad\"\n" inside "}"
#define IGNORE "tfverdict:ignore own.bad it is fine"
    static const struct {
        int status;
        const char *source;
    } cases[] = {
        {0, "# " IGNORE "\n" BLOCK("")},
        {0, "\xEF\xBB\xBF//" IGNORE "\r\n" BLOCK("")},
        {0, BLOCK(" # " IGNORE "\n")},
        {0, BLOCK(" x = [\n 1, # " IGNORE "\n]\n")},
        {0, BLOCK("") " # " IGNORE},
        {0, "# " IGNORE "\nmodule \"m\" { source = \"./m\" }\n"},
        {1,
         "module \"m\" { source = \"./m\" }\n# " IGNORE "\nmodule \"mm\" { source = \"./m\" }\n"},
        {1, BLOCK("") "\n# " IGNORE},
        {1, "locals {} # " IGNORE "\n" BLOCK("")},
        {1, BLOCK(" x = \"# " IGNORE "\"\n")},
        {1, BLOCK(" x = <<E\n# " IGNORE "\nE\n")},
        {1, "/*\n# " IGNORE "\n*/\n" BLOCK("")},
        {1, "# not " IGNORE "\n" BLOCK("")},
        {1, "# tfverdict:ignore own.bad\n" BLOCK("")},
        {1, "# tfverdict:ignore own.other it is fine\n" BLOCK("")},
    };

    scratch_write("m/main.tf", BLOCK(""));
    configure("source_waivers: ['own.*']");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("main.tf", cases[i].source);
        struct ending ending = SANDBOX("check");
        cr_expect(ending.status == cases[i].status, "%s\n%s%s", cases[i].source, ending.out,
                  ending.err);
    }

    scratch_write("main.tf", cases[0].source);
    configure("source_waivers: true\nstages: {prod: {source_waivers: false}}");
    const char *report = ending_with(0, SANDBOX("check")).out;
    assert_contains(report, "waived: it is fine");
    const char *warnings = ending_with(1, SANDBOX("check", "--stage", "prod")).err;
    assert_contains(warnings, "main.tf:1:2: warning: a comment may not waive own.bad");
}

Test(waiver, a_comment_in_a_saved_plan_counts_where_allowed)
{
    scratch_write("own.rules", "pack own\nrule none \"None\" {\n for r in resources()\n"
                               " forbid r.name == \"b\"\n}\n");
    sandbox_copy("tfplan", "corpus/verdicts/v1/tfplan");
    configure("");
    ending_with(1, SANDBOX("check", "tfplan"));
    configure("source_waivers: [own.none]");
    ending_with(0, SANDBOX("check", "tfplan"));
}

Test(waiver, a_baseline_blocks_only_what_is_new)
{
    const char *old = sandbox_read("main.tf");

    scratch_write("dev/main.tf", old);
    scratch_write("prod/main.tf", old);
    configure("baseline: baseline.json");
    ending_with(1, SANDBOX("check", "dev", "--write-baseline", "baseline.json"));
    const char *report = ending_with(0, SANDBOX_IN("dev", "check")).out;
    assert_lacks(report, "bad input");
    report = ending_with(0, SANDBOX("check", "dev", "--verbose")).out;
    assert_contains(report, "baselined terraform_data.a");
    ending_with(1, SANDBOX("check", "prod"));

    scratch_write("dev/main.tf", "");
    scratch_write("dev/moved.tf", format("\n\n%s", old));
    ending_with(0, SANDBOX("check", "dev"));
    sandbox_edit("dev/moved.tf", "bad", "bad too");
    ending_with(1, SANDBOX("check", "dev"));

    const char *before = policy_digest();
    ending_with(1, SANDBOX("check", "dev", "--write-baseline", "baseline.json"));
    cr_assert_str_neq(before, policy_digest());
    assert_lacks(sandbox_read("baseline.json"), "bad too");
}

Test(waiver, a_baseline_knows_a_finding_by_its_check_and_values_and_not_by_its_words)
{
    configure("baseline: baseline.json");
    ending_with(1, SANDBOX("check", "--write-baseline", "baseline.json"));
    sandbox_edit("own.rules", "${r.values.input} input", "the input is ${r.values.input}");
    sandbox_edit("own.rules", "startswith(r.values.input, \"bad\")", "r.values.input == \"bad\"");
    ending_with(0, SANDBOX("check"));

    sandbox_edit("own.rules", "\"\n}",
                 "\"\n  forbid true\n  message \"also ${r.values.input}\"\n}");
    assert_text(found_in("."), "fail own.bad terraform_data.a\nwaived own.bad terraform_data.a\n");
}

Test(waiver, a_baseline_covers_only_what_its_lines_say)
{
    configure("baseline: baseline.json");
    ending_with(1, SANDBOX("check", "--write-baseline", "baseline.json"));
    sandbox_edit("baseline.json", "terraform_data.a", "terraform_data.b");
    ending_with(1, SANDBOX("check"));
    sandbox_edit("main.tf", "\"a\"", "\"b\"");
    ending_with(0, SANDBOX("check"));
}

Test(waiver, a_baseline_covers_a_finding_whose_value_a_saved_plan_hides)
{
    scratch_write("own.rules", "pack own\nrule engine \"E\" {\n"
                               " for c in changes(\"aws_db_instance\")\n forbid true\n"
                               " message c.after.engine\n}\n");
    scratch_write_bytes("tfplan", with_newer_providers("corpus/plans/aws-replace/tfplan"));
    sandbox_copy("plan.json", "corpus/plans/aws-replace/plan.json");
    configure("baseline: baseline.json");
    assert_lacks(
        ending_with(1, SANDBOX("check", "plan.json", "--write-baseline=baseline.json")).out,
        "(hidden)");
    assert_contains(ending_with(0, SANDBOX("check", "tfplan", "--verbose")).out, "(hidden)");
}

Test(waiver, a_bad_baseline_is_refused_and_no_other_file_is_replaced)
{
    static const char *const cases[][2] = {
        {"<<<<<<< HEAD", "baseline.json:1:1: error: not a baseline"},
        {"{}", "it needs \"tfverdict_baseline\""},
        {"{\"tfverdict_baseline\": 3}", "only baselines up to version 2"},
        {"{\"tfverdict_baseline\": 1, \"findings\": [{}]}", "finding 1 needs a valid \"root\""},
    };

    configure("");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("baseline.json", cases[i][0]);
        const char *errors = ending_with(2, SANDBOX("check", "--baseline", "baseline.json")).err;
        assert_contains(errors, cases[i][1]);
    }
    ending_with(2, SANDBOX("check", "--write-baseline", "own.rules"));
    assert_text(sandbox_read("own.rules"), rules);
}
