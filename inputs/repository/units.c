#include "inputs/repository/units.h"

#include "core/path.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/terragrunt/terragrunt.h"

struct unit_summary {
    struct str module;
    bool can_run;
};

/* Each table is by path. */
struct unit_index {
    struct table summaries; /* `struct unit_summary` */
    struct table included;  /* the folders whose own configuration a unit includes */
    struct table readers;   /* of a file, a `struct folder_list` */
    struct table loaders;   /* of the files in a folder, the same */
};

static void add_made_unit(struct repository *repository, const struct folder *stack,
                          struct str path)
{
    struct folder *folder = repository_folder(repository, path);

    if (!folder) {
        folder = NEW(repository->arena, struct folder);
        *folder = (struct folder){path, stack->clone};
        LIST_PUSH(repository->arena, &repository->folders, folder);
        *table_slot(&repository->by_path, path) = folder;
    }
    folder->is_unit = true;
}

static struct str_list copy_of(struct arena *arena, struct str_list texts)
{
    struct str_list copy = {0};

    for (size_t i = 0; i < texts.count; i++)
        LIST_PUSH(arena, &copy, str_copy(arena, texts.items[i]));
    return copy;
}

void units_add_from_stacks(struct repository *repository)
{
    struct arena *arena = repository->arena;
    const struct folder_list *stacks = &repository->stacks;
    struct str_list *units = NEW_ARRAY(arena, struct str_list, stacks->count);

    for (size_t i = 0; i < stacks->count; i++) {
        struct str path = stacks->items[i]->path;
        struct terragrunt_stack stack =
            terragrunt_stack(repository->scratch, path, repository->settings.environment);

        if (!stack.lacks_values)
            units[i] = copy_of(arena, stack.units);
        for (size_t at = 0; at < stack.templates.count; at++)
            if (!str_equal(stack.templates.items[at], path))
                table_add(&repository->templates, str_copy(arena, stack.templates.items[at]));
        arena_reset(repository->scratch);
    }
    for (size_t i = 0; i < stacks->count; i++)
        if (!table_get(&repository->templates, stacks->items[i]->path))
            for (size_t at = 0; at < units[i].count; at++)
                add_made_unit(repository, stacks->items[i], units[i].items[at]);
}

static void file_under(struct table *table, struct str path, struct folder *unit)
{
    if (!path.len)
        return;
    struct folder_list *list = table_get(table, path);

    if (!list)
        list = table_ensure(table, str_copy(table->arena, path), sizeof *list);
    if (!list->count || list->items[list->count - 1] != unit)
        LIST_PUSH(table->arena, list, unit);
}

static void add_to_index(struct repository *repository, struct unit_index *index,
                         struct folder *unit)
{
    struct arena *arena = repository->arena;
    struct terragrunt_outline outline =
        terragrunt_outline(repository->scratch, unit->path, repository->settings.environment);
    struct unit_summary *summary = table_ensure(&index->summaries, unit->path, sizeof *summary);

    summary->module = str_copy(arena, outline.module);
    summary->can_run = outline.is_root && !outline.lacks_values;
    for (size_t i = 0; i < outline.includes.count; i++) {
        struct str folder = path_folder(arena, outline.includes.items[i]);
        const struct folder *other = repository_folder(repository, folder);

        /* Unless it is a parent, a lock file shows that Terragrunt is run there too. */
        if (terragrunt_names_file(outline.includes.items[i]) && other && other != unit &&
            (path_is_within(folder, unit->path) || !other->has_lock_file))
            table_add(&index->included, folder);
    }
    for (size_t i = 0; i < outline.paths.count; i++)
        file_under(&index->readers, outline.paths.items[i], unit);
    file_under(&index->loaders, unit->path, unit);
    file_under(&index->loaders, outline.module, unit);
    file_under(&index->loaders, outline.template, unit);
    arena_reset(repository->scratch);
}

static const struct unit_index *index_of(struct repository *repository)
{
    if (repository->units)
        return repository->units;
    struct unit_index *index = NEW(repository->arena, struct unit_index);

    index->summaries.arena = index->included.arena = repository->arena;
    index->readers.arena = index->loaders.arena = repository->arena;
    for (size_t i = 0; i < repository->folders.count; i++)
        if (repository->folders.items[i]->is_unit)
            add_to_index(repository, index, repository->folders.items[i]);
    return repository->units = index;
}

static const struct unit_summary *summary_of(struct repository *repository,
                                             const struct folder *unit)
{
    return table_get(&index_of(repository)->summaries, unit->path);
}

bool unit_is_root(struct repository *repository, struct folder *unit)
{
    return summary_of(repository, unit)->can_run &&
           !table_get(&repository->templates, unit->path) &&
           !table_get(&index_of(repository)->included, unit->path);
}

struct str unit_module(struct repository *repository, struct folder *unit)
{
    return summary_of(repository, unit)->module;
}

bool folder_is_module_of_unit(struct repository *repository, const struct folder *folder)
{
    const struct folder_list *units = table_get(&index_of(repository)->loaders, folder->path);

    for (size_t i = 0; units && i < units->count; i++)
        if (str_equal(unit_module(repository, units->items[i]), folder->path) &&
            unit_is_root(repository, units->items[i]))
            return true;
    return false;
}

struct folder_list units_taking(struct repository *repository, struct str path)
{
    const struct unit_index *index = index_of(repository);
    struct str name = path_name(path);
    bool is_loaded = file_name_is_loaded_source(name) || file_name_is_loaded_variables(name) ||
                     str_is(name, ".terraform.lock.hcl");
    const struct folder_list *lists[] = {
        table_get(&index->readers, path),
        is_loaded ? table_get(&index->loaders, path_folder(repository->arena, path)) : NULL};
    struct folder_list units = {0};

    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t at = 0; lists[i] && at < lists[i]->count; at++)
            LIST_PUSH(repository->arena, &units, lists[i]->items[at]);
    return units;
}
