/* With no schema to ask, an instance is known by the attributes that providers conventionally use
 * for it. A string that merely happens to be unique, such as a region, identifies nothing. */
#include "inputs/join/candidates.h"
#include "inputs/join/join_keys.h"
#include "inputs/source/interpreter/trace.h"
#include "rules/identity-words.inc"

/* How many ids that stand for one another are followed. Edited JSON can make a cycle of them. */
enum { MOST_BORROWED_IDS = 2 };

static bool is_document(struct str attribute)
{
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        if (str_equal(attribute, documents[i]))
            return true;
    return false;
}

static bool is_last_words(struct str type, struct str words)
{
    return words.len && words.len < type.len && str_ends_with(type, words) &&
           type.ptr[type.len - words.len - 1] == '_';
}

bool attribute_identifies(struct str type, struct str attribute)
{
    if (is_document(attribute))
        return false;
    for (size_t i = 0; i < COUNT_OF(identifying_attributes); i++)
        if (str_equal(attribute, identifying_attributes[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (str_ends_with(attribute, endings[i]) &&
            is_last_words(type, str_slice(attribute, 0, attribute.len - endings[i].len)))
            return true;
    return is_last_words(type, attribute);
}

static void add_names_from_type(struct arena *arena, struct str type, struct str_list *names)
{
    for (str_take(&type, '_'); type.len; str_take(&type, '_')) {
        if (!is_document(type))
            LIST_PUSH(arena, names, type);
        for (size_t i = 0; i < COUNT_OF(endings); i++)
            LIST_PUSH(arena, names, str_format(arena, "%.*s%s", STR_ARG(type), endings[i].ptr));
    }
}

static bool has_own_name(const struct value *values)
{
    for (size_t i = 0; i < COUNT_OF(own_names); i++)
        if (value_member(values, own_names[i]))
            return true;
    return false;
}

/* Asking for each by name spares a lazy object from decoding the rest. */
static struct str_list identifying_names(struct arena *arena, struct str type)
{
    struct str_list names = {0};

    for (size_t i = 0; i < COUNT_OF(identifying_attributes); i++)
        LIST_PUSH(arena, &names, identifying_attributes[i]);
    add_names_from_type(arena, type, &names);
    return names;
}

/* The arguments that can name an instance of a type which this one extends, such as `bucket` for
 * `aws_s3_bucket_versioning`. */
static struct str_list owner_arguments(struct joins *joins, struct arena *arena, struct str type)
{
    struct str_list names = {0};

    for (size_t end = 0; end < type.len; end++)
        if (type.ptr[end] == '_' && table_get(&joins->group_by_type, str_slice(type, 0, end)))
            add_names_from_type(arena, str_slice(type, 0, end), &names);
    return names;
}

/* What only configures another instance, and has no name of its own, often takes that one's id. */
void join_keys_by_borrowed_id(struct joins *joins, struct join_keys *join_keys, struct str address,
                              struct str attribute)
{
    if (!str_is(attribute, "id"))
        return;
    struct instance_list found = joins_instances(joins, address);
    if (!found.count || found.items[0]->mode != MODE_MANAGED)
        return;
    struct str_list names = owner_arguments(joins, join_keys->arena, found.items[0]->type);
    const struct value *values = names.count ? instance_part(found.items[0], PART_AFTER) : NULL;
    size_t first = join_keys->list.count;

    if (!values || has_own_name(values))
        return;
    for (size_t i = 0; i < names.count; i++) {
        const struct value *owner = value_member(values, names.items[i]);

        if (!owner || value_is_collection(owner))
            continue;
        if (++join_keys->borrowed_ids > MOST_BORROWED_IDS || found.count > 1)
            join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_ANYTHING});
        else
            join_keys_of_attribute(joins, join_keys, found.items[0], names.items[i]);
        join_keys->borrowed_ids--;
    }
    for (size_t i = first; i < join_keys->list.count; i++)
        join_keys->list.items[i].certain = false;
}

static void add_traced_name(struct join_keys *join_keys, const struct value *given)
{
    struct origin_set from = {.arena = join_keys->arena};

    if (!given || given->kind != VALUE_UNKNOWN)
        return;
    join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_UNKNOWN,
                                               .key = unknown_key(join_keys->arena, given),
                                               .certain = true});
    if (unknown_is_free(given))
        join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_ANY_TEXT});
    origin_set_add(&from, given, false);
    for (size_t i = 0; i < from.list.count; i++)
        join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_INGREDIENT,
                                                   .key = place_text(join_keys->arena,
                                                                     from.list.items[i].place)});
}

