#include "core/limits.h"
#include "core/text.h"
#include "parser/errors.h"

struct name build_name(struct parser *p, struct extent at)
{
    struct str text = parser_text(p, at);

    return (struct name){p->lexer.saw_wide ? text_normalize(p->arena, text) : text,
                         parser_span(p, at)};
}

struct expr *build_node(struct parser *p, enum expr_kind kind, struct extent at)
{
    struct expr *expr = NEW(p->arena, struct expr);

    expr->kind = kind;
    expr->height = 1;
    expr->span = parser_span(p, at);
    return expr;
}

struct expr *adopt(struct parser *p, struct expr *parent, struct expr *child)
{
    if (!child || child->height < parent->height)
        return child;
    if (child->height + 1 >= LIMIT_EVALUATION_DEPTH) {
        report_too_tall(p, extent_of(child->span));
        return build_node(p, EXPR_INVALID, extent_of(child->span));
    }
    parent->height = child->height + 1;
    return child;
}

struct expr *place(struct expr *expr, struct extent at)
{
    expr->span.start = at.start;
    expr->span.end = at.end;
    return expr;
}

static struct expr *build_literal(struct parser *p, struct extent at, const struct value *value)
{
    struct expr *expr = build_node(p, EXPR_LITERAL, at);

    expr->literal = value;
    return expr;
}

struct expr *build_string(struct parser *p, struct extent at, struct str text)
{
    return build_literal(p, at, value_string(p->arena, text));
}

struct expr *build_number(struct parser *p, struct extent at)
{
    struct number number;

    if (number_parse(p->arena, parser_text(p, at), &number))
        return build_literal(p, at, value_number(p->arena, number));
    report(p, at, "if it is meant as text, put it in quotes", "this is not a valid number");
    return build_node(p, EXPR_INVALID, at);
}

struct expr *build_word(struct parser *p, struct extent at)
{
    struct str word = build_name(p, at).text;

    if (str_equal(word, STR("true")))
        return build_literal(p, at, &value_true);
    if (str_equal(word, STR("false")))
        return build_literal(p, at, &value_false);
    if (str_equal(word, STR("null")))
        return build_literal(p, at, &value_null);

    struct expr *expr = build_node(p, EXPR_NAME, at);
    expr->name.text = word;
    return expr;
}

struct expr *build_wrapper(struct parser *p, enum expr_kind kind, struct extent at,
                           struct expr *inner)
{
    struct expr *expr = build_node(p, kind, at);

    expr->inner = adopt(p, expr, inner);
    return expr;
}

struct expr *build_operation(struct parser *p, struct extent at, enum operator_kind kind,
                             struct expr *left, struct expr *right)
{
    struct expr *expr = build_node(p, right ? EXPR_BINARY : EXPR_UNARY, at);

    expr->operation.kind = kind;
    expr->operation.left = adopt(p, expr, left);
    expr->operation.right = adopt(p, expr, right);
    return expr;
}

struct expr *build_conditional(struct parser *p, struct extent at, struct expr *condition,
                               struct expr *if_true, struct expr *if_false)
{
    struct expr *expr = build_node(p, EXPR_CONDITIONAL, at);

    expr->conditional.condition = adopt(p, expr, condition);
    expr->conditional.if_true = adopt(p, expr, if_true);
    expr->conditional.if_false = adopt(p, expr, if_false);
    return expr;
}

struct expr *build_call(struct parser *p, struct extent name)
{
    struct expr *call = build_node(p, EXPR_CALL, name);

    call->call = NEW(p->arena, struct expr_call);
    call->call->name = build_name(p, name);
    return call;
}

struct expr *add_namespace(struct parser *p, struct expr *call, struct extent name)
{
    struct name *whole = &call->call->name;
    struct buffer *joined = &p->function_name;

    if (whole->text.ptr != joined->ptr) {
        *joined = (struct buffer){.arena = p->arena};
        buffer_add(joined, whole->text);
    }
    buffer_add(joined, STR("::"));
    buffer_add(joined, build_name(p, name).text);
    whole->text = buffer_text(joined);
    whole->span.end = name.end;
    return call;
}

struct expr *build_qualified_name(struct parser *p, const struct expr *callee)
{
    struct name name = callee->call->name;
    struct expr *expr = build_node(p, p->in_rules ? EXPR_NAME : EXPR_INVALID, extent_of(name.span));

    expr->name.text = name.text;
    if (!p->in_rules)
        report(p, extent_of(name.span), NULL, "a name with :: is a function, and needs its ( )");
    return expr;
}

struct expr *add_argument(struct parser *p, struct expr *call, struct expr *argument)
{
    LIST_PUSH(p->arena, &call->call->arguments, adopt(p, call, argument));
    return call;
}

struct expr *add_item(struct parser *p, struct expr *list, struct expr *item)
{
    LIST_PUSH(p->arena, &list->items, adopt(p, list, item));
    return list;
}

static void make_bare_key_literal(struct parser *p, struct expr *key)
{
    bool is_keyword = key->kind == EXPR_LITERAL &&
                      (key->literal->kind == VALUE_NULL || key->literal->kind == VALUE_BOOL);
    bool is_word = key->kind == EXPR_NAME && !str_contains(key->name.text, STR("::"));

    if (!is_word && !is_keyword)
        return;
    key->kind = EXPR_LITERAL;
    key->literal = value_string(p->arena, build_name(p, extent_of(key->span)).text);
}

struct expr *add_pair(struct parser *p, struct expr *object, struct expr *key, struct expr *value)
{
    make_bare_key_literal(p, key);

    struct expr_pair pair = {.key = adopt(p, object, key)};
    pair.value = adopt(p, object, value);
    LIST_PUSH(p->arena, &object->pairs, pair);
    return object;
}

struct expr *build_loop(struct parser *p, const struct extent *key, struct extent value,
                        struct expr *collection)
{
    struct expr *expr = build_node(p, EXPR_FOR, value);

    expr->loop = NEW(p->arena, struct expr_for);
    if (key)
        expr->loop->key_name = build_name(p, *key);
    expr->loop->value_name = build_name(p, value);
    expr->loop->collection = adopt(p, expr, collection);
    return expr;
}

struct expr *finish_loop(struct parser *p, struct expr *loop, struct extent at, struct expr *key,
                         struct expr *value, struct expr *condition)
{
    loop->loop->key = adopt(p, loop, key);
    loop->loop->value = adopt(p, loop, value);
    loop->loop->condition = adopt(p, loop, condition);
    return place(loop, at);
}
