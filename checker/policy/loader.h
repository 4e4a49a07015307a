/* Compiles packs, each after those that it imports, and each only once.
 *
 * In a user's pack, `import NAME` means the user's own pack of that name, or else the built-in one.
 * In a built-in pack it always means the built-in one, so that no user's pack can change what a
 * built-in rule does by taking a name.
 *
 * A built-in pack such as `a` imports a library of its own, `a_topic`, in two steps: `pack.rules`
 * at once, and the rest when a rule first reads one of its lets. So an input pays only for the
 * logic that it reaches. The importer cannot call the library's funcs, or skip a rule for what it
 * needs. */
#ifndef CHECKER_POLICY_LOADER_H
#define CHECKER_POLICY_LOADER_H

#include <pthread.h>

#include "checker/pack.h"

/* Compiles the user's packs, which come from `packs_read`, and records every error in them. */
struct loader *loader_new(struct arena *arena, const struct pack_list *own, struct diags *diags);

/* Once rules run in several threads, hold this to use the loader or its arena. */
pthread_mutex_t *loader_lock(const struct loader *loader);

/* The compiled built-in pack; NULL when none has that name. */
struct pack *loader_builtin(struct loader *loader, struct str name, struct diags *diags);

/* Its `pack.rules` alone, which says when it switches itself on, with the digests of the whole. */
struct pack *loader_heading(struct loader *loader, struct str name, struct diags *diags);

/* These packs and then all that they import, directly or not, each once. */
struct pack_list packs_with_imports(struct arena *arena, const struct pack_list *packs);

/* All that one pack imports, directly or not. */
struct pack_list pack_imports(struct arena *arena, const struct pack *pack);

#endif
