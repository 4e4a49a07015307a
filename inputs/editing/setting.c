/* Follows an attribute back to the constant that it is a copy of. */
#include "inputs/editing/editing.h"
#include "inputs/editing/schema_path.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/block_frame.h"
#include "inputs/source/references.h"
#include "parser/parse.h"

/* The locals of a Terragrunt file can form a cycle. */
enum { MOST_STEPS_BACK = 1000 };

/* The `dynamic` blocks around an expression, innermost first. */
struct iterator {
    const struct iterator *outer;
    const struct expr *for_each;
    const struct binding *binding;
};

/* An expression, and the part of its value that is to be set. */
struct cursor {
    struct repetition *repetition; /* NULL in a file of variables, where names are not ours */
    const struct iterator *iterator;
    const struct expr *expr;
    struct attribute_path path;
};

struct setter {
    struct interpreter *interpreter;
    const struct value *value;
    struct change *change;
    struct schema_path schema;
};

/* Each of these moves the cursor one step back and gives true, or ends the search. */

static bool refuse_computed(const struct setter *setter)
{
    change_refuse(setter->change, "an expression computes the value");
    return false;
}

static bool may_touch(const struct setter *setter, struct span span)
{
    return editing_may_touch(setter->interpreter->input, span.file, setter->change);
}

static void push_step(const struct setter *setter, struct cursor *at, struct path_step step)
{
    struct path_step *steps =
        NEW_ARRAY(setter->change->arena, struct path_step, at->path.count + 1);

    steps[0] = step;
    for (size_t i = 0; i < at->path.count; i++)
        steps[i + 1] = at->path.at[i];
    at->path = (struct attribute_path){steps, at->path.count + 1};
}

static bool push_key(const struct setter *setter, struct cursor *at, const struct value *key)
{
    struct path_step step;

    if (!path_step_of(key, &step))
        return refuse_computed(setter);
    push_step(setter, at, step);
    return true;
}

static const struct value *value_of(const struct cursor *at, const struct expr *expr)
{
    if (expr->kind == EXPR_LITERAL)
        return expr->literal;
    return at->repetition ? interpreter_evaluate(at->repetition, expr,
                                                 at->iterator ? at->iterator->binding : NULL)
                          : &value_unknown;
}

static bool is_constant(const struct expr *expr)
{
    const struct expr *child;

    if (expr->kind != EXPR_LITERAL && expr->kind != EXPR_TUPLE && expr->kind != EXPR_OBJECT &&
        expr->kind != EXPR_UNARY)
        return false;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (!is_constant(child))
            return false;
    return true;
}

static bool into_object(const struct setter *setter, struct cursor *at)
{
    const struct expr_pair_list *pairs = &at->expr->pairs;

    if (!at->path.at[0].name.ptr)
        return refuse_computed(setter);
    for (size_t i = pairs->count; i--;) {
        const struct value *key = value_of(at, pairs->items[i].key);

        if (key->kind != VALUE_STRING)
            return refuse_computed(setter);
        if (str_equal(key->string, at->path.at[0].name)) {
            at->expr = pairs->items[i].value;
            at->path = path_after(at->path, 1);
            return true;
        }
    }
    if (may_touch(setter, at->expr->span))
        change_add_to_object(setter->change, at->expr, at->path, setter->value);
    return false;
}

static bool into_tuple(const struct setter *setter, struct cursor *at)
{
    struct path_step step = at->path.at[0];

    if (step.name.ptr || step.index >= at->expr->items.count)
        return refuse_computed(setter);
    at->expr = at->expr->items.items[step.index];
    at->path = path_after(at->path, 1);
    return true;
}

/* The last operand that has the key; failing that, the last one that is written out. */
static bool into_merge(const struct setter *setter, struct cursor *at)
{
    const struct expr_list *operands = &at->expr->call->arguments;
    const struct expr *written = NULL;

    for (size_t i = operands->count; i--;) {
        if (value_member(value_of(at, operands->items[i]), at->path.at[0].name)) {
            written = operands->items[i];
            break;
        }
        if (!written && operands->items[i]->kind == EXPR_OBJECT)
            written = operands->items[i];
    }
    at->expr = written;
    return written || refuse_computed(setter);
}

static bool into_call(const struct setter *setter, struct cursor *at)
{
    static const char *const copying[] = {"try",      "coalesce", "tobool", "tonumber",
                                          "tostring", "tolist",   "tomap"};
    const struct expr_call *call = at->expr->call;
    struct str name = call->name.text;

    if (call->expands || !call->arguments.count)
        return refuse_computed(setter);
    if (str_is(name, "merge") && at->path.count && at->path.at[0].name.ptr)
        return into_merge(setter, at);
    at->expr = call->arguments.items[0];
    if (str_is(name, "lookup") && call->arguments.count > 1)
        return push_key(setter, at, value_of(at, call->arguments.items[1]));
    for (size_t i = 0; i < COUNT_OF(copying); i++)
        if (str_is(name, copying[i]))
            return true;
    return refuse_computed(setter);
}

