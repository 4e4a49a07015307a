#include "inputs/source/find_secrets.h"

#include "inputs/secrets/secrets.h"
#include "inputs/source/graph.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/block_frame.h"

struct gathering {
    struct source *source;
    bool *hides; /* by rank in the graph: whether anything in the node's values is hidden */
};

/* What was computed from a hidden value is hidden in source, but has no mark in a plan. */
static bool add_hidden(struct secrets *secrets, const struct value *value)
{
    if (!(value_holds(value) & MARK_HIDDEN))
        return false;
    if (value->kind == VALUE_STRING)
        secrets_add_derived(secrets, value->string);
    if (value->kind == VALUE_UNKNOWN)
        secrets_add_gzipped(secrets);
    for (size_t i = 0, count = value_count(value); i < count; i++)
        add_hidden(secrets, value_child(value, i));
    return true;
}

static bool gather_in(struct module_instance *module, const struct declaration *declaration)
{
    struct interpreter *interpreter = interpreter_of(module);
    struct secrets *secrets = interpreter->input->secrets;
    bool hides = false;

    if (declaration->kind == DECLARES_PROVIDER) {
        source_provider_settings(module, declaration);
        return false;
    }
    if (declaration->kind != DECLARES_RESOURCE)
        return add_hidden(secrets, declared_value(module, declaration));
    const struct expansion *expansion = expand(module, declaration);
    for (size_t i = 0; i < expansion->all.count && !interpreter->stopped; i++)
        hides |= add_hidden(
            secrets, frame_given_whole(object_frame(repetition_object(expansion->all.items[i]))));
    return hides;
}

static bool *hides_at(const struct gathering *gathering, const struct module_call *call,
                      const struct declaration *declaration)
{
    return &gathering
                ->hides[graph_rank(gathering->source->graph, (struct node){call, declaration})];
}

static bool reads_hidden(const struct gathering *gathering, const struct module_call *call,
                         const struct reference_list *references)
{
    for (size_t i = 0; i < references->count; i++)
        if (references->items[i]->target &&
            *hides_at(gathering, call, references->items[i]->target))
            return true;
    return false;
}

static bool may_hide(const struct gathering *gathering, struct node node)
{
    const struct module_call *call = node.call;
    struct reference_list references = {0};

    if (node.declaration->kind != DECLARES_VARIABLE)
        return node.declaration->holds_secrets ||
               reads_hidden(gathering, call, &node.declaration->references);
    if (!call->parent || node.declaration->holds_secrets)
        return true;
    const struct argument *given = table_get(&call->declaration->arguments, node.declaration->name);
    if (!given)
        return false;
    expr_references(gathering->source->input->arena, given->value, &references);
    return call->declaration->holds_secrets || reads_hidden(gathering, call->parent, &references);
}

static void gather_node(struct gathering *gathering, struct node node)
{
    struct interpreter *interpreter = gathering->source->interpreter;
    const struct module_instance_list *modules = call_instances(interpreter, node.call);
    bool *hides = hides_at(gathering, node.call, node.declaration);

    for (size_t i = 0; i < modules->count && !interpreter->stopped; i++)
        *hides |= gather_in(modules->items[i], node.declaration);
    if (node.declaration->kind == DECLARES_OUTPUT && node.call->parent)
        *hides_at(gathering, node.call->parent, node.call->declaration) |= *hides;
}

/* The source is evaluated as if it were the input. That takes copies of both, so that no value is
 * kept for rules, and no notice or error reaches the user. */
void source_gather_secrets(void *source)
{
    struct input *input = ((struct source *)source)->input;
    struct arena *arena = input->arena;
    struct diags ignored = {.arena = arena};
    struct input alone = {.kind = INPUT_SOURCE,
                          .path = input->path,
                          .arena = arena,
                          .diags = &ignored,
                          .session = session_new(arena),
                          .options = input->options,
                          .secrets = input->secrets,
                          .schemas = input->schemas};
    struct source copy = *(struct source *)source;
    const struct node_list *order = &copy.graph->order;
    struct gathering gathering = {&copy, NEW_ARRAY(arena, bool, order->count)};

    copy.input = &alone;
    copy.interpreter = interpreter_new(&copy);
    /* A state records no variables, so the tfvars files beside it are the best guess. */
    if (input->offers & OFFERS_VARIABLES)
        assign_recorded_variables(copy.interpreter, input);
    else if (!assignments_read(copy.interpreter))
        copy.interpreter->assignments = (struct table){.arena = arena};
    for (size_t i = 0; i < order->count && !copy.interpreter->stopped; i++) {
        struct node node = order->items[i];

        if (node.declaration && node.declaration->kind != DECLARES_CALL &&
            may_hide(&gathering, node))
            gather_node(&gathering, node);
    }
}
