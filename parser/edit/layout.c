#include "parser/edit/layout.h"

#include "lexer/lexer.h"

void change_refuse(struct change *change, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (!change->refusal.len)
        change->refusal = str_vformat(change->arena, format, arguments);
    va_end(arguments);
}

struct str indent_at(const struct file *file, size_t offset)
{
    struct str line = file_line(file, offset);
    size_t size = 0;

    while (size < line.len && (line.ptr[size] == ' ' || line.ptr[size] == '\t'))
        size++;
    return str_slice(line, 0, size);
}

struct str line_break(const struct change *change, size_t offset, size_t levels)
{
    struct buffer out = {.arena = change->arena};

    buffer_add(&out, file_line_ending(change->file));
    buffer_add(&out, indent_at(change->file, offset));
    while (levels--)
        buffer_add(&out, STR(INDENT));
    return buffer_text(&out);
}

bool spans_lines(const struct file *file, size_t start, size_t end)
{
    return str_contains(str_slice(file->text, start, end), STR("\n"));
}

uint32_t skip_space(const struct file *file, uint32_t offset)
{
    struct str rest = str_slice(file->text, offset, file->text.len);

    while (rest.len) {
        size_t close = str_starts_with(rest, STR("/*"))
                           ? str_find(str_slice(rest, 2, rest.len), STR("*/"))
                           : STR_NOT_FOUND;

        if (close != STR_NOT_FOUND)
            rest = str_slice(rest, close + strlen("/**/"), rest.len);
        else if (rest.ptr[0] == '#' || str_starts_with(rest, STR("//")))
            str_take(&rest, '\n');
        else if (str_trim(str_slice(rest, 0, 1)).len)
            break;
        else
            rest = str_slice(rest, 1, rest.len);
    }
    return (uint32_t)(file->text.len - rest.len);
}

uint32_t opening_brace(const struct block *block)
{
    const struct name_list *labels = &block->labels;

    return skip_space(block->span.file,
                      (labels->count ? labels->items[labels->count - 1] : block->type).span.end);
}

static bool holds_comment(struct arena *arena, struct str text)
{
    struct lexer lexer;
    uint32_t last = 0;

    lexer_start(&lexer, arena, str_copy(arena, text), FRAME_BRACKETS);
    for (lexer_next(&lexer); lexer.token.kind != TOKEN_END; lexer_next(&lexer)) {
        if (lexer.token.kind == TOKEN_NEWLINE || lexer.token.at.start < last)
            continue;
        if (str_trim(str_slice(text, last, lexer.token.at.start)).len)
            return true;
        last = lexer.token.at.end;
    }
    return str_trim(str_slice(text, last, text.len)).len;
}

void change_splice(struct change *change, uint32_t start, uint32_t end, struct str text)
{
    struct str old = str_slice(change->file->text, start, end);

    if (holds_comment(change->arena, old))
        change_refuse(change, "a comment would be lost");
    else if (!str_equal(old, text))
        LIST_PUSH(change->arena, &change->edits, (struct edit){start, end, text});
}
