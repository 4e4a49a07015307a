#include "core/disk.h"
#include "core/path.h"
#include "inputs/source/store.h"
#include "inputs/terragrunt/arguments.h"
#include "inputs/terragrunt/generate.h"
#include "inputs/terragrunt/module.h"
#include "inputs/terragrunt/stack.h"
#include "inputs/terragrunt/terragrunt.h"
#include "inputs/terragrunt/variables.h"

struct unit {
    struct unit_reader *reader;
    const struct stack_copy *copy;    /* NULL unless a stack makes it */
    const struct unit_config *config; /* NULL after an error, and when the unit is not available */
    struct module_source source;
};

bool terragrunt_names_file(struct str path)
{
    return str_is(path_name(path), UNIT_FILE) || str_is(path_name(path), UNIT_JSON_FILE);
}

static bool holds_file(struct arena *arena, struct str folder, const char *name)
{
    enum disk_kind kind = disk_kind(arena, path_join(arena, folder, str_of(name)));

    return kind != DISK_MISSING && kind != DISK_FOLDER;
}

bool terragrunt_names_stack(struct str path)
{
    return str_is(path_name(path), STACK_FILE);
}

struct str terragrunt_unit_of(struct arena *arena, struct str path)
{
    struct str within = str_format(arena, "/%.*s/", STR_ARG(path));
    size_t found = str_find(within, STR("/" CACHE_FOLDER "/"));

    return found == STR_NOT_FOUND ? STR("") : path_clean(arena, str_slice(path, 0, found));
}

/* A reader for a question, whose errors and notices nobody hears unless `diags` is given. */
static struct unit_reader *reader_for(struct arena *arena, struct str path,
                                      const char *const *environment, struct diags *diags)
{
    struct input_options *options = NEW(arena, struct input_options);

    options->environment = environment;
    if (!diags) {
        diags = NEW(arena, struct diags);
        diags->arena = arena;
    }
    return unit_reader_new(source_input_new(arena, path, options, diags), path);
}

/* A stack that cannot be read stands for its units, so that opening it tells why. */
static bool stack_has_say(struct unit_reader *reader)
{
    struct terragrunt_stack own = {0};

    if (stack_find_unit(reader))
        return true;
    if (!holds_file(reader->arena, reader->unit, STACK_FILE))
        return false;
    stack_list(reader, &own);
    return reader->input->diags->errors;
}

bool terragrunt_is_unit(struct arena *arena, struct str path)
{
    enum disk_kind kind = disk_kind(arena, path);

    if (kind == DISK_FOLDER &&
        (holds_file(arena, path, UNIT_FILE) || holds_file(arena, path, UNIT_JSON_FILE)))
        return !terragrunt_unit_of(arena, path).len;
    if ((kind != DISK_MISSING && kind != DISK_FOLDER) || str_is(path, "-"))
        return false;
    /* The environment can decide a unit's path, so all that is below this folder is taken for one.
     */
    if (str_contains(path, STR(STACK_FOLDER "/")))
        return !terragrunt_unit_of(arena, path).len;
    for (struct str folder = path;; folder = path_folder(arena, folder)) {
        if (holds_file(arena, folder, STACK_FILE))
            return stack_has_say(reader_for(arena, path, NULL, NULL));
        if (str_equal(folder, path_folder(arena, folder)) || str_is(path_name(folder), ".."))
            return false;
    }
}

/* Whether what a stack makes can be read. If not, the user is told why. */
static bool copy_is_at_hand(struct unit_reader *reader, const struct stack_copy *copy,
                            struct str file)
{
    struct span span = block_header(copy->block);
    struct str what = copy->block->type.text;

    if (copy->is_missing)
        diag_error(reader->input->diags, span, "the folder of its source does not exist");
    else if (!copy->is_placed)
        reader_notice(reader, span, "the %.*s is not read, as its path is not known",
                      STR_ARG(what));
    else if (!file.len && copy->source.len)
        diag_error(reader->input->diags, span, "its source holds no " UNIT_FILE);
    else if (!file.len)
        reader_notice(reader, span,
                      "the %.*s is not read, as its source is remote or not known; run terragrunt "
                      "stack generate",
                      STR_ARG(what));
    else
        return true;
    return false;
}

/* Nothing in a generated folder tells which version of a remote source it was fetched from. */
static void note_fetched_copies(struct unit_reader *reader)
{
    for (struct str at = reader->unit; reader->copies.count && at.len > 1;
         at = path_folder(reader->arena, at)) {
        struct stack_copy *copy = table_get(&reader->copies, at);

        if (copy && !copy_source(copy).len)
            reader_notice(reader, block_header(copy->block),
                          "its source is remote, and is read as terragrunt stack generate left it, "
                          "which may be another version");
    }
}

static struct unit unit_read(struct unit_reader *reader)
{
    struct diags *diags = reader->input->diags;
    size_t errors = diags->errors;
    struct unit unit = {reader, stack_find_unit(reader)};
    struct str file = reader_unit_file(reader, reader->unit);

    if (!unit.copy && !file.len)
        stack_list(reader, &(struct terragrunt_stack){0});
    if (diags->errors != errors || (unit.copy && !copy_is_at_hand(reader, unit.copy, file)))
        return unit;
    if (!file.len)
        diag_error_in(diags, reader->input->path,
                      "there is no " UNIT_FILE " here, and no stack makes a unit here");
    else
        unit.config = config_of_unit(reader, file);
    note_fetched_copies(reader);
    if (unit.config)
        unit.source = module_find(reader, unit.config);
    return unit;
}

