#include "checker/compile/compiler.h"
#include "checker/roots.h"
#include "checker/run/hash_join.h"
#include "eval/hoist.h"
#include "eval/library.h"

/* Stands for a func after an error about its name, so that no second one is reported. */
static const struct definition unresolved;

static bool is_func(const struct definition *definition)
{
    return definition && definition->declaration->kind == DECLARATION_FUNC;
}

static bool is_qualified(struct str name)
{
    return str_contains(name, STR("::"));
}

static void offer_definitions(const struct compiler *compiler, enum pack_declaration_kind kind,
                              struct nearest *search)
{
    const struct pack *pack = compiler->pack;

    if (compiler->diags->errors > MOST_ERRORS_WITH_SUGGESTIONS)
        return;
    for (size_t i = 0; i < pack->definitions.count; i++) {
        const struct pack_declaration *declaration = pack->definitions.items[i]->declaration;

        if (declaration->kind == kind)
            nearest_offer(search, declaration->name.text);
    }
}

static void report_unknown_name(struct compiler *compiler, const struct expr *expr,
                                const struct scope *scope)
{
    struct str name = expr->name.text;
    struct nearest search = {.wanted = name};
    struct diag *diag =
        diag_error(compiler->diags, expr->span, "there is no name \"%.*s\"", STR_ARG(name));

    if (table_get(&compiler->pack->params, name)) {
        diag_hint(compiler->diags, diag, "did you mean param.%.*s?", STR_ARG(name));
    } else if (is_func(table_get(&compiler->pack->names, name)) ||
               function_find(input_functions(), name)) {
        diag_hint(compiler->diags, diag, "it is a function: write %.*s(...)", STR_ARG(name));
    } else {
        for (; scope; scope = scope->outer)
            nearest_offer(&search, scope->name);
        offer_definitions(compiler, DECLARATION_LET, &search);
        offer_definitions(compiler, DECLARATION_TABLE, &search);
        function_family_offer(value_roots().at[0], &search);
        nearest_offer(&search, STR("param"));
        diag->hint = nearest_hint(compiler->diags->arena, &search);
        if (!search.best.len && str_contains(name, STR("_")))
            diag_hint(compiler->diags, diag, "if it is a resource type, write resources(\"%.*s\")",
                      STR_ARG(name));
    }
}

static void resolve_qualified_name(struct compiler *compiler, struct expr *expr)
{
    struct name name = {expr->name.text, expr->span};
    const struct definition *definition = find_qualified(compiler, name);

    if (is_func(definition))
        diag_error(compiler->diags, name.span, "this is a func: write %.*s(...)",
                   STR_ARG(name.text));
    else
        expr->name.symbol = definition;
}

static void resolve_free_name(struct resolver *resolver, struct expr *expr,
                              const struct scope *scope)
{
    struct compiler *compiler = resolver->context;
    struct name name = {expr->name.text, expr->span};
    const struct definition *definition = table_get(&compiler->pack->names, name.text);
    const struct function *root = function_find(value_roots(), name.text);

    if (is_qualified(name.text)) {
        resolve_qualified_name(compiler, expr);
    } else if (definition && !is_func(definition)) {
        expr->name.symbol = definition;
    } else if (root) {
        expr->kind = EXPR_CALL;
        expr->call = NEW(compiler->arena, struct expr_call);
        *expr->call = (struct expr_call){.name = name, .function = root};
    } else if (!str_is(name.text, "param")) {
        report_unknown_name(compiler, expr, scope);
    }
}

/* `core::length` and `provider::aws::arn_parse` name no pack. */
static bool calls_into_pack(const struct compiler *compiler, struct str name)
{
    struct str rest = name;

    if (!is_qualified(name))
        return false;
    return pack_find_import(compiler->pack, str_take(&rest, ':')) ||
           !(function_find(library_families(DIALECT_RULES), name) ||
             str_starts_with(name, STR("provider::")) || str_starts_with(name, STR("core::")));
}

static bool resolve_own_call(struct resolver *resolver, struct expr *expr)
{
    struct compiler *compiler = resolver->context;
    struct expr_call *call = expr->call;
    const struct definition *definition = table_get(&compiler->pack->names, call->name.text);

    if (calls_into_pack(compiler, call->name.text)) {
        definition = find_qualified(compiler, call->name);
        if (definition && !is_func(definition))
            diag_error(compiler->diags, call->name.span, "this is no func: write %.*s without ()",
                       STR_ARG(call->name.text));
        if (!is_func(definition)) {
            call->symbol = &unresolved;
            return true;
        }
    } else if (!is_func(definition)) {
        call->function = function_find(input_functions(), call->name.text);
        return call->function;
    }
    size_t wanted = definition->declaration->parameters.count;
    if (call->expands)
        diag_error(compiler->diags, expr->span, "... cannot be used with a func");
    else if (call->arguments.count != wanted)
        diag_error(compiler->diags, call->name.span, "%.*s takes %zu argument%s, not %zu",
                   STR_ARG(call->name.text), wanted, wanted == 1 ? "" : "s", call->arguments.count);
    call->symbol = definition;
    return true;
}

