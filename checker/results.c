#include "checker/results.h"

const struct rule_info rule_json_alone = {
    .id = STR_INIT("tfverdict.json_alone"),
    .title = STR_INIT("The input shows which blocks are written"),
    .help =
        STR_INIT("A waiver of tfverdict.json_alone accepts that such blocks are read as absent."),
};
const struct rule_info rule_not_checked = {
    .id = STR_INIT("tfverdict.not_checked"),
    .title = STR_INIT("Rules can see all of the input"),
};
const struct rule_info rule_not_covered = {
    .id = STR_INIT("tfverdict.not_covered"),
    .title = STR_INIT("Some rule is written for each provider"),
};
const struct rule_info rule_unreadable = {
    .id = STR_INIT("tfverdict.unreadable"),
    .title = STR_INIT("Every input can be judged"),
};

static const char *const gravest_actions[] = {"delete", "replace", "forget", "update", "create"};

enum { DESTRUCTIVE_ACTIONS = 3 };

static size_t action_rank(struct str action)
{
    size_t rank = 0;

    while (rank < COUNT_OF(gravest_actions) && !str_is(action, gravest_actions[rank]))
        rank++;
    return rank;
}

bool action_is_destructive(struct str action)
{
    return action_rank(action) < DESTRUCTIVE_ACTIONS;
}

void action_counts_add(struct arena *arena, struct action_count_list *counts,
                       struct action_count more)
{
    for (size_t i = 0; i < counts->count; i++) {
        if (str_equal(counts->items[i].action, more.action)) {
            counts->items[i].count += more.count;
            return;
        }
    }
    LIST_PUSH(arena, counts, more);
}

static int gravest_action_first(const void *a, const void *b)
{
    int order = (int)action_rank(((const struct action_count *)a)->action) -
                (int)action_rank(((const struct action_count *)b)->action);

    return order ? order : str_compare_items(a, b);
}

void action_counts_sort(struct action_count_list *counts)
{
    LIST_SORT(counts, gravest_action_first);
}

size_t input_change_count(const struct input_result *input)
{
    size_t count = 0;

    for (size_t i = 0; i < input->actions.count; i++)
        count += input->actions.items[i].count;
    return count;
}

size_t input_destructive_count(const struct input_result *input)
{
    size_t count = 0;

    for (size_t i = 0; i < input->actions.count; i++)
        if (action_is_destructive(input->actions.items[i].action))
            count += input->actions.items[i].count;
    return count;
}

static const char *const severity_names[] = {
    [SEVERITY_OFF] = "off",
    [SEVERITY_NOTE] = "note",
    [SEVERITY_WARNING] = "warning",
    [SEVERITY_ERROR] = "error",
};

const char *severity_name(enum severity severity)
{
    return severity_names[severity];
}

bool severity_parse(struct str name, enum severity *severity)
{
    for (size_t i = 0; i < COUNT_OF(severity_names); i++) {
        if (str_is(name, severity_names[i])) {
            *severity = (enum severity)i;
            return true;
        }
    }
    return false;
}

const char *outcome_name(enum outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_PASS] = "pass",   [OUTCOME_FAIL] = "fail",     [OUTCOME_UNKNOWN] = "unknown",
        [OUTCOME_ERROR] = "error", [OUTCOME_WAIVED] = "waived",
    };

    return names[outcome];
}

enum standing input_standing(const struct input_result *input)
{
    if (input->summary.unreadable)
        return STANDING_UNREADABLE;
    if (input->blocked)
        return STANDING_BLOCKED;
    if (input->summary.skipped == input->rules.count && !input->summary.waived)
        return STANDING_SKIPPED;
    return input->incomplete ? STANDING_PASSED_IN_PART : STANDING_PASSED;
}

const char *standing_name(enum standing standing)
{
    static const char *const names[] = {
        [STANDING_UNREADABLE] = "unreadable", [STANDING_BLOCKED] = "blocked",
        [STANDING_SKIPPED] = "skipped",       [STANDING_PASSED_IN_PART] = "passed in part",
        [STANDING_PASSED] = "passed",
    };

    return names[standing];
}

struct summary results_summary(const struct results *results)
{
    struct summary total = {0};

    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct summary *part = &results->inputs.items[i]->summary;

        total.pass += part->pass;
        total.fail += part->fail;
        total.unknown += part->unknown;
        total.error += part->error;
        total.waived += part->waived;
        total.baselined += part->baselined;
        total.skipped += part->skipped;
        total.blocking += part->blocking;
        for (size_t j = 0; j < COUNT_OF(total.blocking_by_outcome); j++)
            total.blocking_by_outcome[j] += part->blocking_by_outcome[j];
        total.unchecked += part->unchecked;
        total.unreadable += part->unreadable;
    }
    return total;
}

bool results_blocked(const struct results *results)
{
    for (size_t i = 0; i < results->inputs.count; i++)
        if (results->inputs.items[i]->blocked)
            return true;
    return false;
}

bool results_complete(const struct results *results)
{
    for (size_t i = 0; i < results->inputs.count; i++)
        if (results->inputs.items[i]->incomplete || results->inputs.items[i]->summary.unreadable)
            return false;
    return true;
}

enum standing results_standing(const struct results *results)
{
    if (results_blocked(results))
        return STANDING_BLOCKED;
    return results_complete(results) ? STANDING_PASSED : STANDING_PASSED_IN_PART;
}
