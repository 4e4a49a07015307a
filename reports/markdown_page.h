/* What the parts of the Markdown report share. markdown.c lays it out.
 *
 * A comment has a greatest size, so each part is given the `end`, the length that the report may
 * have after it. It keeps within that, and says what it leaves out. */
#ifndef REPORTS_MARKDOWN_PAGE_H
#define REPORTS_MARKDOWN_PAGE_H

#include "core/text.h"
#include "reports/groups.h"
#include "reports/markdown_text.h"
#include "reports/report.h"
#include "reports/wording.h"

enum { LONGEST_TEXT = 600 };

static inline void add_code(struct buffer *out, struct str text, bool in_table)
{
    markdown_add_code(out, text_truncate(text, LONGEST_TEXT), in_table);
    buffer_add(out, text.len > LONGEST_TEXT ? STR("...") : STR(""));
}

static inline void add_place(struct buffer *out, const char *preposition, struct str path,
                             uint32_t line)
{
    buffer_format(out, " %s ", preposition);
    add_code(out, str_format(out->arena, "%.*s:%u", STR_ARG(path), line), false);
}

/* Takes back what was written since `start`, if it does not fit. */
static inline bool keep_if_fits(struct buffer *out, size_t start, size_t end)
{
    bool fits = out->len <= end;

    out->len = fits ? out->len : start;
    return fits;
}

static inline void add_left_out(struct buffer *out, size_t count)
{
    if (count)
        buffer_format(out, "\nAnd %zu more.\n", count);
    buffer_add_char(out, '\n');
}

/* A finding's outcome unless it is a failure, and the rest of its line. */
void markdown_add_outcome(struct buffer *out, const struct finding *finding);
void markdown_add_finding(struct buffer *out, const struct entry *entry, bool with_message,
                          bool with_place);

/* A numbered list of its hops, inside a list item. */
void markdown_add_path(struct buffer *out, const char *indent, const struct entry *entry);

/* A line for each entry. Those up to `last_open` have been shown in full, and are only counted. */
void markdown_add_sections(struct report *report, const struct group_list *groups,
                           enum status last_open, size_t end);

/* Each by cause, with its remedy. Every rule keeps a share of the room. */
void markdown_add_groups(struct report *report, const struct group_list *groups, size_t end);

/* A table with a row for each. */
void markdown_add_folded_groups(struct report *report, const struct group_list *groups, size_t end);

/* The counts by action, and a table of what is deleted, replaced or forgotten. */
void markdown_add_destruction(struct report *report, size_t end);

/* The changes with their values, behind a fold. */
void markdown_add_changes(struct report *report, size_t end);

/* For each catalogue, its controls by result, and those to which no rule relates. */
void markdown_add_controls(struct report *report, const struct group_list *groups, size_t end);

#endif
