#include "tests/support/questions.h"

#define RANGES "one(resources(\"aws_security_group_rule\")).values.cidr_blocks"

Test(pieces, a_template_gives_its_parts_and_anything_else_itself)
{
    static const struct question questions[] = {
        {"pieces(\"a${timestamp()}b${1}\")", "['a',?,'b1']"},
        {"pieces(\"<${\"a${timestamp()}\"}>\")", "['<a',?,'>']"},
        {"pieces(\"%{for x in [1, 2]}${x}${timestamp()}%{endfor}\")", "['1',?,'2',?]"},
        {"pieces(upper(\"a${timestamp()}\"))", "['A',?]"},
        {"[pieces(\"a${1}\"), pieces(null)]", "[['a1'],[null]]"},
    };

    assert_answers("corpus/joins", questions);
}

Test(certain, leaves_out_what_is_undecided)
{
    static const struct question questions[] = {
        {"certain([for x in [1, 2] : x if x == 1 || timestamp() == \"\"])", "[1]"},
        {"certain([1, timestamp()])", "[1,?]"},
        {"certain(undecided())", "[]"},
    };

    assert_answers("corpus/joins", questions);
}

Test(certain, a_secret_item_hides_itself_alone)
{
    struct ending ending =
        TFVERDICT("eval",
                  "[certain([\"plain\", sensitive(\"CANARY\")]), "
                  "certain(concat([\"sure\", sensitive(\"CANARY\")], undecided())), "
                  "certain(sensitive(concat([\"CANARY\"], undecided())))]",
                  "corpus/joins");

    assert_status(ending, 0);
    assert_contains(ending.out, "plain");
    assert_contains(ending.out, "sure");
    assert_lacks(ending.out, "CANARY");
}

Test(pieces, a_saved_plan_gets_them_from_its_source)
{
    static const struct question questions[] = {
        {"pieces(configured(" RANGES ", [])[1])", "[?,'/32']"}};

    assert_answers("corpus/aws/secure", questions);
    assert_answers("corpus/aws/secure/tfplan", questions);
}

Test(pieces, those_of_a_secret_are_hidden)
{
    struct ending ending =
        TFVERDICT("eval", "pieces(sensitive(\"CANARY${timestamp()}\"))", "corpus/joins");

    assert_status(ending, 0);
    assert_lacks(ending.out, "CANARY");
}

Test(pieces, a_password_that_is_spread_over_several_is_hidden)
{
    scratch_write("main.tf", "resource \"a_host\" \"db\" {}\n"
                             "resource \"a_job\" \"run\" {\n"
                             "  target = \"postgres://app:${\"CANARY\"}@${a_host.db.id}/orders\"\n"
                             "}\n");
    struct ending ending =
        TFVERDICT("eval", "pieces(one(resources(\"a_job\")).values.target)", scratch_path(""));

    assert_status(ending, 0);
    assert_lacks(ending.out, "CANARY");
}
