#include "checker/compile/compiler.h"
#include "checker/run/hash_join.h"
#include "core/limits.h"

static const struct scope *bind(struct compiler *compiler, struct name name,
                                const struct scope *outer)
{
    if (!name.text.len)
        return outer;
    return arena_copy(compiler->arena, &(struct scope){name.text, outer}, sizeof *outer);
}

static const struct scope *scope_after(struct compiler *compiler, const struct clause *clause,
                                       const struct scope *scope)
{
    if (clause->kind != CLAUSE_FOR && clause->kind != CLAUSE_LET)
        return scope;
    return bind(compiler, clause->name, bind(compiler, clause->key, scope));
}

/* In the arms of a conditional, a level may be a bare word as it may when it stands alone. */
static void quote_levels(struct compiler *compiler, struct expr *expr)
{
    enum severity level;

    if (expr->kind == EXPR_CONDITIONAL) {
        quote_levels(compiler, expr->conditional.if_true);
        quote_levels(compiler, expr->conditional.if_false);
    } else if (expr->kind == EXPR_NAME && severity_parse(expr->name.text, &level)) {
        expr->literal = value_string(compiler->arena, expr->name.text);
        expr->kind = EXPR_LITERAL;
    }
}

static void compile_severity(struct compiler *compiler, const struct clause *clause)
{
    struct rule *rule = compiler->rule;
    struct expr *expr = clause->expr;
    bool is_string = expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_STRING;
    struct nearest search = {.wanted = is_string ? expr->literal->string : span_text(expr->span)};

    if (severity_parse(search.wanted, &rule->severity))
        return;
    if (!is_string &&
        (expr->kind != EXPR_NAME || table_get(&compiler->pack->names, search.wanted))) {
        quote_levels(compiler, expr);
        rule->severity_expr = expr;
        rule->body.needs |= compile_expression(compiler, expr, NULL);
        return;
    }
    for (enum severity each = SEVERITY_NOTE; each <= SEVERITY_ERROR; each++)
        nearest_offer(&search, str_of(severity_name(each)));
    diag_error(compiler->diags, expr->span, "a severity is error, warning or note")->hint =
        nearest_hint(compiler->diags->arena, &search);
}

/* A clause about the rule as a whole. */
static void compile_heading(struct compiler *compiler, const struct clause *clause)
{
    const struct expr *expr = clause->expr;

    if (clause->kind == CLAUSE_SEVERITY) {
        compile_severity(compiler, clause);
    } else if (clause->kind == CLAUSE_UNKNOWN) {
        compiler->rule->unknown_warns = true;
        if (!str_is(clause->name.text, "warn"))
            diag_error(compiler->diags, clause->name.span, "only `warn` can follow `unknown`");
    } else if (expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_STRING) {
        compiler->rule->info.help = str_trim(expr->literal->string);
    } else if (expr->kind != EXPR_INVALID) {
        diag_error(compiler->diags, expr->span, "help is plain text; values belong in a message");
    }
}

static void compile_fix(struct compiler *compiler, struct step *step, struct clause *clause,
                        const struct scope *scope)
{
    struct name word = clause->key;
    struct name form = clause->name;

    if (clause->value && word.text.len && !str_is(word.text, "replaces"))
        diag_error(compiler->diags, word.span, "only `replaces` and `if` can follow a fix's value");
    if (!clause->value && !(str_is(word.text, "as") &&
                            (str_is(form.text, "attribute") || str_is(form.text, "block"))))
        diag_error(compiler->diags, span_join(word.span, form.span),
                   "a fix ends in `= VALUE`, `as attribute` or `as block`");
    if (clause->value)
        compile_expression(compiler, clause->value, scope);
    if (clause->condition)
        compile_expression(compiler, clause->condition, scope);
    LIST_PUSH(compiler->arena, &step->fixes, clause);
}

/* A `message`, `detail`, `at`, `path` or `fix`. */
static void attach(struct compiler *compiler, struct step *step, struct clause *clause,
                   const struct scope *scope)
{
    enum clause_kind above = step ? step->clause->kind : CLAUSE_FOR;
    bool is_message = clause->kind == CLAUSE_MESSAGE;

    if (!step || (above != CLAUSE_REQUIRE && above != CLAUSE_FORBID &&
                  !(above == CLAUSE_NEEDS && is_message))) {
        diag_error(compiler->diags, clause->span, "this must follow a require or a forbid");
        return;
    }
    compile_expression(compiler, clause->expr, scope);
    if (clause->kind == CLAUSE_FIX) {
        compile_fix(compiler, step, clause, scope);
        return;
    }
    if (clause->kind == CLAUSE_DETAIL) {
        for (size_t i = 0; i < step->details.count; i++)
            if (str_equal(step->details.items[i]->name.text, clause->name.text))
                diag_error(compiler->diags, clause->name.span, "the check has this detail already");
        LIST_PUSH(compiler->arena, &step->details, clause);
        return;
    }
    const struct expr **slot = clause->kind == CLAUSE_AT ? &step->at : &step->path;
    slot = is_message ? &step->message : slot;
    if (*slot)
        diag_error(compiler->diags, clause->span, "the check above has one of these already");
    *slot = clause->expr;
}

