/* The mistakes that a newcomer's rules make first, and the hint that each gets. */
#include "tests/support/harness.h"

Test(hints, a_first_mistake_is_told_its_cure)
{
    static const struct {
        const char *expression, *hint;
    } cases[] = {
        {"resources()[0].instance_type", "under .values, as in .values.instance_type"},
        {"resources()[0].after", "only what changes() and drift() give has that"},
        {"changes()[0].change.after", "gives .actions, .before and .after directly"},
        {"resources()[0].adress", "did you mean \"address\"?"},
        {"resources()[0].values.colour", "if it may be absent, write [\"colour\"]"},
        {"resources([\"aws_instance\"])", "write ... after it"},
        {"resources(aws_instance)", "write resources(\"aws_instance\")"},
        {"lower(null)", "give a default with configured(x, DEFAULT)"},
        {"null > 0", "give a default with configured(x, DEFAULT)"},
        {"contains(\"abc\", \"a\")", "use strcontains"},
        {"contains({a = 1}, \"a\")", "write map[key] != null"},
        {"count([])", "`tfverdict functions` lists them"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = TFVERDICT("eval", cases[i].expression, "corpus/shop/tfplan");

        assert_status(ending, 2);
        assert_contains(ending.err, cases[i].hint);
    }
}

Test(hints, a_part_of_a_parameters_name_leads_to_the_whole)
{
    struct ending ending =
        TFVERDICT("check", "--pack=xc", "--param=xc.strict=true", "corpus/shop/tfplan");

    assert_status(ending, 2);
    assert_contains(ending.err, "did you mean \"xc.kvm_strict\"?");
}

Test(hints, commas_make_no_list)
{
    struct ending ending =
        TFVERDICT("check", "--param=terraform.protected=a.*,b.*", "corpus/shop/tfplan");

    assert_status(ending, 2);
    assert_contains(ending.err, "write a list as [\"a\", \"b\"]");
    assert_lacks(
        TFVERDICT("check", "--param=terraform.protected=\"a,b\"", "corpus/shop/tfplan").err,
        "write a list");
}

Test(hints, a_flag_that_does_not_suit_its_variable_is_refused)
{
    scratch_write("main.tf", "variable \"open\" { type = bool }\n");
    struct ending ending = TFVERDICT("check", "--var=open=CANARY", scratch_path(""));

    assert_status(ending, 2);
    assert_contains(ending.err,
                    "main.tf:1:1: error: the value from --var or TF_VAR_ does not suit var.open");
    assert_lacks(ending.err, "CANARY");
}

Test(hints, a_run_that_met_nothing_says_so)
{
    scratch_write("main.tf", "");
    assert_contains(TFVERDICT("check", scratch_path("")).out, "(source): nothing to check; ");
}

Test(hints, a_skipped_part_is_listed)
{
    const char *policy = scratch_write(
        "p.rules", "pack p\nrule r {\n require true\n for c in changes() { require false }\n}\n");

    scratch_write("main.tf", "");
    assert_contains(TFVERDICT("check", "-p", policy, scratch_path("")).out,
                    "skipped part of p.r: needs a plan");
}

Test(hints, variables_that_no_input_takes_are_pointed_out)
{
    assert_contains(TFVERDICT("check", "--var=a=1", "corpus/shop/tfplan").err,
                    "apply to source only");
    assert_lacks(TFVERDICT("check", "corpus/shop/tfplan").err, "apply to source only");
}
