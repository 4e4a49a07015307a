#include "reports/report.h"

#include "reports/shared_findings.h"

enum {
    PIECE_BYTES = 256 << 10,
    MOST_CHANGES_WITH_VALUES = 5000,
    /* For each plan. An audit holds the results of all its inputs at once. */
    MOST_CHANGES_IN_AUDIT = 50,
};

const struct report_format report_formats[] = {
    {"text", report_text, SHOWS_DESTRUCTION},
    {"json", report_json, SHOWS_COUNTS},
    {"sarif", report_sarif, .shows_fixes = true},
    {"junit", report_junit, .repeats_findings = true},
    {"markdown", report_markdown, SHOWS_ALL_CHANGES, .shows_fixes = true},
    {"github", report_github, SHOWS_DESTRUCTION},
    {"gitlab", report_gitlab},
    {"html", report_html, SHOWS_ALL_CHANGES},
    {0},
};

void report_ask_for_changes(const struct report_format *format, bool verbose,
                            const struct results *results, struct change_limits *limits)
{
    if (format->changes == SHOWS_NO_CHANGES)
        return;
    if (format->changes == SHOWS_ALL_CHANGES || verbose || results->shard.count)
        *limits =
            results->is_audit
                ? (struct change_limits){SIZE_MAX, MOST_CHANGES_IN_AUDIT, MOST_CHANGES_IN_AUDIT}
                : (struct change_limits){SIZE_MAX, SIZE_MAX, MOST_CHANGES_WITH_VALUES};
    else if (format->changes == SHOWS_DESTRUCTION && !limits->destructive)
        limits->destructive = MOST_CHANGES_IN_BRIEF;
}

/* The file is opened late, so that running out of memory on a short report leaves nothing. */
static void send(struct report *report)
{
    if (!report->file)
        report->file = disk_draft_open(report->arena, report->path, 0666);
    disk_draft_add(report->file, buffer_text(report->out));
    report->out->len = 0;
}

void report_settle(struct report *report)
{
    arena_reset(report->scratch);
    if (report->out->len >= PIECE_BYTES)
        send(report);
}

bool report_write(const struct report_format *format, const struct results *results,
                  struct report_options options, struct str path, struct diags *diags)
{
    struct arena *arena = arena_sibling(diags->arena);
    struct buffer out = {.arena = arena};
    struct report report = {results, options, arena, arena_child(arena), &out, path};

    /* `merge` needs all of a shard's findings. */
    if (!format->repeats_findings && !results->shard.count)
        report.results = with_shared_findings_once(arena, results);
    format->write(&report);
    send(&report);
    bool written = disk_draft_close(report.file, diags);
    arena_free(arena);
    return written;
}
