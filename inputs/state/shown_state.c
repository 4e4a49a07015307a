#include "inputs/state/shown_state.h"

#include "inputs/json/instance.h"
#include "inputs/json/values.h"
#include "inputs/state/outputs.h"

struct shown_state {
    struct json_reader *reader;
    struct json_node root_module;
    struct json_node outputs;
    bool has_schema_marks;
    bool is_listed;
    struct instance_list instances;
};

struct shown_instance {
    struct instance instance;
    struct json_node values;
    struct json_node sensitive;
};

struct shown_state *shown_state_open(struct json_reader *reader, struct json_node node,
                                     struct str version)
{
    enum { FORMAT, VERSION, VALUES };
    static const struct json_field fields[] = {
        [FORMAT] = {STR_INIT("format_version"), MAY_BE_STRING},
        [VERSION] = {STR_INIT("terraform_version"), OPTIONAL_STRING},
        [VALUES] = {STR_INIT("values"), OPTIONAL_OBJECT},
    };
    struct json_node found[COUNT_OF(fields)];
    struct shown_state *state = NEW(reader->arena, struct shown_state);

    if (!READ_FIELDS(reader, node, fields, found) ||
        (node.kind != NODE_ABSENT && !reader_check_format(reader, found[FORMAT])))
        return NULL;
    state->reader = reader;
    state->outputs = reader_field(reader, found[VALUES], STR("outputs"), OPTIONAL_OBJECT);
    state->root_module = reader_field(reader, found[VALUES], STR("root_module"), MAY_BE_OBJECT);
    /* 1.5 is the oldest that has been seen to mark what only a schema calls sensitive. */
    state->has_schema_marks =
        version_is_at_least(version.len ? version : reader_text(reader, found[VERSION]), 1, 5);
    return reader->faulted ? NULL : state;
}

static struct masked values_of(const struct instance *instance)
{
    const struct shown_instance *shown = (const struct shown_instance *)instance;
    const struct shown_state *state = instance->origin;
    bool is_trusted = state->has_schema_marks && shown->sensitive.kind != NODE_ABSENT;

    return (struct masked){.value = shown->values,
                           .sensitive = shown->sensitive,
                           .how = READ_AS_ATTRIBUTES | (is_trusted ? 0 : READ_HIDING_STRINGS)};
}

static const struct value *read_part(struct instance *instance, enum instance_part part)
{
    const struct shown_state *state = instance->origin;
    struct masked values = values_of(instance);

    if (part != PART_AFTER)
        return NULL;
    values.place = instance_place(instance);
    /* An object without attributes is left out. */
    if (values.value.kind == NODE_ABSENT)
        return value_at(state->reader->arena, &value_empty_object, values.place);
    return reader_value(state->reader, &values);
}

static bool add_instance(struct shown_state *state, struct json_node entry)
{
    enum { VALUES = IDENTITY_COUNT, SENSITIVE, DEPOSED };
    static const struct json_field fields[] = {
        IDENTITY_FIELDS,
        [VALUES] = {STR_INIT("values"), OPTIONAL_OBJECT},
        [SENSITIVE] = {STR_INIT("sensitive_values"), OPTIONAL_MASK},
        [DEPOSED] = {STR_INIT("deposed_key"), OPTIONAL_STRING},
    };
    struct json_reader *reader = state->reader;
    struct json_node found[COUNT_OF(fields)];
    struct shown_instance *shown = NEW(reader->arena, struct shown_instance);

    if (!reader_has_room(reader, entry, &state->instances) ||
        !READ_FIELDS(reader, entry, fields, found) ||
        !reader_identify(reader, found, &shown->instance))
        return false;
    shown->instance.deposed = reader_text(reader, found[DEPOSED]);
    shown->instance.read = read_part;
    shown->instance.origin = state;
    shown->values = found[VALUES];
    shown->sensitive = found[SENSITIVE];
    LIST_PUSH(reader->arena, &state->instances, &shown->instance);
    return true;
}

static bool add_module(struct shown_state *state, struct json_node module)
{
    enum { RESOURCES, CHILDREN };
    static const struct json_field fields[] = {
        [RESOURCES] = {STR_INIT("resources"), OPTIONAL_ARRAY},
        [CHILDREN] = {STR_INIT("child_modules"), OPTIONAL_ARRAY},
    };
    struct json_node found[COUNT_OF(fields)];

    if (!READ_FIELDS(state->reader, module, fields, found))
        return false;
    for (struct json_cursor at = reader_enter(state->reader, found[RESOURCES]); json_next(&at);)
        if (!add_instance(state, at.value))
            return false;
    for (struct json_cursor at = reader_enter(state->reader, found[CHILDREN]); json_next(&at);)
        if (!add_module(state, at.value))
            return false;
    return true;
}

const struct instance_list *shown_state_instances(struct shown_state *state)
{
    if (!state->is_listed) {
        state->is_listed = true;
        add_module(state, state->root_module);
    }
    return &state->instances;
}

struct output_change_list shown_state_outputs(struct shown_state *state)
{
    return state_outputs(state->reader, state->outputs,
                         state->has_schema_marks ? 0 : READ_HIDING_STRINGS);
}

void shown_state_gather(struct shown_state *state)
{
    const struct instance_list *instances = shown_state_instances(state);

    for (size_t i = 0; i < instances->count; i++) {
        struct masked values = values_of(instances->items[i]);

        reader_gather(state->reader, &values);
    }
    reader_gather_unchanged(state->reader, state, values_of);
    state_outputs_gather(state->reader, state->outputs);
}
