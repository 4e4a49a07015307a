#include "inputs/join/join_keys.h"

#include "core/text.h"
#include "eval/access.h"
#include "inputs/join/candidates.h"
#include "inputs/source/interpreter/trace.h"

/* How many arguments that copy one another are followed for one value. */
enum { MOST_COPIES = 256 };

struct key_search {
    struct joins *joins;
    struct join_keys *join_keys;
    struct table followed; /* places, by their text and certainty */
    unsigned depth;
};

/* A string, a number, an unknown or a whole instance that lies on a path. */
struct leaf {
    const struct value *value;
    bool certain; /* false for an unknown in which the path is lost */
};

struct leaves {
    struct arena *arena;
    struct LIST(struct leaf) list;
    bool has_unknown;
};

static void gather(struct leaves *leaves, const struct value *value, struct str path)
{
    struct str rest = path;
    struct str name = str_take(&rest, '.');
    const struct value *encoded = value_refinement(value).encoded;
    bool is_instance = value->place && !value->place->parent && value->place->instance;

    if (encoded && !path.len) {
        gather(leaves, encoded, path);
    } else if (value->kind == VALUE_UNKNOWN || (!path.len && is_instance)) {
        LIST_PUSH(leaves->arena, &leaves->list, (struct leaf){value, !path.len});
        leaves->has_unknown = true;
    } else if (value_is_mapping(value) && path.len) {
        if (value_member(value, name))
            gather(leaves, value_member(value, name), rest);
    } else if (value_is_collection(value)) {
        for (size_t i = 0, count = value_count(value); i < count; i++)
            gather(leaves, access_child(leaves->arena, value, i), path);
    } else if (!path.len && value->kind >= VALUE_NUMBER) {
        LIST_PUSH(leaves->arena, &leaves->list, (struct leaf){value, true});
    }
}

static struct leaves leaves_of(struct arena *arena, const struct value *value, struct str path)
{
    struct leaves leaves = {.arena = arena};

    if (value)
        gather(&leaves, value, path);
    return leaves;
}

static bool is_known(const struct value *leaf)
{
    return leaf->kind == VALUE_STRING || leaf->kind == VALUE_NUMBER;
}

static struct str text_of(struct arena *arena, const struct value *leaf)
{
    return leaf->kind == VALUE_STRING ? leaf->string : number_text(arena, leaf->number);
}

enum containment text_containment(struct str text, struct str part)
{
    enum containment holding = HOLDS_NOT;

    for (size_t at = 0, found;
         part.len && (found = str_find(str_slice(text, at, text.len), part)) != STR_NOT_FOUND;
         at += part.len) {
        at += found;
        if (!(at && text_continues_name(text, at - 1)) && !text_continues_name(text, at + part.len))
            return HOLDS_WHOLE;
        holding = HOLDS_IN_LONGER_NAME;
    }
    return holding;
}

void join_keys_add_text(struct join_keys *join_keys, struct str text, bool certain,
                        struct str settled_type)
{
    if (!text.len)
        return;
    join_keys_add(join_keys, (struct join_key){JOIN_KEY_TEXT, text, certain, settled_type});
    join_keys_add(join_keys,
                  (struct join_key){.kind = JOIN_KEY_ANY_TEXT, .settled_type = settled_type});
}

struct str unknown_key(struct arena *arena, const struct value *unknown)
{
    /* The copies of one computed unknown, as of a local, share the record of its origins. */
    const void *identity = unknown->origins ? (const void *)unknown->origins : unknown;

    return unknown->place ? place_text(arena, unknown->place) : str_format(arena, "%p", identity);
}

static const struct instance *managed_instance(const struct place *place)
{
    const struct instance *instance = place_root_of(place)->instance;

    return instance && instance->mode == MODE_MANAGED ? instance : NULL;
}

bool unknown_is_free(const struct value *unknown)
{
    const struct origins *origins = unknown->origins;
    bool all_managed = true;

    if (unknown->place || !origins || origins->incomplete)
        return !unknown->place || !managed_instance(unknown->place);
    for (size_t i = 0; i < origins->count; i++) {
        bool managed = managed_instance(origins->at[i].place);

        if (managed && origins->at[i].certain)
            return false;
        all_managed &= managed;
    }
    return !all_managed;
}

static void add_anything_keys(struct key_search *search)
{
    join_keys_add(search->join_keys, (struct join_key){.kind = JOIN_KEY_ANYTHING});
}

