/* What an inner layer of configuration may do to the policy of those outside it.
 *
 * It may always tighten. It may loosen a rule only if each layer from the first that selects the
 * rule down to the one just outside lists it under `delegate`. */
#ifndef CHECKER_PROJECT_DELEGATION_H
#define CHECKER_PROJECT_DELEGATION_H

#include "checker/project/layered_policy.h"

/* Records an error at each setting that loosens more than its layer may. */
void delegation_check(struct arena *arena, const struct layered_policy *layered,
                      struct diags *diags);

/* Whether the innermost layer may loosen every rule, as leaving a root or an environment out does.
 */
bool delegation_is_whole(struct arena *arena, const struct layered_policy *layered);

#endif
