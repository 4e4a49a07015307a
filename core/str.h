/* Strings with lengths. Terraform's strings may hold NUL, so nothing relies on a terminator.
 * A `struct str` borrows its bytes; a zeroed one is empty. */
#ifndef CORE_STR_H
#define CORE_STR_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/list.h"

struct str {
    const char *ptr;
    size_t len;
};

struct str_list LIST(struct str);

#define STR_INIT(literal)               \
    {                                   \
        "" literal, sizeof(literal) - 1 \
    }
#define STR(literal) ((struct str)STR_INIT(literal))

/* The arguments of a "%.*s" conversion. */
#define STR_ARG(text) (int)(text).len, (text).ptr ? (text).ptr : ""

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

#define STR_NOT_FOUND SIZE_MAX

static inline struct str str_of(const char *text)
{
    return (struct str){text, text ? strlen(text) : 0};
}

static inline bool str_equal(struct str a, struct str b)
{
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, a.len) == 0);
}

static inline bool str_is(struct str text, const char *other)
{
    return str_equal(text, str_of(other));
}

/* The bytes from `start` up to `end`; both must lie within the text. */
static inline struct str str_slice(struct str text, size_t start, size_t end)
{
    return (struct str){start ? text.ptr + start : text.ptr, end - start};
}

/* Byte order, which for UTF-8 is code point order. */
int str_compare(struct str a, struct str b);

/* For sorting and searching arrays whose items start with a `struct str`. */
int str_compare_items(const void *a, const void *b);

bool str_starts_with(struct str text, struct str head);
bool str_ends_with(struct str text, struct str tail);

/* The offset of the first `part`, or STR_NOT_FOUND. */
size_t str_find(struct str text, struct str part);

static inline bool str_contains(struct str text, struct str part)
{
    return str_find(text, part) != STR_NOT_FOUND;
}

size_t str_count_byte(struct str text, char byte);

/* Whether the text is one of the words, which end in NULL. */
bool str_is_among(struct str text, const char *const *words);

/* Takes the text before the next `separator` off `rest`, and the separator with it. */
struct str str_take(struct str *rest, char separator);

/* Takes the text up to the next white space off `rest`, and the white space around it. */
struct str str_take_word(struct str *rest);

/* Takes `head` off the front of `rest`, if it is there. */
bool str_skip(struct str *rest, struct str head);

/* Takes the decimal digits off the front of `rest`. */
struct str str_take_digits(struct str *rest);

/* The value of decimal digits; SIZE_MAX when it is larger than that. */
size_t str_to_count(struct str digits);

/* From 0 to 15 for a hexadecimal digit, and 16 for any other byte. */
int str_digit_value(char digit);

/* A copy with the ASCII letters in lower case. */
struct str str_lower_ascii(struct arena *arena, struct str text);

/* Without leading and trailing ASCII white space. */
struct str str_trim(struct str text);

/* Only `*` is special, because addresses hold brackets. */
bool str_glob(struct str pattern, struct str text);

bool str_list_has(const struct str_list *list, struct str text);

/* Sorts and drops repeats. */
void str_list_sort_unique(struct str_list *list);

uint64_t str_hash(struct str text);

/* The results below end in a NUL, so `.ptr` can go to the C library. */
struct str str_copy(struct arena *arena, struct str text);
struct str str_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
struct str str_vformat(struct arena *arena, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);
struct str str_join(struct arena *arena, const struct str_list *parts, struct str separator);

#endif
