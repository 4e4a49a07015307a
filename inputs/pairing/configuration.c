/* Source against the `configuration` of a plan's JSON. */
#include "inputs/join/configuration.h"
#include "eval/equality.h"
#include "inputs/pairing/difference.h"
#include "inputs/source/bind.h"
#include "inputs/source/constant.h"
#include "inputs/source/store.h"

struct comparison {
    struct source *source;
    struct arena *arena; /* freed when the comparison ends */
    const struct value *providers;
};

static const struct value *entry_of(const struct value *object, struct str name)
{
    return object ? value_member(object, name) : NULL;
}

static size_t count_of(const struct value *collection)
{
    return collection ? value_count(collection) : 0;
}

static struct str text_of(const struct value *object, const char *name)
{
    return object ? value_member_text(object, str_of(name)) : STR("");
}

/* Terraform works out a constant with no names and no functions at hand. */
static bool is_constant(const struct expr *expr)
{
    const struct expr *child;

    if (expr->kind == EXPR_CALL || (expr->kind == EXPR_NAME && !expr->name.depth))
        return false;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (!is_constant(child))
            return false;
    return true;
}

static bool same_constant(const struct comparison *at, const struct expr *expr,
                          const struct value *described)
{
    const struct value *constant = configured_member(described, "constant_value");

    /* For JSON syntax it is the text of templates as written, and a value may be blocks. */
    if (file_name_is_json(expr->span.file->path) &&
        (!constant || str_contains(span_text(expr->span), STR("${")) ||
         str_contains(span_text(expr->span), STR("%{"))))
        return true;
    if (!constant)
        return !is_constant(expr);
    return equal_in_content(at->arena, source_constant(at->source, expr), constant) == TRUTH_TRUE;
}

/* Either may be NULL, for what is not set. */
static bool same_expression(const struct comparison *at, const struct expr *expr,
                            const struct value *described)
{
    struct written_exprs exprs = {0};

    if (!expr)
        return !described;
    LIST_PUSH(at->arena, &exprs, expr);
    return references_are_listed(at->arena, &exprs, described) &&
           same_constant(at, expr, described);
}

/* False when a dynamic block is among them, of which the JSON tells nothing dependable. */
static bool gather_arguments(struct arena *arena, const struct shape_member *member,
                             struct written_exprs *exprs)
{
    if (member->argument)
        LIST_PUSH(arena, exprs, member->argument->value);
    for (size_t i = 0; i < member->blocks.count; i++) {
        const struct nested *nested = &member->blocks.items[i];

        if (nested->for_each)
            return false;
        for (size_t j = 0; j < nested->shape->count; j++)
            if (!gather_arguments(arena, &nested->shape->items[j], exprs))
                return false;
    }
    return true;
}

static struct str body_difference(const struct comparison *at, const struct block_shape *shape,
                                  const struct value *described);

static bool same_blocks(const struct comparison *at, const struct shape_member *member,
                        const struct value *described)
{
    struct written_exprs exprs = {0};
    size_t count = 0;

    /* Some attributes, such as `ingress`, may be written as blocks, and are one expression. */
    if (described && configured_is_expression(described))
        return !gather_arguments(at->arena, member, &exprs) ||
               references_are_listed(at->arena, &exprs, described);
    bool is_lone = described && value_is_mapping(described) && !member->labelled;
    for (size_t i = 0; i < member->blocks.count; i++) {
        const struct nested *nested = &member->blocks.items[i];
        const struct value *body = described;

        if (nested->for_each)
            continue;
        if (nested->block->labels.count)
            body = entry_of(described, nested->block->labels.items[0].text);
        else if (!is_lone)
            body = count < count_of(described) ? value_child(described, count) : NULL;
        if (!body || body_difference(at, nested->shape, body).len)
            return false;
        count++;
    }
    return count == (is_lone ? 1 : count_of(described));
}

/* Gives the name of an argument or a block. */
static struct str body_difference(const struct comparison *at, const struct block_shape *shape,
                                  const struct value *described)
{
    for (size_t i = 0; i < shape->count; i++) {
        const struct shape_member *member = &shape->items[i];
        const struct value *entry = entry_of(described, member->name);

        if (member->argument ? !entry || !same_expression(at, member->argument->value, entry)
                             : !same_blocks(at, member, entry))
            return member->name;
    }
    struct members entries = described ? value_members(described) : (struct members){0};
    for (size_t i = 0; i < entries.count; i++)
        if (!shape_find(shape, entries.at[i].name))
            return entries.at[i].name;
    return STR("");
}

