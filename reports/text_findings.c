/* The findings of the text report: in full by cause, or folded into a table. */
#include "reports/text_page.h"

/* Without --verbose. Findings without a place are one cause only for want of source. */
enum { MOST_INSTANCES = 25, MOST_UNPLACED = 100, MOST_CAUSES_IN_AUDIT = 10, MOST_WAITS = 5 };

size_t at_most(const struct report *report, size_t count, size_t most)
{
    return report->options.verbose || count < most ? count : most;
}

static void put_location(struct report *report, const struct location *location)
{
    put(report, FAINT,
        str_format(report->scratch, "%.*s:%u:%u", STR_ARG(location->file), location->start.line,
                   location->start.column));
}

static void put_excerpt(struct report *report, const struct location *location)
{
    if (!location->excerpt.len)
        return;
    put(report, FAINT, str_format(report->scratch, "  %5u | ", location->start.line));
    put(report, NULL, str_trim(location->excerpt));
    plain(report, "\n");
}

static void put_line(struct report *report, const char *indent, const char *label, struct str text)
{
    plain(report, indent);
    put(report, FAINT, str_of(label));
    put(report, NULL, text);
    plain(report, "\n");
}

const char *finding_style(const struct finding *finding)
{
    if (finding->outcome == OUTCOME_WAIVED)
        return FAINT;
    if (finding->blocks)
        return RED;
    return finding->severity == SEVERITY_NOTE ? CYAN : YELLOW;
}

static struct str waits_text(struct arena *arena, struct str_list waits)
{
    size_t more = waits.count > MOST_WAITS ? waits.count - MOST_WAITS : 0;

    waits.count -= more;
    struct str text = str_join(arena, &waits, STR(", "));
    return more ? str_format(arena, "%s and %zu more", text.ptr, more) : text;
}

static void put_circumstances(struct report *report, const char *indent,
                              const struct finding *finding, bool with_path)
{
    struct arena *arena = report->scratch;

    if (finding->waits_for.count)
        put_line(report, indent, "not proven either way; waits for ",
                 waits_text(arena, finding->waits_for));
    for (size_t i = 0; i < finding->known_parts.count; i++)
        put_line(report, indent, "known so far: ", finding->known_parts.items[i]);
    for (size_t i = 0; i < finding->details.count; i++)
        put_line(report, indent,
                 str_format(arena, "%.*s: ", STR_ARG(finding->details.items[i].name)).ptr,
                 finding->details.items[i].text);
    if (with_path)
        put_path(report, indent, finding);
    if (finding->waiver && !finding_is_baselined(finding))
        put_line(report, indent, "waived: ", finding->waiver->reason);
}

static void put_placed(struct report *report, const char *label, struct str name,
                       const struct location *location)
{
    plain(report, "    ");
    put(report, FAINT, str_of(label));
    put(report, NULL, name);
    plain(report, name.len ? "  " : "");
    put_location(report, location);
    plain(report, "\n");
}

static void put_suppliers(struct report *report, const struct finding *finding)
{
    if (finding->supplied_by.len)
        put_placed(report, "supplied by ", finding->supplied_by, &finding->supplied_at);
    if (finding->set_at.file.len &&
        !(str_equal(finding->set_at.file, finding->supplied_at.file) &&
          finding->set_at.start.line == finding->supplied_at.start.line))
        put_placed(report, "from ", STR(""), &finding->set_at);
}

/* When the whole run is about one root, its environments are enough. */
static struct str input_text(const struct report *report, const struct entry *entry)
{
    const struct results *results = report->results;
    bool is_one_root =
        str_equal(results->inputs.items[0]->path, entry->input->path) &&
        str_equal(results->inputs.items[results->inputs.count - 1]->path, entry->input->path);

    return is_one_root && entry->finding->environments.count
               ? str_join(report->scratch, &entry->finding->environments, STR(", "))
               : entry_input_title(report->scratch, entry);
}

static void put_lone_finding(struct report *report, const struct entry *entry)
{
    put_circumstances(report, "    ", entry->finding, true);
    put_suppliers(report, entry->finding);
    if (report->results->inputs.count > 1)
        put_line(report, "    ", "in ", input_text(report, entry));
}

static void put_instance(struct report *report, const struct cause *cause, size_t index)
{
    const struct entry *entry = cause->entries.items[index];
    const struct finding *finding = entry->finding;
    bool folds_path = !report->options.verbose && cause_repeats_path(cause, index);

    plain(report, "    - ");
    put(report, BOLD, finding->address);
    if (cause->messages_differ || !(finding->address.len || entry->names_input)) {
        plain(report, finding->address.len ? ": " : "");
        put(report, NULL, finding->message);
    }
    if (finding->set_at.file.len) {
        put(report, FAINT, STR("  from "));
        put_location(report, &finding->set_at);
    }
    if (report->results->inputs.count > 1) {
        put(report, FAINT,
            finding->address.len || cause->messages_differ || finding->set_at.file.len
                ? STR("  in ")
                : STR("in "));
        put(report, NULL, input_text(report, entry));
    }
    if (folds_path)
        put(report, FAINT, STR("  by a similar path"));
    plain(report, "\n");
    put_circumstances(report, "        ", finding, !folds_path);
    report_settle(report);
}

