/* Functions that make lists. Items keep their own marks and places. */
#include "core/set.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/functions/items.h"
#include "eval/partial/functions.h"

static const struct value *list_of(struct arena *arena, const struct type *element,
                                   const struct value_list *items)
{
    return value_sequence(arena, VALUE_LIST, element, items->items, items->count);
}

static const struct value *fn_chunklist(struct call *call)
{
    const struct value *list = call_convert(call, call->args[0], &type_list_of_any);
    struct value_list items = {0};
    struct value_list chunks = {0};
    int64_t size;

    if (!list || !call_integer(call, 1, &size) || !add_children(call, &items, list))
        return NULL;
    if (size < 0)
        return call_fail(call, "the size must not be negative");
    if (list->kind == VALUE_UNKNOWN)
        return call_unknown(call, NULL);
    for (size_t start = 0, count; start < items.count; start += count) {
        count = items.count - start;
        if (size && (uint64_t)size < count)
            count = (size_t)size;
        LIST_PUSH(call->arena, &chunks,
                  value_sequence(call->arena, VALUE_LIST, list->type, items.items + start, count));
    }
    return list_of(call->arena, value_type(call->arena, list), &chunks);
}

static const struct value *fn_compact(struct call *call)
{
    struct value_list items = {0};
    struct value_list kept = {0};

    if (!add_children(call, &items, call->args[0]))
        return NULL;
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i]->kind == VALUE_STRING && items.items[i]->string.len)
            LIST_PUSH(call->arena, &kept, items.items[i]);
    return list_of(call->arena, &type_string, &kept);
}

/* Lists with a common type stay a list; NULL when the result is a tuple. */
static const struct type *type_of_concat(struct call *call)
{
    for (size_t i = 0; i < call->count; i++)
        if (call->args[i]->kind != VALUE_LIST)
            return NULL;
    return unify_values(call->arena, (struct items){call->args, call->count});
}

static const struct value *fn_concat(struct call *call)
{
    const struct type *type = type_of_concat(call);
    const struct type *element = &type_any;
    struct value_list items = {0};
    bool known = true;

    for (size_t i = 0; i < call->count; i++) {
        const struct value *part = sequence_argument(call, i, IN_ORDER);

        if (part && type)
            part = call_convert(call, part, type);
        if (!part)
            return NULL;
        /* An empty list of any type leaves the common type open, and the items then settle it. */
        if (type && value_count(part) && part->type && part->type->kind != TYPE_ANY)
            element = part->type;
        known = known && part->kind != VALUE_UNKNOWN;
        if (!add_children(call, &items, part))
            return NULL;
    }
    if (!known)
        return call_unknown(call, NULL);
    const struct value *joined = value_tuple(call->arena, &items);
    if (type && items.count)
        type = type_collection(call->arena, TYPE_LIST, element);
    return type ? call_convert(call, joined, type) : joined;
}

static const struct value *fn_distinct(struct call *call)
{
    const struct value *list = call_convert(call, call->args[0], &type_list_of_any);
    struct table seen = {.arena = call->arena};
    struct value_list items = {0};
    struct value_list kept = {0};

    if (!list || !add_children(call, &items, list))
        return NULL;
    for (size_t i = 0; i < items.count; i++)
        if (value_is_wholly_known(items.items[i]) &&
            table_add(&seen, set_identity(call->arena, items.items[i])))
            LIST_PUSH(call->arena, &kept, items.items[i]);
    if (value_is_wholly_known(list))
        return list_of(call->arena, list->type, &kept);
    if (list->kind == VALUE_LIST && items.count == 1)
        return list;
    return call_unknown(call, value_type(call->arena, list));
}

struct flattening {
    struct value_list items;
    unsigned marks;
    bool undecided;
};

static bool may_be_sequence(const struct value *value)
{
    enum type_kind kind = value->type ? value->type->kind : TYPE_ANY;

    if (value->kind != VALUE_UNKNOWN)
        return value_is_sequence(value);
    return kind == TYPE_ANY || kind == TYPE_LIST || kind == TYPE_SET || kind == TYPE_TUPLE;
}

