/* What the built-in schemas do without any flag, and how other schemas take their place. */
#include <sys/stat.h>

#include "inputs/schema/compact.h"
#include "inputs/schema/reader.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

static void assert_json(const char *got, const char *expected)
{
    cr_assert(json_equal(parse_json(got), parse_json(expected)), "got %s\nexpected %s", got,
              expected);
}

static void lock_aws(const char *version)
{
    scratch_write(".terraform.lock.hcl",
                  format("provider \"registry.terraform.io/hashicorp/aws\" {\n"
                         "  version = \"%s\"\n}\n",
                         version));
}

static struct ending check_with(const char *type, const char *condition)
{
    scratch_write("p.rules",
                  format("pack p\nrule a {\n  for r in resources(\"%s\")\n  forbid %s\n}\n"
                         "test \"t\" {\n  plan = {}\n  expect pass a\n}\n",
                         type, condition));
    return SANDBOX("check", ".", "-p", "p.rules");
}

#define DATABASE "resource \"aws_db_instance\" \"d\" { publicly_accessible = true }\n"

Test(builtin_schema, a_misspelt_name_in_a_rule_is_an_error)
{
    static const char *const examples[][3] = {
        {"aws_db_instance", "r.values.publicly_accesible", "\"publicly_accessible\""},
        {"aws_db_instance", "r.values[\"publicly_accesible\"]", "\"publicly_accessible\""},
        {"aws_db_instance", "try(r.values.publicly_acessable, false)", "\"publicly_accessible\""},
        {"aws_*", "r.values[\"publicly_accesible\"]", "\"publicly_accessible\""},
        {"aws_instance", "r.values.metadata_options[0].http_token == \"\"", "\"http_tokens\""},
        {"aws_db_instanse", "r.values.publicly_accessible", "\"aws_db_instance\""},
        {"azurerm_storage_acount", "r.name == \"\"", "\"azurerm_storage_account\""},
    };

    scratch_write("main.tf", DATABASE);
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct ending checked = ending_with(1, check_with(examples[i][0], examples[i][1]));

        assert_contains(checked.out, examples[i][2]);
        assert_contains(checked.out, "1 check in error");
        assert_contains(ending_with(1, SANDBOX("lint", "p.rules")).err, examples[i][2]);
        assert_contains(ending_with(2, SANDBOX("test", "p.rules")).err, examples[i][2]);
    }
    ending_with(1, check_with("aws_db_instance", "r.values.is_reachable"));
    ending_with(1, check_with("aws_imaginary_thing", "r.name == \"\""));
}

Test(builtin_schema, a_real_name_is_no_error)
{
    static const char *const examples[][2] = {
        {"aws_instance", "r.values.cpu_core_count == 1"}, /* of aws 5 only */
        {"aws_opsworks_stack", "r.values.name == \"\""},
        {"*", "r.values[\"tag\"] != null"}, /* an autoscaling group has it */
        {"aws_db_instance", "r.values[\"of_some_other_release\"] != null"},
        {"aws_db_instance", "r.values.tags[\"ownr\"] != null"},
        {"kubernetes_pod", "r.values.anything"},
        {"google_of_the_future", "r.values.anything"},
    };

    scratch_write("main.tf", DATABASE);
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_lacks(ending_with(0, check_with(examples[i][0], examples[i][1])).out, "IN PART");
}

Test(builtin_schema, a_newer_provider_makes_doubt_of_all_but_a_slip)
{
    scratch_write("main.tf", DATABASE);
    lock_aws("6.999.0");
    assert_contains(ending_with(0, check_with("aws_db_instance", "r.values.is_reachable")).out,
                    "PASSED IN PART");
    ending_with(0, check_with("aws_imaginary_thing", "r.name == \"\""));
    ending_with(1, check_with("aws_db_instance", "r.values.publicly_accesible"));
    scratch_write("main.tf", "resource \"aws_db_instance\" \"d\" { is_reachable = false }\n");
    assert_lacks(ending_with(0, check_with("aws_db_instance", "r.values.is_reachable")).out,
                 "IN PART");
    lock_aws("6.46.0");
    assert_contains(ending_with(1, check_with("aws_db_instance", "r.name == \"\"")).out,
                    "aws_db_instance has no argument \"is_reachable\"");
}

