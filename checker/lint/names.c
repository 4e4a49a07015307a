/* Names that nothing uses, and names that hide others. */
#include "checker/lint/linter.h"
#include "checker/policy/packs.h"
#include "checker/roots.h"
#include "eval/library.h"

struct binder {
    struct name name;
    bool is_used;
    struct binder *outer;
};

struct walker {
    struct complaints *complaints;
    struct arena *arena;
    const struct pack *pack;
    struct table used; /* by address, the definitions */
};

static bool is_exempt(struct str name)
{
    return !name.len || name.ptr[0] == '_';
}

static void complain(struct walker *walker, struct name name, struct str what, struct str hint)
{
    struct str message =
        str_format(walker->arena, "\"%.*s\" %.*s", STR_ARG(name.text), STR_ARG(what));

    complaints_add(walker->complaints, (struct complaint){name.span, TOPIC_NAME, message, hint});
}

static void report_unused(struct walker *walker, struct name name, struct str hint)
{
    if (!is_exempt(name.text))
        complain(walker, name, STR("is never used"), hint);
}

/* A func and a value never hide one another, since only a func can be called. */
static void report_shadowing(struct walker *walker, struct name name, const struct binder *outer,
                             const struct definition *definition)
{
    struct span hidden = {0};

    if (is_exempt(name.text))
        return;
    if (definition && definition->declaration->kind != DECLARATION_FUNC)
        hidden = definition->declaration->name.span;
    while (outer && !str_equal(outer->name.text, name.text))
        outer = outer->outer;
    hidden = outer ? outer->name.span : hidden;
    if (hidden.file)
        complain(walker, name,
                 str_format(walker->arena, "hides the one at %.*s:%u", STR_ARG(hidden.file->path),
                            file_position(hidden.file, hidden.start).line),
                 STR(""));
    else if (function_find(value_roots(), name.text) || str_is(name.text, "param"))
        complain(walker, name, STR("hides the root of that name"), STR(""));
}

static struct binder *bind(struct walker *walker, struct name name, struct binder *outer)
{
    report_shadowing(walker, name, outer, table_get(&walker->pack->names, name.text));
    return arena_copy(walker->arena, &(struct binder){name, false, outer}, sizeof *outer);
}

/* There is no way to name the key alone, so the value beside one need not be used. */
static struct binder *bind_loop(struct walker *walker, struct name key, struct name value,
                                struct binder *outer)
{
    struct binder *inner = bind(walker, value, key.text.len ? bind(walker, key, outer) : outer);

    inner->is_used = key.text.len;
    return inner;
}

static void unbind(struct walker *walker, const struct binder *inner, const struct binder *outer)
{
    for (; inner && inner != outer; inner = inner->outer)
        if (!inner->is_used)
            report_unused(walker, inner->name, STR("if that is meant, start the name with _"));
}

static void use_name(struct walker *walker, const struct expr_name *name, struct binder *scope)
{
    for (uint32_t depth = 1; scope && depth < name->depth; depth++)
        scope = scope->outer;
    if (name->symbol)
        *table_slot_of(&walker->used, name->symbol) = walker;
    else if (scope && name->depth)
        scope->is_used = true;
}

static void walk_expr(struct walker *walker, const struct expr *expr, struct binder *scope)
{
    struct binder *inner = scope;
    const struct expr *child;

    if (expr->kind == EXPR_NAME)
        use_name(walker, &expr->name, scope);
    else if (expr->kind == EXPR_CALL && expr->call->symbol)
        *table_slot_of(&walker->used, expr->call->symbol) = walker;
    else if (expr->kind == EXPR_SPLAT)
        inner = bind(walker, (struct name){0}, scope);
    else if (expr->kind == EXPR_FOR)
        inner = bind_loop(walker, expr->loop->key_name, expr->loop->value_name, scope);
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        walk_expr(walker, child, i ? inner : scope);
    unbind(walker, inner, scope);
}

static bool may_give_instances(const struct expr *expr)
{
    const struct definition *named = expr->kind == EXPR_NAME ? expr->name.symbol : NULL;

    return expr->kind == EXPR_CALL || (named && named->declaration->kind == DECLARATION_LET);
}

/* As in `for user in resources("...")` followed by `require false`. */
static bool only_names_findings(const struct step *loop)
{
    const struct step *check = step_under(loop);

    while (check && (check->clause->kind == CLAUSE_WHERE || check->clause->kind == CLAUSE_LET))
        check = step_under(check);
    return check && check->clause->kind >= CLAUSE_REQUIRE && !check->at &&
           (check->clause->expr->kind == EXPR_LITERAL || may_give_instances(loop->clause->expr));
}