static bool to_assignment(const struct setter *setter, struct cursor *at,
                          const struct assignment *given)
{
    /* For `extra_arguments`, the supplier is the block's header and holds no value. */
    if (!given->argument || (given->argument->value->kind == EXPR_LITERAL &&
                             given->argument->value->literal->kind == VALUE_UNKNOWN)) {
        change_refuse(setter->change, "the value comes from a flag or the environment");
        return false;
    }
    *at = (struct cursor){.expr = given->argument->value, .path = at->path};
    return true;
}

static bool to_variable(const struct setter *setter, struct cursor *at,
                        const struct declaration *variable)
{
    struct module_instance *module = at->repetition->module;
    struct repetition *caller = module->state->caller;
    const struct assignment *given =
        caller ? NULL : table_get(&setter->interpreter->assignments, variable->name);
    const struct argument *passed =
        caller ? table_get(&caller->declaration->arguments, variable->name) : NULL;

    if (given)
        return to_assignment(setter, at, given);
    if (passed) {
        *at = (struct cursor){caller, .expr = passed->value, .path = at->path};
        return true;
    }
    /* The default of a downloaded module is not ours to edit, but its call can override it. */
    if (caller && !at->path.count && call_is_downloaded(setter->change->arena, module->call)) {
        push_step(setter, at, (struct path_step){variable->name});
        if (may_touch(setter, caller->declaration->block->span))
            change_add_to_block(setter->change, caller->declaration->block, at->path,
                                setter->value);
        return false;
    }
    *at = (struct cursor){.expr = body_expr(&variable->block->body, "default"), .path = at->path};
    return at->expr || refuse_computed(setter);
}

static bool to_iterator(const struct setter *setter, struct cursor *at)
{
    const struct iterator *iterator = at->iterator;

    for (uint32_t depth = at->expr->name.depth; iterator && depth > 1; depth--)
        iterator = iterator->outer;
    if (!iterator || !at->path.count || !str_is(at->path.at[0].name, "value"))
        return refuse_computed(setter);
    *at = (struct cursor){at->repetition, iterator->outer, iterator->for_each,
                          path_after(at->path, 1)};
    return push_key(setter, at, value_member(iterator->binding->value, STR("key")));
}

static size_t count_reads(const struct expr *expr, struct str local)
{
    const struct expr *child;
    size_t count = expr->kind == EXPR_NAME && str_is(expr->name.text, "local");

    if (expr->kind == EXPR_ATTRIBUTE && expr->attribute.object->kind == EXPR_NAME)
        return str_equal(expr->attribute.name.text, local)
                   ? count_reads(expr->attribute.object, local)
                   : 0;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        count += count_reads(child, local);
    return count;
}

static size_t count_reads_in(const struct body *body, struct str local)
{
    size_t count = 0;

    for (size_t i = 0; i < body->arguments.count; i++)
        count += count_reads(body->arguments.items[i].value, local);
    for (size_t i = 0; i < body->blocks.count; i++)
        count += count_reads_in(&body->blocks.items[i]->body, local);
    return count;
}

/* A local of Terragrunt's may also steer a hook or the backend, where no change would be seen. So
 * it is followed only if its file reads it once. */
static bool to_terragrunt_local(const struct setter *setter, struct cursor *at)
{
    struct arena *arena = setter->change->arena;
    const struct body *body = parse_body(arena, at->expr->span.file, &(struct diags){arena});
    const struct block *locals = body ? body_block(body, STR("locals")) : NULL;
    struct str name = at->path.at[0].name;
    const struct argument *local = locals ? body_argument(&locals->body, name) : NULL;

    if (!local)
        return refuse_computed(setter);
    if (count_reads_in(body, name) != 1) {
        change_refuse(setter->change, "local.%.*s is also read elsewhere", STR_ARG(name));
        return false;
    }
    *at = (struct cursor){.expr = local->value, .path = path_after(at->path, 1)};
    return true;
}

