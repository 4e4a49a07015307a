/* The report for a terminal or a log: the result, what blocks, what the plans destroy, and then the
 * rest in short. A long log shows only its end, so the last line gives the result again. */
#include "reports/rule_usage.h"
#include "reports/sections.h"
#include "reports/text_page.h"

/* More than this are only counted, without --verbose. */
enum { MOST_SKIPS_LISTED = 5, MOST_PASSING_INPUTS_LISTED = 10, MOST_OBSTACLES_LISTED = 25 };

static void put_remark(struct report *report, const char *style, const char *label,
                       struct str about, struct str text)
{
    put(report, style, str_of(label));
    put(report, NULL, about);
    plain(report, about.len && text.len ? ": " : "");
    put(report, NULL, text);
    plain(report, "\n");
    report_settle(report);
}

/* `alike` counts those at the same line that it stands for too. */
static void put_obstacle(struct report *report, const struct entry *entry, size_t alike)
{
    struct arena *arena = report->scratch;
    const struct finding *finding = entry->finding;
    const struct location *at = &finding->location;
    struct buffer text = {.arena = arena};

    buffer_add(&text, entry->kind == ENTRY_SKIP ? entry->skip_reason : finding->message);
    if (entry->names_input)
        buffer_format(&text, " (in %s)", str_copy(arena, entry_input_title(arena, entry)).ptr);
    if (alike)
        buffer_format(&text, "; and %zu more at this line", alike);
    if (entry->kind == ENTRY_SKIP)
        put_remark(report, RED, "required, but skipped ", finding->rule->id, buffer_text(&text));
    else
        put_remark(report, finding->blocks ? RED : YELLOW, "not checked ",
                   at->file.len ? str_format(arena, "%.*s:%u", STR_ARG(at->file), at->start.line)
                                : STR(""),
                   buffer_text(&text));
}

static void put_obstacles_of(struct report *report, const struct group *group)
{
    size_t room = at_most(report, group->count, MOST_OBSTACLES_LISTED);
    bool joins = room < group->count;
    size_t left = group->count;

    for (size_t i = 0; i < group->causes.count; i++) {
        const struct cause *cause = group->causes.items[i];
        size_t step = joins && cause->leftmost->source_path.len ? cause->entries.count : 1;

        for (size_t j = 0; j < cause->entries.count && room; j += step, left -= step, room--)
            put_obstacle(report, cause->entries.items[j], step - 1);
    }
    put_more(report, "", left, "");
}

/* The entries that no rule made. An unreadable input has its own line. */
static void put_obstacles(struct report *report, const struct group_list *groups, bool blocking)
{
    bool any = false;

    for (size_t i = 0; i < groups->count; i++) {
        const struct entry *first = groups->items[i]->first;

        if (first->kind == ENTRY_FINDING || first->kind == ENTRY_UNREADABLE ||
            first->finding->blocks != blocking)
            continue;
        put_obstacles_of(report, groups->items[i]);
        any = true;
    }
    plain(report, any ? "\n" : "");
}

static void put_skips(struct report *report, const struct rule_usage_list *usages)
{
    size_t count = 0;

    for (size_t i = 0; i < usages->count; i++)
        count += usages->items[i]->skips.count;
    if (count > MOST_SKIPS_LISTED && !report->options.verbose)
        return;
    for (size_t i = 0; i < usages->count; i++) {
        for (size_t j = 0; j < usages->items[i]->skips.count; j++) {
            const struct skip_reason *skip = usages->items[i]->skips.items[j];

            put_remark(report, FAINT, skip->partly ? "skipped part of " : "skipped ",
                       usages->items[i]->rule->id,
                       skip_reason_text(report->scratch, report->results, skip));
        }
    }
}

static void put_coverage(struct report *report)
{
    struct rule_usage_list usages = rule_usage_of(report->arena, report->results);
    struct str uncovered = all_uncovered_text(report->arena, report->results);

    put_skips(report, &usages);
    for (size_t i = 0; i < usages.count; i++)
        if (rule_idleness(usages.items[i]).len)
            put_remark(report, usages.items[i]->idle_hint.len ? YELLOW : FAINT, "idle ",
                       usages.items[i]->rule->id, rule_idleness(usages.items[i]));
    if (uncovered.len)
        put_remark(report, YELLOW, "not covered: ", STR(""), uncovered);
}

static void put_waivers(struct report *report)
{
    for (size_t i = 0; i < report->results->waivers.count; i++) {
        const struct waiver *waiver = report->results->waivers.items[i];

        if (waiver->expired || !waiver->uses)
            put_remark(report, YELLOW, waiver->expired ? "expired waiver " : "unused waiver ",
                       waiver_title(report->scratch, waiver), waiver->reason);
    }
}

