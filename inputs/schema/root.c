#include "inputs/schema/root.h"

#include "inputs/schema/reader.h"

/* Either the types of one mode, or the fields of one object. */
struct listing {
    struct input *input;
    enum resource_mode mode;
    struct schema_node *object;
};

static const struct value *listing_new(struct listing listing);

static const struct value *describe(struct input *input, struct schema_node *node)
{
    static const char *const kinds[] = {
        [TYPE_ANY] = "any",       [TYPE_BOOL] = "bool",     [TYPE_NUMBER] = "number",
        [TYPE_STRING] = "string", [TYPE_LIST] = "list",     [TYPE_SET] = "set",
        [TYPE_MAP] = "map",       [TYPE_OBJECT] = "object",
    };

    if (node->described)
        return node->described;
    const struct member members[] = {
        {STR("attributes"), listing_new((struct listing){input, .object = schema_innermost(node)})},
        {STR("block"), value_bool(node->flags & SCHEMA_BLOCK)},
        {STR("computed"), value_bool(node->flags & SCHEMA_COMPUTED)},
        {STR("deprecated"), value_bool(node->flags & SCHEMA_DEPRECATED)},
        {STR("description"), value_string(input->arena, schema_description(node))},
        {STR("kind"), value_string(input->arena, str_of(kinds[node->kind]))},
        {STR("optional"), value_bool(node->flags & SCHEMA_OPTIONAL)},
        {STR("required"), value_bool(node->flags & SCHEMA_REQUIRED)},
        {STR("sensitive"), value_bool(node->flags & SCHEMA_SENSITIVE)},
        {STR("write_only"), value_bool(node->flags & SCHEMA_WRITE_ONLY)},
    };

    return node->described = value_record(input->arena, members, COUNT_OF(members));
}

static const struct value *listing_member(void *state, struct str name)
{
    struct listing *listing = state;
    struct schema_node *node =
        listing->object ? schema_field(listing->object, name)
                        : schema_choose(listing->input->schemas, listing->mode, name, STR("")).root;

    return node ? describe(listing->input, node) : NULL;
}

/* With --schema, only what was given; without, the providers in use. */
static bool is_listed(struct input *input, const struct schema_provider *provider)
{
    const struct schema *given = input->options->schema;
    const struct str_list *used = input_providers(input);

    if (given && given->digests.count)
        return provider->origin == SCHEMA_GIVEN;
    for (size_t i = 0; i < used->count; i++)
        if (schema_same_provider(used->items[i], provider->address))
            return true;
    return false;
}

static void listing_names(void *state, struct arena *arena, struct str_list *names)
{
    const struct listing *listing = state;

    for (size_t i = 0; listing->object && i < schema_fields(listing->object)->count; i++)
        LIST_PUSH(arena, names, schema_fields(listing->object)->items[i].name);
    if (listing->object)
        return;
    const struct schema_type_list *types = schema_list(listing->input->schemas, STR(""));
    for (size_t i = 0; i < types->count; i++)
        if (types->items[i].mode == listing->mode &&
            is_listed(listing->input, types->items[i].provider))
            LIST_PUSH(arena, names, types->items[i].name);
}

static const struct value *listing_new(struct listing listing)
{
    static const struct lazy_object reader = {listing_member, listing_names};
    struct arena *arena = listing.input->arena;

    return value_lazy_object(arena, &reader, arena_copy(arena, &listing, sizeof listing));
}

const struct value *schema_value(struct input *input)
{
    const struct member members[] = {
        {STR("data"), listing_new((struct listing){input, MODE_DATA})},
        {STR("resources"), listing_new((struct listing){input, MODE_MANAGED})},
    };

    return value_record(input->arena, members, COUNT_OF(members));
}

const struct value *schema_value_of(const struct instance *instance)
{
    struct input *input = instance->input;
    struct schema_node *root =
        schema_choose(input->schemas, instance->mode, instance->type, instance->provider).root;

    return root ? describe(input, root) : &value_null;
}
