#include "checker/config/reader.h"

#include "core/nearest.h"

void config_refuse(const struct config_reader *reader, const struct config_node *node,
                   const char *wanted)
{
    bool is_null = node->value->kind == VALUE_NULL;

    diag_error(reader->diags, is_null && node->key.len ? node->key_span : node->span,
               "expected %s, not %s", wanted,
               is_null                          ? "nothing"
               : value_is_mapping(node->value)  ? "a mapping"
               : value_is_sequence(node->value) ? "a list"
                                                : "this text");
}

void config_refuse_name(const struct config_reader *reader, struct setting given, const char *kind,
                        const struct str_list *names)
{
    struct nearest search = {.wanted = given.text};
    struct diag *diag =
        diag_error(reader->diags, given.span, "there is no %s \"%.*s\"", kind, STR_ARG(given.text));

    for (size_t i = 0; i < names->count; i++)
        nearest_offer(&search, names->items[i]);
    if (search.best.len)
        diag_hint(reader->diags, diag, "%s", nearest_hint(reader->arena, &search).ptr);
    else if (names->count)
        diag_hint(reader->diags, diag, "choose from %s",
                  str_join(reader->arena, names, STR(", ")).ptr);
}

struct setting config_key_of(const struct config_node *node)
{
    return (struct setting){node->key, node->key_span};
}

struct setting config_read_text(const struct config_reader *reader, const struct config_node *node)
{
    if (node->value->kind == VALUE_NULL || value_is_collection(node->value))
        config_refuse(reader, node, "text");
    else if (!str_trim(node->text).len)
        diag_error(reader->diags, node->span, "this must not be empty");
    else
        return (struct setting){str_trim(node->text), node->span};
    return (struct setting){0};
}

bool config_is_mapping(const struct config_reader *reader, const struct config_node *node,
                       const char *wanted)
{
    if (value_is_mapping(node->value) || node->value->kind == VALUE_NULL)
        return true;
    config_refuse(reader, node, wanted);
    return false;
}

void config_read_texts(const struct config_reader *reader, const struct config_node *node,
                       struct setting_list *list)
{
    bool is_list = value_is_sequence(node->value) || node->value->kind == VALUE_NULL;

    if (value_is_mapping(node->value)) {
        config_refuse(reader, node, "a list");
        return;
    }
    for (size_t i = 0; i < (is_list ? node->children.count : 1); i++) {
        struct setting item = config_read_text(reader, is_list ? &node->children.items[i] : node);

        if (item.text.len)
            LIST_PUSH(reader->arena, list, item);
    }
}
