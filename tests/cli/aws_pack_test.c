/* The aws pack on real plans: each kind of input tells the same, or leaves it undecided. */
#include "tests/support/harness.h"

static const char *const input_kinds[] = {"", "tfplan", "plan.json"};

static struct ending checked(const char *estate, const char *input)
{
    return TFVERDICT("check", "--pack", "aws", "--format", "json",
                     format("corpus/aws/%s/%s", estate, input));
}

static json_t *findings_in(const char *estate, const char *input)
{
    json_t *findings = json_object_get(parse_json(checked(estate, input).out), "findings");

    /* These notes tell what a plan changes. They are no faults, and source has none. */
    for (size_t i = json_array_size(findings); i-- > 0;) {
        const char *rule = json_string_value(json_object_get(json_array_get(findings, i), "rule"));

        if (strcmp(rule, "aws.access_added") == 0 || strcmp(rule, "aws.access_gained") == 0)
            json_array_remove(findings, i);
    }
    return findings;
}

static const char *field(const json_t *finding, const char *name)
{
    const char *text = json_string_value(json_object_get(finding, name));

    return text ? text : "";
}

static bool is(const json_t *finding, const char *name, const char *text)
{
    return strcmp(field(finding, name), text) == 0;
}

static bool reports(const json_t *findings, const json_t *like, const char *outcome)
{
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);

        if (is(finding, "rule", field(like, "rule")) &&
            is(finding, "address", field(like, "address")) && is(finding, "outcome", outcome))
            return true;
    }
    return false;
}

/* Returns the number of failures that it looked for. */
static size_t expect_failures_in(const json_t *from, const json_t *in, bool or_undecided)
{
    size_t count = 0;

    for (size_t i = 0; i < json_array_size(from); i++) {
        const json_t *finding = json_array_get(from, i);

        cr_expect(!is(finding, "outcome", "error"), "%s", field(finding, "message"));
        if (!is(finding, "outcome", "fail"))
            continue;
        count++;
        cr_expect(reports(in, finding, "fail") || (or_undecided && reports(in, finding, "unknown")),
                  "%s of %s", field(finding, "rule"), field(finding, "address"));
    }
    return count;
}

Test(aws_pack, source_and_the_saved_plan_agree)
{
    json_t *source = findings_in("insecure", "");
    json_t *saved = findings_in("insecure", "tfplan");

    cr_expect(expect_failures_in(source, saved, false) > 100);
    expect_failures_in(saved, source, false);
}

Test(aws_pack, json_alone_agrees_or_is_undecided)
{
    static const char *const estates[] = {"insecure", "changed"};

    for (size_t i = 0; i < COUNT_OF(estates); i++) {
        json_t *saved = findings_in(estates[i], "tfplan");
        json_t *json = findings_in(estates[i], "plan.json");

        cr_expect(expect_failures_in(json, saved, false) > 0);
        expect_failures_in(saved, json, true);
    }
}

Test(aws_pack, a_sound_first_plan_passes_from_every_input)
{
    for (size_t i = 0; i < COUNT_OF(input_kinds); i++) {
        struct ending ending = checked("secure", input_kinds[i]);

        assert_status(ending, 0);
        cr_expect(expect_failures_in(findings_in("secure", input_kinds[i]), NULL, false) == 0);
    }
}

Test(aws_pack, it_switches_itself_on_and_shows_no_secret)
{
    for (size_t i = 0; i < COUNT_OF(input_kinds); i++) {
        struct ending ending = TFVERDICT("check", format("corpus/aws/insecure/%s", input_kinds[i]));

        assert_status(ending, 1);
        assert_contains(ending.out, "aws.embedded_access_key");
        assert_lacks(ending.out, "CANARY");
        assert_lacks(ending.out, "AKIA");
    }
}
