/* Annotations as GitHub Actions workflow commands. A step shows only ten of each level, so those
 * that block come first. */
#include "core/text.h"
#include "reports/entries.h"
#include "reports/report.h"
#include "reports/wording.h"

#define IN_MESSAGE "%\r\n"
#define IN_PROPERTY IN_MESSAGE ":,"

static void add_escaped(struct buffer *out, struct str text, const char *special)
{
    size_t start = 0;

    for (size_t i = 0; i < text.len; i++) {
        if (text.ptr[i] && strchr(special, text.ptr[i])) {
            text_add_printable(out, str_slice(text, start, i));
            buffer_format(out, "%%%02X", (unsigned)text.ptr[i]);
            start = i + 1;
        }
    }
    text_add_printable(out, str_slice(text, start, text.len));
}

static void add_annotation(struct report *report, const struct entry *entry)
{
    struct buffer *out = report->out;
    const struct rule_info *rule = entry->finding->rule;

    buffer_format(
        out, "::%s file=", entry->level == SEVERITY_NOTE ? "notice" : severity_name(entry->level));
    add_escaped(out, entry->path, IN_PROPERTY);
    buffer_format(out, ",line=%u,endLine=%u", entry->start.line, entry->end.line);
    /* GitHub takes columns only within one line. */
    if (entry->start.line == entry->end.line)
        buffer_format(out, ",col=%u,endColumn=%u", entry->start.column, entry->end.column);
    buffer_add(out, STR(",title="));
    add_escaped(out, rule->id, IN_PROPERTY);
    buffer_add(out, STR("::"));
    add_escaped(out, entry_text(report->scratch, entry), IN_MESSAGE);
    if (rule->help.len) {
        buffer_add(out, STR("%0A"));
        add_escaped(out, rule->help, IN_MESSAGE);
    }
    buffer_add_char(out, '\n');
    report_settle(report);
}

void report_github(struct report *report)
{
    const struct results *results = report->results;
    struct entry_list all = entries_of(report->arena, results);
    struct entry_list entries = entries_by_weight(report->arena, &all);
    struct summary summary = results_summary(results);
    struct str uncovered = all_uncovered_text(report->arena, results);

    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].finding->outcome != OUTCOME_WAIVED)
            add_annotation(report, &entries.items[i]);
    if (uncovered.len) {
        buffer_add(report->out, STR("::notice title=tfverdict::"));
        add_escaped(report->out, uncovered, IN_MESSAGE);
        buffer_add_char(report->out, '\n');
    }
    buffer_format(report->out, "tfverdict %s: %s\n",
                  standing_in_capitals(report->arena, results_standing(results)).ptr,
                  summary_text(report->arena, &summary).ptr);
}
