#include "core/origin.h"

#include "core/text.h"

/* Origins are copied at each step of a computation, so their number is bounded. */
enum { MOST_ORIGINS = 256 };

static const struct place *new_place(struct arena *arena, struct place place)
{
    struct place *copy = arena_bytes(arena, sizeof *copy);

    *copy = place;
    return copy;
}

const struct place *place_root(struct arena *arena, struct str name, struct instance *instance)
{
    return new_place(arena, (struct place){.name = name, .instance = instance});
}

const struct place *place_member(struct arena *arena, const struct place *parent, struct str name)
{
    return new_place(arena, (struct place){.parent = parent, .name = name.ptr ? name : STR("")});
}

const struct place *place_item(struct arena *arena, const struct place *parent, size_t index)
{
    return new_place(arena, (struct place){.parent = parent, .index = index});
}

const struct place *place_root_of(const struct place *place)
{
    while (place->parent)
        place = place->parent;
    return place;
}

bool place_equal(const struct place *a, const struct place *b)
{
    for (; a != b; a = a->parent, b = b->parent) {
        if (!a || !b || !a->name.ptr != !b->name.ptr)
            return false;
        if (a->name.ptr ? !str_equal(a->name, b->name) : a->index != b->index)
            return false;
    }
    return true;
}

static void add_path(struct buffer *out, const struct place *place)
{
    if (!place->parent)
        return;
    add_path(out, place->parent);
    if (!place->name.ptr) {
        buffer_format(out, "[%zu]", place->index);
    } else if (text_is_identifier(place->name)) {
        if (out->len)
            buffer_add_char(out, '.');
        buffer_add(out, place->name);
    } else {
        buffer_add_char(out, '[');
        text_add_quoted(out, place->name);
        buffer_add_char(out, ']');
    }
}

struct str place_path(struct arena *arena, const struct place *place)
{
    struct buffer out = {.arena = arena};

    add_path(&out, place);
    return buffer_text(&out);
}

const struct value *value_at(struct arena *arena, const struct value *value,
                             const struct place *place)
{
    struct value *placed = value_copy(arena, value);

    placed->place = place;
    placed->origins = NULL;
    return placed;
}

static void add_origin(struct origin_set *set, struct origin origin)
{
    origin.in_longer_name |= set->in_longer_name;
    if (set->list.count == MOST_ORIGINS) {
        set->incomplete = true;
        return;
    }
    for (size_t i = 0; i < set->list.count; i++) {
        if (set->list.items[i].place == origin.place) {
            set->list.items[i].certain |= origin.certain;
            set->list.items[i].in_longer_name &= origin.in_longer_name;
            return;
        }
    }
    LIST_PUSH(set->arena, &set->list, origin);
}

static bool is_full(const struct origin_set *set)
{
    return set->incomplete && set->list.count == MOST_ORIGINS;
}

void origin_set_add(struct origin_set *set, const struct value *value, bool certain)
{
    if (value->place) {
        add_origin(set, (struct origin){.place = value->place, .certain = certain});
    } else if (value->origins) {
        set->incomplete |= value->origins->incomplete;
        for (size_t i = 0; i < value->origins->count; i++) {
            struct origin origin = value->origins->at[i];

            origin.certain &= certain;
            add_origin(set, origin);
        }
    } else if (value->kind == VALUE_UNKNOWN) {
        set->incomplete = true;
    } else if (value_may_hold_origins(value)) {
        for (size_t i = 0, count = value_count(value); i < count && !is_full(set); i++)
            origin_set_add(set, value_child(value, i), certain);
    }
}

void origin_set_add_unknowns(struct origin_set *set, const struct value *value, bool certain)
{
    if (value->kind == VALUE_UNKNOWN)
        origin_set_add(set, value, certain);
    else if (!value_is_wholly_known(value))
        for (size_t i = 0, count = value_count(value); i < count && !is_full(set); i++)
            origin_set_add_unknowns(set, value_child(value, i), certain);
}

const struct value *origin_set_apply(const struct origin_set *set, const struct value *result)
{
    size_t count = set->list.count;

    if (!count && !set->incomplete && !result->place && !result->origins)
        return result;
    struct value *derived = value_copy(set->arena, result);
    struct origins *origins = NULL;
    if (count || set->incomplete) {
        origins = arena_bytes(set->arena, sizeof *origins + count * sizeof origins->at[0]);
        origins->incomplete = set->incomplete;
        origins->count = count;
        for (size_t i = 0; i < count; i++)
            origins->at[i] = set->list.items[i];
    }
    derived->place = NULL;
    derived->origins = origins;
    return derived;
}
