/* rules/catalogues, and the reports by control. */
#include "checker/catalogues.h"
#include "core/table.h"
#include "tests/support/monorepo.h"
#include "tests/support/plans.h"
#include "tests/support/questions.h"

static struct left_out_list all_left_out(void)
{
    struct str_list globs = {0};

    LIST_PUSH(test_arena(), &globs, STR("*"));
    return left_out_checks(test_arena(), &globs);
}

/* Calls `check` with each word that a built-in rule has under that name in its `meta`. */
static void for_each_word(const char *name, struct table *table,
                          void (*check)(struct table *, const char *rule, const char *word))
{
    json_t *rules = parse_json(ending_with(0, SANDBOX("rules", "--format=json")).out);
    size_t seen = 0;

    for (size_t i = 0; i < json_array_size(rules); i++) {
        json_t *rule = json_array_get(rules, i);
        json_t *words = json_object_get(json_object_get(rule, "meta"), name);
        size_t count = json_is_string(words) ? 1 : json_array_size(words);

        for (size_t j = 0; j < count; j++, seen++)
            check(table, json_string_value(json_object_get(rule, "id")),
                  json_string_value(json_is_string(words) ? words : json_array_get(words, j)));
    }
    cr_assert(seen);
}

static void is_not_left_out(struct table *left_out, const char *rule, const char *alias)
{
    cr_expect(!table_get(left_out, str_lower_ascii(test_arena(), str_of(alias))),
              "%s is an alias of %s, and is left out too", alias, rule);
}

Test(catalogues, no_check_is_both_an_alias_and_left_out)
{
    struct left_out_list checks = all_left_out();
    struct table ids = {.arena = test_arena()};

    for (size_t i = 0; i < checks.count; i++)
        cr_expect(table_add(&ids, str_lower_ascii(test_arena(), checks.items[i].id)),
                  "%.*s is left out twice", STR_ARG(checks.items[i].id));
    for_each_word("aliases", &ids, is_not_left_out);
}

static void is_listed(struct table *controls, const char *rule, const char *control)
{
    cr_expect(table_get(controls, str_of(control)), "%s cites %s, which no catalogue has", rule,
              control);
}

Test(catalogues, rules_cite_only_listed_controls)
{
    struct arena *arena = test_arena();
    struct catalogue_list catalogues = builtin_catalogues(arena);
    struct table controls = {.arena = arena};

    cr_assert_eq(catalogues.count, paths_matching("rules/catalogues/*.controls").count);
    for (size_t i = 0; i < catalogues.count; i++) {
        const struct catalogue *each = &catalogues.items[i];

        cr_expect(each->title.len && each->version.len && each->controls.count &&
                      str_equal(each->prefix, str_lower_ascii(arena, each->prefix)),
                  "%.*s needs a title, a version, controls and a name in lower case",
                  STR_ARG(each->prefix));
        for (size_t j = 0; j < each->controls.count; j++) {
            struct str name = str_format(arena, "%.*s:%.*s", STR_ARG(each->prefix),
                                         STR_ARG(each->controls.items[j]));

            cr_expect(table_add(&controls, name), "%s is listed twice", name.ptr);
        }
    }
    for_each_word("controls", &controls, is_listed);
}

Test(catalogues, explain_and_migrate_say_why_a_check_is_left_out)
{
    struct left_out_list checks = all_left_out();

    cr_assert(checks.count);
    const char *id = format("%.*s", STR_ARG(checks.items[0].id));
    const char *reason = format("left out: %.*s", STR_ARG(checks.items[0].reason));
    const char *lowered = str_copy(test_arena(), str_lower_ascii(test_arena(), str_of(id))).ptr;
    assert_text(ending_with(0, SANDBOX("explain", lowered)).out, format("%s is %s.\n", id, reason));

    scratch_git(WORDS("init", "-q"));
    FILES("main.tf", "resource \"aws_vpc\" \"a\" {}\n", ".trivyignore", format("%s\nX_1\n", id));
    const char *printed = ending_with(0, SANDBOX("migrate")).out;
    assert_contains(printed, format("#   %s, .trivyignore:1 -- %s\n", id, reason));
    assert_contains(printed, "#   X_1, .trivyignore:2\n");

    FILES("p.rules", format("pack p\nrule own {\nmeta aliases = \"%s\"\nrequire true\n}\n", id));
    printed = ending_with(0, SANDBOX("explain", id, "-p", "p.rules")).out;
    assert_contains(printed, "p.own");
    assert_lacks(printed, "left out");
}

