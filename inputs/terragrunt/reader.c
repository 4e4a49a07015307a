#include "inputs/terragrunt/reader.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/source/store.h"
#include "inputs/terragrunt/json_config.h"
#include "inputs/terragrunt/stack.h"

/* The absolute path, with links resolved as far as it exists. */
static struct str resolved(struct arena *arena, struct str path)
{
    struct str missing = STR(".");

    for (;;) {
        struct str real = disk_real_path(arena, path);
        struct str above = path_folder(arena, path);

        if (real.len || str_equal(above, path) || str_is(path_name(path), ".."))
            return real.len ? path_join(arena, real, missing) : real;
        missing = path_join(arena, path_name(path), missing);
        path = above;
    }
}

struct unit_reader *unit_reader_new(struct input *input, struct str path)
{
    struct arena *arena = input->arena;
    struct unit_reader *reader = NEW(arena, struct unit_reader);
    struct staging *staging = NEW(arena, struct staging);

    reader->input = input;
    reader->arena = reader->environment.arena = reader->noted.arena = arena;
    reader->copies.arena = reader->stacks.arena = reader->configs.arena = reader->exposed.arena =
        arena;
    reader->staging = staging;
    staging->omitted.arena = staging->generated.arena = staging->generated_by_file.arena = arena;
    reader->unit = reader->original = reader->boundary = staging->home = resolved(arena, path);
    reader->shows_absolute = str_starts_with(path, STR("/"));
    reader->working_folder = disk_real_path(arena, STR("."));

    struct str existing = reader->unit;
    while (existing.len > 1 && disk_kind(arena, existing) != DISK_FOLDER)
        existing = path_folder(arena, existing);
    /* A unit that a stack fetched with git can look like a repository of its own. */
    size_t generated = str_find(existing, STR("/" STACK_FOLDER "/"));
    if (generated != STR_NOT_FOUND)
        existing = str_copy(arena, str_slice(existing, 0, generated + 1));
    reader->repository = staging->repository = disk_repository(arena, existing);
    if (reader->repository.len)
        reader->boundary = reader->repository;
    return reader;
}

struct str reader_locate(const struct unit_reader *reader, struct str path)
{
    struct arena *arena = reader->arena;

    for (struct str above = path; reader->copies.count && above.len > 1;
         above = path_folder(arena, above)) {
        struct stack_copy *copy = table_get(&reader->copies, above);

        if (!copy)
            continue;
        if (!copy_source(copy).len)
            break;
        struct str copied = path_join(arena, copy->source, path_relative(arena, above, path));
        /* Outside `.terragrunt-stack`, a copy lands among files that are the user's own. */
        bool is_own = !str_contains(above, STR("/" STACK_FOLDER "/")) &&
                      disk_kind(arena, copied) == DISK_MISSING &&
                      disk_kind(arena, path) != DISK_MISSING;
        return is_own ? path : copied;
    }
    return path;
}

static void note_path(struct unit_reader *reader, struct str located)
{
    if (table_get(&reader->noted, located))
        return;
    located = str_copy(reader->arena, located);
    table_add(&reader->noted, located);
    LIST_PUSH(reader->arena, &reader->paths, located);
}

bool reader_finds(struct unit_reader *reader, struct str path)
{
    struct str located = reader_locate(reader, path);

    if (str_contains(path, STR("\0")))
        return false;
    note_path(reader, located);
    return disk_kind(reader->arena, located) != DISK_MISSING;
}

struct str reader_confine(struct unit_reader *reader, struct str path)
{
    if (str_contains(path, STR("\0")))
        return STR("");
    struct str located = reader_locate(reader, path);
    struct str real = resolved(reader->arena, located);

    if (!real.len || !path_is_within(reader->boundary, real))
        return STR("");
    note_path(reader, located);
    note_path(reader, real);
    return real;
}

void reader_admit(struct unit_reader *reader, struct str path)
{
    if (reader->repository.len)
        return;
    struct str real = disk_real_path(reader->arena, reader_locate(reader, path));
    while (real.len && !path_is_within(reader->boundary, real))
        reader->boundary = path_folder(reader->arena, reader->boundary);
}

