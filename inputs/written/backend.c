#include "inputs/record.h"
#include "inputs/source/interpreter/trace.h"
#include "inputs/source/staging.h"
#include "inputs/written/written.h"

struct settings {
    struct source *source;
    const struct body *body;
    const struct value *given; /* by a wrapper; may be NULL */
};

static const struct value *settings_value(struct source *source, const struct body *body,
                                          const struct value *given);

static const struct value *read_setting(void *state, struct str name)
{
    const struct settings *settings = state;
    struct arena *arena = settings->source->input->arena;
    const struct argument *argument = body_argument(settings->body, name);
    const struct block *block = body_block(settings->body, name);
    const struct value *value = settings->given ? value_member(settings->given, name) : NULL;

    if (settings->given && settings->given->kind == VALUE_UNKNOWN)
        value = &value_unknown;
    if (block && !value)
        return settings_value(settings->source, &block->body, NULL);
    if (!argument && !value)
        return value_at(arena, &value_unknown, place_root(arena, STR("-backend-config"), NULL));
    if (!value)
        value = source_evaluate(source_root(settings->source), argument->value);
    bool has_text = value->kind == VALUE_STRING || value_is_collection(value);
    return has_text ? value_mark(arena, value, MARK_HIDDEN) : value;
}

static void list_settings(void *state, struct arena *arena, struct str_list *names)
{
    const struct settings *settings = state;
    const struct body *body = settings->body;

    for (size_t i = 0; settings->given && i < value_members(settings->given).count; i++)
        if (!body_argument(body, value_members(settings->given).at[i].name))
            LIST_PUSH(arena, names, value_members(settings->given).at[i].name);
    for (size_t i = 0; i < body->arguments.count; i++)
        LIST_PUSH(arena, names, body->arguments.items[i].name.text);
    for (size_t i = 0; i < body->blocks.count; i++)
        LIST_PUSH(arena, names, body->blocks.items[i]->type.text);
}

/* A setting that is not written is unknown, since `init` may be given it. */
static const struct value *settings_value(struct source *source, const struct body *body,
                                          const struct value *given)
{
    static const struct lazy_object reader = {read_setting, list_settings};
    struct arena *arena = source->input->arena;
    struct settings settings = {source, body, given};

    return value_lazy_object(arena, &reader, arena_copy(arena, &settings, sizeof settings));
}

/* The last counts, as an override file comes after the others. */
static const struct block *find_backend(const struct module *root)
{
    const struct block *found = NULL;

    for (size_t i = 0; i < root->blocks.count; i++) {
        const struct block *terraform = root->blocks.items[i];
        const struct block *backend = body_block(&terraform->body, STR("backend"));
        const struct block *cloud = body_block(&terraform->body, STR("cloud"));

        if (str_is(terraform->type.text, "terraform") && (backend || cloud))
            found = backend ? backend : cloud;
    }
    return found;
}

/* Settings that a wrapper gives to `init` win over those of the block. */
static const struct value *staged_backend(struct source *source, const struct block *block)
{
    static const struct body none;
    const struct staging *staging = source->input->staging;
    struct arena *arena = source->input->arena;
    const struct member members[] = {
        {STR("settings"), settings_value(source, block ? &block->body : &none,
                                         value_member(staging->backend, STR("settings")))},
        {STR("type"), value_member(staging->backend, STR("type"))},
    };

    return record_of(arena, members, COUNT_OF(members), staging->backend_span);
}

const struct value *written_backend(struct input *input)
{
    struct source *source = input_source(input);

    if (!source)
        return &value_unknown;
    const struct block *block = find_backend(source->root->module);
    struct str type = STR("local");

    if (input->staging && input->staging->backend)
        return staged_backend(source, block);
    if (block)
        type = block->labels.count ? block->labels.items[0].text : block->type.text;
    const struct member members[] = {
        {STR("settings"), block ? settings_value(source, &block->body, NULL) : &value_empty_object},
        {STR("type"), value_string(input->arena, type)},
    };
    return record_of(input->arena, members, COUNT_OF(members),
                     block ? block_header(block) : (struct span){0});
}

const struct value *written_fact(struct input *input, enum fact fact)
{
    if (!(input->offers & OFFERS_SOURCE))
        return NULL;
    if (fact == FACT_BACKEND)
        return written_backend(input);
    return fact == FACT_PROVIDERS ? written_providers(input) : NULL;
}
