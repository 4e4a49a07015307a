/* Terragrunt units as source. corpus/terragrunt/answers.json holds what Terragrunt planned. */
#include <stdlib.h>
#include <sys/stat.h>

#include "tests/support/sandbox.h"

#define OUTPUTS "{ for name, output in outputs : name => output.value }"

static void copy_repository(void)
{
    struct ending copied = invoke((struct invocation){
        .program = "cp",
        .arguments = WORDS("-R", "corpus/terragrunt/repository", scratch_path("repository"))});

    assert_status(copied, 0);
    scratch_write("repository/.git/HEAD", "");
}

static json_t *load(const char *text)
{
    json_error_t error;
    json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL, &error);

    cr_assert(json, "%s in %s", error.text, text);
    return json;
}

static bool is_listed(const json_t *names, const char *name)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (strcmp(json_string_value(json_array_get(names, i)), name) == 0)
            return true;
    return false;
}

static const char *const *environment_of(json_t *unit)
{
    json_t *variables = json_object_get(unit, "environment");
    const char **words = NEW_ARRAY(test_arena(), const char *, json_object_size(variables) + 1);
    size_t count = 0;
    const char *name;
    json_t *value;

    json_object_foreach(variables, name, value)
    {
        words[count++] = format("%s=%s", name, json_string_value(value));
    }
    return words;
}

/* Exactly the listed outputs are unknown, so knowing nothing does not pass for agreeing. */
static void expect_agreement(const char *path, json_t *unit, json_t *theirs)
{
    struct ending ending = ending_with(0, sandbox_run("repository", environment_of(unit),
                                                      WORDS("eval", OUTPUTS, path, "--reveal")));
    json_t *ours = load(ending.out);
    const char *name;
    json_t *answer;

    cr_assert(json_object_size(theirs) > 0, "%s has no answers", path);
    cr_expect(json_object_size(ours) == json_object_size(theirs), "%s: %s", path, ending.out);
    json_object_foreach(theirs, name, answer)
    {
        json_t *value = json_object_get(ours, name);
        char *text = json_dumps(value, JSON_ENCODE_ANY);

        if (is_listed(json_object_get(unit, "unknown"), name))
            cr_expect(text && strstr(text, "$unknown"), "%s: %s is known", path, name);
        else
            cr_expect(json_equal(answer, value), "%s: %s is %s", path, name, text);
        free(text);
    }
    json_decref(ours);
}

Test(terragrunt, agrees_with_its_plans)
{
    json_t *units = load(read_whole("corpus/terragrunt/units.json").ptr);
    json_t *answers = load(read_whole("corpus/terragrunt/answers.json").ptr);
    const char *path;
    json_t *unit;

    copy_repository();
    cr_assert(json_object_size(units) == json_object_size(answers));
    json_object_foreach(units, path, unit)
    {
        expect_agreement(path, unit, json_object_get(answers, path));
    }
    json_decref(units);
    json_decref(answers);
}

static const char database[] = "variable \"public\" {\n  type    = bool\n  default = false\n}\n"
                               "variable \"note\" {\n  default = \"none\"\n}\n"
                               "resource \"aws_db_instance\" \"this\" {\n"
                               "  storage_encrypted   = true\n"
                               "  publicly_accessible = var.public\n"
                               "  identifier          = var.note\n}\n"
                               "output \"public\" { value = var.public }\n";

#define SOURCE "terraform {\n  source = \"../../modules//db\"\n}\n"
#define INCLUDE "include {\n  path = find_in_parent_folders(\"root.hcl\")\n}\n"

static void write_unit(const char *text)
{
    scratch_write(".git/HEAD", "");
    scratch_write("modules/db/main.tf", database);
    scratch_write("live/db/terragrunt.hcl", text);
}

static const char *is_public(const char *unit)
{
    return ending_with(0, SANDBOX("eval", "outputs.public.value", unit)).out;
}

Test(terragrunt, judges_the_inputs_and_not_the_defaults)
{
    write_unit(SOURCE "inputs = {\n  public = true\n}\n");
    const char *out = ending_with(1, SANDBOX("check", "live/db", "--pack", "aws")).out;
    assert_contains(out, "aws.database_public");
    assert_contains(out, "modules/db/main.tf:10");
    assert_contains(out, "live/db/terragrunt.hcl:5");
    sandbox_edit("live/db/terragrunt.hcl", "true", "false");
    ending_with(0, SANDBOX("check", "live/db", "--pack", "aws"));
}

