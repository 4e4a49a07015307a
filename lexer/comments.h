/* The comments of a file in native syntax, which the parser never sees. */
#ifndef LEXER_COMMENTS_H
#define LEXER_COMMENTS_H

#include "core/str.h"

/* In order, as slices of `text`. Each has its opening mark, and none the line feed that ends it.
 * What stands in a string or a heredoc is no comment. */
struct str_list lexer_comments(struct arena *arena, struct str text);

#endif
