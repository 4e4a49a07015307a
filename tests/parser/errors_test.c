#include "core/limits.h"
#include "tests/parser/cases.h"

/* hashicorp/hcl refuses each of these too. */
static const struct parse_case refused_bodies[] = {
    {"a = 1\nb = 2\na = 3", "3:1: the argument \"a\" is already set on line 1"},
    {"a = 1, b = 2", "1:6: expected the end of the line, but found \",\" [put each on a line"},
    {"a { b = 1, c = 2 }", "1:10: expected \"}\" or a new line, but found \",\""},
    {"a { b = 1\n}", "1:10: a block that starts on the line of its { must end there"},
    {"a {\n b = 1 }", "2:8: the } of a block of several lines needs a line of its own"},
    {"a { b {} }", "1:5: a block on one line cannot hold another block"},
    {"a = 1 }", "1:7: expected the end of the line, but found \"}\""},
    {"a {} b {}", "1:6: expected the end of the line, but found \"b\""},
    {"a {\n b {\n", "2:4: this \"{\" is never closed"},
    {"a \"b\" = {\n c = 1\n}", "[a block takes no \"=\", and an argument no labels]"},
    {"a \"${b}\" {}", "1:3: a block's label cannot hold ${ } or %{ }"},
    {"a.b = 1", "1:2: expected \"=\" for an argument, or \"{\" for a block, but found \".\""},
    {"\"a\" = 1", "1:1: expected the name of an argument or a block, but found a string"},
    {"a = 1 +\n", "1:8: expected an expression, but found the end of the line [to go on in"},
    {"a = ", "expected an expression, but found the end of the text"},
    {"a = b ? c", "expected \":\""},
    {"a = [1 2]", "1:8: expected \",\" or \"]\", but found a number"},
    {"a = [1 <<E\nE\n]", "but found a heredoc"},
    {"a = { b = 1 c = 2 }", "1:13: expected \",\", \"}\" or a new line, but found \"c\""},
    {"a = {\n  b = 1\n  , c = 2\n}", "3:3: expected an expression, but found \",\""},
    {"a = { for = 1 }", "[as a first key, write \"for\" in quotes]"},
    {"a = [for k in b : k => k]", "[a \"for\" that makes an object stands in braces]"},
    {"a = { for k in b : k }", "expected \"=>\", but found \"}\""},
    {"a = f(b..., c)", "expected \")\", but found \",\""},
    {"a = p::f", "a name with :: is a function"},
    {"a = b.0.1", "1:6: two indexes in a row cannot be written with dots"},
    {"a = b.*.c.*", "1:10: a .* splat cannot stand inside another"},
    {"a = b[\n*]", "1:6: [*] must stand on one line"},
    {"a = 10.0.0.1", "1:5: this is not a valid number"},
    {"a = \"b\nc = 1", "1:5: this string is not closed on its line"},
    {"a = \"b\\\n", "1:5: this string is not closed on its line"},
    {"a = \"C:\\dir\"", "1:8: this backslash starts no escape"},
    {"a = \"\\u12\"", "four hexadecimal digits"},
    {"a = \"\\ud800\"", "names no Unicode character"},
    {"a = \"\\UFFFFFFFF\"", "names no Unicode character"},
    {"a = \"${b c}\"", "1:10: expected \"}\", but found \"c\""},
    {"a = \"%{ if b }\"", "1:6: this %{ if } has no %{ endif }"},
    {"a = \"%{ for b in c }%{ else }%{ endfor }\"", "this %{ else } belongs to no %{ if }"},
    {"a = \"%{ endfor }\"", "this %{ endfor } belongs to no %{ for }"},
    {"a = \"%{ if b }%{ endfi }\"", "[did you mean \"endif\"?]"},
    {"a = \"%{ 1 }\"", "expected if, else, endif, for or endfor"},
    {"a = <<E\nb\nE", "1:5: this heredoc is never closed"},
    {"a = <<E \n", "a heredoc starts with <<NAME or <<-NAME at the very end of a line"},
    {"a = 1 /* b", "1:7: this comment is never closed"},
    {"a = 'b'", "strings take double quotes"},
    {"a = \u201Cb\u201D", "not curly ones"},
    {"a =\u00A01", "no-break space"},
    {"a = ${b}", "${ } belongs inside a string"},
    {"a = 1\rb = 2", "1:6: a carriage return stands alone"},
    {"a = b @ c", "1:7: \"@\" holds a character that cannot stand outside a string"},
    {"a = \"caf\xE9\"", "1:9: the text here is not valid UTF-8 [save the file as UTF-8]"},
    {"\xFF\xFE"
     "a",
     "the file is in UTF-16, not UTF-8 [save it as UTF-8"},
};

Test(syntax_errors, bodies)
{
    check_errors(AS_BODY, refused_bodies, COUNT_OF(refused_bodies));
}

