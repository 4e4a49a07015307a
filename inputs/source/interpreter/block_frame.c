#include "inputs/source/interpreter/block_frame.h"

#include "core/limits.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/store.h"

struct slot {
    const struct value *given;
    const struct value *seen; /* by rules */
    const struct value *referenced;
    struct nested_frames *blocks;
};

static struct interpreter *frame_interpreter(const struct block_frame *frame)
{
    return interpreter_of(frame->repetition->module);
}

static struct slot *slot_of(struct block_frame *frame, const struct shape_member *member)
{
    if (!frame->slots)
        frame->slots = NEW_ARRAY(frame_interpreter(frame)->arena, struct slot, frame->shape->count);
    return &frame->slots[member - frame->shape->items];
}

struct block_frame *frame_new(struct repetition *repetition, const struct place *place)
{
    struct block_frame frame = {.repetition = repetition,
                                .block = repetition->declaration->block,
                                .shape = repetition->declaration->shape,
                                .place = place};

    return arena_copy(interpreter_of(repetition->module)->arena, &frame, sizeof frame);
}

struct block_frame *object_frame(struct object *object)
{
    if (!object->frame)
        object->frame = frame_new(object->repetition, instance_place(&object->instance));
    return object->frame;
}

static const struct value *evaluate_in(struct block_frame *frame, const struct expr *expr)
{
    evaluate_dependencies_first(frame->repetition->module, frame->repetition->declaration);
    return interpreter_evaluate(frame->repetition, expr, frame->bindings);
}

/* With a `key`, the block is one that a `dynamic` makes. */
static struct block_frame *nested_frame(const struct block_frame *outer,
                                        const struct nested *nested, const struct value *key,
                                        const struct value *value)
{
    struct arena *arena = frame_interpreter(outer)->arena;
    struct block_frame frame = {.repetition = outer->repetition,
                                .block = nested->block,
                                .shape = nested->shape,
                                .bindings = outer->bindings,
                                .place = outer->place};

    if (key) {
        struct member members[] = {{STR("key"), key}, {STR("value"), value}};
        struct binding iterator = {value_record(arena, members, COUNT_OF(members)), frame.bindings};

        frame.bindings = arena_copy(arena, &iterator, sizeof iterator);
    }
    return arena_copy(arena, &frame, sizeof frame);
}

static bool may_add_block(struct interpreter *interpreter, const struct nested *nested)
{
    if (++interpreter->dynamic_blocks > LIMIT_INSTANCES && !interpreter->stopped)
        interpreter_stop(interpreter, block_header(nested->block),
                         str_format(interpreter->arena, "dynamic blocks are past the limit of %d",
                                    LIMIT_INSTANCES));
    return !interpreter->stopped;
}

static void add_undecided(struct block_frame *frame, const struct nested *nested,
                          const struct value *over, struct nested_frames *blocks)
{
    struct interpreter *interpreter = frame_interpreter(frame);
    struct arena *arena = interpreter->arena;
    struct evaluator evaluator = interpreter_evaluator(frame->repetition);
    struct contents contents = contents_of(&evaluator, over);
    const struct value *any = unknown_from(arena, over, NULL);
    struct repetition *supposed = arena_copy(arena, frame->repetition, sizeof *supposed);
    size_t count = contents_count(&contents);

    supposed->supposed = true;
    blocks->doubt = unknown_from(arena, any, blocks->doubt);
    blocks->is_unordered |= contents.is_unordered;
    for (size_t i = 0; i < count + contents.is_open && may_add_block(interpreter, nested); i++) {
        struct entry_values entry =
            i < count ? contents_entry(&contents, i) : (struct entry_values){any, any};
        struct block_frame *block = nested_frame(frame, nested, entry.key, entry.value);
        struct frame_list *list = i < contents.certain.count ? &blocks->certain : &blocks->possible;

        block->repetition = supposed;
        LIST_PUSH(arena, list, block);
        if (list == &blocks->possible)
            blocks->doubt = unknown_from(arena, blocks->doubt, frame_given_whole(block));
    }
}

static void add_dynamic(struct block_frame *frame, const struct nested *nested,
                        struct nested_frames *blocks)
{
    struct interpreter *interpreter = frame_interpreter(frame);
    struct arena *arena = interpreter->arena;
    const struct value *over = evaluate_in(frame, nested->for_each);

