#include "inputs/terragrunt/json_config.h"

#include "inputs/source/config.h"
#include "inputs/source/json_expr.h"

/* The blocks that cannot also be written as attributes, as `generate` and `remote_state` can. */
static const struct block_rule {
    const char *within;
    const char *type;
    bool is_labelled;
} block_rules[] = {
    {"", "locals", false},
    {"", "terraform", false},
    {"", "include", true},
    {"", "dependency", true},
    {"", "feature", true},
    {"", "exclude", false},
    {"terraform", "extra_arguments", true},
};

static void read_body(struct json_file *json, const struct expr *object, struct str within,
                      struct body *body);

static struct name name_of(const struct expr_pair *pair)
{
    return (struct name){expr_literal_text(pair->key), pair->key->span};
}

/* An `include` may lack its label, and then has its `path` where the labels would be. */
static bool is_bare_include(const struct block *head, const struct expr *object)
{
    for (size_t i = 0; str_is(head->type.text, "include") && i < object->pairs.count; i++)
        if (str_is(name_of(&object->pairs.items[i]).text, "path") &&
            object->pairs.items[i].value->kind != EXPR_OBJECT)
            return true;
    return false;
}

static void read_blocks(struct json_file *json, const struct expr *expr, bool wants_label,
                        struct block head, struct body *body)
{
    if (expr->kind == EXPR_TUPLE) {
        for (size_t i = 0; i < expr->items.count; i++)
            read_blocks(json, expr->items.items[i], wants_label, head, body);
    } else if (expr->kind != EXPR_OBJECT) {
        if (expr->kind != EXPR_LITERAL || expr->literal->kind != VALUE_NULL)
            diag_error(json->diags, head.type.span,
                       "a %.*s block must be an object, or an array of objects",
                       STR_ARG(head.type.text));
    } else if (wants_label && !is_bare_include(&head, expr)) {
        for (size_t i = 0; i < expr->pairs.count; i++) {
            head.labels = (struct name_list){0};
            LIST_PUSH(json->arena, &head.labels, name_of(&expr->pairs.items[i]));
            read_blocks(json, expr->pairs.items[i].value, false, head, body);
        }
    } else {
        head.span = expr->span;
        read_body(json, expr, head.type.text, &head.body);
        LIST_PUSH(json->arena, &body->blocks, arena_copy(json->arena, &head, sizeof head));
    }
}

static const struct block_rule *block_rule(struct str within, struct str type)
{
    for (size_t i = 0; i < COUNT_OF(block_rules); i++)
        if (str_is(within, block_rules[i].within) && str_is(type, block_rules[i].type))
            return &block_rules[i];
    return NULL;
}

static void read_body(struct json_file *json, const struct expr *object, struct str within,
                      struct body *body)
{
    struct table seen = {.arena = json->arena};

    for (size_t i = 0; i < object->pairs.count; i++) {
        const struct expr_pair *pair = &object->pairs.items[i];
        struct name name = name_of(pair);
        const struct block_rule *rule = block_rule(within, name.text);
        bool has_place = pair->value->span.file == name.span.file;

        if (str_is(name.text, "//"))
            continue;
        if (rule)
            read_blocks(json, pair->value, rule->is_labelled, (struct block){.type = name}, body);
        else if (!table_add(&seen, name.text))
            diag_error(json->diags, name.span, "\"%.*s\" is set twice", STR_ARG(name.text));
        else
            LIST_PUSH(
                json->arena, &body->arguments,
                (struct argument){name, pair->value,
                                  has_place ? span_join(name.span, pair->value->span) : name.span});
    }
}

struct body *json_config_parse(struct arena *arena, const struct file *file, struct diags *diags)
{
    struct json_file json = {.arena = arena, .file = file, .diags = diags};
    struct body *body = NEW(arena, struct body);
    size_t errors = diags->errors;
    struct json_error error;

    if (!json_scan(arena, file->text, file->text.len - file_skip_bom(file->text).len,
                   &json.document, &error))
        diag_error(diags, (struct span){file, (uint32_t)error.offset, (uint32_t)error.offset},
                   "not valid JSON: %s", error.cause);
    else if (json.document.root.kind != NODE_OBJECT)
        diag_error_in(diags, file->path, "the file must hold a JSON object");
    else
        read_body(&json, json_expr(&json, json.document.root, STRINGS_ARE_TEMPLATES), STR(""),
                  body);
    return diags->errors == errors ? body : NULL;
}
