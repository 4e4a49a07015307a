/* Findings and errors as the editor's diagnostics, for every file of the roots that are in view. */
#include "checker/fix/proposal.h"
#include "core/disk.h"
#include "inputs/source/interpreter/assignments.h"
#include "lsp/server.h"

enum { LSP_ERROR = 1, LSP_WARNING, LSP_INFORMATION };

struct marker {
    struct server *server;
    struct table files; /* by the name that a result gives */
    struct mark_list marks;
};

/* An editor takes the byte order mark off when it opens a file. */
static struct file *closed_file(struct arena *arena, struct str path)
{
    struct str text;

    return disk_kind(arena, path) == DISK_FILE &&
                   disk_read(arena, path, &text, &(struct diags){arena})
               ? file_new(arena, path, file_skip_bom(text))
               : NULL;
}

/* As the editor shows it, under its real path. NULL when it cannot be read. */
static const struct file *file_named(struct marker *marker, struct str name)
{
    struct arena *arena = marker->server->scratch;
    const struct file *file = table_get(&marker->files, name);

    if (file || !name.len)
        return file;
    struct str path = overlay_path(arena, name);
    struct document *open = document_at(marker->server, path);
    return *table_slot(&marker->files, name) = open ? open->file : closed_file(arena, path);
}

/* The first line of it is enough to underline. */
static void add_mark(struct marker *marker, struct mark mark, struct location location)
{
    const struct file *now = file_named(marker, location.file);

    if (!now)
        return;
    const struct file *seen = table_get(&mark.judged->texts, now->path);
    const struct file *file = seen ? seen : now;
    if (location.end.line != location.start.line)
        location.end = (struct position){location.start.line, UINT32_MAX};
    mark.path = now->path;
    mark.span = span_moved((struct span){file, (uint32_t)offset_of_position(file, location.start),
                                         (uint32_t)offset_of_position(file, location.end)},
                           now);
    LIST_PUSH(marker->server->scratch, &marker->marks, mark);
}

static void add_marks(struct marker *marker, struct mark mark)
{
    const struct proposal *fix = mark.finding->fix;
    const struct file *variables =
        fix && file_name_is_variables(fix->path) ? table_get(&mark.judged->texts, fix->path) : NULL;

    add_mark(marker, mark, mark.finding->location);
    add_mark(marker, mark, mark.finding->supplied_at);
    if (variables && str_hash(variables->text) == fix->text_digest)
        add_mark(marker, mark,
                 (struct location){.file = fix->path,
                                   .start = file_position(variables, fix->edits.items[0].start),
                                   .end = file_position(variables, fix->edits.items[0].end)});
}

struct mark_list marks_of(struct server *server)
{
    struct marker marker = {server, {server->scratch}};

    for (size_t i = 0; i < server->judged.count; i++) {
        const struct judged *judged = server->judged.items[i];

        for (size_t j = 0; judged->result && j < judged->result->findings.count; j++) {
            const struct finding *finding = &judged->result->findings.items[j];
            struct mark mark = {.finding = finding, .judged = judged};

            if (finding->outcome != OUTCOME_WAIVED)
                add_marks(&marker, mark);
        }
    }
    return marker.marks;
}

static json_t *diagnostic(struct arena *arena, struct span span, int level, struct str message)
{
    return json_make(arena, "{sosissso}", "range", json_of_span(arena, span), "severity", level,
                     "source", "tfverdict", "message", json_from_text(arena, message));
}

json_t *json_of_mark(struct arena *arena, const struct mark *mark, struct str environments)
{
    const struct finding *finding = mark->finding;
    bool is_open = finding->outcome == OUTCOME_UNKNOWN;
    int level = finding->blocks                                     ? LSP_ERROR
                : !is_open && finding->severity >= SEVERITY_WARNING ? LSP_WARNING
                                                                    : LSP_INFORMATION;
    json_t *json =
        diagnostic(arena, mark->span, level,
                   str_format(arena, "%.*s%s%s%.*s%s%.*s%s", STR_ARG(finding->address),
                              finding->address.len ? ": " : "", is_open ? "undecided: " : "",
                              STR_ARG(finding->message), environments.len ? " (" : "",
                              STR_ARG(environments), environments.len ? ")" : ""));

    json_put(arena, json, "code", json_from_text(arena, finding->rule->id));
    return json;
}

