#include "eval/type_expression.h"

#include "eval/convert.h"
#include "eval/resolve.h"

struct reader {
    struct arena *arena;
    struct diags *diags;
};

static const struct type *read_type(struct reader *reader, const struct expr *expr);

static const struct type *refuse(struct reader *reader, const struct expr *expr, const char *why)
{
    diag_error(reader->diags, expr->span, "invalid type: %s", why);
    return NULL;
}

static bool is_string_literal(const struct expr *expr)
{
    return expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_STRING;
}

static bool is_call_of(const struct expr *expr, const char *name)
{
    return expr->kind == EXPR_CALL && str_is(expr->call->name.text, name);
}

static const struct value *read_fallback(struct reader *reader, const struct expr *expr,
                                         const struct type *type)
{
    static const struct host no_host;
    struct evaluator evaluator = {
        .arena = reader->arena, .session = session_new(reader->arena), .host = &no_host};
    struct str problem;

    const struct value *given = evaluate(&evaluator, expr, NULL);
    const struct value *fallback = given ? convert(reader->arena, given, type, &problem) : NULL;
    if (!fallback)
        diag_error(reader->diags, expr->span, "invalid default for an optional attribute: %s",
                   str_copy(reader->arena, given ? problem : evaluator.failure.message).ptr);
    return fallback;
}

static bool read_attribute(struct reader *reader, struct expr_pair pair, struct type_field *field)
{
    if (!is_string_literal(pair.key))
        return refuse(reader, pair.key, "the keys of an object type are attribute names");
    field->name = pair.key->literal->string;
    field->optional = is_call_of(pair.value, "optional");
    if (!field->optional) {
        field->type = read_type(reader, pair.value);
        return field->type;
    }
    struct expr_list arguments = pair.value->call->arguments;
    if (arguments.count < 1 || arguments.count > 2)
        return refuse(reader, pair.value, "optional takes a type, and may take a default");
    field->type = read_type(reader, arguments.items[0]);
    if (!field->type || arguments.count == 1)
        return field->type;
    field->fallback = read_fallback(reader, arguments.items[1], field->type);
    return field->fallback;
}

static const struct type *read_object(struct reader *reader, const struct expr *expr)
{
    if (expr->kind != EXPR_OBJECT)
        return refuse(reader, expr, "object takes its attributes in braces");
    struct type_field *fields = NEW_ARRAY(reader->arena, struct type_field, expr->pairs.count);
    struct table seen = {.arena = reader->arena};

    for (size_t i = 0; i < expr->pairs.count; i++) {
        if (!read_attribute(reader, expr->pairs.items[i], &fields[i]))
            return NULL;
        if (!table_add(&seen, fields[i].name))
            return refuse(reader, expr->pairs.items[i].key, "this attribute is named twice");
    }
    return type_structure(reader->arena, TYPE_OBJECT, fields, expr->pairs.count);
}

static const struct type *read_tuple(struct reader *reader, const struct expr *expr)
{
    if (expr->kind != EXPR_TUPLE)
        return refuse(reader, expr, "tuple takes its types in brackets");
    struct type_field *fields = NEW_ARRAY(reader->arena, struct type_field, expr->items.count);

    for (size_t i = 0; i < expr->items.count; i++) {
        fields[i].type = read_type(reader, expr->items.items[i]);
        if (!fields[i].type)
            return NULL;
    }
    return type_structure(reader->arena, TYPE_TUPLE, fields, expr->items.count);
}

static const struct type *read_constructor(struct reader *reader, const struct expr *expr,
                                           enum type_kind kind)
{
    if (expr->kind != EXPR_CALL || expr->call->arguments.count != 1)
        return refuse(reader, expr, "this takes one argument, as in list(string)");
    const struct expr *argument = expr->call->arguments.items[0];

    if (kind == TYPE_OBJECT)
        return read_object(reader, argument);
    if (kind == TYPE_TUPLE)
        return read_tuple(reader, argument);
    const struct type *element = read_type(reader, argument);
    return element ? type_collection(reader->arena, kind, element) : NULL;
}

static const struct type *read_type(struct reader *reader, const struct expr *expr)
{
    static const char *const keywords[] = {
        [TYPE_ANY] = "any",       [TYPE_BOOL] = "bool",   [TYPE_NUMBER] = "number",
        [TYPE_STRING] = "string", [TYPE_LIST] = "list",   [TYPE_SET] = "set",
        [TYPE_MAP] = "map",       [TYPE_TUPLE] = "tuple", [TYPE_OBJECT] = "object",
    };
    static const struct type *const simple[] = {&type_any, &type_bool, &type_number, &type_string};

    for (size_t kind = 0; kind < COUNT_OF(keywords); kind++) {
        bool is_bare = expr->kind == EXPR_NAME && str_is(expr->name.text, keywords[kind]);

        if (is_bare && kind < COUNT_OF(simple))
            return simple[kind];
        if (kind >= COUNT_OF(simple) && (is_bare || is_call_of(expr, keywords[kind])))
            return read_constructor(reader, expr, (enum type_kind)kind);
    }
    return refuse(
        reader, expr,
        is_call_of(expr, "optional")
            ? "only an attribute of an object can be optional"
            : "expected any, bool, number or string, or a constructor such as list(string)");
}

const struct type *type_of_resolved(struct arena *arena, const struct expr *expr,
                                    struct diags *diags)
{
    return read_type(&(struct reader){arena, diags}, expr);
}

const struct type *type_of_expression(struct arena *arena, struct expr *expr, struct diags *diags)
{
    struct str word = is_string_literal(expr) ? expr->literal->string : STR("");

    if (expr->kind == EXPR_NAME)
        word = expr->name.text;
    if (str_is(word, "string"))
        return &type_string;
    if (str_is(word, "list"))
        return is_string_literal(expr) ? &type_list_of_string : &type_list_of_any;
    if (str_is(word, "map"))
        return is_string_literal(expr) ? type_collection(arena, TYPE_MAP, &type_string)
                                       : &type_map_of_any;
    resolve_terraform(expr, NULL);
    return type_of_resolved(arena, expr, diags);
}
