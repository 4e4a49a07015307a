/* Read with jansson, because core/json/decode.h would normalize the paths. */
#include "checker/judge.h"
#include "core/disk.h"
#include "core/table.h"
#include "inputs/repository/deployment.h"
#include "reports/shard.h"

/* A part that is missing or of the wrong type reads as empty, and spoils the whole. */
struct reader {
    struct arena *arena;
    struct results *results;
    struct table texts;
    struct table rules;
    struct input_result *rule_sets;
    size_t rule_set_count;
    bool is_spoilt;
};

static const json_t *get(const json_t *object, const char *name)
{
    return json_object_get(object, name);
}

static const json_t *at(const json_t *array, size_t index)
{
    return json_array_get(array, index);
}

static bool expect(struct reader *reader, bool condition)
{
    reader->is_spoilt |= !condition;
    return condition;
}

static size_t length_of(struct reader *reader, const json_t *array)
{
    expect(reader, json_is_array(array));
    return json_array_size(array);
}

static size_t count_of(struct reader *reader, const json_t *number)
{
    return expect(reader, json_is_integer(number) && json_integer_value(number) >= 0)
               ? (size_t)json_integer_value(number)
               : 0;
}

static bool flag_of(struct reader *reader, const json_t *boolean)
{
    expect(reader, json_is_boolean(boolean));
    return json_is_true(boolean);
}

static struct str text_if_any(struct reader *reader, const json_t *string)
{
    struct str text = {json_string_value(string), json_string_length(string)};

    return (struct str){table_intern(&reader->texts, text), text.len};
}

static struct str text_of(struct reader *reader, const json_t *string)
{
    expect(reader, json_is_string(string));
    return text_if_any(reader, string);
}

static struct str_list texts_of(struct reader *reader, const json_t *array)
{
    struct str_list texts = {0};

    for (size_t i = 0; i < json_array_size(array); i++)
        LIST_PUSH(reader->arena, &texts, text_of(reader, at(array, i)));
    return texts;
}

/* Some formats write a word of ours unescaped, so it must be one. `words` ends in NULL. */
static const char *word_of(struct reader *reader, const json_t *string, const char *const *words)
{
    struct str text = text_of(reader, string);

    while (words[1] && !str_is(text, *words))
        words++;
    expect(reader, str_is(text, *words));
    return *words;
}

#define WORD_OF(reader, string, ...) \
    word_of((reader), (string), (const char *const[]){__VA_ARGS__, NULL})

static struct digest digest_if_any(struct reader *reader, const json_t *string)
{
    struct str text = text_if_any(reader, string);
    struct digest digest = {0};

    if (text.len && expect(reader, digest_is_hex(text)))
        memcpy(digest.hex, text.ptr, text.len);
    return digest;
}

static struct position position_of(struct reader *reader, const json_t *line, const json_t *column)
{
    return (struct position){(uint32_t)count_of(reader, line), (uint32_t)count_of(reader, column)};
}

/* `rest` may be NULL. */
static struct location location_of(struct reader *reader, const json_t *start, const json_t *rest)
{
    struct location location = {0};

    if (!json_is_object(start))
        return location;
    location.file = text_of(reader, get(start, "file"));
    location.start = position_of(reader, get(start, "line"), get(start, "column"));
    location.end = rest ? position_of(reader, at(rest, 0), at(rest, 1)) : location.start;
    location.excerpt = text_if_any(reader, at(rest, 2));
    return location;
}

static const struct rule_info *rule_of(struct reader *reader, const json_t *id)
{
    static const struct rule_info none = {0};
    const struct rule_info *rule = table_get(&reader->rules, text_of(reader, id));

    expect(reader, rule);
    return rule ? rule : &none;
}

