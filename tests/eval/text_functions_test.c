#include <sys/stat.h>
#include <unistd.h>

#include "core/disk.h"
#include "core/origin.h"
#include "core/path.h"
#include "core/show.h"
#include "eval/regex/regex.h"
#include "eval/resolve.h"
#include "eval/yaml.h"
#include "parser/parse.h"
#include "tests/support/harness.h"

/* What the last evaluation left behind, and the folder that its files must lie in. */
struct trial {
    enum dialect dialect;
    const char *folder;
    size_t files_read;
    struct failure failure;
};

struct example {
    const char *expression;
    const char *expected; /* JSON, "error" or "limit" */
};

/* Each free name is an unknown string with a place. */
static const struct value *free_name(struct evaluator *evaluator, const struct expr *name)
{
    struct arena *arena = evaluator->arena;

    return value_at(arena, value_unknown_of(arena, &type_string),
                    place_root(arena, name->name.text, NULL));
}

static const struct value *trace(struct evaluator *evaluator, const struct value *unknown)
{
    if (!str_is(unknown->place->name, "traceable"))
        return unknown;
    return value_refine(evaluator->arena, unknown, (struct refinement){.encoded = &value_true});
}

static struct str confine(struct evaluator *evaluator, struct str path)
{
    const struct trial *trial = evaluator->context;
    struct str folder = disk_real_path(evaluator->arena, str_of(trial->folder));
    struct str wanted = path_join(evaluator->arena, folder, path);
    struct str real = disk_real_path(evaluator->arena, wanted);

    wanted = real.len ? real : wanted;
    return folder.len && path_is_within(folder, wanted) ? wanted : STR("");
}

static void count_file(struct evaluator *evaluator, struct str path, struct str bytes)
{
    (void)path, (void)bytes;
    ((struct trial *)evaluator->context)->files_read++;
}

static const struct value *value_of(struct trial *trial, struct str text)
{
    static const struct host host = {
        .name = free_name, .trace = trace, .file_path = confine, .file_read = count_file};
    struct arena *arena = test_arena();
    struct diags *diags = test_diags();
    struct expr *expr = parse_expression(arena, file_new(arena, STR("test"), text), diags);
    struct evaluator evaluator = {arena, trial->dialect, session_new(arena), &host,
                                  .context = trial};

    cr_assert(expr, "%s", rendered(diags));
    resolve(&(struct resolver){.dialect = trial->dialect, .diags = diags}, expr, NULL);
    const struct value *value = evaluate(&evaluator, expr, NULL);
    trial->failure = evaluator.failure;
    return value;
}

static const char *outcome(struct trial *trial, const char *expression)
{
    const struct value *value = value_of(trial, str_of(expression));
    struct buffer out = {.arena = test_arena()};

    if (!value)
        return trial->failure.kind == FAILURE_LIMIT ? "limit" : "error";
    show_json(&out, value, SHOW_SAFELY);
    return buffer_text(&out).ptr;
}

static void expect_examples(struct trial trial, const struct example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *got = outcome(&trial, examples[i].expression);

        cr_expect(strcmp(got, examples[i].expected) == 0, "%s gave %s, expected %s",
                  examples[i].expression, got, examples[i].expected);
    }
}

static void expect_recorded(const char *name)
{
    struct trial trial = {.folder = project_path("corpus/functions")};
    struct str rest = read_whole(format("%s/%s", trial.folder, name));

    cr_assert(rest.len);
    while (rest.len) {
        struct str expected = str_take(&rest, '\n');
        struct str expression = str_take(&expected, '\t');
        const struct value *json =
            value_of(&trial, str_of(format("jsonencode(%.*s)", STR_ARG(expression))));
        struct str got = json && json->kind == VALUE_STRING ? json->string : STR("unknown");

        if (!json)
            got = trial.failure.kind == FAILURE_ERROR ? STR("error") : STR("limit");
        if (!str_equal(got, expected))
            cr_expect_fail("%.*s gave %.*s, expected %.*s", STR_ARG(expression), STR_ARG(got),
                           STR_ARG(expected));
    }
}

#define UNKNOWN "{\"$unknown\":true}"
#define HIDDEN "{\"$sensitive\":true}"

Test(text_functions, give_the_answers_recorded_from_terraform)
{
    expect_recorded("text.tsv");
}

Test(text_functions, read_files_and_templates_as_recorded_from_terraform)
{
    expect_recorded("files.tsv");
}

