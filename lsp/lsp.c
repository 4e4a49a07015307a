/* JSON-RPC: framing, the lifecycle, and which function answers which method. */
#include "lsp/server.h"

enum {
    LONGEST_HEADER = 4096,
    LONGEST_MESSAGE = 64 << 20,
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    SERVER_NOT_INITIALIZED = -32002,
    REQUEST_CANCELLED = -32800,
    SYNC_INCREMENTAL = 2,
};

typedef json_t *handler(struct server *server, struct document *document, const json_t *params);

static const struct request {
    const char *method;
    handler *for_source;
    handler *for_rules;
} requests[] = {
    {"textDocument/hover", source_hover, rules_hover},
    {"textDocument/codeAction", source_actions, NULL},
    {"textDocument/completion", NULL, rules_completion},
    {"textDocument/definition", NULL, rules_definition},
    {"textDocument/formatting", NULL, rules_formatting},
};

static void close_documents(void *state)
{
    const struct server *server = state;

    for (size_t i = 0; i < server->documents.count; i++)
        arena_free(server->documents.items[i]->arena);
}

struct server *lsp_new(struct arena *arena, const struct project_settings *settings,
                       const struct input_options *options)
{
    struct server *server = NEW(arena, struct server);

    *server = (struct server){arena,
                              arena_child(arena),
                              *settings,
                              options,
                              .pending = {arena},
                              .published_by_path = {arena},
                              .workspace = arena_child(arena)};
    arena_defer(arena, close_documents, server);
    return server;
}

static void send(struct server *server, json_t *message)
{
    struct buffer body = {.arena = server->scratch};

    json_put(body.arena, message, "jsonrpc", json_from_text(body.arena, STR("2.0")));
    json_write(&body, message, JSON_COMPACT);
    buffer_format(server->out, "Content-Length: %zu\r\n\r\n", body.len);
    buffer_add(server->out, buffer_text(&body));
}

void server_notify(struct server *server, const char *method, json_t *params)
{
    send(server, json_make(server->scratch, "{ssso}", "method", method, "params", params));
}

static void answer(struct server *server, json_t *id, json_t *result)
{
    send(server, json_make(server->scratch, "{sOso?}", "id", id, "result", result));
}

static void refuse(struct server *server, json_t *id, int code, const char *message)
{
    send(server, json_make(server->scratch, "{sO?s{siss}}", "id", id, "error", "code", code,
                           "message", message));
}

static void add_folder(struct server *server, struct str uri)
{
    struct str path = path_of_uri(server->arena, uri);

    uri.len -= str_ends_with(uri, STR("/"));
    if (path.len)
        LIST_PUSH(server->arena, &server->folders,
                  (struct editor_folder){path, str_copy(server->arena, uri)});
}

static json_t *initialize(struct server *server, const json_t *params)
{
    const json_t *folders = json_object_get(params, "workspaceFolders");
    const json_t *able = json_object_get(json_object_get(params, "capabilities"), "workspace");
    const json_t *operations =
        json_object_get(json_object_get(able, "workspaceEdit"), "resourceOperations");

    for (size_t i = 0; i < json_array_size(folders); i++)
        add_folder(server, text_of_json(json_array_get(folders, i), "uri"));
    add_folder(server, text_of_json(params, "rootUri"));
    for (size_t i = 0; i < json_array_size(operations); i++)
        server->may_create_files |=
            str_is(str_of(json_string_value(json_array_get(operations, i))), "create");
    server->may_watch_files = json_is_true(
        json_object_get(json_object_get(able, "didChangeWatchedFiles"), "dynamicRegistration"));
    server->state = LSP_RUNNING;
    return json_make(server->scratch, "{s{ss s{sbsisb} sb s{s[s]} s{s[sss]} sb sb} s{ssss}}",
                     "capabilities", "positionEncoding", "utf-16", "textDocumentSync", "openClose",
                     true, "change", SYNC_INCREMENTAL, "save", true, "hoverProvider", true,
                     "codeActionProvider", "codeActionKinds", "quickfix", "completionProvider",
                     "triggerCharacters", ".", "\"", ":", "definitionProvider", true,
                     "documentFormattingProvider", true, "serverInfo", "name", "tfverdict",
                     "version", TFVERDICT_VERSION);
}

static void watch_files(struct server *server)
{
    send(server, json_make(server->scratch, "{ssss s{s[{ssss s{s[{ss}]}}]}}", "id", "watch",
                           "method", "client/registerCapability", "params", "registrations", "id",
                           "files", "method", "workspace/didChangeWatchedFiles", "registerOptions",
                           "watchers", "globPattern", "**/*.{tf,tofu,tfvars,hcl,json,yaml,rules}"));
}

static void handle_request(struct server *server, json_t *id, struct str method,
                           const json_t *params)
{
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        if (!str_is(method, requests[i].method))
            continue;
        workspace_update(server);
        struct document *document = document_named(server, params);
        handler *run = !document                        ? NULL
                       : document_holds_rules(document) ? requests[i].for_rules
                                                        : requests[i].for_source;
        answer(server, id, run ? run(server, document, params) : NULL);
        return;
    }
    if (str_is(method, "shutdown")) {
        workspace_update(server);
        server->state = LSP_SHUT_DOWN;
        answer(server, id, NULL);
    } else {
        refuse(server, id, METHOD_NOT_FOUND, "there is no such method");
    }
}

