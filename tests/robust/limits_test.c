/* Small inputs that would take all memory, time or stack. */
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/sandbox.h"

#define READS_ALL \
    "pack p\nrule r \"Reads\" {\nfor x in resources()\nrequire jsonencode(x.values) != \"\"\n}\n"
#define THING(value) "\nresource \"a_b\" \"c\" {\nv = " value "\n}\n"
#define RULE(clauses) "\nrule r \"Asks\" {\n" clauses "\n}\n"

/* A text in which <<N PART>> stands for N copies of PART. In a copy, @ is its number, counted from
 * 0, and ^ is the next. */
static const char *expanded(const char *pattern)
{
    struct buffer out = {.arena = test_arena()};

    for (const char *open; (open = strstr(pattern, "<<"));) {
        char *part;
        long copies = strtol(open + 2, &part, 10);
        const char *close = strstr(part, ">>");

        buffer_add(&out, (struct str){pattern, (size_t)(open - pattern)});
        for (long i = 0; i < copies; i++) {
            for (const char *at = part + 1; at < close; at++) {
                if (*at == '@' || *at == '^')
                    buffer_format(&out, "%ld", i + (*at == '^'));
                else
                    buffer_add_char(&out, *at);
            }
        }
        pattern = close + 2;
    }
    buffer_add(&out, str_of(pattern));
    return buffer_text(&out).ptr;
}

struct excess {
    const char *text;
    const char *limit; /* part of the message; NULL when it must pass */
    const char *file;  /* one more, or NULL */
    const char *content;
};

static void assert_ends(const struct excess *excess, const char *source, const char *rules)
{
    scratch_write("main.tf", expanded(source));
    scratch_write("p.rules", expanded(rules));
    if (excess->file)
        scratch_write(excess->file, expanded(excess->content));
    struct ending ending = SANDBOX("check", ".", "-p", "p.rules");

    cr_assert(ending.status == (excess->limit ? 2 : 0), "exit %d for %s\n%.500s%.500s",
              ending.status, excess->text, ending.out, ending.err);
    if (excess->limit)
        cr_assert(strstr(ending.err, excess->limit), "%s\n%.500s", excess->text, ending.err);
    if (excess->file)
        unlink(scratch_path(excess->file));
}

static void assert_sources_end(const struct excess *table, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_ends(&table[i], table[i].text, READS_ALL);
}

Test(limits, expressions_in_source_and_in_rules)
{
    static const struct excess table[] = {
        {"<<20000 (>>1<<20000 )>>", "limit of 1000 levels"},
        {"<<20000 \"${>>1<<20000 }\">>", "limit of 1000 levels"},
        {"\"<<20000 %{if true}>><<20000 %{endif}>>\"", "limit of 1000 levels"},
        {"<<99000 ->>1", "limit of 5000 levels"},
        {"1<<20000 +1>>", "limit of 5000 levels"},
        {"<<20000 true ? 1 : >>1", "limit of 5000 levels"},
        {"[1]<<20000 [*]>>", "limit of 5000 levels"},
        {"format(\"%2000000000d\", 1)", "limit of 256 MiB"},
        {"indent(2e9, \"a\\nb\")", "limit of 256 MiB"},
        {"setproduct(range(1000), range(1000), range(1000))", "limit of 256 MiB"},
        {"try(jsondecode(\"<<2000 [>><<2000 ]>>\"), 1)", "limit of 1,000"},
        {"try(yamldecode(\"<<2000 [>><<2000 ]>>\"), 1)", "limit on the nesting"},
        {"yamldecode(\"a0: &a0 x\\n<<60 a^: &a^ [*a@, *a@]\\n>>\")",
         "limit on the nesting or size"},
        {"parseint(format(\"%09000000d\", 7), 10)", "steps"},
        {"format(\"%.9000000f\", 1 / 3)", "steps"},
        {"format(\"%2000000s\", \"\")", NULL},
        {"\"a<<200000 \\u0301\\u0316>>\"", NULL},
        {"1<<4900 +1>>", NULL},
        {"<<990 [for x in [1] : >>1<<990 ]>>", NULL},
        {"\"n${1e300000000}\"", NULL},
        {"can(regex(\"(a+)+$\", \"<<60 a>>b\"))", NULL},
    };

    for (size_t i = 0; i < COUNT_OF(table); i++) {
        assert_ends(&table[i], format(THING("%s"), table[i].text), READS_ALL);
        assert_ends(&table[i], THING("1"),
                    format("pack p" RULE("require (%s) != 0"), table[i].text));
    }
}

