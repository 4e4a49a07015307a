#include "checker/changes/alignment.h"

#include "core/show.h"
#include "core/table.h"

/* Providers write an unset attribute now as null and now as an empty text or collection. */
static bool is_unset(const struct value *value)
{
    return value->kind == VALUE_NULL || (value->kind == VALUE_STRING && !value->string.len) ||
           (value_is_collection(value) && !value_count(value));
}

static void add_key(struct buffer *key, const struct value *value)
{
    if (!value_is_mapping(value)) {
        show_json(key, value, SHOW_SAFELY);
        return;
    }
    struct members members = value_members(value);
    for (size_t i = 0; i < members.count; i++) {
        if (is_unset(members.at[i].value))
            continue;
        buffer_add(key, members.at[i].name);
        add_key(key, members.at[i].value);
    }
}

static struct str *keys_of(struct arena *arena, struct items items)
{
    struct str *keys = NEW_ARRAY(arena, struct str, items.count);

    for (size_t i = 0; i < items.count; i++) {
        struct buffer key = {.arena = arena};

        add_key(&key, items.at[i]);
        keys[i] = buffer_text(&key);
    }
    return keys;
}

struct aligner {
    struct arena *arena;
    struct items before;
    struct items after;
    size_t next_before;
    size_t next_after;
    struct alignment pairs;
};

static void pair_by_position(struct aligner *at, size_t end_before, size_t end_after)
{
    while (at->next_before < end_before || at->next_after < end_after) {
        struct aligned_item item = {{&value_null, &value_null}};

        if (at->next_before < end_before) {
            item.index = at->next_before++;
            item.sides.before = at->before.at[item.index];
        }
        if (at->next_after < end_after) {
            item.index = at->next_after++;
            item.sides.after = at->after.at[item.index];
        }
        LIST_PUSH(at->arena, &at->pairs, item);
    }
}

/* The places before the change of the items that have one key. */
struct places {
    struct LIST(size_t) indexes;
    size_t passed;
};

static void pair_equal_items(struct aligner *at)
{
    const struct str *before = keys_of(at->arena, at->before);
    const struct str *after = keys_of(at->arena, at->after);
    size_t end_before = at->before.count;
    size_t end_after = at->after.count;
    struct table by_key = {.arena = at->arena};

    while (end_before && end_after && str_equal(before[end_before - 1], after[end_after - 1])) {
        end_before--;
        end_after--;
    }
    for (size_t i = 0; i < end_before; i++) {
        struct places *places = table_ensure(&by_key, before[i], sizeof *places);

        LIST_PUSH(at->arena, &places->indexes, i);
    }
    for (size_t i = 0; i < end_after; i++) {
        struct places *places = table_ensure(&by_key, after[i], sizeof *places);

        while (places->passed < places->indexes.count &&
               places->indexes.items[places->passed] < at->next_before)
            places->passed++;
        if (places->passed == places->indexes.count)
            continue;
        pair_by_position(at, places->indexes.items[places->passed], i);
        pair_by_position(at, at->next_before + 1, i + 1);
    }
    pair_by_position(at, end_before, end_after);
}

struct alignment align_items(struct arena *arena, struct sides sequences)
{
    struct aligner at = {arena, value_items(sequences.before), value_items(sequences.after)};

    if (at.before.count && at.after.count && at.before.count + at.after.count > 2 &&
        !((value_holds(sequences.before) | value_holds(sequences.after)) & MARKS))
        pair_equal_items(&at);
    pair_by_position(&at, at.before.count, at.after.count);
    return at.pairs;
}
