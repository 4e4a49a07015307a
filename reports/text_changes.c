/* The part of the text report that says what the plans change. */
#include "reports/text_page.h"

static void put_change(struct report *report, const struct planned_change *change)
{
    struct arena *arena = report->scratch;
    struct str circumstances = change_circumstances(arena, change);
    bool verbose = report->options.verbose;

    plain(report, "  ");
    put(report, action_is_destructive(change->action) ? RED : CYAN, change->action);
    plain(report, " ");
    put(report, BOLD, change->address);
    plain(report, circumstances.len ? ": " : "");
    put(report, NULL, circumstances);
    plain(report, "\n");
    for (size_t i = 0; i < change->attributes.count; i++) {
        const struct attribute_change *attribute = &change->attributes.items[i];

        if (!verbose && !attribute->forces_replacement)
            break;
        plain(report, "    ");
        put(report, NULL, attribute_change_text(arena, change, attribute));
        if (attribute->forces_replacement)
            put(report, YELLOW, STR("  forces the replacement"));
        plain(report, "\n");
    }
    if (verbose && change->attributes_left_out)
        buffer_format(report->out, "    and %zu more\n", change->attributes_left_out);
    report_settle(report);
}

/* `room` is for the changes of all inputs. Returns how many it left unnamed without saying so. */
static size_t put_plan(struct report *report, const struct input_result *input, size_t *room)
{
    bool verbose = report->options.verbose;
    size_t wanted = verbose ? input_change_count(input) : input_destructive_count(input);
    size_t shown = 0;

    if (!verbose && report->results->inputs.count > 1 && !wanted)
        return 0;
    put(report, BOLD, STR("plan"));
    if (report->results->inputs.count > 1) {
        plain(report, " ");
        put(report, BOLD, input_title(report->scratch, input));
    }
    buffer_format(report->out, ": %s\n", actions_text(report->scratch, &input->actions).ptr);
    for (; shown < wanted && shown < input->changes.count && *room; shown++, --*room)
        put_change(report, &input->changes.items[shown]);
    if (shown && shown < wanted)
        buffer_format(report->out, "  and %zu more%s\n", wanted - shown,
                      verbose ? "" : "; --verbose lists them");
    if (!shown && wanted)
        return wanted;
    plain(report, "\n");
    return 0;
}

void put_changes(struct report *report)
{
    size_t room = report->options.verbose ? SIZE_MAX : MOST_CHANGES_IN_BRIEF;
    size_t unnamed = 0;

    for (size_t i = 0; i < report->results->inputs.count; i++)
        if (report->results->inputs.items[i]->actions.count)
            unnamed += put_plan(report, report->results->inputs.items[i], &room);
    if (unnamed)
        buffer_format(report->out, "  --verbose names those %zu too\n\n", unnamed);
}
