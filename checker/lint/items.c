/* What is inside a collection, when no name says which member. */
#include "checker/lint/linter.h"

/* The attribute with each node replaced by what `step` gives; those without are dropped. */
static struct variant step_each(struct arena *arena, const struct variant *attribute,
                                struct schema_node *(*step)(struct schema_node *))
{
    struct variant part = *attribute;

    part.selection = (struct type_selection){.subject = attribute->selection.subject};
    for (size_t i = 0; i < attribute->selection.count; i++) {
        struct candidate candidate = attribute->selection.items[i];

        if (!candidate.node || (candidate.node = step(candidate.node)))
            LIST_PUSH(arena, &part.selection, candidate);
    }
    return part;
}

static struct schema_node *any_child(struct schema_node *node)
{
    return node->kind == TYPE_ANY ? node : node->element;
}

static struct schema_node *unwrap_once(struct schema_node *node)
{
    return node->kind == TYPE_LIST || node->kind == TYPE_SET ? node->element : node;
}

static struct schema_node *unwrap_fully(struct schema_node *node)
{
    while (unwrap_once(node) != node)
        node = node->element;
    return node;
}

static bool may_be_object(const struct variant *attribute)
{
    for (size_t i = 0; i < attribute->selection.count; i++) {
        const struct schema_node *node = attribute->selection.items[i].node;

        if (node && node->kind == TYPE_OBJECT)
            return true;
    }
    return false;
}

const struct shape *items_shape(struct arena *arena, const struct shape *collection, bool doubted)
{
    struct variants items = {0};

    for (size_t i = 0; i < collection->count; i++) {
        const struct variant *variant = &collection->items[i];

        if (variant->item)
            variants_add(arena, &items, shape_renew(arena, variant->item, doubted));
        else if (variant->form == FORM_ATTRIBUTE)
            LIST_PUSH(arena, &items, step_each(arena, variant, any_child));
        if (variant->form == FORM_ANY ||
            (variant->form == FORM_ATTRIBUTE && may_be_object(variant)))
            variants_add(arena, &items, &shape_any);
        for (size_t j = 0; j < variant->fields.count; j++)
            variants_add(arena, &items, shape_renew(arena, variant->fields.items[j].shape, true));
    }
    return shape_of_variants(arena, &items);
}

const struct shape *keys_shape(struct arena *arena, const struct shape *collection)
{
    struct variants keys = {0};

    for (size_t i = 0; i < collection->count; i++) {
        const struct variant *variant = &collection->items[i];

        for (size_t j = 0; j < variant->fields.count; j++)
            variants_add(arena, &keys, shape_of_name(arena, variant->fields.items[j].name));
        /* The key of a set's item is the item. */
        if (variant_kinds(variant) & MAY_BE_SEQUENCE)
            variants_add(arena, &keys, &shape_any);
        else if (variant->form == FORM_MAP || variant->form == FORM_ATTRIBUTE)
            variants_add(arena, &keys, &shape_string);
    }
    return shape_of_variants(arena, &keys);
}

const struct shape *unwrapped_shape(struct arena *arena, const struct shape *shape, bool deeply)
{
    struct variants items = {0};

    for (size_t i = 0; i < shape->count; i++) {
        const struct variant *variant = &shape->items[i];

        if (variant->form == FORM_SEQUENCE)
            variants_add(arena, &items,
                         deeply ? unwrapped_shape(arena, variant->item, true)
                                : shape_renew(arena, variant->item, false));
        else if (variant->form == FORM_ATTRIBUTE)
            LIST_PUSH(arena, &items,
                      step_each(arena, variant, deeply ? unwrap_fully : unwrap_once));
        else
            LIST_PUSH(arena, &items, *variant);
    }
    return shape_of_variants(arena, &items);
}

/* `table[r.type]`: only the entries of the types that reach here can be meant. */
static const struct shape *by_type(const struct lint_site *site, const struct variant *table,
                                   struct type_selection types)
{
    struct arena *arena = site->linter->arena;
    struct variants values = {0};

    for (size_t i = 0; i < table->fields.count; i++) {
        struct shape_field field = table->fields.items[i];
        bool is_meant = false;

        for (size_t j = 0; j < types.count && !is_meant; j++)
            is_meant = str_glob(types.items[j].type, field.name.text);
        if (is_meant)
            variants_add(arena, &values, field.shape);
    }
    variants_add(arena, &values, &shape_null);
    return shape_of_variants(arena, &values);
}

static const struct shape *by_key(const struct lint_site *site, const struct shape *collection,
                                  const struct variant *key, enum access access)
{
    struct arena *arena = site->linter->arena;
    struct name word = variant_word(key);

    if (key->form == FORM_NULL)
        return &shape_null;
    if (word.span.file &&
        str_take_digits(&(struct str){word.text.ptr, word.text.len}).len < word.text.len)
        return member_shape(site, collection, word, access);
    if (key->form == FORM_STRING && key->selection.subject && collection->count == 1 &&
        collection->items->form == FORM_RECORD)
        return by_type(site, collection->items, key->selection);
    return shape_either(arena, items_shape(arena, collection, true), &shape_null);
}

/* A position in what the schema or the language says is one object can only give null. */
static bool is_fixed_object(const struct shape *shape)
{
    size_t objects = 0;

    for (size_t at = 0; at < shape->count; at++) {
        const struct variant *each = &shape->items[at];

        for (size_t i = 0; each->form == FORM_ATTRIBUTE && i < each->selection.count;
             i++, objects++)
            if (!each->selection.items[i].node ||
                each->selection.items[i].node->kind != TYPE_OBJECT)
                return false;
        if (each->form == FORM_RECORD && each->noun.len)
            objects++;
        else if (each->form != FORM_ATTRIBUTE && each->form != FORM_NULL)
            return false;
    }
    return objects;
}

const struct shape *index_shape(const struct lint_site *site, const struct shape *collection,
                                const struct shape *key, struct span span)
{
    struct arena *arena = site->linter->arena;
    bool is_position = shape_kinds(key) == MAY_BE_NUMBER;
    struct variants result = {0};
    size_t keys = 0;

    site_doubt(site, key);
    if (!site_expect(site, span, collection,
                     is_position && is_fixed_object(collection) ? MAY_BE_SEQUENCE
                                                                : MAY_BE_COLLECTION,
                     STR("what is indexed")) ||
        !site_expect(site, span, key, MAY_BE_STRING, STR("an index")))
        return &shape_any;
    for (size_t i = 0; i < key->count; i++)
        keys += key->items[i].form != FORM_NULL;
    if (!is_position && !shape_literal(key)) {
        site_doubt(site, collection);
        check_words(site, key, keys_shape(arena, collection));
    }
    for (size_t i = 0; i < key->count; i++)
        variants_add(
            arena, &result,
            by_key(site, collection, &key->items[i], keys == 1 ? ACCESS_OPTIONAL : ACCESS_AMONG));
    return shape_of_variants(arena, &result);
}
