/* JUnit XML: a suite for each input, and a case for each finding and for each rule without one.
 * Only what blocks is a failure or an error, and what is left open is skipped. */
#include "core/table.h"
#include "reports/entries.h"
#include "reports/junit_xml.h"
#include "reports/report.h"
#include "reports/wording.h"

static struct junit_case case_of(struct arena *arena, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct junit_case test = {
        .group = finding->rule->id,
        .name = finding->address.len ? finding->address : rule_title(finding->rule),
        .message = entry_text(arena, entry),
    };

    if (finding->blocks)
        test.state = finding->outcome == OUTCOME_ERROR ? JUNIT_ERROR : JUNIT_FAILURE;
    else if (finding->outcome == OUTCOME_WAIVED || finding->is_severe)
        test.state = JUNIT_SKIPPED;
    LIST_PUSH(arena, &test.lines,
              str_format(arena, "%.*s:%u: %s: %.*s", STR_ARG(entry->path), entry->start.line,
                         severity_name(finding->severity), STR_ARG(test.message)));
    for (struct str help = finding->rule->help; help.len;) {
        struct str line = str_take(&help, '\n');

        LIST_PUSH(arena, &test.lines, line);
    }
    return test;
}

static void add_rules_without_findings(struct arena *arena, struct junit_suite *suite,
                                       const struct input_result *input, struct table *reported)
{
    for (size_t i = 0; i < input->skipped.count; i++) {
        const struct skip *skip = &input->skipped.items[i];

        if (!skip->partly && table_add(reported, skip->rule->id))
            LIST_PUSH(arena, &suite->cases,
                      (struct junit_case){skip->rule->id, rule_title(skip->rule), JUNIT_SKIPPED,
                                          skip->reason});
    }
    for (size_t i = 0; i < input->idle.count; i++) {
        const struct idle_rule *idle = &input->idle.items[i];

        if (table_add(reported, idle->rule->id))
            LIST_PUSH(
                arena, &suite->cases,
                (struct junit_case){idle->rule->id, rule_title(idle->rule), JUNIT_SKIPPED,
                                    str_format(arena, "idle: %s",
                                               idle->hint.len ? idle->hint.ptr : FOUND_NOTHING)});
    }
    if (input->uncovered.count)
        LIST_PUSH(arena, &suite->cases,
                  (struct junit_case){rule_not_covered.id, rule_not_covered.title, JUNIT_SKIPPED,
                                      uncovered_text(arena, &input->uncovered)});
    for (size_t i = 0; i < input->rules.count; i++) {
        const struct rule_info *rule = input->rules.items[i];

        if (table_add(reported, rule->id))
            LIST_PUSH(arena, &suite->cases, (struct junit_case){rule->id, rule_title(rule)});
    }
}

/* Takes the input's entries, from `*next` on. */
static struct junit_suite suite_of(struct arena *arena, const struct input_result *input,
                                   const struct entry_list *entries, size_t *next)
{
    struct junit_suite suite = {input_title(arena, input)};
    struct table reported = {.arena = arena};

    for (; *next < entries->count && entries->items[*next].input == input; ++*next) {
        table_add(&reported, entries->items[*next].finding->rule->id);
        LIST_PUSH(arena, &suite.cases, case_of(arena, &entries->items[*next]));
    }
    add_rules_without_findings(arena, &suite, input, &reported);
    return suite;
}

/* The totals come first, so each suite is made twice rather than all being held. */
void report_junit(struct report *report)
{
    const struct results *results = report->results;
    struct entry_list entries = entries_of(report->arena, results);
    struct junit_totals totals = {0};

    for (size_t i = 0, next = 0; i < results->inputs.count; i++) {
        struct junit_suite suite =
            suite_of(report->scratch, results->inputs.items[i], &entries, &next);

        junit_count(&totals, &suite);
        report_settle(report);
    }
    junit_open(report->out, &totals);
    for (size_t i = 0, next = 0; i < results->inputs.count; i++) {
        struct junit_suite suite =
            suite_of(report->scratch, results->inputs.items[i], &entries, &next);

        junit_add_suite(report->out, report->scratch, &suite);
        report_settle(report);
    }
    junit_close(report->out);
}
