#include "checker/changes/digest.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

static const char *digest_at(const char *path)
{
    struct digest digest = changes_digest(opened(path));

    cr_assert(digest.hex[0]);
    return format("%s", digest.hex);
}

/* Of a saved plan whose source has had `from` replaced. */
static const char *digest_with(const char *from, const char *to)
{
    static const char name[] = "tfconfig/m-/main.tf";
    struct str plan = read_whole("corpus/joins/tfplan");
    struct str text = zip_member(plan, name);
    size_t at = str_find(text, str_of(from));
    struct diags diags = {.arena = test_arena()};

    cr_assert(at != STR_NOT_FOUND, "%s", from);
    text = str_of(format("%.*s%s%.*s", STR_ARG(str_slice(text, 0, at)), to,
                         STR_ARG(str_slice(text, at + strlen(from), text.len))));
    struct input *input = opened_bytes(test_arena(), zip_with(plan, name, text), &diags);
    cr_assert(input);
    struct digest digest = changes_digest(input);
    cr_assert(!diags.errors);
    return format("%s", digest.hex);
}

Test(changes, what_apply_evaluates_again_counts_and_its_layout_does_not)
{
    static const char body[] = "{ bucket = aws_s3_bucket.direct.id }";
    static const char link[] = "aws_s3_bucket.direct.id";
    const char *original = digest_at("corpus/joins/tfplan");

    cr_expect_str_eq(digest_with(body, "{\n\n  bucket  = aws_s3_bucket.direct.id # why\n}\n"),
                     original);
    cr_expect_str_neq(digest_with(link, "aws_s3_bucket.copied.id"), original);
    cr_expect_str_neq(digest_with(link, "\"${aws_s3_bucket.direct.id}-x\""), original);
    cr_expect_str_neq(digest_with(body, "{\nbucket = aws_s3_bucket.direct.id\n"
                                        "provisioner \"local-exec\" { command = \"x\" }\n}"),
                      original);
}

Test(changes, the_saved_plans_of_other_changes_have_other_digests)
{
    cr_expect_str_neq(digest_at("corpus/plans/normal/tfplan"),
                      digest_at("corpus/plans/target/tfplan"));
}

Test(changes, every_part_of_a_change_counts_and_nothing_else)
{
    static const char plan[] =
        "{\"format_version\":\"1.2\",\"terraform_version\":\"1.9.0\",\"planned_values\":{},"
        "\"timestamp\":\"2027-01-01T00:00:00Z\",\"resource_changes\":[{\"address\":\"t.a\","
        "\"mode\":\"managed\",\"type\":\"t\",\"name\":\"a\",\"provider_name\":\"p\",\"change\":{"
        "\"actions\":[\"delete\",\"create\"],\"before\":{\"id\":\"one\"},"
        "\"after\":{\"n\":1,\"l\":[\"a\",\"b\"],\"secret\":\"hunter2\",\"no\":null},"
        "\"after_unknown\":{},\"after_sensitive\":{\"secret\":true}}}],\"output_changes\":{\"o\":{"
        "\"actions\":[\"create\"],\"before\":null,\"after\":\"out\"}}}";
    static const char *const edits[][2] = {
        {"\"delete\",\"create\"", "\"create\",\"delete\""},
        {"\"one\"", "\"two\""},
        {"hunter2", "hunter3"},
        {"\"n\":1", "\"n\":\"1\""},
        {"\"a\",\"b\"", "\"ab\""},
        {"\"a\",\"b\"", "[\"a\"],\"b\""},
        {"\"after_unknown\":{}", "\"after_unknown\":{\"no\":true}"},
        {"\"out\"", "\"other\""},
        {"\"planned_values\"", "\"configuration\":{\"root_module\":{}},\"planned_values\""},
        {"\"planned_values\"", "\"variables\":{\"v\":{\"value\":1}},\"planned_values\""},
        {"\"mode\"", "\"previous_address\":\"t.b\",\"mode\""},
    };
    const char *original = digest_at(scratch_write("plan.json", plan));

    sandbox_edit("plan.json", "2027", "2028");
    sandbox_edit("plan.json", "\"n\":1,\"l\":[\"a\",\"b\"]",
                 "\"l\": [\"\\u0061\", \"b\"],\n\"n\": 1.0");
    assert_text(digest_at(scratch_path("plan.json")), original);
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        scratch_write("plan.json", plan);
        sandbox_edit("plan.json", edits[i][0], edits[i][1]);
        cr_expect_str_neq(digest_at(scratch_path("plan.json")), original, "%s", edits[i][1]);
    }
}
