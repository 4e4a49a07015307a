#include "eval/hoist.h"

/* Beyond any depth of local names, so that no loop around the node makes it invariant. */
static const uint32_t always_varies = UINT32_MAX;

struct dependence {
    uint32_t reach; /* how many local names outside the expression it looks past; 0 for none */
    bool is_costly;
};

static uint32_t own_reach(const struct hoisting *hoisting, const struct expr *expr)
{
    if (hoisting->varies && hoisting->varies(expr))
        return always_varies;
    return expr->kind == EXPR_NAME ? expr->name.depth : expr->kind == EXPR_SPLAT_ITEM;
}

static bool is_costly(const struct hoisting *hoisting, const struct expr *expr)
{
    if (hoisting->only_costly)
        return expr->kind == EXPR_CALL || expr_names_bound(expr);
    return expr->kind != EXPR_LITERAL && expr->kind != EXPR_NAME;
}

static void assign_slot(struct hoisting *hoisting, struct expr *expr)
{
    expr->memo = (uint32_t)++hoisting->slots;
}

/* Leaves `memo` at 1 if the node is worth keeping. Its parent decides whether it gets a slot. */
static struct dependence visit(struct hoisting *hoisting, struct expr *expr, bool repeats)
{
    struct dependence whole = {own_reach(hoisting, expr), is_costly(hoisting, expr)};
    uint32_t names = expr_names_bound(expr);
    bool has_candidate = false;
    struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        uint32_t bound = i ? names : 0;
        struct dependence part = visit(hoisting, child, repeats || bound);

        if (part.reach > bound && part.reach - bound > whole.reach)
            whole.reach = part.reach - bound;
        whole.is_costly |= part.is_costly;
        has_candidate |= child->memo;
    }
    expr->memo = repeats && whole.is_costly && !whole.reach;
    for (size_t i = 0; has_candidate && (child = expr_child(expr, i)); i++) {
        /* What is kept whole need not be kept in parts, except in the body of its own loop. */
        if (expr->memo && !(i && names))
            child->memo = 0;
        else if (child->memo)
            assign_slot(hoisting, child);
    }
    return whole;
}

void hoist(struct hoisting *hoisting, struct expr *expr)
{
    visit(hoisting, expr, hoisting->repeats);
    if (expr->memo)
        assign_slot(hoisting, expr);
}
