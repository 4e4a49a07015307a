#include "inputs/state/raw_state.h"

#include "core/text.h"
#include "inputs/address.h"
#include "inputs/json/instance.h"
#include "inputs/json/values.h"
#include "inputs/state/outputs.h"

struct raw_state {
    struct json_reader *reader;
    struct json_node outputs;
    unsigned how;
    struct instance_list instances;
};

struct raw_instance {
    struct instance instance;
    struct json_node attributes;
    struct json_node flat_attributes;
    struct json_node sensitive_paths;
};

static struct path_tree *new_tree(struct arena *arena)
{
    struct path_tree *tree = NEW(arena, struct path_tree);

    tree->below.arena = arena;
    return tree;
}

/* An attribute's name, or an index wrapped with its type. False for any other step. */
static bool read_step(struct json_reader *reader, struct json_node step, struct str *key)
{
    struct json_node value = reader_field(reader, step, STR("value"), OPTIONAL_VALUE);

    if (value.kind == NODE_OBJECT)
        value = reader_field(reader, value, STR("value"), OPTIONAL_VALUE);
    *key = value.kind == NODE_NUMBER ? json_source(&reader->document, value)
                                     : reader_text(reader, value);
    return value.kind == NODE_NUMBER || value.kind == NODE_STRING;
}

/* A step that cannot be followed, as into a set, marks all that it would lead into. */
static void add_path(struct json_reader *reader, struct path_tree *tree, struct json_node path)
{
    struct str key;

    for (struct json_cursor at = reader_enter(reader, path);
         json_next(&at) && read_step(reader, at.value, &key);) {
        void **below = table_slot(&tree->below, key);

        if (!*below) {
            *below = new_tree(reader->arena);
            LIST_PUSH(reader->arena, &tree->keys, key);
        }
        tree = *below;
    }
    tree->is_whole = true;
}

static struct masked attributes_of(const struct instance *instance)
{
    const struct raw_instance *raw = (const struct raw_instance *)instance;
    const struct raw_state *state = instance->origin;
    struct json_reader *reader = state->reader;
    struct path_tree *paths = NULL;

    for (struct json_cursor at = reader_enter(reader, raw->sensitive_paths); json_next(&at);) {
        if (!paths)
            paths = new_tree(reader->arena);
        add_path(reader, paths, at.value);
    }
    return (struct masked){.value = raw->attributes,
                           .sensitive_paths = paths,
                           .how = state->how | READ_AS_ATTRIBUTES | READ_UNWRAPPING};
}

static const struct value *read_part(struct instance *instance, enum instance_part part)
{
    const struct raw_instance *raw = (const struct raw_instance *)instance;
    const struct raw_state *state = instance->origin;

    if (part != PART_AFTER)
        return NULL;
    if (raw->attributes.kind == NODE_ABSENT) {
        reader_fault(state->reader, raw->flat_attributes.start,
                     "judge the output of `terraform show -json`, which has them decoded",
                     "attributes_flat cannot be read without the provider's schema");
        return &value_unknown;
    }
    struct masked attributes = attributes_of(instance);
    attributes.place = instance_place(instance);
    return reader_value(state->reader, &attributes);
}

enum { MODULE, MODE, TYPE, NAME, PROVIDER, INSTANCES };

static const struct json_field resource_fields[] = {
    [MODULE] = {STR_INIT("module"), OPTIONAL_STRING},
    [MODE] = {STR_INIT("mode"), MAY_BE_STRING},
    [TYPE] = {STR_INIT("type"), MAY_BE_STRING},
    [NAME] = {STR_INIT("name"), MAY_BE_STRING},
    [PROVIDER] = {STR_INIT("provider"), OPTIONAL_STRING},
    [INSTANCES] = {STR_INIT("instances"), MAY_BE_ARRAY | MAY_BE_NULL},
};

static struct str spell_address(struct json_reader *reader, const struct json_node *resource,
                                struct json_node key)
{
    struct buffer out = {.arena = reader->arena};
    struct str mode = reader_text(reader, resource[MODE]);

    buffer_add(&out, reader_text(reader, resource[MODULE]));
    if (out.len)
        buffer_add_char(&out, '.');
    if (!str_equal(mode, mode_name(MODE_MANAGED))) {
        buffer_add(&out, mode);
        buffer_add_char(&out, '.');
    }
    buffer_add(&out, reader_text(reader, resource[TYPE]));
    buffer_add_char(&out, '.');
    buffer_add(&out, reader_text(reader, resource[NAME]));
    if (key.kind > NODE_NULL) {
        buffer_add_char(&out, '[');
        if (key.kind == NODE_STRING)
            text_add_quoted(&out, reader_text(reader, key));
        else
            buffer_add(&out, json_source(&reader->document, key));
        buffer_add_char(&out, ']');
    }
    return buffer_text(&out);
}