Test(catalogues, explain_takes_aliases_and_controls)
{
    for (const char *const *id = WORDS("CKV_AWS_17", "AVD-AWS-0180", "AWS-0180"); *id; id++)
        assert_contains(ending_with(0, SANDBOX("explain", *id)).out, "aws.database_public: ");
    assert_text(ending_with(0, SANDBOX("explain", "nist-800-53-r5:PE-2")).out,
                "No rule relates to nist-800-53-r5:PE-2.\n");
    ending_with(2, SANDBOX("explain", "nist-800-53-r5:PE-999"));
}

#define RULE(name, controls, body) "rule " name " {\nmeta controls = [" controls "]\n" body "\n}\n"
#define NIST(id) "\"nist-800-53-r5:" id "\","

static void write_estate(void)
{
    scratch_git(WORDS("init", "-q"));
    FILES(".tfverdict.yaml", "policies: [p.rules]\n", "a/main.tf", SWITCH_ON, "b/main.tf",
          SWITCH_OFF, "p.rules",
          "pack p\n" RULE("off", NIST("AC-2") "\"NIST-800-53-R5:ac-2\", \"own:<b>`\"",
                          "for r in resources()\nforbid r.values.on")
              RULE("fine", NIST("AC-2") NIST("AC-3") NIST("AC-4") NIST("ZZ-1"), "require true")
                  RULE("planned", NIST("AC-4") NIST("AC-5"), "for c in changes()\nrequire true")
                      RULE("idle", NIST("AC-6"),
                           "for r in resources(\"x_elsewhere\")\nrequire false"));
}

static json_t *nist_of(struct ending ending)
{
    return json_array_get(json_object_get(parse_json(ending.out), "catalogues"), 0);
}

static const char *results_of(const json_t *catalogue)
{
    const json_t *controls = json_object_get(catalogue, "controls");
    const char *text = "";

    for (size_t i = 0; i < json_array_size(controls); i++) {
        const json_t *control = json_array_get(controls, i);

        text = format("%s%s %s, %zu; ", text, json_string_value(json_object_get(control, "id")),
                      json_string_value(json_object_get(control, "result")),
                      json_array_size(json_object_get(control, "rules")));
    }
    return text;
}

Test(catalogues, a_control_has_the_gravest_result_of_its_rules)
{
    write_estate();
    json_t *nist = nist_of(ending_with(1, SANDBOX("audit", ".", "--by-control", "--format=json")));
    char *not_covered = json_dumps(json_object_get(nist, "not_covered"), 0);

    arena_defer(test_arena(), free, not_covered);
    assert_text(results_of(nist), "AC-2 blocking, 2; AC-4 passed in part, 2; AC-3 passed, 1; "
                                  "ZZ-1 passed, 1; AC-5 skipped, 1; AC-6 nothing to check, 1; ");
    assert_contains(not_covered, "\"AC-7\"");
    assert_lacks(not_covered, "\"AC-6\"");
    cr_assert(json_object_get(nist, "version"));
    assert_lacks(SANDBOX("audit", ".", "--format=json").out, "catalogues");

    SANDBOX("audit", ".", "--shard=1/1", "--by-control", "--format=json", "--output=s.json");
    cr_assert(
        json_equal(nist, nist_of(SANDBOX("merge", "s.json", "--by-control", "--format=json"))));
}

Test(catalogues, no_control_passes_whole_beside_what_was_not_checked)
{
    write_estate();
    FILES("c/main.tf", "resource {\n");
    assert_contains(results_of(nist_of(SANDBOX("audit", ".", "--by-control", "--format=json"))),
                    "AC-3 passed in part");
}

Test(catalogues, each_format_for_people_names_what_is_not_covered)
{
    write_estate();
#define REPORT(format) \
    SANDBOX("audit", ".", "--by-control", "--control=*:AC-2", "--control=*:AC-7", format).out
    FILES("q.rules", "pack q\n" RULE("other", "\"x:AC-7\"", "require true"), ".tfverdict.yaml",
          "policies: [p.rules, q.rules]\n");
    assert_contains(REPORT("--format=text"), "  rules relate to 1 of 2 controls: 1 blocking\n"
                                             "  blocking          AC-2  p.off (1 blocking)\n"
                                             "  no selected rule  AC-7\n");
    assert_contains(REPORT("--format=markdown"),
                    "- **blocking** `AC-2`: `p.off` (1 blocking)\n- no selected rule: `AC-7`\n");
    assert_contains(REPORT("--format=html"), "\"nist-800-53-r5:AC-7\">AC-7</code></p>");
    assert_lacks(SANDBOX("audit", ".", "--format=html").out, "<b>`");
}
