/* `checkov:skip=ID,ID:REASON`, and `trivy:ignore:ID[:exp:DAY][:ws:NAME]` or the same with `tfsec`.
 */
#include "lexer/comments.h"

#include <ctype.h>

#include "checker/calendar.h"
#include "checker/migrate/suppression.h"

struct reading {
    struct arena *arena;
    const struct file *file;
    struct block_list blocks; /* of this file */
    struct suppression_list found;
};

void suppression_set_expiry(struct arena *arena, struct suppression *suppression, struct str text)
{
    struct str day = str_take(&text, 'T');

    if (day_is_valid(arena, day))
        suppression->expires = day;
    else
        suppression->problem = "its expiry is no date";
}

static struct span span_of(const struct file *file, struct str part)
{
    uint32_t start = (uint32_t)(part.ptr - file->text.ptr);

    return (struct span){file, start, start + (uint32_t)part.len};
}

static uint32_t line_of(const struct file *file, size_t offset)
{
    return file_position(file, offset).line;
}

/* The blocks are in the file's order. */
static const struct block *block_at(const struct file *file, struct block *const *blocks,
                                    size_t count, uint32_t line)
{
    size_t low = 0;

    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;

        if (line_of(file, blocks[middle]->span.end) < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && line_of(file, blocks[low]->span.start) <= line ? blocks[low] : NULL;
}

static struct str as_reason(struct str text)
{
    text = str_trim(text);
    if (str_ends_with(text, STR("*/")))
        text.len -= strlen("*/");
    while (text.len && strchr(":-#/ \t", text.ptr[0]))
        text = str_slice(text, 1, text.len);
    return str_trim(text);
}

/* Checkov takes only what stands between the first and the last line of a block. */
static void read_checkov(struct reading *at, struct str comment, const char *marker)
{
    size_t start = str_find(comment, str_of(marker));

    if (start == STR_NOT_FOUND)
        return;
    struct str rest = str_trim(str_slice(comment, start + strlen(marker), comment.len));
    struct span span = span_of(at->file, comment);
    uint32_t line = line_of(at->file, span.start);
    const struct block *block = block_at(at->file, at->blocks.items, at->blocks.count, line);
    bool is_within = block && line_of(at->file, block->span.start) < line &&
                     line < line_of(at->file, block->span.end);
    size_t end = 0;

    while (end < rest.len &&
           (isalnum((unsigned char)rest.ptr[end]) || rest.ptr[end] == '_' || rest.ptr[end] == ','))
        end++;
    for (struct str checks = str_slice(rest, 0, end); checks.len;) {
        struct suppression found = {
            str_take(&checks, ','), as_reason(str_slice(rest, end, rest.len)), .span = span,
            .problem = is_within ? NULL : "Checkov ignores it too: it is not inside a block",
            .block = block};

        if (found.check.len)
            LIST_PUSH(at->arena, &at->found, found);
    }
}

static bool opens_comment(struct str line)
{
    line = str_trim(line);
    return str_starts_with(line, STR("#")) || str_starts_with(line, STR("//")) ||
           str_starts_with(line, STR("/*"));
}

/* Its own line if that has code, and otherwise the one below it and the comments under it. */
static uint32_t line_meant(const struct file *file, struct span span)
{
    struct str rest = str_slice(file->text, span.start, file->text.len);
    uint32_t line = line_of(file, span.start);

    if (!opens_comment(file_line(file, span.start)))
        return line;
    str_take(&rest, '\n');
    for (line++; opens_comment(str_take(&rest, '\n'));)
        line++;
    return line;
}

/* `word` is what follows `trivy:`. Returns any text that was written on at its end. */
static struct str read_sections(struct arena *arena, struct str word, struct suppression *found)
{
    for (struct str rest = word; word.len; word = rest) {
        struct str key = str_take(&rest, ':');
        struct str value = str_take(&rest, ':');

        if (str_is(key, "ignore"))
            found->check = str_take(&value, '[');
        else if (str_is(key, "exp"))
            suppression_set_expiry(arena, found, value);
        else if (str_is(key, "ws"))
            found->workspace = value;
        else
            break;
        if (str_is(key, "ignore") && value.len)
            found->problem = "it depends on the value of an attribute, which a waiver cannot";
    }
    return word;
}

static void read_trivy(struct reading *at, struct str comment)
{
    const struct file *file = at->file;
    struct span span = span_of(file, comment);
    size_t first = at->found.count;
    struct str reason = {0};

    for (struct str rest = comment; rest.len;) {
        struct str word = str_take_word(&rest);
        struct suppression found = {.span = span};

        while (word.len && strchr("#/*", word.ptr[0]))
            word = str_slice(word, 1, word.len);
        if (!str_skip(&word, STR("trivy:")) && !str_skip(&word, STR("tfsec:")))
            continue;
        struct str tail = read_sections(at->arena, word, &found);
        const char *after = word.ptr + word.len - tail.len;

        if (!found.check.len)
            continue;
        reason = str_slice(comment, (size_t)(after - comment.ptr), comment.len);
        LIST_PUSH(at->arena, &at->found, found);
    }
    if (first == at->found.count)
        return;
    uint32_t line = line_meant(file, span);
    const struct block *block = block_at(file, at->blocks.items, at->blocks.count, line);
    for (size_t i = first; i < at->found.count; i++) {
        struct suppression *found = &at->found.items[i];

        found->reason = as_reason(reason);
        found->block = block;
        if (block)
            found->nested =
                block_at(file, block->body.blocks.items, block->body.blocks.count, line);
        else
            found->problem = "Trivy ignores it too: it is not in or directly above a block";
    }
}

struct suppression_list suppressions_in_comments(struct arena *arena, const struct module *module,
                                                 const struct file *file)
{
    struct reading at = {arena, file};

    if (str_ends_with(file->path, STR(".json")) ||
        (!str_contains(file->text, STR(":skip=")) && !str_contains(file->text, STR(":ignore:"))))
        return at.found;
    for (size_t i = 0; i < module->blocks.count; i++)
        if (module->blocks.items[i]->span.file == file)
            LIST_PUSH(arena, &at.blocks, module->blocks.items[i]);
    struct str_list comments = lexer_comments(arena, file->text);
    for (size_t i = 0; i < comments.count; i++) {
        for (struct str rest = comments.items[i]; rest.len;) {
            struct str line = str_take(&rest, '\n');

            read_checkov(&at, line, "checkov:skip=");
            read_checkov(&at, line, "bridgecrew:skip=");
            read_trivy(&at, line);
        }
    }
    return at.found;
}
