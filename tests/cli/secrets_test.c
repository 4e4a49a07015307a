/* What is hidden, and what is not, whichever input tells of a configuration. */
#include "tests/support/harness.h"

#define SEEDED "corpus/secrets/seed-1"
#define RELAYED "corpus/secrets/relayed"

/* Far from its source, which would otherwise be found. */
static const char *alone(const char *folder, const char *name)
{
    return scratch_write_bytes(format("alone/%s", name), read_whole(format("%s/%s", folder, name)));
}

/* scripts/make-secret-plans names each case for what should become of it. */
static void expect_cases(const char *input, const char *source, bool knows_source)
{
    const char *query = "{for r in resources() : r.name => [r.values.input, r.values.output]}";
    struct ending ending = source ? TFVERDICT("eval", query, input, "--source", source)
                                  : TFVERDICT("eval", query, input);
    size_t checked = 0;
    const char *name;
    json_t *sides;

    assert_status(ending, 0);
    json_t *cases = parse_json(ending.out);
    json_object_foreach(cases, name, sides)
    {
        bool is_plain = str_starts_with(str_of(name), STR("plain"));

        if (!is_plain && !str_starts_with(str_of(name), STR("told")) &&
            !(knows_source && str_starts_with(str_of(name), STR("written"))))
            continue;
        for (size_t i = 0; i < json_array_size(sides); i++) {
            char *text = json_dumps(json_array_get(sides, i), JSON_ENCODE_ANY);

            if (json_array_get(sides, i) != json_null() &&
                !json_object_get(json_array_get(sides, i), "$unknown"))
                cr_expect(is_plain == !strstr(text, "$sensitive"), "%s, %s: %s", input, name, text);
            free(text);
        }
        checked++;
    }
    cr_assert(checked >= (knows_source ? 160 : 80));
}

Test(hiding, is_the_same_from_every_input_that_has_the_source)
{
    expect_cases(SEEDED, NULL, true);
    expect_cases(alone(SEEDED, "tfplan"), NULL, true);
    expect_cases(SEEDED "/plan.json", SEEDED, true);
    expect_cases(SEEDED "/shown.json", SEEDED, true);
}

Test(hiding, needs_no_source_for_what_plan_json_tells_of)
{
    expect_cases(alone(SEEDED, "plan.json"), NULL, false);
}

static void expect_hidden(struct ending ending)
{
    cr_assert(ending.status <= 2);
    assert_lacks(format("%s%s", ending.out, ending.err), "CANARY");
}

Test(hiding, follows_encoded_copies_through_a_resource_that_drops_the_mark)
{
    const char *all = "[var, resources()[*].values, prior()[*].values]";
    struct ending endings[] = {
        TFVERDICT("eval", all, RELAYED "/tfplan"),
        TFVERDICT("eval", all, format("%s/plan.json", RELAYED), "--source", RELAYED)};

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        assert_status(endings[i], 0);
        assert_contains(endings[i].out, "\"length\":20");
        expect_hidden(endings[i]);
        assert_lacks(endings[i].out, "Q0FOQVJZ");
    }
}

Test(hiding, covers_a_variable_that_is_a_credential_of_a_provider)
{
    const char *plan = scratch_write(
        "plan.json",
        "{\"format_version\": \"1.2\", \"planned_values\": {},"
        " \"variables\": {\"a\": {\"value\": \"CANARY\"}, \"b\": {\"value\": \"harmless\"}},"
        " \"configuration\": {\"root_module\": {\"variables\": {\"a\": {}, \"b\": {}}},"
        " \"provider_config\": {\"x\": {\"expressions\": {\"region\": {\"references\": "
        "[\"var.b\"]},"
        " \"login\": [{\"secret_key\": {\"references\": [\"var.a\"]}}]}}}}}");

    assert_text(TFVERDICT("eval", "var", plan).out,
                "{\"a\":{\"$sensitive\":true},\"b\":\"harmless\"}\n");
}

Test(hiding, covers_what_a_file_beside_a_state_hands_on)
{
    struct ending ending =
        TFVERDICT("eval", "workspace.file[\"main.tf\"].hcl", RELAYED "/state-show.json");

    assert_contains(ending.out, "./mod");
    expect_hidden(ending);
}

