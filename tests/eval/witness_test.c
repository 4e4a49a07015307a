/* `witness` and `keys_like`. The C library's fnmatch tells which texts fit a pattern. */
#include <fnmatch.h>

#include "eval/witness/wildcard.h"
#include "tests/support/questions.h"
#include "tests/support/random.h"

enum { MOST_DEMANDS = 4, LONGEST_TRIED = 6 };

struct written_demand {
    const char *patterns[2];
    bool must_fit;
};

static const char *random_pattern(void)
{
    const char *pattern = "";

    for (size_t left = random_below(5); left; left--)
        pattern = format("%s%s", pattern, random_text(WORDS("a", "b", "a", "b", "*", "*", "?")));
    return pattern;
}

static bool meets(const struct written_demand *demands, size_t count, const char *text)
{
    for (size_t i = 0; i < count; i++)
        if ((!fnmatch(demands[i].patterns[0], text, 0) ||
             !fnmatch(demands[i].patterns[1], text, 0)) != demands[i].must_fit)
            return false;
    return true;
}

static bool some_short_text_meets(const struct written_demand *demands, size_t count, char *text,
                                  size_t length)
{
    text[length] = '\0';
    if (meets(demands, count, text))
        return true;
    for (const char *letter = "abc"; *letter && length < LONGEST_TRIED; letter++) {
        text[length] = *letter;
        if (some_short_text_meets(demands, count, text, length + 1))
            return true;
    }
    return false;
}

Test(witness, a_text_is_found_whenever_there_is_one)
{
    struct arena *arena = test_arena();
    size_t found_count = 0;
    size_t rounds = scaled(1500);

    for (size_t round = 0; round < rounds; round++) {
        struct written_demand written[MOST_DEMANDS];
        struct wildcard_demand demands[MOST_DEMANDS] = {0};
        size_t count = 1 + random_below(MOST_DEMANDS);
        char tried[LONGEST_TRIED + 1];
        struct str text;

        for (size_t i = 0; i < count; i++) {
            written[i] =
                (struct written_demand){{random_pattern(), random_pattern()}, random_below(2)};
            demands[i].must_fit = written[i].must_fit;
            for (size_t j = 0; j < 2; j++)
                LIST_PUSH(arena, &demands[i].patterns,
                          wildcard_parse(arena, str_of(written[i].patterns[j])));
        }
        enum truth found = wildcard_find(&(struct effort){arena, INT64_MAX}, demands, count, &text);
        cr_assert(found != TRUTH_UNKNOWN);
        if (found == TRUTH_TRUE)
            cr_assert(meets(written, count, str_copy(arena, text).ptr), "round %zu", round);
        else
            cr_assert(!some_short_text_meets(written, count, tried, 0), "round %zu misses %s",
                      round, tried);
        found_count += found == TRUTH_TRUE;
    }
    cr_assert(found_count > rounds / 5 && found_count < rounds * 4 / 5, "%zu found", found_count);
}

#define TEST(field, test, values) \
    "{ field = \"" field "\", test = \"" test "\", values = [" values "] }"
#define LIKE(pattern) TEST("x", "like", "\"" pattern "\"")
#define WITH(test, option) "merge(" test ", { " option " = true })"
#define BOTH(a, b) "witness({ all = [" a ", " b "] })"
#define ONLY(a, b) BOTH(a, "{ not = " b " }")

static const char *source_with_unknowns(void)
{
    scratch_write("main.tf", "variable \"open\" {}\nvariable \"secret\" {\ndefault = "
                             "\"CANARY-witness\"\nsensitive = true\n}\n");
    return scratch_path("");
}

