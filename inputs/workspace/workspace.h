/* The `workspace` root: the files around an input that is a path on disk, and the CLI
 * configuration. docs/reference/workspace.md gives its shape.
 *
 * Nothing is listed, read or started until a rule asks. What cannot be found out is unknown, and
 * leaves a notice. The files whose text is read join the input's materials. */
#ifndef INPUTS_WORKSPACE_WORKSPACE_H
#define INPUTS_WORKSPACE_WORKSPACE_H

#include "inputs/input.h"

const struct value *workspace_value(struct input *input);

/* Whether a rule has asked for the file at this absolute path by name, read it, or
 * listed a tree of folders that holds it. The file need not exist. */
bool workspace_has_consulted(const struct input *input, struct str path);

#endif
