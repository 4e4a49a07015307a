/* A policy: the packs that the settings name, compiled, with the rules selected from them.
 *
 * It is loaded once and may then judge many inputs, on several threads at once. */
#ifndef CHECKER_POLICY_POLICY_H
#define CHECKER_POLICY_POLICY_H

#include "checker/pack.h"
#include "inputs/input.h"

/* Borrows the settings. NULL after recording every error that it could find. */
struct policy *policy_load(struct arena *arena, const struct settings *settings,
                           struct diags *diags);

/* Covers the rule files and their tables, the selection, parameters, severities, stage and
 * `fail_on`. It depends on no path, no order of files and no input. */
struct digest policy_digest(const struct policy *policy);

/* The digests of its parts; see checker/policy/digest.h. */
struct named_digest_list policy_parts(struct arena *arena, const struct policy *policy);

/* Whether a glob matches a rule of any pack that is loaded or built in. If not, records an error
 * with a suggestion. */
bool policy_knows_rule(struct policy *policy, struct setting glob, struct diags *diags);

/* The rules of those packs that a glob matches. */
struct rule_list policy_rules_matching(struct policy *policy, struct str glob, struct diags *diags);

/* The rules that are to judge this input, by pack and then by id: those selected from the packs
 * that were named or, when none were, from the built-in packs that switch themselves on.
 * A failure is recorded for the input. */
struct rule_list policy_rules_for(struct policy *policy, struct input *input);

/* Every pack that may run, compiled, sorted by name. */
struct pack_list policy_all_packs(struct policy *policy, struct diags *diags);

enum severity policy_fail_on(const struct policy *policy);
bool policy_is_strict(const struct policy *policy);

#endif