Test(witness, tests_of_each_kind)
{
    static const struct question questions[] = {
        {ONLY(LIKE("logs/a*"), LIKE("logs/*")), "null"},
        {ONLY(LIKE("logs/*"), LIKE("logs/a*")), "{'x':'logs/example'}"},
        {ONLY(LIKE("é?"), LIKE("??")), "null"},
        {ONLY(TEST("x", "equals", "\"a*\""), LIKE("a?")), "null"},
        {ONLY(LIKE("Get"), WITH(LIKE("gET"), "ignore_case")), "null"},
        {ONLY(WITH(LIKE("a"), "ignore_case"), LIKE("a")), "{'x':'A'}"},
        {BOTH(LIKE("a"), LIKE("b")), "null"},
        {BOTH(WITH(LIKE("a"), "repeated"), LIKE("b")) ".x == [\"b\", \"a\"]", "true"},
        {"witness({ not = " LIKE("a") " })", "{}"},
        {BOTH(LIKE("a"), WITH(LIKE("a"), "inverted")), "null"},
        {BOTH(TEST("n", ">", "4"), TEST("n", "<", "5")), "{'n':'4.5'}"},
        {ONLY(TEST("n", "<", "4"), TEST("n", "<=", "\"4\"")), "null"},
        {BOTH(TEST("t", ">", "\"2030-01-01\""), TEST("t", "<", "\"2030-01-01T01:00:00+01:00\"")),
         "null"},
        {ONLY(TEST("ip", "within", "\"10.0.0.0/8\""), TEST("ip", "within", "\"10.0.0.0/9\"")),
         "{'ip':'10.128.0.0'}"},
        {ONLY(TEST("ip", "within", "\"10.0.0.0/8\""),
              TEST("ip", "within", "\"10.0.0.0/9\", \"10.128.0.0/9\"")),
         "null"},
        {"witness(" LIKE("s3:*") ", { x = [\"ec2:RunInstances\", \"s3:GetObject\"] })",
         "{'x':'s3:GetObject'}"},
        {"witness({ any = [] })", "null"},
        {"can(witness({ field = \"x\", test = \"near\", values = [] }))", "false"},
        {"can(witness(" WITH(LIKE("a"), "ignorecase") "))", "false"},
        {"can(witness({ every = [] }))", "false"},
        {"keys_like({ a = 1, ab = 1, abc = 1, b = 1 }, \"a?*\")", "['ab','abc']"},
        {"keys_like({ a = 1, ab = 1, b = 1 }, \"*b\")", "['ab','b']"},
        {"keys_like({ a = 1, ab = 1, b = 1 }, \"a\")", "['a']"},
    };

    assert_answers(source_with_unknowns(), questions);
}

Test(witness, unknowns_decide_only_what_holds_for_all_their_values)
{
    static const struct question questions[] = {
        {BOTH(LIKE("a/${var.open}"), LIKE("b/*")), "null"},
        {BOTH(LIKE("a/${var.open}"), LIKE("a/b")), "?"},
        {ONLY(LIKE("a/${var.open}"), LIKE("a/*")), "null"},
        {ONLY(LIKE("a/b"), LIKE("a/${var.open}")), "?"},
        {ONLY(LIKE("b"), LIKE("a/${var.open}")), "{'x':'b'}"},
        {"witness({ any = [var.open, " LIKE("a") "] })", "{'x':'a'}"},
        {"witness({ all = [var.open, " LIKE("a") "] })", "?"},
        {"witness({ all = concat(var.open, [false]) })", "null"},
        {"witness({ not = { any = concat(var.open, [false]) } })", "?"},
        {"witness(" LIKE("${var.secret}") ").x", "!"},
    };

    assert_answers(source_with_unknowns(), questions);
}

Test(witness, a_search_that_is_too_hard_is_undecided)
{
    /* Twelve fields that must differ, and eleven values. */
    static const struct question questions[] = {{
        "witness({ all = flatten([for a in range(12) : [{ field = \"f${a}\", test = \"equals\", "
        "values = range(11) }, "
        "[for b in range(a) : [for n in range(11) : { not = { all = [for f in [a, b] : "
        "{ field = \"f${f}\", test = \"equals\", values = [n] }] } }]]]]) })",
        "?",
    }};

    assert_answers(source_with_unknowns(), questions);
}
