#include "inputs/record.h"
#include "inputs/source/interpreter/trace.h"
#include "inputs/written/located_expr.h"
#include "inputs/written/written.h"

/* A provider as one module call knows it. */
struct provider {
    struct str name;
    struct source *source;
    const struct module_call *call;
    struct str address; /* of its source */
    struct str constraint;
    struct LIST(const struct declaration *) configurations;
    struct span span;
};

struct provider_list LIST(struct provider *);

static struct arena *arena_of(const struct provider *provider)
{
    return provider->source->input->arena;
}

static const struct value *get_name(void *state)
{
    return value_string(arena_of(state), ((const struct provider *)state)->name);
}

static const struct value *get_source(void *state)
{
    return value_string(arena_of(state), ((const struct provider *)state)->address);
}

static const struct value *get_module(void *state)
{
    return value_string(arena_of(state), ((const struct provider *)state)->call->address);
}

static const struct value *get_address(void *state)
{
    const struct provider *provider = state;
    struct arena *arena = arena_of(provider);

    return value_string(arena, address_in_call(arena, provider->call,
                                               dotted(arena, STR("provider"), provider->name)));
}

static const struct value *get_location(void *state)
{
    return record_location(arena_of(state), ((const struct provider *)state)->span);
}

static const struct value *get_constraint(void *state)
{
    return record_text(arena_of(state), ((const struct provider *)state)->constraint);
}

static const struct expr *locked(const struct provider *provider, const char *name)
{
    const struct body *lock = provider->source->lock;

    for (size_t i = 0; lock && i < lock->blocks.count; i++) {
        const struct block *block = lock->blocks.items[i];

        if (block->labels.count && str_equal(block->labels.items[0].text, provider->address))
            return body_expr(&block->body, name);
    }
    return NULL;
}

static const struct value *get_version(void *state)
{
    return record_text(arena_of(state), expr_literal_text(locked(state, "version")));
}

static const struct value *get_hashes(void *state)
{
    const struct expr *written = locked(state, "hashes");
    struct str_list hashes = {0};

    for (size_t i = 0; written && written->kind == EXPR_TUPLE && i < written->items.count; i++)
        LIST_PUSH(arena_of(state), &hashes, expr_literal_text(written->items.items[i]));
    return value_strings(arena_of(state), &hashes);
}

/* A module that configures a provider cannot be repeated. NULL when there is no instance. */
static struct module_instance *only_instance(struct source *source, const struct module_call *call)
{
    if (!call->parent)
        return source_root(source);
    struct module_instance *parent = only_instance(source, call->parent);
    struct module_instance_list made = {0};

    if (parent)
        made = source_modules(parent, call->declaration);
    return made.count ? made.items[0] : NULL;
}

const struct value *written_provider_settings(struct source *source, const struct module_call *call,
                                              const struct declaration *configuration)
{
    struct module_instance *module = only_instance(source, call);

    return module ? source_provider_settings(module, configuration) : &value_unknown;
}

static const struct value *settings_of(const struct provider *provider,
                                       const struct declaration *configuration)
{
    return written_provider_settings(provider->source, provider->call, configuration);
}

static struct str alias_of(const struct declaration *configuration)
{
    return expr_literal_text(body_expr(&configuration->block->body, "alias"));
}

static const struct value *get_settings(void *state)
{
    const struct provider *provider = state;

    for (size_t i = 0; i < provider->configurations.count; i++)
        if (!alias_of(provider->configurations.items[i]).len)
            return settings_of(provider, provider->configurations.items[i]);
    return NULL;
}

static const struct value *get_configurations(void *state)
{
    const struct provider *provider = state;
    struct arena *arena = arena_of(provider);
    struct value_list all = {0};

    for (size_t i = 0; i < provider->configurations.count; i++) {
        const struct declaration *each = provider->configurations.items[i];
        struct str address = address_in_call(arena, provider->call, each->address);
        const struct member members[] = {
            {STR("address"), value_string(arena, address)},
            {STR("alias"), alias_of(each).len ? value_string(arena, alias_of(each)) : &value_null},
            {STR("settings"), settings_of(provider, each)},
        };

        LIST_PUSH(arena, &all, record_of(arena, members, COUNT_OF(members), each->span));
    }
    return value_tuple(arena, &all);
}

static const struct record_field provider_fields[] = {
    {"name", get_name, false},         {"source", get_source, false},
    {"module", get_module, false},     {"address", get_address, false},
    {"location", get_location, false}, {"constraint", get_constraint, false},
    {"version", get_version, false},   {"hashes", get_hashes, false},
    {"settings", get_settings, false}, {"configurations", get_configurations, false},
};

static const struct record_shape provider_shape = {provider_fields, COUNT_OF(provider_fields)};

static struct provider *provider_named(struct provider_list *list, struct provider wanted)
{
    for (size_t i = 0; i < list->count; i++)
        if (str_equal(list->items[i]->name, wanted.name))
            return list->items[i];
    wanted.address = module_provider(wanted.source, wanted.call->module, wanted.name);
    struct provider *provider = arena_copy(arena_of(&wanted), &wanted, sizeof wanted);
    LIST_PUSH(arena_of(provider), list, provider);
    return provider;
}

static int compare_providers(const void *a, const void *b)
{
    return str_compare((*(struct provider *const *)a)->name, (*(struct provider *const *)b)->name);
}

/* Those that the module requires, configures or only uses. */
static struct provider_list providers_in(struct source *source, const struct module_call *call)
{
    const struct module *module = call->module;
    struct provider_list list = {0};

    for (size_t i = 0; i < module->requirements.count; i++) {
        const struct requirement *required = &module->requirements.items[i];

        provider_named(&list,
                       (struct provider){required->name, source, call,
                                         .constraint = required->version, .span = required->span});
    }
    for (size_t i = 0; i < module->declarations.count; i++) {
        const struct declaration *each = module->declarations.items[i];
        struct str used = each->provider_name;
        struct provider wanted = {.source = source, .call = call, .span = each->span};

        if (each->kind == DECLARES_RESOURCE) {
            wanted.name = str_take(&used, '.');
            provider_named(&list, wanted);
        } else if (each->kind == DECLARES_PROVIDER) {
            wanted.name = each->block->labels.items[0].text;
            struct provider *provider = provider_named(&list, wanted);

            LIST_PUSH(source->input->arena, &provider->configurations, each);
            if (!provider->constraint.len)
                provider->constraint = expr_literal_text(body_expr(&each->block->body, "version"));
        }
    }
    LIST_SORT(&list, compare_providers);
    return list;
}

static int compare_calls(const void *a, const void *b)
{
    return str_compare((*(struct module_call *const *)a)->address,
                       (*(struct module_call *const *)b)->address);
}

const struct value *written_providers(struct input *input)
{
    struct source *source = input_source(input);
    struct LIST(const struct module_call *) calls = {0};
    struct value_list values = {0};

    if (!source)
        return &value_unknown;
    for (size_t i = 0; i < source->calls.count; i++)
        if (source->calls.items[i]->module)
            LIST_PUSH(input->arena, &calls, source->calls.items[i]);
    LIST_SORT(&calls, compare_calls);
    for (size_t i = 0; i < calls.count; i++) {
        struct provider_list list = providers_in(source, calls.items[i]);

        for (size_t j = 0; j < list.count; j++)
            LIST_PUSH(
                input->arena, &values,
                record_new(input->arena, &provider_shape, list.items[j], list.items[j]->span));
    }
    return value_tuple(input->arena, &values);
}