/* The same for a `module` or a `provisioner` block, which has no shape. */
static struct str arguments_difference(const struct comparison *at, const struct block *block,
                                       const struct value *described)
{
    bool is_call = str_is(block->type.text, "module");
    struct block_shape shape = {0};

    for (size_t i = 0; i < block->body.arguments.count; i++) {
        const struct argument *argument = &block->body.arguments.items[i];
        struct str name = argument->name.text;

        if (is_call ? !name_is_meta(block, name)
                    : !str_is(name, "when") && !str_is(name, "on_failure"))
            LIST_PUSH(at->arena, &shape, (struct shape_member){name, argument});
    }
    LIST_SORT(&shape, str_compare_items);
    return body_difference(at, &shape, configured_member(described, "expressions"));
}

static bool same_provisioners(const struct comparison *at, const struct block *resource,
                              const struct value *described)
{
    size_t count = 0;

    for (size_t i = 0; i < resource->body.blocks.count; i++) {
        const struct block *block = resource->body.blocks.items[i];

        if (!str_is(block->type.text, "provisioner"))
            continue;
        if (count == count_of(described) || !block->labels.count)
            return false;
        const struct value *each = value_child(described, count++);
        if (!str_equal(text_of(each, "type"), block->labels.items[0].text) ||
            arguments_difference(at, block, each).len)
            return false;
    }
    return count == count_of(described);
}

static bool same_dependencies(const struct comparison *at, const struct block *block,
                              const struct value *described)
{
    const struct expr *expr = body_expr(&block->body, "depends_on");
    struct reference_list references = {0};

    if (expr)
        expr_references(at->arena, expr, &references);
    if (references.count != count_of(described))
        return false;
    for (size_t i = 0; i < references.count; i++) {
        const struct value *listed = value_child(described, i);
        struct str rest = listed->kind == VALUE_STRING ? listed->string : STR("");

        if (!str_skip(&rest, references.items[i]->address) ||
            (rest.len && rest.ptr[0] != '.' && rest.ptr[0] != '['))
            return false;
    }
    return true;
}

/* What resources and calls have in common. */
static struct str meta_difference(const struct comparison *at, const struct declaration *block,
                                  const struct value *described)
{
    if (!same_expression(at, block->count, configured_member(described, "count_expression")))
        return STR("count");
    if (!same_expression(at, block->for_each, configured_member(described, "for_each_expression")))
        return STR("for_each");
    if (!same_dependencies(at, block->block, configured_member(described, "depends_on")))
        return STR("depends_on");
    return STR("");
}

static struct str resource_difference(const struct comparison *at, const struct module_call *call,
                                      const struct declaration *resource,
                                      const struct value *described)
{
    struct str name = meta_difference(at, resource, described);

    /* Within a module the JSON names the configuration that the call hands down. */
    if (!call->parent &&
        !str_equal(text_of(described, "provider_config_key"), resource->provider_name))
        return STR("provider");
    if (!same_provisioners(at, resource->block, configured_member(described, "provisioners")))
        return STR("provisioner");
    return name.len
               ? name
               : body_difference(at, resource->shape, configured_member(described, "expressions"));
}

static struct str call_difference(const struct comparison *at, const struct module_call *call,
                                  const struct value *described)
{
    struct str name = meta_difference(at, call->declaration, described);

    if (call->source.len && !str_equal(call->source, text_of(described, "source")))
        return STR("source");
    return name.len ? name : arguments_difference(at, call->declaration->block, described);
}

static bool same_sensitivity(const struct declaration *declaration, const struct value *described)
{
    const struct value *flag = configured_member(described, "sensitive");

    return declaration->ephemeral ||
           declaration->sensitive == (flag && flag->kind == VALUE_BOOL && flag->boolean);
}

static struct str variable_difference(const struct comparison *at,
                                      const struct declaration *variable,
                                      const struct value *described)
{
    const struct value *fallback = configured_member(described, "default");

    if (equal_in_content(at->arena, variable->fallback ? variable->fallback : &value_null,
                         fallback ? fallback : &value_null) != TRUTH_TRUE)
        return STR("default");
    return same_sensitivity(variable, described) ? STR("") : STR("sensitive");
}

static struct str output_difference(const struct comparison *at, const struct declaration *output,
                                    const struct value *described)
{
    if (!same_expression(at, body_expr(&output->block->body, "value"),
                         configured_member(described, "expression")))
        return STR("value");
    return same_sensitivity(output, described) ? STR("") : STR("sensitive");
}

static struct str provider_difference(const struct comparison *at, const struct module_call *call,
                                      const struct declaration *provider)
{
    struct str key = str_format(at->arena, "%.*s%s%.*s", STR_ARG(call->address),
                                call->parent ? ":" : "", STR_ARG(provider->provider_name));

    return body_difference(at, provider->shape,
                           configured_member(entry_of(at->providers, key), "expressions"));
}

