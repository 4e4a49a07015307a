/* `try` and `can`, which catch errors and never turn an unknown into an answer. */
#include "eval/forms.h"
#include "eval/function.h"

struct attempt {
    const struct value *value;
    bool in_doubt;
};

/* Terraform distrusts a result with an unknown anywhere in it, as that part may fail at apply. A
 * rule trusts the unknown parts that it only read, but not those that it computed. */
static struct attempt attempt(struct call *call, size_t index, bool may_fail)
{
    struct evaluator *evaluator = call->evaluator;
    bool earlier = evaluator->postponed;
    bool unheard = evaluator->unheard;

    evaluator->postponed = false;
    evaluator->unheard |= may_fail;
    const struct value *value =
        evaluate(evaluator, call->expr->call->arguments.items[index], call->bindings);
    bool whole = evaluator->postponed || evaluator->dialect == DIALECT_TERRAFORM;
    evaluator->postponed |= earlier;
    evaluator->unheard = unheard;
    if (!value)
        return (struct attempt){0};
    return (struct attempt){value,
                            whole ? !value_is_wholly_known(value) : value->kind == VALUE_UNKNOWN};
}

/* Whether reading the unknown is all that the expression does, so that no fallback can be used. */
static bool is_only_read(const struct value *value)
{
    return value->kind == VALUE_UNKNOWN && value->place;
}

static const struct value *fn_try(struct call *call)
{
    struct attempt tried = {0};

    for (size_t i = 0; i < call->count && !tried.value; i++) {
        tried = attempt(call, i, i + 1 < call->count);
        if (must_stop(call->evaluator, tried.value))
            return NULL;
    }
    const struct value *value = tried.value;
    if (!value || !tried.in_doubt || is_only_read(value))
        return value;
    return value_mark(call->arena,
                      evaluator_derive(call->evaluator, &value_unknown, OPERANDS(value)),
                      value->kind == VALUE_UNKNOWN ? 0 : value_holds(value) & MARK_HIDDEN);
}

static const struct value *fn_can(struct call *call)
{
    struct attempt tried = attempt(call, 0, true);
    const struct value *value = tried.value;

    if (!value)
        return must_stop(call->evaluator, value) ? NULL : &value_false;
    if (!tried.in_doubt)
        return &value_true;
    return evaluator_derive(call->evaluator, value_of_truth(TRUTH_UNKNOWN), OPERANDS(value));
}

static const struct function rows[] = {
    {.name = "can",
     .run = fn_can,
     .result = &type_bool,
     .parameters = {{"expression"}},
     .flags = FUNCTION_IS_LAZY,
     .summary = "Whether the expression can be evaluated."},
    {.name = "try",
     .run = fn_try,
     .parameters = {{"expression"}, {"fallbacks", NULL, REPEATS}},
     .flags = FUNCTION_IS_LAZY,
     .summary = "The first expression that can be evaluated."},
};

const struct function_family attempt_functions = {"Errors", rows, COUNT_OF(rows)};
