/* Tells by content whether a file holds plans, a state or a verdict.
 *
 * What is meant as a plan or a state, by its start or by its name, counts even if it is damaged,
 * and so does a file that cannot be read: opening it then says what is wrong. Nothing here records
 * an error. */
#ifndef CLI_AUDIT_PROBE_H
#define CLI_AUDIT_PROBE_H

#include "cli/result_store.h"

/* One of the documents in a file that holds more than that. */
struct document_range {
    uint32_t line;
    size_t start;
    size_t end;
};

struct probe {
    struct str
        piped; /* given by the caller, for what can be read only once; `ptr` is NULL otherwise */
    bool is_input;
    bool is_saved_plan;
    struct LIST(struct document_range) ranges; /* none when the file is one input as a whole */
    struct str subject; /* of a verdict: the SHA-256 that it claims to be about */
};

/* Unless `wants_ranges`, a head that starts a plan settles it, and `ranges` is not filled. */
void probe_file(struct arena *scratch, struct result_store *store, struct str path,
                bool wants_ranges, struct probe *probe);

#endif