Test(terragrunt, points_at_the_line_that_wins)
{
    write_unit(INCLUDE SOURCE "inputs = { note = 1 }\n");
    scratch_write("live/root.hcl", "locals {\n  env = read_terragrunt_config(\"../env.hcl\")\n}\n"
                                   "inputs = merge({ public = false }, local.env.locals)\n");
    scratch_write("live/env.hcl", "locals {\n  other  = 1\n  public = true\n}\n");
    assert_contains(SANDBOX("check", "live/db", "--pack", "aws").out, "live/env.hcl:3");
    scratch_write("live/db/x.auto.tfvars", "\npublic = true\n");
    assert_contains(SANDBOX("check", "live/db", "--pack", "aws").out, "live/db/x.auto.tfvars:2");
}

Test(terragrunt, points_into_the_block_that_generates_a_file)
{
    write_unit(SOURCE "generate \"x\" {\n  path = \"x.tf\"\n  if_exists = \"error\"\n"
                      "  contents = <<EOT\nresource \"aws_db_instance\" \"more\" {\n"
                      "  identifier = \"${get_aws_account_id()}\"\n"
                      "  publicly_accessible = true\n}\nEOT\n}\n");
    assert_contains(ending_with(1, SANDBOX("check", "live/db", "--pack", "aws")).out,
                    "live/db/terragrunt.hcl:10");
}

Test(terragrunt, what_is_unknown_never_leaves_a_default)
{
#define EXTRA(setting)                                                          \
    "terraform {\n  source = \"../../modules/db\"\n  extra_arguments \"x\" {\n" \
    "    commands = [\"plan\"]\n" setting "\n  }\n}\n"
    static const char *const units[] = {
        SOURCE "inputs = { public = sops_decrypt_file(\"x\") }",
        SOURCE "inputs = { public = get_env(\"NOT_SET\") }",
        SOURCE "inputs = { public = try(function_of_tomorrow(), false) }",
        SOURCE "inputs = { public = local.absent }",
        SOURCE "inputs = { public = \"perhaps\" }",
        SOURCE "inputs = { (run_cmd(\"x\")) = true }",
        SOURCE "inputs = yamldecode(sops_decrypt_file(\"x\"))",
        SOURCE "inputs = yamldecode(file(\"absent.yaml\"))",
        SOURCE "inputs = read_terragrunt_config(\"terragrunt.hcl\").inputs",
        SOURCE "inputs = merge({ public = false }, dependency.a.outputs)",
        SOURCE "locals {\n  a = merge(local.a, local.a)\n}\ninputs = local.a",
        SOURCE "include {\n  path = run_cmd(\"x\")\n}\ninputs = { public = false }",
        SOURCE "generate = jsondecode(run_cmd(\"x\"))",
        EXTRA("required_var_files = [\"absent.tfvars\"]"),
        EXTRA("optional_var_files = [\"${get_env(\"NOT_SET\")}.tfvars\"]"),
        EXTRA("arguments = [run_cmd(\"x\")]"),
        EXTRA("env_vars = { TF_CLI_ARGS = \"-var public=true\" }"),
        EXTRA("env_vars = jsondecode(run_cmd(\"x\"))"),
    };

    for (size_t i = 0; i < COUNT_OF(units); i++) {
        write_unit(format("%s\n", units[i]));
        cr_expect(strstr(is_public("live/db"), "$unknown"), "%s", units[i]);
    }
}

Test(terragrunt, runs_nothing)
{
    write_unit(SOURCE "inputs = { public = run_cmd(\"touch\", \"${get_repo_root()}/ran\") }\n");
    assert_contains(is_public("live/db"), "$unknown");
    cr_assert(sandbox_mode("ran") == -1);
}

Test(terragrunt, reads_nothing_outside_the_repository)
{
    scratch_write("outside.hcl", "inputs = { public = true }\n");
    scratch_write("repo/.git/HEAD", "");
    scratch_write("repo/u/main.tf", database);
    static const char *const units[] = {
        "include {\n  path = find_in_parent_folders(\"outside.hcl\")\n}\n",
        "include {\n  path = \"../../outside.hcl\"\n}\n",
        "inputs = read_terragrunt_config(\"../../outside.hcl\").inputs\n",
        "inputs = { public = file(\"../../outside.hcl\") != \"\" }\n",
    };

    for (size_t i = 0; i < COUNT_OF(units); i++) {
        scratch_write("repo/u/terragrunt.hcl", units[i]);
        cr_expect(strstr(is_public("repo/u"), "$unknown"), "%s", units[i]);
    }
}