/* What the JSON says of each declaration that both Terraform and OpenTofu describe, by address. */
static const struct value *described_by_address(struct arena *arena, const struct value *module)
{
    static const char *const sections[][2] = {
        {"variables", "var"}, {"outputs", "output"}, {"module_calls", "module"}};
    const struct value *resources = configured_member(module, "resources");
    struct member_list all = {0};

    for (size_t i = 0; i < count_of(resources); i++) {
        const struct value *resource = value_child(resources, i);

        if (!str_is(text_of(resource, "mode"), "ephemeral"))
            LIST_PUSH(arena, &all, (struct member){text_of(resource, "address"), resource});
    }
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const struct value *section = configured_member(module, sections[i][0]);
        struct members entries = section ? value_members(section) : (struct members){0};

        for (size_t j = 0; j < entries.count; j++)
            LIST_PUSH(arena, &all,
                      (struct member){
                          str_format(arena, "%s.%.*s", sections[i][1], STR_ARG(entries.at[j].name)),
                          entries.at[j].value});
    }
    return value_object(arena, &all);
}

static bool is_described(const struct declaration *declaration)
{
    if (declaration->kind == DECLARES_RESOURCE)
        return declaration->mode == MODE_MANAGED || declaration->mode == MODE_DATA;
    return declaration->kind != DECLARES_LOCAL && declaration->kind != DECLARES_PROVIDER;
}

static struct str missing_declaration(struct arena *arena, const struct module *module,
                                      struct str prefix, const struct value *described)
{
    struct members entries = value_members(described);

    for (size_t i = 0; i < entries.count; i++)
        if (!module_declaration(module, entries.at[i].name))
            return str_format(arena, "it does not declare %.*s%.*s", STR_ARG(prefix),
                              STR_ARG(entries.at[i].name));
    for (size_t i = 0; i < module->declarations.count; i++) {
        const struct declaration *each = module->declarations.items[i];

        if (is_described(each) && !value_member(described, each->address))
            return str_format(arena, "the plan has no %.*s%.*s", STR_ARG(prefix),
                              STR_ARG(each->address));
    }
    return STR("");
}

struct str declarations_difference(struct arena *arena, const struct module *module,
                                   const struct value *described)
{
    return missing_declaration(arena, module, STR(""), described_by_address(arena, described));
}

static struct str declaration_difference(const struct comparison *at,
                                         const struct module_call *call,
                                         const struct declaration *declaration,
                                         const struct value *described)
{
    if (declaration->kind == DECLARES_PROVIDER)
        return provider_difference(at, call, declaration);
    if (!is_described(declaration))
        return STR("");
    if (declaration->kind == DECLARES_RESOURCE)
        return resource_difference(at, call, declaration, described);
    if (declaration->kind == DECLARES_CALL)
        return call_difference(at, call->children[declaration->slot], described);
    return declaration->kind == DECLARES_VARIABLE ? variable_difference(at, declaration, described)
                                                  : output_difference(at, declaration, described);
}

static struct str module_difference(const struct comparison *at, const struct module_call *call,
                                    const struct value *module)
{
    struct arena *kept = at->source->input->arena;
    struct str prefix =
        call->parent ? str_format(at->arena, "%.*s.", STR_ARG(call->address)) : STR("");

    if (!call->module)
        return str_format(kept, "%.*s is not installed; run terraform init or terraform get",
                          STR_ARG(call->address));
    const struct value *described = described_by_address(at->arena, module);
    struct str difference = missing_declaration(kept, call->module, prefix, described);
    for (size_t i = 0; !difference.len && i < call->module->declarations.count; i++) {
        const struct declaration *each = call->module->declarations.items[i];
        const struct value *entry = value_member(described, each->address);
        struct str name = declaration_difference(at, call, each, entry);

        if (name.len)
            difference = str_format(kept, "%.*s of %.*s%.*s is not written as in the plan",
                                    STR_ARG(name), STR_ARG(prefix), STR_ARG(each->address));
        else if (each->kind == DECLARES_CALL)
            difference =
                module_difference(at, call->children[i], configured_member(entry, "module"));
    }
    return difference;
}

static struct str missing_provider(const struct comparison *at)
{
    struct arena *kept = at->source->input->arena;
    struct members entries = at->providers ? value_members(at->providers) : (struct members){0};

    for (size_t i = 0; i < entries.count; i++) {
        struct str address = str_format(at->arena, "provider.%.*s", STR_ARG(entries.at[i].name));

        if (!text_of(entries.at[i].value, "module_address").len &&
            count_of(configured_member(entries.at[i].value, "expressions")) &&
            !module_declaration(at->source->root->module, address))
            return str_format(kept, "it does not declare %.*s", STR_ARG(address));
    }
    return STR("");
}

struct str configuration_difference(struct source *source, const struct value *configuration)
{
    struct comparison at = {source, arena_sibling(source->input->arena),
                            configured_member(configuration, "provider_config")};
    struct str difference =
        module_difference(&at, source->root, configured_member(configuration, "root_module"));

    if (!difference.len)
        difference = missing_provider(&at);
    arena_free(at.arena);
    return difference;
}
