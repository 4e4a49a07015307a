/* The `path` clause and `meta section`, in each format. */
#include "tests/support/sandbox.h"

static void write_estate(void)
{
    scratch_write("root/main.tf", "resource \"t_door\" \"front\" {\n"
                                  "  label = \"<b>`hall`\"\n"
                                  "}\n"
                                  "resource \"t_room\" \"vault\" {\n"
                                  "  code = sensitive(\"CANARY-code\")\n"
                                  "}\n");
    scratch_write("p.rules",
                  "pack p\n"
                  "rule way {\n"
                  "  meta section = \"Ways <in>\"\n"
                  "  severity note\n"
                  "  for door in resources(\"t_door\")\n"
                  "  for room in resources(\"t_room\")\n"
                  "  require false\n"
                  "  message \"it can be entered\"\n"
                  "  path [\"street\", { at = door.values.label, note = door.values.label },\n"
                  "    { at = room.values.code, note = room.values.code },\n"
                  "    { at = \"yard\", note = \"gate ${undecided()}\", undecided = true }, room]\n"
                  "}\n");
}

static const char *report_as(const char *name)
{
    struct ending ending =
        ending_with(0, SANDBOX("check", "root", "-p", "p.rules", "--format", name));

    assert_lacks(ending.out, "CANARY");
    return ending.out;
}

Test(sections, text_lists_a_note_with_its_path)
{
    write_estate();
    const char *text = report_as("text");

    assert_contains(text, "Ways <in>: 1\n"
                          "  note      t_room.vault: it can be entered  p.way  root/main.tf:4\n"
                          "       street\n"
                          "    -> t_door.front: <b>`hall`  root/main.tf:2\n");
    assert_contains(text, "    ?> yard: gate (unknown)\n"
                          "    -> t_room.vault  root/main.tf:4\n");
    assert_lacks(text, "not blocking");
}

Test(sections, what_blocks_has_its_path_once)
{
    write_estate();
    sandbox_edit("p.rules", "severity note", "");
    const char *text = ending_with(1, SANDBOX("check", "root", "-p", "p.rules")).out;

    assert_contains(strstr(text, "street"), "Ways <in>: 1\n  1 finding above\n");
    assert_lacks(strstr(text, "Ways <in>"), "street");
}

Test(sections, instances_of_one_line_show_a_path_only_where_it_differs)
{
    scratch_write("root/main.tf", "resource \"t_room\" \"a\" {\n  count = 3\n"
                                  "  door = count.index < 2 ? \"oak\" : \"steel\"\n}\n");
    scratch_write("p.rules",
                  "pack p\nrule way {\n  for r in resources(\"t_room\")\n  require false\n"
                  "  path [\"street\", { at = r, note = r.values.door }]\n}\n");
    for (const char *const *name = WORDS("text", "markdown"); *name; name++) {
        const char *folded = SANDBOX("check", "root", "-p", "p.rules", "--format", *name).out;
        const char *full = SANDBOX("check", "root", "-p", "p.rules", "--format", *name, "-v").out;

        assert_contains(folded, "oak");
        assert_lacks(strstr(folded, "t_room.a[1]"), "oak");
        assert_contains(strstr(folded, "by a similar path"), "steel");
        assert_contains(strstr(full, "t_room.a[1]"), "oak");
    }
}

Test(sections, a_waived_finding_is_in_none)
{
    write_estate();
    scratch_write(".tfverdict.yaml", "waivers: [{rule: p.way, reason: locked}]\n");
    assert_lacks(report_as("text"), "Ways");
    assert_contains(report_as("text"), "1 waived");
}

Test(sections, markup_keeps_text_as_text)
{
    write_estate();
    assert_contains(report_as("markdown"), "  1. `street`\n  2. `t_door.front`: `` <b>`hall` `` at "
                                           "`root/main.tf:2`\n");
    assert_contains(report_as("markdown"), "  4. *undecided* `yard`");
    assert_lacks(report_as("markdown"), "<in>");
    assert_contains(report_as("html"), "<h2>Ways &lt;in&gt;</h2>");
    assert_contains(report_as("html"), "<li class=doubt><em>undecided</em> <code>yard</code>");
    assert_lacks(report_as("html"), "<b>`hall`");
}

Test(sections, json_and_sarif_carry_the_hops)
{
    const json_t *hops = NULL;
    const char *file = NULL;
    int line = 0;

    write_estate();
    cr_assert(!json_unpack(parse_json(report_as("json")), "{s[{so}]}", "findings", "path", &hops));
    cr_assert(json_array_size(hops) == 5);
    cr_assert(!json_unpack(json_array_get(hops, 1), "{s{ss si}}", "location", "file", &file, "line",
                           &line));
    assert_text(format("%s:%d", file, line), "root/main.tf:2");
    cr_assert(json_is_true(json_object_get(json_array_get(hops, 3), "undecided")));
    cr_assert(!json_unpack(parse_json(report_as("sarif")), "{s[{s[{s[{s[{so}]}]}]}]}", "runs",
                           "results", "codeFlows", "threadFlows", "locations", &hops));
    cr_assert(json_array_size(hops) == 5);
}

Test(sections, merged_shards_keep_the_hops)
{
    write_estate();
    const char *whole = ending_with(0, SANDBOX("audit", "root", "-p", "p.rules")).out;

    scratch_write(
        "1.json",
        SANDBOX("audit", "root", "-p", "p.rules", "--shard", "1/1", "--format", "json").out);
    assert_contains(whole, "?> yard");
    assert_text(SANDBOX("merge", "1.json").out, whole);
}

Test(sections, a_wrong_path_leaves_the_finding)
{
    write_estate();
    scratch_write("p.rules", "pack p\nrule way {\n  require false\n  path \"x\"\n}\n");
    assert_contains(ending_with(1, SANDBOX("check", "root", "-p", "p.rules")).out,
                    "(error: a path is a list of hops, not a string)");
    scratch_write("p.rules", "pack p\nrule way {\n  meta section = 1\n  path []\n}\n");
    const char *errors = ending_with(2, SANDBOX("check", "root", "-p", "p.rules")).err;

    assert_contains(errors, "meta section takes a string");
    assert_contains(errors, "must follow a require or a forbid");
}

Test(sections, path_is_still_a_name)
{
    write_estate();
    scratch_write("p.rules", "pack p\nrule way {\n  for path in [\"a\"]\n  require [\n"
                             "    path,\n  ] == [] ||\n  path == \"b\"\n  path [path]\n}\n");
    assert_contains(ending_with(1, SANDBOX("check", "root", "-p", "p.rules")).out, "       a\n");
}
