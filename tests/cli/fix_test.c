/* `tfverdict fix`, on repositories that each test writes. */
#include <sys/stat.h>

#include "tests/support/monorepo.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the text of a file spans several literals */

#define RULE(fix) "pack p\nrule off {\n  for r in resources(\"x_a\")\n  " fix "\n}\n"
#define TURN_OFF "require r.values.on == false\n  fix r.values.on = false"

static void start(const char *rules)
{
    monorepo_start();
    FILES("policy/p.rules", rules);
}

static void assert_fixes(const char *before, const char *after)
{
    FILES("main.tf", before);
    struct ending first = SANDBOX("fix");

    assert_status(first, 0);
    assert_text(sandbox_read("main.tf"), after);
    assert_contains(SANDBOX("fix").out, "0 fixed in 0 files");
    assert_text(sandbox_read("main.tf"), after);
}

static void assert_refuses(const char *source, const char *reason)
{
    FILES("main.tf", source);
    struct ending ending = SANDBOX("fix");

    assert_status(ending, 0);
    assert_contains(ending.out, reason);
    assert_text(sandbox_read("main.tf"), source);
}

Test(fix, keeps_comments_layout_and_line_ends)
{
    start(RULE(TURN_OFF));
    assert_fixes("resource \"x_a\" \"a\" {\n  on   = true # why\n  name = \"é\"  # who\n}\n",
                 "resource \"x_a\" \"a\" {\n  on   = false # why\n  name = \"é\"   # who\n}\n");
    assert_fixes("resource x_a a {\n\ton=true   # why\n\tname =  1 # who\n}",
                 "resource x_a a {\n\ton=false   # why\n\tname =  1 # who\n}");
    assert_fixes("\xEF\xBB\xBFresource \"x_a\" \"a\" {\r\n  b = 1\r\n  # end\r\n}\r\n",
                 "\xEF\xBB\xBFresource \"x_a\" \"a\" {\r\n  b = 1\r\n  # end\r\n\r\n"
                 "  on = false\r\n}\r\n");
    assert_fixes("resource \"x_a\" \"a\" {}\nresource \"x_a\" \"b\" { b = 1 }\n",
                 "resource \"x_a\" \"a\" {\n  on = false\n}\n"
                 "resource \"x_a\" \"b\" {\n  b  = 1\n  on = false\n}\n");
}

Test(fix, adds_blocks_and_keys)
{
    start(RULE("require try(r.values.b[0].c[0].on, false) == true\n"
               "fix r.values.b[0].c[0].on = true\n"
               "require try(r.values.b[0].size, 0) == 2\nfix r.values.b[0].size = 2\n"
               "require try(r.values.tags[\"a b\"], 0) == \"$${\"\n"
               "fix r.values.tags[\"a b\"] = \"$${\""));
    assert_fixes("resource \"x_a\" \"a\" {\n  tags = { k = 1 }\n}\n",
                 "resource \"x_a\" \"a\" {\n  tags = { k = 1, \"a b\" = \"$${\" }\n\n"
                 "  b {\n    c {\n      on = true\n    }\n\n    size = 2\n  }\n}\n");
}

Test(fix, edits_where_the_value_comes_from)
{
    start(RULE(TURN_OFF));
    FILES("m/main.tf", SWITCH(""), "main.tf",
          "variable \"all\" {}\nlocals {\n  all = var.all\n}\n"
          "module \"m\" {\n  source   = \"./m\"\n  for_each = local.all\n"
          "  on       = lookup(each.value, \"on\", true)\n}\n",
          "prod.tfvars", "all = { a = { on = true }, b = { on = false }, c = {} }\n");
    assert_status(SANDBOX("fix"), 0);
    assert_text(sandbox_read("prod.tfvars"),
                "all = { a = { on = false }, b = { on = false }, c = { on = false } }\n");
    assert_text(sandbox_read("m/main.tf"), SWITCH(""));
}

