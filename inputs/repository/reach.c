#include "inputs/repository/reach.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/environments.h"
#include "inputs/repository/outline.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/skim.h"
#include "inputs/repository/units.h"
#include "inputs/repository/var_files.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/source.h"

/* No file or folder has an empty name, so this key is free for the folders that compute a source.
 */
#define ANY_SOURCE STR("/")

struct reach reach_new(struct repository *repository)
{
    return (struct reach){repository, .changed = {.arena = repository->arena},
                          .emptied = {.arena = repository->arena},
                          .visited = {.arena = repository->arena}};
}

static bool is_first_visit(struct reach *reach, const char *purpose, struct str key)
{
    return table_add(&reach->visited,
                     str_format(reach->repository->arena, "%s %.*s", purpose, STR_ARG(key)));
}

static void add_all(struct reach *reach, struct folder_list *to, struct folder_list roots)
{
    for (size_t i = 0; i < roots.count; i++)
        LIST_PUSH(reach->repository->arena, to, roots.items[i]);
}

static void add_reader(struct table *readers, struct str ending, struct folder *folder)
{
    struct folder_list *list = table_ensure(readers, ending, sizeof *list);

    if (!list->count || list->items[list->count - 1] != folder)
        LIST_PUSH(readers->arena, list, folder);
}

static const struct table *readers_of(struct reach *reach)
{
    struct repository *repository = reach->repository;

    if (reach->readers)
        return reach->readers;
    reach->readers = NEW(repository->arena, struct table);
    reach->readers->arena = repository->arena;
    for (size_t i = 0; i < repository->folders.count; i++) {
        struct folder *folder = repository->folders.items[i];
        const struct skim *skim = folder_skim(repository, folder);

        for (size_t j = 0; j < skim->endings.count; j++)
            add_reader(reach->readers, skim->endings.items[j], folder);
        if (skim->may_compute_source && folder_outline(repository, folder)->computes_source)
            add_reader(reach->readers, ANY_SOURCE, folder);
    }
    return reach->readers;
}

static void add_readers_by(struct reach *reach, struct str ending)
{
    const struct folder_list *readers = table_get(readers_of(reach), ending);

    if (!readers || !is_first_visit(reach, "ending", ending))
        return;
    /* A source that is computed could lead to any of these. */
    add_readers_by(reach, ANY_SOURCE);
    for (size_t i = 0; i < readers->count; i++)
        if (is_first_visit(reach, "reader", readers->items[i]->path))
            add_all(reach, &reach->possible,
                    roots_using(reach->repository, readers->items[i]->path));
}

static void add_readers(struct reach *reach, struct str name)
{
    for (size_t start = 0; start <= name.len; start++)
        add_readers_by(reach, str_slice(name, start, name.len));
}

static void add_units(struct reach *reach, struct str path)
{
    struct folder_list units = units_taking(reach->repository, path);

    for (size_t i = 0; i < units.count; i++)
        if (folder_is_root(reach->repository, units.items[i]))
            LIST_PUSH(reach->repository->arena, &reach->certain, units.items[i]);
}

static void add_readers_of_folder(struct reach *reach, struct str folder)
{
    struct repository *repository = reach->repository;

    for (; folder.len > 1 && is_first_visit(reach, "folder", folder);
         folder = path_folder(repository->arena, folder)) {
        const struct str_list *links = table_get(&repository->links, folder);

        add_readers_by(reach, str_format(repository->arena, "%.*s/", STR_ARG(path_name(folder))));
        for (size_t i = 0; links && i < links->count; i++)
            add_readers_of_folder(reach, links->items[i]);
    }
}

/* The environments that it lay beneath now take other values. */
static void add_users_of_deleted_shared_file(struct reach *reach, struct str folder)
{
    struct repository *repository = reach->repository;

    for (size_t i = 0; i < repository->var_files.count; i++)
        if (path_is_within(folder, repository->var_files.items[i]->path))
            add_all(reach, &reach->certain,
                    *var_file_roots(repository, repository->var_files.items[i]));
}

static void add_file(struct reach *reach, struct str path)
{
    struct repository *repository = reach->repository;
    struct str name = path_name(path);
    struct str place = path_folder(repository->arena, path);
    struct folder *folder = repository_folder(repository, place);

    if (!table_add(&reach->changed, path))
        return;
    LIST_PUSH(repository->arena, &reach->files, path);
    add_readers(reach, name);
    add_readers_of_folder(reach, place);
    add_units(reach, path);
    /* `fileset` no longer finds it, but has looked in its folder. */
    if (disk_kind(repository->arena, path) == DISK_MISSING)
        add_units(reach, place);
    if (disk_kind(repository->arena, path) == DISK_MISSING)
        for (struct str above = place; table_add(&reach->emptied, above);)
            above = path_folder(repository->arena, above);
    if (file_name_is_loaded_source(name)) {
        add_readers_by(reach, ANY_SOURCE);
        if (is_first_visit(reach, "module", place))
            add_all(reach, &reach->certain, roots_using(repository, place));
    } else if (folder &&
               (file_name_is_loaded_variables(name) || str_is(name, ".terraform.lock.hcl"))) {
        if (folder_is_root(repository, folder))
            LIST_PUSH(repository->arena, &reach->certain, folder);
    } else if (file_name_is_variables(name) && var_file_may_be_shared(name) &&
               disk_kind(repository->arena, path) == DISK_MISSING) {
        add_users_of_deleted_shared_file(reach, place);
    }
}

void reach_add(struct reach *reach, struct str path)
{
    const struct str_list *links = table_get(&reach->repository->links, path);

    add_file(reach, path);
    for (size_t i = 0; links && i < links->count; i++)
        add_file(reach, links->items[i]);
}

bool reach_alters(const struct reach *reach, struct str path)
{
    return table_get(&reach->changed, path) || table_get(&reach->emptied, path);
}
