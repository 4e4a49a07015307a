/* The value of the expression at a place in source, for an editor. */
#ifndef INPUTS_EDITING_INSPECT_H
#define INPUTS_EDITING_INSPECT_H

#include "inputs/input.h"

/* Adds a line for each instance, at most `most`, with secrets hidden. The file is the one of the
 * input's source that has this text. The lines live in the input's arena. */
void inspect_at(struct input *input, const struct file *file, size_t offset, size_t most,
                struct str_list *lines);

#endif
