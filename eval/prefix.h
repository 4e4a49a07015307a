/* IP addresses and prefixes as Terraform reads and writes them. An address is a prefix of the full
 * length. */
#ifndef EVAL_PREFIX_H
#define EVAL_PREFIX_H

#include "core/str.h"

/* Arenas align to 8 bytes. */
__extension__ typedef unsigned __int128 address_bits __attribute__((aligned(8)));

enum { IPV4_WIDTH = 32, IPV6_WIDTH = 128, MAPPED_IPV4_TAG = 0xFFFF };

struct prefix {
    address_bits first;
    int width; /* of the address */
    int length;
};

address_bits address_low_bits(int count);
address_bits prefix_last(struct prefix prefix);

/* The first takes `10.0.0.1`, and the second `10.0.0.0/8`. */
bool prefix_parse_address(struct str text, struct prefix *prefix);
bool prefix_parse(struct str text, struct prefix *prefix);

/* An IPv4 prefix written as IPv6, such as ::ffff:10.0.0.0/104, is IPv4 to Terraform. */
struct prefix prefix_unmapped(struct prefix prefix);

/* Its first address, without the length. */
struct str prefix_address_text(struct arena *arena, struct prefix prefix);

#endif
