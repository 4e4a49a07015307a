/* Functions that pick one value out of several, or answer a question about a collection. */
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/functions/items.h"
#include "eval/partial/functions.h"

/* Whether any item is `wanted`; null counts as false. */
static enum truth any_item_is(const struct value *list, bool wanted)
{
    enum truth found = TRUTH_FALSE;

    for (size_t i = 0; i < value_count(list); i++) {
        const struct value *item = value_child(list, i);
        bool fact = item->kind == VALUE_BOOL && item->boolean;

        found =
            truth_or(found, item->kind == VALUE_UNKNOWN ? TRUTH_UNKNOWN : truth_of(fact == wanted));
    }
    return found;
}

static const struct value *fn_alltrue(struct call *call)
{
    return value_of_truth(truth_not(any_item_is(call->args[0], false)));
}

static const struct value *fn_anytrue(struct call *call)
{
    return value_of_truth(any_item_is(call->args[0], true));
}

static bool is_blank(const struct value *value)
{
    return value->kind == VALUE_NULL || (value->kind == VALUE_STRING && !value->string.len);
}

static bool is_empty(const struct value *value)
{
    return value->kind != VALUE_UNKNOWN && !value_count(value);
}

/* The first argument that is not passed over. An unknown is the answer, if there is one at all,
 * when nothing after it could be. */
static const struct value *first_of(struct call *call, bool (*passed_over)(const struct value *),
                                    const struct type *type)
{
    size_t first = 0;

    while (first < call->count && passed_over(call->args[first]))
        first++;
    if (first == call->count)
        return call_fail(call, "every argument is null or empty");
    const struct value *result = call->args[first];
    for (size_t i = first + 1; result->kind == VALUE_UNKNOWN && i < call->count; i++) {
        if (!passed_over(call->args[i])) {
            result = unknown_among(call, NULL, first);
            break;
        }
    }
    if (result->kind == VALUE_UNKNOWN) {
        struct refinement known = value_refinement(result);

        known.not_null = true;
        result = value_refine(call->arena, result, known);
    }
    return with_inner_sensitivity(call, call_convert(call, result, type));
}

static const struct value *fn_coalesce(struct call *call)
{
    const struct type *type =
        call_is_in_rules(call) ? &type_any
                               : unify_values(call->arena, (struct items){call->args, call->count});

    if (!type)
        return call_fail(call, "the arguments have no type in common");
    /* Terraform passes over an argument that does not convert. */
    const struct value **args = NEW_ARRAY(call->arena, const struct value *, call->count);
    for (size_t i = 0; i < call->count; i++) {
        struct str problem;

        args[i] = convert_to_common(call->arena, call->args[i], type, &problem);
        if (!args[i])
            args[i] = value_mark(call->arena, &value_null, value_holds(call->args[i]));
    }
    call->args = args;
    return first_of(call, is_blank, type);
}

static bool is_null_list(const struct value *value)
{
    return value->kind == VALUE_NULL && value->type &&
           (value->type->kind == TYPE_LIST || value->type->kind == TYPE_TUPLE);
}

static const struct value *fn_coalescelist(struct call *call)
{
    for (size_t i = 0; i < call->count && call->args[i]->kind != VALUE_UNKNOWN; i++) {
        bool untyped_null = call->args[i]->kind == VALUE_NULL && call_is_in_rules(call);

        if (!untyped_null && !is_null_list(call->args[i]) && !sequence_argument(call, i, IN_ORDER))
            return NULL;
    }
    return first_of(call, is_empty, &type_any);
}

static const struct value *fn_contains(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ANY_ORDER);
    enum truth found = TRUTH_FALSE;
    size_t i = 0;

    if (!sequence)
        return NULL;
    if (call->args[1]->kind == VALUE_NULL && !call_may_follow_newest(call))
        return call_fail(call, "the value must not be null");
    if (call->args[1]->kind == VALUE_STRING && sequence_is_many_strings(sequence))
        return value_of_truth(sequence_contains(call->arena, sequence, call->args[1]));
    for (; i < value_count(sequence) && found != TRUTH_TRUE; i++)
        found = truth_or(found,
                         equal_in_terraform(call->arena, value_child(sequence, i), call->args[1]));
    return evaluator_spend(call->evaluator, call->expr->span, i) ? value_of_truth(found) : NULL;
}

static const struct value *fn_element(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ORDER);
    int64_t index;

    if (!sequence)
        return NULL;
    if (call->args[1]->kind == VALUE_UNKNOWN)
        return access_index(call->evaluator, sequence, call->args[1], call->expr->span);
    /* Where the index wraps around depends on the length, and so on the unknown itself. */
    if (sequence->kind == VALUE_UNKNOWN)
        return access_index(call->evaluator, sequence,
                            number_sign(call->args[1]->number) ? sequence : call->args[1],
                            call->expr->span);
    int64_t count = (int64_t)value_count(sequence);
    if (!call_integer(call, 1, &index))
        return NULL;
    if (!count)
        return call_fail(call, "the list is empty");
    return access_child(call->arena, sequence, (size_t)((index % count + count) % count));
}

