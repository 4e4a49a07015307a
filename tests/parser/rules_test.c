#include "lexer/keywords.h"
#include "tests/parser/cases.h"

static const struct parse_case files[] = {
    {"# nothing\n", ""},
    {"pack p\nwhen a\nparam b\nparam c = 1\nlet d = 2\ntable e = \"e.json\"",
     "(pack p) (when a) (param b) (param c 1) (let d 2) (table e \"e.json\")"},
    {"func f() = 1\nfunc g(rule,\n  test,) = rule", "(func f 1) (func g rule test rule)"},
    {"rule r {}\nrule s \"T\\\"\" { require true }", "(rule r) (rule s \"T\\\"\" (require true))"},
    {"rule r {\n  severity warning\n  help \"h\"\n  unknown warn\n  needs a\n  let b = 1\n"
     "  forbid c\n  message \"m\"\n  detail d = 2\n  at e\n}",
     "(rule r (severity warning) (help \"h\") (unknown warn) (needs a) (let b 1) (forbid c) "
     "(message \"m\") (detail d 2) (at e))"},
    {"rule r {\n  for k, v in m {\n    where v { require k }\n  }\n  for x in xs\n  where x\n}",
     "(rule r (for k v m do (where v do (require k))) (for x xs) (where x))"},

    /* The braces of clauses against those of expressions. */
    {"rule r { for x in { for k, v in m : k => v } { require { a = 1 }.a } }",
     "(rule r (for x (for k v => m k v) do (require (. (object \"a\" 1) a))))"},
    {"rule r {\n  for x in [1] {\n    for y in x.* {}\n  }\n  require [a][0]\n  forbid (b)\n}",
     "(rule r (for x (tuple 1) do (for y (splat x (*)) do)) (require (index (tuple a) 0)) "
     "(forbid (group b)))"},

    /* Keywords are names elsewhere. */
    {"rule rule {\n  for in in for\n  let let = param.where\n  require require\n}",
     "(rule rule (for in for) (let let (. param where)) (require require))"},

    /* Lines that go on. */
    {"let a =\n  1 +\n\n  2 # c\nlet b = c\n  && d\n  # c\n  || e\n  ? f\n  : g",
     "(let a (+ 1 2)) (let b (? (|| (&& c d) e) f g))"},
    {"let a = {\n  b = c &&\n    d\n  e = f.*\n  g = 1\n}",
     "(let a (object \"b\" (&& c d) \"e\" (splat f (*)) \"g\" 1))"},
    {"let a = <<E\n5%\n${~b}$\nE\n", "(let a (template \"5%\" b \"$\\n\"))"},

    {"test \"t\" {\n  input \"x\"\n  source <<-E\n    a {}\n  E\n  param xc.keys = [1] [0]\n}",
     "(test \"t\" (input \"x\") (source \"a {}\\n\") (param (. xc keys) = (index (tuple 1) 0)))"},
    {"test \"t\" {\n  expect fail r \"a\",\n    m.b[\"x\"]\n  expect fail r [\"a\"]\n  for [] 2\n"
     "  change \"a\" = { b = 1 }\n}",
     "(test \"t\" (expect fail r \"a\" (index (. m b) \"x\")) (expect fail r (tuple \"a\")) "
     "(for (tuple) 2) (change \"a\" = (object \"b\" 1)))"},
};

Test(rule_syntax, trees)
{
    check_trees(AS_RULES, files, COUNT_OF(files));
}

Test(rule_syntax, line_endings_and_a_byte_order_mark_change_nothing)
{
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_text(tree_of(AS_RULES, format("\uFEFF%s", with_crlf(files[i].text))),
                    files[i].expected);
}

Test(rule_syntax, mistakes)
{
    static const struct parse_case cases[] = {
        {"rul r {\n  require a\n}", "1:1: \"rul\" is not a declaration [did you mean \"rule\"?]"},
        {"rule r {\n  requires a\n}",
         "2:3: \"requires\" is not a clause [did you mean \"require\"?]"},
        {"rule r {\n  assert a\n}", "[a clause starts with for, where, needs, require,"},
        {"policy p {\n  require a\n}", "[a declaration starts with let, pack, import,"},
        {"require a", "[it belongs inside a rule]"},
        {"rule r {\n  for x in y {\n    require a\n\nrule s {\n}",
         "5:1: \"rule\" is not a clause [it belongs outside any rule; is a } missing above?]"},
        {"rule r {\n  for x in y {\n    require a\n", "2:14: this \"{\" is never closed"},
        {"rule r {\n}\n}", "3:1: expected a declaration such as a rule, but found \"}\""},
        {"rule \"r\" {}", "1:6: expected a name, but found a string"},
        {"test t {}", "1:6: expected a quoted string, but found \"t\""},
        {"rule r \"${a}\" {}", "a title cannot hold ${ } or %{ }"},
        {"rule r\n{\n  require a\n}",
         "1:7: expected \"{\", but found the end of the line [the { of a block stands on"},
        {"rule r { require a = 1 }", "[to compare, write ==]"},
        {"rule r { require a and b }", "[\"and\" is written &&]"},
        {"rule r { require not a }", "[\"not\" is written !]"},
        {"rule r { require a in b }", "contains(collection, item)"},
        {"rule r { for x of y }", "1:16: expected \",\" or \"in\", but found \"of\""},
        {"rule r {\n  require\n}", "2:10: expected an expression, but found the end of the line"},
        {"rule r {\n  require f(a\n  require b\n}",
         "3:3: expected \",\" or \")\", but found \"require\" [the \"(\" on line 2 is still open]"},
        {"rule r {\n  require [a\n}\nlet b = 1", "3:1: expected \",\" or \"]\", but found \"}\""},
        {"let a = 1 2", "1:11: expected the end of the line, but found a number"},
        {"test \"t\" {\n  \"a\"\n}", "2:3: expected a step such as \"expect\", but found a string"},
    };

    check_errors(AS_RULES, cases, COUNT_OF(cases));
}

Test(rule_syntax, what_can_be_read_is_kept_after_errors)
{
    struct diags *diags = test_diags();
    const char *tree = outline(test_arena(), AS_RULES,
                               file_of("let a = 1 + )\n"
                                       "func f(x) = [x\n"
                                       "rule r {\n"
                                       "  for x in * {\n    require lost\n  }\n"
                                       "  forbd b\n"
                                       "  message \"${c\"\n"
                                       "  require d\n"
                                       "test \"t\" {\n  expect = (\n}\n"
                                       "let e = 2\n"),
                               diags);

    assert_text(tree,
                "(let a (invalid)) (func f x (invalid)) (rule r (for x (invalid)) (forbid b) "
                "(message (invalid)) (require d)) (test \"t\" (expect = (invalid))) (let e 2)");
    cr_assert(diags->errors == 7, "%s", rendered(diags));
}

Test(rule_syntax, the_textmate_grammar_names_every_keyword)
{
    const char *grammar = read_whole("editors/tfverdict.tmLanguage.json").ptr;

    cr_assert(parse_json(grammar));
    for (int kind = TOKEN_FIRST_KEYWORD; kind < TOKEN_KINDS; kind++) {
        const char *word = keyword_spelling(kind).ptr;
        bool found = false;

        for (const char *at = grammar; !found && (at = strstr(at, word)); at++)
            found = strchr("(|:)", at[-1]) && strchr("|)(", at[strlen(word)]);
        cr_expect(found, "%s is missing", word);
    }
}