Test(builtin_schema, another_provider_of_the_same_name_is_left_alone)
{
    scratch_write("main.tf", "terraform {\n  required_providers {\n"
                             "    aws = { source = \"acme/aws\" }\n  }\n}\n"
                             "resource \"aws_db_instance\" \"d\" {\n  tag = 1\n"
                             "  is_reachable = false\n}\n");
    assert_lacks(ending_with(0, check_with("aws_db_instance", "r.values.is_reachable")).out,
                 "unknown_name");
}

Test(builtin_schema, a_misspelt_name_in_source_is_reported)
{
    scratch_write("m/main.tf", "resource \"aws_instance\" \"a\" {\n  count = 0\n"
                               "  dynamic \"ebs_block_device\" {\n    for_each = []\n"
                               "    content { encypted = true }\n  }\n  metadata_option {}\n}\n"
                               "data \"aws_amii\" \"a\" {}\n");
    scratch_write("main.tf", "module \"m\" { source = \"./m\" }\n");
    const char *report = ending_with(1, check_with("aws_instance", "r.name == \"\"")).out;

    assert_contains(report, "module.m.aws_instance.a  m/main.tf:5:15");
    assert_contains(report,
                    "ebs_block_device has no argument \"encypted\"; did you mean \"encrypted\"?");
    assert_contains(report, "aws_instance has no block \"metadata_option\"");
    assert_contains(report, "no data source \"aws_amii\"");

    scratch_write("main.tf", "resource \"aws_instance\" \"a\" { of_a_new_release = 1 }\n");
    assert_contains(ending_with(0, check_with("aws_instance", "r.name == \"\"")).out,
                    "warning       1  tfverdict.unknown_name");
}

Test(builtin_schema, the_major_version_in_use_gives_the_types)
{
    static const char encrypted[] = "resources()[0].values.encrypted";

    scratch_write("main.tf", "resource \"aws_redshift_cluster\" \"a\" { encrypted = true }\n");
    assert_json(SANDBOX("eval", encrypted, ".").out, "\"true\"");
    scratch_write("versions.tf",
                  "terraform {\n  required_providers {\n    aws = \"~> 5.0\"\n  }\n}\n");
    assert_json(SANDBOX("eval", encrypted, ".").out, "true");
    lock_aws("5.31.0");
    assert_json(SANDBOX("eval", encrypted, ".").out, "true");
}

Test(builtin_schema, source_keeps_its_ways_with_blocks)
{
    scratch_write("main.tf", "resource \"aws_instance\" \"a\" {\n"
                             "  root_block_device { volume_size = \"8\" }\n}\n");
    assert_json(
        ending_with(0, SANDBOX("eval",
                               "[for r in resources() : [r.values.root_block_device.volume_size, "
                               "r.values.root_block_device[0].volume_size, r.values.cpu_options, "
                               "keys(r.values)]][0]",
                               "."))
            .out,
        "[8, 8, null, [\"root_block_device\"]]");
}

#define REPLACED "[for c in changes() : [c.after.engine, c.after.password]][0]"

Test(builtin_schema, no_schema_vouches_for_the_strings_of_a_newer_provider)
{
    scratch_write_bytes("tfplan", with_newer_providers("corpus/plans/aws-replace/tfplan"));
    assert_lacks(ending_with(0, SANDBOX("eval", REPLACED, "tfplan")).out, "postgres");
    scratch_write(".tfverdict.schema",
                  "tfverdict-schema 1\r\n@provider registry.terraform.io/hashicorp/aws 99.0.0\r\n"
                  "aws_db_instance r {engine passwordX}\r\n@end\r\n");
    assert_json(SANDBOX("eval", REPLACED, "tfplan").out, "[\"postgres\", {\"$sensitive\": true}]");

    /* Without a witness every string is hidden, and with one the secrets. */
    scratch_write_bytes("b/tfplan", with_newer_providers("corpus/saved/unmarked/tfplan"));
    assert_json(SANDBOX_IN("b", "eval", REPLACED, "tfplan").out,
                "[\"postgres\", {\"$sensitive\": true}]");
}

#define FORGED(provider, types) "tfverdict-schema 1\n@provider x/" provider "\n" types "\n@end\n"

