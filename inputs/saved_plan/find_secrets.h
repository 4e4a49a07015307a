/* Finds the secrets of a saved plan, so that inputs/secrets/secrets.h can hide their copies. */
#ifndef INPUTS_SAVED_PLAN_FIND_SECRETS_H
#define INPUTS_SAVED_PLAN_FIND_SECRETS_H

#include "inputs/saved_plan/plan.h"

/* Hooks for `secrets_gather_with`, whose state is the plan. The first includes the second. */
void gather_secrets(void *saved_plan);
void gather_backend_secrets(void *saved_plan);

#endif
