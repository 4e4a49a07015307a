/* What became of every rule. */
#include "reports/html/page.h"

struct str html_rule_tint(enum rule_standing standing)
{
    static const char *const tints[RULE_STANDING_COUNT] = {
        "blocking", "undecided", "warning", "waived", "undecided", "passed", "waived", "waived",
    };

    return str_of(tints[standing]);
}

static void add_skip(struct page *page, const struct skip_reason *skip)
{
    struct str label = skip->partly ? STR("skipped in part") : STR("skipped");

    if (skip->inputs.count == page->results->inputs.count) {
        MARKUP(page->out, " <small>$$: $</small>", label,
               skip->inputs.count > 1 ? STR(" for every input") : STR(""), skip->reason);
        return;
    }
    MARKUP(page->out, " <details><summary>$ for $: $ </summary>", label,
           counted(page->report->scratch, skip->inputs.count, "input"), skip->reason);
    for (size_t i = 0; i < skip->inputs.count; i++) {
        MARKUP(page->out, i ? ", $" : "$",
               input_title(page->report->scratch, skip->inputs.items[i]));
        report_settle(page->report);
    }
    buffer_add(page->out, STR("</details>"));
}

static void add_counts(struct page *page, const struct rule_result *rule)
{
    struct arena *arena = page->report->scratch;

    for (enum status status = 0; status < STATUS_COUNT; status++) {
        if (!rule->findings[status])
            continue;
        buffer_add(page->out, STR(" <small>"));
        html_open_group_link(page, rule->rule, status);
        MARKUP(page->out, "$</a></small>",
               status_count_text(arena, status, rule->findings[status]));
    }
    if (rule->usage && rule->usage->passed)
        MARKUP(page->out, " <small>$ passed</small>", counted(arena, rule->usage->passed, "check"));
}

static void add_rule(struct page *page, const struct rule_result *rule)
{
    MARKUP(page->out, "<li class=item><span>$</span> <code>$</code>", rule->rule->title,
           rule->rule->id);
    add_counts(page, rule);
    for (size_t i = 0; rule->usage && i < rule->usage->skips.count; i++)
        add_skip(page, rule->usage->skips.items[i]);
    buffer_add_char(page->out, '\n');
}

void html_add_rules(struct page *page)
{
    html_open_section(page, "rules", "Rules");
    html_open_filters(page, "find-rule");
    html_close_filters(page);
    for (enum rule_standing result = 0; result < RULE_STANDING_COUNT; result++) {
        size_t count = 0;

        for (size_t i = 0; i < page->rules.count; i++)
            count += page->rules.items[i]->standing == result;
        if (!count)
            continue;
        MARKUP(page->out,
               "<details class=\"group box\"><summary><b class=\"badge head $\">$</b> "
               "<span class=count>$</span></summary><ul class=rows>\n",
               html_rule_tint(result), rule_standing_name(result),
               str_format(page->report->scratch, "%zu", count));
        for (size_t i = 0; i < page->rules.count; i++)
            if (page->rules.items[i]->standing == result)
                add_rule(page, page->rules.items[i]);
        buffer_add(page->out, STR("</ul></details>\n"));
    }
    buffer_add(page->out, STR("</section>\n"));
}
