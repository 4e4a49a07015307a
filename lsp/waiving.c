/* Edits that waive a finding: a comment where the configuration allows one, or else an entry in
 * the configuration. */
#include "core/disk.h"
#include "core/path.h"
#include "lsp/server.h"
#include "parser/edit/edit.h"
#include "parser/parse.h"

#define REASON "TODO say why"

bool waiver_may_be_comment(struct server *server, const struct mark *mark)
{
    const struct deployment *deployment = &mark->judged->deployment;
    struct placement placement;

    if (!project_place_path(server->selection->project, deployment->path, server->options,
                            deployment->environment, &placement, &(struct diags){server->scratch}))
        return false;
    const struct setting_list *allowed = &placement.layered->waiver_settings.in_source;
    for (size_t i = 0; i < allowed->count; i++)
        if (str_glob(allowed->items[i].text, mark->finding->rule->id))
            return str_ends_with(mark->path, STR(".tf")) || str_ends_with(mark->path, STR(".tofu"));
    return false;
}

static json_t *insertion(struct arena *arena, const struct file *file, size_t line, struct str text)
{
    return json_make(arena, "[o]", json_of_edit(arena, file_lines(file, line, line), text));
}

json_t *waiver_as_comment(struct server *server, const struct mark *mark)
{
    struct arena *arena = server->scratch;
    const struct file *file = mark->span.file;
    const struct body *body = parse_body(arena, file, &(struct diags){arena});

    for (size_t i = 0; body && i < body->blocks.count; i++) {
        struct span span = body->blocks.items[i]->span;
        struct str text = str_format(arena, "# tfverdict:ignore %.*s " REASON "%s",
                                     STR_ARG(mark->finding->rule->id), file_line_ending(file).ptr);

        if (mark->span.start < span.start || mark->span.start >= span.end)
            continue;
        span.end = span.start;
        return json_of_changes(server, mark->path,
                               json_make(arena, "[o]", json_of_edit(arena, span, text)));
    }
    return NULL;
}

/* A JSON string is a YAML string too. */
static void add_entry(struct buffer *out, const char *key, struct str value)
{
    if (!value.len)
        return;
    buffer_format(out, "%s: ", key);
    json_write(out, json_from_text(out->arena, value), JSON_ENCODE_ANY);
    buffer_add(out, STR(", "));
}

/* What to insert into a configuration, and before which line. */
static struct str entry_for(struct arena *arena, const struct file *file, const struct mark *mark,
                            size_t *line)
{
    const struct deployment *deployment = &mark->judged->deployment;
    const char *ending = file_line_ending(file).ptr;
    struct buffer out = {.arena = arena};
    struct str indent = STR("  ");

    for (*line = 0; *line < file->line_count; ++*line)
        if (str_starts_with(file_line(file, file->line_starts[*line]), STR("waivers:")))
            break;
    if (*line == file->line_count)
        buffer_format(&out, "%swaivers:%s",
                      !file->text.len || str_ends_with(file->text, STR("\n")) ? "" : ending,
                      ending);
    for (size_t i = ++*line; i < file->line_count; i++) {
        struct str text = file_line(file, file->line_starts[i]);

        if (str_starts_with(str_trim(text), STR("-"))) {
            indent = str_take(&text, '-');
            break;
        }
    }
    buffer_format(&out, "%.*s- {", STR_ARG(indent));
    add_entry(&out, "rule", mark->finding->rule->id);
    add_entry(&out, "address", mark->finding->address);
    add_entry(&out, "root", path_relative(arena, path_folder(arena, file->path), deployment->root));
    add_entry(&out, "environment", deployment->environment);
    buffer_format(&out, "reason: " REASON "}%s", ending);
    return buffer_text(&out);
}

/* The file may be laid out in another way, or be a layer that is not allowed to waive. */
static bool takes_effect(struct server *server, const struct mark *mark, struct span at,
                         struct str entry)
{
    struct arena *arena = arena_child(server->scratch);
    struct overlay *overlay = overlay_new(arena, arena_overlay(arena));
    struct str old = at.file->text;
    struct diags diags = {.arena = arena};
    struct placement placement = {&mark->judged->deployment};

    overlay_put(overlay, at.file->path,
                str_format(arena, "%.*s%s%.*s", STR_ARG(str_slice(old, 0, at.start)), entry.ptr,
                           STR_ARG(str_slice(old, at.start, old.len))));
    arena_set_overlay(arena, overlay);
    struct input *input = workspace_open(server, mark->judged, false, &diags);
    const struct input_result *result =
        input && project_place(project_new(arena, &server->settings), input, &placement)
            ? project_judge(arena, &placement, input)
            : NULL;
    bool waives = result && result->summary.waived > mark->judged->result->summary.waived;

    arena_reset(arena);
    return waives;
}

/* Empty for one that the editor could create. NULL when it cannot be had. */
static const struct file *config_at(struct server *server, struct str path)
{
    struct arena *arena = server->scratch;

    if (disk_kind(arena, path) != DISK_MISSING)
        return disk_read_file(arena, path, &(struct diags){arena});
    return server->may_create_files ? file_new(arena, path, STR("")) : NULL;
}

static bool may_hold_waiver(struct server *server, const struct mark *mark, struct str path)
{
    const struct file *file = config_at(server, path);
    size_t line;

    if (!file)
        return false;
    struct str entry = entry_for(server->scratch, file, mark, &line);
    return takes_effect(server, mark, file_lines(file, line, line), entry);
}

struct str waiver_home(struct server *server, const struct mark *mark)
{
    struct layers *layers = server->selection->project->layers;
    struct str root = mark->judged->deployment.root;
    struct str top = layers_repository(layers, root);

    /* The repository's own files only: one that it extends is not the author's to edit. */
    for (const struct layer *layer = layers_of_folder(layers, root); layer; layer = layer->outer)
        if (layer->real_path.len &&
            path_is_within(path_folder(server->scratch, layer->real_path), root) &&
            may_hold_waiver(server, mark, layer->real_path))
            return layer->real_path;
    struct str path = path_join(server->scratch, top.len ? top : root, STR(CONFIG_NAME));
    return may_hold_waiver(server, mark, path) ? path : STR("");
}

json_t *waiver_in_config(struct server *server, const struct mark *mark, struct str home)
{
    struct arena *arena = server->scratch;
    const struct file *file = config_at(server, home);
    size_t line;

    if (!file)
        return NULL;
    struct str entry = entry_for(arena, file, mark, &line);
    json_t *edits = insertion(arena, file, line, entry);
    if (disk_kind(arena, home) != DISK_MISSING)
        return json_of_changes(server, home, edits);
    return json_make(arena, "{s[{ssso}{s{sosn}so}]}", "documentChanges", "kind", "create", "uri",
                     json_of_uri(server, home), "textDocument", "uri", json_of_uri(server, home),
                     "version", "edits", edits);
}
