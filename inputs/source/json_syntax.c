#include "inputs/source/json_syntax.h"

#include "core/table.h"
#include "inputs/source/json_expr.h"

/* The kind of body that a provider's schema describes, and that of the file itself. */
#define PROVIDED "(provided)"
#define TOP "(top)"

/* A block of Terraform's own. `body` is the kind of body that it has. */
struct block_rule {
    const char *within;
    const char *type;
    size_t labels;
    const char *body;
};

static const struct block_rule block_rules[] = {
    {TOP, "resource", 2, "resource"},
    {TOP, "data", 2, "resource"},
    {TOP, "ephemeral", 2, "resource"},
    {TOP, "action", 2, "resource"},
    {TOP, "provider", 1, PROVIDED},
    {TOP, "variable", 1, "variable"},
    {TOP, "output", 1, "output"},
    {TOP, "module", 1, "module"},
    {TOP, "check", 1, "check"},
    {TOP, "terraform", 0, "terraform"},
    {TOP, "language", 0, "language"},
    {TOP, "symbols", 1, ""},
    {TOP, "moved", 0, "address"},
    {TOP, "import", 0, "address"},
    {TOP, "removed", 0, "address"},
    {"resource", "lifecycle", 0, "lifecycle"},
    {"resource", "connection", 0, ""},
    {"resource", "provisioner", 1, "provisioner"},
    {"resource", "dynamic", 1, "dynamic"},
    {"resource", "_", 0, PROVIDED},
    {"module", "_", 0, ""},
    {PROVIDED, "dynamic", 1, "dynamic"},
    {"dynamic", "content", 0, PROVIDED},
    {"provisioner", "connection", 0, ""},
    {"lifecycle", "precondition", 0, ""},
    {"lifecycle", "postcondition", 0, ""},
    {"lifecycle", "action_trigger", 0, "lifecycle"},
    {"variable", "validation", 0, ""},
    {"output", "precondition", 0, ""},
    {"module", "lifecycle", 0, "lifecycle"},
    {"check", "data", 2, "resource"},
    {"check", "assert", 0, ""},
    {"address", "lifecycle", 0, "lifecycle"},
    {"address", "provisioner", 1, "provisioner"},
    {"terraform", "backend", 1, "settings"},
    {"terraform", "provider_meta", 1, "settings"},
    {"terraform", "required_providers", 0, ""},
    {"terraform", "cloud", 0, "cloud"},
    {"language", "compatible_with", 0, "settings"},
    {"cloud", "workspaces", 0, "settings"},
};

/* Arguments whose strings are not templates; "*" is any. */
static const struct {
    const char *within;
    const char *name;
    enum string_meaning meaning;
} argument_rules[] = {
    {"resource", "provider", STRINGS_ARE_EXPRESSIONS},
    {"resource", "depends_on", STRINGS_ARE_EXPRESSIONS},
    {"output", "depends_on", STRINGS_ARE_EXPRESSIONS},
    {"output", "type", STRINGS_ARE_EXPRESSIONS},
    {"output", "description", STRINGS_ARE_TEXT},
    {"module", "depends_on", STRINGS_ARE_EXPRESSIONS},
    {"module", "providers", STRINGS_ARE_EXPRESSIONS},
    {"variable", "type", STRINGS_ARE_EXPRESSIONS},
    {"variable", "*", STRINGS_ARE_TEXT},
    {"lifecycle", "ignore_changes", STRINGS_ARE_EXPRESSIONS},
    {"lifecycle", "replace_triggered_by", STRINGS_ARE_EXPRESSIONS},
    {"lifecycle", "actions", STRINGS_ARE_EXPRESSIONS},
    {"address", "from", STRINGS_ARE_EXPRESSIONS},
    {"address", "to", STRINGS_ARE_EXPRESSIONS},
    {"terraform", "*", STRINGS_ARE_TEXT},
    {"cloud", "*", STRINGS_ARE_TEXT},
    {"settings", "*", STRINGS_ARE_TEXT},
};

static const struct block_rule *block_rule(const char *within, struct str type)
{
    static const struct block_rule any_at_top = {TOP, "", 0, ""};

    for (size_t i = 0; i < COUNT_OF(block_rules); i++)
        if (str_is(type, block_rules[i].type) && strcmp(within, block_rules[i].within) == 0)
            return &block_rules[i];
    return strcmp(within, TOP) == 0 ? &any_at_top : NULL;
}

static enum string_meaning meaning_of(const char *within, struct str name)
{
    for (size_t i = 0; i < COUNT_OF(argument_rules); i++)
        if (strcmp(within, argument_rules[i].within) == 0 &&
            (argument_rules[i].name[0] == '*' || str_is(name, argument_rules[i].name)))
            return argument_rules[i].meaning;
    return STRINGS_ARE_TEMPLATES;
}

static struct name name_of(const struct json_file *json, struct json_node key)
{
    return (struct name){json_text(json->arena, &json->document, key), json_file_span(json, key)};
}

static void read_body(struct json_file *json, struct json_node node, const char *kind,
                      struct body *body);