    if (over->kind != VALUE_UNKNOWN && !value_is_collection(over))
        over = interpreter_warn(
            frame->repetition, nested->for_each->span,
            str_format(arena, "a dynamic block needs a collection, not %s", value_kind_name(over)));
    if (over->kind == VALUE_UNKNOWN) {
        add_undecided(frame, nested, over, blocks);
        return;
    }
    for (size_t i = 0; i < value_count(over) && may_add_block(interpreter, nested); i++)
        LIST_PUSH(
            arena, &blocks->certain,
            nested_frame(frame, nested, access_key(arena, over, i), access_child(arena, over, i)));
}

static bool is_lone(const struct nested_frames *blocks)
{
    return blocks->certain.count == 1 && !blocks->doubt;
}

/* A provider's blocks have one label at most. */
static const struct value *label_of(struct block_frame *frame)
{
    struct interpreter *interpreter = frame_interpreter(frame);
    const struct block *block = frame->block;
    const struct value *labels = &value_unknown;
    struct str problem;

    if (!str_is(block->type.text, "dynamic"))
        return block->labels.count == 1
                   ? value_string(interpreter->arena, block->labels.items[0].text)
                   : &value_unknown;
    if (body_expr(&block->body, "labels"))
        labels = evaluate_in(frame, body_expr(&block->body, "labels"));
    const struct value *label =
        value_count(labels) == 1
            ? convert(interpreter->arena, access_child(interpreter->arena, labels, 0), &type_string,
                      &problem)
            : NULL;
    return label ? label : unknown_from(interpreter->arena, labels, NULL);
}

static void place_by_labels(struct arena *arena, struct nested_frames *blocks,
                            const struct place *place)
{
    struct table taken = {.arena = arena};

    for (size_t i = 0; i < blocks->certain.count; i++) {
        struct block_frame *block = blocks->certain.items[i];

        block->label = secrets_guard(frame_interpreter(block)->input->secrets, label_of(block));
        if (block->label->kind == VALUE_STRING && table_add(&taken, block->label->string))
            block->place = place_member(arena, place, block->label->string);
        else
            blocks->doubt = unknown_from(arena, block->label, blocks->doubt);
    }
}

const struct nested_frames *frame_blocks(struct block_frame *frame,
                                         const struct shape_member *member)
{
    struct arena *arena = frame_interpreter(frame)->arena;
    struct slot *slot = slot_of(frame, member);

    if (slot->blocks)
        return slot->blocks;
    struct nested_frames *blocks = NEW(arena, struct nested_frames);
    for (size_t i = 0; i < member->blocks.count; i++) {
        const struct nested *nested = &member->blocks.items[i];

        if (nested->for_each)
            add_dynamic(frame, nested, blocks);
        else
            LIST_PUSH(arena, &blocks->certain, nested_frame(frame, nested, NULL, NULL));
    }
    const struct place *place = place_member(arena, frame->place, member->name);
    for (size_t i = 0; i < blocks->certain.count; i++)
        blocks->certain.items[i]->place = is_lone(blocks) ? place : place_item(arena, place, i);
    for (size_t i = 0; i < blocks->possible.count; i++)
        blocks->possible.items[i]->place = place_item(arena, place, blocks->certain.count + i);
    if (member->labelled)
        place_by_labels(arena, blocks, place);
    return slot->blocks = blocks;
}

static const struct value *each_block(struct arena *arena, const struct nested_frames *blocks,
                                      const struct value *(*view)(struct block_frame *frame))
{
    const struct value **items = NEW_ARRAY(arena, const struct value *, blocks->certain.count);

    for (size_t i = 0; i < blocks->certain.count; i++)
        items[i] = view(blocks->certain.items[i]);
    return value_sequence(arena, VALUE_TUPLE, NULL, items, blocks->certain.count);
}

/* `unknown`, described as holding the blocks. */
static const struct value *undecided_blocks(struct block_frame *frame,
                                            const struct nested_frames *blocks,
                                            const struct value *(*view)(struct block_frame *frame),
                                            const struct value *unknown)
{
    struct evaluator evaluator = interpreter_evaluator(frame->repetition);
    struct contents contents = {evaluator.arena, .is_unordered = blocks->is_unordered};

    for (size_t i = 0; i < blocks->certain.count; i++)
        contents_add(&contents, view(blocks->certain.items[i]), TRUTH_TRUE);
    for (size_t i = 0; i < blocks->possible.count; i++)
        contents_add(&contents, view(blocks->possible.items[i]), TRUTH_UNKNOWN);
    return partial_improve(&evaluator, unknown, contents_value(&contents));
}

