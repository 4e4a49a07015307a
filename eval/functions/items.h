/* What the families that work on collections share. A function that gives NULL has failed the call.
 *
 * A plan holds no types, and its sets look like lists. So in rules a set will do for a list, and
 * items with no common type are taken as they are. */
#ifndef EVAL_FUNCTIONS_ITEMS_H
#define EVAL_FUNCTIONS_ITEMS_H

#include "eval/function.h"

static inline bool call_is_in_rules(const struct call *call)
{
    return call->evaluator->dialect == DIALECT_RULES;
}

enum order { IN_ANY_ORDER, IN_ORDER };

/* The argument if it is a sequence or unknown. IN_ORDER refuses a set. */
const struct value *sequence_argument(struct call *call, size_t index, enum order order);

/* The argument if it is a map, an object or unknown. */
const struct value *mapping_argument(struct call *call, size_t index);

const struct value *call_convert(struct call *call, const struct value *value,
                                 const struct type *type);

/* Appends the children, each with its place. The collection's own marks are left to the caller. */
bool add_children(struct call *call, struct value_list *to, const struct value *collection);

/* A set whose unknowns may turn out to be repeats has no length yet, and no order. */
bool has_settled_length(const struct value *collection);

/* An unknown number that is not null. */
const struct value *unknown_at_least(struct arena *arena, size_t bound);

/* The number of items, members or characters, or what is known of that. */
const struct value *length_of(struct call *call, const struct value *value);

/* A list like `model` if that is a list, a set or a map, and otherwise a tuple. */
const struct value *sequence_like(struct arena *arena, const struct value *model,
                                  const struct value_list *items);

/* An unknown that may come from any of the arguments from `first` on. */
const struct value *unknown_among(struct call *call, const struct type *type, size_t first);

/* Terraform makes some results sensitive as a whole when any part of an argument is. Rules keep
 * each mark where it is, which spares reading every part. Passes a NULL on. */
const struct value *with_inner_sensitivity(struct call *call, const struct value *result);

#endif
