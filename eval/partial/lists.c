/* Functions that make a collection from others, item by item. */
#include "core/set.h"
#include "eval/forms.h"
#include "eval/functions/items.h"
#include "eval/partial/cases.h"
#include "eval/partial/compare.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"

static struct contents argument_contents(struct call *call, size_t index)
{
    const struct value *given = call->args[index];
    bool is_converted = call->function->flags & FUNCTION_UNIFIES && !call_is_in_rules(call) &&
                        (given->kind == VALUE_LIST || call->function->partial != partial_concat);
    struct contents contents = contents_of(call->evaluator, given);

    /* The other arguments may turn out to hold strings. */
    for (size_t i = 0; is_converted && i < contents.certain.count; i++)
        if (!value_is_collection(contents.certain.items[i]))
            contents.certain.items[i] =
                partial_unified(call->arena, contents.certain.items[i], &type_any);
    return contents;
}

static const struct value *sequence_value(const struct contents *contents)
{
    return contents->is_mapping ? NULL : contents_value(contents);
}

const struct value *partial_compact(struct call *call)
{
    struct evaluator *evaluator = call->evaluator;
    struct contents given = argument_contents(call, 0);
    struct contents kept = contents_like(&given);
    const struct value *empty = value_string(call->arena, STR(""));

    for (size_t i = 0; i < contents_count(&given); i++) {
        const struct value *item = partial_resolve(evaluator, contents_item(&given, i));
        enum truth is_blank = truth_or(partial_equal(evaluator, item, &value_null),
                                       partial_equal(evaluator, item, empty));

        if (is_blank != TRUTH_TRUE)
            contents_add(&kept, partial_without_null(call->arena, item),
                         truth_and(contents_has_item(&given, i), truth_not(is_blank)));
    }
    return contents_value(&kept);
}

static struct contents all_arguments(struct call *call)
{
    struct contents all = {call->arena};

    for (size_t i = 0; i < call->count; i++) {
        struct contents part = argument_contents(call, i);

        contents_add_all(&all, &part, TRUTH_TRUE);
        all.is_mapping |= part.is_mapping;
    }
    return all;
}

const struct value *partial_concat(struct call *call)
{
    struct contents all = all_arguments(call);

    return sequence_value(&all);
}

static const struct value *without_repeats(struct call *call, const struct contents *given)
{
    struct contents kept = contents_like(given);
    struct table seen = {.arena = call->arena};

    for (size_t i = 0; i < contents_count(given); i++) {
        const struct value *item = contents_item(given, i);

        /* A number and its spelling become one when the items get a common type. */
        kept.may_repeat |= item->kind != VALUE_STRING;
        if (value_is_wholly_known(item) && !table_add(&seen, set_identity(call->arena, item)))
            continue;
        contents_add(&kept, item, contents_has_item(given, i));
    }
    return given->is_mapping ? NULL : contents_value(&kept);
}

const struct value *partial_distinct(struct call *call)
{
    struct contents given = argument_contents(call, 0);

    return without_repeats(call, &given);
}

const struct value *partial_setunion(struct call *call)
{
    struct contents all = all_arguments(call);

    all.is_unordered = true;
    return without_repeats(call, &all);
}

static bool may_be_sequence(const struct value *value)
{
    struct refinement known = value_refinement(value);
    enum type_kind kind = value->type ? value->type->kind : TYPE_ANY;

    if (value->kind != VALUE_UNKNOWN)
        return value_is_sequence(value);
    if (partial_is_text(value) || known.attributes || known.is_mapping)
        return false;
    return kind == TYPE_ANY || kind == TYPE_LIST || kind == TYPE_SET || kind == TYPE_TUPLE;
}

static struct contents flattened(struct evaluator *evaluator, const struct value *value)
{
    struct arena *arena = evaluator->arena;
    struct items cases = partial_cases(arena, partial_resolve(evaluator, value));
    struct contents *each = NEW_ARRAY(arena, struct contents, cases.count);

