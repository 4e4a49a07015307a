#include "reports/json.h"

#include "inputs/repository/deployment.h"
#include "reports/shard.h"

static json_t *json_of_location(struct arena *arena, const struct location *location)
{
    if (!location->file.len)
        return json_null();
    return json_make(arena, "{so si si}", "file", json_from_text(arena, location->file), "line",
                     (int)location->start.line, "column", (int)location->start.column);
}

static json_t *json_of_details(struct arena *arena, const struct finding *finding)
{
    json_t *details = json_make(arena, "{}");

    for (size_t i = 0; i < finding->details.count; i++) {
        const struct detail *detail = &finding->details.items[i];

        json_put(arena, details, str_copy(arena, detail->name).ptr,
                 json_embed_portably(arena, detail->json));
    }
    return details;
}

static json_t *json_of_path(struct arena *arena, const struct hop_list *path)
{
    json_t *hops = json_make(arena, "[]");

    for (size_t i = 0; i < path->count; i++) {
        const struct hop *hop = &path->items[i];

        json_push(arena, hops,
                  json_make(arena, "{so so sb so}", "address", json_from_text(arena, hop->address),
                            "note", json_from_text(arena, hop->note), "undecided",
                            hop->is_undecided, "location",
                            json_of_location(arena, &hop->location)));
    }
    return hops;
}

json_t *json_of_waiver(struct arena *arena, const struct waiver *waiver)
{
    json_t *object = json_make(
        arena, "{so so so sb sI}", "rule", json_from_text(arena, waiver->rule), "reason",
        json_from_text(arena, waiver->reason), "origin", json_from_text(arena, waiver->origin),
        "expired", waiver->expired, "uses", (json_int_t)waiver->uses);

    json_put_text_if_any(arena, object, "address", waiver->address);
    json_put_text_if_any(arena, object, "root", waiver->root);
    json_put_text_if_any(arena, object, "environment", waiver->environment);
    json_put_text_if_any(arena, object, "owner", waiver->owner);
    json_put_text_if_any(arena, object, "expires", waiver->expires);
    json_put_text_if_any(arena, object, "changes", waiver->changes);
    return object;
}

json_t *json_of_finding(struct arena *arena, const struct finding *finding)
{
    json_t *object = json_make(
        arena, "{so ss ss sb so so so so}", "rule", json_from_text(arena, finding->rule->id),
        "severity", severity_name(finding->severity), "outcome", outcome_name(finding->outcome),
        "blocks", finding->blocks, "address", json_from_text(arena, finding->address), "message",
        json_from_text(arena, finding->message), "details", json_of_details(arena, finding),
        "location", json_of_location(arena, &finding->location));

    json_put_text_if_any(arena, object, "help", finding->rule->help);
    if (finding->waits_for.count)
        json_put(arena, object, "waits_for", json_texts(arena, &finding->waits_for));
    if (finding->supplied_by.len)
        json_put(arena, object, "supplied_by",
                 json_make(arena, "{so so}", "address", json_from_text(arena, finding->supplied_by),
                           "location", json_of_location(arena, &finding->supplied_at)));
    if (finding->rule_location.file.len)
        json_put(arena, object, "rule_location", json_of_location(arena, &finding->rule_location));
    if (finding->environments.count)
        json_put(arena, object, "environments", json_texts(arena, &finding->environments));
    if (finding->waiver)
        json_put(arena, object, "waiver", json_of_waiver(arena, finding->waiver));
    return object;
}

json_t *json_of_summary(struct arena *arena, const struct summary *summary)
{
    json_t *object =
        json_make(arena, "{sI sI sI sI sI sI}", "pass", (json_int_t)summary->pass, "fail",
                  (json_int_t)summary->fail, "unknown", (json_int_t)summary->unknown, "error",
                  (json_int_t)summary->error, "waived", (json_int_t)summary->waived, "skipped",
                  (json_int_t)summary->skipped);

    if (summary->unreadable)
        json_put(arena, object, "unreadable",
                 json_make(arena, "I", (json_int_t)summary->unreadable));
    return object;
}

json_t *json_of_skip(struct arena *arena, const struct skip *skip)
{
    return json_make(arena, "{so so sb}", "rule", json_from_text(arena, skip->rule->id), "reason",
                     json_from_text(arena, skip->reason), "blocks", skip->blocks);
}

json_t *json_of_unchecked(struct arena *arena, const struct unchecked *unchecked)
{
    json_t *object =
        json_make(arena, "{so so}", "message", json_from_text(arena, unchecked->message),
                  "location", json_of_location(arena, &unchecked->location));

    if (unchecked->blocks)
        json_put(arena, object, "blocks", json_true());
    return object;
}

