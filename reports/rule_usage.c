#include "reports/rule_usage.h"

#include "core/buffer.h"
#include "core/table.h"
#include "reports/wording.h"

struct tally {
    struct arena *arena;
    struct table by_rule;
    struct table by_reason;
    struct buffer key;
    struct rule_usage_list list;
};

static struct rule_usage *usage_of(struct tally *tally, const struct rule_info *rule)
{
    struct rule_usage *usage = table_ensure(&tally->by_rule, rule->id, sizeof *usage);

    if (!usage->rule) {
        usage->rule = rule;
        LIST_PUSH(tally->arena, &tally->list, usage);
    }
    return usage;
}

static void add_skip(struct tally *tally, const struct input_result *input, const struct skip *skip)
{
    tally->key.len = 0;
    buffer_add(&tally->key, skip->rule->id);
    buffer_add_char(&tally->key, skip->partly ? '/' : ' ');
    buffer_add(&tally->key, skip->reason);
    struct skip_reason *alike = table_get(&tally->by_reason, buffer_text(&tally->key));

    if (!alike) {
        struct rule_usage *usage = usage_of(tally, skip->rule);

        alike = table_ensure(&tally->by_reason, str_copy(tally->arena, buffer_text(&tally->key)),
                             sizeof *alike);
        *alike = (struct skip_reason){skip->reason, skip->partly};
        LIST_PUSH(tally->arena, &usage->skips, alike);
    }
    LIST_PUSH(tally->arena, &alike->inputs, input);
}

static void add_input(struct tally *tally, const struct input_result *input)
{
    for (size_t i = 0; i < input->rules.count; i++)
        usage_of(tally, input->rules.items[i])->selected_for++;
    for (size_t i = 0; i < input->passes.count; i++)
        usage_of(tally, input->passes.items[i].rule)->passed += input->passes.items[i].checks;
    for (size_t i = 0; i < input->skipped.count; i++)
        if (!input->skipped.items[i].blocks)
            add_skip(tally, input, &input->skipped.items[i]);
    for (size_t i = 0; i < input->idle.count; i++) {
        struct rule_usage *usage = usage_of(tally, input->idle.items[i].rule);

        usage->idle_for++;
        if (!usage->idle_hint.len)
            usage->idle_hint = input->idle.items[i].hint;
    }
}

static int by_id(const void *a, const void *b)
{
    return str_compare((*(struct rule_usage *const *)a)->rule->id,
                       (*(struct rule_usage *const *)b)->rule->id);
}

struct rule_usage_list rule_usage_of(struct arena *arena, const struct results *results)
{
    struct tally tally = {arena, {.arena = arena}, {.arena = arena}, {.arena = arena}};

    for (size_t i = 0; i < results->inputs.count; i++)
        add_input(&tally, results->inputs.items[i]);
    LIST_SORT(&tally.list, by_id);
    return tally.list;
}

struct str rule_idleness(const struct rule_usage *usage)
{
    size_t without_checks = usage->idle_for;

    if (usage->idle_hint.len)
        return usage->idle_hint;
    for (size_t i = 0; i < usage->skips.count; i++)
        without_checks += usage->skips.items[i]->partly ? 0 : usage->skips.items[i]->inputs.count;
    return usage->idle_for && without_checks == usage->selected_for ? STR(FOUND_NOTHING) : STR("");
}

struct str idleness_sentence(struct arena *arena, const struct rule_usage *usage)
{
    struct str idleness = rule_idleness(usage);

    return str_format(arena, "the rule %.*s is idle: %.*s", STR_ARG(usage->rule->id),
                      STR_ARG(idleness));
}

struct str skip_reason_text(struct arena *arena, const struct results *results,
                            const struct skip_reason *skip)
{
    if (results->inputs.count == 1)
        return skip->reason;
    return str_format(arena, "%.*s (%s)", STR_ARG(skip->reason),
                      skip->inputs.count == 1
                          ? str_copy(arena, input_title(arena, skip->inputs.items[0])).ptr
                          : counted(arena, skip->inputs.count, "input").ptr);
}

struct str overall_summary_text(struct arena *arena, const struct results *results)
{
    struct summary summary = results_summary(results);
    struct table skipped = {.arena = arena};

    for (size_t i = 0; i < results->inputs.count; i++)
        for (size_t j = 0; j < results->inputs.items[i]->skipped.count; j++)
            if (!results->inputs.items[i]->skipped.items[j].partly)
                table_add(&skipped, results->inputs.items[i]->skipped.items[j].rule->id);
    summary.skipped = skipped.count;
    return summary_text(arena, &summary);
}

struct str_list coverage_remarks(struct arena *arena, const struct results *results)
{
    struct rule_usage_list usages = rule_usage_of(arena, results);
    struct str uncovered = all_uncovered_text(arena, results);
    struct str_list remarks = {0};

    if (uncovered.len)
        LIST_PUSH(arena, &remarks, uncovered);
    for (size_t i = 0; i < usages.count; i++)
        if (rule_idleness(usages.items[i]).len)
            LIST_PUSH(arena, &remarks, idleness_sentence(arena, usages.items[i]));
    return remarks;
}
