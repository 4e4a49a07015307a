/* A map such as `inputs` or `values`, in which each entry knows the line that supplied it.
 *
 * The map may be unknown in part. `merge(dependency.vpc.outputs, {a = 1})` has a known `a`, and
 * any other name may be set to anything. Nothing here fails. */
#ifndef INPUTS_TERRAGRUNT_ENTRIES_H
#define INPUTS_TERRAGRUNT_ENTRIES_H

#include "inputs/terragrunt/scope.h"

struct map_entry {
    struct str name;
    const struct value *value;
    const struct argument *supplier;
};

struct entries {
    struct LIST(struct map_entry *) all;
    struct table by_name;
    /* The unknown that may set any name that is not listed; NULL when the names are all known. */
    const struct argument *rest;
    const struct value *object; /* kept by `entries_object` */
};

struct entries *entries_new(struct arena *arena);
void entries_set(struct entries *entries, struct map_entry entry);

/* Lays an unknown map over the entries. */
void entries_set_unknown(struct entries *entries, const struct argument *supplier);

/* The entries of an argument whose value is a map. */
struct entries *entries_of_argument(struct file_scope *scope, const struct argument *argument);

/* Lays `over` over the entries, as an `include` does with this strategy. */
void entries_merge(struct entries *entries, const struct entries *over,
                   enum merge_strategy strategy);

/* As a value, which `entries_of_argument` can later tell the suppliers of. */
const struct value *entries_object(struct unit_reader *reader, struct entries *entries);

/* The value with its secrets hidden, as its name suggests them. They join those of the input. */
const struct value *entry_conceal(struct unit_reader *reader, struct str name,
                                  const struct value *value);

/* What Terragrunt's deep merge makes of two values: maps merge, lists join, and `over` wins. */
const struct value *deep_merge(struct arena *arena, const struct value *under,
                               const struct value *over);

/* The value after a trip through JSON, which leaves only tuples and objects for collections. */
const struct value *as_from_json(struct arena *arena, const struct value *value);

#endif
