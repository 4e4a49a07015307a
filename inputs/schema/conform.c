#include "inputs/schema/conform.h"

#include "core/set.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "inputs/schema/reader.h"
#include "inputs/secrets/attributes.h"
#include "inputs/secrets/names.h"
#include "inputs/secrets/secrets.h"
#include "inputs/unknowns/unknowns.h"

/* Where a value stands. */
struct schema_position {
    struct input *input;
    struct schema_node *node;
    enum schema_fit fit;
    bool is_suspect; /* below a secret-like name, which a provider may have failed to mark */
};

struct conformed_object {
    struct schema_position position;
    const struct value *given;
    const struct value *members[]; /* by the position of the field; NULL until it is read */
};

static const struct value *conform(struct schema_position position, const struct value *value);

static bool is_source(struct schema_position position)
{
    return position.input->kind == INPUT_SOURCE;
}

/* Source keeps its own ways with blocks, which answer to more than a plan's, unless the user gave
 * the schema. */
static bool takes_form_of_plan(struct schema_position position)
{
    return is_source(position) && position.node->decoder->provider->origin == SCHEMA_GIVEN;
}

static struct schema_position position_within(struct schema_position position,
                                              struct schema_node *node, struct str name)
{
    return (struct schema_position){position.input, node, position.fit,
                                    name.len ? name_hides(name, position.is_suspect)
                                             : position.is_suspect};
}

/* What a plan holds for a block that is not written. */
static const struct value *unwritten(struct schema_position position,
                                     const struct schema_node *node)
{
    if (!(node->flags & SCHEMA_BLOCK) || !takes_form_of_plan(position) ||
        (node->kind == TYPE_OBJECT && !(node->flags & SCHEMA_NEVER_NULL)))
        return &value_null;
    return node->kind == TYPE_LIST || node->kind == TYPE_SET ? &value_empty_tuple
                                                             : &value_empty_object;
}

/* An unknown if the provider is sure to fill in a field that source leaves out; else NULL. */
static const struct value *filled_in(const struct conformed_object *object,
                                     const struct schema_node *field)
{
    struct input *input = object->position.input;

    if (!(field->flags & SCHEMA_COMPUTED) || !object->given->place)
        return NULL;
    const struct place *place = place_member(input->arena, object->given->place, field->name);
    return !(field->flags & SCHEMA_OPTIONAL) || unknown_is_planned(input, place)
               ? value_at(input->arena, &value_unknown, place)
               : NULL;
}

static const struct value *object_member(void *state, struct str name)
{
    struct conformed_object *object = state;
    struct schema_node *field = schema_field(object->position.node, name);

    if (!field)
        return value_member(object->given, name);
    const struct value **kept =
        &object->members[field - schema_fields(object->position.node)->items];
    if (*kept)
        return *kept;
    const struct value *given = value_member(object->given, name);
    if (is_source(object->position) && (!given || given->kind == VALUE_NULL)) {
        const struct value *filled = filled_in(object, field);

        if (filled || !given || field->flags & SCHEMA_BLOCK)
            given = filled ? filled : unwritten(object->position, field);
    }
    *kept = given ? conform(position_within(object->position, field, name), given) : NULL;
    return *kept;
}

static void object_names(void *state, struct arena *arena, struct str_list *names)
{
    const struct conformed_object *object = state;
    const struct schema_fields *fields = schema_fields(object->position.node);
    struct members given = value_members(object->given);

    for (size_t i = 0; i < given.count; i++)
        LIST_PUSH(arena, names, given.at[i].name);
    for (size_t i = 0; takes_form_of_plan(object->position) && i < fields->count; i++)
        if (!(fields->items[i].flags & SCHEMA_PREVIOUS) || fields->items[i].decoder->wants_previous)
            LIST_PUSH(arena, names, fields->items[i].name);
}

static const struct value *conform_object(struct schema_position position,
                                          const struct value *value)
{
    static const struct lazy_object reader = {object_member, object_names};
    struct arena *arena = position.input->arena;
    struct conformed_object *state = arena_alloc(
        arena, 1, sizeof *state + schema_fields(position.node)->count * sizeof(struct value *));
    struct value *object = value_lazy_object(arena, &reader, state);

    state->position = position;
    state->given = value;
    object->marks = value->marks;
    object->place = value->place;
    object->origins = value->origins;
    if (!takes_form_of_plan(position))
        object->traits = value->traits & (TRAIT_LONE_BLOCK | TRAIT_MAYBE_MAP);
    /* Another release may have names that this one lacks. */
    if (position.fit == FIT_OTHER)
        object->traits |= value->traits & TRAIT_OPEN;
    return object;
}

