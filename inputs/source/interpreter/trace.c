#include "inputs/source/interpreter/trace.h"

#include "eval/access.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "inputs/source/interpreter/block_frame.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/interpreter/match.h"

/* A path that is being followed through the blocks of an instance. */
struct trail {
    struct interpreter *interpreter;
    struct LIST(const struct place *) steps; /* those that are left, the next one last */
    const struct value *planned;             /* what a plan has here, or NULL */
    struct block_frame *frame;
    const struct shape_member *member; /* where it left the blocks; NULL when it is at `frame` */
    bool unset;
    bool hidden;
};

static const struct place *next_step(const struct trail *trail)
{
    return trail->steps.count ? trail->steps.items[trail->steps.count - 1] : NULL;
}

static void take_step(struct trail *trail)
{
    const struct place *step = trail->steps.items[--trail->steps.count];

    if (step->name.ptr)
        trail->hidden = name_hides(step->name, trail->hidden);
    if (trail->planned && step->name.ptr)
        trail->planned = value_member(trail->planned, step->name);
    else if (trail->planned)
        trail->planned =
            value_is_sequence(trail->planned) ? value_child(trail->planned, step->index) : NULL;
}

/* Which of the items in source the next step, an index, means. SIZE_MAX when that is not known. */
static size_t pick_item(const struct trail *trail, const struct value *given)
{
    const struct value *sure = access_certain_items(trail->interpreter->arena, given);
    size_t index = next_step(trail)->index;

    if (trail->planned && value_is_sequence(trail->planned))
        return match_item(trail->interpreter, trail->planned, sure, sure == given, index);
    return index < value_count(sure) ? index : SIZE_MAX;
}

static struct block_frame *pick_labelled(struct trail *trail, const struct nested_frames *blocks)
{
    for (size_t i = 0; !blocks->doubt && next_step(trail)->name.ptr && i < blocks->certain.count;
         i++) {
        if (str_equal(blocks->certain.items[i]->label->string, next_step(trail)->name)) {
            take_step(trail);
            return blocks->certain.items[i];
        }
    }
    return NULL;
}

/* NULL when the path ends at the blocks, or does not tell which of them it means. */
static struct block_frame *pick_block(struct trail *trail, const struct shape_member *member)
{
    const struct place *step = next_step(trail);

    if (!step)
        return NULL;
    const struct nested_frames *blocks = frame_blocks(trail->frame, member);
    if (member->labelled)
        return pick_labelled(trail, blocks);
    bool lone = blocks->certain.count == 1 && !blocks->doubt;
    if (step->name.ptr)
        return lone ? blocks->certain.items[0] : NULL;

    size_t index = step->index;
    if (trail->planned && !lone)
        index = pick_item(trail, frame_given(trail->frame, member));
    if (index >= blocks->certain.count + (trail->planned ? 0 : blocks->possible.count))
        return NULL;
    take_step(trail);
    return index < blocks->certain.count ? blocks->certain.items[index]
                                         : blocks->possible.items[index - blocks->certain.count];
}

static void follow_blocks(struct trail *trail)
{
    for (const struct place *step; (step = next_step(trail));) {
        const struct shape_member *member =
            step->name.ptr ? shape_find(trail->frame->shape, step->name) : NULL;

        trail->unset = !member;
        if (!member)
            return;
        take_step(trail);
        struct block_frame *inner = member->argument ? NULL : pick_block(trail, member);
        if (!inner) {
            trail->member = member;
            return;
        }
        trail->frame = inner;
    }
}

static bool follow(struct source *source, const struct place *place, struct trail *trail)
{
    struct interpreter *interpreter = source->interpreter;

    *trail = (struct trail){.interpreter = interpreter};
    for (; place->parent; place = place->parent)
        LIST_PUSH(interpreter->arena, &trail->steps, place);
    struct repetition *repetition =
        place->instance ? repetition_of(interpreter, place->instance) : NULL;
    if (!repetition)
        return false;

    struct object *object = repetition_object(repetition);
    struct instance *planned = NULL;
    /* Only an index needs the plan, to tell which item it means. */
    for (size_t i = 0; i < trail->steps.count && !planned; i++)
        if (!trail->steps.items[i]->name.ptr && place->instance != &object->instance)
            planned = planned_instance(interpreter, repetition->address);
    trail->planned = planned ? instance_part(planned, PART_AFTER) : NULL;
    trail->frame = object_frame(object);
    follow_blocks(trail);
    return true;
}