Test(fix, changes_only_the_dynamic_blocks_at_fault)
{
    static const char source[] =
        "resource \"x_a\" \"a\" {\n  dynamic \"b\" {\n"
        "    for_each = [{ port = 22, on = %s }, { port = 80, on = true }]\n"
        "    content {\n      port = b.value.port\n      on   = %s\n    }\n  }\n}\n";

    start(RULE("for b in r.values.b\nforbid b.on && b.port == 22\nfix b.on = false"));
    assert_fixes(format(source, "true", "b.value.on"), format(source, "false", "b.value.on"));
    assert_refuses(format(source, "true", "true"), "it would also change b of x_a.a");
}

Test(fix, leaves_a_value_that_something_else_reads)
{
    static const char *const readers[][2] = {
        {"resource \"x_b\" \"b\" { open = var.on }", "open of x_b.b"},
        {"resource \"x_b\" \"b\" { count = var.on ? 1 : 0 }", "x_b.b[0]"},
        {"resource \"x_b\" \"b\" { open = x_a.a.on }", "open of x_b.b"},
        {"locals { n = md5(\"${x_a.a.id}${var.on}\") }\nresource \"x_b\" \"b\" { n = local.n }",
         "n of x_b.b"},
        {"provider \"x\" { insecure = var.on }", "provider.x"},
        {"module \"far\" {\n source = \"a/b/c\"\n on = var.on\n}", "module.far"},
        {"resource \"x_b\" \"b\" {\n provisioner \"local-exec\" { command = var.on }\n}", "x_b.b"},
    };

    start(RULE(TURN_OFF));
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        assert_refuses(format(SWITCH_ON "%s\n", readers[i][0]),
                       format("it would also change %s", readers[i][1]));
    assert_refuses(SWITCH("\n default = true\n validation {\n condition = var.on\n"
                          " error_message = \"\"\n}\n"),
                   "validation of var.on");
    assert_refuses("resource \"x_a\" \"a\" { on = 1 == 1 }\n", "an expression computes the value");
}

Test(fix, minds_the_roots_and_environments_that_were_not_named)
{
    const char *call = "module \"m\" { source = \"../m\" }\n";

    start(RULE(TURN_OFF));
    FILES("m/main.tf", SWITCH_ON, "a/main.tf", call, "b/main.tf", call);
    assert_contains(SANDBOX("fix", "a").out, "it would also change on of module.m.x_a.a in b");
    assert_text(sandbox_read("m/main.tf"), SWITCH_ON);
    assert_contains(SANDBOX("fix", "a", "b").out, "2 fixed in 1 file");
    assert_text(sandbox_read("m/main.tf"), SWITCH_OFF);

    FILES("c/main.tf", SWITCH_ON "variable \"n\" {}\n", "c/dev.tfvars", "n = 1\n", "c/prod.tfvars",
          "n = 2\n");
    assert_contains(SANDBOX("fix", "c", "--environment", "dev").out, "x_a.a in c (prod)");
    monorepo_configure("waivers: [{rule: p.off, environment: dev, reason: meant}]\n");
    assert_contains(SANDBOX("fix", "c").out, "x_a.a in c (dev)");
}

Test(fix, never_touches_a_downloaded_module)
{
    const char *module = SWITCH_ON "resource \"x_a\" \"b\" { on = true }\n";

    start(RULE(TURN_OFF));
    FILES(".terraform/modules/m/main.tf", module, ".terraform/modules/modules.json",
          "{\"Modules\":[{\"Key\":\"m\",\"Source\":\"registry.terraform.io/a/b/c\","
          "\"Version\":\"1.0.0\",\"Dir\":\".terraform/modules/m\"}]}");
    assert_fixes("module \"m\" {\n  source = \"a/b/c\"\n}\n",
                 "module \"m\" {\n  source = \"a/b/c\"\n\n  on = false\n}\n");
    assert_contains(SANDBOX("fix").out, "it is written in a downloaded module");
    assert_text(sandbox_read(".terraform/modules/m/main.tf"), module);
}

