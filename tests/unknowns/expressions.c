#include "tests/unknowns/expressions.h"

#include "tests/support/harness.h"
#include "tests/support/random.h"

static const char *const anything[] = {
    "\"*\"",           "\"\"",          "\"a\"",  "\"b\"",    "\"a,b\"",  "\" a \"",
    "\"A\"",           "\"0.0.0.0/0\"", "\"ab\"", "\"aa\"",   "\"\\\"\"", "\"\\\\\"",
    "\"a\\n\"",        "\"1\"",         "\"01\"", "\"true\"", "\"é\"",    "\"/\"",
    "\"a\\\",\\\"*\"", "\"null\"",      "\"-\"",  "null",     NULL};

const struct sample_unknown sample_unknowns[SAMPLE_UNKNOWNS] = {
    {"any", "undecided()", anything},
    {"other", "undecided()", anything},
    {"text", "tostring(undecided())", anything},
    {"id", "allocated(\"[a-z0-9-]+\", \"all|any\")",
     WORDS("\"a\"", "\"b\"", "\"ab\"", "\"aa\"", "\"sg-1\"", "\"1\"", "\"01\"", "\"true\"",
           "\"null\"", "\"-\"", "\"1e3\"")},
    {"arn", "allocated(\"arn:aws:[a-z0-9]+:::[a-zA-Z/]+\")",
     WORDS("\"arn:aws:s3:::a\"", "\"arn:aws:iam:::role/Ab\"", "\"arn:aws:a:::/\"")},
    {"ip", "allocated(\"[1-9][0-9]*(\\\\.[0-9]+){3}\")",
     WORDS("\"10.0.0.1\"", "\"1.2.3.4\"", "\"128.0.0.0\"", "\"10.1.0.0\"")},
    {"net", "allocated(\"[1-9][0-9]*(\\\\.[0-9]+){3}/(8|16|24)\")",
     WORDS("\"10.0.0.0/8\"", "\"10.1.0.0/16\"", "\"1.2.3.0/24\"", "\"128.0.0.0/8\"")},
    {"net6", "allocated(\"[1-9a-f][0-9a-f]*:[0-9a-f:]+/[4-6][0-9]\")",
     WORDS("\"2600:1f::/56\"", "\"fd00::/64\"", "\"1::/40\"")},
    {"range", "undecided()",
     WORDS("\"0.0.0.0/0\"", "\"::/0\"", "\"10.0.0.0/8\"", "\"10.1.2.3/32\"", "\"::ffff:0:0/96\"",
           "\"::ffff:10.0.0.0/104\"", "\"010.0.0.0/8\"", "\"128.0.0.0/1\"")},
    {"maybe", "undecided() ? allocated(\"[a-z]+\") : undecided() ? \"\" : null",
     WORDS("\"a\"", "\"ab\"", "\"\"", "null")},
    {"flag", "undecided()", WORDS("true", "false")},
    {"other_flag", "tobool(undecided())", WORDS("true", "false", "null")},
    {"count", "undecided()", WORDS("0", "1", "2", "8", "-1", "1.5")},
    {"list", "undecided()",
     WORDS("[]", "[\"*\"]", "[\"a\", \"a\"]", "[\"b\", \"\", \"a\"]", "tolist([\"a,b\", null])",
           "[[\"a\"], []]", "[1]", "null")},
    {"set", "convert(undecided(), set(string))",
     WORDS("toset([])", "toset([\"*\"])", "toset([\"b\", \"a\"])")},
    {"ids", "any_number_of([allocated(\"[a-z]+\")])",
     WORDS("[]", "[\"a\"]", "[\"b\", \"a\"]", "[\"ab\", \"ab\", \"c\"]")},
    {"map", "undecided()",
     WORDS("{}", "{ a = \"*\" }", "{ a = null, b = \"b\" }", "tomap({ ab = \"\", \"*\" = \"a\" })",
           "null")},
    {"x", "\"x\"", WORDS("\"x\"")},
    {"k", "\"k\"", WORDS("\"k\"")},
};

/* In a form, `@` and a letter stand for an expression of that kind. Those that expressions.h does
 * not name are Text constants, Patterns, Yaml, and for loops over `x` an eXpression and a Filter.
 */
