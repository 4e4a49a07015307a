#include "core/value.h"

#include <stdlib.h>

#include "core/limits.h"

/* In `holds`, while a lazy object at or below the collection has not been read whole. */
enum { HOLDS_UNREAD = 8 };

/* In `holds`, when something below the collection has a place or origins. */
enum { HOLDS_ORIGINS = 16 };

/* What a value costs before its text, for LIMIT_VALUE_BYTES. */
enum { VALUE_OVERHEAD = 16 };

/* Locals can double what is known of an unknown, as they can double a value. */
enum { MOST_REFINED_BYTES = 16 << 20, MOST_REFINED_DEPTH = 128 };

/* Shared by the copies of a value, so that all of them gain from what one has read. */
struct collection {
    struct arena *home;
    size_t count;
    union {
        const struct value *const *items;
        const struct member *members;
    };
    size_t bytes;
    struct weight refined; /* of what is known of the unknowns below it */
    uint32_t depth;
    uint8_t holds;
    bool listed; /* false while a lazy object's members are not in `members` */
    const struct lazy_object *reader;
    void *state;
    void *cache;
};

const struct value value_null = {.kind = VALUE_NULL};
const struct value value_true = {.kind = VALUE_BOOL, .boolean = true};
const struct value value_false = {.kind = VALUE_BOOL, .boolean = false};
const struct value value_unknown = {.kind = VALUE_UNKNOWN};

/* These two alone have no `collection`. */
const struct value value_empty_tuple = {.kind = VALUE_TUPLE};
const struct value value_empty_object = {.kind = VALUE_OBJECT};

static struct collection *collection_of(const struct value *value)
{
    return value_is_collection(value) ? value->collection : NULL;
}

const struct value *value_number(struct arena *arena, struct number number)
{
    return value_copy(arena, &(struct value){.kind = VALUE_NUMBER, .number = number});
}

const struct value *value_integer(struct arena *arena, int64_t integer)
{
    return value_number(arena, number_of(integer));
}

const struct value *value_string(struct arena *arena, struct str text)
{
    return value_copy(arena,
                      &(struct value){.kind = VALUE_STRING, .string = text.ptr ? text : STR("")});
}

const struct value *value_null_of(struct arena *arena, const struct type *type)
{
    return value_copy(arena, &(struct value){.kind = VALUE_NULL, .type = type});
}

const struct value *value_unknown_of(struct arena *arena, const struct type *type)
{
    return value_copy(arena, &(struct value){.kind = VALUE_UNKNOWN, .type = type});
}

static struct weight refined_weight(const struct value *value)
{
    if (value->kind == VALUE_UNKNOWN && value->refinement)
        return value->refinement->weight;
    return collection_of(value) ? value->collection->refined : (struct weight){0};
}

static void add_weight(struct weight *sum, size_t bytes, uint32_t depth)
{
    bytes += sum->bytes;
    sum->bytes = bytes > UINT32_MAX ? UINT32_MAX : (uint32_t)bytes;
    sum->depth = depth > sum->depth ? depth : sum->depth;
}

const struct value *value_refine(struct arena *arena, const struct value *unknown,
                                 struct refinement refinement)
{
    struct value *refined = value_copy(arena, unknown);
    struct weight inner = {0};

    refinement.weight = inner;
    for (size_t i = 0; i < REFINEMENT_PARTS; i++) {
        const struct value *part = refinement.parts[i];

        if (!part)
            continue;
        struct weight below = refined_weight(part);
        uint32_t depth = collection_of(part) ? part->collection->depth : 0;

        add_weight(&inner, below.bytes, below.depth);
        add_weight(&refinement.weight, value_bytes(part) + below.bytes, depth + below.depth + 1);
    }
    if (inner.bytes > MOST_REFINED_BYTES || refinement.weight.bytes > LIMIT_VALUE_BYTES ||
        refinement.weight.depth > MOST_REFINED_DEPTH)
        refinement = (struct refinement){.not_null = refinement.not_null, .is_traced = true};
    refined->refinement = arena_copy(arena, &refinement, sizeof refinement);
    return refined;
}

bool value_is_described(const struct value *value)
{
    const struct refinement *known = value->kind == VALUE_UNKNOWN ? value->refinement : NULL;

    return known && (known->attributes || known->form || known->at_least > 0 || known->encoded ||
                     known->pieces || known->alternatives || known->certain_items);
}

