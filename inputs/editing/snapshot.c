#include "inputs/editing/snapshot.h"

#include "core/limits.h"
#include "core/show.h"
#include "core/text.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/block_frame.h"
#include "inputs/written/located_expr.h"

struct walker {
    struct arena *arena;
    struct interpreter *interpreter;
    struct snapshot *snapshot;
    const struct snapshot_owner *owner;
    struct str attribute;
    struct table known; /* the digest of what a declaration is computed from, by its cell */
    size_t depth;
};

/* A lone block is read with the index 0 or without, so that index is left out. */
static struct str name_below(struct arena *arena, struct str name, struct path_step step)
{
    struct buffer out = {.arena = arena};

    if (!step.name.ptr && !step.index)
        return name;
    buffer_add(&out, name);
    if (step.name.ptr)
        text_add_quoted(&out, step.name);
    else
        buffer_format(&out, "%zu", step.index);
    buffer_add_char(&out, SNAPSHOT_SEPARATOR);
    return buffer_text(&out);
}

struct str snapshot_name(struct arena *arena, struct str address, struct attribute_path path)
{
    struct str name = name_below(arena, STR(""), (struct path_step){address});

    for (size_t i = 0; i < path.count; i++)
        name = name_below(arena, name, path.at[i]);
    return name;
}

static uint64_t mix(uint64_t digest, uint64_t part)
{
    uint64_t pair[] = {digest, part};

    return str_hash((struct str){(const char *)pair, sizeof pair});
}

static uint64_t digest_of_value(const struct walker *walker, const struct value *value)
{
    struct buffer json = {.arena = walker->interpreter->arena};

    show_json(&json, value, SHOW_SECRETS);
    return str_hash(buffer_text(&json));
}

static void add_leaf(struct walker *walker, struct str name, uint64_t digest, bool is_empty)
{
    struct snapshot *snapshot = walker->snapshot;
    struct snapshot_leaf *leaf = table_ensure(&snapshot->by_name, name, sizeof *leaf);

    if (!leaf->owner)
        LIST_PUSH(walker->arena, &snapshot->leaves, leaf);
    *leaf = (struct snapshot_leaf){name, walker->owner, walker->attribute,
                                   mix(leaf->digest, digest), is_empty};
}

/* An unknown with a place is that attribute and nothing else. Any other was computed. */
static bool holds_computed_unknown(const struct value *value)
{
    if (value_is_wholly_known(value))
        return false;
    if (value->kind == VALUE_UNKNOWN)
        return !value->place;
    for (size_t i = 0; i < value_count(value); i++)
        if (holds_computed_unknown(value_child(value, i)))
            return true;
    return false;
}

static bool reads_bound_name(const struct expr *expr)
{
    const struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (reads_bound_name(child))
            return true;
    return expr->kind == EXPR_NAME && expr->name.depth;
}

static uint64_t digest_of_reads(struct walker *walker, struct repetition *at,
                                const struct expr *expr);

static uint64_t digest_of_outputs(struct walker *walker, struct module_instance *module,
                                  const struct declaration *call)
{
    struct module_instance_list called = source_modules(module, call);
    uint64_t digest = 0;

    for (size_t i = 0; i < called.count && called.items[i]->call->module; i++) {
        const struct module *inner = called.items[i]->call->module;

        for (size_t j = 0; j < inner->declarations.count; j++) {
            const struct declaration *output = inner->declarations.items[j];

            if (output->kind == DECLARES_OUTPUT)
                digest = mix(digest, digest_of_reads(walker, &called.items[i]->state->plain,
                                                     body_expr(&output->block->body, "value")));
        }
    }
    return digest;
}

static uint64_t digest_of_definition(struct walker *walker, struct module_instance *module,
                                     const struct declaration *target)
{
    struct repetition *caller = module->state->caller;
    void **slot = table_slot_of(&walker->known, module_cell(module, target));
    uint64_t *digest = *slot;

    if (digest)
        return *digest;
    *slot = digest = NEW(walker->interpreter->arena, uint64_t);
    const struct argument *passed = target->kind == DECLARES_VARIABLE && caller
                                        ? table_get(&caller->declaration->arguments, target->name)
                                        : NULL;
    if (passed)
        *digest = digest_of_reads(walker, caller, passed->value);
    else if (target->kind == DECLARES_LOCAL)
        *digest = digest_of_reads(walker, &module->state->plain, target->argument->value);
    else if (target->kind == DECLARES_CALL)
        *digest = digest_of_outputs(walker, module, target);
    return *digest;
}

