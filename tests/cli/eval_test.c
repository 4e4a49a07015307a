/* `eval`, and its reading of expressions line by line. Expected values follow
 * docs/guides/debugging.md. */
#include "tests/support/harness.h"

#define PLAN "corpus/plans/aws-create/tfplan"
#define TYPED(lines, ...)                                               \
    invoke((struct invocation){.arguments = WORDS("eval", __VA_ARGS__), \
                               .input = scratch_write("typed", lines)})

Test(eval_lines, each_expression_gets_a_line)
{
    static const struct {
        const char *typed, *out;
    } cases[] = {
        {"", ""},
        {"1 + 1\n\n# a note\nlength(resources())", "2\n5\n"},
        {"\xef\xbb\xbf"
         "1\r\n[2,\r\n3]\r\n",
         "1\n[2,3]\n"},
        {"[for n in [1, 2] :\n  {\n    a = n # )\n\n    b = \"(\"\n  }\n]\n4\n",
         "[{\"a\":1,\"b\":\"(\"},{\"a\":2,\"b\":\"(\"}]\n4\n"},
        {"upper(<<EOT\n(${\n1}\nEOT\n)\n/* (\n */ 2\n", "\"(1\\n\"\n2\n"},
        {"var.secret\n", "{\"$sensitive\":true}\n"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = TYPED(cases[i].typed, PLAN);

        assert_status(ending, 0);
        assert_text(ending.out, cases[i].out);
        assert_text(ending.err, "");
    }
}

Test(eval_lines, an_error_shows_in_the_exit_code_and_ends_nothing)
{
    struct ending ending = TYPED("1\nlenght([])\n[\"open\n2\nvar.none\n3\n(4", "-", PLAN);

    assert_status(ending, 2);
    assert_text(ending.out, "1\n2\n3\n");
    assert_contains(ending.err, "expression:2:1: error: there is no function \"lenght\"");
    assert_contains(ending.err, "expression:3:");
    assert_contains(ending.err, "expression:5:");
    assert_contains(ending.err, "expression:7:");
}

Test(eval_lines, an_unfinished_expression_is_reported_on_its_own_line)
{
    struct ending ending = TYPED("1 +\n<<EOT\na\nEOT\n", NULL);

    assert_contains(ending.err, "expression:1:4: error: expected an expression");
    assert_text(ending.out, "\"a\\n\"\n");
}

Test(eval_lines, a_lone_operand_is_the_input_if_it_exists)
{
    assert_text(TYPED("2\n", "1").out, "1\n");
    assert_text(TYPED("2\n", NULL).out, "2\n");
    assert_text(TYPED("input.kind\n", "corpus/plans/aws-create").out, "\"source\"\n");
    assert_contains(TYPED("", "tfplna").err, "no file has that name");
    assert_contains(TYPED("", "-", "-").err, "cannot hold both");
}

Test(eval_lines, the_names_of_a_pack_can_be_used)
{
    const char *policy =
        scratch_write("p.rules", "pack p\nparam n = 1\nlet all = length(resources())\n"
                                 "func twice(x) = 2 * x\nrule r { require true }\n");

    assert_text(TYPED("twice(all)\nparam.n + all\n", PLAN, "-p", policy, "--param=p.n=3").out,
                "10\n8\n");
    assert_contains(TYPED("", "1", "-p", policy, "--pack=terraform").err, "names of one pack");
    assert_contains(TYPED("", "1", "--param=p.n=3").err, "--param needs");
}

Test(eval, a_digest_that_openssl_is_set_up_without_is_unknown)
{
    const char *settings = scratch_write("openssl.cnf", "openssl_conf = a\n"
                                                        "[a]\nalg_section = b\n"
                                                        "[b]\ndefault_properties = fips=yes\n");
    struct ending ending =
        invoke((struct invocation){.arguments = WORDS("eval", "try(md5(\"a\"), \"none\")"),
                                   .environment = WORDS(format("OPENSSL_CONF=%s", settings))});

    assert_text(ending.out, "{\"$unknown\":true}\n");
}
