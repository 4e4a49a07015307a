#include "eval/resolve.h"

#include "eval/library.h"

static void resolve_name(struct resolver *resolver, struct expr *expr, const struct scope *scope)
{
    uint32_t depth = 1;

    for (const struct scope *each = scope; each; each = each->outer, depth++) {
        if (str_equal(each->name, expr->name.text)) {
            expr->name.depth = depth;
            return;
        }
    }
    expr->name.depth = 0;
    if (resolver->name)
        resolver->name(resolver, expr, scope);
}

static void report_unknown_function(struct resolver *resolver, struct name name)
{
    struct function_families families = library_families(resolver->dialect);
    struct nearest search = {.wanted = name.text};

    for (size_t i = 0; i < families.count; i++)
        function_family_offer(families.at[i], &search);
    if (resolver->offer_functions)
        resolver->offer_functions(resolver, &search);
    diag_error(resolver->diags, name.span, "there is no function \"%.*s\"", STR_ARG(name.text))
        ->hint = search.best.len ? nearest_hint(resolver->diags->arena, &search)
                                 : STR("`tfverdict functions` lists them");
}

static void resolve_call(struct resolver *resolver, struct expr *expr)
{
    struct expr_call *call = expr->call;

    if (!resolver->call || !resolver->call(resolver, expr))
        call->function = function_find(library_families(resolver->dialect), call->name.text);
    if (resolver->dialect != DIALECT_RULES || call->symbol)
        return;
    if (!call->function) {
        report_unknown_function(resolver, call->name);
    } else if (!call->expands) {
        struct str problem =
            function_arity_problem(resolver->diags->arena, call->function, call->arguments.count);

        if (problem.len)
            diag_error(resolver->diags, call->name.span, "%s", problem.ptr);
    }
}

static bool is_type_argument(const struct expr *expr, size_t index)
{
    return expr->kind == EXPR_CALL && expr->call->function &&
           expr->call->function->flags & FUNCTION_ENDS_IN_TYPE &&
           index + 1 == expr->call->arguments.count;
}

void resolve(struct resolver *resolver, struct expr *expr, const struct scope *scope)
{
    struct scope key = {.outer = scope};
    struct scope item = {.outer = scope};
    const struct scope *inner = scope;
    struct expr *child;

    if (expr->kind == EXPR_NAME) {
        resolve_name(resolver, expr, scope);
    } else if (expr->kind == EXPR_CALL) {
        resolve_call(resolver, expr);
    } else if (expr->kind == EXPR_SPLAT) {
        inner = &item;
    } else if (expr->kind == EXPR_FOR) {
        key.name = expr->loop->key_name.text;
        item = (struct scope){expr->loop->value_name.text, key.name.len ? &key : scope};
        inner = &item;
    }
    /* The first child of a splat or a `for` is the collection, which is outside what it binds. */
    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        if (is_type_argument(expr, i))
            resolve_terraform(child, NULL);
        else
            resolve(resolver, child, i ? inner : scope);
    }
}

void resolve_terraform(struct expr *expr, const struct scope *scope)
{
    resolve(&(struct resolver){.dialect = DIALECT_TERRAFORM}, expr, scope);
}
