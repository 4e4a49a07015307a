#include "inputs/secrets/attributes.h"

#include "inputs/input.h"
#include "inputs/secrets/secrets.h"

struct attributes {
    const struct instance *instance;
    const struct value *given;
    struct table guarded;
};

static void describe(struct holder *holder)
{
    const struct attributes *attributes = holder->subject;
    struct members members = value_members(attributes->given);

    holder_add_labels(holder, attributes->instance->type, attributes->instance->name);
    for (size_t i = 0; i < members.count; i++)
        holder_add_member(holder, members.at[i].name, members.at[i].value);
}

/* NULL when there is no such attribute. */
static const struct value *guard_attribute(const struct attributes *attributes, struct str name)
{
    struct secrets *secrets = attributes->instance->input->secrets;
    const struct value *value = value_member(attributes->given, name);
    struct holder holder = {.describe = describe, .subject = attributes};

    if (!value || value->kind <= VALUE_BOOL)
        return value;
    if (secrets_name_may_hide(secrets, name))
        return secrets_guard_as(secrets, value, secrecy_of_member(SECRECY_NONE, &holder, name));
    /* Its reader has searched it for copies. */
    return value_is_collection(value) ? secrets_guard(secrets, value) : value;
}

void attribute_gather(const struct instance *instance, const struct value *attributes,
                      struct str name)
{
    guard_attribute(&(struct attributes){.instance = instance, .given = attributes}, name);
}

static const struct value *guarded_member(void *state, struct str name)
{
    struct attributes *attributes = state;
    struct arena *arena = attributes->guarded.arena;
    const struct value *value = table_get(&attributes->guarded, name);

    if (value)
        return value;
    value = guard_attribute(attributes, name);
    if (value && (value->marks || value_is_collection(value)))
        *table_slot(&attributes->guarded, str_copy(arena, name)) = value_copy(arena, value);
    return value;
}

static void guarded_names(void *state, struct arena *arena, struct str_list *names)
{
    struct members members = value_members(((const struct attributes *)state)->given);

    for (size_t i = 0; i < members.count; i++)
        LIST_PUSH(arena, names, members.at[i].name);
}

const struct value *attributes_guard(const struct instance *instance,
                                     const struct value *attributes)
{
    static const struct lazy_object reader = {guarded_member, guarded_names};
    struct input *input = instance->input;
    struct attributes state = {instance, attributes, {.arena = input->arena}};

    if (input->kind == INPUT_SOURCE || !value_is_mapping(attributes) ||
        !secrets_hide_by_position(input->secrets))
        return attributes;
    struct value *object =
        value_lazy_object(input->arena, &reader, arena_copy(input->arena, &state, sizeof state));
    object->marks = attributes->marks;
    object->place = attributes->place;
    return object;
}