static bool add_instance(struct raw_state *state, const struct json_node *resource,
                         struct json_node entry)
{
    enum { KEY, DEPOSED, OWN_PROVIDER, ATTRIBUTES, FLAT, SENSITIVE };
    static const struct json_field fields[] = {
        [KEY] = {STR_INIT("index_key"), OPTIONAL_STRING | MAY_BE_NUMBER | MAY_BE_NULL},
        [DEPOSED] = {STR_INIT("deposed"), OPTIONAL_STRING},
        /* OpenTofu writes it here when each instance has a provider of its own. */
        [OWN_PROVIDER] = {STR_INIT("provider"), OPTIONAL_STRING},
        [ATTRIBUTES] = {STR_INIT("attributes"), OPTIONAL_OBJECT},
        [FLAT] = {STR_INIT("attributes_flat"), OPTIONAL_OBJECT},
        [SENSITIVE] = {STR_INIT("sensitive_attributes"), OPTIONAL_ARRAY | MAY_BE_NULL},
    };
    struct json_reader *reader = state->reader;
    struct json_node found[COUNT_OF(fields)];
    struct raw_instance *raw = NEW(reader->arena, struct raw_instance);
    struct instance *instance = &raw->instance;

    if (!reader_has_room(reader, entry, &state->instances) ||
        !READ_FIELDS(reader, entry, fields, found))
        return false;
    if (found[ATTRIBUTES].kind == NODE_ABSENT && found[FLAT].kind == NODE_ABSENT)
        return reader_malformed(reader, entry, "this instance lacks \"attributes\"");
    if (!address_parse(reader->arena, spell_address(reader, resource, found[KEY]), instance) ||
        !str_equal(instance->type, reader_text(reader, resource[TYPE])) ||
        !str_equal(instance->name, reader_text(reader, resource[NAME])) ||
        !str_equal(mode_name(instance->mode), reader_text(reader, resource[MODE])))
        return reader_malformed(reader, resource[MODE], "this resource has no valid address");
    instance->provider_address = reader_text(
        reader, found[OWN_PROVIDER].kind == NODE_ABSENT ? resource[PROVIDER] : found[OWN_PROVIDER]);
    instance->provider = address_of_provider(instance->provider_address).source;
    instance->deposed = reader_text(reader, found[DEPOSED]);
    instance->input = reader->input;
    instance->read = read_part;
    instance->origin = state;
    raw->attributes = found[ATTRIBUTES];
    raw->flat_attributes = found[FLAT];
    raw->sensitive_paths = found[SENSITIVE];
    LIST_PUSH(reader->arena, &state->instances, instance);
    return true;
}

static bool add_resource(struct raw_state *state, struct json_node resource)
{
    struct json_node found[COUNT_OF(resource_fields)];

    if (!READ_FIELDS(state->reader, resource, resource_fields, found))
        return false;
    for (struct json_cursor at = reader_enter(state->reader, found[INSTANCES]); json_next(&at);)
        if (!add_instance(state, found, at.value))
            return false;
    return true;
}

struct raw_state *raw_state_of_reader(struct json_reader *reader, bool hides_strings)
{
    enum { OUTPUTS, RESOURCES };
    static const struct json_field fields[] = {
        [OUTPUTS] = {STR_INIT("outputs"), OPTIONAL_OBJECT | MAY_BE_NULL},
        [RESOURCES] = {STR_INIT("resources"), MAY_BE_ARRAY | MAY_BE_NULL},
    };
    struct json_node found[COUNT_OF(fields)];
    struct json_node root = reader->document.root;
    struct json_node version = reader_field(reader, root, STR("version"), MAY_BE_NUMBER);
    struct raw_state *state = NEW(reader->arena, struct raw_state);

    if (!str_is(json_source(&reader->document, version), "4"))
        reader_fault(reader, version.start, "judge the output of `terraform show -json` instead",
                     "only version 4 of the state file can be read");
    if (!READ_FIELDS(reader, root, fields, found))
        return NULL;
    state->reader = reader;
    state->outputs = found[OUTPUTS];
    state->how = (hides_strings ? READ_HIDING_STRINGS : 0) |
                 (version.start > found[RESOURCES].start ? READ_REORDERED : 0);
    for (struct json_cursor at = reader_enter(reader, found[RESOURCES]); json_next(&at);)
        if (!add_resource(state, at.value))
            return NULL;
    return state;
}

struct raw_state *raw_state_open(struct input *input, struct str name, struct str bytes,
                                 bool hides_strings)
{
    struct json_reader *reader = reader_new(input, name, bytes);
    struct json_error error;

    if (reader_scan(reader, &error))
        return raw_state_of_reader(reader, hides_strings);
    reader_fault(reader, error.offset, NULL, "invalid JSON: %s", error.cause);
    return NULL;
}

const struct instance_list *raw_state_instances(struct raw_state *state)
{
    return &state->instances;
}

struct output_change_list raw_state_outputs(struct raw_state *state)
{
    return state_outputs(state->reader, state->outputs, state->how);
}

void raw_state_gather(struct raw_state *state)
{
    for (size_t i = 0; i < state->instances.count; i++) {
        struct masked attributes = attributes_of(state->instances.items[i]);

        reader_gather(state->reader, &attributes);
    }
    reader_gather_unchanged(state->reader, state, attributes_of);
    state_outputs_gather(state->reader, state->outputs);
}