static struct value *conform_children(struct schema_position position, const struct value *value)
{
    struct arena *arena = position.input->arena;
    struct members members = value_members(value);
    size_t count = value_count(value);
    const struct value **children = NEW_ARRAY(arena, const struct value *, count);

    for (size_t i = 0; i < count; i++)
        children[i] = conform(position_within(position, position.node->element,
                                              members.count ? members.at[i].name : STR("")),
                              value_child(value, i));
    struct value *copy = value_with_children(
        arena, value, value_is_mapping(value) ? VALUE_OBJECT : VALUE_TUPLE, NULL, children);
    copy->traits = 0;
    return copy;
}

static const struct type *scalar_type(const struct schema_node *node)
{
    if (node->kind == TYPE_BOOL || node->kind == TYPE_NUMBER)
        return node->kind == TYPE_BOOL ? &type_bool : &type_number;
    return node->kind == TYPE_STRING ? &type_string : NULL;
}

/* The order of a set of blocks depends on what the provider fills in, so only scalars are put in
 * order. It stays a tuple, as in a plan. */
static const struct value *as_set(struct schema_position position, const struct value *tuple)
{
    struct arena *arena = position.input->arena;
    const struct type *type = scalar_type(position.node->element);
    struct items items = value_items(tuple);

    if (!type || items.count < 2)
        return tuple;
    for (size_t i = 0; i < items.count; i++)
        if (items.at[i]->kind != VALUE_NULL && items.at[i]->kind != VALUE_UNKNOWN &&
            value_type(arena, items.at[i])->kind != type->kind)
            return tuple;
    const struct value *set = set_new(arena, type, items);
    struct value *ordered = value_copy(arena, tuple);

    items = value_items(set);
    ordered->marks |= set->marks & MARK_SENSITIVE;
    ordered->collection =
        value_sequence(arena, VALUE_TUPLE, NULL, items.at, items.count)->collection;
    return ordered;
}

static const struct value *conform_sequence(struct schema_position position,
                                            const struct value *value)
{
    struct arena *arena = position.input->arena;
    struct refinement known = value_refinement(value);

    if (known.certain_items && !known.is_mapping) {
        known.certain_items = conform_children(position, known.certain_items);
        if (known.possible_items)
            known.possible_items = conform_children(position, known.possible_items);
        known.may_repeat |= position.node->kind == TYPE_SET;
        known.is_counted = false;
        return value_refine(arena, value, known);
    }
    if (value->traits & TRAIT_LONE_BLOCK && !takes_form_of_plan(position))
        return conform(position_within(position, position.node->element, STR("")), value);
    if (value->traits & TRAIT_LONE_BLOCK)
        value = value_at(arena, access_lone_block_as_list(arena, value), value->place);
    if (!value_is_sequence(value))
        return value;
    value = conform_children(position, value);
    if (position.node->kind != TYPE_SET)
        return value;
    /* Terraform marks the whole of a set, since the order of its items would give one away. */
    if (value_count(value) && schema_holds_secret(position.node))
        value = value_mark(arena, value, MARK_SENSITIVE);
    return is_source(position) ? as_set(position, value) : value;
}

/* JSON without masks lacks what the configuration marks as well, so no schema can vouch for it.
 * Nor can one of another release, which may call less sensitive. */
static bool can_vouch(struct schema_position position)
{
    enum input_kind kind = position.input->kind;

    return !position.is_suspect && position.fit >= FIT_COVERS &&
           (kind == INPUT_SAVED_PLAN || kind == INPUT_STATE);
}

/* Shows a string that was hidden only for want of marks. */
static const struct value *vouched(struct schema_position position, const struct value *value)
{
    if (value->kind != VALUE_STRING || value->marks != MARK_HIDDEN || !can_vouch(position))
        return value;
    struct value *shown = value_copy(position.input->arena, value);

    shown->marks = 0;
    return secrets_guard(position.input->secrets, shown);
}