#define DOUBLED(name, first, times, step) \
    "\nlocals {\n" name "0 = " first "\n<<" times " " name "^ = " step "\n>>}"

Test(limits, values_and_blocks_that_grow)
{
    static const struct excess table[] = {
        {THING("local.a60") DOUBLED("a", "1", "60", "{ x = local.a@, y = local.a@ }"), "256 MiB"},
        {THING("local.a300") DOUBLED("a", "1", "300", "[[[[[local.a@]]]]]"), "1000 levels"},
        {THING("1"), "limit of 1,000", "x.tf.json", "{\"locals\": {\"a\": <<2000 [>><<2000 ]>>}}"},
        {THING("1"), "limit of 1000", "terraform.tfvars", "a = <<2000 [>><<2000 ]>>"},
        {THING("1"), "limit on the nesting", ".tfverdict.yaml", "<<2000 [>><<2000 ]>>"},
        {THING("1"), "limit on the nesting or size", ".tfverdict.yaml",
         "params:\n  a0: &a0 x\n<<60   a^: &a^ [*a@, *a@]\n>>"},
        {"resource \"a\" \"b\" {\n<<990 x {\n>><<991 }\n>>", NULL},
        {THING("var.v") "variable \"v\" {\ntype = <<990 list(>>string<<990 )>>\n"
                        "default = <<990 [>><<990 ]>>\n}",
         NULL},
    };

    assert_sources_end(table, COUNT_OF(table));
}

/* The inner loop reads `i`, or it would be evaluated only once. */
#define A_MILLION_TIMES(condition) \
    "[for i in range(1000) : [for j in range(1000) : i + j if " condition "]]"

Test(limits, comparing_counts_as_work)
{
    static const struct excess comparing = {
        THING(A_MILLION_TIMES("[local.a20, i] != [local.b20, j]"))
            DOUBLED("a", "\"x\"", "20", "\"${local.a@}${local.a@}\"")
                DOUBLED("b", "\"x\"", "20", "\"${local.b@}${local.b@}\""),
        "limit of 100050000 steps"};

    assert_sources_end(&comparing, 1);
}

Test(limits, a_small_input_is_allowed_little_memory)
{
    static const struct excess making = {
        THING(A_MILLION_TIMES("\"${local.a20}${j}\" == \"\""))
            DOUBLED("a", "\"x\"", "20", "\"${local.a@}${local.a@}\""),
        "MiB of memory"};

    assert_sources_end(&making, 1);
}

Test(limits, what_all_instances_share_is_computed_once)
{
    assert_ends(&(struct excess){"20,000 splats of 20,000 instances"},
                "resource \"a\" \"b\" { count = 20000 }\n"
                "resource \"a\" \"c\" {\ncount = 20000\nv = element(a.b[*].id, count.index)\n}\n"
                "output \"o\" { value = [for i, b in a.b : i if length(a.b[*].id) < 0] }",
                "pack p" RULE("require outputs.o.value == []\nfor r in resources()\nrequire "
                              "r.values.v != 0 || true"));
}

Test(limits, instances_count_although_no_rule_reads_them)
{
    assert_ends(&(struct excess){"count", "limit of 2000000 instances"},
                "resource \"a\" \"b\" { count = 2e9 }", "pack p" RULE("require true"));
}

Test(limits, rules)
{
    static const struct excess table[] = {
        {RULE("<<1000 for x@ in [1]\n>>require x0 == x999"), NULL},
        {RULE("<<1001 for x@ in [1]\n>>require true"), "limit of 1000 for and let"},
        {RULE("let a0 = 1\n<<1000 let a^ = a@\n>>require true"), "limit of 1000 for and let"},
        {RULE("<<20000 where true\n>>require true"), NULL},
        {"let text = format(\"%1000000s\", \"x\")" RULE(
             "for i in range(1000)\nfor j in range(1000)\nrequire false\nmessage "
             "\"${i}${text}${j}\""),
         "steps"},
        {"<<6000 let a@ = a^\n>>let a6000 = true" RULE("require a0"), "limit of 5000 levels"},
        {"let text = format(\"%1000000s\", \"\")\nfunc f0(x) = x == x\n"
         "<<60 func f^(x) = f@(x) && f@(x)\n>>" RULE("require f60(text)"),
         "limit of 100050000 steps"},
    };

    for (size_t i = 0; i < COUNT_OF(table); i++)
        assert_ends(&table[i], THING("1"), format("pack p\n%s", table[i].text));
}

