/* Evaluation ahead of need, in the order of the graph. */
#include "inputs/source/graph.h"
#include "inputs/source/interpreter/block_frame.h"

/* Ordinary source stays well below this many expressions under evaluation at once. */
enum { DEEPEST_LAZY_EVALUATION = 200 };

const struct module_instance_list *call_instances(struct interpreter *interpreter,
                                                  const struct module_call *call)
{
    if (!interpreter->by_call)
        interpreter->by_call = NEW_ARRAY(interpreter->arena, struct module_instance_list *,
                                         interpreter->source->calls.count);
    if (interpreter->by_call[call->number])
        return interpreter->by_call[call->number];

    struct module_instance_list *list = NEW(interpreter->arena, struct module_instance_list);
    const struct module_instance_list *callers =
        call->parent ? call_instances(interpreter, call->parent) : NULL;
    if (!callers)
        LIST_PUSH(interpreter->arena, list, interpreter->root);
    for (size_t i = 0; callers && i < callers->count; i++) {
        const struct expansion *expansion = expand(callers->items[i], call->declaration);

        for (size_t at = 0; at < expansion->all.count; at++)
            LIST_PUSH(interpreter->arena, list, expansion->all.items[at]->child);
    }
    return interpreter->by_call[call->number] = list;
}

static void settle_in(struct module_instance *module, const struct declaration *declaration)
{
    if (declaration->kind == DECLARES_PROVIDER) {
        source_provider_settings(module, declaration);
    } else if (declaration->kind == DECLARES_CALL) {
        expand(module, declaration);
    } else if (declaration->kind == DECLARES_RESOURCE) {
        const struct expansion *expansion = expand(module, declaration);

        for (size_t i = 0; i < expansion->all.count && !interpreter_of(module)->stopped; i++)
            frame_given_whole(object_frame(repetition_object(expansion->all.items[i])));
    } else {
        declared_value(module, declaration);
    }
}

static void settle(struct interpreter *interpreter, struct node node)
{
    const struct module_instance_list *modules = call_instances(interpreter, node.call);

    for (size_t i = 0; i < modules->count && !interpreter->stopped; i++)
        settle_in(modules->items[i], node.declaration);
}

void evaluate_dependencies_first(struct module_instance *module,
                                 const struct declaration *declaration)
{
    struct interpreter *interpreter = interpreter_of(module);
    const struct graph *graph = interpreter->source->graph;

    if (interpreter->input->session->depth < DEEPEST_LAZY_EVALUATION || interpreter->settling)
        return;
    size_t rank = graph_rank(graph, (struct node){module->call, declaration});
    interpreter->settling = true;
    for (; interpreter->settled < rank; interpreter->settled++)
        if (graph->order.items[interpreter->settled].declaration)
            settle(interpreter, graph->order.items[interpreter->settled]);
    interpreter->settling = false;
}

/* What a call's arguments do is done when the variables that they set are evaluated. */
static bool must_be_eager(const struct interpreter *interpreter, struct node node)
{
    const struct declaration *declaration = node.declaration;
    const struct declaration *call =
        declaration->kind == DECLARES_VARIABLE ? node.call->declaration : declaration;

    if (declaration->reads_files || (call && call->reads_files))
        return true;
    return !interpreter->beside && (declaration->holds_secrets || !call || call->holds_secrets);
}

void expand_all(struct interpreter *interpreter)
{
    const struct graph *graph = interpreter->source->graph;

    for (size_t i = 0; i < graph->order.count && !interpreter->stopped; i++) {
        struct node node = graph->order.items[i];

        if (!node.declaration || (node.declaration->kind != DECLARES_RESOURCE &&
                                  node.declaration->kind != DECLARES_CALL))
            continue;
        const struct module_instance_list *modules = call_instances(interpreter, node.call);
        for (size_t at = 0; at < modules->count && !interpreter->stopped; at++)
            expand(modules->items[at], node.declaration);
    }
}

void evaluate_files_and_secrets(struct interpreter *interpreter)
{
    const struct graph *graph = interpreter->source->graph;

    for (size_t i = 0; i < graph->order.count && !interpreter->stopped; i++)
        if (graph->order.items[i].declaration && must_be_eager(interpreter, graph->order.items[i]))
            settle(interpreter, graph->order.items[i]);
}

const struct value *source_provider_settings(struct module_instance *module,
                                             const struct declaration *provider)
{
    struct arena *arena = interpreter_of(module)->arena;
    struct cell *cell = module_cell(module, provider);

    if (!cell->value) {
        struct repetition any = {module, provider, provider->address, .each = &value_unknown};
        struct block_frame *frame = frame_new(arena_copy(arena, &any, sizeof any),
                                              place_root(arena, provider->address, NULL));

        frame_given_whole(frame);
        cell->value = frame_values(frame);
    }
    return cell->value;
}
