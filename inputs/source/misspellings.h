/* The types, arguments and blocks in source that their provider's schema lacks. Terraform would
 * refuse them, and a rule would read what was meant as not set. Nothing here fails. */
#ifndef INPUTS_SOURCE_MISSPELLINGS_H
#define INPUTS_SOURCE_MISSPELLINGS_H

#include "inputs/source/config.h"

struct misspelling {
    struct str address; /* of the resource, in the first call of its module */
    struct span span;
    struct str message;
    bool is_certain; /* otherwise another release of the provider may have the name */
};

struct misspellings LIST(struct misspelling);

/* They live in the input's arena. */
struct misspellings source_misspellings(const struct source *source);

#endif