Test(fix, edits_terragrunt_inputs_but_not_generated_files)
{
    static const char unit[] =
        "terraform {\n  source = \"../m\"\n}\ninputs = {\n  on = %s\n}\n"
        "generate \"g\" {\n  path      = \"g.tf\"\n  if_exists = \"overwrite\"\n"
        "  contents  = <<E\nresource \"x_a\" \"g\" { on = true }\nE\n}\n";

    start(RULE(TURN_OFF));
    FILES("m/main.tf", SWITCH(""), "u/terragrunt.hcl", format(unit, "true"));
    assert_contains(SANDBOX("fix", "u").out, "a file that Terragrunt generates");
    assert_text(sandbox_read("u/terragrunt.hcl"), format(unit, "false"));
}

Test(fix, follows_a_terragrunt_local_that_nothing_else_reads)
{
    static const char unit[] = "terraform {\n  source = \"../m\"\n}\nlocals {\n  a = %s\n}\n"
                               "inputs = {\n  on = local.a\n}\n%s";
    const char *steering = format(unit, "true", "prevent_destroy = local.a\n");

    start(RULE(TURN_OFF));
    FILES("m/main.tf", SWITCH(""), "u/terragrunt.hcl", format(unit, "true", ""), "v/terragrunt.hcl",
          steering);
    assert_contains(SANDBOX("fix").out, "local.a is also read elsewhere");
    assert_text(sandbox_read("u/terragrunt.hcl"), format(unit, "false", ""));
    assert_text(sandbox_read("v/terragrunt.hcl"), steering);
}

/* Every third variable is also read by a bystander, and one bystander reads two of them. */
static const char *many_switches(const char *unshared)
{
    struct buffer out = {.arena = test_arena()};

    for (int i = 0; i < 37; i++) {
        bool is_shared = i % 3 == 0 || i == 4 || i == 35;

        buffer_format(&out, "variable \"v%d\" { default = %s }\n", i,
                      is_shared ? "true" : unshared);
        buffer_format(&out, "resource \"x_a\" \"a%d\" { on = var.v%d }\n", i, i);
        if (i % 3 == 0)
            buffer_format(&out, "resource \"x_b\" \"b%d\" { on = var.v%d }\n", i, i);
    }
    buffer_add(&out, STR("resource \"x_b\" \"both\" { on = var.v4 && var.v35 }\n"));
    return buffer_text(&out).ptr;
}

Test(fix, tells_the_unsafe_edits_among_many)
{
    start(RULE(TURN_OFF));
    assert_fixes(many_switches("true"), many_switches("false"));
    assert_contains(SANDBOX("fix").out,
                    "x_a.a21: cannot set on to false: it would also change on of x_b.b21 ");
}

Test(fix, a_diff_keeps_harmless_characters_and_escapes_the_rest)
{
    start(RULE(TURN_OFF));
    FILES("main.tf", "\uFEFF# a\u00A0: \x1b[2J\n" SWITCH_ON);
    assert_contains(SANDBOX("fix", "--dry-run").out, "\n \uFEFF# a\u00A0: \\u001b[2J\n");
}

Test(fix, sets_each_path_of_a_map_and_may_mend_a_finding_in_part)
{
    start(RULE("let on = [for name in [\"a\", \"b\"] : name if r.values[name] != false]\n"
               "require length(on) == 0\nmessage \"on: ${on}\"\n"
               "fix r.values = { for name in on : name => false }"));
    assert_fixes("resource \"x_a\" \"a\" {\n  a = true\n}\n",
                 "resource \"x_a\" \"a\" {\n  a = false\n\n  b = false\n}\n");
    assert_fixes("resource \"x_a\" \"a\" {\n  a = true\n  b = 1 == 1\n}\n",
                 "resource \"x_a\" \"a\" {\n  a = false\n  b = 1 == 1\n}\n");
    FILES("policy/p.rules", RULE("forbid r.values.box.on\nfix r.values = { \"box.on\" = false }"));
    assert_fixes("resource \"x_a\" \"a\" {\n  box {\n    on = true\n  }\n}\n",
                 "resource \"x_a\" \"a\" {\n  box {\n    on = false\n  }\n}\n");
}

