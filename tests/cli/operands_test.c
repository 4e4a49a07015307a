#include "tests/support/questions.h"

static void make_repository(void)
{
    scratch_write("p.rules",
                  "pack p\nrule off {\n  for r in resources()\n  forbid r.values.on\n}\n");
    scratch_write("live/main.tf",
                  "module \"a\" {\n  source = \"../modules/a\"\n  on = var.on\n}\n");
    scratch_write("live/variables.tf", "variable \"on\" { default = false }\n");
    scratch_write("live/terraform.tfvars", "on = false\n");
    scratch_write("live/stage.tfvars", "on = false\n");
    scratch_write("live/envs/prod.tfvars", "on = true\n");
    scratch_write("modules/a/main.tf.json", "{\"variable\": {\"on\": {}}, \"module\": {\"b\": "
                                            "{\"source\": \"../b\", \"on\": \"${var.on}\"}}}");
    scratch_write("modules/b/main.tf",
                  "variable \"on\" {}\nresource \"x_a\" \"a\" { on = var.on }\n");
    scratch_write("spare/main.tf", "resource \"x_a\" \"a\" {}\n");
    scratch_write("spare/more.tf", "");
    scratch_write("loose/a.tfvars", "");
    scratch_git(WORDS("init", "-q"));
    scratch_git(WORDS("add", "."));
    scratch_git(WORDS("commit", "-qm", "start"));
}

/* The exit code, and the inputs that were judged. */
static const char *checked(const char *const *words)
{
    struct LIST(const char *) arguments = {0};
    struct buffer out = {.arena = test_arena()};

    for (const char *const *word = WORDS("check", "-p", "p.rules", "--format", "json"); *word;
         word++)
        LIST_PUSH(out.arena, &arguments, *word);
    do
        LIST_PUSH(out.arena, &arguments, *words);
    while (*words++);
    struct ending ending =
        invoke((struct invocation){.arguments = arguments.items, .folder = scratch_path("")});
    const json_t *inputs = *ending.out ? json_object_get(parse_json(ending.out), "inputs") : NULL;

    buffer_format(&out, "%d", ending.status);
    for (size_t i = 0; i < json_array_size(inputs); i++)
        buffer_format(&out, " %s",
                      json_string_value(json_object_get(json_array_get(inputs, i), "path")));
    return buffer_text(&out).ptr;
}

Test(operands, files_stand_for_their_modules)
{
    static const struct {
        const char *words[5];
        const char *expected;
    } cases[] = {
        {{"live/main.tf", "./live/variables.tf", "live/terraform.tfvars", "live"},
         "1 live live live"},
        {{"live/.terraform.lock.hcl"}, "1 live live live"},
        {{"modules/b/main.tf"}, "1 modules/b live live live"},
        {{"modules/b"}, "0 modules/b"},
        {{"live/envs/prod.tfvars", "live/stage.tfvars", "live/main.tf"},
         "1 live/envs/prod.tfvars live/stage.tfvars live"},
        {{"loose/a.tfvars"}, "2"},
        {{"mistyped/main.tf"}, "2"},
        {{"live/mistyped.tfvars"}, "2"},
        {{"--deleted"}, "0"},
    };

    make_repository();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_text(checked(cases[i].words), cases[i].expected);
}

Test(operands, deleted_files)
{
    make_repository();
    scratch_git(WORDS("rm", "-q", "spare/more.tf", "live/envs/prod.tfvars", "loose/a.tfvars"));
    assert_text(checked(WORDS("--deleted")), "0 spare");
    scratch_git(WORDS("rm", "-q", "spare/main.tf"));
    assert_text(checked(WORDS("spare/main.tf", "live/main.tf")), "0 live live");
    assert_text(checked(WORDS("--deleted")), "0");
    scratch_git(WORDS("rm", "-q", "modules/b/main.tf"));
    /* The module that is gone is still called. */
    assert_text(checked(WORDS("--deleted")), "2");
}

Test(operands, staged_deletions_need_a_repository)
{
    scratch_write("p.rules", "pack p\nrule r {\n  require true\n}\n");
    assert_text(checked(WORDS("--deleted")), "2");
}
