/* `meta`, `--control` and aliases. Expected values follow docs/reference/language.md. */
#include "tests/support/sandbox.h"

#define PLAN project_path("corpus/plans/aws-create/tfplan")
#define META                                                                                     \
    "{\"aliases\": \"CKV_1\", \"controls\": [\"cis:1.2\", \"nist:AC-6\"], \"own\": {\"n\": -1}," \
    " \"tags\": [\"iam\", \"cis:1.2\"], \"url\": \"https://example.com/a\"}"

static void write_policy(void)
{
    scratch_write("p.rules", "pack p\nlet meta = false\n"
                             "rule a {\n  meta controls = [\"cis:1.2\", \"nist:AC-6\"]\n"
                             "  meta aliases = \"CKV_1\"\n  meta tags = [\"iam\", \"cis:1.2\"]\n"
                             "  meta url = \"https://example.com/a\"\n  require meta\n"
                             "  meta own = { n = -1 }\n}\n"
                             "rule b {\n  meta controls = \"cis:2\"\n  require meta\n}\n"
                             "rule c { require meta }\n");
}

static json_t *first(const json_t *object, const char *name)
{
    return json_array_get(json_object_get(object, name), 0);
}

static json_t *first_sarif_rule(struct ending ending)
{
    json_t *tool = json_object_get(first(parse_json(ending.out), "runs"), "tool");

    return first(json_object_get(tool, "driver"), "rules");
}

static void assert_member(const json_t *object, const char *name, const char *expected)
{
    cr_assert(json_equal(json_object_get(object, name), parse_json(expected)), "%s is not %s in %s",
              name, expected, json_dumps(object, 0));
}

Test(meta, listings_and_reports_carry_it)
{
    write_policy();
    json_t *rules = parse_json(SANDBOX("rules", "-p", "p.rules", "--format", "json").out);
    assert_member(json_array_get(rules, 0), "meta", META);
    assert_member(json_array_get(rules, 2), "meta", "{}");
    assert_member(first(parse_json(SANDBOX("check", PLAN, "-p", "p.rules", "--format", "json").out),
                        "findings"),
                  "meta", META);

    json_t *rule = first_sarif_rule(SANDBOX("check", PLAN, "-p", "p.rules", "--format", "sarif"));
    assert_member(rule, "helpUri", "\"https://example.com/a\"");
    assert_member(rule, "properties",
                  "{\"tags\": [\"iam\", \"cis:1.2\", \"nist:AC-6\"],"
                  " \"controls\": [\"cis:1.2\", \"nist:AC-6\"], \"meta\": " META "}");

    SANDBOX("audit", PLAN, "-p", "p.rules", "--shard", "1/1", "--format", "json", "-o", "s.json");
    cr_assert(json_equal(rule, first_sarif_rule(SANDBOX("merge", "s.json", "--format", "sarif"))));

    rule = first_sarif_rule(
        SANDBOX("check", project_path("corpus/aws/insecure/tfplan"), "--format", "sarif"));
    assert_member(rule, "helpUri", "\"" TFVERDICT_RULES_URL "#aws\"");
}

Test(meta, controls_select_and_aliases_explain)
{
    write_policy();
#define SELECTED(...) \
    findings_of(SANDBOX("check", PLAN, "-p", "p.rules", "--format", "json", __VA_ARGS__))
    assert_text(SELECTED("--control", "cis:*"), "fail p.a\nfail p.b\n");
    assert_text(SELECTED("--control", "NIST:ac-6"), "fail p.a\n");
    assert_text(SELECTED("--control", "nist:*", "--control", "cis:2"), "fail p.a\nfail p.b\n");
    assert_text(SELECTED("--control", "cis:*", "--rule", "p.b*"), "fail p.b\n");
    assert_contains(
        ending_with(2, SANDBOX("check", PLAN, "-p", "p.rules", "--control", "nist:AC-7")).err,
        "did you mean \"nist:AC-6\"");
    assert_contains(ending_with(0, SANDBOX("explain", "-p", "p.rules", "ckv_1")).out, "p.a\n");
    ending_with(2, SANDBOX("explain", "-p", "p.rules", "CKV_2"));
}

Test(meta, a_verdict_for_some_controls_is_not_one_for_all)
{
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    scratch_write("p.rules", "pack p\nrule a {\n  meta controls = \"x\"\n  require true\n}\n"
                             "rule b { require false }\n");
    ending_with(0, SANDBOX("check", PLAN, "--control", "x", "--verdict", "v.json"));
    ending_with(0, SANDBOX("verify", "v.json", PLAN, "--control", "x"));
    assert_contains(ending_with(1, SANDBOX("verify", "v.json", PLAN)).out, "policy:");
}

Test(meta, mistakes_are_errors)
{
    static const char *const cases[][2] = {
        {"meta a = [upper(\"x\")]", "meta takes a constant"},
        {"meta a = -\"x\"", "must be a number"},
        {"meta a = 1\nmeta a = 2", "has this meta already"},
        {"meta controls = [1]", "a string or a list of strings"},
        {"meta url = \"javascript:alert(1)\"", "starts with https://"},
        {"where true {\nmeta a = 1\n}", "cannot stand in inner braces"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("p.rules", format("pack p\nrule r {\n%s\nrequire true\n}\n", cases[i][0]));
        assert_contains(ending_with(2, SANDBOX("rules", "-p", "p.rules")).err, cases[i][1]);
    }
}
