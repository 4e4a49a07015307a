/* Finds what decides which schema an input gets: the schema file that a root module keeps, and the
 * provider versions in its lock file. Both go to the input's schema reader (reader.h). */
#ifndef INPUTS_SCHEMA_SELECTION_H
#define INPUTS_SCHEMA_SELECTION_H

#include "inputs/input.h"
#include "inputs/schema/reader.h"
#include "parser/body.h"

struct locked_provider {
    struct str address;
    struct str version;
};

struct locked_providers LIST(struct locked_provider);

/* Those of a parsed .terraform.lock.hcl, which may be NULL. */
struct locked_providers schema_locked_providers(struct arena *arena, const struct body *lock);

void schema_use_lock(struct input *input, const struct body *lock);

/* Adds the SCHEMA_FILE_NAME of a source's folder; for a plan or a state, that of the first folder
 * where its source may be. It joins the materials. Call it before anything is read from the input.
 * False after an error. */
bool schema_find_committed(struct input *input);

/* Sets OFFERS_SCHEMA if every provider in use is described. */
void schema_offer_if_complete(struct input *input);

#endif
