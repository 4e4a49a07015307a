/* Feature flags: `feature` blocks give their defaults, and `TG_FEATURE` sets them. */
#ifndef INPUTS_TERRAGRUNT_FEATURES_H
#define INPUTS_TERRAGRUNT_FEATURES_H

#include "inputs/terragrunt/entries.h"

/* The defaults that the body itself gives. */
struct entries *features_read(struct file_scope *scope, const struct body *body);

/* What the name `feature` stands for. */
const struct value *features_value(const struct file_scope *scope, const struct entries *defaults);

#endif
