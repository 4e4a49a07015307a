/* `try` and `can`, which catch errors and never turn an unknown into an answer. */
#include "eval/forms.h"
#include "eval/function.h"
#include "eval/partial/cases.h"

struct attempt {
    const struct value *value;
    bool in_doubt;
    bool may_yet_fail;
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
    bool postponed = evaluator->postponed;
    bool whole = postponed || evaluator->dialect == DIALECT_TERRAFORM;
    evaluator->postponed |= earlier;
    evaluator->unheard = unheard;
    if (!value)
        return (struct attempt){0};
    return (struct attempt){
        value, whole ? !value_is_wholly_known(value) : value->kind == VALUE_UNKNOWN, postponed};
}

/* Whether reading the unknown is all that the expression does, so that no fallback can be used. */
static bool is_only_read(const struct value *value)
{
    return value->kind == VALUE_UNKNOWN && value->place;
}

/* What the attempt gave, or should that fail at apply, what one of those from `next` on gives. */
static const struct value *possible_results(struct call *call, struct attempt tried, size_t next)
{
    struct failure failure = call->evaluator->failure;
    struct value_list results = {0};

    LIST_PUSH(call->arena, &results, tried.value);
    for (; next < call->count && (!tried.value || tried.may_yet_fail); next++) {
        tried = attempt(call, next, true);
        if (tried.value || must_stop(call->evaluator, NULL))
            LIST_PUSH(call->arena, &results, tried.value ? tried.value : &value_unknown);
    }
    call->evaluator->failure = failure;
    return partial_one_of(call->arena, (struct items){results.items, results.count});
}

static const struct value *fn_try(struct call *call)
{
    struct attempt tried = {0};
    size_t next = 0;

    for (; next < call->count && !tried.value; next++) {
        tried = attempt(call, next, next + 1 < call->count);
        if (must_stop(call->evaluator, tried.value))
            return NULL;
    }
    const struct value *plain = tried.value;
    if (!plain || !tried.in_doubt || (is_only_read(plain) && !tried.may_yet_fail))
        return plain;
    if (!is_only_read(plain))
        plain = value_mark(call->arena,
                           evaluator_derive(call->evaluator, &value_unknown, OPERANDS(plain)),
                           plain->kind == VALUE_UNKNOWN ? 0 : value_holds(plain) & MARK_HIDDEN);
    else if (next < call->count)
        plain = value_refine(call->arena, plain, (struct refinement){.is_traced = true});
    return partial_improve(call->evaluator, plain, possible_results(call, tried, next));
}

static const struct value *fn_can(struct call *call)
{
    struct attempt tried = attempt(call, 0, true);
    const struct value *value = tried.value;

    if (!value)
        return must_stop(call->evaluator, value) ? NULL : &value_false;
    if (!tried.in_doubt)
        return &value_true;
    bool is_sure = !tried.may_yet_fail && call->evaluator->dialect == DIALECT_TERRAFORM;
    return partial_improve(
        call->evaluator,
        evaluator_derive(call->evaluator, value_of_truth(TRUTH_UNKNOWN), OPERANDS(value)),
        is_sure ? &value_true : NULL);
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