/* At least `width` columns, with the space after it. */
static void put_standing(struct report *report, enum standing standing, size_t width)
{
    struct str label = standing_in_capitals(report->scratch, standing);
    const char *style = standing == STANDING_PASSED ? GREEN : YELLOW;

    put(report, standing <= STANDING_BLOCKED ? RED : style, label);
    buffer_repeat(report->out, ' ', label.len < width ? width - label.len : 1);
}

static void put_input(struct report *report, const struct input_result *input)
{
    struct arena *arena = report->scratch;
    bool is_audit = report->results->is_audit;

    if (input->changes_digest.hex[0])
        put_remark(report, FAINT, "changes: ", STR(""), str_of(input->changes_digest.hex));
    put_standing(report, input_standing(input), is_audit ? sizeof "UNREADABLE" : 0);
    put(report, BOLD, input_title(arena, input));
    if (input->summary.unreadable) {
        plain(report, ": ");
        put(report, NULL, input->problem.message);
    } else {
        buffer_format(report->out, " (%s): %s", input->kind,
                      summary_text(arena, &input->summary).ptr);
    }
    plain(report, input->attestation.status ? "; " : "");
    put(report, NULL, attestation_text(arena, &input->attestation));
    if (!is_audit && input->digest.hex[0])
        put(report, FAINT, str_format(arena, "  sha256:%s", input->digest.hex));
    plain(report, "\n");
    report_settle(report);
}

/* Whether its line would tell little but its result. */
static bool is_unremarkable(const struct input_result *input)
{
    return input_standing(input) >= STANDING_PASSED_IN_PART && !input->changes_digest.hex[0] &&
           !input->attestation.refusal.len;
}

static void put_inputs(struct report *report)
{
    const struct results *results = report->results;
    size_t counts[STANDING_PASSED + 1] = {0};
    size_t most = report->options.verbose ? SIZE_MAX : MOST_PASSING_INPUTS_LISTED;

    for (size_t i = 0; i < results->inputs.count; i++)
        counts[input_standing(results->inputs.items[i])] +=
            is_unremarkable(results->inputs.items[i]);
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];

        if (counts[input_standing(input)] <= most || !is_unremarkable(input))
            put_input(report, input);
    }
    for (enum standing standing = 0; standing <= STANDING_PASSED; standing++) {
        if (counts[standing] <= most)
            continue;
        put_standing(report, standing, results->is_audit ? sizeof "UNREADABLE" : 0);
        buffer_format(report->out, "%zu inputs; --verbose lists them\n", counts[standing]);
    }
}

static void put_headline(struct report *report, const struct group_list *groups)
{
    const struct results *results = report->results;

    put_standing(report, results_standing(results), 0);
    put(report, BOLD,
        results->inputs.count == 1 ? input_title(report->scratch, results->inputs.items[0])
                                   : counted(report->scratch, results->inputs.count, "input"));
    buffer_format(report->out, ": %s\n\n", groups_headline(report->scratch, groups).ptr);
}

static void put_body(struct report *report, const struct group_list *groups)
{
    /* What is undecided matters most when it is all that stands in the way. */
    enum status last_open = results_blocked(report->results) ? STATUS_BLOCKING : STATUS_UNDECIDED;
    struct group_list rest = {0};

    put_obstacles(report, groups, true);
    for (size_t i = 0; i < groups->count; i++) {
        if (groups->items[i]->first->kind != ENTRY_FINDING)
            continue;
        if (groups->items[i]->status <= last_open)
            put_group(report, groups->items[i]);
        else if (report->options.verbose || !section_of_group(report->arena, groups->items[i]).len)
            LIST_PUSH(report->arena, &rest, groups->items[i]);
    }
    put_sections(report, groups, last_open);
    put_changes(report);
    put_obstacles(report, groups, false);
    if (!report->options.verbose)
        put_folded_groups(report, &rest);
    for (size_t i = 0; report->options.verbose && i < rest.count; i++)
        put_group(report, rest.items[i]);
}

void report_text(struct report *report)
{
    const struct results *results = report->results;
    struct entry_list entries = entries_of(report->arena, results);
    struct group_list groups = groups_of(report->arena, &entries);
    bool is_lone = results->inputs.count == 1 && !results->is_audit;

    if (entries.count || !is_lone || results->inputs.items[0]->actions.count)
        put_headline(report, &groups);
    put_body(report, &groups);
    if (report->options.by_control)
        put_controls(report, &groups);
    put_coverage(report);
    put_waivers(report);
    put_inputs(report);
    if (is_lone)
        return;
    plain(report, "\n");
    put_standing(report, results_standing(results), 0);
    put(report, NULL, inputs_text(report->scratch, results));
    plain(report, "\n");
}
