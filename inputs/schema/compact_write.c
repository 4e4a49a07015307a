/* Writes the compact form. Objects are gathered from the leaves up and each distinct one is kept
 * once, so that those which stand in several places can be written once. */
#include "inputs/schema/compact.h"

/* An object is named by a hash of its text, so that a new version of a provider changes only the
 * lines that it must. One as short as this is not worth a line of its own. */
enum { NAME_LENGTH = 4, SHORTEST_SHARED = 20 };

/* In a gathered text, this byte and a name stand for an object. */
#define INNER '\1'

struct object {
    struct str name;
    struct str text;
    size_t uses;
    bool has_line;
};

struct writer {
    struct arena *arena;
    bool with_descriptions;
    struct table by_text;
    struct table by_name;
    struct str_list lines;
};

static void add_quoted(struct buffer *out, struct str text)
{
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.ptr[i];

        if (byte < ' ' || byte == '"' || byte == '%')
            buffer_format(out, "%%%02x", byte);
        else
            buffer_add_char(out, (char)byte);
    }
    buffer_add_char(out, '"');
}

static bool is_plain_name(struct str name)
{
    for (size_t i = 0; i < name.len; i++)
        if (!compact_is_in_name(name.ptr[i]))
            return false;
    return name.len;
}

/* Takes the text before the next inner object, and that object. NULL when there is none. */
static struct object *take_inner(const struct writer *writer, struct str *rest, struct str *before)
{
    *before = str_take(rest, INNER);
    if (!rest->len)
        return NULL;
    struct object *inner = table_get(&writer->by_name, str_slice(*rest, 0, NAME_LENGTH));
    *rest = str_slice(*rest, NAME_LENGTH, rest->len);
    return inner;
}

static void count_uses(const struct writer *writer, struct str text)
{
    struct str before;

    for (struct object *inner; (inner = take_inner(writer, &text, &before));)
        inner->uses++;
}

static struct str unused_name(struct writer *writer, struct str text)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    char *name = arena_bytes(writer->arena, NAME_LENGTH);
    uint64_t hash = str_hash(text);

    do {
        uint64_t rest = hash++;

        for (size_t i = 0; i < NAME_LENGTH; i++, rest /= sizeof digits - 1)
            name[i] = digits[rest % (sizeof digits - 1)];
    } while (table_get(&writer->by_name, (struct str){name, NAME_LENGTH}));
    return (struct str){name, NAME_LENGTH};
}

static const struct object *keep_object(struct writer *writer, struct str text)
{
    struct object *object = table_ensure(&writer->by_text, text, sizeof *object);

    if (!object->text.len) {
        *object = (struct object){unused_name(writer, text), text};
        *table_slot(&writer->by_name, object->name) = object;
        count_uses(writer, text);
    }
    return object;
}

/* Whether one description serves for both versions: values have one form, and the same secrecy. */
static bool is_alike(const struct schema_node *a, const struct schema_node *b)
{
    unsigned telling = SCHEMA_BLOCK | SCHEMA_SENSITIVE | SCHEMA_WRITE_ONLY | SCHEMA_NEVER_NULL;

    return a->kind == b->kind && !((a->flags ^ b->flags) & telling) &&
           (!a->element || is_alike(a->element, b->element));
}

static void add_object(struct writer *writer, struct buffer *out, struct schema_node *node,
                       struct schema_node *previous);

static void add_field(struct writer *writer, struct buffer *out, struct schema_node *field,
                      struct schema_node *previous, unsigned more_flags)
{
    unsigned flags = field->flags | more_flags;
    struct schema_node *node = field;

    if (out->len > 1)
        buffer_add_char(out, ' ');
    (is_plain_name(field->name) ? buffer_add : add_quoted)(out, field->name);
    if (!(flags & SCHEMA_COMPUTED))
        flags &= ~(unsigned)SCHEMA_OPTIONAL;
    for (size_t bit = 0; flags >> bit; bit++)
        if (flags >> bit & 1)
            buffer_add_char(out, COMPACT_FLAGS[bit]);
    for (; node->element; node = node->element)
        buffer_add_char(out, compact_kind_letter(node->kind));
    if (node->kind == TYPE_OBJECT)
        add_object(writer, out, node, previous ? schema_innermost(previous) : NULL);
    else if (node->kind != TYPE_STRING)
        buffer_add_char(out, compact_kind_letter(node->kind));
    if (writer->with_descriptions && schema_description(field).len) {
        buffer_add_char(out, '=');
        add_quoted(out, schema_description(field));
    }
}

static void add_object(struct writer *writer, struct buffer *out, struct schema_node *node,
                       struct schema_node *previous)
{
    struct schema_fields now = *schema_fields(node);
    struct schema_fields then = previous ? *schema_fields(previous) : (struct schema_fields){0};
    bool has_flags = now.count && now.items[0].flags;
    struct buffer text = {.arena = writer->arena};

