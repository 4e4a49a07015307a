/* The findings of the Markdown report: in full by cause, or folded into a table. */
#include "core/text.h"
#include "reports/markdown_page.h"

enum { MOST_INSTANCES = 25 };

void markdown_add_outcome(struct buffer *out, const struct finding *finding)
{
    if (finding->outcome != OUTCOME_FAIL && finding->rule != &rule_not_checked)
        buffer_format(out, "*%s* ", finding_label(finding).ptr);
}

static void add_remark(struct buffer *out, const char *label, struct str text)
{
    buffer_format(out, ", %s ", label);
    add_code(out, text, false);
}

void markdown_add_finding(struct buffer *out, const struct entry *entry, bool with_message,
                          bool with_place)
{
    const struct finding *finding = entry->finding;

    if (finding->address.len)
        add_code(out, finding->address, false);
    if (with_message || !finding->address.len) {
        buffer_add(out, finding->address.len ? STR(": ") : STR(""));
        add_code(out, finding->message.len ? finding->message : rule_title(finding->rule), false);
    }
    if (with_place && entry->source_path.len)
        add_place(out, "at", entry->source_path, finding->location.start.line);
    if (finding->set_at.file.len)
        add_place(out, "from", entry->path, entry->start.line);
    if (entry->names_input) {
        buffer_add(out, STR(" in "));
        add_code(out, entry_input_title(out->arena, entry), false);
    }
    if (finding->waits_for.count)
        add_remark(out, "waits for", str_join(out->arena, &finding->waits_for, STR(", ")));
    for (size_t i = 0; i < finding->known_parts.count; i++)
        add_remark(out, "known so far:", finding->known_parts.items[i]);
    for (size_t i = 0; i < finding->details.count; i++) {
        buffer_add(out, STR(", "));
        markdown_add_text(out, text_truncate(finding->details.items[i].name, LONGEST_TEXT));
        buffer_add(out, STR(": "));
        add_code(out, finding->details.items[i].text, false);
    }
    if (finding->waiver && !finding_is_baselined(finding))
        add_remark(out, "because", finding->waiver->reason);
    buffer_add_char(out, '\n');
}

/* How many causes of a rule, and instances of a cause, are listed. */
struct share {
    size_t causes;
    size_t instances;
    bool has_every_path;
};

/* Returns how many entries it stands for. */
static size_t add_cause(struct buffer *out, const struct cause *cause, struct share share)
{
    const struct entry *first = cause->entries.items[0];
    size_t count = cause->entries.count;
    size_t most = share.instances;

    buffer_add(out, STR("- "));
    markdown_add_outcome(out, first->finding);
    if (count == 1) {
        markdown_add_finding(out, first, true, true);
        markdown_add_path(out, "  ", first);
        return 1;
    }
    buffer_format(out, "**%s**", cause_count_text(out->arena, cause).ptr);
    if (!cause->messages_differ) {
        buffer_add(out, STR(": "));
        add_code(out, first->finding->message, false);
    }
    if (first->source_path.len)
        add_place(out, "at", first->source_path, first->finding->location.start.line);
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < count && i < most; i++) {
        buffer_add(out, STR("  - "));
        markdown_add_finding(out, cause->entries.items[i], cause->messages_differ, false);
        if (share.has_every_path || !cause_repeats_path(cause, i)) {
            markdown_add_path(out, "    ", cause->entries.items[i]);
            continue;
        }
        out->len--; /* the end of the line */
        buffer_add(out, STR(", by a similar path\n"));
    }
    if (count > most)
        buffer_format(out, "  - and %zu more\n", count - most);
    return count;
}

/* No line of the file starts a line here, so none can close the fence. */
static void add_diff_lines(struct buffer *out, char sign, struct str text)
{
    while (text.len) {
        struct str line = str_take(&text, '\n');

        line.len -= str_ends_with(line, STR("\r"));
        buffer_format(out, "  %c", sign);
        text_add_printable(out, text_truncate(line, LONGEST_TEXT));
        buffer_add_char(out, '\n');
    }
}

