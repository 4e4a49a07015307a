/* Findings as CI systems want them: each with a level, one line of text, a path from the root of
 * the repository and a fingerprint. A required rule that was skipped is one too, since it blocks,
 * and so are an input that could not be judged and a part of one that was not checked. */
#ifndef REPORTS_ENTRIES_H
#define REPORTS_ENTRIES_H

#include "checker/results.h"
#include "core/table.h"

struct entry {
    const struct input_result *input;
    const struct finding *finding;
    /* An error only if it blocks, so that a CI system fails when the exit code does. */
    enum severity level;
    bool names_input; /* there are several, and its path does not tell which */
    struct str scope; /* where its input is in the repository */
    struct str path;  /* of its file, or else of its input */
    struct position start;
    struct position end;
};

struct entry_list LIST(struct entry);

/* In the order of the inputs and their findings. It looks at the disk, to find the repository. */
struct entry_list entries_of(struct arena *arena, const struct results *results);

/* Those that block first, then by level, and otherwise in order: for formats that get cut short. */
struct entry_list entries_by_weight(struct arena *arena, const struct entry_list *entries);

/* The message and its circumstances, such as what it waits for. */
struct str entry_message(struct arena *arena, const struct entry *entry);

/* The same, after the outcome and the address. */
struct str entry_text(struct arena *arena, const struct entry *entry);

/* Unlike all others that were `given`, a table that starts empty. */
struct digest entry_fingerprint(struct arena *arena, struct table *given,
                                const struct entry *entry);

#endif
