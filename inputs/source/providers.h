/* Which provider each resource of a source belongs to. */
#ifndef INPUTS_SOURCE_PROVIDERS_H
#define INPUTS_SOURCE_PROVIDERS_H

#include "inputs/source/config.h"

/* Sets the source's registry, and every module's requirements and providers. */
void providers_name(struct source *source);

/* Adds the source addresses of the providers that are required or used. */
void providers_list(const struct source *source, struct str_list *addresses);

/* `aws` or `aws.west`, also from OpenTofu's `aws.west[key]` or the old "aws.west". */
struct str provider_configuration_named(struct arena *arena, const struct expr *expr);

#endif
