/* Setting a value: in place of another, or as a new argument, block or key. */
#include "core/show.h"
#include "core/text.h"
#include "parser/edit/layout.h"

bool path_step_of(const struct value *key, struct path_step *step)
{
    int64_t index = -1;

    if (key->kind == VALUE_NUMBER && !number_to_int64(key->number, &index))
        return false;
    *step = key->kind == VALUE_STRING ? (struct path_step){key->string}
                                      : (struct path_step){.index = (size_t)index};
    return !key->marks && (step->name.ptr || index >= 0);
}

static void add_key(struct buffer *out, struct str name)
{
    /* A bare `for` would start a loop. */
    if (text_is_identifier(name) && !str_is(name, "for"))
        buffer_add(out, name);
    else
        text_add_quoted(out, name);
    buffer_add(out, STR(" = "));
}

static void add_value(struct buffer *out, const struct value *value)
{
    bool is_mapping = value_is_mapping(value);
    size_t count = value_count(value);

    if (value->kind == VALUE_STRING) {
        text_add_quoted(out, value->string);
    } else if (!value_is_collection(value)) {
        show_json(out, value, SHOW_SAFELY);
    } else {
        buffer_add(out, !is_mapping ? STR("[") : count ? STR("{ ") : STR("{"));
        for (size_t i = 0; i < count; i++) {
            buffer_add(out, i ? STR(", ") : STR(""));
            if (is_mapping)
                add_key(out, value_members(value).at[i].name);
            add_value(out, value_child(value, i));
        }
        buffer_add(out, !is_mapping ? STR("]") : count ? STR(" }") : STR("}"));
    }
}

struct str value_spelling(struct arena *arena, const struct value *value)
{
    struct buffer out = {.arena = arena};

    add_value(&out, value);
    return buffer_text(&out);
}

static struct str spelling_within(struct change *change, struct attribute_path path,
                                  const struct value *value)
{
    for (size_t i = path.count; i--;) {
        if (path.at[i].name.ptr)
            value = value_record(change->arena, &(struct member){path.at[i].name, value}, 1);
        else
            change_refuse(change, "the list has no such item");
    }
    return value_spelling(change->arena, value);
}

void change_replace(struct change *change, const struct expr *expr, struct attribute_path path,
                    const struct value *value)
{
    change->file = expr->span.file;
    change_splice(change, expr->span.start, expr->span.end, spelling_within(change, path, value));
}

static bool makes_block(struct attribute_path path)
{
    return path.count > 2 && !path.at[1].name.ptr && path.at[1].index == 0 && path.at[2].name.ptr;
}

/* `margin` is the line break and the indentation of the line on which it starts. */
static struct str statement(struct change *change, struct attribute_path path,
                            const struct value *value, struct str margin)
{
    struct arena *arena = change->arena;
    struct str name = path.at[0].name;

    if (!text_is_identifier(name))
        change_refuse(change, "the fix names no argument");
    if (!makes_block(path))
        return str_format(arena, "%.*s = %s", STR_ARG(name),
                          spelling_within(change, path_after(path, 1), value).ptr);
    struct str inner = str_format(arena, "%s" INDENT, margin.ptr);
    return str_format(arena, "%.*s {%s%s%s}", STR_ARG(name), inner.ptr,
                      statement(change, path_after(path, 2), value, inner).ptr, margin.ptr);
}

static uint32_t skip_space_back(const struct file *file, uint32_t offset)
{
    while (offset && !str_trim(str_slice(file->text, offset - 1, offset)).len)
        offset--;
    return offset;
}

/* Where the line of a closing bracket starts, if the bracket is first on it; otherwise 0. */
static uint32_t own_line(const struct file *file, uint32_t close)
{
    struct str indent = indent_at(file, close);

    return indent.ptr + indent.len == file->text.ptr + close ? close - (uint32_t)indent.len : 0;
}

/* That of what the braces hold already, so that tabs stay tabs. */
static struct str inner_margin(struct change *change, uint32_t open, uint32_t close)
{
    uint32_t first = skip_space(change->file, open + 1);

    return first < close && spans_lines(change->file, open, first) ? line_break(change, first, 0)
                                                                   : line_break(change, open, 1);
}

static void add_line(struct change *change, struct edit edit, struct str margin, struct str text)
{
    struct str ending = file_line_ending(change->file);

    edit.end = edit.start;
    edit.is_line = true;
    edit.text = str_format(change->arena, "%s%s%s", margin.ptr + ending.len, text.ptr, ending.ptr);
    LIST_PUSH(change->arena, &change->edits, edit);
}

/* A paragraph of its own at the end leaves the `=` of every other line where it is. */
void change_add_to_block(struct change *change, const struct block *block,
                         struct attribute_path path, const struct value *value)
{
    const struct file *file = change->file = block->span.file;
    uint32_t open = opening_brace(block);
    uint32_t close = block->span.end - 1;
    uint32_t last = skip_space_back(file, close);
    uint32_t line = own_line(file, close);
    struct str margin = inner_margin(change, open, close);
    struct str text = statement(change, path, value, margin);

    change->adds = path.at[0].name;
    if (line) {
        bool is_apart = last > open + 1 && str_trim(file_line(file, line - 1)).len;

        add_line(change,
                 (struct edit){line, .stands_apart = is_apart, .is_block = makes_block(path)},
                 margin, text);
        return;
    }
    if (last > open + 1 && !spans_lines(file, open, close))
        change_splice(change, open + 1, skip_space(file, open + 1), margin);
    change_splice(
        change, last, close,
        str_format(change->arena, "%s%s%s", margin.ptr, text.ptr, line_break(change, open, 0).ptr));
}

void change_add_to_object(struct change *change, const struct expr *object,
                          struct attribute_path path, const struct value *value)
{
    const struct file *file = change->file = object->span.file;
    const struct expr_pair_list *pairs = &object->pairs;
    uint32_t close = object->span.end - 1;
    struct buffer pair = {.arena = change->arena};

    change->adds = path.at[0].name;
    add_key(&pair, path.at[0].name);
    buffer_add(&pair, spelling_within(change, path_after(path, 1), value));
    if (own_line(file, close)) {
        add_line(change, (struct edit){own_line(file, close), .stands_apart = pairs->count > 0},
                 inner_margin(change, object->span.start, close), buffer_text(&pair));
    } else if (pairs->count) {
        uint32_t end = pairs->items[pairs->count - 1].value->span.end;

        change_splice(change, end, end, str_format(change->arena, ", %s", buffer_text(&pair).ptr));
    } else {
        change_replace(change, object, path, value);
    }
}
