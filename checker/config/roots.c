/* The keys `exclude` and `roots`. */
#include "checker/config/reader.h"
#include "core/path.h"

struct str config_path_pattern(const struct config_reader *reader, struct setting written)
{
    struct str pattern = path_clean(reader->arena, written.text);

    if (pattern.ptr[0] == '/' || str_is(pattern, "..") || str_starts_with(pattern, STR("../")))
        diag_error(reader->diags, written.span,
                   "expected a path below the configuration's folder, such as envs/dev");
    return pattern;
}

void config_read_exclude(const struct config_reader *reader, const struct config_node *node)
{
    struct setting_list *excluded = &reader->config->excluded;

    config_read_texts(reader, node, excluded);
    for (size_t i = 0; i < excluded->count; i++)
        excluded->items[i].text = config_path_pattern(reader, excluded->items[i]);
}

static struct listed_environment read_environment(const struct config_reader *reader,
                                                  const struct config_node *node)
{
    struct str keys[] = {STR_INIT("var_files"), STR_INIT("workspace"), STR_INIT("stage")};
    struct listed_environment environment = {config_key_of(node)};

    if (!str_trim(node->key).len)
        diag_error(reader->diags, node->key_span, "an environment needs a name");
    if (!config_is_mapping(reader, node, "a mapping with keys such as var_files"))
        return environment;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *child = &node->children.items[i];

        if (str_is(child->key, "var_files"))
            config_read_texts(reader, child, &environment.var_files);
        else if (str_is(child->key, "workspace"))
            environment.workspace = config_read_text(reader, child).text;
        else if (str_is(child->key, "stage"))
            environment.stage = config_read_text(reader, child);
        else
            config_refuse_name(reader, config_key_of(child), "key",
                               &(struct str_list){keys, COUNT_OF(keys), COUNT_OF(keys)});
    }
    return environment;
}

static void read_root_key(const struct config_reader *reader, const struct config_node *node,
                          struct listed_root *root)
{
    struct str keys[] = {STR_INIT("path"), STR_INIT("environments")};

    if (str_is(node->key, "path"))
        root->path = config_read_text(reader, node);
    else if (!str_is(node->key, "environments"))
        config_refuse_name(reader, config_key_of(node), "key",
                           &(struct str_list){keys, COUNT_OF(keys), COUNT_OF(keys)});
    else if (config_is_mapping(reader, node,
                               "a mapping from an environment's name to its settings"))
        for (size_t i = 0; i < node->children.count; i++)
            LIST_PUSH(reader->arena, &root->environments,
                      read_environment(reader, &node->children.items[i]));
}

/* A text stands for an entry with only a path. */
static void read_root(const struct config_reader *reader, const struct config_node *node)
{
    struct listed_root root = {0};
    size_t earlier_errors = reader->diags->errors;

    if (!value_is_mapping(node->value))
        root.path = config_read_text(reader, node);
    for (size_t i = 0; value_is_mapping(node->value) && i < node->children.count; i++)
        read_root_key(reader, &node->children.items[i], &root);
    if (reader->diags->errors > earlier_errors)
        return;
    if (!root.path.text.len) {
        diag_error(reader->diags, node->span, "this root needs a path");
        return;
    }
    root.path.text = config_path_pattern(reader, root.path);
    LIST_PUSH(reader->arena, &reader->config->roots, root);
}

void config_read_roots(const struct config_reader *reader, const struct config_node *node)
{
    if (!value_is_sequence(node->value) && node->value->kind != VALUE_NULL) {
        config_refuse(reader, node, "a list of roots");
        return;
    }
    for (size_t i = 0; i < node->children.count; i++)
        read_root(reader, &node->children.items[i]);
}
