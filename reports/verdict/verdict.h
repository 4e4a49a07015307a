/* Verdicts: an in-toto Statement about one input, bare or signed. docs/reference/verdicts.md gives
 * the format.
 *
 * A verdict holds no secret, and no path that depends on where the check was run. */
#ifndef REPORTS_VERDICT_VERDICT_H
#define REPORTS_VERDICT_VERDICT_H

#include "checker/results.h"
#include "reports/verdict/statement.h"

#define PREDICATE_TYPE "urn:tfverdict:verdict:v1"

/* The JSON of the statement about the only input of the results, whose records were gathered
 * (checker/records.h). */
struct str verdict_statement(struct arena *arena, const struct results *results,
                             const struct clock *clock);

/* The findings of an input, as a verdict lists them. */
json_t *verdict_findings(struct arena *arena, const struct input_result *input);

/* What a verdict claims. None of it is proven by being read. */
struct verdict {
    bool is_signed;
    const struct value *predicate;
    struct str subject; /* the input's SHA-256 */
    struct str kind;
    struct str policy; /* its SHA-256 */
    struct str stage;
    bool passed;
    int64_t time;
    bool postdated;
};

/* Returns what keeps a statement from being a verdict, or NULL. */
const char *verdict_of(struct arena *arena, const struct statement *statement,
                       struct verdict *verdict);

/* `statement_read`, then `verdict_of`. */
enum verdict_reading verdict_read(struct arena *arena, struct str text, const struct key *key,
                                  struct verdict *verdict, const char **problem);

/* The SHA-256 of a verdict's file as it was written: git may add carriage returns, and an editor a
 * byte order mark. */
struct digest verdict_file_digest(struct arena *arena, struct str text);

/* Whether a file looks meant as a verdict or a receipt, though it may be damaged. */
bool verdict_is_claimed(struct str text);

/* The name of a part in which two verdicts on one input disagree, or empty. Left out are the time,
 * and what tells only of the machine and the files around the input. */
struct str verdict_difference(struct arena *arena, const struct verdict *a,
                              const struct verdict *b);

#endif