Test(limits, a_larger_input_is_allowed_more_steps)
{
    static const char rules[] = "pack p\nlet text = format(\"%1000000s\", \"\")" RULE(
        "for r in resources()\nfor i in [text, text]\nrequire i == text");

    assert_ends(&(struct excess){"1,000 instances of 125,000 steps"},
                "resource \"a\" \"b\" { count = 1000 }", rules);
}

Test(limits, a_pipe_or_a_device_that_nobody_named_is_not_read)
{
    static const char *const names[] = {"x.tf",           "terraform.tfvars", ".tfverdict.yaml",
                                        "policy/q.rules", "policy/t.json",    "named.rules",
                                        "baseline.json"};

    scratch_write("main.tf", THING("1"));
    scratch_write("policy/p.rules", READS_ALL "table t = \"t.json\"\n");
    for (size_t i = 0; i < 2 * COUNT_OF(names); i++) {
        const char *path = scratch_path(names[i / 2]);

        scratch_write(".tfverdict.yaml", str_is(str_of(names[i / 2]), "baseline.json")
                                             ? "baseline: baseline.json"
                                             : "policies: [policy, named.rules]");
        scratch_write("policy/t.json", "{}");
        scratch_write("named.rules", "pack p\n");
        unlink(path);
        cr_assert((i % 2 ? symlink("/dev/zero", path) : mkfifo(path, 0600)) == 0);
        assert_contains(ending_with(2, SANDBOX("check", ".")).err, "it is not a plain file");
        unlink(path);
    }
}

Test(limits, links_that_loop)
{
    scratch_write("main.tf", THING("1"));
    scratch_write("policy/p.rules", READS_ALL);
    cr_assert(symlink(".", scratch_path("policy/again")) == 0);
    ending_with(0, SANDBOX("check", ".", "-p", "policy"));
    ending_with(0, SANDBOX("audit", ".", "-p", "policy"));
    cr_assert(symlink("x.tf", scratch_path("x.tf")) == 0);
    assert_contains(ending_with(2, SANDBOX("check", ".", "-p", "policy")).err, "symbolic links");
}

Test(saved_as, lines_that_end_in_a_carriage_return_are_not_one_comment)
{
    scratch_write("main.tf", THING("1"));
    scratch_write("p.rules", "pack p" RULE("require false"));
    scratch_write(".tfverdict.yaml", "# Ours\rpolicies: [p.rules]\r");
    ending_with(1, SANDBOX("check", "."));
    scratch_write("p.rules", "# Ours\rpack p\r");
    assert_contains(ending_with(2, SANDBOX("check", ".")).err, "carriage return");
}

/* The digests are Terraform's. */
Test(limits, a_long_run_of_combining_marks_is_broken_as_terraform_breaks_it)
{
    static const char *const texts[][2] = {
        {"a<<40 \\u0301\\u0316>>", "d234e3e343bbdcc11ce33c323ca9d711"},
        {"\\u00e9<<31 \\u0316>>", "9a35832ef11dbe0c0811f54378423814"},
        {"<<40 \\u0f73>>", "c394160155153d59468c6975e2ecfa36"},
        {"a<<30 \\u0316>>", "0804f2942bb8e64f05e7fa74f902bbfa"},
    };

    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_contains(SANDBOX("eval", format("md5(\"%s\")", expanded(texts[i][0]))).out,
                        texts[i][1]);
}

Test(limits, a_column_far_into_a_line_counts_characters)
{
    scratch_write("main.tf", expanded("\xEF\xBB\xBF/* <<9000 \u00e9>> */ ?"));
    assert_contains(ending_with(2, SANDBOX("check", ".")).err, "main.tf:1:9008:");
    scratch_write("main.tf", expanded("#<<5000 \u00e9>>\n/* <<9000 \u00e9>> */ ?"));
    assert_contains(ending_with(2, SANDBOX("check", ".")).err, "main.tf:2:9008:");
}
