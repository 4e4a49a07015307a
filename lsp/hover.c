/* Hover in source, in files of variables and in Terragrunt files. */
#include "core/text.h"
#include "inputs/editing/inspect.h"
#include "lsp/server.h"

enum { MOST_ENVIRONMENTS = 20, MOST_INSTANCES = 8 };

/* Indented, so that whatever it holds stays text in Markdown. */
static void add_code(struct buffer *out, struct str label, struct str text)
{
    buffer_add(out, STR("    "));
    text_add_printable(out, label);
    buffer_add(out, label.len ? STR(": ") : STR(""));
    text_add_printable(out, text);
    buffer_add_char(out, '\n');
}

static void add_prose(struct buffer *out, struct str text)
{
    for (size_t i = 0; i < text.len; i++) {
        if (strchr("\\*<[", text.ptr[i]))
            buffer_add_char(out, '\\');
        buffer_add_char(out, text.ptr[i]);
    }
    buffer_add(out, text.len ? STR("\n\n") : STR(""));
}

static void add_values(struct buffer *out, const struct server *server,
                       const struct document *document, size_t offset)
{
    for (size_t i = 0; i < document->reached.count && i < MOST_ENVIRONMENTS; i++) {
        const struct judged *judged = document->reached.items[i];
        struct diags diags = {.arena = arena_sibling(server->scratch)};
        struct input *input = workspace_open(server, judged, false, &diags);
        struct str_list lines = {0};

        if (input)
            inspect_at(input, document->file, offset, MOST_INSTANCES, &lines);
        for (size_t j = 0; j < lines.count && !diags.errors; j++)
            add_code(out, deployment_label(out->arena, server, &judged->deployment),
                     lines.items[j]);
        arena_free(diags.arena);
    }
}

json_t *source_hover(struct server *server, struct document *document, const json_t *params)
{
    size_t offset = offset_of_json(document->file, json_object_get(params, "position"));
    struct mark_list marks = marks_of(server);
    struct buffer out = {.arena = server->scratch};
    struct table told = {.arena = out.arena};

    for (size_t i = 0; i < marks.count; i++) {
        struct span span = marks.items[i].span;
        const struct rule_info *rule = marks.items[i].finding->rule;

        if (span.file != document->file || offset < span.start || offset > span.end ||
            !table_add(&told, rule->id))
            continue;
        buffer_format(&out, "`%.*s`: ", STR_ARG(rule->id));
        add_prose(&out, rule->title.len ? rule->title : marks.items[i].finding->message);
        add_prose(&out, rule->help);
    }
    add_values(&out, server, document, offset);
    return json_of_hover(out.arena, buffer_text(&out));
}
