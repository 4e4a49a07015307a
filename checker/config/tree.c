#include "checker/config/tree.h"

#include <yaml.h>

#include "core/table.h"
#include "core/text.h"
#include "eval/yaml.h"
#include "eval/yaml_scalar.h"

/* Aliases may add this many nodes to the one that each byte of the file could be. */
enum { MOST_REPEATED_NODES = 100000 };

struct builder {
    struct arena *arena;
    struct diags *diags;
    const struct file *file;
    yaml_document_t document;
    struct LIST(uint32_t) offsets; /* of each code point, which is what libyaml counts */
    size_t nodes_left;
};

static void index_code_points(struct builder *builder)
{
    struct str text = builder->file->text;

    for (struct str rest = file_skip_bom(text);; text_take_code_point(&rest)) {
        LIST_PUSH(builder->arena, &builder->offsets, (uint32_t)(text.len - rest.len));
        if (!rest.len)
            break;
    }
}

static uint32_t offset_of(const struct builder *builder, yaml_mark_t mark)
{
    size_t last = builder->offsets.count - 1;

    return builder->offsets.items[mark.index < last ? mark.index : last];
}

static struct span span_between(const struct builder *builder, yaml_mark_t start, yaml_mark_t end)
{
    return (struct span){builder->file, offset_of(builder, start), offset_of(builder, end)};
}

static struct span span_at(const struct file *file, struct position position)
{
    size_t line = position.line < file->line_count ? position.line : file->line_count;
    struct str rest = file_line(file, file->line_starts[line - 1]);

    for (uint32_t column = 1; column < position.column && rest.len; column++)
        text_take_code_point(&rest);
    uint32_t offset = (uint32_t)(rest.ptr - file->text.ptr);
    return (struct span){file, offset, offset};
}

static bool is_decimal(struct str text)
{
    str_take_digits(&text);
    str_skip(&text, STR("."));
    str_take_digits(&text);
    return !text.len;
}

static void build_scalar(struct builder *builder, const yaml_node_t *from, struct config_node *node)
{
    struct arena *arena = builder->arena;
    struct str text = {(const char *)from->data.scalar.value, from->data.scalar.length};
    /* libyaml tags as a string whatever has no tag. */
    bool is_string = from->data.scalar.style != YAML_PLAIN_SCALAR_STYLE ||
                     (str_starts_with(span_text(node->span), STR("!")) &&
                      strcmp((const char *)from->tag, YAML_STR_TAG) == 0);
    const char *cause;

    node->text = text_normalize(arena, str_copy(arena, text));
    node->value = is_string ? NULL : yaml_scalar_value(arena, node->text, STR(""), false, &cause);
    if (!node->value || node->value->kind == VALUE_STRING ||
        (node->value->kind == VALUE_NUMBER && is_decimal(text) &&
         !str_equal(number_text(arena, node->value->number), text)))
        node->value = value_string(arena, node->text);
}

static bool build(struct builder *builder, int id, struct config_node *node);

static bool build_sequence(struct builder *builder, const yaml_node_t *from,
                           struct config_node *node)
{
    struct value_list items = {0};

    for (const int *id = from->data.sequence.items.start; id < from->data.sequence.items.top;
         id++) {
        struct config_node child;

        if (!build(builder, *id, &child))
            return false;
        LIST_PUSH(builder->arena, &node->children, child);
        LIST_PUSH(builder->arena, &items, child.value);
    }
    node->value = value_tuple(builder->arena, &items);
    return true;
}

static bool build_mapping(struct builder *builder, const yaml_node_t *from,
                          struct config_node *node)
{
    struct arena *arena = builder->arena;
    struct table keys = {.arena = arena};
    struct member_list members = {0};
    struct config_node merged = {0};

    for (const yaml_node_pair_t *pair = from->data.mapping.pairs.start;
         pair < from->data.mapping.pairs.top; pair++) {
        struct config_node key;
        struct config_node child;

        if (!build(builder, pair->key, &key) || !build(builder, pair->value, &child))
            return false;
        child.key = key.text;
        child.key_span = key.span;
        if (!table_add(&keys, key.text))
            diag_error(builder->diags, key.span, "the key \"%.*s\" is repeated", STR_ARG(key.text));
        else if (str_is(key.text, "<<"))
            merged = child;
        else
            LIST_PUSH(arena, &node->children, child);
    }
    for (size_t i = 0; i < merged.children.count; i++)
        if (table_add(&keys, merged.children.items[i].key))
            LIST_PUSH(arena, &node->children, merged.children.items[i]);
    for (size_t i = 0; i < node->children.count; i++)
        LIST_PUSH(arena, &members,
                  (struct member){node->children.items[i].key, node->children.items[i].value});
    node->value = value_object(arena, &members);
    return true;
}

static bool build(struct builder *builder, int id, struct config_node *node)
{
    const yaml_node_t *from = yaml_document_get_node(&builder->document, id);

    *node = (struct config_node){.span = span_between(builder, from->start_mark, from->end_mark)};
    if (!builder->nodes_left--) {
        diag_error(builder->diags, node->span, "aliases repeat more than the limit of %d values",
                   MOST_REPEATED_NODES);
        return false;
    }
    if (from->type == YAML_SEQUENCE_NODE)
        return build_sequence(builder, from, node);
    if (from->type == YAML_MAPPING_NODE)
        return build_mapping(builder, from, node);
    build_scalar(builder, from, node);
    return true;
}

static void load(struct builder *builder, struct config_node *top)
{
    struct str text = builder->file->text;
    yaml_parser_t parser;

    index_code_points(builder);
    arena_require(builder->arena, yaml_parser_initialize(&parser) ? builder : NULL);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.ptr, text.len);
    if (yaml_parser_load(&parser, &builder->document)) {
        build(builder, 1, top);
        yaml_document_delete(&builder->document);
    } else {
        diag_error(builder->diags, span_between(builder, parser.problem_mark, parser.problem_mark),
                   "invalid YAML: %s", parser.context ? parser.context : "out of memory");
    }
    yaml_parser_delete(&parser);
}

/* The shared decoder goes first: it refuses cycles and deep nesting, which libyaml would load. */
static bool has_sound_document(struct arena *arena, const struct file *file, struct diags *diags)
{
    size_t invalid = text_find_invalid(file->text);
    struct yaml_error error;

    if (invalid != STR_NOT_FOUND) {
        diag_error(diags, (struct span){file, (uint32_t)invalid, (uint32_t)invalid},
                   "the file must be saved as UTF-8");
        return false;
    }
    if (yaml_decode(arena, file->text, &error))
        return true;
    if (error.is_empty)
        return false;
    struct span span = span_at(file, error.position);
    struct diag *diag = diag_error(diags, span, "invalid YAML: %s", error.cause);
    struct str line = file_line(file, span.start);
    if (str_contains(line, STR("\t")))
        diag_hint(diags, diag, "indent with spaces, not tabs");
    else if (!error.is_limit && strpbrk(str_copy(arena, line).ptr, "*["))
        diag_hint(diags, diag, "put globs and addresses in single quotes");
    return false;
}

const struct config_node *config_tree_read(struct arena *arena, const struct file *file,
                                           struct diags *diags)
{
    struct builder builder = {.arena = arena,
                              .diags = diags,
                              .file = file,
                              .nodes_left = file->text.len + MOST_REPEATED_NODES};
    struct config_node *top = NEW(arena, struct config_node);
    size_t earlier_errors = diags->errors;

    top->value = &value_null;
    if (has_sound_document(arena, file, diags))
        load(&builder, top);
    return diags->errors == earlier_errors ? top : NULL;
}