Test(text_functions, unpack_every_member_of_gzip_data)
{
    static const struct example examples[] = {
        {"length(base64gunzip(\"H4sIAAAAAAACA+"
         "3BMQEAAADCoKzrX8IaHkABAAAAAAAAAAAAAAAAAAAAAAAA8GAxh73KIE4AAB+LCAAAAAAAAgNLAgD5775xAQAAAA="
         "=\"))",
         "20001"},
        {"base64gunzip(\"H4sIAAAAAAACA0sCAPnvvnEBAAA=\")", "error"},
        {"base64gunzip(\"\")", "error"},
    };

    expect_examples((struct trial){0}, examples, COUNT_OF(examples));
}

Test(text_functions, gzip_to_an_unknown_that_remembers_its_text)
{
    static const struct example examples[] = {
        {"base64gzip(\"a\")", UNKNOWN},
        {"base64gunzip(base64gzip(\"\"))", "\"\""},
        {"base64gunzip(base64gzip(\"héllo\"))", "\"héllo\""},
        {"base64gunzip(base64gzip(sensitive(\"a\")))", HIDDEN},
        {"base64gunzip(base64encode(base64gzip(\"a\")))", UNKNOWN},
        {"startswith(base64gzip(\"a\"), \"H4sI\")", "true"},
        {"base64gzip(\"a\") == \"\"", "false"},
    };

    expect_examples((struct trial){.dialect = DIALECT_RULES}, examples, COUNT_OF(examples));
}

Test(text_functions, tell_a_script_from_the_signs_that_it_shares)
{
    assert_text(outcome(&(struct trial){0}, "regexall(\"\\\\p{Han}+\", \"漢字、a\")"),
                "[\"漢字\"]");
}

Test(text_functions, leave_unknown_what_cannot_be_told)
{
    static const struct example examples[] = {
        {"timestamp()", UNKNOWN},
        {"bcrypt(\"a\", 4)", UNKNOWN},
        {"abspath(\"a\")", UNKNOWN},
        {"pathexpand(\"~/a\")", UNKNOWN},
        {"urldecode(\"%ff\")", UNKNOWN},
        {"file(\"with no folder at hand\")", UNKNOWN},
        {"yamlencode(\"\\ufeffa\")", UNKNOWN},
        {"textencodebase64(\"\\\\\", \"shift_jis\")", UNKNOWN},
        {"jsondecode(jsonencode({a = 1, b = id}))", UNKNOWN},
        {"startswith(id, \"a\")", UNKNOWN},
        {"startswith(id, \"\")", "true"},
        {"formatlist(\"%s!\", [\"a\", id])", "[\"a!\"," UNKNOWN "]"},
        {"formatlist(\"%s\", split(\",\", id))", UNKNOWN},
    };
    struct trial trial = {0};

    expect_examples(trial, examples, COUNT_OF(examples));
    cr_assert(str_is(value_of(&trial, STR("uuid()"))->place->name, "uuid()"));
}

Test(text_functions, lose_no_mark)
{
    static const struct example examples[] = {
        {"join(\",\", [\"a\", sensitive(\"b\")])", HIDDEN},
        {"jsonencode({a = [sensitive(1)]})", HIDDEN},
        {"formatlist(\"%s\", [sensitive(\"b\")])", HIDDEN},
        {"regex(\"(a)\", sensitive(\"a\"))[0]", HIDDEN},
        {"jsondecode(jsonencode({a = sensitive(1), b = id})).a", HIDDEN},
        {"templatestring(\"$${a}\", {a = sensitive(1)})", HIDDEN},
        {"templatestring(\"$${sensitive(1)}\", {})", HIDDEN},
    };

    expect_examples((struct trial){.dialect = DIALECT_RULES}, examples, COUNT_OF(examples));
}

Test(text_functions, show_rules_the_known_parts_of_encoded_json)
{
    struct trial trial = {.dialect = DIALECT_RULES};
    const struct value *decoded =
        value_of(&trial, STR("jsondecode(jsonencode(tomap({a = toset([\"x\"]), b = [arn]})))"));

    cr_assert(decoded->kind == VALUE_OBJECT && value_child(decoded, 0)->kind == VALUE_TUPLE);
    cr_assert(str_is(value_child(value_child(decoded, 1), 0)->place->name, "arn"));
    assert_text(outcome(&trial, "jsondecode(traceable)"), "true");
    assert_text(outcome(&trial, "jsondecode(other)"), UNKNOWN);
}

