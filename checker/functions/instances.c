#include "checker/functions/instances.h"

#include "core/path.h"

struct positions LIST(size_t);

struct type_index {
    struct str_list types;
    struct table by_type; /* of struct positions, in the view */
    struct named_type_list named;
};

static struct type_index *index_of(struct run *run, enum view view)
{
    struct arena *arena = run->input->arena;

    if (run->type_indexes[view])
        return run->type_indexes[view];
    const struct instance_list *instances = input_view(run->input, view);
    struct type_index *index = NEW(arena, struct type_index);
    index->by_type.arena = arena;
    for (size_t i = 0; i < instances->count; i++) {
        void **entry = table_slot(&index->by_type, instances->items[i]->type);

        if (!*entry) {
            *entry = NEW(arena, struct positions);
            LIST_PUSH(arena, &index->types, instances->items[i]->type);
        }
        LIST_PUSH(arena, (struct positions *)*entry, i);
    }
    run->type_indexes[view] = index;
    return index;
}

const struct str_list *run_types(struct run *run, enum view view)
{
    return &index_of(run, view)->types;
}

struct named_type_list run_named_types(const struct run *run, enum view view)
{
    return run->type_indexes[view] ? run->type_indexes[view]->named : (struct named_type_list){0};
}

static bool is_wanted(const struct call *call, struct str type)
{
    for (size_t i = 0; i < call->count; i++)
        if (str_glob(call->args[i]->string, type))
            return true;
    return !call->count;
}

static struct positions wanted_positions(struct call *call, enum view view)
{
    const struct type_index *index = index_of(call_run(call), view);
    struct positions all = {0};

    for (size_t i = 0; i < index->types.count; i++) {
        if (!is_wanted(call, index->types.items[i]))
            continue;
        const struct positions *some = table_get(&index->by_type, index->types.items[i]);
        for (size_t j = 0; j < some->count; j++)
            LIST_PUSH(call->arena, &all, some->items[j]);
    }
    LIST_SORT(&all, list_compare_sizes);
    return all;
}

static const struct value *select_instances(struct call *call, enum view view)
{
    struct input *input = call_input(call);
    const struct instance_list *instances = input_view(input, view);
    struct positions some = call->count ? wanted_positions(call, view) : (struct positions){0};
    size_t count = call->count ? some.count : instances->count;
    const struct value **items = NEW_ARRAY(input->arena, const struct value *, count);
    bool as_changes = view == VIEW_CHANGES || view == VIEW_DRIFT;

    for (size_t i = 0; i < count; i++) {
        struct instance *instance = instances->items[call->count ? some.items[i] : i];

        items[i] = as_changes ? instance_as_change(instance) : instance_as_resource(instance);
    }
    return value_sequence(input->arena, VALUE_TUPLE, NULL, items, count);
}

static void note_types(const struct call *call, enum view view)
{
    struct run *run = call_run(call);
    struct arena *arena = run->input->arena;
    const struct expr_call *written = call->expr->call;

    for (size_t i = 0; i < call->count || !i; i++) {
        const struct expr *argument =
            i < written->arguments.count ? written->arguments.items[i] : NULL;

        LIST_PUSH(arena, &index_of(run, view)->named,
                  (struct named_type){
                      .glob = call->count ? str_copy(arena, call->args[i]->string) : STR("*"),
                      .view = view,
                      .call = written,
                      .span = argument && argument->kind == EXPR_LITERAL ? argument->span
                                                                         : (struct span){0},
                      .is_builtin = run->pack->builtin});
    }
}

/* Many rules ask for the same types, and one may ask inside a loop. */
static const struct value *list_instances(struct call *call, enum view view)
{
    struct table *selections = &call_run(call)->selections;
    struct buffer key = {.arena = call->arena};

    buffer_add_char(&key, (char)view);
    buffer_add_char(&key, (char)call_run(call)->pack->builtin);
    for (size_t i = 0; i < call->count; i++) {
        buffer_add(&key, call->args[i]->string);
        buffer_add_char(&key, '\0');
    }
    const struct value **kept = table_get(selections, buffer_text(&key));
    if (!kept) {
        kept = NEW(selections->arena, const struct value *);
        *kept = select_instances(call, view);
        note_types(call, view);
        *table_slot(selections, str_copy(selections->arena, buffer_text(&key))) = kept;
    }
    return *kept;
}

static const struct value *root_resources(struct call *call)
{
    return list_instances(call, VIEW_RESOURCES);
}

static const struct value *root_data(struct call *call)
{
    return list_instances(call, VIEW_DATA);
}

static const struct value *root_changes(struct call *call)
{
    return list_instances(call, VIEW_CHANGES);
}

static const struct value *root_prior(struct call *call)
{
    return list_instances(call, VIEW_PRIOR);
}

static const struct value *root_drift(struct call *call)
{
    return list_instances(call, VIEW_DRIFT);
}

static const struct value *fn_uses(struct call *call)
{
    struct input *input = call_input(call);
    const struct str_list *sources = input_providers(input);

    for (size_t i = 0; i < sources->count; i++)
        if (is_wanted(call, path_name(sources->items[i])) || is_wanted(call, sources->items[i]))
            return &value_true;
    return &value_false;
}

static const struct value *fn_requested(struct call *call)
{
    const struct pack *pack = call_run(call)->pack;

    if (!call->count)
        return value_bool(!pack->unasked);
    for (size_t i = 0; i < pack->rules.count; i++) {
        struct str name = pack->rules.items[i]->info.id;

        str_take(&name, '.');
        if (pack->rules.items[i]->required && is_wanted(call, name))
            return &value_true;
    }
    return &value_false;
}

#define ROOT(root, offers, text)                                                             \
    {                                                                                        \
        .name = #root, .run = root_##root, .parameters = {{"types", &type_string, REPEATS}}, \
        .flags = FUNCTION_PASSES_THROUGH, .needs = (offers), .summary = (text)               \
    }

static const struct function rows[] = {
    ROOT(changes, OFFERS_PLAN, "Everything that apply will do."),
    ROOT(data, OFFERS_INSTANCES, "The instances of data sources."),
    ROOT(drift, OFFERS_PLAN, "The changes that were made outside Terraform."),
    ROOT(prior, OFFERS_PLAN, "The managed instances before the plan."),
    ROOT(resources, OFFERS_INSTANCES, "The managed instances as they will be after apply."),
    {.name = "requested",
     .run = fn_requested,
     .result = &type_bool,
     .parameters = {{"rules", &type_string, REPEATS}},
     .summary =
         "Whether the user named this pack or a rule of it, rather than it switching itself "
         "on; or, given names of its rules, whether --rule or a stage requires one of them."},
    {.name = "uses",
     .run = fn_uses,
     .needs = OFFERS_INSTANCES,
     .result = &type_bool,
     .parameters = {{"provider", &type_string}, {"others", &type_string, REPEATS}},
     .summary = "Whether the input uses a provider, given as a glob of its name or its source."},
};

const struct function_family instance_functions = {"Instances", rows, COUNT_OF(rows)};
