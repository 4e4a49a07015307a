#include "checker/testing/rule_test.h"

#include "checker/judge.h"
#include "checker/policy/loader.h"
#include "checker/policy/packs.h"
#include "checker/policy/params.h"
#include "checker/run/reads.h"
#include "checker/testing/fixture.h"

/* A real plan can give thousands. */
enum { MOST_LISTED = 20 };

struct attempt {
    struct arena *arena; /* outlives the test */
    struct pack *pack;
    struct input *input;
    const struct observer *observer;
    struct str_list *lines;
    const struct input_result *latest; /* of the `expect` above */
};

static void set_param(struct arena *arena, struct pack *pack, const struct test_step *step,
                      struct diags *diags)
{
    if (step->operands.count != 1 || !step->value) {
        diag_error(diags, step->span, "write this as: param NAME = VALUE");
        return;
    }
    const struct expr *name = step->operands.items[0];
    struct param_setting param = {{fixture_word(name), name->span},
                                  fixture_value(arena, step->value, diags)};
    struct str prefix = params_pack_name(param.name.text);
    struct pack_list imported = pack_imports(arena, pack);
    struct pack *owner = prefix.len < param.name.text.len ? packs_find(&imported, prefix) : NULL;

    if (param.value)
        params_set(arena, owner ? owner : pack, &param, diags);
}

static void clear_params(struct arena *arena, struct pack *pack)
{
    struct pack_list all = packs_with_imports(arena, &(struct pack_list){&pack, 1});

    for (size_t i = 0; i < all.count; i++)
        for (size_t j = 0; j < all.items[i]->parameters.count; j++)
            all.items[i]->parameters.items[j]->given = NULL;
}

static struct rule *find_rule(const struct pack *pack, const struct expr *name, struct diags *diags)
{
    struct nearest search = {.wanted = fixture_word(name)};

    for (size_t i = 0; i < pack->rules.count; i++) {
        struct rule *rule = pack->rules.items[i];

        if (str_equal(rule->info.id, search.wanted) ||
            str_equal(rule->declaration->name.text, search.wanted))
            return rule;
        nearest_offer(&search, rule->declaration->name.text);
    }
    diag_error(diags, name->span, "pack %.*s has no such rule", STR_ARG(pack->name))->hint =
        nearest_hint(diags->arena, &search);
    return NULL;
}

/* The rule's outcome as a whole: its worst. */
static const char *overall(const struct input_result *result)
{
    static const enum outcome worst_first[] = {OUTCOME_ERROR, OUTCOME_FAIL, OUTCOME_UNKNOWN};

    for (size_t i = 0; i < COUNT_OF(worst_first); i++)
        for (size_t j = 0; j < result->findings.count; j++)
            if (result->findings.items[j].outcome == worst_first[i])
                return outcome_name(worst_first[i]);
    return result->skipped.count && !result->skipped.items[0].partly ? "skip" : "pass";
}

PRINTF_LIKE(2, 3) static void say(struct attempt *attempt, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct str line = str_vformat(attempt->arena, format, arguments);
    va_end(arguments);
    LIST_PUSH(attempt->arena, attempt->lines, line);
}

static void say_finding(struct attempt *attempt, const struct finding *finding)
{
    struct location where = finding->rule_location;

    say(attempt, "  got %s%s%.*s: %.*s", outcome_name(finding->outcome),
        finding->address.len ? " " : "", STR_ARG(finding->address), STR_ARG(finding->message));
    if (where.file.len)
        say(attempt, "    in %.*s:%u", STR_ARG(where.file), where.start.line);
}

