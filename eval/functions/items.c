#include "eval/functions/items.h"

#include "core/set.h"
#include "core/text.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/forms.h"

const struct value *sequence_argument(struct call *call, size_t index, enum order order)
{
    const struct value *value = call->args[index];

    if (value->traits & TRAIT_LONE_BLOCK)
        return access_lone_block_as_list(call->arena, value);
    if (value->kind == VALUE_SET && order == IN_ORDER && !call_is_in_rules(call))
        return call_fail(call, "a set has no positions; convert it with tolist");
    if (value->kind == VALUE_SET && order == IN_ORDER)
        return call_convert(call, value, &type_list_of_any);
    if (value->kind != VALUE_UNKNOWN && !value_is_sequence(value))
        return call_fail(call, "argument %zu must be a list, not %s", index + 1,
                         value_kind_name(value));
    return value;
}

const struct value *mapping_argument(struct call *call, size_t index)
{
    const struct value *value = call->args[index];

    if (value->kind != VALUE_UNKNOWN && !value_is_mapping(value))
        return call_fail(call, "argument %zu must be a map, not %s", index + 1,
                         value_kind_name(value));
    return value;
}

/* The same children in another kind of collection; NULL when that is no way to get the type. */
static const struct value *repacked(struct call *call, const struct value *value,
                                    const struct type *type)
{
    struct value_list children = {0};

    if (!type->element || type->element->kind != TYPE_ANY || !value_is_collection(value) ||
        value_is_mapping(value) != (type->kind == TYPE_MAP) ||
        !add_children(call, &children, value))
        return NULL;
    if (type->kind == TYPE_SET)
        return value_inherit(
            call->arena, set_new(call->arena, NULL, (struct items){children.items, children.count}),
            value);
    return value_with_children(call->arena, value, type->kind == TYPE_MAP ? VALUE_MAP : VALUE_LIST,
                               NULL, children.items);
}

const struct value *call_convert(struct call *call, const struct value *value,
                                 const struct type *type)
{
    struct str problem;
    const struct value *result =
        (call->function->flags & FUNCTION_UNIFIES ? convert_to_common : convert)(call->arena, value,
                                                                                 type, &problem);

    if (!result && call_is_in_rules(call))
        result = repacked(call, value, type);
    if (!evaluator_spend(call->evaluator, call->expr->span,
                         result == value ? 0 : value_count(value)))
        return NULL;
    return result ? result : call_fail(call, "%.*s", STR_ARG(problem));
}

bool add_children(struct call *call, struct value_list *to, const struct value *collection)
{
    struct value unmarked = *collection;
    size_t count = value_count(collection);

    if (!call_may_build(call, to->count + count, sizeof(struct member)) ||
        !evaluator_spend(call->evaluator, call->expr->span, count))
        return false;
    unmarked.marks = 0;
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(call->arena, to, access_child(call->arena, &unmarked, i));
    return true;
}

bool has_settled_length(const struct value *collection)
{
    if (collection->kind == VALUE_SET)
        return value_count(collection) <= 1 || value_is_wholly_known(collection);
    return collection->kind != VALUE_UNKNOWN;
}

const struct value *unknown_at_least(struct arena *arena, size_t bound)
{
    return value_refine(arena, value_unknown_of(arena, &type_number),
                        (struct refinement){.not_null = true, .at_least = (int64_t)bound});
}

const struct value *length_of(struct call *call, const struct value *value)
{
    size_t count = value_count(value);

    if (!has_settled_length(value))
        return unknown_at_least(call->arena, value->kind == VALUE_SET);
    if (value->kind == VALUE_STRING)
        count = text_count_graphemes(value->string);
    else if (!value_is_collection(value))
        return call_fail(call, "%s has no length", value_kind_name(value));
    return value_integer(call->arena, (int64_t)count);
}

const struct value *sequence_like(struct arena *arena, const struct value *model,
                                  const struct value_list *items)
{
    if (model->kind == VALUE_TUPLE || model->kind == VALUE_OBJECT)
        return value_tuple(arena, items);
    return value_sequence(arena, VALUE_LIST, model->type, items->items, items->count);
}

const struct value *unknown_among(struct call *call, const struct type *type, size_t first)
{
    struct origin_set from = {.arena = call->arena};

    for (size_t i = first; i < call->count; i++) {
        const struct value *candidate = call->args[i];

        origin_set_add(&from, candidate, false);
        /* A constant can name any instance, by its value. */
        from.incomplete |= candidate->kind != VALUE_NULL && !value_may_hold_origins(candidate);
    }
    return origin_set_apply(&from, value_unknown_of(call->arena, type));
}

const struct value *with_inner_sensitivity(struct call *call, const struct value *result)
{
    for (size_t i = 0; result && !call_is_in_rules(call) && i < call->count; i++)
        result = value_mark(call->arena, result, value_holds(call->args[i]) & MARK_SENSITIVE);
    return result;
}
