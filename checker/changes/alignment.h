/* Pairs the items of a sequence before and after a change, so that adding or removing one does not
 * make all those after it look changed. It takes time linear in their size. */
#ifndef CHECKER_CHANGES_ALIGNMENT_H
#define CHECKER_CHANGES_ALIGNMENT_H

#include "core/value.h"

/* Both are null where there is none. */
struct sides {
    const struct value *before;
    const struct value *after;
};

struct aligned_item {
    struct sides sides;
    size_t index; /* after the change; of an item that is removed, before it */
};

struct alignment LIST(struct aligned_item);

/* Every item of both is in exactly one pair. Items that stay, in their order, are paired with
 * themselves, and those between them by position. Sequences that hold a secret are paired by
 * position alone, since a mark on one side must hide the other side too. */
struct alignment align_items(struct arena *arena, struct sides sequences);

#endif