struct str reader_unit_file(struct unit_reader *reader, struct str folder)
{
    struct str json = path_join(reader->arena, folder, STR(UNIT_JSON_FILE));
    struct str native = path_join(reader->arena, folder, STR(UNIT_FILE));

    if (reader_finds(reader, json))
        return json;
    return reader_finds(reader, native) ? native : STR("");
}

struct str reader_shown(const struct unit_reader *reader, struct str located)
{
    if (reader->shows_absolute || !reader->working_folder.len)
        return located;
    return path_relative(reader->arena, reader->working_folder, located);
}

static void add_material(struct unit_reader *reader, struct str name, struct digest digest)
{
    LIST_PUSH(reader->arena, &reader->staging->read, (struct material){name, digest});
}

void reader_remember(struct unit_reader *reader, struct str located, struct str bytes)
{
    add_material(reader, path_relative(reader->arena, reader->unit, located), digest_of(bytes));
    session_allow_for_bytes(reader->input->session, bytes.len);
}

void reader_remember_found(struct unit_reader *reader, struct str located)
{
    struct str name = path_relative(reader->arena, reader->unit, located);

    add_material(reader, str_format(reader->arena, "(found) %s", name.ptr), digest_of(STR("")));
}

const struct file *reader_read(struct unit_reader *reader, struct str located)
{
    struct diags *diags = reader->input->diags;
    struct str shown = reader_shown(reader, located);
    struct str bytes;

    if (!disk_is_ordinary(reader->arena, located, shown, diags) ||
        !disk_read(reader->arena, located, &bytes, diags))
        return NULL;
    reader_remember(reader, located, bytes);
    return file_new(reader->arena, shown, bytes);
}

struct body *reader_parse(struct unit_reader *reader, struct str located)
{
    const struct file *file = reader_read(reader, located);

    if (!file)
        return NULL;
    return file_name_is_json(located) ? json_config_parse(reader->arena, file, reader->input->diags)
                                      : source_parse(reader->input, file);
}

struct str reader_environment(struct unit_reader *reader, struct str name)
{
    for (const char *const *at = reader->input->options->environment; at && *at; at++) {
        struct str value = str_of(*at);

        if (!str_equal(str_take(&value, '='), name))
            continue;
        if (table_add(&reader->noted, str_of(*at)))
            buffer_format(&reader->environment, "%zu:%s", strlen(*at), *at);
        return value.ptr ? value : STR("");
    }
    return (struct str){0};
}

/* Any of them may be a short secret, which could be guessed from a plain digest. */
void reader_remember_environment(struct unit_reader *reader)
{
    if (!reader->environment.len)
        return;
    struct digest digest = digest_stretch(digest_of(buffer_text(&reader->environment)));

    if (!digest.hex[0])
        diag_error_in(reader->input->diags, reader->input->path, "cannot digest the environment");
    add_material(reader, STR("(environment)"), digest);
}

void reader_stop(struct unit_reader *reader, struct span span, struct str message)
{
    if (!reader->stopped && span.file)
        diag_error(reader->input->diags, span, "%.*s", STR_ARG(message));
    else if (!reader->stopped)
        diag_error_in(reader->input->diags, reader->input->path, "%.*s", STR_ARG(message));
    reader->stopped = true;
}

bool reader_spend(struct unit_reader *reader, uint64_t steps)
{
    struct evaluator evaluator = {.arena = reader->arena, .session = reader->input->session};

    if (!reader->stopped && !evaluator_spend(&evaluator, (struct span){0}, steps))
        reader_stop(reader, (struct span){0}, evaluator.failure.message);
    return !reader->stopped;
}

void reader_notice(struct unit_reader *reader, struct span span, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct str message = str_vformat(reader->arena, format, arguments);
    va_end(arguments);
    span.end = span.start;
    struct str key =
        str_format(reader->arena, "%.*s:%u:%s", STR_ARG(span.file ? span.file->path : STR("")),
                   span.start, message.ptr);
    if (table_add(&reader->noted, key))
        LIST_PUSH(reader->arena, &reader->input->notices,
                  (struct notice){.message = message, .span = span});
}
