/* The report that people read: findings by rule, then one line for each input. */
#include "reports/text_page.h"

/* More skipped rules than this are only counted, unless the user asks. */
enum { MOST_SKIPS_LISTED = 5, MOST_WAITS_LISTED = 5 };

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

static void put_line(struct report *report, const char *label, struct str text)
{
    plain(report, "    ");
    put(report, FAINT, str_of(label));
    put(report, NULL, text);
    plain(report, "\n");
}

static const char *style_of(enum severity severity)
{
    if (severity == SEVERITY_ERROR)
        return RED;
    return severity == SEVERITY_WARNING ? YELLOW : CYAN;
}

static void put_waits(struct report *report, struct str_list waits)
{
    struct arena *arena = report->scratch;
    size_t more = waits.count > MOST_WAITS_LISTED ? waits.count - MOST_WAITS_LISTED : 0;

    waits.count -= more;
    struct str text = str_join(arena, &waits, STR(", "));
    put_line(report, "not proven either way; waits for ",
             more ? str_format(arena, "%s and %zu more", text.ptr, more) : text);
}

static void put_circumstances(struct report *report, const struct finding *finding)
{
    struct arena *arena = report->scratch;

    if (finding->waits_for.count)
        put_waits(report, finding->waits_for);
    for (size_t i = 0; i < finding->details.count; i++)
        put_line(report, str_format(arena, "%.*s: ", STR_ARG(finding->details.items[i].name)).ptr,
                 finding->details.items[i].text);
    if (finding->supplied_by.len) {
        plain(report, "    ");
        put(report, FAINT, STR("supplied by "));
        put(report, NULL, finding->supplied_by);
        plain(report, "  ");
        put_location(report, &finding->supplied_at);
        plain(report, "\n");
    }
    if (finding->rule_location.file.len) {
        plain(report, "    ");
        put(report, FAINT, STR("in the rule at "));
        put_location(report, &finding->rule_location);
        plain(report, "\n");
        put_excerpt(report, &finding->rule_location);
    }
    if (finding->environments.count)
        put_line(report, "in ", str_join(arena, &finding->environments, STR(", ")));
    if (finding->waiver && !finding_is_baselined(finding))
        put_line(report, "waived: ", finding->waiver->reason);
}

