/* The JSON and YAML files that a pack carries, declared as `table name = "file"`. */
#ifndef CHECKER_TABLES_H
#define CHECKER_TABLES_H

#include "checker/pack.h"

/* Reads the file that `path` names, beside its rule file, and adds its digest to the pack.
 * NULL after an error. */
const struct file *table_load(struct arena *arena, struct pack *pack, const struct expr *path,
                              struct diags *diags);

/* A file is YAML if its name ends in `.yaml` or `.yml`, and else JSON. The first of these may leave
 * parts to be decoded when they are read. NULL after an error. */
const struct value *table_decode(struct arena *arena, const struct file *file, struct diags *diags);
const struct value *table_decode_whole(struct arena *arena, const struct file *file,
                                       struct diags *diags);

#endif
