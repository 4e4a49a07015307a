/* The provider configuration that manages an instance, through aliases and modules.
 *
 * Saved plans and state files record it, source tells it by Terraform's rules of inheritance, and
 * plan JSON by its `configuration`. Where none of them does, the answers are unknown. They live in
 * the input's arena. Nothing here fails. */
#ifndef INPUTS_PROVIDER_CONFIG_H
#define INPUTS_PROVIDER_CONFIG_H

#include "inputs/input.h"

/* As plan JSON spells it: `aws`, `aws.dr`, or `module.a:aws` for one that a module holds. */
const struct value *provider_config_name(const struct instance *instance);

/* Its arguments and blocks, in the form of a resource's `values` in source. */
const struct value *provider_config_settings(const struct instance *instance);

#endif
