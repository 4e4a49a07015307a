#include "checker/waivers/baseline_file.h"

#include <stddef.h>

#include "checker/results.h"
#include "checker/waivers/hidden_tag.h"
#include "core/disk.h"
#include "core/json/decode.h"
#include "core/show.h"

#define VERSION_KEY "tfverdict_baseline"
enum { LATEST_VERSION = 2, SHARED_MODE = 0666 };

static bool is_listable_outcome(struct str name)
{
    return str_is(name, outcome_name(OUTCOME_FAIL)) || str_is(name, outcome_name(OUTCOME_UNKNOWN));
}

static bool is_not_empty(struct str text)
{
    return text.len;
}

static const struct field {
    const char *name;
    size_t offset;
    bool (*is_valid)(struct str text); /* NULL for any text */
    bool is_optional;
} fields[] = {
    {"root", offsetof(struct baseline_line, root)},
    {"rule", offsetof(struct baseline_line, rule)},
    {"address", offsetof(struct baseline_line, address)},
    {"outcome", offsetof(struct baseline_line, outcome), is_listable_outcome},
    {"fingerprint", offsetof(struct baseline_line, fingerprint), digest_is_hex},
    {"environment", offsetof(struct baseline_line, environment), is_not_empty, true},
    {"hidden", offsetof(struct baseline_line, hidden), hidden_tag_is_valid, true},
};

static struct str *field_in(struct baseline_line *line, const struct field *field)
{
    return (void *)((char *)line + field->offset);
}

struct str baseline_line_key(struct arena *arena, struct baseline_line line)
{
    struct buffer key = {.arena = arena};

    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        struct str text = *field_in(&line, field);

        if (field->is_optional && !text.len)
            continue;
        buffer_format(&key, "%s%zu:", field->is_optional ? field->name : "", text.len);
        buffer_add(&key, text);
    }
    return buffer_text(&key);
}

/* The name of a field that is missing or wrong, or NULL. */
static const char *read_line(const struct value *listed, struct baseline_line *line)
{
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        const struct value *text = value_member(listed, str_of(field->name));

        if (!text && field->is_optional)
            continue;
        if (!text || text->kind != VALUE_STRING ||
            (field->is_valid && !field->is_valid(text->string)))
            return field->name;
        *field_in(line, field) = text->string;
    }
    return NULL;
}

static bool is_known_version(struct number version)
{
    for (int known = 1; known <= LATEST_VERSION; known++)
        if (number_compare(version, number_of(known)) == 0)
            return true;
    return false;
}

static const struct value *read_findings(struct arena *arena, struct str path, struct diags *diags)
{
    const struct file *file = disk_read_file(arena, path, diags);
    struct json_error error;

    if (!file)
        return NULL;
    struct str text = file_skip_bom(file->text);
    const struct value *document = json_decode(arena, text, &error);
    if (!document) {
        uint32_t offset = (uint32_t)(error.offset + file->text.len - text.len);

        diag_error(diags, (struct span){file, offset, offset}, "not a baseline: %s", error.cause);
        return NULL;
    }
    const struct value *version = value_member(document, STR(VERSION_KEY));
    const struct value *findings = value_member(document, STR("findings"));
    if (version && version->kind == VALUE_NUMBER && !is_known_version(version->number))
        diag_error_in(diags, path, "this release reads only baselines up to version %d",
                      LATEST_VERSION);
    else if (!version || version->kind != VALUE_NUMBER || !findings || !value_is_sequence(findings))
        diag_error_in(diags, path, "not a baseline: it needs \"" VERSION_KEY "\" and \"findings\"");
    else
        return findings;
    return NULL;
}

bool baseline_file_read(struct arena *arena, struct str path, struct baseline_lines *lines,
                        struct diags *diags)
{
    const struct value *findings = read_findings(arena, path, diags);

    for (size_t i = 0; findings && i < value_count(findings); i++) {
        struct baseline_line line = {0};
        const char *wrong = read_line(value_child(findings, i), &line);

        if (wrong) {
            diag_error_in(diags, path, "finding %zu needs a valid \"%s\"", i + 1, wrong);
            return false;
        }
        LIST_PUSH(arena, lines, line);
    }
    return findings;
}

bool baseline_file_read_earlier(struct arena *arena, struct str path, struct baseline_lines *lines,
                                struct diags *diags)
{
    struct str bytes;

    if (str_is(path, "-") || disk_kind(arena, path) != DISK_FILE)
        return true;
    if (!disk_read(arena, path, &bytes, diags))
        return false;
    if (str_contains(bytes, STR("\"" VERSION_KEY "\"")))
        return baseline_file_read(arena, path, lines, diags);
    if (bytes.len)
        diag_error_in(diags, path, "this file is not a baseline, so it is not replaced");
    return !bytes.len;
}

/* A line of text for each, so that a change to the baseline is easy to review and to merge. */
static struct str line_text(struct arena *arena, struct baseline_line line)
{
    struct member_list members = {0};
    struct buffer out = {.arena = arena};

    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        struct str text = *field_in(&line, field);

        if (text.len || !field->is_optional)
            LIST_PUSH(arena, &members,
                      (struct member){str_of(field->name), value_string(arena, text)});
    }
    buffer_add(&out, STR("\n    "));
    show_json(&out, value_object(arena, &members), SHOW_SAFELY);
    return buffer_text(&out);
}

bool baseline_file_write(struct arena *arena, struct str path, const struct baseline_lines *lines,
                         size_t *count, struct diags *diags)
{
    struct str_list texts = {0};

    for (size_t i = 0; i < lines->count; i++)
        LIST_PUSH(arena, &texts, line_text(arena, lines->items[i]));
    str_list_sort_unique(&texts);
    *count = texts.count;
    struct str text =
        str_format(arena, "{\n  \"" VERSION_KEY "\": %d,\n  \"findings\": [%s\n  ]\n}\n",
                   LATEST_VERSION, str_join(arena, &texts, STR(",")).ptr);
    return disk_write(arena, path, text, SHARED_MODE, diags);
}
