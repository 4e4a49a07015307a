/* Finds the line of source that a finding is about, from the place of the value at fault.
 *
 * If a module's variable supplied that value, it also finds the argument of the `module` block that
 * set it, since that is the line to change. Nothing is evaluated, so this costs a parse and a few
 * look-ups.
 *
 * Spans point into files that live as long as the input. A span is zero without source, and for
 * what the source no longer declares. Nothing here fails. */
#ifndef INPUTS_LOCATE_H
#define INPUTS_LOCATE_H

#include "inputs/input.h"

struct source_location {
    struct span span;
    /* The module call that supplied the value, such as `module.net["a"]`, and the argument of it
     * that did. Of several calls that hand a value down it is the outermost. Empty for none. */
    struct str supplied_by;
    struct span supplied_at;
    struct span assigned_at; /* in source: the line of a tfvars file that the value comes from */
};

/* The argument that sets a place, else the nearest nested block, else the instance's block. A place
 * below `var.NAME` is where source sets that root variable, else at its block. */
struct source_location locate_place(struct input *input, const struct place *place);

struct span locate_instance(struct input *input, struct instance *instance);

/* Where a block, an argument or a branch from `blocks()` stands, or a provider, or the backend.
 * Nowhere for any other value. */
struct span locate_written(const struct value *value);

/* The line on which a span starts, printable, with whatever could be a secret replaced by
 * `(hidden)` and without its comment. It lives as long as the input. */
struct str locate_excerpt(struct input *input, struct span span);

#endif
