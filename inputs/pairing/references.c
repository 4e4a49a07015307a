/* The JSON lists each reference as far as it is written with names and literal keys, and then its
 * shorter forms: `aws_subnet.a[0].id`, `aws_subnet.a[0]`, `aws_subnet.a`. */
#include <ctype.h>

#include "core/buffer.h"
#include "inputs/join/configuration.h"
#include "inputs/pairing/difference.h"

struct written {
    struct arena *arena;
    struct str_list longest; /* of each reference */
    struct table forms;      /* those, and their shorter forms */
    struct table cut;        /* those that go on with a key which versions quote differently */
};

static bool is_plain_key(const struct value *key)
{
    for (size_t i = 0; key->kind == VALUE_STRING && i < key->string.len; i++)
        if (!isalnum((unsigned char)key->string.ptr[i]) && !strchr("-_./: ", key->string.ptr[i]))
            return false;
    return key->kind == VALUE_STRING || key->kind == VALUE_NUMBER;
}

/* Spells the part of `expr` that the JSON would list. False once that part has ended. */
static bool spell(struct written *written, const struct expr *expr, struct buffer *out)
{
    if (expr->kind != EXPR_NAME && !spell(written, expr_child(expr, 0), out))
        return false;
    if (expr->kind == EXPR_NAME) {
        buffer_add(out, str_is(expr->name.text, "resource") ? STR("") : expr->name.text);
    } else if (expr->kind == EXPR_ATTRIBUTE) {
        buffer_format(out, "%s%.*s", out->len ? "." : "", STR_ARG(expr->attribute.name.text));
    } else if (expr->kind == EXPR_SPLAT || expr->index.key->kind != EXPR_LITERAL) {
        return false;
    } else if (!is_plain_key(expr->index.key->literal)) {
        table_add(&written->cut, str_copy(written->arena, buffer_text(out)));
        return false;
    } else if (expr->index.key->literal->kind == VALUE_STRING) {
        buffer_format(out, "[\"%.*s\"]", STR_ARG(expr->index.key->literal->string));
    } else {
        buffer_format(out, "[%.*s]",
                      STR_ARG(number_text(written->arena, expr->index.key->literal->number)));
    }
    table_add(&written->forms, str_copy(written->arena, buffer_text(out)));
    return true;
}

static void add_listed(struct arena *arena, const struct value *node, struct str_list *listed)
{
    if (!configured_is_expression(node)) {
        for (size_t i = 0; i < value_count(node); i++)
            add_listed(arena, value_child(node, i), listed);
        return;
    }
    const struct value *texts = value_member(node, STR("references"));
    for (size_t i = 0; texts && i < value_count(texts); i++)
        if (value_child(texts, i)->kind == VALUE_STRING)
            LIST_PUSH(arena, listed, value_child(texts, i)->string);
}

static bool is_written(const struct written *written, struct str text)
{
    for (size_t i = 0; written->cut.count && i < text.len; i++)
        if (text.ptr[i] == '[' && table_get(&written->cut, str_slice(text, 0, i)))
            return true;
    return table_get(&written->forms, text);
}

bool references_are_listed(struct arena *arena, const struct written_exprs *exprs,
                           const struct value *described)
{
    struct written written = {arena, .forms = {.arena = arena}, .cut = {.arena = arena}};
    struct reference_list references = {0};
    struct str_list listed = {0};
    struct table is_listed = {.arena = arena};

    for (size_t i = 0; i < exprs->count; i++)
        expr_references(arena, exprs->items[i], &references);
    for (size_t i = 0; i < references.count; i++) {
        struct buffer out = {.arena = arena};

        spell(&written, references.items[i]->whole, &out);
        LIST_PUSH(arena, &written.longest, buffer_text(&out));
    }
    if (described)
        add_listed(arena, described, &listed);
    for (size_t i = 0; i < listed.count; i++) {
        if (!is_written(&written, listed.items[i]))
            return false;
        table_add(&is_listed, listed.items[i]);
    }
    for (size_t i = 0; i < written.longest.count; i++)
        if (!table_get(&is_listed, written.longest.items[i]))
            return false;
    return true;
}
