/* The digest that names a policy in a verdict. */
#ifndef CHECKER_POLICY_DIGEST_H
#define CHECKER_POLICY_DIGEST_H

#include "checker/pack.h"

/* `packs` are those that may run, sorted by name, with their parameters set. */
struct digest digest_policy(struct arena *arena, const struct pack_list *packs,
                            const struct settings *settings);

/* A digest for each part of the policy, such as "severities", so that a refusal can name what has
 * changed. They decide nothing, and need not cover everything. */
struct named_digest_list digest_policy_parts(struct arena *arena, const struct pack_list *packs,
                                             const struct settings *settings);

/* Of the files and tables of one pack and of all that it imports, without their parameters. */
struct digest digest_pack_text(struct arena *arena, const struct pack *pack);

#endif
