#include "inputs/instance.h"

#include "inputs/input.h"
#include "inputs/provider_config.h"
#include "inputs/schema/conform.h"
#include "inputs/secrets/attributes.h"
#include "inputs/secrets/secrets.h"

static const struct {
    struct str actions;
    struct str action;
    bool remains;
} all_steps[] = {
    [STEPS_NO_OP] = {STR_INIT("no-op"), STR_INIT("no-op"), true},
    [STEPS_CREATE] = {STR_INIT("create"), STR_INIT("create"), true},
    [STEPS_READ] = {STR_INIT("read"), STR_INIT("read"), true},
    [STEPS_UPDATE] = {STR_INIT("update"), STR_INIT("update"), true},
    [STEPS_DELETE] = {STR_INIT("delete"), STR_INIT("delete"), false},
    [STEPS_DELETE_CREATE] = {STR_INIT("delete,create"), STR_INIT("replace"), true},
    [STEPS_CREATE_DELETE] = {STR_INIT("create,delete"), STR_INIT("replace"), true},
    [STEPS_FORGET] = {STR_INIT("forget"), STR_INIT("forget"), false},
    [STEPS_CREATE_FORGET] = {STR_INIT("create,forget"), STR_INIT("replace"), true},
    [STEPS_FORGET_CREATE] = {STR_INIT("forget,create"), STR_INIT("replace"), true},
    [STEPS_OPEN] = {STR_INIT("open"), STR_INIT("open"), false},
    [STEPS_INVOKE] = {STR_INIT("invoke"), STR_INIT("invoke"), false},
};

struct str mode_name(enum resource_mode mode)
{
    static const struct str names[] = {
        [MODE_MANAGED] = STR_INIT("managed"),
        [MODE_DATA] = STR_INIT("data"),
        [MODE_EPHEMERAL] = STR_INIT("ephemeral"),
        [MODE_ACTION] = STR_INIT("action"),
    };

    return names[mode];
}

bool steps_parse(struct str actions, enum steps *steps)
{
    /* No plan spells an invocation among its `actions`. */
    for (enum steps each = STEPS_NO_OP; each < STEPS_INVOKE; each++) {
        if (str_equal(actions, all_steps[each].actions)) {
            *steps = each;
            return true;
        }
    }
    return false;
}

const struct value *steps_actions(struct arena *arena, enum steps steps)
{
    struct str_list actions = {0};

    for (struct str rest = all_steps[steps].actions; rest.len;)
        LIST_PUSH(arena, &actions, str_take(&rest, ','));
    return value_strings(arena, &actions);
}

struct str steps_action(enum steps steps)
{
    return all_steps[steps].action;
}

const struct value *instance_part(struct instance *instance, enum instance_part part)
{
    if (!instance->parts[part]) {
        const struct value *value = instance->read(instance, part);

        if (!value)
            value = part == PART_REPLACE_PATHS ? &value_empty_tuple : &value_null;
        instance->parts[part] = part <= PART_BEFORE ? attributes_guard(instance, value) : value;
    }
    return instance->parts[part];
}

const struct place *instance_place(struct instance *instance)
{
    if (!instance->place)
        instance->place = place_root(instance->input->arena, instance->address, instance);
    return instance->place;
}

bool instance_changes(const struct instance *instance)
{
    if (instance->steps == STEPS_OPEN)
        return false;
    return instance->steps != STEPS_NO_OP || instance->imports || instance->previous_address.len;
}

bool instance_remains(const struct instance *instance)
{
    return all_steps[instance->steps].remains;
}

static int compare_instances(const void *a, const void *b)
{
    const struct instance *x = *(const struct instance *const *)a;
    const struct instance *y = *(const struct instance *const *)b;
    int order = str_compare(x->address, y->address);

    return order ? order : str_compare(x->deposed, y->deposed);
}

void instance_file_under(struct table *lists, struct str key, struct instance *instance)
{
    void **slot = table_slot(lists, key);

    if (!*slot)
        *slot = NEW(lists->arena, struct instance_list);
    LIST_PUSH(lists->arena, (struct instance_list *)*slot, instance);
}

void instance_list_sort(struct instance_list *list)
{
    LIST_SORT(list, compare_instances);
}

void instance_list_add_providers(struct arena *arena, const struct instance_list *list,
                                 struct str_list *sources)
{
    for (size_t i = 0; i < list->count; i++) {
        struct str provider = list->items[i]->provider;

        if (provider.len && !(i && str_equal(provider, list->items[i - 1]->provider)))
            LIST_PUSH(arena, sources, provider);
    }
}

/* A resource has the fields up to FIELD_ACTION, and a change has all. */
enum field {
    FIELD_VALUES,
    FIELD_ADDRESS,
    FIELD_TYPE,
    FIELD_NAME,
    FIELD_MODULE,
    FIELD_INDEX,
    FIELD_PROVIDER,
    FIELD_PROVIDER_CONFIG,
    FIELD_MODE,
    FIELD_DEPOSED,
    FIELD_ACTION,
    FIELD_ACTIONS,
    FIELD_REASON,
    FIELD_PREVIOUS_ADDRESS,
    FIELD_BEFORE,
    FIELD_AFTER,
    FIELD_REPLACE_PATHS,
    FIELD_IMPORTING,
    FIELD_COUNT,
};

