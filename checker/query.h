/* Evaluates one expression of the rule language against an input, for `tfverdict eval`. */
#ifndef CHECKER_QUERY_H
#define CHECKER_QUERY_H

#include "checker/pack.h"
#include "inputs/input.h"

/* What diagnostics call the text. */
#define QUERY_NAME "expression"

/* The expression may use the names of `given`, which may be NULL. The text must live as long as the
 * input, and so does the value. NULL after recording an error in `diags`, or one that the input
 * itself has in its own. */
const struct value *query(struct input *input, const struct pack *given, struct str text,
                          struct diags *diags);

/* The brackets, heredoc and comment that are open at the end of some lines, as they were written.
 * With that before it, the next line can be asked about on its own. */
struct str query_left_open(struct arena *arena, struct str lines);

/* Whether the lines hold only space and comments. */
bool query_is_blank(struct arena *arena, struct str lines);

#endif
