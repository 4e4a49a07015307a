#include "checker/changes/plan_changes.h"

#include "checker/changes/attribute_changes.h"
#include "inputs/secrets/secrets.h"

void plan_changes_count(struct arena *arena, struct input *input, struct input_result *result)
{
    const struct instance_list *changes = input_view(input, VIEW_CHANGES);

    for (size_t i = 0; i < changes->count; i++)
        action_counts_add(arena, &result->actions,
                          (struct action_count){instance_action(changes->items[i]), 1});
    action_counts_sort(&result->actions);
}

/* Terraform's `action_reason`, where the attributes do not tell it. */
static struct str reason_of(const struct instance *instance)
{
    static const char *const phrases[][2] = {
        {"replace_because_tainted", "it is tainted"},
        {"replace_by_request", "-replace asks for it"},
        {"replace_by_triggers", "replace_triggered_by asks for it"},
        {"delete_because_no_resource_config", "it is not in the configuration"},
        {"delete_because_no_module", "its module is not in the configuration"},
        {"delete_because_wrong_repetition", "count or for_each was added or removed"},
        {"delete_because_count_index", "its index is out of range for count"},
        {"delete_because_each_key", "its key is not in for_each"},
        {"delete_because_no_move_target", "it moved to an address that is not configured"},
        {"delete_because_enabled_false", "it is not enabled"},
    };

    if (instance->deposed.len)
        return STR("it is left over from an earlier replacement");
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (str_is(instance->reason, phrases[i][0]))
            return str_of(phrases[i][1]);
    return STR("");
}

static struct str shown_address(struct arena *arena, struct input *input, struct str address)
{
    return str_copy(arena, secrets_scrub_address(input->secrets, input->arena, address));
}

static struct planned_change change_of(struct arena *arena, struct instance *instance,
                                       bool with_values)
{
    struct input *input = instance->input;
    struct diags untouched = *input->diags;
    struct planned_change bare = {
        .action = instance_action(instance),
        .address = shown_address(arena, input, instance->address),
        .previous_address = shown_address(arena, input, instance->previous_address),
        .reason = reason_of(instance),
    };
    struct planned_change change = bare;

    if (str_is(change.action, "replace"))
        attribute_changes_add_forcing(arena, instance, &change);
    if (with_values)
        attribute_changes_add_others(arena, instance, &change);
    bool met_fault = input->diags->errors > untouched.errors;
    *input->diags = untouched;
    return met_fault ? bare : change;
}

void plan_changes_list(struct arena *arena, struct input *input, struct change_limits limits,
                       struct input_result *result)
{
    for (size_t i = 0; i < result->actions.count; i++) {
        const struct instance_list *changes = input_view(input, VIEW_CHANGES);
        struct str action = result->actions.items[i].action;
        size_t *room = action_is_destructive(action) ? &limits.destructive : &limits.others;

        for (size_t j = 0; j < changes->count && *room; j++) {
            if (!str_equal(instance_action(changes->items[j]), action))
                continue;
            struct planned_change change =
                change_of(arena, changes->items[j], result->changes.count < limits.with_values);

            LIST_PUSH(arena, &result->changes, change);
            --*room;
        }
    }
}
