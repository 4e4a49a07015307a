/* Terraform's sets. They have a fixed order, which `tolist` and `for` expose, so ours must sort
 * just as Terraform's do. Nothing here fails. */
#ifndef CORE_SET_H
#define CORE_SET_H

#include "core/value.h"

/* Drops repeats and puts the items, which have the type `element`, in Terraform's order.
 * A mark on any item moves to the whole set, because the order would give the item away.
 * An item with an unknown in it repeats nothing. */
const struct value *set_new(struct arena *arena, const struct type *element, struct items items);

/* A key for a hash table: the same for two wholly known values of one type just when they are
 * equal. It spells out secrets, so never show it. */
struct str set_identity(struct arena *arena, const struct value *value);

#endif
