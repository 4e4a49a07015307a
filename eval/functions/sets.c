/* Operations on sets. Each is linear in its arguments, apart from putting the result in order. */
#include "core/set.h"
#include "eval/convert.h"
#include "eval/functions/items.h"
#include "eval/partial/functions.h"

/* The arguments as sets of one type; NULL after failing. */
static const struct value **as_alike_sets(struct call *call, const struct type **element)
{
    const struct value **sets = NEW_ARRAY(call->arena, const struct value *, call->count);
    struct value_list typed = {0};

    for (size_t i = 0; i < call->count; i++) {
        sets[i] = call_convert(call, call->args[i], &type_set_of_any);
        if (!sets[i])
            return NULL;
        const struct type *type = value_type(call->arena, sets[i]);
        if (value_count(sets[i]) || type->element->kind != TYPE_ANY)
            LIST_PUSH(call->arena, &typed, sets[i]);
    }
    const struct type *common = unify_values(call->arena, (struct items){typed.items, typed.count});
    if (!common && typed.count && !call_is_in_rules(call)) {
        call_fail(call, "the sets' elements have no type in common");
        return NULL;
    }
    *element = common ? common->element : &type_any;
    for (size_t i = 0; common && i < call->count; i++) {
        sets[i] = call_convert(call, sets[i], common);
        if (!sets[i])
            return NULL;
    }
    return sets;
}

static const struct value *set_of(struct call *call, const struct type *element,
                                  const struct value_list *items)
{
    return set_new(call->arena, element, (struct items){items->items, items->count});
}

/* Its type can still decide what the other arm of a conditional converts to. */
static const struct value *unknown_set(struct call *call, const struct type *element)
{
    return call_unknown(call, type_collection(call->arena, TYPE_SET, element));
}

static const struct value *fn_setunion(struct call *call)
{
    const struct type *element;
    const struct value **sets = as_alike_sets(call, &element);
    struct value_list items = {0};

    for (size_t i = 0; sets && i < call->count; i++) {
        if (sets[i]->kind == VALUE_UNKNOWN)
            return unknown_set(call, element);
        if (!add_children(call, &items, sets[i]))
            return NULL;
    }
    return sets ? set_of(call, element, &items) : NULL;
}

/* The items of the first set that all the others hold, or that none of them does. */
static const struct value *sift(struct call *call, bool held)
{
    const struct type *element;
    const struct value **sets = as_alike_sets(call, &element);
    struct value_list items = {0};

    if (!sets || !add_children(call, &items, sets[0]))
        return NULL;
    for (size_t i = 0; i < call->count; i++)
        if (!value_is_wholly_known(sets[i]))
            return unknown_set(call, element);
    for (size_t i = 1; i < call->count; i++) {
        struct table other = {.arena = call->arena};
        size_t kept = 0;

        for (size_t j = 0; j < value_count(sets[i]); j++)
            table_add(&other, set_identity(call->arena, value_child(sets[i], j)));
        for (size_t j = 0; j < items.count; j++)
            if (table_add(&other, set_identity(call->arena, items.items[j])) != held)
                items.items[kept++] = items.items[j];
        items.count = kept;
    }
    return set_of(call, element, &items);
}

static const struct value *fn_setintersection(struct call *call)
{
    return sift(call, true);
}

static const struct value *fn_setsubtract(struct call *call)
{
    return sift(call, false);
}

struct product {
    struct value_list *factors;
    struct type_field *fields;
    size_t count; /* of combinations; SIZE_MAX when there are more than that */
    bool is_set;
    bool undecided;
};

/* Null beside collections leaves their type open, which Terraform minds only if it takes items. */
static bool stays_untyped(struct call *call, const struct value *tuple)
{
    for (size_t i = 0; i < call->count; i++) {
        if (!value_count(call->args[i])) {
            const struct type *common = unify_values(call->arena, value_items(tuple));

            return common && common->kind == TYPE_ANY;
        }
    }
    return false;
}

