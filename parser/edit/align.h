/* Keeps a file that `terraform fmt` has laid out in that layout.
 *
 * In a run of lines that each assign a whole value, fmt puts every `=` in one column, and in a run
 * of lines that each end in a comment, every comment. So an edit can move the right column for the
 * lines around it. */
#ifndef PARSER_EDIT_ALIGN_H
#define PARSER_EDIT_ALIGN_H

#include "parser/edit/edit.h"

/* Edits of spaces alone, to the runs that the revision has touched. A run that was not lined up
 * before is its author's own layout, and stays. */
struct edit_list align_again(struct arena *arena, const struct file *earlier,
                             struct revision revision);

#endif
