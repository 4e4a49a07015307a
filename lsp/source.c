/* Hover and code actions in source and in files of variables. */
#include "checker/fix/repair.h"
#include "core/text.h"
#include "inputs/editing/inspect.h"
#include "lsp/server.h"

enum { MOST_ENVIRONMENTS = 20, MOST_INSTANCES = 8, MOST_ACTIONS = 30 };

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

static json_t *action(struct arena *arena, const struct mark *mark, struct str title, json_t *edit)
{
    return json_make(arena, "{sosss[o]so}", "title", json_from_text(arena, title), "kind",
                     "quickfix", "diagnostics", json_of_mark(arena, mark, STR("")), "edit", edit);
}

/* NULL when the fix is not safe, or its file is not as the editor shows it. */
static json_t *fix_edit(struct server *server, const struct document *document, struct str key,
                        bool *replaces)
{
    struct arena *arena = server->scratch;
    struct repair_request request = {server->selection, .may_replace = true, .is_one_round = true,
                                     .only = key};

    for (size_t i = 0; i < document->reached.count; i++)
        LIST_PUSH(arena, &request.deployments, document->reached.items[i]->deployment);
    const struct repair *repair = repair_run(arena, &request, &(struct diags){arena});
    if (!repair || !repair->files.count)
        return NULL;
    const struct repaired_file *file = repair->files.items[0];
    const struct document *open = document_at(server, file->path);
    if (open && !str_equal(open->file->text, file->original->text))
        return NULL;
    for (size_t i = 0; i < repair->items.count; i++)
        if (repair->items.items[i].proposal->replaces)
            *replaces = true;

    struct hunk_list hunks = revision_hunks(arena, file->original, file->revision);
    json_t *edits = json_make(arena, "[]");
    for (size_t i = 0; i < hunks.count; i++) {
        struct hunk hunk = hunks.items[i];

        json_push(
            arena, edits,
            json_of_edit(arena, file_lines(file->original, hunk.old_start, hunk.old_end),
                         span_text(file_lines(file->revision.file, hunk.new_start, hunk.new_end))));
    }
    return json_of_changes(server, file->path, edits);
}

static void add_fixes(struct server *server, const struct document *document,
                      const struct mark *mark, struct table *offered, json_t *actions)
{
    struct arena *arena = server->scratch;

    for (const struct proposal *fix = mark->finding->fix; fix; fix = fix->next) {
        struct str key = proposal_key(arena, fix);
        bool replaces = false;
        json_t *edit = !fix->refusal.len && table_add(offered, key)
                           ? fix_edit(server, document, key, &replaces)
                           : NULL;

        if (!edit)
            continue;
        json_t *json = action(arena, mark,
                              str_format(arena, "Fix %.*s: %.*s%s",
                                         STR_ARG(mark->finding->rule->id), STR_ARG(fix->summary),
                                         replaces ? " (replaces the resource if it exists)" : ""),
                              edit);
        json_put(arena, json, "isPreferred", json_boolean(!replaces));
        json_push(arena, actions, json);
    }
}

static void add_waiver(struct server *server, const struct mark *mark, struct table *offered,
                       json_t *actions)
{
    struct arena *arena = server->scratch;
    struct str label = deployment_label(arena, server, &mark->judged->deployment);
    struct str title =
        str_format(arena, "Waive %.*s for %.*s%s%.*s", STR_ARG(mark->finding->rule->id),
                   STR_ARG(mark->finding->address), label.len ? " in " : "", STR_ARG(label));
    bool is_comment = waiver_may_be_comment(server, mark);

    if (is_comment)
        title = str_format(arena, "Waive %.*s for this block", STR_ARG(mark->finding->rule->id));
    if (!finding_is_waivable(mark->finding) || !table_add(offered, title))
        return;
    json_t *edit = is_comment ? waiver_as_comment(server, mark) : waiver_in_config(server, mark);
    if (edit)
        json_push(arena, actions, action(arena, mark, title, edit));
}

static bool is_within(const struct mark *mark, struct span lines)
{
    return mark->span.file == lines.file && mark->span.start >= lines.start &&
           mark->span.start < lines.end;
}

json_t *source_actions(struct server *server, struct document *document, const json_t *params)
{
    const json_t *range = json_object_get(params, "range");
    const struct file *file = document->file;
    size_t first = file_position(file, offset_of_json(file, json_object_get(range, "start"))).line;
    size_t last = file_position(file, offset_of_json(file, json_object_get(range, "end"))).line;
    struct span lines = file_lines(file, first - 1, last);
    struct table offered = {.arena = server->scratch};
    json_t *actions = json_make(server->scratch, "[]");
    struct mark_list marks = marks_of(server);
    bool has_any = false;

    /* Editors ask at each move of the cursor, mostly where there is no finding. */
    for (size_t i = 0; i < marks.count; i++)
        has_any |= is_within(&marks.items[i], lines);
    if (!has_any || document->diags.errors)
        return actions;
    for (size_t i = 0; i < document->reached.count; i++)
        workspace_judge(server, document->reached.items[i], true);
    marks = marks_of(server);
    for (size_t i = 0; i < marks.count; i++)
        if (is_within(&marks.items[i], lines))
            add_fixes(server, document, &marks.items[i], &offered, actions);
    for (size_t i = 0; i < marks.count && offered.count < MOST_ACTIONS; i++)
        if (is_within(&marks.items[i], lines))
            add_waiver(server, &marks.items[i], &offered, actions);
    return actions;
}