static const struct str field_names[FIELD_COUNT] = {
    [FIELD_VALUES] = STR_INIT("values"),
    [FIELD_ADDRESS] = STR_INIT("address"),
    [FIELD_TYPE] = STR_INIT("type"),
    [FIELD_NAME] = STR_INIT("name"),
    [FIELD_MODULE] = STR_INIT("module"),
    [FIELD_INDEX] = STR_INIT("index"),
    [FIELD_PROVIDER] = STR_INIT("provider"),
    [FIELD_PROVIDER_CONFIG] = STR_INIT("provider_config"),
    [FIELD_MODE] = STR_INIT("mode"),
    [FIELD_DEPOSED] = STR_INIT("deposed"),
    [FIELD_ACTION] = STR_INIT("action"),
    [FIELD_ACTIONS] = STR_INIT("actions"),
    [FIELD_REASON] = STR_INIT("reason"),
    [FIELD_PREVIOUS_ADDRESS] = STR_INIT("previous_address"),
    [FIELD_BEFORE] = STR_INIT("before"),
    [FIELD_AFTER] = STR_INIT("after"),
    [FIELD_REPLACE_PATHS] = STR_INIT("replace_paths"),
    [FIELD_IMPORTING] = STR_INIT("importing"),
};

struct str instance_action(const struct instance *instance)
{
    if (instance->steps != STEPS_NO_OP || !instance_changes(instance))
        return steps_action(instance->steps);
    return instance->imports ? STR("import") : STR("move");
}

static const struct value *text_or_null(struct arena *arena, struct str text)
{
    return text.len ? value_string(arena, text) : &value_null;
}

static const struct value *make_field(const struct instance *instance, enum field field)
{
    struct arena *arena = instance->input->arena;
    struct secrets *secrets = instance->input->secrets;

    switch (field) {
    case FIELD_ADDRESS:
        return secrets_guard_address(secrets, instance->address);
    case FIELD_TYPE:
        return value_string(arena, instance->type);
    case FIELD_NAME:
        return value_string(arena, instance->name);
    case FIELD_MODULE:
        return secrets_guard_address(secrets, instance->module);
    case FIELD_INDEX:
        if (instance->index && instance->index->kind == VALUE_STRING)
            return secrets_guard(secrets, instance->index);
        return instance->index ? instance->index : &value_null;
    case FIELD_PROVIDER:
        return value_string(arena, instance->provider);
    case FIELD_PROVIDER_CONFIG:
        return provider_config_name(instance);
    case FIELD_MODE:
        return value_string(arena, mode_name(instance->mode));
    case FIELD_DEPOSED:
        return text_or_null(arena, instance->deposed);
    case FIELD_ACTION:
        return value_string(arena, instance_action(instance));
    case FIELD_ACTIONS:
        return steps_actions(arena, instance->steps);
    case FIELD_REASON:
        return text_or_null(arena, instance->reason);
    default:
        if (!instance->previous_address.len)
            return &value_null;
        return secrets_guard_address(secrets, instance->previous_address);
    }
}

static const struct value *read_field(struct instance *instance, enum field field)
{
    if (field == FIELD_VALUES || field == FIELD_AFTER)
        return schema_conformed(instance, PART_AFTER);
    if (field == FIELD_BEFORE)
        return schema_conformed(instance, PART_BEFORE);
    if (field == FIELD_REPLACE_PATHS)
        return instance_part(instance, PART_REPLACE_PATHS);
    if (field == FIELD_IMPORTING)
        return instance_part(instance, PART_IMPORTING);
    if (!instance->fields)
        instance->fields = NEW_ARRAY(instance->input->arena, const struct value *, FIELD_BEFORE);
    if (!instance->fields[field])
        instance->fields[field] = make_field(instance, field);
    return instance->fields[field];
}

static const struct value *find_field(struct instance *instance, struct str name, enum field end)
{
    for (enum field field = FIELD_VALUES; field < end; field++)
        if (str_equal(name, field_names[field]))
            return read_field(instance, field);
    return NULL;
}

static void add_field_names(struct arena *arena, struct str_list *names, enum field end)
{
    for (enum field field = FIELD_VALUES; field < end; field++)
        LIST_PUSH(arena, names, field_names[field]);
}

static const struct value *resource_member(void *instance, struct str name)
{
    return find_field(instance, name, FIELD_ACTION);
}

static const struct value *change_member(void *instance, struct str name)
{
    return find_field(instance, name, FIELD_COUNT);
}

static void resource_names(void *instance, struct arena *arena, struct str_list *names)
{
    (void)instance;
    add_field_names(arena, names, FIELD_ACTION);
}

static void change_names(void *instance, struct arena *arena, struct str_list *names)
{
    (void)instance;
    add_field_names(arena, names, FIELD_COUNT);
}

static const struct lazy_object resource_reader = {resource_member, resource_names};
static const struct lazy_object change_reader = {change_member, change_names};

static const struct value *object_of(struct instance *instance, const struct lazy_object *reader,
                                     const struct value **cache)
{
    if (!*cache) {
        struct value *object = value_lazy_object(instance->input->arena, reader, instance);

        object->place = instance_place(instance);
        *cache = object;
    }
    return *cache;
}

const struct value *instance_as_resource(struct instance *instance)
{
    return object_of(instance, &resource_reader, &instance->as_resource);
}

const struct value *instance_as_change(struct instance *instance)
{
    return object_of(instance, &change_reader, &instance->as_change);
}

struct instance *instance_of_value(const struct value *value)
{
    struct instance *instance = value_lazy_state(value, &resource_reader);

    return instance ? instance : value_lazy_state(value, &change_reader);
}