static void offer_own_functions(struct resolver *resolver, struct nearest *search)
{
    const struct compiler *compiler = resolver->context;
    struct function_families families = input_functions();

    offer_definitions(compiler, DECLARATION_FUNC, search);
    for (size_t i = 0; i < families.count; i++)
        function_family_offer(families.at[i], search);
}

static bool is_param_root(const struct expr *expr)
{
    return expr->kind == EXPR_NAME && !expr->name.depth && !expr->name.symbol &&
           str_is(expr->name.text, "param");
}

/* `param.name` becomes a name for that parameter. */
static void resolve_param(struct compiler *compiler, struct expr *expr)
{
    struct name name = expr->attribute.name;
    struct nearest search = {.wanted = name.text};

    expr->kind = EXPR_NAME;
    expr->name = (struct expr_name){.text = name.text,
                                    .symbol = table_get(&compiler->pack->params, name.text)};
    if (expr->name.symbol)
        return;
    offer_definitions(compiler, DECLARATION_PARAM, &search);
    diag_error(compiler->diags, name.span, "pack %.*s has no parameter \"%.*s\"",
               STR_ARG(compiler->pack->name), STR_ARG(name.text))
        ->hint = nearest_hint(compiler->diags->arena, &search);
}

static unsigned needs_of_definition(struct compiler *compiler, const void *symbol, struct span span)
{
    const struct definition *used = symbol;

    if (!used)
        return 0;
    if (used->pack == compiler->pack)
        compile_definition(compiler,
                           table_get(pack_table_for(compiler->pack, used->declaration),
                                     used->declaration->name.text),
                           span);
    compiler->may_need |= used->may_need;
    return used->needs;
}

static void note_types(struct compiler *compiler, const struct expr_call *call)
{
    for (size_t i = 0; compiler->rule && i < call->arguments.count; i++) {
        const struct expr *type = call->arguments.items[i];

        if (type->kind == EXPR_LITERAL && type->literal->kind == VALUE_STRING)
            LIST_PUSH(compiler->arena, &compiler->rule->types,
                      (struct name){type->literal->string, type->span});
    }
}

/* What the node itself needs, apart from its children. */
static unsigned own_needs(struct compiler *compiler, struct expr *expr)
{
    if (expr->kind == EXPR_ATTRIBUTE && is_param_root(expr->attribute.object))
        resolve_param(compiler, expr);
    else if (is_param_root(expr))
        diag_error(compiler->diags, expr->span, "a parameter is read as param.NAME");

    if (expr->kind == EXPR_NAME)
        return needs_of_definition(compiler, expr->name.symbol, expr->span);
    if (expr->kind != EXPR_CALL)
        return 0;
    if (!expr->call->function)
        return needs_of_definition(compiler, expr->call->symbol, expr->call->name.span);
    if (root_takes_types(expr->call->function))
        note_types(compiler, expr->call);
    compiler->may_need |= expr->call->function->needs;
    return expr->call->function->needs;
}

/* Whether evaluation can pass over the children after the first. A rule is not skipped for what
 * those need until it gets there, so it can ask `input.kind` and go on accordingly. */
static bool is_selective(const struct expr *expr)
{
    if (expr->kind == EXPR_BINARY)
        return expr->operation.kind == OPERATOR_AND || expr->operation.kind == OPERATOR_OR;
    return expr->kind == EXPR_CONDITIONAL;
}

/* Returns what an input must offer for the expression to be evaluated at all. */
static unsigned analyse(struct compiler *compiler, struct expr *expr)
{
    unsigned needs = own_needs(compiler, expr);
    struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        unsigned of_child = analyse(compiler, child);

        if (i == 0 || !is_selective(expr))
            needs |= of_child;
    }
    hash_join_attach(compiler->arena, expr);
    return needs;
}

unsigned compile_expression(struct compiler *compiler, struct expr *expr, const struct scope *scope)
{
    struct resolver resolver = {.dialect = DIALECT_RULES,
                                .diags = compiler->diags,
                                .context = compiler,
                                .name = resolve_free_name,
                                .call = resolve_own_call,
                                .offer_functions = offer_own_functions};

    resolve(&resolver, expr, scope);
    unsigned needs = analyse(compiler, expr);
    struct hoisting hoisting = {.repeats = true, .slots = compiler->pack->slot_count};
    hoist(&hoisting, expr);
    compiler->pack->slot_count = hoisting.slots;
    return needs;
}
