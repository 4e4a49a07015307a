/* `migrate`: what Checkov, Trivy and tfsec skipped stops blocking, and nothing else does. */
#include "tests/support/monorepo.h"
#include "tests/support/questions.h"

#define DATABASE(name, comment)                             \
    "resource \"aws_db_instance\" \"" name "\" {\n" comment \
    "\n  publicly_accessible = true\n  storage_encrypted = true\n}\n"
#define SKIP "  #checkov:skip=CKV_AWS_17:it's a demo"
#define INGRESS(port)                                                                         \
    "  ingress {\n    from_port = " port "\n    to_port = " port "\n    protocol = \"tcp\"\n" \
    "    cidr_blocks = [\"0.0.0.0/0\"]\n  }\n"

static void set_up(void)
{
    scratch_git(WORDS("init", "-q", "-b", "main"));
}

TestSuite(migrate, .init = set_up);

static const char *migrate(void)
{
    FILES(".tfverdict.yaml", "");
    const char *configuration = ending_with(0, SANDBOX("migrate")).out;

    FILES(".tfverdict.yaml", configuration);
    return configuration;
}

static const char *findings(const char *rule)
{
    return findings_of(SANDBOX("check", ".", "--format=json", "--rule", rule));
}

Test(migrate, a_comment_counts_only_once_it_is_migrated)
{
    FILES("main.tf", DATABASE("a", SKIP) DATABASE("b", "  # checkov:skip=CKV_AWS_999: none"));
    assert_lacks(findings("aws.database_public"), "waived");
    const char *printed = migrate();

    assert_contains(printed, "    reason: 'it''s a demo'\n");
    assert_contains(printed, "aliases.\n#   CKV_AWS_999, main.tf:7: none\n");
    assert_text(findings("aws.database_public"), "waived aws.database_public aws_db_instance.a\n"
                                                 "fail aws.database_public aws_db_instance.b\n");
}

Test(migrate, each_spelling_of_a_comment_is_read)
{
    for (const char *const *text =
             WORDS("#trivy:ignore:AVD-AWS-0180 why\n" DATABASE("a", ""),
                   "// tfsec:ignore:AWS011:why\r\n// tfsec:ignore:AWS999\r\n" DATABASE("a", ""),
                   "/* trivy:ignore:x trivy:ignore:aws-0180 - why */\n" DATABASE("a", ""),
                   DATABASE("a", "  #tfsec:ignore:aws-rds-no-public-*: why"),
                   DATABASE("a", "  port = 1 # checkov:skip=CKV_AWS_1,CKV_AWS_17: why"));
         *text; text++) {
        FILES("main.tf", *text);
        assert_contains(migrate(), "reason: 'why'\n");
        ending_with(0, SANDBOX("check"));
    }
}

Test(migrate, what_the_other_tool_would_not_skip_is_not_waived)
{
    for (const char *const *text =
             WORDS(SKIP "\n" DATABASE("a", ""), "#trivy:ignore:AVD-AWS-0180\n\n" DATABASE("a", ""),
                   "#trivy:ignore:AVD-AWS-0180[port=1]\n" DATABASE("a", ""),
                   "#trivy:ignore:AVD-AWS-0180:exp:soon\n" DATABASE("a", ""),
                   "#trivy:ignore:AVD-AWS-0180:exp:2020-01-01\n" DATABASE("a", ""),
                   "#trivy:ignore:AVD-AWS-0180:ws:dev\n" DATABASE("a", ""),
                   DATABASE("a", "  identifier = \"#checkov:skip=CKV_AWS_17\""));
         *text; text++) {
        FILES("main.tf", *text);
        migrate();
        ending_with(1, SANDBOX("check"));
    }
}

Test(migrate, a_waiver_names_its_root_and_its_module)
{
    static const char call[] = "module \"m\" {\n  source = \"../modules/db\"\n  count = 2\n%s\n}\n";

    FILES("modules/db/main.tf", DATABASE("a", SKIP) DATABASE("b", ""), "one/main.tf",
          "module \"m\" {\n  source = \"../modules/db\"\n}\n" DATABASE("a", ""), "two/main.tf",
          format(call, SKIP), "three/main.tf",
          "module \"far\" {\n  source = \"acme/db/aws\"\n" SKIP "\n}\n");
    assert_contains(migrate(), "    root: 'three'\n    address: 'module.far.*'\n");
    assert_text(findings_of(SANDBOX("check", "one", "--format=json", "--rule=aws.database_public")),
                "fail aws.database_public aws_db_instance.a\n"
                "waived aws.database_public module.m.aws_db_instance.a\n"
                "fail aws.database_public module.m.aws_db_instance.b\n");
    ending_with(0, SANDBOX("check", "two"));
}

