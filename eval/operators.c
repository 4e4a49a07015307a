#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/compare.h"

static const struct value *number_operand(struct evaluator *evaluator, const struct expr *expr,
                                          const struct binding *bindings)
{
    const struct value *value = evaluate(evaluator, expr, bindings);

    if (value && value->kind == VALUE_NUMBER)
        return value;
    return operand_as(evaluator, value, &type_number, expr, "this operand");
}

static const struct value *negate(struct evaluator *evaluator, struct items operands,
                                  const void *context)
{
    struct arena *arena = evaluator->arena;

    (void)context;
    if (operands.at[0]->kind != VALUE_NUMBER)
        return unknown_not_null(arena, &type_number);
    return value_inherit(arena, value_number(arena, number_negate(arena, operands.at[0]->number)),
                         operands.at[0]);
}

static const struct value *with_truth(struct evaluator *evaluator, const struct value *plain,
                                      enum truth truth)
{
    return truth == TRUTH_UNKNOWN ? plain
                                  : partial_improve(evaluator, plain, value_of_truth(truth));
}

const struct value *evaluate_unary(struct evaluator *evaluator, const struct expr *expr,
                                   const struct binding *bindings)
{
    bool logical = expr->operation.kind == OPERATOR_NOT;
    const struct value *operand =
        (logical ? evaluate_condition : number_operand)(evaluator, expr->operation.left, bindings);

    if (!operand)
        return NULL;
    const struct value *plain =
        evaluator_derive(evaluator,
                         logical ? value_of_truth(truth_not(truth_of_value(operand)))
                                 : negate(evaluator, OPERANDS(operand), NULL),
                         OPERANDS(operand));
    if (plain->kind != VALUE_UNKNOWN)
        return plain;
    return logical ? with_truth(evaluator, plain, truth_not(partial_truth(evaluator, operand)))
                   : partial_improve(evaluator, plain,
                                     partial_by_cases(evaluator, OPERANDS(operand), negate, NULL));
}

static enum truth combine(const struct expr *expr, enum truth left, enum truth right)
{
    return expr->operation.kind == OPERATOR_AND ? truth_and(left, right) : truth_or(left, right);
}

/* The right side is not evaluated when the left settles it. An error on the right of an unknown
 * may be one that the left guards against, so it leaves the answer unknown. */
static const struct value *logic_in_rules(struct evaluator *evaluator, const struct expr *expr,
                                          const struct binding *bindings)
{
    const struct value *left = evaluate_condition(evaluator, expr->operation.left, bindings);

    if (!left || combine(expr, truth_of_value(left), TRUTH_UNKNOWN) != TRUTH_UNKNOWN)
        return left;
    const struct value *right = evaluate_condition(evaluator, expr->operation.right, bindings);
    if (!right && left->kind == VALUE_UNKNOWN && !must_stop(evaluator, right))
        return evaluator_derive(evaluator, value_of_truth(TRUTH_UNKNOWN), OPERANDS(left));
    if (!right)
        return NULL;
    enum truth truth = combine(expr, truth_of_value(left), truth_of_value(right));
    return evaluator_derive(evaluator, value_of_truth(truth), OPERANDS(left, right));
}

/* One side of `&&` or `||` in Terraform, which evaluates both and then overlooks the failure of
 * a side that does not matter. */
struct side {
    const struct value *value; /* unknown after a failure */
    bool failed;
    struct failure failure;
};

static bool evaluate_side(struct evaluator *evaluator, const struct expr *expr,
                          const struct binding *bindings, struct side *side)
{
    const struct value *value = evaluate(evaluator, expr, bindings);
    struct str problem;

    if (must_stop(evaluator, value))
        return false;
    *side = (struct side){value_of_truth(TRUTH_UNKNOWN), !value, evaluator->failure};
    if (!value && side->failure.partial_of == expr_ungroup(expr)) {
        side->value = value_inherit(evaluator->arena, side->value, side->failure.partial);
        return convert(evaluator->arena, side->failure.partial, &type_bool, &problem);
    }
    if (value)
        side->value = convert(evaluator->arena, value, &type_bool, &problem);
    return side->value || operand_as(evaluator, value, &type_bool, expr, "this operand");
}

/* While short-circuiting, Terraform takes null for false. */
static enum truth side_truth(struct side side)
{
    return side.value->kind == VALUE_NULL ? TRUTH_FALSE : truth_of_value(side.value);
}

static const struct value *logic_in_terraform(struct evaluator *evaluator, const struct expr *expr,
                                              const struct binding *bindings)
{
    struct side left;
    struct side right;

    if (!evaluate_side(evaluator, expr->operation.left, bindings, &left) ||
        !evaluate_side(evaluator, expr->operation.right, bindings, &right))
        return NULL;
    enum truth truth = combine(expr, side_truth(left), side_truth(right));
    const struct value *result =
        evaluator_derive(evaluator, value_of_truth(truth), OPERANDS(left.value, right.value));
    if (truth == TRUTH_UNKNOWN) {
        const struct side *undecided = side_truth(left) == TRUTH_UNKNOWN ? &left : &right;

        if (undecided->failed)
            return fail_with_partial(evaluator, undecided->failure, expr, result);
        result = with_truth(evaluator, result,
                            combine(expr, partial_truth(evaluator, left.value),
                                    partial_truth(evaluator, right.value)));
    } else if (combine(expr, truth, TRUTH_UNKNOWN) == TRUTH_UNKNOWN &&
               (left.value->kind == VALUE_NULL || right.value->kind == VALUE_NULL)) {
        return evaluator_fail(evaluator, expr->span, "an operand is null");
    }
    return result;
}

