#include "inputs/json/values.h"

#include <stdio.h>

#include "inputs/secrets/attributes.h"
#include "inputs/secrets/secrets.h"

/* Rules mostly read an attribute or two, and finding those costs less than an index of all. */
enum { MOST_READS_WITHOUT_INDEX = 6 };

struct read_member {
    struct str name;
    const struct value *value;
    const struct read_member *earlier;
};

struct object_index {
    struct json_members value;
    struct json_members unknown;
    struct json_members sensitive;
    struct table read; /* to `struct read_member` */
};

struct lazy_json {
    struct json_reader *reader;
    struct masked masked;
    const struct read_member *latest;
    size_t reads;
    struct object_index *index;
};

/* Most masks hold nothing but `false` and empty collections, and are never looked into. */
static bool marks_any(struct json_node mask)
{
    return mask.kind != NODE_ABSENT && mask.kind != NODE_FALSE && !mask.blank;
}

static struct object_index *index_of(struct lazy_json *object)
{
    struct json_reader *reader = object->reader;

    if (!object->index) {
        object->index = NEW(reader->arena, struct object_index);
        object->index->value = reader_members(reader, object->masked.value);
        object->index->unknown = reader_members(reader, object->masked.unknown);
        object->index->sensitive = reader_members(reader, object->masked.sensitive);
        object->index->read.arena = reader->arena;
    }
    return object->index;
}

/* Both tools sort their keys, so this is seldom false. */
static bool search(const struct lazy_json *object, struct json_node node, struct str name,
                   struct json_node *found)
{
    return json_find(&object->reader->document, node, name, object->reads > 0, found);
}

static void find_child(struct lazy_json *object, struct str name, struct masked *child)
{
    const struct masked *parent = &object->masked;

    if (!object->index && object->reads < MOST_READS_WITHOUT_INDEX &&
        search(object, parent->value, name, &child->value) &&
        search(object, parent->unknown, name, &child->unknown) &&
        search(object, parent->sensitive, name, &child->sensitive)) {
        object->reads++;
        return;
    }
    const struct object_index *index = index_of(object);
    child->value = json_members_find(&index->value, name);
    child->unknown = json_members_find(&index->unknown, name);
    child->sensitive = json_members_find(&index->sensitive, name);
}

static const struct value *lazy_member(void *state, struct str name)
{
    struct lazy_json *object = state;
    struct arena *arena = object->reader->arena;
    const struct masked *parent = &object->masked;
    struct masked child = {.how = parent->how & ~(unsigned)READ_AS_ATTRIBUTES};

    for (const struct read_member *read = object->latest; read; read = read->earlier)
        if (str_equal(read->name, name))
            return read->value;
    const struct read_member *known = object->index ? table_get(&object->index->read, name) : NULL;
    if (known)
        return known->value;

    find_child(object, name, &child);
    if (object->index && object->reader->faulted)
        return &value_unknown;
    if (object->index && child.value.kind == NODE_ABSENT && child.unknown.kind == NODE_ABSENT)
        return NULL;
    name = str_copy(arena, name);
    if (parent->sensitive_paths)
        child.sensitive_paths = table_get(&parent->sensitive_paths->below, name);
    if (parent->place)
        child.place = place_member(arena, parent->place, name);
    struct read_member read = {name, reader_value(object->reader, &child), NULL};
    if (object->index) {
        *table_slot(&object->index->read, name) = arena_copy(arena, &read, sizeof read);
    } else {
        read.earlier = object->latest;
        object->latest = arena_copy(arena, &read, sizeof read);
    }
    return read.value;
}

static void lazy_names(void *state, struct arena *arena, struct str_list *names)
{
    const struct object_index *index = index_of(state);

    for (size_t i = 0; i < index->value.count; i++)
        LIST_PUSH(arena, names, index->value.items[i].name);
    for (size_t i = 0; i < index->unknown.count; i++)
        LIST_PUSH(arena, names, index->unknown.items[i].name);
}

static const struct lazy_object lazy_json_reader = {lazy_member, lazy_names};

static bool has_secret_key(struct lazy_json *object, struct json_node node)
{
    struct secrets *secrets = object->reader->input->secrets;

    for (struct json_cursor at = reader_enter(object->reader, node); at.named && json_next(&at);) {
        struct str key = reader_text(object->reader, at.key);

        if (secrets_within(secrets, key))
            return true;
        const struct value *beside =
            secrets_know_name(secrets, key) ? lazy_member(object, key) : NULL;
        if (beside && (beside->kind == VALUE_UNKNOWN || value_holds(beside) & MARKS))
            return true;
    }
    return false;
}

static struct value *object_value(struct json_reader *reader, const struct masked *masked)
{
    struct lazy_json state = {.reader = reader, .masked = *masked};
    struct lazy_json *object = arena_copy(reader->arena, &state, sizeof state);
    struct value *value = value_lazy_object(reader->arena, &lazy_json_reader, object);

