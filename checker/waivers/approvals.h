/* Approvals: a person whom the policy names has accepted certain findings of one set of changes.
 *
 * Their files and signatures are for reports/verdict/approval.h. Here they are already proven to be
 * signed, to be about the input at hand, and not to have expired. */
#ifndef CHECKER_WAIVERS_APPROVALS_H
#define CHECKER_WAIVERS_APPROVALS_H

#include "checker/settings.h"
#include "core/table.h"

/* An entry of the configuration's `approvers`. */
struct approver {
    struct setting name;
    struct str key;            /* the path of the public key */
    struct str key_pin;        /* the digest of that file */
    struct setting_list rules; /* globs of those whose findings they may accept */
};

struct approver_list LIST(struct approver);

struct approval {
    struct str_list signers; /* the `key_pin` of each approver whose key fits the signature */
    struct str reason;
    struct str expires;
    struct str changes;
    struct table findings; /* a set of `approved_finding_key` */
};

struct approval_list LIST(struct approval);

struct str approved_finding_key(struct arena *arena, struct str rule, struct str address,
                                struct str outcome, struct str message);

/* Waives each blocking finding that an approval lists, if its signer may approve that rule, and
 * tallies the result again. The waivers live in `arena`. */
void approvals_apply(struct arena *arena, const struct approver_list *approvers,
                     const struct approval_list *approvals, struct input_result *result);

#endif
