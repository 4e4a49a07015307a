/* Makes the line of source that a finding quotes, with each literal that may be a secret replaced
 * by `(hidden)`.
 *
 * Text has no marks. So a literal is hidden if it stands under a secret-like name, if the plan
 * marks the attribute that it sets, or if it holds a known secret; and in any doubt. An argument is
 * identified by its span. Nothing here fails. */
#ifndef INPUTS_WRITTEN_EXCERPT_H
#define INPUTS_WRITTEN_EXCERPT_H

#include "inputs/source/config.h"

/* Whether `expr`, which is the argument's value or a part of it, has a literal that is hidden. */
bool excerpt_hides(struct input *input, struct span argument, const struct expr *expr);

/* Hides every literal of an argument that has turned out to supply a secret. */
void excerpt_hide(struct input *input, struct span argument);

/* Make known what is in no module: a whole file, and one assignment in a file of variables. */
void excerpt_add_file(struct input *input, const struct body *body);
void excerpt_add_argument(struct input *input, const struct argument *argument, bool is_secret);

/* See `locate_excerpt`. */
struct str excerpt_line(struct input *input, struct span span);

#endif
