#include "core/str.h"

#define XXH_INLINE_ALL
#include <ctype.h>
#include <xxhash.h>

#include "core/buffer.h"

int str_compare(struct str a, struct str b)
{
    size_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.ptr, b.ptr, shared) : 0;

    return order ? order : (a.len > b.len) - (a.len < b.len);
}

int str_compare_items(const void *a, const void *b)
{
    return str_compare(*(const struct str *)a, *(const struct str *)b);
}

bool str_starts_with(struct str text, struct str head)
{
    return head.len <= text.len && str_equal(str_slice(text, 0, head.len), head);
}

bool str_ends_with(struct str text, struct str tail)
{
    return tail.len <= text.len && str_equal(str_slice(text, text.len - tail.len, text.len), tail);
}

size_t str_find(struct str text, struct str part)
{
    if (part.len == 0)
        return 0;
    if (part.len > text.len)
        return STR_NOT_FOUND;
    const char *found = part.len == 1 ? memchr(text.ptr, part.ptr[0], text.len)
                                      : memmem(text.ptr, text.len, part.ptr, part.len);
    return found ? (size_t)(found - text.ptr) : STR_NOT_FOUND;
}

struct str str_take(struct str *rest, char separator)
{
    const char *end = rest->len ? memchr(rest->ptr, separator, rest->len) : NULL;
    struct str taken = end ? str_slice(*rest, 0, (size_t)(end - rest->ptr)) : *rest;

    *rest = str_slice(*rest, end ? taken.len + 1 : rest->len, rest->len);
    return taken;
}

struct str str_take_word(struct str *rest)
{
    struct str text = str_trim(*rest);
    size_t end = 0;

    while (end < text.len && !isspace((unsigned char)text.ptr[end]))
        end++;
    *rest = str_trim(str_slice(text, end, text.len));
    return str_slice(text, 0, end);
}

bool str_skip(struct str *rest, struct str head)
{
    if (!str_starts_with(*rest, head))
        return false;
    *rest = str_slice(*rest, head.len, rest->len);
    return true;
}

struct str str_take_digits(struct str *rest)
{
    struct str digits = str_slice(*rest, 0, 0);

    while (digits.len < rest->len && isdigit((unsigned char)rest->ptr[digits.len]))
        digits.len++;
    *rest = str_slice(*rest, digits.len, rest->len);
    return digits;
}

size_t str_to_count(struct str digits)
{
    size_t count = 0;

    for (size_t i = 0; i < digits.len; i++)
        if (__builtin_mul_overflow(count, 10, &count) ||
            __builtin_add_overflow(count, digits.ptr[i] - '0', &count))
            return SIZE_MAX;
    return count;
}

int str_digit_value(char digit)
{
    int byte = (unsigned char)digit;

    if (!isxdigit(byte))
        return 16;
    return isdigit(byte) ? byte - '0' : tolower(byte) - 'a' + 10;
}

struct str str_lower_ascii(struct arena *arena, struct str text)
{
    char *lower = arena_bytes(arena, text.len);

    for (size_t i = 0; i < text.len; i++)
        lower[i] = (char)tolower((unsigned char)text.ptr[i]);
    return (struct str){lower, text.len};
}

struct str str_trim(struct str text)
{
    while (text.len && isspace((unsigned char)text.ptr[0]))
        text = str_slice(text, 1, text.len);
    while (text.len && isspace((unsigned char)text.ptr[text.len - 1]))
        text.len--;
    return text;
}

bool str_glob(struct str pattern, struct str text)
{
    if (str_find(pattern, STR("*")) == STR_NOT_FOUND)
        return str_equal(pattern, text);
    struct str head = str_take(&pattern, '*');
    if (!str_starts_with(text, head))
        return false;
    text = str_slice(text, head.len, text.len);

    /* The earliest match of each middle part leaves the most for the rest: no backtracking. */
    while (str_find(pattern, STR("*")) != STR_NOT_FOUND) {
        struct str part = str_take(&pattern, '*');
        size_t found = str_find(text, part);

        if (found == STR_NOT_FOUND)
            return false;
        text = str_slice(text, found + part.len, text.len);
    }
    return str_ends_with(text, pattern);
}

bool str_list_has(const struct str_list *list, struct str text)
{
    for (size_t i = 0; i < list->count; i++)
        if (str_equal(list->items[i], text))
            return true;
    return false;
}

void str_list_sort_unique(struct str_list *list)
{
    size_t kept = 0;

    LIST_SORT(list, str_compare_items);
    for (size_t i = 0; i < list->count; i++)
        if (kept == 0 || !str_equal(list->items[kept - 1], list->items[i]))
            list->items[kept++] = list->items[i];
    list->count = kept;
}

uint64_t str_hash(struct str text)
{
    return text.len ? XXH3_64bits(text.ptr, text.len) : 0;
}

struct str str_copy(struct arena *arena, struct str text)
{
    char *copy = arena_bytes(arena, text.len + 1);

    if (text.len)
        memcpy(copy, text.ptr, text.len);
    copy[text.len] = '\0';
    return (struct str){copy, text.len};
}

struct str str_vformat(struct arena *arena, const char *format, va_list arguments)
{
    struct buffer out = {.arena = arena};

    buffer_vformat(&out, format, arguments);
    return buffer_text(&out);
}

struct str str_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct str text = str_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

struct str str_join(struct arena *arena, const struct str_list *parts, struct str separator)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < parts->count; i++) {
        if (i)
            buffer_add(&out, separator);
        buffer_add(&out, parts->items[i]);
    }
    return buffer_text(&out);
}

size_t str_count_byte(struct str text, char byte)
{
    size_t count = 0;

    for (size_t i = 0; i < text.len; i++)
        count += text.ptr[i] == byte;
    return count;
}

bool str_is_among(struct str text, const char *const *words)
{
    while (*words && !str_is(text, *words))
        words++;
    return *words != NULL;
}