static bool to_declaration(const struct setter *setter, struct cursor *at)
{
    const struct reference *reference = at->repetition ? at->expr->name.symbol : NULL;

    if (!at->repetition && str_is(at->expr->name.text, "local") && at->path.count)
        return to_terragrunt_local(setter, at);
    if (!reference || reference->steps.count > at->path.count)
        return refuse_computed(setter);
    const struct declaration *target = reference->target;
    const struct declaration *around = at->repetition->declaration;

    at->path = path_after(at->path, reference->steps.count);
    at->iterator = NULL;
    if (target && target->kind == DECLARES_VARIABLE)
        return to_variable(setter, at, target);
    if (target && target->kind == DECLARES_LOCAL) {
        at->repetition = &at->repetition->module->state->plain;
        at->expr = target->argument->value;
        return true;
    }
    if (str_is(reference->address, "each.value") && around && around->for_each) {
        at->expr = around->for_each;
        return push_key(setter, at, at->repetition->key);
    }
    change_refuse(setter->change, "the value comes from %.*s", STR_ARG(reference->address));
    return false;
}

static bool step_back(const struct setter *setter, struct cursor *at)
{
    const struct expr *expr = at->expr = expr_ungroup(at->expr);
    bool is_null = expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_NULL;

    if (is_null || (!at->path.count && is_constant(expr))) {
        if (may_touch(setter, expr->span))
            change_replace(setter->change, expr, at->path, setter->value);
        return false;
    }
    switch (expr->kind) {
    case EXPR_OBJECT:
        return at->path.count ? into_object(setter, at) : refuse_computed(setter);
    case EXPR_TUPLE:
        return at->path.count ? into_tuple(setter, at) : refuse_computed(setter);
    case EXPR_ATTRIBUTE:
        push_step(setter, at, (struct path_step){expr->attribute.name.text});
        at->expr = expr->attribute.object;
        return true;
    case EXPR_INDEX:
        at->expr = expr->index.collection;
        return push_key(setter, at, value_of(at, expr->index.key));
    case EXPR_CALL:
        return into_call(setter, at);
    case EXPR_NAME:
        return expr->name.depth ? to_iterator(setter, at) : to_declaration(setter, at);
    default:
        return refuse_computed(setter);
    }
}

/* The nested block that the path goes into next; NULL after refusing. */
static struct block_frame *enter_block(const struct setter *setter, struct cursor *at,
                                       struct block_frame *outer, const struct shape_member *member)
{
    const struct nested_frames *blocks = frame_blocks(outer, member);
    bool has_index = at->path.count && !at->path.at[0].name.ptr;
    size_t index = has_index ? at->path.at[0].index : 0;

    at->path = path_after(at->path, has_index);
    if (blocks->doubt || member->labelled || index >= blocks->certain.count || !at->path.count ||
        (!has_index && blocks->certain.count > 1)) {
        change_refuse(setter->change, "there is no one %.*s block to edit", STR_ARG(member->name));
        return NULL;
    }
    struct block_frame *inner = blocks->certain.items[index];
    if (inner->bindings != outer->bindings) {
        struct iterator iterator = {at->iterator, body_expr(&inner->block->body, "for_each"),
                                    inner->bindings};

        at->iterator = arena_copy(setter->change->arena, &iterator, sizeof iterator);
    }
    return inner;
}

static void add_missing(const struct setter *setter, const struct block_frame *frame,
                        struct attribute_path path)
{
    const struct block *block = frame->block;

    if (str_is(block->type.text, "dynamic"))
        block = body_block(&block->body, STR("content"));
    if (block && may_touch(setter, block->span) &&
        schema_path_allows_adding(&setter->schema, path.count, setter->change))
        change_add_to_block(setter->change, block, path, setter->value);
}

/* Moves the cursor to the argument that sets the path. */
static bool find_argument(const struct setter *setter, struct cursor *at)
{
    struct block_frame *frame = object_frame(repetition_object(at->repetition));

    while (frame && at->path.count && at->path.at[0].name.ptr) {
        const struct shape_member *member = shape_find(frame->shape, at->path.at[0].name);

        if (!member) {
            add_missing(setter, frame, at->path);
            return false;
        }
        at->path = path_after(at->path, 1);
        if (member->argument) {
            at->expr = member->argument->value;
            return true;
        }
        frame = enter_block(setter, at, frame, member);
    }
    return false;
}

void editing_set(struct instance *instance, struct attribute_path path, const struct value *value,
                 struct change *change)
{
    struct setter setter = {input_source(instance->input)->interpreter, value, change,
                            schema_path_of(change->arena, instance, path)};
    struct cursor at = {repetition_of(setter.interpreter, instance), .path = setter.schema.path};
    bool goes_on = at.repetition && find_argument(&setter, &at);

    for (size_t steps = 0; goes_on && steps < MOST_STEPS_BACK; steps++)
        goes_on = step_back(&setter, &at);
    if (goes_on)
        refuse_computed(&setter);
    if (!change->file)
        change_refuse(change, "the fix names no argument");
}
