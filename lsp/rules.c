/* Rule files: errors and lint, hover, going to a definition, and formatting. */
#include "checker/lint/lint.h"
#include "checker/outline.h"
#include "checker/policy/loader.h"
#include "checker/policy/packs.h"
#include "checker/roots.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/text.h"
#include "lsp/server.h"
#include "parser/format.h"
#include "parser/parse.h"

static struct str pack_name_of(struct arena *arena, const struct file *file)
{
    const struct rule_file *tree = parse_rules(arena, file, &(struct diags){arena});

    for (size_t i = 0; i < tree->declarations.count; i++)
        if (tree->declarations.items[i]->kind == DECLARATION_PACK)
            return tree->declarations.items[i]->name.text;
    return STR("");
}

/* The policies of the configuration, if one of them holds the file, since it may import any. */
static struct setting_list policies_around(struct server *server, struct arena *arena,
                                           struct str path)
{
    struct layers *layers = layers_new(arena, &server->settings.configs);
    struct setting_list paths = {0};
    bool holds_it = false;

    for (const struct layer *layer = layers_of_folder(layers, path_folder(arena, path)); layer;
         layer = layer->outer) {
        for (size_t i = 0; i < layer->config.policies_of_any_stage.count; i++) {
            struct setting policy = layer->config.policies_of_any_stage.items[i];
            struct str real = disk_real_path(arena, policy.text);

            holds_it |= real.len && path_is_within(real, path);
            LIST_PUSH(arena, &paths, policy);
        }
    }
    return holds_it ? paths : (struct setting_list){0};
}

struct pack *rules_pack(struct server *server, const struct document *document, struct diags *diags)
{
    struct arena *arena = diags->arena;
    struct str name = pack_name_of(arena, document->file);

    documents_overlay(server, arena, false);
    struct setting_list paths = policies_around(server, arena, document->path);
    if (!paths.count) {
        packs_add_neighbours(arena, name, path_folder(arena, document->path), &paths);
        LIST_PUSH(arena, &paths, (struct setting){document->path});
    }
    struct pack_list packs = packs_read(arena, &paths, diags);
    struct pack_list all = packs_with_imported_neighbours(arena, &packs, diags);

    loader_new(arena, &all, diags);
    return packs_find(&packs, name);
}

void rules_check(struct server *server, struct document *document)
{
    struct diags diags = {.arena = arena_child(server->scratch)};
    struct pack *pack = rules_pack(server, document, &diags);

    if (pack && !diags.errors) {
        struct pack_list own = {&pack, 1, 1};
        const struct schema *schema = server->options->schema;

        document->sound = document->file->text;
        lint_packs(diags.arena, &own, schema ? schema : NEW(diags.arena, struct schema), &diags);
    }
    document->diags = (struct diags){.arena = document->arena};
    diags_append(&document->diags, &diags);
}

/* A name, with the pack or the `param.` before it. */
struct word {
    struct str name;
    struct str qualifier;
    bool is_member;
    size_t offset;
};

static size_t start_of_name(struct str text, size_t end)
{
    while (end && text_continues_name(text, end - 1))
        end--;
    return end;
}

static struct word word_at(const struct document *document, const json_t *params)
{
    struct str text = document->file->text;
    size_t end = offset_of_json(document->file, json_object_get(params, "position"));

    while (text_continues_name(text, end))
        end++;
    size_t start = start_of_name(text, end);
    struct str before = str_slice(text, 0, start);
    struct word word = {str_slice(text, start, end), {0}, str_ends_with(before, STR(".")), start};

    if (word.is_member || str_ends_with(before, STR("::"))) {
        before.len -= word.is_member ? 1 : 2;
        word.qualifier = str_slice(before, start_of_name(before, before.len), before.len);
    }
    return word;
}

static const struct definition *definition_of(const struct pack *pack, struct word word)
{
    const struct import *import = pack ? pack_find_import(pack, word.qualifier) : NULL;

    if (word.is_member)
        return pack && str_is(word.qualifier, "param") ? table_get(&pack->params, word.name) : NULL;
    if (word.qualifier.len)
        pack = import ? import->pack : NULL;
    return pack ? table_get(&pack->names, word.name) : NULL;
}

