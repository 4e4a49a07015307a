#include "inputs/input.h"

#include "inputs/schema/reader.h"
#include "inputs/secrets/secrets.h"

static void offer_schema(struct input *input, const struct schema *schema)
{
    input->schemas = schema_reader_new(input->arena, schema, input->diags);
    for (size_t i = 0; schema && i < schema->digests.count; i++) {
        input->offers |= OFFERS_SCHEMA;
        LIST_PUSH(input->arena, &input->materials,
                  (struct material){str_format(input->arena, "(schema %zu)", i + 1),
                                    schema->digests.items[i]});
    }
}

struct input *input_new(struct arena *arena, struct str path, const struct input_options *options,
                        struct diags *diags)
{
    struct input *input = NEW(arena, struct input);

    input->path = str_copy(arena, path);
    input->arena = arena;
    input->diags = diags;
    input->session = session_new(arena);
    input->session->compiled = options->compiled;
    input->options = options;
    input->module_trails.arena = input->constant_locals.arena = arena;
    input->offers = options->history ? OFFERS_HISTORY : 0;
    input->secrets = secrets_new(arena);
    for (size_t i = 0; i < options->materials.count; i++)
        LIST_PUSH(arena, &input->materials, options->materials.items[i]);
    offer_schema(input, options->schema);
    return input;
}

const char *input_kind_name(enum input_kind kind)
{
    static const char *const names[] = {
        [INPUT_SAVED_PLAN] = "saved-plan",
        [INPUT_PLAN_JSON] = "plan-json",
        [INPUT_STATE] = "state",
        [INPUT_SOURCE] = "source",
    };

    return names[kind];
}

const struct instance_list *input_view(struct input *input, enum view view)
{
    if (!input->views[view]) {
        struct instance_list *list = NEW(input->arena, struct instance_list);

        input->reader->instances(input, view, list);
        instance_list_sort(list);
        input->views[view] = list;
        session_allow_for(input->session, list->count);
    }
    return input->views[view];
}

const struct value *input_fact(struct input *input, enum fact fact)
{
    if (!input->facts[fact]) {
        const struct value *value = input->reader->fact(input, fact);

        input->facts[fact] = value ? value : &value_null;
    }
    return input->facts[fact];
}

const struct str_list *input_providers(struct input *input)
{
    if (!input->providers) {
        input->providers = NEW(input->arena, struct str_list);
        input->reader->providers(input, input->providers);
        str_list_sort_unique(input->providers);
    }
    return input->providers;
}

struct source *input_source(struct input *input)
{
    if (!input->source_loaded && input->offers & OFFERS_SOURCE) {
        input->source_loaded = true;
        input->source = input->reader->source(input);
    }
    return input->source;
}

struct str options_environment(const struct input_options *options, struct str name)
{
    for (const char *const *at = options->environment; at && *at; at++) {
        struct str value = str_of(*at);

        if (str_equal(str_take(&value, '='), name))
            return value.ptr ? value : STR("");
    }
    return (struct str){0};
}
