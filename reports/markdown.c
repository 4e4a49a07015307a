/* A pull request comment or a step summary. When it would be too long, what blocks is kept, and
 * every rule keeps a share. */
#include <ctype.h>

#include "core/table.h"
#include "core/text.h"
#include "reports/entries.h"
#include "reports/markdown_text.h"
#include "reports/report.h"
#include "reports/wording.h"

enum {
    /* GitHub refuses a comment of more than 65,536 characters; this leaves room for a last line. */
    MOST_BYTES = 64000,
    MOST_BYTES_FOR_INPUTS = 16000,
    LONGEST_TEXT = 600,
};

static void add_code(struct buffer *out, struct str text, bool in_table)
{
    markdown_add_code(out, text_truncate(text, LONGEST_TEXT), in_table);
    buffer_add(out, text.len > LONGEST_TEXT ? STR("...") : STR(""));
}

static void add_actions(struct buffer *out, const struct input_result *input, bool with_examples)
{
    if (input->actions.count)
        buffer_add(out, STR("| Action | Count | Instances |\n|---|--:|---|\n"));
    for (size_t i = 0; i < input->actions.count; i++) {
        const struct action_count *tally = &input->actions.items[i];
        size_t shown = with_examples ? tally->examples.count : 0;

        buffer_format(out, "| %.*s | %zu |", STR_ARG(tally->action), tally->count);
        for (size_t j = 0; j < shown; j++) {
            buffer_add(out, j ? STR(", ") : STR(" "));
            add_code(out, tally->examples.items[j], true);
        }
        if (shown && shown < tally->count)
            buffer_format(out, " and %zu more", tally->count - shown);
        buffer_add(out, i + 1 < input->actions.count ? STR(" |\n") : STR(" |\n\n"));
    }
}

static void add_input(struct buffer *out, const struct input_result *input, bool with_examples)
{
    const char *standing = standing_name(input_standing(input));

    buffer_format(out, "**%c%s** ", toupper(*standing), standing + 1);
    add_code(out, input_title(out->arena, input), false);
    if (!input->summary.unreadable)
        buffer_format(out, " (%s): %s  \n`sha256:%s`", input->kind,
                      summary_text(out->arena, &input->summary).ptr, input->digest.hex);
    if (input->attestation.status) {
        buffer_add(out, STR(", "));
        add_code(out, attestation_text(out->arena, &input->attestation), false);
    }
    buffer_add(out, STR("\n\n"));
    add_actions(out, input, with_examples);
    if (input->uncovered.count) {
        buffer_add(out, STR("Not covered: "));
        add_code(out, uncovered_text(out->arena, &input->uncovered), false);
        buffer_add(out, STR("\n\n"));
    }
}

static void add_inputs(struct buffer *out, const struct results *results)
{
    size_t listed = 0;

    for (int blocked = 1; blocked >= 0; blocked--) {
        for (size_t i = 0; i < results->inputs.count && out->len < MOST_BYTES_FOR_INPUTS; i++) {
            size_t start = out->len;

            if (results->inputs.items[i]->blocked != blocked)
                continue;
            add_input(out, results->inputs.items[i], true);
            if (out->len > MOST_BYTES_FOR_INPUTS) {
                out->len = start;
                add_input(out, results->inputs.items[i], false);
            }
            listed++;
        }
    }
    if (listed < results->inputs.count)
        buffer_format(out, "And %zu more inputs.\n\n", results->inputs.count - listed);
}

/* The entries of one rule, heaviest first. */
struct group {
    struct LIST(const struct entry *) entries;
};

struct group_list LIST(struct group *);

static struct group_list group_by_rule(struct arena *arena, const struct entry_list *entries)
{
    struct table by_rule = {.arena = arena};
    struct group_list groups = {0};

    for (size_t i = 0; i < entries->count; i++) {
        struct group *group =
            table_ensure(&by_rule, entries->items[i].finding->rule->id, sizeof *group);

        if (!group->entries.count)
            LIST_PUSH(arena, &groups, group);
        LIST_PUSH(arena, &group->entries, &entries->items[i]);
    }
    return groups;
}

/* On one line, since the start of another could be taken for a list or a heading. */
static void add_remedy(struct buffer *out, struct str help)
{
    buffer_add(out, STR("\nRemedy:"));
    for (struct str rest = text_truncate(help, LONGEST_TEXT); rest.len;) {
        buffer_add_char(out, ' ');
        markdown_add_text(out, str_trim(str_take(&rest, '\n')));
    }
    buffer_add(out, help.len > LONGEST_TEXT ? STR("...\n") : STR("\n"));
}

static void add_group(struct buffer *out, const struct group *group, size_t most)
{
    const struct entry *first = group->entries.items[0];
    const struct rule_info *rule = first->finding->rule;
    size_t shown = group->entries.count < most ? group->entries.count : most;

    buffer_format(out, "### %s: ", severity_name(first->level));
    add_code(out, rule->id, false);
    buffer_add_char(out, ' ');
    markdown_add_text(out, text_truncate(rule->title, LONGEST_TEXT));
    buffer_add(out, STR("\n\n"));
    for (size_t i = 0; i < shown && out->len <= MOST_BYTES; i++) {
        const struct entry *entry = group->entries.items[i];

        buffer_add(out, STR("- "));
        add_code(out, entry_text(out->arena, entry), false);
        buffer_add(out, STR(" in "));
        add_code(out,
                 entry->finding->location.file.len
                     ? str_format(out->arena, "%.*s:%u", STR_ARG(entry->path), entry->start.line)
                     : entry->path,
                 false);
        buffer_add_char(out, '\n');
    }
    if (shown < group->entries.count)
        buffer_format(out, "- and %zu more\n", group->entries.count - shown);
    if (rule->help.len)
        add_remedy(out, rule->help);
    buffer_add_char(out, '\n');
}

/* Returns how many groups fitted, with at most `most` entries each. */
static size_t add_groups(struct buffer *out, const struct group_list *groups, size_t most)
{
    for (size_t i = 0; i < groups->count; i++) {
        size_t start = out->len;

        add_group(out, groups->items[i], most);
        if (out->len > MOST_BYTES) {
            out->len = start;
            return i;
        }
    }
    return groups->count;
}

void report_markdown(struct report *report)
{
    const struct results *results = report->results;
    struct buffer *out = report->out;
    struct entry_list all = entries_of(out->arena, results);
    struct entry_list entries = entries_by_weight(out->arena, &all);
    struct group_list groups = group_by_rule(out->arena, &entries);
    size_t most = entries.count;
    size_t fitted;

    buffer_format(out, "## tfverdict: %s\n\n", standing_name(results_standing(results)));
    if (results->inputs.count != 1)
        buffer_format(out, "%s\n\n", inputs_text(out->arena, results).ptr);
    add_inputs(out, results);
    size_t start = out->len;
    while ((fitted = add_groups(out, &groups, most)) < groups.count && most > 1) {
        out->len = start;
        most /= 2;
    }
    if (fitted < groups.count)
        buffer_format(out, "And findings of %zu more rules.\n\n", groups.count - fitted);
    if (most < entries.count || fitted < groups.count)
        buffer_add(out, STR("Shortened to fit; the other formats list every finding.\n\n"));
    buffer_format(out, "Policy `sha256:%s`\n", results->policy_digest.hex);
}
