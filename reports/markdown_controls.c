/* The part of the Markdown report that `--by-control` asks for: a fold for each catalogue. */
#include "reports/controls.h"
#include "reports/markdown_page.h"
#include "reports/markup.h"

/* Each of these functions returns how many controls did not fit. */
static size_t add_ids(struct buffer *out, struct str label, const struct str_list *ids, size_t end)
{
    size_t start = out->len;

    if (!ids->count)
        return 0;
    buffer_format(out, "- %s: ", label.ptr);
    markdown_add_code(out, str_join(out->arena, ids, STR(" ")), false);
    buffer_add_char(out, '\n');
    return keep_if_fits(out, start, end) ? 0 : ids->count;
}

static size_t add_control(struct report *report, const struct control *control, size_t end)
{
    struct buffer *out = report->out;
    size_t start = out->len;
    const char *separator = ": ";

    buffer_format(out, "- **%s** ", rule_standing_name(control->standing).ptr);
    add_code(out, control->id, false);
    for (size_t i = 0; i < control->rules.count; i++) {
        const struct rule_result *rule = control->rules.items[i];

        if (!report->options.verbose && !rule_standing_has_findings(rule->standing))
            continue;
        buffer_add(out, str_of(separator));
        add_code(out, rule->rule->id, false);
        buffer_format(out, " (%s)", rule_result_text(out->arena, rule).ptr);
        separator = ", ";
    }
    buffer_add_char(out, '\n');
    return !keep_if_fits(out, start, end);
}

/* The controls of the standings before `first_brief` name their rules. */
static size_t add_controls(struct report *report, const struct control_set *set,
                           enum rule_standing first_brief, size_t end)
{
    struct buffer *out = report->out;
    size_t left = 0;

    for (enum rule_standing standing = 0; standing < RULE_STANDING_COUNT; standing++) {
        const struct control_list *controls = &set->by_standing[standing];
        struct str_list ids = {0};

        for (size_t i = 0; i < controls->count; i++)
            if (standing < first_brief)
                left += add_control(report, controls->items[i], end);
            else
                LIST_PUSH(out->arena, &ids, controls->items[i]->id);
        left += add_ids(out, rule_standing_name(standing), &ids, end);
    }
    return left + add_ids(out, STR("no selected rule"), &set->not_covered, end);
}

/* Where room is short, the names of rules give way before any control does. */
static void add_set(struct report *report, const struct control_set *set, size_t end)
{
    struct buffer *out = report->out;
    enum rule_standing first_brief =
        report->options.verbose ? RULE_STANDING_COUNT : RULE_PASSED_IN_PART;
    size_t left;

    MARKUP(out, "<details><summary><code>$</code>: $</summary>\n\n",
           text_truncate(control_set_title(out->arena, set), LONGEST_TEXT),
           control_set_summary(out->arena, set));
    size_t start = out->len;
    while ((left = add_controls(report, set, first_brief, end)) && first_brief-- > 0)
        out->len = start;
    add_left_out(out, left);
    buffer_add(out, STR("</details>\n\n"));
}

void markdown_add_controls(struct report *report, const struct group_list *groups, size_t end)
{
    struct buffer *out = report->out;
    struct rule_result_list rules = rule_results_of(report->arena, report->results, groups);
    struct control_sets sets = controls_of(report, &rules);
    size_t shown = 0;

    buffer_format(out, "### Controls\n\n%s\n\n", sets.count ? CONTROLS_CAVEAT : CONTROLS_NONE);
    for (; shown < sets.count && out->len < end; shown++)
        add_set(report, sets.items[shown], out->len + (end - out->len) / (sets.count - shown));
    if (shown < sets.count)
        buffer_format(out, "And %zu more catalogues.\n\n", sets.count - shown);
}
