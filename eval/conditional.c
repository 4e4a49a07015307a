#include "eval/access.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"

struct arm {
    const struct value *value; /* after a failure, an unknown of the type it would have had */
    bool failed;
    struct failure failure;
};

static const struct value *stand_in(struct evaluator *evaluator, const struct expr *expr,
                                    const struct binding *bindings);

static const struct value *value_or_stand_in(struct evaluator *evaluator, const struct expr *expr,
                                             const struct binding *bindings)
{
    const struct value *value = evaluate(evaluator, expr, bindings);

    return value ? value : stand_in(evaluator, expr, bindings);
}

static const struct value *object_stand_in(struct evaluator *evaluator, const struct expr *expr,
                                           const struct binding *bindings)
{
    struct member_list members = {0};

    for (size_t i = 0; i < expr->pairs.count; i++) {
        const struct expr_pair *pair = &expr->pairs.items[i];
        const struct value *key = operand_as(evaluator, evaluate(evaluator, pair->key, bindings),
                                             &type_string, pair->key, "a key");

        if (!key || key->kind != VALUE_STRING)
            return &value_unknown;
        LIST_PUSH(
            evaluator->arena, &members,
            (struct member){key->string, value_or_stand_in(evaluator, pair->value, bindings)});
    }
    return value_object(evaluator->arena, &members);
}

static const struct value *part_stand_in(struct evaluator *evaluator, const struct expr *expr,
                                         const struct binding *bindings)
{
    const struct value *whole = value_or_stand_in(evaluator, expr_child(expr, 0), bindings);
    const struct value *part =
        expr->kind == EXPR_ATTRIBUTE
            ? access_attribute(evaluator, whole, expr->attribute.name)
            : access_index(evaluator, whole,
                           value_or_stand_in(evaluator, expr->index.key, bindings), expr->span);

    return part ? part : &value_unknown;
}

/* An arm that fails and is not taken still lends its type to the result. */
static const struct value *stand_in(struct evaluator *evaluator, const struct expr *expr,
                                    const struct binding *bindings)
{
    struct value_list items = {0};

    expr = expr_ungroup(expr);
    if (evaluator->failure.partial_of == expr)
        return evaluator->failure.partial;
    switch (expr->kind) {
    case EXPR_TEMPLATE:
    case EXPR_JOIN:
        return value_unknown_of(evaluator->arena, &type_string);
    case EXPR_UNARY:
    case EXPR_BINARY:
        return value_unknown_of(evaluator->arena, expr->operation.kind == OPERATOR_NEGATE ||
                                                          expr->operation.kind >= OPERATOR_ADD
                                                      ? &type_number
                                                      : &type_bool);
    case EXPR_TUPLE:
        for (size_t i = 0; i < expr->items.count; i++)
            LIST_PUSH(evaluator->arena, &items,
                      value_or_stand_in(evaluator, expr->items.items[i], bindings));
        return value_tuple(evaluator->arena, &items);
    case EXPR_OBJECT:
        return object_stand_in(evaluator, expr, bindings);
    case EXPR_ATTRIBUTE:
    case EXPR_INDEX:
        return part_stand_in(evaluator, expr, bindings);
    default:
        return &value_unknown;
    }
}

static bool evaluate_arm(struct evaluator *evaluator, const struct expr *expr,
                         const struct binding *bindings, struct arm *arm)
{
    const struct value *value = evaluate(evaluator, expr, bindings);

    if (must_stop(evaluator, value))
        return false;
    *arm = (struct arm){value, !value, evaluator->failure};
    if (!value)
        arm->value = stand_in(evaluator, expr, bindings);
    return true;
}

/* What an arm that is not taken computes from an unknown cannot fail at apply. */
static bool evaluate_arm_if(struct evaluator *evaluator, const struct expr *expr,
                            const struct binding *bindings, enum truth is_taken, struct arm *arm)
{
    bool postponed = evaluator->postponed;
    bool goes_on = evaluate_arm(evaluator, expr, bindings, arm);

    if (is_taken == TRUTH_FALSE)
        evaluator->postponed = postponed;
    return goes_on;
}

static bool is_untyped(const struct value *value)
{
    return value->kind <= VALUE_NULL && (!value->type || value->type->kind == TYPE_ANY);
}

