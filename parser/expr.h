/* The expression tree, which HCL and rule files share.
 *
 * The parser builds it in an arena and eval/resolve.h then fills in what names and calls mean.
 * After that it never changes, so threads may share it. */
#ifndef PARSER_EXPR_H
#define PARSER_EXPR_H

#include "core/span.h"
#include "core/value.h"

/* A name as written. A zeroed one is absent. */
struct name {
    struct str text;
    struct span span;
};

struct name_list LIST(struct name);
struct expr_list LIST(struct expr *);

enum expr_kind {
    EXPR_INVALID, /* stands where a syntax error was reported */
    EXPR_LITERAL, /* null, a bool, a number, or a string without interpolation */
    EXPR_NAME,
    EXPR_ATTRIBUTE,
    EXPR_INDEX, /* also the legacy `list.0` */
    EXPR_SPLAT,
    EXPR_SPLAT_ITEM, /* the element that a splat's `each` starts from */
    EXPR_CALL,
    EXPR_UNARY,
    EXPR_BINARY,
    EXPR_CONDITIONAL, /* also `%{ if }`, whose arms are templates */
    EXPR_TUPLE,
    EXPR_OBJECT,
    EXPR_FOR,
    EXPR_TEMPLATE, /* parts joined as strings; escapes, `~` and `<<-` are already applied */
    EXPR_JOIN,     /* `%{ for }`: `inner` is a tuple `for` whose items are joined */
    EXPR_GROUP,    /* `(x)`, and the lone interpolation `"${x}"`, which keeps the type of x */
};

enum operator_kind {
    OPERATOR_NOT,
    OPERATOR_NEGATE,
    OPERATOR_OR,
    OPERATOR_AND,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_MODULO,
};

/* A key that is a bare name, or `null`, `true` or `false`, has become a string literal. */
struct expr_pair {
    struct expr *key;
    struct expr *value;
};

struct expr_pair_list LIST(struct expr_pair);

struct expr_name {
    struct str text; /* in rules, it may be `pack::name` */
    /* From resolving: 1 for the innermost local binding, 2 for the next; 0 for a free name. */
    uint32_t depth;
    const void *symbol; /* what the host made of a free name */
};

struct expr_call {
    struct name name; /* a provider's function is `provider::aws::arn_parse`, without spaces */
    struct expr_list arguments;
    bool expands; /* the last argument is followed by `...` */
    /* From resolving: a function of the library, or else what the host made of the name. */
    const struct function *function;
    const void *symbol;
};

struct expr_for {
    struct name key_name; /* may be absent */
    struct name value_name;
    struct expr *collection;
    struct expr *key; /* NULL when it makes a tuple */
    struct expr *value;
    struct expr *condition; /* may be NULL */
    bool groups;            /* the value is followed by `...` */
    /* From the host: how it can tell which items the condition may admit. May be NULL. */
    const struct hash_join *hash_join;
};

struct expr {
    enum expr_kind kind;
    /* Above zero when no loop changes the value, so that the host keeps it (eval/hoist.h). */
    uint32_t memo;
    uint32_t height; /* 1 for a leaf; the parser refuses a tree too tall to recurse over */
    struct span span;
    union {
        const struct value *literal;
        struct expr_name name;
        struct {
            struct expr *object;
            struct name name;
        } attribute;
        struct {
            struct expr *collection;
            struct expr *key;
        } index;
        struct {
            struct expr *source;
            struct expr *each; /* attributes, indexes and splats on an EXPR_SPLAT_ITEM */
        } splat;
        struct expr_call *call;
        struct {
            enum operator_kind kind;
            struct expr *left; /* the only operand of a unary operator */
            struct expr *right;
        } operation;
        struct {
            struct expr *condition;
            struct expr *if_true;
            struct expr *if_false;
        } conditional;
        struct expr_list items; /* of a tuple or a template */
        struct expr_pair_list pairs;
        struct expr_for *loop;
        struct expr *inner;
    };
};

/* The direct children in source order, by position; NULL after the last. */
struct expr *expr_child(const struct expr *expr, size_t index);

/* How many names the node binds for its children after the first. */
static inline uint32_t expr_names_bound(const struct expr *expr)
{
    if (expr->kind == EXPR_FOR)
        return expr->loop->key_name.text.len ? 2 : 1;
    return expr->kind == EXPR_SPLAT;
}

static inline bool expr_is_binary(const struct expr *expr, enum operator_kind kind)
{
    return expr->kind == EXPR_BINARY && expr->operation.kind == kind;
}

/* What is inside any EXPR_GROUP around it. */
const struct expr *expr_ungroup(const struct expr *expr);

#endif