Test(text_functions, of_rules_relate_networks_versions_and_patterns)
{
    static const struct example examples[] = {
        {"cidrcontains(\"10.0.0.0/8\", \"10.255.0.1\")", "true"},
        {"cidrcontains(\"10.0.0.0/16\", \"10.0.0.0/8\")", "false"},
        {"cidrcontains(\"::/0\", \"10.0.0.0/8\")", "false"},
        {"cidrcontains(\"10.0.0.0/8\", \"any\")", "error"},
        {"cidroverlaps(\"fd00:0:0:1::/64\", \"fd00::/48\")", "true"},
        {"cidroverlaps(\"10.0.0.0/24\", \"10.0.1.0/24\")", "false"},
        {"[glob(\"a*[0]\", \"ab[0]\"), matches(\"^a$\", \"a\\n\")]", "[true,false]"},
        {"[for v in [\"1.1.9\", \"1.10.0\", \"2.0.0\"] : semver(v, \"~> 1.2\")]",
         "[false,true,false]"},
        {"[for v in [\"1.2.9\", \"1.3.0\"] : semver(v, \"~> 1.2.3\")]", "[true,false]"},
        {"semver(\"v1.3.0+build\", \">= 1, != 1.3.0\")", "false"},
        {"[for c in [\">= 1\", \"2.0.0-rc.1\", null] : semver(\"2.0.0-rc.1\", c)]",
         "[false,true,false]"},
        {"semver(\"1.0.0-beta.11\", \"> 1.0.0-beta.2, < 1.0.0-rc, 1.0.0-beta.11\")", "true"},
        {"semver(\"one\", \">= 1\")", "error"},
        {"semver(\"1.0.0\", \"=> 1\")", "error"},
        {"[for c in [\"~> 1.2\", \"> 1.2, != 1.2.1\", \">= 2.0.0-rc1\"] : semvermin(c)]",
         "[\"1.2.0\",\"1.2.2\",\"2.0.0\"]"},
        {"[semvermin(\"< 3\"), semvermin(\"> 2, < 1\")]", "[\"0.0.0\",null]"},
    };

    expect_examples((struct trial){.dialect = DIALECT_RULES}, examples, COUNT_OF(examples));
    assert_text(outcome(&(struct trial){0}, "semver(\"1.0.0\", \"1.0.0\")"), "error");
}

Test(text_functions, end_the_run_at_a_limit_that_try_cannot_catch)
{
    static const struct example examples[] = {
        {"try(format(\"%999999999s\", \"\"), 0)", "limit"},
        {"try(format(\"%.999999999f\", 1), 0)", "limit"},
        {"try(indent(999999999, \"a\\nb\"), 0)", "limit"},
        {"try(join(format(\"%999999s\", \"\"), range(1000)), 0)", "limit"},
        {"regexall(\" +x\", format(\"%100000s\", \"\"))", "[]"},
        {"try(regex(\"^(?:( +)+x| *y)\", format(\"%50s\", \"y\")), 0)", "limit"},
    };

    expect_examples((struct trial){0}, examples, COUNT_OF(examples));
}

Test(text_functions, give_no_value_that_go_would_not)
{
    static const struct example examples[] = {
        {"regex(\"(a*|b){2,}\", \"aabb\")", "[\"\"]"},
        {"regex(\"(c*?){2,}?$\", \"acbcc\")", "[\"cc\"]"},
        {"replace(\"aabb\", \"/(?:a*|b){2,}/\", \"-\")", "\"-b-b-\""},
        {"regexall(\"x(a*?){2,}\", \"aa\")", "[]"},
        {"regex(\"(a+){2,}\", \"aaa\")", "[\"a\"]"},
        {"cidrcontains(\"::/0\", \"::ffff:0:0/80\")", "false"},
        {"cidrcontains(\"::ffff:0:0/80\", \"::1\")", "true"},
    };

    expect_examples((struct trial){0}, examples, COUNT_OF(examples));
}

Test(text_functions, keep_the_mark_of_an_arm_that_fails_and_is_not_taken)
{
    static const struct example examples[] = {
        {"issensitive(false ? sensitive([\"s\"])[*].a : null)", "true"},
        {"issensitive(false ? (tobool(1) ? sensitive(1) : 2) : 3)", "true"},
        {"issensitive(false ? (sensitive(true) ? tobool(1) : 2) : 3)", "true"},
    };

    expect_examples((struct trial){0}, examples, COUNT_OF(examples));
}

