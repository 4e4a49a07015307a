/* What the files behind parser/edit/syntax.h share: reading the space around tokens. */
#ifndef PARSER_EDIT_LAYOUT_H
#define PARSER_EDIT_LAYOUT_H

#include "parser/edit/syntax.h"

#define INDENT "  "

/* The blanks with which the line at an offset starts. */
struct str indent_at(const struct file *file, size_t offset);

/* A line ending, and that indentation made deeper by some levels. */
struct str line_break(const struct change *change, size_t offset, size_t levels);

bool spans_lines(const struct file *file, size_t start, size_t end);

/* The offset of the first byte from here on that is no space and in no comment. */
uint32_t skip_space(const struct file *file, uint32_t offset);

/* The offset of the brace that opens a block. */
uint32_t opening_brace(const struct block *block);

/* Replaces a stretch that starts and ends between tokens; refuses if a comment is in it. */
void change_splice(struct change *change, uint32_t start, uint32_t end, struct str text);

#endif
