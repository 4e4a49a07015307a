#include "inputs/source/json_expr.h"

#include "inputs/source/config.h"
#include "parser/parse.h"

/* Without escapes, each part of a string has a place of its own in the file. */
static void move_span(struct span *span, struct span string, bool plain)
{
    uint32_t first = string.start + 1;

    *span = plain ? (struct span){string.file, first + span->start, first + span->end} : string;
}

static void move_spans(struct expr *expr, struct span string, bool plain)
{
    struct expr *child;

    move_span(&expr->span, string, plain);
    if (expr->kind == EXPR_ATTRIBUTE) {
        move_span(&expr->attribute.name.span, string, plain);
    } else if (expr->kind == EXPR_CALL) {
        move_span(&expr->call->name.span, string, plain);
    } else if (expr->kind == EXPR_FOR) {
        move_span(&expr->loop->key_name.span, string, plain);
        move_span(&expr->loop->value_name.span, string, plain);
    }
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        move_spans(child, string, plain);
}

/* NULL when the string stands for its text. */
static struct expr *parse_string(struct json_file *json, struct json_node node,
                                 enum string_meaning meaning)
{
    struct str text = json_text(json->arena, &json->document, node);
    struct diags problems = {.arena = json->arena};
    struct span span = json_file_span(json, node);

    if (meaning == STRINGS_ARE_TEMPLATES && !str_contains(text, STR("${")) &&
        !str_contains(text, STR("%{")))
        return NULL;
    const struct file *file = file_new(json->arena, json->file->path, text);
    struct expr *expr = meaning == STRINGS_ARE_TEMPLATES
                            ? parse_template(json->arena, file, &problems)
                            : parse_expression(json->arena, file, &problems);
    if (expr) {
        move_spans(expr, span, node.plain);
        expr->span = span;
    } else if (meaning == STRINGS_ARE_TEMPLATES) {
        diag_error(json->diags, span, "in this template: %.*s",
                   STR_ARG(problems.list.items[0].message));
    }
    return expr;
}

struct expr *expr_in_quotes(struct arena *arena, const struct expr *string)
{
    struct str text = expr_literal_text(string);
    struct diags ignored = {.arena = arena};
    struct expr *expr =
        text.len ? parse_expression(arena, file_new(arena, string->span.file->path, text), &ignored)
                 : NULL;

    if (expr)
        move_spans(expr, string->span, false);
    return expr;
}

static void adopt(struct expr *parent, const struct expr *child)
{
    if (child->height >= parent->height)
        parent->height = child->height + 1;
}

static void add_children(struct json_file *json, struct expr *expr, struct json_node node,
                         enum string_meaning meaning)
{
    for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);) {
        struct expr *value = json_expr(json, at.value, meaning);

        adopt(expr, value);
        if (expr->kind == EXPR_TUPLE) {
            LIST_PUSH(json->arena, &expr->items, value);
        } else {
            struct expr *key = json_expr(
                json, at.key, meaning == STRINGS_ARE_TEMPLATES ? meaning : STRINGS_ARE_TEXT);

            adopt(expr, key);
            LIST_PUSH(json->arena, &expr->pairs, (struct expr_pair){key, value});
        }
    }
}

struct expr *json_expr(struct json_file *json, struct json_node node, enum string_meaning meaning)
{
    struct expr *expr = node.kind == NODE_STRING && meaning != STRINGS_ARE_TEXT
                            ? parse_string(json, node, meaning)
                            : NULL;

    if (expr)
        return expr;
    expr = NEW(json->arena, struct expr);
    expr->span = json_file_span(json, node);
    expr->height = 1;
    if (node.kind == NODE_ARRAY || node.kind == NODE_OBJECT) {
        expr->kind = node.kind == NODE_ARRAY ? EXPR_TUPLE : EXPR_OBJECT;
        add_children(json, expr, node, meaning);
    } else if ((expr->literal = json_node_value(json->arena, &json->document, node))) {
        expr->kind = EXPR_LITERAL;
    } else {
        diag_error(json->diags, expr->span, "this number is out of range");
    }
    return expr;
}
