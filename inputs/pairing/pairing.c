#include "inputs/pairing/pairing.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/join/configuration.h"
#include "inputs/pairing/difference.h"
#include "inputs/plan_json/plan_json.h"
#include "inputs/searched_folders.h"
#include "inputs/source/interpreter/interpreter.h"
#include "inputs/source/load.h"
#include "inputs/source/materials.h"
#include "inputs/source/store.h"
#include "inputs/terragrunt/terragrunt.h"

static struct str_list folders_to_try(const struct input *input)
{
    const struct input_options *options = input->options;
    struct arena *arena = input->arena;
    struct str working = options->working_folder.len ? options->working_folder : STR(".");
    struct str own = path_folder(arena, input->path);
    struct str_list folders = {0};

    if (options->source_folder.len)
        LIST_PUSH(arena, &folders, options->source_folder);
    if (folders.count || !options->finds_source)
        return folders;
    if (terragrunt_unit_of(arena, own).len)
        LIST_PUSH(arena, &folders, terragrunt_unit_of(arena, own));
    if (!str_is(input->path, "-") &&
        !str_equal(disk_real_path(arena, own), disk_real_path(arena, working)))
        LIST_PUSH(arena, &folders, own);
    LIST_PUSH(arena, &folders, working);
    return folders;
}

/* Whatever is read through it leaves no error, secret or material in the input. Free its arena. */
static struct input *scratch_input(const struct input *input)
{
    struct arena *arena = arena_sibling(input->arena);
    struct diags *diags = NEW(arena, struct diags);

    diags->arena = arena;
    return input_new(arena, input->path, input->options, diags);
}

/* For a Terragrunt unit, which gives the input a staging, that of its module; else the same. */
static struct str folder_of_module(struct input *input, struct str folder)
{
    struct str module =
        terragrunt_is_unit(input->arena, folder) ? terragrunt_stage(input, folder) : STR("");

    return module.len ? module : folder;
}

/* Most folders that are not the plan's are told by their root module alone. */
static struct str root_difference(struct input *input, struct str folder,
                                  const struct value *configuration)
{
    struct input *scratch = scratch_input(input);
    const struct source *source = source_of_folder(scratch, folder_of_module(scratch, folder));
    struct str difference =
        source ? declarations_difference(scratch->arena, source->root->module,
                                         configured_member(configuration, "root_module"))
               : STR("it does not load");

    difference = str_copy(input->arena, difference);
    arena_free(scratch->arena);
    return difference;
}

/* Gives the input the source in a folder, whatever it holds. NULL after an error. */
static struct source *attach(struct input *input, struct str folder)
{
    input->offers |= OFFERS_SOURCE;
    input->source_loaded = true;
    input->source = source_complete(source_of_folder(input, folder_of_module(input, folder)));
    if (input->source) {
        evaluate_files_and_secrets(input->source->interpreter);
        materials_record(input->source);
    }
    return input->source;
}

/* `configuration` may be NULL. */
static struct str source_difference(struct source *source, const struct value *configuration)
{
    uint64_t steps = source->input->session->steps;
    struct str difference =
        configuration ? configuration_difference(source, configuration) : STR("");

    if (!difference.len)
        difference = values_difference(source);
    /* The limit on steps is there for the rules. */
    source->input->session->steps = steps;
    return difference;
}

/* Source that nobody named is never an error, and leaves no trace unless it is the plan's. */
static struct str try_folder(struct input *input, struct str folder,
                             const struct value *configuration)
{
    struct str difference = root_difference(input, folder, configuration);
    struct input before = *input;
    uint64_t steps = input->session->steps;
    struct diags *ignored = NEW(input->arena, struct diags);

    if (difference.len)
        return difference;
    ignored->arena = input->arena;
    input->diags = ignored;
    if (attach(input, folder))
        difference = source_difference(input->source, configuration);
    input->diags = before.diags;
    /* A fault in the plan itself is reported once, to whoever first reads that part. */
    if (ignored->errors && str_equal(diags_first_error(ignored)->path, input->path))
        diags_append(input->diags, ignored);
    if (ignored->errors || !input->source)
        difference = STR("it does not load");
    if (difference.len) {
        *input = before;
        input->session->steps = steps;
    }
    return difference;
}

