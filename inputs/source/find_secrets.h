/* Finds the secrets that the source beside a plan or a state tells of, so that those hide what the
 * source alone would. Nothing here fails, and nothing but the input's secrets changes. */
#ifndef INPUTS_SOURCE_FIND_SECRETS_H
#define INPUTS_SOURCE_FIND_SECRETS_H

/* A hook for `secrets_gather_with`, whose state is a complete `struct source`. */
void source_gather_secrets(void *source);

#endif
