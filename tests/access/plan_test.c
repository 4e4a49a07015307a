/* The access rules on a real plan that makes one change to each of many roles and users. The
 * comments in its main.tf say what each change comes to. */
#include "tests/support/harness.h"
#include "tests/support/sandbox.h"

static const char plan[] = "corpus/aws/access/tfplan";

/* The addresses that a rule reports, in order. None may be undecided. */
static const char *reported_by(const char *rule)
{
    struct ending ending = TFVERDICT("check", plan, "--rule", rule, "--format", "json", "--param",
                                     "aws.trusted_accounts=[\"111122223333\"]");
    const json_t *findings = json_object_get(parse_json(ending.out), "findings");
    const char *addresses = "";

    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);

        assert_text(json_string_value(json_object_get(finding, "outcome")), "fail");
        addresses = format("%s%s%s", addresses, i ? " " : "",
                           strchr(json_string_value(json_object_get(finding, "address")), '.') + 1);
    }
    return addresses;
}

Test(access, only_those_who_may_do_more_are_reported)
{
    assert_text(reported_by("aws.access_gained"),
                "anywhere assuming exclusive fewer_exceptions freed launching raised refused "
                "unbounded unread elsewhere[0] homes promoted");
}

Test(access, only_policies_that_allow_more_are_reported)
{
    assert_text(reported_by("aws.policy_widened"),
                "partner trusting vendor anywhere assuming fewer_exceptions launching refused "
                "homes shared");
}

Test(access, new_administrators_and_outside_accounts_are_reported)
{
    assert_text(reported_by("aws.iam_admin_gained"),
                "assuming first launching raised second promoted");
    assert_text(reported_by("aws.outside_access"), "partner shared");
}

Test(access, each_report_has_the_section)
{
    static const char *const formats[] = {"text", "markdown", "html"};

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct ending ending =
            TFVERDICT("check", plan, "--rule", "aws.access_gained", "--format", formats[i]);

        assert_status(ending, 0);
        assert_contains(ending.out, "New access");
        assert_contains(ending.out, "it may newly call s3:PutObject on arn:aws:s3:::logs/example");
    }
}

/* Over all pairs of roles, the search would be past the limit on steps. */
Test(access, roles_that_may_all_assume_each_other_cost_no_more_than_their_number)
{
    scratch_write(
        "main.tf",
        "locals {\n  assume = { Effect = \"Allow\", Action = \"sts:AssumeRole\" }\n"
        "  roles = \"arn:aws:iam::111122223333:role\"\n}\n"
        "resource \"aws_iam_role\" \"r\" {\n  count = 1500\n  name = \"r${count.index}\"\n"
        "  managed_policy_arns = count.index > 0 ? [] : "
        "[\"arn:aws:iam::aws:policy/AdministratorAccess\"]\n"
        "  assume_role_policy = jsonencode({ Statement = merge(local.assume, { Principal = { AWS = "
        "\"111122223333\" } }) })\n"
        "  inline_policy {\n    policy = jsonencode({ Statement = merge(local.assume, { Resource = "
        "[\"${local.roles}/r*\", \"${local.roles}/own${count.index}\"] }) })\n  }\n}\n");
    assert_contains(ending_with(1, SANDBOX("check", "--rule", "aws.iam_admin_gained", ".")).out,
                    "1499 checks failed");
}

Test(access, a_name_that_apply_makes_may_be_among_those_that_a_role_trusts)
{
    scratch_write(
        "main.tf",
        "resource \"aws_iam_role\" \"ci\" { name_prefix = \"ci-\" }\n"
        "resource \"aws_iam_role\" \"web\" { name_prefix = \"web-\" }\n"
        "resource \"aws_iam_role\" \"admin\" {\n  name = \"admin\"\n"
        "  managed_policy_arns = [\"arn:aws:iam::aws:policy/AdministratorAccess\"]\n"
        "  assume_role_policy = jsonencode({ Statement = { Effect = \"Allow\", Principal = \"*\"\n"
        "    Action = \"sts:AssumeRole\", Condition = { ArnLike = {\n"
        "    \"aws:PrincipalArn\" = \"arn:aws:iam::111122223333:role/ci-2027*\" } } } })\n}\n");
    assert_text(
        findings_of(SANDBOX("check", "--rule", "aws.iam_admin_gained", "--format", "json", ".")),
        "unknown aws.iam_admin_gained aws_iam_role.ci\n");
}

