/* Files held in memory, and ranges of their bytes.
 *
 * Trees and diagnostics record byte offsets. Lines and columns are worked out only for what is
 * shown. */
#ifndef CORE_SPAN_H
#define CORE_SPAN_H

#include "core/str.h"

struct file {
    struct str path; /* as the user would name it */
    struct str text; /* every byte, a byte order mark too */

    /* Whether a diagnostic may show a line of it. True of policies; inputs can hold secrets. */
    bool quotable;

    /* Where each line starts. Without them, a position costs a scan of the text. */
    const uint32_t *line_starts;
    size_t line_count;

    /* With a very long line: the characters before each stretch of a fixed size. Else NULL. */
    const uint32_t *milestones;
};

/* Byte offsets, the end excluded. A zeroed span is nowhere. */
struct span {
    const struct file *file;
    uint32_t start;
    uint32_t end;
};

/* Both count from 1; a column counts code points. */
struct position {
    uint32_t line;
    uint32_t column;
};

/* Borrows both strings, and indexes the lines. */
struct file *file_new(struct arena *arena, struct str path, struct str text);

struct position file_position(const struct file *file, size_t offset);

/* The line that holds `offset`, without its line ending. */
struct str file_line(const struct file *file, size_t offset);

/* The text after a UTF-8 byte order mark, if it has one. */
struct str file_skip_bom(struct str text);

struct str span_text(struct span span);

/* From the start of one to the end of the other. */
struct span span_join(struct span first, struct span last);

#endif