bool value_is_not_null(const struct value *value)
{
    if (value->kind != VALUE_UNKNOWN)
        return value->kind != VALUE_NULL;
    return value->refinement && (value->refinement->not_null || value->refinement->certain_items);
}

static unsigned holds_so_far(const struct value *value)
{
    const struct collection *collection = collection_of(value);
    unsigned own = value->marks | (value->place || value->origins ? HOLDS_ORIGINS : 0U);

    if (value->kind == VALUE_UNKNOWN)
        return own | HOLDS_UNKNOWN;
    return own | (collection ? collection->holds : 0U);
}

size_t value_bytes(const struct value *value)
{
    const struct collection *collection = collection_of(value);

    if (value->kind == VALUE_STRING)
        return VALUE_OVERHEAD + value->string.len;
    return VALUE_OVERHEAD + (collection ? collection->bytes : 0);
}

static void take_in(struct collection *collection, const struct value *child, size_t name_size)
{
    const struct collection *below = collection_of(child);
    unsigned holds = holds_so_far(child);

    collection->holds |= (uint8_t)holds;
    if (holds & HOLDS_UNKNOWN)
        add_weight(&collection->refined, refined_weight(child).bytes, refined_weight(child).depth);
    if (collection->bytes <= LIMIT_VALUE_BYTES)
        collection->bytes += value_bytes(child) + name_size;
    if (below && below->depth >= collection->depth)
        collection->depth = below->depth + 1;
}

static struct value *new_collection(struct arena *arena, enum value_kind kind,
                                    const struct type *element, size_t count)
{
    struct collection *collection = arena_bytes(arena, sizeof *collection);

    *collection = (struct collection){.home = arena, .count = count, .depth = 1, .listed = true};
    return value_copy(
        arena, &(struct value){.kind = (uint8_t)kind, .type = element, .collection = collection});
}

const struct value *value_sequence(struct arena *arena, enum value_kind kind,
                                   const struct type *element, const struct value *const *items,
                                   size_t count)
{
    struct value *value = new_collection(arena, kind, element, count);

    value->collection->items = items;
    for (size_t i = 0; i < count; i++)
        take_in(value->collection, items[i], 0);
    return value;
}

static int compare_by_name_then_position(const void *a, const void *b)
{
    const struct member *x = *(const struct member *const *)a;
    const struct member *y = *(const struct member *const *)b;
    int order = str_compare(x->name, y->name);

    return order ? order : (x > y) - (x < y);
}

/* qsort is not stable, so it sorts pointers, whose order tells which member came last. */
static struct member *sort_members(struct arena *arena, struct member *members, size_t *count)
{
    size_t ordered = 1;

    while (ordered < *count && str_compare(members[ordered - 1].name, members[ordered].name) < 0)
        ordered++;
    if (ordered >= *count)
        return members;

    const struct member **order = NEW_ARRAY(arena, const struct member *, *count);
    struct member *sorted = NEW_ARRAY(arena, struct member, *count);
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++)
        order[i] = &members[i];
    qsort(order, *count, sizeof(const struct member *), compare_by_name_then_position);
    for (size_t i = 0; i < *count; i++)
        if (i + 1 == *count || !str_equal(order[i]->name, order[i + 1]->name))
            sorted[kept++] = *order[i];
    *count = kept;
    return sorted;
}

const struct value *value_mapping(struct arena *arena, enum value_kind kind,
                                  const struct type *element, struct member *members, size_t count)
{
    members = sort_members(arena, members, &count);
    struct value *value = new_collection(arena, kind, element, count);

    value->collection->members = members;
    for (size_t i = 0; i < count; i++)
        take_in(value->collection, members[i].value, members[i].name.len);
    return value;
}

struct value *value_with_children(struct arena *arena, const struct value *value,
                                  enum value_kind kind, const struct type *element,
                                  const struct value *const *children)
{
    struct value *copy = value_copy(arena, value);
    size_t count = value_count(value);

    if (value_is_sequence(value)) {
        copy->collection = value_sequence(arena, kind, element, children, count)->collection;
    } else if (value_is_mapping(value)) {
        struct member *members = NEW_ARRAY(arena, struct member, count);

        for (size_t i = 0; i < count; i++)
            members[i] = (struct member){value_members(value).at[i].name, children[i]};
        copy->collection = value_mapping(arena, kind, element, members, count)->collection;
    }
    copy->kind = (uint8_t)kind;
    copy->type = element;
    return copy;
}

