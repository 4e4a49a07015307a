#include "eval/function.h"

#include "core/limits.h"
#include "core/text.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/functions.h"

const struct value *call_fail(struct call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct str message = str_vformat(call->arena, format, arguments);
    va_end(arguments);
    return evaluator_stop(call->evaluator, FAILURE_ERROR, call->expr->span, message);
}

bool call_may_build(struct call *call, size_t count, size_t size)
{
    if (size && count > LIMIT_VALUE_BYTES / size)
        return evaluator_stop(call->evaluator, FAILURE_LIMIT, call->expr->span,
                              str_format(call->arena,
                                         "%s would make a value past the limit of %zu MiB",
                                         call->function->name, LIMIT_VALUE_BYTES >> 20));
    return true;
}

const struct value *call_string(struct call *call, struct str text)
{
    return value_string(call->arena, text_normalize(call->arena, text));
}

static size_t parameter_count(const struct function *function)
{
    size_t count = 0;

    while (count < MOST_PARAMETERS && function->parameters[count].name)
        count++;
    return count;
}

static const struct parameter *parameter_at(const struct function *function, size_t index)
{
    bool own = index < MOST_PARAMETERS && function->parameters[index].name;

    return &function->parameters[own ? index : parameter_count(function) - 1];
}

bool call_integer(struct call *call, size_t index, int64_t *integer)
{
    return number_to_int64(call->args[index]->number, integer) ||
           call_fail(call, "%s must be a whole number that fits 64 bits",
                     parameter_at(call->function, index)->name);
}

const struct value *call_unknown(struct call *call, const struct type *type)
{
    return evaluator_derive(call->evaluator, unknown_not_null(call->arena, type),
                            (struct items){call->args, call->count});
}

struct str function_arity_problem(struct arena *arena, const struct function *function,
                                  size_t count)
{
    size_t most = parameter_count(function);
    size_t least = 0;
    bool repeats = most && function->parameters[most - 1].flags & REPEATS;

    while (least < most && !(function->parameters[least].flags & (MAY_BE_OMITTED | REPEATS)))
        least++;
    if (count >= least && (repeats || count <= most))
        return STR("");
    size_t bound = count < least ? least : most;
    const char *side = count < least ? "at least " : "at most ";
    return str_format(arena, "%s takes %s%zu argument%s, not %zu", function->name,
                      least == most ? "" : side, bound, bound == 1 ? "" : "s", count);
}

static struct str hint_for_argument(const struct parameter *parameter, const struct value *given)
{
    if (given->kind == VALUE_NULL)
        return STR(HINT_FOR_NULL);
    if (parameter->flags & REPEATS && parameter->type == &type_string && value_is_sequence(given))
        return STR("to pass the items of a list, write ... after it");
    return STR("");
}

static const struct value *prepare_argument(struct call *call, const struct parameter *parameter,
                                            const struct value *value)
{
    const struct type *type = parameter->type;
    const struct value *given = value;
    struct str problem = STR("it must not be null");

    if (type && (type->kind == TYPE_LIST || type->kind == TYPE_SET) &&
        value->traits & TRAIT_LONE_BLOCK && call->evaluator->dialect == DIALECT_RULES)
        value = access_lone_block_as_list(call->arena, value);
    if (value->kind == VALUE_NULL && !(parameter->flags & TAKES_NULL))
        value = NULL;
    else if (type && !(type == &type_string && value->kind == VALUE_STRING))
        value = convert(call->arena, value, type, &problem);
    if (value)
        return value;
    call_fail(call, "%s: wrong argument for %s: %.*s", call->function->name, parameter->name,
              STR_ARG(problem));
    if (call->evaluator->dialect == DIALECT_RULES)
        call->evaluator->failure.hint = hint_for_argument(parameter, given);
    return NULL;
}

static bool is_known_enough(const struct value *value, unsigned flags)
{
    if ((flags & TAKES_UNKNOWN) == TAKES_UNKNOWN)
        return true;
    return flags & TAKES_PARTLY_KNOWN ? value->kind != VALUE_UNKNOWN : value_is_wholly_known(value);
}

static unsigned marks_for_result(const struct value *value, unsigned flags)
{
    if ((flags & KEEPS_ALL_MARKS) == KEEPS_ALL_MARKS)
        return 0;
    return flags & KEEPS_INNER_MARKS ? value->marks : value_holds(value);
}

static const struct value *explain_failure(struct call *call)
{
    struct failure *failure = &call->evaluator->failure;
    unsigned holds = 0;

    if (failure->kind != FAILURE_ERROR)
        return NULL;
    for (size_t i = 0; i < call->count; i++)
        holds |= value_holds(call->args[i]);
    if (holds & MARKS)
        *failure = (struct failure){.span = call->expr->span,
                                    .message = STR("it failed on a value that may be secret")};
    failure->message =
        str_format(call->arena, "%s: %.*s", call->function->name, STR_ARG(failure->message));
    return NULL;
}

