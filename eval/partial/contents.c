#include "eval/partial/contents.h"

#include "eval/access.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/compare.h"

/* Items are compared in pairs only up to this many. */
enum { MOST_COMPARED = 64 };

const struct value *contents_pair(struct arena *arena, const struct value *key,
                                  const struct value *value)
{
    struct value_list pair = {0};

    LIST_PUSH(arena, &pair, key);
    LIST_PUSH(arena, &pair, value);
    return value_tuple(arena, &pair);
}

const struct value *pair_key(struct arena *arena, const struct value *pair)
{
    return value_inherit(arena, value_child(pair, 0), pair);
}

const struct value *pair_value(struct arena *arena, const struct value *pair)
{
    return value_inherit(arena, value_child(pair, 1), pair);
}

static void add_described(struct contents *contents, const struct value *items,
                          const struct value *unknown, enum truth belongs)
{
    for (size_t i = 0; items && i < value_count(items); i++)
        contents_add(
            contents,
            value_mark(contents->arena, value_child(items, i), items->marks | unknown->marks),
            belongs);
}

struct contents contents_as_described(struct arena *arena, const struct value *collection)
{
    struct refinement known = value_refinement(collection);
    struct contents contents = {arena, .is_mapping = value_is_mapping(collection),
                                .is_set = collection->kind == VALUE_SET};

    if (!value_is_collection(collection)) {
        contents =
            (struct contents){arena,
                              .is_open = !known.possible_items,
                              .is_unordered = true,
                              .is_mapping = known.is_mapping,
                              .is_set = collection->type && collection->type->kind == TYPE_SET,
                              .may_repeat = known.may_repeat};
        add_described(&contents, known.certain_items, collection, TRUTH_TRUE);
        add_described(&contents, known.possible_items, collection, TRUTH_UNKNOWN);
        return contents;
    }
    for (size_t i = 0; i < value_count(collection); i++) {
        const struct value *child = access_child(arena, collection, i);

        if (contents.is_mapping)
            child = contents_pair(arena, access_key(arena, collection, i), child);
        LIST_PUSH(arena, &contents.certain, child);
    }
    contents.may_repeat = contents.is_unordered = collection->kind == VALUE_SET &&
                                                  value_count(collection) > 1 &&
                                                  !value_is_wholly_known(collection);
    return contents;
}

struct contents contents_of(struct evaluator *evaluator, const struct value *collection)
{
    struct arena *arena = evaluator->arena;
    struct items cases = partial_cases(arena, partial_resolve(evaluator, collection));
    struct contents *each = NEW_ARRAY(arena, struct contents, cases.count);

    for (size_t i = 0; i < cases.count; i++) {
        const struct value *one = cases.at[i];

        if (evaluator->dialect == DIALECT_RULES)
            one = access_as_rules_iterate(arena, one);
        each[i] = contents_as_described(arena, one);
        /* Source does not tell what a provider will add to an object. */
        each[i].is_open |= evaluator->dialect == DIALECT_TERRAFORM && one->traits & TRAIT_OPEN;
        evaluator->session->steps += contents_count(&each[i]);
    }
    return contents_of_either(evaluator, each, cases.count);
}

void contents_add(struct contents *contents, const struct value *item, enum truth belongs)
{
    if (belongs == TRUTH_TRUE) {
        LIST_PUSH(contents->arena, &contents->certain, item);
    } else if (belongs == TRUTH_UNKNOWN) {
        /* Each time that it occurs, it may be another of its alternatives. */
        struct items cases = partial_cases(contents->arena, item);

        for (size_t i = 0; i < cases.count; i++)
            LIST_PUSH(contents->arena, &contents->possible, cases.at[i]);
    }
}

void contents_add_all(struct contents *contents, const struct contents *more, enum truth is_there)
{
    for (size_t i = 0; i < contents_count(more); i++)
        contents_add(contents, contents_item(more, i),
                     truth_and(is_there, contents_has_item(more, i)));
    contents->is_open |= more->is_open;
    contents->is_unordered |= more->is_unordered;
    contents->may_repeat |= more->may_repeat;
}

/* Takes the item out of `list` if it is there. */
static bool take_item(struct arena *arena, struct value_list *list, const struct value *item,
                      bool really)
{
    for (size_t i = 0; i < list->count && i < MOST_COMPARED; i++) {
        if (list->items[i] != item && equal_in_content(arena, list->items[i], item) != TRUTH_TRUE)
            continue;
        if (really)
            list->items[i] = list->items[--list->count];
        return true;
    }
    return false;
}

