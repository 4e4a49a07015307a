/* Terraform's conversions between types. Results live in the arena and borrow from the value. */
#ifndef EVAL_CONVERT_H
#define EVAL_CONVERT_H

#include "core/value.h"

/* Converts to a type constraint, filling in optional attributes and their defaults. Marks,
 * places and origins stay on each part, and a value that fits is returned as it is.
 * On failure returns NULL and sets `problem`, which names types but quotes no value or key.
 * Elements with no common type do not fail while one is unknown, as its type may be too. */
const struct value *convert(struct arena *arena, const struct value *value, const struct type *type,
                            struct str *problem);

/* Whether Terraform's conditional manages to convert `taken` to `type`, its common type with
 * `other`. It can fail on a tuple beside a list, or an object beside a map, where `convert` works.
 */
bool converts_as_arm(struct arena *arena, const struct value *taken, const struct value *other,
                     const struct type *type);

/* The type that all of these convert to, as for the arms of a conditional; NULL if none. */
const struct type *unify(struct arena *arena, const struct type *const *types, size_t count);

/* The same for the types of these values. */
const struct type *unify_values(struct arena *arena, struct items values);

/* The type that a value of type `from` has once converted; NULL if no such value converts. */
const struct type *converted_type(struct arena *arena, const struct type *from,
                                  const struct type *constraint);

/* The unknown as it is once `fallback` has taken the place of null. */
const struct value *convert_with_default(struct arena *arena, const struct value *unknown,
                                         const struct value *fallback);

/* `convert`, to a type that was unified with those of other values. An unknown whose own type is
 * open takes it on, but what is known of it stays as it is, since it may turn out to have another.
 */
const struct value *convert_to_common(struct arena *arena, const struct value *value,
                                      const struct type *type, struct str *problem);

/* The part of a collection's type that one of its children has; any if the type does not tell. */
const struct type *type_of_child(const struct type *whole, const struct value *value, size_t index);

/* Whether `any` stands anywhere in the type. */
bool type_has_any(const struct type *type);

#endif