static void put_scope(struct arena *arena, json_t *object, const struct input_scope *scope,
                      const struct results *results)
{
    json_put_text_if_any(arena, object, "root", scope->root);
    json_put_text_if_any(arena, object, "environment", environment_name(scope->environment));
    if (scope->var_files.count)
        json_put(arena, object, "var_files", json_texts(arena, &scope->var_files));
    if (!scope->policy_digest.hex[0] ||
        !strcmp(scope->policy_digest.hex, results->policy_digest.hex))
        return;
    json_put_text_if_any(arena, object, "policy_sha256", str_of(scope->policy_digest.hex));
    json_put_text_if_any(arena, object, "stage", scope->stage);
}

static json_t *json_of_input(struct arena *arena, const struct input_result *input)
{
    static const char *const results[] = {
        [STANDING_UNREADABLE] = "error", [STANDING_BLOCKED] = "fail",
        [STANDING_SKIPPED] = "skipped",  [STANDING_PASSED_IN_PART] = "pass",
        [STANDING_PASSED] = "pass",
    };
    const struct attestation *attestation = &input->attestation;
    json_t *object =
        json_make(arena, "{so ss ss? ss}", "path", json_from_text(arena, input->path), "kind",
                  input->kind, "sha256", input->digest.hex[0] ? input->digest.hex : NULL, "result",
                  results[input_standing(input)]);

    json_put(arena, object, "complete",
             json_boolean(!input->incomplete && !input->summary.unreadable));
    json_put_text_if_any(arena, object, "changes_sha256", str_of(input->changes_digest.hex));
    if (attestation->status) {
        json_t *verdict = json_make(arena, "{ss}", "status", attestation->status);

        json_put_text_if_any(arena, verdict, "path", attestation->path);
        json_put_text_if_any(arena, verdict, "reason", attestation->refusal);
        json_put(arena, object, "verdict", verdict);
    }
    return object;
}

/* The report is written an entry at a time: as one tree it would take many times its own size. */
struct writer {
    struct report *report;
    struct arena *arena;       /* is reset after each entry */
    struct shard_index *shard; /* NULL unless this is the report of one */
    const struct input_result *input;
    size_t index;   /* of that input */
    size_t entries; /* in the open list */
};

static void write_value(struct writer *writer, json_t *value, const char *line_start)
{
    struct buffer dumped = {.arena = writer->arena};

    json_write(&dumped, value, JSON_INDENT(2) | JSON_ENCODE_ANY);
    for (struct str rest = buffer_text(&dumped); rest.len;) {
        buffer_add(writer->report->out, str_take(&rest, '\n'));
        buffer_add(writer->report->out, str_of(rest.len ? line_start : ""));
    }
    report_settle(writer->report);
}

static void write_member(struct writer *writer, const char *name, json_t *value)
{
    buffer_format(writer->report->out, ",\n  \"%s\": ", name);
    write_value(writer, value, "\n  ");
}

static void write_item(struct writer *writer, json_t *item)
{
    buffer_add(writer->report->out, writer->entries++ ? STR(",\n    ") : STR("\n    "));
    write_value(writer, item, "\n    ");
}

static void write_entry(struct writer *writer, json_t *entry)
{
    json_put(writer->arena, entry, "input", json_from_text(writer->arena, writer->input->path));
    json_put_text_if_any(writer->arena, entry, "environment", writer->input->scope.environment);
    if (writer->shard)
        json_put(writer->arena, entry, "input_index",
                 json_make(writer->arena, "I", (json_int_t)writer->index));
    write_item(writer, entry);
}

static bool is_verbose(const struct writer *writer)
{
    return writer->report->options.verbose || writer->shard;
}

static void write_input(struct writer *writer)
{
    json_t *entry = json_of_input(writer->arena, writer->input);

    put_scope(writer->arena, entry, &writer->input->scope, writer->report->results);
    if (writer->input->actions.count)
        json_put(writer->arena, entry, "actions", json_of_actions(writer->arena, writer->input));
    if (is_verbose(writer))
        json_put(writer->arena, entry, "passed", json_of_passes(writer->arena, writer->input));
    if (writer->shard)
        shard_extend_input(writer->arena, writer->shard, writer->input, entry);
    write_item(writer, entry);
}

static void write_findings(struct writer *writer)
{
    json_t *meta = NULL; /* is read once for a rule, whose findings stand together */

    for (size_t i = 0; i < writer->input->findings.count; i++) {
        const struct finding *finding = &writer->input->findings.items[i];
        json_t *entry = json_of_finding(writer->arena, finding);

        if (!i || finding->rule != finding[-1].rule) {
            json_decref(meta);
            meta = finding->rule->meta.len
                       ? json_embed_portably(writer->report->arena, finding->rule->meta)
                       : NULL;
        }
        /* Not in `json_of_finding`: a verdict's policy digest already stands for it. */
        if (meta)
            json_put(writer->arena, entry, "meta", json_incref(meta));
        if (finding->known_parts.count)
            json_put(writer->arena, entry, "known_parts",
                     json_texts(writer->arena, &finding->known_parts));
        if (finding->path.count)
            json_put(writer->arena, entry, "path", json_of_path(writer->arena, &finding->path));
        if (finding->set_at.file.len)
            json_put(writer->arena, entry, "set_at",
                     json_of_location(writer->arena, &finding->set_at));
        if (writer->shard)
            shard_extend_finding(writer->arena, writer->shard, finding, entry);
        write_entry(writer, entry);
    }
    json_decref(meta);
}