/* NULL when the step leads to no one part of the expression as it is written. */
static const struct expr *written_part(const struct trail *trail, const struct expr *expr)
{
    const struct place *step = next_step(trail);

    expr = expr_ungroup(expr);
    if (expr->kind == EXPR_TUPLE && !step->name.ptr && step->index < expr->items.count &&
        (!trail->planned || expr->items.count == 1))
        return expr->items.items[step->index];
    for (size_t i = expr->kind == EXPR_OBJECT && step->name.len ? expr->pairs.count : 0; i--;)
        if (str_equal(expr_literal_text(expr->pairs.items[i].key), step->name))
            return expr->pairs.items[i].value;
    return NULL;
}

bool source_locate(struct source *source, const struct place *place, struct source_site *site)
{
    struct trail trail;

    if (!follow(source, place, &trail))
        return false;
    *site = (struct source_site){.module = trail.frame->repetition->module,
                                 .declaration = trail.frame->repetition->declaration,
                                 .block = trail.frame->block};
    if (trail.member && !trail.member->argument) {
        site->block = trail.member->blocks.items[0].block;
    } else if (trail.member) {
        site->argument = trail.member->argument;
        site->expr = site->argument->value;
        for (const struct expr *part;
             next_step(&trail) && (part = written_part(&trail, site->expr)); take_step(&trail))
            site->expr = part;
    }
    return true;
}

static const struct value *any_item(struct evaluator *evaluator, const struct value *given)
{
    enum { MOST_CANDIDATES = 64 };
    const struct value *plain = unknown_from(evaluator->arena, given, NULL);

    if (value_count(access_certain_items(evaluator->arena, given)) > MOST_CANDIDATES)
        return plain;
    struct contents contents = contents_of(evaluator, given);
    return partial_improve(evaluator, plain,
                           contents_find(evaluator, &contents, &value_unknown, NULL));
}

/* Rules may read one block with an index or without, and JSON syntax may write it either way. */
static const struct value *given_part(const struct trail *trail, const struct value *given)
{
    struct evaluator evaluator = interpreter_evaluator(trail->frame->repetition);
    struct arena *arena = evaluator.arena;
    const struct place *step = next_step(trail);

    if (step->name.ptr && value_items(given).count == 1)
        given = access_child(arena, given, 0);
    if (step->name.ptr)
        return given->kind == VALUE_UNKNOWN || value_member(given, step->name)
                   ? access_attribute(&evaluator, given, (struct name){.text = step->name})
                   : NULL;
    if (value_is_mapping(given))
        return step->index == 0 ? given : NULL;
    if (given->kind == VALUE_UNKNOWN)
        return given->place && !value_is_described(given)
                   ? access_index(&evaluator, given, value_integer(arena, (int64_t)step->index),
                                  (struct span){0})
                   : any_item(&evaluator, given);
    if (!value_items(given).count)
        return NULL;
    size_t index = pick_item(trail, given);
    if (index == SIZE_MAX)
        return trail->planned ? any_item(&evaluator, given) : NULL;
    return access_child(arena, given, index);
}

const struct value *source_trace(struct source *source, const struct place *place)
{
    struct trail trail;

    if (!follow(source, place, &trail) || trail.unset)
        return NULL;
    const struct value *given =
        trail.member ? frame_given(trail.frame, trail.member) : frame_given_whole(trail.frame);
    for (; given && next_step(&trail); take_step(&trail))
        given = given_part(&trail, given);
    if (!given || given->kind == VALUE_NULL)
        return NULL;
    return present(source->input, given, (struct presentation){.hidden = trail.hidden});
}

const struct value *source_given(struct source *source, const struct place *place)
{
    const struct place *root = place_root_of(place);

    if (root->instance)
        return place->parent ? source_trace(source, place) : NULL;
    if (place->parent) {
        const struct value *whole = source_given(source, place->parent);

        if (!whole || whole->kind == VALUE_SET)
            return NULL;
        return place->name.ptr ? value_member(whole, place->name)
                               : value_child(whole, place->index);
    }
    const struct declaration *output = module_declaration(source->root->module, root->name);
    const struct expr *expr =
        output && output->kind == DECLARES_OUTPUT ? body_expr(&output->block->body, "value") : NULL;
    return expr ? source_evaluate(source_root(source), expr) : NULL;
}
