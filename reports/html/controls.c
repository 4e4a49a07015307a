/* The results by compliance control: a fold for each catalogue. */
#include "reports/html/page.h"

static void add_control(struct page *page, const struct control *control)
{
    struct str standing = rule_standing_name(control->standing);
    bool has_findings = rule_standing_has_findings(control->standing);

    MARKUP(page->out, "<li class=item data-control-result=\"$\"><b class=$>$</b> ", standing,
           html_rule_tint(control->standing), standing);
    if (has_findings)
        html_open_filter_link(page, "control", control->name);
    MARKUP(page->out, has_findings ? "<code>$</code></a>" : "<code>$</code>", control->name);
    for (size_t i = 0; i < control->rules.count; i++)
        MARKUP(page->out, " <small>$ ($)</small>", control->rules.items[i]->rule->id,
               rule_result_text(page->report->scratch, control->rules.items[i]));
    buffer_add_char(page->out, '\n');
    report_settle(page->report);
}

static void add_set(struct page *page, const struct control_set *set)
{
    struct arena *arena = page->report->scratch;
    size_t count = set->not_covered.count;

    for (size_t standing = 0; standing < RULE_STANDING_COUNT; standing++)
        count += set->by_standing[standing].count;
    MARKUP(page->out,
           "<details class=\"group box\"><summary><span class=count>$</span> <b>$</b> "
           "<small>$</small></summary><ul class=rows>\n",
           str_format(arena, "%zu", count), control_set_title(arena, set),
           control_set_summary(arena, set));
    for (size_t standing = 0; standing < RULE_STANDING_COUNT; standing++)
        for (size_t i = 0; i < set->by_standing[standing].count; i++)
            add_control(page, set->by_standing[standing].items[i]);
    buffer_add(page->out, STR("</ul>"));
    if (set->not_covered.count) {
        MARKUP(page->out,
               "<p class=\"ids box\" data-control-result=\"no selected rule\">"
               "<b class=head>No selected rule relates to these controls of $:</b>",
               set->prefix);
        for (size_t i = 0; i < set->not_covered.count; i++)
            MARKUP(page->out, " <code class=item data-also=\"$:$\">$</code>", set->prefix,
                   set->not_covered.items[i], set->not_covered.items[i]);
        buffer_add(page->out, STR("</p>"));
    }
    buffer_add(page->out, STR("</details>\n"));
}

void html_add_controls(struct page *page)
{
    html_open_section(page, "controls", "Controls");
    buffer_add(page->out, STR("<p>" CONTROLS_CAVEAT "</p>\n"));
    html_open_filters(page, "find-control");
    html_add_select(page, "control-result", "Result");
    html_close_filters(page);
    for (size_t i = 0; i < page->controls.count; i++)
        add_set(page, page->controls.items[i]);
    buffer_add(page->out, STR("</section>\n"));
}
