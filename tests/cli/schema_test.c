/* `lint` and `--schema` as a user runs them. Terraform's JSON is the oracle where there is one. */
#include "core/digest.h"
#include "tests/support/sandbox.h"

#define CLOUDS "corpus/schemas/clouds.json"
#define MADE "corpus/schemas/made.json"

static const char *evaluated(const char *expression, const char *input, const char *schema)
{
    json_t *value =
        parse_json(ending_with(0, TFVERDICT("eval", expression, input, "--schema", schema)).out);
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS);
    const char *kept = format("%s", text);

    free(text);
    return kept;
}

Test(schema, lint_exit_codes)
{
    const char *wrong = scratch_write("wrong.rules", "pack p\nrule a {\n"
                                                     "  for r in resources(\"made_box\")\n"
                                                     "  require r.values.enabld\n}\n");

    assert_text(ending_with(0, TFVERDICT("lint", wrong)).err, "");
    assert_contains(
        ending_with(1, TFVERDICT("lint", wrong, "--schema", CLOUDS, "--schema", MADE)).err,
        "wrong.rules:4:20: warning: made_box has no attribute \"enabld\"\n"
        "    4 |   require r.values.enabld\n"
        "      |                    ^^^^^^ did you mean \"enabled\"?\n");
    scratch_write("wrong.rules", "pack p\nrule a {\n  require nothing\n}\n");
    assert_contains(ending_with(2, SANDBOX("lint")).err, "there is no name");
    assert_text(ending_with(0, TFVERDICT("lint", "rules")).err, "");
}

Test(schema, lint_gets_through_calls_that_multiply)
{
    const char *text = "pack p\nrule a {\n  require f40(var.a)\n}\nfunc f0(x) = x\n";

    for (int i = 1; i <= 40; i++)
        text = format("%sfunc f%d(x) = f%d(x) && f%d(!x)\n", text, i, i - 1, i - 1);
    ending_with(0, TFVERDICT("lint", scratch_write("p.rules", text)));
    for (int i = 41; i <= 1500; i++)
        text = format("%sfunc f%d(x) = !f%d(x)\n", text, i, i - 1);
    text = format("%srule b {\n  require f1500(var.a)\n}\n", text);
    assert_contains(ending_with(2, TFVERDICT("lint", scratch_write("p.rules", text))).err,
                    "past the limit");
}

Test(schema, bad_schemas_exit_2)
{
#define TYPE(described)                                                                           \
    "{\"format_version\":\"1.0\",\"provider_schemas\":{\"registry.terraform.io/hashicorp/made\":" \
    "{\"resource_schemas\":{\"made_box\":" described "}}}}"
    static const char *const examples[][2] = {
        {"", "this is not a provider schema"},
        {"{\"format_version\":", "this is not a provider schema"},
        {"\xff\xfe{", "UTF-16"},
        {"{\"format_version\":\"1.0\"}", "no provider_schemas"},
        {"{\"format_version\":\"2.0\",\"provider_schemas\":{}}", "format_version"},
        {"{\"format_version\":\"1.0\",\"provider_schemas\":{\"a\":[]}}", "an object must"},
        {TYPE("1"), "the block is missing"},
        {TYPE("{\"block\":{\"attributes\":[1]}}"), "an object must"},
        {TYPE("{\"block\":{\"attributes\":{\"a\":{}}}}"), "has no type"},
        {TYPE("{\"block\":{\"attributes\":{\"a\":{\"type\":[\"list\"]}}}}"), "not a type"},
        {TYPE("{\"block\":{\"block_types\":{\"a\":{\"nesting_mode\":\"odd\"}}}}"), "nesting_mode"},
    };

    scratch_write("main.tf", "resource \"made_box\" \"a\" { a = 1 }\n");
    scratch_write("p.rules",
                  "pack p\nrule a {\n  require resources(\"made_box\")[0].values.a\n}\n");
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        scratch_write("s.json", examples[i][0]);
        assert_contains(ending_with(2, SANDBOX("lint", "--schema", "s.json")).err, examples[i][1]);
        assert_contains(
            ending_with(2, SANDBOX("check", "-p", "p.rules", ".", "--schema", "s.json")).err,
            examples[i][1]);
    }
    assert_contains(ending_with(2, SANDBOX("lint", "--schema", "none.json")).err, "none.json");
    scratch_write("s.json", "\xef\xbb\xbf" TYPE(
                                "{\"block\":{\"attributes\":{\"a\":{\"type\":\"bool\"}}}}") "\r\n");
    ending_with(0, SANDBOX("lint", "--schema", "s.json"));
}

