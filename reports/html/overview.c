/* The first screen: a chart of the rules with findings, and what the plans destroy. The chart is
 * plain HTML, so that it needs no script. */
#include "reports/html/page.h"

enum { MOST_BARS = 8, MOST_DESTROYED = 6 };

static size_t total_of(const struct rule_result *rule)
{
    size_t total = 0;

    for (size_t status = 0; status < STATUS_COUNT; status++)
        total += rule->findings[status];
    return total;
}

static int gravest_first(const void *a, const void *b)
{
    const struct rule_result *x = *(struct rule_result *const *)a;
    const struct rule_result *y = *(struct rule_result *const *)b;

    for (size_t status = 0; status < STATUS_COUNT; status++)
        if (x->findings[status] != y->findings[status])
            return x->findings[status] < y->findings[status] ? 1 : -1;
    return str_compare(x->rule->id, y->rule->id);
}

static void add_bar(struct page *page, const struct rule_result *rule, size_t longest)
{
    struct buffer *out = page->out;
    enum status gravest = 0;

    while (!rule->findings[gravest])
        gravest++;
    html_open_group_link(page, rule->rule, gravest);
    html_add_name(page, rule->rule->id);
    buffer_add(out, STR("</a><span class=bar>"));
    for (enum status status = gravest; status < STATUS_COUNT; status++)
        if (rule->findings[status])
            buffer_format(
                out, "<i class=%s style=\"width:%zu%%\" title=\"%s\"></i>", status_name(status),
                rule->findings[status] * 100 / longest,
                status_count_text(page->report->scratch, status, rule->findings[status]).ptr);
    buffer_format(out, "</span><span><b class=%s>%s</b>", status_name(gravest),
                  status_count_text(page->report->scratch, gravest, rule->findings[gravest]).ptr);
    if (total_of(rule) > rule->findings[gravest])
        buffer_format(out, " of %zu", total_of(rule));
    buffer_add(out, STR("</span>\n"));
}

static void add_legend(struct page *page)
{
    buffer_add(page->out, STR("<p class=legend>"));
    for (enum status status = 0; status < STATUS_COUNT; status++) {
        size_t count = groups_count_entries(&page->groups, status);

        if (!count)
            continue;
        html_open_filter_link(page, "status", str_of(status_name(status)));
        buffer_format(page->out, "<i class=%s></i>%s</a> ", status_name(status),
                      status_count_text(page->report->scratch, status, count).ptr);
    }
    buffer_add(page->out, STR("</p>\n"));
}

static void add_chart(struct page *page)
{
    struct LIST(struct rule_result *) bars = {0};
    size_t longest = 1;

    for (size_t i = 0; i < page->rules.count; i++)
        if (total_of(page->rules.items[i]))
            LIST_PUSH(page->report->arena, &bars, page->rules.items[i]);
    LIST_SORT(&bars, gravest_first);
    size_t shown = bars.count < MOST_BARS ? bars.count : MOST_BARS;
    for (size_t i = 0; i < shown; i++)
        longest = total_of(bars.items[i]) > longest ? total_of(bars.items[i]) : longest;
    buffer_add(page->out, STR("<div class=card><h2>Findings by rule</h2>\n"));
    add_legend(page);
    buffer_add(page->out, STR("<div class=chart>\n"));
    for (size_t i = 0; i < shown; i++)
        add_bar(page, bars.items[i], longest);
    buffer_add(page->out, STR("</div>"));
    if (shown < bars.count)
        buffer_format(page->out, "<p><a href=#findings>and %zu more</a></p>", bars.count - shown);
    buffer_add(page->out, STR("</div>\n"));
}

static void add_destroyed(struct page *page, const struct input_result *input,
                          const struct planned_change *change)
{
    MARKUP(page->out, "<li><b class=$>$</b> ", change->action, change->action);
    html_add_name(page, change->address);
    if (change->attributes.count && change->attributes.items[0].forces_replacement)
        MARKUP(page->out, " <small>forced by $</small>", change->attributes.items[0].path);
    else
        MARKUP(page->out, " <small>$</small>", change->reason);
    if (page->results->inputs.count > 1)
        MARKUP(page->out, " <small>in $</small>", input_title(page->report->scratch, input));
}

static void add_plan(struct page *page, const struct action_count_list *actions)
{
    struct buffer *out = page->out;
    size_t destroyed = 0;
    size_t shown = 0;

    buffer_add(out, STR("<div class=card><h2>What apply will do</h2>\n<p class=legend>"));
    for (size_t i = 0; i < actions->count; i++) {
        html_open_filter_link(page, "action", actions->items[i].action);
        buffer_format(out, "<i class=%.*s></i>%zu to %.*s</a> ", STR_ARG(actions->items[i].action),
                      actions->items[i].count, STR_ARG(actions->items[i].action));
    }
    buffer_add(out, STR("</p>\n<ul class=destroyed>"));
    for (size_t i = 0; i < page->results->inputs.count; i++) {
        const struct input_result *input = page->results->inputs.items[i];
        size_t count = input_destructive_count(input);

        destroyed += count;
        for (size_t j = 0; j < count && j < input->changes.count && shown < MOST_DESTROYED;
             j++, shown++)
            add_destroyed(page, input, &input->changes.items[j]);
    }
    buffer_add(out, destroyed ? STR("</ul>") : STR("</ul><p>Nothing is deleted or replaced.</p>"));
    if (shown < destroyed)
        buffer_format(out, "<p><a href=#changes>and %zu more</a></p>", destroyed - shown);
    buffer_add(out, STR("</div>\n"));
}

void html_add_overview(struct page *page)
{
    struct action_count_list actions = all_actions(page->report->arena, page->results);

    buffer_add(page->out, STR("<div class=overview>\n"));
    if (page->entries.count)
        add_chart(page);
    if (actions.count)
        add_plan(page, &actions);
    buffer_add(page->out, STR("</div>\n"));
}
