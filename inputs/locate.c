#include "inputs/locate.h"

#include "inputs/record.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/trace.h"
#include "inputs/written/excerpt.h"
#include "inputs/written/follow.h"

/* What a module reads is the same in each call of it, so that is kept by expression. */
static const struct trail *trail_in_module(struct input *input, const struct located_expr *at)
{
    void **slot = table_slot_of(&input->module_trails, at->expr);

    if (!*slot) {
        struct trail trail = follow(input->arena, at, 1, FOLLOW_MODULE);

        *slot = arena_copy(input->arena, &trail, sizeof trail);
    }
    return *slot;
}

/* The first root variable that the expression is made from, of those that a file sets. */
static const struct declaration *staged_variable(struct input *input, const struct located_expr *at)
{
    const struct trail *trail = trail_in_module(input, at);

    for (size_t i = 0; i < trail->mentions.count; i++) {
        const struct declaration *target = trail->mentions.items[i].reference->target;
        const struct assignment *given =
            target && target->kind == DECLARES_VARIABLE
                ? table_get(&input_source(input)->interpreter->assignments, target->name)
                : NULL;

        if (given && given->argument)
            return target;
    }
    return NULL;
}

/* The line of a tfvars file that sets a root variable, else its default if that is what counts. */
static const struct argument *setting_of(struct source *source, const struct declaration *variable)
{
    if (variable->kind != DECLARES_VARIABLE || source->input->kind != INPUT_SOURCE)
        return NULL;
    const struct assignment *given = table_get(&source->interpreter->assignments, variable->name);

    if (!given)
        return body_argument(&variable->block->body, STR("default"));
    if (given->argument)
        excerpt_add_argument(source->input, given->argument, variable->sensitive);
    return given->argument;
}

/* The argument of the module's call that sets the first variable which the expression is made from.
 */
static struct located_expr supplier_of(struct input *input, const struct located_expr *at)
{
    const struct trail *trail = trail_in_module(input, at);

    for (size_t i = 0; i < trail->mentions.count; i++) {
        const struct declaration *target = trail->mentions.items[i].reference->target;

        if (target && target->kind == DECLARES_VARIABLE &&
            located_expr_defining(at->call, target).argument)
            return located_expr_defining(at->call, target);
    }
    return (struct located_expr){0};
}

/* NULL where the instance has no such part. `marks` gathers those on the way. */
static const struct value *value_in_instance(const struct place *place, unsigned *marks)
{
    if (!place->parent)
        return place->instance->parts[PART_AFTER];
    const struct value *whole = value_in_instance(place->parent, marks);

    if (!whole)
        return NULL;
    *marks |= whole->marks;
    return place->name.ptr ? value_member(whole, place->name) : value_child(whole, place->index);
}

static bool holds_secret(const struct place *place)
{
    unsigned marks = 0;
    const struct value *value = value_in_instance(place, &marks);

    return (marks | (value ? value_holds(value) : 0)) & MARKS;
}

static void find_supplier(struct input *input, const struct place *place,
                          const struct source_site *site, struct source_location *found)
{
    struct located_expr at = {site->module->call, site->declaration->block, site->argument,
                              site->expr ? site->expr : site->argument->value};

    for (const struct module_instance *module = site->module; module->parent;
         module = module->parent) {
        at = supplier_of(input, &at);
        if (!at.argument)
            break;
        found->supplied_by = module->address;
        found->supplied_at = at.argument->span;
    }
    const struct declaration *variable =
        input->kind == INPUT_SOURCE && at.argument ? staged_variable(input, &at) : NULL;
    if (variable && !input->staging) {
        const struct assignment *given =
            table_get(&input_source(input)->interpreter->assignments, variable->name);

        found->assigned_at = given->argument->span;
    } else if (variable) {
        found->supplied_by = variable->address;
        found->supplied_at = setting_of(input_source(input), variable)->span;
    }
    if (found->supplied_by.len && holds_secret(place))
        excerpt_hide(input, found->supplied_at);
}

/* For a place below `var.NAME` or `output.NAME`. */
static struct span locate_root_name(struct source *source, const struct place *place)
{
    const struct declaration *declaration =
        module_declaration(source->root->module, place_root_of(place)->name);
    const struct argument *setting = declaration ? setting_of(source, declaration) : NULL;

    if (setting)
        return setting->span;
    return declaration ? declaration->span : (struct span){0};
}

struct source_location locate_place(struct input *input, const struct place *place)
{
    struct source *source = input_source(input);
    struct source_location found = {0};
    struct source_site site;

    if (!source)
        return found;
    if (!place_root_of(place)->instance) {
        found.span = locate_root_name(source, place);
    } else if (source_locate(source, place, &site)) {
        found.span = site.argument ? site.argument->span : block_header(site.block);
        if (site.argument)
            find_supplier(input, place, &site, &found);
    }
    return found;
}

struct span locate_instance(struct input *input, struct instance *instance)
{
    return locate_place(input, instance_place(instance)).span;
}

struct span locate_written(const struct value *value)
{
    return record_span(value);
}

struct str locate_excerpt(struct input *input, struct span span)
{
    return excerpt_line(input, span);
}
