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
