#include "checker/explain/explain.h"

#include "checker/explain/phrases.h"
#include "checker/explain/trace.h"
#include "checker/functions/instances.h"
#include "checker/judge.h"

enum { MOST_TYPES = 30 };

static uint32_t line_of(struct span span)
{
    return file_position(span.file, span.start).line;
}

static size_t times_run(const struct traced_step *traced)
{
    size_t times = 0;

    for (enum turn turn = 0; turn < TURN_COUNT; turn++)
        times += traced->turns[turn];
    return times;
}

static void add_count(struct arena *arena, struct str_list *counts, size_t count, const char *what)
{
    if (count)
        LIST_PUSH(arena, counts, str_format(arena, "%zu %s", count, what));
}

static struct str totals_of(const struct rule_run *rule_run, const struct traced_step *traced)
{
    static const char *const names[TURN_COUNT] = {
        [TURN_TRUE] = "true",   [TURN_DOUBT] = "unknown", [TURN_FALSE] = "false",
        [TURN_PASS] = "pass",   [TURN_FAIL] = "fail",     [TURN_UNKNOWN] = "unknown",
        [TURN_ERROR] = "error", [TURN_SKIP] = "skipped",
    };
    struct arena *arena = rule_run->arena;
    const struct step *step = traced->step;
    struct str_list counts = {0};

    if (!times_run(traced) && step->part && rule_run->skipped[step->part->number].len)
        return str_format(arena, "skipped: %.*s", STR_ARG(rule_run->skipped[step->part->number]));
    if (!times_run(traced))
        return STR("never reached");
    if (step->clause->kind == CLAUSE_FOR)
        LIST_PUSH(arena, &counts,
                  str_format(arena, "%zu item%s", traced->items, traced->items == 1 ? "" : "s"));
    else
        add_count(arena, &counts, traced->turns[TURN_VALUE], "evaluated");
    for (enum turn turn = 0; turn < TURN_COUNT; turn++)
        if (names[turn])
            add_count(arena, &counts, traced->turns[turn], names[turn]);
    return str_join(arena, &counts, STR(", "));
}

static void write_totals(const struct trace *trace, const struct rule_run *rule_run)
{
    struct arena *arena = rule_run->arena;

    if (trace->left_out)
        phrase_line(trace->out, 1,
                    str_format(arena, "and %zu more that end in the same ways", trace->left_out));
    phrase_line(trace->out, 1, STR("in all:"));
    for (size_t i = 0; i < trace->steps.count; i++) {
        const struct traced_step *traced = trace->steps.items[i];
        const struct clause *clause = traced->step->clause;

        phrase_line(trace->out, 2,
                    str_format(arena, "line %u: %s -> %s", line_of(clause->span),
                               phrase_clause(arena, clause).ptr, totals_of(rule_run, traced).ptr));
    }
}

/* For a loop straight over a root: the types that it could have had. */
static void write_types(const struct trace *trace, const struct expr *collection)
{
    static const char *const roots[VIEW_COUNT] = {
        [VIEW_RESOURCES] = "resources", [VIEW_DATA] = "data",   [VIEW_CHANGES] = "changes",
        [VIEW_PRIOR] = "prior",         [VIEW_DRIFT] = "drift",
    };
    struct arena *arena = trace->run->input->arena;

    if (collection->kind != EXPR_CALL || !collection->call->function)
        return;
    for (enum view view = 0; view < VIEW_COUNT; view++) {
        if (!str_is(collection->call->name.text, roots[view]))
            continue;
        struct str_list types = *run_types(trace->run, view);
        types.items = arena_copy(arena, types.items, types.count * sizeof *types.items);
        str_list_sort_unique(&types);
        phrase_line(trace->out, 2,
                    types.count ? str_format(arena, "%s() has the types %s", roots[view],
                                             phrase_list(arena, &types, MOST_TYPES).ptr)
                                : str_format(arena, "%s() is empty", roots[view]));
    }
}

/* Names each step that let nothing through. */
static void write_dead_ends(const struct trace *trace, const struct rule_run *rule_run)
{
    struct arena *arena = rule_run->arena;
    const struct input_result *result = rule_run->result;

    for (size_t i = 0; i < trace->steps.count; i++) {
        const struct traced_step *traced = trace->steps.items[i];
        const struct clause *clause = traced->step->clause;
        size_t times = times_run(traced);

        if (!times || traced->turns[TURN_EMPTY] + traced->turns[TURN_FALSE] < times)
            continue;
        phrase_line(trace->out, 2,
                    str_format(arena, "line %u: %s %s", line_of(clause->span),
                               phrase_clause(arena, clause).ptr,
                               clause->kind == CLAUSE_FOR ? "had no items" : "never held"));
        write_types(trace, clause->expr);
    }
    if (result->idle.count && result->idle.items[0].hint.len)
        phrase_line(trace->out, 2, result->idle.items[0].hint);
}

static struct str conclusion_of(const struct rule_run *rule_run)
{
    struct arena *arena = rule_run->arena;
    struct summary summary = rule_run->result->summary;
    struct str_list counts = {0};

    if (rule_run->run->input->diags->errors)
        return STR("the run was cut short");
    if (!rule_run->checks)
        return STR("nothing was checked");
    add_count(arena, &counts, summary.error, "could not be evaluated");
    add_count(arena, &counts, summary.fail, "failed");
    add_count(arena, &counts, summary.unknown, "undecided");
    add_count(arena, &counts, summary.pass, "passed");
    return str_join(arena, &counts, STR(", "));
}

static void explain_rule(struct buffer *out, struct rule *rule, struct input *input,
                         size_t most_alike)
{
    struct arena *arena = input->arena;
    struct span span = rule->declaration->span;
    struct rule_run rule_run = {
        .run = run_new(input), .arena = arena, .result = NEW(arena, struct input_result)};
    struct trace *trace = trace_new(out, rule_run.run, rule, most_alike);

    phrase_line(out, 0,
                str_format(arena, "%.*s (%.*s:%u) on %.*s", STR_ARG(rule->info.id),
                           STR_ARG(span.file->path), line_of(span), STR_ARG(input->path)));
    input->diags->errors = 0;
    input->session->steps = 0;
    rule_run.observer = &trace->observer;
    judge_rules(&rule_run, &(struct rule_list){&rule, 1});
    judge_tally(rule_run.result);

    const struct skip *skip =
        rule_run.result->skipped.count ? rule_run.result->skipped.items : NULL;
    if (trace->steps.count && (times_run(trace->steps.items[0]) || !skip || skip->partly))
        write_totals(trace, &rule_run);
    if (skip)
        phrase_line(out, 1,
                    str_format(arena, "%s: %.*s",
                               skip->partly ? "skipped in part" : "result: skipped",
                               STR_ARG(skip->reason)));
    if (!skip || skip->partly) {
        phrase_line(out, 1, str_format(arena, "result: %s", conclusion_of(&rule_run).ptr));
        if (!rule_run.checks)
            write_dead_ends(trace, &rule_run);
    }
    buffer_add_char(out, '\n');
}

void explain_rules(struct buffer *out, struct policy *policy, struct input *input, struct str glob,
                   size_t most_alike)
{
    struct rule_list rules = policy_rules_for(policy, input);
    size_t start = out->len;

    for (size_t i = 0; i < rules.count; i++)
        if (str_glob(glob, rules.items[i]->info.id))
            explain_rule(out, rules.items[i], input, most_alike);
    if (out->len == start)
        phrase_line(out, 0,
                    str_format(input->arena,
                               "%.*s did not run on %.*s: select it with --pack or --rule",
                               STR_ARG(glob), STR_ARG(input->path)));
}
