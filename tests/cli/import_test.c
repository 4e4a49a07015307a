/* `import`, `export` and `friend`. Expected values follow docs/reference/language.md. */
#include "tests/support/sandbox.h"

#define PLAN project_path("corpus/plans/aws-create/plan.json")

static const char library[] = "pack lib\n"
                              "param least = 2\n"
                              "table sizes = \"sizes.json\"\n"
                              "let _step = 10\n"
                              "let floor = param.least * _step\n"
                              "func above(n) = n > floor + length([for s in sizes : s])\n";

static void write_policy(const char *lib, const char *team)
{
    scratch_write("policy/sizes.json", "{\"a\": 1}");
    scratch_write("policy/lib.rules", lib);
    scratch_write("policy/team.rules", format("pack team\n%s\n", team));
}

static const char *digest_with(const char *param)
{
    struct ending ending =
        SANDBOX("check", "--policy", "policy", "--param", param, "--format", "json", PLAN);
    json_t *policy = json_object_get(parse_json(ending.out), "policy");

    cr_assert(policy, "%s%s", ending.out, ending.err);
    char *text = json_dumps(policy, JSON_ENCODE_ANY);

    arena_defer(test_arena(), free, text);
    return text;
}

Test(import, a_func_reads_the_names_of_its_own_pack)
{
    write_policy(library, "import lib\nparam least = 100\nlet floor = 1000\nlet sizes = [1, 2, 3]\n"
                          "rule r {\n  require lib::above(22) && floor == 1000\n}");
    ending_with(0, SANDBOX("check", "--policy", "policy", PLAN));
    ending_with(1, SANDBOX("check", "--policy", "policy", "--param", "lib.least=3", PLAN));
    assert_text(SANDBOX("eval", "--policy", "policy",
                        "[lib::floor, floor, lib::sizes.a, { lib::floor = team::floor }]")
                    .out,
                "[20,1000,1,{\"20\":1000}]\n");

    const char *explained = SANDBOX("explain", "--policy", "policy", "team.r").out;
    assert_contains(explained, "parameters: lib.least\n");
    assert_contains(explained, "# From pack lib:\n  param least = 2\n");
}

