#include "inputs/schema/schema.h"

#include "core/disk.h"
#include "inputs/schema/compact.h"
#include "inputs/schema/json_schema.h"

void schema_fault(const struct file *file, size_t offset, const char *cause, struct diags *diags)
{
    struct span span = {file, (uint32_t)offset, (uint32_t)offset};

    diag_hint(diags, diag_error(diags, span, "this is not a provider schema: %s", cause),
              "make it with `tfverdict schema`, after `terraform init`");
}

bool schema_add_file(struct arena *arena, struct schema *schema, struct file file,
                     enum schema_origin origin, struct diags *diags)
{
    struct schema_provider model = {.origin = origin,
                                    .file = arena_copy(arena, &file, sizeof file)};
    size_t errors = diags->errors;

    if (str_starts_with(file.text, STR("\xff\xfe")) || str_starts_with(file.text, STR("\xfe\xff")))
        schema_fault(model.file, 0, "it is in UTF-16, and must be in UTF-8", diags);
    else if (str_starts_with(file_skip_bom(file.text), STR(COMPACT_NAME)))
        compact_load(arena, schema, model, diags);
    else
        json_schema_load(arena, schema, model, diags);
    return diags->errors == errors;
}

struct schema *schema_load(struct arena *arena, const struct str_list *paths, bool with_digests,
                           struct diags *diags)
{
    struct schema *schema = NEW(arena, struct schema);
    size_t errors = diags->errors;

    for (size_t i = 0; i < paths->count; i++) {
        struct file file = {.path = paths->items[i]};

        if (disk_read(arena, file.path, &file.text, diags) &&
            schema_add_file(arena, schema, file, SCHEMA_GIVEN, diags) && with_digests)
            LIST_PUSH(arena, &schema->digests, digest_of(file.text));
    }
    return diags->errors == errors ? schema : NULL;
}

/* Visits the types from the first whose name is not below some text. */
struct type_cursor {
    const struct schema_provider *provider;
    struct str lines;
    size_t position;
};

static struct type_cursor seek(const struct schema_provider *provider, struct str name)
{
    struct type_cursor cursor = {provider, compact_seek(provider->lines, name)};

    for (size_t end = provider->types.count; cursor.position < end;) {
        size_t middle = cursor.position + (end - cursor.position) / 2;

        if (str_compare(provider->types.items[middle].name, name) < 0)
            cursor.position = middle + 1;
        else
            end = middle;
    }
    return cursor;
}

static bool next_type(struct type_cursor *cursor, struct schema_type *type)
{
    if (cursor->position < cursor->provider->types.count) {
        *type = cursor->provider->types.items[cursor->position++];
        return true;
    }
    *type = (struct schema_type){.provider = cursor->provider};
    return compact_take_type(&cursor->lines, type);
}

void schema_types_from(struct arena *arena, const struct schema_provider *provider, struct str head,
                       struct schema_type_list *types)
{
    struct type_cursor cursor = seek(provider, head);

    for (struct schema_type type; next_type(&cursor, &type) && str_starts_with(type.name, head);)
        LIST_PUSH(arena, types, type);
}

struct str schema_name_from(const struct schema_provider *provider, struct str head)
{
    struct type_cursor cursor = seek(provider, head);
    struct schema_type type;

    return next_type(&cursor, &type) ? type.name : STR("");
}

bool schema_find(const struct schema_provider *provider, enum resource_mode mode, struct str name,
                 struct schema_type *type)
{
    struct type_cursor cursor = seek(provider, name);

    while (next_type(&cursor, type) && str_equal(type->name, name))
        if (type->mode == mode)
            return true;
    return false;
}

bool schema_same_provider(struct str a, struct str b)
{
    str_take(&a, '/');
    str_take(&b, '/');
    return str_equal(a, b);
}