void put_more(struct report *report, const char *indent, size_t count, const char *what)
{
    if (!count)
        return;
    plain(report, indent);
    put(report, FAINT,
        str_format(report->scratch, "and %zu more%s; --verbose lists them", count, what));
    plain(report, "\n");
}

static void put_cause(struct report *report, const struct cause *cause)
{
    const struct finding *first = cause->leftmost->finding;
    size_t count = cause->entries.count;
    size_t shown =
        at_most(report, count, first->location.file.len ? MOST_INSTANCES : MOST_UNPLACED);
    struct str subject = count > 1 ? cause_count_text(report->scratch, cause) : first->address;

    plain(report, "  ");
    put(report, finding_style(first), finding_label(first));
    plain(report, subject.len ? " " : "");
    put(report, BOLD, subject);
    if (first->location.file.len) {
        plain(report, "  ");
        put_location(report, &first->location);
    }
    plain(report, "\n");
    if (!cause->messages_differ)
        put_line(report, "    ", "", first->message);
    put_excerpt(report, &first->location);
    if (count == 1)
        put_lone_finding(report, cause->entries.items[0]);
    for (size_t i = 0; count > 1 && i < shown; i++)
        put_instance(report, cause, i);
    put_more(report, "    ", count - shown, "");
    if (first->rule_location.file.len) {
        put_placed(report, "in the rule at ", STR(""), &first->rule_location);
        put_excerpt(report, &first->rule_location);
    }
    report_settle(report);
}

static void put_help(struct report *report, struct str help)
{
    for (bool first = true; help.len; first = false) {
        struct str line = str_trim(str_take(&help, '\n'));

        if (first || line.len)
            put(report, GREEN, first ? STR("  help: ") : STR("        "));
        put(report, NULL, line);
        plain(report, "\n");
    }
}

void put_group(struct report *report, const struct group *group)
{
    const struct finding *first = group->first->finding;
    size_t shown = at_most(report, group->causes.count,
                           report->results->is_audit ? MOST_CAUSES_IN_AUDIT : SIZE_MAX);
    size_t left = group->count;

    put(report, finding_style(first),
        str_of(first->blocks ? severity_name(first->severity) : status_name(group->status)));
    plain(report, " ");
    put(report, BOLD, group->rule->id);
    plain(report, group->rule->title.len ? ": " : "");
    put(report, NULL, group->rule->title);
    plain(report, "\n");
    for (size_t i = 0; i < shown; i++) {
        put_cause(report, group->causes.items[i]);
        left -= group->causes.items[i]->entries.count;
    }
    put_more(report, "  ", left, " at other places");
    put_help(report, group->rule->help);
    plain(report, "\n");
}

static void put_row(struct report *report, const struct group *group, size_t rule_width)
{
    struct arena *arena = report->scratch;
    const struct location *at = &group->first->finding->location;

    put(report, finding_style(group->first->finding),
        str_format(arena, "  %-9s", status_name(group->status)));
    buffer_format(report->out, " %5zu  ", group->count);
    put(report, BOLD, group->rule->id);
    buffer_repeat(report->out, ' ', rule_width - group->rule->id.len + 2);
    put(report, NULL, group_summary(arena, group));
    if (group->inputs > 1)
        put(report, FAINT, str_format(arena, "  in %zu inputs", group->inputs));
    else if (group->causes.count > 1)
        put(report, FAINT, str_format(arena, "  at %zu places", group->causes.count));
    else if (at->file.len)
        put(report, FAINT, str_format(arena, "  %.*s:%u", STR_ARG(at->file), at->start.line));
    if (group->inputs == 1 && report->results->inputs.count > 1) {
        put(report, FAINT, STR("  in "));
        put(report, FAINT, entry_input_title(arena, group->first));
    }
    plain(report, "\n");
    report_settle(report);
}

void put_folded_groups(struct report *report, const struct group_list *groups)
{
    size_t width = 0;

    if (!groups->count)
        return;
    for (size_t i = 0; i < groups->count; i++)
        width = groups->items[i]->rule->id.len > width ? groups->items[i]->rule->id.len : width;
    put(report, BOLD, STR("not blocking: "));
    put(report, NULL, groups_count_text(report->scratch, groups));
    put(report, FAINT, STR(" (--verbose lists each finding)"));
    plain(report, "\n");
    for (size_t i = 0; i < groups->count; i++)
        put_row(report, groups->items[i], width);
    plain(report, "\n");
}
