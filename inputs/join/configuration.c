#include "inputs/join/configuration.h"

#include "inputs/plan_json/plan_json.h"

static const struct value *member_of(const struct value *object, struct str name)
{
    return object ? value_member(object, name) : NULL;
}

const struct value *configured_member(const struct value *object, const char *name)
{
    return member_of(object, str_of(name));
}

/* The instances of a module share one table. */
static const struct table *resources_in(struct joins *joins, const struct configured_module *module)
{
    void **slot =
        table_slot(&joins->configurations, address_without_keys(joins->arena, module->address));

    if (*slot)
        return *slot;
    const struct value *resources = configured_member(module->body, "resources");
    struct table *table = *slot = NEW(joins->arena, struct table);

    table->arena = joins->arena;
    for (size_t i = 0; resources && i < value_count(resources); i++) {
        const struct value *resource = value_child(resources, i);

        *table_slot(table, value_member_text(resource, STR("address"))) =
            value_copy(joins->arena, resource);
    }
    return table;
}

static struct configured_module find_module(struct joins *joins, struct str address)
{
    struct configured_module module = {.address = address};
    struct address_step keyword;
    struct address_step name = {0};
    struct str parent = STR("");

    if (!address.len) {
        module.body = configured_member(plan_json_configuration(joins->input), "root_module");
        return module;
    }
    for (struct str rest = address; rest.len;) {
        parent = str_slice(address, 0, rest.len < address.len ? address.len - rest.len - 1 : 0);
        if (!address_take_step(&rest, &keyword) || !address_take_step(&rest, &name))
            return module;
    }
    module.parent = configured_module(joins, parent);
    if (module.parent)
        module.call = member_of(configured_member(module.parent->body, "module_calls"), name.name);
    module.body = configured_member(module.call, "module");
    return module;
}

const struct configured_module *configured_module(struct joins *joins, struct str address)
{
    struct configured_module *module = table_get(&joins->modules, address);

    if (!module) {
        module = NEW(joins->arena, struct configured_module);
        *module = find_module(joins, str_copy(joins->arena, address));
        module->resources = resources_in(joins, module);
        *table_slot(&joins->modules, module->address) = module;
    }
    return module->body ? module : NULL;
}

const struct value *configured_resource(const struct configured_module *module, struct str address)
{
    return table_get(module->resources, str_take(&address, '['));
}

const struct value *configured_input(const struct configured_module *module, struct str name)
{
    return member_of(configured_member(module->call, "expressions"), name);
}

const struct value *configured_output(const struct configured_module *module, struct str name)
{
    return configured_member(member_of(configured_member(module->body, "outputs"), name),
                             "expression");
}

bool configured_is_expression(const struct value *node)
{
    const struct value *references = value_member(node, STR("references"));

    if (references)
        return value_is_sequence(references) &&
               (!value_count(references) || value_child(references, 0)->kind == VALUE_STRING);
    return value_is_mapping(node) &&
           (value_member(node, STR("constant_value")) || !value_count(node));
}

static enum reference_kind reference_kind_of(struct str root, struct str name)
{
    if (str_is(root, "each") || str_is(root, "count"))
        return str_is(name, "value") ? REFERS_TO_EACH_VALUE : REFERS_TO_OWN_KEY;
    if (str_is(root, "var"))
        return REFERS_TO_VARIABLE;
    if (str_is(root, "module"))
        return REFERS_TO_MODULE;
    if (str_is(root, "path") || str_is(root, "terraform") || str_is(root, "tofu"))
        return REFERS_TO_CONSTANT;
    if (str_is(root, "local") || str_is(root, "self") || str_is(root, "ephemeral"))
        return REFERS_TO_LOST;
    return REFERS_TO_RESOURCE;
}

static struct configured_reference parse_reference(struct str text)
{
    struct configured_reference reference = {.kind = REFERS_TO_LOST};
    struct address_step root;
    struct address_step step;
    struct str rest = text;

    if (!address_take_step(&rest, &root) ||
        (str_is(root.name, "data") && !address_take_step(&rest, &step)) ||
        !address_take_step(&rest, &reference.last))
        return reference;
    reference.kind = reference_kind_of(root.name, reference.last.name);
    reference.address = str_slice(text, 0, rest.len ? text.len - rest.len - 1 : text.len);
    if (!rest.len)
        return reference;
    struct str attribute = rest;
    reference.attribute = str_take(&attribute, '.');
    attribute = reference.attribute;
    reference.attribute = str_take(&attribute, '[');
    reference.goes_on = reference.attribute.len < rest.len;
    return reference;
}

/* Terraform follows each reference with its shorter forms, down to what it is about. */
static bool is_shorter_form(struct str text, struct str previous,
                            const struct configured_reference *reference)
{
    bool ends_at_key = reference->kind == REFERS_TO_MODULE && reference->attribute.len;

    return text.len < previous.len && str_starts_with(previous, text) &&
           (previous.ptr[text.len] == '.' || previous.ptr[text.len] == '[') &&
           !(ends_at_key && text.len < reference->address.len);
}

void configured_references_in(struct arena *arena, const struct value *texts,
                              struct configured_references *list)
{
    struct str previous = STR("");

    for (size_t i = 0; texts && i < value_count(texts); i++) {
        const struct value *text = value_child(texts, i);

        if (text->kind != VALUE_STRING)
            continue;
        if (!previous.len ||
            !is_shorter_form(text->string, previous, &list->items[list->count - 1]))
            LIST_PUSH(arena, list, parse_reference(text->string));
        previous = text->string;
    }
}

void configured_references(struct arena *arena, const struct value *node,
                           struct configured_references *list)
{
    if (node && configured_is_expression(node))
        configured_references_in(arena, value_member(node, STR("references")), list);
    else
        for (size_t i = 0; node && i < value_count(node); i++)
            configured_references(arena, value_child(node, i), list);
}
