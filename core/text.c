#include "core/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { ASCII_END = 0x80, NOT_UTF8 = -1 };

int32_t text_take_code_point(struct str *rest)
{
    int32_t code_point = (unsigned char)rest->ptr[0];
    utf8proc_ssize_t size = 1;

    if (code_point >= ASCII_END)
        size =
            utf8proc_iterate((const uint8_t *)rest->ptr, (utf8proc_ssize_t)rest->len, &code_point);
    *rest = str_slice(*rest, size < 1 ? 1 : (size_t)size, rest->len);
    return size < 1 ? NOT_UTF8 : code_point;
}

bool text_is_ascii(struct str text)
{
    uint64_t seen = 0;
    size_t i = 0;

    for (uint64_t word; i + sizeof word <= text.len; i += sizeof word) {
        memcpy(&word, text.ptr + i, sizeof word);
        seen |= word;
    }
    for (; i < text.len; i++)
        seen |= (unsigned char)text.ptr[i];
    return !(seen & UINT64_C(0x8080808080808080));
}

size_t text_find_invalid(struct str text)
{
    if (text_is_ascii(text))
        return STR_NOT_FOUND;
    for (struct str rest = text; rest.len;) {
        size_t offset = text.len - rest.len;

        if (text_take_code_point(&rest) == NOT_UTF8)
            return offset;
    }
    return STR_NOT_FOUND;
}

/* Putting a run of combining marks in order takes quadratic time. So, as Terraform does, this
 * breaks a long run with a joiner: Unicode's stream-safe format. */
static struct str stream_safe(struct arena *arena, struct str text)
{
    enum { LONGEST_RUN = 30, LONGEST_DECOMPOSITION = 4 };
    struct buffer out = {.arena = arena};
    size_t copied = 0;
    size_t run = 0;

    for (struct str rest = text; rest.len;) {
        size_t offset = text.len - rest.len;
        int32_t parts[LONGEST_DECOMPOSITION];
        utf8proc_ssize_t count = utf8proc_decompose_char(text_take_code_point(&rest), parts,
                                                         COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
        size_t marks = 0;

        for (; count > 0 && utf8proc_get_property(parts[count - 1])->combining_class; count--)
            marks++;
        run = count ? marks : run + marks;
        if (run > LONGEST_RUN) {
            buffer_add(&out, str_slice(text, copied, offset));
            buffer_add(&out, STR("\u034f"));
            copied = offset;
            run = marks;
        }
    }
    if (!copied)
        return text;
    buffer_add(&out, str_slice(text, copied, text.len));
    return buffer_text(&out);
}

/* NFC changes no code point before the combining marks, which start at U+0300. */
static bool precedes_combining_marks(struct str text)
{
    enum { FIRST_BYTE_OF_MARKS = 0xCC };
    size_t i = 0;

    while (i < text.len && (unsigned char)text.ptr[i] < FIRST_BYTE_OF_MARKS)
        i++;
    return i == text.len;
}

struct str text_normalize(struct arena *arena, struct str text)
{
    uint8_t *composed = NULL;

    if (text_is_ascii(text) || precedes_combining_marks(text))
        return text;
    text = stream_safe(arena, text);
    utf8proc_ssize_t size = utf8proc_map((const uint8_t *)text.ptr, (utf8proc_ssize_t)text.len,
                                         &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (size == UTF8PROC_ERROR_INVALIDUTF8)
        return text;
    text = str_copy(arena, (struct str){arena_require(arena, composed), (size_t)size});
    free(composed);
    return text;
}

/* Terraform follows Unicode 15.0. From 15.1 on, which utf8proc 2.9 has, an Indic consonant would
 * join the virama before it; until then only a prefix holds on to an ordinary character. */
static bool is_boundary(int32_t last, int32_t next, int32_t *state)
{
    return utf8proc_grapheme_break_stateful(last, next, state) ||
           (utf8proc_get_property(next)->boundclass == UTF8PROC_BOUNDCLASS_OTHER &&
            utf8proc_get_property(last)->boundclass != UTF8PROC_BOUNDCLASS_PREPEND);
}

struct str text_take_grapheme(struct str *rest)
{
    struct str whole = *rest;
    int32_t state = 0;
    int32_t last = rest->len ? text_take_code_point(rest) : NOT_UTF8;

    while (rest->len && last != NOT_UTF8) {
        struct str after = *rest;
        int32_t next = text_take_code_point(&after);

        if (next == NOT_UTF8 || is_boundary(last, next, &state))
            break;
        *rest = after;
        last = next;
    }
    return str_slice(whole, 0, whole.len - rest->len);
}

struct str text_take_graphemes(struct str *rest, size_t count)
{
    struct str whole = *rest;