static const struct value *fn_index(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ORDER);

    if (!sequence || !evaluator_spend(call->evaluator, call->expr->span, value_count(sequence)))
        return NULL;
    if (sequence->kind == VALUE_UNKNOWN)
        return call_unknown(call, &type_number);
    for (size_t i = 0; i < value_count(sequence); i++) {
        enum truth equal = (call_is_in_rules(call) ? equal_in_content : equal_in_terraform)(
            call->arena, value_child(sequence, i), call->args[1]);

        if (equal == TRUTH_UNKNOWN)
            return call_unknown(call, &type_number);
        if (equal == TRUTH_TRUE)
            return value_integer(call->arena, (int64_t)i);
    }
    return call_fail(call, "the list does not hold the value");
}

static const struct value *fn_length(struct call *call)
{
    const struct value *value = call->args[0];
    bool is_structure = value->type && value->type->kind >= TYPE_TUPLE;

    if (value_refinement(value).is_counted)
        return value_integer(call->arena, (int64_t)value_count(value->refinement->certain_items));
    if (value->kind == VALUE_UNKNOWN && is_structure)
        return value_integer(call->arena, (int64_t)value->type->count);
    return value->traits & TRAIT_OPEN ? unknown_at_least(call->arena, 0) : length_of(call, value);
}

static const struct value *fn_one(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ANY_ORDER);

    if (!sequence)
        return NULL;
    if (!has_settled_length(sequence))
        return evaluator_derive(call->evaluator, &value_unknown, OPERANDS(sequence));
    if (value_count(sequence) > 1)
        return call_fail(call, "the list holds more than one item");
    return with_inner_sensitivity(call, value_count(sequence)
                                            ? access_child(call->arena, sequence, 0)
                                            : value_null_of(call->arena, sequence->type));
}

static const struct type type_list_of_bool = {.kind = TYPE_LIST, .element = &type_bool};

enum { CANDIDATE = TAKES_NULL | TAKES_UNKNOWN | KEEPS_INNER_MARKS };

static const struct function rows[] = {
    {.name = "alltrue",
     .run = fn_alltrue,
     .result = &type_bool,
     .parameters = {{"list", &type_list_of_bool, TAKES_PARTLY_KNOWN}},
     .partial = partial_alltrue,
     .summary = "Whether every item is true."},
    {.name = "anytrue",
     .run = fn_anytrue,
     .result = &type_bool,
     .parameters = {{"list", &type_list_of_bool, TAKES_PARTLY_KNOWN}},
     .partial = partial_anytrue,
     .summary = "Whether some item is true."},
    {.name = "coalesce",
     .run = fn_coalesce,
     .flags = FUNCTION_PASSES_THROUGH | FUNCTION_UNIFIES,
     .parameters = {{"value", NULL, CANDIDATE}, {"values", NULL, CANDIDATE | REPEATS}},
     .partial = partial_coalesce,
     .summary = "The first argument that is neither null nor an empty string."},
    {.name = "coalescelist",
     .run = fn_coalescelist,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, CANDIDATE}, {"lists", NULL, CANDIDATE | REPEATS}},
     .partial = partial_coalescelist,
     .summary = "The first list that is not empty."},
    {.name = "contains",
     .run = fn_contains,
     .result = &type_bool,
     .parameters = {{"list", NULL, TAKES_PARTLY_KNOWN},
                    {"value", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN}},
     .partial = partial_contains,
     .summary = "Whether some item equals the value."},
    {.name = "element",
     .run = fn_element,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS},
                    {"index", &type_number, TAKES_UNKNOWN}},
     .partial = partial_element,
     .summary = "The item at the index, which wraps around at either end."},
    {.name = "index",
     .run = fn_index,
     .result = &type_number,
     .parameters = {{"list", NULL, TAKES_PARTLY_KNOWN}, {"value", NULL, TAKES_PARTLY_KNOWN}},
     .summary = "The position of the first item that equals the value."},
    {.name = "length",
     .run = fn_length,
     .result = &type_number,
     .parameters = {{"value", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS}},
     .partial = partial_length,
     .summary = "The number of items, members or characters."},
    {.name = "one",
     .run = fn_one,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS}},
     .partial = partial_one,
     .summary = "The only item, or null when there is none."},
};

const struct function_family search_functions = {"Searching collections", rows, COUNT_OF(rows)};
