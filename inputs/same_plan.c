#include "inputs/same_plan.h"

#include "eval/equality.h"

/* Without a schema, a saved plan tells no set from a list, nor every number from a string. */
static bool same_value(struct arena *arena, const struct value *a, const struct value *b)
{
    if (!a || !b)
        return a == b;
    if (!value_is_collection(a) || !value_is_collection(b))
        return (a->kind == VALUE_UNKNOWN && b->kind == VALUE_UNKNOWN) ||
               equal_in_content(arena, a, b) == TRUTH_TRUE;
    if (value_is_mapping(a) != value_is_mapping(b) || value_count(a) != value_count(b))
        return false;
    for (size_t i = 0; i < value_count(a); i++)
        if ((value_is_mapping(a) &&
             !str_equal(value_members(a).at[i].name, value_members(b).at[i].name)) ||
            !same_value(arena, value_child(a, i), value_child(b, i)))
            return false;
    return true;
}

static bool same_part(struct instance *a, struct instance *b, enum instance_part part)
{
    return same_value(a->input->arena, instance_part(a, part), instance_part(b, part));
}

static bool same_view(struct input *saved, struct input *json, enum view view)
{
    const struct instance_list *ours = input_view(saved, view);
    const struct instance_list *theirs = input_view(json, view);

    for (size_t i = 0; i < ours->count && i < theirs->count; i++) {
        struct instance *a = ours->items[i];
        struct instance *b = theirs->items[i];

        if (!str_equal(a->address, b->address) || a->steps != b->steps ||
            !same_part(a, b, PART_AFTER) || (view == VIEW_CHANGES && !same_part(a, b, PART_BEFORE)))
            return false;
    }
    return ours->count == theirs->count;
}

static struct str time_of(struct input *plan)
{
    return value_member_text(input_fact(plan, FACT_PLAN), STR("timestamp"));
}

bool inputs_are_same_plan(struct input *saved, struct input *json)
{
    return saved->kind == INPUT_SAVED_PLAN && json->kind == INPUT_PLAN_JSON &&
           saved->planning_failed == json->planning_failed &&
           str_equal(time_of(saved), time_of(json)) &&
           same_value(saved->arena, input_fact(saved, FACT_VARIABLES),
                      input_fact(json, FACT_VARIABLES)) &&
           same_view(saved, json, VIEW_CHANGES) && same_view(saved, json, VIEW_RESOURCES) &&
           !saved->diags->errors && !json->diags->errors;
}