Test(terragrunt, keeps_secrets_hidden)
{
    static const char *const units[] = {
        SOURCE "locals {\n  password = \"CANARY-1\"\n}\ninputs = { note = \"a${local.password}\" }",
        SOURCE "inputs = { note = \"CANARY-2\", db_password = \"CANARY-2\" }",
        SOURCE "inputs = { note = sensitive(\"CANARY-3\") }",
        SOURCE "inputs = { note = get_env(\"API_TOKEN\") }",
        SOURCE "inputs = { note = get_env(\"OTHER_TOKEN\", \"CANARY-5\") }",
        SOURCE "locals {\n  secrets = { note = \"CANARY-6\" }\n}\ninputs = local.secrets",
        SOURCE "inputs = { password = tonumber(\"CANARY-7\"), note = local.x } # CANARY",
        SOURCE "generate \"x\" {\n  path = \"x.auto.tfvars\"\n  if_exists = \"error\"\n"
               "  contents = <<EOT\nnote = \"${get_env(\"API_TOKEN\")}\"\nEOT\n}",
        "terraform {\n  source = \"../../modules/db\"\n  extra_arguments \"x\" {\n"
        "    commands = [\"plan\"]\n"
        "    arguments = [\"-var=password=CANARY-9\", \"-var=note=CANARY-9\"]\n  }\n}",
        "terraform {\n  source = \"git::https://me:CANARY-10@example.com/m.git\"\n}",
    };

    scratch_write("p.rules", "pack p\nrule r \"R\" {\n  for r in resources()\n"
                             "  require r.values.identifier == \"x\"\n"
                             "  message \"it is ${r.values.identifier}\"\n}\n");
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        write_unit(format("%s\n", units[i]));
        for (size_t at = 0; at < 2; at++) {
            struct ending ending = SANDBOX_WITH("API_TOKEN=CANARY-4", "check", "live/db", "-p",
                                                "p.rules", "--format", at ? "json" : "text");

            assert_contains(format("%s%s", ending.out, ending.err), "live/db");
            cr_expect(!strstr(ending.out, "CANARY") && !strstr(ending.err, "CANARY"), "%s\n%s%s",
                      units[i], ending.out, ending.err);
        }
    }
}

static const char *digest_of_unit(const char *variable)
{
    struct ending ending = SANDBOX_WITH(variable, "check", "live/db", "--format", "json");
    json_t *input = json_array_get(json_object_get(parse_json(ending.out), "inputs"), 0);

    return json_string_value(json_object_get(input, "sha256"));
}

Test(terragrunt, its_digest_covers_all_that_is_read)
{
    static const char *const files[] = {"live/db/terragrunt.hcl", "live/root.hcl",
                                        "live/env.hcl",           "live/note.txt",
                                        "live/all.tfvars",        "modules/db/main.tf"};

    write_unit(INCLUDE SOURCE);
    scratch_write("live/root.hcl",
                  "inputs = { a = read_terragrunt_config(\"../env.hcl\"), b = file(\"note.txt\"), "
                  "c = get_env(\"READ\", \"\") }\n"
                  "terraform {\n  extra_arguments \"x\" {\n    commands = [\"plan\"]\n"
                  "    required_var_files = [find_in_parent_folders(\"all.tfvars\")]\n  }\n}\n");
    for (size_t i = 2; i < COUNT_OF(files) - 1; i++)
        scratch_write(files[i], "");
    const char *before = digest_of_unit("UNREAD=1");

    assert_text(digest_of_unit("UNREAD=2"), before);
    cr_assert(strcmp(digest_of_unit("READ=1"), digest_of_unit("READ=2")) != 0);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write(files[i], format("%s\n", sandbox_read(files[i])));
        const char *after = digest_of_unit("UNREAD=1");

        cr_expect(strcmp(after, before) != 0, "%s", files[i]);
        before = after;
    }
}

/* The names are SHA-1 digests, made with Python's hashlib, of the URL that Terragrunt's own tests
 * expect for each spelling, and of the query. */
Test(terragrunt, reads_a_remote_source_only_in_the_version_that_is_cached)
{
    static const char *const sources[][3] = {
        {"github.com/acme/modules//db?ref=v1", "Cvz0vhZfiIT0-16ve7cT0_mi8R0",
         "vN4PpUkEyKNU3wFbbsRUcBD8YLI"},
        {"git::git@github.com:acme/modules.git//db?ref=v1", "dK4gnGCvRsFznJXGUGis-5XoyIE",
         "vN4PpUkEyKNU3wFbbsRUcBD8YLI"},
        {"tfr:///acme/db/aws//db?version=1.0.0", "gm12JBzqFfvbXCXaDsG9lAm251I",
         "N1d3UoIZkzIvAvalQv6UFXORO08"},
    };

    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const char *copy = format("live/db/.terragrunt-cache/moved/%s", sources[i][1]);

        write_unit(format("terraform {\n  source = \"%s\"\n}\ninputs = { public = true }\n",
                          sources[i][0]));
        scratch_write(format("%s/db/main.tf", copy), database);
        scratch_write(format("%s/db/stale.auto.tfvars", copy),
                      "# Generated by Terragrunt. Sig: nIlQXj57tbuaRZEa\npublic = false\n");
        scratch_write(format("%s/.terragrunt-source-version", copy), "of another version");
        assert_contains(ending_with(2, SANDBOX("check", "live/db")).err, "not in the cache");
        scratch_write("live/other/main.tf", "resource \"terraform_data\" \"a\" {}\n");
        assert_contains(ending_with(0, SANDBOX("check", "live")).out, "not checked live/db");
        scratch_write(format("%s/.terragrunt-source-version", copy), sources[i][2]);
        assert_contains(SANDBOX("check", "live/db", "--pack", "aws").out, "aws.database_public");
    }
}

Test(terragrunt, gives_rules_the_backend_of_remote_state)
{
    write_unit(INCLUDE SOURCE);
    scratch_write("live/root.hcl",
                  "remote_state {\n  backend = \"s3\"\n  config = {\n    encrypt = true\n"
                  "    bucket = get_aws_account_id()\n"
                  "    key = \"${path_relative_to_include()}/state\"\n  }\n}\n");
    assert_text(SANDBOX("eval", "[backend.type, backend.settings.encrypt, backend.settings.key]",
                        "live/db", "--reveal")
                    .out,
                "[\"s3\",true,\"db/state\"]\n");
}

Test(terragrunt, refuses_what_it_would_refuse)
{
    static const char *const units[][2] = {
        {INCLUDE SOURCE, "terragrunt.hcl:1:1: error: the file to include does not exist"},
        {"terraform {\n  source = \"../gone\"\n}\n", "terragrunt.hcl:2:3: error: the folder"},
        {"inputs = {\n", "terragrunt.hcl:1:10: error:"},
        {"include {\n  path = \"terragrunt.hcl\"\n}\n", "cannot include another"},
        {"include {\n  path = \"terragrunt.hcl\"\n  merge_strategy = \"x\"\n}\n", "no_merge"},
    };

    for (size_t i = 0; i < COUNT_OF(units); i++) {
        write_unit(units[i][0]);
        assert_contains(ending_with(2, SANDBOX("check", "live/db")).err, units[i][1]);
    }
}

Test(terragrunt, points_at_the_values_of_a_stack)
{
    write_unit("terraform {\n  source = \"${get_repo_root()}/modules/db\"\n}\n"
               "inputs = { public = values.open }\n");
    scratch_write("prod/terragrunt.stack.hcl", "unit \"a\" {\n  source = \"../live/db\"\n"
                                               "  path = \"a\"\n  values = {\n    open = true\n"
                                               "  }\n}\n");
    assert_contains(
        ending_with(1, SANDBOX("check", "prod/.terragrunt-stack/a", "--pack", "aws")).out,
        "prod/terragrunt.stack.hcl:5");
    /* What an earlier `stack generate` left does not count. */
    scratch_write("prod/.terragrunt-stack/a/terragrunt.hcl", "inputs = { public = false }\n");
    scratch_write("prod/.terragrunt-stack/a/terragrunt.values.hcl", "open = false\n");
    assert_text(is_public("prod/.terragrunt-stack/a"), "true\n");
}

Test(terragrunt, locals_that_multiply_cost_little)
{
    const char *merged = "a0 = { public = true }\n";
    const char *doubled = "a0 = [1]\n";

    for (int i = 1; i < 60; i++) {
        const char *two = format("local.a%d, local.a%d", i - 1, i - 1);

        merged = format("%sa%d = merge(%s, %s, %s, %s, %s)\n", merged, i, two, two, two, two, two);
        doubled = format("%sa%d = [%s]\n", doubled, i, two);
    }
    write_unit(format(SOURCE "locals {\n%s}\ninputs = local.a59\n", merged));
    assert_text(is_public("live/db"), "true\n");
    write_unit(format(SOURCE "locals {\n%s}\n", doubled));
    assert_contains(ending_with(2, SANDBOX("check", "live/db")).err, "past the limit");
}

#define WITH "--with", scratch_path("bin/terragrunt")
#define PLAN "plan", WITH, "--out", "tfplan", "--verdict", "verdict.json"

static void set_up_wrapper(const char *extra)
{
    write_unit(format("terraform {\n  source = \"../../modules/db\"\n  extra_arguments \"x\" {\n"
                      "    commands = [\"plan\", \"apply\"]\n    %s\n  }\n}\n",
                      extra));
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    scratch_write("p.rules", "pack p\nrule r \"R\" {\n  require workspace.run.refresh\n}\n");
    sandbox_copy("bin/terragrunt", "tests/support/mock-terraform");
    cr_assert(chmod(scratch_path("bin/terragrunt"), S_IRWXU) == 0);
    cr_assert(setenv("MOCK_PLAN", project_path("corpus/plans/normal/tfplan"), 1) == 0);
}

Test(terragrunt, plans_and_applies_one_unit)
{
    set_up_wrapper("arguments = [\"-out=other\", \"-lock-timeout=${run_cmd(\"x\")}\"]");
    sandbox_edit("p.rules", "require workspace.run.refresh", "forbid plan.errored");
    ending_with(0, SANDBOX(PLAN, "--", "-chdir=live/db"));
    assert_contains(sandbox_read("mock.words"), "plan\n--working-dir=live/db\n-out=/");
    ending_with(0, SANDBOX("apply", WITH, "verdict.json", "tfplan", "--", "-chdir=live/db"));
    assert_contains(sandbox_read("mock.words"), "apply\n--working-dir=live/db\n/");
}

Test(terragrunt, records_the_flags_that_it_adds)
{
    set_up_wrapper("arguments = [\"-refresh=false\"]");
    ending_with(1, SANDBOX(PLAN, "--", "-chdir=live/db"));
    set_up_wrapper("env_vars = { TF_CLI_ARGS_plan = \"-refresh=false\" }");
    ending_with(1, SANDBOX(PLAN, "--", "-chdir=live/db"));
}

Test(terragrunt, starts_no_run_that_it_cannot_describe)
{
    set_up_wrapper("arguments = [run_cmd(\"x\")]");
    assert_contains(ending_with(2, SANDBOX(PLAN, "--", "-chdir=live/db")).err, "cannot tell which");
    set_up_wrapper("");
    assert_contains(ending_with(2, SANDBOX(PLAN, "--", "-chdir=live/db", "--all")).err, "-all");
    assert_contains(ending_with(2, SANDBOX_WITH("TG_ALL=true", PLAN, "--", "-chdir=live/db")).err,
                    "TG_ALL");
    write_unit(SOURCE "exclude {\n  if = true\n  no_run = true\n  actions = [\"all\"]\n}\n");
    assert_contains(ending_with(2, SANDBOX(PLAN, "--", "-chdir=live/db")).err, "keep Terragrunt");
    cr_assert(sandbox_mode("mock.words") == -1);
}

Test(terragrunt, gives_plan_json_the_source_of_its_unit)
{
    write_unit("terraform {\n  source = \"../../modules/normal\"\n}\n");
    sandbox_copy("modules/normal/main.tf", "corpus/plans/normal/main.tf");
    sandbox_copy("live/db/plan.json", "corpus/plans/normal/plan.json");
    assert_text(SANDBOX("eval", "length(blocks()) > 0", "live/db/plan.json").out, "true\n");
}
