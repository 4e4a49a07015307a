#include "inputs/repository/outline.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/units.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/json_syntax.h"
#include "inputs/source/store.h"
#include "parser/parse.h"

static const struct file *read_quietly(struct arena *arena, struct str path)
{
    struct diags ignored = {.arena = arena};

    return disk_kind(arena, path) == DISK_FILE ? disk_read_file(arena, path, &ignored) : NULL;
}

static const struct body *parse_by_name(const struct file *file, struct diags *diags)
{
    if (!file_name_is_json(file->path))
        return parse_body(diags->arena, file, diags);
    return (file_name_is_variables(file->path) ? json_parse_values
                                               : json_parse_module)(diags->arena, file, diags);
}

const struct body *parse_quietly(struct arena *arena, struct str path)
{
    struct diags ignored = {.arena = arena};
    const struct file *file = read_quietly(arena, path);

    return file ? parse_by_name(file, &ignored) : NULL;
}

bool file_is_template(struct arena *arena, struct str path)
{
    struct diags diags = {.arena = arena};
    const struct file *file = read_quietly(arena, path);

    if (!file || parse_by_name(file, &diags) || !diags.errors)
        return false;
    struct str rest = file->text;
    struct str line = {0};
    for (size_t left = diags_first_error(&diags)->position.line; left; left--)
        line = str_take(&rest, '\n');
    return str_contains(line, STR("{{")) || str_contains(line, STR("{%")) ||
           str_contains(line, STR("<%"));
}

struct str called_folder(struct repository *repository, const struct folder *caller,
                         struct str source)
{
    struct arena *arena = repository->arena;
    struct str path = module_local_path(arena, source);

    if (!path.len)
        return path;
    path = path_join(arena, caller->path, path);
    if (repository_folder(repository, path))
        return path;
    struct str real = disk_real_path(arena, path);
    return real.len ? real : path_in_real_folder(arena, path);
}

static void add_call(struct repository *repository, const struct folder *folder,
                     const struct block *call, struct folder_outline *outline)
{
    const struct expr *source = body_expr(&call->body, "source");
    struct str called = called_folder(repository, folder, expr_literal_text(source));

    if (called.len)
        LIST_PUSH(repository->arena, &outline->calls, called);
    outline->computes_source |= source && !expr_literal_text(source).len;
}

static void add_variable(struct arena *arena, const struct block *variable,
                         struct folder_outline *outline)
{
    struct str name = str_copy(arena, variable->labels.items[0].text);

    LIST_PUSH(arena, &outline->variables, name);
    if (!body_argument(&variable->body, STR("default")))
        LIST_PUSH(arena, &outline->required, name);
}

static void add_block(struct repository *repository, const struct folder *folder,
                      const struct block *block, struct folder_outline *outline)
{
    struct str type = block->type.text;

    if (str_is(type, "terraform"))
        outline->has_backend |=
            body_block(&block->body, STR("backend")) || body_block(&block->body, STR("cloud"));
    else if (str_is(type, "variable") && block->labels.count)
        add_variable(repository->arena, block, outline);
    else if (str_is(type, "provider"))
        outline->has_provider = true;
    else if (!str_is(type, "locals"))
        outline->deploys = true;
    if (str_is(type, "module"))
        add_call(repository, folder, block, outline);
}

const struct folder_outline *folder_outline(struct repository *repository, struct folder *folder)
{
    struct arena *scratch = repository->scratch;

    if (folder->outline)
        return folder->outline;
    struct folder_outline *outline = NEW(repository->arena, struct folder_outline);
    outline->deploys = folder->is_unreadable;
    for (size_t i = 0; i < folder->sources.count; i++) {
        const struct body *body =
            parse_quietly(scratch, path_join(scratch, folder->path, folder->sources.items[i]));

        outline->deploys |= !body || body->arguments.count;
        for (size_t j = 0; body && j < body->blocks.count; j++)
            add_block(repository, folder, body->blocks.items[j], outline);
        arena_reset(scratch);
    }
    if (folder->is_unit) {
        outline->deploys = unit_is_root(repository, folder);
        if (unit_module(repository, folder).len)
            LIST_PUSH(repository->arena, &outline->calls, unit_module(repository, folder));
    }
    str_list_sort_unique(&outline->calls);
    str_list_sort_unique(&outline->variables);
    return folder->outline = outline;
}