struct publisher {
    struct marker marker;
    struct table lists; /* by path, a JSON array */
    struct table seen;
};

static struct published *published_of(struct server *server, struct str path)
{
    struct published *published = table_get(&server->published_by_path, path);

    if (!published) {
        path = str_copy(server->arena, path);
        published = table_ensure(&server->published_by_path, path, sizeof *published);
        published->path = path;
        LIST_PUSH(server->arena, &server->published, published);
    }
    return published;
}

static void add(struct publisher *publisher, struct str path, json_t *json)
{
    struct arena *arena = publisher->marker.server->scratch;
    void **list = table_slot(&publisher->lists, path);

    if (!*list)
        *list = json_make(arena, "[]");
    json_push(arena, *list, json);
}

static void add_diag(struct publisher *publisher, const struct file *file, const struct diag *diag,
                     int level)
{
    struct arena *arena = publisher->marker.server->scratch;
    struct str text = str_format(arena, "%.*s%s%.*s", STR_ARG(diag->message),
                                 diag->hint.len ? "; " : "", STR_ARG(diag->hint));
    struct span span = {file, (uint32_t)offset_of_position(file, diag->position)};
    struct position end = {diag->position.line, diag->position.column + 1};

    if (diag->underline.len)
        end.column = diag->position.column + (uint32_t)str_trim(diag->underline).len;
    span.end = (uint32_t)offset_of_position(file, end);
    if (table_add(&publisher->seen,
                  str_format(arena, "%s\n%u\n%s", file->path.ptr, span.start, text.ptr)))
        add(publisher, file->path, diagnostic(arena, span, level, text));
}

static bool names_document(struct publisher *publisher, struct str name,
                           const struct document *document)
{
    const struct file *file = file_named(&publisher->marker, name);

    return file && str_equal(file->path, document->path);
}

/* What has no place in the document is told at its top, so that no failure is silent. */
static void add_diags(struct publisher *publisher, const struct document *document,
                      const struct diags *diags)
{
    for (size_t i = 0; i < diags->list.count; i++) {
        struct diag diag = diags->list.items[i];

        if (!names_document(publisher, diag.path, document)) {
            if (!diag.is_error)
                continue;
            diag.message =
                str_format(publisher->seen.arena, "not checked: %.*s:%u: %.*s", STR_ARG(diag.path),
                           diag.position.line, STR_ARG(diag.message));
            diag.position = (struct position){1, 1};
            diag.underline = STR("");
        }
        add_diag(publisher, document->file, &diag, diag.is_error ? LSP_ERROR : LSP_WARNING);
    }
}

/* A finding about the root as a whole has no line, and must not go unseen if it blocks. */
static void add_unplaced(struct publisher *publisher, const struct document *document,
                         const struct input_result *result)
{
    for (size_t i = 0; result && i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];

        if (finding->blocks && !finding->location.file.len)
            add_diag(publisher, document->file,
                     &(struct diag){.position = {1, 1},
                                    .message = str_format(publisher->seen.arena, "%.*s: %.*s",
                                                          STR_ARG(finding->rule->id),
                                                          STR_ARG(finding->message))},
                     LSP_ERROR);
    }
}

static void add_document(struct publisher *publisher, const struct document *document)
{
    add_diags(publisher, document, &document->diags);
    for (size_t i = 0; i < document->reached.count && !document->diags.errors; i++) {
        const struct judged *judged = document->reached.items[i];

        add_diags(publisher, document, &judged->diags);
        add_unplaced(publisher, document, judged->result);
        for (size_t j = 0; judged->result && j < judged->result->unchecked.count; j++) {
            const struct unchecked *part = &judged->result->unchecked.items[j];

            if (names_document(publisher, part->location.file, document))
                add_diag(publisher, document->file,
                         &(struct diag){.position = part->location.start, .message = part->message},
                         part->blocks ? LSP_ERROR : LSP_INFORMATION);
        }
    }
}

