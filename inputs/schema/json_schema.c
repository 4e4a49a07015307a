#include "inputs/schema/json_schema.h"

struct word {
    struct str text;
    unsigned meaning;
};

static const struct word primitives[] = {
    {STR_INIT("string"), TYPE_STRING},
    {STR_INIT("number"), TYPE_NUMBER},
    {STR_INIT("bool"), TYPE_BOOL},
    {STR_INIT("dynamic"), TYPE_ANY},
    {{0}},
};
static const struct word constructors[] = {
    {STR_INIT("list"), TYPE_LIST},     {STR_INIT("set"), TYPE_SET},   {STR_INIT("map"), TYPE_MAP},
    {STR_INIT("object"), TYPE_OBJECT}, {STR_INIT("tuple"), TYPE_ANY}, {{0}},
};
static const struct word nestings[] = {
    {STR_INIT("list"), TYPE_LIST},    {STR_INIT("set"), TYPE_SET},
    {STR_INIT("map"), TYPE_MAP},      {STR_INIT("single"), TYPE_OBJECT},
    {STR_INIT("group"), TYPE_OBJECT}, {{0}},
};
static const struct word flags[] = {
    {STR_INIT("optional"), SCHEMA_OPTIONAL},
    {STR_INIT("required"), SCHEMA_REQUIRED},
    {STR_INIT("computed"), SCHEMA_COMPUTED},
    {STR_INIT("sensitive"), SCHEMA_SENSITIVE},
    {STR_INIT("write_only"), SCHEMA_WRITE_ONLY},
    {STR_INIT("deprecated"), SCHEMA_DEPRECATED},
    {{0}},
};

static const struct word *find_word(const struct word *words, struct str text)
{
    for (; words->text.len; words++)
        if (str_equal(words->text, text))
            return words;
    return NULL;
}

static const struct json_document *document_of(const struct schema_node *node)
{
    return node->decoder->provider->document;
}

static struct str text_of(const struct schema_node *node, struct json_node json)
{
    return json_text(node->decoder->arena, document_of(node), json);
}

static struct json_cursor enter(const struct schema_node *node, struct json_node json)
{
    return json_enter(document_of(node), json);
}

static struct json_node member_of(const struct schema_node *node, struct json_node json,
                                  const char *name)
{
    for (struct json_cursor at = enter(node, json); json_next(&at);)
        if (str_is(text_of(node, at.key), name))
            return at.value;
    return (struct json_node){0};
}

static void refuse(struct schema_node *node, struct json_node json, const char *cause)
{
    schema_fault(node->decoder->provider->file, json.start, cause, node->decoder->diags);
    node->kind = TYPE_ANY;
}

/* Adds a field for each member of a JSON object. */
static void add_fields(struct schema_node *object, struct json_node json,
                       void (*decode)(struct schema_node *, struct json_node))
{
    if (json.kind != NODE_OBJECT && json.kind != NODE_ABSENT)
        refuse(object, json, "an object must stand here");
    for (struct json_cursor at = enter(object, json); at.named && json_next(&at);) {
        struct schema_node field = schema_child(object, text_of(object, at.key));

        decode(&field, at.value);
        LIST_PUSH(object->decoder->arena, &object->fields, field);
    }
    LIST_SORT(&object->fields, str_compare_items);
}

/* A type is a word, or a pair of a word and what is inside. */
static void decode_type(struct schema_node *node, struct json_node json)
{
    struct json_cursor pair = enter(node, json);
    bool is_pair = json.kind == NODE_ARRAY && json_next(&pair);
    const struct word *word = is_pair ? find_word(constructors, text_of(node, pair.value))
                                      : find_word(primitives, text_of(node, json));

    if (!word || (is_pair && !json_next(&pair))) {
        refuse(node, json, "this is not a type");
        return;
    }
    node->kind = word->meaning;
    if (node->kind == TYPE_OBJECT)
        add_fields(node, pair.value, decode_type);
    else if (node->kind >= TYPE_LIST)
        decode_type(schema_add_element(node), pair.value);
}

static void defer_block(struct schema_node *node, struct json_node owner, struct json_node block)
{
    node->kind = TYPE_OBJECT;
    if (block.kind == NODE_OBJECT)
        node->json = block;
    else
        refuse(node, owner, "the block is missing");
}

static void decode_nesting(struct schema_node *node, struct json_node json, struct json_node block)
{
    struct str mode = text_of(node, member_of(node, json, "nesting_mode"));
    const struct word *word = find_word(nestings, mode);

    if (!word) {
        refuse(node, json, "the nesting_mode is not known");
        return;
    }
    node->kind = word->meaning;
    node->flags |= str_is(mode, "group") ? SCHEMA_NEVER_NULL : 0;
    defer_block(node->kind == TYPE_OBJECT ? node : schema_add_element(node), json, block);
}

static void describe(struct schema_node *node, struct json_node description)
{
    if (description.kind == NODE_STRING)
        node->description = json_source(document_of(node), description);
}

