#include "reports/report.h"

#include "reports/shared_findings.h"

enum { PIECE_BYTES = 256 << 10 };

const struct report_format report_formats[] = {
    {"text", report_text},         {"json", report_json},         {"sarif", report_sarif},
    {"junit", report_junit, true}, {"markdown", report_markdown}, {"github", report_github},
    {"gitlab", report_gitlab},     {"html", report_html},         {0},
};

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
