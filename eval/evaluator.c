#include "eval/evaluator.h"

#include <inttypes.h>

#include "core/limits.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"

struct session *session_new(struct arena *arena)
{
    struct session *session = NEW(arena, struct session);

    session->arena = arena;
    session->most_steps = LIMIT_STEPS_AT_FIRST;
    session_allow_for_bytes(session, arena_size(arena));
    return session;
}

struct compiled *session_compiled(struct session *session)
{
    if (!session->compiled)
        session->compiled = compiled_new(session->arena);
    return session->compiled;
}

const struct binding *bindings_of(struct arena *arena, struct items arguments)
{
    struct binding *bindings = NEW_ARRAY(arena, struct binding, arguments.count);
    const struct binding *innermost = NULL;

    for (size_t i = 0; i < arguments.count; i++) {
        bindings[i] = (struct binding){arguments.at[i], innermost};
        innermost = &bindings[i];
    }
    return innermost;
}

static void raise_limit(uint64_t *limit, uint64_t wanted, uint64_t most)
{
    if (wanted > *limit)
        *limit = wanted < most ? wanted : most;
}

void session_allow_for(struct session *session, size_t instances)
{
    raise_limit(&session->most_steps, LIMIT_STEPS_AT_FIRST + instances * LIMIT_STEPS_PER_INSTANCE,
                LIMIT_STEPS);
    raise_limit(&session->most_bytes,
                LIMIT_WORKING_BYTES_AT_FIRST + instances * LIMIT_WORKING_BYTES_PER_INSTANCE,
                LIMIT_WORKING_BYTES);
}

void session_allow_for_bytes(struct session *session, size_t bytes)
{
    raise_limit(&session->most_bytes,
                LIMIT_WORKING_BYTES_AT_FIRST + (uint64_t)bytes * LIMIT_WORKING_BYTES_PER_BYTE_READ,
                LIMIT_WORKING_BYTES);
}

const struct value *evaluator_stop(struct evaluator *evaluator, enum failure_kind kind,
                                   struct span span, struct str message)
{
    evaluator->failure = (struct failure){.kind = kind, .span = span, .message = message};
    return NULL;
}

const struct value *evaluator_fail(struct evaluator *evaluator, struct span span,
                                   const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct str message = str_vformat(evaluator->arena, format, arguments);
    va_end(arguments);
    return evaluator_stop(evaluator, FAILURE_ERROR, span, message);
}

static const struct value *pass_limit(struct evaluator *evaluator, struct span span,
                                      const char *what, uint64_t limit, const char *unit)
{
    return evaluator_stop(
        evaluator, FAILURE_LIMIT, span,
        str_format(evaluator->arena, "%s the limit of %" PRIu64 " %s", what, limit, unit));
}

const struct value *refuse_oversized(struct evaluator *evaluator, struct span span)
{
    return evaluator_stop(evaluator, FAILURE_LIMIT, span,
                          str_format(evaluator->arena,
                                     "this value is past the limit of %zu MiB or %d levels",
                                     LIMIT_VALUE_BYTES >> 20, LIMIT_NESTING));
}

bool evaluator_spend(struct evaluator *evaluator, struct span span, uint64_t steps)
{
    struct session *session = evaluator->session;

    session->steps += steps;
    if (session->steps > session->most_steps)
        return pass_limit(evaluator, span, "evaluation is past", session->most_steps, "steps");
    if (arena_size(evaluator->arena) +
            (session->compiled ? arena_size(session->compiled->arena) : 0) >
        session->most_bytes)
        return pass_limit(evaluator, span, "evaluation is past", session->most_bytes >> 20,
                          "MiB of memory");
    return true;
}

const struct value *value_of_truth(enum truth truth)
{
    static const struct refinement not_null = {.not_null = true};
    static const struct value undecided = {.type = &type_bool, .refinement = &not_null};

    return truth == TRUTH_UNKNOWN ? &undecided : value_bool(truth == TRUTH_TRUE);
}

