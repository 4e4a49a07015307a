/* The fuzz targets: each gives some bytes to one reader, and then uses all that was read.
 *
 * libFuzzer calls them through fuzz/driver.c, and `make test` with the inputs in corpus/fuzz/.
 * They run from the project's root, and abort when a step fails without saying why. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "core/str.h"

/* What every run shares. It lives in the arena, and writes only in the empty `folder`. */
struct fuzz_setup *fuzz_setup_new(struct arena *arena, struct str folder);

struct fuzz_target {
    const char *name;
    /* Whether the bytes were accepted. */
    bool (*run)(struct fuzz_setup *bench, struct str bytes);
    bool takes_archives;
};

/* NULL when there is none of that name. */
const struct fuzz_target *fuzz_target_named(struct str name);

/* Whether the bytes were accepted. */
bool fuzz_run(struct fuzz_setup *bench, const struct fuzz_target *target, struct str bytes);

#endif
