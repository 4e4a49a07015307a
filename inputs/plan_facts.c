#include "inputs/plan_facts.h"

#include "core/table.h"
#include "inputs/secrets/secrets.h"

static const struct value *unknown_fact(struct arena *arena, const char *name,
                                        const struct type *type)
{
    return value_at(arena, value_unknown_of(arena, type),
                    place_root(arena, str_format(arena, "plan.%s", name), NULL));
}

static struct member text_fact(struct arena *arena, const char *name, struct str text)
{
    return (struct member){str_of(name), text.len ? value_string(arena, text)
                                                  : unknown_fact(arena, name, &type_string)};
}

static struct member truth_fact(struct arena *arena, const char *name, enum truth truth)
{
    if (truth == TRUTH_UNKNOWN)
        return (struct member){str_of(name), unknown_fact(arena, name, &type_bool)};
    return (struct member){str_of(name), value_bool(truth == TRUTH_TRUE)};
}

static const struct value *string_list(struct arena *arena, const struct value_list *items)
{
    return value_sequence(arena, VALUE_LIST, &type_string, items->items, items->count);
}

static struct member addresses_fact(struct input *input, const char *name,
                                    const struct str_list *addresses, enum truth targeted)
{
    struct value_list items = {0};

    if (!addresses && targeted != TRUTH_FALSE)
        return (struct member){str_of(name),
                               unknown_fact(input->arena, name, &type_list_of_string)};
    for (size_t i = 0; addresses && i < addresses->count; i++)
        LIST_PUSH(input->arena, &items, secrets_guard_address(input->secrets, addresses->items[i]));
    return (struct member){str_of(name), string_list(input->arena, &items)};
}

static struct member supplied_fact(struct arena *arena, const struct str_list *names)
{
    struct value_list items = {0};

    if (!names)
        return (struct member){STR("supplied"),
                               unknown_fact(arena, "supplied", &type_list_of_string)};
    for (size_t i = 0; i < names->count; i++)
        LIST_PUSH(arena, &items, value_string(arena, names->items[i]));
    return (struct member){STR("supplied"), string_list(arena, &items)};
}

static const struct value *check_instance_value(struct input *input,
                                                const struct check_instance *instance)
{
    struct arena *arena = input->arena;
    struct value_list problems = {0};

    for (size_t i = 0; i < instance->problems.count; i++) {
        const struct value *message = value_string(arena, instance->problems.items[i]);

        LIST_PUSH(arena, &problems,
                  instance->hides_problems ? value_mark(arena, message, MARK_HIDDEN)
                                           : secrets_guard(input->secrets, message));
    }
    struct member members[] = {
        {STR("address"), secrets_guard_address(input->secrets, instance->address)},
        {STR("problems"), string_list(arena, &problems)},
        {STR("status"), value_string(arena, instance->status)},
    };
    return value_record(arena, members, COUNT_OF(members));
}

static const struct value *checks_value(struct input *input, struct plan_facts *facts)
{
    struct arena *arena = input->arena;
    struct value_list checks = {0};

    LIST_SORT(&facts->checks, str_compare_items);
    for (size_t i = 0; i < facts->checks.count; i++) {
        struct plan_check *check = &facts->checks.items[i];
        struct value_list instances = {0};

        LIST_SORT(&check->instances, str_compare_items);
        for (size_t j = 0; j < check->instances.count; j++)
            LIST_PUSH(arena, &instances, check_instance_value(input, &check->instances.items[j]));
        struct member members[] = {
            {STR("address"), value_string(arena, check->address)},
            {STR("instances"), value_tuple(arena, &instances)},
            {STR("kind"), value_string(arena, check->kind)},
            {STR("status"), value_string(arena, check->status)},
        };
        LIST_PUSH(arena, &checks, value_record(arena, members, COUNT_OF(members)));
    }
    return value_tuple(arena, &checks);
}

static const struct value *output_value(struct arena *arena, const struct value *value,
                                        bool sensitive)
{
    if (!value)
        return &value_null;
    return value_mark(arena, value, sensitive ? MARK_SENSITIVE : 0);
}

static const struct value *output_changes_value(struct arena *arena,
                                                struct output_change_list *changes)
{
    struct value_list items = {0};

    LIST_SORT(changes, str_compare_items);
    for (size_t i = 0; i < changes->count; i++) {
        const struct output_change *change = &changes->items[i];

        if (change->steps == STEPS_NO_OP)
            continue;
        struct member members[] = {
            {STR("action"), value_string(arena, steps_action(change->steps))},
            {STR("actions"), steps_actions(arena, change->steps)},
            {STR("after"), output_value(arena, change->after, false)},
            {STR("before"), output_value(arena, change->before, false)},
            {STR("name"), value_string(arena, change->name)},
            {STR("sensitive"), value_bool(change->sensitive)},
        };
        LIST_PUSH(arena, &items, value_record(arena, members, COUNT_OF(members)));
    }
    return value_tuple(arena, &items);
}

