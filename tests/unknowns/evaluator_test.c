/* Whatever the evaluator says of an expression over unknowns stays true when they are known. */
#include "core/origin.h"
#include "core/show.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/library.h"
#include "eval/partial/cases.h"
#include "eval/partial/functions.h"
#include "eval/regex/automaton.h"
#include "eval/resolve.h"
#include "inputs/instance.h"
#include "parser/parse.h"
#include "tests/support/harness.h"
#include "tests/support/random.h"
#include "tests/unknowns/expressions.h"
#include "tests/unknowns/fits.h"

enum { EXPRESSIONS = 4000, CHECKS = 4, TRIES = 8, DEEPEST = 3, MOST_FAULTS = 40 };

/* Stands for an input: it gives unknowns their places, and knows what is at each. */
struct bench {
    struct evaluator evaluator;
    struct table descriptions; /* by the name of a place */
    const struct place *root;
    bool is_applied;
    bool loops_over_unsettled_set;
};

static const struct value *unknown_described_as(struct bench *bench, const struct value *described)
{
    struct arena *arena = bench->evaluator.arena;
    struct str name = str_format(arena, "a%zu", bench->descriptions.count);
    const struct place *place = place_member(arena, bench->root, name);

    if (value_refinement(described).form && !described->place)
        described = value_at(arena, described, place);
    *table_slot(&bench->descriptions, name) = value_copy(arena, described);
    return value_at(arena, &value_unknown, place);
}

static const struct value *trace(struct evaluator *evaluator, const struct value *unknown)
{
    struct bench *bench = evaluator->context;
    const struct value *described = unknown->place->parent == bench->root
                                        ? table_get(&bench->descriptions, unknown->place->name)
                                        : NULL;

    return described ? described : unknown;
}

static const struct value *fn_allocated(struct call *call)
{
    struct str except = call->count > 1 ? call->args[1]->string : STR("");

    return partial_of_form(call->arena, (struct text_form){call->args[0]->string, except});
}

/* As the output of a terraform_data. */
static const struct value *fn_handed_on(struct call *call)
{
    struct bench *bench = call->evaluator->context;

    return bench->is_applied
               ? call->args[0]
               : unknown_described_as(bench, partial_resolve(call->evaluator, call->args[0]));
}

/* As a variable with `nullable = false` and a default. */
static const struct value *fn_not_nullable(struct call *call)
{
    if (call->args[0]->kind == VALUE_UNKNOWN)
        return convert_with_default(call->arena, call->args[0], call->args[1]);
    return call->args[call->args[0]->kind == VALUE_NULL];
}

/* Terraform itself loops over a set with unknowns as if they were distinct and sorted last. Source
 * must be known where its plan is, so nothing is claimed of such a loop. */
static const struct value *fn_looped(struct call *call)
{
    struct bench *bench = call->evaluator->context;

    bench->loops_over_unsettled_set |= is_unsettled_set(call->args[0]);
    return call->args[0];
}

static bool resolve_call(struct resolver *resolver, struct expr *call)
{
    enum { AS_IT_IS = TAKES_NULL | TAKES_UNKNOWN | KEEPS_ALL_MARKS };
    enum { ONCE = FUNCTION_PASSES_THROUGH | FUNCTION_READS_PLACES };
    static const struct function own[] = {
        {"allocated",
         fn_allocated,
         NULL,
         {{"pattern"}, {"except", NULL, MAY_BE_OMITTED}},
         "",
         ONCE},
        {"any_number_of", partial_slice, NULL, {{"list", NULL, AS_IT_IS}}, "", ONCE},
        {"handed_on", fn_handed_on, NULL, {{"value", NULL, AS_IT_IS}}, "", ONCE},
        {"looped", fn_looped, NULL, {{"value", NULL, AS_IT_IS}}, "", ONCE},
        {"not_nullable", fn_not_nullable, NULL, {{"value", NULL, AS_IT_IS}, {"default"}}, "", ONCE},
    };

    (void)resolver;
    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (str_is(call->call->name.text, own[i].name))
            call->call->function = &own[i];
    return call->call->function;
}