static void add_configured_name(struct join_keys *join_keys, struct reference_candidates candidates)
{
    if (candidates.lost)
        join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_ANY_UNKNOWN});
    for (size_t i = 0; i < candidates.list.count; i++)
        join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_INGREDIENT,
                                                   .key = address_without_own_key(
                                                       candidates.list.items[i].instance)});
}

static void add_identities(struct joins *joins, struct join_keys *join_keys,
                           struct instance *instance, const struct str_list *names)
{
    const struct value *values = instance_part(instance, PART_AFTER);

    if (values->kind == VALUE_NULL)
        values = instance_part(instance, PART_BEFORE);
    for (size_t i = 0; i < names->count; i++) {
        const struct value *value = value_member(values, names->items[i]);

        if (value && value->kind == VALUE_STRING && value->string.len)
            join_keys_add(
                join_keys,
                (struct join_key){.kind = JOIN_KEY_TEXT, .key = value->string, .certain = true});
        else if (!value || value->kind != VALUE_UNKNOWN || !value->place)
            continue;
        else if (joins->source)
            add_traced_name(join_keys, source_trace(joins->source, value->place));
        else
            add_configured_name(join_keys,
                                candidates_at(joins, join_keys->arena, value->place, STR("")));
    }
}

const struct join_key_index *identities_of(struct joins *joins, struct type_group *group)
{
    if (group->identities)
        return group->identities;
    struct str_list names = identifying_names(joins->arena, group->type);
    struct join_keys join_keys = {.arena = joins->arena};

    group->identities = join_key_index_new(joins->arena);
    for (size_t i = 0; i < group->instances.count; i++) {
        join_keys.list.count = 0;
        add_identities(joins, &join_keys, group->instances.items[i], &names);
        for (size_t j = 0; j < join_keys.list.count; j++)
            join_key_index_add(group->identities, join_keys.list.items[j],
                               group->instances.items[i]);
    }
    return group->identities;
}

void join_keys_by_address(struct join_keys *join_keys, const struct instance *instance)
{
    struct join_key join_key = {
        .kind = JOIN_KEY_ADDRESS, .key = instance->address, .certain = true};

    join_keys_add(join_keys, join_key);
    if (address_without_own_key(instance).len < instance->address.len)
        join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_ADDRESS,
                                                   .key = address_without_own_key(instance)});
    join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_ANYTHING});
}

void join_keys_by_identity(struct joins *joins, struct join_keys *join_keys,
                           struct instance *instance)
{
    struct str_list names = identifying_names(join_keys->arena, instance->type);
    struct type_group *group =
        instance->mode == MODE_MANAGED ? table_get(&joins->group_by_type, instance->type) : NULL;
    size_t first = join_keys->list.count;

    add_identities(joins, join_keys, instance, &names);
    for (size_t i = first; group && i < join_keys->list.count; i++) {
        struct join_key *join_key = &join_keys->list.items[i];

        join_key->certain &=
            join_key_index_get(identities_of(joins, group), *join_key).sure.count <= 1;
    }
}

struct join_key_index *join_key_index_new(struct arena *arena)
{
    struct join_key_index *index = NEW(arena, struct join_key_index);

    for (size_t i = 0; i < JOIN_KEY_KINDS; i++)
        index->by_kind[i].arena = arena;
    return index;
}

void join_key_index_add(struct join_key_index *index, struct join_key join_key,
                        struct instance *instance)
{
    struct table *table = &index->by_kind[join_key.kind];
    void **slot = table_slot(table, join_key.key);

    if (!*slot)
        *slot = NEW(table->arena, struct key_holders);
    struct key_holders *key_holders = *slot;
    struct instance_list *list = join_key.certain ? &key_holders->sure : &key_holders->unsure;

    if (!list->count || list->items[list->count - 1] != instance)
        LIST_PUSH(table->arena, list, instance);
}

struct key_holders join_key_index_get(const struct join_key_index *index, struct join_key join_key)
{
    const struct key_holders *key_holders = table_get(&index->by_kind[join_key.kind], join_key.key);

    return key_holders ? *key_holders : (struct key_holders){0};
}
