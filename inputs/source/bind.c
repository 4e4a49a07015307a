#include "inputs/source/bind.h"

#include <stdlib.h>

#include "inputs/schema/reader.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/json_expr.h"
#include "inputs/source/references.h"

/* Arguments whose bare names are keywords, types or paths, by the type of their block. */
static const char *const not_values[][2] = {
    {"variable", "type"},
    {"output", "type"},
    {"resource", "provider"},
    {"data", "provider"},
    {"ephemeral", "provider"},
    {"action", "provider"},
    {"import", "provider"},
    {"module", "providers"},
    {"lifecycle", "ignore_changes"},
    {"provisioner", "when"},
    {"provisioner", "on_failure"},
    {"dynamic", "iterator"},
    {"action_trigger", "events"},
    {"action_trigger", "on_failure"},
    {"language", "edition"},
    {"language", "experiments"},
    {"terraform", "experiments"},
    {"terraform", "language"},
};

static const char *const resource_meta[] = {"count",     "for_each",    "provider",   "depends_on",
                                            "lifecycle", "provisioner", "connection", NULL};
static const char *const provider_meta[] = {"alias", "version", "for_each", NULL};
static const char *const call_meta[] = {
    "source",    "version",    "count",     "for_each",
    "providers", "depends_on", "lifecycle", "ignore_nested_deprecations",
    NULL};
static const char *const no_meta[] = {NULL};

bool name_is_meta(const struct block *block, struct str name)
{
    if (str_is(block->type.text, "module"))
        return str_is_among(name, call_meta);
    return str_is_among(name, str_is(block->type.text, "provider") ? provider_meta : resource_meta);
}

static bool names_a_value(struct str type, struct str argument)
{
    for (size_t i = 0; i < COUNT_OF(not_values); i++)
        if (str_is(type, not_values[i][0]) && str_is(argument, not_values[i][1]))
            return false;
    return true;
}

/* Of a provider's requirement, `configuration_aliases` names no values. */
static void bind_requirement(struct binder *binder, struct expr *requirement)
{
    resolve_terraform(requirement, NULL);
    for (size_t i = 0; requirement->kind == EXPR_OBJECT && i < requirement->pairs.count; i++)
        if (!str_is(expr_literal_text(requirement->pairs.items[i].key), "configuration_aliases"))
            bind_expr(binder, requirement->pairs.items[i].value, NULL, false);
}

static bool is_action(const struct declaration *declaration)
{
    return declaration->kind == DECLARES_RESOURCE && declaration->mode == MODE_ACTION;
}

/* The resource that triggers an action, or NULL when several do. */
struct trigger {
    const struct declaration *resource;
};

/* A resource does not wait for its actions, so they may name it. */
static void bind_triggered(const struct binder *binder, struct expr *actions)
{
    struct arena *arena = binder->source->input->arena;
    struct binder apart = *binder;
    struct reference_list references = {0};

    apart.declaration = NULL;
    bind_expr(&apart, actions, NULL, false);
    expr_references(arena, actions, &references);
    for (size_t i = 0; i < references.count; i++) {
        const struct declaration *action = references.items[i]->target;

        if (!action || !is_action(action))
            continue;
        bool is_first = !table_get(binder->triggers, action->address);
        struct trigger *trigger = table_ensure(binder->triggers, action->address, sizeof *trigger);
        trigger->resource =
            is_first || trigger->resource == binder->declaration ? binder->declaration : NULL;
    }
}

/* Terraform still reads `depends_on = ["module.a"]`, from before it had bare references. */
static void unquote_references(struct arena *arena, struct expr *list)
{
    for (size_t i = 0; list->kind == EXPR_TUPLE && i < list->items.count; i++) {
        struct expr *reference = expr_in_quotes(arena, list->items.items[i]);

        if (reference)
            list->items.items[i] = reference;
    }
}

static void bind_argument(struct binder *binder, const struct block *block,
                          const struct argument *argument, const struct scope *scope, bool hidden)
{
    struct binder own = *binder;

    if (str_is(argument->name.text, "depends_on")) {
        own.may_name_itself = true;
        unquote_references(binder->source->input->arena, argument->value);
    }
    if (str_is(block->type.text, "required_providers"))
        bind_requirement(&own, argument->value);
    else if (str_is(block->type.text, "action_trigger") && str_is(argument->name.text, "actions") &&
             !scope)
        bind_triggered(&own, argument->value);
    else if (names_a_value(block->type.text, argument->name.text))
        bind_expr(&own, argument->value, scope, hidden);
    else
        resolve_terraform(argument->value, scope);
}

