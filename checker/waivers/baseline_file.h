/* The file of a baseline: its lines, read and written. docs/reference/waivers.md gives the format.
 */
#ifndef CHECKER_WAIVERS_BASELINE_FILE_H
#define CHECKER_WAIVERS_BASELINE_FILE_H

#include "core/diag.h"

struct baseline_line {
    struct str root; /* from the baseline's folder */
    struct str rule;
    struct str address;
    struct str outcome;
    struct str fingerprint;
    struct str environment; /* empty for all, as in version 1 */
    struct str hidden;      /* checker/waivers/hidden_tag.h; empty when the finding hides nothing */
};

struct baseline_lines LIST(struct baseline_line);

/* Reads every version. False after recording why the file is no baseline. */
bool baseline_file_read(struct arena *arena, struct str path, struct baseline_lines *lines,
                        struct diags *diags);

/* The same for a file that is about to be replaced: one that is missing or empty has no lines. */
bool baseline_file_read_earlier(struct arena *arena, struct str path, struct baseline_lines *lines,
                                struct diags *diags);

/* Writes them sorted and each once, and counts those. */
bool baseline_file_write(struct arena *arena, struct str path, const struct baseline_lines *lines,
                         size_t *count, struct diags *diags);

/* Tells lines apart. It is part of the policy's digest, so it must not change. */
struct str baseline_line_key(struct arena *arena, struct baseline_line line);

#endif
