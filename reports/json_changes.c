/* A plan's changes and the rules that passed, as members of an input in the JSON report. */
#include "reports/json.h"

void json_put_text_if_any(struct arena *arena, json_t *object, const char *key, struct str text)
{
    if (text.len)
        json_put(arena, object, key, json_from_text(arena, text));
}

static json_t *json_of_count(struct arena *arena, size_t count)
{
    return json_make(arena, "I", (json_int_t)count);
}

json_t *json_of_actions(struct arena *arena, const struct input_result *input)
{
    json_t *actions = json_make(arena, "{}");

    for (size_t i = 0; i < input->actions.count; i++)
        json_put(arena, actions, input->actions.items[i].action.ptr,
                 json_of_count(arena, input->actions.items[i].count));
    return actions;
}

json_t *json_of_passes(struct arena *arena, const struct input_result *input)
{
    json_t *passes = json_make(arena, "{}");

    for (size_t i = 0; i < input->passes.count; i++)
        json_put(arena, passes, str_copy(arena, input->passes.items[i].rule->id).ptr,
                 json_of_count(arena, input->passes.items[i].checks));
    return passes;
}

static json_t *json_of_attribute(struct arena *arena, const struct attribute_change *attribute)
{
    json_t *object = json_make(arena, "{so}", "path", json_from_text(arena, attribute->path));

    json_put_text_if_any(arena, object, "before", attribute->before);
    json_put_text_if_any(arena, object, "after", attribute->after);
    if (attribute->forces_replacement)
        json_put(arena, object, "forces_replacement", json_true());
    return object;
}

json_t *json_of_change(struct arena *arena, const struct planned_change *change)
{
    json_t *attributes = json_make(arena, "[]");

    for (size_t i = 0; i < change->attributes.count; i++)
        json_push(arena, attributes, json_of_attribute(arena, &change->attributes.items[i]));
    json_t *object =
        json_make(arena, "{so so so}", "action", json_from_text(arena, change->action), "address",
                  json_from_text(arena, change->address), "attributes", attributes);
    json_put_text_if_any(arena, object, "previous_address", change->previous_address);
    json_put_text_if_any(arena, object, "reason", change->reason);
    if (change->attributes_left_out)
        json_put(arena, object, "attributes_left_out",
                 json_of_count(arena, change->attributes_left_out));
    return object;
}