static bool is_plain_null(const struct value *value)
{
    return value->kind == VALUE_NULL && is_untyped(value) && !(value->marks & MARK_SENSITIVE);
}

/* NULL when the arms do not fit together. */
static const struct type *result_type(struct arena *arena, const struct value *a,
                                      const struct value *b)
{
    if (is_plain_null(a))
        return value_type(arena, b);
    if (is_plain_null(b))
        return value_type(arena, a);
    if (is_untyped(a) || is_untyped(b))
        return &type_any;
    const struct type *types[] = {value_type(arena, a), value_type(arena, b)};
    return type_equal(types[0], types[1]) ? types[0] : unify(arena, types, COUNT_OF(types));
}

/* As Terraform has it, which does not know what a collection is sure to hold. */
static bool cannot_be_null(const struct value *value)
{
    return value->kind == VALUE_UNKNOWN ? value_refinement(value).not_null
                                        : value->kind != VALUE_NULL;
}

/* An unknown that is one of the two values. */
static const struct value *either(struct arena *arena, const struct type *type,
                                  const struct value *condition, const struct value *a,
                                  const struct value *b)
{
    const struct value *result = cannot_be_null(a) && cannot_be_null(b)
                                     ? unknown_not_null(arena, type)
                                     : value_unknown_of(arena, type);
    const struct value *arms[] = {a, b};
    struct origin_set from = {.arena = arena};

    if (a->kind == VALUE_NULL && b->kind == VALUE_NULL)
        return value_null_of(arena, type);
    if (a->place && b->place && place_equal(a->place, b->place))
        return value_at(arena, result, a->place);
    origin_set_add(&from, condition, false);
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        origin_set_add(&from, arms[i], false);
        /* A constant can name any instance, by its value. */
        from.incomplete |= arms[i]->kind != VALUE_NULL && !value_may_hold_origins(arms[i]);
    }
    return origin_set_apply(&from, result);
}

/* At apply an arm takes the type that it has in common with the other. While its own type is open,
 * a string or a set on the other side may make it one too. */
static const struct value *as_at_apply(struct arena *arena, const struct value *value,
                                       const struct value *other, const struct type *type)
{
    enum type_kind beside = value_type(arena, other)->kind;
    struct str problem;

    if (value->kind != VALUE_UNKNOWN || !is_untyped(value) ||
        (beside != TYPE_STRING && beside != TYPE_SET))
        return partial_unified(arena, value, type);
    const struct value *converted = convert(
        arena, value,
        beside == TYPE_SET ? type_collection(arena, TYPE_SET, &type_any) : &type_string, &problem);
    if (!converted)
        return &value_unknown;
    return partial_one_of(arena, OPERANDS(partial_unified(arena, value, type), converted));
}

/* One of the arms that the condition can come to take. */
static const struct value *possible_arms(struct evaluator *evaluator, const struct type *type,
                                         const struct value *condition, const struct arm *yes,
                                         const struct arm *no)
{
    enum truth truth = partial_truth(evaluator, condition);
    const struct arm *arms[] = {truth == TRUTH_FALSE ? no : yes, truth == TRUTH_TRUE ? yes : no};
    const struct value *values[COUNT_OF(arms)];
    struct str problem;

    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        values[i] = arms[i]->failed
                        ? NULL
                        : convert_to_common(evaluator->arena, arms[i]->value, type, &problem);
        values[i] = values[i] ? values[i] : &value_unknown;
        if (evaluator->dialect == DIALECT_TERRAFORM)
            values[i] =
                as_at_apply(evaluator->arena, values[i], (arms[i] == yes ? no : yes)->value, type);
    }
    return partial_one_of(evaluator->arena, (struct items){values, arms[0] == arms[1] ? 1 : 2});
}

/* In Terraform either arm makes the result sensitive, whichever is taken. */
static unsigned marks_of_arms(const struct arm *yes, const struct arm *no)
{
    return (yes->value->marks | no->value->marks) & MARK_SENSITIVE;
}

