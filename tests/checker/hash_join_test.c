/* A join must give what the loop over all pairs gives. `true && ` in front of a condition changes
 * nothing but keeps it from being a join, which makes the plain loop the oracle. */
#include "tests/support/sandbox.h"

#define PLAIN "true && "

/* More instances of each type than SHORTEST_INDEXED, whose keys are of every kind. */
static const char source[] =
    "variable \"open\" {}\n"
    "variable \"secret\" {\n  default = \"CANARY-join\"\n  sensitive = true\n}\n"
    "locals {\n"
    "  known = [\"a\", \"a\", \"b\", \"\", 1, \"1\", \"01\", 2, true, \"true\", false, null,\n"
    "    \"null\", 0.5, \"0.5\", 1e30, 1.0, -1, [1], [\"1\"], [], {k = 1},\n"
    "    pow(2, 100), 1267650600228229401496703205376]\n"
    "  keys = concat(local.known, [var.open, [var.open], var.secret, [var.secret]])\n"
    "}\n"
    "resource \"x_known\" \"k\" {\n  count = 24\n  key = local.known[count.index]\n}\n"
    "resource \"x_any\" \"a\" {\n  count = 28\n  key = local.keys[count.index]\n}\n"
    "resource \"x_bucket\" \"b\" {\n  count = 20\n"
    "  name = count.index < 18 ? \"n${count.index % 16}\" : var.open\n}\n"
    "resource \"x_queue\" \"q\" {\n  count = 3\n  name = \"n${count.index}\"\n}\n"
    "resource \"x_link\" \"by_id\" {\n  count = 18\n  key = x_bucket.b[count.index].id\n}\n"
    "resource \"x_link\" \"by_name\" {\n  count = 4\n  key = x_bucket.b[count.index].name\n}\n"
    "resource \"x_link\" \"by_text\" {\n  count = 4\n  key = \"n${count.index}\"\n}\n"
    "resource \"x_link\" \"several\" {\n  key = [x_bucket.b[0].id, x_queue.q[1].id]\n}\n"
    "resource \"x_link\" \"either\" {\n  key = x_bucket.b[var.open].id\n}\n"
    "resource \"x_link\" \"free\" {\n  key = var.open\n}\n"
    "resource \"x_link\" \"none\" {}\n";

static const struct join {
    const char *outer, *inner, *condition;
} joins[] = {
    {"x_known", "x_known", "i.values.key == o.values.key"},
    {"x_known", "x_any", "i.values.key == o.values.key"},
    {"x_any", "x_known", "o.values.key == i.values.key"},
    {"x_any", "x_any", "(i.values.key == o.values.key) && i.index != o.index"},
    {"x_known", "x_known", "i.values.key == o.values.key && i.values.key > 0"},
    {"x_known", "x_any", "upper(i.values.key) == o.values.key"},
    {"x_any", "x_known", "i.values.key == upper(o.values.key)"},
    {"x_known", "x_any", "try(upper(i.values.key), null) == o.values.key"},
    {"x_known", "x_any", "isknown(try(tonumber(i.values.key), 0)) == o.values.key"},
    {"x_known", "x_known", "sensitive(i.index) == o.values.key"},
    {"x_known", "x_known", "i.index == sensitive(o.index + 10)"},
    {"x_bucket", "x_link", "i.values.key == o.values.name"},
    {"x_bucket", "x_link", "refers(i.values.key, o)"},
    {"x_link", "x_bucket", "refers(o.values.key, i)"},
    {"x_*", "x_link", "refers(i.values.key, o) && i.name != \"free\""},
    {"x_link", "x_*", "refers(o.values.key, i)"},
    {"x_bucket", "x_link", "refers(upper(i.values.key), o)"},
    {"x_link", "x_bucket", "refers(o.values.key, i.index > 3 ? i : i.values)"},
    {"x_bucket", "x_link", "refers(i.values.key, o.index > 3 ? o : o.values.name)"},
};

/* The report without what depends on the policy's text. */
static json_t *judged(const struct join *join, const char *prefix)
{
    const char *outer = format("  for o in resources(\"%s\")\n", join->outer);
    const char *inner = format("i in resources(\"%s\")", join->inner);
    const char *test = format("%s%s", prefix, join->condition);
    const char *filtered = format("[for %s : i.address if %s]", inner, test);
    const char *const values[] = {
        filtered,
        format("{for n, %s : n => i.index if %s}", inner, test),
        format("anytrue([for %s : %s])", inner, test),
        format("try([%s, o.values.id], \"failed\")", filtered),
        format("can([length(%s), undecided()])", filtered),
    };
    const char *policy = format("pack p\nrule clause {\n%s  for %s\n  where %s\n  require false\n"
                                "  message o.address\n}\n",
                                outer, inner, test);

    for (size_t i = 0; i < COUNT_OF(values); i++)
        policy = format("%srule r%zu {\n%s  let it = %s\n  require false\n  message \"-\"\n"
                        "  detail it = it\n}\n",
                        policy, i, outer, values[i]);
    scratch_write("p.rules", policy);
    struct ending ending =
        ending_with(1, SANDBOX("check", "-p", "p.rules", "--format", "json", "."));
    json_t *report = parse_json(ending.out);
    json_t *finding;
    size_t i;

    assert_lacks(ending.out, "CANARY");
    json_object_del(report, "policy");
    json_array_foreach(json_object_get(report, "findings"), i, finding)
        json_object_del(finding, "rule_location");
    return report;
}

Test(hash_join, changes_no_outcome)
{
    scratch_write("main.tf", source);
    for (size_t i = 0; i < COUNT_OF(joins); i++)
        cr_expect(json_equal(judged(&joins[i], ""), judged(&joins[i], PLAIN)), "%s in %s: %s",
                  joins[i].inner, joins[i].outer, joins[i].condition);
}

/* Over all pairs, each of these rules would be past the limit on steps. */
Test(hash_join, keeps_joins_linear)
{
    scratch_write("main.tf", "resource \"x_bucket\" \"b\" {\n  count = 12000\n"
                             "  name = \"n${count.index}\"\n}\n"
                             "resource \"x_link\" \"l\" {\n  count = 12000\n"
                             "  id_of = x_bucket.b[count.index].id\n"
                             "  name_of = \"n${count.index}\"\n}\n");
    scratch_write("p.rules",
                  "pack p\n"
                  "let buckets = resources(\"x_bucket\")\nlet links = resources(\"x_link\")\n"
                  "rule equal {\n  for b in buckets\n  for l in links\n"
                  "  where l.values.name_of == b.values.name\n  require l.index == b.index\n}\n"
                  "rule target {\n  for l in links\n  for b in buckets\n"
                  "  where refers(l.values.id_of, b)\n  require l.index == b.index\n}\n"
                  "rule pointer {\n  for b in buckets\n"
                  "  require anytrue([for l in links : refers(l.values.id_of, b)])\n}\n");
    assert_contains(ending_with(0, SANDBOX("check", "-p", "p.rules", ".")).out,
                    "36000 checks passed");
}