static void find_source(struct input *input)
{
    struct str_list folders = folders_to_try(input);
    struct arena *arena = arena_sibling(input->arena);
    const struct value *configuration = NULL;

    for (size_t i = 0; i < folders.count && !input->source && !input->diags->errors; i++) {
        if (!folder_may_hold_source(input->arena, input->options->searched, folders.items[i]))
            continue;
        if (!configuration)
            configuration = plan_json_decode_configuration(input, arena);
        struct str difference = configured_member(configuration, "root_module")
                                    ? try_folder(input, folders.items[i], configuration)
                                    : STR("the plan has no configuration to compare it with");
        if (!difference.len || !input->source_refusal.len)
            input->source_refusal = difference;
    }
    input->source_was_found = input->source;
    arena_free(arena);
}

static void add_named_source(struct input *input)
{
    struct source *source = attach(input, input->options->source_folder);

    if (!source || !(input->offers & OFFERS_PLAN) || input->options->source_is_partial)
        return;
    struct arena *arena = arena_sibling(input->arena);
    const struct value *configuration = plan_json_decode_configuration(input, arena);
    struct str difference = source_difference(
        source, configured_member(configuration, "root_module") ? configuration : NULL);

    if (difference.len)
        diag_error_in(input->diags, input->options->source_folder,
                      "this is not the source of %.*s: %.*s", STR_ARG(input->path),
                      STR_ARG(difference))
            ->hint = STR("plan again, or check the saved plan, which holds its own source");
    arena_free(arena);
}

bool pair_with_source(struct input *input)
{
    size_t errors = input->diags->errors;

    if (input->offers & OFFERS_SOURCE)
        return true;
    if (input->options->source_folder.len)
        add_named_source(input);
    else if (input->offers & OFFERS_PLAN)
        find_source(input);
    return input->diags->errors == errors;
}

static bool reads_files(const struct source *source)
{
    for (size_t i = 0; i < source->modules.count; i++) {
        const struct module *module = source->modules.items[i];

        for (size_t j = 0; j < module->declarations.count; j++)
            if (module->declarations.items[j]->reads_files)
                return true;
    }
    return false;
}

static bool holds_module(struct store *store, const struct module *module)
{
    struct file_list files = {0};

    if (!store_read_module(store, module->folder, STR(""), &files) ||
        files.count != module->files.count)
        return false;
    for (size_t i = 0; i < files.count; i++) {
        const struct file *embedded = module->files.items[i];
        const struct generated_file *generated = store_generated_as(store, files.items[i]);

        /* Terragrunt signs and formats what it generates, and its text may not be known here. */
        if (!str_equal(path_name(generated ? generated->name : files.items[i]->path),
                       path_name(embedded->path)) ||
            (!generated && !str_equal(files.items[i]->text, embedded->text)))
            return false;
    }
    return true;
}

static bool holds_same_source(const struct source *source, struct str folder)
{
    struct input *scratch = scratch_input(source->input);
    struct store *store = store_new(scratch, folder_of_module(scratch, folder));
    bool same = store->real.len > 0;

    for (size_t i = 0; same && i < source->modules.count; i++)
        same = holds_module(store, source->modules.items[i]);
    arena_free(scratch->arena);
    return same;
}

static struct str folder_of_files(const struct source *source)
{
    const struct input_options *options = source->input->options;

    if (options->reads_no_files)
        return STR("");
    if (options->files_folder.len)
        return options->files_folder;
    struct str_list folders = folders_to_try(source->input);
    for (size_t i = 0; i < folders.count; i++)
        if (holds_same_source(source, folders.items[i]))
            return folders.items[i];
    return STR("");
}

struct source *pair_with_files(struct source *source)
{
    struct str folder = source && reads_files(source) ? folder_of_files(source) : STR("");

    if (!folder.len)
        return source;
    struct input *input = source->input;
    source->store->real = disk_real_path(input->arena, folder_of_module(input, folder));
    /* Evaluation reads the plan's variables, which may ask for the source in turn. */
    input->source = source;
    evaluate_files_and_secrets(source->interpreter);
    struct digest digest = materials_record(source);
    LIST_PUSH(input->arena, &input->materials, (struct material){STR(MATERIAL_OF_FILES), digest});
    return source;
}