/* The type whose namesakes a value from this place is not about; empty if there is none. */
static struct str type_settled_by(const struct place *place)
{
    const struct instance *instance = place ? managed_instance(place) : NULL;
    bool names_it = instance && (!place->parent ||
                                 attribute_identifies(instance->type, place_attribute(place)));

    return names_it ? instance->type : STR("");
}

static bool add_argument_keys(struct key_search *search, const struct value *value,
                              const struct place *place, struct str path, bool certain);

/* Adds keys for the instance, and what the argument at the place was set to, unless that is the
 * instance's own name. True if the argument's join keys stand for the value. */
static bool add_place_keys(struct key_search *search, const struct value *value,
                           const struct place *place, bool certain)
{
    struct arena *arena = search->join_keys->arena;
    const struct place *root = place_root_of(place);

    if (!root->instance)
        return false;
    join_keys_add(
        search->join_keys,
        (struct join_key){.kind = JOIN_KEY_ADDRESS, .key = root->name, .certain = certain});
    if (value->kind == VALUE_UNKNOWN)
        join_keys_by_borrowed_id(search->joins, search->join_keys, root->name,
                                 place_attribute(place));
    if (!place->parent || attribute_identifies(root->instance->type, place_attribute(place)) ||
        !search->joins->source || !source_trace(search->joins->source, place))
        return false;
    if (!table_add(&search->followed,
                   str_format(arena, "%d%s", certain, place_text(arena, place).ptr)))
        return true;
    if (++search->depth > MOST_COPIES)
        add_anything_keys(search);
    else
        add_argument_keys(search, value, place, STR(""), certain);
    search->depth--;
    return true;
}

static void add_known_keys(struct key_search *search, const struct value *value, bool certain)
{
    struct str text = text_of(search->join_keys->arena, value);
    struct str settled_type = type_settled_by(value->place);

    if (value->place && add_place_keys(search, value, value->place, certain))
        return;
    for (size_t i = 0; value->origins && i < value->origins->count; i++) {
        struct origin origin = value->origins->at[i];
        const struct value *part = joins_value_at(search->joins, origin.place);

        /* "${a.name}-logs" is another name, and no pointer to a. */
        if (!part || part->kind != VALUE_STRING ||
            text_containment(text, part->string) != HOLDS_IN_LONGER_NAME)
            add_place_keys(search, part ? part : &value_unknown, origin.place,
                           certain && origin.certain);
    }
    if (value->kind == VALUE_STRING)
        join_keys_add_text(search->join_keys, text, certain, settled_type);
}

static void add_unknown_keys(struct key_search *search, const struct value *value, bool certain)
{
    struct arena *arena = search->join_keys->arena;

    if (value->place && add_place_keys(search, &value_unknown, value->place, certain))
        return;
    for (size_t i = 0; value->origins && i < value->origins->count; i++) {
        struct origin origin = value->origins->at[i];
        struct str type = type_settled_by(origin.place);

        /* "${a.id}-logs" does not name a, and may name another of its type. */
        if (origin.in_longer_name && type.len)
            type = STR("");
        else
            add_place_keys(search, &value_unknown, origin.place, certain && origin.certain);
        join_keys_add(
            search->join_keys,
            (struct join_key){JOIN_KEY_INGREDIENT, place_text(arena, origin.place), false, type});
    }
    join_keys_add(search->join_keys, (struct join_key){JOIN_KEY_UNKNOWN, unknown_key(arena, value),
                                                       certain, type_settled_by(value->place)});
    if (unknown_is_free(value))
        add_anything_keys(search);
}

/* A leaf whose place or origins are where it was read, and not where it is used. */
static void add_given_keys(struct key_search *search, const struct value *leaf, bool certain)
{
    if (is_known(leaf))
        add_known_keys(search, leaf, certain);
    else
        add_unknown_keys(search, leaf, certain);
}

static struct table texts_of(const struct leaves *leaves)
{
    struct table texts = {.arena = leaves->arena};

    for (size_t i = 0; i < leaves->list.count; i++)
        if (is_known(leaves->list.items[i].value))
            table_add(&texts, text_of(leaves->arena, leaves->list.items[i].value));
    return texts;
}

/* The input's known values win over source, which tells where they, and the unknowns, came from. */
static void add_traced_keys(struct key_search *search, const struct leaves *actual,
                            const struct leaves *given, bool certain)
{
    struct table actual_texts = texts_of(actual);
    struct table given_texts = texts_of(given);

    for (size_t i = 0; i < given->list.count; i++) {
        struct leaf leaf = given->list.items[i];

        if (actual->has_unknown ||
            (is_known(leaf.value) && table_get(&actual_texts, text_of(given->arena, leaf.value))))
            add_given_keys(search, leaf.value, certain && leaf.certain);
    }
    for (size_t i = 0; i < actual->list.count; i++) {
        const struct value *leaf = actual->list.items[i].value;

        if (leaf->kind == VALUE_STRING && !table_get(&given_texts, leaf->string))
            join_keys_add_text(search->join_keys, leaf->string, certain, STR(""));
    }
}

