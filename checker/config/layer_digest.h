/* The digest of a layer, which `sha256` under `extends` and `verify --layer-sha256` pin.
 *
 * It covers every byte that the layer brings to a policy, in all its stages: its configuration, its
 * rule files and their tables, its baselines and public keys, each under its path from the layer's
 * folder, and the digests of the layers that it extends. So it is the same for a checkout and for a
 * copy, and a file that the layer does not read, such as a README, does not count. Users keep these
 * digests, so the way in which they are computed cannot change. */
#ifndef CHECKER_CONFIG_LAYER_DIGEST_H
#define CHECKER_CONFIG_LAYER_DIGEST_H

#include "checker/config/layers.h"

/* Fills in `files` and `digest`, once the layer's configuration and bases are read. A file that
 * cannot be read is left out: loading the policy reports it. */
void layer_digest_compute(struct arena *arena, struct layer *layer);

/* The digest that it would have with this text for its configuration. */
struct digest layer_digest_of(struct arena *arena, const struct layer *layer, struct str text);

#endif
