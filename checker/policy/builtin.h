/* The packs below rules/, which cli/embed/main.c compiles while building. */
#ifndef CHECKER_POLICY_BUILTIN_H
#define CHECKER_POLICY_BUILTIN_H

#include "checker/image/image.h"

struct builtin_pack {
    struct str name;
    struct image whole;
    /* Its `pack.rules` alone, which says when it switches on, with the digests of the whole. */
    struct image heading;
};

/* Sorted by name, and ended by an entry without one. */
extern const struct builtin_pack builtin_packs[];

#endif
