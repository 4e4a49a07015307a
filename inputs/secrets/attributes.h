/* Applies inputs/secrets/names.h to the attributes of an instance in a plan or a state, so that
 * these hide what source hides. Nothing here fails. */
#ifndef INPUTS_SECRETS_ATTRIBUTES_H
#define INPUTS_SECRETS_ATTRIBUTES_H

#include "inputs/instance.h"

/* For a hook that gathers secrets: adds those that the names in one attribute tell of. */
void attribute_gather(const struct instance *instance, const struct value *attributes,
                      struct str name);

/* The attributes, each with MARK_HIDDEN wherever a name hides it. They are read on demand. */
const struct value *attributes_guard(const struct instance *instance,
                                     const struct value *attributes);

#endif