Test(import, mistakes_are_errors_with_suggestions)
{
    static const struct {
        const char *lib, *team, *error, *hint;
    } cases[] = {
        {"", "import lub", "there is no pack \"lub\"", "did you mean \"lib\""},
        {"", "let a = lib::floor", "pack lib is not imported", "`import lib`"},
        {"", "import lib\nlet a = lib::abov(1)", "no func, let or table \"abov\"", "\"above\""},
        {"", "import lib\nlet a = lib::_step", "\"_step\" is private to pack lib", "with _"},
        {"", "import lib\nlet a = lib::least", "no func, let or table", "a parameter is read"},
        {"", "import lib\nlet a = lib::above", "this is a func", "lib::above(...)"},
        {"", "import lib\nlet a = lib::floor()", "this is no func", "without ()"},
        {"", "import lib\nlet a = lib::above()", "lib::above takes 1 argument", "not 0"},
        {"", "import team", "team imports team", "rename"},
        {"import team", "import lib", "lib imports team imports lib", "a pack of its own"},
        {"export above", "import lib\nlet a = lib::floor", "does not export \"floor\"", "`export`"},
        {"export abov", "", "\"abov\" to export", "\"above\""},
        {"export _step", "", "is private", "rename"},
        {"export above\nfriend team", "import lib\nlet a = lib::_step", "is private", "with _"},
        {"", "import layers\nlet a = layers::declares(1)", "does not export", "--pack layers"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_policy(format("%s%s\n", library, cases[i].lib), cases[i].team);
        struct ending ending = ending_with(2, SANDBOX("check", "--policy", "policy", PLAN));

        assert_contains(ending.err, cases[i].error);
        assert_contains(ending.err, cases[i].hint);
        assert_lacks(strstr(ending.err, "error: ") + 1, "error: ");
    }
}

Test(import, a_friend_reads_what_is_not_exported)
{
    write_policy(format("%sexport above\nfriend other, team\n", library),
                 "import lib\nrule r {\n  require lib::floor == 20\n}");
    ending_with(0, SANDBOX("check", "--policy", "policy", PLAN));
    assert_contains(SANDBOX("rules", "--policy", "policy", "--format", "markdown").out,
                    "after `import lib`:\n\n    func above(n)\n");
}

Test(import, it_switches_no_rule_on_and_is_in_the_digest)
{
    write_policy(library, "import layers\nrule r {\n  require true\n}");
    assert_lacks(ending_with(0, SANDBOX("rules", "--policy", "policy")).out, "layers.");
    cr_assert(strcmp(digest_with("layers.env=a"), digest_with("layers.env=b")) != 0);

    write_policy(library, "rule r {\n  require true\n}");
    assert_text(digest_with("layers.env=a"), digest_with("layers.env=b"));
}

Test(import, older_packs_keep_their_names)
{
    scratch_write("policy/a.rules", "pack layers\nlet import = 1\nfunc export(friend) = friend\n");
    scratch_write("policy/b.rules",
                  "pack import\nimport layers\nrule import {\n"
                  "  require layers::export(layers::import) == core::abs(-1)\n}\n");
    ending_with(0, SANDBOX("check", "--policy", "policy", PLAN));
}

Test(import, tests_lint_and_fmt_know_it)
{
    write_policy(library, "import lib\n\nrule r {\n  require lib::above(22)\n}");
    scratch_write("policy/team_test.rules",
                  "pack team\n\ntest \"raised\" {\n  source \"\"\n  param lib.least = 3\n  expect "
                  "fail r\n}\n\n"
                  "test \"as it is\" {\n  source \"\"\n  expect pass r\n}\n");
    ending_with(0, SANDBOX("test", "policy", "--coverage"));
    ending_with(0, SANDBOX("test", "policy/team_test.rules"));
    ending_with(0, SANDBOX("lint", "policy"));
    ending_with(0, SANDBOX("lint", "policy/team.rules"));
    ending_with(0, SANDBOX("fmt", "--check", "policy"));

    write_policy(library, "import lib\nimport layers\nrule r {\n  require lib::above([])\n}");
    struct ending ending = ending_with(1, SANDBOX("lint", "policy"));
    assert_contains(ending.err, "\"layers\" is imported and never used");
    assert_contains(ending.err, "in the call at policy/team.rules:5");
}

Test(import, an_included_rule_runs_once_and_alone_under_its_own_id)
{
    const char *plan = project_path("corpus/scenarios/kvm-hardware-targeted/tfplan");
    const char *alone = findings_of(SANDBOX("check", "--pack=xc", "--format=json", plan));

    assert_contains(alone, "fail terraform.no_target");
    assert_text(
        findings_of(SANDBOX("check", "--pack=xc", "--pack=terraform", "--format=json", plan)),
        alone);
    assert_contains(
        ending_with(1, SANDBOX("check", "--pack=xc", "--rule=terraform.no_target", plan)).out,
        "-target");
    ending_with(2, SANDBOX("check", "--pack=xc", "--rule=terraform.no_changes", plan));
    ending_with(0, SANDBOX("check", "--pack=xc", "--param=terraform.recovery=true",
                           "--param=terraform.no_changes=true", plan));
}

Test(import, an_include_names_a_rule_of_an_import)
{
    static const char *const cases[][2] = {
        {"include \"terraform.no_target\"", "pack terraform is not imported"},
        {"import terraform\ninclude \"terraform.no_targte\"", "\"terraform.no_target\"?"},
        {"import terraform\ninclude terraform.no_target", "a rule's id in quotes"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_policy(library, cases[i][0]);
        assert_contains(ending_with(2, SANDBOX("check", "--policy", "policy", PLAN)).err,
                        cases[i][1]);
    }
}
