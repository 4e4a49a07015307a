#include "core/table.h"
#include "reports/shard.h"

struct shard_index {
    const struct results *results;
    struct table waivers;   /* to their places in the results' list */
    struct table rule_sets; /* from the bytes of a list of rules to its number */
    struct LIST(const struct input_result *) examples; /* an input for each of those */
};

struct shard_index *shard_index_new(struct arena *arena, const struct results *results)
{
    struct shard_index *index = NEW(arena, struct shard_index);

    *index = (struct shard_index){results, {.arena = arena}, {.arena = arena}};
    for (size_t i = 0; i < results->waivers.count; i++)
        *table_slot_of(&index->waivers, results->waivers.items[i]) = &results->waivers.items[i];
    return index;
}

static size_t number_of_rules(struct shard_index *index, const struct input_result *input)
{
    struct str key = {(const char *)input->rules.items, input->rules.count * sizeof(void *)};
    size_t *number = table_ensure(&index->rule_sets, key, sizeof *number);

    if (!*number) {
        LIST_PUSH(index->rule_sets.arena, &index->examples, input);
        *number = index->examples.count;
    }
    return *number - 1;
}

void shard_extend_input(struct arena *arena, struct shard_index *index,
                        const struct input_result *input, json_t *entry)
{
    json_put(arena, entry, "for_merge",
             json_make(arena, "{sI sI sI sI sI sb}", "rank", (json_int_t)input->rank, "line",
                       (json_int_t)input->line, "passed", (json_int_t)input->summary.pass, "rules",
                       (json_int_t)number_of_rules(index, input), "comments",
                       (json_int_t)input->comments.count, "all_unread", input->all_unread));
}

static json_t *rest_of_location(struct arena *arena, const struct location *location)
{
    return json_make(arena, "[IIo]", (json_int_t)location->end.line,
                     (json_int_t)location->end.column, json_from_text(arena, location->excerpt));
}

void shard_extend_finding(struct arena *arena, struct shard_index *index,
                          const struct finding *finding, json_t *entry)
{
    json_t *details = json_make(arena, "[]");
    json_t *more = json_make(arena, "{sb so so so}", "severe", finding->is_severe, "location",
                             rest_of_location(arena, &finding->location), "rule_location",
                             rest_of_location(arena, &finding->rule_location), "details", details);

    for (size_t i = 0; i < finding->details.count; i++) {
        const struct detail *detail = &finding->details.items[i];

        json_push(arena, details,
                  json_make(arena, "[ooo]", json_from_text(arena, detail->name),
                            json_from_text(arena, detail->json),
                            json_from_text(arena, detail->text)));
    }
    if (finding->set_at.file.len)
        json_put(arena, more, "set_at", rest_of_location(arena, &finding->set_at));
    if (finding->waiver) {
        struct waiver **place = *table_slot_of(&index->waivers, finding->waiver);

        json_put(arena, more, "waiver",
                 json_make(arena, "I", (json_int_t)(place - index->results->waivers.items)));
    }
    json_put(arena, entry, "for_merge", more);
}

json_t *json_of_shard(struct arena *arena, const struct shard_index *index)
{
    const struct shard *shard = &index->results->shard;
    struct table described = {.arena = arena};
    json_t *rules = json_make(arena, "[]");
    json_t *sets = json_make(arena, "[]");

    for (size_t i = 0; i < index->examples.count; i++) {
        const struct input_result *input = index->examples.items[i];
        struct str_list ids = {0};

        for (size_t j = 0; j < input->rules.count; j++) {
            const struct rule_info *rule = input->rules.items[j];

            LIST_PUSH(arena, &ids, rule->id);
            if (table_add(&described, rule->id))
                json_push(arena, rules,
                          json_make(arena, "[oooob]", json_from_text(arena, rule->id),
                                    json_from_text(arena, rule->title),
                                    json_from_text(arena, rule->help),
                                    json_from_text(arena, rule->meta), rule->is_builtin));
        }
        json_push(arena, sets, json_texts(arena, &ids));
    }
    return json_make(arena, "{sI sI sI sI ss ss so so}", "repeats", (json_int_t)shard->repeats,
                     "index", (json_int_t)shard->index, "count", (json_int_t)shard->count, "found",
                     (json_int_t)shard->found, "found_sha256", shard->digest.hex, "version",
                     TFVERDICT_VERSION, "rules", rules, "rule_sets", sets);
}
