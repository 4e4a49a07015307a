#include "inputs/json/instance.h"
#include "inputs/plan_json/plan.h"

enum {
    CHANGE_ACTIONS,
    CHANGE_BEFORE,
    CHANGE_AFTER,
    CHANGE_UNKNOWN,
    CHANGE_BEFORE_SENSITIVE,
    CHANGE_AFTER_SENSITIVE,
    CHANGE_REPLACE_PATHS,
    CHANGE_IMPORTING,
    CHANGE_COUNT,
};

static const struct json_field change_fields[CHANGE_COUNT] = {
    [CHANGE_ACTIONS] = {STR_INIT("actions"), MAY_BE_ARRAY},
    [CHANGE_BEFORE] = {STR_INIT("before"), OPTIONAL_VALUE},
    [CHANGE_AFTER] = {STR_INIT("after"), OPTIONAL_VALUE},
    [CHANGE_UNKNOWN] = {STR_INIT("after_unknown"), OPTIONAL_MASK},
    [CHANGE_BEFORE_SENSITIVE] = {STR_INIT("before_sensitive"), OPTIONAL_MASK},
    [CHANGE_AFTER_SENSITIVE] = {STR_INIT("after_sensitive"), OPTIONAL_MASK},
    [CHANGE_REPLACE_PATHS] = {STR_INIT("replace_paths"), OPTIONAL_ARRAY},
    [CHANGE_IMPORTING] = {STR_INIT("importing"), OPTIONAL_OBJECT},
};

struct entry {
    struct instance instance;
    struct json_node change[CHANGE_COUNT];
};

static struct masked side_of(const struct json_plan *plan, const struct json_node *change,
                             enum instance_part part, unsigned how)
{
    struct masked side = {.value = change[CHANGE_BEFORE],
                          .sensitive = change[CHANGE_BEFORE_SENSITIVE]};

    if (part == PART_AFTER)
        side = (struct masked){.value = change[CHANGE_AFTER],
                               .unknown = change[CHANGE_UNKNOWN],
                               .sensitive = change[CHANGE_AFTER_SENSITIVE]};
    bool is_trusted = plan->has_schema_marks && side.sensitive.kind != NODE_ABSENT;
    side.how = how | (is_trusted ? 0 : READ_HIDING_STRINGS);
    return side;
}

/* `{id}`, with `identity` where the import names one. */
static const struct value *read_importing(struct instance *instance, struct json_node importing)
{
    enum { ID, UNKNOWN, IDENTITY };
    static const struct json_field fields[] = {
        [ID] = {STR_INIT("id"), OPTIONAL_STRING},
        [UNKNOWN] = {STR_INIT("unknown"), OPTIONAL_BOOL},
        [IDENTITY] = {STR_INIT("identity"), OPTIONAL_VALUE},
    };
    struct json_reader *reader = ((struct json_plan *)instance->origin)->reader;
    struct json_node found[COUNT_OF(fields)];

    if (!READ_FIELDS(reader, importing, fields, found))
        return &value_unknown;
    const struct value *id =
        reader_value(reader, &(struct masked){.value = found[ID], .unknown = found[UNKNOWN]});
    const struct value *identity = reader_value(reader, &(struct masked){.value = found[IDENTITY]});
    struct member members[] = {{STR("id"), id ? id : &value_null}, {STR("identity"), identity}};
    return value_record(reader->arena, members, identity ? 2 : 1);
}

static const struct value *read_part(struct instance *instance, enum instance_part part)
{
    const struct json_plan *plan = instance->origin;
    const struct json_node *change = ((struct entry *)instance)->change;

    if (part == PART_IMPORTING)
        return instance->imports ? read_importing(instance, change[CHANGE_IMPORTING]) : NULL;
    if (part == PART_REPLACE_PATHS)
        return reader_value(plan->reader, &(struct masked){.value = change[CHANGE_REPLACE_PATHS]});
    struct masked side = side_of(plan, change, part, READ_AS_ATTRIBUTES);
    if (part == PART_AFTER)
        side.place = instance_place(instance);
    return reader_value(plan->reader, &side);
}

const struct value *json_plan_decode_part(struct instance *change, enum instance_part part,
                                          struct arena *arena)
{
    const struct json_plan *plan = change->origin;
    struct json_reader *reader = arena_copy(arena, plan->reader, sizeof *reader);
    struct masked side = side_of(plan, ((struct entry *)change)->change, part, READ_AS_ATTRIBUTES);

    reader->arena = arena;
    return reader_value(reader, &side);
}

static bool read_steps(struct json_reader *reader, struct json_node actions, enum steps *steps)
{
    struct str joined = {0};
    size_t count = 0;
    bool are_words = true;

    for (struct json_cursor at = reader_enter(reader, actions); are_words && json_next(&at);) {
        struct str word = reader_text(reader, at.value);

        are_words = ++count <= 2 && word.len && !memchr(word.ptr, ',', word.len);
        joined = count == 1
                     ? word
                     : str_format(reader->arena, "%.*s,%.*s", STR_ARG(joined), STR_ARG(word));
        are_words &= !memchr(word.ptr, 0, word.len);
    }
    return (are_words && steps_parse(joined, steps)) ||
           reader_fault(reader, actions.start, "if a newer tool made the plan, upgrade tfverdict",
                        "unknown action: what this change would do cannot be judged");
}

