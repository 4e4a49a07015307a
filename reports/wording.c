#include "reports/wording.h"

#include <ctype.h>

#include "core/buffer.h"

static void add_count(struct buffer *out, size_t count, const char *one, const char *many)
{
    if (count)
        buffer_format(out, "%s%zu %s", out->len ? ", " : "", count, count == 1 ? one : many);
}

struct str summary_text(struct arena *arena, const struct summary *summary)
{
    struct buffer out = {.arena = arena};

    add_count(&out, summary->fail, "failed", "failed");
    add_count(&out, summary->unknown, "unknown", "unknown");
    add_count(&out, summary->error, "error", "errors");
    if (summary->blocking < summary->fail + summary->unknown + summary->error)
        buffer_format(&out, " (%s blocking)",
                      summary->blocking ? str_format(arena, "%zu", summary->blocking).ptr : "none");
    add_count(&out, summary->waived - summary->baselined, "waived", "waived");
    add_count(&out, summary->baselined, "baselined", "baselined");
    add_count(&out, summary->pass, "passed", "passed");
    /* A count of skipped rules alone would read as if none had run. */
    if (!out.len && !summary->unreadable)
        buffer_add(&out, STR("nothing to check"));
    add_count(&out, summary->skipped, "rule skipped", "rules skipped");
    add_count(&out, summary->unchecked, "part not checked", "parts not checked");
    add_count(&out, summary->unreadable, "input unreadable", "inputs unreadable");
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
