/* `--fact`. Expected values follow docs/reference/facts.md. */
#include "tests/support/sandbox.h"

#define PLAN project_path("corpus/plans/aws-create/tfplan")

Test(facts, values_are_read_as_documented)
{
    scratch_write("caf\xc3\xa9 a.json", "\xef\xbb\xbf{\"n\": 1.50}\r\n");
    scratch_write("b.YML", "- x\r\n- 2\r\n");
    assert_text(SANDBOX("eval", "facts", "--fact", "a=@caf\xc3\xa9 a.json", "--fact", "b=@b.YML",
                        "--fact", "c=007", "--fact", "d=7", "--fact", "e=", "--fact", "f=\"@${x}\"",
                        "--fact", "g=a=b,c", "--fact", "h={ on = true }")
                    .out,
                "{\"a\":{\"n\":1.5},\"b\":[\"x\",2],\"c\":\"007\",\"d\":7,\"e\":\"\","
                "\"f\":\"@${x}\",\"g\":\"a=b,c\",\"h\":{\"on\":true}}\n");
}

Test(facts, a_bad_one_is_refused_unquoted_though_no_rule_reads_it)
{
    static const char *const cases[][2] = {
        {"CANARY", "takes NAME=VALUE"},         {"=CANARY", "takes NAME=VALUE"},
        {"a.b=CANARY", "takes NAME=VALUE"},     {"a=@", "takes NAME=VALUE"},
        {"a=[CANARY", "fact a cannot be read"}, {"a=\xff", "fact a cannot be read"},
        {"first=CANARY", "given twice"},        {"a=@none.json", "none.json"},
        {"a=@empty.yaml", "it is empty"},       {"a=@cut.json", "cut.json:1:"},
        {"a=@twice.json", "repeats a key"},     {"a=@bad.yaml", "bad.yaml:"},
    };

    scratch_write("p.rules", "pack p\nrule r { require true }\n");
    scratch_write("empty.yaml", "\n");
    scratch_write("cut.json", "{\"password\": \"CANARY");
    scratch_write("twice.json", "{\"a\": {\"b\": \"CANARY\", \"b\": 1}}");
    scratch_write("bad.yaml", "a: [CANARY\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = ending_with(
            2, SANDBOX("check", PLAN, "-p", "p.rules", "--fact", "first=1", "--fact", cases[i][0]));

        assert_contains(ending.err, cases[i][1]);
        assert_lacks(ending.err, "CANARY");
    }
}

Test(facts, a_missing_one_blocks)
{
    scratch_write("p.rules", "pack p\nrule r { forbid facts.frozen }\n");
    assert_contains(ending_with(1, SANDBOX("check", PLAN, "-p", "p.rules")).out,
                    "give it with --fact frozen=VALUE");
    ending_with(0, SANDBOX("check", PLAN, "-p", "p.rules", "--fact", "frozen=false"));
    ending_with(1, SANDBOX("check", PLAN, "-p", "p.rules", "--fact", "frozen=true"));
}

Test(facts, they_are_materials_and_not_policy)
{
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    scratch_write("p.rules", "pack p\nrule r { require facts.by != \"\" }\n");
    ending_with(0, SANDBOX("check", PLAN, "--fact", "by=abc", "--verdict", "v.json"));
    assert_contains(sandbox_read("v.json"), "(fact by)");
    /* The SHA-256 of "abc", from FIPS 180. */
    assert_contains(sandbox_read("v.json"),
                    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    ending_with(0, SANDBOX("verify", "v.json", PLAN, "--fact", "by=abc"));
    assert_contains(ending_with(1, SANDBOX("verify", "v.json", PLAN, "--fact", "by=other")).out,
                    "facts: the verdict was reached with another (fact by)");
    ending_with(1, SANDBOX("verify", "v.json", PLAN));
}

Test(facts, no_report_replaces_their_file)
{
    scratch_write("f.json", "1");
    ending_with(2,
                SANDBOX("check", PLAN, "--fact", "f=@f.json", "--format", "json", "-o", "f.json"));
    assert_text(sandbox_read("f.json"), "1");
}

Test(facts, secrets_stay_hidden)
{
    static const char *const formats[] = {"text", "json", "sarif", "html"};

    scratch_write(
        "hub.json",
        "{\"a_copy\": {\"sensitive\": false, \"value\": \"at CANARY-one and CANARY-two\"},"
        " \"dsn\": {\"sensitive\": true, \"value\": {\"x\": \"CANARY-one\"}},"
        " \"db\": {\"password\": \"CANARY-two\", \"region\": \"shown-region\"},"
        " \"url\": \"https://me:CANARY-3@example.com\"}");
    scratch_write("p.rules", "pack p\nrule r {\n  for name, fact in merge(facts.hub, facts)\n"
                             "  require fact == 1\n  detail fact = fact\n  require fact + 1\n}\n");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct ending ending = ending_with(
            1, SANDBOX("check", PLAN, "-p", "p.rules", "--fact", "hub=@hub.json", "--fact",
                       "api_token=CANARY-four", "--format", formats[i], "--explain", "p.r"));

        assert_lacks(ending.out, "CANARY");
        assert_lacks(ending.err, "CANARY");
        assert_contains(ending.out, "shown-region");
    }
}
