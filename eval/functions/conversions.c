/* Functions that change a value's type or its marks, and leave its content and place alone. */
#include "eval/functions/items.h"
#include "eval/type_expression.h"

/* Each row's result is the type that it converts to. */
static const struct value *to_result_type(struct call *call)
{
    /* The result keeps its place, and so would pass for a value that was only read. */
    call->evaluator->postponed |= call_is_in_rules(call) ? call->args[0]->kind == VALUE_UNKNOWN
                                                         : !value_is_wholly_known(call->args[0]);
    return call_convert(call, call->args[0], call->function->result);
}

static const struct value *fn_convert(struct call *call)
{
    struct expr_list arguments = call->expr->call->arguments;
    struct diags diags = {.arena = call->arena};
    const struct type *type = type_of_resolved(call->arena, arguments.items[1], &diags);

    if (!type)
        return call_fail(call, "convert: %.*s", STR_ARG(diags.list.items[0].message));
    const struct value *value = evaluate(call->evaluator, arguments.items[0], call->bindings);
    if (!value)
        return NULL;
    call->evaluator->postponed |= !value_is_wholly_known(value);
    const struct value *result = call_convert(call, value, type);
    return result ? value_mark(call->arena, result, value_holds(value) & MARK_SENSITIVE) : NULL;
}

/* What is ephemeral is never in a plan, so here it is unknown; and any unknown may be such. */
static const struct value *without_ephemeral(struct arena *arena, const struct value *value)
{
    if (value->kind == VALUE_UNKNOWN)
        return value_refine(arena, value, (struct refinement){.is_traced = true});
    if (value_is_wholly_known(value))
        return value;
    const struct value **children = NEW_ARRAY(arena, const struct value *, value_count(value));
    for (size_t i = 0; i < value_count(value); i++)
        children[i] = without_ephemeral(arena, value_child(value, i));
    return value_with_children(arena, value, value->kind, value->type, children);
}

static const struct value *fn_ephemeralasnull(struct call *call)
{
    return without_ephemeral(call->arena, call->args[0]);
}

static const struct value *fn_issensitive(struct call *call)
{
    const struct value *value = call->args[0];

    if (value->marks & MARK_SENSITIVE)
        return &value_true;
    return value_of_truth(value->kind == VALUE_UNKNOWN ? TRUTH_UNKNOWN : TRUTH_FALSE);
}

/* Only the author of the source may declare a value harmless. To a rule it stays hidden. */
static const struct value *fn_nonsensitive(struct call *call)
{
    if (!(call->args[0]->marks & MARK_SENSITIVE))
        return call->args[0];
    struct value *lifted = value_copy(call->arena, call->args[0]);

    lifted->marks &= (uint8_t)~MARK_SENSITIVE;
    return value_mark(call->arena, lifted, call_is_in_rules(call) ? MARK_HIDDEN : 0);
}

static const struct value *fn_sensitive(struct call *call)
{
    return value_mark(call->arena, call->args[0], MARK_SENSITIVE);
}

#define OF_ANY_VALUE(function_name, function, type, sentence)                          \
    {                                                                                  \
        .name = (function_name), .run = (function), .result = (type),                  \
        .parameters = {{"value", NULL, TAKES_NULL | TAKES_UNKNOWN | KEEPS_ALL_MARKS}}, \
        .summary = (sentence), .flags = FUNCTION_PASSES_THROUGH                        \
    }

static const struct function rows[] = {
    {.name = "convert",
     .run = fn_convert,
     .flags = FUNCTION_IS_LAZY | FUNCTION_ENDS_IN_TYPE,
     .parameters = {{"value", NULL, 0}, {"type", NULL, 0}},
     .summary = "The value converted to a type constraint, such as list(string)."},
    OF_ANY_VALUE("ephemeralasnull", fn_ephemeralasnull, NULL,
                 "The value with null for what is ephemeral in it, which here is unknown."),
    OF_ANY_VALUE("issensitive", fn_issensitive, &type_bool,
                 "Whether Terraform calls the value as a whole sensitive."),
    OF_ANY_VALUE("nonsensitive", fn_nonsensitive, NULL,
                 "The value, no longer sensitive. A rule cannot make it visible this way."),
    OF_ANY_VALUE("sensitive", fn_sensitive, NULL, "The value, marked as sensitive."),
    OF_ANY_VALUE("tobool", to_result_type, &type_bool, "The value as a bool."),
    OF_ANY_VALUE("tolist", to_result_type, &type_list_of_any, "The value as a list."),
    OF_ANY_VALUE("tomap", to_result_type, &type_map_of_any, "The value as a map."),
    OF_ANY_VALUE("tonumber", to_result_type, &type_number, "The value as a number."),
    OF_ANY_VALUE("toset", to_result_type, &type_set_of_any,
                 "The value as a set: sorted, and without repeats."),
    OF_ANY_VALUE("tostring", to_result_type, &type_string, "The value as a string."),
};

const struct function_family conversion_functions = {"Types and marks", rows, COUNT_OF(rows)};