static const struct forms {
    const char *const *simple;
    const char *const *nested;
} forms['z' + 1] = {
    ['T'] = {WORDS("\"a\"", "\"b\"", "\"*\"", "\"\"", "\",\"", "\"ab\"", "\"aa\"", "\" \"", "\"/\"",
                   "\":\"", "\"a,b\"", "\"A\"", "\"\\n\"", "\"1\"", "\"arn:\"", "\"-\"", "\"é\"",
                   "\"\\\"\"")},
    ['P'] = {WORDS("\"^a\"", "\"a$\"", "\"^$\"", "\"[*]\"", "\"^[a-z]+$\"", "\"(?i)^A\"",
                   "\"^arn:.*:\"", "\"a.b\"", "\",\"", "\"[^a-z]\"", "\"^.$\"", "\"/0$\"",
                   "\"\\\\s\"", "\"^..?$\"", "\"[A-Z]\"")},
    ['S'] =
        {WORDS("@T", "@T", "@T", "any", "other", "text", "id", "id", "arn", "ip", "maybe", "x",
               "sensitive(\"CANARY\")", "\"a${id}\"", "\"${any}b\"", "(flag ? @T : @T)"),
         WORDS("\"${@S}${@S}\"", "\"a${@S},${@S}b\"", "\" ${@S}/* \"", "\"${@N}-${@B}\"",
               "\"%{ if @B }${@S}%{ else }*%{ endif }\"",
               "\"%{ for x in looped(@L) }${@X},%{ endfor }\"",
               "\"%{ for k, x in @M }${k}=${x}%{ endfor }\"", "(@B ? @S : @S)", "(@B ? @S : null)",
               "(@B ? @S : @N)", "lower(@S)", "upper(@S)", "chomp(@S)", "trimspace(@S)",
               "trim(@S, @T)", "trim(@S, @S)", "trimprefix(@S, @T)", "trimsuffix(@S, @T)",
               "trimprefix(@S, @S)", "trimsuffix(@S, @S)", "replace(@S, @T, @T)",
               "replace(@S, @T, @S)", "replace(@S, @S, @S)", "replace(@S, \"/(a|,)+/\", \"$1*\")",
               "replace(@S, \"/^a|b$/\", @S)", "indent(2, @S)", "substr(@S, @N, @N)", "strrev(@S)",
               "basename(@S)", "dirname(@S)", "join(@T, @L)", "join(@S, @L, @L)",
               "format(\"%s:%v\", @S, @A)", "format(\"%q%d\", @S, @N)",
               "format(\"%3s%.1s\", @S, @S)", "format(@S, @S)", "base64encode(@S)",
               "base64decode(base64encode(@S))", "base64gunzip(base64gzip(@S))", "md5(@S)",
               "sha1(@S)", "sha256(@S)", "sha512(@S)", "base64sha256(@S)", "base64sha512(@S)",
               "coalesce(@S, @S)", "coalesce(@S, @N, @S)", "element(@L, @N)", "one(@L)", "@L[@N]",
               "@L[0]", "@M[@S]", "@M.a", "lookup(@M, @S, @S)", "lookup(@M, \"a\", @S)", "@O[0].a",
               "try(@S, @S)", "try(@M.a, @S)", "try(@L[1], @S)", "try(tonumber(@S), @T)",
               "tolist([1, @S])[1]", "tolist([{ a = 1 }, { a = @S }])[1].a",
               "try(join(\",\", @L), \"*\")", "try(base64encode(@S), \"*\")",
               "tostring(tonumber(handed_on(@S)))", "not_nullable(handed_on(@M), { a = \"*\" }).a",
               "convert(handed_on(@M), object({ a = optional(string, \"*\") })).a", "tostring(@A)",
               "tostring(@N)", "handed_on(@S)", "not_nullable(@S, \"*\")", "sensitive(@S)", "@D",
               "@R", "convert({ a = @S }, object({ a = optional(string, \"*\") })).a",
               "convert(@M, object({ a = optional(string, \"*\") })).a")},
    ['X'] = {WORDS("x", "x", "\"${x}/*\"", "lower(x)", "\"${k}${x}\"", "(x == @T ? @S : x)", "@S")},
    ['F'] = {WORDS("x != @T", "x == @S", "startswith(x, \"a\")", "x != null", "contains(@L, x)",
                   "k != 0", "@B")},
    ['L'] = {WORDS("[@S]", "[@S, @S]", "[@S, @S, @T]", "[]", "list", "set", "ids",
                   "tolist([@T, @T])"),
             WORDS("[@S, @S]", "(@B ? concat(@L) : concat(@L))", "(@B ? toset(@L) : toset(@L))",
                   "(@B ? @L : null)", "[for x in looped(@L) : @X]",
                   "[for k, x in looped(@L) : @X if @F]", "[for x in looped(@L) : x if @F]",
                   "[for k, x in @M : @X]", "concat(@L, @L)", "compact(@L)", "distinct(@L)",
                   "sort(@L)", "reverse(@L)", "flatten([@L, @S])",
                   "flatten([for x in looped(@L) : [x, @L]])", "slice(@L, @N, @N)",
                   "slice(@L, 0, 1)", "toset(@L)", "tolist(@L)", "setunion(@L, @L)",
                   "setintersection(@L, @L)", "setsubtract(@L, @L)",
                   "coalescelist(concat(@L), concat(@L))", "keys(@M)", "values(@M)",
                   "split(@T, @S)", "split(\",\", join(\",\", @L))", "formatlist(\"%s/*\", @L)",
                   "formatlist(\"%s%s\", @S, @L)", "looped(@O)[*].a", "@S[*]", "looped(@L)[*]",
                   "cidrsubnets(@R, 1, @N)", "try(@L, @L)", "handed_on(@L)",
                   "not_nullable(@L, [\"*\"])", "convert(@L, list(string))",
                   "convert(@L, set(string))", "sensitive(@L)", "jsondecode(jsonencode(@L))",
                   "{ for x in looped(@L) : @X => @X... }[@S]", "concat([@L, @L]...)", "[@N, @B]",
                   "(@B ? [@N, @S] : [])", "setunion([@N], @L)", "concat(tolist([@N]), tolist(@L))",
                   "tolist(toset(handed_on(@L)))")},
    ['M'] = {WORDS("{ a = @S }", "{ a = @S, b = @S }", "{ (@S) = @S, a = @T }",
                   "{ a = @T, (@S) = @S }", "{}", "map"),
             WORDS("{ (@S) = @S, (@S) = @S }", "(@B ? @M : @M)", "merge(@M, @M)",
                   "merge(@M, @M, @M)", "merge(looped(@O)...)",
                   "{ for x in looped(@L) : @X => @X }", "{ for k, x in @M : k => @X if @F }",
                   "{ for k, x in @M : @X => k }", "tomap(@M)", "zipmap(@L, @L)", "try(@M, @M)",
                   "handed_on(@M)", "not_nullable(@M, { a = \"*\" })", "convert(@M, map(string))",
                   "sensitive(@M)",
                   "convert(@M, object({ a = optional(string, \"*\"), b = optional(string) }))",
                   "@O[@N]", "yamldecode(yamlencode(@M))", "coalesce(@M, @M)")},
    ['O'] = {WORDS("[@M]", "[{ a = @S }, { a = @S }]"),
             WORDS("[@M, @M]", "[for x in looped(@L) : { a = x, b = @S }]", "concat(@O, @O)",
                   "(@B ? @O : [])", "[for o in looped(@O) : o if o.a != @T]", "flatten([@O, @M])",
                   "distinct(@O)", "toset(@O)",
                   "convert(@O, list(object({ a = optional(string, \"*\") })))", "handed_on(@O)",
                   "@M[*]")},
    ['B'] = {WORDS("flag", "flag", "other_flag", "true", "false", "(any == @T)", "(id == @T)"),
             WORDS("(@S == @S)", "(@S != @T)", "(@S == null)", "(@L == @L)", "(@L == [])",
                   "(@M == @M)", "(@A == @A)", "(@N < @N)", "(@N >= @N)", "(@N == @N)", "!@B",
                   "(@B && @B)", "(@B || @B)", "(@B ? @B : @B)", "startswith(@S, @S)",
                   "endswith(@S, @S)", "strcontains(@S, @S)", "contains(@L, @S)",
                   "contains(@L, @A)", "anytrue([for x in looped(@L) : @F])",
                   "alltrue([for x in looped(@L) : @F])", "cidrcontains(@R, @R)", "can(@A)",
                   "can(@M.a)", "can(@L[1])", "can(regex(@P, @S))", "can(tonumber(@S))",
                   "can(tolist(@A))", "tobool(@S)", "handed_on(@B)")},
    ['N'] = {WORDS("0", "1", "2", "count", "(flag ? 0 : 1)"),
             WORDS("length(@L)", "length(@S)", "length(@M)", "length(@O)", "(@N + @N)", "(-@N)",
                   "(@B ? @N : @N)", "tonumber(@S)", "max(@N, @N)", "handed_on(@N)")},
    ['R'] = {WORDS("net", "net6", "range", "\"${ip}/32\"", "\"${ip}/${count}\"",
                   "\"10.${count}.0.0/16\"", "\"10.0.0.0/${count}\"", "\"0.0.0.0/0\"", "\"::/0\"",
                   "\"10.0.0.0/8\"", "\"128.0.0.0/1\""),
             WORDS("cidrsubnet(@R, @N, @N)", "cidrsubnet(@R, 8, 1)", "\"${cidrhost(@R, @N)}/32\"",
                   "cidrhost(@R, 0)", "(@B ? @R : @R)", "cidrsubnets(@R, 2, 4)[1]",
                   "\"::ffff:${ip}/${96 + @N}\"")},
    ['D'] = {WORDS("jsonencode(@M)", "jsonencode(@L)",
                   "\"{\\\"a\\\": \\\"${@S}\\\", \\\"b\\\": [\\\"*\\\"]}\"",
                   "\"[\\\"a\\\", \\\"b${@S}\\\"]\""),
             WORDS("jsonencode(@A)", "jsonencode({ a = @L, b = @O })", "\"{\\\"a\\\": ${@D}}\"",
                   "\"[${@N}, ${jsonencode(@S)}]\"",
                   "\"[{\\\"a\\\": \\\"b\\\", \\\"${@S}\\\": \\\"*\\\"}]\"",
                   "\"[\\\"${join(\"\\\",\\\"\", @L)}\\\"]\"", "replace(@D, @T, @T)",
                   "replace(@D, \"ab\", @S)", "trimspace(@D)", "chomp(@D)", "indent(2, @D)",
                   "(@B ? @D : @D)", "handed_on(@D)", "lower(@D)", "format(\"[%q]\", @S)")},
    ['Y'] = {WORDS("yamlencode(@A)", "\"a: ${@S}\\nb: c\"", "\"- a${@S}\\n- \\\"${@S}\\\"\"",
                   "\"a: '${@S}'\"", "\"${@S}: [${@S}, b]\"", "@D")},
    ['A'] = {WORDS("@S", "@L", "@M", "@N", "@B", "null"),
             WORDS("@S", "@L", "@M", "@O", "jsondecode(@D)", "jsondecode(@D)", "jsondecode(@D).a",
                   "yamldecode(@Y)", "yamldecode(@Y)", "try(@A, @A)", "(@B ? @A : @A)", "[@A, @A]",
                   "{ for x in looped(@L) : @X => @X... }")},
    ['s'] = {WORDS("v == @T", "v == @S", "v == null", "isset(v)", "glob(\"a*\", v)",
                   "glob(\"*:*\", v)", "glob(v, @T)", "glob(v, @S)", "matches(@P, v)",
                   "matches(@P, v)", "startswith(v, @S)", "endswith(v, @T)", "strcontains(v, @T)",
                   "length(v) > 0", "kind(v) == \"list\"", "(v == \"a\" || v != \"a\")",
                   "contains([\"*\", \"a\", \"\"], v)", "lower(v) == @T")},
    ['l'] = {WORDS("contains(v, @T)", "contains(v, @S)", "v == @L", "length(v) == @N",
                   "length(v) > @N", "isset(v)", "v[0] == @T", "v[1] == null",
                   "anytrue([for v in v : @s])", "alltrue([for x in v : matches(@P, x)])",
                   "anytrue([for k, x in v : k == 0 && x == @T])", "kind(v) == \"list\"",
                   "length([for x in v : x if @F]) == 0")},
    ['m'] = {WORDS("v[\"a\"] == @T", "v[@S] == null", "isset(v[\"a\"])", "length(v) > @N",
                   "contains(keys(v), @T)", "contains(values(v), @T)", "v == @M",
                   "kind(v) == \"map\"", "anytrue([for k, x in v : k == @T && x != @T])")},
    ['b'] = {WORDS("v", "!v", "v == true", "isset(v)")},
    ['n'] = {WORDS("v > @N", "v == @N", "v <= @N", "(v == 0 || v == 1)")},
    ['r'] = {WORDS("cidrcontains(v, @R)", "cidrcontains(@R, v)", "v == \"0.0.0.0/0\"",
                   "matches(@P, v)")},
    ['o'] = {WORDS("anytrue([for v in v : @m])", "alltrue([for v in v : @m])",
                   "contains(v[*][\"a\"], @T)", "length(v) > @N")},
    ['d'] = {WORDS("@s", "anytrue([for v in [jsondecode(v)] : @a])")},
    ['a'] = {WORDS("@s", "@l", "@m", "contains(flatten([v]), @T)", "v == @A")},
};

void add_random_expression(struct buffer *out, char kind, unsigned depth)
{
    const struct forms *own = &forms[(size_t)kind];
    bool nests = depth && own->nested && random_below(5);

    for (const char *at = random_text(nests ? own->nested : own->simple); *at; at++) {
        if (*at == '@')
            add_random_expression(out, *++at, depth - (depth && own->nested));
        else
            buffer_add_char(out, *at);
    }
}

static bool any_holds(const char *const *texts, const char *part)
{
    while (texts && *texts && !strstr(*texts, part))
        texts++;
    return texts && *texts;
}

bool expressions_call(const char *function)
{
    const char *call = format("%s(", function);

    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (any_holds(forms[i].simple, call) || any_holds(forms[i].nested, call))
            return true;
    return false;
}
