/* What the parts of the text report share. text.c lays it out. */
#ifndef REPORTS_TEXT_PAGE_H
#define REPORTS_TEXT_PAGE_H

#include "core/text.h"
#include "reports/groups.h"
#include "reports/report.h"
#include "reports/wording.h"

#define BOLD "1"
#define FAINT "2"
#define RED "1;31"
#define GREEN "1;32"
#define YELLOW "1;33"
#define CYAN "1;36"

/* Every piece of text that is not our own goes through here. `style` may be NULL. */
static inline void put(struct report *report, const char *style, struct str text)
{
    bool styled = style && report->options.colour;

    if (styled)
        buffer_format(report->out, "\033[%sm", style);
    text_add_printable(report->out, text);
    if (styled)
        buffer_add(report->out, STR("\033[0m"));
}

static inline void plain(struct report *report, const char *text)
{
    buffer_add(report->out, str_of(text));
}

const char *finding_style(const struct finding *finding);

/* How many of `count` to list: all of them with --verbose. `put_more` counts the rest. */
size_t at_most(const struct report *report, size_t count, size_t most);
void put_more(struct report *report, const char *indent, size_t count, const char *what);

/* A line for each hop. */
void put_path(struct report *report, const char *indent, const struct finding *finding);

/* A line for each entry. Those up to `last_open` have been shown in full, with their paths. */
void put_sections(struct report *report, const struct group_list *groups, enum status last_open);

/* A rule's findings by cause, and its remedy. */
void put_group(struct report *report, const struct group *group);

/* A table with a row for each. */
void put_folded_groups(struct report *report, const struct group_list *groups);

/* For each plan its counts and what it destroys; with --verbose, every change. */
void put_changes(struct report *report);

/* For each catalogue, its controls by result, and those to which no rule relates. */
void put_controls(struct report *report, const struct group_list *groups);

#endif
