/* Completion in rule files. The line is half typed, so this reads the text and not a tree. */
#include "checker/roots.h"
#include "core/text.h"
#include "inputs/schema/reader.h"
#include "lexer/keywords.h"
#include "lsp/server.h"

enum item_kind {
    ITEM_FUNCTION = 3,
    ITEM_FIELD = 5,
    ITEM_VARIABLE = 6,
    ITEM_CLASS = 7,
    ITEM_MODULE = 9,
    ITEM_KEYWORD = 14,
};

/* How far a name is followed through `for` and `let`, which may name one another. */
enum { MOST_STEPS = 16 };

struct completer {
    struct arena *arena;
    const struct pack *pack; /* may be NULL */
    struct schema_reader *schemas;
    struct str before; /* the text up to the name that is being typed */
    struct str typed;
    struct table offered;
    json_t *items;
};

struct node_list LIST(struct schema_node *);

static void offer(struct completer *completer, struct str name, enum item_kind kind,
                  struct str detail)
{
    struct arena *arena = completer->arena;

    if (str_starts_with(name, completer->typed) && table_add(&completer->offered, name))
        json_push(arena, completer->items,
                  json_make(arena, "{sosiso}", "label", json_from_text(arena, name), "kind", kind,
                            "detail", json_from_text(arena, detail)));
}

static struct str take_name_back(struct str *text)
{
    size_t end = text->len;

    while (text->len && text_continues_name(*text, text->len - 1))
        text->len--;
    return (struct str){text->ptr + text->len, end - text->len};
}

static bool skip_back(struct str *text, struct str tail)
{
    bool is_there = str_ends_with(*text, tail);

    text->len -= is_there ? tail.len : 0;
    return is_there;
}

static size_t find_last(struct str text, struct str part)
{
    for (size_t end = text.len; end >= part.len; end--)
        if (str_ends_with(str_slice(text, 0, end), part))
            return end;
    return STR_NOT_FOUND;
}

static void offer_functions(struct completer *completer, struct function_families families)
{
    for (size_t i = 0; i < families.count; i++)
        for (size_t j = 0; j < families.at[i]->count; j++)
            offer(completer, str_of(families.at[i]->rows[j].name), ITEM_FUNCTION,
                  str_of(families.at[i]->rows[j].summary));
}

static void offer_definitions(struct completer *completer, const struct definition_list *list,
                              bool is_own)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct pack_declaration *each = list->items[i]->declaration;

        if (is_own || !str_starts_with(each->name.text, STR("_")))
            offer(completer, each->name.text,
                  each->kind == DECLARATION_FUNC ? ITEM_FUNCTION : ITEM_VARIABLE, STR(""));
    }
}

static void offer_names(struct completer *completer)
{
    const struct pack *pack = completer->pack;

    for (int kind = clause_keywords.first; kind <= declaration_keywords.last; kind++)
        offer(completer, keyword_spelling(kind), ITEM_KEYWORD, STR(""));
    for (size_t i = 0; pack && i < pack->imports.count; i++)
        offer(completer, pack->imports.items[i].name.text, ITEM_MODULE, STR(""));
    if (pack)
        offer_definitions(completer, &pack->definitions, true);
    offer_functions(completer, value_roots());
    offer_functions(completer, input_functions());
    offer_functions(completer, library_families(DIALECT_RULES));
}

static void offer_types(struct completer *completer, struct str line)
{
    line.len = find_last(line, STR("("));
    if (line.len == STR_NOT_FOUND)
        return;
    line.len--;
    struct str name = take_name_back(&line);
    const struct function *root = function_find(input_functions(), name);
    if (!root || !root_takes_types(root))
        return;
    const struct schema_type_list *types = schema_list(completer->schemas, completer->typed);
    for (size_t i = 0; i < types->count; i++)
        if (types->items[i].mode == (str_is(name, "data") ? MODE_DATA : MODE_MANAGED))
            offer(completer, types->items[i].name, ITEM_CLASS, STR(""));
}

/* The expression that the latest `for` or `let` gives the name; empty when there is none. */
static struct str bound_to(const struct completer *completer, struct str name)
{
    struct arena *arena = completer->arena;
    size_t loop = find_last(completer->before, str_format(arena, " %.*s in ", STR_ARG(name)));
    size_t let = find_last(completer->before, str_format(arena, "let %.*s = ", STR_ARG(name)));
    size_t start = loop == STR_NOT_FOUND || (let != STR_NOT_FOUND && let > loop) ? let : loop;
    const struct definition *definition =
        completer->pack ? table_get(&completer->pack->names, name) : NULL;

