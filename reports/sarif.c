/* SARIF 2.1.0, within what GitHub code scanning takes. */
#include <ctype.h>

#include "checker/meta.h"
#include "core/json/write.h"
#include "core/table.h"
#include "core/text.h"
#include "reports/entries.h"
#include "reports/report.h"
#include "reports/rule_usage.h"
#include "reports/wording.h"

/* GitHub refuses a run with more results, a longer description, and a rule with more tags. */
enum { MOST_RESULTS_IN_RUN = 25000, LONGEST_DESCRIPTION = 1024, MOST_TAGS = 20 };

static json_t *uri_of(struct arena *arena, struct str path)
{
    struct buffer out = {.arena = arena};

    if (str_starts_with(path, STR("/")))
        buffer_add(&out, STR("file://"));
    for (size_t i = 0; i < path.len; i++) {
        unsigned char byte = (unsigned char)path.ptr[i];

        if (isalnum(byte) || (byte && strchr("/-._~", byte)))
            buffer_add_char(&out, (char)byte);
        else
            buffer_format(&out, "%%%02X", byte);
    }
    return json_from_text(arena, buffer_text(&out));
}

static bool holds_placeholder(struct str text)
{
    for (size_t i = 0; i + 1 < text.len; i++)
        if (text.ptr[i] == '{' && isdigit((unsigned char)text.ptr[i + 1]))
            return true;
    return false;
}

/* In a SARIF message `[text](target)` is a link and `{0}` an argument. Not every viewer undoes the
 * escapes, and addresses are full of brackets, so only a text that could be misread gets them. */
static json_t *message_of(struct arena *arena, struct str text)
{
    bool could_link = str_contains(text, STR("]("));
    bool could_substitute = holds_placeholder(text);
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < text.len; i++) {
        char byte = text.ptr[i];

        if (could_link && (byte == '[' || byte == ']' || byte == '\\'))
            buffer_add_char(&out, '\\');
        buffer_repeat(&out, byte, could_substitute && (byte == '{' || byte == '}') ? 2 : 1);
    }
    return json_make(arena, "{so}", "text", json_from_text(arena, buffer_text(&out)));
}

/* Empty for a user's rule that names none. */
static struct str page_of(struct arena *arena, const struct rule_info *rule)
{
    struct str_list given = meta_words(arena, rule, "url");
    struct str id = rule->id;

    if (given.count)
        return given.items[0];
    struct str pack = str_take(&id, '.');
    return rule->is_builtin ? str_format(arena, "%s#%.*s", TFVERDICT_RULES_URL, STR_ARG(pack))
                            : STR("");
}

/* Viewers filter by tags alone, so the controls are among those too. No tag may repeat. */
static json_t *properties_of(struct arena *arena, const struct rule_info *rule)
{
    struct str_list controls = meta_words(arena, rule, "controls");
    struct str_list given = meta_words(arena, rule, "tags");
    struct table seen = {.arena = arena};
    struct str_list tags = {0};

    for (size_t i = 0; i < controls.count; i++)
        LIST_PUSH(arena, &given, controls.items[i]);
    for (size_t i = 0; i < given.count && tags.count < MOST_TAGS; i++)
        if (table_add(&seen, given.items[i]))
            LIST_PUSH(arena, &tags, given.items[i]);
    return json_make(arena, "{so so so}", "tags", json_texts(arena, &tags), "controls",
                     json_texts(arena, &controls), "meta", json_embed_portably(arena, rule->meta));
}

static json_t *rule_of(struct arena *arena, const struct finding *finding)
{
    const struct rule_info *rule = finding->rule;
    struct str title = text_truncate(rule_title(rule), LONGEST_DESCRIPTION);
    struct str page = page_of(arena, rule);
    json_t *described = json_make(
        arena, "{so so so so s{ss}}", "id", json_from_text(arena, rule->id), "shortDescription",
        message_of(arena, title), "fullDescription", message_of(arena, title), "help",
        message_of(arena, rule->help.len ? rule->help : title), "defaultConfiguration", "level",
        severity_name(finding->severity));

    if (page.len)
        json_put(arena, described, "helpUri", json_from_text(arena, page));
    if (rule->meta.len)
        json_put(arena, described, "properties", properties_of(arena, rule));
    return described;
}

static json_t *location_of(struct arena *arena, const struct entry *entry)
{
    json_t *location =
        json_make(arena, "{s{s{so} s{si si si si}}}", "physicalLocation", "artifactLocation", "uri",
                  uri_of(arena, entry->path), "region", "startLine", (int)entry->start.line,
                  "startColumn", (int)entry->start.column, "endLine", (int)entry->end.line,
                  "endColumn", (int)entry->end.column);

    if (entry->finding->address.len)
        json_put(arena, location, "logicalLocations",
                 json_make(arena, "[{so}]", "fullyQualifiedName",
                           json_from_text(arena, entry->finding->address)));
    return location;
}

/* Viewers show a step by its file, so a hop that has none stands at the finding. */
static json_t *flows_of(struct arena *arena, const struct entry *entry)
{
    json_t *steps = json_make(arena, "[]");

    for (size_t i = 0; i < entry->finding->path.count; i++) {
        const struct hop *hop = &entry->finding->path.items[i];
        bool is_placed = hop->location.file.len;
        struct str text =
            str_format(arena, "%s%.*s%s%.*s", hop->is_undecided ? "undecided: " : "",
                       STR_ARG(hop->address), hop->note.len ? ": " : "", STR_ARG(hop->note));

        json_push(arena, steps,
                  json_make(arena, "{s{so s{s{so} s{si}}}}", "location", "message",
                            message_of(arena, text), "physicalLocation", "artifactLocation", "uri",
                            uri_of(arena, is_placed ? entry->hop_paths[i] : entry->path), "region",
                            "startLine",
                            (int)(is_placed ? hop->location.start : entry->start).line));
    }
    return json_make(arena, "[{s[{so}]}]", "threadFlows", "locations", steps);
}