Test(schema, a_saved_plan_shows_what_its_json_does)
{
    static const char *const folders[] = {"plans/aws-create",       "plans/aws-create-tf1.5",
                                          "plans/aws-update",       "plans/aws-replace",
                                          "plans/aws-replace-tofu", "saved/unmarked",
                                          "saved/unmarked-tofu"};
    static const char all[] = "[resources(\"aws_*\")[*].values, prior(\"aws_*\")[*].values, "
                              "changes(\"aws_*\")[*].before]";

    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *saved = format("corpus/%s/tfplan", folders[i]);
        struct ending json = TFVERDICT("eval", all, format("corpus/%s/plan.json", folders[i]));
        struct ending with = ending_with(0, TFVERDICT("eval", all, saved, "--schema", CLOUDS));

        assert_text(with.out, json.out);
        assert_text(TFVERDICT("eval", all, saved).out, json.out);
        assert_lacks(with.out, "CANARY");
    }
}

Test(schema, a_state_file_shows_what_the_plan_made_from_it_does)
{
    const char *shown = evaluated("resources(\"aws_*\")[*].values",
                                  "corpus/plans/aws-update/terraform.tfstate", CLOUDS);

    assert_lacks(shown, "CANARY");
    assert_text(
        evaluated("resources(\"aws_*\")[*].values.id", "corpus/plans/aws-update/terraform.tfstate",
                  CLOUDS),
        evaluated("prior(\"aws_*\")[*].values.id", "corpus/plans/aws-update/plan.json", CLOUDS));
}

Test(schema, state_keeps_secrets_and_their_copies_hidden)
{
    const char *state = scratch_write(
        "state.json",
        "{\"version\":4,\"terraform_version\":\"1.9.0\",\"serial\":1,\"lineage\":\"a\","
        "\"resources\":"
        "[{\"mode\":\"managed\",\"type\":\"made_box\",\"name\":\"a\",\"provider\":"
        "\"provider[\\\"registry.terraform.io/hashicorp/made\\\"]\",\"instances\":[{\"attributes\":"
        "{\"anything\":\"CANARY-1\",\"code\":\"CANARY-2\",\"extra\":\"CANARY-3\",\"id\":\"plain\","
        "\"labels\":{\"a\":\"is CANARY-2\",\"b\":\"CANARY-4\",\"token\":\"CANARY-5\"},"
        "\"password\":\"CANARY-4\"}}]}]}");
    const char *shown = evaluated("resources()[0].values", state, MADE);

    assert_lacks(shown, "CANARY");
    assert_contains(shown, "\"id\":\"plain\"");
    assert_text(evaluated("issensitive(resources()[0].values.code)", state, MADE), "true");
}

