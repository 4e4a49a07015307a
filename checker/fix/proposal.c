#include "checker/fix/proposal.h"

#include "checker/run/rule_run.h"
#include "core/overlay.h"
#include "core/show.h"
#include "inputs/editing/editing.h"
#include "inputs/editing/snapshot.h"
#include "inputs/locate.h"
#include "inputs/secrets/secrets.h"

/* What the left side of a fix names: a path in an instance, or in a block as it is written. */
struct target {
    struct instance *instance;
    const struct value *written;
    struct LIST(struct path_step) steps;
};

struct proposer {
    struct evaluator *evaluator;
    const struct binding *bindings;
    struct input *input;
    struct change change;
    struct target target;
};

static const struct value *value_of(struct proposer *proposer, const struct expr *expr)
{
    const struct value *value = evaluate(proposer->evaluator, expr, proposer->bindings);

    if (!value)
        change_refuse(&proposer->change, "the fix has an error: %.*s",
                      STR_ARG(proposer->evaluator->failure.message));
    return value ? value : &value_unknown;
}

static void add_place(struct proposer *proposer, const struct place *place)
{
    if (!place->parent) {
        proposer->target.instance = place->instance;
        return;
    }
    add_place(proposer, place->parent);
    LIST_PUSH(proposer->change.arena, &proposer->target.steps,
              (struct path_step){place->name, place->index});
}

static void add_step(struct proposer *proposer, const struct expr *expr)
{
    const struct value *key = expr->kind == EXPR_ATTRIBUTE
                                  ? value_string(proposer->change.arena, expr->attribute.name.text)
                                  : value_of(proposer, expr->index.key);
    struct path_step step;

    if (path_step_of(key, &step))
        LIST_PUSH(proposer->change.arena, &proposer->target.steps, step);
    else
        change_refuse(&proposer->change, "a key in the fix is unknown or secret");
}

/* Only the start of the path is evaluated, since the rest may not be there yet. */
static void find_target(struct proposer *proposer, const struct expr *expr)
{
    struct target *target = &proposer->target;

    expr = expr_ungroup(expr);
    if (expr->kind == EXPR_ATTRIBUTE || expr->kind == EXPR_INDEX)
        find_target(proposer, expr_child(expr, 0));
    if (target->instance || target->written) {
        add_step(proposer, expr);
        return;
    }
    const struct value *value = value_of(proposer, expr);
    if (locate_written(value).file)
        target->written = value;
    else if (value->place && place_root_of(value->place)->instance && !instance_of_value(value))
        add_place(proposer, value->place);
}

static struct str describe_setting(const struct proposer *proposer, struct attribute_path path,
                                   const struct value *value)
{
    struct arena *arena = proposer->change.arena;
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < path.count; i++)
        if (path.at[i].name.ptr)
            buffer_format(&out, "%s%.*s", out.len ? "." : "", STR_ARG(path.at[i].name));
    return str_format(arena, "set %.*s to %s",
                      STR_ARG(secrets_scrub(proposer->input->secrets, arena, buffer_text(&out))),
                      show_text(arena, value).ptr);
}

static struct str propose_value(struct proposer *proposer, const struct value *value)
{
    const struct target *target = &proposer->target;
    struct attribute_path path = {target->steps.items, target->steps.count};
    struct change *change = &proposer->change;
    bool is_argument = target->written && path.count == 2 && str_is(path.at[0].name, "arguments") &&
                       path.at[1].name.ptr;

    if (value_holds(value))
        change_refuse(change, "the value of the fix is unknown or secret");
    else if (is_argument)
        editing_set_argument(proposer->input, locate_written(target->written), path.at[1].name,
                             value, change);
    else if (target->instance)
        editing_set(target->instance, path, value, change);
    else
        change_refuse(change, "the fix names no attribute of an instance or argument of a block");
    return describe_setting(proposer, is_argument ? path_after(path, 1) : path, value);
}

static struct str propose_form(struct proposer *proposer, bool to_block)
{
    const struct value *written = proposer->target.steps.count ? NULL : proposer->target.written;

    if (written)
        editing_convert(proposer->input, locate_written(written), to_block, &proposer->change);
    else
        change_refuse(&proposer->change, "the fix names nothing that blocks() gave");
    return str_format(proposer->change.arena, "write %.*s as %s",
                      STR_ARG(written ? value_member_text(written, STR("path")) : STR("it")),
                      to_block ? "a block" : "an attribute");
}

/* A file can have thousands of findings, and is hashed once. */
static uint64_t digest_of_file(struct run *run, const struct file *file)
{
    run->file_digests.arena = run->input->arena;
    void **digest = table_slot_of(&run->file_digests, file);

    if (!*digest)
        *digest =
            arena_copy(run->input->arena, &(uint64_t){str_hash(file->text)}, sizeof(uint64_t));
    return *(uint64_t *)*digest;
}

