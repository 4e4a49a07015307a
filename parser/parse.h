/* Text to trees. One grammar has a start symbol for each kind of text.
 *
 * Trees live in the arena and borrow from the file. Text is UTF-8, with or without a byte order
 * mark, and its lines end in LF or CRLF. Syntax errors are recorded, several at once where
 * recovery allows. Every call is reentrant. */
#ifndef PARSER_PARSE_H
#define PARSER_PARSE_H

#include "core/diag.h"
#include "parser/body.h"
#include "parser/rule_tree.h"

/* These return NULL after an error. */
struct body *parse_body(struct arena *arena, const struct file *file, struct diags *diags);
struct expr *parse_expression(struct arena *arena, const struct file *file, struct diags *diags);

/* An expression of the rule language, which may also read `pack::name`. */
struct expr *parse_rule_expression(struct arena *arena, const struct file *file,
                                   struct diags *diags);

/* The whole file is a template, as for `templatefile` and the strings of JSON syntax. */
struct expr *parse_template(struct arena *arena, const struct file *file, struct diags *diags);

/* Never NULL. After an error it holds the declarations that could be read, with EXPR_INVALID for
 * a broken expression, so that the compiler can report its own errors in the same run. */
struct rule_file *parse_rules(struct arena *arena, const struct file *file, struct diags *diags);

#endif
