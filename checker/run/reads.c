#include "checker/run/reads.h"

#include "core/show.h"
#include "inputs/instance.h"

/* More than this would bury the one that matters. */
enum { MOST_READS = 6, MOST_ITEMS_SHOWN = 10 };

static bool has_truth(struct evaluator *evaluator, const struct expr *expr,
                      const struct binding *bindings, enum truth truth)
{
    const struct value *value = evaluate_condition(evaluator, expr, bindings);

    return value && truth_of_value(value) == truth;
}

const struct expr *reads_culprit(struct evaluator *evaluator, const struct expr *condition,
                                 const struct binding *bindings, enum truth truth)
{
    const struct expr *expr = expr_ungroup(condition);
    enum operator_kind settled_by = truth == TRUTH_FALSE ? OPERATOR_AND : OPERATOR_OR;

    if (expr->kind == EXPR_UNARY && expr->operation.kind == OPERATOR_NOT)
        return reads_culprit(evaluator, expr->operation.left, bindings, truth_not(truth));
    if (expr->kind != EXPR_BINARY || truth == TRUTH_UNKNOWN || expr->operation.kind != settled_by)
        return expr;
    bool left = has_truth(evaluator, expr->operation.left, bindings, truth);
    return reads_culprit(evaluator, left ? expr->operation.left : expr->operation.right, bindings,
                         truth);
}

static bool is_read(const struct expr *expr)
{
    while (expr->kind == EXPR_ATTRIBUTE || expr->kind == EXPR_INDEX || expr->kind == EXPR_SPLAT)
        expr = expr_child(expr, 0);
    /* A root such as `var` has become a call, but is written as a name. */
    return expr->kind == EXPR_NAME ||
           (expr->kind == EXPR_CALL && expr->span.end == expr->call->name.span.end);
}

static void gather(struct evaluator *evaluator, const struct expr *expr,
                   const struct binding *bindings, struct read_list *reads)
{
    const struct expr *child;

    if (!is_read(expr)) {
        /* What a loop binds has no one value. */
        size_t count = expr->kind == EXPR_FOR || expr->kind == EXPR_SPLAT ? 1 : SIZE_MAX;

        for (size_t i = 0; i < count && (child = expr_child(expr, i)); i++)
            gather(evaluator, child, bindings, reads);
        return;
    }
    for (size_t i = 0; i < reads->count; i++)
        if (str_equal(span_text(reads->items[i].expr->span), span_text(expr->span)))
            return;
    const struct value *value =
        reads->count < MOST_READS ? evaluate(evaluator, expr, bindings) : NULL;
    if (value)
        LIST_PUSH(evaluator->arena, reads, (struct read){expr, value});
}

struct read_list reads_of(struct evaluator *evaluator, const struct expr *expr,
                          const struct binding *bindings)
{
    struct read_list reads = {0};

    evaluator->unheard = true;
    gather(evaluator, expr, bindings, &reads);
    evaluator->unheard = false;
    return reads;
}

void reads_add_spelling(struct buffer *out, struct span span)
{
    struct str rest = span_text(span);

    while (rest.len) {
        buffer_add(out, str_trim(str_take(&rest, '\n')));
        if (rest.len)
            buffer_add_char(out, ' ');
    }
}

/* An instance is far too much to show, and its address says which it is. */
static const struct value *abridged(struct arena *arena, const struct value *value)
{
    struct value_list addresses = {0};

    if (instance_of_value(value))
        return value_inherit(arena, value_member(value, STR("address")), value);
    if (!value_is_sequence(value) || !value_count(value) ||
        !instance_of_value(value_child(value, 0)))
        return value;
    for (size_t i = 0; i < value_count(value); i++)
        LIST_PUSH(arena, &addresses, abridged(arena, value_child(value, i)));
    return value_inherit(arena, value_tuple(arena, &addresses), value);
}

/* A long list is usually of things that have nothing to do with this finding. Were it shown, the
 * message, and so the finding's fingerprint, would change with each of them. */
static void add_value(struct buffer *out, struct fingerprinter *fingerprinter, struct arena *arena,
                      const struct value *value)
{
    if (!value->marks && value_items(value).count > MOST_ITEMS_SHOWN) {
        buffer_add(out, STR("a long list"));
        return;
    }
    value = abridged(arena, value);
    show_value(out, value);
    fingerprinter_add(fingerprinter, value);
}

void reads_describe(struct buffer *out, struct fingerprinter *fingerprinter,
                    struct evaluator *evaluator, const struct expr *expr,
                    const struct expr *culprit, const struct binding *bindings)
{
    struct read_list reads = reads_of(evaluator, culprit, bindings);

    reads_add_spelling(out, expr->span);
    for (size_t i = 0; i < reads.count; i++) {
        buffer_add(out, i ? STR(", ") : STR(" ("));
        if (reads.items[i].expr == expr)
            buffer_add(out, STR("it"));
        else
            reads_add_spelling(out, reads.items[i].expr->span);
        buffer_add(out, STR(" is "));
        add_value(out, fingerprinter, evaluator->arena, reads.items[i].value);
    }
    if (reads.count)
        buffer_add_char(out, ')');
}