static void let_down(struct attempt *attempt, const struct test_step *step)
{
    const struct input_result *result = attempt->latest;
    const struct skip *skip = result->skipped.count ? &result->skipped.items[0] : NULL;
    struct span span = step->span;
    struct buffer spelling = {.arena = attempt->arena};

    reads_add_spelling(&spelling, span);
    say(attempt, "%.*s:%u: %s", STR_ARG(span.file->path), file_position(span.file, span.start).line,
        buffer_text(&spelling).ptr);
    for (size_t i = 0; i < result->findings.count && i < MOST_LISTED; i++)
        say_finding(attempt, &result->findings.items[i]);
    if (result->findings.count > MOST_LISTED)
        say(attempt, "  and %zu more", result->findings.count - MOST_LISTED);
    if (!result->findings.count && (!skip || skip->partly))
        say(attempt, "  got pass%s", result->summary.pass ? "" : ", with nothing to check");
    if (skip)
        say(attempt, "  got skip%s: %.*s", skip->partly ? " in part" : "", STR_ARG(skip->reason));
    if (result->idle.count && result->idle.items[0].hint.len)
        say(attempt, "  %.*s", STR_ARG(result->idle.items[0].hint));
}

static void add_addresses(struct arena *arena, const struct expr *operand, struct str_list *list)
{
    if (operand->kind != EXPR_TUPLE)
        LIST_PUSH(arena, list, fixture_word(operand));
    for (size_t i = 0; operand->kind == EXPR_TUPLE && i < operand->items.count; i++)
        add_addresses(arena, operand->items.items[i], list);
}

/* Those of `some` that `others` lacks. Both are sorted. */
static struct str_list lacking(struct arena *arena, const struct str_list *some,
                               const struct str_list *others)
{
    struct str_list rest = {0};
    size_t at = 0;

    for (size_t i = 0; i < some->count; i++) {
        while (at < others->count && str_compare(others->items[at], some->items[i]) < 0)
            at++;
        if (at == others->count || !str_equal(others->items[at], some->items[i]))
            LIST_PUSH(arena, &rest, some->items[i]);
    }
    return rest;
}

static void say_addresses(struct attempt *attempt, const char *label, const struct str_list *list)
{
    for (size_t i = 0; i < list->count && i < MOST_LISTED; i++)
        say(attempt, "  %s %.*s", label,
            STR_ARG(list->items[i].len ? list->items[i] : STR("\"\"")));
    if (list->count > MOST_LISTED)
        say(attempt, "  and %zu more", list->count - MOST_LISTED);
}

/* The addresses after the rule's name must be exactly those with the outcome. Other findings may
 * stand beside them, so that a test can expect both what fails and what stays unknown. */
static void expect_addresses(struct attempt *attempt, const struct test_step *step,
                             struct str outcome)
{
    struct arena *arena = attempt->input->arena;
    const struct input_result *result = attempt->latest;
    struct str_list expected = {0};
    struct str_list found = {0};

    for (size_t i = 2; i < step->operands.count; i++)
        add_addresses(arena, step->operands.items[i], &expected);
    for (size_t i = 0; i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];

        if (str_is(outcome, outcome_name(finding->outcome)))
            LIST_PUSH(arena, &found, finding->address);
    }
    str_list_sort_unique(&expected);
    str_list_sort_unique(&found);
    struct str_list missing = lacking(arena, &expected, &found);
    struct str_list unexpected = lacking(arena, &found, &expected);
    bool errs = !str_is(outcome, "error") && strcmp(overall(result), "error") == 0;
    if (missing.count || unexpected.count || errs)
        let_down(attempt, step);
    say_addresses(attempt, "missing:   ", &missing);
    say_addresses(attempt, "unexpected:", &unexpected);
}

