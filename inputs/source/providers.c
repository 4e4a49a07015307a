#include "inputs/source/providers.h"

#include "core/path.h"
#include "inputs/schema/selection.h"
#include "inputs/source/constant.h"
#include "inputs/source/store.h"

static const struct str terraform_registry = STR_INIT("registry.terraform.io");
static const struct str tofu_registry = STR_INIT("registry.opentofu.org");

/* The providers that were installed tell which program is in use; failing those, its files. */
static struct str find_registry(struct source *source)
{
    struct input *input = source->input;
    const struct module *root = source->root->module;
    struct str_list installed = {0};

    if (input->kind != INPUT_SOURCE)
        input->reader->providers(input, &installed);
    for (size_t i = 0; source->lock && i < source->lock->blocks.count; i++)
        if (source->lock->blocks.items[i]->labels.count)
            LIST_PUSH(input->arena, &installed,
                      source->lock->blocks.items[i]->labels.items[0].text);
    for (size_t i = 0; i < installed.count; i++)
        if (str_starts_with(installed.items[i], tofu_registry))
            return tofu_registry;
    for (size_t i = 0; i < installed.count; i++)
        if (str_starts_with(installed.items[i], terraform_registry))
            return terraform_registry;
    for (size_t i = 0; i < root->files.count; i++)
        if (file_name_is_tofu(root->files.items[i]->path))
            return tofu_registry;
    return terraform_registry;
}

/* A module has one list of requirements, so each of its calls must give the same. */
static bool is_same_in_every_call(struct source *source, const struct module *module,
                                  const struct expr *expr, struct str text)
{
    for (size_t i = 0; i < source->calls.count; i++) {
        if (source->calls.items[i]->module != module)
            continue;
        const struct value *value = early_evaluate(source, source->calls.items[i], expr);
        if (value->kind != VALUE_STRING || !str_equal(value->string, text))
            return false;
    }
    return true;
}

/* Empty after a notice. */
static struct str required_text(struct source *source, const struct module_call *call,
                                const struct expr *expr)
{
    if (expr->kind == EXPR_LITERAL)
        return expr_literal_text(expr);
    const struct value *value = early_evaluate(source, call, expr);

    if (value->kind == VALUE_STRING && !value->marks &&
        is_same_in_every_call(source, call->module, expr, value->string))
        return value->string;
    source_notice(source, expr->span,
                  STR("this requirement of a provider is not read, as it is not known or differs "
                      "between the calls of its module"));
    return STR("");
}

/* For a source that cannot be told: that of the locked provider with this name, else the name. */
static struct str likeliest_source(const struct source *source, struct str name)
{
    for (size_t i = 0; source->lock && i < source->lock->blocks.count; i++) {
        const struct name_list *labels = &source->lock->blocks.items[i]->labels;

        if (labels->count && str_equal(path_name(labels->items[0].text), name))
            return labels->items[0].text;
    }
    return name;
}

static struct requirement requirement_of(struct source *source, const struct module_call *call,
                                         const struct argument *argument)
{
    const struct expr *expr = expr_ungroup(argument->value);
    struct requirement requirement = {argument->name.text, argument->name.text,
                                      expr_literal_text(expr), argument->span};

    for (size_t i = 0; expr->kind == EXPR_OBJECT && i < expr->pairs.count; i++) {
        struct expr_pair pair = expr->pairs.items[i];

        if (str_is(expr_literal_text(pair.key), "source")) {
            struct str text = required_text(source, call, pair.value);

            requirement.source = text.len ? text : likeliest_source(source, requirement.name);
        } else if (str_is(expr_literal_text(pair.key), "version")) {
            requirement.version = required_text(source, call, pair.value);
        }
    }
    requirement.source = provider_address(source, requirement.source);
    return requirement;
}

static void add_requirements(struct source *source, const struct module_call *call,
                             struct module *module, const struct body *body)
{
    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];

        if (!str_is(block->type.text, "required_providers"))
            continue;
        for (size_t at = 0; at < block->body.arguments.count; at++)
            LIST_PUSH(source->input->arena, &module->requirements,
                      requirement_of(source, call, &block->body.arguments.items[at]));
    }
}

struct str provider_configuration_named(struct arena *arena, const struct expr *expr)
{
    expr = expr_ungroup(expr);
    if (expr->kind == EXPR_INDEX)
        return provider_configuration_named(arena, expr->index.collection);
    if (expr->kind != EXPR_ATTRIBUTE)
        return expr->kind == EXPR_NAME ? expr->name.text : expr_literal_text(expr);
    struct str name = provider_configuration_named(arena, expr->attribute.object);
    return str_format(arena, "%.*s.%.*s", STR_ARG(name), STR_ARG(expr->attribute.name.text));
}

static void name_provider(struct source *source, const struct module *module,
                          struct declaration *declaration)
{
    const struct expr *chosen = body_expr(&declaration->block->body, "provider");
    struct str type = declaration->type;

    if (declaration->kind == DECLARES_RESOURCE)
        declaration->provider_name =
            chosen ? provider_configuration_named(source->input->arena, chosen)
                   : str_take(&type, '_');
    struct str configuration = declaration->provider_name;
    declaration->provider = module_provider(source, module, str_take(&configuration, '.'));
}

void providers_name(struct source *source)
{
    struct table first_calls = {.arena = source->input->arena};

    source->registry = find_registry(source);
    schema_use_lock(source->input, source->lock);
    for (size_t i = source->calls.count; i--;)
        *table_slot_of(&first_calls, source->calls.items[i]->module) = source->calls.items[i];
    for (size_t i = 0; i < source->modules.count; i++) {
        struct module *module = source->modules.items[i];
        const struct module_call *call = *table_slot_of(&first_calls, module);

        for (size_t at = 0; call && at < module->blocks.count; at++)
            if (str_is(module->blocks.items[at]->type.text, "terraform"))
                add_requirements(source, call, module, &module->blocks.items[at]->body);
        for (size_t at = 0; at < module->declarations.count; at++) {
            struct declaration *declaration = module->declarations.items[at];

            if (declaration->kind == DECLARES_RESOURCE || declaration->kind == DECLARES_PROVIDER)
                name_provider(source, module, declaration);
        }
        for (size_t at = 0; at < module->requirements.count; at++)
            schema_reader_require(source->input->schemas, module->requirements.items[at].source,
                                  module->requirements.items[at].version);
    }
}

void providers_list(const struct source *source, struct str_list *addresses)
{
    struct arena *arena = source->input->arena;

    for (size_t i = 0; i < source->modules.count; i++) {
        const struct module *module = source->modules.items[i];

        for (size_t at = 0; at < module->requirements.count; at++)
            LIST_PUSH(arena, addresses, module->requirements.items[at].source);
        for (size_t at = 0; at < module->declarations.count; at++)
            if (module->declarations.items[at]->provider.len)
                LIST_PUSH(arena, addresses, module->declarations.items[at]->provider);
    }
}