    for (size_t i = 0; i < cases.count; i++) {
        each[i].arena = arena;
        if (!may_be_sequence(cases.at[i])) {
            contents_add(&each[i], cases.at[i], TRUTH_TRUE);
            continue;
        }
        struct contents items = contents_of(evaluator, cases.at[i]);
        each[i] = contents_like(&items);
        for (size_t j = 0; j < contents_count(&items); j++) {
            struct contents inner = flattened(evaluator, contents_item(&items, j));

            contents_add_all(&each[i], &inner, contents_has_item(&items, j));
        }
    }
    return contents_of_either(evaluator, each, cases.count);
}

const struct value *partial_flatten(struct call *call)
{
    struct contents flat = flattened(call->evaluator, call->args[0]);

    return contents_value(&flat);
}

const struct value *partial_reordered(struct call *call)
{
    struct contents given = argument_contents(call, 0);

    given.is_unordered = true;
    return sequence_value(&given);
}

const struct value *partial_slice(struct call *call)
{
    struct contents given = argument_contents(call, 0);
    struct contents some = {call->arena};

    contents_add_all(&some, &given, TRUTH_UNKNOWN);
    return given.is_mapping ? NULL : contents_value(&some);
}

static enum truth holds(struct call *call, const struct value *set, const struct value *item)
{
    struct evaluator by_content = *call->evaluator;
    struct call search = *call;

    /* The sets get one type first, so 1 is among ["1"]. */
    by_content.dialect = DIALECT_RULES;
    search.evaluator = &by_content;

    search.args = OPERANDS(set, item).at;
    return truth_of_value(partial_contains(&search));
}

/* The items of the first set that all the others hold, or that none of them does. */
static const struct value *sift(struct call *call, bool held)
{
    struct contents given = argument_contents(call, 0);
    struct contents kept = contents_like(&given);

    for (size_t i = 0; i < contents_count(&given); i++) {
        enum truth stays = contents_has_item(&given, i);

        for (size_t j = 1; j < call->count && stays != TRUTH_FALSE; j++) {
            enum truth found = holds(call, call->args[j], contents_item(&given, i));

            stays = truth_and(stays, held ? found : truth_not(found));
        }
        contents_add(&kept, contents_item(&given, i), stays);
    }
    kept.is_unordered = true;
    return given.is_mapping ? NULL : without_repeats(call, &kept);
}

const struct value *partial_setintersection(struct call *call)
{
    return sift(call, true);
}

const struct value *partial_setsubtract(struct call *call)
{
    return sift(call, false);
}

static const struct value *halves(struct call *call,
                                  const struct value *(*half)(struct arena *, const struct value *))
{
    struct contents pairs = argument_contents(call, 0);
    struct contents taken = contents_like(&pairs);

    for (size_t i = 0; pairs.is_mapping && i < contents_count(&pairs); i++)
        contents_add(&taken, half(call->arena, contents_item(&pairs, i)),
                     contents_has_item(&pairs, i));
    return pairs.is_mapping ? contents_value(&taken) : NULL;
}

const struct value *partial_keys(struct call *call)
{
    return halves(call, pair_key);
}

const struct value *partial_values(struct call *call)
{
    return halves(call, pair_value);
}

const struct value *partial_merge(struct call *call)
{
    struct contents pairs = {call->arena};

    for (size_t i = 0; i < call->count; i++) {
        if (call->args[i]->kind == VALUE_NULL)
            continue;
        struct contents part = argument_contents(call, i);
        if (!part.is_mapping && contents_count(&part))
            return NULL;
        /* What could hold any key could replace each member before it. */
        if (part.is_open)
            pairs = (struct contents){call->arena};
        contents_add_all(&pairs, &part, TRUTH_TRUE);
    }
    return contents_mapping(call->evaluator, &pairs, false);
}
