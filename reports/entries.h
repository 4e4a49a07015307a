/* Findings as CI systems want them: each with a level, one line of text, a path from the root of
 * the repository and a fingerprint. A required rule that was skipped is one too, since it blocks,
 * and so are an input that could not be judged and a part of one that was not checked. */
#ifndef REPORTS_ENTRIES_H
#define REPORTS_ENTRIES_H

#include "checker/results.h"
#include "core/table.h"

enum entry_kind { ENTRY_FINDING, ENTRY_UNCHECKED, ENTRY_SKIP, ENTRY_UNREADABLE, ENTRY_KIND_COUNT };

struct entry {
    enum entry_kind kind;
    const struct input_result *input;
    const struct finding *finding;
    /* An error only if it blocks, so that a CI system fails when the exit code does. */
    enum severity level;
    bool names_input; /* there are several */
    struct str scope; /* where its input is in the repository */
    struct str skip_reason;
    struct str source_path; /* of the finding's `location`; empty without one */
    struct str *hop_paths;  /* the same for each hop of its path */
    /* The line to change: that which supplied the value, or else the finding's own. Without either
     * in the user's files, it is the start of the root module, or else of the input. */
    struct str path;
    struct position start;
    struct position end;
};

struct entry_list LIST(struct entry);

/* In the order of the inputs and their findings. It looks at the disk, to find the repository. */
struct entry_list entries_of(struct arena *arena, const struct results *results);

struct entry_list entries_not_waived(struct arena *arena, const struct results *results);

/* An entry for each idle rule, and for each input with providers that no rule covers: for formats
 * that have no other place for those. */
struct entry_list entries_of_coverage(struct arena *arena, const struct results *results);

/* Its input, with the environments that share the finding. */
struct str entry_input_title(struct arena *arena, const struct entry *entry);

/* Whether it points at another line than the finding's own. */
bool entry_is_redirected(const struct entry *entry);

/* The message and its circumstances, such as what it waits for. */
struct str entry_message(struct arena *arena, const struct entry *entry);

/* The same, after the outcome and the address. */
struct str entry_text(struct arena *arena, const struct entry *entry);

/* Unlike all others that were `given`, a table that starts empty. */
struct digest entry_fingerprint(struct arena *arena, struct table *given,
                                const struct entry *entry);

#endif
