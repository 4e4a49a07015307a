#include "eval/yaml.h"

#include <yaml.h>

#include "core/limits.h"
#include "core/table.h"
#include "eval/yaml_scalar.h"

struct anchor {
    const struct value *value;
    unsigned open; /* how many nodes with this anchor are being read */
};

struct loader {
    struct arena *arena;
    yaml_parser_t parser;
    yaml_event_t event; /* the one being looked at */
    struct table anchors;
    unsigned depth;
    size_t merged; /* members that `<<` has copied */
    struct yaml_error *error;
};

static const struct value *read_node(struct loader *loader);

static struct str text_of(const yaml_char_t *text)
{
    return str_of((const char *)text);
}

static const struct value *fail_at(struct loader *loader, yaml_mark_t mark, const char *cause)
{
    *loader->error =
        (struct yaml_error){{(uint32_t)mark.line + 1, (uint32_t)mark.column + 1}, cause, false};
    return NULL;
}

static const struct value *fail(struct loader *loader, const char *cause)
{
    return fail_at(loader, loader->event.start_mark, cause);
}

static const struct value *fail_on_limit(struct loader *loader)
{
    fail(loader, "it is past the limit on the nesting or size of a value");
    loader->error->is_limit = true;
    return NULL;
}

static bool advance(struct loader *loader)
{
    yaml_parser_t *parser = &loader->parser;

    yaml_event_delete(&loader->event);
    if (yaml_parser_parse(parser, &loader->event))
        return true;
    arena_require(loader->arena, parser->error == YAML_MEMORY_ERROR ? NULL : parser);
    /* A missing colon or quote is noticed only lines later, so point at what lacks it. */
    bool is_unfinished = str_starts_with(str_of(parser->problem), STR("could not find expected")) ||
                         str_is(str_of(parser->problem), "found unexpected end of stream");
    return fail_at(loader, is_unfinished ? parser->context_mark : parser->problem_mark,
                   parser->problem);
}

static const struct value *read_scalar(struct loader *loader)
{
    const yaml_event_t *event = &loader->event;
    struct str text = {(const char *)event->data.scalar.value, event->data.scalar.length};
    bool quoted = event->data.scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
                  event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    const char *cause;
    const struct value *value = yaml_scalar_value(loader->arena, str_copy(loader->arena, text),
                                                  text_of(event->data.scalar.tag), quoted, &cause);

    return value ? value : fail(loader, cause);
}

static const struct value *read_alias(struct loader *loader)
{
    const struct anchor *anchor =
        table_get(&loader->anchors, text_of(loader->event.data.alias.anchor));

    if (!anchor)
        return fail(loader, "an alias names no earlier anchor");
    return anchor->open ? fail(loader, "an alias stands inside its own anchor") : anchor->value;
}

static const struct value *read_sequence(struct loader *loader)
{
    struct str tag = text_of(loader->event.data.sequence_start.tag);
    struct value_list items = {0};

    if (tag.len && !str_is(tag, YAML_SEQ_TAG))
        return fail(loader, "a sequence has a tag that is not supported");
    while (advance(loader)) {
        if (loader->event.type == YAML_SEQUENCE_END_EVENT)
            return value_tuple(loader->arena, &items);
        const struct value *item = read_node(loader);
        if (!item)
            break;
        LIST_PUSH(loader->arena, &items, item);
    }
    return NULL;
}

static bool merge(struct loader *loader, struct member_list *members, const struct value *from)
{
    struct members added = value_members(from);

    if (!value_is_mapping(from))
        return fail(loader, "<< needs a mapping");
    loader->merged += added.count;
    if (loader->merged > LIMIT_VALUE_BYTES / sizeof(struct value))
        return fail_on_limit(loader);
    for (size_t i = 0; i < added.count; i++)
        LIST_PUSH(loader->arena, members, added.at[i]);
    return true;
}

/* OpenTofu takes a list of mappings too, and lets the later ones win. */
static bool merge_each(struct loader *loader, struct member_list *members, const struct value *from)
{
    if (!value_is_sequence(from))
        return merge(loader, members, from);
    loader->error->merges_list = true;
    for (size_t i = 0; i < value_count(from); i++)
        if (!merge(loader, members, value_child(from, i)))
            return false;
    return true;
}