    if (start == STR_NOT_FOUND)
        return definition && definition->declaration->expr
                   ? span_text(definition->declaration->expr->span)
                   : STR("");
    struct str rest = str_slice(completer->before, start, completer->before.len);
    rest = str_take(&rest, '\n');
    return str_trim(str_take(&rest, '{'));
}

static struct node_list roots_named_in(const struct completer *completer, struct str call)
{
    enum resource_mode mode = str_starts_with(call, STR("data(")) ? MODE_DATA : MODE_MANAGED;
    struct node_list nodes = {0};

    for (str_take(&call, '"'); call.len; str_take(&call, '"')) {
        struct schema_node *root =
            schema_choose(completer->schemas, mode, str_take(&call, '"'), STR("")).root;

        if (root)
            LIST_PUSH(completer->arena, &nodes, root);
    }
    return nodes;
}

/* What the schemas say of the expression that the text ends in. */
static struct node_list nodes_of(const struct completer *completer, struct str text, size_t steps)
{
    struct node_list nodes = {0};

    if (!text.len || steps > MOST_STEPS)
        return nodes;
    if (str_ends_with(text, STR(")")))
        return roots_named_in(completer, text);
    if (str_ends_with(text, STR("]")) && find_last(text, STR("[")) != STR_NOT_FOUND)
        return nodes_of(completer, str_slice(text, 0, find_last(text, STR("[")) - 1), steps + 1);
    struct str name = take_name_back(&text);
    if (!skip_back(&text, STR(".")))
        return nodes_of(completer, bound_to(completer, name), steps + 1);

    struct node_list holders = nodes_of(completer, text, steps + 1);
    if (str_is(name, "values") || str_is(name, "before") || str_is(name, "after"))
        return holders;
    for (size_t i = 0; i < holders.count; i++) {
        struct schema_node *field = schema_field(holders.items[i], name);

        if (field)
            LIST_PUSH(completer->arena, &nodes, schema_innermost(field));
    }
    return nodes;
}

static void offer_members(struct completer *completer, struct str object)
{
    static const char *const of_instances[] = {"address", "index",    "mode", "module",
                                               "name",    "provider", "type", "values"};
    struct str rest = object;
    struct str name = take_name_back(&rest);
    bool is_bare = name.len && !str_ends_with(rest, STR("."));

    if (is_bare && str_is(name, "param")) {
        if (completer->pack)
            offer_definitions(completer, &completer->pack->parameters, true);
        return;
    }
    struct node_list nodes = nodes_of(completer, object, 0);
    if (is_bare && nodes.count && !nodes.items[0]->depth) {
        for (size_t i = 0; i < COUNT_OF(of_instances); i++)
            offer(completer, str_of(of_instances[i]), ITEM_FIELD, STR(""));
        return;
    }
    for (size_t i = 0; i < nodes.count; i++) {
        const struct schema_fields *fields = schema_fields(nodes.items[i]);

        for (size_t j = 0; j < fields->count; j++)
            offer(completer, fields->items[j].name, ITEM_FIELD,
                  schema_description(&fields->items[j]));
    }
}

static void offer_imported(struct completer *completer, struct str name)
{
    const struct import *import = completer->pack ? pack_find_import(completer->pack, name) : NULL;
    const struct pack *pack = import ? import->pack : NULL;

    if (pack)
        offer_definitions(
            completer, pack->builtin || pack->exports.count ? &pack->exports : &pack->definitions,
            false);
}

json_t *rules_completion(struct server *server, struct document *document, const json_t *params)
{
    struct diags diags = {.arena = arena_child(server->scratch)};
    struct arena *arena = diags.arena;
    size_t offset = offset_of_json(document->file, json_object_get(params, "position"));
    struct completer completer = {arena,
                                  rules_pack(server, document, &diags),
                                  schema_reader_new(arena, server->options->schema, &diags),
                                  str_slice(document->file->text, 0, offset),
                                  .offered = {arena},
                                  .items = json_make(arena, "[]")};

    completer.typed = take_name_back(&completer.before);
    struct str rest = completer.before;
    if (skip_back(&rest, STR("\"")))
        offer_types(&completer, rest);
    else if (skip_back(&rest, STR(".")))
        offer_members(&completer, rest);
    else if (skip_back(&rest, STR("::")))
        offer_imported(&completer, take_name_back(&rest));
    else
        offer_names(&completer);
    return json_make(arena, "{sbso}", "isIncomplete", completer.typed.len > 0, "items",
                     completer.items);
}