const struct value *unknown_not_null(struct arena *arena, const struct type *type)
{
    struct value *unknown = value_copy(arena, value_of_truth(TRUTH_UNKNOWN));

    unknown->type = type;
    return unknown;
}

const struct value *evaluator_derive(struct evaluator *evaluator, const struct value *result,
                                     struct items operands)
{
    bool in_terraform = evaluator->dialect == DIALECT_TERRAFORM;
    struct origin_set from = {.arena = evaluator->arena};
    unsigned marks = 0;

    for (size_t i = 0; i < operands.count; i++) {
        marks |= operands.at[i]->marks;
        if (in_terraform)
            origin_set_add(&from, operands.at[i], true);
        else if (result->kind == VALUE_UNKNOWN)
            origin_set_add_unknowns(&from, operands.at[i], true);
    }
    return value_mark(evaluator->arena, origin_set_apply(&from, result), marks);
}

const struct value *operand_as(struct evaluator *evaluator, const struct value *value,
                               const struct type *type, const struct expr *expr, const char *role)
{
    struct str problem;

    if (!value)
        return NULL;
    const struct value *converted =
        value->kind == VALUE_NULL ? NULL : convert(evaluator->arena, value, type, &problem);
    if (converted)
        return converted;
    evaluator_fail(evaluator, expr->span, "%s must be a %s, not %s", role,
                   type_name(evaluator->arena, type).ptr,
                   value->kind == VALUE_STRING ? "this string" : value_kind_name(value));
    if (value->kind == VALUE_NULL && evaluator->dialect == DIALECT_RULES)
        evaluator->failure.hint = STR(HINT_FOR_NULL);
    return NULL;
}

const struct value *evaluate_condition(struct evaluator *evaluator, const struct expr *expr,
                                       const struct binding *bindings)
{
    const struct value *value = evaluate(evaluator, expr, bindings);

    if (!value || value->kind == VALUE_BOOL)
        return value;
    if (value->kind == VALUE_NULL && evaluator->dialect == DIALECT_RULES)
        return value_inherit(evaluator->arena, &value_false, value);
    if (value->kind == VALUE_UNKNOWN && evaluator->dialect == DIALECT_RULES) {
        enum truth truth = partial_truth(evaluator, value);

        if (truth != TRUTH_UNKNOWN)
            return value_inherit(evaluator->arena, value_of_truth(truth), value);
    }
    return operand_as(evaluator, value, &type_bool, expr, "a condition");
}

static const struct value *evaluate_invalid(struct evaluator *evaluator, const struct expr *expr,
                                            const struct binding *bindings)
{
    (void)bindings;
    return evaluator_fail(evaluator, expr->span, "this expression has a syntax error");
}

static const struct value *evaluate_free_name(struct evaluator *evaluator, const struct expr *expr,
                                              const struct binding *bindings)
{
    (void)bindings;
    if (evaluator->host && evaluator->host->name)
        return evaluator->host->name(evaluator, expr);
    return evaluator_fail(evaluator, expr->span, "only constants can be used here, not names");
}

static const struct value *evaluate_attribute(struct evaluator *evaluator, const struct expr *expr,
                                              const struct binding *bindings)
{
    const struct value *object = evaluate(evaluator, expr->attribute.object, bindings);

    return object ? access_attribute(evaluator, object, expr->attribute.name) : NULL;
}

static const struct value *evaluate_index(struct evaluator *evaluator, const struct expr *expr,
                                          const struct binding *bindings)
{
    const struct value *collection = evaluate(evaluator, expr->index.collection, bindings);
    const struct value *key = collection ? evaluate(evaluator, expr->index.key, bindings) : NULL;

    return key ? access_index(evaluator, collection, key, expr->span) : NULL;
}

static const struct value *evaluate_group(struct evaluator *evaluator, const struct expr *expr,
                                          const struct binding *bindings)
{
    return evaluate(evaluator, expr->inner, bindings);
}

