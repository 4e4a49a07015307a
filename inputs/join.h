/* Joins: which instance a value refers to, as `bucket = aws_s3_bucket.b.id` refers to that bucket.
 * These answer `refers`, `referrers`, `referents`, `origins` and `depends` in rules.
 *
 * A known value is matched against the names and ids of instances. An unknown one is followed
 * through the source, or through the references that plan JSON lists when there is no source. An
 * answer that cannot be proven is unknown.
 *
 * Indexes are built on first use, in the input's arena. Nothing here fails. docs/reference/joins.md
 * gives the meaning of each answer. */
#ifndef INPUTS_JOIN_H
#define INPUTS_JOIN_H

#include "inputs/input.h"

/* Adds the attributes that the unknowns in a value wait for, such as `aws_s3_bucket.b.id`, each
 * followed to where it is computed. They are safe to show, and are allocated in `arena`, as is the
 * list, which is left sorted and without repeats. */
void join_waits_for(struct input *input, struct arena *arena, const struct value *value,
                    struct str_list *attributes);

/* Whether an unknown is proven to be an attribute that the configuration leaves to the provider. */
bool join_is_left_unset(struct input *input, struct arena *arena, const struct value *unknown);

/* Whether the value, or anything in it, points at `target`. */
enum truth join_refers(struct input *input, struct arena *arena, const struct value *value,
                       struct instance *target);

/* For an index: `join_refers` is false unless the value's keys and the target's have one in common.
 * The value's hold for targets with the type and mode of `like`. */
struct str_list join_pointer_keys(struct input *input, struct arena *arena,
                                  const struct value *value, const struct instance *like);
struct str_list join_target_keys(struct input *input, struct arena *arena, struct instance *target);

/* The three below give a tuple sorted by address or, while some candidates are undecided, an
 * unknown whose `certain_items` are the sure ones. Types are globs. */

/* The managed instances of `type` whose `attribute`, a dotted path, points at `target`. */
const struct value *join_referrers(struct input *input, struct arena *arena,
                                   struct instance *target, struct str type, struct str attribute);

/* The instances that a value points at; no types means all. */
const struct value *join_referents(struct input *input, struct arena *arena,
                                   const struct value *value, const struct str_list *types);

/* The attributes of other instances that a value was made from, as objects. */
const struct value *join_origins(struct input *input, struct arena *arena,
                                 const struct value *value);

/* Whether Terraform orders one after the other. Both are addresses, with or without keys. */
enum truth join_depends(struct input *input, struct arena *arena, struct str dependent,
                        struct str dependency);

#endif