static void find_binding(const struct clause_list *clauses, struct word word, struct span *found)
{
    for (size_t i = 0; i < clauses->count && clauses->items[i]->span.start <= word.offset; i++) {
        const struct clause *clause = clauses->items[i];

        if ((clause->kind != CLAUSE_FOR && clause->kind != CLAUSE_LET && !clause->braced) ||
            (clause->braced && clause->span.end <= word.offset))
            continue;
        if (str_equal(clause->key.text, word.name))
            *found = clause->key.span;
        if (str_equal(clause->name.text, word.name))
            *found = clause->name.span;
        find_binding(&clause->body, word, found);
    }
}

/* Where a rule's `for` or `let`, or a func, binds the name; or nowhere. */
static struct span binding_of(struct arena *arena, const struct file *file, struct word word)
{
    const struct rule_file *tree = parse_rules(arena, file, &(struct diags){arena});
    struct span found = {0};

    for (size_t i = 0; word.name.len && !word.qualifier.len && i < tree->declarations.count; i++) {
        const struct pack_declaration *each = tree->declarations.items[i];

        if (word.offset < each->span.start || word.offset >= each->span.end)
            continue;
        for (size_t j = 0; each->kind == DECLARATION_FUNC && j < each->parameters.count; j++)
            if (str_equal(each->parameters.items[j].text, word.name))
                found = each->parameters.items[j].span;
        find_binding(&each->clauses, word, &found);
    }
    return found;
}

json_t *rules_definition(struct server *server, struct document *document, const json_t *params)
{
    struct diags diags = {.arena = arena_child(server->scratch)};
    struct arena *arena = diags.arena;
    const struct pack *pack = rules_pack(server, document, &diags);
    struct word word = word_at(document, params);
    const struct definition *definition = definition_of(pack, word);
    const struct import *import = pack ? pack_find_import(pack, word.name) : NULL;
    struct span span = binding_of(arena, document->file, word);

    if (!span.file && definition && !definition->pack->builtin)
        span = definition->declaration->name.span;
    if (!span.file && import && import->pack && !import->pack->builtin)
        span = (struct span){import->pack->files.items[0]->file};
    if (!span.file)
        return NULL;
    return json_make(arena, "{soso}", "uri",
                     json_of_uri(server, overlay_path(arena, span.file->path)), "range",
                     json_of_span(arena, span));
}

static const struct function *rules_function(struct str name)
{
    const struct function *function = function_find(value_roots(), name);

    if (!function)
        function = function_find(input_functions(), name);
    return function ? function : function_find(library_families(DIALECT_RULES), name);
}

json_t *rules_hover(struct server *server, struct document *document, const json_t *params)
{
    struct diags diags = {.arena = arena_child(server->scratch)};
    struct word word = word_at(document, params);
    const struct definition *definition = definition_of(rules_pack(server, document, &diags), word);
    const struct function *function = word.qualifier.len ? NULL : rules_function(word.name);
    struct span bound = binding_of(diags.arena, document->file, word);
    struct buffer out = {.arena = diags.arena};
    struct str text = bound.file   ? str_trim(file_line(bound.file, bound.start))
                      : definition ? outline_text(definition->declaration)
                                   : STR("");

    while (text.len)
        buffer_format(&out, "    %s\n", str_copy(out.arena, str_take(&text, '\n')).ptr);
    if (!out.len && function && !word.is_member)
        buffer_format(&out, "`%s`: %s", function->name, function->summary ? function->summary : "");
    return json_of_hover(out.arena, buffer_text(&out));
}

json_t *rules_formatting(struct server *server, struct document *document, const json_t *params)
{
    struct arena *arena = server->scratch;
    const struct file *file = document->file;
    struct str formatted;

    (void)params;
    if (!format_rules(arena, file, &formatted, &(struct diags){arena}))
        return NULL;
    if (str_equal(formatted, file->text))
        return json_make(arena, "[]");
    return json_make(
        arena, "[o]",
        json_of_edit(arena, (struct span){file, 0, (uint32_t)file->text.len}, formatted));
}