static bool flatten_into(struct call *call, struct flattening *flat, const struct value *sequence)
{
    struct value_list children = {0};

    flat->marks |= sequence->marks;
    flat->undecided |= !has_settled_length(sequence);
    if (sequence->kind == VALUE_SET && !has_settled_length(sequence))
        return true;
    if (!add_children(call, &children, sequence))
        return false;
    for (size_t i = 0; i < children.count; i++) {
        if (!may_be_sequence(children.items[i]))
            LIST_PUSH(call->arena, &flat->items, children.items[i]);
        else if (!flatten_into(call, flat, children.items[i]))
            return false;
    }
    return true;
}

static const struct value *fn_flatten(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ANY_ORDER);
    struct flattening flat = {0};

    if (!sequence || !flatten_into(call, &flat, sequence))
        return NULL;
    return value_mark(call->arena,
                      flat.undecided ? call_unknown(call, NULL)
                                     : value_tuple(call->arena, &flat.items),
                      flat.marks);
}

static const struct value *fn_matchkeys(struct call *call)
{
    const struct type *type = unify_values(call->arena, (struct items){call->args + 1, 2});
    struct table wanted = {.arena = call->arena};
    struct value_list values = {0};
    struct value_list kept = {0};

    if (!type)
        return call_fail(call, "the keys and the search set have no type in common");
    if (value_count(call->args[0]) != value_count(call->args[1]))
        return call_fail(call, "there must be as many keys as values");
    const struct value *keys = call_convert(call, call->args[1], type);
    const struct value *search = keys ? call_convert(call, call->args[2], type) : NULL;
    if (!search || !add_children(call, &values, call->args[0]))
        return NULL;
    for (size_t i = 0; i < value_count(search); i++)
        *table_slot(&wanted, set_identity(call->arena, value_child(search, i))) = call;
    for (size_t i = 0; i < values.count; i++)
        if (table_get(&wanted, set_identity(call->arena, value_child(keys, i))))
            LIST_PUSH(call->arena, &kept, values.items[i]);
    return list_of(call->arena, call->args[0]->type, &kept);
}

static const struct value *fn_range(struct call *call)
{
    enum { MOST_NUMBERS = 1024 }; /* Terraform's own limit */
    struct number next = call->count > 1 ? call->args[0]->number : number_of(0);
    struct number end = call->args[call->count > 1]->number;
    int order = number_compare(end, next);
    struct number step = call->count > 2 ? call->args[2]->number : number_of(order < 0 ? -1 : 1);
    int direction = number_sign(step) < 0 ? -1 : 1;
    struct value_list numbers = {0};

    if (order == -direction)
        return call_fail(call, "the step leads away from the limit");
    while (number_compare(end, next) == direction && !number_equal(call->arena, end, next)) {
        LIST_PUSH(call->arena, &numbers, value_number(call->arena, next));
        if (numbers.count > MOST_NUMBERS ||
            !number_calculate(call->arena, NUMBER_ADD, next, step, &next))
            return call_fail(call, "it would give more than %d numbers", MOST_NUMBERS);
    }
    return list_of(call->arena, &type_number, &numbers);
}

static const struct value *fn_reverse(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ANY_ORDER);
    struct value_list items = {0};
    struct value_list reversed = {0};

    if (!sequence || !add_children(call, &items, sequence))
        return NULL;
    if (!has_settled_length(sequence))
        return call_unknown(call, NULL);
    while (items.count)
        LIST_PUSH(call->arena, &reversed, items.items[--items.count]);
    return sequence_like(call->arena, sequence, &reversed);
}

static const struct value *fn_slice(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 0, IN_ORDER);
    struct value_list items = {0};
    int64_t start;
    int64_t end;

    if (!sequence || !call_integer(call, 1, &start) || !call_integer(call, 2, &end))
        return NULL;
    if (sequence->kind == VALUE_UNKNOWN)
        return call_unknown(call, NULL);
    if (start < 0 || start > end || (uint64_t)end > value_count(sequence))
        return call_fail(call, "the indexes must be in order, and from 0 to the length, %zu",
                         value_count(sequence));
    struct value unmarked = *sequence;
    unmarked.marks = 0;
    for (size_t i = (size_t)start; i < (size_t)end; i++)
        LIST_PUSH(call->arena, &items, access_child(call->arena, &unmarked, i));
    return sequence_like(call->arena, sequence, &items);
}

