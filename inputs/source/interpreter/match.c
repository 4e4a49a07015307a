#include "inputs/source/interpreter/match.h"

#include "eval/equality.h"

static bool agrees(struct interpreter *interpreter, const struct value *planned,
                   const struct value *given);

/* Looks from the same position on, so that a list costs one comparison for each item. */
static size_t find_agreeing(struct interpreter *interpreter, struct items planned,
                            const struct value *given, size_t from, const size_t *taken)
{
    for (size_t i = 0; i < planned.count && interpreter_spend(interpreter, (struct span){0}, 1);
         i++) {
        size_t at = (from + i) % planned.count;

        if ((!taken || taken[at] == SIZE_MAX) && agrees(interpreter, planned.at[at], given))
            return at;
    }
    return SIZE_MAX;
}

/* Whether the plan has what source sets. The provider may have added more. */
static bool agrees(struct interpreter *interpreter, const struct value *planned,
                   const struct value *given)
{
    struct members members = value_members(given);
    struct items items = value_items(given);

    if (given->kind == VALUE_NULL || (value_is_collection(given) && !value_count(given)))
        return true;
    if (given->kind == VALUE_UNKNOWN || planned->kind == VALUE_UNKNOWN)
        return !value_is_wholly_known(given) && !value_is_wholly_known(planned);
    if (!value_is_collection(given))
        return equal_in_content(interpreter->arena, planned, given) == TRUTH_TRUE;
    if (value_is_mapping(given) != value_is_mapping(planned))
        return items.count == 1 ? agrees(interpreter, planned, items.at[0])
                                : value_items(planned).count == 1 &&
                                      agrees(interpreter, value_child(planned, 0), given);
    for (size_t i = 0; i < members.count; i++) {
        const struct value *member = value_member(planned, members.at[i].name);

        if (!agrees(interpreter, member ? member : &value_null, members.at[i].value))
            return false;
    }
    for (size_t i = 0; i < items.count; i++)
        if (find_agreeing(interpreter, value_items(planned), items.at[i], i, NULL) == SIZE_MAX)
            return false;
    return true;
}

/* A provider may plan two items as one when they differ only in what is unknown. */
static void forget_shared(struct interpreter *interpreter, struct items planned, struct items given,
                          size_t *sources)
{
    bool *is_paired = NEW_ARRAY(interpreter->arena, bool, given.count);

    for (size_t i = 0; i < planned.count; i++)
        if (sources[i] != SIZE_MAX)
            is_paired[sources[i]] = true;
    for (size_t i = 0; i < given.count; i++) {
        size_t at = is_paired[i] || value_is_wholly_known(given.at[i])
                        ? SIZE_MAX
                        : find_agreeing(interpreter, planned, given.at[i], 0, NULL);

        if (at != SIZE_MAX)
            sources[at] = SIZE_MAX;
    }
}

static size_t *pair_items(struct interpreter *interpreter, struct items planned, struct items given,
                          bool complete)
{
    size_t *sources = NEW_ARRAY(interpreter->arena, size_t, planned.count);
    size_t unpaired = 0;
    size_t last_unpaired = 0;

    for (size_t i = 0; i < planned.count; i++)
        sources[i] =
            i < given.count && agrees(interpreter, planned.at[i], given.at[i]) ? i : SIZE_MAX;
    for (size_t i = 0; i < given.count; i++) {
        if (i < planned.count && sources[i] == i)
            continue;
        size_t at = find_agreeing(interpreter, planned, given.at[i], 0, sources);
        if (at == SIZE_MAX) {
            unpaired++;
            last_unpaired = i;
        } else {
            sources[at] = i;
        }
    }
    /* A provider may have respelt a value. */
    for (size_t i = 0; complete && unpaired == 1 && given.count == planned.count && i < given.count;
         i++)
        if (sources[i] == SIZE_MAX)
            sources[i] = last_unpaired;
    forget_shared(interpreter, planned, given, sources);
    return sources;
}

size_t match_item(struct interpreter *interpreter, const struct value *planned,
                  const struct value *given, bool complete, size_t index)
{
    if (index >= value_items(planned).count)
        return SIZE_MAX;
    const struct collection *pair[] = {planned->collection, given->collection};
    struct str key = {(const char *)pair, sizeof pair};
    size_t *sources = table_get(&interpreter->matchings, key);

    if (!sources) {
        sources = pair_items(interpreter, value_items(planned), value_items(given), complete);
        *table_slot(&interpreter->matchings, str_copy(interpreter->arena, key)) = sources;
    }
    return sources[index];
}