/* In reach are the sample unknowns, and then `v`. */
static struct expr *parsed(struct arena *arena, const char *text, enum dialect dialect)
{
    struct diags diags = {.arena = arena};
    struct resolver resolver = {dialect, &diags, .call = resolve_call};
    struct expr *expr = parse_expression(arena, file_new(arena, STR("-"), str_of(text)), &diags);
    struct scope names[SAMPLE_UNKNOWNS + 1];

    if (!expr)
        cr_assert_fail("%s: %s", text, rendered(&diags));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = (struct scope){i < SAMPLE_UNKNOWNS ? str_of(sample_unknowns[i].name) : STR("v"),
                                  i ? &names[i - 1] : NULL};
    resolve(&resolver, expr, &names[SAMPLE_UNKNOWNS]);
    return expr;
}

struct sample {
    const char *text;
    const struct expr *expr;
    const struct value *claimed; /* NULL if it failed */
};

static struct sample random_sample(struct arena *arena, char kind, enum dialect dialect)
{
    struct buffer text = {.arena = arena};

    add_random_expression(
        &text, kind,
        (unsigned)(dialect == DIALECT_RULES ? random_below(4) == 0 : 1 + random_below(DEEPEST)));
    return (struct sample){buffer_text(&text).ptr, parsed(arena, buffer_text(&text).ptr, dialect)};
}

/* The values of the names in reach. A check reads what the expression before it gave. */
struct names {
    const struct value *at[SAMPLE_UNKNOWNS + 1];
};

static const struct value *value_of(struct bench *bench, const struct expr *expr,
                                    const struct names *names, bool is_check)
{
    struct evaluator *evaluator = &bench->evaluator;

    evaluator->dialect = is_check ? DIALECT_RULES : DIALECT_TERRAFORM;
    evaluator->session->steps = 0;
    return (is_check ? partial_evaluate_check : evaluate)(
        evaluator, expr,
        bindings_of(evaluator->arena, (struct items){names->at, COUNT_OF(names->at)}));
}

/* Whether the word of a secret stands unmarked in the value, or in what is known of it. */
static bool shows_secret(struct evaluator *evaluator, const struct value *value, bool resolves)
{
    struct refinement known = value_refinement(value);
    bool shows = value->kind == VALUE_STRING &&
                 strcasestr(str_copy(evaluator->arena, value->string).ptr, "CANARY");

    for (size_t i = 0; i < value_count(value); i++)
        shows |=
            shows_secret(evaluator, value_child(value, i), true) ||
            (value_is_mapping(value) &&
             shows_secret(evaluator,
                          value_string(evaluator->arena, value_members(value).at[i].name), false));
    for (size_t i = 0; i < REFINEMENT_PARTS && !resolves; i++)
        shows |= known.parts[i] && shows_secret(evaluator, known.parts[i], true);
    if (resolves && value->kind == VALUE_UNKNOWN)
        shows = shows_secret(evaluator, partial_resolve(evaluator, value), false);
    return shows && !value->marks;
}

struct tally {
    const struct expr *descriptions[SAMPLE_UNKNOWNS];
    struct value_list values[SAMPLE_UNKNOWNS];
    size_t described;
    size_t decided;
    size_t checks;
    size_t faults;
};

static void report(struct tally *tally, const char *text, const struct names *names,
                   const char *problem)
{
    struct buffer values = {.arena = test_arena()};

    for (size_t i = 0; names && i < SAMPLE_UNKNOWNS; i++)
        if (strstr(text, sample_unknowns[i].name) && sample_unknowns[i].values[1])
            buffer_format(&values, " %s=%s", sample_unknowns[i].name,
                          show_text(test_arena(), names->at[i]).ptr);
    tally->faults++;
    cr_expect_fail("%s %s%s", text, problem, buffer_text(&values).ptr);
}

