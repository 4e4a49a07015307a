/* The examples of docs/reference/unknowns.md. tests/robust/ tries the same against concrete values.
 */
#include "tests/support/questions.h"

#define V(name) "one(resources(\"a_b\")).values." name

static const char *source_with(const char *arguments)
{
    scratch_write("main.tf", format("variable \"any\" {}\nvariable \"big\" { type = bool }\n"
                                    "resource \"aws_eip\" \"nat\" {}\n"
                                    "resource \"aws_s3_bucket\" \"data\" {}\n"
                                    "resource \"terraform_data\" \"on\" { input = [\"*\"] }\n"
                                    "resource \"a_b\" \"c\" {\n%s}\n",
                                    arguments));
    return scratch_path("");
}

Test(unknowns, what_made_a_part_belongs_to_that_part)
{
    static const struct question questions[] = {
        {"contains(" V("own") ", \"0.0.0.0/0\")", "false"},
        {"contains(" V("own") ", \"10.0.0.0/8\")", "true"},
        {"contains(" V("mixed") ", \"0.0.0.0/0\")", "?"},
        {"[for range in " V("own") " : cidrcontains(range, \"0.0.0.0/0\")] == [false, false]", "?"},
        {"anytrue([for range in " V("own") " : cidrcontains(range, \"0.0.0.0/0\")])", "false"},
        {"[" V("arn") " == \"*\", glob(\"arn:*:s3:::*/*\", " V("arn") ")]", "[false,true]"},
        {"[isset(" V("arn") "), isset(" V("any") "), " V("any") " == \"*\"]", "[true,?,?]"},
        {"contains(" V("handed") ", \"*\")", "true"},
    };

    assert_answers(source_with("own = sort([\"${aws_eip.nat.public_ip}/32\", \"10.0.0.0/8\"])\n"
                               "mixed = distinct([\"${aws_eip.nat.public_ip}/32\", var.any])\n"
                               "arn = format(\"%s/*\", aws_s3_bucket.data.arn)\n"
                               "any = var.any\nhanded = terraform_data.on.output\n"),
                   questions);
}

/* The texts are those that version 2.4.0 of the provider renders. */
Test(unknowns, a_cloudinit_config_is_rendered_from_its_parts)
{
    static const struct question questions[] = {
        {V("plain") " == \"Content-Type: multipart/mixed; "
                    "boundary=\\\"MIMEBOUNDARY\\\"\\nMIME-Version: 1.0\\r\\n\\r\\n"
                    "--MIMEBOUNDARY\\r\\nContent-Transfer-Encoding: 7bit\\r\\nContent-Type: "
                    "text/plain\\r\\nMime-Version: 1.0\\r\\n\\r\\none\\r\\n"
                    "--MIMEBOUNDARY\\r\\nContent-Disposition: attachment; "
                    "filename=\\\"f.sh\\\"\\r\\nContent-Transfer-Encoding: 7bit\\r\\n"
                    "Content-Type: text/x-shellscript\\r\\nMime-Version: 1.0\\r\\nX-Merge-Type: "
                    "list(append)\\r\\n\\r\\ntwo\\n\\r\\n--MIMEBOUNDARY--\\r\\n\"",
         "true"},
        {"[for word in [\"ip=\", \"secret\"] : strcontains(base64gunzip(" V("packed") "), word)]",
         "[true,false]"},
    };

    scratch_write("init.tf",
                  "data \"cloudinit_config\" \"plain\" {\n  gzip = false\n  base64_encode = "
                  "false\n  part { content = \"one\" }\n"
                  "  part {\n    content = \"two\\n\"\n    content_type = \"text/x-shellscript\"\n "
                  "   filename = \"f.sh\"\n    merge_type = \"list(append)\"\n  }\n}\n"
                  "data \"cloudinit_config\" \"packed\" {\n  part { content = "
                  "\"ip=${aws_eip.nat.public_ip}\" }\n}\n");
    assert_answers(source_with("plain = data.cloudinit_config.plain.rendered\npacked = "
                               "data.cloudinit_config.packed.rendered\n"),
                   questions);
}

