#include "parser/parser.h"

void begin_declaration(struct parser *p, enum pack_declaration_kind kind, struct extent at,
                       const struct extent *name, const struct expr *title)
{
    struct pack_declaration *declaration = NEW(p->arena, struct pack_declaration);

    declaration->kind = kind;
    declaration->span = parser_span(p, at);
    if (name)
        declaration->name = build_name(p, *name);
    if (title)
        declaration->title = build_label(p, title);
    p->declaration = declaration;
    p->clauses = &declaration->clauses;
}

void add_parameter(struct parser *p, struct extent name)
{
    LIST_PUSH(p->arena, &p->declaration->parameters, build_name(p, name));
}

void finish_declaration(struct parser *p, struct extent at, struct expr *expr)
{
    p->declaration->span = parser_span(p, at);
    p->declaration->expr = expr;
    LIST_PUSH(p->arena, &p->rules->declarations, p->declaration);
}

void add_declaration(struct parser *p, enum pack_declaration_kind kind, struct extent at,
                     const struct extent *name, struct expr *expr)
{
    begin_declaration(p, kind, at, name, NULL);
    finish_declaration(p, at, expr);
}

struct clause *add_clause(struct parser *p, enum clause_kind kind, struct extent at,
                          const struct extent *name, struct expr *expr)
{
    struct clause *clause = NEW(p->arena, struct clause);

    clause->kind = kind;
    clause->span = parser_span(p, at);
    if (name)
        clause->name = build_name(p, *name);
    clause->expr = expr;
    LIST_PUSH(p->arena, p->clauses, clause);
    return clause;
}

void add_fix(struct parser *p, struct extent at, struct expr *target, struct expr *value,
             const struct extent *word, const struct extent *form, struct expr *condition)
{
    struct clause *clause = add_clause(p, CLAUSE_FIX, at, form, target);

    if (word)
        clause->key = build_name(p, *word);
    clause->value = value;
    clause->condition = condition;
}

struct clause_list *open_clause(struct parser *p, struct clause *clause)
{
    struct clause_list *outer = p->clauses;

    clause->braced = true;
    p->clauses = &clause->body;
    return outer;
}

void close_clause(struct parser *p, struct clause_list *outer, struct extent close)
{
    outer->items[outer->count - 1]->span.end = close.end;
    p->clauses = outer;
}

void add_test_step(struct parser *p, struct extent at, struct extent keyword,
                   const struct expr *operands, struct expr *value)
{
    LIST_PUSH(
        p->arena, &p->declaration->steps,
        (struct test_step){build_name(p, keyword), operands->items, value, parser_span(p, at)});
}
