#include "checker/testing/coverage.h"

static void note_step(void *context, const struct rule *rule, const struct step *step,
                      const struct step_state *state, const struct value *value)
{
    struct coverage *coverage = context;

    (void)rule;
    if (!value || !step_is_check(step))
        return;
    struct covered_check *check = *table_slot_of(&coverage->by_step, step);
    enum truth holds = check_holds(step, value);

    check->passed |= holds == TRUTH_TRUE;
    check->failed |= holds == TRUTH_FALSE && !state->doubt;
}

static void add_checks(struct coverage *coverage, const struct rule *rule, const struct part *part)
{
    struct arena *arena = coverage->by_step.arena;

    for (const struct step *step = part->first; step; step = step->next) {
        if (step->part) {
            add_checks(coverage, rule, step->part);
        } else if (step_is_check(step)) {
            struct covered_check *check = NEW(arena, struct covered_check);

            *check = (struct covered_check){rule, step};
            *table_slot_of(&coverage->by_step, step) = check;
            LIST_PUSH(arena, &coverage->checks, check);
        }
    }
}

struct coverage *coverage_new(struct arena *arena, const struct pack_list *packs)
{
    struct coverage *coverage = NEW(arena, struct coverage);

    coverage->observer = (struct observer){note_step, coverage};
    coverage->by_step.arena = arena;
    for (size_t i = 0; i < packs->count; i++) {
        const struct rule_list *rules = &packs->items[i]->rules;

        for (size_t j = 0; j < rules->count; j++)
            add_checks(coverage, rules->items[j], &rules->items[j]->body);
    }
    return coverage;
}

struct str coverage_gap(const struct covered_check *check)
{
    if (check->passed)
        return check->failed ? STR("") : STR("no test has seen this check fail");
    return check->failed ? STR("no test has seen this check pass")
                         : STR("no test has seen this check pass or fail");
}

size_t coverage_count(const struct coverage *coverage)
{
    size_t count = 0;

    for (size_t i = 0; i < coverage->checks.count; i++)
        count += !coverage_gap(coverage->checks.items[i]).len;
    return count;
}
