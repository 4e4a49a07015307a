#include "inputs/join/joins.h"

struct str address_without_own_key(const struct instance *instance)
{
    struct str address = instance->address;
    struct str own = str_slice(address, instance->module.len, address.len);
    size_t key = str_find(own, STR("["));

    return key == STR_NOT_FOUND ? address : str_slice(address, 0, instance->module.len + key);
}

struct str address_within_module(const struct instance *instance)
{
    size_t start = instance->module.len ? instance->module.len + 1 : 0;

    return str_slice(instance->address, start, instance->address.len);
}

static void index_instance(struct joins *joins, struct instance *instance)
{
    struct str resource = address_without_own_key(instance);

    instance_file_under(&joins->instances, instance->address, instance);
    if (resource.len < instance->address.len)
        instance_file_under(&joins->instances, resource, instance);
}

static void group_instance(struct joins *joins, struct instance *instance)
{
    void **slot = table_slot(&joins->group_by_type, instance->type);

    if (!*slot) {
        *slot = arena_copy(joins->arena, &(struct type_group){.type = instance->type},
                           sizeof(struct type_group));
        LIST_PUSH(joins->arena, &joins->groups, (struct type_group *)*slot);
    }
    LIST_PUSH(joins->arena, &((struct type_group *)*slot)->instances, instance);
}

struct joins *joins_of(struct input *input)
{
    if (input->joins)
        return input->joins;
    const struct instance_list *managed = input_view(input, VIEW_RESOURCES);
    struct joins *joins = NEW(input->arena, struct joins);
    struct table empty = {.arena = input->arena};

    *joins = (struct joins){.input = input,
                            .arena = input->arena,
                            .source = input_source(input),
                            .group_by_type = empty,
                            .instances = empty,
                            .indexes = empty,
                            .modules = empty,
                            .configurations = empty};
    for (size_t i = 0; i < managed->count; i++)
        group_instance(joins, managed->items[i]);
    return input->joins = joins;
}

static void index_view(struct joins *joins, enum view view)
{
    const struct instance_list *all = input_view(joins->input, view);

    for (size_t i = 0; i < all->count; i++)
        index_instance(joins, all->items[i]);
}

struct instance_list joins_instances(struct joins *joins, struct str address)
{
    if (!joins->instances.count)
        index_view(joins, VIEW_RESOURCES);
    const struct instance_list *found = table_get(&joins->instances, address);

    /* Data sources cost a plan's prior state, so they wait until one may be meant. */
    if (!found && !joins->has_data && str_contains(address, STR("data."))) {
        joins->has_data = true;
        index_view(joins, VIEW_DATA);
        found = table_get(&joins->instances, address);
    }
    return found ? *found : (struct instance_list){0};
}

const struct value *joins_value_at(struct joins *joins, const struct place *place)
{
    if (!place->parent) {
        struct instance_list found = joins_instances(joins, place->name);

        return found.count ? instance_part(found.items[0], PART_AFTER) : NULL;
    }
    const struct value *whole = joins_value_at(joins, place->parent);

    if (!whole || whole->kind == VALUE_UNKNOWN)
        return whole;
    return place->name.ptr ? value_member(whole, place->name) : value_child(whole, place->index);
}

struct str place_text(struct arena *arena, const struct place *place)
{
    struct str root = place_root_of(place)->name;
    struct str path = place_path(arena, place);

    return str_format(arena, "%.*s%s%.*s", STR_ARG(root), path.len && path.ptr[0] != '[' ? "." : "",
                      STR_ARG(path));
}

struct str place_attribute(const struct place *place)
{
    while (place->parent && place->parent->parent)
        place = place->parent;
    return place->parent ? place->name : STR("");
}

const struct value *sequence_with_more(struct arena *arena, const struct value *sure,
                                       const struct value *doubt)
{
    struct origin_set from = {.arena = arena};

    origin_set_add_unknowns(&from, doubt, false);
    return value_refine(arena, origin_set_apply(&from, &value_unknown),
                        (struct refinement){.not_null = true, .certain_items = sure});
}
