/* The forms that a secret takes in the texts that it is copied into. Nothing here fails. */
#ifndef INPUTS_SECRETS_SPELLINGS_H
#define INPUTS_SECRETS_SPELLINGS_H

#include "core/str.h"

/* Adds the secret as it reads in JSON, HCL, YAML, a URL and base64, where that differs. There may
 * be repeats. */
void secret_spellings(struct arena *arena, struct str secret, struct str_list *spellings);

#endif
