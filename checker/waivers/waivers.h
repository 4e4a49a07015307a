/* Waivers: findings that somebody has accepted, in the configuration, in a comment or by baseline.
 *
 * A waiver covers a `fail` or an `unknown`, never an `error`. Applying them changes nothing that
 * is shared, so threads may do so at once; uses are counted afterwards. */
#ifndef CHECKER_WAIVERS_WAIVERS_H
#define CHECKER_WAIVERS_WAIVERS_H

#include "checker/policy/policy.h"
#include "checker/waivers/approvals.h"
#include "inputs/input.h"

struct stated_waiver {
    struct waiver waiver;
    struct setting rule;
    struct str anchor; /* the absolute folder that its `root` starts from */
};

struct waiver_settings {
    struct LIST(struct stated_waiver) stated;
    struct setting_list in_source; /* globs of the rules that a comment in source may waive */
    struct setting_list baselines; /* paths */
    struct approver_list approvers;
};

/* Borrows the settings. Waivers whose last day lies before `now` cover nothing. NULL after
 * recording a rule that the policy does not know, or a baseline that cannot be read. */
struct waivers *waivers_load(struct arena *arena, const struct waiver_settings *settings,
                             struct policy *policy, int64_t now, struct diags *diags);

/* The digest of the whole policy: its own, with all that may be waived. It depends on no order and
 * no path. */
struct digest waivers_policy_digest(const struct waivers *waivers);

/* The rules that one of the settings' baselines has lines for. */
const struct str_list *waivers_baseline_rules(const struct waivers *waivers, size_t index);

/* Waives what is covered in the result's `scope`, and tallies the result again; what is added to it
 * lives in `arena`. False after meeting a fault in the input. */
bool waivers_apply(struct arena *arena, const struct waivers *waivers, struct input *input,
                   struct input_result *result);

struct waivers_list LIST(const struct waivers *);

/* Lists the waivers of all those policies in the results, each once and with its uses. One that is
 * for a root or an environment which was not judged is left out, unless this is an audit. Call it
 * once, after the last input. */
void waivers_collect(struct arena *arena, const struct waivers_list *all, struct results *results);

#endif