static enum truth compare(struct arena *arena, enum operator_kind kind, const struct value *left,
                          const struct value *right)
{
    static const unsigned accepted[] = {
        [OPERATOR_LESS] = MAY_BE_LESS,
        [OPERATOR_LESS_EQUAL] = MAY_BE_LESS | MAY_BE_EQUAL,
        [OPERATOR_GREATER] = MAY_BE_GREATER,
        [OPERATOR_GREATER_EQUAL] = MAY_BE_GREATER | MAY_BE_EQUAL,
    };
    unsigned possible = partial_orders(left, right);

    if (!(possible & ~accepted[kind]))
        return TRUTH_TRUE;
    if (possible & accepted[kind])
        return TRUTH_UNKNOWN;
    /* Fractions of different precision are equal when they are spelled alike. */
    return truth_of(accepted[kind] & MAY_BE_EQUAL && left->kind == right->kind &&
                    number_equal(arena, left->number, right->number));
}

static bool spend_on_comparing(struct evaluator *evaluator, const struct expr *expr,
                               const struct value *left, const struct value *right)
{
    size_t smaller = value_bytes(value_bytes(left) < value_bytes(right) ? left : right);

    return evaluator_spend(evaluator, expr->span, smaller / BYTES_PER_STEP);
}

static const struct value *evaluate_equality(struct evaluator *evaluator, const struct expr *expr,
                                             const struct binding *bindings)
{
    const struct value *left = evaluate(evaluator, expr->operation.left, bindings);
    const struct value *right = left ? evaluate(evaluator, expr->operation.right, bindings) : NULL;

    if (!right || !spend_on_comparing(evaluator, expr, left, right))
        return NULL;
    enum truth equal = evaluator->dialect == DIALECT_RULES
                           ? partial_equal(evaluator, left, right)
                           : equal_in_terraform(evaluator->arena, left, right);
    enum truth later = equal == TRUTH_UNKNOWN && evaluator->dialect == DIALECT_TERRAFORM
                           ? partial_equal_in_dialect(evaluator, left, right)
                           : TRUTH_UNKNOWN;
    bool negated = expr->operation.kind == OPERATOR_NOT_EQUAL;
    const struct value *result =
        with_truth(evaluator,
                   evaluator_derive(evaluator, value_of_truth(negated ? truth_not(equal) : equal),
                                    OPERANDS(left, right)),
                   negated ? truth_not(later) : later);

    /* A comparison with null tells nothing of what is inside, so it need not read it. */
    if (evaluator->dialect == DIALECT_RULES &&
        (left->kind == VALUE_NULL || right->kind == VALUE_NULL))
        return result;
    return value_mark(evaluator->arena, result, value_holds(left) | value_holds(right));
}

static const struct value *calculate(struct evaluator *evaluator, const struct expr *expr,
                                     const struct value *left, const struct value *right)
{
    static const enum arithmetic operations[] = {
        [OPERATOR_ADD] = NUMBER_ADD,           [OPERATOR_SUBTRACT] = NUMBER_SUBTRACT,
        [OPERATOR_MULTIPLY] = NUMBER_MULTIPLY, [OPERATOR_DIVIDE] = NUMBER_DIVIDE,
        [OPERATOR_MODULO] = NUMBER_MODULO,
    };
    struct number result;

    if (left->kind == VALUE_UNKNOWN || right->kind == VALUE_UNKNOWN)
        return unknown_not_null(evaluator->arena, &type_number);
    if (!number_calculate(evaluator->arena, operations[expr->operation.kind], left->number,
                          right->number, &result))
        return evaluator_fail(evaluator, expr->span, "this operation has no result");
    return value_number(evaluator->arena, result);
}

static const struct value *apply_to_numbers(struct evaluator *evaluator, struct items operands,
                                            const void *context)
{
    const struct expr *expr = context;
    struct str problem;
    const struct value *left = convert(evaluator->arena, operands.at[0], &type_number, &problem);
    const struct value *right = convert(evaluator->arena, operands.at[1], &type_number, &problem);

    if (!left || !right || left->kind == VALUE_NULL || right->kind == VALUE_NULL)
        return NULL;
    const struct value *result =
        expr->operation.kind >= OPERATOR_ADD
            ? calculate(evaluator, expr, left, right)
            : value_of_truth(compare(evaluator->arena, expr->operation.kind, left, right));
    return result ? evaluator_derive(evaluator, result, operands) : NULL;
}

const struct value *evaluate_binary(struct evaluator *evaluator, const struct expr *expr,
                                    const struct binding *bindings)
{
    enum operator_kind kind = expr->operation.kind;

    if (kind == OPERATOR_AND || kind == OPERATOR_OR)
        return evaluator->dialect == DIALECT_RULES ? logic_in_rules(evaluator, expr, bindings)
                                                   : logic_in_terraform(evaluator, expr, bindings);
    if (kind == OPERATOR_EQUAL || kind == OPERATOR_NOT_EQUAL)
        return evaluate_equality(evaluator, expr, bindings);

    const struct value *left = number_operand(evaluator, expr->operation.left, bindings);
    const struct value *right =
        left ? number_operand(evaluator, expr->operation.right, bindings) : NULL;
    if (!right)
        return NULL;
    const struct value *plain = apply_to_numbers(evaluator, OPERANDS(left, right), expr);
    if (!plain || plain->kind != VALUE_UNKNOWN)
        return plain;
    return partial_improve(
        evaluator, plain,
        partial_by_cases(evaluator, OPERANDS(left, right), apply_to_numbers, expr));
}
