/* Changes to the text of an HCL file that leave all else in it as it is.
 *
 * syntax.h works out the edits for one change, and this applies many at once. Results live in the
 * arena, and nothing here fails. */
#ifndef PARSER_EDIT_EDIT_H
#define PARSER_EDIT_EDIT_H

#include "core/buffer.h"
#include "core/span.h"

/* Puts `text` in place of the bytes from `start` up to `end`. */
struct edit {
    uint32_t start;
    uint32_t end;
    struct str text;
    bool is_line;      /* it adds a whole line, and others may add theirs at the same place */
    bool stands_apart; /* a blank line goes before it, unless a line was just added there */
    bool is_block;     /* the same, in any case */
};

struct edit_list LIST(struct edit);

#define LINE_IS_NEW UINT32_MAX

/* A text, and how it came from an earlier one. */
struct revision {
    const struct file *file;
    const uint32_t *origins; /* for each line, its index in the earlier text; or LINE_IS_NEW */
};

/* Lines of the earlier text, and those that took their place. Indexes, the ends excluded. */
struct hunk {
    uint32_t old_start;
    uint32_t old_end;
    uint32_t new_start;
    uint32_t new_end;
};

struct hunk_list LIST(struct hunk);

/* The file as a revision of itself. */
struct revision revision_of(struct arena *arena, const struct file *file);

/* The edits must not overlap. Where `terraform fmt` had lined up the `=` or the comments of the
 * lines around one, they are lined up again. */
struct revision revision_edit(struct arena *arena, struct revision revision,
                              const struct edit_list *edits);

struct hunk_list revision_hunks(struct arena *arena, const struct file *earlier,
                                struct revision revision);

/* The lines from one index up to another, with their endings. */
struct span file_lines(const struct file *file, size_t start, size_t end);

/* That of the first line. */
struct str file_line_ending(const struct file *file);

#endif
