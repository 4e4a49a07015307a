#include "tests/parser/outline.h"

#include "core/show.h"
#include "core/text.h"

static void add_name(struct buffer *out, struct name name)
{
    if (name.span.file)
        buffer_format(out, " %.*s", STR_ARG(name.text));
}

static void add_label(struct buffer *out, struct name label)
{
    if (!label.span.file)
        return;
    buffer_add_char(out, ' ');
    text_add_quoted(out, label.text);
}

static void add_head(struct buffer *out, const struct expr *expr)
{
    static const char *const operators[] = {
        "!", "-", "||", "&&", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"};
    static const char *const kinds[] = {
        [EXPR_INVALID] = "invalid", [EXPR_ATTRIBUTE] = ".",  [EXPR_INDEX] = "index",
        [EXPR_SPLAT] = "splat",     [EXPR_SPLAT_ITEM] = "*", [EXPR_CALL] = "call",
        [EXPR_CONDITIONAL] = "?",   [EXPR_TUPLE] = "tuple",  [EXPR_OBJECT] = "object",
        [EXPR_FOR] = "for",         [EXPR_JOIN] = "join",    [EXPR_TEMPLATE] = "template",
        [EXPR_GROUP] = "group",
    };

    buffer_add(out,
               str_of(kinds[expr->kind] ? kinds[expr->kind] : operators[expr->operation.kind]));
    if (expr->kind == EXPR_CALL)
        add_name(out, expr->call->name);
    if (expr->kind == EXPR_FOR) {
        add_name(out, expr->loop->key_name);
        add_name(out, expr->loop->value_name);
        buffer_add(out, expr->loop->key ? STR(" =>") : STR(" :"));
    }
}

static void add_expr(struct buffer *out, const struct expr *expr)
{
    if (!expr)
        return;
    buffer_add_char(out, ' ');
    if (expr->kind == EXPR_NAME) {
        buffer_add(out, expr->name.text);
    } else if (expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_STRING) {
        text_add_quoted(out, expr->literal->string);
    } else if (expr->kind == EXPR_LITERAL) {
        show_value(out, expr->literal);
    } else {
        buffer_add_char(out, '(');
        add_head(out, expr);
        for (size_t i = 0; expr_child(expr, i); i++)
            add_expr(out, expr_child(expr, i));
        if (expr->kind == EXPR_ATTRIBUTE)
            add_name(out, expr->attribute.name);
        if ((expr->kind == EXPR_CALL && expr->call->expands) ||
            (expr->kind == EXPR_FOR && expr->loop->groups))
            buffer_add(out, STR(" ..."));
        buffer_add_char(out, ')');
    }
}

static void add_body(struct buffer *out, const struct body *body)
{
    for (size_t i = 0; body && i < body->arguments.count; i++) {
        buffer_add(out, STR(" (="));
        add_name(out, body->arguments.items[i].name);
        add_expr(out, body->arguments.items[i].value);
        buffer_add_char(out, ')');
    }
    for (size_t i = 0; body && i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];

        buffer_add(out, STR(" (block"));
        add_name(out, block->type);
        for (size_t label = 0; label < block->labels.count; label++)
            add_label(out, block->labels.items[label]);
        add_body(out, &block->body);
        buffer_add_char(out, ')');
    }
}

static void add_clauses(struct buffer *out, const struct clause_list *clauses)
{
    static const char *const kinds[] = {"for",    "where",    "let",    "needs",   "require",
                                        "forbid", "message",  "detail", "at",      "path",
                                        "fix",    "severity", "help",   "unknown", "meta"};

    for (size_t i = 0; i < clauses->count; i++) {
        const struct clause *clause = clauses->items[i];

        buffer_format(out, " (%s", kinds[clause->kind]);
        add_name(out, clause->key);
        add_name(out, clause->name);
        add_expr(out, clause->expr);
        if (clause->braced)
            buffer_add(out, STR(" do"));
        add_clauses(out, &clause->body);
        buffer_add_char(out, ')');
    }
}

static void add_step(struct buffer *out, const struct test_step *step)
{
    buffer_format(out, " (%.*s", STR_ARG(step->keyword.text));
    for (size_t i = 0; i < step->operands.count; i++)
        add_expr(out, step->operands.items[i]);
    if (step->value)
        buffer_add(out, STR(" ="));
    add_expr(out, step->value);
    buffer_add_char(out, ')');
}

static void add_declarations(struct buffer *out, const struct rule_file *rules)
{
    static const char *const kinds[] = {"pack",  "import", "export", "friend", "include", "when",
                                        "param", "let",    "table",  "func",   "rule",    "test"};

    for (size_t i = 0; i < rules->declarations.count; i++) {
        const struct pack_declaration *declaration = rules->declarations.items[i];

        buffer_format(out, " (%s", kinds[declaration->kind]);
        add_name(out, declaration->name);
        add_label(out, declaration->title);
        for (size_t parameter = 0; parameter < declaration->parameters.count; parameter++)
            add_name(out, declaration->parameters.items[parameter]);
        add_expr(out, declaration->expr);
        add_clauses(out, &declaration->clauses);
        for (size_t step = 0; step < declaration->steps.count; step++)
            add_step(out, &declaration->steps.items[step]);
        buffer_add_char(out, ')');
    }
}

const char *outline(struct arena *arena, enum start start, const struct file *file,
                    struct diags *diags)
{
    struct buffer out = {.arena = arena};

    if (start == AS_BODY)
        add_body(&out, parse_body(arena, file, diags));
    else if (start == AS_RULES)
        add_declarations(&out, parse_rules(arena, file, diags));
    else
        add_expr(&out,
                 (start == AS_TEMPLATE ? parse_template : parse_expression)(arena, file, diags));
    return out.len ? buffer_text(&out).ptr + 1 : "";
}