/* For a block that makes no values. */
static void bind_plainly(struct binder *binder, const struct block *block,
                         const struct scope *scope)
{
    struct scope inner = {dynamic_iterator(block), scope};
    const struct body *body = &block->body;
    struct holder holder = holder_of_block(block);

    for (size_t i = 0; i < body->arguments.count; i++)
        bind_argument(binder, block, &body->arguments.items[i], scope,
                      secrecy_of_member(SECRECY_NONE, &holder,
                                        body->arguments.items[i].name.text) == SECRECY_OWN);
    for (size_t i = 0; i < body->blocks.count; i++)
        bind_plainly(binder, body->blocks.items[i],
                     str_is(block->type.text, "dynamic") ? &inner : scope);
}

static const struct block_shape *bind_shape(struct binder *binder, const struct block *block,
                                            const char *const *meta, const struct scope *scope,
                                            bool hidden);

static struct nested bind_dynamic(struct binder *binder, const struct block *block,
                                  const struct scope *scope, bool hidden)
{
    struct scope inner = {dynamic_iterator(block), scope};
    const struct block *content = body_block(&block->body, STR("content"));
    struct nested nested = {.block = block, .for_each = body_expr(&block->body, "for_each")};

    if (!content || !nested.for_each || block->labels.count != 1) {
        diag_error(binder->source->input->diags, block_header(block),
                   "a dynamic block needs one label, for_each and a content block");
        return nested;
    }
    for (size_t i = 0; i < block->body.arguments.count; i++) {
        const struct argument *argument = &block->body.arguments.items[i];

        bind_argument(binder, block, argument, argument->value == nested.for_each ? scope : &inner,
                      false);
    }
    nested.shape = bind_shape(binder, content, no_meta, &inner, hidden);
    return nested;
}

static struct schema_node *schema_of(const struct binder *binder, struct str name)
{
    return binder->schema ? schema_field(schema_innermost(binder->schema), name) : NULL;
}

static bool provider_hides(const struct binder *binder, struct str name)
{
    struct schema_node *described = schema_of(binder, name);

    return described && schema_holds_secret(described);
}

static void add_nested(const struct binder *outer, struct shape_member *member,
                       const struct block *block, const struct scope *scope)
{
    struct nested nested = {.block = block};
    struct binder inner = *outer;

    inner.schema = schema_of(outer, member->name);
    if (str_is(block->type.text, "dynamic")) {
        nested = bind_dynamic(&inner, block, scope, member->hidden);
        member->labelled |= body_expr(&block->body, "labels") != NULL;
    } else {
        nested.shape = bind_shape(&inner, block, no_meta, scope, member->hidden);
        member->labelled |= block->labels.count > 0;
    }
    LIST_PUSH(outer->source->input->arena, &member->blocks, nested);
}

static struct shape_member *member_named(struct block_shape *shape, struct table *members,
                                         struct str name, struct holder *holder, bool hidden)
{
    void **slot = table_slot(members, name);

    if (!*slot) {
        enum secrecy secrecy = secrecy_of_member(hidden ? SECRECY_OWN : SECRECY_NONE, holder, name);

        *slot = &shape->items[shape->count];
        shape->items[shape->count++] = (struct shape_member){
            .name = name, .hidden = secrecy > SECRECY_DEEP, .is_login = secrecy == SECRECY_DEEP};
    }
    return *slot;
}

static const struct block_shape *bind_shape(struct binder *binder, const struct block *block,
                                            const char *const *meta, const struct scope *scope,
                                            bool hidden)
{
    struct arena *arena = binder->source->input->arena;
    const struct body *body = &block->body;
    struct block_shape *shape = NEW(arena, struct block_shape);
    struct table members = {.arena = arena};
    struct holder holder = holder_of_block(block);

    shape->capacity = body->arguments.count + body->blocks.count;
    shape->items = NEW_ARRAY(arena, struct shape_member, shape->capacity);
    for (size_t i = 0; i < body->arguments.count; i++) {
        const struct argument *argument = &body->arguments.items[i];

        if (str_is_among(argument->name.text, meta)) {
            bind_argument(binder, block, argument, scope, false);
            continue;
        }
        struct shape_member *member =
            member_named(shape, &members, argument->name.text, &holder, hidden);
        member->hidden |= provider_hides(binder, member->name);
        member->argument = argument;
        bind_expr(binder, argument->value, scope, member->hidden);
    }
    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *inner = body->blocks.items[i];
        struct binder aside = *binder;

        aside.may_name_itself = true;
        if (str_is_among(block_kind(inner), meta))
            bind_plainly(&aside, inner, scope);
        else
            add_nested(binder, member_named(shape, &members, block_kind(inner), &holder, hidden),
                       inner, scope);
    }
    LIST_SORT(shape, str_compare_items);
    return shape;
}

