#include "inputs/schema/node.h"

#include <stdlib.h>

#include "inputs/schema/compact.h"
#include "inputs/schema/json_schema.h"

struct schema_decoder *
schema_decoder_new(struct arena *arena, const struct schema_provider *provider, struct diags *diags)
{
    struct schema_decoder decoder = {arena, diags, provider, .holds_secrets = {.arena = arena}};

    return arena_copy(arena, &decoder, sizeof decoder);
}

struct schema_node schema_child(const struct schema_node *parent, struct str name)
{
    return (struct schema_node){
        .name = name, .decoder = parent->decoder, .depth = (unsigned short)(parent->depth + 1)};
}

struct schema_node *schema_add_element(struct schema_node *collection)
{
    struct schema_node element = schema_child(collection, STR(""));

    return collection->element = arena_copy(element.decoder->arena, &element, sizeof element);
}

struct schema_node *schema_decode(struct schema_decoder *decoder, const struct schema_type *type)
{
    struct schema_node *root = NEW(decoder->arena, struct schema_node);

    *root = (struct schema_node){
        .name = type->name, .kind = TYPE_OBJECT, .decoder = decoder, .text = type->text};
    if (decoder->provider->document)
        json_schema_decode_root(root, type->json);
    return root;
}

static bool has_same_form(const struct schema_node *a, const struct schema_node *b)
{
    return a->kind == b->kind && !((a->flags ^ b->flags) & SCHEMA_BLOCK) &&
           (!a->element || has_same_form(a->element, b->element));
}

static void confirm(struct schema_node *field, struct schema_node *built_in)
{
    unsigned added = field->flags & (SCHEMA_SENSITIVE | SCHEMA_WRITE_ONLY | SCHEMA_DEPRECATED);

    if (!has_same_form(field, built_in)) {
        *field = *built_in;
        field->flags |= added;
        return;
    }
    field->flags = built_in->flags | added;
    for (struct schema_node *part = field; part; part = part->element)
        part->flags |= SCHEMA_CONFIRMED;
    schema_innermost(field)->built_in = schema_innermost(built_in);
}

/* A committed schema adds names and secrets to the built-in one, and takes nothing from it. */
static void merge_built_in(struct schema_node *object)
{
    const struct schema_fields *known = schema_fields(object->built_in);
    size_t own = object->fields.count;

    for (size_t i = 0; i < known->count; i++) {
        struct schema_node *field = own ? bsearch(&known->items[i].name, object->fields.items, own,
                                                  sizeof *field, str_compare_items)
                                        : NULL;

        if (field) {
            confirm(field, &known->items[i]);
            continue;
        }
        LIST_PUSH(object->decoder->arena, &object->fields, known->items[i]);
        object->fields.items[object->fields.count - 1].flags |= SCHEMA_UNLISTED;
    }
    LIST_SORT(&object->fields, str_compare_items);
}

const struct schema_fields *schema_fields(struct schema_node *object)
{
    if (object->kind == TYPE_OBJECT && !object->is_decoded) {
        object->is_decoded = true;
        if (object->decoder->provider->document)
            json_schema_decode_fields(object);
        else
            compact_decode_fields(object);
        if (object->built_in)
            merge_built_in(object);
    }
    return &object->fields;
}

struct schema_node *schema_field(struct schema_node *object, struct str name)
{
    const struct schema_fields *fields = schema_fields(object);

    if (!fields->count)
        return NULL;
    return bsearch(&name, fields->items, fields->count, sizeof *fields->items, str_compare_items);
}

struct schema_node *schema_listed_field(struct schema_node *object, struct str name)
{
    struct schema_node *field = schema_field(object, name);

    return field && !(field->flags & SCHEMA_UNLISTED) ? field : NULL;
}

bool schema_is_trusted(const struct schema_node *node)
{
    return node->decoder->provider->origin != SCHEMA_COMMITTED || node->flags & SCHEMA_CONFIRMED;
}

struct str schema_description(const struct schema_node *node)
{
    if (!node->description.len)
        return STR("");
    return (node->decoder->provider->document ? json_unescape : compact_unquote)(
        node->decoder->arena, node->description);
}

struct schema_node *schema_innermost(struct schema_node *node)
{
    while (node->element)
        node = node->element;
    return node;
}

static bool any_field_holds_secret(struct schema_node *object)
{
    const struct schema_fields *fields = schema_fields(object);

    for (size_t i = 0; i < fields->count; i++)
        if (schema_holds_secret(&fields->items[i]))
            return true;
    return false;
}

/* Some types repeat one block thousands of times, so each text is searched once. */
bool schema_holds_secret(struct schema_node *node)
{
    struct schema_node *object = schema_innermost(node);
    struct schema_decoder *decoder = node->decoder;

    if (node->flags & (SCHEMA_SENSITIVE | SCHEMA_WRITE_ONLY))
        return true;
    if (!object->text.len || object->built_in)
        return any_field_holds_secret(object);
    const bool *known = table_get(&decoder->holds_secrets, object->text);
    if (known)
        return *known;
    bool holds = any_field_holds_secret(object);
    *table_slot(&decoder->holds_secrets, object->text) =
        arena_copy(decoder->arena, &holds, sizeof holds);
    return holds;
}