Test(unknowns, a_check_that_holds_for_both_arms_is_decided)
{
    const char *folder = source_with("port = var.big ? 443 : 80\n");
    const char *rules = scratch_write(
        "own.rules",
        "pack own\nlet port = " V("port") "\n"
                                          "rule holds \"t\" { require port == 80 || port == 443 }\n"
                                          "rule fails \"t\" { forbid port == 80 || port == 443 }\n"
                                          "rule depends \"t\" { require port == 80 }\n");
    const char *found = findings_of(TFVERDICT("check", folder, "-p", rules, "--format=json"));

    assert_lacks(found, "own.holds");
    assert_contains(found, "fail own.fails");
    assert_contains(found, "unknown own.depends");
}

Test(unknowns, text_that_could_end_its_string_leaves_the_list_around_it_open)
{
    static const struct question questions[] = {
        {"anytrue([for x in jsondecode(" V("inert") ").list : x == \"*\"])", "false"},
        {"anytrue([for x in jsondecode(" V("loose") ").list : x == \"*\"])", "?"},
        {"contains(jsondecode(" V("loose") ").list, \"a\")", "true"},
    };

    assert_answers(
        source_with("inert = \"{\\\"list\\\": [\\\"a\\\", \\\"x${aws_s3_bucket.data.id}\\\"]}\"\n"
                    "loose = \"{\\\"list\\\": [\\\"a\\\", \\\"x${var.any}\\\"]}\"\n"),
        questions);
}

Test(unknowns, an_arm_that_is_not_taken_cannot_make_try_fall_back)
{
    static const struct question questions[] = {{V("id") " == \"*\"", "false"},
                                                {V("text") " == \"*\"", "false"}};

    assert_answers(source_with("id = try(false ? [][0].id : aws_s3_bucket.data.id, \"*\")\n"
                               "text = lower(var.big ? null : aws_s3_bucket.data.arn)\n"),
                   questions);
}

Test(unknowns, isset_of_what_may_be_null_blocks_a_plan)
{
    struct ending ending = TFVERDICT("check", "corpus/passes/isset/tfplan", "-p",
                                     "corpus/passes/isset/team.rules", "--format=json");

    assert_status(ending, 1);
    assert_lacks(findings_of(ending), "error ");
}

Test(unknowns, one_allocated_address_excuses_no_other_item)
{
    const char *found =
        findings_of(TFVERDICT("check", "corpus/passes/beside/tfplan", "--format=json"));

    assert_contains(found, "fail aws.open_admin_ports aws_security_group.sorted");
    assert_contains(found, "fail aws.open_admin_ports aws_security_group.carried");
}

Test(unknowns, a_policy_that_cannot_be_read_blocks)
{
    const char *without_files =
        scratch_write_bytes("tfplan", read_whole("corpus/passes/templates/tfplan"));
    struct ending ending = TFVERDICT("check", without_files, "--format=json");

    assert_status(ending, 1);
    assert_contains(findings_of(ending), "unknown aws.iam_admin aws_iam_policy.admin");
    ending = TFVERDICT("check", "corpus/passes/bucket/plan.json", "--no-source", "--format=json");
    assert_status(ending, 1);
    assert_contains(findings_of(ending), "unknown aws.s3_public_policy");
}

Test(unknowns, what_is_known_of_a_secret_stays_hidden)
{
    const char *folder = source_with(
        "settings = { (var.any) = \"CANARY-1\", password = \"CANARY-2\", size = \"small\" }\n"
        "password = var.big ? \"CANARY-3\" : \"CANARY-3\"\n");
    struct ending ending =
        TFVERDICT("eval", "[certain(values(" V("settings") ")), lower(" V("password") ")]", folder);

    assert_status(ending, 0);
    assert_contains(ending.out, "small");
    assert_lacks(ending.out, "CANARY");
    assert_lacks(ending.out, "canary");
}