    for (; count && rest->len; count--)
        text_take_grapheme(rest);
    return str_slice(whole, 0, whole.len - rest->len);
}

size_t text_count_graphemes(struct str text)
{
    size_t count = 0;

    for (; text.len; count++)
        text_take_grapheme(&text);
    return count;
}

bool text_is_letter_or_digit(int32_t code_point)
{
    utf8proc_category_t category = utf8proc_category(code_point);

    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_ND;
}

static bool continues_code_point(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t text_count_code_points(struct str text)
{
    size_t count = 0;

    for (size_t i = 0; i < text.len; i++)
        count += !continues_code_point(text.ptr[i]);
    return count;
}

struct str text_truncate(struct str text, size_t size)
{
    if (text.len <= size)
        return text;
    while (size && continues_code_point(text.ptr[size]))
        size--;
    return str_slice(text, 0, size);
}

void text_add_code_point(struct buffer *out, int32_t code_point)
{
    out->len += (size_t)utf8proc_encode_char(code_point, (uint8_t *)buffer_reserve(out, 4));
}

/* Letters, marks, numbers, punctuation, symbols and the space: Go's `unicode.IsPrint`. */
static bool is_printable(int32_t code_point)
{
    if (code_point < ASCII_END)
        return code_point >= ' ' && code_point != 0x7F;
    utf8proc_category_t category = utf8proc_category(code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_SO;
}

static void add_next_printable(struct buffer *out, struct str *rest)
{
    unsigned first_byte = (unsigned char)rest->ptr[0];
    int32_t code_point = text_take_code_point(rest);

    if (code_point == NOT_UTF8)
        buffer_format(out, "\\x%02x", first_byte);
    else if (is_printable(code_point))
        text_add_code_point(out, code_point);
    else if (code_point == '\n')
        buffer_add(out, STR("\\n"));
    else if (code_point == '\r')
        buffer_add(out, STR("\\r"));
    else if (code_point == '\t')
        buffer_add(out, STR("\\t"));
    else if (code_point <= 0xFFFF)
        buffer_format(out, "\\u%04x", (unsigned)code_point);
    else
        buffer_format(out, "\\U%08x", (unsigned)code_point);
}

/* CI runners obey `##[` and `##vso[` anywhere in a log, and `::name::` at the start of a line. */
static bool starts_ci_command(struct str text, struct str rest)
{
    if (rest.ptr[0] == '#')
        return str_starts_with(rest, STR("##[")) || str_starts_with(rest, STR("##vso["));
    return str_starts_with(rest, STR("::")) && rest.len > 2 &&
           isalpha((unsigned char)rest.ptr[2]) && str_trim(text).ptr == rest.ptr &&
           str_contains(str_slice(rest, 2, rest.len), STR("::"));
}

/* How many bytes at the start are printable ASCII that cannot begin a CI command. */
static size_t count_harmless(struct str text)
{
    size_t count = 0;

    while (count < text.len && text.ptr[count] >= ' ' && text.ptr[count] <= '~' &&
           text.ptr[count] != '#' && text.ptr[count] != ':')
        count++;
    return count;
}

void text_add_printable(struct buffer *out, struct str text)
{
    for (struct str rest = text; rest.len;) {
        size_t harmless = count_harmless(rest);

        if (harmless) {
            buffer_add(out, str_slice(rest, 0, harmless));
            rest = str_slice(rest, harmless, rest.len);
        } else if ((rest.ptr[0] == '#' || rest.ptr[0] == ':') && starts_ci_command(text, rest)) {
            buffer_format(out, "\\u%04x", (unsigned)rest.ptr[0]);
            rest = str_slice(rest, 1, rest.len);
        } else {
            add_next_printable(out, &rest);
        }
    }
}

void text_add_quoted(struct buffer *out, struct str text)
{
    buffer_add_char(out, '"');
    while (text.len) {
        if (text.ptr[0] == '"' || text.ptr[0] == '\\')
            buffer_add_char(out, '\\');
        else if (str_starts_with(text, STR("${")) || str_starts_with(text, STR("%{")))
            buffer_add_char(out, text.ptr[0]);
        add_next_printable(out, &text);
    }
    buffer_add_char(out, '"');
}

bool text_is_identifier(struct str text)
{
    for (struct str rest = text; rest.len;) {
        bool first = rest.len == text.len;
        int32_t code_point = text_take_code_point(&rest);

        if (code_point == NOT_UTF8)
            return false;
        utf8proc_category_t category = utf8proc_category(code_point);
        bool starts = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
                      category == UTF8PROC_CATEGORY_NL || code_point == '_';
        bool continues = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
                         category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_PC ||
                         code_point == '-';
        if (!starts && (first || !continues))
            return false;
    }
    return text.len > 0;
}

bool text_continues_name(struct str text, size_t offset)
{
    return offset < text.len && (isalnum((unsigned char)text.ptr[offset]) ||
                                 text.ptr[offset] == '-' || text.ptr[offset] == '_');
}
