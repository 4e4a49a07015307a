/* The packs below rules/, whose files scripts/embed-packs puts into the binary as they are. A pack
 * is parsed only when a run needs it. */
#ifndef CHECKER_POLICY_BUILTIN_H
#define CHECKER_POLICY_BUILTIN_H

#include "checker/pack.h"
#include "core/disk.h"

struct builtin_file {
    struct str pack;
    struct str path;
    struct str text;
    struct digest digest;
};

/* Ended by an entry without a path. */
extern const struct builtin_file builtin_files[];

bool builtin_files_contain(struct str text);

/* Sorted. */
struct str_list builtin_pack_names(struct arena *arena);

/* A pack that holds the parsed files whose names match the glob, and the digests of all its files.
 * It is not compiled yet. NULL when no built-in pack has that name. */
struct pack *builtin_read(struct arena *arena, struct str name, struct str file_names,
                          struct diags *diags);

#endif