const struct value *value_tuple(struct arena *arena, const struct value_list *items)
{
    return value_sequence(arena, VALUE_TUPLE, NULL, items->items, items->count);
}

const struct value *value_object(struct arena *arena, const struct member_list *members)
{
    return value_mapping(arena, VALUE_OBJECT, NULL, members->items, members->count);
}

const struct value *value_rebuild(struct arena *arena, const struct value *collection,
                                  const struct value *(*change)(struct arena *,
                                                                const struct value *))
{
    struct value_list items = {0};
    struct member_list members = {0};

    for (size_t i = 0; i < value_count(collection); i++) {
        const struct value *child = change(arena, value_child(collection, i));

        if (value_is_mapping(collection))
            LIST_PUSH(arena, &members,
                      (struct member){value_members(collection).at[i].name, child});
        else
            LIST_PUSH(arena, &items, child);
    }
    return value_is_mapping(collection) ? value_object(arena, &members)
                                        : value_tuple(arena, &items);
}

const struct value *value_strings(struct arena *arena, const struct str_list *texts)
{
    const struct value **items = NEW_ARRAY(arena, const struct value *, texts->count);

    for (size_t i = 0; i < texts->count; i++)
        items[i] = value_string(arena, texts->items[i]);
    return value_sequence(arena, VALUE_LIST, &type_string, items, texts->count);
}

const struct value *value_record(struct arena *arena, const struct member *members, size_t count)
{
    return value_mapping(arena, VALUE_OBJECT, NULL,
                         arena_copy(arena, members, count * sizeof *members), count);
}

struct value *value_lazy_object(struct arena *arena, const struct lazy_object *reader, void *state)
{
    struct value *value = new_collection(arena, VALUE_OBJECT, NULL, 0);

    value->collection->holds = HOLDS_UNREAD;
    value->collection->listed = false;
    value->collection->reader = reader;
    value->collection->state = state;
    return value;
}

bool value_is_lazy(const struct value *value)
{
    return collection_of(value) && value->collection->reader;
}

void *value_lazy_state(const struct value *value, const struct lazy_object *reader)
{
    const struct collection *collection = collection_of(value);

    return collection && collection->reader == reader ? collection->state : NULL;
}

static void list_members(struct collection *object)
{
    struct str_list names = {0};
    struct member_list members = {0};

    object->reader->names(object->state, object->home, &names);
    str_list_sort_unique(&names);
    for (size_t i = 0; i < names.count; i++) {
        const struct value *value = object->reader->member(object->state, names.items[i]);

        if (value)
            LIST_PUSH(object->home, &members, (struct member){names.items[i], value});
    }
    object->members = members.items;
    object->count = members.count;
    object->listed = true;
}

struct items value_items(const struct value *value)
{
    if (!value_is_sequence(value) || !value->collection)
        return (struct items){0};
    return (struct items){value->collection->items, value->collection->count};
}

struct members value_members(const struct value *value)
{
    if (!value_is_mapping(value) || !value->collection)
        return (struct members){0};
    if (!value->collection->listed)
        list_members(value->collection);
    return (struct members){value->collection->members, value->collection->count};
}

size_t value_count(const struct value *value)
{
    return value_is_mapping(value) ? value_members(value).count : value_items(value).count;
}

const struct value *value_child(const struct value *value, size_t index)
{
    if (index >= value_count(value))
        return NULL;
    return value_is_mapping(value) ? value->collection->members[index].value
                                   : value->collection->items[index];
}

/* An item points to its collection, and that to its state, so each is asked for a few turns after
 * the last. */
