/* Matches the address in a waiver against that of a finding.
 *
 * One waiver must work for both source and plan, although source may not know the keys of instances
 * yet. So `aws_subnet.a` covers `aws_subnet.a[0]`. */
#ifndef CHECKER_WAIVERS_ADDRESS_H
#define CHECKER_WAIVERS_ADDRESS_H

#include "inputs/input.h"

/* `struct address_matcher matcher = {.input = input};`. It allocates from the input's arena. */
struct address_matcher {
    struct input *input;
    struct table instances; /* of each block, by its address; filled on first use */
};

/* An address in each spelling that a glob may match: a key that is left out stands for all. */
struct spellings {
    struct str whole;
    struct str without_last_key;
    struct str without_earlier_keys;
    struct str without_keys;
};

struct spellings address_spellings(struct arena *arena, struct str address);

/* Whether it may be a block's, or has a key that is not known. */
bool address_stands_for_several(const struct spellings *address);

/* A glob with keys also covers a block, when it covers each of its instances. In source it covers
 * an instance whose key is not known yet, since the plan will be judged again. */
bool waiver_address_covers(struct address_matcher *matcher, struct str glob,
                           const struct spellings *address);

#endif
