#include "tests/growth/estate.h"

#include "checker/testing/made_plan.h"
#include "inputs/join/join_keys.h"
#include "inputs/open.h"
#include "tests/support/harness.h"

/* All copies get names of one length, since a longer text costs more steps. */
enum { FIRST_SUFFIX = 1000 };

struct copier {
    struct arena *arena;
    enum estate_shape shape;
    struct instance_list instances;
    struct table names; /* the texts that identify an instance of the model */
    size_t copy;
};

const char *estate_shape_name(enum estate_shape shape)
{
    static const char *const names[] = {"source", "first", "settled", "changing"};

    return names[shape];
}

/* Also the names of what lies outside the model, or else all copies would share one bucket. */
static bool is_name(struct str type, struct str attribute)
{
    return attribute_identifies(type, attribute) || str_ends_with(attribute, STR("_id")) ||
           str_ends_with(attribute, STR("_name")) || str_find(type, attribute) != STR_NOT_FOUND;
}

static void add_names(struct copier *copier, const struct instance *instance,
                      const struct value *values)
{
    for (size_t i = 0; value_is_mapping(values) && i < value_count(values); i++) {
        struct member member = value_members(values).at[i];

        /* A document is no name. */
        if (member.value->kind == VALUE_STRING && member.value->string.len &&
            member.value->string.ptr[0] != '{' && is_name(instance->type, member.name))
            table_add(&copier->names, member.value->string);
    }
}

static void gather(struct copier *copier, struct input *model)
{
    static const enum view views[] = {VIEW_CHANGES, VIEW_RESOURCES, VIEW_DATA};
    struct table seen = {.arena = copier->arena};

    for (size_t i = model->kind == INPUT_SOURCE; i < COUNT_OF(views); i++) {
        const struct instance_list *all = input_view(model, views[i]);

        for (size_t j = 0; j < all->count; j++) {
            struct instance *instance = all->items[j];

            if ((instance->index && instance->index->kind == VALUE_UNKNOWN) ||
                instance->mode > MODE_DATA || !table_add(&seen, instance->address))
                continue;
            LIST_PUSH(copier->arena, &copier->instances, instance);
            add_names(copier, instance, instance_part(instance, PART_AFTER));
            add_names(copier, instance, instance_part(instance, PART_BEFORE));
        }
    }
}

static const struct value *renamed(const struct copier *copier, struct str name)
{
    return value_string(copier->arena, str_format(copier->arena, "%.*s%zu", STR_ARG(name),
                                                  FIRST_SUFFIX + copier->copy));
}

/* What apply made of an attribute. Whatever refers to the attribute gets the same. */
static const struct value *allocated(const struct copier *copier, struct str address,
                                     struct str attribute)
{
    return renamed(copier,
                   str_format(copier->arena, "%.*s/%.*s/", STR_ARG(address), STR_ARG(attribute)));
}

static const struct value *copied(const struct copier *copier, const struct value *value)
{
    if (value->kind == VALUE_STRING && table_get(&copier->names, value->string))
        return renamed(copier, value->string);
    if (value->kind == VALUE_UNKNOWN && copier->shape != ESTATE_FIRST)
        return value->place && value->place->name.len
                   ? allocated(copier, place_root_of(value->place)->name, value->place->name)
                   : &value_null;
    if (!value_is_collection(value))
        return value;
    struct member_list members = {0};
    struct value_list items = {0};
    for (size_t i = 0; i < value_count(value); i++) {
        const struct value *child = copied(copier, value_child(value, i));

        /* A plan has a list where source has one block. */
        if (child->kind == VALUE_OBJECT && value_child(value, i)->traits & TRAIT_LONE_BLOCK &&
            value_is_mapping(value)) {
            struct value_list lone = {0};

            LIST_PUSH(copier->arena, &lone, child);
            child = value_tuple(copier->arena, &lone);
        }
        if (value_is_mapping(value))
            LIST_PUSH(copier->arena, &members,
                      (struct member){value_members(value).at[i].name, child});
        else
            LIST_PUSH(copier->arena, &items, child);
    }
    return value_is_mapping(value) ? value_object(copier->arena, &members)
                                   : value_tuple(copier->arena, &items);
}