/* What each of them is sure to hold is certain. The rest of `certain` is left in `rest`. */
static void add_common_items(struct contents *either, struct value_list *rest, size_t count)
{
    for (size_t at = rest[0].count; at--;) {
        const struct value *item = rest[0].items[at];
        bool in_all = at < MOST_COMPARED;

        for (size_t i = 1; in_all && i < count; i++)
            in_all = take_item(either->arena, &rest[i], item, false);
        for (size_t i = 0; in_all && i < count; i++)
            take_item(either->arena, &rest[i], item, true);
        contents_add(either, item, truth_of(in_all));
    }
}

struct contents contents_of_either(struct evaluator *evaluator, const struct contents *each,
                                   size_t count)
{
    struct arena *arena = evaluator->arena;
    struct contents either = {arena, .is_unordered = true, .is_set = true};
    struct value_list *rest = NEW_ARRAY(arena, struct value_list, count);
    size_t fewest = SIZE_MAX;
    bool has_sequence = false;

    if (count == 1)
        return each[0];
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < each[i].certain.count; j++)
            LIST_PUSH(arena, &rest[i], each[i].certain.items[j]);
        either.is_open |= each[i].is_open;
        either.may_repeat |= each[i].may_repeat;
        either.is_set &= each[i].is_set;
        either.is_mapping |= each[i].is_mapping;
        has_sequence |= !each[i].is_mapping && contents_count(&each[i]);
    }
    if (either.is_mapping && has_sequence)
        return (struct contents){arena, .is_open = true, .is_unordered = true};
    add_common_items(&either, rest, count);
    for (size_t i = 0; i < count; i++)
        fewest = rest[i].count < fewest ? rest[i].count : fewest;
    /* Where each has another item, the result has one that is one of those. */
    fewest = either.is_mapping ? 0 : fewest;
    for (size_t at = 0; at < fewest; at++) {
        const struct value **rivals = NEW_ARRAY(arena, const struct value *, count);

        for (size_t i = 0; i < count; i++)
            rivals[i] = rest[i].items[at];
        contents_add(&either, partial_one_of(arena, (struct items){rivals, count}), TRUTH_TRUE);
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t at = fewest; at < rest[i].count; at++)
            contents_add(&either, rest[i].items[at], TRUTH_UNKNOWN);
        for (size_t at = 0; at < each[i].possible.count; at++)
            contents_add(&either, each[i].possible.items[at], TRUTH_UNKNOWN);
    }
    return either;
}

struct entry_values contents_entry(const struct contents *contents, size_t index)
{
    struct arena *arena = contents->arena;
    const struct value *item = contents_item(contents, index);

    if (contents->is_mapping)
        return (struct entry_values){pair_key(arena, item), pair_value(arena, item)};
    if (contents->is_set)
        return (struct entry_values){item, item};
    const struct value *position =
        contents->is_unordered ? &value_unknown : value_integer(arena, (int64_t)index);
    return (struct entry_values){value_inherit(arena, position, item), item};
}

struct contents contents_like(const struct contents *contents)
{
    return (struct contents){contents->arena, .is_open = contents->is_open,
                             .is_unordered = contents->is_unordered,
                             .may_repeat = contents->may_repeat};
}

const struct value *contents_unknown(const struct contents *contents, const struct value *unknown)
{
    return value_refine(
        contents->arena, unknown,
        (struct refinement){
            .not_null = value_refinement(unknown).not_null,
            .is_mapping = contents->is_mapping,
            .may_repeat = contents->may_repeat,
            .certain_items = value_tuple(contents->arena, &contents->certain),
            .possible_items =
                contents->is_open ? NULL : value_tuple(contents->arena, &contents->possible)});
}

const struct value *contents_value(const struct contents *contents)
{
    if (contents->is_open || contents->possible.count || contents->is_mapping ||
        (contents->certain.count > 1 && (contents->is_unordered || contents->may_repeat)))
        return contents_unknown(contents, unknown_not_null(contents->arena, NULL));
    return value_tuple(contents->arena, &contents->certain);
}

