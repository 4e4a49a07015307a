/* `reachable` and `path_to`. Random graphs are compared with a closure computed here. */
#include "checker/query.h"
#include "core/show.h"
#include "inputs/open.h"
#include "tests/support/harness.h"
#include "tests/support/random.h"

static const char plan[] =
    "{\"format_version\":\"1.2\",\"terraform_version\":\"1.15.5\",\"planned_values\":{},"
    "\"resource_changes\":[{\"address\":\"t_r.a\",\"mode\":\"managed\",\"type\":\"t_r\","
    "\"name\":\"a\",\"provider_name\":\"h/n/t\",\"change\":{\"actions\":[\"create\"],"
    "\"before\":null,\"after\":{\"secret\":\"CANARY-one\"},\"after_unknown\":{\"id\":true},"
    "\"after_sensitive\":{\"secret\":true}}}]}";

#define UNKNOWN "{\"$unknown\":true}"
#define MAYBE "resources()[0].values.id == \"x\""

/* The expression's JSON, or its error. */
static const char *answer(const char *expression)
{
    static const struct input_options options = {0};
    struct diags *diags = test_diags();
    struct buffer out = {.arena = test_arena()};
    struct input *input =
        input_open(test_arena(), str_of(scratch_write("plan.json", plan)), &options, diags);
    const struct value *value = query(input, NULL, str_of(expression), diags);

    if (!value)
        return rendered(diags);
    show_json(&out, value, SHOW_SAFELY);
    return buffer_text(&out).ptr;
}

/* Whether `node` is reached from "a", and the `to` of each edge on the way. */
static const char *way(const char *edges, const char *node)
{
    return answer(format("[for p in [path_to(reachable(%s, [\"a\"]), \"%s\")] : "
                         "[p.exists, [for e in p.edges : e.to]]][0]",
                         edges, node));
}

Test(graph, a_sure_path_wins_over_a_shorter_doubtful_one)
{
    const char *edges = "[{from = \"a\", to = \"c\", when = " MAYBE "}, {from = \"a\", to = \"b\"},"
                        "{from = \"b\", to = \"c\"}, {from = \"c\", to = \"a\"},"
                        "{from = \"c\", to = \"d\", when = " MAYBE "}, {from = \"d\", to = \"e\"},"
                        "{from = \"a\", to = \"f\", when = null}]";

    assert_text(way(edges, "a"), "[true,[]]");
    assert_text(way(edges, "c"), "[true,[\"b\",\"c\"]]");
    assert_text(way(edges, "e"), "[" UNKNOWN ",[\"b\",\"c\",\"d\",\"e\"]]");
    assert_text(way(edges, "f"), "[false,[]]");
}

Test(graph, what_is_unknown_could_be_any_node)
{
    const char *filtered = "[for to in [\"b\", \"c\"] : {from = \"a\", to = to} "
                           "if to == \"b\" || " MAYBE "]";

    assert_text(way(filtered, "b"), "[true,[\"b\"]]");
    assert_text(way(filtered, "c"), "[" UNKNOWN ",[\"c\"]]");
    assert_text(way(filtered, "d"), "[false,[]]");
    assert_text(way("[{from = undecided(), to = \"b\"}]", "b"), "[" UNKNOWN ",[\"b\"]]");
    assert_text(way("[{from = undecided(), to = \"b\"}]", "c"), "[false,[]]");
    assert_text(way("[{from = \"a\", to = undecided()}]", "b"), "[" UNKNOWN ",[" UNKNOWN "]]");
    assert_text(way("[{from = \"z\", to = undecided()}]", "b"), "[false,[]]");
    assert_contains(way("undecided()", "b"), "[" UNKNOWN ",");
    assert_text(
        answer(
            "join(\"\", path_to(reachable([{from = \"a\", to = \"b\"}, {from = \"b\", to = \"c\"}, "
            "{from = \"c\", to = \"d\"}], [\"a\"]), \"d\", 2).edges[*].to) == \"cd\""),
        "true");
    assert_text(answer("path_to(reachable([], [undecided()]), \"b\").exists"), UNKNOWN);
    assert_text(answer("path_to(reachable([], [\"a\"]), undecided()).exists"), UNKNOWN);
}

