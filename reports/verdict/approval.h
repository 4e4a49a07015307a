/* Approvals: a signed in-toto Statement whose subject is the digest of a plan's changes. It accepts
 * the findings that blocked one verdict, under that verdict's policy and in its environment.
 * docs/guides/approvals.md gives the format. It holds nothing that the verdict did not. */
#ifndef REPORTS_VERDICT_APPROVAL_H
#define REPORTS_VERDICT_APPROVAL_H

#include "checker/waivers/approvals.h"
#include "reports/verdict/verdict.h"

#define APPROVAL_FAMILY "urn:tfverdict:approval:"
#define APPROVAL_TYPE APPROVAL_FAMILY "v1"

/* The findings that block a verdict. Returns why no approval could make it pass, or NULL. */
const char *approvable_findings(struct arena *arena, const struct verdict *verdict,
                                struct value_list *findings);

struct str approval_statement(struct arena *arena, const struct verdict *verdict,
                              const struct value_list *findings, struct str reason,
                              struct str expires, const struct clock *clock);

/* What an approval claims. None of it is proven by being read. */
struct signed_approval {
    struct str name; /* of its file, for messages */
    const struct value *bundle;
    struct envelope envelope;
    struct approval approval; /* without signers */
    struct str policy;
    struct str environment;
};

struct signed_approval_list LIST(struct signed_approval);

/* Adds the approval in a file. False after recording what is wrong with it. */
bool approvals_add_file(struct arena *arena, struct str path, struct signed_approval_list *list,
                        struct diags *diags);

/* Those that a verdict carries. Any that is damaged is left out. */
struct signed_approval_list approvals_in_verdict(struct arena *arena,
                                                 const struct verdict *verdict);

/* The first that this key signed; or NULL. */
const struct signed_approval *approvals_signed_by(struct arena *arena,
                                                  const struct signed_approval_list *list,
                                                  const struct key *key);

/* Waives what the approvals accept of a result that has its scope and the digest of its changes,
 * and adds them to its records for the verdict. Returns those that held. A warning says why each of
 * the others does not. */
struct approval_list approvals_honour(struct arena *arena, const struct signed_approval_list *list,
                                      const struct approver_list *approvers, int64_t now,
                                      struct input_result *result, struct diags *diags);

/* Whether a file is an approval, of any version and signed by anybody. */
bool approval_is_claimed(struct arena *arena, struct str text);

#endif
