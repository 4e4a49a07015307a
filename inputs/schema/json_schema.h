/* Reads the JSON of `terraform providers schema -json`. Faults are recorded as they are met. */
#ifndef INPUTS_SCHEMA_JSON_SCHEMA_H
#define INPUTS_SCHEMA_JSON_SCHEMA_H

#include "inputs/schema/node.h"

/* Validates the JSON, and adds a copy of `model` for each provider, with a list of its types. */
void json_schema_load(struct arena *arena, struct schema *schema, struct schema_provider model,
                      struct diags *diags);

void json_schema_decode_root(struct schema_node *root, struct json_node type);
void json_schema_decode_fields(struct schema_node *object);

#endif
