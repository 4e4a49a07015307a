#include "inputs/plan_json/hidden_blocks.h"

#include "inputs/plan_json/plan.h"
#include "inputs/schema/reader.h"

/* An attribute that is a list or a set of objects may be written as blocks too. */
static enum truth by_schema(struct input *input, const struct place *place)
{
    const struct schema_node *node = schema_at(input->schemas, place);

    if (!node || !schema_is_trusted(node))
        return TRUTH_UNKNOWN;
    return truth_of(node->flags & SCHEMA_BLOCK ||
                    (node->flags & (SCHEMA_OPTIONAL | SCHEMA_REQUIRED) &&
                     (node->kind == TYPE_LIST || node->kind == TYPE_SET) &&
                     node->element->kind == TYPE_OBJECT));
}

/* The mask of sensitive values has `[]` or `{}` for an unknown collection, and leaves out a scalar.
 * Old versions and other programs may write a mask that tells nothing. */
static enum truth by_mask(struct input *input, const struct instance *instance, struct str name)
{
    const struct json_plan *plan = input->state;
    struct json_node mask = json_plan_after_mask(instance);

    if (!plan->has_schema_marks || mask.kind != NODE_OBJECT)
        return TRUTH_UNKNOWN;
    struct json_node entry = reader_field(plan->reader, mask, name, OPTIONAL_MASK);
    if (entry.kind == NODE_ARRAY)
        return TRUTH_TRUE;
    return entry.kind == NODE_ABSENT ? TRUTH_FALSE : TRUTH_UNKNOWN;
}

bool may_be_hidden_blocks(struct input *input, const struct place *place,
                          const struct value *expected)
{
    if (input->offers & OFFERS_SOURCE || !(input->offers & OFFERS_PLAN))
        return false;
    const struct instance *instance = place_root_of(place)->instance;
    enum truth is_blocks = place->name.ptr ? by_schema(input, place) : TRUTH_UNKNOWN;

    if (is_blocks == TRUTH_UNKNOWN && !place->parent->parent && place->name.ptr)
        is_blocks = by_mask(input, instance, place->name);
    if (is_blocks == TRUTH_UNKNOWN)
        return expected->kind <= VALUE_NULL || value_is_collection(expected);
    return is_blocks == TRUTH_TRUE;
}