    if (masked->unknown.blank)
        object->masked.unknown = (struct json_node){0};
    if (masked->sensitive.blank)
        object->masked.sensitive = (struct json_node){0};
    if (!(masked->how & READ_AS_ATTRIBUTES) && secrets_exist(reader->input->secrets) &&
        (has_secret_key(object, masked->value) || has_secret_key(object, object->masked.unknown)))
        value->marks = MARK_HIDDEN;
    return value;
}

static struct json_node next_mask(struct json_cursor *mask)
{
    return !mask->named && json_next(mask) ? mask->value : (struct json_node){0};
}

static void fault_misfit(struct json_reader *reader, struct json_node mask)
{
    reader_malformed(reader, mask, "this mask does not fit the value that it is for");
}

static void check_mask_ends(struct json_reader *reader, struct json_cursor *mask)
{
    while (json_next(mask))
        if (marks_any(mask->value))
            fault_misfit(reader, mask->value);
}

static const struct path_tree *paths_of_item(const struct path_tree *paths, size_t index)
{
    char digits[24];

    (void)snprintf(digits, sizeof digits, "%zu", index);
    return table_get(&paths->below, str_of(digits));
}

static const struct value *array_value(struct json_reader *reader, const struct masked *array)
{
    struct json_cursor unknown = reader_enter(reader, array->unknown);
    struct json_cursor sensitive = reader_enter(reader, array->sensitive);
    struct value_list items = {0};

    for (struct json_cursor at = reader_enter(reader, array->value); json_next(&at);) {
        struct masked item = {.value = at.value,
                              .unknown = next_mask(&unknown),
                              .sensitive = next_mask(&sensitive),
                              .how = array->how & ~(unsigned)READ_AS_ATTRIBUTES};

        if (array->sensitive_paths)
            item.sensitive_paths = paths_of_item(array->sensitive_paths, items.count);
        if (array->place)
            item.place = place_item(reader->arena, array->place, items.count);
        LIST_PUSH(reader->arena, &items, reader_value(reader, &item));
    }
    check_mask_ends(reader, &unknown);
    check_mask_ends(reader, &sensitive);
    return value_tuple(reader->arena, &items);
}

static struct value *scalar_value(struct json_reader *reader, const struct masked *masked,
                                  bool is_sensitive)
{
    struct value string = {.kind = VALUE_STRING, .string = reader_text(reader, masked->value)};
    const struct value *value = &string;

    if (masked->value.kind != NODE_STRING)
        value = json_node_value(reader->arena, &reader->document, masked->value);
    else if (masked->how & READ_HIDING_STRINGS && !is_sensitive)
        string.marks = MARK_HIDDEN;
    if (!value) {
        reader_malformed(reader, masked->value, "this number is out of range");
        value = &value_unknown;
    }
    return value_copy(reader->arena,
                      is_sensitive ? value : secrets_guard(reader->input->secrets, value));
}

/* A mask of another shape than its value is harmless as long as it marks nothing. */
static bool mask_fits(struct json_reader *reader, struct json_node mask, struct json_node value)
{
    bool fits = !marks_any(mask) || mask.kind == NODE_TRUE ||
                (mask.kind >= NODE_ARRAY && mask.kind == value.kind);

    if (!fits)
        fault_misfit(reader, mask);
    return fits;
}

static bool is_sensitive(const struct masked *masked)
{
    const struct path_tree *paths = masked->sensitive_paths;
    bool is_leaf = masked->value.kind > NODE_NULL && masked->value.kind < NODE_ARRAY;

    return masked->sensitive.kind == NODE_TRUE || (paths && (paths->is_whole || is_leaf));
}

static bool spells_a_type(struct json_reader *reader, struct json_node node)
{
    struct str text = reader_text(reader, node);

    return node.kind == NODE_ARRAY || str_is(text, "string") || str_is(text, "number") ||
           str_is(text, "bool");
}

/* The keys of a real map are sorted, so only a wrapper has `value` before `type`. */
static struct masked unwrap(struct json_reader *reader, struct masked masked)
{
    struct json_cursor at = reader_enter(reader, masked.value);
    struct json_member pair[2];

    for (size_t i = 0; i < COUNT_OF(pair); i++) {
        if (!at.named || !json_next(&at))
            return masked;
        pair[i] = (struct json_member){reader_text(reader, at.key), at.value};
    }
    size_t type = str_is(pair[0].name, "type") ? 0 : 1;
    if (json_next(&at) || !str_is(pair[type].name, "type") ||
        !str_is(pair[1 - type].name, "value") || !spells_a_type(reader, pair[type].node))
        return masked;
    if (type == 1)
        masked.value = pair[0].node;
    else if (masked.how & READ_REORDERED)
        masked.unknown = WHOLE_MASK;
    return masked;
}

