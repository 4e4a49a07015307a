/* Unicode text, and text made safe to show. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "core/buffer.h"

/* The offset of the first byte that is not UTF-8, or STR_NOT_FOUND. */
size_t text_find_invalid(struct str text);

/* Normalization form C, which Terraform gives every string. The text must be UTF-8. */
struct str text_normalize(struct arena *arena, struct str text);

/* Takes one code point off text that is not empty; or one byte that starts none, giving -1. */
int32_t text_take_code_point(struct str *rest);

/* Takes one grapheme cluster off the front: Terraform's "character". */
struct str text_take_grapheme(struct str *rest);

/* Takes `count` of them, or as many as there are. */
struct str text_take_graphemes(struct str *rest, size_t count);

size_t text_count_graphemes(struct str text);
size_t text_count_code_points(struct str text);

bool text_is_letter_or_digit(int32_t code_point);

/* At most `size` bytes, cut between code points. */
struct str text_truncate(struct str text, size_t size);

void text_add_code_point(struct buffer *out, int32_t code_point);

/* Writes the text on one line, with escapes for whatever a terminal would act on: controls,
 * line breaks, direction overrides and bytes that are not UTF-8; and for what a CI runner would
 * obey. */
void text_add_printable(struct buffer *out, struct str text);

/* Writes an HCL string literal, spelled as Terraform spells the keys in addresses. */
void text_add_quoted(struct buffer *out, struct str text);

/* Whether HCL takes the text as a bare name. */
bool text_is_identifier(struct str text);

bool text_is_ascii(struct str text);

/* Whether there is a byte at the offset, and it is an ASCII letter, a digit, `-` or `_`. */
bool text_continues_name(struct str text, size_t offset);

#endif
