/* Addresses as Terraform spells them, such as `module.a["x"].data.x_network.main[0]`.
 *
 * A key can hold dots, brackets and quotes, so an address is never split on them. Results borrow
 * from the address where they can. */
#ifndef INPUTS_ADDRESS_H
#define INPUTS_ADDRESS_H

#include "inputs/instance.h"

/* One name with its key: `main[0]`. */
struct address_step {
    struct str name;
    struct str key; /* as written between the brackets; empty without one */
};

/* Takes one step, and the dot after it, off `rest`. False when it is malformed. */
bool address_take_step(struct str *rest, struct address_step *step);

/* The number or string that a step's key spells; an unknown for the `*` of a deferred instance.
 * NULL when there is no key, or it is malformed. */
const struct value *address_key_value(struct arena *arena, struct str key);

/* Sets `address`, `module`, `mode`, `type`, `name` and `index`. False unless it is the address of a
 * resource or an action, or of one of their instances. */
bool address_parse(struct arena *arena, struct str address, struct instance *instance);

/* The address in the configuration: `module.a.data.x_network.main`. It serves for modules too. */
struct str address_without_keys(struct arena *arena, struct str address);

/* `module.a.provider["registry.terraform.io/hashicorp/aws"].east`, in its parts. */
struct provider_config_address {
    struct str module;
    struct str source; /* empty when the address is malformed */
    struct str alias;
};

struct provider_config_address address_of_provider(struct str address);

#endif