/* A parent configuration generates a provider and a backend too, so those do not make a module. */
static bool has_module(const struct unit *unit)
{
    struct unit_reader *reader = unit->reader;
    const struct staging *staging = reader->staging;
    struct str_list names = {0};

    if (unit->source.kind != SOURCE_NONE)
        return true;
    module_stage(reader, unit->config, &unit->source);
    staging_list(reader->arena, staging, STR("."), &names, reader->input->diags);
    for (size_t i = 0; i < names.count; i++)
        if (file_name_is_source(names.items[i]))
            return true;
    generate_stage(reader, unit->config);
    for (size_t i = 0; i < staging->generated_names.count; i++) {
        const struct generated_file *generated =
            table_get(&staging->generated, staging->generated_names.items[i]);

        if (file_name_is_source(generated->name) &&
            (!generated->body || body_block(generated->body, STR("resource")) ||
             body_block(generated->body, STR("module"))))
            return true;
    }
    return false;
}

struct terragrunt_outline terragrunt_outline(struct arena *arena, struct str path,
                                             const char *const *environment)
{
    struct unit_reader *reader = reader_for(arena, path, environment, NULL);
    struct unit unit = unit_read(reader);
    struct terragrunt_outline outline = {.is_root = !unit.config || has_module(&unit),
                                         .lacks_values = reader->lacks_values && !unit.copy};

    if (unit.copy)
        outline.template = unit.copy->source;
    if (unit.config) {
        outline.module = unit.source.kind == SOURCE_LOCAL ? unit.source.folder : STR("");
        outline.includes = unit.config->includes;
        arguments_note_files(reader, unit.config);
    }
    outline.paths = reader->paths;
    return outline;
}

struct terragrunt_stack terragrunt_stack(struct arena *arena, struct str folder,
                                         const char *const *environment)
{
    struct unit_reader *reader = reader_for(arena, folder, environment, NULL);
    struct terragrunt_stack stack = {0};

    stack_list(reader, &stack);
    stack.lacks_values = reader->lacks_values && !config_values(reader, reader->unit);
    if (reader->input->diags->errors) {
        stack.units.count = 0;
        LIST_PUSH(arena, &stack.units, reader->unit);
    }
    return stack;
}

/* Whether the module can be read. If not, the user is told why. */
static bool module_is_at_hand(const struct unit *unit)
{
    struct unit_reader *reader = unit->reader;
    struct span span = unit->source.span;

    if (unit->source.kind == SOURCE_MISSING)
        diag_error(reader->input->diags, span,
                   "the folder that terraform.source names does not exist");
    else if (unit->source.kind == SOURCE_NOT_CACHED)
        reader_notice(
            reader, span,
            "the unit's module is not read, as it is not in the cache; run terragrunt init");
    else if (unit->source.kind == SOURCE_UNKNOWN && reader->lacks_variable.len)
        reader_notice(reader, span,
                      "the unit's module is not read, as its source is not known; %.*s is not set",
                      STR_ARG(reader->lacks_variable));
    else if (unit->source.kind == SOURCE_UNKNOWN)
        reader_notice(reader, span, "the unit's module is not read, as its source is not known");
    else
        return true;
    return false;
}

struct str terragrunt_stage(struct input *input, struct str path)
{
    struct unit_reader *reader = unit_reader_new(input, path);
    size_t notices = input->notices.count;
    struct unit unit = unit_read(reader);
    bool is_read = unit.config && module_is_at_hand(&unit);

    if (is_read) {
        module_stage(reader, unit.config, &unit.source);
        generate_stage(reader, unit.config);
        input->staging = reader->staging;
        /* A plan tells its own variables and backend, whatever the unit's files say by now. */
        input->staging->read.count = 0;
        if (input->kind == INPUT_SAVED_PLAN)
            input->staging->backend = NULL;
    }
    input->notices.count = notices;
    return is_read ? input->staging->layers.items[0].shown : STR("");
}

struct terragrunt_run terragrunt_run(struct arena *arena, struct str path, const char *command,
                                     const char *const *environment, struct diags *diags)
{
    struct unit unit = unit_read(reader_for(arena, path, environment, diags));
    struct terragrunt_run run = {.folder = unit.source.cache};

    if (unit.config && !run.folder.len && unit.source.kind == SOURCE_NONE)
        run.folder = unit.source.folder;
    if (unit.config)
        arguments_for_command(unit.reader, unit.config, command, &run);
    return run;
}

struct input *terragrunt_open(struct arena *arena, struct str path,
                              const struct input_options *options, struct diags *diags)
{
    struct input *input = source_input_new(arena, path, options, diags);
    struct unit_reader *reader = unit_reader_new(input, path);
    size_t errors = diags->errors;
    struct unit unit = unit_read(reader);
    bool is_read = unit.config && module_is_at_hand(&unit);

    if (is_read) {
        module_stage(reader, unit.config, &unit.source);
        variables_stage(reader, unit.config, generate_stage(reader, unit.config));
    }
    reader_remember_environment(reader);
    if (diags->errors != errors)
        return NULL;
    input->staging = reader->staging;
    return is_read ? source_open_staged(input) : source_open_unread(input);
}
