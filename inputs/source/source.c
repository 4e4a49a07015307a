#include "inputs/source/source.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/schema/selection.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/load.h"
#include "inputs/source/materials.h"
#include "inputs/source/providers.h"
#include "inputs/written/written.h"

static void add_instances(struct source *source, const struct module_call *call,
                          const struct declaration *resource, struct instance_list *list)
{
    const struct module_instance_list *modules = call_instances(source->interpreter, call);

    for (size_t i = 0; i < modules->count && !source->interpreter->stopped; i++)
        source_instances(modules->items[i], resource, list);
}

static void read_instances(struct input *input, enum view view, struct instance_list *list)
{
    struct source *source = input->state;
    enum resource_mode mode = view == VIEW_DATA ? MODE_DATA : MODE_MANAGED;

    for (size_t i = 0; (view == VIEW_RESOURCES || view == VIEW_DATA) && i < source->calls.count;
         i++) {
        const struct module_call *call = source->calls.items[i];

        for (size_t at = 0; call->module && at < call->module->declarations.count; at++) {
            const struct declaration *resource = call->module->declarations.items[at];

            if (resource->kind == DECLARES_RESOURCE && resource->mode == mode)
                add_instances(source, call, resource, list);
        }
    }
}

/* It is presented anew, since more secrets may be known than when it was evaluated. */
static const struct value *root_entry(struct source *source, const struct declaration *declaration)
{
    const struct value *value = present(
        source->input, declared_value(source_root(source), declaration), (struct presentation){0});
    struct member output[] = {{STR("sensitive"), value_bool(declaration->sensitive)},
                              {STR("value"), value}};

    if (declaration->kind == DECLARES_VARIABLE)
        return value;
    return value_record(source->input->arena, output, COUNT_OF(output));
}

static const struct value *read_declared(struct source *source, enum declaration_kind kind)
{
    const struct module *root = source->root->module;
    struct member_list members = {0};

    for (size_t i = 0; i < root->declarations.count; i++) {
        const struct declaration *each = root->declarations.items[i];

        if (each->kind == kind)
            LIST_PUSH(source->input->arena, &members,
                      (struct member){each->name, root_entry(source, each)});
    }
    return value_object(source->input->arena, &members);
}

static const struct value *read_fact(struct input *input, enum fact fact)
{
    if (fact == FACT_VARIABLES || fact == FACT_OUTPUTS)
        return read_declared(input->state,
                             fact == FACT_OUTPUTS ? DECLARES_OUTPUT : DECLARES_VARIABLE);
    if (fact == FACT_PROVIDERS)
        return written_providers(input);
    return fact == FACT_BACKEND ? written_backend(input) : NULL;
}

static void read_providers(struct input *input, struct str_list *sources)
{
    providers_list(input->state, sources);
}

static struct source *read_source(struct input *input)
{
    return input->state;
}

struct input *source_input_new(struct arena *arena, struct str path,
                               const struct input_options *options, struct diags *diags)
{
    static const struct input_reader reader = {.instances = read_instances,
                                               .fact = read_fact,
                                               .providers = read_providers,
                                               .source = read_source};
    struct input *input = input_new(arena, path, options, diags);

    input->kind = INPUT_SOURCE;
    input->offers |= OFFERS_SOURCE | OFFERS_VARIABLES;
    input->reader = &reader;
    return input;
}

/* Terraform ignores `.tofu` files, so one could hide or alter what Terraform goes on to deploy. */
static void note_if_tools_differ(const struct source *source)
{
    struct str file = source->store->tofu_among_tf;

    for (size_t i = 0; source->lock && i < source->lock->blocks.count; i++) {
        const struct name_list *labels = &source->lock->blocks.items[i]->labels;

        if (labels->count && str_starts_with(labels->items[0].text, STR("registry.opentofu.org/")))
            return;
    }
    if (file.len)
        source_notice(source, (struct span){0},
                      str_format(source->input->arena,
                                 "the source is read as OpenTofu reads it, but Terraform would "
                                 "ignore %.*s; if you use OpenTofu, commit its lock file",
                                 STR_ARG(file)));
}

static struct input *finish_input(struct input *input, struct source *source)
{
    if (!source || !assignments_read(source->interpreter) || !source_complete(source))
        return NULL;
    input->state = source;
    note_if_tools_differ(source);
    schema_offer_if_complete(input);
    evaluate_files_and_secrets(source->interpreter);
    expand_all(source->interpreter);
    input->digest = materials_record(source);
    return source->interpreter->stopped ? NULL : input;
}

static void note_if_unread(const struct source *source, struct str path)
{
    struct arena *arena = source->input->arena;
    const char *cause = file_name_is_variables(path)
                            ? "only --var-file would load it"
                            : "its name starts with a dot, or a .tofu file hides it";

    if (disk_kind(arena, path) != DISK_MISSING && !table_get(&source->store->seen, path_name(path)))
        source_notice(source, (struct span){0},
                      str_format(arena, "%.*s is not read, as %s", STR_ARG(path), cause));
}

bool source_names_file(struct str path)
{
    return file_name_is_source(path) || file_name_is_variables(path);
}

struct input *source_open(struct arena *arena, struct str path, const struct input_options *options,
                          struct diags *diags)
{
    bool is_folder = disk_kind(arena, path) == DISK_FOLDER || !source_names_file(path);
    struct input *input =
        source_input_new(arena, is_folder ? path : path_folder(arena, path), options, diags);

    input->offers |= OFFERS_WORKSPACE;
    if (!schema_find_committed(input) || !finish_input(input, source_of_folder(input, input->path)))
        return NULL;
    if (!is_folder)
        note_if_unread(input->state, path);
    return input;
}

struct input *source_open_staged(struct input *input)
{
    input->offers |= OFFERS_WORKSPACE;
    if (!schema_find_committed(input))
        return NULL;
    return finish_input(input, source_of_folder(input, input->staging->layers.items[0].shown));
}

static void read_no_instances(struct input *input, enum view view, struct instance_list *list)
{
    (void)input;
    (void)view;
    (void)list;
}

static const struct value *read_no_fact(struct input *input, enum fact fact)
{
    (void)input;
    (void)fact;
    return &value_unknown;
}

static void read_no_providers(struct input *input, struct str_list *sources)
{
    (void)input;
    (void)sources;
}

struct input *source_open_unread(struct input *input)
{
    static const struct input_reader reader = {
        .instances = read_no_instances, .fact = read_no_fact, .providers = read_no_providers};

    input->reader = &reader;
    input->offers = 0;
    input->digest = materials_of_store(store_new(input, STR("")));
    return input;
}

struct str source_workspace(const struct source *source)
{
    const struct value *workspace = source ? source->interpreter->workspace : NULL;

    return workspace && workspace->kind == VALUE_STRING ? workspace->string : STR("");
}

struct str_list source_paths_read(const struct source *source)
{
    return source ? source->store->paths : (struct str_list){0};
}
