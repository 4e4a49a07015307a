/* One page that needs no other file and can load none. Its script only filters. */
#include <ctype.h>

#include "core/table.h"
#include "reports/html/charts.h"
#include "reports/markup.h"
#include "reports/report.h"
#include "reports/wording.h"

static const char style[] = {
#include "reports/html/page.css.inc"
};

static const char script[] = {
#include "reports/html/page.js.inc"
};

static const struct str tints[] = {
    [STANDING_UNREADABLE] = STR_INIT("error"), [STANDING_BLOCKED] = STR_INIT("error"),
    [STANDING_SKIPPED] = STR_INIT("note"),     [STANDING_PASSED_IN_PART] = STR_INIT("warning"),
    [STANDING_PASSED] = STR_INIT("pass"),
};

static void add_head(struct buffer *out, const struct results *results)
{
    struct summary summary = results_summary(results);
    enum standing standing = results_standing(results);
    const char *name = standing_name(standing);
    struct str result = str_format(out->arena, "%c%s", toupper(*name), name + 1);

    MARKUP(out,
           "<!doctype html>\n<html lang=en><head><meta charset=utf-8>\n"
           "<meta name=viewport content=\"width=device-width\">\n"
           "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
           "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
           "<title>tfverdict: $</title>\n<style>\n",
           result);
    buffer_add(out, (struct str){style, sizeof style});
    buffer_add(out, STR("</style>\n<script>\n"));
    buffer_add(out, (struct str){script, sizeof script});
    MARKUP(
        out,
        "</script></head><body>\n<h1 class=$>$</h1>\n<p>$</p>\n<small>tfverdict " TFVERDICT_VERSION
        ", policy <code>sha256:$</code>$$</small>\n",
        tints[standing], result, summary_text(out->arena, &summary),
        str_of(results->policy_digest.hex), results->stage.len ? STR(", stage ") : STR(""),
        results->stage);
    if (results->inputs.count != 1)
        MARKUP(out, "<p>$</p>\n", inputs_text(out->arena, results));
}

/* A table that is not written unless it gets a row. */
struct listing {
    struct report *report;
    const char *title;
    const char *columns;
    bool is_open;
};

/* Ends the life of what is in the report's scratch. */
static struct buffer *start_row(struct listing *table)
{
    struct buffer *out = table->report->out;

    report_settle(table->report);
    if (!table->is_open)
        buffer_format(out, "<h2>%s</h2>\n<table><thead><tr>%s</thead><tbody>", table->title,
                      table->columns);
    table->is_open = true;
    buffer_add(out, STR("\n<tr>"));
    return out;
}

static void close_listing(const struct listing *table)
{
    if (table->is_open)
        buffer_add(table->report->out, STR("\n</tbody></table>\n"));
}

static void add_inputs(struct report *report)
{
    struct listing table = {report, "Inputs",
                            "<th class=narrow>Result<th>Input<th class=quarter>Checks"};

    for (size_t i = 0; i < report->results->inputs.count; i++) {
        const struct input_result *input = report->results->inputs.items[i];
        enum standing standing = input_standing(input);
        struct buffer *out = start_row(&table);

        MARKUP(out, "<td class=$>$<td><code>$</code>", tints[standing],
               str_of(standing_name(standing)), input_title(report->scratch, input));
        if (standing != STANDING_UNREADABLE)
            MARKUP(out, "<small>$, <code>sha256:$</code></small>", str_of(input->kind),
                   str_of(input->digest.hex));
        if (input->changes_digest.hex[0])
            MARKUP(out, "<small>changes, <code>sha256:$</code></small>",
                   str_of(input->changes_digest.hex));
        if (input->attestation.status)
            MARKUP(out, "<small>$</small>", attestation_text(report->scratch, &input->attestation));
        MARKUP(out, "<td>$", summary_text(report->scratch, &input->summary));
    }
    close_listing(&table);
}

/* Spaces part the texts, so that a search finds no word that spans two. */
static void add_finding(struct report *report, const struct entry *entry)
{
    struct buffer *out = report->out;
    const struct finding *finding = entry->finding;
    struct str severity = str_of(severity_name(finding->severity));
    struct str outcome = finding_label(finding);

    MARKUP(out,
           "<tr data-level=$ data-outcome=$ data-rule=\"$\"><td class=$>$ <small>$$ </small>"
           "<td><code>$</code> <small>$ </small><td>",
           severity, outcome, finding->rule->id, str_of(severity_name(entry->level)), severity,
           outcome, finding->blocks ? STR(", blocks") : STR(""), finding->rule->id,
           finding->rule->title);
    if (finding->address.len)
        MARKUP(out, "<code class=address>$ </code>", finding->address);
    MARKUP(out, "$ ", entry_message(report->scratch, entry));
    for (size_t i = 0; i < finding->details.count; i++)
        MARKUP(out, "<small>$: $ </small>", finding->details.items[i].name,
               finding->details.items[i].text);
    if (finding->location.file.len)
        MARKUP(out, "<pre>$  $</pre>",
               str_format(report->scratch, "%.*s:%u", STR_ARG(entry->path), entry->start.line),
               str_trim(finding->location.excerpt));
    else if (report->results->inputs.count > 1)
        MARKUP(out, "<pre>$</pre>",
               finding->environments.count
                   ? str_format(report->scratch, "%.*s [%s]", STR_ARG(entry->input->path),
                                str_join(report->scratch, &finding->environments, STR(", ")).ptr)
                   : input_title(report->scratch, entry->input));
    buffer_add_char(out, '\n');
    report_settle(report);
}