static void keep_change(struct arena *arena, struct run *run, const struct change *change,
                        struct proposal *proposal)
{
    proposal->refusal = str_copy(arena, change->refusal);
    if (proposal->refusal.len)
        return;
    proposal->path = overlay_path(arena, change->file->path);
    proposal->text_digest = digest_of_file(run, change->file);
    proposal->adds = str_copy(arena, change->adds);
    for (size_t i = 0; i < change->edits.count; i++) {
        struct edit edit = change->edits.items[i];

        edit.text = str_copy(arena, edit.text);
        LIST_PUSH(arena, &proposal->edits, edit);
    }
}

/* `value` is NULL for a fix that changes the form. */
static struct proposal *propose_one(struct rule_run *rule_run, const struct clause *fix,
                                    struct proposer *proposer, const struct value *value)
{
    const struct target *target = &proposer->target;
    struct arena *arena = rule_run->arena;
    struct proposal *proposal = NEW(arena, struct proposal);

    proposal->summary =
        str_copy(arena, value ? propose_value(proposer, value)
                              : propose_form(proposer, str_is(fix->name.text, "block")));
    proposal->replaces = str_is(fix->key.text, "replaces");
    proposal->is_of_block = target->written != NULL;
    if (target->written)
        proposal->target = str_copy(arena, value_member_text(target->written, STR("address")));
    else if (target->instance)
        proposal->target =
            snapshot_name(arena, target->instance->address,
                          (struct attribute_path){target->steps.items, target->steps.count});
    keep_change(arena, rule_run->run, &proposer->change, proposal);
    return proposal;
}

/* `fix r.values = MAP` sets the attribute that each key names, with dots between its steps. */
static struct proposal *propose_each(struct rule_run *rule_run, const struct clause *fix,
                                     const struct proposer *whole, struct members settings)
{
    struct proposal *first = NULL;

    for (size_t i = settings.count; i--;) {
        struct proposer proposer = *whole;

        for (struct str path = settings.at[i].name; path.len;)
            LIST_PUSH(proposer.change.arena, &proposer.target.steps,
                      (struct path_step){str_take(&path, '.')});
        first = proposals_join(propose_one(rule_run, fix, &proposer, settings.at[i].value), first);
    }
    return first;
}

/* NULL when the fix's condition does not hold, or it sets nothing. */
static struct proposal *propose(struct rule_run *rule_run, const struct clause *fix,
                                const struct step_state *state)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    struct proposer proposer = {
        evaluator, state->bindings, rule_run->run->input, {evaluator->arena}};

    if (fix->condition && truth_of_value(value_of(&proposer, fix->condition)) != TRUTH_TRUE &&
        !proposer.change.refusal.len)
        return NULL;
    find_target(&proposer, fix->expr);
    const struct value *value = fix->value ? value_of(&proposer, fix->value) : NULL;
    bool is_whole = proposer.target.instance && !proposer.target.steps.count;

    return is_whole && value && value_is_mapping(value) && !value_holds(value)
               ? propose_each(rule_run, fix, &proposer, value_members(value))
               : propose_one(rule_run, fix, &proposer, value);
}

/* Of several fixes, some may have nothing left to do. If all have, that is why the finding stays.
 */
struct proposal *proposals_of(struct rule_run *rule_run, const struct step *check,
                              const struct step_state *state)
{
    struct proposal *open = NULL;
    struct proposal *done = NULL;

    for (size_t i = 0; i < check->fixes.count; i++) {
        for (struct proposal *next = propose(rule_run, check->fixes.items[i], state); next;) {
            struct proposal *proposal = next;
            bool is_done = !proposal->refusal.len && !proposal->edits.count;
            struct proposal **list = is_done ? &done : &open;

            next = proposal->next;
            proposal->next = NULL;
            if (is_done)
                proposal->refusal = STR("it is written so already");
            *list = proposals_join(*list, proposal);
        }
    }
    return open ? open : done;
}

struct proposal *proposals_join(struct proposal *first, struct proposal *second)
{
    struct proposal **end = &first;

    while (*end)
        end = &(*end)->next;
    *end = second;
    return first;
}

struct str proposal_key(struct arena *arena, const struct proposal *proposal)
{
    struct buffer key = {.arena = arena};

    buffer_add(&key, proposal->path);
    for (size_t i = 0; i < proposal->edits.count; i++) {
        const struct edit *edit = &proposal->edits.items[i];

        buffer_format(&key, "\n%u %u %zu ", edit->start, edit->end, edit->text.len);
        buffer_add(&key, edit->text);
    }
    return buffer_text(&key);
}
