#include "checker/run/subject.h"

#include "checker/run/reads.h"
#include "inputs/secrets/secrets.h"

/* A subject before it is located. At most one of `instance` and `written` is set. */
struct target {
    const struct value *address;
    struct instance *instance;
    struct span written;
    const struct place *place;
};

static bool is_variable(const struct place *root)
{
    return !root->instance && str_starts_with(root->name, STR("var."));
}

/* An instance, a piece of source, or an object that a rule made with an `address` in it. An
 * attribute that happens to be called `address` is none. */
static struct target target_of(const struct value *value)
{
    struct target target = {.instance = instance_of_value(value), .written = locate_written(value)};

    if (target.instance || target.written.file || !value->place)
        target.address = value_member(value, STR("address"));
    if (target.address &&
        (target.address->kind != VALUE_STRING || (!target.instance && value->marks)))
        target.address = NULL;
    return target;
}

struct str subject_address(const struct value *value)
{
    const struct instance *instance = instance_of_value(value);
    const struct value *address = instance ? NULL : target_of(value).address;

    return instance ? instance->address : address ? address->string : STR("");
}

static struct target target_of_at(struct arena *arena, const struct value *value)
{
    struct target target = target_of(value);
    const struct place *root = value->place ? place_root_of(value->place) : NULL;

    if (target.address || target.written.file)
        return target;
    if (root && (root->instance || is_variable(root)))
        return (struct target){.address = value_string(arena, root->name),
                               .instance = root->instance,
                               .place = value->place};
    if (value->kind == VALUE_STRING && !value->marks)
        target.address = value;
    return target;
}

static struct target default_target(const struct step_frame *frame)
{
    struct target made = {0};

    for (; frame; frame = frame->outer) {
        if (frame->step->clause->kind != CLAUSE_FOR)
            continue;
        struct target target = target_of(frame->value);
        if (target.instance || target.written.file)
            return target;
        if (!made.address)
            made = target;
    }
    return made;
}

static bool is_within(const struct target *target, const struct value *value)
{
    if (!value->place)
        return false;
    const struct place *root = place_root_of(value->place);
    if (!target->instance)
        return is_variable(root) &&
               (!target->address || str_equal(root->name, target->address->string));
    return value->place->parent && str_equal(root->name, target->instance->address);
}

static const struct place *place_read(struct evaluator *evaluator, const struct target *target,
                                      const struct expr *expr, const struct binding *bindings)
{
    struct read_list reads = reads_of(evaluator, expr, bindings);

    for (size_t i = 0; i < reads.count; i++)
        if (is_within(target, reads.items[i].value))
            return reads.items[i].value->place;
    return NULL;
}

static const struct place *place_at_fault(struct evaluator *evaluator, const struct target *target,
                                          const struct step_state *state,
                                          const struct expr *culprit)
{
    const struct place *place =
        culprit ? place_read(evaluator, target, culprit, state->bindings) : NULL;

    for (const struct step_frame *frame = state->frame; frame && !place; frame = frame->outer) {
        if (is_within(target, frame->value))
            return frame->value->place;
        place = place_read(evaluator, target, frame->step->clause->expr, frame->before);
    }
    return place;
}

static bool needs_locating(const struct run *run, const struct target *target)
{
    return !target->written.file && run->input->offers & OFFERS_SOURCE;
}

static struct subject subject_of_target(struct run *run, struct target target)
{
    struct input *input = run->input;
    struct subject subject = {.location.span = target.written};

    if (target.address && (target.instance || !target.address->marks)) {
        subject.identity = str_hash(target.address->string);
        subject.address =
            secrets_scrub_address(input->secrets, run->evaluator.arena, target.address->string);
    }
    if (target.address && !str_equal(subject.address, target.address->string))
        subject.hidden_address = target.address->string;
    if (!needs_locating(run, &target))
        return subject;
    if (target.place)
        subject.location = locate_place(input, target.place);
    else if (target.instance)
        subject.location.span = locate_instance(input, target.instance);
    return subject;
}

struct subject subject_of(struct run *run, const struct value *value)
{
    return subject_of_target(run, target_of_at(run->evaluator.arena, value));
}

struct subject subject_find(struct run *run, const struct step_state *state, const struct expr *at,
                            const struct expr *culprit)
{
    struct evaluator *evaluator = &run->evaluator;
    const struct value *given = at ? evaluate(evaluator, at, state->bindings) : NULL;
    struct target target = given ? target_of_at(evaluator->arena, given) : (struct target){0};

    if (!target.address && !target.written.file)
        target = default_target(state->frame);
    if (!target.place && needs_locating(run, &target))
        target.place = place_at_fault(evaluator, &target, state, culprit);
    return subject_of_target(run, target);
}