const struct value *plan_facts_value(struct input *input, struct plan_facts *facts)
{
    struct arena *arena = input->arena;
    struct member members[] = {
        {STR("checks"), checks_value(input, facts)},
        {STR("defaults"),
         facts->defaults ? facts->defaults : unknown_fact(arena, "defaults", &type_any)},
        truth_fact(arena, "errored", facts->errored),
        addresses_fact(input, "excludes", facts->excludes, facts->targeted),
        text_fact(arena, "mode", facts->mode),
        {STR("output_changes"), output_changes_value(arena, &facts->output_changes)},
        text_fact(arena, "sha256", str_of(input->digest.hex)),
        supplied_fact(arena, facts->supplied),
        truth_fact(arena, "targeted", facts->targeted),
        addresses_fact(input, "targets", facts->targets, facts->targeted),
        text_fact(arena, "timestamp", facts->timestamp),
        text_fact(arena, "tool", facts->tool),
        text_fact(arena, "version", facts->version),
        text_fact(arena, "workspace", facts->workspace),
    };

    return value_record(arena, members, COUNT_OF(members));
}

void plan_note_deferred(struct input *input, size_t count)
{
    struct str message = str_format(input->arena,
                                    "the plan defers %zu change%s to a later plan; rules see only "
                                    "what is known of them so far",
                                    count, count == 1 ? "" : "s");

    LIST_PUSH(input->arena, &input->notices, (struct notice){.message = message});
}

static struct member output_member(struct arena *arena, struct str name, const struct value *value,
                                   bool sensitive)
{
    struct member members[] = {
        {STR("sensitive"), value_bool(sensitive)},
        {STR("value"), output_value(arena, value, sensitive)},
    };

    return (struct member){name, value_record(arena, members, COUNT_OF(members))};
}

void plan_add_untouched_outputs(struct arena *arena, struct output_change_list prior,
                                struct output_change_list *changes)
{
    struct table changed = {.arena = arena};

    for (size_t i = 0; i < changes->count; i++)
        table_add(&changed, changes->items[i].name);
    for (size_t i = 0; i < prior.count; i++)
        if (!table_get(&changed, prior.items[i].name))
            LIST_PUSH(arena, changes, prior.items[i]);
}

const struct value *plan_outputs_value(struct arena *arena,
                                       const struct output_change_list *changes)
{
    struct member_list outputs = {0};

    for (size_t i = 0; i < changes->count; i++) {
        const struct output_change *change = &changes->items[i];

        if (change->steps == STEPS_DELETE)
            continue;
        /* The place lets a join ask the source what the output is made from. */
        struct str address = str_format(arena, "output.%.*s", STR_ARG(change->name));
        const struct value *value = value_at(arena, change->after ? change->after : &value_null,
                                             place_root(arena, address, NULL));

        LIST_PUSH(arena, &outputs, output_member(arena, change->name, value, change->sensitive));
    }
    return value_object(arena, &outputs);
}

/* What tells one entry of a plan or state from the others. */
static struct str entry_key(struct arena *arena, const struct instance *instance)
{
    if (!instance->deposed.len)
        return instance->address;
    return str_format(arena, "%.*s %.*s", STR_ARG(instance->address), STR_ARG(instance->deposed));
}

void plan_add_untouched(struct arena *arena, enum resource_mode mode,
                        const struct instance_list *entries, const struct instance_list *prior,
                        struct instance_list *list)
{
    struct table planned = {.arena = arena};

    for (size_t i = 0; prior->count && i < entries->count; i++)
        if (entries->items[i]->mode == mode)
            table_add(&planned, entry_key(arena, entries->items[i]));
    for (size_t i = 0; i < prior->count; i++)
        if (prior->items[i]->mode == mode &&
            !table_get(&planned, entry_key(arena, prior->items[i])))
            LIST_PUSH(arena, list, prior->items[i]);
}

void plan_add_view(struct arena *arena, enum view view, const struct instance_list *entries,
                   const struct instance_list *prior, struct instance_list *list)
{
    static const struct instance_list none;
    enum resource_mode mode = view == VIEW_DATA ? MODE_DATA : MODE_MANAGED;

    if (view == VIEW_PRIOR)
        entries = &none;
    for (size_t i = 0; i < entries->count; i++) {
        struct instance *entry = entries->items[i];

        if (view == VIEW_CHANGES ? instance_changes(entry)
                                 : entry->mode == mode && instance_remains(entry))
            LIST_PUSH(arena, list, entry);
    }
    if (view != VIEW_CHANGES)
        plan_add_untouched(arena, mode, entries, prior, list);
}