static uint64_t digest_of_reference(struct walker *walker, struct repetition *at,
                                    const struct reference *reference)
{
    const struct expr *read = reference->whole;

    while (reads_bound_name(read) || read->kind == EXPR_SPLAT)
        read = expr_child(read, 0);
    /* What `try` guards may well fail, and that is no fault of the source. */
    struct evaluator evaluator = interpreter_evaluator(at);
    const struct value *value = evaluate(&evaluator, read, NULL);
    uint64_t digest = value ? digest_of_value(walker, value) : 0;

    if (!value || !holds_computed_unknown(value))
        return digest;
    if (reference->target)
        return mix(digest, digest_of_definition(walker, at->module, reference->target));
    if (str_starts_with(reference->address, STR("each.")) && at->declaration)
        return mix(digest, digest_of_reads(walker, at, at->declaration->for_each));
    return digest;
}

/* `expr` may be NULL. Past the limit, the digest is that of no other snapshot. */
static uint64_t digest_of_reads(struct walker *walker, struct repetition *at,
                                const struct expr *expr)
{
    struct reference_list references = {0};
    uint64_t digest = 0;

    if (walker->depth > LIMIT_NESTING)
        return str_hash(str_of(walker->interpreter->input->digest.hex));
    if (expr)
        expr_references(walker->interpreter->arena, expr, &references);
    walker->depth++;
    for (size_t i = 0; i < references.count; i++)
        digest = mix(digest, digest_of_reference(walker, at, references.items[i]));
    walker->depth--;
    return digest;
}

static void add_value(struct walker *walker, struct str name, const struct value *value)
{
    size_t count = value_count(value);

    if (!count && value->kind != VALUE_NULL)
        add_leaf(walker, name, digest_of_value(walker, value), value_is_collection(value));
    for (size_t i = 0; i < count; i++) {
        struct path_step step = {.index = i};

        if (value_is_mapping(value))
            step.name = value_members(value).at[i].name;
        add_value(walker, name_below(walker->arena, name, step), value_child(value, i));
    }
}

/* `around` is the digest of what the `dynamic` blocks around the frame run over. */
static void add_frame(struct walker *walker, struct str name, struct block_frame *frame,
                      uint64_t around);

static void add_blocks(struct walker *walker, struct str name, struct block_frame *outer,
                       const struct shape_member *member, uint64_t around)
{
    const struct nested_frames *blocks = frame_blocks(outer, member);
    size_t certain = blocks->certain.count;

    for (size_t i = 0; i < member->blocks.count; i++)
        around = mix(around,
                     digest_of_reads(walker, outer->repetition, member->blocks.items[i].for_each));
    if (blocks->doubt)
        add_leaf(walker, name, around, false);
    for (size_t i = 0; i < certain + blocks->possible.count; i++) {
        struct str own = name_below(walker->arena, name, (struct path_step){.index = i});

        add_leaf(walker, own, 0, true);
        add_frame(walker, own,
                  i < certain ? blocks->certain.items[i] : blocks->possible.items[i - certain],
                  around);
    }
}

static void add_frame(struct walker *walker, struct str name, struct block_frame *frame,
                      uint64_t around)
{
    for (size_t i = 0; i < frame->shape->count; i++) {
        const struct shape_member *member = &frame->shape->items[i];
        struct str own = name_below(walker->arena, name, (struct path_step){member->name});

        if (name.ptr == walker->owner->name.ptr)
            walker->attribute = str_copy(walker->arena, member->name);
        if (!member->argument) {
            add_blocks(walker, own, frame, member, around);
            continue;
        }
        const struct expr *expr = member->argument->value;
        const struct value *given = frame_given(frame, member);
        add_value(walker, own, given);
        if (holds_computed_unknown(given))
            add_leaf(walker, own,
                     mix(reads_bound_name(expr) ? around : 0,
                         digest_of_reads(walker, frame->repetition, expr)),
                     false);
    }
}

static uint64_t digest_of_body(struct walker *walker, struct repetition *at,
                               const struct body *body)
{
    uint64_t digest = 0;

    for (size_t i = 0; i < body->arguments.count; i++)
        digest = mix(digest, digest_of_reads(walker, at, body->arguments.items[i].value));
    for (size_t i = 0; i < body->blocks.count; i++)
        digest = mix(digest, digest_of_body(walker, at, &body->blocks.items[i]->body));
    return digest;
}

