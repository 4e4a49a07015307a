/* Finds the secrets of a plan or a state that only its source reveals.
 *
 * In source, `upper(var.token)` is hidden because it is computed from a secret-like name. In the
 * plan it is just another string. So this evaluates the source and adds such strings to the input's
 * secrets. Nothing else changes, and nothing fails. */
#ifndef INPUTS_SOURCE_FIND_SECRETS_H
#define INPUTS_SOURCE_FIND_SECRETS_H

/* A hook for `secrets_gather_with`, whose state is a complete `struct source`. */
void source_gather_secrets(void *source);

#endif
