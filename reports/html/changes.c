/* The changes of the plans: a fold for each action, and in it each change with its values. */
#include "reports/html/page.h"

enum { MOST_OPEN_CHANGES = 20 };

static void add_attribute(struct buffer *out, const struct attribute_change *attribute)
{
    MARKUP(out, "<dt>$ <dd>", attribute->path);
    if (attribute->before.len)
        MARKUP(out, "<del>$</del> ", attribute->before);
    if (attribute->after.len)
        MARKUP(out, "<ins>$</ins> ", attribute->after);
    if (attribute->forces_replacement)
        buffer_add(out, STR("<b class=replace>forces the replacement</b> "));
}

static void add_change(struct page *page, const struct input_result *input,
                       const struct planned_change *change)
{
    struct arena *arena = page->report->scratch;
    struct buffer *out = page->out;
    struct str circumstances = change_circumstances(arena, change);
    bool has_several = page->results->inputs.count > 1;

    MARKUP(out, has_several ? "<li class=item data-plan=\"$\">" : "<li class=item>",
           input_title(arena, input));
    html_add_name(page, change->address);
    if (circumstances.len)
        MARKUP(out, " <small>$</small>", circumstances);
    if (has_several)
        MARKUP(out, " <small>in $</small>", input_title(arena, input));
    buffer_add(out, STR(" <dl>"));
    for (size_t i = 0; i < change->attributes.count; i++)
        add_attribute(out, &change->attributes.items[i]);
    if (change->attributes_left_out)
        buffer_format(out, "<dt>and %zu more<dd>", change->attributes_left_out);
    buffer_add(out, STR("</dl>\n"));
}

static void add_action(struct page *page, struct action_count tally)
{
    bool is_open = tally.count <= MOST_OPEN_CHANGES &&
                   (action_is_destructive(tally.action) || str_is(tally.action, "update"));
    size_t shown = 0;

    MARKUP(page->out,
           "<details class=\"group box\" data-action=$$><summary><b class=\"badge $\">$</b>",
           tally.action, is_open ? STR(" open") : STR(""), tally.action, tally.action);
    buffer_format(page->out, " <span class=count>%zu</span></summary><ul class=\"rows box\">\n",
                  tally.count);
    for (size_t i = 0; i < page->results->inputs.count; i++) {
        const struct input_result *input = page->results->inputs.items[i];

        for (size_t j = 0; j < input->changes.count; j++) {
            if (str_equal(input->changes.items[j].action, tally.action)) {
                html_start_row(page, shown++);
                add_change(page, input, &input->changes.items[j]);
            }
        }
    }
    buffer_add(page->out, STR("</ul>"));
    if (shown < tally.count)
        buffer_format(page->out,
                      "<p>And %zu more, which <code>check</code> lists for each plan.</p>",
                      tally.count - shown);
    buffer_add(page->out, STR("</details>\n"));
}

void html_add_changes(struct page *page)
{
    struct action_count_list actions = all_actions(page->report->arena, page->results);

    html_open_section(page, "changes", "Changes");
    html_open_filters(page, "find-change");
    html_add_select(page, "action", "Action");
    html_add_select(page, "plan", "Plan");
    html_close_filters(page);
    for (size_t i = 0; i < actions.count; i++)
        add_action(page, actions.items[i]);
    buffer_add(page->out, STR("</section>\n"));
}
