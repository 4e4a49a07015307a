#include "tests/support/questions.h"

#define BUCKET "one([for r in resources() : r if r.address == \"aws_s3_bucket.direct\"]).values"
#define GUARD "one([for r in resources(\"*_block\") : r if r.name == \"direct\"]).values"

Test(configured, gives_the_default_only_for_what_is_not_set)
{
    static const struct question questions[] = {
        {"configured(" BUCKET ".acl, \"private\")", "'private'"},
        {"configured(" BUCKET ".bucket, \"other\")", "'direct'"},
        {"configured(" GUARD ".bucket, \"other\")", "?"},
        {"[configured(null, 1), configured(\"\", 2), configured(false, 3), configured(0, 4)]",
         "[1,2,false,0]"},
        {"configured(timestamp(), 1)", "?"},
    };

    assert_answers("corpus/joins", questions);
    assert_answers("corpus/joins/tfplan", questions);
    assert_answers("corpus/joins/plan.json", questions);
}

Test(configured, json_alone_cannot_rule_out_a_dynamic_block)
{
    static const struct question decided[] = {
        {"configured(" BUCKET ".versioning[0].enabled, false)", "false"}};
    static const struct question undecided[] = {
        {"configured(" BUCKET ".versioning[0].enabled, false)", "?"}};

    assert_answers("corpus/joins", decided);
    assert_answers("corpus/joins/tfplan", decided);
    assert_answers("corpus/joins/plan.json", decided);
    assert_answers(json_alone("corpus/joins/plan.json"), undecided);
}

Test(configured, source_has_the_items_of_a_list_that_the_plan_leaves_unknown)
{
    static const struct question questions[] = {
        {"[for r in resources(\"aws_security_group_rule\") : configured(r.values.cidr_blocks, [])]",
         "[['10.0.0.0/8',?]]"}};

    assert_answers("corpus/aws/secure", questions);
    assert_answers("corpus/aws/secure/tfplan", questions);
}
