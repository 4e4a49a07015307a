#include "eval/witness/search.h"

/* Each choice is a call, so this bounds the stack. */
enum { MOST_CHOICES = 2000 };

struct change {
    struct field *field;
    struct field was;
};

struct search {
    struct effort *effort;
    struct LIST(struct condition *) open; /* each `any` that must hold */
    struct LIST(struct change) trail;     /* to undo a choice */
    unsigned depth;
};

static bool holds(struct effort *effort, struct condition *condition)
{
    effort->left--;
    if (condition->kind == CONDITION_TEST) {
        const struct str_list *values = &condition->field->values;

        if (condition->tested != values->items) {
            condition->tested = values->items;
            condition->passed = field_passes(effort, values, &condition->test);
        }
        return condition->passed == condition->must_pass;
    }
    bool is_any = condition->kind == CONDITION_ANY;
    for (size_t i = 0; i < condition->parts.count; i++)
        if (holds(effort, condition->parts.items[i]) == is_any)
            return is_any;
    return !is_any;
}

/* False if the commitments so far rule it out on one field alone. */
static bool is_feasible(struct effort *effort, struct condition *condition)
{
    if (condition->kind == CONDITION_TEST) {
        const struct field *field = condition->field;
        struct field_requirement more = {&condition->test, condition->must_pass,
                                         field->requirements};
        struct str_list values;

        return effort->left < 0 || holds(effort, condition) ||
               field_find(effort, &more, field->is_repeated, &values) != TRUTH_FALSE;
    }
    bool is_any = condition->kind == CONDITION_ANY;
    for (size_t i = 0; i < condition->parts.count; i++)
        if (is_feasible(effort, condition->parts.items[i]) == is_any)
            return is_any;
    return !is_any;
}

static enum truth require(struct search *search, struct condition *test, bool must_pass)
{
    struct arena *arena = search->effort->arena;
    struct field_requirement *more = NEW(arena, struct field_requirement);
    struct field *field = test->field;

    LIST_PUSH(arena, &search->trail, (struct change){field, *field});
    *more = (struct field_requirement){&test->test, must_pass, field->requirements};
    field->requirements = more;
    if (holds(search->effort, test) == (must_pass == test->must_pass))
        return TRUTH_TRUE;
    return field_find(search->effort, more, field->is_repeated, &field->values);
}

static enum truth commit(struct search *search, struct condition *condition)
{
    enum truth met = TRUTH_TRUE;

    if (condition->kind == CONDITION_TEST)
        return require(search, condition, condition->must_pass);
    if (condition->kind == CONDITION_ANY) {
        LIST_PUSH(search->effort->arena, &search->open, condition);
        return TRUTH_TRUE;
    }
    for (size_t i = 0; met == TRUTH_TRUE && i < condition->parts.count; i++)
        met = commit(search, condition->parts.items[i]);
    return met;
}

static void undo(struct search *search, size_t trail_count)
{
    while (search->trail.count > trail_count) {
        struct change change = search->trail.items[--search->trail.count];

        *change.field = change.was;
    }
}

/* Of the open conditions that the record breaks, the one with the fewest ways to mend it. */
static struct condition *most_pressing(struct search *search)
{
    struct condition *best = NULL;
    size_t fewest = SIZE_MAX;

    for (size_t i = 0; i < search->open.count && fewest; i++) {
        struct condition *any = search->open.items[i];
        size_t ways = 0;

        if (any->is_chosen || holds(search->effort, any))
            continue;
        for (size_t j = 0; j < any->parts.count && ways < fewest; j++)
            ways += is_feasible(search->effort, any->parts.items[j]);
        if (ways < fewest) {
            best = any;
            fewest = ways;
        }
    }
    return best;
}

static enum truth mend(struct search *search)
{
    if (search->effort->left < 0 || search->depth > MOST_CHOICES)
        return TRUTH_UNKNOWN;
    struct condition *any = most_pressing(search);
    size_t open_count = search->open.count;
    enum truth found = TRUTH_FALSE;

    if (!any)
        return TRUTH_TRUE;
    for (size_t i = 0; i < any->parts.count; i++) {
        struct condition *way = any->parts.items[i];
        size_t trail_count = search->trail.count;
        enum truth met = commit(search, way);

        search->depth++;
        any->is_chosen = true;
        met = met == TRUTH_TRUE ? mend(search) : met;
        any->is_chosen = false;
        search->depth--;
        if (met == TRUTH_TRUE)
            return TRUTH_TRUE;
        found = truth_or(found, met);
        undo(search, trail_count);
        search->open.count = open_count;
        /* The records that pass this test have been tried, so later ways need not try them again.
         */
        if (way->kind == CONDITION_TEST && i + 1 < any->parts.count &&
            require(search, way, !way->must_pass) != TRUTH_TRUE)
            undo(search, trail_count);
    }
    return found;
}

enum truth witness_search(struct effort *effort, struct condition *condition)
{
    struct search search = {effort};
    enum truth met = commit(&search, condition);

    return met == TRUTH_TRUE ? mend(&search) : met;
}

void witness_prefer(struct effort *effort, struct condition *condition, struct field *field,
                    const struct str_list *candidates)
{
    struct str_list found = field->values;

    for (size_t i = 0; i < candidates->count && effort->left >= 0; i++) {
        field->values = (struct str_list){&candidates->items[i], 1};
        if (holds(effort, condition))
            return;
    }
    field->values = found;
}