static void write_skips(struct writer *writer, bool partly)
{
    for (size_t i = 0; i < writer->input->skipped.count; i++)
        if (writer->input->skipped.items[i].partly == partly)
            write_entry(writer, json_of_skip(writer->arena, &writer->input->skipped.items[i]));
}

static void write_skipped(struct writer *writer)
{
    write_skips(writer, false);
}

static void write_partly_skipped(struct writer *writer)
{
    write_skips(writer, true);
}

static void write_idle(struct writer *writer)
{
    for (size_t i = 0; i < writer->input->idle.count; i++) {
        const struct idle_rule *idle = &writer->input->idle.items[i];
        json_t *entry =
            json_make(writer->arena, "{so}", "rule", json_from_text(writer->arena, idle->rule->id));

        json_put_text_if_any(writer->arena, entry, "hint", idle->hint);
        write_entry(writer, entry);
    }
}

static void write_uncovered(struct writer *writer)
{
    for (size_t i = 0; i < writer->input->uncovered.count; i++)
        write_entry(writer,
                    json_make(writer->arena, "{so}", "provider",
                              json_from_text(writer->arena, writer->input->uncovered.items[i])));
}

static void write_unchecked(struct writer *writer)
{
    for (size_t i = 0; i < writer->input->unchecked.count; i++)
        write_entry(writer, json_of_unchecked(writer->arena, &writer->input->unchecked.items[i]));
}

static void write_changes(struct writer *writer)
{
    for (size_t i = 0; i < writer->input->changes.count; i++)
        write_entry(writer, json_of_change(writer->arena, &writer->input->changes.items[i]));
}

static void write_problem(struct writer *writer)
{
    if (writer->input->summary.unreadable)
        write_entry(writer, json_of_unchecked(writer->arena, &writer->input->problem));
}

static void open_list(struct writer *writer, const char *name)
{
    buffer_format(writer->report->out, ",\n  \"%s\": [", name);
    writer->entries = 0;
}

static void close_list(struct writer *writer)
{
    buffer_add(writer->report->out, writer->entries ? STR("\n  ]") : STR("]"));
}

static void write_list(struct writer *writer, const char *name,
                       void (*write_share)(struct writer *writer))
{
    const struct results *results = writer->report->results;

    open_list(writer, name);
    for (size_t i = 0; i < results->inputs.count; i++) {
        writer->input = results->inputs.items[i];
        writer->index = i;
        write_share(writer);
    }
    close_list(writer);
}

void report_json(struct report *report)
{
    const struct results *results = report->results;
    struct arena *arena = report->arena;
    struct buffer *out = report->out;
    struct writer writer = {report, report->scratch,
                            results->shard.count ? shard_index_new(arena, results) : NULL};
    struct summary summary = results_summary(results);
    json_t *policy = json_make(arena, "{ss}", "sha256", results->policy_digest.hex);

    json_put_text_if_any(arena, policy, "stage", results->stage);
    buffer_format(out, "{\n  \"result\": \"%s\"", results_blocked(results) ? "fail" : "pass");
    write_member(&writer, "complete", json_boolean(results_complete(results)));
    write_list(&writer, "inputs", write_input);
    write_member(&writer, "policy", policy);
    write_member(&writer, "summary", json_of_summary(arena, &summary));
    write_list(&writer, "findings", write_findings);
    write_list(&writer, "skipped", write_skipped);
    write_list(&writer, "partly_skipped", write_partly_skipped);
    write_list(&writer, "idle", write_idle);
    write_list(&writer, "not_checked", write_unchecked);
    write_list(&writer, "not_covered", write_uncovered);
    if (is_verbose(&writer))
        write_list(&writer, "changes", write_changes);
    if (report->options.by_control)
        write_member(&writer, "catalogues", json_of_catalogues(report));
    if (results->is_audit)
        write_list(&writer, "unreadable", write_problem);
    open_list(&writer, "waivers");
    for (size_t i = 0; i < results->waivers.count; i++)
        write_item(&writer, json_of_waiver(writer.arena, results->waivers.items[i]));
    close_list(&writer);
    if (writer.shard)
        write_member(&writer, "shard", json_of_shard(arena, writer.shard));
    buffer_add(out, STR("\n}\n"));
}
