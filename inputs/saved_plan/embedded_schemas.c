/* The messages are rewritten as the JSON of `providers schema -json`, which has a reader. */
#include "inputs/saved_plan/embedded_schemas.h"

#include "core/json/write.h"
#include "inputs/saved_plan/message.h"
#include "inputs/saved_plan/schemas.pb-c.h"
#include "inputs/schema/reader.h"

enum { DEEPEST = 50 };

struct rewriter {
    struct buffer out;
    struct arena *messages;
    size_t depth;
    bool has_failed;
};

/* NULL after noting a failure. */
static const void *unpack(struct rewriter *rewriter, const ProtobufCMessageDescriptor *kind,
                          ProtobufCBinaryData bytes)
{
    const void *message = rewriter->has_failed || rewriter->depth > DEEPEST
                              ? NULL
                              : message_unpack(rewriter->messages, kind, message_text(bytes));

    rewriter->has_failed = !message;
    return message;
}

static void add(struct rewriter *rewriter, const char *text)
{
    buffer_add(&rewriter->out, str_of(text));
}

/* Opens the object that is the value of the member at this position. */
static void open_member(struct rewriter *rewriter, size_t position, ProtobufCBinaryData name)
{
    add(rewriter, position ? "," : "");
    json_write(&rewriter->out, json_from_text(rewriter->out.arena, message_text(name)),
               JSON_ENCODE_ANY);
    add(rewriter, ":{");
}

static void add_nesting(struct rewriter *rewriter, uint64_t nesting)
{
    static const char *const modes[] = {"single", "group", "list", "set", "map"};

    if (nesting < 1 || nesting > COUNT_OF(modes))
        rewriter->has_failed = true;
    else
        buffer_format(&rewriter->out, "\"nesting_mode\":\"%s\",", modes[nesting - 1]);
}

static void add_attributes(struct rewriter *rewriter, Schemas__Attribute *const *attributes,
                           size_t count);

static void add_type(struct rewriter *rewriter, const Schemas__Attribute *attribute)
{
    struct json_document type;
    struct json_error error;

    if (!attribute->has_object) {
        rewriter->has_failed |=
            !json_scan(rewriter->messages, message_text(attribute->type), 0, &type, &error);
        add(rewriter, "\"type\":");
        buffer_add(&rewriter->out, message_text(attribute->type));
        return;
    }
    const Schemas__Object *object =
        unpack(rewriter, &schemas__object__descriptor, attribute->object);
    if (!object)
        return;
    add(rewriter, "\"nested_type\":{");
    add_nesting(rewriter, object->nesting);
    add_attributes(rewriter, object->attributes, object->n_attributes);
    add(rewriter, "}");
}

static void add_attributes(struct rewriter *rewriter, Schemas__Attribute *const *attributes,
                           size_t count)
{
    rewriter->depth++;
    add(rewriter, "\"attributes\":{");
    for (size_t i = 0; i < count; i++) {
        open_member(rewriter, i, attributes[i]->name);
        add(rewriter, attributes[i]->is_required ? "\"required\":true," : "");
        add(rewriter, attributes[i]->is_optional ? "\"optional\":true," : "");
        add(rewriter, attributes[i]->is_computed ? "\"computed\":true," : "");
        add(rewriter, attributes[i]->is_sensitive ? "\"sensitive\":true," : "");
        add(rewriter, attributes[i]->is_write_only ? "\"write_only\":true," : "");
        add_type(rewriter, attributes[i]);
        add(rewriter, "}");
    }
    add(rewriter, "}");
    rewriter->depth--;
}

static void add_block(struct rewriter *rewriter, ProtobufCBinaryData bytes)
{
    const Schemas__Block *block = unpack(rewriter, &schemas__block__descriptor, bytes);

    if (!block)
        return;
    add(rewriter, "\"block\":{");
    add_attributes(rewriter, block->attributes, block->n_attributes);
    add(rewriter, ",\"block_types\":{");
    rewriter->depth++;
    for (size_t i = 0; i < block->n_blocks; i++) {
        open_member(rewriter, i, block->blocks[i]->name);
        add_nesting(rewriter, block->blocks[i]->nesting);
        add_block(rewriter, block->blocks[i]->block);
        add(rewriter, "}");
    }
    rewriter->depth--;
    add(rewriter, "}}");
}

static void add_types(struct rewriter *rewriter, Schemas__TypeEntry *const *types, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        open_member(rewriter, i, types[i]->name);
        if (types[i]->resource && types[i]->resource->schema)
            add_block(rewriter, types[i]->resource->schema->block);
        else
            rewriter->has_failed = true;
        add(rewriter, "}");
    }
}

void embedded_schemas_read(struct input *input, struct str member)
{
    if (!member.len)
        return;
    struct rewriter rewriter = {{.arena = input->arena}, arena_sibling(input->arena)};
    const Schemas__Top *top = message_unpack(rewriter.messages, &schemas__top__descriptor, member);

    add(&rewriter, "{\"format_version\":\"1.0\",\"provider_schemas\":{");
    for (size_t i = 0; top && i < top->n_providers; i++) {
        const Schemas__Provider *provider = top->providers[i]->provider;

        open_member(&rewriter, i, top->providers[i]->address);
        if (provider) {
            add(&rewriter, "\"resource_schemas\":{");
            add_types(&rewriter, provider->resources, provider->n_resources);
            add(&rewriter, "},\"data_source_schemas\":{");
            add_types(&rewriter, provider->data_sources, provider->n_data_sources);
            add(&rewriter, "}");
        }
        add(&rewriter, "}");
    }
    add(&rewriter, "}}");
    if (top && !rewriter.has_failed)
        schema_reader_add(
            input->schemas,
            (struct file){str_format(input->arena, "%.*s (tfschemas)", STR_ARG(input->path)),
                          buffer_text(&rewriter.out)},
            SCHEMA_FOUND);
    arena_free(rewriter.messages);
}
