/* Lists the files and variables that source was read from, with their digests. Source is not one
 * file that could be hashed, so a verdict about it is tied to this list. */
#ifndef INPUTS_SOURCE_MATERIALS_H
#define INPUTS_SOURCE_MATERIALS_H

#include "inputs/source/config.h"

/* Adds to the input's materials every file that has been read, and the values that came from
 * flags and the environment. Returns the digest of that list, sorted. */
struct digest materials_record(struct source *source);

/* The same for only what the store has read. */
struct digest materials_of_store(struct store *store);

#endif