Test(schema, source_takes_the_form_of_its_plan)
{
    static const char *const examples[][2] = {
        {"[v.ratio, v.enabled, v.labels, v.routes]",
         "[80,true,{\"n\":\"1\"},{\"a\":{\"metric\":2}}]"},
        {"v.ports", "[22,80,443]"},
        {"[v.disk[*].size, kind(v.disk), kind(v.timeouts)]", "[[8],\"list\",\"map\"]"},
        {"[bare.disk, bare.timeouts, bare.limits, bare.id]",
         "[[],null,{\"most\":null},{\"$unknown\":true}]"},
        {"[can(v.enabld), can(v.disk.size), can(v.labels.absent)]", "[false,false,false]"},
        {"[v.extra, bare.ratio, bare.ports]", "[\"1\",\"many\",[\"b\",1]]"},
        {"[for d in resources(\"made_box\")[2].values.disk : d.size]", "{\"$unknown\":true}"},
        {"contains([for d in resources(\"made_box\")[2].values.disk : kind(d.size)], \"number\")",
         "true"},
        {"resources(\"other_jar\")[0].values.absent", "null"},
        {"[issensitive(v.code), input.has.schema]", "[true,true]"},
    };
    const char *folder = scratch_path("");

    scratch_write("main.tf",
                  "variable \"late\" {}\n"
                  "resource \"made_box\" \"a\" {\n"
                  "  ratio = \"80\"\n  enabled = \"true\"\n  labels = { n = 1 }\n"
                  "  routes = { a = { metric = \"2\" } }\n  extra = \"1\"\n"
                  "  ports = [443, \"80\", 80, 22]\n  code = \"CANARY-1\"\n"
                  "  disk {\n    size = \"8\"\n    phrase = \"CANARY-2\"\n  }\n"
                  "  timeouts { create = \"1m\" }\n}\n"
                  "resource \"made_box\" \"bare\" {\n"
                  "  ratio = \"many\"\n  ports = [\"b\", 1]\n}\n"
                  "resource \"made_box\" \"some\" {\n  disk { size = \"1\" }\n"
                  "  dynamic \"disk\" {\n    for_each = var.late\n    content {}\n  }\n}\n"
                  "resource \"other_jar\" \"a\" { copy = upper(made_box.a.code) }\n");
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_text(evaluated(format("[for v in [resources()[0].values] : "
                                     "[for bare in [resources()[1].values] : %s][0]][0]",
                                     examples[i][0]),
                              folder, MADE),
                    examples[i][1]);
    assert_lacks(evaluated("[resources(), blocks()]", folder, MADE), "CANARY");

    scratch_write("p.rules", "pack p\nrule a {\n  for r in resources(\"made_box\")\n"
                             "  require r.values.code == null\n"
                             "  for d in r.values.disk\n  require d.size > 8\n}\n");
    struct ending report =
        ending_with(1, SANDBOX("check", "-p", "p.rules", ".", "--schema", project_path(MADE)));
    assert_contains(report.out, "main.tf:11:5");
    assert_lacks(report.out, "CANARY");
}

Test(schema, source_gives_the_same_findings)
{
    static const char *const folders[] = {"corpus/plans/aws-create", "corpus/source/blocks",
                                          "corpus/source/json-syntax"};

    for (size_t i = 0; i < COUNT_OF(folders); i++)
        assert_text(findings_of(TFVERDICT("check", "-p", "bench/policy.rules", folders[i],
                                          "--format", "json", "--schema", CLOUDS)),
                    findings_of(TFVERDICT("check", "-p", "bench/policy.rules", folders[i],
                                          "--format", "json")));
}

Test(schema, the_root_describes_types)
{
    static const char *const examples[][2] = {
        {"[keys(schema.resources), keys(schema.data)]",
         "[[\"made_box\",\"made_crate\"],[\"made_shelf\"]]"},
        {"[for a in [schema.resources.made_box.attributes.disk] : [a.kind, a.block, "
         "keys(a.attributes), a.attributes.phrase.write_only]][0]",
         "[\"list\",true,[\"phrase\",\"size\"],true]"},
        {"[schema.resources[\"other_jar\"], schema.data.made_shelf.attributes[\"tags\"]]",
         "[null,null]"},
    };

    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_text(evaluated(examples[i][0], "corpus/plans/aws-create/plan.json", MADE),
                    examples[i][1]);
    assert_contains(TFVERDICT("eval",
                              "schema.resources.aws_db_instance.attributes.password.sensitive",
                              "corpus/plans/aws-create/plan.json")
                        .out,
                    "true");
    ending_with(2, TFVERDICT("eval", "schema",
                             scratch_write("main.tf", "resource \"made_box\" \"a\" {}\n")));
}

Test(schema, its_digest_is_in_the_verdict)
{
    const char *verdict = scratch_path("verdict.json");

    TFVERDICT("check", "-p", "bench/policy.rules", "corpus/plans/aws-create/tfplan", "--schema",
              MADE, "--verdict", verdict);
    assert_contains(read_whole(verdict).ptr, digest_of(read_whole(MADE)).hex);
}