static void add_findings(struct report *report, const struct entry_list *entries)
{
    if (!entries->count)
        return;
    buffer_add(report->out,
               STR("<h2>Findings</h2>\n<div id=filters>"
                   "<input id=search type=search placeholder=Search aria-label=Search>"
                   "<select id=level aria-label=Severity><option value=\"\">Any severity</select>"
                   "<select id=outcome aria-label=Outcome><option value=\"\">Any outcome</select>"
                   "<select id=rule aria-label=Rule><option value=\"\">Any rule</select>"
                   "<small id=count role=status></small></div>\n<table id=findings><thead><tr>"
                   "<th class=narrow>Severity<th class=quarter>Rule<th>Finding</thead><tbody>\n"));
    for (size_t i = 0; i < entries->count; i++)
        add_finding(report, &entries->items[i]);
    buffer_add(report->out, STR("</tbody></table>\n<button id=more>Show more</button>\n"));
}

static void add_remedies(struct report *report, const struct entry_list *entries)
{
    struct listing table = {report, "Remedies", "<th class=quarter>Rule<th>What to do"};
    struct table described = {.arena = report->arena};

    for (size_t i = 0; i < entries->count; i++) {
        const struct rule_info *rule = entries->items[i].finding->rule;

        if (!rule->help.len || !table_add(&described, rule->id))
            continue;
        MARKUP(start_row(&table), "<td><code>$</code><td>", rule->id);
        for (struct str help = rule->help; help.len;)
            MARKUP(report->out, "<div>$</div>", str_take(&help, '\n'));
    }
    close_listing(&table);
}

static void add_waivers(struct report *report)
{
    struct listing table = {report, "Waivers",
                            "<th class=quarter>Rule<th>Reason<th class=narrow>Owner"
                            "<th class=narrow>Expires<th class=narrow>Covers"};

    for (size_t i = 0; i < report->results->waivers.count; i++) {
        const struct waiver *waiver = report->results->waivers.items[i];
        struct buffer *out = start_row(&table);
        struct str title = waiver_title(report->scratch, waiver);

        MARKUP(out, "<td><code>$</code><small>$</small><td>$<small>$</small><td>$<td>$<td>$",
               waiver->rule, str_trim(str_slice(title, waiver->rule.len, title.len)),
               waiver->reason, waiver->origin, waiver->owner, waiver->expires,
               waiver->expired ? STR("expired") : str_format(report->scratch, "%zu", waiver->uses));
    }
    close_listing(&table);
}

static void add_uncovered(struct report *report)
{
    struct str text = all_uncovered_text(report->arena, report->results);

    if (text.len)
        MARKUP(report->out, "<h2>Not covered</h2>\n<p>$</p>\n", text);
}

/* A rule that is skipped for the same reason on many inputs stands once. */
static void add_skipped(struct report *report)
{
    struct listing table = {report, "Skipped rules", "<th class=quarter>Rule<th>Why"};
    struct table listed = {.arena = report->arena};

    for (size_t i = 0; i < report->results->inputs.count; i++) {
        const struct input_result *input = report->results->inputs.items[i];

        for (size_t j = 0; j < input->skipped.count; j++) {
            const struct skip *skip = &input->skipped.items[j];
            struct str key = str_format(report->scratch, "%.*s %d %.*s", STR_ARG(skip->rule->id),
                                        skip->partly, STR_ARG(skip->reason));

            if (table_get(&listed, key))
                continue;
            table_intern(&listed, key);
            MARKUP(start_row(&table), "<td><code>$</code><td>$$", skip->rule->id,
                   skip->partly ? STR("in part: ") : STR(""), skip->reason);
        }
        report_settle(report);
    }
    close_listing(&table);
}

void report_html(struct report *report)
{
    const struct results *results = report->results;
    struct entry_list entries = entries_of(report->arena, results);

    add_head(report->out, results);
    /* A long list of inputs would push the findings out of sight. */
    if (results->inputs.count == 1)
        add_inputs(report);
    charts_add(report->out, results, &entries);
    add_findings(report, &entries);
    add_remedies(report, &entries);
    if (results->inputs.count != 1)
        add_inputs(report);
    add_waivers(report);
    add_uncovered(report);
    add_skipped(report);
    buffer_add(report->out, STR("</body></html>\n"));
}
