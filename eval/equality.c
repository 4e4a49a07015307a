#include "eval/equality.h"

#include "core/origin.h"
#include "core/table.h"
#include "eval/access.h"

struct str scalar_spelling(struct arena *arena, const struct value *scalar)
{
    if (scalar->kind == VALUE_BOOL)
        return scalar->boolean ? STR("true") : STR("false");
    return scalar->kind == VALUE_NUMBER ? number_text(arena, scalar->number) : scalar->string;
}

static bool is_scalar(const struct value *value)
{
    return value->kind >= VALUE_BOOL && value->kind <= VALUE_STRING;
}

/* Two calls of `uuid()` have one place too, so only an instance's attribute identifies an unknown.
 */
static bool is_attribute(const struct value *value)
{
    const struct refinement *known = value->kind == VALUE_UNKNOWN ? value->refinement : NULL;

    return value->kind == VALUE_UNKNOWN && value->place && place_root_of(value->place)->instance &&
           !(known && (known->alternatives || !value_is_as_at_its_place(value)));
}

/* A conversion leaves an unknown its place. Only one to a string is sure to keep its content. */
static bool are_converted_alike(const struct value *a, const struct value *b)
{
    const struct type *left = a->type && a->type->kind != TYPE_STRING ? a->type : &type_any;
    const struct type *right = b->type && b->type->kind != TYPE_STRING ? b->type : &type_any;

    return type_equal(left, right) &&
           value_refinement(a).may_repeat == value_refinement(b).may_repeat;
}

static enum truth equal_to_unknown(const struct value *unknown, const struct value *other)
{
    if (is_attribute(unknown) && is_attribute(other) && place_equal(unknown->place, other->place) &&
        are_converted_alike(unknown, other))
        return TRUTH_TRUE;
    if (other->kind == VALUE_NULL && value_is_not_null(unknown))
        return TRUTH_FALSE;
    return TRUTH_UNKNOWN;
}

bool is_unsettled_set(const struct value *value)
{
    return value->kind == VALUE_SET && value_count(value) > 1 && !value_is_wholly_known(value);
}

static enum truth equal_collections(struct arena *arena, const struct value *a,
                                    const struct value *b)
{
    size_t count = value_count(a);
    enum truth equal = TRUTH_TRUE;

    if (value_is_mapping(a) != value_is_mapping(b))
        return TRUTH_FALSE;
    if (count && value_count(b) && (is_unsettled_set(a) || is_unsettled_set(b)))
        return TRUTH_UNKNOWN;
    if (count != value_count(b))
        return TRUTH_FALSE;
    for (size_t i = 0; i < count && equal != TRUTH_FALSE; i++) {
        if (value_is_mapping(a) &&
            !str_equal(value_members(a).at[i].name, value_members(b).at[i].name))
            return TRUTH_FALSE;
        equal = truth_and(equal, equal_in_content(arena, value_child(a, i), value_child(b, i)));
    }
    return equal;
}

enum truth equal_in_content(struct arena *arena, const struct value *a, const struct value *b)
{
    if (a->kind == VALUE_UNKNOWN)
        return equal_to_unknown(a, b);
    if (b->kind == VALUE_UNKNOWN)
        return equal_to_unknown(b, a);
    if (a->kind == VALUE_NUMBER && b->kind == VALUE_NUMBER)
        return truth_of(number_equal(arena, a->number, b->number));
    if (is_scalar(a) && is_scalar(b))
        return truth_of(str_equal(scalar_spelling(arena, a), scalar_spelling(arena, b)));
    if (!value_is_collection(a) || !value_is_collection(b))
        return truth_of(a->kind == b->kind);
    /* An instance is itself, whatever is unknown in it. */
    if (a->kind == b->kind && a->collection == b->collection && value_is_lazy(a))
        return TRUTH_TRUE;
    if (a->traits & TRAIT_LONE_BLOCK && value_is_sequence(b))
        a = access_lone_block_as_list(arena, a);
    else if (b->traits & TRAIT_LONE_BLOCK && value_is_sequence(a))
        b = access_lone_block_as_list(arena, b);
    return equal_collections(arena, a, b);
}

struct sequence_index {
    struct table spellings;
    struct table places; /* of the unknowns */
    bool has_unknown;
    bool has_non_string;
};

static struct str place_key(struct arena *arena, const struct place *place)
{
    return str_format(arena, "%.*s %s", STR_ARG(place_root_of(place)->name),
                      place_path(arena, place).ptr);
}

static const struct sequence_index *index_of(const struct value *sequence)
{
    struct arena *home;
    void **cache = value_cache(sequence, &home);
    struct items items = value_items(sequence);

    if (*cache)
        return *cache;
    struct sequence_index *index = NEW(home, struct sequence_index);
    index->spellings.arena = home;
    index->places.arena = home;
    for (size_t i = 0; i < items.count; i++) {
        if (is_scalar(items.at[i]))
            table_add(&index->spellings, scalar_spelling(home, items.at[i]));
        else if (is_attribute(items.at[i]) && are_converted_alike(items.at[i], &value_unknown))
            table_add(&index->places, place_key(home, items.at[i]->place));
        index->has_unknown |= items.at[i]->kind == VALUE_UNKNOWN;
        index->has_non_string |= items.at[i]->kind != VALUE_STRING;
    }
    *cache = index;
    return index;
}

enum truth sequence_contains(struct arena *arena, const struct value *sequence,
                             const struct value *wanted)
{
    struct items items = value_items(sequence);
    enum truth found = TRUTH_FALSE;

    if (items.count >= SHORTEST_INDEXED && is_scalar(wanted)) {
        const struct sequence_index *index = index_of(sequence);

        if (table_get(&index->spellings, scalar_spelling(arena, wanted)))
            return TRUTH_TRUE;
        return index->has_unknown ? TRUTH_UNKNOWN : TRUTH_FALSE;
    }
    if (items.count >= SHORTEST_INDEXED && wanted->kind == VALUE_UNKNOWN) {
        bool same = is_attribute(wanted) && are_converted_alike(wanted, &value_unknown) &&
                    table_get(&index_of(sequence)->places, place_key(arena, wanted->place));

        return same ? TRUTH_TRUE : TRUTH_UNKNOWN;
    }
    for (size_t i = 0; i < items.count && found != TRUTH_TRUE; i++)
        found = truth_or(found, equal_in_content(arena, items.at[i], wanted));
    return found;
}

bool sequence_is_many_strings(const struct value *sequence)
{
    return value_items(sequence).count >= SHORTEST_INDEXED && !index_of(sequence)->has_non_string;
}