static bool read_key(struct loader *loader, struct str *name)
{
    if (loader->event.type != YAML_SCALAR_EVENT)
        return fail(loader, "a key must be a scalar");
    const struct value *key = read_scalar(loader);
    if (!key)
        return false;
    if (key->kind == VALUE_NULL)
        return fail(loader, "a key must not be null");
    if (key->kind == VALUE_BOOL)
        *name = key->boolean ? STR("true") : STR("false");
    else
        *name = key->kind == VALUE_NUMBER ? number_text(loader->arena, key->number) : key->string;
    return true;
}

static bool read_member(struct loader *loader, struct member_list *members)
{
    struct member member = {0};

    if (!read_key(loader, &member.name))
        return false;
    bool merges = str_is(member.name, "<<") && !loader->event.data.scalar.tag;
    member.value = advance(loader) ? read_node(loader) : NULL;
    if (!member.value)
        return false;
    if (merges)
        return merge_each(loader, members, member.value);
    LIST_PUSH(loader->arena, members, member);
    return true;
}

static const struct value *read_mapping(struct loader *loader)
{
    struct str tag = text_of(loader->event.data.mapping_start.tag);
    struct member_list members = {0};

    if (tag.len && !str_is(tag, YAML_MAP_TAG))
        return fail(loader, "a mapping has a tag that is not supported");
    while (advance(loader)) {
        if (loader->event.type == YAML_MAPPING_END_EVENT)
            return value_object(loader->arena, &members);
        if (!read_member(loader, &members))
            break;
    }
    return NULL;
}

static const struct value *read_anchored(struct loader *loader, const yaml_char_t *name,
                                         const struct value *(*read)(struct loader *))
{
    if (!name)
        return read(loader);
    void **slot = table_slot(&loader->anchors, str_copy(loader->arena, text_of(name)));
    if (!*slot)
        *slot = NEW(loader->arena, struct anchor);
    struct anchor *anchor = *slot;
    anchor->open++;
    anchor->value = read(loader);
    anchor->open--;
    return anchor->value;
}

/* Starts at the node's first event and stops at its last. An alias shares what it names, so
 * aliases that multiply cost nothing until the size gives them away. */
static const struct value *read_node(struct loader *loader)
{
    const yaml_event_t *event = &loader->event;
    const struct value *value;

    if (loader->depth++ > LIMIT_NESTING)
        return fail_on_limit(loader);
    if (event->type == YAML_SCALAR_EVENT)
        value = read_anchored(loader, event->data.scalar.anchor, read_scalar);
    else if (event->type == YAML_SEQUENCE_START_EVENT)
        value = read_anchored(loader, event->data.sequence_start.anchor, read_sequence);
    else if (event->type == YAML_MAPPING_START_EVENT)
        value = read_anchored(loader, event->data.mapping_start.anchor, read_mapping);
    else
        value = read_alias(loader);
    loader->depth--;
    return value && value_is_oversized(value) ? fail_on_limit(loader) : value;
}

/* Steps over the start of the stream, or the end of a document, and looks at what follows. */
static bool expect_after_boundary(struct loader *loader, yaml_event_type_t type, const char *cause)
{
    if (!advance(loader))
        return false;
    return advance(loader) && (loader->event.type == type || fail(loader, cause));
}

static const struct value *read_stream(struct loader *loader)
{
    if (!expect_after_boundary(loader, YAML_DOCUMENT_START_EVENT, "there is no document")) {
        loader->error->is_empty = loader->event.type == YAML_STREAM_END_EVENT;
        return NULL;
    }
    const struct value *value = advance(loader) ? read_node(loader) : NULL;
    if (!value ||
        !expect_after_boundary(loader, YAML_STREAM_END_EVENT, "there is more than one document"))
        return NULL;
    return value;
}

const struct value *yaml_decode(struct arena *arena, struct str text, struct yaml_error *error)
{
    struct loader loader = {.arena = arena, .anchors = {.arena = arena}, .error = error};

    arena_require(arena, yaml_parser_initialize(&loader.parser) ? &loader : NULL);
    yaml_parser_set_input_string(&loader.parser, (const unsigned char *)(text.len ? text.ptr : ""),
                                 text.len);
    const struct value *value = read_stream(&loader);
    /* For a byte that it cannot read, libyaml gives only an offset. */
    if (loader.parser.error == YAML_READER_ERROR)
        error->position = file_position(&(struct file){.text = text}, loader.parser.problem_offset);
    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    return value;
}
