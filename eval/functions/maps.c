/* Functions on maps and objects. Members keep their own marks and places. */
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/forms.h"
#include "eval/functions/items.h"
#include "eval/partial/functions.h"

/* An object that stands for source lacks whatever its provider will add. */
static bool has_settled_keys(const struct call *call, const struct value *mapping)
{
    return mapping->kind != VALUE_UNKNOWN &&
           (call_is_in_rules(call) || !(mapping->traits & TRAIT_OPEN));
}

static const struct value *fn_keys(struct call *call)
{
    const struct value *mapping = mapping_argument(call, 0);
    struct value_list keys = {0};

    if (!mapping || !evaluator_spend(call->evaluator, call->expr->span, value_count(mapping)))
        return NULL;
    if (mapping->kind == VALUE_UNKNOWN && mapping->type && mapping->type->kind == TYPE_OBJECT)
        for (size_t i = 0; i < mapping->type->count; i++)
            LIST_PUSH(call->arena, &keys, value_string(call->arena, mapping->type->fields[i].name));
    else if (!has_settled_keys(call, mapping))
        return call_unknown(call, NULL);
    for (size_t i = 0; i < value_count(mapping); i++)
        LIST_PUSH(call->arena, &keys, value_string(call->arena, value_members(mapping).at[i].name));
    if (mapping->kind == VALUE_MAP)
        return value_sequence(call->arena, VALUE_LIST, &type_string, keys.items, keys.count);
    return value_tuple(call->arena, &keys);
}

static const struct value *fn_values(struct call *call)
{
    const struct value *mapping = mapping_argument(call, 0);
    struct value_list values = {0};

    if (!mapping || !add_children(call, &values, mapping))
        return NULL;
    return has_settled_keys(call, mapping) ? sequence_like(call->arena, mapping, &values)
                                           : call_unknown(call, NULL);
}

/* Whether the mapping has the member. An unknown with attributes answers for those. */
static enum truth has_member(const struct call *call, const struct value *mapping, struct str name)
{
    const struct value *attributes = value_refinement(mapping).attributes;

    if (value_member(attributes ? attributes : mapping, name))
        return TRUTH_TRUE;
    if (mapping->kind == VALUE_UNKNOWN && mapping->type && mapping->type->kind == TYPE_OBJECT)
        return truth_of(type_field(mapping->type, name));
    return attributes || has_settled_keys(call, mapping) ? TRUTH_FALSE : TRUTH_UNKNOWN;
}

static const struct value *fn_lookup(struct call *call)
{
    const struct value *mapping = mapping_argument(call, 0);
    const struct value *key = call->args[1];
    const struct value *fallback = call->count > 2 ? call->args[2] : NULL;

    if (!mapping)
        return NULL;
    if (fallback && mapping->kind == VALUE_MAP && mapping->type && !call_is_in_rules(call)) {
        fallback = call_convert(call, fallback, mapping->type);
        if (!fallback)
            return NULL;
    }
    enum truth present =
        key->kind == VALUE_UNKNOWN ? TRUTH_UNKNOWN : has_member(call, mapping, key->string);
    if (present == TRUTH_FALSE)
        return fallback ? fallback : call_fail(call, "the map has no such key");
    if (present == TRUTH_UNKNOWN && fallback)
        return unknown_among(call, NULL, 0);
    return access_index(call->evaluator, mapping, key, call->expr->span);
}

/* Maps of one type merge into a map; NULL when the result is an object. */
static const struct type *type_of_merge(struct call *call)
{
    const struct type *type = NULL;

    for (size_t i = 0; i < call->count; i++) {
        if (call->args[i]->kind == VALUE_OBJECT)
            return NULL;
        const struct type *next = value_type(call->arena, call->args[i]);
        if (next->kind != TYPE_MAP || (type && !type_equal(type, next)))
            return NULL;
        type = next;
    }
    return type;
}

static bool adds_nothing(const struct value *part, bool checks_types)
{
    if (part->kind != VALUE_NULL)
        return !checks_types && value_is_sequence(part) && !value_count(part);
    return !checks_types || part->type->kind == TYPE_MAP || part->type->kind == TYPE_OBJECT;
}

/* Unchecked, a set of strings passes for a map in which each is its own key. NULL for others. */
static const struct value *set_as_map(struct arena *arena, const struct value *set)
{
    struct member_list members = {0};
    struct items items = value_items(set);

    for (size_t i = 0; i < items.count; i++) {
        if (items.at[i]->kind != VALUE_STRING)
            return NULL;
        LIST_PUSH(arena, &members, (struct member){items.at[i]->string, items.at[i]});
    }
    return value_mark(arena, value_object(arena, &members), value_holds(set));
}

