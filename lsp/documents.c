/* The files that the editor has open. Each edit makes a document anew, in an arena of its own. */
#include <ctype.h>

#include "core/path.h"
#include "core/text.h"
#include "inputs/source/source.h"
#include "lsp/server.h"
#include "parser/edit/edit.h"
#include "parser/parse.h"

static size_t index_of(const struct server *server, struct str path)
{
    size_t i = 0;

    while (i < server->documents.count && !str_equal(server->documents.items[i]->path, path))
        i++;
    return i;
}

struct document *document_at(const struct server *server, struct str path)
{
    size_t i = index_of(server, path);

    return i < server->documents.count ? server->documents.items[i] : NULL;
}

struct document *document_named(const struct server *server, const json_t *params)
{
    struct str uri = text_of_json(json_object_get(params, "textDocument"), "uri");

    for (size_t i = 0; i < server->documents.count; i++)
        if (str_equal(server->documents.items[i]->uri, uri))
            return server->documents.items[i];
    return document_at(server, path_of_uri(server->scratch, uri));
}

bool document_holds_rules(const struct document *document)
{
    return str_ends_with(document->path, STR(".rules"));
}

/* The editor may reach its folder through a link, and would take the real path for another file.
 * Leaves the rest of the path. */
static struct str start_of_uri(const struct server *server, struct str *path)
{
    for (size_t i = 0; i < server->folders.count; i++) {
        struct editor_folder folder = server->folders.items[i];

        if (folder.path.len > 1 && path_is_within(folder.path, *path) &&
            str_skip(path, folder.path))
            return folder.uri;
    }
    return STR("file://");
}

json_t *json_of_uri(const struct server *server, struct str path)
{
    const struct document *open = document_at(server, path);
    struct buffer uri = {.arena = server->scratch};

    if (open)
        return json_from_text(uri.arena, open->uri);
    buffer_add(&uri, start_of_uri(server, &path));
    for (size_t i = 0; i < path.len; i++) {
        unsigned char byte = (unsigned char)path.ptr[i];

        buffer_format(&uri, isalnum(byte) || strchr("/-._~", byte) ? "%c" : "%%%02X", byte);
    }
    return json_from_text(uri.arena, buffer_text(&uri));
}

void changes_add(const struct server *server, json_t *changes, struct str path, json_t *edits)
{
    json_t *uri = json_of_uri(server, path);

    json_put(server->scratch, json_object_get(changes, "changes"), json_string_value(uri), edits);
    json_decref(uri);
}

json_t *json_of_changes(const struct server *server, struct str path, json_t *edits)
{
    json_t *changes = json_make(server->scratch, "{s{}}", "changes");

    changes_add(server, changes, path, edits);
    return changes;
}

static void put(struct server *server, struct document model, struct str text)
{
    struct arena *arena = arena_sibling(server->arena);
    struct document *document = NEW(arena, struct document);
    size_t i = index_of(server, model.path);

    *document = model;
    document->arena = arena;
    document->uri = str_copy(arena, model.uri);
    document->path = str_copy(arena, model.path);
    document->file = file_new(arena, document->path, str_copy(arena, text));
    document->sound = model.sound.ptr ? str_copy(arena, model.sound) : model.sound;
    document->diags = (struct diags){.arena = arena};
    document->is_changed = true;
    if (i == server->documents.count) {
        LIST_PUSH(server->arena, &server->documents, document);
        return;
    }
    arena_free(server->documents.items[i]->arena);
    server->documents.items[i] = document;
}

void document_open(struct server *server, const json_t *params)
{
    const json_t *item = json_object_get(params, "textDocument");
    struct str uri = text_of_json(item, "uri");
    struct str path = path_of_uri(server->scratch, uri);

    if (!path.len)
        return;
    put(server, (struct document){.uri = uri, .path = path}, text_of_json(item, "text"));
    server->selection = NULL;
}

void document_change(struct server *server, const json_t *params)
{
    const json_t *changes = json_object_get(params, "contentChanges");

    for (size_t i = 0; i < json_array_size(changes); i++) {
        const struct document *document = document_named(server, params);
        const json_t *range = json_object_get(json_array_get(changes, i), "range");

        if (!document)
            return;
        struct str old = document->file->text;
        size_t start = offset_of_json(document->file, json_object_get(range, "start"));
        size_t end = json_is_object(range)
                         ? offset_of_json(document->file, json_object_get(range, "end"))
                         : old.len;
        struct buffer text = {.arena = arena_sibling(server->arena)};

        buffer_add(&text, str_slice(old, 0, start));
        buffer_add(&text, text_of_json(json_array_get(changes, i), "text"));
        buffer_add(&text, str_slice(old, end > start ? end : start, old.len));
        put(server, *document, buffer_text(&text));
        arena_free(text.arena);
    }
}

void document_close(struct server *server, const json_t *params)
{
    const struct document *document = document_named(server, params);

    if (!document)
        return;
    server->documents.items[index_of(server, document->path)] =
        server->documents.items[server->documents.count - 1];
    server->documents.count--;
    arena_free(document->arena);
    server->selection = NULL;
}

/* The text with blanks for each top-level block that has a syntax error. */
static struct str salvage(struct arena *arena, const struct file *file)
{
    char *text = arena_copy(arena, file->text.ptr, file->text.len + 1);

    for (size_t first = 0, end = 1; first < file->line_count; first = end++) {
        while (end < file->line_count && !isalpha((unsigned char)text[file->line_starts[end]]))
            end++;
        struct span part = file_lines(file, first, end);
        if (parse_body(arena, file_new(arena, file->path, span_text(part)), &(struct diags){arena}))
            continue;
        for (size_t i = part.start; i < part.end; i++)
            text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    return (struct str){text, file->text.len};
}

/* Module calls, and the `terraform` and `include` blocks of Terragrunt. */
static uint64_t links_of(const struct body *body)
{
    uint64_t digest = 0;

    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];
        bool is_call = str_is(block->type.text, "module") || str_is(block->type.text, "terraform");
        const struct expr *link = is_call ? body_expr(&block->body, "source")
                                  : str_is(block->type.text, "include")
                                      ? body_expr(&block->body, "path")
                                      : NULL;

        digest += link ? str_hash(span_text(link->span)) : 0;
    }
    return digest;
}

void document_parse(struct server *server, struct document *document)
{
    struct str path = document->path;
    bool is_native = !str_ends_with(path, STR(".json")) &&
                     (source_names_file(path) || str_ends_with(path, STR(".hcl")));

    document->diags = (struct diags){.arena = document->arena};
    const struct body *body =
        is_native ? parse_body(server->scratch, document->file, &document->diags) : NULL;
    if (body)
        document->links = links_of(body);
    if (body || !is_native)
        document->sound = document->file->text;
    else if (!document->sound.ptr)
        document->sound = salvage(document->arena, document->file);
}

void documents_overlay(const struct server *server, struct arena *arena, bool sound)
{
    struct overlay *overlay = overlay_new(arena, NULL);

    for (size_t i = 0; i < server->documents.count; i++) {
        const struct document *document = server->documents.items[i];
        struct str text = sound ? document->sound : document->file->text;

        if (text.ptr)
            overlay_put(overlay, str_copy(arena, document->path), str_copy(arena, text));
    }
    arena_set_overlay(arena, overlay);
}