static const struct value *by_label(struct arena *arena, const struct nested_frames *blocks,
                                    const struct value *(*view)(struct block_frame *frame))
{
    struct member_list members = {0};
    unsigned marks = 0;

    for (size_t i = 0; i < blocks->certain.count; i++) {
        struct block_frame *block = blocks->certain.items[i];

        LIST_PUSH(arena, &members, (struct member){block->label->string, view(block)});
        marks |= block->label->marks;
    }
    return value_mark(arena, value_object(arena, &members), marks);
}

static const struct value *given_blocks(struct block_frame *frame,
                                        const struct shape_member *member)
{
    struct arena *arena = frame_interpreter(frame)->arena;
    const struct nested_frames *blocks = frame_blocks(frame, member);

    if (member->labelled && !blocks->doubt)
        return by_label(arena, blocks, frame_given_whole);
    const struct value *certain = each_block(arena, blocks, frame_given_whole);
    if (member->labelled)
        return unknown_from(arena, certain, blocks->doubt);
    if (!blocks->doubt)
        return certain;
    return undecided_blocks(frame, blocks, frame_given_whole,
                            unknown_from(arena, blocks->doubt, certain));
}

static const struct value *given_argument(struct block_frame *frame,
                                          const struct shape_member *member)
{
    struct interpreter *interpreter = frame_interpreter(frame);
    const struct value *value = evaluate_in(frame, member->argument->value);

    if (!interpreter->beside && frame->repetition->declaration->holds_secrets) {
        secrets_add_marked(interpreter->input->secrets, value);
        value =
            present(interpreter->input, value,
                    (struct presentation){.hidden = member->hidden, .is_login = member->is_login});
    }
    return value;
}

const struct value *frame_given(struct block_frame *frame, const struct shape_member *member)
{
    struct slot *slot = slot_of(frame, member);

    if (!slot->given)
        slot->given =
            member->argument ? given_argument(frame, member) : given_blocks(frame, member);
    return slot->given;
}

const struct value *frame_given_whole(struct block_frame *frame)
{
    struct arena *arena = frame_interpreter(frame)->arena;
    const struct block_shape *shape = frame->shape;
    struct member *members = NEW_ARRAY(arena, struct member, shape->count);

    for (size_t i = 0; i < shape->count; i++)
        members[i] = (struct member){shape->items[i].name, frame_given(frame, &shape->items[i])};
    struct value *block =
        value_copy(arena, value_mapping(arena, VALUE_OBJECT, NULL, members, shape->count));
    block->traits = TRAIT_OPEN | (frame_interpreter(frame)->beside ? TRAIT_UNPLANNED : 0);
    return block;
}

static const struct place *member_place(const struct block_frame *frame, struct str name)
{
    return place_member(frame_interpreter(frame)->arena, frame->place, name);
}

static bool may_be_blocks(const struct argument *argument)
{
    return (argument->value->kind == EXPR_OBJECT || argument->value->kind == EXPR_TUPLE) &&
           file_name_is_json(argument->span.file->path);
}

static const struct value *placed_argument(struct block_frame *frame,
                                           const struct shape_member *member, bool as_blocks)
{
    const struct value *given = frame_given(frame, member);

    if (!interpreter_spend(frame_interpreter(frame), member->argument->span, 1))
        return &value_unknown;
    return present(frame_interpreter(frame)->input, given,
                   (struct presentation){.place = member_place(frame, member->name),
                                         .hidden = member->hidden,
                                         .is_login = member->is_login,
                                         .open = true,
                                         .may_be_blocks = as_blocks});
}

static const struct value *seen_blocks(struct block_frame *frame, const struct shape_member *member)
{
    struct arena *arena = frame_interpreter(frame)->arena;
    const struct nested_frames *blocks = frame_blocks(frame, member);
    const struct value *seen = each_block(arena, blocks, frame_values);

    if (member->labelled) {
        seen = blocks->doubt ? &value_unknown : by_label(arena, blocks, frame_values);
    } else if (blocks->doubt) {
        seen = undecided_blocks(frame, blocks, frame_values, &value_unknown);
    } else if (is_lone(blocks)) {
        struct value *lone = value_copy(arena, value_child(seen, 0));

        lone->traits |= TRAIT_LONE_BLOCK;
        return lone;
    } else if (!blocks->certain.count) {
        seen = &value_null;
    }
    return value_at(arena, seen, member_place(frame, member->name));
}