const struct shape_member *shape_find(const struct block_shape *shape, struct str name)
{
    if (!shape->count)
        return NULL;
    return bsearch(&name, shape->items, shape->count, sizeof *shape->items, str_compare_items);
}

/* The label of a variable or an output names what one of its arguments holds. */
static void bind_named_value(struct binder *binder, const char *holder)
{
    struct declaration *declaration = binder->declaration;
    const struct block *block = declaration->block;
    bool hidden = name_is_secret_like(declaration->name);

    for (size_t i = 0; i < block->body.arguments.count; i++) {
        const struct argument *argument = &block->body.arguments.items[i];

        bind_argument(binder, block, argument, NULL, hidden && str_is(argument->name.text, holder));
        if (may_be_true(body_expr(&block->body, "sensitive")) &&
            str_is(argument->name.text, holder))
            secrets_add_span(binder->source->input->secrets, argument->value->span);
    }
    declaration->holds_secrets |= hidden;
    /* Terraform validates a variable in a step of its own, which nothing waits for. */
    if (declaration->kind == DECLARES_VARIABLE)
        binder->declaration = NULL;
    for (size_t i = 0; i < block->body.blocks.count; i++)
        bind_plainly(binder, block->body.blocks.items[i], NULL);
}

static void bind_declaration(struct binder binder, struct declaration *declaration)
{
    const struct block *block = declaration->block;

    binder.declaration = declaration;
    switch (declaration->kind) {
    case DECLARES_VARIABLE:
        bind_named_value(&binder, "default");
        break;
    case DECLARES_OUTPUT:
        bind_named_value(&binder, "value");
        break;
    case DECLARES_LOCAL:
        bind_expr(&binder, declaration->argument->value, NULL,
                  name_is_secret_like(declaration->name));
        break;
    case DECLARES_RESOURCE:
        /* A fork or a beta of a provider has the same secrets, so any provider's schema will do. */
        binder.schema = schema_choose(binder.source->input->schemas, declaration->mode,
                                      declaration->type, STR(""))
                            .root;
        declaration->shape = bind_shape(&binder, block, resource_meta, NULL, false);
        break;
    case DECLARES_PROVIDER:
        declaration->shape = bind_shape(&binder, block, provider_meta, NULL, false);
        break;
    case DECLARES_CALL:
        bind_plainly(&binder, block, NULL);
        break;
    }
}

/* Of a `check`, the data source is a declaration, and is bound as one. */
static void bind_check(struct binder *binder, const struct block *check)
{
    for (size_t i = 0; i < check->body.blocks.count; i++)
        if (!str_is(check->body.blocks.items[i]->type.text, "data"))
            bind_plainly(binder, check->body.blocks.items[i], NULL);
}

/* `caller` is one instance, so it stands for the resource only where that has no others. */
static void bind_action(struct binder binder, struct declaration *action)
{
    const struct trigger *trigger = table_get(binder.triggers, action->address);

    if (trigger && trigger->resource && !trigger->resource->count && !trigger->resource->for_each)
        binder.caller = trigger->resource;
    bind_declaration(binder, action);
}

void bind_module(struct source *source, struct module *module)
{
    static const char *const declaring[] = {"variable", "locals", "output",    "resource", "data",
                                            "module",   "action", "ephemeral", "provider", NULL};
    struct table triggers = {.arena = source->input->arena};
    struct binder binder = {.source = source, .module = module, .triggers = &triggers};

    for (size_t i = 0; i < module->declarations.count; i++)
        if (!is_action(module->declarations.items[i]))
            bind_declaration(binder, module->declarations.items[i]);
    for (size_t i = 0; i < module->declarations.count; i++)
        if (is_action(module->declarations.items[i]))
            bind_action(binder, module->declarations.items[i]);
    for (size_t i = 0; i < module->blocks.count; i++) {
        const struct block *block = module->blocks.items[i];

        if (str_is(block->type.text, "check"))
            bind_check(&binder, block);
        else if (!str_is_among(block->type.text, declaring))
            bind_plainly(&binder, block, NULL);
    }
}
