/* OpenTofu's `assume` functions. Each gives back its first argument, and fails if that is known to
 * break the assumption. An unknown that breaks it fails the apply, so it may be taken as true. */
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/function.h"

static const struct value *refuse(struct call *call)
{
    return call_fail(call, "the assumption does not hold");
}

static const struct value *fn_assumeequal(struct call *call)
{
    const struct value *expected = call->args[1];
    struct str problem;
    const struct value *actual =
        convert(call->arena, call->args[0], value_type(call->arena, expected), &problem);

    if (!actual || equal_in_terraform(call->arena, actual, expected) == TRUTH_FALSE)
        return refuse(call);
    /* The two are equal, so showing one would show the other. */
    return value_mark(call->arena, expected, value_holds(actual) & MARKS ? MARK_HIDDEN : 0);
}

static const struct value *fn_assumenotnull(struct call *call)
{
    const struct value *value = call->args[0];
    struct refinement known = value_refinement(value);

    if (value->kind != VALUE_UNKNOWN)
        return value->kind == VALUE_NULL ? refuse(call) : value;
    known.not_null = true;
    return value_refine(call->arena, value, known);
}

static const struct value *fn_assumestringprefix(struct call *call)
{
    const struct value *text = call->args[0];

    return text->kind != VALUE_STRING || str_starts_with(text->string, call->args[1]->string)
               ? text
               : refuse(call);
}

static const struct value *with_length(struct call *call, int64_t least, int64_t most)
{
    const struct value *value = call->args[0];
    int64_t count = (int64_t)value_count(value);
    /* The unknown items of a set may turn out to be equal. */
    bool may_shrink = value->kind == VALUE_SET && !value_is_wholly_known(value);

    return !value_is_collection(value) || (count >= least && (count <= most || may_shrink))
               ? value
               : refuse(call);
}

static const struct value *fn_assumelength(struct call *call)
{
    int64_t least;
    int64_t most;

    return call_integer(call, 1, &least) && call_integer(call, 2, &most)
               ? with_length(call, least, most)
               : NULL;
}

static const struct value *fn_assumelengthmin(struct call *call)
{
    int64_t least;

    return call_integer(call, 1, &least) ? with_length(call, least, INT64_MAX) : NULL;
}

static const struct value *fn_assumelengthmax(struct call *call)
{
    int64_t most;

    return call_integer(call, 1, &most) ? with_length(call, 0, most) : NULL;
}

enum { AS_IT_IS = TAKES_NULL | TAKES_UNKNOWN | KEEPS_INNER_MARKS };

/* clang-format off */
#define LENGTH_ROW(kind, suffix, limits, ...)                                        \
    {.name = "assume" #kind "length" #suffix,                                        \
     .run = fn_assumelength##suffix,                                                 \
     .flags = FUNCTION_PASSES_THROUGH,                                               \
     .parameters = {{#kind, &type_##kind##_of_any, AS_IT_IS}, __VA_ARGS__},          \
     .summary = "The " #kind ", whose length must be " limits "."}

#define LENGTH_ROWS(kind)                                                                  \
    LENGTH_ROW(kind, , "within the bounds", {"min", &type_number}, {"max", &type_number}), \
    LENGTH_ROW(kind, max, "at most max", {"max", &type_number}),                           \
    LENGTH_ROW(kind, min, "at least min", {"min", &type_number})
/* clang-format on */

static const struct function rows[] = {
    {.name = "assumeequal",
     .run = fn_assumeequal,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"actual", NULL, AS_IT_IS | KEEPS_ALL_MARKS}, {"expected", NULL, AS_IT_IS}},
     .summary = "The expected value, which the actual one must equal once it is known."},
    {.name = "assumenotnull",
     .run = fn_assumenotnull,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"value", NULL, AS_IT_IS}},
     .summary = "The value, which must not be null."},
    {.name = "assumestringprefix",
     .run = fn_assumestringprefix,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"text", &type_string, AS_IT_IS}, {"prefix", &type_string}},
     .summary = "The text, which must start with the prefix."},
    LENGTH_ROWS(list),
    LENGTH_ROWS(map),
    LENGTH_ROWS(set),
};

const struct function_family assumption_functions = {"Assumptions", rows, COUNT_OF(rows)};
