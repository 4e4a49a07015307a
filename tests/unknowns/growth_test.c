/* What is known of unknowns stays within the limits on steps and memory, however it multiplies. */
#include "tests/support/harness.h"

static struct ending answer(const char *locals, const char *question)
{
    scratch_write("main.tf", format("resource \"aws_eip\" \"many\" { count = 3000 }\n"
                                    "variable \"open\" {}\n"
                                    "locals {\nips = aws_eip.many[*].public_ip\n%s\n}\n"
                                    "output \"x\" { value = local.x }\n",
                                    locals));
    struct ending ending = TFVERDICT("eval", question, scratch_path(""));

    assert_status(ending, 0);
    return ending;
}

Test(growth, a_long_list_is_searched_for_each_of_its_items)
{
    const char *search = "x = [for ip in local.ips : contains(local.ips, \"${ip}/32\")]";
    const char *subtraction = "x = setsubtract(local.ips, [for i in range(1000) : \"a${i}\"])";

    assert_text(answer(search, "length(outputs.x.value)").out, "3000\n");
    assert_text(answer(subtraction, "anytrue([for ip in outputs.x.value : ip == \"*\"])").out,
                "false\n");
}

Test(growth, a_long_list_with_few_unknowns_is_still_decided)
{
    const char *locals = "x = concat([for i in range(1000) : \"a${i}\"], [local.ips[0]])";

    assert_text(answer(locals, "contains(outputs.x.value, \"*\")").out, "false\n");
    assert_contains(answer(locals, "contains(outputs.x.value, \"1.2.3.4\")").out, "$unknown");
}

Test(growth, what_doubles_at_each_step_is_forgotten)
{
    static const char *const steps[] = {"concat(l, l)", "flatten([for x in l : [x, lower(x)]])",
                                        "compact([\"${l[0]}${l[0]}\"])"};

    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const char *locals = "l0 = compact([local.ips[0], var.open])\nx = local.l40\n";

        for (int level = 0; level < 40; level++)
            locals = format("%sl%d = [for l in [local.l%d] : %s][0]\n", locals, level + 1, level,
                            steps[i]);
        assert_contains(answer(locals, "contains(outputs.x.value, \"*\")").out, "$unknown");
    }
}

Test(growth, a_long_text_is_indented_in_one_pass)
{
    const char *locals =
        "lines = join(\"\", [for a in range(1000) : \"some line of text\\n\"])\n"
        "x = indent(2, \"${join(\"\", [for a in range(50) : local.lines])}${local.ips[0]}\")";

    assert_text(answer(locals, "strcontains(outputs.x.value, \"*\")").out, "false\n");
}
