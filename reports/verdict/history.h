/* A folder of earlier verdicts and their receipts. */
#ifndef REPORTS_VERDICT_HISTORY_H
#define REPORTS_VERDICT_HISTORY_H

#include "core/table.h"
#include "reports/verdict/verdict.h"

/* The verdicts in and below a folder, oldest first, as the value that rules see;
 * docs/reference/verdicts.md gives its shape. Other files are passed over. With a key, each verdict
 * and receipt must be signed with it. NULL after recording one that is damaged or not so signed. */
const struct value *history_read(struct arena *arena, struct str folder, const struct key *key,
                                 struct diags *diags);

/* The path of the newest verdict about the input with this SHA-256, preferring those reached under
 * `policy`. Empty when there is none. No signature is looked at. */
struct str history_find(struct arena *arena, struct str folder, struct str subject,
                        struct str policy, struct diags *diags);

/* For many inputs: from the SHA-256 of each to a `struct str_list` with the paths of its verdicts,
 * newest first. */
struct table history_index(struct arena *arena, struct str folder, struct diags *diags);

#endif
