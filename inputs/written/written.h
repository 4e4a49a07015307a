/* Describes to rules how source is written, where the rest of inputs/ gives what it evaluates to. A
 * rule can then ask whether a password is a literal, or whether a module pins its version.
 * docs/reference/blocks.md gives the shapes.
 *
 * Each part is built when a rule first reads it, in the input's arena. Where the source cannot be
 * loaded, the input has an error and the answer is unknown. */
#ifndef INPUTS_WRITTEN_WRITTEN_H
#define INPUTS_WRITTEN_WRITTEN_H

#include "inputs/source/config.h"

/* The top-level blocks of every module call, by address. `kinds` are globs, for a kind or for
 * `kind.type`; none means all. The tuple is made in `arena`. */
const struct value *written_blocks(struct input *input, struct arena *arena,
                                   const struct str_list *kinds);

/* The block that declares an instance, or null. */
const struct value *written_block_of(struct input *input, const struct instance *instance);

/* The arms of an argument's conditionals. NULL when the value is not an argument or part of one. */
const struct value *written_branches(const struct value *argument);

/* What an argument would be, given a map from addresses to values. NULL as for its branches. */
const struct value *written_assuming(struct arena *arena, const struct value *argument,
                                     const struct value *assumed);

/* A file in HCL that is no part of the source, as a block. Null unless it can be parsed. */
const struct value *written_file(struct input *input, const struct file *file);

/* The roots `providers` and `backend`, for a reader's `fact` hook. */
const struct value *written_providers(struct input *input);
const struct value *written_backend(struct input *input);

/* Whichever of the two is asked for; NULL for any other fact, and when no source is offered. */
const struct value *written_fact(struct input *input, enum fact fact);

/* The settings of a `provider` block in the module of a call. */
const struct value *written_provider_settings(struct source *source, const struct module_call *call,
                                              const struct declaration *configuration);

#endif
