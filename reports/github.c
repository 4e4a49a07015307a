/* Annotations as GitHub Actions workflow commands. A step shows only ten of each level, so those
 * that block come first, and the findings of a rule on one line share an annotation. */
#include "core/text.h"
#include "reports/groups.h"
#include "reports/report.h"
#include "reports/rule_usage.h"
#include "reports/wording.h"

#define IN_MESSAGE "%\r\n"
#define IN_PROPERTY IN_MESSAGE ":,"

enum { MOST_FINDINGS_IN_ANNOTATION = 10 };

static void add_escaped(struct buffer *out, struct str text, const char *special)
{
    size_t start = 0;

    for (size_t i = 0; i < text.len; i++) {
        if (text.ptr[i] && strchr(special, text.ptr[i])) {
            text_add_printable(out, str_slice(text, start, i));
            buffer_format(out, "%%%02X", (unsigned)text.ptr[i]);
            start = i + 1;
        }
    }
    text_add_printable(out, str_slice(text, start, text.len));
}

struct annotation LIST(const struct entry *);

static void add_annotation(struct report *report, const struct annotation *annotation)
{
    struct buffer *out = report->out;
    const struct entry *entry = annotation->items[0];
    const struct rule_info *rule = entry->finding->rule;

    buffer_format(
        out, "::%s file=", entry->level == SEVERITY_NOTE ? "notice" : severity_name(entry->level));
    add_escaped(out, entry->path, IN_PROPERTY);
    buffer_format(out, ",line=%u,endLine=%u", entry->start.line, entry->end.line);
    /* GitHub takes columns only within one line. */
    if (entry->start.line == entry->end.line)
        buffer_format(out, ",col=%u,endColumn=%u", entry->start.column, entry->end.column);
    buffer_add(out, STR(",title="));
    add_escaped(out, rule->id, IN_PROPERTY);
    buffer_add(out, STR("::"));
    for (size_t i = 0; i < annotation->count && i < MOST_FINDINGS_IN_ANNOTATION; i++) {
        buffer_add(out, i ? STR("%0A") : STR(""));
        add_escaped(out, entry_text(report->scratch, annotation->items[i]), IN_MESSAGE);
    }
    if (annotation->count > MOST_FINDINGS_IN_ANNOTATION)
        buffer_format(out, "%%0Aand %zu more", annotation->count - MOST_FINDINGS_IN_ANNOTATION);
    if (rule->help.len) {
        buffer_add(out, STR("%0A"));
        add_escaped(out, rule->help, IN_MESSAGE);
    }
    buffer_add_char(out, '\n');
    report_settle(report);
}

/* The instances of one cause can be supplied by different lines. */
static void add_annotations(struct report *report, const struct group *group)
{
    struct arena *arena = arena_sibling(report->arena);
    struct table by_line = {.arena = arena};
    struct LIST(struct annotation *) annotations = {0};

    for (size_t i = 0; i < group->causes.count; i++) {
        for (size_t j = 0; j < group->causes.items[i]->entries.count; j++) {
            const struct entry *entry = group->causes.items[i]->entries.items[j];
            struct annotation *annotation = table_ensure(
                &by_line, str_format(arena, "%u %.*s", entry->start.line, STR_ARG(entry->path)),
                sizeof *annotation);

            if (!annotation->count)
                LIST_PUSH(arena, &annotations, annotation);
            LIST_PUSH(arena, annotation, entry);
        }
    }
    for (size_t i = 0; i < annotations.count; i++)
        add_annotation(report, annotations.items[i]);
    arena_free(arena);
}

static void add_message(struct report *report, const char *level, const struct str_list *lines)
{
    if (!lines->count)
        return;
    buffer_format(report->out, "::%s title=tfverdict::", level);
    add_escaped(report->out, str_join(report->arena, lines, STR("\n")), IN_MESSAGE);
    buffer_add_char(report->out, '\n');
}

/* None unless a plan destroys something. */
static struct str_list destruction_lines(struct arena *arena, const struct results *results)
{
    struct action_count_list actions = all_actions(arena, results);
    struct str_list lines = {0};

    if (!actions.count || !action_is_destructive(actions.items[0].action))
        return lines;
    LIST_PUSH(arena, &lines, actions_text(arena, &actions));
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];
        size_t count = input_destructive_count(input);

        for (size_t j = 0;
             j < count && j < input->changes.count && lines.count <= MOST_CHANGES_IN_BRIEF; j++) {
            const struct planned_change *change = &input->changes.items[j];
            struct buffer line = {.arena = arena};

            buffer_format(&line, "%.*s %.*s", STR_ARG(change->action), STR_ARG(change->address));
            if (change->attributes.count && change->attributes.items[0].forces_replacement)
                buffer_format(&line, ", forced by %.*s", STR_ARG(change->attributes.items[0].path));
            if (results->inputs.count > 1)
                buffer_format(&line, " (in %s)", str_copy(arena, input_title(arena, input)).ptr);
            LIST_PUSH(arena, &lines, buffer_text(&line));
        }
    }
    return lines;
}

void report_github(struct report *report)
{
    const struct results *results = report->results;
    struct entry_list entries = entries_of(report->arena, results);
    struct group_list groups = groups_of(report->arena, &entries);
    struct str_list destruction = destruction_lines(report->arena, results);
    struct str_list remarks = coverage_remarks(report->arena, results);
    size_t next = 0;

    for (; next < groups.count && groups.items[next]->status == STATUS_BLOCKING; next++)
        add_annotations(report, groups.items[next]);
    add_message(report, "warning", &destruction);
    add_message(report, "notice", &remarks);
    for (; next < groups.count && groups.items[next]->status < STATUS_WAIVED; next++)
        add_annotations(report, groups.items[next]);
    buffer_format(report->out, "tfverdict %s: %s\n",
                  standing_in_capitals(report->arena, results_standing(results)).ptr,
                  overall_summary_text(report->arena, results).ptr);
}
