/* A pull request comment or a step summary: the result, what blocks, what the plans destroy, and
 * then the rest behind folds. */
#include <ctype.h>

#include "reports/markdown_page.h"
#include "reports/rule_usage.h"
#include "reports/sections.h"

/* The length that the report may have after each part. GitHub refuses a comment of more than 65,536
 * characters, and a part may add a few lines of its own past its end. */
enum {
    END_OF_BLOCKING = 32000,
    END_OF_SECTIONS = 37000,
    END_OF_DESTRUCTION = 44000,
    END_OF_UNCHECKED = 47000,
    END_OF_OTHER_FINDINGS = 50000,
    END_OF_REMARKS = 53000,
    END_OF_CONTROLS = 57000,
    END_OF_CHANGES = 58000,
    END_OF_INPUTS = 63000,
};

/* Without --verbose. */
enum {
    MOST_BYTES_FOR_UNCHECKED = 3000,
    MOST_BYTES_FOR_CHANGES = 16000,
    MOST_PASSING_INPUTS = 10,
    MOST_SKIPS = 5
};

static void add_headline(struct report *report, const struct group_list *groups)
{
    const struct results *results = report->results;
    struct buffer *out = report->out;
    struct str headline = groups_headline(out->arena, groups);

    buffer_format(out, "## tfverdict: %s\n\n**%c%s.** ", standing_name(results_standing(results)),
                  toupper(*headline.ptr), headline.ptr + 1);
    if (results->inputs.count == 1) {
        add_code(out, input_title(out->arena, results->inputs.items[0]), false);
        buffer_format(out, ": %s.\n\n",
                      summary_text(out->arena, &results->inputs.items[0]->summary).ptr);
    } else {
        buffer_format(out, "%s.\n\n", inputs_text(out->arena, results).ptr);
    }
}

/* The end of a part that gets `most` bytes without --verbose. */
static size_t end_after(const struct report *report, size_t most, size_t latest)
{
    size_t end = report->out->len + most;

    return report->options.verbose || end > latest ? latest : end;
}

static void add_findings(struct report *report, const struct group_list *groups)
{
    enum status last_open = results_blocked(report->results) ? STATUS_BLOCKING : STATUS_UNDECIDED;
    struct group_list open = {0};
    struct group_list unchecked = {0};
    struct group_list rest = {0};

    for (size_t i = 0; i < groups->count; i++) {
        struct group *group = groups->items[i];

        if (group->first->kind != ENTRY_FINDING && group->status != STATUS_BLOCKING)
            LIST_PUSH(report->arena, &unchecked, group);
        else if (group->status <= last_open)
            LIST_PUSH(report->arena, &open, group);
        else if (report->options.verbose || !section_of_group(report->arena, group).len)
            LIST_PUSH(report->arena, &rest, group);
    }
    markdown_add_groups(report, &open, END_OF_BLOCKING);
    markdown_add_sections(report, groups, last_open, END_OF_SECTIONS);
    markdown_add_destruction(report, END_OF_DESTRUCTION);
    markdown_add_groups(report, &unchecked,
                        end_after(report, MOST_BYTES_FOR_UNCHECKED, END_OF_UNCHECKED));
    (report->options.verbose ? markdown_add_groups
                             : markdown_add_folded_groups)(report, &rest, END_OF_OTHER_FINDINGS);
}

static void gather_skips(struct report *report, struct str_list *remarks)
{
    struct arena *arena = report->arena;
    struct rule_usage_list usages = rule_usage_of(arena, report->results);
    size_t before = remarks->count;

    for (size_t i = 0; i < usages.count; i++) {
        for (size_t j = 0; j < usages.items[i]->skips.count; j++) {
            const struct skip_reason *skip = usages.items[i]->skips.items[j];
            struct str why = skip_reason_text(arena, report->results, skip);

            LIST_PUSH(arena, remarks,
                      str_format(arena, "skipped %s%.*s: %.*s", skip->partly ? "part of " : "",
                                 STR_ARG(usages.items[i]->rule->id), STR_ARG(why)));
        }
    }
    if (remarks->count - before > MOST_SKIPS && !report->options.verbose)
        remarks->count = before;
}

