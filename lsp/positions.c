#include "core/text.h"
#include "lsp/server.h"

enum { LAST_IN_ONE_UNIT = 0xFFFF, HEXADECIMAL = 16 };

struct str text_of_json(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    return (struct str){json_string_value(value), json_string_length(value)};
}

static size_t take_units(struct str *rest)
{
    return text_take_code_point(rest) > LAST_IN_ONE_UNIT ? 2 : 1;
}

/* Without its ending; past the last line, the end of the file. */
static struct str line_at(const struct file *file, size_t index)
{
    if (index >= file->line_count)
        return str_slice(file->text, file->text.len, file->text.len);
    struct str line = file_line(file, file->line_starts[index]);

    /* An editor that sends a byte order mark counts it. */
    return index ? line
                 : (struct str){file->text.ptr, (size_t)(line.ptr - file->text.ptr) + line.len};
}

static size_t count_of_json(const json_t *object, const char *key)
{
    json_int_t count = json_integer_value(json_object_get(object, key));

    return count < 0 ? 0 : (size_t)count;
}

size_t offset_of_json(const struct file *file, const json_t *position)
{
    struct str rest = line_at(file, count_of_json(position, "line"));

    for (size_t units = 0; rest.len && units < count_of_json(position, "character");)
        units += take_units(&rest);
    return (size_t)(rest.ptr - file->text.ptr);
}

size_t offset_of_position(const struct file *file, struct position position)
{
    struct str rest = line_at(file, position.line ? position.line - 1 : 0);

    if (position.line <= 1)
        rest = file_skip_bom(rest);
    for (uint32_t column = 1; rest.len && column < position.column; column++)
        text_take_code_point(&rest);
    return (size_t)(rest.ptr - file->text.ptr);
}

static json_t *json_of_offset(struct arena *arena, const struct file *file, size_t offset)
{
    size_t line = file_position(file, offset).line - 1;
    struct str before = str_slice(file->text, file->line_starts[line], offset);
    size_t units = 0;

    while (before.len)
        units += take_units(&before);
    return json_make(arena, "{sIsI}", "line", (json_int_t)line, "character", (json_int_t)units);
}

json_t *json_of_span(struct arena *arena, struct span span)
{
    return json_make(arena, "{soso}", "start", json_of_offset(arena, span.file, span.start), "end",
                     json_of_offset(arena, span.file, span.end));
}

json_t *json_of_edit(struct arena *arena, struct span span, struct str text)
{
    return json_make(arena, "{soso}", "range", json_of_span(arena, span), "newText",
                     json_from_text(arena, text));
}

json_t *json_of_hover(struct arena *arena, struct str markdown)
{
    return markdown.len ? json_make(arena, "{s{ssso}}", "contents", "kind", "markdown", "value",
                                    json_from_text(arena, markdown))
                        : NULL;
}

/* The line of `now` that reads like the span's own, and is nearest to it; or nowhere. */
static struct span span_on_same_line(struct span span, const struct file *now)
{
    size_t index = file_position(span.file, span.start).line - 1;
    struct str line = line_at(span.file, index);

    for (size_t away = 0; away <= index || index + away < now->line_count; away++) {
        const size_t tried[] = {index + away, index - away};

        for (size_t i = 0; i < COUNT_OF(tried); i++) {
            if (tried[i] >= now->line_count || !str_equal(line_at(now, tried[i]), line))
                continue;
            uint32_t start =
                now->line_starts[tried[i]] + span.start - span.file->line_starts[index];
            return (struct span){now, start, start + span.end - span.start};
        }
    }
    return (struct span){0};
}

/* What lies before or after all the changes is sure. Between them its line is looked for. */
struct span span_moved(struct span span, const struct file *now)
{
    struct str old = span.file->text;
    size_t most = old.len < now->text.len ? old.len : now->text.len;
    size_t head = 0;
    size_t tail = 0;
    uint32_t ends[] = {span.start, span.end};

    if (str_equal(old, now->text))
        return (struct span){now, span.start, span.end};
    while (head < most && old.ptr[head] == now->text.ptr[head])
        head++;
    while (tail < most - head &&
           old.ptr[old.len - tail - 1] == now->text.ptr[now->text.len - tail - 1])
        tail++;
    struct span found = span.end > head && span.start < old.len - tail
                            ? span_on_same_line(span, now)
                            : (struct span){0};
    if (found.file && found.end <= now->text.len)
        return found;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i] >= old.len - tail && (!i || ends[i] > head))
            ends[i] = (uint32_t)(now->text.len - (old.len - ends[i]));
        else if (ends[i] > now->text.len - tail)
            ends[i] = (uint32_t)(now->text.len - tail);
    }
    return (struct span){now, ends[0], ends[1] > ends[0] ? ends[1] : ends[0]};
}

struct str path_of_uri(struct arena *arena, struct str uri)
{
    struct buffer path = {.arena = arena};

    if (!str_skip(&uri, STR("file://localhost")) && !str_skip(&uri, STR("file://")))
        str_skip(&uri, STR("file:"));
    if (!str_starts_with(uri, STR("/")))
        return STR("");
    for (size_t i = 0; i < uri.len; i++) {
        int high =
            uri.ptr[i] == '%' && i + 2 < uri.len ? str_digit_value(uri.ptr[i + 1]) : HEXADECIMAL;
        int low = high < HEXADECIMAL ? str_digit_value(uri.ptr[i + 2]) : HEXADECIMAL;

        if (low < HEXADECIMAL) {
            buffer_add_char(&path, (char)(high * HEXADECIMAL + low));
            i += 2;
        } else {
            buffer_add_char(&path, uri.ptr[i]);
        }
    }
    return overlay_path(arena, buffer_text(&path));
}
