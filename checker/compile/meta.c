/* The `meta` clauses of a rule become one JSON object. */
#include "checker/compile/compiler.h"
#include "core/show.h"

/* The first part that is not written out; NULL when there is none. */
static const struct expr *find_computed(const struct expr *expr)
{
    const struct expr *computed = NULL;
    const struct expr *child;
    bool is_negation = expr->kind == EXPR_UNARY && expr->operation.kind == OPERATOR_NEGATE;

    if (expr->kind != EXPR_LITERAL && expr->kind != EXPR_TUPLE && expr->kind != EXPR_OBJECT &&
        expr->kind != EXPR_GROUP && !is_negation)
        return expr;
    for (size_t i = 0; !computed && (child = expr_child(expr, i)); i++)
        computed = find_computed(child);
    return computed;
}

static bool is_word(const struct value *value)
{
    return value->kind == VALUE_STRING && value->string.len;
}

static bool is_words(const struct value *value)
{
    for (size_t i = 0; i < value_items(value).count; i++)
        if (!is_word(value_child(value, i)))
            return false;
    return value_is_sequence(value) || is_word(value);
}

/* Viewers make a link of it, so it must be safe to follow. */
static bool is_link(const struct value *value)
{
    if (!is_word(value))
        return false;
    for (size_t i = 0; i < value->string.len; i++) {
        unsigned char byte = (unsigned char)value->string.ptr[i];

        if (byte <= ' ' || byte > '~' || strchr("\"<>\\^`{|}", byte))
            return false;
    }
    return str_glob(STR("https://*"), value->string) || str_glob(STR("http://*"), value->string);
}

/* What the name takes instead of this value; NULL when the value will do. */
static const char *kind_wanted(struct str name, const struct value *value)
{
    if (str_is(name, "aliases") || str_is(name, "controls") || str_is(name, "tags"))
        return is_words(value) ? NULL : "a string or a list of strings";
    if (str_is(name, "section") && !is_word(value))
        return "a string";
    if (str_is(name, "url") && !is_link(value))
        return "a link that starts with https:// or http://, with spaces and the like as %20";
    return NULL;
}

/* NULL after an error. */
static const struct value *value_of(struct compiler *compiler, const struct clause *clause)
{
    const struct expr *computed = find_computed(clause->expr);

    if (computed) {
        if (computed->kind != EXPR_INVALID)
            diag_error(compiler->diags, computed->span, "meta takes a constant")->hint =
                STR("write out a string, number, bool, list or object");
        return NULL;
    }
    struct evaluator evaluator = {.arena = compiler->arena,
                                  .dialect = DIALECT_RULES,
                                  .session = session_new(compiler->arena)};
    const struct value *value = evaluate(&evaluator, clause->expr, NULL);
    const char *wanted = value ? kind_wanted(clause->name.text, value) : NULL;

    if (!value)
        diag_error(compiler->diags, evaluator.failure.span, "%.*s",
                   STR_ARG(evaluator.failure.message));
    else if (wanted)
        diag_error(compiler->diags, clause->expr->span, "meta %.*s takes %s",
                   STR_ARG(clause->name.text), wanted);
    return value;
}

struct str compile_meta(struct compiler *compiler, const struct clause_list *clauses)
{
    struct table seen = {.arena = compiler->arena};
    struct buffer json = {.arena = compiler->arena};
    struct member_list members = {0};

    for (size_t i = 0; i < clauses->count; i++) {
        const struct clause *clause = clauses->items[i];
        const struct value *value = clause->kind == CLAUSE_META ? value_of(compiler, clause) : NULL;

        if (value && !table_add(&seen, clause->name.text))
            diag_error(compiler->diags, clause->name.span, "the rule has this meta already");
        else if (value)
            LIST_PUSH(compiler->arena, &members, (struct member){clause->name.text, value});
    }
    if (!members.count)
        return STR("");
    show_json(&json, value_object(compiler->arena, &members), SHOW_SAFELY);
    return buffer_text(&json);
}