static void put_finding(struct report *report, const struct finding *finding)
{
    bool waived = finding->outcome == OUTCOME_WAIVED;

    plain(report, "  ");
    put(report, waived ? FAINT : style_of(finding->severity), finding_label(finding));
    if (finding->address.len) {
        plain(report, " ");
        put(report, BOLD, finding->address);
    }
    if (finding->location.file.len) {
        plain(report, "  ");
        put_location(report, &finding->location);
    }
    plain(report, "\n");
    put_line(report, "", finding->message);
    put_excerpt(report, &finding->location);
    put_circumstances(report, finding);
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

/* A baseline can list thousands, among which the new ones would be lost. */
static bool is_listed(const struct report *report, const struct finding *finding)
{
    return report->options.verbose || !finding_is_baselined(finding);
}

/* The findings of one rule. */
struct section {
    const struct finding *findings;
    size_t count;
    enum severity severity; /* the highest of those not waived; off if all are */
    bool is_listed;
    bool blocks;
};

static void put_section(struct report *report, const struct section *section)
{
    const struct rule_info *rule = section->findings[0].rule;

    if (section->severity == SEVERITY_OFF)
        put(report, FAINT, finding_label(section->findings));
    else
        put(report, style_of(section->severity), str_of(severity_name(section->severity)));
    plain(report, " ");
    put(report, BOLD, rule->id);
    plain(report, rule->title.len ? ": " : "");
    put(report, NULL, rule->title);
    plain(report, "\n");
    for (size_t i = 0; i < section->count; i++) {
        if (is_listed(report, &section->findings[i]))
            put_finding(report, &section->findings[i]);
        report_settle(report);
    }
    put_help(report, rule->help);
    plain(report, "\n");
}

static struct section section_at(const struct report *report, const struct finding *findings,
                                 size_t most)
{
    struct section section = {findings};

    for (; section.count < most && findings[section.count].rule == findings->rule;
         section.count++) {
        const struct finding *finding = &findings[section.count];

        if (finding->outcome != OUTCOME_WAIVED && finding->severity > section.severity)
            section.severity = finding->severity;
        section.is_listed |= is_listed(report, finding);
        section.blocks |= finding->blocks;
    }
    return section;
}

static void put_sections(struct report *report, const struct input_result *input, bool blocks,
                         enum severity severity)
{
    for (size_t at = 0; at < input->findings.count;) {
        struct section section =
            section_at(report, &input->findings.items[at], input->findings.count - at);

        if (section.is_listed && section.blocks == blocks && section.severity == severity)
            put_section(report, &section);
        at += section.count;
    }
}

/* A terminal or a log shows the end of a long report, so what blocks comes last. */
static void put_findings(struct report *report, const struct input_result *input)
{
    for (int blocks = 0; blocks <= 1; blocks++)
        for (enum severity severity = SEVERITY_OFF; severity <= SEVERITY_ERROR; severity++)
            put_sections(report, input, blocks, severity);
}

static void put_remark(struct report *report, const char *style, const char *label,
                       struct str about, struct str text)
{
    put(report, style, str_of(label));
    put(report, NULL, about);
    plain(report, about.len && text.len ? ": " : "");
    put(report, NULL, text);
    plain(report, "\n");
}

static void put_remarks(struct report *report, const struct input_result *input)
{
    struct arena *arena = report->scratch;
    bool all_skips = report->options.verbose || input->skipped.count <= MOST_SKIPS_LISTED;

    for (size_t i = 0; i < input->skipped.count; i++) {
        const struct skip *skip = &input->skipped.items[i];

        if (skip->blocks)
            put_remark(report, RED, "required, but skipped ", skip->rule->id, skip->reason);
        else if (all_skips)
            put_remark(report, FAINT, skip->partly ? "skipped part of " : "skipped ",
                       skip->rule->id, skip->reason);
    }
    for (size_t i = 0; i < input->idle.count; i++) {
        const struct idle_rule *idle = &input->idle.items[i];

        put_remark(report, idle->hint.len ? YELLOW : FAINT, "idle ", idle->rule->id,
                   idle->hint.len ? idle->hint : STR("it found nothing to check"));
    }
    if (input->uncovered.count)
        put_remark(report, YELLOW, "not covered: ", STR(""),
                   uncovered_text(arena, &input->uncovered));
}

static void put_unchecked(struct report *report, const struct input_result *input)
{
    struct arena *arena = report->scratch;

    for (size_t i = 0; i < input->unchecked.count; i++) {
        const struct unchecked *part = &input->unchecked.items[i];
        const struct location *at = &part->location;

        put_remark(report, part->blocks ? RED : YELLOW, "not checked ",
                   at->file.len ? str_format(arena, "%.*s:%u", STR_ARG(at->file), at->start.line)
                                : STR(""),
                   part->message);
    }
}

static void put_standing(struct report *report, enum standing standing)
{
    put(report, style_of_standing(standing), standing_in_capitals(report->scratch, standing));
    plain(report, " ");
}

static void put_result(struct report *report, const struct input_result *input)
{
    struct arena *arena = report->scratch;

    put_standing(report, input_standing(input));
    put(report, BOLD, input_title(arena, input));
    buffer_format(report->out, " (%s): %s  ", input->kind,
                  summary_text(arena, &input->summary).ptr);
    if (input->digest.hex[0])
        put(report, FAINT, str_format(arena, "sha256:%s", input->digest.hex));
    plain(report, "\n");
}

static void put_changes_digest(struct report *report, const struct input_result *input)
{
    if (input->changes_digest.hex[0])
        put_remark(report, FAINT, "changes: ", STR(""), str_of(input->changes_digest.hex));
}

static void put_waivers(struct report *report, const struct results *results)
{
    for (size_t i = 0; i < results->waivers.count; i++) {
        const struct waiver *waiver = results->waivers.items[i];
        struct str about = waiver_title(report->scratch, waiver);

        if (waiver->expired || !waiver->uses)
            put_remark(report, YELLOW, waiver->expired ? "expired waiver " : "unused waiver ",
                       about, waiver->reason);
    }
}

static void put_input(struct report *report, const struct input_result *input)
{
    bool is_audit = report->results->is_audit;

    if (!is_audit || report->options.verbose) {
        put_findings(report, input);
        put_remarks(report, input);
    }
    put_unchecked(report, input);
    if (!is_audit && report->results->inputs.count == 1)
        put_waivers(report, report->results);
    put_changes_digest(report, input);
    (is_audit ? put_audit_input : put_result)(report, input);
}

/* The last line always gives the result of the whole. */
void report_text(struct report *report)
{
    const struct results *results = report->results;

    for (size_t i = 0; i < results->inputs.count; i++) {
        put_input(report, results->inputs.items[i]);
        plain(report, !results->is_audit && results->inputs.count > 1 ? "\n" : "");
        report_settle(report);
    }
    if (results->is_audit)
        put_audit_rules(report);
    else if (results->inputs.count == 1)
        return;
    struct str uncovered = all_uncovered_text(report->arena, results);
    if (results->is_audit && uncovered.len)
        put_remark(report, YELLOW, "not covered: ", STR(""), uncovered);
    put_waivers(report, results);
    put_standing(report, results_standing(results));
    put(report, NULL, inputs_text(report->scratch, results));
    plain(report, "\n");
}
