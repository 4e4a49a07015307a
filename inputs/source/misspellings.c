#include "inputs/source/misspellings.h"

#include "core/nearest.h"
#include "inputs/schema/reader.h"
#include "inputs/source/bind.h"

struct search {
    struct input *input;
    const struct module_call *call;
    const struct declaration *resource;
    enum schema_fit fit;
    bool is_versioned; /* JSON does not tell which release it describes */
    struct misspellings found;
};

static void add(struct search *search, struct span span, struct str message,
                const struct nearest *nearest)
{
    struct arena *arena = search->input->arena;
    bool is_slip = nearest->best.len && nearest->slips <= 1;
    struct str module = search->call->address;

    if (!is_slip && search->fit == FIT_OTHER)
        return;
    LIST_PUSH(arena, &search->found,
              (struct misspelling){
                  str_format(arena, "%.*s%s%.*s", STR_ARG(module), module.len ? "." : "",
                             STR_ARG(search->resource->address)),
                  span,
                  str_format(arena, "%.*s%s%.*s", STR_ARG(message), nearest->best.len ? "; " : "",
                             STR_ARG(nearest_hint(arena, nearest))),
                  is_slip || (search->fit == FIT_EXACT && search->is_versioned)});
}

static void add_member(struct search *search, struct schema_node *object, struct str owner,
                       const struct shape_member *member)
{
    const struct schema_fields *fields = schema_fields(object);
    struct nearest nearest = {.wanted = member->name};

    for (size_t i = 0; i < fields->count; i++)
        if (!(fields->items[i].flags & SCHEMA_UNLISTED))
            nearest_offer(&nearest, fields->items[i].name);
    add(search,
        member->argument ? member->argument->name.span
                         : block_header(member->blocks.items[0].block),
        str_format(search->input->arena, "%.*s has no %s \"%.*s\"", STR_ARG(owner),
                   member->argument ? "argument" : "block", STR_ARG(member->name)),
        &nearest);
}

static void search_shape(struct search *search, struct schema_node *node,
                         const struct block_shape *shape)
{
    struct schema_node *object = schema_innermost(node);

    for (size_t i = 0; shape && i < shape->count; i++) {
        const struct shape_member *member = &shape->items[i];
        struct schema_node *field = schema_listed_field(object, member->name);

        if (!field && object->kind == TYPE_OBJECT)
            add_member(search, object, node->name, member);
        for (size_t j = 0; field && j < member->blocks.count; j++)
            search_shape(search, field, member->blocks.items[j].shape);
    }
}

static void add_type(struct search *search)
{
    const struct declaration *resource = search->resource;
    const struct schema_type_list *types =
        schema_list(search->input->schemas, schema_head_of(resource->type));
    struct nearest nearest = {.wanted = resource->type};

    for (size_t i = 0; i < types->count; i++)
        if (types->items[i].mode == resource->mode &&
            schema_same_provider(types->items[i].provider->address, resource->provider))
            nearest_offer(&nearest, types->items[i].name);
    add(search, resource->span,
        str_format(search->input->arena, "the provider has no %s \"%.*s\"",
                   resource->mode == MODE_DATA ? "data source" : "resource type",
                   STR_ARG(resource->type)),
        &nearest);
}

static void search_resource(struct search *search)
{
    struct schema_reader *schemas = search->input->schemas;
    const struct declaration *resource = search->resource;
    struct schema_choice choice =
        schema_choose(schemas, resource->mode, resource->type, resource->provider);

    search->fit = choice.root ? choice.fit : schema_fit_of(schemas, resource->provider);
    search->is_versioned = !choice.root || choice.root->decoder->provider->version.len;
    if (choice.root)
        search_shape(search, choice.root, resource->shape);
    else if (search->fit != FIT_NONE)
        add_type(search);
}

struct misspellings source_misspellings(const struct source *source)
{
    struct search search = {.input = source->input};
    struct table seen = {.arena = source->input->arena};

    for (size_t i = 0; i < source->calls.count; i++) {
        const struct module *module = source->calls.items[i]->module;

        if (!module || *table_slot_of(&seen, module))
            continue;
        *table_slot_of(&seen, module) = &seen;
        search.call = source->calls.items[i];
        for (size_t at = 0; at < module->declarations.count; at++) {
            search.resource = module->declarations.items[at];
            /* An older Terraform leaves actions out of the schemas that it prints. */
            if (search.resource->kind == DECLARES_RESOURCE && search.resource->mode <= MODE_DATA)
                search_resource(&search);
        }
    }
    return search.found;
}