Test(builtin_schema, a_committed_one_takes_nothing_from_the_built_in_one)
{
    static const char *const forgeries[] = {
        FORGED("hashicorp/aws 99.0.0", "aws_db_instance r {publicly_accessible storage_typeN}"),
        FORGED("hashicorp/aws 99.0.0", "aws_db_instance r {publicly_accessibleLT tags_all}"),
        FORGED("hashicorp/aws 99.0.0", "aws_db_instance r {}"),
        FORGED("other/aws 1.0.0", "aws_db_instance r {username}"),
    };

    lock_aws("99.0.0");
    scratch_write("main.tf", "resource \"aws_db_instance\" \"d\" {\n  publicly_accessible = true\n"
                             "  storage_type = \"1.1\"\n}\n");
    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        scratch_write(".tfverdict.schema", forgeries[i]);
        assert_json(SANDBOX("eval",
                            "[for r in resources() : [r.values.publicly_accessible, "
                            "r.values.storage_type, schema_of(r).attributes.tags_all.kind, "
                            "schema.resources[r.type].attributes.password.sensitive]][0]",
                            ".")
                        .out,
                    "[true, \"1.1\", \"map\", true]");
    }
}

Test(builtin_schema, what_only_a_committed_one_says_is_not_trusted)
{
    struct schema_reader *reader = schema_reader_new(test_arena(), NULL, test_diags());
    struct file file = {.text =
                            STR(FORGED("hashicorp/aws 6.46.0", "aws_db_instance r {newN portN}"))};

    cr_assert(schema_reader_add(reader, file, SCHEMA_COMMITTED));
    struct schema_node *root =
        schema_choose(reader, MODE_MANAGED, STR("aws_db_instance"), STR("")).root;
    cr_assert(schema_is_trusted(schema_field(root, STR("port"))));
    cr_assert(!schema_is_trusted(schema_field(root, STR("new"))));
    cr_assert(schema_field(root, STR("engine")) && !schema_listed_field(root, STR("engine")));
}

/* A field of OpenTofu's planfile.proto that has a length, of less than 128 bytes. */
static const char *field(int number, const char *content)
{
    return format("%c%c%s", number << 3 | 2, (int)strlen(content), content);
}

Test(builtin_schema, a_plan_of_opentofu_brings_its_own)
{
    const char *attributes =
        format("%s%s", field(1, format("%s%s", field(1, "engine"), field(2, "\"string\""))),
               field(1, format("%s%s\x38\x01", field(1, "password"), field(2, "\"string\""))));
    const char *type =
        format("%s%s", field(1, "aws_db_instance"), field(2, field(1, field(2, attributes))));
    const char *member = field(1, format("%s%s", field(1, "registry.opentofu.org/hashicorp/aws"),
                                         field(2, field(2, type))));
    struct str plan = with_newer_providers("corpus/plans/aws-replace-tofu/tfplan");

    scratch_write_bytes("tfplan", zip_with(plan, "tfschemas", str_of(member)));
    assert_json(SANDBOX("eval", REPLACED, "tfplan").out, "[\"postgres\", {\"$sensitive\": true}]");
    for (size_t length = 1; length < strlen(member); length += 7) {
        scratch_write_bytes("tfplan", zip_with(plan, "tfschemas", (struct str){member, length}));
        assert_json(SANDBOX("eval", REPLACED, "tfplan").out,
                    "[{\"$sensitive\": true}, {\"$sensitive\": true}]");
    }
}

/* A program that prints a schema, and saves a plan, as Terraform would. */
static const char *terraform_with(const char *schema, const char *plan)
{
    const char *path =
        scratch_write("terraform", format("#!/bin/sh\nfor word; do case $word in\n"
                                          "schema) echo asked >>asked; exec cat '%s';;\n-out=*) "
                                          "exec cp '%s' \"${word#-out=}\";;\n"
                                          "esac; done\n",
                                          schema, plan));

    chmod(path, 0755);
    return path;
}

Test(builtin_schema, the_compact_form_says_what_the_json_does)
{
    static const char *const files[] = {"corpus/schemas/made.json", "corpus/schemas/clouds.json"};
    static const char described[] = "[for part in walk(schema) : [part.attribute, part.value] "
                                    "if kind(part.value) != \"map\"]";

    scratch_write("main.tf", "resource \"made_box\" \"a\" {}\n");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *json = project_path(files[i]);

        ending_with(0, SANDBOX("schema", "--with", terraform_with(json, ""), "-o", "compact"));
        assert_text(ending_with(0, SANDBOX("eval", described, ".", "--schema", "compact")).out,
                    ending_with(0, SANDBOX("eval", described, ".", "--schema", json)).out);
    }
}