Test(text_functions, tell_why_a_pattern_is_not_valid)
{
    cr_assert(!regex_problem(test_arena(), STR("^(?P<a>\\pL{2,})$")));
    assert_contains(regex_problem(test_arena(), STR("(?!a)")), "look-around");
    assert_contains(regex_problem(test_arena(), STR("(a)\\1")), "backreferences");
    assert_contains(regex_problem(test_arena(), STR("\\p{Nowhere}")), "Unicode class");
}

Test(text_functions, refuse_yaml_aliases_that_multiply_and_place_other_faults)
{
    const char *text = "a0: &a0 [x]\n";
    struct yaml_error error;

    for (int i = 1; i < 64; i++)
        text = format("%sa%d: &a%d [*a%d, *a%d]\n", text, i, i, i - 1, i - 1);
    cr_assert(!yaml_decode(test_arena(), str_of(text), &error) && error.is_limit);
    cr_assert(!yaml_decode(test_arena(), STR("a: 1\r\nb: *c\r\n"), &error) && !error.is_limit);
    cr_assert(error.position.line == 2 && error.position.column == 4);
    cr_assert(!yaml_decode(test_arena(), STR("a: 1\nb: \xff"), &error) && error.position.line == 2);
}

Test(text_functions, follow_no_link_out_and_survive_loops)
{
    static const struct example examples[] = {
        {"file(\"out/link\")", UNKNOWN},        {"fileexists(\"../secret\")", UNKNOWN},
        {"fileset(\"out\", \"*\")", UNKNOWN},   {"fileset(\"out\", \"*.txt\")", "[\"a.txt\"]"},
        {"fileset(\"loop\", \"**\")", UNKNOWN}, {"file(\"self\")", "error"},
        {"filemd5(\"pipe\")", "error"},
    };
    struct trial trial = {.folder = scratch_path("inside")};

    scratch_write("inside/out/a.txt", "a");
    scratch_write("inside/loop/a.txt", "a");
    cr_assert(symlink(scratch_write("secret", "CANARY"), scratch_path("inside/out/link")) == 0);
    cr_assert(symlink(".", scratch_path("inside/loop/again")) == 0);
    cr_assert(symlink("self", scratch_path("inside/self")) == 0);
    cr_assert(mkfifo(scratch_path("inside/pipe"), 0600) == 0);
    expect_examples(trial, examples, COUNT_OF(examples));
    assert_text(outcome(&trial, "file(\"loop/again/a.txt\")"), "\"a\"");
    cr_assert(trial.files_read == 1);
}

Test(text_functions, quote_nothing_of_a_template_that_fails)
{
    static const char *const templates[] = {"\n${CANARY}", "\n${{}.CANARY}", "\n${1 CANARY}",
                                            "\n${CANARY()}"};
    struct trial trial = {.folder = scratch_path("")};

    for (size_t i = 0; i < COUNT_OF(templates); i++) {
        scratch_write("template", templates[i]);
        assert_text(outcome(&trial, "templatefile(\"template\", {})"), "error");
        const char *told =
            format("%.*s %.*s", STR_ARG(trial.failure.message), STR_ARG(trial.failure.hint));
        assert_contains(told, "line 2");
        assert_lacks(told, "CANARY");
    }
}

Test(text_functions, decrypt_what_openssl_encrypted)
{
    const char *const *commands[] = {
        WORDS("genrsa", "-out", "key", "1024"),
        WORDS("pkeyutl", "-encrypt", "-inkey", "key", "-in", "plain", "-out", "cipher"),
        WORDS("pkey", "-in", "key", "-aes128", "-passout", "pass:CANARY", "-out", "locked"),
    };
    static const struct example examples[] = {
        {"rsadecrypt(filebase64(\"cipher\"), file(\"key\"))", "\"hello\""},
        {"rsadecrypt(filebase64(\"plain\"), file(\"key\"))", "error"},
        {"rsadecrypt(filebase64(\"cipher\"), file(\"locked\"))", "error"},
    };

    scratch_write("plain", "hello");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct ending ending = invoke((struct invocation){
            .program = "openssl", .arguments = commands[i], .folder = scratch_path("")});

        assert_status(ending, 0);
    }
    expect_examples((struct trial){.folder = scratch_path("")}, examples, COUNT_OF(examples));
}