static void read_rules(struct reader *reader, const json_t *rules, const json_t *sets)
{
    for (size_t i = 0; i < length_of(reader, rules); i++) {
        const json_t *row = at(rules, i);
        struct rule_info rule = {text_of(reader, at(row, 0)), text_of(reader, at(row, 1)),
                                 text_of(reader, at(row, 2)), text_of(reader, at(row, 3)),
                                 json_is_true(at(row, 4))};

        *table_slot(&reader->rules, rule.id) = arena_copy(reader->arena, &rule, sizeof rule);
    }
    reader->rule_set_count = length_of(reader, sets);
    reader->rule_sets = NEW_ARRAY(reader->arena, struct input_result, reader->rule_set_count);
    for (size_t i = 0; i < reader->rule_set_count; i++)
        for (size_t j = 0; j < length_of(reader, at(sets, i)); j++)
            LIST_PUSH(reader->arena, &reader->rule_sets[i].rules,
                      rule_of(reader, at(at(sets, i), j)));
}

static struct waiver *waiver_of(struct reader *reader, const json_t *entry)
{
    struct waiver waiver = {
        .rule = text_of(reader, get(entry, "rule")),
        .address = text_if_any(reader, get(entry, "address")),
        .root = text_if_any(reader, get(entry, "root")),
        .environment = text_if_any(reader, get(entry, "environment")),
        .reason = text_of(reader, get(entry, "reason")),
        .owner = text_if_any(reader, get(entry, "owner")),
        .expires = text_if_any(reader, get(entry, "expires")),
        .changes = text_if_any(reader, get(entry, "changes")),
        .origin = text_of(reader, get(entry, "origin")),
        .expired = flag_of(reader, get(entry, "expired")),
        .uses = count_of(reader, get(entry, "uses")),
    };

    return arena_copy(reader->arena, &waiver, sizeof waiver);
}

/* Some formats write an action unescaped. */
static struct str action_of(struct reader *reader, struct str action)
{
    const char *kept = table_intern(&reader->texts, action);

    expect(reader, strspn(kept, "abcdefghijklmnopqrstuvwxyz-") == action.len);
    return (struct str){kept, action.len};
}

static void read_counts(struct reader *reader, struct input_result *input, const json_t *entry)
{
    const char *name;
    json_t *count;

    json_object_foreach(json_object_get(entry, "actions"), name, count)
    {
        LIST_PUSH(reader->arena, &input->actions,
                  (struct action_count){action_of(reader, str_of(name)), count_of(reader, count)});
    }
    json_object_foreach(json_object_get(entry, "passed"), name, count)
    {
        const struct rule_info *rule = table_get(&reader->rules, str_of(name));

        if (expect(reader, rule))
            LIST_PUSH(reader->arena, &input->passes,
                      (struct passed_checks){rule, count_of(reader, count)});
    }
}

/* The waivers that comments state are listed in the order of the inputs. */
static void take_comments(struct reader *reader, struct input_result *input, size_t count,
                          size_t *next)
{
    const struct results *results = reader->results;

    for (; input->comments.count < count && expect(reader, *next < results->waivers.count); ++*next)
        if (str_is(results->waivers.items[*next]->origin, "source"))
            LIST_PUSH(reader->arena, &input->comments, results->waivers.items[*next]);
}

static struct input_scope scope_of(struct reader *reader, const json_t *entry)
{
    struct str environment = text_if_any(reader, get(entry, "environment"));

    return (struct input_scope){
        .root = text_if_any(reader, get(entry, "root")),
        .environment = str_is(environment, DEFAULT_ENVIRONMENT) ? STR("") : environment,
        .var_files = texts_of(reader, get(entry, "var_files")),
        .policy_digest = digest_if_any(reader, get(entry, "policy_sha256")),
        .stage = text_if_any(reader, get(entry, "stage"))};
}

static struct input_result *input_of(struct reader *reader, const json_t *entry)
{
    struct input_result *input = NEW(reader->arena, struct input_result);
    const json_t *more = get(entry, "for_merge");
    const json_t *verdict = get(entry, "verdict");
    size_t rule_set = count_of(reader, get(more, "rules"));

