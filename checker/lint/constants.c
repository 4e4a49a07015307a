/* Rules that check nothing, and conditions that no input can change. */
#include "checker/lint/linter.h"
#include "eval/equality.h"
#include "eval/function.h"

static void complain(struct complaints *complaints, struct span span, const char *message,
                     const char *hint)
{
    complaints_add(complaints,
                   (struct complaint){span, TOPIC_CONSTANT, str_of(message), str_of(hint)});
}

/* A name may be a switch that is constant on purpose, so only what is spelled out counts. */
static bool is_spelled_out(const struct expr *expr)
{
    const struct expr *child;

    if (expr->kind == EXPR_NAME ||
        (expr->kind == EXPR_CALL &&
         (!expr->call->function || expr->call->function->needs || !expr->call->arguments.count ||
          str_is(expr->call->name.text, "requested") ||
          str_starts_with(expr->call->name.text, STR("file")))))
        return false;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (!is_spelled_out(child))
            return false;
    return true;
}

static bool same_text(const struct expr *a, const struct expr *b)
{
    return str_equal(span_text(expr_ungroup(a)->span), span_text(expr_ungroup(b)->span));
}

/* `x != "a" || x != "b"`, which always holds, and `x == "a" && x == "b"`, which never does. */
static bool is_contrary(struct arena *arena, const struct expr *expr)
{
    enum operator_kind test =
        expr_is_binary(expr, OPERATOR_OR) ? OPERATOR_NOT_EQUAL : OPERATOR_EQUAL;
    const struct expr *a = expr_ungroup(expr->operation.left);
    const struct expr *b = expr_ungroup(expr->operation.right);

    if (expr_is_binary(a, expr->operation.kind))
        a = expr_ungroup(a->operation.right);
    return expr_is_binary(a, test) && expr_is_binary(b, test) &&
           same_text(a->operation.left, b->operation.left) &&
           a->operation.right->kind == EXPR_LITERAL && b->operation.right->kind == EXPR_LITERAL &&
           equal_in_content(arena, a->operation.right->literal, b->operation.right->literal) ==
               TRUTH_FALSE;
}

static bool is_length_against_zero(const struct expr *expr)
{
    const struct expr *left = expr->operation.left;

    return (expr_is_binary(expr, OPERATOR_GREATER_EQUAL) || expr_is_binary(expr, OPERATOR_LESS)) &&
           left->kind == EXPR_CALL && !left->call->symbol &&
           str_is(left->call->name.text, "length") &&
           str_is(span_text(expr->operation.right->span), "0");
}

static void check_condition(struct complaints *complaints, const struct expr *expr)
{
    if (is_spelled_out(expr))
        complain(complaints, expr->span, "this condition is constant", "it reads no input");
}

static void check_operation(struct complaints *complaints, const struct expr *expr)
{
    enum operator_kind kind = expr->operation.kind;

    if (kind == OPERATOR_AND || kind == OPERATOR_OR) {
        check_condition(complaints, expr->operation.left);
        check_condition(complaints, expr->operation.right);
        if (is_contrary(complaints->places.arena, expr))
            complain(complaints, expr->span,
                     kind == OPERATOR_OR ? "this condition is always true"
                                         : "this condition is never true",
                     kind == OPERATOR_OR ? "did you mean &&?" : "did you mean ||?");
    } else if (kind <= OPERATOR_GREATER_EQUAL &&
               same_text(expr->operation.left, expr->operation.right)) {
        complain(complaints, expr->span, "this condition is constant", "both sides are the same");
    } else if (is_length_against_zero(expr)) {
        complain(complaints, expr->span, "this condition is constant", "no length is below 0");
    }
}

static void walk_expr(struct complaints *complaints, const struct expr *expr)
{
    const struct expr *child;

    if (expr->kind == EXPR_BINARY && !is_spelled_out(expr))
        check_operation(complaints, expr);
    else if (expr->kind == EXPR_CONDITIONAL)
        check_condition(complaints, expr->conditional.condition);
    else if (expr->kind == EXPR_FOR && expr->loop->condition)
        check_condition(complaints, expr->loop->condition);
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        walk_expr(complaints, child);
}

/* `require false` and `forbid true`, which say that getting there is the fault. */
static bool is_refusal(const struct clause *clause)
{
    const struct expr *expr = clause->expr;

    return clause->kind >= CLAUSE_REQUIRE && expr->kind == EXPR_LITERAL &&
           expr->literal->kind == VALUE_BOOL &&
           expr->literal->boolean == (clause->kind == CLAUSE_FORBID);
}

/* Returns whether the part has a check. */
static bool walk_part(struct complaints *complaints, const struct part *part, bool is_guarded)
{
    const struct step *idle = NULL; /* the first `for` or `where` that no check follows */
    bool has_check = false;

    for (const struct step *step = part->first; step; step = step->next) {
        const struct clause *clause = step->clause;
        bool is_guard = clause->kind != CLAUSE_LET && clause->kind < CLAUSE_REQUIRE;

        walk_expr(complaints, clause->expr);
        if (step->message)
            walk_expr(complaints, step->message);
        if (clause->kind != CLAUSE_FOR && clause->kind != CLAUSE_LET &&
            !(is_guarded && is_refusal(clause)))
            check_condition(complaints, clause->expr);
        if (step->part && !walk_part(complaints, step->part, true))
            complain(complaints, clause->span, "this part checks nothing",
                     "add a require or a forbid");
        is_guarded |= is_guard && !step->part;
        if (step->part || clause->kind >= CLAUSE_REQUIRE) {
            has_check = true;
            idle = NULL;
        } else if (!idle && is_guard && clause->kind != CLAUSE_NEEDS) {
            idle = step;
        }
    }
    if (has_check && idle)
        complain(complaints, idle->clause->span, "no check follows this clause",
                 "it applies only to the clauses below it");
    return has_check;
}

void lint_constants(struct complaints *complaints, const struct pack *pack)
{
    for (size_t i = 0; i < pack->definitions.count; i++)
        if (pack->definitions.items[i]->declaration->expr)
            walk_expr(complaints, pack->definitions.items[i]->declaration->expr);
    for (size_t i = 0; i < pack->rules.count; i++) {
        const struct rule *rule = pack->rules.items[i];

        if (!walk_part(complaints, &rule->body, false))
            complain(complaints, rule->declaration->name.span, "this rule checks nothing",
                     "add a require or a forbid");
    }
}
