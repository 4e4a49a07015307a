/* Each report format, with text that tries to break out of it. */
#include "tests/support/sandbox.h"

#define HOSTILE "<script>x</script> ]]> a|b `c` [d](e) \\u001b[2J 5%\\n::error::f ##vso[g] $"

static const char *hostile_policy(void)
{
    return scratch_write("p.rules", "pack p\nrule r \"" HOSTILE "\" {\n help \"" HOSTILE "\"\n"
                                    " for r in resources()\n require false\n message \"" HOSTILE
                                    "\"\n}\nrule starts {\n severity note\n require false\n"
                                    " message \"::add-mask::x\"\n}\n");
}

static const char *hostile_report(const char *format_name)
{
    struct ending ending = TFVERDICT("check", "-p", hostile_policy(), "--format", format_name,
                                     "corpus/plans/addresses/tfplan");

    assert_status(ending, 1);
    assert_lacks(ending.out, "\033");
    return ending.out;
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static size_t finding_count(void)
{
    return json_array_size(json_object_get(parse_json(hostile_report("json")), "findings"));
}

Test(formats, text_holds_no_command_for_a_ci_runner)
{
    const char *text = hostile_report("text");

    assert_lacks(text, " ::add-mask::");
    assert_lacks(text, "\n::");
    assert_lacks(text, "##vso[");
}

Test(formats, github_has_one_command_for_each_line)
{
    const char *text = format("\n%s", hostile_report("github"));

    cr_assert(occurrences(text, "\n::") == occurrences(text, "\n") - 2);
    cr_assert(occurrences(text, "file=corpus/plans/addresses/main.tf,line=10,") == 1);
    assert_contains(text, "\n::error file=corpus/plans/addresses/main.tf,line=");
    assert_contains(text, "5%25%0A");
    assert_contains(text, "\n::notice file=corpus/plans/addresses/main.tf,line=1,");
}

Test(formats, markup_escapes_every_text)
{
    const char *junit = hostile_report("junit");
    const char *html = hostile_report("html");

    assert_lacks(junit, "<script>");
    assert_lacks(junit, "]]>");
    cr_assert(occurrences(junit, "<testcase ") == finding_count());
    cr_assert(occurrences(junit, "<failure ") == finding_count() - 1);
    cr_assert(occurrences(html, "<script>") == 1 && occurrences(html, "</script>") == 1);
    cr_assert(occurrences(html, "<li class=item id=f-") == finding_count());
}

Test(formats, markdown_quotes_every_text)
{
    const char *text = hostile_report("markdown");

    assert_contains(text, "### blocking: `p.r` \\<script\\>x\\</script\\> \\]\\]\\> a\\|b \\`c\\`");
    assert_contains(text, ": `` <script>");
    assert_contains(text, " to create\n");
}

Test(formats, sarif_and_gitlab_list_every_finding_under_its_own_fingerprint)
{
    json_t *run = json_array_get(json_object_get(parse_json(hostile_report("sarif")), "runs"), 0);
    const char *gitlab = hostile_report("gitlab");
    json_t *issues = parse_json(gitlab);

    cr_assert(json_array_size(json_object_get(run, "results")) == finding_count());
    cr_assert(json_array_size(issues) == finding_count());
    for (size_t i = 0; i < json_array_size(issues); i++)
        cr_assert(occurrences(gitlab, json_string_value(json_object_get(json_array_get(issues, i),
                                                                        "fingerprint"))) == 1);
    assert_contains(hostile_report("sarif"), "\\\\[d\\\\](e)");
}

static json_t *gitlab_issue_for(const char *source)
{
    scratch_write("repo/.git/HEAD", "");
    scratch_write("repo/a b/main.tf", source);
    struct ending ending = invoke((struct invocation){
        .arguments = WORDS("check", "-p", hostile_policy(), "--rule=p.r", "--format=gitlab"),
        .folder = scratch_path("repo/a b")});

    return json_array_get(parse_json(ending.out), 0);
}

Test(formats, paths_start_at_the_repository_and_fingerprints_survive_moved_lines)
{
    json_t *before = gitlab_issue_for("resource \"t_r\" \"a\" {}\n");
    json_t *after = gitlab_issue_for("\n\nresource \"t_r\" \"a\" {}\n");

    cr_assert(json_equal(json_object_get(after, "location"),
                         parse_json("{\"path\": \"a b/main.tf\", \"lines\": {\"begin\": 3}}")));
    cr_assert(
        json_equal(json_object_get(before, "fingerprint"), json_object_get(after, "fingerprint")));
}

Test(formats, one_run_writes_several_and_long_ones_stay_within_their_limits)
{
    const char *policy = scratch_write(
        "many.rules",
        "pack p\nrule a {\n for i in range(26)\n for j in range(1000)\n require false\n"
        " message \"${i} ${j}\"\n}\nrule z {\n require false\n message \"last\"\n}\n");
    struct ending ending =
        TFVERDICT("check", "-p", policy, "corpus/plans/empty/plan.json", "--format=sarif",
                  "--output", scratch_path("r.sarif"), "--format=markdown");
    json_t *runs = json_object_get(parse_json(read_whole(scratch_path("r.sarif")).ptr), "runs");

    cr_assert(json_array_size(json_object_get(json_array_get(runs, 0), "results")) == 25000);
    cr_assert(json_array_size(json_object_get(json_array_get(runs, 1), "results")) == 1001);
    cr_assert(strlen(ending.out) <= 65536);
    assert_contains(ending.out, "`last`");
    assert_contains(ending.out, "and 25975 more");
    ending =
        TFVERDICT("check", "-p", policy, "corpus/plans/empty/plan.json", "--format=markdown", "-v");
    cr_assert(strlen(ending.out) <= 65536);
    assert_contains(ending.out, "`last`");
    assert_contains(ending.out, "Shortened to fit");
}

Test(formats, a_required_rule_that_was_skipped_shows_in_each)
{
    static const char *const names[] = {"sarif", "junit", "markdown", "github", "gitlab", "html"};
    const char *policy =
        scratch_write("p.rules", "pack p\nrule a {\n needs false\n require true\n}\n"
                                 "rule b { require true }\n");

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(TFVERDICT("check", "-p", policy, "--rule=p.a", "--rule=p.b", "--format",
                                  names[i], "corpus/plans/empty/plan.json")
                            .out,
                        "the rule is required, but was skipped");
}

Test(formats, a_report_replaces_only_what_can_be_spared)
{
    static const char *const precious[] = {"tfplan", "./tfplan", "other", "json",
                                           "state",  "main.tf",  "k.key"};

    sandbox_copy("tfplan", "corpus/plans/not-a-plan/tfplan");
    sandbox_copy("other", "corpus/plans/not-a-plan/tfplan");
    sandbox_copy("json", "corpus/plans/not-a-plan/plan.json");
    sandbox_copy("state", "corpus/plans/not-a-plan/terraform.tfstate");
    scratch_write("main.tf", "# mine\n");
    SANDBOX("keygen", "k");
    for (size_t i = 0; i < COUNT_OF(precious); i++) {
        struct str before = read_whole(scratch_path(precious[i]));

        assert_contains(ending_with(2, SANDBOX("check", "tfplan", "-o", precious[i])).err,
                        "--output");
        cr_assert(str_equal(before, read_whole(scratch_path(precious[i]))));
    }
    assert_contains(ending_with(2, SANDBOX("check", "tfplan", "-o", "r", "-o", "./r")).err,
                    "the same place");
    scratch_write("p.rules",
                  "pack p\nrule r {\n require false\n detail terraform_version = 1\n}\n");
    for (int run = 0; run < 2; run++)
        ending_with(1, SANDBOX("check", "tfplan", "-p", "p.rules", "--format=json", "-o", "r"));
}

Test(formats, a_log_behind_dev_stdout_is_added_to)
{
    const char *log = scratch_write("log", "earlier\n");

    invoke((struct invocation){
        .program = "/bin/sh",
        .arguments = WORDS("-c", "\"$TFVERDICT\" check \"$1\" -o /dev/stdout >>\"$2\"", "sh",
                           "corpus/plans/empty/plan.json", log)});
    assert_contains(read_whole(log).ptr, "earlier\n");
    assert_contains(read_whole(log).ptr, "PASSED");
}

static const char *fingerprint_in(const char *folder, const char *input, size_t index)
{
    const char *policy = scratch_write("f.rules", "pack f\nrule r {\n require false\n}\n");
    json_t *issues =
        parse_json(SANDBOX_IN(folder, "audit", input, "-p", policy, "--format=gitlab").out);

    return json_string_value(json_object_get(json_array_get(issues, index), "fingerprint"));
}

/* GitLab merges the reports of all jobs, and shows one of the findings that share a fingerprint. */
Test(formats, a_fingerprint_follows_the_place_of_the_input_in_the_repository)
{
    scratch_write("repo/.git/HEAD", "");
    sandbox_copy("repo/dev/tfplan", "corpus/plans/empty/tfplan");
    sandbox_copy("repo/prod/tfplan", "corpus/plans/empty/tfplan");
    sandbox_copy("tmp.1", "corpus/plans/empty/tfplan");
    sandbox_copy("tmp.2", "corpus/plans/empty/tfplan");
    sandbox_copy("repo/all", "corpus/plans/not-a-plan/terragrunt-all.jsonl");
    const char *dev = fingerprint_in("repo/dev", "tfplan", 0);
    const char *second = fingerprint_in("repo", "all", 1);

    assert_text(fingerprint_in("repo", "dev/tfplan", 0), dev);
    assert_lacks(fingerprint_in("repo/prod", "tfplan", 0), dev);
    assert_text(fingerprint_in("repo", "../tmp.1", 0), fingerprint_in("repo", "../tmp.2", 0));
    assert_lacks(fingerprint_in("repo", "all", 0), second);
    scratch_write("repo/all", format("a log line\n%s", sandbox_read("repo/all")));
    assert_text(fingerprint_in("repo", "all", 1), second);
}

Test(formats, text_starts_with_what_blocks_and_ends_with_the_result_of_the_whole)
{
    scratch_write("p.rules", "pack p\nrule a {\n for r in resources()\n require false\n}\n"
                             "rule b {\n severity warning\n require false\n}\n");
    scratch_write("bad/main.tf", "resource \"t_r\" \"a\" {}\n");
    scratch_write("good/main.tf", "locals {}\n");
    const char *text = SANDBOX("check", "-p", "p.rules", "bad", "good").out;

    cr_assert(
        str_starts_with(str_of(text), STR("BLOCKED 2 inputs: 1 finding blocks\n\nerror p.a\n")));
    assert_contains(text, "BLOCKED bad (source): 2 checks failed (1 blocking)  ");
    assert_contains(text, "PASSED good (source): 1 check failed (none blocking)  ");
    cr_assert(str_ends_with(str_of(text), STR("\n\nBLOCKED 2 inputs: 1 blocked, 1 passed\n")));
}

Test(formats, a_finding_in_a_shared_module_names_its_input)
{
    static const char *const signs[][2] = {{"sarif", "(in prod)"},  {"markdown", "in `prod`"},
                                           {"github", "(in prod)"}, {"gitlab", "(in prod)"},
                                           {"html", ">in prod<"},   {"text", "in prod\n"}};

    scratch_write("m/main.tf", "resource \"t_r\" \"a\" {}\n");
    scratch_write("dev/main.tf", "module \"m\" {\n source = \"../m\"\n}\n");
    scratch_write("prod/main.tf", sandbox_read("dev/main.tf"));
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        assert_contains(SANDBOX("audit", ".", "-p", hostile_policy(), "--format", signs[i][0]).out,
                        signs[i][1]);
}

Test(formats, help_keeps_its_lines_and_nothing_is_a_mention_or_a_placeholder)
{
    static const char *const signs[][2] = {
        {"text", "  help: Ask @team.\n\n        Or a@b.c\n"},
        {"markdown", "Remedy: Ask `@team`.  Or a@b.c\n"},
        {"junit", "\nAsk @team.\n\nOr a@b.c</failure>"},
        {"html", "<div>Ask @team.</div><div></div><div>Or a@b.c</div>"},
        {"sarif", "\"text\":\"x{{0}}\""},
    };

    scratch_write("p.rules", "pack p\nrule r {\n help \"Ask @team.\\n\\nOr a@b.c\"\n"
                             " require false\n message \"x{0}\"\n}\n");
    scratch_write("main.tf", "locals {}\n");
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        assert_contains(SANDBOX("check", "-p", "p.rules", "--format", signs[i][0]).out,
                        signs[i][1]);
}

Test(formats, a_pass_says_what_was_not_checked)
{
    static const char *const names[] = {"text", "markdown", "github", "html"};

    scratch_write(
        "main.tf",
        "module \"m\" {\n source = \"example.test/a/b/c\"\n}\nresource \"x_y\" \"z\" {}\n");
    scratch_write("p.rules", "pack p\nrule r { require true }\n");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(ending_with(0, SANDBOX("check", "-p", "p.rules", "--format", names[i])).out,
                        "1 check passed; 1 part not checked");
}

Test(formats, text_does_not_call_a_waived_rule_an_error)
{
    scratch_write("main.tf", "locals {}\n");
    scratch_write("p.rules", "pack p\nrule r { require false }\n");
    scratch_write(".tfverdict.yaml",
                  "policies: [p.rules]\nwaivers:\n"
                  "  - {rule: p.r, reason: a lab, owner: me, expires: 2999-01-01}\n");
    assert_contains(ending_with(0, SANDBOX("check")).out, "  waived        1  p.r  ");
    assert_contains(SANDBOX("check", "-v").out, "\nwaived p.r\n");
}
