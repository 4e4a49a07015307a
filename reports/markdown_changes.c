/* The parts of the Markdown report that say what the plans change. */
#include "reports/markdown_page.h"

/* Without --verbose, what is only created or read gets this much room. The diff of the pull request
 * shows it already, and a first plan has thousands. */
enum { MOST_BYTES_FOR_NEW = 2000 };

static void add_destruction_row(struct report *report, const struct input_result *input,
                                const struct planned_change *change)
{
    struct buffer *out = report->out;
    struct str circumstances = change_circumstances(out->arena, change);

    buffer_format(out, "| **%.*s** | ", STR_ARG(change->action));
    add_code(out, change->address, true);
    if (report->results->inputs.count > 1) {
        buffer_add(out, STR(" in "));
        add_code(out, input_title(out->arena, input), true);
    }
    buffer_add(out, STR(" | "));
    if (change->previous_address.len)
        add_code(out, circumstances, true);
    else
        markdown_add_text(out, circumstances);
    for (size_t i = 0; i < change->attributes.count; i++) {
        if (!change->attributes.items[i].forces_replacement)
            break;
        buffer_add(out, i || circumstances.len ? STR(", ") : STR(""));
        add_code(out, attribute_change_text(out->arena, change, &change->attributes.items[i]),
                 true);
    }
    buffer_add(out, STR(" |\n"));
}

void markdown_add_destruction(struct report *report, size_t end)
{
    const struct results *results = report->results;
    struct buffer *out = report->out;
    struct action_count_list actions = all_actions(out->arena, results);
    size_t left = 0;
    bool fits = true;

    if (!actions.count)
        return;
    buffer_format(out, "### Plan: %s\n\n", actions_text(out->arena, &actions).ptr);
    if (!action_is_destructive(actions.items[0].action))
        return;
    buffer_add(out, STR("| Action | Instance | Because |\n|---|---|---|\n"));
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];
        size_t count = input_destructive_count(input);

        left += count;
        for (size_t j = 0; fits && j < count && j < input->changes.count; j++) {
            size_t start = out->len;

            add_destruction_row(report, input, &input->changes.items[j]);
            fits = keep_if_fits(out, start, end);
            left -= fits;
        }
    }
    add_left_out(out, left);
}

/* Each line starts with a sign of ours, so that no text can end the fence. */
static void add_diff_line(struct buffer *out, const char *start, struct str text)
{
    buffer_add(out, str_of(start));
    text_add_printable(out, text_truncate(text, LONGEST_TEXT));
    buffer_add_char(out, '\n');
}

static void add_side(struct buffer *out, const char *sign, const struct attribute_change *attribute,
                     struct str value)
{
    if (value.len)
        add_diff_line(
            out, sign,
            str_format(out->arena, "%.*s = %.*s%s", STR_ARG(attribute->path), STR_ARG(value),
                       attribute->forces_replacement ? "  # forces the replacement" : ""));
}

static void add_change(struct report *report, const struct input_result *input,
                       const struct planned_change *change)
{
    struct buffer *out = report->out;
    struct buffer title = {.arena = out->arena};
    struct str circumstances = change_circumstances(out->arena, change);

    buffer_format(&title, "%.*s %.*s", STR_ARG(change->action), STR_ARG(change->address));
    if (report->results->inputs.count > 1)
        buffer_format(&title, " in %s", str_copy(out->arena, input_title(out->arena, input)).ptr);
    if (circumstances.len)
        buffer_format(&title, ": %.*s", STR_ARG(circumstances));
    add_diff_line(out, "# ", buffer_text(&title));
    for (size_t i = 0; i < change->attributes.count; i++) {
        const struct attribute_change *attribute = &change->attributes.items[i];

        add_side(out, "-   ", attribute, attribute->before);
        add_side(out, "+   ", attribute, attribute->after);
    }
    if (change->attributes_left_out)
        buffer_format(out, "#   and %zu more\n", change->attributes_left_out);
}

/* Returns how many fitted. */
static size_t add_changes_of(struct report *report, struct str action, size_t end)
{
    size_t shown = 0;

    for (size_t i = 0; i < report->results->inputs.count; i++) {
        const struct input_result *input = report->results->inputs.items[i];

        for (size_t j = 0; j < input->changes.count; j++) {
            size_t start = report->out->len;

            if (!str_equal(input->changes.items[j].action, action))
                continue;
            add_change(report, input, &input->changes.items[j]);
            if (!keep_if_fits(report->out, start, end))
                return shown;
            shown++;
        }
    }
    return shown;
}

void markdown_add_changes(struct report *report, size_t end)
{
    struct buffer *out = report->out;
    struct action_count_list actions = all_actions(out->arena, report->results);

    if (!actions.count)
        return;
    buffer_add(out, STR("<details><summary>Changes, with their values</summary>\n\n```diff\n"));
    for (size_t i = 0; i < actions.count; i++) {
        struct action_count tally = actions.items[i];
        /* Each action leaves a share for those after it. */
        size_t room = end > out->len ? (end - out->len) / (actions.count - i) : 0;
        bool is_new = str_is(tally.action, "create") || str_is(tally.action, "read");

        if (is_new && !report->options.verbose && room > MOST_BYTES_FOR_NEW)
            room = MOST_BYTES_FOR_NEW;
        size_t left = tally.count - add_changes_of(report, tally.action, out->len + room);
        if (left)
            buffer_format(out, "# and %zu more to %.*s\n", left, STR_ARG(tally.action));
    }
    buffer_add(out, STR("```\n\n</details>\n\n"));
}