static int compare_strings(const void *a, const void *b)
{
    return str_compare((*(const struct value *const *)a)->string,
                       (*(const struct value *const *)b)->string);
}

/* Terraform gives as many unknown items, which would not tell that each of these is among them. */
static const struct value *shuffled(struct call *call, const struct value_list *items)
{
    return value_refine(call->arena, call_unknown(call, &type_list_of_string),
                        (struct refinement){.not_null = true,
                                            .is_counted = true,
                                            .certain_items = value_tuple(call->arena, items),
                                            .possible_items = &value_empty_tuple});
}

static const struct value *fn_sort(struct call *call)
{
    struct value_list items = {0};

    if (!add_children(call, &items, call->args[0]))
        return NULL;
    if (!value_is_wholly_known(call->args[0]))
        return items.count > 1 ? shuffled(call, &items) : call->args[0];
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i]->kind == VALUE_NULL)
            return call_fail(call, "item %zu is null", i);
    list_sort(items.items, items.count, sizeof(const struct value *), compare_strings);
    return list_of(call->arena, &type_string, &items);
}

static const struct type type_list_of_number = {.kind = TYPE_LIST, .element = &type_number};

static const struct function rows[] = {
    {.name = "chunklist",
     .run = fn_chunklist,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_ITEMS_AS_THEY_ARE}, {"size", &type_number, 0}},
     .summary = "The list cut into lists of that size."},
    {.name = "compact",
     .run = fn_compact,
     .flags = FUNCTION_PASSES_THROUGH,
     .result = &type_list_of_string,
     .parameters = {{"list", &type_list_of_string, 0}},
     .partial = partial_compact,
     .summary = "The strings that are neither null nor empty."},
    {.name = "concat",
     .run = fn_concat,
     .flags = FUNCTION_PASSES_THROUGH | FUNCTION_UNIFIES,
     .parameters = {{"list", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS},
                    {"lists", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS | REPEATS}},
     .partial = partial_concat,
     .summary = "The items of all the lists, one list after another."},
    {.name = "distinct",
     .run = fn_distinct,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_UNKNOWN}},
     .partial = partial_distinct,
     .summary = "The list without its repeats, in the same order."},
    {.name = "flatten",
     .run = fn_flatten,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS}},
     .partial = partial_flatten,
     .summary = "The list with each list in it replaced by its items, to any depth."},
    {.name = "matchkeys",
     .run = fn_matchkeys,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"values", &type_list_of_any, TAKES_PARTLY_KNOWN},
                    {"keys", &type_list_of_any, 0},
                    {"searchset", &type_list_of_any, 0}},
     .summary = "The values whose key, at the same position, is in the search set."},
    {.name = "range",
     .run = fn_range,
     .result = &type_list_of_number,
     .parameters = {{"start", &type_number, 0},
                    {"limit", &type_number, MAY_BE_OMITTED},
                    {"step", &type_number, MAY_BE_OMITTED}},
     .summary = "The numbers from the start up to the limit. A lone argument is the limit."},
    {.name = "reverse",
     .run = fn_reverse,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_ITEMS_AS_THEY_ARE}},
     .partial = partial_reordered,
     .summary = "The items in the opposite order."},
    {.name = "slice",
     .run = fn_slice,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_ITEMS_AS_THEY_ARE},
                    {"start", &type_number, 0},
                    {"end", &type_number, 0}},
     .partial = partial_slice,
     .summary = "The items from the start up to the end, which is left out."},
    {.name = "sort",
     .run = fn_sort,
     .flags = FUNCTION_PASSES_THROUGH,
     .result = &type_list_of_string,
     .parameters = {{"list", &type_list_of_string, TAKES_PARTLY_KNOWN}},
     .partial = partial_reordered,
     .summary = "The strings in the order of their code points."},
};

const struct function_family list_functions = {"Lists", rows, COUNT_OF(rows)};
