#include "inputs/editing/schema_path.h"

#include "inputs/input.h"
#include "inputs/schema/reader.h"

struct schema_path schema_path_of(struct arena *arena, const struct instance *instance,
                                  struct attribute_path path)
{
    struct path_step *steps = NEW_ARRAY(arena, struct path_step, 2 * path.count);
    struct schema_node **holders = NEW_ARRAY(arena, struct schema_node *, 2 * path.count);
    struct schema_node *holder =
        schema_choose(instance->input->schemas, instance->mode, instance->type, instance->provider)
            .root;
    size_t count = 0;

    for (size_t i = 0; i < path.count; i++) {
        holders[count] = holder;
        steps[count++] = path.at[i];
        if (!path.at[i].name.ptr)
            continue;
        struct schema_node *field = holder ? schema_field(holder, path.at[i].name) : NULL;
        bool is_block = field && field->flags & SCHEMA_BLOCK && field->kind != TYPE_MAP;

        holder = is_block ? schema_innermost(field) : NULL;
        if (is_block && i + 1 < path.count && path.at[i + 1].name.ptr)
            steps[count++] = (struct path_step){0};
    }
    return (struct schema_path){{steps, count}, holders};
}

static void refuse_incomplete(struct schema_node *block, struct str given, struct change *change)
{
    const struct schema_fields *fields = schema_fields(block);

    for (size_t i = 0; i < fields->count; i++)
        if ((fields->items[i].flags & (SCHEMA_REQUIRED | SCHEMA_UNLISTED)) == SCHEMA_REQUIRED &&
            !str_equal(fields->items[i].name, given))
            change_refuse(change, "the new block would also need %.*s",
                          STR_ARG(fields->items[i].name));
}

bool schema_path_allows_adding(const struct schema_path *path, size_t steps, struct change *change)
{
    size_t first = path->path.count - steps;

    for (size_t i = first; i < path->path.count; i++) {
        struct str name = path->path.at[i].name;
        struct schema_node *holder = name.ptr ? path->holders[i] : NULL;
        const struct schema_node *field = holder ? schema_listed_field(holder, name) : NULL;

        if (holder && !(field && field->flags & (SCHEMA_BLOCK | SCHEMA_REQUIRED | SCHEMA_OPTIONAL)))
            change_refuse(change, "the provider takes no argument %.*s there", STR_ARG(name));
        if (holder && i > first)
            refuse_incomplete(holder, name, change);
    }
    return !change->refusal.len;
}
