#include "parser/parse.h"

#include "parser/errors.h"
#include "parser/grammar.tab.h"

/* True if the whole file was read without an error. */
static bool run(struct parser *p, int start, enum frame_kind outermost)
{
    if (!check_readable(p->file, p->diags))
        return false;
    p->start = start;
    p->scratch = arena_sibling(p->arena);
    lexer_start(&p->lexer, p->scratch, p->file->text, outermost);
    bool finished = grammar_parse(p) == 0;
    arena_free(p->scratch);
    return finished && !p->errors;
}

struct body *parse_body(struct arena *arena, const struct file *file, struct diags *diags)
{
    struct parser p = {.arena = arena, .file = file, .diags = diags};

    p.body = NEW(arena, struct body);
    return run(&p, SYMBOL_START_BODY, FRAME_BODY) ? p.body : NULL;
}

struct expr *parse_expression(struct arena *arena, const struct file *file, struct diags *diags)
{
    struct parser p = {.arena = arena, .file = file, .diags = diags};

    return run(&p, SYMBOL_START_EXPRESSION, FRAME_BRACKETS) ? p.expr : NULL;
}

struct expr *parse_rule_expression(struct arena *arena, const struct file *file,
                                   struct diags *diags)
{
    struct parser p = {.arena = arena, .file = file, .diags = diags, .in_rules = true};

    return run(&p, SYMBOL_START_EXPRESSION, FRAME_BRACKETS) ? p.expr : NULL;
}

struct expr *parse_template(struct arena *arena, const struct file *file, struct diags *diags)
{
    struct parser p = {.arena = arena, .file = file, .diags = diags};

    return run(&p, SYMBOL_START_TEMPLATE, FRAME_TEMPLATE) ? p.expr : NULL;
}

struct rule_file *parse_rules(struct arena *arena, const struct file *file, struct diags *diags)
{
    struct parser p = {.arena = arena, .file = file, .diags = diags, .in_rules = true};

    p.rules = NEW(arena, struct rule_file);
    p.rules->file = file;
    run(&p, SYMBOL_START_RULES, FRAME_DECLARATIONS);
    return p.rules;
}
