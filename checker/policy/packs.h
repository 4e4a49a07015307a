/* Finds and parses the files of packs, on disk. Nothing is compiled yet. */
#ifndef CHECKER_POLICY_PACKS_H
#define CHECKER_POLICY_PACKS_H

#include "checker/pack.h"

/* A path that is a file stands for itself, a folder for every `.rules` file below it. Each file is
 * listed once. False after an error. */
bool packs_find_files(struct arena *arena, const struct setting_list *paths, struct str_list *files,
                      struct diags *diags);

/* The packs that those files make up, sorted by name. After an error, what could be read. */
struct pack_list packs_read(struct arena *arena, const struct setting_list *paths,
                            struct diags *diags);

/* Adds the rule files directly in the folder that belong to that pack. */
void packs_add_neighbours(struct arena *arena, struct str pack, struct str folder,
                          struct setting_list *paths);

/* The packs, and those that they import from files beside their own. For `test` and `lint`, which
 * may be given a single file. */
struct pack_list packs_with_imported_neighbours(struct arena *arena, const struct pack_list *packs,
                                                struct diags *diags);

/* NULL when there is none of that name. */
struct pack *packs_find(const struct pack_list *packs, struct str name);

#endif
