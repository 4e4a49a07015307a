/* Receipts: an in-toto Statement about a plan that was handed to Terraform. It names the verdict
 * that allowed that, how the apply ended, and what the policy says of the state afterwards.
 * docs/reference/verdicts.md gives the format. Like a verdict, it holds no secret. */
#ifndef REPORTS_VERDICT_RECEIPT_H
#define REPORTS_VERDICT_RECEIPT_H

#include "reports/verdict/verdict.h"

#define RECEIPT_FAMILY "urn:tfverdict:receipt:"
#define RECEIPT_TYPE RECEIPT_FAMILY "v1"

/* A receipt is written before Terraform starts and again afterwards, so an apply that is killed
 * leaves one that is unfinished. */
enum apply_ending { APPLY_UNFINISHED, APPLY_SUCCESS, APPLY_FAILURE, APPLY_INTERRUPTED };

struct apply_record {
    const struct verdict *verdict;
    struct digest plan;
    struct digest verdict_file;
    enum apply_ending ending;
    int status;                       /* Terraform's, unless it is unfinished */
    const struct input_result *state; /* NULL when it was not judged */
    const char *why_unjudged;
};

const char *apply_ending_name(enum apply_ending ending);

struct str receipt_statement(struct arena *arena, const struct apply_record *record,
                             const struct clock *clock);

/* What a receipt claims. */
struct receipt {
    struct str subject;      /* the plan's SHA-256 */
    struct str verdict_file; /* the verdict's */
    struct str result;
    struct str state_result;
    bool succeeded;
    int64_t time;
};

bool statement_is_receipt(const struct statement *statement);

/* Returns what is wrong with it, or NULL. */
const char *receipt_of(struct arena *arena, const struct statement *statement,
                       struct receipt *receipt);

#endif