/* NULL unless every key is known and sure to be there. */
static const struct value *settled_mapping(struct evaluator *evaluator,
                                           const struct contents *pairs, bool groups)
{
    struct arena *arena = evaluator->arena;
    struct table lists = {.arena = arena};
    struct member_list members = {0};
    unsigned marks = 0;

    if (pairs->is_open || pairs->possible.count)
        return NULL;
    for (size_t i = 0; i < pairs->certain.count; i++) {
        const struct value *key =
            partial_resolve(evaluator, pair_key(arena, pairs->certain.items[i]));
        const struct value *value = pair_value(arena, pairs->certain.items[i]);

        if (key->kind != VALUE_STRING)
            return NULL;
        marks |= key->marks;
        struct value_list *group = table_ensure(&lists, key->string, sizeof *group);
        if (!group->count)
            LIST_PUSH(arena, &members, (struct member){.name = key->string});
        LIST_PUSH(arena, group, value);
    }
    for (size_t i = 0; i < members.count; i++) {
        struct contents group = contents_like(pairs);

        group.certain = *(struct value_list *)table_get(&lists, members.items[i].name);
        members.items[i].value =
            groups ? contents_value(&group) : group.certain.items[group.certain.count - 1];
    }
    return value_mark(arena, value_object(arena, &members), marks);
}

/* The values that may come under the key of the pair at `index`, as a list. With `only_later` it
 * leaves out those that the pair itself would replace. */
static struct contents rivals_of(struct evaluator *evaluator, const struct contents *pairs,
                                 size_t index, bool only_later)
{
    struct arena *arena = evaluator->arena;
    const struct value *key = pair_key(arena, contents_item(pairs, index));
    struct contents rivals = {arena, .is_unordered = true, .may_repeat = pairs->may_repeat};

    rivals.is_open = contents_count(pairs) > MOST_COMPARED;
    for (size_t i = only_later ? index : 0; !rivals.is_open && i < contents_count(pairs); i++) {
        const struct value *pair = contents_item(pairs, i);
        enum truth same = i == index
                              ? TRUTH_TRUE
                              : truth_and(contents_has_item(pairs, i),
                                          partial_equal(evaluator, key, pair_key(arena, pair)));

        contents_add(&rivals, pair_value(arena, pair), same);
    }
    return rivals;
}

const struct value *contents_mapping(struct evaluator *evaluator, const struct contents *pairs,
                                     bool groups)
{
    struct arena *arena = evaluator->arena;
    const struct value *settled = settled_mapping(evaluator, pairs, groups);
    struct contents mapping = {arena, .is_open = pairs->is_open, .is_mapping = true,
                               .may_repeat = groups || pairs->may_repeat};

    if (settled)
        return settled;
    for (size_t i = 0; i < contents_count(pairs); i++) {
        const struct value *pair = contents_item(pairs, i);
        struct contents rivals = rivals_of(evaluator, pairs, i, !groups);
        enum truth stays = contents_has_item(pairs, i);

        if (groups) {
            rivals.is_open |= pairs->is_open;
            if (stays != TRUTH_TRUE)
                contents_add(&rivals, pair_value(arena, pair), TRUTH_UNKNOWN);
            pair = contents_pair(arena, pair_key(arena, pair), contents_value(&rivals));
        } else if (rivals.is_open || contents_count(&rivals) > 1) {
            stays = TRUTH_UNKNOWN;
        }
        contents_add(&mapping, pair, stays);
    }
    return contents_value(&mapping);
}

static bool is_sure_position(const struct contents *contents, const struct value *key)
{
    size_t least = contents->may_repeat ? contents->certain.count > 0 : contents->certain.count;
    int64_t position;

    return key->kind == VALUE_NUMBER && number_to_int64(key->number, &position) && position >= 0 &&
           (uint64_t)position < least;
}

const struct value *contents_find(struct evaluator *evaluator, const struct contents *contents,
                                  const struct value *key, const struct value *absent)
{
    struct arena *arena = evaluator->arena;
    struct value_list candidates = {0};

    for (size_t i = 0; i < contents_count(contents); i++) {
        const struct value *item = contents_item(contents, i);
        enum truth is_it = TRUTH_UNKNOWN;

        if (contents->is_mapping) {
            is_it = truth_and(contents_has_item(contents, i),
                              partial_equal(evaluator, pair_key(arena, item), key));
            item = pair_value(arena, item);
        }
        if (is_it == TRUTH_TRUE)
            return item;
        if (is_it == TRUTH_UNKNOWN)
            LIST_PUSH(arena, &candidates, item);
    }
    if (contents->is_open)
        return &value_unknown;
    if (absent && (contents->is_mapping || !is_sure_position(contents, key)))
        LIST_PUSH(arena, &candidates, absent);
    return partial_one_of(arena, (struct items){candidates.items, candidates.count});
}
