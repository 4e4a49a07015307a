/* Writing a nested block as an attribute, and an attribute as a block. */
#include "core/text.h"
#include "parser/edit/layout.h"

static bool is_tuple_of(const struct expr *expr, size_t count)
{
    return expr->kind == EXPR_TUPLE && expr->items.count == count;
}

static bool is_empty_body(const struct body *body)
{
    return !body->arguments.count && !body->blocks.count;
}

/* Moves the later lines of an expression that is kept as far left as its first line goes. */
static void outdent(struct change *change, struct span kept, const struct block *block)
{
    const struct file *file = change->file;
    struct str inner = indent_at(file, kept.start);
    size_t outer = indent_at(file, block->span.start).len;
    size_t last = file_position(file, kept.end).line;

    /* The spaces in a heredoc are part of its value. */
    if (inner.len <= outer || str_contains(span_text(kept), STR("<<")))
        return;
    for (size_t line = file_position(file, kept.start).line; line < last; line++) {
        uint32_t start = file->line_starts[line];

        if (str_starts_with(indent_at(file, start), inner))
            change_splice(change, start, start + (uint32_t)(inner.len - outer), STR(""));
    }
}

static void dynamic_to_attribute(struct change *change, const struct block *block)
{
    const struct expr *over = NULL;

    for (size_t i = 0; i < block->body.arguments.count; i++)
        if (str_is(block->body.arguments.items[i].name.text, "for_each"))
            over = block->body.arguments.items[i].value;
    if (!over || block->labels.count != 1 || block->body.blocks.count != 1 ||
        !is_empty_body(&block->body.blocks.items[0]->body)) {
        change_refuse(change, "the dynamic block has content");
        return;
    }
    bool is_choice = over->kind == EXPR_CONDITIONAL;
    bool if_true = is_choice && is_tuple_of(over->conditional.if_true, 1) &&
                   is_tuple_of(over->conditional.if_false, 0);
    bool if_false = is_choice && is_tuple_of(over->conditional.if_true, 0) &&
                    is_tuple_of(over->conditional.if_false, 1);
    struct span kept = if_true || if_false ? over->conditional.condition->span : over->span;

    change_splice(change, block->span.start, kept.start,
                  str_format(change->arena, "%.*s = %s", STR_ARG(block->labels.items[0].text),
                             if_true || if_false ? "" : "length("));
    outdent(change, kept, block);
    change_splice(change, kept.end, block->span.end,
                  str_of(if_true    ? " ? {} : null"
                         : if_false ? " ? null : {}"
                                    : ") > 0 ? {} : null"));
}

void change_block_to_attribute(struct change *change, const struct block *block)
{
    change->file = block->span.file;
    if (str_is(block->type.text, "dynamic"))
        dynamic_to_attribute(change, block);
    else if (block->labels.count || block->body.blocks.count)
        change_refuse(change, "the block has labels or blocks of its own");
    else
        change_splice(change, block->type.span.end, opening_brace(block), STR(" = "));
}

/* A block has one argument a line, and no commas. */
static void separate(struct change *change, uint32_t start, uint32_t end, struct str margin)
{
    uint32_t comma = skip_space(change->file, start);

    if (!spans_lines(change->file, start, end))
        change_splice(change, start, end, margin);
    else if (comma < end)
        change_splice(change, comma, comma + 1, STR(""));
}

static void pairs_to_arguments(struct change *change, const struct expr *object)
{
    uint32_t open = object->span.start;
    uint32_t last = open + 1;

    for (size_t i = 0; i < object->pairs.count; i++) {
        const struct expr *key = object->pairs.items[i].key;
        uint32_t sign = skip_space(change->file, key->span.end);

        if (key->kind != EXPR_LITERAL || key->literal->kind != VALUE_STRING ||
            !text_is_identifier(key->literal->string)) {
            change_refuse(change, "a key of the object is no plain name");
            return;
        }
        separate(change, last, key->span.start, line_break(change, open, 1));
        change_splice(change, key->span.start, key->span.end, key->literal->string);
        if (change->file->text.ptr[sign] == ':')
            change_splice(change, key->span.end, sign + 1, STR(" ="));
        last = object->pairs.items[i].value->span.end;
    }
    if (object->pairs.count)
        separate(change, last, object->span.end - 1, line_break(change, open, 0));
}

static bool is_empty_object(const struct expr *expr)
{
    return expr->kind == EXPR_OBJECT && !expr->pairs.count;
}

static bool is_null(const struct expr *expr)
{
    return expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_NULL;
}

static void conditional_to_dynamic(struct change *change, const struct argument *argument)
{
    const struct expr *value = argument->value;
    struct span kept = value->conditional.condition->span;
    const char *inner = line_break(change, argument->span.start, 1).ptr;

    change_splice(change, argument->span.start, kept.start,
                  str_format(change->arena, "dynamic \"%.*s\" {%sfor_each = ",
                             STR_ARG(argument->name.text), inner));
    change_splice(change, kept.end, value->span.end,
                  str_format(change->arena, " ? %s%scontent {}%s}",
                             is_null(value->conditional.if_false) ? "[1] : []" : "[] : [1]", inner,
                             line_break(change, argument->span.start, 0).ptr));
}

void change_attribute_to_block(struct change *change, const struct argument *argument)
{
    const struct expr *value = argument->value;

    change->file = argument->span.file;
    if (value->kind == EXPR_OBJECT) {
        change_splice(change, argument->name.span.end, value->span.start, STR(" "));
        pairs_to_arguments(change, value);
    } else if (value->kind == EXPR_CONDITIONAL &&
               ((is_empty_object(value->conditional.if_true) &&
                 is_null(value->conditional.if_false)) ||
                (is_null(value->conditional.if_true) &&
                 is_empty_object(value->conditional.if_false)))) {
        conditional_to_dynamic(change, argument);
    } else {
        change_refuse(change, "its value is not written as an object");
    }
}