/* Origins only: the arguments' marks go to the result as each parameter's flags say. */
static const struct value *with_origins(struct call *call, const struct value *result)
{
    const struct value *derived =
        evaluator_derive(call->evaluator, result, (struct items){call->args, call->count});

    if (derived->marks == result->marks)
        return derived;
    struct value *unmarked = value_copy(call->arena, derived);
    unmarked->marks = result->marks;
    return unmarked;
}

static const struct value *unknown_result(struct call *call)
{
    const struct function *function = call->function;
    struct value_list parts = function->parts ? function->parts(call) : (struct value_list){0};
    const struct value *result =
        function->result ? unknown_not_null(call->arena, function->result) : &value_unknown;

    return note_longer_names(call->evaluator, with_origins(call, result),
                             (struct items){parts.items, parts.count});
}

static const struct value *run_if_known(struct call *call, bool known)
{
    const struct function *function = call->function;

    if (!known)
        return unknown_result(call);
    const struct value *result = function->run(call);
    if (!result)
        return explain_failure(call);
    /* In rules only unknowns have origins. */
    if (function->flags & FUNCTION_PASSES_THROUGH || result->place || result->origins ||
        (call->evaluator->dialect == DIALECT_RULES && result->kind != VALUE_UNKNOWN))
        return result;
    return with_origins(call, result);
}

const struct value *call_run_on(const struct call *call, struct items arguments)
{
    struct call other = *call;

    other.args = arguments.at;
    other.count = arguments.count;
    return call->function->run(&other);
}

/* Converts the arguments, and tells the marks that go to the result. False after failing. */
static bool prepare_arguments(struct call *call, bool *known, unsigned *marks)
{
    const struct value **args = NEW_ARRAY(call->arena, const struct value *, call->count);
    uint64_t steps = call->count;

    *known = true;
    *marks = 0;
    for (size_t i = 0; i < call->count; i++) {
        const struct parameter *parameter = parameter_at(call->function, i);

        args[i] = prepare_argument(call, parameter, call->args[i]);
        if (!args[i])
            return false;
        *known = *known && is_known_enough(args[i], parameter->flags);
        *marks |= marks_for_result(args[i], parameter->flags);
        steps += args[i]->kind == VALUE_STRING ? args[i]->string.len / BYTES_PER_STEP : 0;
    }
    call->args = args;
    /* An unknown that stands for the result must not shed a mark that the function would keep. */
    for (size_t i = 0; !*known && i < call->count; i++)
        *marks |= args[i]->marks;
    return evaluator_spend(call->evaluator, call->expr->span, steps);
}

/* An unknown that is only handed through is traced by its place when that is needed. */
static bool can_be_improved(const struct value *result)
{
    return result->kind == VALUE_UNKNOWN && (!result->place || value_is_described(result));
}

static const struct value *run_case(struct evaluator *evaluator, struct items arguments,
                                    const void *context)
{
    const struct call *first = context;
    const struct function *function = first->function;
    struct call call = *first;
    const struct value *result = &value_unknown;
    bool is_new = false;
    bool known;
    unsigned marks;

    for (size_t i = 0; i < arguments.count; i++)
        is_new |= arguments.at[i] != first->args[i];
    call.args = arguments.at;
    if ((!is_new && !function->partial) || !prepare_arguments(&call, &known, &marks))
        return NULL;
    if (known && is_new)
        result = call_run_on(&call, (struct items){call.args, call.count});
    if (result && function->partial && can_be_improved(result)) {
        const struct value *better = function->partial(&call);

        result = better ? better : result;
    }
    return result ? value_mark(evaluator->arena, result, marks) : NULL;
}

static const struct value *improve_result(const struct call *call, const struct value *plain)
{
    struct evaluator *evaluator = call->evaluator;
    const struct value **args = NEW_ARRAY(call->arena, const struct value *, call->count);
    struct str problem;

    for (size_t i = 0; i < call->count; i++) {
        bool takes_null = parameter_at(call->function, i)->flags & TAKES_NULL;

        args[i] = takes_null || evaluator->dialect == DIALECT_RULES
                      ? call->args[i]
                      : partial_resolve_not_null(evaluator, call->args[i]);
    }
    const struct value *better =
        partial_by_cases(evaluator, (struct items){args, call->count}, run_case, call);
    /* The hooks make tuples, where the function makes a list or a set. */
    const struct type *type = evaluator->dialect == DIALECT_TERRAFORM ? plain->type : NULL;
    if (better && type && call->function->result)
        better = convert(call->arena, better, type, &problem);
    else if (better && type && type->element)
        better = convert_to_common(call->arena, better, type, &problem);
    return partial_improve(evaluator, plain, better);
}

/* The function may refuse what such an argument turns into, even if its result does not need it. */
static bool has_unknown_argument(const struct call *call)
{
    for (size_t i = 0; i < call->count; i++)
        if (call->args[i]->kind == VALUE_UNKNOWN && !value_refinement(call->args[i]).attributes)
            return true;
    return false;
}