    buffer_add_char(&text, has_flags ? '{' : '(');
    size_t j = 0;
    for (size_t i = 0; i < now.count; i++) {
        struct schema_node *field = &now.items[i];

        while (j < then.count && str_compare(then.items[j].name, field->name) < 0)
            add_field(writer, &text, &then.items[j++], NULL, SCHEMA_PREVIOUS);
        bool serves_both = j < then.count && str_equal(then.items[j].name, field->name) &&
                           is_alike(field, &then.items[j]);
        add_field(writer, &text, field, serves_both ? &then.items[j++] : NULL, 0);
    }
    while (j < then.count)
        add_field(writer, &text, &then.items[j++], NULL, SCHEMA_PREVIOUS);
    buffer_add_char(&text, has_flags ? '}' : ')');
    buffer_add_char(out, INNER);
    buffer_add(out, keep_object(writer, buffer_text(&text))->name);
}

static void add_line(struct writer *writer, struct str start, struct str text);

static void add_expanded(struct writer *writer, struct buffer *out, struct str text)
{
    struct str before;

    for (struct object *inner; (inner = take_inner(writer, &text, &before));) {
        buffer_add(out, before);
        if (inner->uses == 1 || inner->text.len < SHORTEST_SHARED) {
            add_expanded(writer, out, inner->text);
            continue;
        }
        buffer_format(out, "#%.*s", STR_ARG(inner->name));
        if (!inner->has_line)
            add_line(writer, str_format(writer->arena, "#%.*s ", STR_ARG(inner->name)),
                     inner->text);
        inner->has_line = true;
    }
    buffer_add(out, before);
}

static void add_line(struct writer *writer, struct str start, struct str text)
{
    struct buffer line = {.arena = writer->arena};

    buffer_add(&line, start);
    add_expanded(writer, &line, text);
    LIST_PUSH(writer->arena, &writer->lines, buffer_text(&line));
}

/* The line of a type, with its object still to be expanded. */
static struct str gather_type(struct writer *writer, const struct schema_type *type,
                              const struct schema_type *previous, struct diags *diags)
{
    struct arena *nodes = arena_sibling(writer->arena);
    struct buffer line = {.arena = writer->arena};

    buffer_format(&line, "%.*s %c ", STR_ARG(type->name), COMPACT_MODES[type->mode]);
    add_object(writer, &line, schema_decode(schema_decoder_new(nodes, type->provider, diags), type),
               previous
                   ? schema_decode(schema_decoder_new(nodes, previous->provider, diags), previous)
                   : NULL);
    arena_free(nodes);
    count_uses(writer, buffer_text(&line));
    return buffer_text(&line);
}

static void add_provider(struct buffer *out, struct compact_entry entry, struct diags *diags)
{
    struct arena *arena = out->arena;
    struct writer writer = {arena, entry.with_descriptions, {.arena = arena}, {.arena = arena}};
    struct schema_type_list types = {0};
    struct str_list gathered = {0};

    schema_types_from(arena, entry.provider, STR(""), &types);
    size_t current = types.count;
    if (entry.previous)
        schema_types_from(arena, entry.previous, STR(""), &types);
    for (size_t i = 0; i < types.count; i++) {
        const struct schema_type *type = &types.items[i];
        struct schema_type twin;
        bool has_twin = entry.previous && schema_find(i < current ? entry.previous : entry.provider,
                                                      type->mode, type->name, &twin);

        if (i < current || !has_twin)
            LIST_PUSH(arena, &gathered, gather_type(&writer, type, has_twin ? &twin : NULL, diags));
    }
    for (size_t i = 0; i < gathered.count; i++)
        add_line(&writer, STR(""), gathered.items[i]);
    str_list_sort_unique(&writer.lines);

    buffer_add(
        out, str_trim(str_format(arena, "@provider %.*s %.*s %.*s",
                                 STR_ARG(entry.provider->address), STR_ARG(entry.provider->version),
                                 STR_ARG(entry.previous ? entry.previous->version : STR("")))));
    for (size_t i = 0; i < writer.lines.count; i++)
        buffer_format(out, "\n%.*s", STR_ARG(writer.lines.items[i]));
    buffer_add(out, STR("\n@end\n"));
}

struct str compact_write(struct arena *arena, const struct compact_entry *entries, size_t count,
                         struct diags *diags)
{
    struct buffer out = {.arena = arena};

    buffer_add(&out, STR(COMPACT_HEADER "\n"));
    for (size_t i = 0; i < count; i++)
        add_provider(&out, entries[i], diags);
    return buffer_text(&out);
}