Test(access, a_role_that_is_looked_up_may_be_one_of_the_input)
{
    scratch_write("main.tf",
                  "locals { assume = { Effect = \"Allow\", Action = \"sts:AssumeRole\" } }\n"
                  "data \"aws_iam_role\" \"admin\" { name = \"admin\" }\n"
                  "resource \"aws_iam_role\" \"admin\" {\n  name = \"admin\"\n"
                  "  managed_policy_arns = [\"arn:aws:iam::aws:policy/AdministratorAccess\"]\n"
                  "  assume_role_policy = jsonencode({ Statement = merge(local.assume, {\n"
                  "    Principal = { AWS = \"111122223333\" } }) })\n}\n"
                  "resource \"aws_iam_user_policy\" \"ana\" {\n  user = \"ana\"\n"
                  "  policy = jsonencode({ Statement = merge(local.assume, {\n"
                  "    Resource = data.aws_iam_role.admin.arn }) })\n}\n");
    assert_text(
        findings_of(SANDBOX("check", "--rule", "aws.iam_admin_gained", "--format", "json", ".")),
        "unknown aws.iam_admin_gained aws_iam_user_policy.ana\n");
}

Test(access, a_name_may_fit_through_a_region_an_account_or_a_reworked_value)
{
    static const char *const cases[][2] = {
        {"admin-${data.aws_region.r.region}", "admin-us-*"},
        {"admin-us-east-1", "admin-${data.aws_region.r.region}"},
        {"admin-${data.aws_caller_identity.me.account_id}", "admin-111122223333"},
        {"a-${random_id.s.hex}", "a-${substr(random_id.s.hex, 0, 4)}*"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(
            "main.tf",
            format("locals { assume = { Effect = \"Allow\", Action = \"sts:AssumeRole\" } }\n"
                   "data \"aws_region\" \"r\" {}\ndata \"aws_caller_identity\" \"me\" {}\n"
                   "resource \"random_id\" \"s\" { byte_length = 4 }\n"
                   "resource \"aws_iam_role\" \"admin\" {\n  name = \"%s\"\n"
                   "  managed_policy_arns = [\"arn:aws:iam::aws:policy/AdministratorAccess\"]\n"
                   "  assume_role_policy = jsonencode({ Statement = merge(local.assume, {\n"
                   "    Principal = { AWS = \"111122223333\" } }) })\n}\n"
                   "resource \"aws_iam_user_policy\" \"ana\" {\n  user = \"ana\"\n"
                   "  policy = jsonencode({ Statement = merge(local.assume, {\n"
                   "    Resource = \"arn:aws:iam::111122223333:role/%s\" }) })\n}\n",
                   cases[i][0], cases[i][1]));
        assert_text(findings_of(SANDBOX("check", "--rule", "aws.iam_admin_gained", "--format",
                                        "json", ".")),
                    "unknown aws.iam_admin_gained aws_iam_user_policy.ana\n");
    }
}

Test(access, who_may_is_undecided_where_only_apply_tells_whether_a_name_fits)
{
    scratch_write("team.rules",
                  "pack team\nimport aws\nrule readers \"No one reads\" {\n"
                  "  for b in resources(\"aws_s3_bucket\")\n"
                  "  for who in aws::who_may(\"s3:GetObject\", \"${b.values.arn}/*\")\n"
                  "  forbid true\n  at who.at\n}\n"
                  "rule senders \"No one sends\" {\n  for who in aws::who_may(\"sqs:SendMessage\", "
                  "\"arn:aws:sqs:eu-west-1:111122223333:jobs\")\n  forbid true\n  at who.at\n}\n");
    scratch_write("main.tf",
                  "resource \"aws_s3_bucket\" \"logs\" { bucket_prefix = \"logs-\" }\n"
                  "resource \"aws_sqs_queue\" \"jobs\" { name = \"jobs\" }\n"
                  "resource \"aws_iam_user_policy\" \"on\" {\n  for_each = {\n"
                  "    all = \"arn:aws:s3:::logs-*\", dated = \"arn:aws:s3:::logs-2*\"\n"
                  "    other = \"arn:aws:s3:::logs-old/*\", queue = aws_sqs_queue.jobs.arn\n  }\n"
                  "  user = each.key\n  policy = jsonencode({ Statement = { Effect = \"Allow\", "
                  "Action = \"*\", Resource = each.value } })\n}\n");
    assert_text(findings_of(SANDBOX("check", "-p", "team.rules", "--rule", "team.*", "--format",
                                    "json", ".")),
                "fail team.readers aws_iam_user_policy.on[\"all\"]\n"
                "unknown team.readers aws_iam_user_policy.on[\"dated\"]\n"
                "unknown team.senders aws_iam_user_policy.on[\"queue\"]\n");
}