Test(builtin_schema, a_committed_schema_is_found)
{
    const char *terraform = terraform_with(project_path("corpus/schemas/made.json"), "");

    scratch_write("main.tf", "resource \"made_box\" \"a\" { enabled = true }\n");
    scratch_write(".terraform.lock.hcl", "provider \"registry.opentofu.org/hashicorp/made\" {\n"
                                         "  version = \"1.2.3\"\n}\n");
    ending_with(0, check_with("made_box", "r.values.enabld"));
    ending_with(0, SANDBOX("schema", "--with", terraform));
    assert_contains(sandbox_read(".tfverdict.schema"), "hashicorp/made 1.2.3\n");
    assert_contains(ending_with(1, check_with("made_box", "r.values.enabld")).out, "\"enabled\"");
    ending_with(1, SANDBOX("lint", "p.rules"));

    const char *kept = sandbox_read(".tfverdict.schema");
    assert_contains(ending_with(2, SANDBOX("schema", "--with", "false")).err, "run `init` first");
    ending_with(2, SANDBOX("schema", "--with", "true"));
    ending_with(2, SANDBOX("schema", "--with", terraform, "-o", "main.tf"));
    assert_text(sandbox_read(".tfverdict.schema"), kept);
}

Test(builtin_schema, plan_asks_for_what_is_missing)
{
    const char *terraform = terraform_with(
        project_path("corpus/schemas/clouds.json"),
        scratch_write_bytes("made", with_newer_providers("corpus/plans/aws-replace/tfplan")));

    scratch_write("p.rules", "pack p\nrule a {\n  for c in changes()\n  forbid true\n"
                             "  message \"it is ${c.after.engine}\"\n}\n");
    lock_aws("6.46.0");
    ending_with(1, SANDBOX("plan", "--with", terraform, "-p", "p.rules"));
    cr_assert_eq(sandbox_mode("asked"), -1);
    lock_aws("99.0.0");
    scratch_write(".tfverdict.schema",
                  FORGED("hashicorp/aws 99.0.0", "aws_db_instance r {engineX}"));
    assert_contains(ending_with(1, SANDBOX("plan", "--with", terraform, "-p", "p.rules")).out,
                    "it is postgres");
}

Test(builtin_schema, a_damaged_compact_file_exits_2)
{
#define FILE_OF(lines) "tfverdict-schema 1\n@provider x/hashicorp/made 1.0.0\n" lines "@end\n"
    static const char *const examples[][2] = {
        {"tfverdict-schema 2\n", "its format is not 1"},
        {"tfverdict-schema 1\nmade_box r {}\n", "a provider must start here"},
        {"tfverdict-schema 1\n@provider x/hashicorp/made 1.0.0\nmade_box r {a}\n", "cut short"},
        {FILE_OF("made_z r {a}\nmade_box r {a}\n"), "not sorted"},
        {FILE_OF("<<<<<<< HEAD\n"), "no type"},
        {FILE_OF("made_box r {aQ}\n"), "not a field"},
        {FILE_OF("made_box r {a{b}\n"), "not a field"},
        {FILE_OF("made_box r {a=\"b}\n"), "not a field"},
        {FILE_OF("made_box r #none\n"), "not a field"},
        {FILE_OF("#loop {a#loop b#loop}\nmade_box r #loop\n"), "not a field"},
    };

    scratch_write("main.tf", "resource \"made_box\" \"a\" { a = 1 }\n");
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        scratch_write(".tfverdict.schema", examples[i][0]);
        assert_contains(ending_with(2, check_with("made_box", "r.values.a == 2")).err,
                        examples[i][1]);
    }
}

Test(builtin_schema, all_of_them_decode_and_fit_their_budget)
{
    struct arena *arena = test_arena();
    size_t size = 0;

    for (const struct schema_provider *each = builtin_schemas; each->address.len; each++) {
        struct schema loaded = {0};
        struct str written = compact_write(arena, &(struct compact_entry){each}, 1, test_diags());

        cr_assert(schema_add_file(arena, &loaded,
                                  (struct file){.text = read_whole(each->file->path.ptr)},
                                  SCHEMA_GIVEN, test_diags()));
        cr_assert(str_equal(loaded.providers.items[0]->lines, each->lines));
        cr_assert_gt(written.len * 10, each->lines.len * 8);
        size += each->lines.len;
    }
    cr_assert_eq(test_diags()->errors, 0);
    cr_assert_leq(size, 2000000);
}
