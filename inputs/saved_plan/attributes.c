#include "inputs/saved_plan/attributes.h"

#include "inputs/saved_plan/trust.h"
#include "inputs/secrets/secrets.h"

struct entry_attributes {
    struct plan_entry *entry;
    enum instance_part part;
    const struct value *decoded[]; /* by position; NULL until it is read */
};

static const struct place *place_of(struct plan_entry *entry, enum instance_part part)
{
    return part == PART_AFTER ? instance_place(&entry->instance) : NULL;
}

static const struct value *protect(struct plan_entry *entry, enum instance_part part,
                                   struct member attribute)
{
    struct input *input = entry->plan->input;

    attribute.value = secrets_guard(input->secrets, attribute.value);
    if (trust_entry(entry, part))
        return attribute.value;
    return trust_screen(entry->plan, input->arena, &entry->instance, attribute);
}

static const struct value *entry_member(void *state, struct str name)
{
    struct entry_attributes *attributes = state;
    struct plan_entry *entry = attributes->entry;
    struct change_side *side = &entry->sides[attributes->part];
    size_t index = packed_find_key(&side->value, name);

    if (index == STR_NOT_FOUND)
        return NULL;
    if (!attributes->decoded[index]) {
        const struct decoder *decoder = &entry->plan->decoder;
        const struct place *place = place_of(entry, attributes->part);
        struct member attribute = {packed_key_name(&side->value, index), NULL};

        if (place)
            place = place_member(decoder->arena, place, attribute.name);
        attribute.value = decode_attribute(decoder, side, index, place);
        attributes->decoded[index] = protect(entry, attributes->part, attribute);
    }
    return attributes->decoded[index];
}

static void entry_names(void *state, struct arena *arena, struct str_list *names)
{
    const struct entry_attributes *attributes = state;
    const struct packed_value *value = &attributes->entry->sides[attributes->part].value;

    for (size_t i = 0; i < value->key_count; i++)
        LIST_PUSH(arena, names, packed_key_name(value, i));
}

static const struct lazy_object entry_reader = {entry_member, entry_names};

const struct value *attributes_of_entry(struct plan_entry *entry, enum instance_part part)
{
    const struct decoder *decoder = &entry->plan->decoder;
    struct change_side *side = &entry->sides[part];

    if (!side->value.keys)
        return protect(entry, part,
                       (struct member){STR(""), decode_side(decoder, side, place_of(entry, part))});
    struct entry_attributes *attributes = arena_alloc(
        decoder->arena, 1, sizeof *attributes + side->value.key_count * sizeof(struct value *));
    attributes->entry = entry;
    attributes->part = part;
    struct value *object = value_lazy_object(decoder->arena, &entry_reader, attributes);
    object->place = place_of(entry, part);
    return object;
}

struct prior_attributes {
    struct saved_plan *plan;
    const struct instance *instance;
    const struct value *values;
    struct table screened;
};

static const struct value *prior_member(void *state, struct str name)
{
    struct prior_attributes *attributes = state;
    struct arena *arena = attributes->screened.arena;
    struct value *screened = table_get(&attributes->screened, name);
    const struct value *value = screened ? NULL : value_member(attributes->values, name);

    if (value) {
        screened = value_copy(arena, trust_screen(attributes->plan, arena, attributes->instance,
                                                  (struct member){name, value}));
        *table_slot(&attributes->screened, str_copy(arena, name)) = screened;
    }
    return screened;
}

static void prior_names(void *state, struct arena *arena, struct str_list *names)
{
    struct members members = value_members(((struct prior_attributes *)state)->values);

    for (size_t i = 0; i < members.count; i++)
        LIST_PUSH(arena, names, members.at[i].name);
}

static const struct lazy_object prior_reader = {prior_member, prior_names};

const struct value *attributes_of_prior(struct saved_plan *plan, struct instance *instance,
                                        const struct value *values)
{
    struct arena *arena = plan->input->arena;
    struct prior_attributes attributes = {plan, instance, values, {.arena = arena}};

    if (trust_prior(plan, instance))
        return values;
    if (!value_is_mapping(values))
        return trust_screen(plan, arena, instance, (struct member){STR(""), values});
    struct value *object =
        value_lazy_object(arena, &prior_reader, arena_copy(arena, &attributes, sizeof attributes));
    object->marks = values->marks;
    object->place = values->place;
    return object;
}