static struct entry *add_entry(struct json_plan *plan, struct json_node node,
                               const struct json_node *identity, struct instance_list *list)
{
    struct json_reader *reader = plan->reader;
    struct entry *entry = NEW(reader->arena, struct entry);

    if (!reader_has_room(reader, node, list) ||
        !reader_identify(reader, identity, &entry->instance))
        return NULL;
    entry->instance.read = read_part;
    entry->instance.origin = plan;
    LIST_PUSH(reader->arena, list, &entry->instance);
    return entry;
}

/* Rules would read a missing object as null, in which every optional attribute passes. */
static bool check_sides(struct json_reader *reader, const struct entry *entry,
                        struct json_node change)
{
    enum steps steps = entry->instance.steps;
    struct json_node before = entry->change[CHANGE_BEFORE];
    struct json_node after = entry->change[CHANGE_AFTER];
    /* A plan keeps a no-op for an object that turned out to be gone already. */
    bool needs_after = instance_remains(&entry->instance) &&
                       (steps != STEPS_NO_OP || before.kind == NODE_OBJECT) &&
                       entry->change[CHANGE_UNKNOWN].kind != NODE_TRUE;

    if (before.kind > NODE_NULL && before.kind != NODE_OBJECT)
        return reader_malformed(reader, before, "\"before\" must be an object or null");
    if (after.kind > NODE_NULL && after.kind != NODE_OBJECT)
        return reader_malformed(reader, after, "\"after\" must be an object or null");
    if (needs_after && after.kind != NODE_OBJECT)
        return reader_malformed(reader, change, "this change lacks the object in \"after\"");
    if (entry->instance.mode == MODE_ACTION ||
        (entry->instance.mode == MODE_MANAGED && (steps == STEPS_READ || steps == STEPS_OPEN)))
        return reader_malformed(reader, change, "these actions contradict the resource's mode");
    return true;
}

static bool add_change(struct json_plan *plan, struct json_node node, struct instance_list *list)
{
    enum { CHANGE = IDENTITY_COUNT, REASON, PREVIOUS, DEPOSED };
    static const struct json_field fields[] = {
        IDENTITY_FIELDS,
        [CHANGE] = {STR_INIT("change"), MAY_BE_OBJECT},
        [REASON] = {STR_INIT("action_reason"), OPTIONAL_STRING},
        [PREVIOUS] = {STR_INIT("previous_address"), OPTIONAL_STRING},
        [DEPOSED] = {STR_INIT("deposed"), OPTIONAL_STRING},
    };
    struct json_reader *reader = plan->reader;
    struct json_node found[COUNT_OF(fields)];

    if (!READ_FIELDS(reader, node, fields, found))
        return false;
    struct entry *entry = add_entry(plan, node, found, list);
    if (!entry || !READ_FIELDS(reader, found[CHANGE], change_fields, entry->change))
        return false;
    struct instance *instance = &entry->instance;
    instance->imports = entry->change[CHANGE_IMPORTING].kind != NODE_ABSENT;
    instance->reason = reader_text(reader, found[REASON]);
    instance->deposed = reader_text(reader, found[DEPOSED]);
    if (!str_equal(reader_text(reader, found[PREVIOUS]), instance->address))
        instance->previous_address = reader_text(reader, found[PREVIOUS]);
    return read_steps(reader, entry->change[CHANGE_ACTIONS], &instance->steps) &&
           check_sides(reader, entry, found[CHANGE]);
}

static bool add_invocation(struct json_plan *plan, struct json_node node,
                           struct instance_list *list)
{
    enum { VALUES = IDENTITY_COUNT, SENSITIVE, UNKNOWN };
    static const struct json_field fields[] = {
        IDENTITY_FIELDS,
        [VALUES] = {STR_INIT("config_values"), OPTIONAL_OBJECT | MAY_BE_NULL},
        [SENSITIVE] = {STR_INIT("config_sensitive"), OPTIONAL_MASK},
        [UNKNOWN] = {STR_INIT("config_unknown"), OPTIONAL_MASK},
    };
    struct json_node found[COUNT_OF(fields)];

    if (!READ_FIELDS(plan->reader, node, fields, found))
        return false;
    struct entry *entry = add_entry(plan, node, found, list);
    if (!entry)
        return false;
    entry->instance.steps = STEPS_INVOKE;
    entry->change[CHANGE_AFTER] = found[VALUES];
    entry->change[CHANGE_AFTER_SENSITIVE] = found[SENSITIVE];
    entry->change[CHANGE_UNKNOWN] = found[UNKNOWN];
    return entry->instance.mode == MODE_ACTION ||
           reader_malformed(plan->reader, node, "this invocation is not of an action");
}

