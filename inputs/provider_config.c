#include "inputs/provider_config.h"

#include "core/path.h"
#include "inputs/join/configuration.h"
#include "inputs/plan_json/plan_json.h"
#include "inputs/source/bind.h"
#include "inputs/source/providers.h"
#include "inputs/written/written.h"

/* A configuration as one module knows it. */
struct config {
    const struct module_call *call; /* NULL when source does not tell */
    struct provider_config_address address;
};

/* NULL when there is no such call, or its module is not installed. */
static const struct module_call *call_at(const struct source *source, struct str address)
{
    const struct module_call *call = source ? source->root : NULL;
    struct address_step keyword;
    struct address_step step;

    while (call && call->module && address_take_step(&address, &keyword) &&
           address_take_step(&address, &step)) {
        const struct declaration *declaration = module_declaration(
            call->module, str_format(source->input->arena, "module.%.*s", STR_ARG(step.name)));

        call = declaration ? call->children[declaration->slot] : NULL;
    }
    return call && call->module ? call : NULL;
}

/* From `aws` or `aws.dr`. */
static struct config config_named(const struct source *source, const struct module_call *call,
                                  struct str name)
{
    struct str provider = module_provider(source, call->module, str_take(&name, '.'));

    return (struct config){call, {call->address, provider, name}};
}

static struct str with_alias(struct arena *arena, struct str name, struct str alias)
{
    return alias.len ? str_format(arena, "%.*s.%.*s", STR_ARG(name), STR_ARG(alias)) : name;
}

static const struct declaration *block_named(struct arena *arena, struct config config,
                                             struct str local_name)
{
    struct str name = with_alias(arena, local_name, config.address.alias);
    const struct declaration *block =
        module_declaration(config.call->module, str_format(arena, "provider.%.*s", STR_ARG(name)));

    return block && str_equal(block->provider, config.address.source) ? block : NULL;
}

/* NULL when its module has no `provider` block for it. */
static const struct declaration *block_of(struct arena *arena, struct config config)
{
    const struct module *module = config.call->module;
    const struct declaration *block = block_named(arena, config, path_name(config.address.source));

    for (size_t i = 0; !block && i < module->requirements.count; i++)
        if (str_equal(module->requirements.items[i].source, config.address.source))
            block = block_named(arena, config, module->requirements.items[i].name);
    return block;
}

/* What the `providers` of its module's call give for it. */
static bool find_passed(const struct source *source, struct config config, struct config *passed)
{
    struct arena *arena = source->input->arena;
    const struct expr *map = body_expr(&config.call->declaration->block->body, "providers");

    for (size_t i = 0; map && map->kind == EXPR_OBJECT && i < map->pairs.count; i++) {
        struct expr_pair pair = map->pairs.items[i];
        struct config inner =
            config_named(source, config.call, provider_configuration_named(arena, pair.key));

        if (str_equal(inner.address.source, config.address.source) &&
            str_equal(inner.address.alias, config.address.alias)) {
            *passed = config_named(source, config.call->parent,
                                   provider_configuration_named(arena, pair.value));
            return true;
        }
    }
    return false;
}

/* Follows it up to the module that configures it. An empty block gives way to what is passed. */
static struct config follow_up(const struct source *source, struct config config)
{
    while (config.call->parent) {
        const struct declaration *block = block_of(source->input->arena, config);

        if (block && block->shape->count)
            break;
        if (find_passed(source, config, &config))
            continue;
        if (block)
            break;
        if (config.address.alias.len)
            return (struct config){0};
        config.call = config.call->parent;
        config.address.module = config.call->address;
    }
    return config;
}

/* Without a `source` in its address when neither a record nor source tells. */
static struct config config_of(const struct instance *instance)
{
    struct input *input = instance->input;
    const struct source *source = input_source(input);

    if (instance->provider_address.len) {
        struct provider_config_address address = address_of_provider(instance->provider_address);

        return (struct config){call_at(source, address.module), address};
    }
    const struct module_call *call = call_at(source, instance->module);
    const struct declaration *resource =
        call ? module_declaration(call->module, resource_address(input->arena, instance->mode,
                                                                 instance->type, instance->name))
             : NULL;
    return resource ? follow_up(source, config_named(source, call, resource->provider_name))
                    : (struct config){0};
}

static struct str local_name_of(struct arena *arena, struct config config)
{
    const struct declaration *block = config.call ? block_of(arena, config) : NULL;

