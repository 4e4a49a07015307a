#include "reports/reference.h"

#include "checker/meta.h"
#include "checker/outline.h"
#include "checker/roots.h"
#include "core/json/write.h"
#include "core/text.h"
#include "reports/markdown_text.h"

enum { ID_WIDTH = 36, SEVERITY_WIDTH = 9 };

static void add_lines(struct buffer *out, const char *indent, struct str text)
{
    while (text.len) {
        struct str line = str_take(&text, '\n');

        if (str_ends_with(line, STR("\r")))
            line.len--;
        buffer_add(out, str_of(line.len ? indent : ""));
        text_add_printable(out, line);
        buffer_add_char(out, '\n');
    }
}

static void add_row(struct buffer *out, const struct str *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, STR("| "));
        markdown_add_text(out, cells[i]);
        buffer_add_char(out, ' ');
    }
    buffer_add(out, STR("|\n"));
}

/* Takes over the list, which only the JSON format fills. */
static void finish_list(struct buffer *out, json_t *list, enum reference_format format)
{
    if (format != REFERENCE_JSON) {
        json_decref(list);
        return;
    }
    json_write(out, list, JSON_INDENT(2));
    buffer_add_char(out, '\n');
}

static struct str severity_of(const struct rule *rule, const struct outline *outline)
{
    return rule_severity_expr(rule) ? STR("varies") : outline->severity;
}

static json_t *json_of_rule(struct arena *arena, const struct rule *rule)
{
    struct outline outline = outline_of(arena, rule);

    return json_make(arena, "{so so so so so so so}", "id", json_from_text(arena, rule->info.id),
                     "title", json_from_text(arena, rule->info.title), "severity",
                     json_from_text(arena, severity_of(rule, &outline)), "help",
                     json_from_text(arena, rule->info.help), "needs",
                     json_from_text(arena, outline.needs), "params",
                     json_texts(arena, &outline.params), "meta",
                     json_embed_portably(arena, rule->info.meta.len ? rule->info.meta : STR("{}")));
}

static void add_rule(struct buffer *out, const struct rule *rule, enum reference_format format)
{
    struct arena *arena = out->arena;
    struct outline outline = outline_of(arena, rule);

    if (format == REFERENCE_TEXT) {
        add_lines(out, "",
                  str_trim(str_format(arena, "%-*.*s %-*.*s%.*s", ID_WIDTH, STR_ARG(rule->info.id),
                                      SEVERITY_WIDTH, STR_ARG(severity_of(rule, &outline)),
                                      STR_ARG(rule->info.title))));
        return;
    }
    const struct str cells[] = {rule->info.title, severity_of(rule, &outline),
                                outline.needs.len
                                    ? str_slice(outline.needs, STR("needs ").len, outline.needs.len)
                                    : STR(""),
                                rule->info.help};
    buffer_format(out, "| `%.*s` ", STR_ARG(rule->info.id));
    add_row(out, cells, COUNT_OF(cells));
}

static void add_params(struct buffer *out, const struct pack *pack)
{
    struct buffer lines = {.arena = out->arena};

    for (size_t i = 0; i < pack->parameters.count; i++)
        add_lines(&lines, "    ", outline_text(pack->parameters.items[i]->declaration));
    if (lines.len)
        buffer_format(out, "\nParameters, set as `%.*s.NAME`:\n\n%s", STR_ARG(pack->name),
                      buffer_text(&lines).ptr);
}

static void add_exports(struct buffer *out, const struct pack *pack)
{
    if (pack->exports.count)
        buffer_format(out, "\nExports, read as `%.*s::NAME` after `import %.*s`:\n",
                      STR_ARG(pack->name), STR_ARG(pack->name));
    for (size_t i = 0; i < pack->exports.count; i++) {
        buffer_add_char(out, '\n');
        add_lines(out, "    ", outline_signature(pack->exports.items[i]->declaration));
    }
}

void reference_rules(struct buffer *out, const struct pack_list *packs,
                     enum reference_format format)
{
    json_t *list = json_make(out->arena, "[]");