static void add_remarks(struct report *report)
{
    struct arena *arena = report->arena;
    struct str_list remarks = coverage_remarks(arena, report->results);
    size_t shown = 0;

    for (size_t i = 0; i < report->results->waivers.count; i++) {
        const struct waiver *waiver = report->results->waivers.items[i];

        if (waiver->expired)
            LIST_PUSH(arena, &remarks,
                      str_format(arena, "expired waiver %s", waiver_title(arena, waiver).ptr));
    }
    gather_skips(report, &remarks);
    if (!remarks.count)
        return;
    buffer_add(report->out, STR("### Not covered\n\n"));
    for (; shown < remarks.count; shown++) {
        size_t start = report->out->len;

        buffer_add(report->out, STR("- "));
        add_code(report->out, remarks.items[shown], false);
        buffer_add_char(report->out, '\n');
        if (!keep_if_fits(report->out, start, END_OF_REMARKS))
            break;
    }
    add_left_out(report->out, remarks.count - shown);
}

static bool add_input_row(struct buffer *out, const struct input_result *input)
{
    size_t start = out->len;

    buffer_format(out, "| %s | ", standing_name(input_standing(input)));
    add_code(out, input_title(out->arena, input), true);
    buffer_format(out, " | %s", summary_text(out->arena, &input->summary).ptr);
    if (input->actions.count)
        buffer_format(out, "; %s", actions_text(out->arena, &input->actions).ptr);
    if (input->attestation.status) {
        buffer_add(out, STR("; "));
        add_code(out, attestation_text(out->arena, &input->attestation), true);
    }
    if (input->digest.hex[0])
        buffer_format(out, " | `sha256:%s`", input->digest.hex);
    buffer_add(out, STR(" |\n"));
    return keep_if_fits(out, start, END_OF_INPUTS);
}

static void add_inputs(struct report *report)
{
    const struct results *results = report->results;
    struct buffer *out = report->out;
    size_t left = results->inputs.count;
    bool fits = true;

    buffer_format(out,
                  "<details><summary>%s</summary>\n\n"
                  "| Result | Input | Summary | Digest |\n|---|---|---|---|\n",
                  inputs_text(out->arena, results).ptr);
    for (enum standing standing = 0; standing <= STANDING_PASSED; standing++) {
        if (standing == STANDING_PASSED && left > MOST_PASSING_INPUTS && !report->options.verbose)
            break;
        for (size_t i = 0; fits && i < results->inputs.count; i++) {
            if (input_standing(results->inputs.items[i]) == standing) {
                fits = add_input_row(out, results->inputs.items[i]);
                left -= fits;
            }
        }
    }
    add_left_out(out, left);
    buffer_add(out, STR("</details>\n\n"));
}

void report_markdown(struct report *report)
{
    const struct results *results = report->results;
    struct buffer *out = report->out;
    struct entry_list entries = entries_of(out->arena, results);
    struct group_list groups = groups_of(out->arena, &entries);

    add_headline(report, &groups);
    add_findings(report, &groups);
    add_remarks(report);
    if (report->options.by_control)
        markdown_add_controls(report, &groups, END_OF_CONTROLS);
    markdown_add_changes(report, end_after(report, MOST_BYTES_FOR_CHANGES, END_OF_CHANGES));
    if (results->inputs.count > 1 || results->is_audit)
        add_inputs(report);
    else if (results->inputs.count && results->inputs.items[0]->digest.hex[0])
        buffer_format(out, "Input `sha256:%s`  \n", results->inputs.items[0]->digest.hex);
    buffer_format(out, "Policy `sha256:%s`\n", results->policy_digest.hex);
}