static const struct value *fn_merge(struct call *call)
{
    struct member_list members = {0};
    struct value_list values = {0};
    bool settled = true;
    bool checks_types = true; /* Terraform stops at an untyped null, and then takes [] for {} */

    for (size_t i = 0; i < call->count; i++) {
        const struct value *part = call->args[i];

        if (part->kind == VALUE_NULL && (!part->type || part->type->kind == TYPE_ANY))
            checks_types = false;
        if (adds_nothing(part, checks_types))
            continue;
        const struct value *keyed =
            !checks_types && part->kind == VALUE_SET ? set_as_map(call->arena, part) : NULL;
        part = keyed ? keyed : mapping_argument(call, i);
        if (!part || !add_children(call, &values, part))
            return NULL;
        settled = settled && has_settled_keys(call, part);
        for (size_t j = 0; j < value_count(part); j++)
            LIST_PUSH(call->arena, &members,
                      (struct member){value_members(part).at[j].name, values.items[members.count]});
    }
    const struct type *type = type_of_merge(call);
    if (!settled)
        return value_refine(call->arena, unknown_among(call, type, 0),
                            (struct refinement){.not_null = true});
    return value_mapping(call->arena, type ? VALUE_MAP : VALUE_OBJECT, type ? type->element : NULL,
                         members.items, members.count);
}

static const struct value *fn_transpose(struct call *call)
{
    struct arena *arena = call->arena;
    struct members given = value_members(call->args[0]);
    struct table owners = {.arena = arena};
    struct member_list members = {0};

    for (size_t i = 0; i < given.count; i++) {
        struct items names = value_items(given.at[i].value);

        if (given.at[i].value->kind == VALUE_NULL)
            return call_fail(call, "a list is null");
        for (size_t j = 0; j < names.count; j++) {
            if (names.at[j]->kind == VALUE_NULL)
                return call_fail(call, "a list holds null");
            void **slot = table_slot(&owners, names.at[j]->string);
            if (!*slot) {
                *slot = NEW(arena, struct str_list);
                LIST_PUSH(arena, &members, (struct member){.name = names.at[j]->string});
            }
            LIST_PUSH(arena, (struct str_list *)*slot, given.at[i].name);
        }
    }
    for (size_t i = 0; i < members.count; i++)
        members.items[i].value = value_strings(arena, table_get(&owners, members.items[i].name));
    return value_mapping(arena, VALUE_MAP, &type_list_of_string, members.items, members.count);
}

static const struct value *fn_zipmap(struct call *call)
{
    const struct value *sequence = sequence_argument(call, 1, IN_ORDER);
    struct items keys = value_items(call->args[0]);
    struct member *members = NEW_ARRAY(call->arena, struct member, keys.count);
    struct value_list values = {0};

    if (!sequence || !add_children(call, &values, sequence))
        return NULL;
    if (sequence->kind == VALUE_UNKNOWN)
        return call_unknown(call, NULL);
    if (keys.count != values.count)
        return call_fail(call, "there are %zu keys and %zu values", keys.count, values.count);
    for (size_t i = 0; i < keys.count; i++) {
        if (keys.at[i]->kind == VALUE_NULL)
            return call_fail(call, "key %zu is null", i);
        members[i] = (struct member){keys.at[i]->string, values.items[i]};
    }
    return value_mapping(call->arena, sequence->kind == VALUE_LIST ? VALUE_MAP : VALUE_OBJECT,
                         sequence->type, members, keys.count);
}

static const struct type type_map_of_lists = {.kind = TYPE_MAP, .element = &type_list_of_string};

static const struct function rows[] = {
    {.name = "keys",
     .run = fn_keys,
     .parameters = {{"map", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS}},
     .partial = partial_keys,
     .summary = "The keys, in order."},
    {.name = "lookup",
     .run = fn_lookup,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"map", NULL, TAKES_UNKNOWN | KEEPS_INNER_MARKS},
                    {"key", &type_string, TAKES_UNKNOWN},
                    {"default", NULL,
                     TAKES_NULL | TAKES_UNKNOWN | KEEPS_ALL_MARKS | MAY_BE_OMITTED}},
     .partial = partial_lookup,
     .summary = "The value under the key, or the default when there is no such key."},
    {.name = "merge",
     .run = fn_merge,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"maps", NULL, TAKES_NULL | TAKES_UNKNOWN | KEEPS_INNER_MARKS | REPEATS}},
     .partial = partial_merge,
     .summary = "The members of all the maps. Of two with one key, the later counts."},
    {.name = "transpose",
     .run = fn_transpose,
     .result = &type_map_of_lists,
     .parameters = {{"map", &type_map_of_lists, 0}},
     .summary = "For each string in the lists, the keys whose lists hold it."},
    {.name = "values",
     .run = fn_values,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"map", NULL, TAKES_ITEMS_AS_THEY_ARE}},
     .partial = partial_values,
     .summary = "The values, in the order of their keys."},
    {.name = "zipmap",
     .run = fn_zipmap,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"keys", &type_list_of_string, 0}, {"values", NULL, TAKES_ITEMS_AS_THEY_ARE}},
     .summary = "A map from each key to the value at the same position."},
};

const struct function_family map_functions = {"Maps", rows, COUNT_OF(rows)};
