/* Terraform orders resources as they are declared, and not instance by instance. So the graph here
 * has one node for each declaration in each module call, named by its address without keys. */
#include "inputs/join.h"
#include "inputs/join/configuration.h"
#include "inputs/source/graph.h"
#include "inputs/written/located_expr.h"

/* All that one address depends on. Rules ask about one many times, so the last is kept. */
struct closure {
    struct arena *arena;
    struct str dependent;
    bool declared;
    struct table reached; /* by address; a module counts once anything in it does */
    struct table opened;  /* without source: the modules that count with all they hold */
};

static struct node find_node(const struct source *source, struct str address)
{
    const struct module_call *call = source->root;

    while (call->module) {
        const struct declaration *declaration = module_declaration(call->module, address);
        struct str rest = address;
        bool in_module = str_is(str_take(&rest, '.'), "module");

        if (declaration || !in_module)
            return (struct node){call, declaration};
        str_take(&rest, '.');
        declaration =
            module_declaration(call->module, str_slice(address, 0, address.len - rest.len - 1));
        if (!declaration)
            break;
        call = call->children[declaration->slot];
        address = rest;
    }
    return (struct node){0};
}

static void close_in_source(struct source *source, struct closure *closure)
{
    struct node start = find_node(source, closure->dependent);

    closure->declared = start.declaration;
    if (!start.declaration)
        return;
    if (start.declaration->kind == DECLARES_CALL)
        start = (struct node){start.call->children[start.declaration->slot], NULL};
    struct node_list found = graph_dependencies(source, closure->arena, start);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i].declaration)
            table_add(&closure->reached, address_in_call(closure->arena, found.items[i].call,
                                                         found.items[i].declaration->address));
}

struct configured_node {
    const struct configured_module *module;
    struct configured_references references;
};

struct configured_walk {
    struct joins *joins;
    struct closure *closure;
    struct LIST(struct configured_node) pending;
};

/* `owner` is a resource or a call, for what repeats or orders it. Either may be NULL. */
static void queue(struct configured_walk *walk, const struct configured_module *module,
                  const struct value *owner, const struct value *expressions)
{
    struct arena *arena = walk->closure->arena;
    struct configured_node node = {.module = module};

    configured_references(arena, expressions, &node.references);
    configured_references(arena, configured_member(owner, "count_expression"), &node.references);
    configured_references(arena, configured_member(owner, "for_each_expression"), &node.references);
    configured_references_in(arena, configured_member(owner, "depends_on"), &node.references);
    LIST_PUSH(arena, &walk->pending, node);
}

static void queue_output(struct configured_walk *walk, struct str module_address, struct str name)
{
    const struct configured_module *module = configured_module(walk->joins, module_address);

    if (module)
        queue(walk, module, NULL, configured_output(module, name));
}

static void reach_configured(struct configured_walk *walk, const struct configured_module *module,
                             struct configured_reference reference)
{
    struct arena *arena = walk->closure->arena;
    struct str local = str_take(&reference.address, '[');
    struct str address = dotted(arena, module->address, local);
    const struct value *resource = configured_resource(module, local);

    if (reference.kind == REFERS_TO_MODULE && reference.attribute.len) {
        if (table_add(&walk->closure->reached, dotted(arena, address, reference.attribute)))
            queue_output(walk, address, reference.attribute);
    } else if (reference.kind == REFERS_TO_MODULE) {
        /* What the module holds counts too, but is not followed: the answer is then unknown. */
        table_add(&walk->closure->reached, address);
        table_add(&walk->closure->opened, address);
    } else if (!table_add(&walk->closure->reached, address)) {
        return;
    } else if (reference.kind == REFERS_TO_VARIABLE && module->parent) {
        queue(walk, module->parent, NULL, configured_input(module, reference.last.name));
    } else if (resource) {
        queue(walk, module, resource, configured_member(resource, "expressions"));
    }
}

static void close_in_configuration(struct joins *joins, struct closure *closure)
{
    struct configured_walk walk = {joins, closure, {0}};
    struct instance start = {0};
    const struct configured_module *module =
        address_parse(closure->arena, closure->dependent, &start)
            ? configured_module(joins, start.module)
            : NULL;

    if (module) {
        const struct value *resource = configured_resource(module, address_within_module(&start));

        queue(&walk, module, resource, configured_member(resource, "expressions"));
    }
    while (walk.pending.count) {
        struct configured_node node = walk.pending.items[--walk.pending.count];

        if (node.module->parent && table_add(&closure->reached, node.module->address))
            queue(&walk, node.module->parent, node.module->call, NULL);
        for (size_t i = 0; i < node.references.count; i++)
            reach_configured(&walk, node.module, node.references.items[i]);
    }
}

static const struct closure *closure_of(struct joins *joins, struct str dependent)
{
    if (!joins->closure) {
        joins->closure = NEW(joins->arena, struct closure);
        joins->closure->arena = arena_child(joins->arena);
    } else if (str_equal(joins->closure->dependent, dependent)) {
        return joins->closure;
    }
    struct closure *closure = joins->closure;
    struct arena *arena = closure->arena;

    arena_reset(arena);
    *closure = (struct closure){arena, str_copy(arena, dependent), .reached = {.arena = arena},
                                .opened = {.arena = arena}};
    if (joins->source)
        close_in_source(joins->source, closure);
    else
        close_in_configuration(joins, closure);
    return closure;
}

static bool is_reached(const struct closure *closure, struct str address)
{
    for (size_t i = 0; i < address.len; i++)
        if (address.ptr[i] == '.' && table_get(&closure->opened, str_slice(address, 0, i)))
            return !str_starts_with(closure->dependent, str_slice(address, 0, i + 1));
    return table_get(&closure->reached, address);
}

enum truth join_depends(struct input *input, struct arena *arena, struct str dependent,
                        struct str dependency)
{
    const struct closure *closure =
        closure_of(joins_of(input), address_without_keys(arena, dependent));

    dependency = address_without_keys(arena, dependency);
    if (str_equal(closure->dependent, dependency))
        return TRUTH_FALSE;
    if (is_reached(closure, dependency))
        return TRUTH_TRUE;
    /* The JSON leaves out locals and dynamic blocks, and so can never rule a dependency out. */
    return closure->declared ? TRUTH_FALSE : TRUTH_UNKNOWN;
}