    for (size_t i = 0; i < packs->count; i++) {
        const struct pack *pack = packs->items[i];
        size_t listed = 0;

        for (size_t j = 0; j < pack->rules.count; j++) {
            const struct rule *rule = pack->rules.items[j];

            if (!rule->selected)
                continue;
            if (format == REFERENCE_MARKDOWN && !listed++)
                buffer_format(out,
                              "\n## %.*s\n\n| Rule | Must hold | Severity | Needs | Remedy |\n"
                              "|---|---|---|---|---|\n",
                              STR_ARG(pack->name));
            if (format == REFERENCE_JSON)
                json_push(out->arena, list, json_of_rule(out->arena, rule));
            else
                add_rule(out, rule, format);
        }
        bool is_library = format == REFERENCE_MARKDOWN && !pack->rules.count && pack->exports.count;

        if (is_library)
            buffer_format(out, "\n## %.*s\n\nThis pack is a library, and has no rules.\n",
                          STR_ARG(pack->name));
        if (listed || is_library) {
            add_params(out, pack);
            add_exports(out, pack);
        }
    }
    finish_list(out, list, format);
}

static void add_meta(struct buffer *out, const struct rule *rule, const char *name)
{
    struct str_list words = meta_words(out->arena, &rule->info, name);

    add_lines(out, str_format(out->arena, "  %s: ", name).ptr,
              str_join(out->arena, &words, STR(", ")));
}

void reference_explain(struct buffer *out, const struct rule *rule)
{
    struct arena *arena = out->arena;
    struct outline outline = outline_of(arena, rule);

    add_lines(out, "",
              str_format(arena, "%.*s%s%.*s", STR_ARG(rule->info.id),
                         rule->info.title.len ? ": " : "", STR_ARG(rule->info.title)));
    add_lines(out, "  severity: ", outline.severity);
    add_lines(out, "  input: ", outline.needs.len ? outline.needs : STR("any"));
    add_lines(out, "  parameters: ", str_join(arena, &outline.params, STR(", ")));
    add_lines(out, "  help: ", rule->info.help);
    add_meta(out, rule, "controls");
    add_meta(out, rule, "aliases");
    add_meta(out, rule, "url");
    buffer_add_char(out, '\n');
    add_lines(out, "", str_format(arena, "%.*s:%u", STR_ARG(outline.file), outline.line));
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < outline.uses.count; i++)
        add_lines(out, "  ", outline.uses.items[i]);
    if (outline.uses.count)
        buffer_add_char(out, '\n');
    add_lines(out, "  ", outline.text);
}

static struct str signature_of(struct arena *arena, const struct function *function, bool is_root)
{
    struct buffer out = {.arena = arena};

    buffer_format(&out, "%s%s", function->name, is_root ? "" : "(");
    for (size_t i = 0; i < MOST_PARAMETERS && function->parameters[i].name; i++) {
        const struct parameter *parameter = &function->parameters[i];

        buffer_format(&out, "%s%s%s%s", i ? ", " : "", parameter->name,
                      parameter->flags & MAY_BE_OMITTED ? "?" : "",
                      parameter->flags & REPEATS ? "..." : "");
    }
    buffer_add(&out, is_root ? STR("") : STR(")"));
    return buffer_text(&out);
}

static void add_function(struct buffer *out, json_t *list, const struct function *function,
                         bool is_root, enum reference_format format)
{
    struct str signature = signature_of(out->arena, function, is_root);

    if (format == REFERENCE_JSON)
        json_push(out->arena, list,
                  json_make(out->arena, "{ss ss ss}", "name", function->name, "signature",
                            signature.ptr, "summary", function->summary));
    else
        buffer_format(out, format == REFERENCE_TEXT ? "  %s\n      %s\n" : "| `%s` | %s |\n",
                      signature.ptr, function->summary);
}

void reference_functions(struct buffer *out, enum reference_format format)
{
    const struct function_families groups[] = {value_roots(), input_functions(),
                                               library_families(DIALECT_RULES)};
    json_t *list = json_make(out->arena, "[]");
    struct table seen = {.arena = out->arena};

    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        for (size_t j = 0; j < groups[i].count; j++) {
            const struct function_family *family = groups[i].at[j];

            if (format != REFERENCE_JSON)
                buffer_format(out,
                              format == REFERENCE_TEXT ? "\n%s\n"
                                                       : "\n## %s\n\n| Name | Gives |\n|---|---|\n",
                              family->title);
            for (size_t k = 0; k < family->count; k++)
                if (table_add(&seen, str_of(family->rows[k].name)))
                    add_function(out, list, &family->rows[k], i == 0, format);
        }
    }
    finish_list(out, list, format);
}
