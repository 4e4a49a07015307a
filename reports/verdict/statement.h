/* What verdicts and receipts share: an in-toto Statement about one subject, bare or signed. */
#ifndef REPORTS_VERDICT_STATEMENT_H
#define REPORTS_VERDICT_STATEMENT_H

#include "checker/calendar.h"
#include "core/digest.h"
#include "core/json/write.h"
#include "reports/verdict/bundle.h"

#define STATEMENT_TYPE "https://in-toto.io/Statement/v1"

/* What a statement claims. None of it is proven by being read. */
struct statement {
    bool is_signed;
    struct str type; /* of the predicate */
    const struct value *predicate;
    struct str subject; /* its SHA-256 */
};

enum verdict_reading {
    VERDICT_READ,
    VERDICT_UNPROVEN,  /* the key did not sign it */
    VERDICT_MALFORMED, /* not what was asked for, or of a later version */
};

/* The start of every predicate: its result, its time and the tool. */
json_t *predicate_new(struct arena *arena, const char *result, const struct clock *clock);

/* The JSON text. It takes over `predicate`. */
struct str statement_text(struct arena *arena, const char *subject_name,
                          const struct digest *subject, const char *type, json_t *predicate);

/* With a key, the statement is read only once its signature holds. `problem` tells what is wrong,
 * without quoting the text. */
enum verdict_reading statement_read(struct arena *arena, struct str text, const struct key *key,
                                    struct statement *statement, const char **problem);

/* A member of an object in a statement; null when it is absent. */
const struct value *statement_part(const struct value *object, const char *name);

#endif