    if (block)
        return block->block->labels.items[0].text;
    for (size_t i = 0; config.call && i < config.call->module->requirements.count; i++)
        if (str_equal(config.call->module->requirements.items[i].source, config.address.source))
            return config.call->module->requirements.items[i].name;
    return path_name(config.address.source);
}

/* The entries of `provider_config` in plan JSON that are of one provider. */
struct entries {
    struct member root_default; /* without a value when there is none */
    size_t root_defaults;       /* a provider with two local names has two */
    size_t others;
};

static bool is_root_default(const struct value *entry)
{
    return !configured_member(entry, "alias") && !configured_member(entry, "module_address");
}

static struct entries entries_of(const struct value *all, struct str provider)
{
    struct members members = all ? value_members(all) : (struct members){0};
    struct entries entries = {{path_name(provider)}};

    for (size_t i = 0; i < members.count; i++) {
        struct str source = value_member_text(members.at[i].value, STR("full_name"));

        if (source.len && !str_equal(source, provider))
            continue;
        if (!source.len || !is_root_default(members.at[i].value)) {
            entries.others++;
            continue;
        }
        entries.root_defaults++;
        entries.root_default = members.at[i];
    }
    return entries;
}

/* Without a name when plan JSON does not tell for sure. Its keys go by local names, so they are
 * wrong for what a module inherits from one that has renamed the provider. It also makes up
 * entries, without settings, for some that a module inherits or is passed. */
static struct member entry_in_json(const struct instance *instance)
{
    struct input *input = instance->input;
    const struct value *configuration = plan_json_configuration(input);
    const struct value *all = configured_member(configuration, "provider_config");

    if (!configured_member(configuration, "root_module"))
        return (struct member){0};
    struct entries entries = entries_of(all, instance->provider);
    /* Terraform deletes nothing whose configuration is gone, so this holds for that too. */
    if (!entries.others && entries.root_defaults <= 1)
        return entries.root_default;

    const struct configured_module *module = configured_module(joins_of(input), instance->module);
    const struct value *resource =
        module ? configured_resource(module, address_within_module(instance)) : NULL;
    struct str key = resource ? value_member_text(resource, STR("provider_config_key")) : STR("");
    const struct value *entry = resource ? value_member(all, key) : NULL;

    if (!entry || !module->parent)
        return (struct member){entry ? key : STR(""), entry};
    bool may_be_made_up = !configured_member(entry, "expressions") &&
                          (configured_member(entry, "module_address") || entries.root_defaults > 1);
    return module->parent->parent || may_be_made_up ? (struct member){0}
                                                    : (struct member){key, entry};
}

const struct value *provider_config_name(const struct instance *instance)
{
    struct arena *arena = instance->input->arena;
    struct config config = config_of(instance);
    struct str module = config.address.module;

    if (!config.address.source.len) {
        struct member entry = entry_in_json(instance);

        return entry.name.len ? value_string(arena, entry.name)
                              : value_unknown_of(arena, &type_string);
    }
    struct str name = with_alias(arena, local_name_of(arena, config), config.address.alias);
    return value_string(
        arena, module.len ? str_format(arena, "%.*s:%.*s", STR_ARG(module), STR_ARG(name)) : name);
}

/* Plan JSON leaves out dynamic blocks, so what it lacks is not known to be absent.
 * Its strings are all hidden, since nothing marks the secrets among them. */
static const struct value *described_setting(void *expressions, struct str name)
{
    const struct value *constant =
        configured_member(value_member(expressions, name), "constant_value");

    return constant ? constant : &value_unknown;
}

static void no_names(void *state, struct arena *arena, struct str_list *names)
{
    (void)state, (void)arena, (void)names;
}

static const struct value *settings_in_json(const struct instance *instance)
{
    static const struct lazy_object reader = {described_setting, no_names};
    struct arena *arena = instance->input->arena;
    const struct value *expressions =
        configured_member(entry_in_json(instance).value, "expressions");

    if (!expressions)
        return &value_unknown;
    const struct value *settings =
        value_lazy_object(arena, &reader, value_copy(arena, expressions));
    return value_refine(arena, &value_unknown,
                        (struct refinement){.not_null = true, .attributes = settings});
}

const struct value *provider_config_settings(const struct instance *instance)
{
    struct arena *arena = instance->input->arena;
    struct config config = config_of(instance);

    if (!config.call)
        return settings_in_json(instance);
    const struct declaration *block = block_of(arena, config);
    if (block)
        return written_provider_settings(input_source(instance->input), config.call, block);
    if (config.address.alias.len)
        return &value_unknown;
    struct value *none = value_copy(arena, &value_empty_object);
    none->traits = TRAIT_OPEN;
    return none;
}
