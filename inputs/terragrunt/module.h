/* Finds a unit's module on disk, and lays the unit's own files over it as Terragrunt does. */
#ifndef INPUTS_TERRAGRUNT_MODULE_H
#define INPUTS_TERRAGRUNT_MODULE_H

#include "inputs/terragrunt/config.h"

struct module_source {
    enum {
        SOURCE_NONE, /* the unit's folder is the module */
        SOURCE_LOCAL,
        SOURCE_CACHED,
        SOURCE_NOT_CACHED,
        SOURCE_UNKNOWN,
        SOURCE_MISSING, /* local, but there is no such folder */
    } kind;
    struct str folder; /* for the first three kinds */
    struct str cache;  /* where Terragrunt last ran Terraform for this source; may be empty */
    struct span span;
};

struct module_source module_find(struct unit_reader *reader, const struct unit_config *config);

/* Sets the layers of the reader's staging, and what is left out of them. */
void module_stage(struct unit_reader *reader, const struct unit_config *config,
                  const struct module_source *source);

#endif
