/* The key `approvers`. */
#include "checker/config/reader.h"

static void read_key(const struct config_reader *reader, const struct config_node *node,
                     struct approver *approver)
{
    struct str keys[] = {STR_INIT("name"), STR_INIT("key"), STR_INIT("rules")};

    if (str_is(node->key, "name")) {
        approver->name = config_read_text(reader, node);
    } else if (str_is(node->key, "key")) {
        approver->key = config_read_public_key(reader, node, &approver->key_pin);
        if (str_starts_with(approver->key, STR("env://")))
            diag_error(reader->diags, node->span,
                       "expected a file: whoever can set a variable could approve");
    } else if (str_is(node->key, "rules")) {
        config_read_texts(reader, node, &approver->rules);
        if (!approver->rules.count)
            diag_error(reader->diags, node->key_span, "list a rule, or leave this out for all");
    } else {
        config_refuse_name(reader, config_key_of(node), "key",
                           &(struct str_list){keys, COUNT_OF(keys), COUNT_OF(keys)});
    }
}

static void read_approver(const struct config_reader *reader, const struct config_node *node)
{
    struct approver approver = {0};
    size_t earlier_errors = reader->diags->errors;

    if (!value_is_mapping(node->value))
        config_refuse(reader, node, "an approver with a name and a key");
    for (size_t i = 0; value_is_mapping(node->value) && i < node->children.count; i++)
        read_key(reader, &node->children.items[i], &approver);
    if (reader->diags->errors > earlier_errors)
        return;
    if (!approver.rules.count)
        LIST_PUSH(reader->arena, &approver.rules, (struct setting){STR("*"), node->span});
    if (!approver.name.text.len || !approver.key.len)
        diag_error(reader->diags, node->span, "this approver needs a %s",
                   approver.key.len ? "name" : "key");
    else
        LIST_PUSH(reader->arena, &reader->config->waivers.approvers, approver);
}

void config_read_approvers(const struct config_reader *reader, const struct config_node *node)
{
    if (!value_is_sequence(node->value) && node->value->kind != VALUE_NULL) {
        config_refuse(reader, node, "a list of approvers");
        return;
    }
    for (size_t i = 0; i < node->children.count; i++)
        read_approver(reader, &node->children.items[i]);
}
