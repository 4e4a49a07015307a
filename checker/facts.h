/* Facts: what a pipeline knows about a run and no plan does, such as its author or its cost.
 *
 * They are read once, and are an input like any other: each is among the materials of a verdict,
 * and none is part of the policy. Rules read them as `facts.NAME`. */
#ifndef CHECKER_FACTS_H
#define CHECKER_FACTS_H

#include "inputs/input.h"

/* Reads each `NAME=VALUE` or `NAME=@FILE` into the options, and records every error. */
void facts_from_flags(struct arena *arena, const struct str_list *given,
                      struct input_options *options, struct diags *diags);

/* The file that `NAME=@FILE` names; empty for `NAME=VALUE`. */
struct str facts_file_of(struct str given);

/* The root `facts` for one input, with its secrets hidden. */
const struct value *facts_value(struct input *input);

/* Whether `facts_value` gave this object. */
bool facts_is_root(const struct value *value);

#endif
