/* The attributes of an instance as rules see them: each decoded when it is first read, with its
 * place, and with every mark that keeps a secret in it from being shown. */
#ifndef INPUTS_SAVED_PLAN_ATTRIBUTES_H
#define INPUTS_SAVED_PLAN_ATTRIBUTES_H

#include "inputs/saved_plan/plan.h"

/* PART_AFTER or PART_BEFORE. */
const struct value *attributes_of_entry(struct plan_entry *entry, enum instance_part part);

/* The `values` that the state's reader gives for a prior instance, with what is hidden here. */
const struct value *attributes_of_prior(struct saved_plan *plan, struct instance *instance,
                                        const struct value *values);

#endif
