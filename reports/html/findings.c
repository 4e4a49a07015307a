/* The findings: a fold for each rule and status, with the remedy at its head. */
#include "checker/meta.h"
#include "inputs/repository/deployment.h"
#include "reports/html/page.h"

/* Folds start open while they hold no more rows than this together. */
enum { MOST_OPEN_ROWS = 200, DIGITS_IN_ID = 12 };

static void add_inputs_attribute(struct page *page, const struct entry *entry)
{
    const struct str_list *environments = &entry->finding->environments;
    struct input_result each = *entry->input;

    MARKUP(page->out, " data-input=\"$", input_title(page->report->scratch, entry->input));
    for (size_t i = 1; i < environments->count; i++) {
        bool is_default = str_is(environments->items[i], DEFAULT_ENVIRONMENT);

        each.scope.environment = is_default ? STR("") : environments->items[i];
        MARKUP(page->out, "\n$", input_title(page->report->scratch, &each));
    }
    buffer_add_char(page->out, '"');
}

static void add_circumstances(struct page *page, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct arena *arena = page->report->scratch;
    struct buffer *out = page->out;

    if (finding->set_at.file.len) {
        buffer_add(out, STR(" <small>from "));
        html_add_place(page, entry->path, entry->start.line);
        buffer_add(out, STR("</small>"));
    }
    if (entry->names_input)
        MARKUP(out, " <small>in $</small>", entry_input_title(arena, entry));
    if (finding->waits_for.count)
        MARKUP(out, " <small>not proven either way; waits for $</small>",
               str_join(arena, &finding->waits_for, STR(", ")));
    for (size_t i = 0; i < finding->known_parts.count; i++)
        MARKUP(out, " <small>known so far: $</small>", finding->known_parts.items[i]);
    for (size_t i = 0; i < finding->details.count; i++)
        MARKUP(out, " <small>$: $</small>", finding->details.items[i].name,
               finding->details.items[i].text);
    if (finding->waiver && !finding_is_baselined(finding))
        MARKUP(out, " <small>waived: $</small>", finding->waiver->reason);
}

/* Spaces part the texts, so that a search finds no word that spans two. */
static void add_finding(struct page *page, struct table *ids, const struct cause *cause,
                        const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct buffer *out = page->out;
    struct digest fingerprint = entry_fingerprint(page->report->scratch, ids, entry);
    struct str id = {fingerprint.hex, DIGITS_IN_ID};

    MARKUP(out, "<li class=item id=f-$", id);
    if (entry->names_input)
        add_inputs_attribute(page, entry);
    MARKUP(out, "><a href=#f-$ aria-label=\"Link to $\">#</a> ", id,
           finding->address.len ? finding->address : STR("this finding"));
    if (finding->address.len)
        html_add_name(page, finding->address);
    if (cause->messages_differ || !finding->address.len)
        MARKUP(out, " <span>$</span>", finding->message);
    add_circumstances(page, entry);
    if (finding->path.count) {
        /* A section has drawn it already. */
        bool is_open = !meta_words(page->report->scratch, finding->rule, "section").count;

        buffer_format(out, " <details%s><summary>Path</summary>", is_open ? " open" : "");
        html_add_path(page, entry);
        buffer_add(out, STR("</details>"));
    }
    buffer_add_char(out, '\n');
}

static void add_cause(struct page *page, struct table *ids, const struct cause *cause)
{
    const struct entry *first = cause->leftmost;
    const struct finding *finding = first->finding;
    struct buffer *out = page->out;

    buffer_add(out, STR("<div class=\"cause box\"><div class=head>"));
    if (finding->outcome == OUTCOME_UNKNOWN || finding->outcome == OUTCOME_ERROR)
        MARKUP(out, "<em>$</em> ", finding_label(finding));
    if (!cause->messages_differ && finding->address.len)
        MARKUP(out, "<b>$</b> ", finding->message);
    if (first->source_path.len)
        html_add_place(page, first->source_path, finding->location.start.line);
    if (finding->location.excerpt.len)
        MARKUP(out, " <pre>$</pre>", str_trim(finding->location.excerpt));
    buffer_add(out, STR("</div><ul class=\"rows box\">\n"));
    for (size_t i = 0; i < cause->entries.count; i++) {
        html_start_row(page, i);
        add_finding(page, ids, cause, cause->entries.items[i]);
    }
    buffer_add(out, STR("</ul></div>\n"));
}

static void add_remedy(struct page *page, const struct rule_info *rule)
{
    struct str help = rule->help;

    if (!help.len)
        return;
    MARKUP(page->out, "<div class=remedy><b class=passed>Remedy for $:</b> ", rule->id);
    while (help.len)
        MARKUP(page->out, "<div>$</div>", str_take(&help, '\n'));
    buffer_add(page->out, STR("</div>\n"));
}

static void add_group(struct page *page, struct table *ids, const struct group *group, bool is_open)
{
    struct buffer *out = page->out;
    struct str status = str_of(status_name(group->status));
    struct str_list controls = meta_words(page->report->scratch, group->rule, "controls");

    MARKUP(out, "<details class=\"group box\" data-status=$ data-rule=\"$\" data-control=\"",
           status, group->rule->id);
    for (size_t i = 0; i < controls.count; i++)
        MARKUP(out, i ? "\n$" : "$", controls.items[i]);
    MARKUP(
        out,
        "\"$><summary><b class=\"badge $\">$</b> <span class=head><b>$</b> <code>$</code></span>",
        is_open ? STR(" open") : STR(""), status, status, group->rule->title, group->rule->id);
    buffer_format(out, " <span class=count>%zu</span></summary>\n", group->count);
    /* A link to what is inside a fold opens it. */
    MARKUP(out, "<div id=\"$-$\">", status, group->rule->id);
    add_remedy(page, group->rule);
    for (size_t i = 0; i < group->causes.count; i++)
        add_cause(page, ids, group->causes.items[i]);
    buffer_add(out, STR("</div></details>\n"));
}

void html_add_findings(struct page *page)
{
    struct table ids = {.arena = page->report->arena};
    size_t rows = 0;

    html_open_section(page, "findings", "Findings");
    html_open_filters(page, "find");
    html_add_select(page, "status", "Status");
    html_add_select(page, "rule", "Rule");
    html_add_select(page, "input", "Input");
    html_add_select(page, "control", "Control");
    html_close_filters(page);
    for (size_t i = 0; i < page->groups.count; i++) {
        const struct group *group = page->groups.items[i];

        rows += group->count;
        add_group(page, &ids, group, group->status <= STATUS_UNDECIDED && rows <= MOST_OPEN_ROWS);
    }
    buffer_add(page->out, STR("</section>\n"));
}
