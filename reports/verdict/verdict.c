#include "reports/verdict/verdict.h"

#include "inputs/repository/deployment.h"
#include "reports/json.h"

static json_t *digest_or_null(struct arena *arena, const struct digest *digest)
{
    return digest->hex[0] ? json_from_text(arena, str_of(digest->hex)) : json_null();
}

static json_t *json_of_policy(struct arena *arena, const struct results *results,
                              const struct input_result *input)
{
    json_t *rules = json_make(arena, "[]");

    for (size_t i = 0; i < input->rules.count; i++)
        json_push(arena, rules, json_from_text(arena, input->rules.items[i]->id));
    return json_make(arena, "{ss so so}", "sha256", results->policy_digest.hex, "stage",
                     results->stage.len ? json_from_text(arena, results->stage) : json_null(),
                     "rules", rules);
}

static json_t *json_of_parts(struct arena *arena, const struct named_digest_list *parts)
{
    json_t *object = json_make(arena, "{}");

    for (size_t i = 0; i < parts->count; i++)
        json_put(arena, object, parts->items[i].name.ptr,
                 digest_or_null(arena, &parts->items[i].digest));
    return object;
}

json_t *verdict_findings(struct arena *arena, const struct input_result *input)
{
    json_t *findings = json_make(arena, "[]");

    for (size_t i = 0; i < input->findings.count; i++) {
        struct finding finding = input->findings.items[i];

        finding.location.file = finding.location.file_in_root;
        finding.supplied_at.file = finding.supplied_at.file_in_root;
        finding.rule_location = (struct location){0};
        json_push(arena, findings, json_of_finding(arena, &finding));
    }
    return findings;
}

static json_t *json_of_skips(struct arena *arena, const struct input_result *input, bool partly)
{
    json_t *skips = json_make(arena, "[]");

    for (size_t i = 0; i < input->skipped.count; i++)
        if (input->skipped.items[i].partly == partly)
            json_push(arena, skips, json_of_skip(arena, &input->skipped.items[i]));
    return skips;
}

static json_t *json_of_unseen(struct arena *arena, const struct input_result *input)
{
    json_t *parts = json_make(arena, "[]");

    for (size_t i = 0; i < input->unchecked.count; i++) {
        struct unchecked part = input->unchecked.items[i];

        part.location.file = part.location.file_in_root;
        json_push(arena, parts, json_of_unchecked(arena, &part));
    }
    return parts;
}

static json_t *json_of_waivers(struct arena *arena, const struct results *results)
{
    json_t *waivers = json_make(arena, "[]");

    for (size_t i = 0; i < results->waivers.count; i++)
        json_push(arena, waivers, json_of_waiver(arena, results->waivers.items[i]));
    return waivers;
}

static json_t *json_of_materials(struct arena *arena, const struct input_result *input)
{
    json_t *materials = json_make(arena, "[]");

    for (size_t i = 0; i < input->materials.count; i++) {
        const struct named_digest *material = &input->materials.items[i];

        json_push(arena, materials,
                  json_make(arena, "{so so}", "name", json_from_text(arena, material->name),
                            "sha256", digest_or_null(arena, &material->digest)));
    }
    return materials;
}

/* Otherwise the same plan gives the same verdict in any folder. */
static bool depends_on_root(const struct results *results)
{
    for (size_t i = 0; i < results->waivers.count; i++)
        if (results->waivers.items[i]->root.len)
            return true;
    return false;
}

struct str verdict_statement(struct arena *arena, const struct results *results,
                             const struct clock *clock)
{
    const struct input_result *input = results->inputs.items[0];
    json_t *predicate = predicate_new(arena, input->blocked ? "fail" : "pass", clock);

    json_put(arena, predicate, "kind", json_from_text(arena, str_of(input->kind)));
    if (input->scope.root.len && depends_on_root(results))
        json_put(arena, predicate, "root", json_from_text(arena, input->scope.root));
    json_put(arena, predicate, "environment",
             json_from_text(arena, environment_name(input->scope.environment)));
    json_put(arena, predicate, "changes_sha256", digest_or_null(arena, &input->changes_digest));
    json_put(arena, predicate, "policy", json_of_policy(arena, results, input));
    json_put(arena, predicate, "policy_parts", json_of_parts(arena, &results->policy_parts));
    json_put(arena, predicate, "summary", json_of_summary(arena, &input->summary));
    json_put(arena, predicate, "findings", verdict_findings(arena, input));
    json_put(arena, predicate, "skipped", json_of_skips(arena, input, false));
    json_put(arena, predicate, "partly_skipped", json_of_skips(arena, input, true));
    json_put(arena, predicate, "not_checked", json_of_unseen(arena, input));
    json_put(arena, predicate, "not_covered", json_texts(arena, &input->uncovered));
    json_put(arena, predicate, "complete", json_boolean(!input->incomplete));
    json_put(arena, predicate, "waivers", json_of_waivers(arena, results));
    json_put(arena, predicate, "materials", json_of_materials(arena, input));
    for (size_t i = 0; i < input->records.count; i++)
        json_put(arena, predicate, input->records.items[i].name.ptr,
                 json_embed(arena, input->records.items[i].json));
    return statement_text(arena, input->kind, &input->digest, PREDICATE_TYPE, predicate);
}