static void walk_part(struct walker *walker, const struct part *part, struct binder *outer)
{
    struct binder *scope = outer;

    for (const struct step *step = part->first; step; step = step->next) {
        const struct clause *clause = step->clause;
        struct binder *inner = scope;

        walk_expr(walker, clause->expr, scope);
        for (size_t i = 0; i < step->details.count; i++)
            walk_expr(walker, step->details.items[i]->expr, scope);
        for (size_t i = 0; i < step->fixes.count; i++) {
            const struct clause *fix = step->fixes.items[i];

            walk_expr(walker, fix->expr, scope);
            if (fix->value)
                walk_expr(walker, fix->value, scope);
            if (fix->condition)
                walk_expr(walker, fix->condition, scope);
        }
        if (step->message)
            walk_expr(walker, step->message, scope);
        if (step->at)
            walk_expr(walker, step->at, scope);
        if (step->path)
            walk_expr(walker, step->path, scope);
        if (clause->kind == CLAUSE_FOR || clause->kind == CLAUSE_LET)
            inner = bind_loop(walker, clause->key, clause->name, scope);
        /* A finding is about the item of a `for`, whether or not a clause names that. */
        if (clause->kind == CLAUSE_FOR && only_names_findings(step))
            inner->is_used = true;
        if (step->part) {
            walk_part(walker, step->part, inner);
            unbind(walker, inner, scope);
        } else {
            scope = inner;
        }
    }
    unbind(walker, scope, outer);
}

static void walk_definition(struct walker *walker, const struct pack_declaration *declaration)
{
    struct name name = declaration->name;
    struct binder *scope = NULL;

    if (declaration->kind == DECLARATION_FUNC &&
        (function_find(library_families(DIALECT_RULES), name.text) ||
         function_find(input_functions(), name.text)))
        complain(walker, name, STR("hides the function of that name"), STR(""));
    else if (declaration->kind == DECLARATION_LET || declaration->kind == DECLARATION_TABLE)
        report_shadowing(walker, name, NULL, NULL);
    for (size_t i = 0; i < declaration->parameters.count; i++)
        scope = bind(walker, declaration->parameters.items[i], scope);
    if (declaration->expr && declaration->kind != DECLARATION_TABLE)
        walk_expr(walker, declaration->expr, scope);
    unbind(walker, scope, NULL);
}

/* Tests are resolved only when they run, so there a name counts by its spelling. */
static void walk_unresolved(struct walker *walker, const struct expr *expr)
{
    const struct definition *used = NULL;
    const struct expr *child;

    if (expr->kind == EXPR_NAME || expr->kind == EXPR_CALL)
        used = table_get(&walker->pack->names,
                         expr->kind == EXPR_NAME ? expr->name.text : expr->call->name.text);
    else if (expr->kind == EXPR_ATTRIBUTE &&
             str_is(span_text(expr->attribute.object->span), "param"))
        used = table_get(&walker->pack->params, expr->attribute.name.text);
    if (used)
        *table_slot_of(&walker->used, used) = walker;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        walk_unresolved(walker, child);
}

static void walk_test(struct walker *walker, const struct test_step_list *steps)
{
    for (size_t i = 0; i < steps->count; i++) {
        for (size_t j = 0; j < steps->items[i].operands.count; j++)
            walk_unresolved(walker, steps->items[i].operands.items[j]);
        if (steps->items[i].value)
            walk_unresolved(walker, steps->items[i].value);
    }
}

/* Whether a pack that may read any of its names is not available to say which ones it does. */
static bool has_unseen_readers(const struct pack *pack, const struct pack_list *linted)
{
    for (size_t i = 0; i < pack->friends.count; i++)
        if (!packs_find(linted, pack->friends.items[i].text))
            return true;
    return false;
}

void lint_names(struct complaints *complaints, const struct pack *pack,
                const struct pack_list *linted)
{
    struct arena *arena = complaints->places.arena;
    struct walker walker = {complaints, arena, pack, {.arena = arena}};

    for (size_t i = 0; i < pack->definitions.count; i++)
        walk_definition(&walker, pack->definitions.items[i]->declaration);
    for (size_t i = 0; i < pack->rules.count; i++) {
        walk_part(&walker, &pack->rules.items[i]->body, NULL);
        if (pack->rules.items[i]->severity_expr)
            walk_expr(&walker, pack->rules.items[i]->severity_expr, NULL);
    }
    for (size_t i = 0; i < pack->tests.count; i++)
        walk_test(&walker, &pack->tests.items[i]->steps);
    if (pack->when)
        walk_expr(&walker, pack->when, NULL);
    bool is_shared = has_unseen_readers(pack, linted);
    for (size_t i = 0; i < pack->definitions.count && !is_shared; i++) {
        const struct definition *definition = pack->definitions.items[i];
        struct name name = definition->declaration->name;

        if (!*table_slot_of(&walker.used, definition) && !definition->is_exported &&
            !definition->is_imported && !str_is(name.text, "verdict_record"))
            report_unused(&walker, name, STR(""));
    }
    for (size_t i = 0; i < pack->imports.count; i++)
        if (!pack->imports.items[i].is_used)
            complain(&walker, pack->imports.items[i].name, STR("is imported and never used"),
                     STR(""));
}
