/* Taking a value out of a collection: `.name`, `[key]` and iteration.
 *
 * Use these and not the plain accessors of core/value.h when the result goes on to an expression: a
 * child of a sensitive collection is sensitive too, and these copy the mark to it. The first two
 * return NULL after recording a failure in the evaluator. */
#ifndef EVAL_ACCESS_H
#define EVAL_ACCESS_H

#include "eval/evaluator.h"

const struct value *access_attribute(struct evaluator *evaluator, const struct value *object,
                                     struct name name);
const struct value *access_index(struct evaluator *evaluator, const struct value *collection,
                                 const struct value *key, struct span span);

/* A tuple of the block, which as its item is only an object, as it is in a plan. */
const struct value *access_lone_block_as_list(struct arena *arena, const struct value *block);

/* What a rule's `for` walks: null is empty, and a lone block is a sequence of itself. */
const struct value *access_as_rules_iterate(struct arena *arena, const struct value *value);

/* The same for `for k, v`, which takes what may be a map for one. */
const struct value *access_as_rules_iterate_keys(struct arena *arena, const struct value *value);

/* A tuple that holds just the value. */
const struct value *access_wrap(struct arena *arena, const struct value *value);

/* A known collection itself; of an unknown, the items that it is sure to hold, if any. */
const struct value *access_certain_items(struct arena *arena, const struct value *value);

/* The child at `index`, with the marks of the collection, and its place or origins too if the
 * child has none of its own. */
const struct value *access_child(struct arena *arena, const struct value *collection, size_t index);

/* The key that `for k, v` gives the child at `index`: a name, a position, or a set's item. */
const struct value *access_key(struct arena *arena, const struct value *collection, size_t index);

#endif