/* `head` has the labels that have been met so far. An array repeats any level. */
static void read_blocks(struct json_file *json, struct json_node node,
                        const struct block_rule *rule, struct block head, struct body *body)
{
    if (node.kind == NODE_ARRAY) {
        for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);) {
            head.span.start = head.labels.count < rule->labels ? 0 : at.value.start;
            read_blocks(json, at.value, rule, head, body);
        }
    } else if (node.kind != NODE_OBJECT) {
        if (node.kind != NODE_NULL)
            diag_error(json->diags, json_file_span(json, node),
                       "a %.*s block must be an object, or an array of objects",
                       STR_ARG(head.type.text));
    } else if (head.labels.count < rule->labels) {
        for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);) {
            struct block labelled = head;

            labelled.labels = (struct name_list){0};
            for (size_t i = 0; i < head.labels.count; i++)
                LIST_PUSH(json->arena, &labelled.labels, head.labels.items[i]);
            LIST_PUSH(json->arena, &labelled.labels, name_of(json, at.key));
            labelled.span.start = at.key.start;
            read_blocks(json, at.value, rule, labelled, body);
        }
    } else {
        head.span.end = node.end;
        read_body(json, node, rule->body, &head.body);
        LIST_PUSH(json->arena, &body->blocks, arena_copy(json->arena, &head, sizeof head));
    }
}

/* Whether a member `name` lies at or below the node, and below that the rest of the names. */
static bool holds_names(const struct json_file *json, struct json_node node,
                        const char *const *names)
{
    for (struct json_cursor at = json_enter(&json->document, node); *names && json_next(&at);)
        if (holds_names(json, at.value, names + str_is(name_of(json, at.key).text, *names)))
            return true;
    return !*names;
}

static bool holds_dynamic(const struct json_file *json, struct json_node node)
{
    static const char *const content[] = {"dynamic", "content", NULL};
    static const char *const for_each[] = {"dynamic", "for_each", NULL};

    return holds_names(json, node, content) && holds_names(json, node, for_each);
}

static void add_labels(const struct json_file *json, struct json_node node, struct table *names)
{
    for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);) {
        if (node.kind == NODE_ARRAY)
            add_labels(json, at.value, names);
        else
            table_add(names, name_of(json, at.key).text);
    }
}

/* The names in a provider's part of a body that can only be those of blocks. */
static void find_blocks(const struct json_file *json, struct json_node node, struct table *blocks)
{
    struct table seen = {.arena = json->arena};

    for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);) {
        struct str name = name_of(json, at.key).text;

        if (str_is(name, "dynamic"))
            add_labels(json, at.value, blocks);
        else if (at.value.kind >= NODE_ARRAY &&
                 (!table_add(&seen, name) || holds_dynamic(json, at.value)))
            table_add(blocks, name);
    }
}

static void read_body(struct json_file *json, struct json_node node, const char *kind,
                      struct body *body)
{
    static const struct block_rule provided = {PROVIDED, "", 0, PROVIDED};
    struct table blocks = {.arena = json->arena};
    struct table arguments = {.arena = json->arena};

    if (block_rule(kind, STR("dynamic")) && strcmp(kind, TOP) != 0)
        find_blocks(json, node, &blocks);
    for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);) {
        struct name name = name_of(json, at.key);
        const struct block_rule *rule = block_rule(kind, name.text);
        struct span span = span_join(name.span, json_file_span(json, at.value));

        if (str_is(name.text, "//"))
            continue;
        if (rule || table_get(&blocks, name.text))
            read_blocks(json, at.value, rule ? rule : &provided,
                        (struct block){.type = name, .span = span}, body);
        else if (!table_add(&arguments, name.text))
            diag_error(json->diags, name.span, "\"%.*s\" is set twice", STR_ARG(name.text));
        else
            LIST_PUSH(json->arena, &body->arguments,
                      (struct argument){
                          name, json_expr(json, at.value, meaning_of(kind, name.text)), span});
    }
}

static void read_root(struct json_file *json, struct json_node node, const char *kind,
                      struct body *body)
{
    if (node.kind == NODE_OBJECT)
        read_body(json, node, kind, body);
    else if (node.kind != NODE_ARRAY)
        diag_error(json->diags, json_file_span(json, node), "the file must hold a JSON object");
    else
        for (struct json_cursor at = json_enter(&json->document, node); json_next(&at);)
            read_root(json, at.value, kind, body);
}

static struct body *parse(struct json_file json, const char *kind)
{
    struct str text = json.file->text;
    struct body *body = NEW(json.arena, struct body);
    size_t errors = json.diags->errors;
    struct json_error error;

    if (json_scan(json.arena, text, text.len - file_skip_bom(text).len, &json.document, &error))
        read_root(&json, json.document.root, kind, body);
    else
        diag_error(json.diags,
                   (struct span){json.file, (uint32_t)error.offset, (uint32_t)error.offset},
                   "not valid JSON: %s", error.cause);
    return json.diags->errors == errors ? body : NULL;
}

struct body *json_parse_module(struct arena *arena, const struct file *file, struct diags *diags)
{
    return parse((struct json_file){.arena = arena, .file = file, .diags = diags}, TOP);
}

struct body *json_parse_values(struct arena *arena, const struct file *file, struct diags *diags)
{
    return parse((struct json_file){.arena = arena, .file = file, .diags = diags}, "settings");
}