Test(fix, replaces_only_on_request)
{
    start(RULE(TURN_OFF " replaces"));
    assert_refuses(SWITCH_ON, "that replaces the resource if it exists; --replace allows it");
    assert_contains(SANDBOX("fix", "--replace").out, "which replaces the resource");
    assert_text(sandbox_read("main.tf"), SWITCH_OFF);
}

Test(fix, refuses_what_does_not_mend_or_breaks_another_rule)
{
    start(RULE("require r.values.on == 1\nfix r.values.on = 2"));
    assert_refuses(SWITCH_ON, "the finding would remain");
    FILES("policy/p.rules", RULE(TURN_OFF "\nrequire r.values.on"));
    assert_refuses(SWITCH_ON, "p.off would then fail for x_a.a");
    FILES("policy/p.rules",
          RULE("severity note\n" TURN_OFF "\nrequire r.values.on\nfix r.values.on = true"));
    assert_refuses(SWITCH_ON, "p.off would then fail for x_a.a");
}

Test(fix, a_dry_run_prints_a_diff_without_secrets)
{
    const char *source = "resource \"x_a\" \"a\" {\n  a = 1\n\n  on = true\n\n  b = 2\n"
                         "  password = \"CANARY-1\"\n}\n"
                         "resource \"x_a\" \"b\" { password = \"CANARY-2\" }\n";

    start(RULE(TURN_OFF));
    FILES("main.tf", source);
    struct ending ending = SANDBOX("fix", "--dry-run");
    assert_contains(ending.out, "--- a/main.tf\n+++ b/main.tf\n@@ -2,5 +2,5 @@\n   a = 1\n \n"
                                "-  on = true\n+  on = false\n \n   b = 2\n@@");
    assert_contains(ending.out, "+  password = (hidden)\n+  on       = false\n");
    assert_lacks(ending.out, "CANARY");
    assert_lacks(ending.err, "CANARY");
    assert_text(sandbox_read("main.tf"), source);
}

Test(fix, reports_carry_safe_fixes)
{
    start(RULE(TURN_OFF));
    FILES("r/main.tf", SWITCH_ON "resource \"x_a\" \"b\" { password = \"CANARY-2\" }\n");
    struct ending sarif = SANDBOX_IN("r", "check", "--format", "sarif");
    struct ending markdown = SANDBOX("check", "--format", "markdown");

    assert_contains(sarif.out,
                    "{\"uri\":\"r/main.tf\"},\"replacements\":[{\"deletedRegion\":"
                    "{\"startLine\":1,\"startColumn\":1,\"endLine\":2,\"endColumn\":1},"
                    "\"insertedContent\":{\"text\":\"variable \\\"on\\\" { default = false }\\n\"");
    assert_contains(markdown.out, "  -variable \"on\" { default = true }\n"
                                  "  +variable \"on\" { default = false }\n");
    assert_lacks(sarif.out, "CANARY");
    assert_lacks(markdown.out, "CANARY");
}

Test(fix, keeps_links_and_modes_and_writes_all_or_nothing)
{
    struct stat status;

    start(RULE(TURN_OFF));
    FILES("real.txt", SWITCH_ON, "main.tf", "->real.txt", "z.tf", "resource \"x_a\" \"z\" {}\n");
    cr_assert_eq(chmod(scratch_path("real.txt"), 0660), 0);
    cr_assert_eq(chmod(scratch_path("z.tf"), 0444), 0);
    assert_status(SANDBOX("fix"), 2);
    assert_text(sandbox_read("real.txt"), SWITCH_ON);
    cr_assert_eq(chmod(scratch_path("z.tf"), 0644), 0);
    assert_status(SANDBOX("fix"), 0);
    assert_text(sandbox_read("real.txt"), SWITCH_OFF);
    cr_assert_eq(sandbox_mode("real.txt"), 0660);
    cr_assert(lstat(scratch_path("main.tf"), &status) == 0 && S_ISLNK(status.st_mode));

    FILES("z.tf", "resource \"x_a\" \"z\" {}\nresource {\n");
    assert_status(SANDBOX("fix"), 2);
}

