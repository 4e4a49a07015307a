#include "checker/compile/compiler.h"
#include "checker/tables.h"
#include "core/limits.h"

static void report_repeat(struct compiler *compiler, struct name again, struct name first)
{
    struct diag *diag =
        diag_error(compiler->diags, again.span, "\"%.*s\" is declared twice", STR_ARG(again.text));

    diag_hint(compiler->diags, diag, "the first is at %.*s:%u", STR_ARG(first.span.file->path),
              file_position(first.span.file, first.span.start).line);
}

static void declare(struct compiler *compiler, const struct pack_declaration *declaration)
{
    struct pack *pack = compiler->pack;
    struct name name = declaration->name;
    void **entry = table_slot(pack_table_for(pack, declaration), name.text);

    if (*entry) {
        report_repeat(compiler, name, ((const struct definition *)*entry)->declaration->name);
        return;
    }
    struct definition *definition = NEW(compiler->arena, struct definition);
    *definition =
        (struct definition){.declaration = declaration, .pack = pack, .slot = ++pack->slot_count};
    *entry = definition;
    LIST_PUSH(compiler->arena, &pack->definitions, definition);
    if (declaration->kind == DECLARATION_PARAM)
        LIST_PUSH(compiler->arena, &pack->parameters, definition);
}

static const struct scope *parameter_scope(struct compiler *compiler, const struct name_list *names)
{
    struct scope *scopes = NEW_ARRAY(compiler->arena, struct scope, names->count);
    struct table seen = {.arena = compiler->arena};

    for (size_t i = 0; i < names->count; i++) {
        scopes[i] = (struct scope){names->items[i].text, i ? &scopes[i - 1] : NULL};
        if (!table_add(&seen, names->items[i].text))
            diag_error(compiler->diags, names->items[i].span, "this parameter is named twice");
    }
    return names->count ? &scopes[names->count - 1] : NULL;
}

void compile_definition(struct compiler *compiler, struct definition *definition,
                        struct span used_at)
{
    const struct pack_declaration *declaration = definition->declaration;
    struct compiler own = *compiler;

    if (definition->progress == COMPILING)
        diag_error(compiler->diags, used_at, "\"%.*s\" is defined in terms of itself",
                   STR_ARG(declaration->name.text));
    if (definition->progress != UNCOMPILED)
        return;
    own.rule = NULL;
    own.may_need = 0;
    own.depth += declaration->expr ? declaration->expr->height : 0;
    if (own.depth > LIMIT_EVALUATION_DEPTH) {
        diag_error(compiler->diags, used_at,
                   "names depend on each other past the limit of %d levels",
                   LIMIT_EVALUATION_DEPTH);
        return;
    }
    definition->progress = COMPILING;
    if (declaration->kind == DECLARATION_TABLE)
        definition->table = table_load(own.arena, own.pack, declaration->expr, own.diags);
    else if (declaration->expr)
        definition->needs = compile_expression(&own, declaration->expr,
                                               parameter_scope(&own, &declaration->parameters));
    definition->may_need = own.may_need;
    definition->progress = COMPILED;
}

static void compile_use(struct compiler *compiler, const struct pack_declaration *declaration,
                        struct table *rules)
{
    struct pack *pack = compiler->pack;

    if (declaration->kind == DECLARATION_TEST) {
        LIST_PUSH(compiler->arena, &pack->tests, declaration);
    } else if (declaration->kind == DECLARATION_WHEN) {
        if (pack->when)
            diag_error(compiler->diags, declaration->span, "the pack has a `when` already");
        pack->when = declaration->expr;
        compile_expression(compiler, declaration->expr, NULL);
    } else if (declaration->kind == DECLARATION_EXPORT && !pack->is_heading) {
        for (size_t i = 0; i < declaration->parameters.count; i++)
            compile_export(compiler, declaration->parameters.items[i]);
    } else if (declaration->kind == DECLARATION_FRIEND) {
        for (size_t i = 0; i < declaration->parameters.count; i++)
            LIST_PUSH(compiler->arena, &pack->friends, declaration->parameters.items[i]);
    } else if (declaration->kind == DECLARATION_INCLUDE && !pack->is_heading) {
        compile_include(compiler, declaration);
    } else if (declaration->kind == DECLARATION_RULE) {
        struct rule *rule = compile_rule(compiler, declaration);
        void **entry = table_slot(rules, declaration->name.text);

        if (*entry)
            report_repeat(compiler, declaration->name,
                          ((const struct rule *)*entry)->declaration->name);
        *entry = rule;
        LIST_PUSH(compiler->arena, &pack->rules, rule);
    }
}

static int compare_rules(const void *a, const void *b)
{
    return str_compare((*(struct rule *const *)a)->info.id, (*(struct rule *const *)b)->info.id);
}

bool pack_compile(struct arena *arena, struct pack *pack, struct diags *diags)
{
    struct compiler compiler = {.arena = arena, .pack = pack, .diags = diags};
    struct LIST(const struct pack_declaration *) all = {0};
    struct table rules = {.arena = arena};
    size_t errors = diags->errors;

    pack->names.arena = pack->params.arena = arena;
    for (size_t i = 0; i < pack->files.count; i++)
        for (size_t j = 0; j < pack->files.items[i]->declarations.count; j++)
            LIST_PUSH(arena, &all, pack->files.items[i]->declarations.items[j]);

    for (size_t i = 0; i < all.count; i++)
        if (all.items[i]->kind >= DECLARATION_PARAM && all.items[i]->kind <= DECLARATION_FUNC)
            declare(&compiler, all.items[i]);
    for (size_t i = 0; i < pack->definitions.count; i++)
        compile_definition(&compiler, pack->definitions.items[i],
                           pack->definitions.items[i]->declaration->name.span);
    for (size_t i = 0; i < all.count; i++)
        compile_use(&compiler, all.items[i], &rules);
    LIST_SORT(&pack->rules, compare_rules);
    pack->is_compiled = true;
    return diags->errors == errors;
}
