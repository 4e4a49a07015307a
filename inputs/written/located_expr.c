#include "inputs/written/located_expr.h"

struct located_expr located_expr_defining(const struct module_call *call,
                                          const struct declaration *declaration)
{
    if (declaration && declaration->kind == DECLARES_LOCAL)
        return located_expr_of(call, declaration->block, declaration->argument);
    if (!declaration || declaration->kind != DECLARES_VARIABLE || !call->parent)
        return (struct located_expr){0};
    return located_expr_of(call->parent, call->declaration->block,
                           table_get(&call->declaration->arguments, declaration->name));
}

struct str dotted(struct arena *arena, struct str path, struct str name)
{
    return path.len ? str_format(arena, "%.*s.%.*s", STR_ARG(path), STR_ARG(name)) : name;
}

static struct str address_in_module(struct arena *arena, const struct block *top,
                                    const struct argument *argument)
{
    struct str address = top->type.text;
    struct str alias = STR("");

    if (str_is(address, "locals") && argument)
        return dotted(arena, STR("local"), argument->name.text);
    if (str_is(address, "provider"))
        alias = expr_literal_text(body_expr(&top->body, "alias"));
    else if (str_is(address, "variable"))
        address = STR("var");
    else if (str_is(address, "resource"))
        address = STR("");
    for (size_t i = 0; i < top->labels.count; i++)
        address = dotted(arena, address, top->labels.items[i].text);
    return alias.len ? dotted(arena, address, alias) : address;
}

struct str located_expr_address(struct arena *arena, const struct located_expr *located)
{
    if (!located->top)
        return located->argument ? located->argument->name.text : STR("");
    return address_in_call(arena, located->call,
                           address_in_module(arena, located->top, located->argument));
}
