/* What rules mean, from policy text to report. Expected values follow docs/reference/language.md.
 */
#include <sys/stat.h>

#include "tests/support/harness.h"

/* Two creates: all of `a` is known, and nothing of `b`. */
static const char *two_instances(void)
{
    return scratch_write(
        "plan.json",
        "{\"format_version\":\"1.2\",\"terraform_version\":\"1.15.5\",\"planned_values\":{},"
        "\"resource_changes\":["
        "{\"address\":\"t_r.b\",\"mode\":\"managed\",\"type\":\"t_r\",\"name\":\"b\","
        "\"provider_name\":\"h/n/t\",\"change\":{\"actions\":[\"create\"],\"before\":null,"
        "\"after\":{},\"after_unknown\":{\"size\":true,\"peers\":true}}},"
        "{\"address\":\"t_r.a\",\"mode\":\"managed\",\"type\":\"t_r\",\"name\":\"a\","
        "\"provider_name\":\"h/n/t\",\"change\":{\"actions\":[\"create\"],\"before\":null,"
        "\"after\":{\"size\":1,\"peers\":[{\"address\":\"10.0.0.1\"}]}}}]}");
}

static struct ending check_policy(const char *text, const char *flag)
{
    const char *policy = scratch_write("p.rules", format("pack p\n%s\n", text));

    return TFVERDICT("check", "--format=json", "-p", policy, two_instances(), flag);
}

#define EACH "rule r {\n for r in resources()\n"

Test(rules, outcomes_and_exit_codes)
{
    static const struct {
        const char *policy, *flag;
        int status;
        const char *findings;
    } cases[] = {
        {EACH "require r.name != \"c\"\n}", NULL, 0, ""},
        {EACH "require r.values.size > 1\n}", NULL, 1, "fail p.r t_r.a\nunknown p.r t_r.b\n"},
        {EACH "forbid r.values.size > 1\n}", NULL, 1, "unknown p.r t_r.b\n"},
        {EACH "forbid r.values.sise > 1\n}", NULL, 1, "error p.r t_r.a\nerror p.r t_r.b\n"},
        {EACH "require r.name\n}", NULL, 1, "error p.r t_r.a\nerror p.r t_r.b\n"},
        {EACH "where r.values.size == 2\nrequire true\n}", NULL, 0, ""},
        {EACH "where r.values.size == 2\nrequire false\n}", NULL, 1, "unknown p.r t_r.b\n"},
        {EACH "where r.values.size == 2\nrequire r.nmae\n}", NULL, 1, "unknown p.r t_r.b\n"},
        {EACH "for p in r.values.peers\nrequire false\n}", NULL, 1,
         "fail p.r t_r.a\nunknown p.r t_r.b\n"},
        {EACH "for p in r.name\nrequire true\n}", NULL, 1, "error p.r t_r.a\nerror p.r t_r.b\n"},
        {EACH "let x = r.nmae\nrequire true\n}", NULL, 1, "error p.r t_r.a\nerror p.r t_r.b\n"},
        {EACH "unknown warn\nforbid r.values.size > 1\n}", NULL, 0, "unknown p.r t_r.b\n"},
        {EACH "unknown warn\nforbid r.values.size > 1\n}", "--fail-on=warning", 1,
         "unknown p.r t_r.b\n"},
        {"rule r {\n severity note\n require false\n}", "--fail-on=warning", 0, "fail p.r\n"},
        {"param soft = false\nrule r {\n severity param.soft ? \"warning\" : \"error\"\n"
         "require false\n}",
         "--param=p.soft=true", 0, "fail p.r\n"},
        {"param soft = true\nrule r {\n severity param.soft ? warning : error\n require false\n}",
         NULL, 0, "fail p.r\n"},
        {"rule r {\n severity upper(\"x\")\n require true\n}", NULL, 1, "error p.r\n"},
        {"rule r {\n for i in [1, 2]\n require false\n message \"same\"\n}", NULL, 1, "fail p.r\n"},
        {"rule r {\n where false { require false }\n require false\n at \"x.y\"\n}", NULL, 1,
         "fail p.r x.y\n"},
        {"rule r {\n for k, v in {a = 1}\n require false\n at {address = \"${k}${v}\"}\n}", NULL, 1,
         "fail p.r a1\n"},
        {EACH "needs r.name == \"b\"\nrequire false\n}", NULL, 1, "fail p.r t_r.b\n"},
        {"rule r {\n for b in blocks() { require false }\n require true\n}", "--rule=p.r", 1,
         "unknown p.r\n"},
        {"rule r {\n require length(blocks()) > 0\n}\nrule s { require true }", NULL, 1,
         "unknown p.r\n"},
        {"rule r {\n require length(blocks()) > 0\n}\nrule s { require false }", "--rule=p.s*", 1,
         "fail p.s\n"},
        {"rule r {\n require !input.has.source || length(blocks()) > 0\n}", NULL, 0, ""},
        {"param keys = [\"x\"]\nrule r { require param.keys == [\"01\"] }", "--param=p.keys=01", 0,
         ""},
        {"param n\nrule r { require param.n + 1 == 3 }", "--param=p.n=2", 0, ""},
        {"func twice(x) = half(x) * 4\nfunc half(x) = x / 2\nlet n = twice(3)\n"
         "rule r { require n == 6 }",
         NULL, 0, ""},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = check_policy(cases[i].policy, cases[i].flag);

        cr_expect(ending.status == cases[i].status && ending.status < 2 &&
                      !strcmp(findings_of(ending), cases[i].findings),
                  "%s\nexit %d\n%s%s", cases[i].policy, ending.status, ending.out, ending.err);
    }
}

