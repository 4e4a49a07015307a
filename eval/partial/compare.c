#include "eval/partial/compare.h"

#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/pieces.h"

static unsigned orders_above_bound(const struct value *unknown, const struct value *number)
{
    int64_t bound = value_refinement(unknown).at_least;

    if (bound <= 0 || number->kind != VALUE_NUMBER)
        return MAY_BE_ANY;
    int order = number_compare(number_of(bound), number->number);
    if (order < 0)
        return MAY_BE_ANY;
    return order ? MAY_BE_GREATER : MAY_BE_GREATER | MAY_BE_EQUAL;
}

unsigned partial_orders(const struct value *left, const struct value *right)
{
    if (left->kind == VALUE_UNKNOWN)
        return orders_above_bound(left, right);
    if (right->kind == VALUE_UNKNOWN) {
        unsigned mirrored = orders_above_bound(right, left);

        return mirrored == MAY_BE_ANY ? MAY_BE_ANY : MAY_BE_LESS | (mirrored & MAY_BE_EQUAL);
    }
    int order = number_compare(left->number, right->number);
    if (order == 0)
        return MAY_BE_EQUAL;
    return order < 0 ? MAY_BE_LESS : MAY_BE_GREATER;
}

static bool is_text(const struct value *value)
{
    return value->kind == VALUE_BOOL || value->kind == VALUE_NUMBER || partial_is_text(value);
}

static bool is_collection(const struct value *value)
{
    return value_is_collection(value) || value_refinement(value).certain_items;
}

/* False when `a` is sure to hold an item that `b` cannot hold. */
static enum truth may_be_within(struct evaluator *evaluator, const struct contents *a,
                                const struct contents *b)
{
    enum { MOST_COMPARED = 64 };

    if (b->is_open || contents_count(b) > MOST_COMPARED)
        return TRUTH_UNKNOWN;
    for (size_t i = 0; i < a->certain.count && i < MOST_COMPARED; i++) {
        enum truth found = TRUTH_FALSE;

        for (size_t j = 0; j < contents_count(b) && found == TRUTH_FALSE; j++)
            found = partial_equal(evaluator, a->certain.items[i], contents_item(b, j));
        if (found == TRUTH_FALSE)
            return found;
    }
    return TRUTH_UNKNOWN;
}

static enum truth equal_collections(struct evaluator *evaluator, const struct value *a,
                                    const struct value *b)
{
    struct contents left = contents_as_described(evaluator->arena, a);
    struct contents right = contents_as_described(evaluator->arena, b);
    enum truth equal = TRUTH_TRUE;

    if (left.is_mapping != right.is_mapping || (a->traits | b->traits) & TRAIT_LONE_BLOCK)
        return TRUTH_UNKNOWN;
    if (left.is_unordered || right.is_unordered || left.certain.count != right.certain.count)
        return truth_and(may_be_within(evaluator, &left, &right),
                         may_be_within(evaluator, &right, &left));
    for (size_t i = 0; i < left.certain.count && equal != TRUTH_FALSE; i++)
        equal = truth_and(equal,
                          partial_equal(evaluator, left.certain.items[i], right.certain.items[i]));
    return equal;
}

static const struct value *equal_in_case(struct evaluator *evaluator, struct items operands,
                                         const void *context)
{
    const struct value *a = operands.at[0];
    const struct value *b = operands.at[1];
    enum truth equal = equal_in_content(evaluator->arena, a, b);
    bool may_both_be_null = !value_is_not_null(a) && !value_is_not_null(b);

    (void)context;
    if (equal != TRUTH_UNKNOWN || may_both_be_null)
        return value_of_truth(equal);
    if (is_collection(a) && is_collection(b))
        return value_of_truth(equal_collections(evaluator, a, b));
    if ((is_text(a) && is_collection(b)) || (is_collection(a) && is_text(b)) ||
        ((a->kind == VALUE_UNKNOWN || b->kind == VALUE_UNKNOWN) &&
         !(partial_orders(a, b) & MAY_BE_EQUAL)))
        return &value_false;
    equal = is_text(a) && is_text(b) ? pieces_equal(evaluator, a, b) : TRUTH_UNKNOWN;
    /* A form tells what a text is if it is there at all. */
    if (equal == TRUTH_TRUE && !(value_is_not_null(a) && value_is_not_null(b)))
        equal = TRUTH_UNKNOWN;
    return value_of_truth(equal);
}

enum truth partial_equal(struct evaluator *evaluator, const struct value *a, const struct value *b)
{
    enum truth equal = equal_in_content(evaluator->arena, a, b);

    if (equal != TRUTH_UNKNOWN)
        return equal;
    const struct value *answer = partial_by_cases(evaluator, OPERANDS(a, b), equal_in_case, NULL);
    return answer ? truth_of_value(answer) : TRUTH_UNKNOWN;
}

/* What differs in content differs for Terraform too. The reverse needs the types. */
static const struct value *equal_with_types(struct evaluator *evaluator, struct items operands,
                                            const void *context)
{
    const struct value *a = operands.at[0];
    const struct value *b = operands.at[1];
    /* What is known of a collection does not tell a list from a tuple or a set. */
    bool has_collection = is_collection(a) || is_collection(b);
    enum truth equal = has_collection ? TRUTH_UNKNOWN : equal_in_terraform(evaluator->arena, a, b);

    if (equal == TRUTH_UNKNOWN) {
        equal = truth_of_value(equal_in_case(evaluator, operands, context));
        if (equal == TRUTH_TRUE &&
            (has_collection || a->kind != VALUE_UNKNOWN || a->type != b->type))
            equal = TRUTH_UNKNOWN;
    }
    return value_of_truth(equal);
}

enum truth partial_equal_in_dialect(struct evaluator *evaluator, const struct value *a,
                                    const struct value *b)
{
    if (evaluator->dialect == DIALECT_RULES)
        return partial_equal(evaluator, a, b);
    const struct value *answer =
        partial_by_cases(evaluator, OPERANDS(a, b), equal_with_types, NULL);
    return answer ? truth_of_value(answer) : TRUTH_UNKNOWN;
}