static void expect(struct attempt *attempt, const struct test_step *step)
{
    static const char *const outcomes[] = {"pass", "skip", "fail", "unknown", "error"};
    enum { FIRST_WITH_FINDINGS = 2 };
    struct input *input = attempt->input;
    struct str wanted = step->operands.count >= 2 ? fixture_word(step->operands.items[0]) : STR("");
    size_t index = 0;

    while (index < COUNT_OF(outcomes) && !str_is(wanted, outcomes[index]))
        index++;
    if (index == COUNT_OF(outcomes) || step->value ||
        (index < FIRST_WITH_FINDINGS && step->operands.count > 2)) {
        diag_error(input->diags, step->span,
                   "write this as: expect pass|skip RULE, or expect fail|unknown|error RULE "
                   "[ADDRESS...]");
        return;
    }
    struct rule *rule = find_rule(attempt->pack, step->operands.items[1], input->diags);
    struct rule_run rule_run = {.run = run_new(input),
                                .arena = input->arena,
                                .result = NEW(input->arena, struct input_result),
                                .observer = attempt->observer};
    if (!rule || !judge_rules(&rule_run, &(struct rule_list){&rule, 1}))
        return;
    attempt->latest = rule_run.result;

    if (step->operands.count > 2)
        expect_addresses(attempt, step, wanted);
    else if (!str_is(wanted, overall(rule_run.result)))
        let_down(attempt, step);
}

static void expect_message(struct attempt *attempt, const struct test_step *step)
{
    const struct input_result *result = attempt->latest;

    if (!result || step->operands.count != 1 || step->value) {
        diag_error(attempt->input->diags, step->span,
                   "write this after an expect, as: message \"PART OF IT\"");
        return;
    }
    struct str part = fixture_word(step->operands.items[0]);
    for (size_t i = 0; i < result->findings.count; i++)
        if (str_contains(result->findings.items[i].message, part))
            return;
    let_down(attempt, step);
}

static void prepare(struct arena *arena, struct pack *pack, const struct pack_declaration *test,
                    struct diags *diags)
{
    bool expects = false;

    for (size_t i = 0; i < test->steps.count; i++) {
        const struct test_step *step = &test->steps.items[i];
        struct nearest search = {.wanted = step->keyword.text};

        if (str_is(search.wanted, "param")) {
            set_param(arena, pack, step, diags);
        } else if (str_is(search.wanted, "expect")) {
            expects = true;
        } else if (!str_is(search.wanted, "message") && !fixture_takes(step)) {
            nearest_offer(&search, STR("expect"));
            nearest_offer(&search, STR("message"));
            nearest_offer(&search, STR("param"));
            fixture_offer_keywords(&search);
            diag_error(diags, step->keyword.span, "a test has no such step")->hint =
                nearest_hint(diags->arena, &search);
        }
    }
    if (!expects && !diags->errors)
        diag_error(diags, test->title.span, "the test expects nothing");
}

struct test_result rule_test_run(struct arena *arena, struct pack *pack,
                                 const struct pack_declaration *test,
                                 const struct observer *observer, struct diags *diags)
{
    struct arena *own = arena_sibling(arena);
    struct diags problems = {.arena = own};
    struct made_files files = {.arena = own};
    struct test_result result = {pack->name, test->title.text};
    struct attempt attempt = {arena, pack, NULL, observer, &result.lines};

    prepare(own, pack, test, &problems);
    if (!problems.errors)
        attempt.input = fixture_open(&files, test, &problems);
    for (size_t i = 0; attempt.input && i < test->steps.count && !problems.errors; i++) {
        const struct test_step *step = &test->steps.items[i];

        if (str_is(step->keyword.text, "expect"))
            expect(&attempt, step);
        else if (str_is(step->keyword.text, "message"))
            expect_message(&attempt, step);
    }
    size_t first = diags->list.count;
    made_files_report(&files, diags, &problems);
    for (size_t i = first; i < diags->list.count; i++)
        if (diags->list.items[i].is_error)
            say(&attempt, "%.*s:%u: cannot be run: %.*s", STR_ARG(test->span.file->path),
                file_position(test->span.file, test->span.start).line,
                STR_ARG(diags->list.items[i].message));
    result.state = problems.errors ? TEST_BROKEN : result.lines.count ? TEST_FAILED : TEST_PASSED;
    clear_params(own, pack);
    arena_free(own);
    return result;
}
