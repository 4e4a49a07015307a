/* The named sections, and the drawing of a finding's path: a list that the style sheet lays out as
 * a chain, so that it wraps, prints and can be searched like any text. */
#include "reports/sections.h"

#include "reports/html/page.h"

/* The findings list them all. */
enum { MOST_DRAWN = 50 };

void html_add_path(struct page *page, const struct entry *entry)
{
    const struct hop_list *path = &entry->finding->path;
    struct buffer *out = page->out;

    MARKUP(out, "<ol class=\"path $\">", str_of(status_name(status_of(entry->finding))));
    for (size_t i = 0; i < path->count; i++) {
        const struct hop *hop = &path->items[i];

        buffer_add(out,
                   hop->is_undecided ? STR("<li class=doubt><em>undecided</em> ") : STR("<li>"));
        html_add_name(page, hop->address);
        if (hop->note.len)
            MARKUP(out, " <span>$</span>", hop->note);
        if (hop->location.file.len) {
            buffer_add(out, STR(" <small>"));
            html_add_place(page, entry->hop_paths[i], hop->location.start.line);
            buffer_add(out, STR("</small>"));
        }
        buffer_add(out, STR(" </li>"));
    }
    buffer_add(out, STR("</ol>"));
}

static void add_entry(struct page *page, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    enum status status = status_of(finding);
    struct buffer *out = page->out;

    MARKUP(out, "<div class=entry><p><b class=\"badge $\">$</b> ", str_of(status_name(status)),
           str_of(status_name(status)));
    if (finding->outcome != OUTCOME_FAIL && status != STATUS_UNDECIDED)
        MARKUP(out, "<em>$</em> ", finding_label(finding));
    if (finding->address.len)
        html_add_name(page, finding->address);
    MARKUP(out, " <b>$</b> <small>", finding->message);
    if (entry->names_input)
        MARKUP(out, "in $ ", entry_input_title(page->report->scratch, entry));
    html_open_group_link(page, finding->rule, status);
    MARKUP(out, "$</a></small></p>", finding->rule->id);
    if (finding->path.count)
        html_add_path(page, entry);
    buffer_add(out, STR("</div>\n"));
    report_settle(page->report);
}

void html_add_section_links(struct page *page)
{
    for (size_t i = 0; i < page->sections.count; i++) {
        buffer_format(page->out, "<a href=#section-%zu>", i + 1);
        MARKUP(page->out, "$</a> ", page->sections.items[i]->name);
    }
}

void html_add_named_sections(struct page *page)
{
    for (size_t i = 0; i < page->sections.count; i++) {
        const struct section *section = page->sections.items[i];

        buffer_format(page->out, "<section id=section-%zu tabindex=-1>", i + 1);
        MARKUP(page->out, "<h2>$</h2>\n", section->name);
        for (size_t j = 0; j < section->entries.count && j < MOST_DRAWN; j++)
            add_entry(page, section->entries.items[j]);
        if (section->entries.count > MOST_DRAWN)
            buffer_format(page->out,
                          "<p>And %zu more, among the <a href=#findings>findings</a>.</p>",
                          section->entries.count - MOST_DRAWN);
        buffer_add(page->out, STR("</section>\n"));
    }
}