/* The sections that list changes. Deferred ones are wrapped beside their reason. */
static const struct listing {
    enum section section;
    bool (*add)(struct json_plan *plan, struct json_node node, struct instance_list *list);
    struct str wrapped;
} listings[] = {
    {.section = SECTION_CHANGES, .add = add_change},
    {.section = SECTION_DRIFT, .add = add_change},
    {.section = SECTION_ACTIONS, .add = add_invocation},
    {SECTION_DEFERRED, add_change, STR_INIT("resource_change")},
    {SECTION_DEFERRED_ACTIONS, add_invocation, STR_INIT("action_invocation")},
};

static bool read_listing(struct json_plan *plan, const struct listing *listing)
{
    struct json_reader *reader = plan->reader;
    struct instance_list *list = listing->section == SECTION_DRIFT ? &plan->drift : &plan->entries;

    for (struct json_cursor at = reader_enter(reader, plan->sections[listing->section]);
         json_next(&at);) {
        struct json_node node = at.value;

        if (listing->wrapped.len) {
            node = reader_field(reader, node, listing->wrapped, MAY_BE_OBJECT);
            plan->deferred++;
        }
        if (!listing->add(plan, node, list))
            return false;
    }
    return true;
}

static bool read_output(struct json_reader *reader, struct json_node node, struct json_node *change,
                        enum steps *steps)
{
    return READ_FIELDS(reader, node, change_fields, change) &&
           read_steps(reader, change[CHANGE_ACTIONS], steps);
}

bool json_plan_read_changes(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct json_node change[CHANGE_COUNT];
    enum steps steps;

    for (size_t i = 0; i < COUNT_OF(listings); i++)
        if (!read_listing(plan, &listings[i]))
            return false;
    for (struct json_cursor at = reader_enter(reader, plan->sections[SECTION_OUTPUTS]);
         json_next(&at);)
        if (!read_output(reader, at.value, change, &steps))
            return false;
    return true;
}

struct output_change_list json_plan_output_changes(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct json_members members = reader_members(reader, plan->sections[SECTION_OUTPUTS]);
    struct output_change_list outputs = {0};

    for (size_t i = 0; i < members.count; i++) {
        struct output_change output = {.name = members.items[i].name};
        struct json_node change[CHANGE_COUNT];

        if (!read_output(reader, members.items[i].node, change, &output.steps))
            break;
        struct masked before = side_of(plan, change, PART_BEFORE, 0);
        struct masked after = side_of(plan, change, PART_AFTER, 0);
        after.place = place_root(
            reader->arena, str_format(reader->arena, "output.%.*s", STR_ARG(output.name)), NULL);
        output.before = reader_named_value(reader, &before, output.name);
        output.after = reader_named_value(reader, &after, output.name);
        output.sensitive = before.sensitive.kind == NODE_TRUE || after.sensitive.kind == NODE_TRUE;
        LIST_PUSH(reader->arena, &outputs, output);
    }
    return outputs;
}

static void gather_entries(struct json_plan *plan, const struct instance_list *entries)
{
    const struct json_document *document = &plan->reader->document;

    for (size_t i = 0; i < entries->count; i++) {
        const struct json_node *change = ((struct entry *)entries->items[i])->change;
        struct masked before = side_of(plan, change, PART_BEFORE, READ_AS_ATTRIBUTES);
        struct masked after = side_of(plan, change, PART_AFTER, READ_AS_ATTRIBUTES);

        reader_gather(plan->reader, &before);
        reader_gather(plan->reader, &after);
        reader_gather_attributes(plan->reader, &after, entries->items[i]);
        if (!str_equal(json_source(document, before.value), json_source(document, after.value)))
            reader_gather_attributes(plan->reader, &before, entries->items[i]);
    }
}

static void gather_output(struct json_plan *plan, const struct json_node *change, struct str name)
{
    for (enum instance_part part = PART_AFTER; part <= PART_BEFORE; part++) {
        struct masked side = side_of(plan, change, part, READ_AS_OUTPUT);

        reader_gather_named(plan->reader, &side, name);
    }
}

void json_plan_gather_changes(struct json_plan *plan)
{
    struct json_node change[CHANGE_COUNT];

    gather_entries(plan, &plan->entries);
    gather_entries(plan, &plan->drift);
    for (struct json_cursor at = reader_enter(plan->reader, plan->sections[SECTION_OUTPUTS]);
         json_next(&at);)
        if (READ_FIELDS(plan->reader, at.value, change_fields, change))
            gather_output(plan, change, reader_text(plan->reader, at.key));
}

struct json_node json_plan_after_mask(const struct instance *instance)
{
    return instance->read == read_part
               ? ((const struct entry *)instance)->change[CHANGE_AFTER_SENSITIVE]
               : (struct json_node){0};
}
