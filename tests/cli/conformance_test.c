/* Replays what Terraform and OpenTofu answered for generated source. See
 * docs/internals/conformance.md. */
#include "tests/support/harness.h"

static json_t *load(struct str text)
{
    json_error_t error;
    json_t *json = json_loadb(text.ptr, text.len, JSON_ALLOW_NUL, &error);

    cr_assert(json, "%s", error.text);
    return json;
}

static void expect_answers(const char *folder, struct ending ending)
{
    json_t *theirs = load(read_whole(format("%s/answers.json", folder)));
    const char *name;
    json_t *answer;

    assert_status(ending, 0);
    json_t *ours = load(str_of(ending.out));
    cr_assert(json_object_size(theirs) > 0);
    cr_expect(json_object_size(ours) == json_object_size(theirs), "%s", folder);
    json_object_foreach(theirs, name, answer)
    {
        cr_expect(json_equal(answer, json_object_get(ours, name)), "%s: %s differs", folder, name);
    }
    json_decref(theirs);
    json_decref(ours);
}

static void replay_expressions(const char *tool)
{
    const char *folder = format("corpus/conformance/%s/expressions", tool);

    expect_answers(folder,
                   TFVERDICT("eval", "{ for name, output in outputs : name => output.value }",
                             folder, "--reveal", "--var-file", format("%s/known.tfvars", folder)));
}

static void replay_modules(const char *tool)
{
    static const char values[] =
        "{ for r in resources() : r.address => r.type == \"terraform_data\" ? r.values.input "
        ": [for target in r.values.targets : target] }";
    const char *folder = format("corpus/conformance/%s/modules", tool);

    expect_answers(folder, TFVERDICT("eval", values, folder, "--reveal"));
}

Test(conformance, expressions_agree_with_terraform)
{
    replay_expressions("terraform");
}

Test(conformance, expressions_agree_with_opentofu)
{
    replay_expressions("tofu");
}

Test(conformance, modules_agree_with_terraform)
{
    replay_modules("terraform");
}

Test(conformance, modules_agree_with_opentofu)
{
    replay_modules("tofu");
}
