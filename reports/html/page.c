/* One page that needs no other file and can load none. */
#include "reports/html/page.h"

#include <ctype.h>

#include "checker/calendar.h"

static const char style[] = {
#include "reports/html/page.css.inc"
};

static const char script[] = {
#include "reports/html/page.js.inc"
};

static const struct str tints[] = {
    [STANDING_UNREADABLE] = STR_INIT("blocking"), [STANDING_BLOCKED] = STR_INIT("blocking"),
    [STANDING_SKIPPED] = STR_INIT("waived"),      [STANDING_PASSED_IN_PART] = STR_INIT("undecided"),
    [STANDING_PASSED] = STR_INIT("passed"),
};

static struct str capitalized(struct arena *arena, const char *text)
{
    return str_format(arena, "%c%s", toupper(*text), text + 1);
}

static void add_head(struct page *page)
{
    const struct results *results = page->results;
    struct arena *arena = page->report->arena;
    struct buffer *out = page->out;
    enum standing standing = results_standing(results);
    struct str result = capitalized(arena, standing_name(standing));
    struct str time = time_text(arena, results->time);
    struct str subject = results->inputs.count == 1 ? input_title(arena, results->inputs.items[0])
                                                    : inputs_text(arena, results);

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
    MARKUP(out,
           "</script></head><body>\n<header class=$><h1>$ <span>$</span></h1>\n<p><b>$</b></p>"
           "<p>$</p>\n<p><small><time>$</time>, tfverdict " TFVERDICT_VERSION
           ", policy <code>sha256:$</code>$$</small></p></header>\n",
           tints[standing], result, capitalized(arena, groups_headline(arena, &page->groups).ptr),
           subject, overall_summary_text(arena, results), str_take(&time, 'T'),
           str_of(results->policy_digest.hex), results->stage.len ? STR(", stage ") : STR(""),
           results->stage);
}

static void add_input(struct page *page, const struct input_result *input)
{
    struct arena *arena = page->report->scratch;
    struct buffer *out = page->out;
    enum standing standing = input_standing(input);
    struct str name = str_of(standing_name(standing));
    const struct summary *summary = &input->summary;
    bool is_linked = page->results->inputs.count > 1 &&
                     (input->blocked || summary->fail || summary->unknown || summary->error ||
                      summary->waived || summary->unchecked);

    MARKUP(out, "<tr class=item data-result=\"$\"><td><b class=$>$</b> <td>", name, tints[standing],
           name);
    if (is_linked)
        html_open_filter_link(page, "input", input_title(arena, input));
    html_add_name(page, input_title(arena, input));
    buffer_add(out, is_linked ? STR("</a>") : STR(""));
    if (input->digest.hex[0])
        MARKUP(out, " <small class=digest>$, sha256:$</small>", str_of(input->kind),
               str_of(input->digest.hex));
    if (input->changes_digest.hex[0])
        MARKUP(out, " <small class=digest>changes, sha256:$</small>",
               str_of(input->changes_digest.hex));
    MARKUP(out, " <td>$", summary_text(arena, summary));
    if (input->actions.count)
        MARKUP(out, " <small>$</small>", actions_text(arena, &input->actions));
    if (input->attestation.status)
        MARKUP(out, " <small>$</small>", attestation_text(arena, &input->attestation));
    buffer_add_char(out, '\n');
    report_settle(page->report);
}

static void open_table(struct page *page, const char *label, const char *columns)
{
    buffer_format(page->out,
                  "<div class=scroll tabindex=0 role=region aria-label=\"%s\"><table><thead><tr>%s"
                  "</thead><tbody>\n",
                  label, columns);
}

static void add_inputs(struct page *page)
{
    const struct results *results = page->results;

    html_open_section(page, "inputs", "Inputs");
    if (results->inputs.count > 1) {
        html_open_filters(page, "find-input");
        html_add_select(page, "result", "Result");
        html_close_filters(page);
    }
    open_table(page, "Table of inputs", "<th>Result<th>Input<th>Checks");
    for (enum standing standing = 0; standing <= STANDING_PASSED; standing++)
        for (size_t i = 0; i < results->inputs.count; i++)
            if (input_standing(results->inputs.items[i]) == standing)
                add_input(page, results->inputs.items[i]);
    buffer_add(page->out, STR("</tbody></table></div></section>\n"));
}

static void add_waivers(struct page *page)
{
    struct arena *arena = page->report->scratch;

    html_open_section(page, "waivers", "Waivers");
    open_table(page, "Table of waivers", "<th>Covers<th>Rule<th>Reason<th>Owner<th>Expires");
    for (size_t i = 0; i < page->results->waivers.count; i++) {
        const struct waiver *waiver = page->results->waivers.items[i];
        struct str title = waiver_title(arena, waiver);

        MARKUP(page->out,
               "<tr><td><b class=$>$</b><td><code>$</code><small>$</small><td>$<small>$</small>"
               "<td data-label=Owner>$<td data-label=Expires>$</tr>\n",
               waiver->expired || !waiver->uses ? STR("warning") : STR("waived"),
               waiver->expired ? STR("expired") : counted(arena, waiver->uses, "finding"),
               waiver->rule, str_trim(str_slice(title, waiver->rule.len, title.len)),
               waiver->reason, waiver->origin, waiver->owner, waiver->expires);
        report_settle(page->report);
    }
    buffer_add(page->out, STR("</tbody></table></div></section>\n"));
}

static void add_coverage(struct page *page)
{
    struct str_list remarks = coverage_remarks(page->report->arena, page->results);

    html_open_section(page, "not-covered", "Not covered");
    buffer_add(page->out, STR("<ul>"));
    for (size_t i = 0; i < remarks.count; i++)
        MARKUP(page->out, "<li>$\n", remarks.items[i]);
    buffer_add(page->out, STR("</ul></section>\n"));
}

static void add_sections(struct page *page)
{
    const struct results *results = page->results;
    struct arena *arena = page->report->arena;
    const struct {
        const char *link;
        void (*add)(struct page *page);
        bool is_shown;
    } sections[] = {
        {"inputs>Inputs", add_inputs, results->inputs.count != 1},
        {"findings>Findings", html_add_findings, page->entries.count},
        {"changes>Changes", html_add_changes, all_actions(arena, results).count},
        {"not-covered>Not covered", add_coverage, coverage_remarks(arena, results).count},
        {"rules>Rules", html_add_rules, page->rules.count},
        {"controls>Controls", html_add_controls, page->controls.count},
        {"waivers>Waivers", add_waivers, results->waivers.count},
        {"inputs>Input", add_inputs, results->inputs.count == 1},
    };

    buffer_add(page->out, STR("<nav aria-label=Sections>"));
    html_add_section_links(page);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (sections[i].is_shown)
            buffer_format(page->out, "<a href=#%s</a> ", sections[i].link);
    buffer_add(page->out, STR("</nav>\n<main>"));
    html_add_overview(page);
    html_add_named_sections(page);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (sections[i].is_shown)
            sections[i].add(page);
    buffer_add(page->out, STR("</main>"));
}

void report_html(struct report *report)
{
    struct page page = {report, report->results, report->out,
                        entries_of(report->arena, report->results)};

    page.groups = groups_of(report->arena, &page.entries);
    page.sections = sections_of(report->arena, &page.groups);
    page.rules = rule_results_of(report->arena, report->results, &page.groups);
    page.controls = controls_of(report, &page.rules);
    add_head(&page);
    add_sections(&page);
    buffer_add(report->out, STR("</body></html>\n"));
}