Test(hiding, treats_objects_as_blocks)
{
    static const char *const holders[] = {
        "secret = true\n value = \"CANARY-1\"",
        "type = \"SecureString\"\n value = \"CANARY-2\"",
        "value = \"CANARY-3\"\n name = \"API_TOKEN\"",
        "username = \"CANARY-4\"\n password = \"CANARY-5\"",
    };

    for (size_t i = 0; i < COUNT_OF(holders); i++) {
        const char *body = format("{\n %s\n other = \"harmless\"\n}", holders[i]);
        const char *file =
            scratch_write("main.tf", format("resource \"x_y\" \"a\" {\n block %s\n list = [%s]\n"
                                            " text = jsonencode([%s])\n}\n",
                                            body, body, body));
        struct ending ending = TFVERDICT("eval", "resources()[0].values", file);

        assert_contains(strstr(ending.out, "\"list\""), "harmless");
        expect_hidden(ending);
        expect_hidden(TFVERDICT("eval", "blocks()", file));
    }
}

Test(hiding, keeps_a_fault_in_a_secret_from_quoting_it)
{
    static const char *const faults[] = {
        "\"a${CANARY}b\"", "CANARY",        "CANARY.x", "\"a${CANARY(1)}\"",
        "\"a%{CANARY}\"",  "\"CANARY\\q\"", "\"CANARY", "cidrhost(\"CANARY\", 1)",
    };
    static const char *const places[][3] = {
        {"main.tf", "resource \"x_y\" \"a\" {\n password = ", "\n}"},
        {"main.tf", "resource \"x_y\" \"a\" {\n e = [{\n name = \"TOKEN\"\n value = ", "\n}]\n}"},
        {"main.tf", "resource \"x_y\" \"a\" {\n x = sensitive(", "\n)\n}"},
        {"main.tf", "module \"m\" {\n source = \"./m\"\n v = ", "\n}"},
        {"main.tf.json", "{\"resource\": {\"x_y\": {\"a\": {\"password\": ", "}}}}"},
        {"terraform.tfvars", "v = ", ""},
    };
    const char *module =
        "variable \"v\" { sensitive = true }\nresource \"x_y\" \"b\" { x = var.v }\n";
    const char *policy = scratch_write("all.rules", "pack all\nrule r {\n for r in resources()\n"
                                                    " for k, v in r.values\n require v == 0\n"
                                                    " detail written = blocks()\n}\n");

    for (size_t i = 0; i < COUNT_OF(places); i++) {
        scratch_write(format("%zu/more.tf", i), module);
        scratch_write(format("%zu/m/main.tf", i), module);
        for (size_t at = 0; at < COUNT_OF(faults); at++) {
            scratch_write(format("%zu/%s", i, places[i][0]),
                          format("%s%s%s\n", places[i][1], faults[at], places[i][2]));
            expect_hidden(TFVERDICT("check", "-v", "-p", policy, scratch_path(format("%zu", i))));
        }
    }
}

Test(hiding, leaves_identifiers_and_settings_alone)
{
    const char *file = scratch_write(
        "main.tf", "resource \"x_y\" \"a\" {\n encryption_key = \"arn:aws:kms:r:1:key/k\"\n"
                   " secret_status = \"active\"\n http_tokens = \"required\"\n}\n");

    assert_lacks(TFVERDICT("eval", "resources()[0].values", file).out, "$sensitive");
}

Test(hiding, covers_a_secret_that_a_provider_has_gzipped)
{
    struct ending ending = TFVERDICT("eval", "resources()[*].values.input",
                                     "corpus/secrets/cloud-init/plan.json", "--no-source");

    assert_status(ending, 0);
    assert_text(ending.out, "[{\"$sensitive\":true}]\n");
}

Test(hiding, covers_what_base64gzip_makes_of_a_secret)
{
    struct ending ending =
        TFVERDICT("eval", "resources()[*].values.input", "corpus/secrets/gzipped/plan.json");

    assert_status(ending, 0);
    assert_lacks(ending.out, "H4sI");
    cr_expect(strstr(ending.out, "plain"));
}
