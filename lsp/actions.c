/* Code actions: the fixes and the waivers of the findings on some lines.
 *
 * Each is tried before it is offered, which means judging again. A line of a module can have a
 * finding for each of a hundred calls, so all that one rule finds there is tried together. */
#include "checker/fix/repair.h"
#include "core/path.h"
#include "lsp/server.h"

enum { MOST_FIXES = 10, MOST_WAIVERS_OF_A_RULE = 8, MOST_FILES_NAMED = 3 };

/* The proposals of one rule. Those that replace a resource are offered apart. */
struct fix_offer {
    const struct mark *mark;
    struct table keys;
};

static json_t *action(struct arena *arena, const struct mark *mark, struct str title, json_t *edit)
{
    return json_make(arena, "{sosss[o]so}", "title", json_from_text(arena, title), "kind",
                     "quickfix", "diagnostics", json_of_mark(arena, mark, STR("")), "edit", edit);
}

static json_t *edits_of(struct server *server, const struct repaired_file *file)
{
    struct arena *arena = server->scratch;
    struct hunk_list hunks = revision_hunks(arena, file->original, file->revision);
    json_t *edits = json_make(arena, "[]");

    for (size_t i = 0; i < hunks.count; i++) {
        struct hunk hunk = hunks.items[i];
        struct str text = span_text(file_lines(file->revision.file, hunk.new_start, hunk.new_end));

        /* The editor keeps the byte order mark of a file that it opens apart from the text. */
        json_push(arena, edits,
                  json_of_edit(arena, file_lines(file->original, hunk.old_start, hunk.old_end),
                               document_at(server, file->path) ? text : file_skip_bom(text)));
    }
    return edits;
}

/* NULL when one of the files is not as the editor shows it. */
static json_t *changes_of(struct server *server, const struct repair *repair)
{
    struct repaired_file *const *files = repair->files.items;

    for (size_t i = 0; i < repair->files.count; i++) {
        const struct document *open = document_at(server, files[i]->path);

        if (open && !str_equal(open->file->text, files[i]->original->text))
            return NULL;
    }
    json_t *changes = json_of_changes(server, files[0]->path, edits_of(server, files[0]));
    for (size_t i = 1; i < repair->files.count; i++)
        changes_add(server, changes, files[i]->path, edits_of(server, files[i]));
    return changes;
}

/* Tells of the files that a fix edits, unless that is just the one in view. */
static struct str where(struct arena *arena, const struct document *document,
                        const struct repair *repair)
{
    struct str_list names = {0};

    if (repair->files.count == 1 && str_equal(repair->files.items[0]->path, document->path))
        return STR("");
    if (repair->files.count > MOST_FILES_NAMED)
        return str_format(arena, " in %zu files", repair->files.count);
    for (size_t i = 0; i < repair->files.count; i++)
        LIST_PUSH(
            arena, &names,
            path_relative(arena, path_folder(arena, document->path), repair->files.items[i]->path));
    return str_format(arena, " in %s", str_join(arena, &names, STR(", ")).ptr);
}

static void add_fix(struct server *server, const struct document *document,
                    const struct fix_offer *offer, json_t *actions)
{
    struct arena *arena = server->scratch;
    struct repair_request request = {server->selection, .may_replace = true, .is_one_round = true,
                                     .only = &offer->keys};
    struct str_list summaries = {0};
    bool replaces = false;

    for (size_t i = 0; i < document->reached.count; i++)
        LIST_PUSH(arena, &request.deployments, document->reached.items[i]->deployment);
    const struct repair *repair = repair_run(arena, &request, &(struct diags){arena});
    json_t *edit = repair && repair->files.count ? changes_of(server, repair) : NULL;
    if (!edit)
        return;
    for (size_t i = 0; i < repair->items.count && !repair->items.items[i].refusal.len; i++) {
        LIST_PUSH(arena, &summaries, repair->items.items[i].proposal->summary);
        replaces |= repair->items.items[i].proposal->replaces;
    }
    str_list_sort_unique(&summaries);
    json_t *json = action(
        arena, offer->mark,
        str_format(arena, "Fix %.*s: %s%s%s", STR_ARG(offer->mark->finding->rule->id),
                   str_join(arena, &summaries, STR(", ")).ptr, where(arena, document, repair).ptr,
                   replaces ? " (replaces the resource if it exists)" : ""),
        edit);
    json_put(arena, json, "isPreferred", json_boolean(!replaces));
    json_push(arena, actions, json);
}