/* False if something that was claimed turns out wrong. */
static bool try_values(struct tally *tally, struct bench *bench, const struct sample *sample,
                       const struct sample *checks)
{
    struct names names = {0};

    for (size_t i = 0; i < SAMPLE_UNKNOWNS; i++)
        names.at[i] = tally->values[i].items[random_below(tally->values[i].count)];
    const struct value *actual = value_of(bench, sample->expr, &names, false);
    /* Then apply fails, and nothing comes to be. */
    if (!actual || !value_is_wholly_known(actual))
        return true;
    if (!value_fits(&bench->evaluator, sample->claimed, actual)) {
        report(tally, sample->text, &names,
               format("cannot be %s, but is with", show_text(test_arena(), actual).ptr));
        return false;
    }
    names.at[SAMPLE_UNKNOWNS] = actual;
    for (size_t i = 0; i < CHECKS; i++) {
        const struct value *claimed = checks[i].claimed;
        const struct value *answer = claimed ? value_of(bench, checks[i].expr, &names, true) : NULL;

        if (!answer || answer->kind != VALUE_BOOL)
            continue;
        tally->checks++;
        tally->decided += claimed->kind == VALUE_BOOL;
        if (claimed->kind == VALUE_BOOL && claimed->boolean != answer->boolean) {
            report(tally, format("%s for v = %s", checks[i].text, sample->text), &names,
                   claimed->boolean ? "is true, but not with" : "is false, but not with");
            return false;
        }
    }
    return true;
}

static void try_expression(struct tally *tally, struct session *session, struct arena *arena)
{
    static const struct host host = {.trace = trace};
    struct bench bench = {{arena, .session = session, .host = &host, .context = &bench},
                          {.arena = arena},
                          place_root(arena, STR("t.r"), NEW(arena, struct instance))};
    char kind = EXPRESSION_KINDS[random_below(strlen(EXPRESSION_KINDS))];
    struct sample sample = random_sample(arena, kind, DIALECT_TERRAFORM);
    struct sample checks[CHECKS];
    struct names names = {0};

    for (size_t i = 0; i < SAMPLE_UNKNOWNS; i++) {
        bench.evaluator.dialect = DIALECT_RULES;
        names.at[i] = evaluate(&bench.evaluator, tally->descriptions[i], NULL);
        if (names.at[i]->kind == VALUE_UNKNOWN)
            names.at[i] = unknown_described_as(&bench, names.at[i]);
    }
    sample.claimed = value_of(&bench, sample.expr, &names, false);

    if (!sample.claimed || value_is_wholly_known(sample.claimed) || bench.loops_over_unsettled_set)
        return;
    names.at[SAMPLE_UNKNOWNS] = sample.claimed;
    tally->described += value_is_described(sample.claimed);
    if (shows_secret(&bench.evaluator, sample.claimed, true))
        report(tally, sample.text, NULL, "shows a secret");
    for (size_t i = 0; i < CHECKS; i++) {
        checks[i] = random_sample(arena, (char)(kind - 'A' + 'a'), DIALECT_RULES);
        checks[i].claimed = value_of(&bench, checks[i].expr, &names, true);
    }
    bench.is_applied = true;
    for (size_t i = 0; i < TRIES && try_values(tally, &bench, &sample, checks);)
        i++;
}

static struct tally tally_new(void)
{
    struct arena *arena = test_arena();
    struct evaluator evaluator = {arena, .session = session_new(arena)};
    struct tally tally = {0};

    for (size_t i = 0; i < SAMPLE_UNKNOWNS; i++) {
        tally.descriptions[i] = parsed(arena, sample_unknowns[i].description, DIALECT_RULES);
        for (const char *const *text = sample_unknowns[i].values; *text; text++)
            LIST_PUSH(arena, &tally.values[i],
                      evaluate(&evaluator, parsed(arena, *text, DIALECT_TERRAFORM), NULL));
    }
    return tally;
}

Test(unknowns, what_is_said_of_an_expression_holds_for_every_value)
{
    struct tally tally = tally_new();
    struct session *session = session_new(test_arena());
    struct arena *arena = arena_sibling(test_arena());

    for (size_t i = 0; i < scaled(EXPRESSIONS) && tally.faults < MOST_FAULTS; i++) {
        try_expression(&tally, session, arena);
        arena_reset(arena);
    }
    arena_free(arena);
    cr_log_info("%zu of %zu checks were decided", tally.decided, tally.checks);
    cr_assert(tally.described > scaled(EXPRESSIONS) / 8, "only %zu described", tally.described);
    cr_assert(tally.decided > tally.checks / 4, "only %zu of %zu decided", tally.decided,
              tally.checks);
}