/* Gives the name of the owner. */
static struct str start_owner(struct walker *walker, const struct module_instance *module,
                              const struct declaration *declaration, struct str address)
{
    struct arena *arena = walker->arena;
    struct snapshot_owner owner = {
        snapshot_name(arena, address, (struct attribute_path){0}),
        str_copy(arena, address_in_call(arena, module->call, declaration->address)),
        str_copy(arena,
                 secrets_scrub_address(walker->interpreter->input->secrets, arena, address))};

    walker->owner = arena_copy(arena, &owner, sizeof owner);
    walker->attribute = STR("");
    return owner.name;
}

static void add_module(struct walker *walker, struct module_instance *module);

static void add_instance(struct walker *walker, struct repetition *at, bool is_in_doubt)
{
    const struct declaration *declaration = at->declaration;
    const struct body *body = &declaration->block->body;
    struct str name = start_owner(walker, at->module, declaration, at->address);
    uint64_t digest = 0;

    if (is_in_doubt)
        digest = mix(digest_of_reads(walker, at, declaration->count),
                     mix(digest_of_reads(walker, at, declaration->for_each),
                         digest_of_reads(walker, at, declaration->enabled)));
    for (size_t i = 0; i < body->blocks.count; i++)
        if (name_is_meta(declaration->block, block_kind(body->blocks.items[i])))
            digest = mix(digest, digest_of_body(walker, at, &body->blocks.items[i]->body));
    if (declaration->kind == DECLARES_CALL && !at->child->call->module)
        digest = mix(digest, digest_of_body(walker, at, body));
    add_leaf(walker, name, digest, false);
    if (declaration->kind == DECLARES_RESOURCE)
        add_frame(walker, name, object_frame(repetition_object(at)), 0);
    else if (at->child->call->module)
        add_module(walker, at->child);
}

/* Only a validation that fails is a leaf, since mending one is no harm. */
static void add_validations(struct walker *walker, struct module_instance *module,
                            const struct declaration *variable, struct str address)
{
    const struct body *body = &variable->block->body;

    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct expr *condition = body_expr(&body->blocks.items[i]->body, "condition");
        struct evaluator evaluator = interpreter_evaluator(&module->state->plain);
        const struct value *holds = condition ? evaluate(&evaluator, condition, NULL) : &value_true;

        if (!holds || (holds->kind == VALUE_BOOL && !holds->boolean)) {
            struct str name = start_owner(walker, module, variable, address);

            walker->attribute = STR("validation");
            add_leaf(walker, name, i, false);
        }
    }
}

static void add_module(struct walker *walker, struct module_instance *module)
{
    const struct module *written = module->call->module;

    for (size_t i = 0; i < written->declarations.count && !walker->interpreter->stopped; i++) {
        const struct declaration *declaration = written->declarations.items[i];
        struct str address =
            dotted(walker->interpreter->arena, module->address, declaration->address);

        if (declaration->kind == DECLARES_RESOURCE || declaration->kind == DECLARES_CALL) {
            const struct expansion *expansion = expand(module, declaration);

            for (size_t j = 0; j < expansion->all.count; j++)
                add_instance(walker, expansion->all.items[j], expansion->doubt);
        } else if (declaration->kind == DECLARES_PROVIDER) {
            struct str name = start_owner(walker, module, declaration, address);

            add_leaf(walker, name,
                     digest_of_body(walker, &module->state->plain, &declaration->block->body),
                     false);
        } else if (declaration->kind == DECLARES_VARIABLE) {
            add_validations(walker, module, declaration, address);
        }
    }
}

struct snapshot *snapshot_take(struct arena *arena, struct input *input)
{
    struct source *source = input_source(input);
    struct snapshot *snapshot = NEW(arena, struct snapshot);

    snapshot->by_name.arena = arena;
    if (source)
        add_module(&(struct walker){arena, source->interpreter, snapshot, .known = {input->arena}},
                   source_root(source));
    return snapshot;
}

struct leaf_list snapshot_differences(struct arena *arena, const struct snapshot *before,
                                      const struct snapshot *after)
{
    struct leaf_list differences = {0};

    for (size_t i = 0; i < after->leaves.count; i++) {
        const struct snapshot_leaf *leaf = after->leaves.items[i];
        const struct snapshot_leaf *old = table_get(&before->by_name, leaf->name);

        if (!old || old->digest != leaf->digest)
            LIST_PUSH(arena, &differences, leaf);
    }
    for (size_t i = 0; i < before->leaves.count; i++)
        if (!table_get(&after->by_name, before->leaves.items[i]->name))
            LIST_PUSH(arena, &differences, before->leaves.items[i]);
    return differences;
}