/* The same for the roots and environments that share a finding, and so share its diagnostic. */
static struct str key_of(struct arena *arena, const struct mark *mark)
{
    const struct finding *finding = mark->finding;
    const uint32_t numbers[] = {mark->span.start, mark->span.end, finding->blocks,
                                finding->severity, finding->outcome};
    const struct str parts[] = {{(const char *)numbers, sizeof numbers},
                                mark->path,
                                finding->rule->id,
                                finding->address,
                                finding->message};
    struct buffer key = {.arena = arena};

    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(&key, parts[i]);
        buffer_add_char(&key, '\n');
    }
    return buffer_text(&key);
}

/* A file that is not open is left out if it has the findings that were last published for it. */
static void add_findings(struct publisher *publisher)
{
    struct server *server = publisher->marker.server;
    struct arena *arena = server->scratch;
    struct mark_list marks = marks_of(server);
    struct str_list **shared = NEW_ARRAY(arena, struct str_list *, marks.count);
    struct str label = {0};

    for (size_t i = 0; i < marks.count; i++) {
        const struct mark *mark = &marks.items[i];
        struct str key = key_of(arena, mark);
        struct str_list *names = table_ensure(&publisher->seen, key, sizeof *names);

        if (!i || mark->judged != mark[-1].judged)
            label = deployment_label(arena, server, &mark->judged->deployment);
        shared[i] = names->count ? NULL : names;
        LIST_PUSH(arena, names, label);
        published_of(server, mark->path)->next += str_hash(key) * (str_hash(label) | 1);
    }
    for (size_t i = 0; i < marks.count; i++) {
        const struct published *last = published_of(server, marks.items[i].path);

        if (!shared[i] || (last->next == last->digest && !document_at(server, last->path)))
            continue;
        str_list_sort_unique(shared[i]);
        add(publisher, last->path,
            json_of_mark(arena, &marks.items[i], str_join(arena, shared[i], STR(", "))));
    }
}

struct str deployment_label(struct arena *arena, const struct server *server,
                            const struct deployment *deployment)
{
    bool is_alone = true;

    for (size_t i = 0; i < server->judged.count && is_alone; i++)
        is_alone = str_equal(server->judged.items[i]->deployment.root, deployment->root);
    if (is_alone)
        return server->judged.count > 1 ? environment_name(deployment->environment)
                                        : deployment->environment;
    return str_format(arena, "%.*s%s%.*s", STR_ARG(deployment->path),
                      deployment->environment.len ? " " : "", STR_ARG(deployment->environment));
}

static void publish(struct server *server, struct str path, json_t *list)
{
    server_notify(server, "textDocument/publishDiagnostics",
                  json_make(server->scratch, "{soso}", "uri", json_of_uri(server, path),
                            "diagnostics", list ? list : json_make(server->scratch, "[]")));
}

/* An open document always hears, since its editor has moved the diagnostics that it had. */
void diagnostics_publish(struct server *server)
{
    struct arena *arena = server->scratch;
    struct publisher publisher = {{server, {arena}}, {arena}, {arena}};

    for (size_t i = 0; i < server->documents.count; i++) {
        published_of(server, server->documents.items[i]->path);
        add_document(&publisher, server->documents.items[i]);
    }
    add_findings(&publisher);
    for (size_t i = 0; i < server->published.count; i++) {
        struct published *last = server->published.items[i];
        bool is_open = document_at(server, last->path);

        if (is_open || last->next != last->digest)
            publish(server, last->path, table_get(&publisher.lists, last->path));
        last->digest = is_open ? ~last->next : last->next;
        last->next = 0;
    }
}