void value_prefetch(const struct value *sequence, size_t index)
{
    enum {
        STATE_AHEAD = 3,
        COLLECTION_AHEAD = 6,
        ITEM_AHEAD = 9,
        CACHE_LINE = 64,
        STATE_BYTES = 320
    };
    struct items items = value_items(sequence);

    if (index + ITEM_AHEAD >= items.count)
        return;
    __builtin_prefetch(items.at[index + ITEM_AHEAD]);
    __builtin_prefetch(&items.at[index + ITEM_AHEAD]->collection);
    const struct collection *later = collection_of(items.at[index + COLLECTION_AHEAD]);
    if (later)
        __builtin_prefetch(&later->reader);
    const struct collection *sooner = collection_of(items.at[index + STATE_AHEAD]);
    /* The state may be shorter, and a pointer may not be moved past its object. */
    for (uintptr_t at = 0; sooner && sooner->reader && at < STATE_BYTES; at += CACHE_LINE)
        __builtin_prefetch(
            (const void *)((uintptr_t)sooner->state + at)); /* NOLINT(performance-no-int-to-ptr) */
}

const struct value *value_member(const struct value *value, struct str name)
{
    const struct collection *mapping = value_is_mapping(value) ? value->collection : NULL;

    if (mapping && mapping->reader)
        return mapping->reader->member(mapping->state, name);
    if (!mapping || !mapping->count)
        return NULL;
    const struct member *found =
        bsearch(&name, mapping->members, mapping->count, sizeof *found, str_compare_items);
    return found ? found->value : NULL;
}

struct str value_member_text(const struct value *value, struct str name)
{
    const struct value *member = value_member(value, name);

    return member && member->kind == VALUE_STRING ? member->string : STR("");
}

static unsigned holds_in_all(const struct value *value)
{
    if (holds_so_far(value) & HOLDS_UNREAD) {
        unsigned holds = 0;

        for (size_t i = 0, count = value_count(value); i < count; i++)
            holds |= holds_in_all(value_child(value, i));
        value->collection->holds = (uint8_t)holds;
    }
    return holds_so_far(value);
}

unsigned value_holds(const struct value *value)
{
    return holds_in_all(value) & (MARKS | HOLDS_UNKNOWN);
}

bool value_may_hold_origins(const struct value *value)
{
    return holds_so_far(value) & (HOLDS_ORIGINS | HOLDS_UNKNOWN | HOLDS_UNREAD);
}

bool value_is_oversized(const struct value *value)
{
    const struct collection *collection = collection_of(value);

    return value_bytes(value) > LIMIT_VALUE_BYTES ||
           (collection && collection->depth > LIMIT_NESTING);
}

static const struct type *structure_type(struct arena *arena, const struct value *value)
{
    size_t count = value_count(value);
    struct type_field *fields = NEW_ARRAY(arena, struct type_field, count);
    bool named = value->kind == VALUE_OBJECT;

    for (size_t i = 0; i < count; i++) {
        if (named)
            fields[i].name = value->collection->members[i].name;
        fields[i].type = value_type(arena, value_child(value, i));
    }
    return type_structure(arena, named ? TYPE_OBJECT : TYPE_TUPLE, fields, count);
}

const struct type *value_type(struct arena *arena, const struct value *value)
{
    const struct type *given = value->type ? value->type : &type_any;

    switch ((enum value_kind)value->kind) {
    case VALUE_BOOL:
        return &type_bool;
    case VALUE_NUMBER:
        return &type_number;
    case VALUE_STRING:
        return &type_string;
    case VALUE_LIST:
        return type_collection(arena, TYPE_LIST, given);
    case VALUE_SET:
        return type_collection(arena, TYPE_SET, given);
    case VALUE_MAP:
        return type_collection(arena, TYPE_MAP, given);
    case VALUE_TUPLE:
    case VALUE_OBJECT:
        return structure_type(arena, value);
    case VALUE_UNKNOWN:
    case VALUE_NULL:
        break;
    }
    return given;
}

const char *value_kind_name(const struct value *value)
{
    static const char *const names[] = {
        [VALUE_UNKNOWN] = "an unknown value",
        [VALUE_NULL] = "null",
        [VALUE_BOOL] = "a bool",
        [VALUE_NUMBER] = "a number",
        [VALUE_STRING] = "a string",
        [VALUE_LIST] = "a list",
        [VALUE_SET] = "a set",
        [VALUE_TUPLE] = "a tuple",
        [VALUE_MAP] = "a map",
        [VALUE_OBJECT] = "an object",
    };

    return names[value->kind];
}

void **value_cache(const struct value *collection, struct arena **home)
{
    if (!collection_of(collection))
        return NULL;
    *home = collection->collection->home;
    return &collection->collection->cache;
}
