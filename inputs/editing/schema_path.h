/* An attribute path as the provider's schema has it, so that a fix adds nothing that Terraform
 * would refuse. Without a schema the path is taken at its word. */
#ifndef INPUTS_EDITING_SCHEMA_PATH_H
#define INPUTS_EDITING_SCHEMA_PATH_H

#include "inputs/instance.h"
#include "parser/edit/syntax.h"

struct schema_path {
    struct attribute_path path;   /* with the index 0 after each block */
    struct schema_node **holders; /* for each name, the block that holds it; NULL when not known */
};

struct schema_path schema_path_of(struct arena *arena, const struct instance *instance,
                                  struct attribute_path path);

/* Whether the last steps can be added. If not, it refuses the change. */
bool schema_path_allows_adding(const struct schema_path *path, size_t steps, struct change *change);

#endif