static void compile_part(struct compiler *compiler, struct part *part,
                         const struct clause_list *clauses, const struct scope *scope);

/* `under` is the first step under `loop`. A `where` with braces lets all items reach what follows.
 */
static void find_join(struct compiler *compiler, struct step *loop, const struct step *under)
{
    const struct clause *clause = loop->clause;

    if (clause->kind == CLAUSE_FOR && under && under->clause->kind == CLAUSE_WHERE && !under->part)
        loop->hash_join = hash_join_find(compiler->arena, clause->expr, under->clause->expr,
                                         clause->key.text.len);
}

static struct step *compile_step(struct compiler *compiler, struct part *part,
                                 const struct clause *clause, const struct scope **scope)
{
    struct step *step = NEW(compiler->arena, struct step);
    unsigned needs = compile_expression(compiler, clause->expr, *scope);
    const struct scope *inner = scope_after(compiler, clause, *scope);

    step->clause = clause;
    step->checks_before = compiler->rule->check_count;
    compiler->rule->check_count += step_is_check(step);
    if (!clause->braced) {
        part->needs |= needs;
        *scope = inner;
        return step;
    }
    struct part *braces = NEW(compiler->arena, struct part);
    *braces =
        (struct part){.needs = needs, .number = compiler->rule->part_count++, .span = clause->span};
    compile_part(compiler, braces, &clause->body, inner);
    step->part = braces;
    compiler->rule->needs_of_braces |= braces->needs;
    find_join(compiler, step, braces->first);
    return step;
}

static void compile_part(struct compiler *compiler, struct part *part,
                         const struct clause_list *clauses, const struct scope *scope)
{
    const struct step **link = &part->first;
    struct step *last = NULL;
    unsigned headings = 0;

    for (size_t i = 0; i < clauses->count; i++) {
        struct clause *clause = clauses->items[i];

        if (clause->kind >= CLAUSE_SEVERITY) {
            if (part->number)
                diag_error(compiler->diags, clause->span,
                           "this is about the whole rule, so it cannot stand in inner braces");
            else if (headings & 1U << clause->kind && clause->kind != CLAUSE_META)
                diag_error(compiler->diags, clause->span, "the rule has one of these already");
            headings |= 1U << clause->kind;
            if (clause->kind != CLAUSE_META)
                compile_heading(compiler, clause);
        } else if (clause->kind >= CLAUSE_MESSAGE) {
            attach(compiler, last, clause, scope);
        } else {
            struct step *step = compile_step(compiler, part, clause, &scope);

            if (last && !last->part)
                find_join(compiler, last, step);
            *link = last = step;
            link = &last->next;
        }
    }
}

/* Each loop nests the steps after it, and running them recurses. */
static size_t count_bindings(const struct clause_list *clauses)
{
    size_t count = 0;

    for (size_t i = 0; i < clauses->count; i++) {
        const struct clause *clause = clauses->items[i];

        count += clause->kind == CLAUSE_FOR || clause->kind == CLAUSE_LET;
        count += count_bindings(&clause->body);
    }
    return count;
}

struct rule *compile_rule(struct compiler *compiler, const struct pack_declaration *declaration)
{
    struct rule *rule = NEW(compiler->arena, struct rule);

    rule->info.id = str_format(compiler->arena, "%.*s.%.*s", STR_ARG(compiler->pack->name),
                               STR_ARG(declaration->name.text));
    rule->info.title = declaration->title.text;
    rule->info.meta = compile_meta(compiler, &declaration->clauses);
    rule->info.is_builtin = compiler->pack->builtin;
    rule->pack = compiler->pack;
    rule->declaration = declaration;
    rule->body.span = declaration->span;
    rule->part_count = 1;
    rule->severity = SEVERITY_ERROR;
    if (count_bindings(&declaration->clauses) > LIMIT_NESTING) {
        diag_error(compiler->diags, declaration->name.span,
                   "the rule is past the limit of %d for and let clauses", LIMIT_NESTING);
        return rule;
    }
    compiler->rule = rule;
    compiler->may_need = 0;
    compile_part(compiler, &rule->body, &declaration->clauses, NULL);
    rule->may_need = compiler->may_need;
    compiler->rule = NULL;
    return rule;
}
