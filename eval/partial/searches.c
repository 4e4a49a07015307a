/* Functions that pick one value out of several, or answer a question about a collection. */
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/functions/items.h"
#include "eval/partial/cases.h"
#include "eval/partial/compare.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/pieces.h"

enum { MOST_COMPARED = 64 };

typedef enum truth item_test(struct call *call, const struct value *item);

static enum truth any_item(struct call *call, item_test *test)
{
    struct contents contents = contents_of(call->evaluator, call->args[0]);
    enum truth found = contents.is_open || contents.is_mapping ? TRUTH_UNKNOWN : TRUTH_FALSE;

    for (size_t i = 0; i < contents_count(&contents) && !contents.is_mapping; i++) {
        found = truth_or(found, truth_and(contents_has_item(&contents, i),
                                          test(call, contents_item(&contents, i))));
        if (found == TRUTH_TRUE)
            break;
    }
    return found;
}

static enum truth is_true(struct call *call, const struct value *item)
{
    return item->kind == VALUE_NULL ? TRUTH_FALSE : partial_truth(call->evaluator, item);
}

static enum truth is_false(struct call *call, const struct value *item)
{
    return truth_not(is_true(call, item));
}

static enum truth is_wanted(struct call *call, const struct value *item)
{
    return partial_equal_in_dialect(call->evaluator, item, call->args[1]);
}

const struct value *partial_anytrue(struct call *call)
{
    return value_of_truth(any_item(call, is_true));
}

const struct value *partial_alltrue(struct call *call)
{
    return value_of_truth(truth_not(any_item(call, is_false)));
}

/* A list may be searched once for each of its items, so a long one is not compared item by item.
 * Its index answers for what is known, and only a few items with unknowns are looked at. */
static enum truth long_list_contains(struct call *call, const struct value *sure)
{
    const struct value *wanted = call->args[1];
    struct items items = value_items(sure);
    size_t compared = 0;

    if (wanted->kind != VALUE_STRING)
        return TRUTH_UNKNOWN;
    enum truth found = sequence_contains(call->arena, sure, wanted);
    if (found == TRUTH_TRUE)
        return call_is_in_rules(call) ? found : TRUTH_UNKNOWN;
    if (sure != call->args[0])
        return TRUTH_UNKNOWN;
    if (found == TRUTH_FALSE)
        return found;
    call->evaluator->session->steps += items.count / MOST_COMPARED;
    for (size_t i = 0; i < items.count; i++)
        if (items.at[i]->kind == VALUE_UNKNOWN &&
            (++compared > MOST_COMPARED || is_wanted(call, items.at[i]) != TRUTH_FALSE))
            return TRUTH_UNKNOWN;
    return TRUTH_FALSE;
}

const struct value *partial_contains(struct call *call)
{
    const struct value *sure = access_certain_items(call->arena, call->args[0]);
    const struct value *possible = value_refinement(call->args[0]).possible_items;
    size_t count = value_items(sure).count + (possible ? value_count(possible) : 0);

    return value_of_truth(count > MOST_COMPARED ? long_list_contains(call, sure)
                                                : any_item(call, is_wanted));
}

const struct value *partial_length(struct call *call)
{
    const struct value *value = call->args[0];

    if (partial_is_text(value))
        return unknown_at_least(call->arena,
                                value_is_not_null(value) &&
                                    pieces_match(call->evaluator, value, STR("^$")) == TRUTH_FALSE);
    if (value->traits & TRAIT_MAYBE_MAP)
        return NULL;
    struct contents contents = contents_of(call->evaluator, value);
    size_t count = contents.certain.count;
    if (contents.may_repeat && count > 1)
        return unknown_at_least(call->arena, 1);
    return contents.is_open || contents.possible.count ? unknown_at_least(call->arena, count)
                                                       : value_integer(call->arena, (int64_t)count);
}

static const struct value *some_item(struct call *call, const struct value *absent)
{
    struct contents contents = contents_of(call->evaluator, call->args[0]);

    return contents.is_mapping
               ? NULL
               : contents_find(call->evaluator, &contents, value_integer(call->arena, 0), absent);
}

const struct value *partial_element(struct call *call)
{
    /* The item at a known position is what `run` gave. */
    if (value_is_sequence(call->args[0]) && has_settled_length(call->args[0]) &&
        call->args[1]->kind != VALUE_UNKNOWN)
        return NULL;
    return some_item(call, NULL);
}

const struct value *partial_one(struct call *call)
{
    return some_item(call, &value_null);
}

const struct value *partial_lookup(struct call *call)
{
    struct contents pairs = contents_of(call->evaluator, call->args[0]);

    if (!pairs.is_mapping)
        return NULL;
    return contents_find(call->evaluator, &pairs, call->args[1],
                         call->count > 2 ? call->args[2] : NULL);
}

/* One of the arguments up to the first that is sure not to be passed over. */
static const struct value *first_of(struct call *call, item_test *is_empty)
{
    struct value_list candidates = {0};
    enum truth passed_over = TRUTH_TRUE;

    for (size_t i = 0; i < call->count && passed_over != TRUTH_FALSE; i++) {
        const struct value *given = call->args[i];

        passed_over = partial_equal(call->evaluator, given, &value_null);
        if (passed_over != TRUTH_TRUE)
            passed_over = truth_or(passed_over, is_empty(call, given));
        if (passed_over != TRUTH_TRUE)
            LIST_PUSH(call->arena, &candidates, partial_without_null(call->arena, given));
    }
    return partial_one_of(call->arena, (struct items){candidates.items, candidates.count});
}

static enum truth is_empty_string(struct call *call, const struct value *value)
{
    return partial_equal(call->evaluator, value, value_string(call->arena, STR("")));
}

static enum truth is_empty_list(struct call *call, const struct value *value)
{
    return partial_equal(call->evaluator, value, &value_empty_tuple);
}

const struct value *partial_coalesce(struct call *call)
{
    const struct value *first = first_of(call, is_empty_string);
    const struct type *type = unify_values(call->arena, (struct items){call->args, call->count});
    struct str problem;

    if (call_is_in_rules(call))
        return first;
    first = type ? convert_to_common(call->arena, first, type, &problem) : NULL;
    return first ? partial_unified(call->arena, first, type) : NULL;
}

const struct value *partial_coalescelist(struct call *call)
{
    return first_of(call, is_empty_list);
}
