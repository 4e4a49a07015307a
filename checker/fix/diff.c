#include "checker/fix/repair.h"
#include "core/text.h"

enum { CONTEXT = 3 };

static bool holds_any(struct str text, const char *bytes)
{
    for (size_t i = 0; i < text.len; i++)
        if (strchr(bytes, text.ptr[i]))
            return true;
    return false;
}

/* The length of a tab, a byte order mark, a no-break space or an emoji's joiner that the text
 * starts with, or zero. A terminal acts on none of them. */
static size_t harmless_start(struct str text)
{
    static const char *const harmless[] = {"\t", "\uFEFF", "\u00A0", "\u202F", "\u3000", "\u200D"};

    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        if (str_starts_with(text, str_of(harmless[i])))
            return strlen(harmless[i]);
    return 0;
}

/* What is harmless stays as it is, so that the diff applies. */
static void add_text(struct buffer *out, struct str text)
{
    size_t start = 0;

    for (size_t at = 0; at < text.len; at++) {
        size_t size = harmless_start(str_slice(text, at, text.len));

        if (!size)
            continue;
        text_add_printable(out, str_slice(text, start, at));
        buffer_add(out, str_slice(text, at, at + size));
        start = at + size;
    }
    text_add_printable(out, str_slice(text, start, text.len));
}

/* Without a string, a number or a comment, a line holds only names. */
static bool holds_literal(const struct file *file, size_t index)
{
    return holds_any(span_text(file_lines(file, index, index + 1)), "\"0123456789#/*");
}

static void add_line(struct buffer *out, char sign, const struct file *file, size_t index,
                     bool may_be_secret)
{
    struct str whole = span_text(file_lines(file, index, index + 1));
    size_t ending = str_ends_with(whole, STR("\r\n")) ? 2 : str_ends_with(whole, STR("\n"));
    struct str text = str_slice(whole, 0, whole.len - ending);
    struct str rest = text;
    struct str name = str_take(&rest, '=');

    buffer_add_char(out, sign);
    if (!may_be_secret || !holds_literal(file, index))
        add_text(out, text);
    else if (text_is_identifier(str_trim(name)) && rest.len)
        buffer_format(out, "%.*s= (hidden)", STR_ARG(name));
    else
        buffer_add(out, STR("(hidden)"));
    buffer_add(out, ending ? str_slice(whole, text.len, whole.len)
                           : STR("\n\\ No newline at end of file\n"));
}

/* A new line is hidden only along with an old one, so `patch` refuses the hunk and never writes
 * `(hidden)` into a file. */
static void add_change(struct buffer *out, const struct repaired_file *file, struct hunk hunk)
{
    bool may_be_secret = false;

    for (size_t i = hunk.old_start; i < hunk.old_end; i++) {
        may_be_secret |= file->secret_lines[i] && holds_literal(file->original, i);
        add_line(out, '-', file->original, i, file->secret_lines[i]);
    }
    for (size_t i = hunk.new_start; i < hunk.new_end; i++)
        add_line(out, '+', file->revision.file, i, may_be_secret);
}

static bool shows(const struct repaired_file *file, size_t line)
{
    return !file->secret_lines[line];
}

static bool are_joined(const struct repaired_file *file, struct hunk first, struct hunk second)
{
    bool is_near = second.old_start - first.old_end <= 2 * CONTEXT;

    for (size_t i = first.old_end; is_near && i < second.old_start; i++)
        is_near = shows(file, i);
    return is_near;
}

/* Context stops short of a secret. It does so on both sides, since `patch` takes a hunk with less
 * on one side for one at the start or the end of the file. */
static uint32_t context_of(const struct repaired_file *file, struct hunk all, uint32_t lines)
{
    uint32_t size = 0;

    while (size < CONTEXT && (size >= all.old_start || shows(file, all.old_start - size - 1)) &&
           (all.old_end + size >= lines || shows(file, all.old_end + size)))
        size++;
    return size;
}

static void add_hunks(struct buffer *out, const struct repaired_file *file,
                      const struct hunk *first, const struct hunk *last)
{
    const struct file *old = file->original;
    uint32_t lines = (uint32_t)old->line_count - str_ends_with(old->text, STR("\n"));
    struct hunk all = {first->old_start, last->old_end, first->new_start, last->new_end};
    uint32_t size = context_of(file, all, lines);
    uint32_t above = size < all.old_start ? size : all.old_start;
    uint32_t below = all.old_end + size <= lines ? size : lines - all.old_end;
    uint32_t old_count = above + all.old_end - all.old_start + below;
    uint32_t new_count = above + all.new_end - all.new_start + below;
    size_t line = all.old_start - above;

    buffer_format(out, "@@ -%u,%u +%u,%u @@\n", all.old_start - above + (old_count > 0), old_count,
                  all.new_start - above + (new_count > 0), new_count);
    for (const struct hunk *hunk = first; hunk <= last; hunk++) {
        for (; line < hunk->old_start; line++)
            add_line(out, ' ', old, line, false);
        add_change(out, file, *hunk);
        line = hunk->old_end;
    }
    for (; line < all.old_end + below; line++)
        add_line(out, ' ', old, line, false);
}

void repair_add_diff(struct buffer *out, const struct repaired_file *file, struct str name)
{
    struct hunk_list hunks = revision_hunks(out->arena, file->original, file->revision);
    struct buffer shown = {.arena = out->arena};
    const char *tab = holds_any(name, " ") ? "\t" : "";

    text_add_printable(&shown, name);
    name = buffer_text(&shown);
    buffer_format(out, "--- a/%s%s\n+++ b/%s%s\n", name.ptr, tab, name.ptr, tab);
    for (size_t first = 0, last = 0; first < hunks.count; first = ++last) {
        while (last + 1 < hunks.count && are_joined(file, hunks.items[last], hunks.items[last + 1]))
            last++;
        add_hunks(out, file, &hunks.items[first], &hunks.items[last]);
    }
}
