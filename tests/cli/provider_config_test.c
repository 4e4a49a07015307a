/* Which provider configuration manages an instance. Terraform's saved plan is the oracle. */
#include "tests/support/sandbox.h"

#define AWS_5 "corpus/providers/aws-5"
#define AWS_6 "corpus/providers/aws-6"

static const char *evaluated(const char *expression, const char *input)
{
    return ending_with(0, TFVERDICT("eval", expression, input)).out;
}

Test(provider_config, source_and_json_agree_with_the_saved_plan)
{
    static const char all[] = "{for r in resources() : r.address => [r.provider_config, "
                              "provider_settings(r)[\"region\"]]}";
    const char *recorded = evaluated(all, AWS_6 "/tfplan");

    assert_text(evaluated(all, AWS_6), recorded);
    assert_text(evaluated(all, AWS_6 "/plan.json"), recorded);
    assert_contains(recorded, "\"module.own:aws\"");
    assert_contains(recorded, "\"dice.second\"");
    assert_text(evaluated("alltrue([for r in resources(\"aws_*\") : r.name == \"elsewhere\" || "
                          "r.values.region == provider_settings(r).region])",
                          AWS_6 "/tfplan"),
                "true\n");
}

Test(provider_config, json_alone_is_right_or_unknown)
{
    static const char names[] = "{for r in resources() : r.address => r.provider_config}";
    json_t *recorded = parse_json(evaluated(names, AWS_6 "/tfplan"));
    json_t *told = parse_json(TFVERDICT("eval", names, (AWS_6 "/plan.json"), "--no-source").out);
    const char *address;
    json_t *name;

    cr_assert_eq(json_object_size(told), json_object_size(recorded));
    json_object_foreach(told, address, name)
        cr_expect(json_equal(name, json_object_get(recorded, address)) ||
                      (!json_is_string(name) && strstr(address, "module.")),
                  "%s", address);
}

Test(provider_config, a_state_file_records_it)
{
    assert_contains(evaluated("resources(\"aws_*\")[0].provider_config",
                              "corpus/plans/aws-update/terraform.tfstate"),
                    "\"aws\"");
}

Test(provider_config, its_credentials_stay_hidden)
{
    static const char key[] = "[for r in resources() : provider_settings(r)[\"secret_key\"]]";

    assert_lacks(evaluated(key, AWS_6), "CANARY");
    assert_lacks(evaluated(key, AWS_6 "/tfplan"), "CANARY");
    assert_lacks(ending_with(0, TFVERDICT("eval", key, (AWS_6 "/plan.json"), "--no-source")).out,
                 "CANARY");
    assert_contains(TFVERDICT("eval", key, (AWS_6 "/tfplan"), "--reveal").out, "CANARY");
}

Test(provider_config, source_has_what_the_provider_fills_in)
{
    json_t *changes =
        json_object_get(parse_json(read_whole(AWS_6 "/plan.json").ptr), "resource_changes");
    const char *pairs = "";
    size_t index;
    json_t *change;

    json_array_foreach(changes, index, change)
    {
        json_t *after = json_object_get(json_object_get(change, "change"), "after");

        if (!json_object_get(after, "tags_all"))
            continue;
        json_t *triple =
            json_pack("[OOO]", json_object_get(change, "address"), json_object_get(after, "region"),
                      json_object_get(after, "tags_all"));
        char *text = json_dumps(triple, 0);
        pairs = format("%s%s,", pairs, text);
        free(text);
        json_decref(triple);
    }
    assert_text(
        evaluated(format("[for same in [[for p in [%s] : [for r in resources() : "
                         "r.values.region == p[1] && r.values.tags_all == p[2] "
                         "if r.address == p[0]][0]]] : length(same) > 9 && alltrue(same)][0]",
                         pairs),
                  AWS_6),
        "true\n");
}

Test(provider_config, another_alias_lends_no_default_tags)
{
    static const char *const inputs[] = {AWS_6, AWS_6 "/tfplan", AWS_6 "/plan.json"};
    const char *rules = scratch_write(
        "tags.rules", "pack team\nrule owner {\n  for r in resources(\"aws_ebs_volume\")\n"
                      "  require r.values.tags_all[\"owner\"] != null\n}\n");

    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const char *report = ending_with(1, TFVERDICT("check", inputs[i], "-p", rules)).out;

        assert_contains(report, "fail aws_ebs_volume.replica");
        assert_lacks(report, "aws_ebs_volume.home");
    }
}

Test(provider_config, an_ebs_default_counts_in_its_own_region)
{
    static const char *const inputs[] = {AWS_5, AWS_5 "/tfplan", AWS_6, AWS_6 "/plan.json"};

    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const char *report = TFVERDICT("check", inputs[i], "--rule", "aws.ebs_encrypted").out;

        assert_contains(report, "aws_ebs_volume.replica: the volume is not");
        assert_lacks(report, "aws_ebs_volume.home");
    }
}

Test(provider_config, hashed_user_data_is_read_from_source_or_is_undecided)
{
    const char *report =
        ending_with(1, TFVERDICT("check", (AWS_5 "/tfplan"), "--rule", "aws.embedded_access_key"))
            .out;

    assert_contains(report, "fail aws_instance.leaking");
    assert_lacks(report, "aws_instance.clean");
    assert_lacks(report, "CANARY");
    assert_contains(ending_with(1, TFVERDICT("check", (AWS_5 "/plan.json"), "--no-source", "--rule",
                                             "aws.embedded_access_key"))
                        .out,
                    "unknown 2 instances");
}
