#include "inputs/source/interpreter/hoisting.h"

#include "eval/function.h"

/* Beyond any depth of local names. */
static const uint32_t reaches_instance = UINT32_MAX;

struct dependence {
    uint32_t reach; /* how many local names outside the expression it looks past */
    bool is_dear;   /* only reading a value is quicker than looking up what was kept */
};

/* Two calls of `uuid()`, `timestamp()` or `bcrypt()` do not give one and the same unknown. */
static bool differs_each_time(const struct expr_call *call)
{
    return !call->arguments.count || (call->function && !strcmp(call->function->name, "bcrypt"));
}

static uint32_t own_reach(const struct expr *expr)
{
    if (expr->kind == EXPR_CALL)
        return differs_each_time(expr->call) ? reaches_instance : 0;
    if (expr->kind != EXPR_NAME)
        return expr->kind == EXPR_SPLAT_ITEM;
    struct str name = expr->name.text;

    if (!expr->name.depth &&
        (str_is(name, "count") || str_is(name, "each") || str_is(name, "self")))
        return reaches_instance;
    return expr->name.depth;
}

static struct dependence hoist_within(struct expr *expr, bool repeats)
{
    struct dependence whole = {own_reach(expr), expr->kind == EXPR_CALL || expr_names_bound(expr)};
    struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        uint32_t bound = i ? expr_names_bound(expr) : 0;
        struct dependence part = hoist_within(child, repeats || bound);

        if (part.reach > bound && part.reach - bound > whole.reach)
            whole.reach = part.reach - bound;
        whole.is_dear |= part.is_dear;
    }
    expr->memo = repeats && whole.is_dear && !whole.reach;
    /* What is kept whole need not be kept in parts, but for those within its own loop. */
    for (size_t i = 0; expr->memo && (child = expr_child(expr, i)); i++)
        child->memo &= i && expr_names_bound(expr);
    return whole;
}

void hoist(struct expr *expr, bool repeats)
{
    hoist_within(expr, repeats);
}
