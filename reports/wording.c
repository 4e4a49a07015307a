#include "reports/wording.h"

#include <ctype.h>

#include "core/buffer.h"

struct str counted(struct arena *arena, size_t count, const char *noun)
{
    return str_format(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

/* The first count says what is being counted. */
static void add_checks(struct buffer *out, size_t count, const char *outcome)
{
    if (count && out->len)
        buffer_format(out, ", %zu %s", count, outcome);
    else if (count)
        buffer_format(out, "%s %s", counted(out->arena, count, "check").ptr, outcome);
}

static void add_findings(struct buffer *out, const struct summary *summary)
{
    static const char *const words[] = {
        [OUTCOME_FAIL] = "failed", [OUTCOME_UNKNOWN] = "unknown", [OUTCOME_ERROR] = "in error"};
    const size_t counts[] = {[OUTCOME_FAIL] = summary->fail,
                             [OUTCOME_UNKNOWN] = summary->unknown,
                             [OUTCOME_ERROR] = summary->error};
    bool all_block = summary->blocking == summary->fail + summary->unknown + summary->error;

    for (enum outcome outcome = OUTCOME_FAIL; outcome <= OUTCOME_ERROR; outcome++) {
        size_t blocking = summary->blocking_by_outcome[outcome];

        add_checks(out, counts[outcome], words[outcome]);
        if (counts[outcome] && !all_block)
            buffer_format(out, " (%s blocking)",
                          blocking ? str_format(out->arena, "%zu", blocking).ptr : "none");
    }
}

static void add_other(struct buffer *out, size_t count, const char *noun, const char *state)
{
    if (count)
        buffer_format(out, "%s%s %s", out->len ? "; " : "", counted(out->arena, count, noun).ptr,
                      state);
}

struct str summary_text(struct arena *arena, const struct summary *summary)
{
    struct buffer out = {.arena = arena};

    add_findings(&out, summary);
    add_checks(&out, summary->waived - summary->baselined, "waived");
    add_checks(&out, summary->baselined, "baselined");
    add_checks(&out, summary->pass, "passed");
    /* A count of skipped rules alone would read as if none had run. */
    if (!out.len && !summary->unreadable)
        buffer_add(&out, STR("nothing to check"));
    add_other(&out, summary->skipped, "rule", "skipped");
    add_other(&out, summary->unchecked, "part", "not checked");
    add_other(&out, summary->unreadable, "input", "unreadable");
    return buffer_text(&out);
}

struct str inputs_text(struct arena *arena, const struct results *results)
{
    size_t counts[STANDING_PASSED + 1] = {0};
    size_t plans = 0;
    size_t attested = 0;
    struct buffer out = {.arena = arena};
    const char *separator = ":";

    for (size_t i = 0; i < results->inputs.count; i++) {
        const char *status = results->inputs.items[i]->attestation.status;

        counts[input_standing(results->inputs.items[i])]++;
        plans += status != NULL;
        attested += str_is(str_of(status), "valid");
    }
    if (results->shard.count)
        buffer_format(&out, "shard %zu/%zu, ", results->shard.index, results->shard.count);
    buffer_format(&out, "%zu input%s", results->inputs.count,
                  results->inputs.count == 1 ? "" : "s");
    for (enum standing standing = 0; standing < COUNT_OF(counts); standing++) {
        if (counts[standing]) {
            buffer_format(&out, "%s %zu %s", separator, counts[standing], standing_name(standing));
            separator = ",";
        }
    }
    if (plans)
        buffer_format(&out, "; valid verdicts for %zu of %zu plan%s", attested, plans,
                      plans == 1 ? "" : "s");
    return buffer_text(&out);
}

struct str attestation_text(struct arena *arena, const struct attestation *attestation)
{
    if (!attestation->path.len)
        return attestation->status ? STR("no verdict") : STR("");
    return str_format(arena, "verdict %.*s is %s%s%.*s", STR_ARG(attestation->path),
                      attestation->status, attestation->refusal.len ? ": " : "",
                      STR_ARG(attestation->refusal));
}

struct str rule_title(const struct rule_info *rule)
{
    return rule->title.len ? rule->title : rule->id;
}

struct str standing_in_capitals(struct arena *arena, enum standing standing)
{
    struct buffer out = {.arena = arena};

    for (const char *at = standing_name(standing); *at; at++)
        buffer_add_char(&out, (char)toupper(*at));
    return buffer_text(&out);
}

struct str uncovered_text(struct arena *arena, const struct str_list *providers)
{
    if (!providers->count)
        return STR("");
    return str_format(arena, "no selected rule is written for %s",
                      str_join(arena, providers, STR(", ")).ptr);
}

struct str all_uncovered_text(struct arena *arena, const struct results *results)
{
    struct str_list providers = {0};

    for (size_t i = 0; i < results->inputs.count; i++)
        for (size_t j = 0; j < results->inputs.items[i]->uncovered.count; j++)
            LIST_PUSH(arena, &providers, results->inputs.items[i]->uncovered.items[j]);
    str_list_sort_unique(&providers);
    return uncovered_text(arena, &providers);
}

struct str input_title(struct arena *arena, const struct input_result *input)
{
    struct str environment = input->scope.environment;

    return environment.len
               ? str_format(arena, "%.*s [%.*s]", STR_ARG(input->path), STR_ARG(environment))
               : input->path;
}

struct str finding_label(const struct finding *finding)
{
    return finding_is_baselined(finding) ? STR("baselined")
                                         : str_of(outcome_name(finding->outcome));
}

struct str waiver_title(struct arena *arena, const struct waiver *waiver)
{
    struct buffer out = {.arena = arena};

    buffer_add(&out, waiver->rule);
    if (waiver->address.len)
        buffer_format(&out, " %.*s", STR_ARG(waiver->address));
    if (waiver->root.len)
        buffer_format(&out, " in %.*s", STR_ARG(waiver->root));
    if (waiver->environment.len)
        buffer_format(&out, " [%.*s]", STR_ARG(waiver->environment));
    return buffer_text(&out);
}

struct str actions_text(struct arena *arena, const struct action_count_list *actions)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < actions->count; i++)
        buffer_format(&out, "%s%zu to %.*s", i ? ", " : "", actions->items[i].count,
                      STR_ARG(actions->items[i].action));
    return buffer_text(&out);
}

struct str change_circumstances(struct arena *arena, const struct planned_change *change)
{
    if (!change->previous_address.len)
        return change->reason;
    return str_format(arena, "%.*s%sit was %.*s", STR_ARG(change->reason),
                      change->reason.len ? "; " : "", STR_ARG(change->previous_address));
}

struct str attribute_change_text(struct arena *arena, const struct planned_change *change,
                                 const struct attribute_change *attribute)
{
    struct str before = attribute->before.len ? attribute->before : STR("null");
    struct str after = attribute->after.len ? attribute->after : STR("null");

    if (str_is(change->action, "update") || str_is(change->action, "replace"))
        return str_format(arena, "%.*s: %.*s -> %.*s", STR_ARG(attribute->path), STR_ARG(before),
                          STR_ARG(after));
    return str_format(arena, "%.*s = %.*s", STR_ARG(attribute->path),
                      STR_ARG(attribute->after.len ? after : before));
}

struct action_count_list all_actions(struct arena *arena, const struct results *results)
{
    struct action_count_list all = {0};

    for (size_t i = 0; i < results->inputs.count; i++)
        for (size_t j = 0; j < results->inputs.items[i]->actions.count; j++)
            action_counts_add(arena, &all, results->inputs.items[i]->actions.items[j]);
    action_counts_sort(&all);
    return all;
}