static bool add_configured_keys(struct key_search *search, const struct leaves *actual,
                                const struct place *place, struct str path)
{
    struct reference_candidates candidates =
        candidates_at(search->joins, actual->arena, place, path);

    for (size_t i = 0; i < actual->list.count; i++)
        if (actual->list.items[i].value->kind == VALUE_STRING)
            candidates_add_text_keys(search->joins, search->join_keys, &candidates,
                                     actual->list.items[i].value->string);
    if (actual->has_unknown)
        candidates_add_unknown_keys(search->joins, search->join_keys, &candidates);
    return candidates.is_set;
}

/* Adds keys for what lies at `path` below an argument. False when the configuration does not set
 * it. */
static bool add_argument_keys(struct key_search *search, const struct value *value,
                              const struct place *place, struct str path, bool certain)
{
    struct source *source = search->joins->source;
    struct leaves actual = leaves_of(search->join_keys->arena, value, path);
    struct source_site site;

    if (!actual.list.count)
        return true;
    if (!source)
        return add_configured_keys(search, &actual, place, path);
    const struct value *traced = source_trace(source, place);
    struct leaves given = leaves_of(actual.arena, traced, path);

    if (!traced && actual.has_unknown && !source_locate(source, place, &site))
        add_anything_keys(search);
    add_traced_keys(search, &actual, &given, certain);
    return traced;
}

/* A value that was read from an instance points at what it was set to. It also points at that
 * instance, if it is its name or the provider computes it. */
static void add_read_keys(struct key_search *search, const struct value *value)
{
    struct join_keys *join_keys = search->join_keys;
    const struct instance *instance = place_root_of(value->place)->instance;
    size_t first = join_keys->list.count;
    bool is_set = add_argument_keys(search, value, value->place, STR(""), true);

    if (value->kind == VALUE_NULL ||
        (is_set && !attribute_identifies(instance->type, place_attribute(value->place))))
        return;
    for (size_t i = first; i < join_keys->list.count; i++)
        if (join_key_is_by_identity(&join_keys->list.items[i]))
            join_keys->list.items[i].settled_type = type_settled_by(value->place);
    join_keys_add(
        join_keys,
        (struct join_key){.kind = JOIN_KEY_ADDRESS, .key = instance->address, .certain = true});
    if (value->kind == VALUE_UNKNOWN)
        add_unknown_keys(search, value, true);
}

static void add_value_keys(struct key_search *search, const struct value *value)
{
    const struct place *place = value->place;
    const struct instance *instance =
        place ? place_root_of(place)->instance : instance_of_value(value);
    const struct value *encoded = value_refinement(value).encoded;

    if (instance && (!place || !place->parent)) {
        join_keys_add(
            search->join_keys,
            (struct join_key){.kind = JOIN_KEY_ADDRESS, .key = instance->address, .certain = true});
    } else if (instance) {
        add_read_keys(search, value);
    } else if (encoded || value_is_collection(value)) {
        if (encoded)
            add_value_keys(search, encoded);
        for (size_t i = 0, count = value_count(value); i < count; i++)
            add_value_keys(search, access_child(search->join_keys->arena, value, i));
    } else if (value->kind == VALUE_UNKNOWN && !search->joins->source) {
        add_anything_keys(search);
    } else if (value->kind == VALUE_UNKNOWN || is_known(value)) {
        add_given_keys(search, value, true);
    }
}

void join_keys_of_value(struct joins *joins, struct join_keys *join_keys, const struct value *value)
{
    add_value_keys(&(struct key_search){joins, join_keys, {.arena = join_keys->arena}, 0}, value);
}

void join_keys_of_attribute(struct joins *joins, struct join_keys *join_keys,
                            struct instance *instance, struct str path)
{
    struct key_search search = {joins, join_keys, {.arena = join_keys->arena}, 0};
    const struct value *values = instance_part(instance, PART_AFTER);
    struct str name = str_take(&path, '.');
    const struct value *value = values->kind == VALUE_UNKNOWN ? values : value_member(values, name);

    if (value)
        add_argument_keys(&search, value,
                          place_member(join_keys->arena, instance_place(instance), name), path,
                          true);
}
