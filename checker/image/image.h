/* A compiled pack as an image, which loads several times faster than its files compile.
 *
 * The walk names every field of checker/pack.h, parser/rule_tree.h and parser/expr.h that compiling
 * fills in. A new field must be added to it. */
#ifndef CHECKER_IMAGE_IMAGE_H
#define CHECKER_IMAGE_IMAGE_H

#include "checker/image/tape.h"
#include "checker/pack.h"

/* The pack has compiled without an error, and no setting has been applied to it. */
struct image image_of_pack(struct arena *arena, struct pack *pack);

/* The pack borrows the image's text. */
struct pack *image_load(struct arena *arena, const struct image *image);

#endif