static const struct value *copied_side(const struct copier *copier, struct instance *instance,
                                       enum instance_part part, enum instance_part other)
{
    static const char *const identities[] = {"id", "arn"};
    const struct value *values = instance_part(instance, part);
    struct member_list members = {0};

    values = copied(copier, value_is_mapping(values) ? values : instance_part(instance, other));
    for (size_t i = 0; i < COUNT_OF(identities); i++)
        LIST_PUSH(copier->arena, &members,
                  (struct member){str_of(identities[i]), copier->shape == ESTATE_FIRST
                                                             ? &value_unknown
                                                             : allocated(copier, instance->address,
                                                                         str_of(identities[i]))});
    for (size_t i = 0; value_is_mapping(values) && i < value_count(values); i++)
        LIST_PUSH(copier->arena, &members, value_members(values).at[i]);
    return value_object(copier->arena, &members);
}

static struct str action_of(const struct copier *copier, const struct instance *instance)
{
    if (copier->shape == ESTATE_SETTLED || instance->mode == MODE_DATA)
        return STR("no-op");
    if (copier->shape == ESTATE_FIRST)
        return STR("create");
    return instance->input->offers & OFFERS_PLAN ? steps_action(instance->steps) : STR("update");
}

static struct input *open_plan(struct copier *copier, size_t copies, struct diags *diags)
{
    struct arena *arena = copier->arena;
    struct made_plan plan = {.arena = arena};

    for (copier->copy = 0; copier->copy < copies; copier->copy++)
        for (size_t i = 0; i < copier->instances.count; i++) {
            struct instance *instance = copier->instances.items[i];
            struct member change[] = {
                {STR("action"), value_string(arena, action_of(copier, instance))},
                {STR("after"), copied_side(copier, instance, PART_AFTER, PART_BEFORE)},
                {STR("before"),
                 copied_side(copier, instance,
                             copier->shape == ESTATE_CHANGING ? PART_BEFORE : PART_AFTER,
                             PART_AFTER)},
                {STR("provider"), value_string(arena, instance->provider)}};

            made_plan_add(&plan,
                          str_format(arena, "module.copy[%zu].%.*s", copier->copy,
                                     STR_ARG(instance->address)),
                          value_record(arena, change, COUNT_OF(change)), (struct span){0}, diags);
        }
    return diags->errors
               ? NULL
               : input_open_bytes(arena, STR("plan"), made_plan_text(&plan, &value_empty_object),
                                  NEW(arena, struct input_options), diags);
}

/* Lengthens each quoted name that stands where an expression may. */
static struct str with_names_of_its_own(const struct copier *copier, struct str source)
{
    struct buffer out = {.arena = copier->arena};

    while (source.len) {
        struct str before = str_take(&source, '"');
        struct str quoted = str_take(&source, '"');
        bool is_operand = str_ends_with(before, STR("= ")) || str_ends_with(before, STR("[")) ||
                          str_ends_with(before, STR(", "));

        buffer_add(&out, before);
        if (source.len)
            buffer_format(&out, "\"%.*s%s\"", STR_ARG(quoted),
                          is_operand && table_get(&copier->names, quoted) ? "${var.copy}" : "");
    }
    return buffer_text(&out);
}

static struct input *open_source(const struct copier *copier, struct str source, size_t copies,
                                 struct diags *diags)
{
    scratch_write("estate/copy/main.tf", format("%.*s\nvariable \"copy\" {}\n",
                                                STR_ARG(with_names_of_its_own(copier, source))));
    scratch_write("estate/main.tf", format("module \"copy\" {\n  source = \"./copy\"\n"
                                           "  count = %zu\n  copy = count.index\n}\n",
                                           copies));
    return input_open(copier->arena, str_of(scratch_path("estate")),
                      NEW(copier->arena, struct input_options), diags);
}

struct input *estate_open(struct arena *arena, struct input *model, struct str source,
                          enum estate_shape shape, size_t copies)
{
    struct copier copier = {arena, shape, .names = {.arena = arena}};
    struct diags *diags = NEW(arena, struct diags);

    diags->arena = arena;
    gather(&copier, model);
    if (shape != ESTATE_SOURCE)
        return copier.instances.count ? open_plan(&copier, copies, diags) : NULL;
    return source.len ? open_source(&copier, source, copies, diags) : NULL;
}