Test(graph, possibilities_make_a_known_list)
{
    assert_text(answer("possibilities(null)"), "[]");
    assert_text(answer("possibilities([for n in [1, 2] : n if n == 2 || " MAYBE "])"),
                "[{\"item\":2,\"when\":true},{\"item\":1,\"when\":" UNKNOWN "}]");
    assert_text(answer("possibilities(undecided())"),
                "[{\"item\":" UNKNOWN ",\"when\":" UNKNOWN "}]");
    assert_text(
        answer("[for p in possibilities([" MAYBE " ? 1 : 2]) : p.item if !isknown(p.when)]"),
        "[1,2]");
    assert_lacks(answer("possibilities([sensitive(" MAYBE " ? \"CANARY\" : 2)])"), "CANARY");
    assert_lacks(answer("possibilities(sensitive([\"CANARY\"]))"), "CANARY");
    assert_contains(answer("possibilities(1)"), "it needs a list");
}

Test(graph, secrets_stay_hidden)
{
    const char *edges = "[{from = \"a\", to = resources()[0].values.secret}]";

    assert_lacks(answer(format("reachable(%s, [\"a\"])", edges)), "CANARY");
    assert_lacks(answer(format("keys(reachable(%s, [\"a\"]).nodes)", edges)), "CANARY");
    assert_lacks(way(edges, "CANARY-one"), "CANARY");
    assert_lacks(way("sensitive([{from = \"a\", to = \"CANARY\"}])", "CANARY"), "CANARY");
}

Test(graph, wrong_arguments_are_errors)
{
    assert_contains(way("[{from = \"a\"}]", "b"), "`from` and `to`");
    assert_contains(way("[\"a\"]", "b"), "`from` and `to`");
    assert_contains(way("[{from = \"a\", to = \"b\", when = 1}]", "b"), "`when` must be a bool");
    assert_contains(way("{}", "b"), "it needs lists");
    assert_contains(answer("reachable([], [1])"), "a start must be a string");
    assert_contains(answer("path_to([], \"a\")"), "what reachable() gives");
    assert_contains(answer("path_to({others = null, nodes = {a = {edge = 1, exists = true, "
                           "previous = \"a\"}}}, \"a\")"),
                    "what reachable() gives");
}

enum { NODES = 7, FAR = 100 };

/* Turns the lengths of edges into those of the shortest paths. */
static void close_over(size_t lengths[NODES][NODES])
{
    for (size_t via = 0; via < NODES; via++)
        for (size_t i = 0; i < NODES; i++)
            for (size_t j = 0; j < NODES; j++)
                if (lengths[i][via] + lengths[via][j] < lengths[i][j])
                    lengths[i][j] = lengths[i][via] + lengths[via][j];
}

Test(graph, random_graphs_agree_with_their_closure)
{
    static const char *const whens[] = {"true", "true", "undecided()", "false"};

    for (size_t round = 0; round < scaled(60); round++) {
        size_t sure[NODES][NODES];
        size_t possible[NODES][NODES];
        const char *edges = "";

        for (size_t i = 0; i < NODES; i++)
            for (size_t j = 0; j < NODES; j++)
                sure[i][j] = possible[i][j] = i == j ? 0 : FAR;
        for (size_t left = random_below(20); left; left--) {
            size_t from = random_below(NODES);
            size_t to = random_below(NODES);
            size_t when = random_below(COUNT_OF(whens));

            edges = format("%s{from = \"%c\", to = \"%c\", when = %s},", edges, (int)('a' + from),
                           (int)('a' + to), whens[when]);
            sure[from][to] = when < 2 && from != to ? 1 : sure[from][to];
            possible[from][to] = when < 3 && from != to ? 1 : possible[from][to];
        }
        close_over(sure);
        close_over(possible);
        for (size_t i = 0; i < NODES; i++) {
            const char *got = way(format("[%s]", edges), format("%c", (int)('a' + i)));
            json_t *found = parse_json(got);
            const json_t *exists = json_array_get(found, 0);

            cr_assert(json_is_true(exists) == (sure[0][i] < FAR), "%s: %s", edges, got);
            cr_assert(json_is_false(exists) == (possible[0][i] >= FAR), "%s: %s", edges, got);
            if (json_is_true(exists))
                cr_assert(json_array_size(json_array_get(found, 1)) == sure[0][i], "%s", edges);
        }
    }
}