Test(unknowns, the_expressions_call_every_function_that_reasons_about_unknowns)
{
    struct function_families families = library_families(DIALECT_RULES);

    for (size_t i = 0; i < families.count; i++) {
        for (size_t j = 0; j < families.at[i]->count; j++) {
            const struct function *function = &families.at[i]->rows[j];

            cr_expect(!function->partial || expressions_call(function->name), "%s", function->name);
        }
    }
}

static void add_random_pattern(struct buffer *out, unsigned depth)
{
    for (size_t atoms = 1 + random_below(3); atoms--;) {
        if (depth && !random_below(3)) {
            buffer_add(out,
                       str_of(random_text(WORDS("(", "(?:", "(?i:", "(?s:", "(?m:", "(?P<n>"))));
            add_random_pattern(out, depth - 1);
            buffer_add(out, str_of(random_text(WORDS("|", "", "|a|"))));
            add_random_pattern(out, depth - 1);
            buffer_add_char(out, ')');
        } else {
            buffer_add(out,
                       str_of(random_text(WORDS(
                           "a", "a", "b", "k", "A", ".", "^", "$", "[ab]", "[^a]", "[^k]", "\\d",
                           "\\W", "\\s", "\\b", "é", "[^é]", "[a-é]", "\\pL", "[[:upper:]]", "\\n",
                           "\\*", "[^\\x00-\\x7f]", "\\x{212a}", "\\Qa.\\E", "[^\\s\\S]"))));
        }
        buffer_add(out, str_of(random_text(WORDS("", "", "", "", "*", "+", "?", "*?", "{2}", "{0}",
                                                 "{0,2}", "{1,}"))));
    }
}

static struct str random_pattern(struct arena *arena)
{
    struct buffer out = {.arena = arena};

    add_random_pattern(&out, (unsigned)random_below(3));
    return buffer_text(&out);
}

static struct str random_string(struct arena *arena)
{
    struct buffer out = {.arena = arena};

    for (size_t length = random_below(4); length--;)
        buffer_add(&out, str_of(random_text(WORDS("a", "a", "b", "A", "K", "1", " ", "\n", "*", ".",
                                                  "é", "ſ", "\xE2\x84\xAA"))));
    return buffer_text(&out);
}

/* The middle of the text is known, could be anything, or has a form that it happens to fit. */
Test(unknowns, the_automaton_agrees_with_pcre2)
{
    enum { PATTERNS = 600, TEXTS = 12 };
    struct arena *arena = arena_sibling(test_arena());
    size_t decided = 0;

    for (size_t i = 0; i < scaled(PATTERNS); i++, arena_reset(arena)) {
        struct evaluator evaluator = {arena, .session = session_new(arena)};
        struct str pattern = random_pattern(arena);
        struct text_form form = {random_pattern(arena)};
        struct str whole_form = str_format(arena, "^(?:%s)$", form.pattern.ptr);

        for (size_t j = 0; j < TEXTS; j++) {
            struct str parts[] = {random_string(arena), random_string(arena), random_string(arena)};
            struct str text = str_format(arena, "%s%s%s", parts[0].ptr, parts[1].ptr, parts[2].ptr);
            const struct value *expected = library_call(&evaluator, "matches", pattern, &text);
            const struct value *fits = library_call(&evaluator, "matches", whole_form, &parts[1]);
            bool has_form = fits && fits->boolean;
            struct automaton_run run =
                automaton_read(automaton_start(evaluator.session, arena, pattern), parts[0]);

            run = has_form || j % 4 == 0 ? automaton_read_form(run, has_form ? &form : NULL)
                                         : automaton_read(run, parts[1]);
            enum truth answer = automaton_matched(automaton_read(run, parts[2]));
            decided += answer != TRUTH_UNKNOWN;
            if (answer != TRUTH_UNKNOWN && (!expected || answer != truth_of(expected->boolean)))
                cr_assert_fail("/%s/ on \"%s\" \"%s\" \"%s\", with the form /%s/", pattern.ptr,
                               parts[0].ptr, parts[1].ptr, parts[2].ptr,
                               has_form ? form.pattern.ptr : "");
        }
    }
    arena_free(arena);
    cr_assert(decided > scaled(PATTERNS) * TEXTS / 2, "only %zu decided", decided);
}
