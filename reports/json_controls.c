/* The member of the JSON report that `--by-control` asks for. */
#include "reports/controls.h"
#include "reports/json.h"

static json_t *json_of_rule(struct arena *arena, const struct rule_result *rule)
{
    json_t *findings = json_make(arena, "{}");

    for (enum status status = 0; status < STATUS_COUNT; status++)
        if (rule->findings[status])
            json_put(arena, findings, status_name(status),
                     json_make(arena, "I", (json_int_t)rule->findings[status]));
    return json_make(arena, "{so ss so sI}", "rule", json_from_text(arena, rule->rule->id),
                     "result", rule_standing_name(rule->standing).ptr, "findings", findings,
                     "passed", (json_int_t)(rule->usage ? rule->usage->passed : 0));
}

static json_t *json_of_control(struct arena *arena, const struct control *control)
{
    json_t *rules = json_make(arena, "[]");

    for (size_t i = 0; i < control->rules.count; i++)
        json_push(arena, rules, json_of_rule(arena, control->rules.items[i]));
    return json_make(arena, "{so ss so}", "id", json_from_text(arena, control->id), "result",
                     rule_standing_name(control->standing).ptr, "rules", rules);
}

static json_t *json_of_set(struct arena *arena, const struct control_set *set)
{
    json_t *object = json_make(arena, "{so}", "prefix", json_from_text(arena, set->prefix));
    json_t *controls = json_make(arena, "[]");

    json_put_text_if_any(arena, object, "title", set->title);
    json_put_text_if_any(arena, object, "version", set->version);
    for (size_t standing = 0; standing < RULE_STANDING_COUNT; standing++)
        for (size_t i = 0; i < set->by_standing[standing].count; i++)
            json_push(arena, controls, json_of_control(arena, set->by_standing[standing].items[i]));
    json_put(arena, object, "controls", controls);
    if (set->title.len)
        json_put(arena, object, "not_covered", json_texts(arena, &set->not_covered));
    return object;
}

json_t *json_of_catalogues(const struct report *report)
{
    struct arena *arena = report->arena;
    struct entry_list entries = entries_of(arena, report->results);
    struct group_list groups = groups_of(arena, &entries);
    struct rule_result_list rules = rule_results_of(arena, report->results, &groups);
    struct control_sets sets = controls_of(report, &rules);
    json_t *list = json_make(arena, "[]");

    for (size_t i = 0; i < sets.count; i++)
        json_push(arena, list, json_of_set(arena, sets.items[i]));
    return list;
}