Test(syntax_errors, lone_expressions_and_templates)
{
    static const struct parse_case expressions[] = {
        {"", "expected an expression, but found the end of the text"},
        {"a b", "1:3: expected the end of the expression, but found \"b\""},
        {"a)", "1:2: expected the end of the expression, but found \")\""},
        {"f(a, [", "1:6: this \"[\" is never closed"},
    };
    static const struct parse_case templates[] = {{"a\n${b", "2:1: this \"${\" is never closed"}};

    check_errors(AS_EXPRESSION, expressions, COUNT_OF(expressions));
    check_errors(AS_TEMPLATE, templates, COUNT_OF(templates));
}

Test(syntax_errors, utf16_without_a_byte_order_mark)
{
    assert_contains(errors_of(AS_BODY, file_new(test_arena(), STR("f"), STR("a\0=\0"))), "UTF-16");
}

Test(syntax_errors, several_are_reported_without_echoes)
{
    assert_text(
        errors_of(AS_BODY, file_of("a {\n"
                                   "  b = [1 2, {\n    c = )\n  }]\n"
                                   "  d = f(1\n"
                                   "  e = 2\n"
                                   "  g = * <<E\nh = }\nE\n"
                                   "}\n"
                                   "i = ]\n")),
        "2:10: expected \",\" or \"]\", but found a number\n"
        "6:3: expected \",\" or \")\", but found \"e\" [the \"(\" on line 5 is still open]\n"
        "7:7: expected an expression, but found \"*\"\n"
        "11:5: expected an expression, but found \"]\"\n");
}

static const char *repeated(const char *text, size_t count)
{
    struct buffer out = {.arena = test_arena()};

    while (count--)
        buffer_add(&out, str_of(text));
    return buffer_text(&out).ptr;
}

Test(syntax_errors, their_number_is_capped)
{
    struct diags *diags = test_diags();

    cr_assert(!parse_body(test_arena(), file_of(repeated("a = 1\n", 1000)), diags));
    cr_assert(diags->errors == 21);
    assert_contains(rendered(diags), "f:2:1: error: the argument \"a\" is already set on line 1");
    assert_contains(rendered(diags), "more than 20 syntax errors");
}

Test(syntax_errors, nothing_of_an_input_is_quoted)
{
    static const char *const texts[] = {
        "a = 1 CANARY",     "a = \"CANARY",
        "a = 1 \"CANARY\"", "a = \"%{CANARY}\"",
        "a = CANARY\u2603", "a = <<CANARY\nCANARY",
        "a = 1 <<CANARY\n", "a = \"CANARY\\q\"",
        "a = 1 /* CANARY",  "CANARY",
        "a = 'CANARY'",     "a = <<CANARY\n${\n1 1}",
    };

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct file *file = file_of(texts[i]);

        file->quotable = false;
        cr_assert(!parse_body(test_arena(), file, test_diags()), "%s", texts[i]);
    }
    assert_lacks(rendered(test_diags()), "CANARY");
}

Test(syntax_errors, limits)
{
    static const struct {
        const char *before, *open, *middle, *close, *after;
        size_t limit;
    } shapes[] = {
        {"a = ", "(", "1", ")", "", LIMIT_NESTING},
        {"a = ", "[", "1", "]", "", LIMIT_NESTING},
        {"a = ", "{ for k, v in m : k => v... if ", "1", "}", "", LIMIT_NESTING},
        {"", "a {\n", "", "}\n", "", LIMIT_NESTING},
        {"a = \"", "%{ if a }", "", "%{ endif }", "\"", LIMIT_NESTING},
        {"a = ", "!", "1", "", "", LIMIT_EVALUATION_DEPTH},
        {"a = ", "a ? b : ", "1", "", "", LIMIT_EVALUATION_DEPTH},
        {"a = ", "", "1", " + 1", "", LIMIT_EVALUATION_DEPTH},
        {"a = ", "", "a", ".b", "", LIMIT_EVALUATION_DEPTH},
        {"a = ", "", "a", "[*]", "", LIMIT_EVALUATION_DEPTH},
    };

    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        size_t limit = shapes[i].limit;
        size_t counts[] = {limit == LIMIT_NESTING ? limit : limit - 2, limit + 1, limit * 20};

        for (size_t j = 0; j < COUNT_OF(counts); j++) {
            const char *errors = errors_of(
                AS_BODY, file_of(format("%s%s%s%s%s", shapes[i].before,
                                        repeated(shapes[i].open, counts[j]), shapes[i].middle,
                                        repeated(shapes[i].close, counts[j]), shapes[i].after)));

            if (j)
                assert_contains(errors, format("the limit of %zu levels", limit));
            else
                assert_text(errors, "");
        }
    }
}
