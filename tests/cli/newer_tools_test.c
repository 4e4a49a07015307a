/* What Terraform 1.14 to 1.17 and OpenTofu 1.12 and 1.13 add. Expected values come from their
 * source code, where neither could be run. */
#include "tests/support/harness.h"

static struct ending eval_in(const char *name, const char *source, const char *expression)
{
    struct ending ending = TFVERDICT("eval", expression, scratch_write(name, source));

    assert_status(ending, 0);
    return ending;
}

static void expect_quietly(const char *source, const char *expression, const char *expected)
{
    struct ending ending = eval_in("main.tofu", source, expression);

    assert_text(ending.err, "");
    assert_text(ending.out, format("%s\n", expected));
}

Test(newer_tools, an_action_may_name_the_resource_that_triggers_it)
{
    const char *inputs[] = {"corpus/newer-tools/action-cycle",
                            "corpus/newer-tools/action-cycle/tfplan"};

    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        assert_text(TFVERDICT("eval", "blocks(\"action\")[0].references[*].target", inputs[i]).out,
                    "[\"aws_lambda_function.migrate\"]\n");
}

#define TRIGGERING(name)                                                 \
    "resource \"x_y\" \"" name "\" {\n lifecycle {\n action_trigger {\n" \
    " events = [before_destroy]\n on_failure = taint\n actions = [action.x_z.run]\n}\n}\n}\n"
#define ACTION "action \"x_z\" \"run\" {\n config { id = caller.id }\n}\n"

Test(newer_tools, caller_is_the_one_resource_that_triggers_an_action)
{
    const char *query = "[for b in blocks() : b.references[*].text]";

    expect_quietly(ACTION TRIGGERING("a"), query, "[[\"x_y.a.id\"],[\"action.x_z.run\"]]");
    expect_quietly(ACTION TRIGGERING("a") TRIGGERING("b"), query,
                   "[[\"caller.id\"],[\"action.x_z.run\"],[\"action.x_z.run\"]]");
}

#define REQUIRING                                                               \
    "terraform {\n required_providers {\n random = {\n"                         \
    " source = \"example.com/${var.owner}/random\"\n version = local.version\n" \
    " configuration_aliases = [random.other]\n}\n}\n}\n"                        \
    "locals { version = \"3.9.0\" }\n"

Test(newer_tools, a_required_provider_may_name_variables_and_locals)
{
    expect_quietly(REQUIRING "variable \"owner\" { default = \"acme\" }\n",
                   "[providers[0].source, providers[0].constraint]",
                   "[\"example.com/acme/random\",\"3.9.0\"]");
}

Test(newer_tools, a_required_provider_that_cannot_be_told_is_taken_from_the_lock_file)
{
    scratch_write(".terraform.lock.hcl", "provider \"example.com/acme/random\" {}\n");
    struct ending ending =
        eval_in("main.tf", REQUIRING "variable \"owner\" {}\n", "providers[0].source");

    assert_contains(ending.out, "example.com/acme/random");
    assert_contains(ending.err,
                    "main.tf:4:11: warning: this requirement of a provider is not read");
}

Test(newer_tools, a_required_provider_must_be_the_same_in_every_call)
{
    scratch_write("m/main.tf", REQUIRING "variable \"owner\" {}\n");
    struct ending ending = eval_in("main.tf",
                                   "module \"a\" {\n source = \"./m\"\n owner = \"a\"\n}\n"
                                   "module \"b\" {\n source = \"./m\"\n owner = \"b\"\n}\n",
                                   "providers");

    assert_contains(ending.err, "differs between the calls");
}

Test(newer_tools, the_source_of_a_module_may_name_paths_and_the_workspace)
{
    scratch_write("default/main.tf", "resource \"terraform_data\" \"x\" {}\n");
    expect_quietly("module \"a\" { source = \"./${terraform.workspace}\" }\n"
                   "module \"b\" { source = \"${path.module}/default\" }\n",
                   "resources()[*].module", "[\"module.a\",\"module.b\"]");
}

Test(newer_tools, a_language_block_is_read_in_both_syntaxes)
{
    const char *query = "[for a in blocks(\"language\")[0].all_arguments : a.path]";
    const char *paths = "[\"compatible_with.opentofu\"]";

    expect_quietly("language {\n compatible_with { opentofu = \">= 1.12\" }\n}\n", query, paths);
    expect_quietly("language {\n edition = tofu2024\n experiments = [a]\n}\n",
                   "blocks()[0].references", "[]");
    assert_contains(eval_in("json/main.tofu.json",
                            "{\"language\": {\"compatible_with\": {\"opentofu\": \">= 1.12\"}}}",
                            query)
                        .out,
                    paths);
}

Test(newer_tools, lifecycle_has_destroy_and_may_name_variables)
{
    expect_quietly(
        "variable \"keep\" { default = true }\nresource \"x_y\" \"a\" {\n lifecycle {\n"
        " destroy = false\n prevent_destroy = var.keep\n}\n}\nresource \"x_y\" \"b\" {}\n",
        "[for b in blocks(\"resource\") : [b.lifecycle.destroy, "
        "b.lifecycle.prevent_destroy]]",
        "[[false,true],[true,false]]");
}

Test(newer_tools, a_type_from_a_library_of_symbols_makes_its_variable_unknown)
{
    struct ending ending = eval_in("main.tofu",
                                   "symbols \"lib\" { source = \"./lib\" }\nvariable \"v\" {\n"
                                   " type = list(symbols::lib::item())\n default = [{}]\n}\n",
                                   "var.v");

    assert_text(ending.out, "{\"$unknown\":true}\n");
    assert_contains(ending.err, "a library of symbols is not read");
}

Test(newer_tools, what_a_store_block_keeps_sensitive_is_hidden)
{
    expect_quietly("resource \"terraform_data\" \"a\" {\n store {\n input = \"CANARY\"\n"
                   " sensitive = true\n}\n}\n",
                   "resources()[0].values.store.input", "{\"$sensitive\":true}");
}

Test(newer_tools, a_redacted_plan_is_refused_for_what_it_is)
{
    struct ending ending =
        TFVERDICT("check", scratch_write("plan.json", "{\"plan_format_version\": \"1.2\", "
                                                      "\"resource_changes\": [], "
                                                      "\"provider_schemas\": {}}"));

    assert_status(ending, 2);
    assert_contains(ending.err, "redacted plan");
}