static const struct value *read_unwrapped(struct json_reader *reader, const struct masked *masked)
{
    enum node_kind kind = masked->value.kind;
    bool is_marked = is_sensitive(masked);
    struct value *value;

    if (masked->unknown.kind == NODE_TRUE || !mask_fits(reader, masked->unknown, masked->value) ||
        (kind > NODE_NULL && !mask_fits(reader, masked->sensitive, masked->value)))
        value = value_copy(reader->arena, &value_unknown);
    else if (kind == NODE_ABSENT)
        return NULL;
    else if (kind == NODE_OBJECT)
        value = object_value(reader, masked);
    else if (kind == NODE_ARRAY)
        value = value_copy(reader->arena, array_value(reader, masked));
    else
        value = scalar_value(reader, masked, is_marked);
    value->place = masked->place;
    if (is_marked)
        value->marks |= MARK_SENSITIVE;
    return value;
}

const struct value *reader_value(struct json_reader *reader, const struct masked *masked)
{
    if (masked->how & READ_UNWRAPPING && !(masked->how & READ_AS_ATTRIBUTES)) {
        struct masked inner = unwrap(reader, *masked);

        return read_unwrapped(reader, &inner);
    }
    return read_unwrapped(reader, masked);
}

static void gather_member(struct secrets *secrets, const struct value *object, struct str name)
{
    const struct value *member = value_member(object, name);

    if (member)
        secrets_add_marked(secrets, member);
}

void reader_gather(struct json_reader *reader, const struct masked *masked)
{
    struct secrets *secrets = reader->input->secrets;
    const struct path_tree *paths = masked->sensitive_paths;

    if (masked->value.kind <= NODE_NULL || (!paths && !marks_any(masked->sensitive)))
        return;
    const struct value *value = reader_value(reader, masked);
    if (value->kind != VALUE_OBJECT || value->marks & MARK_SENSITIVE) {
        (masked->how & READ_AS_OUTPUT ? secrets_add_output : secrets_add_marked)(secrets, value);
        return;
    }
    for (struct json_cursor at = reader_enter(reader, masked->sensitive); json_next(&at);)
        if (marks_any(at.value))
            gather_member(secrets, value, reader_text(reader, at.key));
    for (size_t i = 0; paths && i < paths->keys.count; i++)
        gather_member(secrets, value, paths->keys.items[i]);
}

/* Most attributes are null or empty, and most names harmless, so few are worth decoding. */
static bool may_hide(struct json_reader *reader, struct json_node key, struct json_node value)
{
    if (value.kind <= NODE_TRUE || (value.kind != NODE_NUMBER && value.end - value.start == 2))
        return false;
    if (key.kind && secrets_name_may_hide(reader->input->secrets, reader_text(reader, key)))
        return true;
    if (value.kind < NODE_ARRAY)
        return false;
    for (struct json_cursor at = reader_enter(reader, value); json_next(&at);)
        if (may_hide(reader, at.key, at.value))
            return true;
    return false;
}

void reader_gather_attributes(struct json_reader *reader, const struct masked *masked,
                              const struct instance *instance)
{
    const struct value *attributes = NULL;

    for (struct json_cursor at = reader_enter(reader, masked->value); at.named && json_next(&at);) {
        if (!may_hide(reader, at.key, at.value))
            continue;
        if (!attributes)
            attributes = reader_value(reader, masked);
        attribute_gather(instance, attributes, reader_text(reader, at.key));
    }
}

void reader_gather_unchanged(struct json_reader *reader, const void *state,
                             struct masked (*attributes_of)(const struct instance *))
{
    for (enum view view = VIEW_RESOURCES; view <= VIEW_DATA; view++) {
        const struct instance_list *instances = input_view(reader->input, view);

        for (size_t i = 0; i < instances->count; i++) {
            if (instances->items[i]->origin != state)
                continue;
            struct masked attributes = attributes_of(instances->items[i]);
            reader_gather_attributes(reader, &attributes, instances->items[i]);
        }
    }
}

static bool named_may_hide(struct json_reader *reader, const struct masked *masked, struct str name)
{
    return name_is_secret_like(name) || may_hide(reader, (struct json_node){0}, masked->value);
}

const struct value *reader_named_value(struct json_reader *reader, const struct masked *masked,
                                       struct str name)
{
    const struct value *value = reader_value(reader, masked);

    return value && named_may_hide(reader, masked, name)
               ? secrets_guard_as(reader->input->secrets, value, secrecy_of_name(name))
               : value;
}

void reader_gather_named(struct json_reader *reader, const struct masked *masked, struct str name)
{
    reader_gather(reader, masked);
    if (named_may_hide(reader, masked, name))
        reader_named_value(reader, masked, name);
}
