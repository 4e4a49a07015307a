/* The part of the text report that `--by-control` asks for. */
#include "reports/controls.h"
#include "reports/text_page.h"

enum { LABEL_WIDTH = 20, LINE_WIDTH = 100 };

static void put_label(struct report *report, const char *style, struct str label)
{
    put(report, style, str_format(report->scratch, "  %-*s", LABEL_WIDTH - 2, label.ptr));
}

static void put_ids(struct report *report, const char *style, struct str label,
                    const struct str_list *ids)
{
    size_t column = LABEL_WIDTH;

    if (!ids->count)
        return;
    put_label(report, style, label);
    for (size_t i = 0; i < ids->count; i++) {
        if (i && column + ids->items[i].len > LINE_WIDTH) {
            buffer_format(report->out, "\n%*s", LABEL_WIDTH, "");
            column = LABEL_WIDTH;
        } else if (i) {
            plain(report, " ");
        }
        put(report, NULL, ids->items[i]);
        column += ids->items[i].len + 1;
    }
    plain(report, "\n");
}

static const char *style_of(enum rule_standing standing)
{
    if (standing == RULE_BLOCKS)
        return RED;
    if (standing == RULE_PASSED)
        return GREEN;
    return standing == RULE_WAIVED || standing > RULE_PASSED ? FAINT : YELLOW;
}

/* Without --verbose, only the rules that have findings. */
static void put_control(struct report *report, const struct control *control)
{
    const char *separator = "  ";

    put_label(report, style_of(control->standing), rule_standing_name(control->standing));
    put(report, BOLD, control->id);
    for (size_t i = 0; i < control->rules.count; i++) {
        const struct rule_result *rule = control->rules.items[i];

        if (!report->options.verbose && !rule_standing_has_findings(rule->standing))
            continue;
        plain(report, separator);
        put(report, NULL, rule->rule->id);
        buffer_format(report->out, " (%s)", rule_result_text(report->scratch, rule).ptr);
        separator = ", ";
    }
    plain(report, "\n");
}

static void put_set(struct report *report, const struct control_set *set)
{
    put(report, BOLD, control_set_title(report->scratch, set));
    buffer_format(report->out, "\n  %s\n", control_set_summary(report->scratch, set).ptr);
    for (enum rule_standing standing = 0; standing < RULE_STANDING_COUNT; standing++) {
        const struct control_list *controls = &set->by_standing[standing];
        struct str_list ids = {0};

        for (size_t i = 0; i < controls->count; i++)
            if (report->options.verbose || rule_standing_has_findings(standing))
                put_control(report, controls->items[i]);
            else
                LIST_PUSH(report->scratch, &ids, controls->items[i]->id);
        put_ids(report, style_of(standing), rule_standing_name(standing), &ids);
    }
    put_ids(report, YELLOW, STR("no selected rule"), &set->not_covered);
    plain(report, "\n");
    report_settle(report);
}

void put_controls(struct report *report, const struct group_list *groups)
{
    struct rule_result_list rules = rule_results_of(report->arena, report->results, groups);
    struct control_sets sets = controls_of(report, &rules);

    for (size_t i = 0; i < sets.count; i++)
        put_set(report, sets.items[i]);
    put(report, FAINT, sets.count ? STR(CONTROLS_CAVEAT) : STR(CONTROLS_NONE));
    plain(report, "\n\n");
}