/* An unknown that was only read has a place, and `jsonencode` takes any value. */
static bool may_yet_fail(const struct value *result)
{
    if (result->kind != VALUE_UNKNOWN || result->place)
        return false;
    struct refinement known = value_refinement(result);
    return !known.encoded || known.encoding != ENCODING_JSON;
}

static const struct value *evaluate_form(struct evaluator *evaluator, const struct expr *expr,
                                         const struct binding *bindings)
{
    static evaluation *const forms[] = {
        [EXPR_INVALID] = evaluate_invalid,
        [EXPR_NAME] = evaluate_free_name,
        [EXPR_ATTRIBUTE] = evaluate_attribute,
        [EXPR_INDEX] = evaluate_index,
        [EXPR_SPLAT] = evaluate_splat,
        [EXPR_CALL] = evaluate_call,
        [EXPR_UNARY] = evaluate_unary,
        [EXPR_BINARY] = evaluate_binary,
        [EXPR_CONDITIONAL] = evaluate_conditional,
        [EXPR_TUPLE] = evaluate_tuple,
        [EXPR_OBJECT] = evaluate_object,
        [EXPR_FOR] = evaluate_for,
        [EXPR_TEMPLATE] = evaluate_template,
        [EXPR_JOIN] = evaluate_join,
        [EXPR_GROUP] = evaluate_group,
    };
    struct session *session = evaluator->session;

    if (session->depth >= LIMIT_EVALUATION_DEPTH)
        return pass_limit(evaluator, expr->span, "expressions depend on each other past",
                          LIMIT_EVALUATION_DEPTH, "levels");
    session->steps++;
    session->depth++;
    const struct value *result = forms[expr->kind](evaluator, expr, bindings);
    session->depth--;
    if (result && may_yet_fail(result) && expr->kind != EXPR_NAME)
        evaluator->postponed = true;

    bool builds = expr->kind == EXPR_CALL || expr->kind >= EXPR_TUPLE;
    if (result && builds && value_is_oversized(result))
        return refuse_oversized(evaluator, expr->span);
    return result;
}

const struct value *evaluate_afresh(struct evaluator *evaluator, const struct expr *expr,
                                    const struct binding *bindings)
{
    if (expr->kind == EXPR_LITERAL)
        return expr->literal;
    /* A splat binds its item, and nothing can be bound between it and the item's use. */
    if (expr->kind == EXPR_SPLAT_ITEM)
        return bindings->value;
    if (expr->kind != EXPR_NAME || !expr->name.depth)
        return evaluate_form(evaluator, expr, bindings);
    for (uint32_t depth = expr->name.depth; depth > 1; depth--)
        bindings = bindings->outer;
    return bindings->value;
}

const struct value *evaluate(struct evaluator *evaluator, const struct expr *expr,
                             const struct binding *bindings)
{
    /* While a check is tried case by case, its operators must see the case. */
    bool is_operator = expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY;

    if (expr->memo && evaluator->host && evaluator->host->memo &&
        !(evaluator->assumed && is_operator))
        return evaluator->host->memo(evaluator, expr);
    return evaluate_afresh(evaluator, expr, bindings);
}

const struct value *evaluate_once(struct evaluator *evaluator, const struct expr *expr,
                                  evaluation *compute, struct kept *kept, struct arena *home)
{
    if (!kept->evaluated) {
        struct evaluator earlier = *evaluator;

        evaluator->arena = home;
        evaluator->postponed = evaluator->unheard = false;
        evaluator->assumed = NULL;
        evaluator->met_alternatives = NULL;
        const struct value *value = compute(evaluator, expr, NULL);
        *kept = (struct kept){true, evaluator->postponed, value, evaluator->failure,
                              evaluator->met_alternatives};
        *evaluator = earlier;
    }
    evaluator->postponed |= kept->postponed;
    if (!evaluator->met_alternatives && !evaluator->assumed && expr->kind != EXPR_NAME)
        evaluator->met_alternatives = kept->met_alternatives;
    if (!kept->value)
        evaluator->failure = kept->failure;
    return kept->value;
}