static void decode_block(struct schema_node *node, struct json_node json)
{
    struct json_node block = member_of(node, json, "block");

    node->flags = SCHEMA_BLOCK;
    describe(node, member_of(node, block, "description"));
    decode_nesting(node, json, block);
}

static void decode_attribute(struct schema_node *node, struct json_node json)
{
    struct json_node type = {0};
    bool is_nested = false;

    for (struct json_cursor at = enter(node, json); json_next(&at);) {
        struct str key = text_of(node, at.key);
        const struct word *flag = at.value.kind == NODE_TRUE ? find_word(flags, key) : NULL;

        if (flag) {
            node->flags |= flag->meaning;
        } else if (str_is(key, "description")) {
            describe(node, at.value);
        } else if (str_is(key, "type") || str_is(key, "nested_type")) {
            type = at.value;
            is_nested = !str_is(key, "type");
        }
    }
    if (type.kind == NODE_ABSENT)
        refuse(node, json, "the attribute has no type");
    else if (is_nested)
        decode_nesting(node, type, type);
    else
        decode_type(node, type);
}

void json_schema_decode_root(struct schema_node *root, struct json_node type)
{
    defer_block(root, type, member_of(root, type, "block"));
}

void json_schema_decode_fields(struct schema_node *object)
{
    for (struct json_cursor at = enter(object, object->json); json_next(&at);) {
        if (str_is(text_of(object, at.key), "attributes"))
            add_fields(object, at.value, decode_attribute);
        else if (str_is(text_of(object, at.key), "block_types"))
            add_fields(object, at.value, decode_block);
    }
}

struct loader {
    struct arena *arena;
    struct diags *diags;
    struct schema_provider model;
};

static struct str loaded_text(const struct loader *loader, struct json_node node)
{
    return json_text(loader->arena, loader->model.document, node);
}

static struct json_cursor enter_object(const struct loader *loader, struct json_node node)
{
    if (node.kind != NODE_OBJECT) {
        schema_fault(loader->model.file, node.start, "an object must stand here", loader->diags);
        node = (struct json_node){0};
    }
    return json_enter(loader->model.document, node);
}

static bool read_mode(struct str section, enum resource_mode *mode)
{
    static const char *const sections[] = {
        [MODE_MANAGED] = "resource_schemas",
        [MODE_DATA] = "data_source_schemas",
        [MODE_EPHEMERAL] = "ephemeral_resource_schemas",
        [MODE_ACTION] = "action_schemas",
    };

    for (*mode = MODE_MANAGED; *mode <= MODE_ACTION; ++*mode)
        if (str_is(section, sections[*mode]))
            return true;
    return false;
}

static int compare_types(const void *a, const void *b)
{
    const struct schema_type *x = a;
    const struct schema_type *y = b;
    int order = str_compare(x->name, y->name);

    return order ? order : (x->json.start > y->json.start) - (x->json.start < y->json.start);
}

static struct schema_provider *list_provider(const struct loader *loader, struct json_cursor entry)
{
    struct schema_provider *provider = arena_copy(loader->arena, &loader->model, sizeof *provider);

    provider->address = loaded_text(loader, entry.key);
    for (struct json_cursor section = enter_object(loader, entry.value); json_next(&section);) {
        struct schema_type type = {.provider = provider};

        if (!read_mode(loaded_text(loader, section.key), &type.mode))
            continue;
        for (struct json_cursor at = enter_object(loader, section.value); json_next(&at);) {
            type.name = loaded_text(loader, at.key);
            type.json = at.value;
            LIST_PUSH(loader->arena, &provider->types, type);
        }
    }
    LIST_SORT(&provider->types, compare_types);
    return provider;
}

void json_schema_load(struct arena *arena, struct schema *schema, struct schema_provider model,
                      struct diags *diags)
{
    struct json_document *document = NEW(arena, struct json_document);
    struct loader loader = {arena, diags, model};
    struct str text = model.file->text;
    struct json_node providers = {0};
    struct str version = {0};
    struct json_error error;

    if (!json_scan(arena, text, text.len - file_skip_bom(text).len, document, &error)) {
        schema_fault(model.file, error.offset, error.cause, diags);
        return;
    }
    loader.model.document = document;
    for (struct json_cursor at = json_enter(document, document->root); json_next(&at);) {
        if (str_is(loaded_text(&loader, at.key), "provider_schemas"))
            providers = at.value;
        else if (str_is(loaded_text(&loader, at.key), "format_version"))
            version = loaded_text(&loader, at.value);
    }
    if (providers.kind == NODE_ABSENT)
        schema_fault(model.file, document->root.start, "it has no provider_schemas", diags);
    else if (!str_starts_with(version, STR("0.")) && !str_starts_with(version, STR("1.")))
        schema_fault(model.file, document->root.start, "its format_version is not 0.x or 1.x",
                     diags);
    else
        for (struct json_cursor at = enter_object(&loader, providers); json_next(&at);)
            LIST_PUSH(arena, &schema->providers, list_provider(&loader, at));
}