    if (expect(reader, rule_set < reader->rule_set_count))
        input->rules = reader->rule_sets[rule_set].rules;
    input->path = text_of(reader, get(entry, "path"));
    input->kind = WORD_OF(reader, get(entry, "kind"), "saved-plan", "plan-json", "state", "source",
                          "variables", "unknown");
    input->scope = scope_of(reader, entry);
    input->digest = digest_if_any(reader, get(entry, "sha256"));
    input->changes_digest = digest_if_any(reader, get(entry, "changes_sha256"));
    input->rank = count_of(reader, get(more, "rank"));
    input->line = (uint32_t)count_of(reader, get(more, "line"));
    input->all_unread = flag_of(reader, get(more, "all_unread"));
    input->summary.pass = count_of(reader, get(more, "passed"));
    expect(reader, !input->line ||
                       str_ends_with(input->path, str_format(reader->arena, ":%u", input->line)));
    read_counts(reader, input, entry);
    if (verdict)
        input->attestation = (struct attestation){
            WORD_OF(reader, get(verdict, "status"), "valid", "refused", "none"),
            text_if_any(reader, get(verdict, "path")), text_if_any(reader, get(verdict, "reason"))};
    return input;
}

static void read_inputs(struct reader *reader, const json_t *inputs)
{
    size_t next_comment = 0;

    for (size_t i = 0; i < length_of(reader, inputs); i++) {
        struct input_result *input = input_of(reader, at(inputs, i));

        take_comments(reader, input,
                      count_of(reader, get(get(at(inputs, i), "for_merge"), "comments")),
                      &next_comment);
        LIST_PUSH(reader->arena, &reader->results->inputs, input);
    }
}

static enum outcome outcome_of(struct reader *reader, const json_t *name)
{
    enum outcome outcome = OUTCOME_FAIL;

    while (outcome < OUTCOME_WAIVED && !str_is(text_of(reader, name), outcome_name(outcome)))
        outcome++;
    expect(reader, str_is(text_of(reader, name), outcome_name(outcome)));
    return outcome;
}

static struct hop_list path_of(struct reader *reader, const json_t *hops)
{
    struct hop_list path = {0};

    for (size_t i = 0; hops && i < length_of(reader, hops); i++) {
        const json_t *hop = at(hops, i);

        LIST_PUSH(reader->arena, &path,
                  (struct hop){text_of(reader, get(hop, "address")),
                               text_of(reader, get(hop, "note")),
                               location_of(reader, get(hop, "location"), NULL),
                               flag_of(reader, get(hop, "undecided"))});
    }
    return path;
}

static void read_finding(struct reader *reader, struct input_result *input, const json_t *entry)
{
    const json_t *more = get(entry, "for_merge");
    const json_t *details = get(more, "details");
    const json_t *supplier = get(entry, "supplied_by");
    struct finding finding = {
        .rule = rule_of(reader, get(entry, "rule")),
        .outcome = outcome_of(reader, get(entry, "outcome")),
        .is_severe = flag_of(reader, get(more, "severe")),
        .blocks = flag_of(reader, get(entry, "blocks")),
        .address = text_of(reader, get(entry, "address")),
        .message = text_of(reader, get(entry, "message")),
        .path = path_of(reader, get(entry, "path")),
        .waits_for = texts_of(reader, get(entry, "waits_for")),
        .location = location_of(reader, get(entry, "location"), get(more, "location")),
        .supplied_by = text_if_any(reader, get(supplier, "address")),
        .supplied_at = location_of(reader, get(supplier, "location"), NULL),
        .known_parts = texts_of(reader, get(entry, "known_parts")),
        .set_at = location_of(reader, get(entry, "set_at"), get(more, "set_at")),
        .rule_location =
            location_of(reader, get(entry, "rule_location"), get(more, "rule_location")),
    };

    expect(reader, severity_parse(text_of(reader, get(entry, "severity")), &finding.severity) &&
                       finding.severity != SEVERITY_OFF);
    for (size_t i = 0; i < length_of(reader, details); i++) {
        const json_t *row = at(details, i);

        LIST_PUSH(reader->arena, &finding.details,
                  (struct detail){text_of(reader, at(row, 0)), text_of(reader, at(row, 1)),
                                  text_of(reader, at(row, 2))});
    }
    size_t waiver = finding.outcome == OUTCOME_WAIVED ? count_of(reader, get(more, "waiver")) : 0;
    if (finding.outcome == OUTCOME_WAIVED &&
        expect(reader, waiver < reader->results->waivers.count))
        finding.waiver = reader->results->waivers.items[waiver];
    LIST_PUSH(reader->arena, &input->findings, finding);
}

