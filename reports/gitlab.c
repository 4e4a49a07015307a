/* GitLab's Code Quality report. It has no notion of a waiver, so waived findings are left out. */
#include "core/json/write.h"
#include "reports/entries.h"
#include "reports/report.h"

static json_t *issue_of(struct arena *arena, struct table *fingerprints, const struct entry *entry)
{
    static const char *const severities[] = {
        [SEVERITY_NOTE] = "info", [SEVERITY_WARNING] = "minor", [SEVERITY_ERROR] = "critical"};

    return json_make(arena, "{so so ss ss s{so s{si}}}", "description",
                     json_from_text(arena, entry_text(arena, entry)), "check_name",
                     json_from_text(arena, entry->finding->rule->id), "fingerprint",
                     entry_fingerprint(arena, fingerprints, entry).hex, "severity",
                     severities[entry->level], "location", "path",
                     json_from_text(arena, entry->path), "lines", "begin", (int)entry->start.line);
}

void report_gitlab(struct report *report)
{
    const struct entry_list lists[] = {entries_not_waived(report->arena, report->results),
                                       entries_of_coverage(report->arena, report->results)};
    struct table fingerprints = {.arena = report->arena};
    size_t written = 0;

    buffer_add_char(report->out, '[');
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            buffer_add(report->out, written++ ? STR(",\n") : STR(""));
            json_write(report->out, issue_of(report->scratch, &fingerprints, &lists[i].items[j]),
                       JSON_COMPACT);
            report_settle(report);
        }
    }
    buffer_add(report->out, STR("]\n"));
}