static json_t *fixes_of(struct arena *arena, const struct suggestion *suggestion)
{
    json_t *replacements = json_make(arena, "[]");

    for (size_t i = 0; i < suggestion->replacements.count; i++) {
        const struct replacement *each = &suggestion->replacements.items[i];

        json_push(arena, replacements,
                  json_make(arena, "{s{si si si si} s{so}}", "deletedRegion", "startLine",
                            (int)each->start.line, "startColumn", (int)each->start.column,
                            "endLine", (int)each->end.line, "endColumn", (int)each->end.column,
                            "insertedContent", "text", json_from_text(arena, each->new_text)));
    }
    return json_make(arena, "[{so s[{s{so} so}]}]", "description",
                     message_of(arena, suggestion->summary), "artifactChanges", "artifactLocation",
                     "uri", uri_of(arena, suggestion->path), "replacements", replacements);
}

/* GitHub's upload computes `primaryLocationLineHash` from the source, and warns of any other. */
static json_t *result_of(struct arena *arena, struct table *fingerprints, const struct entry *entry)
{
    const struct finding *finding = entry->finding;

    json_t *result = json_make(
        arena, "{so ss so s[o] s{ss} s{ss so}}", "ruleId", json_from_text(arena, finding->rule->id),
        "level", severity_name(entry->level), "message",
        message_of(arena, entry_text(arena, entry)), "locations", location_of(arena, entry),
        "partialFingerprints", "tfverdict/v1", entry_fingerprint(arena, fingerprints, entry).hex,
        "properties", "outcome", outcome_name(finding->outcome), "input",
        json_from_text(arena, entry->input->path));

    if (finding->path.count)
        json_put(arena, result, "codeFlows", flows_of(arena, entry));
    if (finding->suggestion)
        json_put(arena, result, "fixes", fixes_of(arena, finding->suggestion));
    return result;
}

static void put_remarks(struct arena *arena, json_t *run, const struct results *results)
{
    struct str_list remarks = coverage_remarks(arena, results);

    if (!remarks.count)
        return;
    json_t *notifications = json_make(arena, "[]");
    for (size_t i = 0; i < remarks.count; i++)
        json_push(arena, notifications,
                  json_make(arena, "{ss so}", "level", "note", "message",
                            message_of(arena, remarks.items[i])));
    json_put(arena, run, "invocations",
             json_make(arena, "[{sb so}]", "executionSuccessful", true,
                       "toolConfigurationNotifications", notifications));
}

/* All but its results. `number` counts from zero. */
static json_t *run_of(struct arena *arena, const struct results *results,
                      const struct entry *entries, size_t count, size_t number)
{
    json_t *rules = json_make(arena, "[]");
    struct table described = {.arena = arena};

    for (size_t i = 0; i < count; i++)
        if (table_add(&described, entries[i].finding->rule->id))
            json_push(arena, rules, rule_of(arena, entries[i].finding));
    json_t *run =
        json_make(arena, "{s{s{ss ss so}} ss s{ss sb ss}}", "tool", "driver", "name", "tfverdict",
                  "version", TFVERDICT_VERSION, "rules", rules, "columnKind", "unicodeCodePoints",
                  "properties", "result", results_blocked(results) ? "fail" : "pass", "complete",
                  results_complete(results), "policySha256", results->policy_digest.hex);
    put_remarks(arena, run, results);
    /* Runs of one tool in one file need categories of their own. */
    if (number)
        json_put(arena, run, "automationDetails",
                 json_make(arena, "{ss}", "id",
                           str_format(arena, "tfverdict-part-%zu/", number + 1).ptr));
    return run;
}

void report_sarif(struct report *report)
{
    struct buffer *out = report->out;
    /* GitHub ignores `suppressions`, and would open an alert for a waived finding. */
    struct entry_list entries = entries_not_waived(report->arena, report->results);
    struct table fingerprints = {.arena = report->arena};

    buffer_add(out, STR("{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
                        "\"version\":\"2.1.0\",\"runs\":["));
    for (size_t start = 0; !start || start < entries.count; start += MOST_RESULTS_IN_RUN) {
        size_t left = entries.count - start;
        size_t count = left < MOST_RESULTS_IN_RUN ? left : MOST_RESULTS_IN_RUN;
        const struct entry *part = count ? &entries.items[start] : NULL;

        buffer_add(out, start ? STR(",{") : STR("{"));
        json_write(
            out, run_of(report->scratch, report->results, part, count, start / MOST_RESULTS_IN_RUN),
            JSON_COMPACT | JSON_EMBED);
        buffer_add(out, STR(",\"results\":["));
        for (size_t i = 0; i < count; i++) {
            buffer_add(out, i ? STR(",\n") : STR("\n"));
            json_write(out, result_of(report->scratch, &fingerprints, &part[i]), JSON_COMPACT);
            report_settle(report);
        }
        buffer_add(out, STR("]}"));
    }
    buffer_add(out, STR("]}\n"));
}