static const struct value *choose_in_terraform(struct evaluator *evaluator, const struct expr *expr,
                                               const struct value *condition, const struct arm *yes,
                                               const struct arm *no)
{
    struct arena *arena = evaluator->arena;
    const struct type *type = result_type(arena, yes->value, no->value);
    struct str problem = STR("the elements differ in type");

    if (!type)
        return evaluator_fail(evaluator, expr->span, "the results, %s and %s, have no common type",
                              value_kind_name(yes->value), value_kind_name(no->value));
    /* An arm whose type is open may turn out to have none in common with the other. */
    evaluator->postponed |= type->kind == TYPE_ANY && yes->value->kind != VALUE_NULL &&
                            no->value->kind != VALUE_NULL && !yes->failed && !no->failed;
    if (condition->kind == VALUE_UNKNOWN)
        return partial_improve(evaluator, either(arena, type, condition, yes->value, no->value),
                               possible_arms(evaluator, type, condition, yes, no));

    const struct arm *taken = condition->boolean ? yes : no;
    const struct value *result = NULL;
    if (converts_as_arm(arena, taken->value, (taken == yes ? no : yes)->value, type))
        result = convert_to_common(arena, taken->value, type, &problem);
    if (result && !taken->failed)
        return result->kind == VALUE_UNKNOWN
                   ? partial_improve(
                         evaluator, result,
                         as_at_apply(arena, result, (taken == yes ? no : yes)->value, type))
                   : result;
    if (!taken->failed)
        evaluator_fail(evaluator, expr->span, "the results have no common type: %.*s",
                       STR_ARG(problem));
    return fail_with_partial(evaluator, taken->failed ? taken->failure : evaluator->failure, expr,
                             value_mark(arena, result ? result : value_unknown_of(arena, type),
                                        condition->marks | marks_of_arms(yes, no)));
}

static const struct value *choose_in_rules(struct evaluator *evaluator,
                                           const struct value *condition, const struct arm *yes,
                                           const struct arm *no)
{
    struct arena *arena = evaluator->arena;
    const struct value *result = yes->value;

    if (equal_in_content(arena, yes->value, no->value) != TRUTH_TRUE)
        result = partial_improve(evaluator, either(arena, NULL, condition, yes->value, no->value),
                                 possible_arms(evaluator, &type_any, condition, yes, no));
    return value_mark(arena, result, value_holds(no->value));
}

static const struct value *fail_without_condition(struct evaluator *evaluator,
                                                  const struct expr *expr,
                                                  const struct binding *bindings)
{
    struct failure failure = evaluator->failure;
    struct arm yes;
    struct arm no;

    if (evaluator->dialect == DIALECT_RULES || must_stop(evaluator, NULL) ||
        !evaluate_arm(evaluator, expr->conditional.if_true, bindings, &yes) ||
        !evaluate_arm(evaluator, expr->conditional.if_false, bindings, &no))
        return NULL;
    const struct type *type = result_type(evaluator->arena, yes.value, no.value);
    return fail_with_partial(evaluator, failure, expr,
                             value_mark(evaluator->arena, value_unknown_of(evaluator->arena, type),
                                        marks_of_arms(&yes, &no)));
}

const struct value *evaluate_conditional(struct evaluator *evaluator, const struct expr *expr,
                                         const struct binding *bindings)
{
    const struct expr *if_true = expr->conditional.if_true;
    const struct expr *if_false = expr->conditional.if_false;
    const struct value *condition =
        evaluate_condition(evaluator, expr->conditional.condition, bindings);
    const struct value *result;
    struct arm yes;
    struct arm no;

    if (!condition)
        return fail_without_condition(evaluator, expr, bindings);
    /* Rules compare by content, so they have no use for the other arm's type. */
    if (evaluator->dialect == DIALECT_RULES && condition->kind == VALUE_BOOL) {
        result = evaluate(evaluator, condition->boolean ? if_true : if_false, bindings);
        return result ? value_inherit(evaluator->arena, result, condition) : NULL;
    }
    if (!evaluate_arm_if(evaluator, if_true, bindings, truth_of_value(condition), &yes) ||
        !evaluate_arm_if(evaluator, if_false, bindings, truth_not(truth_of_value(condition)), &no))
        return NULL;
    result = evaluator->dialect == DIALECT_RULES
                 ? choose_in_rules(evaluator, condition, &yes, &no)
                 : choose_in_terraform(evaluator, expr, condition, &yes, &no);
    if (!result)
        return NULL;
    return value_mark(evaluator->arena, result, condition->marks | marks_of_arms(&yes, &no));
}