static void handle_notification(struct server *server, struct str method, const json_t *params)
{
    if (str_is(method, "initialized") && server->may_watch_files)
        watch_files(server);
    else if (str_is(method, "textDocument/didOpen"))
        document_open(server, params);
    else if (str_is(method, "textDocument/didChange"))
        document_change(server, params);
    else if (str_is(method, "textDocument/didClose"))
        document_close(server, params);
    else if (str_is(method, "textDocument/didSave") ||
             str_is(method, "workspace/didChangeWatchedFiles"))
        server->selection = NULL;
}

/* Ids are numbers or strings. */
static struct str key_of_id(struct arena *arena, const json_t *id)
{
    return str_format(arena, "%" JSON_INTEGER_FORMAT " %.*s", json_integer_value(id),
                      STR_ARG(str_of(json_string_value(id))));
}

static void handle(struct server *server, const json_t *message, const struct table *cancelled)
{
    json_t *id = json_object_get(message, "id");
    const json_t *params = json_object_get(message, "params");
    struct str method = text_of_json(message, "method");

    if (!message) {
        refuse(server, NULL, PARSE_ERROR, "the message is not JSON");
    } else if (!method.len) {
        if (!json_object_get(message, "result") && !json_object_get(message, "error"))
            refuse(server, id, INVALID_REQUEST, "the message has no method");
    } else if (str_is(method, "exit")) {
        server->state = server->state == LSP_SHUT_DOWN ? LSP_EXITED : LSP_ABANDONED;
    } else if (id && str_starts_with(method, STR("textDocument/")) &&
               table_get(cancelled, key_of_id(server->scratch, id))) {
        refuse(server, id, REQUEST_CANCELLED, "the request was cancelled");
    } else if (server->state == LSP_RUNNING && id) {
        handle_request(server, id, method, params);
    } else if (server->state == LSP_RUNNING) {
        handle_notification(server, method, params);
    } else if (id && server->state == LSP_SHUT_DOWN) {
        refuse(server, id, INVALID_REQUEST, "the server was shut down");
    } else if (id && str_is(method, "initialize")) {
        answer(server, id, initialize(server, params));
    } else if (id) {
        refuse(server, id, SERVER_NOT_INITIALIZED, "initialize comes first");
    }
}

/* SIZE_MAX when the header gives none. */
static size_t content_length(struct arena *arena, struct str header)
{
    while (header.len) {
        struct str value = str_take(&header, '\n');

        if (!str_is(str_lower_ascii(arena, str_take(&value, ':')), "content-length"))
            continue;
        value = str_trim(value);
        struct str digits = str_take_digits(&value);
        return digits.len && !value.len ? str_to_count(digits) : SIZE_MAX;
    }
    return SIZE_MAX;
}

enum frame { FRAME_PARTIAL, FRAME_WHOLE, FRAME_BROKEN };

static enum frame take_message(struct arena *arena, struct str *rest, struct str *body)
{
    struct str blank = STR("\r\n\r\n");
    size_t end = str_find(
        str_slice(*rest, 0, rest->len < LONGEST_HEADER ? rest->len : LONGEST_HEADER), blank);

    if (end == STR_NOT_FOUND && rest->len < LONGEST_HEADER)
        return FRAME_PARTIAL;
    size_t size = end == STR_NOT_FOUND ? SIZE_MAX : content_length(arena, str_slice(*rest, 0, end));
    if (size > LONGEST_MESSAGE)
        return FRAME_BROKEN;
    end += blank.len;
    if (rest->len - end < size)
        return FRAME_PARTIAL;
    *body = str_slice(*rest, end, end + size);
    *rest = str_slice(*rest, end + size, rest->len);
    return FRAME_WHOLE;
}

static void reset_scratch(struct server *server)
{
    arena_set_overlay(server->scratch, NULL);
    arena_reset(server->scratch);
}

static json_t *parse_message(struct str body)
{
    return json_loadb(body.ptr, body.len, JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL);
}

/* An editor asks at each move of the cursor, and withdraws what it no longer needs. */
static struct table cancelled_requests(struct arena *arena, struct str stream)
{
    struct table ids = {.arena = arena};

    for (struct str body; take_message(arena, &stream, &body) == FRAME_WHOLE;) {
        if (body.len > LONGEST_HEADER)
            continue;
        json_t *message = parse_message(body);
        if (str_is(text_of_json(message, "method"), "$/cancelRequest"))
            table_add(&ids,
                      key_of_id(arena, json_object_get(json_object_get(message, "params"), "id")));
        json_decref(message);
    }
    return ids;
}

enum lsp_state lsp_receive(struct server *server, struct str bytes, struct buffer *out,
                           struct diags *diags)
{
    server->out = out;
    buffer_add(&server->pending, bytes);
    struct str rest = buffer_text(&server->pending);
    struct table cancelled = cancelled_requests(arena_sibling(server->arena), rest);
    enum frame frame = FRAME_PARTIAL;

    for (struct str body; server->state < LSP_EXITED &&
                          (frame = take_message(server->scratch, &rest, &body)) == FRAME_WHOLE;) {
        json_t *message = parse_message(body);

        handle(server, message, &cancelled);
        json_decref(message);
        reset_scratch(server);
    }
    arena_free(cancelled.arena);
    if (frame == FRAME_BROKEN) {
        diag_error_in(diags, STR(""), "a message needs a Content-Length of at most %d MiB",
                      LONGEST_MESSAGE >> 20);
        server->state = LSP_ABANDONED;
    }
    if (rest.len < server->pending.len)
        memmove(server->pending.ptr, rest.ptr, rest.len);
    server->pending.len = rest.len;
    if (server->state == LSP_RUNNING)
        workspace_update(server);
    reset_scratch(server);
    return server->state;
}
