#include "reports/rule_results.h"

struct str rule_standing_name(enum rule_standing standing)
{
    static const char *const names[RULE_STANDING_COUNT] = {
        "blocking",       "undecided", "not blocking", "waived",
        "passed in part", "passed",    "skipped",      "nothing to check",
    };

    return str_of(names[standing]);
}

static enum rule_standing standing_of(const struct rule_result *rule, bool saw_everything)
{
    static const enum rule_standing by_status[STATUS_COUNT] = {RULE_BLOCKS,       RULE_UNDECIDED,
                                                               RULE_HAS_FINDINGS, RULE_HAS_FINDINGS,
                                                               RULE_WAIVED,       RULE_WAIVED};

    for (size_t status = 0; status < STATUS_COUNT; status++)
        if (rule->findings[status])
            return by_status[status];
    if (rule->usage->passed)
        return saw_everything && !rule->usage->skips.count ? RULE_PASSED : RULE_PASSED_IN_PART;
    return rule->usage->skips.count ? RULE_SKIPPED : RULE_IDLE;
}

struct rule_result_list rule_results_of(struct arena *arena, const struct results *results,
                                        const struct group_list *groups)
{
    struct rule_usage_list usages = rule_usage_of(arena, results);
    struct summary summary = results_summary(results);
    struct table by_id = {.arena = arena};
    struct rule_result_list rules = {0};

    for (size_t i = 0; i < usages.count; i++) {
        struct rule_result *rule = table_ensure(&by_id, usages.items[i]->rule->id, sizeof *rule);

        *rule = (struct rule_result){usages.items[i], usages.items[i]->rule};
        LIST_PUSH(arena, &rules, rule);
    }
    for (size_t i = 0; i < groups->count; i++) {
        const struct group *group = groups->items[i];
        struct rule_result *rule = table_ensure(&by_id, group->rule->id, sizeof *rule);

        if (!rule->rule)
            LIST_PUSH(arena, &rules, rule);
        rule->rule = group->rule;
        rule->findings[group->status] += group->count;
    }
    for (size_t i = 0; i < rules.count; i++)
        rules.items[i]->standing =
            standing_of(rules.items[i], !summary.unchecked && !summary.unreadable);
    return rules;
}

struct str rule_result_text(struct arena *arena, const struct rule_result *rule)
{
    struct str_list counts = {0};

    for (enum status status = 0; status < STATUS_COUNT; status++)
        if (rule->findings[status])
            LIST_PUSH(arena, &counts, status_count_text(arena, status, rule->findings[status]));
    return counts.count ? str_join(arena, &counts, STR(", ")) : rule_standing_name(rule->standing);
}