static const struct value *conform_scalar(struct schema_position position,
                                          const struct value *value)
{
    struct arena *arena = position.input->arena;
    struct str problem;

    value = vouched(position, value);
    bool converts = is_source(position) ||
                    (position.input->kind == INPUT_SAVED_PLAN &&
                     position.node->kind == TYPE_NUMBER && schema_is_trusted(position.node));
    const struct value *converted =
        converts && value->kind > VALUE_NULL
            ? convert(arena, value, scalar_type(position.node), &problem)
            : NULL;
    return converted ? converted : value;
}

static const struct value *conform(struct schema_position position, const struct value *value)
{
    enum type_kind kind = position.node->kind;
    unsigned flags = position.node->flags;

    position.is_suspect |=
        flags & (SCHEMA_SENSITIVE | SCHEMA_WRITE_ONLY) || value->marks & MARK_SENSITIVE;
    if (kind == TYPE_LIST || kind == TYPE_SET)
        value = conform_sequence(position, value);
    else if (kind == TYPE_OBJECT && value_is_mapping(value))
        value = conform_object(position, value);
    else if (kind == TYPE_MAP && value_is_mapping(value))
        value = conform_children(position, value);
    else if (scalar_type(position.node))
        value = conform_scalar(position, value);
    return flags & SCHEMA_SENSITIVE ? value_mark(position.input->arena, value, MARK_SENSITIVE)
                                    : value;
}

static struct schema_position root_of(const struct instance *instance)
{
    struct input *input = instance->input;
    bool is_json = input->kind == INPUT_PLAN_JSON;

    /* Terraform wrote plan JSON with the provider's own schema, so ours has nothing to add. */
    if (is_json && !input->options->schema)
        return (struct schema_position){input};
    struct schema_choice choice =
        schema_choose(input->schemas, instance->mode, instance->type, instance->provider);
    if (is_json && choice.root && choice.root->decoder->provider->origin != SCHEMA_GIVEN)
        return (struct schema_position){input};
    return (struct schema_position){input, choice.root, choice.fit};
}

const struct value *schema_conformed(struct instance *instance, enum instance_part part)
{
    if (!instance->conformed[part]) {
        const struct value *value = instance_part(instance, part);
        struct schema_position root = root_of(instance);

        if (root.node)
            value = conform(root, value);
        /* What only its name or its neighbours hid was shown along with the rest. */
        instance->conformed[part] =
            root.node && can_vouch(root) ? attributes_guard(instance, value) : value;
    }
    return instance->conformed[part];
}

static void gather_value(struct secrets *secrets, struct schema_node *node,
                         const struct value *value)
{
    if (!value || value->kind <= VALUE_BOOL)
        return;
    if (node->flags & SCHEMA_SENSITIVE) {
        secrets_add_value(secrets, value);
        return;
    }
    const struct schema_fields *fields = schema_fields(node);
    for (size_t i = 0; value_is_mapping(value) && i < fields->count; i++)
        if (schema_holds_secret(&fields->items[i]))
            gather_value(secrets, &fields->items[i], value_member(value, fields->items[i].name));
    for (size_t i = 0; node->element && i < value_count(value); i++)
        gather_value(secrets, node->element, value_child(value, i));
}

/* It reads each part afresh, since what is read now has not been searched for copies. */
static void gather_instance(struct instance *instance, struct table *seen)
{
    struct schema_node *root = root_of(instance).node;

    if (!root || !schema_holds_secret(root) || *table_slot_of(seen, instance))
        return;
    *table_slot_of(seen, instance) = instance;
    for (enum instance_part part = PART_AFTER; part <= PART_BEFORE; part++)
        gather_value(instance->input->secrets, root, instance->read(instance, part));
}

static void gather(void *state)
{
    struct input *input = state;
    struct table seen = {.arena = input->arena};

    for (enum view view = VIEW_RESOURCES; view < VIEW_COUNT; view++) {
        const struct instance_list *instances = input_view(input, view);

        for (size_t i = 0; i < instances->count; i++)
            gather_instance(instances->items[i], &seen);
    }
}

void schema_gather_secrets(struct input *input)
{
    if (input->kind != INPUT_PLAN_JSON)
        secrets_gather_with(input->secrets, gather, input);
}