static void read_skip(struct reader *reader, struct input_result *input, const json_t *entry)
{
    LIST_PUSH(reader->arena, &input->skipped,
              (struct skip){.rule = rule_of(reader, get(entry, "rule")),
                            .reason = text_of(reader, get(entry, "reason")),
                            .blocks = flag_of(reader, get(entry, "blocks"))});
}

/* It goes among the whole skips, in the order of the rules. */
static void read_partial_skip(struct reader *reader, struct input_result *input,
                              const json_t *entry)
{
    read_skip(reader, input, entry);
    struct skip *skips = input->skipped.items;
    size_t place = input->skipped.count - 1;
    struct skip skip = skips[place];

    skip.partly = true;
    for (; place && str_compare(skips[place - 1].rule->id, skip.rule->id) > 0; place--)
        skips[place] = skips[place - 1];
    skips[place] = skip;
}

static void read_idle(struct reader *reader, struct input_result *input, const json_t *entry)
{
    LIST_PUSH(reader->arena, &input->idle,
              (struct idle_rule){rule_of(reader, get(entry, "rule")),
                                 text_if_any(reader, get(entry, "hint"))});
}

static void read_uncovered(struct reader *reader, struct input_result *input, const json_t *entry)
{
    LIST_PUSH(reader->arena, &input->uncovered, text_of(reader, get(entry, "provider")));
}

static struct unchecked unchecked_of(struct reader *reader, const json_t *entry)
{
    return (struct unchecked){text_of(reader, get(entry, "message")),
                              location_of(reader, get(entry, "location"), NULL),
                              json_is_true(get(entry, "blocks"))};
}

static void read_unchecked(struct reader *reader, struct input_result *input, const json_t *entry)
{
    LIST_PUSH(reader->arena, &input->unchecked, unchecked_of(reader, entry));
}

static void read_change(struct reader *reader, struct input_result *input, const json_t *entry)
{
    const json_t *attributes = get(entry, "attributes");
    const json_t *left_out = get(entry, "attributes_left_out");
    struct planned_change change = {
        .action = action_of(reader, text_of(reader, get(entry, "action"))),
        .address = text_of(reader, get(entry, "address")),
        .previous_address = text_if_any(reader, get(entry, "previous_address")),
        .reason = text_if_any(reader, get(entry, "reason")),
        .attributes_left_out = left_out ? count_of(reader, left_out) : 0,
    };

    for (size_t i = 0; i < length_of(reader, attributes); i++) {
        const json_t *each = at(attributes, i);

        LIST_PUSH(reader->arena, &change.attributes,
                  (struct attribute_change){text_of(reader, get(each, "path")),
                                            text_if_any(reader, get(each, "before")),
                                            text_if_any(reader, get(each, "after")),
                                            json_is_true(get(each, "forces_replacement"))});
    }
    LIST_PUSH(reader->arena, &input->changes, change);
}

static void read_problem(struct reader *reader, struct input_result *input, const json_t *entry)
{
    input->problem = unchecked_of(reader, entry);
    input->summary.unreadable = 1;
}

