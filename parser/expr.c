#include "parser/expr.h"

static struct expr *one_of(size_t index, struct expr *first, struct expr *second,
                           struct expr *third)
{
    return index == 0 ? first : index == 1 ? second : index == 2 ? third : NULL;
}

static struct expr *loop_child(const struct expr_for *loop, size_t index)
{
    if (index == 0)
        return loop->collection;
    return one_of(loop->key ? index - 1 : index, loop->key, loop->value, loop->condition);
}

static struct expr *list_child(const struct expr_list *list, size_t index)
{
    return index < list->count ? list->items[index] : NULL;
}

struct expr *expr_child(const struct expr *expr, size_t index)
{
    switch (expr->kind) {
    case EXPR_ATTRIBUTE:
        return one_of(index, expr->attribute.object, NULL, NULL);
    case EXPR_INDEX:
        return one_of(index, expr->index.collection, expr->index.key, NULL);
    case EXPR_SPLAT:
        return one_of(index, expr->splat.source, expr->splat.each, NULL);
    case EXPR_CALL:
        return list_child(&expr->call->arguments, index);
    case EXPR_UNARY:
    case EXPR_BINARY:
        return one_of(index, expr->operation.left, expr->operation.right, NULL);
    case EXPR_CONDITIONAL:
        return one_of(index, expr->conditional.condition, expr->conditional.if_true,
                      expr->conditional.if_false);
    case EXPR_TUPLE:
    case EXPR_TEMPLATE:
        return list_child(&expr->items, index);
    case EXPR_OBJECT:
        if (index / 2 >= expr->pairs.count)
            return NULL;
        return index % 2 ? expr->pairs.items[index / 2].value : expr->pairs.items[index / 2].key;
    case EXPR_FOR:
        return loop_child(expr->loop, index);
    case EXPR_JOIN:
    case EXPR_GROUP:
        return one_of(index, expr->inner, NULL, NULL);
    case EXPR_INVALID:
    case EXPR_LITERAL:
    case EXPR_NAME:
    case EXPR_SPLAT_ITEM:
        break;
    }
    return NULL;
}

const struct expr *expr_ungroup(const struct expr *expr)
{
    while (expr->kind == EXPR_GROUP)
        expr = expr->inner;
    return expr;
}
