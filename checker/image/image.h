/* A compiled pack as an image. Loading one builds its parameters and the heads of its rules; a
 * step, with the definitions that it uses, is built when something first reaches it. On most inputs
 * most rules end at their first step.
 *
 * The image leaves out what settings fill in, what only compiling, `lint` and `test` read (the
 * pack's `files` and `tests`, and a rule's `types` and tree of clauses), and the hash tables. A new
 * field that compiling fills in needs a line in the walk, and one in tests/checker/image_test.c. */
#ifndef CHECKER_IMAGE_IMAGE_H
#define CHECKER_IMAGE_IMAGE_H

#include "checker/image/tape.h"
#include "checker/pack.h"

/* The pack has compiled without an error, and no setting has been applied to it. */
struct image image_of_pack(struct arena *arena, struct pack *pack);

struct pack *image_load(struct player *player, struct image image);

#endif