static void add_fixes(struct server *server, const struct document *document,
                      const struct mark_list *marks, json_t *actions)
{
    struct arena *arena = server->scratch;
    struct LIST(struct fix_offer *) offers = {0};
    struct table by_rule = {.arena = arena};

    for (const struct mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        for (const struct proposal *fix = mark->finding->fix; fix; fix = fix->next) {
            if (fix->refusal.len)
                continue;
            struct fix_offer *offer = table_ensure(
                &by_rule,
                str_format(arena, "%.*s %d", STR_ARG(mark->finding->rule->id), fix->replaces),
                sizeof *offer);
            if (!offer->mark) {
                *offer = (struct fix_offer){mark, {arena}};
                LIST_PUSH(arena, &offers, offer);
            }
            table_add(&offer->keys, proposal_key(arena, fix));
        }
    }
    for (size_t i = 0; i < offers.count && i < MOST_FIXES; i++)
        add_fix(server, document, offers.items[i], actions);
}

/* How one rule is waived in one root. */
struct waiving {
    bool is_known;
    bool is_comment;
    struct str home;
};

static struct waiving waiving_of(struct server *server, struct table *known,
                                 const struct mark *mark)
{
    struct waiving *waiving =
        table_ensure(known,
                     str_format(server->scratch, "%.*s %.*s", STR_ARG(mark->finding->rule->id),
                                STR_ARG(mark->judged->deployment.root)),
                     sizeof *waiving);

    if (!waiving->is_known) {
        *waiving = (struct waiving){true, waiver_may_be_comment(server, mark)};
        waiving->home = waiving->is_comment ? STR("") : waiver_home(server, mark);
    }
    return *waiving;
}

static struct str title_of_waiver(struct server *server, const struct mark *mark, bool is_comment)
{
    struct arena *arena = server->scratch;
    struct str label = deployment_label(arena, server, &mark->judged->deployment);

    if (is_comment)
        return str_format(arena, "Waive %.*s for this block", STR_ARG(mark->finding->rule->id));
    return str_format(arena, "Waive %.*s for %.*s%s%.*s", STR_ARG(mark->finding->rule->id),
                      STR_ARG(mark->finding->address), label.len ? " in " : "", STR_ARG(label));
}

static void add_waivers(struct server *server, const struct mark_list *marks, json_t *actions)
{
    struct arena *arena = server->scratch;
    struct table known = {.arena = arena};
    struct table titles = {.arena = arena};
    struct table counts = {.arena = arena};

    for (const struct mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        size_t *count = table_ensure(&counts, mark->finding->rule->id, sizeof *count);

        if (!finding_is_waivable(mark->finding) || *count == MOST_WAIVERS_OF_A_RULE)
            continue;
        struct waiving waiving = waiving_of(server, &known, mark);
        struct str title = title_of_waiver(server, mark, waiving.is_comment);
        if (!table_add(&titles, title))
            continue;
        ++*count;
        json_t *edit = waiving.is_comment ? waiver_as_comment(server, mark)
                       : waiving.home.len ? waiver_in_config(server, mark, waiving.home)
                                          : NULL;
        if (edit)
            json_push(arena, actions, action(arena, mark, title, edit));
    }
}

static struct mark_list marks_within(struct server *server, struct span lines)
{
    struct mark_list marks = marks_of(server);
    size_t kept = 0;

    for (size_t i = 0; i < marks.count; i++) {
        struct span span = marks.items[i].span;

        if (span.file == lines.file && span.start >= lines.start && span.start < lines.end)
            marks.items[kept++] = marks.items[i];
    }
    marks.count = kept;
    return marks;
}

json_t *source_actions(struct server *server, struct document *document, const json_t *params)
{
    const json_t *range = json_object_get(params, "range");
    const struct file *file = document->file;
    size_t first = file_position(file, offset_of_json(file, json_object_get(range, "start"))).line;
    size_t last = file_position(file, offset_of_json(file, json_object_get(range, "end"))).line;
    struct span lines = file_lines(file, first - 1, last < first ? first : last);
    json_t *actions = json_make(server->scratch, "[]");

    /* Editors ask at each move of the cursor, mostly where there is no finding. */
    if (document->diags.errors || !marks_within(server, lines).count)
        return actions;
    for (size_t i = 0; i < document->reached.count; i++)
        workspace_judge(server, document->reached.items[i], true);
    struct mark_list marks = marks_within(server, lines);
    if (marks.count) {
        add_fixes(server, document, &marks, actions);
        add_waivers(server, &marks, actions);
    }
    return actions;
}