/* Checks, converts and runs, as the head of function.h says. */
static const struct value *call_function(struct call *call)
{
    struct str problem = function_arity_problem(call->arena, call->function, call->count);

    if (problem.len)
        return evaluator_stop(call->evaluator, FAILURE_ERROR, call->expr->span, problem);
    if (call->function->needs & call->evaluator->lacks) {
        evaluator_stop(
            call->evaluator, FAILURE_SKIP, call->expr->span,
            str_format(call->arena, "this input cannot answer %s", call->function->name));
        call->evaluator->failure.needs = call->function->needs & call->evaluator->lacks;
        return NULL;
    }
    if (call->function->flags & FUNCTION_IS_LAZY)
        return call->function->run(call);

    size_t memory_before = arena_size(call->arena);
    bool known;
    unsigned marks;
    if (!prepare_arguments(call, &known, &marks))
        return NULL;
    const struct call prepared = *call;
    const struct value *result = run_if_known(call, known);
    if (result)
        result = value_mark(call->arena, result, marks);
    if (result && can_be_improved(result) && !(call->function->flags & FUNCTION_READS_PLACES))
        result = improve_result(&prepared, result);
    if (result && call->evaluator->dialect == DIALECT_TERRAFORM &&
        !value_refinement(result).encoded)
        call->evaluator->postponed |= has_unknown_argument(&prepared);
    /* Whatever converts, copies or encodes takes memory in step with its work. */
    call->evaluator->session->steps += (arena_size(call->arena) - memory_before) / MEMORY_PER_STEP;
    return result;
}

static const struct value *call_host(struct evaluator *evaluator, struct items arguments,
                                     const void *expr)
{
    return evaluator->host->call(evaluator, expr, arguments);
}

static bool any_has_alternatives(struct evaluator *evaluator, struct items arguments, bool traces)
{
    for (size_t i = 0; i < arguments.count; i++)
        if (value_refinement(traces ? partial_resolve(evaluator, arguments.at[i]) : arguments.at[i])
                .alternatives)
            return true;
    return false;
}

/* A func that reads an argument twice must take the same alternative of it both times. */
static const struct value *call_func(struct evaluator *evaluator, const struct expr *expr,
                                     struct items arguments)
{
    const struct value *plain = call_host(evaluator, arguments, expr);

    if (!plain || !value_may_hold_origins(plain) ||
        !any_has_alternatives(evaluator, arguments, plain->kind == VALUE_UNKNOWN))
        return plain;
    const struct value *better = partial_by_cases(evaluator, arguments, call_host, expr);
    if (plain->kind == VALUE_UNKNOWN)
        return partial_improve(evaluator, plain, better);
    return better && value_refinement(better).alternatives
               ? evaluator_derive(evaluator, better, arguments)
               : plain;
}

/* Leaves an unknown last argument in place, and then says so in `undecided`. */
static bool expand_last(struct evaluator *evaluator, const struct expr *expr,
                        struct value_list *arguments, bool *undecided)
{
    const struct value *last = arguments->items[arguments->count - 1];

    *undecided = last->kind == VALUE_UNKNOWN;
    if (*undecided)
        return true;
    if (!value_is_sequence(last))
        return evaluator_fail(evaluator, expr->span, "... expands a sequence, not %s",
                              value_kind_name(last));
    arguments->count--;
    for (size_t i = 0; i < value_count(last); i++)
        LIST_PUSH(evaluator->arena, arguments, access_child(evaluator->arena, last, i));
    return true;
}

/* Only the provider itself could answer. */
static const struct value *call_provider(struct arena *arena, const struct expr *expr,
                                         struct items arguments)
{
    struct str name = str_format(arena, "%.*s()", STR_ARG(expr->call->name.text));
    const struct value *result = value_at(arena, &value_unknown, place_root(arena, name, NULL));

    for (size_t i = 0; i < arguments.count; i++)
        result = value_mark(arena, result, value_holds(arguments.at[i]));
    return result;
}

const struct value *evaluate_call(struct evaluator *evaluator, const struct expr *expr,
                                  const struct binding *bindings)
{
    const struct expr_call *written = expr->call;
    struct call call = {evaluator, evaluator->arena,        written->function, expr, bindings,
                        NULL,      written->arguments.count};
    struct value_list values = {0};
    bool undecided = false;

    if (!written->function && !written->symbol &&
        !str_starts_with(written->name.text, STR("provider::")))
        return evaluator_fail(evaluator, written->name.span, "there is no function \"%.*s\"",
                              STR_ARG(written->name.text));
    if (written->function && written->function->flags & FUNCTION_IS_LAZY)
        return call_function(&call);
    for (size_t i = 0; i < written->arguments.count; i++) {
        const struct value *value = evaluate(evaluator, written->arguments.items[i], bindings);

        if (!value)
            return NULL;
        LIST_PUSH(evaluator->arena, &values, value);
    }
    if (written->expands && values.count && !expand_last(evaluator, expr, &values, &undecided))
        return NULL;

    struct items arguments = {values.items, values.count};
    if (undecided)
        return evaluator_derive(evaluator, &value_unknown, arguments);
    if (written->symbol)
        return call_func(evaluator, expr, arguments);
    if (!written->function)
        return call_provider(evaluator->arena, expr, arguments);
    call.args = arguments.at;
    call.count = arguments.count;
    return call_function(&call);
}
