/* The summary of an audit: a line for each input, and one for each rule with findings. */
#include "core/table.h"
#include "reports/text_page.h"

enum { STANDING_WIDTH = sizeof "UNREADABLE" };

void put_audit_input(struct report *report, const struct input_result *input)
{
    struct arena *arena = report->scratch;
    enum standing standing = input_standing(input);
    struct str label = standing_in_capitals(arena, standing);

    put(report, style_of_standing(standing), label);
    buffer_repeat(report->out, ' ', label.len < STANDING_WIDTH ? STANDING_WIDTH - label.len : 1);
    put(report, BOLD, input_title(arena, input));
    if (standing == STANDING_UNREADABLE) {
        plain(report, ": ");
        put(report, NULL, input->problem.message);
    } else {
        buffer_format(report->out, " (%s): %s", input->kind,
                      summary_text(arena, &input->summary).ptr);
    }
    plain(report, input->attestation.status ? "; " : "");
    put(report, NULL, attestation_text(arena, &input->attestation));
    plain(report, "\n");
}

struct tally {
    struct str rule;
    size_t inputs;
    const struct input_result *latest;
    size_t blocking;
    size_t baselined;
    size_t outcomes[OUTCOME_WAIVED + 1];
};

struct tallies {
    struct table by_rule;
    struct LIST(struct tally *) list;
};

static struct tally *count(struct tallies *tallies, const struct input_result *input,
                           const struct rule_info *rule, enum outcome outcome, bool blocks)
{
    struct tally *tally = table_ensure(&tallies->by_rule, rule->id, sizeof *tally);

    if (!tally->inputs)
        LIST_PUSH(tallies->by_rule.arena, &tallies->list, tally);
    tally->rule = rule->id;
    tally->inputs += tally->latest != input;
    tally->latest = input;
    tally->blocking += blocks;
    tally->outcomes[outcome]++;
    return tally;
}

static int most_blocking_first(const void *a, const void *b)
{
    const struct tally *x = *(struct tally *const *)a;
    const struct tally *y = *(struct tally *const *)b;

    if (x->blocking != y->blocking)
        return x->blocking < y->blocking ? 1 : -1;
    return str_compare(x->rule, y->rule);
}

void put_audit_rules(struct report *report)
{
    const struct results *results = report->results;
    struct tallies tallies = {{.arena = report->arena}};
    bool has_baselined = results_summary(results).baselined;

    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];

        for (size_t j = 0; j < input->findings.count; j++) {
            const struct finding *finding = &input->findings.items[j];

            count(&tallies, input, finding->rule, finding->outcome, finding->blocks)->baselined +=
                finding_is_baselined(finding);
        }
        for (size_t j = 0; j < input->skipped.count; j++)
            if (input->skipped.items[j].blocks)
                count(&tallies, input, input->skipped.items[j].rule, OUTCOME_UNKNOWN, true);
    }
    LIST_SORT(&tallies.list, most_blocking_first);
    if (tallies.list.count) {
        plain(report, "\n");
        put(report, FAINT, STR("inputs blocking  failed unknown  errors  waived  "));
        put(report, FAINT, has_baselined ? STR("baselined  rule") : STR("rule"));
        plain(report, "\n");
    }
    for (size_t i = 0; i < tallies.list.count; i++) {
        const struct tally *tally = tallies.list.items[i];

        buffer_format(report->out, "%6zu %8zu %7zu %7zu %7zu %7zu  ", tally->inputs,
                      tally->blocking, tally->outcomes[OUTCOME_FAIL],
                      tally->outcomes[OUTCOME_UNKNOWN], tally->outcomes[OUTCOME_ERROR],
                      tally->outcomes[OUTCOME_WAIVED] - tally->baselined);
        if (has_baselined)
            buffer_format(report->out, "%9zu  ", tally->baselined);
        put(report, tally->blocking ? RED : BOLD, tally->rule);
        plain(report, "\n");
    }
    plain(report, "\n");
}