static const struct value *seen_member(void *state, struct str name)
{
    struct block_frame *frame = state;
    const struct shape_member *member = shape_find(frame->shape, name);

    if (!member)
        return NULL;
    struct slot *slot = slot_of(frame, member);
    if (!slot->seen)
        slot->seen = member->argument
                         ? placed_argument(frame, member, may_be_blocks(member->argument))
                         : seen_blocks(frame, member);
    return slot->seen;
}

static void member_names(void *state, struct arena *arena, struct str_list *names)
{
    const struct block_frame *frame = state;

    for (size_t i = 0; i < frame->shape->count; i++)
        LIST_PUSH(arena, names, frame->shape->items[i].name);
}

const struct value *frame_values(struct block_frame *frame)
{
    static const struct lazy_object reader = {seen_member, member_names};
    struct value *values = value_lazy_object(frame_interpreter(frame)->arena, &reader, frame);

    values->traits = TRAIT_OPEN;
    values->place = frame->place;
    return values;
}

static const struct value *unknown_at(struct arena *arena, const struct place *place,
                                      const struct value *attributes)
{
    struct refinement known = {.not_null = attributes != NULL, .attributes = attributes};

    return value_at(arena, attributes ? value_refine(arena, &value_unknown, known) : &value_unknown,
                    place);
}

/* Only a schema tells whether blocks make a list, a set or one object, so they answer for each. */
static const struct value *block_by_name(void *state, struct str name)
{
    const struct nested_frames *blocks = state;
    struct block_frame *first = blocks->certain.items[0];
    struct arena *arena = frame_interpreter(first)->arena;
    struct number number;
    int64_t index;

    if (number_parse(arena, name, &number) && number_to_int64(number, &index))
        return index >= 0 && (size_t)index < blocks->certain.count
                   ? frame_reference(blocks->certain.items[index])
                   : &value_unknown;
    if (!is_lone(blocks))
        return &value_unknown;
    return value_member(value_refinement(frame_reference(first)).attributes, name);
}

static void no_names(void *state, struct arena *arena, struct str_list *names)
{
    (void)state;
    (void)arena;
    (void)names;
}

static const struct value *referenced_blocks(struct block_frame *frame,
                                             const struct shape_member *member)
{
    static const struct lazy_object reader = {block_by_name, no_names};
    struct arena *arena = frame_interpreter(frame)->arena;
    const struct nested_frames *blocks = frame_blocks(frame, member);
    bool decided = blocks->certain.count && !blocks->doubt;

    if (decided && member->labelled)
        return value_at(arena, by_label(arena, blocks, frame_reference),
                        member_place(frame, member->name));
    return unknown_at(arena, member_place(frame, member->name),
                      decided ? value_lazy_object(arena, &reader, slot_of(frame, member)->blocks)
                              : NULL);
}

static const struct value *referenced_argument(struct block_frame *frame,
                                               const struct shape_member *member)
{
    const struct value *value = may_be_blocks(member->argument)
                                    ? placed_argument(frame, member, false)
                                    : seen_member(frame, member->name);

    /* Null leaves the value to the provider. */
    return value->kind == VALUE_NULL
               ? unknown_at(frame_interpreter(frame)->arena, value->place, NULL)
               : value;
}

static const struct value *referenced_member(void *state, struct str name)
{
    struct block_frame *frame = state;
    const struct shape_member *member = shape_find(frame->shape, name);

    if (!member)
        return unknown_at(frame_interpreter(frame)->arena, member_place(frame, name), NULL);
    struct slot *slot = slot_of(frame, member);
    if (!slot->referenced)
        slot->referenced = member->argument ? referenced_argument(frame, member)
                                            : referenced_blocks(frame, member);
    return slot->referenced;
}

const struct value *frame_reference(struct block_frame *frame)
{
    static const struct lazy_object reader = {referenced_member, member_names};
    struct arena *arena = frame_interpreter(frame)->arena;

    return unknown_at(arena, frame->place, value_lazy_object(arena, &reader, frame));
}