Test(fix, is_a_name_everywhere_else)
{
    start("pack p\nlet fix = false\nfunc as(fix) = fix\nrule fix {\n  for fix in resources()\n"
          "  let replaces = { fix = as(fix.values.on) }\n  forbid\tfalse ||\n    fix.values.on\n"
          "  detail fix = replaces.fix\n  fix fix.values.on = false if replaces.fix\n}\n");
    assert_fixes(SWITCH_ON, SWITCH_OFF);
    FILES("policy/p.rules", RULE("require false\nfix r.values.on as table"));
    assert_contains(SANDBOX("fix").err, "a fix ends in `= VALUE`, `as attribute` or `as block`");
}

#define SITE(body) "resource \"xcsh_securemesh_site_v2\" \"s\" {\n" body "}\n"

Test(fix, migrates_empty_choices)
{
    assert_fixes(SITE("  name = \"s\"\n  disable_ha {} # one node\n"),
                 SITE("  name       = \"s\"\n  disable_ha = {} # one node\n"));
    assert_fixes(SITE("  dynamic \"enable_ha\" {\n    for_each = var.ha ? [1] : []\n"
                      "    content {}\n  }\n") "variable \"ha\" {}\n",
                 SITE("  enable_ha = var.ha ? {} : null\n") "variable \"ha\" {}\n");
    assert_fixes(SITE("  dynamic \"enable_ha\" {\n    for_each = [\n      1,\n    ]\n"
                      "    content {}\n  }\n"),
                 SITE("  enable_ha = length([\n    1,\n  ]) > 0 ? {} : null\n"));
    assert_fixes(SITE("  dynamic \"local_vrf\" {\n    for_each = [1]\n    content {\n"
                      "      default_config {}\n    }\n  }\n"),
                 SITE("  dynamic \"local_vrf\" {\n    for_each = [1]\n    content {\n"
                      "      default_config = {}\n    }\n  }\n"));
    assert_fixes(SITE("  software_settings = { os = { default_os_version = {} }, \"sw\" : {} }\n"),
                 SITE("  software_settings {\n    os {\n      default_os_version = {}\n    }\n"
                      "    sw {}\n  }\n"));
    assert_refuses(SITE("  dynamic \"enable_ha\" {\n    # three nodes\n    for_each = [1]\n"
                        "    content {}\n  }\n"),
                   "a comment would be lost");
    assert_refuses(SITE("  disable_ha {}\n  disable_ha {}\n"), "it is written more than once");
}

/* Which of these replace is what the aws provider plans, and what the reference of azurerm says. */
Test(fix, built_in_fixes_tell_an_update_from_a_replacement)
{
    static const char source[] =
        "resource \"aws_neptune_cluster_instance\" \"a\" { publicly_accessible = true }\n"
        "resource \"aws_appsync_api_cache\" \"a\" { at_rest_encryption_enabled = false }\n"
        "resource \"azurerm_hdinsight_kafka_cluster\" \"a\" { tls_min_version = \"1.0\" }\n"
        "resource \"aws_db_proxy\" \"a\" { require_tls = %s }\n"
        "resource \"aws_route53domains_registered_domain\" \"a\" { transfer_lock = %s }\n"
        "resource \"aws_ses_configuration_set\" \"a\" {\n"
        "  delivery_options { tls_policy = \"%s\" }\n}\n";

    assert_fixes(format(source, "false", "false", "Optional"),
                 format(source, "true", "true", "Require"));
    assert_contains(SANDBOX("fix", "--replace").out, "3 fixed in 1 file, 0 not fixed");
}

/* Whatever a built-in fix is offered for, it mends. */
Test(fix, every_built_in_fix_mends_its_finding)
{
    static const char *const sources[] = {"corpus/aws/insecure/main.tf", "corpus/fix/main.tf"};

    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        sandbox_copy("main.tf", sources[i]);
        struct ending first = SANDBOX("fix", "--replace");

        assert_contains(first.out, " fixed in 1 file, 0 not fixed");
        assert_contains(SANDBOX("fix", "--replace").out, "0 fixed in 0 files, 0 not fixed");
    }
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */
