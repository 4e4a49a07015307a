/* Terragrunt units among a repository's roots: discovery, the hook, and plans in the cache. */
#include "tests/support/sandbox.h"

#define UNIT(module)                                    \
    "include {\n  path = find_in_parent_folders()\n}\n" \
    "terraform {\n  source = \"${get_repo_root()}/modules//" module "\"\n}\n"
#define CACHE "live/dev/db/.terragrunt-cache/"

static void git(const char *const *words)
{
    ending_with(0, invoke((struct invocation){words, "git", scratch_path("")}));
}

static void set_up(void)
{
    git(WORDS("init", "--quiet", "--initial-branch=main"));
    scratch_write(".tfverdict.yaml", "policies: [p.rules]\n");
    scratch_write("p.rules", "pack p\nrule r \"R\" {\n  for r in resources()\n"
                             "  forbid r.name != \"\"\n}\n");
    scratch_write("modules/db/main.tf", "terraform {\n  backend \"s3\" {}\n}\n"
                                        "variable \"size\" {}\n"
                                        "module \"part\" { source = \"../part\" }\n");
    scratch_write("modules/part/main.tf", "resource \"a_b\" \"c\" { d = file(\"policy.json\") }\n");
    scratch_write("modules/db/policy.json", "{}");
    scratch_write("modules/web/main.tf", "resource \"a_b\" \"c\" {}\n");
    scratch_write("live/terragrunt.hcl",
                  "inputs = read_terragrunt_config(find_in_parent_folders(\"env.hcl\", \"none\"), "
                  "{ locals = {} }).locals\n"
                  "terraform {\n  extra_arguments \"x\" {\n    commands = [\"plan\"]\n"
                  "    optional_var_files = [\"${get_terragrunt_dir()}/../all.tfvars\"]\n  }\n}\n");
    scratch_write("live/variables.tf", "variable \"shared\" {}\n");
    scratch_write("live/dev/env.hcl", "locals { size = 1 }\n");
    scratch_write("live/dev/db/terragrunt.hcl", UNIT("db"));
    scratch_write("live/dev/db/.terraform.lock.hcl", "");
    scratch_write("live/dev/web/terragrunt.hcl", UNIT("web"));
    scratch_write("live/prod/all.tfvars", "size = 2\n");
    scratch_write("live/prod/db/terragrunt.hcl", UNIT("db"));
    scratch_write("live/prod/db/terraform.tfvars", "size = 3\n");
    scratch_write("catalog/web/terragrunt.hcl", UNIT("web") "inputs = { a = try(values.a, 1) }\n");
    scratch_write("catalog/unused/terragrunt.hcl", UNIT("web") "inputs = { a = values.a }\n");
    scratch_write("catalog/all/terragrunt.stack.hcl",
                  "unit \"web\" {\n  source = \"${get_repo_root()}/catalog/web\"\n"
                  "  path = \"web\"\n}\n");
    scratch_write("live/qa/terragrunt.stack.hcl",
                  "stack \"all\" {\n  source = \"../../catalog/all\"\n  path = \"all\"\n}\n");
    scratch_write(CACHE "a/b/unused/main.tf", "resource \"a_b\" \"c\" {}\n");
}

TestSuite(terragrunt_roots, .init = set_up);

static const char *judged(struct ending ending)
{
    json_t *inputs = json_object_get(parse_json(ending.out), "inputs");
    const char *paths = "";

    for (size_t i = 0; i < json_array_size(inputs); i++)
        paths = format("%s%s ", paths,
                       json_string_value(json_object_get(json_array_get(inputs, i), "path")));
    return paths;
}

#define QA "live/qa/.terragrunt-stack/all/.terragrunt-stack/web "
#define ALL "live/dev/db live/dev/web live/prod/db " QA

Test(terragrunt_roots, are_the_units_alone)
{
    assert_text(judged(ending_with(1, SANDBOX("check", ".", "--format", "json"))), ALL);
    assert_text(judged(ending_with(1, SANDBOX("check", "live", "--format", "json"))), ALL);
    assert_text(judged(ending_with(1, SANDBOX("check", "live/qa", "--format", "json"))), QA);
    assert_text(judged(ending_with(1, SANDBOX("audit", ".", "--format", "json"))), ALL);
}

Test(terragrunt_roots, are_reached_by_all_that_they_read)
{
    static const char *const reached[][2] = {
        {"live/terragrunt.hcl", ALL},
        {"live/dev/env.hcl", "live/dev/db live/dev/web "},
        {"live/dev/web/terragrunt.hcl", "live/dev/web "},
        {"live/dev/db/.terraform.lock.hcl", "live/dev/db "},
        {"live/prod/all.tfvars", "live/prod/db "},
        {"live/prod/db/terraform.tfvars", "live/prod/db "},
        {"modules/part/main.tf", "live/dev/db live/prod/db "},
        {"modules/db/policy.json", "live/dev/db live/prod/db "},
        {"modules/web/main.tf", "live/dev/web " QA},
        {"catalog/web/terragrunt.hcl", QA},
        {"catalog/all/terragrunt.stack.hcl", QA},
        {"live/qa/terragrunt.stack.hcl", QA},
    };

    for (size_t i = 0; i < COUNT_OF(reached); i++) {
        const char *paths =
            judged(SANDBOX("check", "--changed", reached[i][0], "--format", "json"));

        cr_expect(strcmp(paths, reached[i][1]) == 0, "%s reaches %s", reached[i][0], paths);
    }
}

Test(terragrunt_roots, are_reached_by_a_file_that_they_lose)
{
    git(WORDS("add", "live"));
    git(WORDS("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "all"));
    git(WORDS("rm", "--quiet", "live/dev/env.hcl"));
    assert_text(judged(ending_with(1, SANDBOX("check", "--changed", "--format", "json"))),
                "live/dev/db live/dev/web ");
}

Test(terragrunt_roots, a_broken_stack_is_refused)
{
    scratch_write("live/qa/terragrunt.stack.hcl", "unit \"a\" {\n");
    assert_contains(ending_with(2, SANDBOX("check", "live")).err, "live/qa/terragrunt.stack.hcl:1");
}

Test(terragrunt_roots, a_plan_in_the_cache_is_its_units)
{
    sandbox_copy(CACHE "a/b/db/tfplan", "corpus/plans/normal/tfplan");
    sandbox_copy(CACHE "c/d/db/tfplan", "corpus/plans/normal/tfplan");
    ending_with(1, SANDBOX("check", (CACHE "a/b/db/tfplan"), "--write-baseline", "baseline.json"));
    ending_with(0, SANDBOX("check", (CACHE "c/d/db/tfplan"), "--baseline", "baseline.json"));
    assert_lacks(sandbox_read("baseline.json"), "cache");
    const char *paths = judged(SANDBOX("audit", "live", "--format", "json"));
    assert_contains(paths, "a/b/db/tfplan");
    assert_lacks(paths, "unused");
}