static void read_entries(struct reader *reader, const json_t *report)
{
    static const struct {
        const char *name;
        void (*read)(struct reader *reader, struct input_result *input, const json_t *entry);
    } lists[] = {
        {"findings", read_finding},
        {"skipped", read_skip},
        {"partly_skipped", read_partial_skip},
        {"idle", read_idle},
        {"not_checked", read_unchecked},
        {"not_covered", read_uncovered},
        {"changes", read_change},
        {"unreadable", read_problem},
    };

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = get(report, lists[i].name);

        for (size_t j = 0; j < length_of(reader, list); j++) {
            size_t index = count_of(reader, get(at(list, j), "input_index"));
            struct str path = text_of(reader, get(at(list, j), "input"));

            if (expect(reader, index < reader->results->inputs.count &&
                                   str_equal(path, reader->results->inputs.items[index]->path)))
                lists[i].read(reader, reader->results->inputs.items[index], at(list, j));
        }
    }
}

static void read_report(struct reader *reader, const json_t *report)
{
    struct results *results = reader->results;
    const json_t *shard = get(report, "shard");
    const json_t *waivers = get(report, "waivers");

    results->shard = (struct shard){
        count_of(reader, get(shard, "index")), count_of(reader, get(shard, "count")),
        count_of(reader, get(shard, "found")), digest_if_any(reader, get(shard, "found_sha256")),
        count_of(reader, get(shard, "repeats"))};
    results->policy_digest = digest_if_any(reader, get(get(report, "policy"), "sha256"));
    results->stage = text_if_any(reader, get(get(report, "policy"), "stage"));
    read_rules(reader, get(shard, "rules"), get(shard, "rule_sets"));
    for (size_t i = 0; i < length_of(reader, waivers); i++)
        LIST_PUSH(reader->arena, &results->waivers, waiver_of(reader, at(waivers, i)));
    read_inputs(reader, get(report, "inputs"));
    read_entries(reader, report);
    for (size_t i = 0; i < results->inputs.count; i++)
        judge_tally(results->inputs.items[i]);
    expect(reader, results->shard.index && results->shard.index <= results->shard.count &&
                       results->shard.digest.hex[0] && results->policy_digest.hex[0] &&
                       str_is(text_of(reader, get(report, "result")),
                              results_blocked(results) ? "fail" : "pass"));
}

static json_t *load(struct arena *arena, struct str path, struct diags *diags)
{
    struct arena *scratch = arena_sibling(arena);
    json_t *report = NULL;
    json_error_t error;
    struct str text;

    if (disk_read(scratch, path, &text, diags)) {
        text = file_skip_bom(text);
        report = json_loadb(text.ptr, text.len, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &error);
        /* jansson's own message quotes the text, and this could be a plan. */
        if (!report)
            diag_error_in(diags, path, "not the JSON report of a shard: invalid JSON in line %d",
                          error.line);
    }
    arena_free(scratch);
    return report;
}

struct results *shard_read(struct arena *arena, struct str path, struct diags *diags)
{
    struct reader reader = {arena, NEW(arena, struct results), {.arena = arena}, {.arena = arena}};
    size_t errors = diags->errors;
    json_t *report = load(arena, path, diags);

    if (!report)
        return NULL;
    if (!get(report, "shard"))
        diag_hint(diags, diag_error_in(diags, path, "not the JSON report of a shard"),
                  "write one with `tfverdict audit DIR --shard I/N --format json`");
    else if (!str_is(text_of(&reader, get(get(report, "shard"), "version")), TFVERDICT_VERSION))
        diag_error_in(diags, path, "another release than " TFVERDICT_VERSION " wrote this report");
    else
        read_report(&reader, report);
    if (reader.is_spoilt && diags->errors == errors)
        diag_error_in(diags, path, "this report of a shard is damaged or was edited");
    json_decref(report);
    return diags->errors == errors ? reader.results : NULL;
}