static void add_suggestion(struct buffer *out, const struct suggestion *suggestion)
{
    buffer_add(out, STR("\n  `tfverdict fix` would change this"));
    add_place(out, "at", suggestion->path, suggestion->replacements.items[0].start.line);
    buffer_add(out, STR(":\n  ```diff\n"));
    for (size_t i = 0; i < suggestion->replacements.count; i++) {
        add_diff_lines(out, '-', suggestion->replacements.items[i].old_text);
        add_diff_lines(out, '+', suggestion->replacements.items[i].new_text);
    }
    buffer_add(out, STR("  ```\n"));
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

static void add_heading(struct buffer *out, const struct group *group)
{
    if (group->first->kind == ENTRY_UNCHECKED && group->status != STATUS_BLOCKING) {
        buffer_add(out, STR("### Not checked\n\n"));
        return;
    }
    buffer_format(out, "### %s: ", status_name(group->status));
    add_code(out, group->rule->id, false);
    buffer_add_char(out, ' ');
    markdown_add_text(out, text_truncate(group->rule->title, LONGEST_TEXT));
    buffer_add(out, STR("\n\n"));
}

static void add_group(struct buffer *out, const struct group *group, struct share share, size_t end)
{
    size_t left = group->count;

    add_heading(out, group);
    for (size_t i = 0; i < group->causes.count && i < share.causes && out->len <= end; i++) {
        const struct finding *first = group->causes.items[i]->entries.items[0]->finding;

        left -= add_cause(out, group->causes.items[i], share);
        if (first->suggestion)
            add_suggestion(out, first->suggestion);
    }
    if (left)
        buffer_format(out, "- and %zu more\n", left);
    if (group->rule->help.len)
        add_remedy(out, group->rule->help);
    buffer_add_char(out, '\n');
}

/* Returns how many groups fitted. */
static size_t add_shares(struct buffer *out, const struct group_list *groups, struct share share,
                         size_t end)
{
    for (size_t i = 0; i < groups->count; i++) {
        size_t start = out->len;

        add_group(out, groups->items[i], share, end);
        if (!keep_if_fits(out, start, end))
            return i;
    }
    return groups->count;
}

void markdown_add_groups(struct report *report, const struct group_list *groups, size_t end)
{
    struct buffer *out = report->out;
    size_t start = out->len;
    /* No line is shorter than this, so no more can fit. */
    size_t most = end / sizeof "  - `x`";
    struct share share = {most, report->options.verbose ? most : MOST_INSTANCES,
                          report->options.verbose};
    size_t fitted;

    while ((fitted = add_shares(out, groups, share, end)) < groups->count && share.causes > 1) {
        out->len = start;
        share.causes /= 2;
        share.instances = share.instances < share.causes ? share.instances : share.causes;
    }
    if (fitted < groups->count)
        buffer_format(out, "And findings of %zu more rules.\n\n", groups->count - fitted);
    if (share.causes < most)
        buffer_add(out, STR("Shortened to fit; the HTML and JSON reports list every finding.\n\n"));
}

static void add_row(struct buffer *out, const struct group *group)
{
    const struct entry *first = group->first;
    struct str summary = group_summary(out->arena, group);

    buffer_format(out, "| %s | %zu | ", status_name(group->status), group->count);
    add_code(out, group->rule->id, true);
    buffer_add(out, STR(" | "));
    if (summary.len)
        add_code(out, summary, true);
    buffer_add(out, STR(" | "));
    if (group->causes.count > 1)
        buffer_format(out, "%zu places", group->causes.count);
    else if (first->source_path.len)
        add_code(out,
                 str_format(out->arena, "%.*s:%u", STR_ARG(first->source_path),
                            first->finding->location.start.line),
                 true);
    if (group->inputs > 1) {
        buffer_format(out, " in %zu inputs", group->inputs);
    } else if (first->names_input) {
        buffer_add(out, STR(" in "));
        add_code(out, entry_input_title(out->arena, first), true);
    }
    buffer_add(out, STR(" |\n"));
}

void markdown_add_folded_groups(struct report *report, const struct group_list *groups, size_t end)
{
    struct buffer *out = report->out;
    size_t shown = 0;

    if (!groups->count)
        return;
    buffer_format(out,
                  "<details><summary>Not blocking: %s</summary>\n\n"
                  "| | Count | Rule | Finding | Where |\n|---|--:|---|---|---|\n",
                  groups_count_text(out->arena, groups).ptr);
    for (; shown < groups->count; shown++) {
        size_t start = out->len;

        add_row(out, groups->items[shown]);
        if (!keep_if_fits(out, start, end))
            break;
    }
    add_left_out(out, groups->count - shown);
    buffer_add(out, STR("</details>\n\n"));
}