Test(rules, a_policy_that_cannot_judge_exits_2)
{
    static const struct {
        const char *policy, *flag, *cause;
    } cases[] = {
        {"", NULL, "the policy has no rules"},
        {"rule r {\n needs input.has.source\n require true\n}", NULL, "every rule was skipped"},
        {"rule r { where true }", NULL, "it has no require or forbid"},
        {"rule r {\n needs false\n message \"later\"\n require true\n}", NULL, "p.r: later"},
        {"rule r {\n severity note\n for b in blocks() { require false }\n}", NULL,
         "p.r: needs source"},
        {"let a = b\nlet b = a\nrule r { require a }", NULL, "in terms of itself"},
        {"func f(x) = f(x)\nrule r { require f(1) }", NULL, "in terms of itself"},
        {"func f(x) = x\nrule r { require f(1, 2) }", NULL, "f takes 1 argument, not 2"},
        {"rule r { require upper() }", NULL, "upper takes 1 argument, not 0"},
        {"rule r { require true }\nrule r { require true }", NULL, "declared twice"},
        {"param days = 1\nrule r { require param.dyas }", NULL, "did you mean \"days\"?"},
        {"param days = 1\nrule r { require days }", NULL, "did you mean param.days?"},
        {"rule r { require resources }", NULL, "it is a function"},
        {"rule r {\n message \"m\"\n require true\n}", NULL, "must follow a require"},
        {"rule r {\n severity warnign\n require true\n}", NULL, "did you mean \"warning\"?"},
        {"rule r {\n where true { severity note }\n}", NULL, "inner braces"},
        {"table t = \"none.json\"\nrule r { require t }", NULL, "none.json"},
        {"rule r { require true }", "--rule=r", "did you mean \"p.r\"?"},
        {"rule r { require true }", "--rule=terraform.no_target", "not in the packs"},
        {"rule r { require true }", "--pack=terrafrom", "did you mean \"terraform\"?"},
        {"param days = 1\nrule r { require true }", "--param=p.dyas=1", "\"p.days\""},
        {"param days = 1\nrule r { require true }", "--param=p.days=many", "takes a number"},
        {"param keys = []\nrule r { require true }", "--param=p.keys=[a", "cannot be read"},
        {"rule r { require true }", "--polcy=x", "did you mean --policy?"},
        {"rule r { require true }", "--fail-on=off", "--fail-on takes"},
        {"rule r { require true }", "--rule=", "needs a value"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = check_policy(cases[i].policy, cases[i].flag);

        cr_expect(ending.status == 2 && strstr(ending.err, cases[i].cause) && !ending.out[0],
                  "%s\nexit %d\n%s%s", cases[i].policy, ending.status, ending.out, ending.err);
    }
}

Test(rules, several_compile_errors_come_at_once_with_their_lines)
{
    struct ending ending = check_policy(EACH "require lenght(r.name) > 0\nforbid rr.name\n}", NULL);

    assert_contains(ending.err, "p.rules:4:9: error: there is no function \"lenght\"\n"
                                "    4 | require lenght(r.name) > 0\n"
                                "      |         ^^^^^^ did you mean \"length\"?\n");
    assert_contains(ending.err, "p.rules:5:8: error: there is no name \"rr\"");
}

Test(rules, a_rule_that_is_named_may_not_be_skipped)
{
    const char *policy = scratch_write(
        "p.rules", "pack p\nrule r { require length(blocks()) > 0 }\nrule s { require true }\n");
    struct ending ending =
        TFVERDICT("check", "-p", policy, "--rule", "p.r", "--rule", "p.s", two_instances());

    assert_status(ending, 1);
    assert_contains(ending.out, "required, but skipped p.r: needs source");
}

Test(rules, messages_show_values_and_survive_unknowns_and_errors)
{
    assert_contains(check_policy(EACH "require r.name != \"\" && r.values.size > 1\n}", NULL).out,
                    "required: r.name != \\\"\\\" && r.values.size > 1 (r.values.size is 1)");

    struct ending ending =
        check_policy(EACH "require false\nmessage \"${r.values.size} of ${[r.name]} ${r.nmae}\"\n"
                          "detail size = r.values.size\n}",
                     NULL);
    assert_text(findings_of(ending), "fail p.r t_r.a\nfail p.r t_r.b\n");
    assert_contains(ending.out, "(unknown) of [\\\"b\\\"] (error: there is no attribute");
    assert_contains(ending.out, "\"$unknown\": true");
}

Test(rules, a_type_one_slip_away_is_an_error)
{
    struct ending ending =
        check_policy("rule r {\nfor r in resources(\"t_rr\")\nrequire false\n}", NULL);

    assert_status(ending, 1);
    assert_contains(ending.out, "the input has no t_rr; did you mean \\\"t_r\\\"?");
}

static const char *policy_digest_of(struct ending ending)
{
    return json_string_value(
        json_object_get(json_object_get(parse_json(ending.out), "policy"), "sha256"));
}

Test(rules, the_policy_digest_follows_content_and_not_paths)
{
    const char *one = "pack p\nparam n = 1\nrule a { require true }\n";
    const char *two = "pack p\ntable t = \"t.json\"\nrule b { require t }\n";
    const char *plan = two_instances();

    scratch_write("x/1.rules", one);
    scratch_write("x/2.rules", two);
    scratch_write("x/t.json", "true");
    scratch_write("y z/b.rules", one);
    scratch_write("y z/a.rules", two);
    scratch_write("y z/t.json", "true");
#define DIGEST(folder, flag) \
    policy_digest_of(TFVERDICT("check", "--format=json", "-p", scratch_path(folder), plan, flag))
    const char *base = DIGEST("x", NULL);

    assert_text(DIGEST("y z", NULL), base);
    cr_expect(strcmp(DIGEST("x", "--param=p.n=2"), base) != 0);
    cr_expect(strcmp(DIGEST("x", "--rule=p.a"), base) != 0);
    cr_expect(strcmp(DIGEST("x", "--fail-on=note"), base) != 0);
    scratch_write("x/t.json", "false");
    cr_expect(strcmp(DIGEST("x", NULL), base) != 0);
}

Test(rules, the_text_report_is_plain_off_a_terminal_and_keeps_text_as_text)
{
    const char *policy = scratch_write(
        "p.rules", "pack p\nrule r \"Title\" {\n help \"Mend it.\"\n for r in resources()\n"
                   " where r.name == \"a\"\n require false\n message \"a\\u001b[2Jb\\nc\"\n}\n");
    struct ending ending = invoke((struct invocation){
        .arguments = WORDS("check", "-p", policy, "-"), .input = two_instances()});

    assert_status(ending, 1);
    assert_contains(
        ending.out,
        "error p.r: Title\n  fail t_r.a\n    a\\u001b[2Jb\\nc\n"
        "  help: Mend it.\n\nplan: 2 to create\n\nBLOCKED - (plan-json): 1 check failed  sha256:");
    assert_lacks(ending.out, "\033");
}

Test(rules, a_failing_rule_test_says_what_it_got)
{
    const char *tests =
        scratch_write("p.rules", "pack p\nrule r {\n for c in changes()\n require false\n}\n"
                                 "test \"t\" {\n change \"t_r.a\" = { action = \"create\" }\n"
                                 " expect fail r t_r.a\n expect fail r t_r.b\n expect pass r\n}\n");
    struct ending ending = TFVERDICT("test", tests);

    assert_status(ending, 1);
    assert_lacks(ending.out, "p.rules:8:");
    assert_contains(ending.out,
                    "p.rules:9: expect fail r t_r.b\n    got fail t_r.a: required: false");
    assert_contains(ending.out, "p.rules:10: expect pass r");
}

Test(rules, a_pack_knows_whether_it_was_requested)
{
    const char *source = scratch_write(
        "m/main.tf", "resource \"azurerm_route_server\" \"hub\" {}\n"
                     "resource \"azurerm_route_server_bgp_connection\" \"firewall\" {}\n");

    assert_lacks(findings_of(TFVERDICT("check", "--format=json", source)), "xc.azure_bgp_rejected");
    assert_contains(findings_of(TFVERDICT("check", "--format=json", "--pack=xc", source)),
                    "fail xc.azure_bgp_rejected");
}

Test(rules, the_mode_of_a_plan_is_a_warning_when_its_rule_is_named)
{
    const char *plan =
        scratch_write_bytes("m/plan.json", read_whole("corpus/scenarios/target-pass/plan.json"));

    cr_assert_eq(chmod(plan, 0644), 0);
    assert_lacks(findings_of(TFVERDICT("check", "--format=json", plan)), "artifact_mode");
    struct ending named =
        TFVERDICT("check", "--format=json", "--rule=terraform.artifact_mode", plan);
    assert_status(named, 0);
    assert_contains(findings_of(named), "fail terraform.artifact_mode");
}

Test(rules, the_installed_schema_wins_over_the_table_of_choices)
{
    const char *schema = scratch_write(
        "schema.json",
        "{\"format_version\":\"1.0\",\"provider_schemas\":{\"registry.terraform.io/f5-sales-demo/"
        "xcsh\":"
        "{\"resource_schemas\":{\"xcsh_securemesh_site_v2\":{\"block\":{\"block_types\":{"
        "\"disable_ha\":{\"nesting_mode\":\"single\",\"block\":{}},"
        "\"edge\":{\"nesting_mode\":\"single\",\"block\":{\"attributes\":{"
        "\"novel\":{\"type\":[\"object\",{}],\"optional\":true}}}}}}}}}}}");
    const char *source =
        scratch_write("m/main.tf", "terraform {\n required_providers {\n"
                                   "  xcsh = { source = \"f5-sales-demo/xcsh\" }\n }\n}\n"
                                   "resource \"xcsh_securemesh_site_v2\" \"a\" {\n"
                                   " disable_ha {}\n edge {\n  novel {}\n }\n}\n"
                                   "resource \"xcsh_securemesh_site_v2\" \"b\" {\n edge = {}\n}\n");
    struct ending ending = TFVERDICT("check", "--schema", schema, source);

    assert_contains(ending.out, "write novel = {}");
    assert_contains(ending.out, "edge is a block");
    assert_lacks(ending.out, "write disable_ha = {}");
}

Test(rules, the_descriptions_of_a_schema_give_exclusive_groups)
{
    const char *schema = scratch_write(
        "schema.json",
        "{\"format_version\":\"1.0\",\"provider_schemas\":{\"registry.terraform.io/hashicorp/"
        "xcsh\":"
        "{\"resource_schemas\":{\"xcsh_novel\":{\"block\":{\"attributes\":{"
        "\"a\":{\"type\":\"string\",\"description\":\"[OneOf: a, b; Default: c] Text.\"},"
        "\"b\":{\"type\":\"string\"},\"c\":{\"type\":\"string\"}},\"block_types\":{"
        "\"d\":{\"nesting_mode\":\"single\",\"block\":{\"description\":\"Exclusive with [b c]\"}}"
        "}}}}}}}");
    const char *source =
        scratch_write("m/main.tf", "resource \"xcsh_novel\" \"ab\" {\n a = 1\n b = 1\n}\n"
                                   "resource \"xcsh_novel\" \"ac\" {\n a = 1\n c = 1\n}\n"
                                   "resource \"xcsh_novel\" \"cd\" {\n c = 1\n d {}\n}\n");

    assert_text(findings_of(TFVERDICT("check", "--format=json", "--schema", schema, source)),
                "fail xc.oneof xcsh_novel.ab\nfail xc.oneof xcsh_novel.cd\n");
}

Test(rules, a_list_of_regions_switches_the_layers_pack_on)
{
    const char *source = scratch_write("m/main.tf", "");

    scratch_write("m/global.auto.tfvars", "primary_region = \"eus\"\nactive_regions = [\"weu\"]\n");
    assert_contains(findings_of(TFVERDICT("check", "--format=json", source)),
                    "fail layers.primary_active");
}
