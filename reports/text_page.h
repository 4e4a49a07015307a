/* What the two halves of the text report share: text.c, and text_audit.c for an audit's summary. */
#ifndef REPORTS_TEXT_PAGE_H
#define REPORTS_TEXT_PAGE_H

#include "core/text.h"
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

void put_audit_input(struct report *report, const struct input_result *input);
void put_audit_rules(struct report *report);

static inline const char *style_of_standing(enum standing standing)
{
    if (standing == STANDING_UNREADABLE || standing == STANDING_BLOCKED)
        return RED;
    return standing == STANDING_PASSED ? GREEN : YELLOW;
}

#endif