Test(migrate, a_skip_follows_a_document_or_a_bucket_to_where_we_report)
{
    FILES("main.tf", "data \"aws_iam_policy_document\" \"d\" {\n  #checkov:skip=CKV_AWS_1:admin\n"
                     "  statement {\n    actions = [\"*\"]\n    resources = [\"*\"]\n  }\n}\n"
                     "resource \"aws_iam_policy\" \"p\" {\n"
                     "  policy = data.aws_iam_policy_document.d.json\n}\n"
                     "resource \"aws_s3_bucket\" \"b\" {\n  #checkov:skip=CKV_AWS_20:a site\n}\n"
                     "resource \"aws_s3_bucket_acl\" \"b\" {\n  bucket = aws_s3_bucket.b.id\n"
                     "  acl = \"public-read\"\n}\n");
    ending_with(1, SANDBOX("check"));
    migrate();
    assert_text(findings("aws.iam_admin"), "waived aws.iam_admin aws_iam_policy.p\n");
    assert_text(findings("aws.s3_public_acl"), "waived aws.s3_public_acl aws_s3_bucket_acl.b\n");
}

Test(migrate, one_skip_gives_several_rules_but_not_a_block_beside_it)
{
#define GROUP(first, second) \
    "resource \"aws_security_group\" \"g\" {\n  #trivy:ignore:AVD-AWS-0107\n" first second "}\n"
    FILES("main.tf", "#trivy:ignore:AVD-AWS-0107\n" GROUP(INGRESS("22"), INGRESS("5432")));
    const char *printed = migrate();

    assert_contains(printed, "rule: 'aws.open_admin_ports'");
    assert_contains(printed, "rule: 'aws.open_data_ports'");
    ending_with(0, SANDBOX("check"));
    for (const char *const *text =
             WORDS(GROUP(INGRESS("22"), INGRESS("5432")), GROUP(INGRESS("22"), INGRESS("3389")));
         *text; text++) {
        FILES("main.tf", *text);
        migrate();
        ending_with(1, SANDBOX("check"));
    }
}

Test(migrate, an_environment_without_the_block_adds_no_waiver)
{
    FILES("main.tf",
          format("variable \"n\" {}\nresource \"aws_db_instance\" \"a\" {\n%s\n count = var.n\n}\n",
                 SKIP),
          "dev.tfvars", "n = 0\n");
    assert_contains(migrate(), "rule: 'aws.database_public'");
    FILES("prod.tfvars", "n = 1\n");
    assert_contains(migrate(), "0 waived, 0 to decide, 1 not needed");
}

Test(migrate, a_file_of_settings_covers_its_own_folder)
{
    static const char *const files[][2] = {
        {"one/.checkov.yaml", "skip-check:\n  - CKV_AWS_17 # why\n"},
        {"one/.checkov.yml", "\xEF\xBB\xBF# why\r\nskip-check: CKV_AWS_2,CKV_AWS_17\r\n"},
        {"one/.trivyignore", "CVE-2020-1\n# why\nAVD-AWS-0180 exp:2999-01-02\n"},
        {"one/.tfsec/config.yml", "exclude:\n  - aws-rds-no-public-db-access:2999-01-02 # why\n"},
        {".trivyignore.yaml", "misconfigurations:\n  - id: AVD-AWS-0180\n    paths: ['one/*.tf']\n"
                              "    statement: why\n    expired_at: 2999-01-02\n"},
    };

    FILES("one/main.tf", DATABASE("a", ""), "two/main.tf", DATABASE("a", ""));
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        FILES(files[i][0], files[i][1]);
        assert_contains(migrate(), i < 2 ? "reason: 'why'\n" : "'why'\n    expires: '2999-01-02'");
        assert_text(CHECKED("."), "1 one two!");
        FILES(files[i][0], "");
    }
    FILES(".checkov.yaml", "skip-check: [CKV_AWS_17]\nskip-path: [two, '.*x']\nsoft-fail: true\n");
    const char *printed = migrate();

    assert_lacks(printed, "root:");
    assert_contains(printed, "2 to decide");
    assert_text(CHECKED("."), "0 one");
    FILES(".checkov.yaml", "skip-check: [");
    assert_contains(ending_with(2, SANDBOX("migrate")).err, ".checkov.yaml:");
}
