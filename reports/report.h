/* The formats in which results are written. Each escapes what it is given for its own syntax. */
#ifndef REPORTS_REPORT_H
#define REPORTS_REPORT_H

#include "checker/results.h"
#include "core/buffer.h"
#include "core/disk.h"

struct report_options {
    bool colour;
    bool verbose;             /* fold nothing */
    bool by_control;          /* also give the results by compliance control */
    struct str_list controls; /* globs of the only controls to show; none means all */
};

/* How much a format shows of a plan's changes, without --verbose. */
enum changes_shown { SHOWS_NO_CHANGES, SHOWS_COUNTS, SHOWS_DESTRUCTION, SHOWS_ALL_CHANGES };

/* How many changes the text names without --verbose. */
enum { MOST_CHANGES_IN_BRIEF = 25 };

/* A report on its way to a file. An audit's can be many times the size of its results. */
struct report {
    const struct results *results;
    struct report_options options;
    struct arena *arena;   /* lasts as long as the report */
    struct arena *scratch; /* lasts until the next `report_settle` */
    struct buffer *out;    /* what has not gone to the file yet */
    struct str path;
    struct disk_draft *file;
};

typedef void report_writer(struct report *report);

struct report_format {
    const char *name;
    report_writer *write;
    enum changes_shown changes;
    bool repeats_findings; /* for each environment, since a rule without one would read as passed */
    bool shows_fixes;
};

/* Ended by an entry without a name. The first is the default. */
extern const struct report_format report_formats[];

/* Widens the limits to what a format needs. The JSON of a shard serves every format. */
void report_ask_for_changes(const struct report_format *format, bool verbose,
                            const struct results *results, struct change_limits *limits);

/* False after recording why the file cannot be written. */
bool report_write(const struct report_format *format, const struct results *results,
                  struct report_options options, struct str path, struct diags *diags);

/* For writers, between entries: what is in `out` is final, and `scratch` is no longer needed. */
void report_settle(struct report *report);

report_writer report_text, report_json, report_sarif, report_junit, report_markdown, report_github,
    report_gitlab, report_html;

/* Whether a file holds a report in any of the formats, or that of `tfverdict test`. */
bool report_is_ours(struct str text);

#endif