static bool add_factor(struct call *call, struct product *product, size_t index)
{
    const struct value *factor = sequence_argument(call, index, IN_ANY_ORDER);

    /* Rules have no use for the type, and finding it would read every item whole. */
    if (factor && factor->kind == VALUE_TUPLE && !call_is_in_rules(call) &&
        !stays_untyped(call, factor))
        factor = call_convert(call, factor, &type_list_of_any);
    if (!factor || !add_children(call, &product->factors[index], factor))
        return false;
    product->fields[index].type = factor->type ? factor->type : &type_any;
    product->is_set |= factor->kind == VALUE_SET;
    product->undecided |= !has_settled_length(factor);
    if (__builtin_mul_overflow(product->count, value_count(factor), &product->count))
        product->count = SIZE_MAX;
    return true;
}

static const struct value *fn_setproduct(struct call *call)
{
    struct arena *arena = call->arena;
    struct product product = {.factors = NEW_ARRAY(arena, struct value_list, call->count),
                              .fields = NEW_ARRAY(arena, struct type_field, call->count),
                              .count = 1};
    struct value_list combinations = {0};

    for (size_t i = 0; i < call->count; i++)
        if (!add_factor(call, &product, i))
            return NULL;
    if (product.undecided)
        return call_unknown(call, NULL);
    if (!call_may_build(call, product.count, (call->count + 1) * sizeof(struct value)) ||
        !evaluator_spend(call->evaluator, call->expr->span, product.count))
        return NULL;
    for (size_t number = 0; number < product.count; number++) {
        const struct value **items = NEW_ARRAY(arena, const struct value *, call->count);

        for (size_t rest = number, i = call->count; i-- > 0; rest /= product.factors[i].count)
            items[i] = product.factors[i].items[rest % product.factors[i].count];
        LIST_PUSH(arena, &combinations,
                  value_sequence(arena, VALUE_TUPLE, NULL, items, call->count));
    }
    const struct type *element = type_structure(arena, TYPE_TUPLE, product.fields, call->count);
    if (product.is_set)
        return set_of(call, element, &combinations);
    return value_sequence(arena, VALUE_LIST, element, combinations.items, combinations.count);
}

static const struct function rows[] = {
    {.name = "setintersection",
     .run = fn_setintersection,
     .flags = FUNCTION_PASSES_THROUGH | FUNCTION_UNIFIES,
     .parameters = {{"set", NULL, TAKES_UNKNOWN}, {"sets", NULL, TAKES_UNKNOWN | REPEATS}},
     .partial = partial_setintersection,
     .summary = "The items that every set holds."},
    {.name = "setproduct",
     .run = fn_setproduct,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"first", NULL, TAKES_ITEMS_AS_THEY_ARE},
                    {"second", NULL, TAKES_ITEMS_AS_THEY_ARE},
                    {"others", NULL, TAKES_ITEMS_AS_THEY_ARE | REPEATS}},
     .summary = "Every way to take one item from each; a list unless an argument is a set."},
    {.name = "setsubtract",
     .run = fn_setsubtract,
     .flags = FUNCTION_PASSES_THROUGH | FUNCTION_UNIFIES,
     .parameters = {{"set", NULL, TAKES_UNKNOWN}, {"other", NULL, TAKES_UNKNOWN}},
     .partial = partial_setsubtract,
     .summary = "The items of the first set that the other lacks."},
    {.name = "setunion",
     .run = fn_setunion,
     .flags = FUNCTION_PASSES_THROUGH | FUNCTION_UNIFIES,
     .parameters = {{"set", NULL, TAKES_UNKNOWN}, {"sets", NULL, TAKES_UNKNOWN | REPEATS}},
     .partial = partial_setunion,
     .summary = "The items that any of the sets holds."},
};

const struct function_family set_functions = {"Sets", rows, COUNT_OF(rows)};
