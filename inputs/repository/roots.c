#include "inputs/repository/roots.h"

#include <stdlib.h>

#include "core/path.h"
#include "inputs/repository/outline.h"
#include "inputs/repository/skim.h"
#include "inputs/repository/units.h"
#include "inputs/source/interpreter/assignments.h"

static void add_caller(struct table *callers, struct str called, struct folder *caller)
{
    struct folder_list *list = table_ensure(callers, called, sizeof *list);

    if (!list->count || list->items[list->count - 1] != caller)
        LIST_PUSH(callers->arena, list, caller);
}

/* By the path of each called folder, those whose text seems to call it. */
static const struct table *possible_callers(struct repository *repository)
{
    if (repository->callers)
        return repository->callers;
    struct table *callers = NEW(repository->arena, struct table);

    callers->arena = repository->arena;
    for (size_t i = 0; i < repository->folders.count; i++) {
        struct folder *folder = repository->folders.items[i];
        const struct skim *skim = folder_skim(repository, folder);
        const struct str_list *called =
            skim->may_compute_source ? &folder_outline(repository, folder)->calls : NULL;

        for (size_t j = 0; j < (called ? called : &skim->sources)->count; j++)
            add_caller(callers,
                       called ? called->items[j]
                              : called_folder(repository, folder, skim->sources.items[j]),
                       folder);
    }
    return repository->callers = callers;
}

static bool calls(struct repository *repository, struct folder *caller, struct str path)
{
    const struct str_list *called = &folder_outline(repository, caller)->calls;

    return called->count &&
           bsearch(&path, called->items, called->count, sizeof path, str_compare_items);
}

bool folder_deploys(struct repository *repository, struct folder *folder)
{
    return folder_skim(repository, folder)->has_resources ||
           folder_outline(repository, folder)->deploys;
}

static bool has_backend(struct repository *repository, struct folder *folder)
{
    return folder_skim(repository, folder)->may_have_backend &&
           folder_outline(repository, folder)->has_backend;
}

static bool is_linked_from_elsewhere(struct repository *repository, const struct folder *folder,
                                     struct str name)
{
    struct arena *arena = repository->arena;
    const struct str_list *links =
        table_get(&repository->links, path_join(arena, folder->path, name));

    for (size_t i = 0; links && i < links->count; i++) {
        struct folder *other = repository_folder(repository, path_folder(arena, links->items[i]));

        if (other && other != folder && !folder_is_excluded(repository, other))
            return true;
    }
    return false;
}

/* As `common/`, when each environment's folder links to its files. */
static bool is_only_linked_to(struct repository *repository, const struct folder *folder)
{
    if (!repository->links.count || !folder->sources.count ||
        (folder->has_lock_file &&
         !is_linked_from_elsewhere(repository, folder, STR(".terraform.lock.hcl"))))
        return false;
    for (size_t i = 0; i < folder->sources.count; i++)
        if (!is_linked_from_elsewhere(repository, folder, folder->sources.items[i]))
            return false;
    for (size_t i = 0; i < folder->var_files.count; i++)
        if (!is_linked_from_elsewhere(repository, folder, folder->var_files.items[i]))
            return false;
    return true;
}

/* So that a test which calls a root as a module does not keep it from being judged. */
static bool shows_own_deployment(struct repository *repository, struct folder *folder)
{
    /* A unit's module commonly has an empty backend block, for Terragrunt to fill. */
    if (folder_is_module_of_unit(repository, folder))
        return false;
    for (size_t i = 0; i < folder->var_files.count; i++)
        if (file_name_is_loaded_variables(folder->var_files.items[i]))
            return true;
    return has_backend(repository, folder);
}

static bool is_listed(const struct repository *repository, const struct folder *folder)
{
    return repository->settings.is_listed_root(repository->settings.state, folder->path);
}

struct caller_search {
    struct repository *repository;
    struct table seen;
    struct folder_list found;
    size_t next;
};

static struct caller_search climb_from(struct repository *repository, struct str path)
{
    struct caller_search search = {repository, {.arena = repository->arena}};

    table_add(&search.seen, path);
    return search;
}

static bool add_if_caller(struct caller_search *search, struct folder *caller, struct str path)
{
    if (table_get(&search->seen, caller->path) || !calls(search->repository, caller, path))
        return false;
    table_add(&search->seen, caller->path);
    LIST_PUSH(search->repository->arena, &search->found, caller);
    return true;
}

/* A root whatever calls it; or, with `is_called` false, because nothing does. */
static bool stands_alone(struct repository *repository, struct folder *folder, bool is_called)
{
    if (folder_is_excluded(repository, folder))
        return false;
    if (is_listed(repository, folder))
        return true;
    if (folder->is_unit)
        return unit_is_root(repository, folder);
    return !is_only_linked_to(repository, folder) &&
           (!is_called || shows_own_deployment(repository, folder));
}

/* Folders that only call each other have no root above them, and must not go unjudged. */
static bool has_root_above(struct repository *repository, const struct folder *folder)
{
    const struct table *callers = possible_callers(repository);
    struct caller_search search = climb_from(repository, folder->path);

    for (struct str path = folder->path;; path = search.found.items[search.next++]->path) {
        const struct folder_list *above = table_get(callers, path);

        for (size_t i = 0; above && i < above->count; i++) {
            struct folder *caller = above->items[i];

            if (add_if_caller(&search, caller, path) &&
                stands_alone(repository, caller, table_get(callers, caller->path)))
                return true;
        }
        if (search.next == search.found.count)
            return false;
    }
}

/* A folder with only a provider or a backend is shared settings if there is source below it. */
static bool has_something_to_judge(struct repository *repository, struct folder *folder)
{
    if (folder_deploys(repository, folder) || is_listed(repository, folder))
        return true;
    const struct folder_outline *outline = folder_outline(repository, folder);
    return (outline->has_provider || outline->has_backend) &&
           repository_folders_within(repository, folder->path).count == 1;
}

bool folder_is_root(struct repository *repository, struct folder *folder)
{
    if (!folder->is_root) {
        bool is_root =
            stands_alone(repository, folder, false) && has_something_to_judge(repository, folder) &&
            (stands_alone(repository, folder, true) || !has_root_above(repository, folder));

        folder->is_root = is_root ? ANSWER_YES : ANSWER_NO;
    }
    return folder->is_root == ANSWER_YES;
}

static struct folder_list only_roots(struct repository *repository, struct folder_list folders)
{
    struct folder_list roots = {0};

    for (size_t i = 0; i < folders.count; i++)
        if (folder_is_root(repository, folders.items[i]))
            LIST_PUSH(repository->arena, &roots, folders.items[i]);
    return roots;
}

struct folder_list roots_within(struct repository *repository, struct str path)
{
    return only_roots(repository, repository_folders_within(repository, path));
}

struct folder_list roots_using(struct repository *repository, struct str path)
{
    const struct table *callers = possible_callers(repository);
    struct caller_search search = climb_from(repository, path);
    struct folder *own = repository_folder(repository, path);

    for (;; path = search.found.items[search.next++]->path) {
        const struct folder_list *above = table_get(callers, path);

        for (size_t i = 0; above && i < above->count; i++)
            add_if_caller(&search, above->items[i], path);
        if (search.next == search.found.count)
            break;
    }
    if (own)
        LIST_PUSH(repository->arena, &search.found, own);
    return only_roots(repository, search.found);
}

struct folder_list modules_of_root(struct repository *repository, struct folder *root)
{
    struct table seen = {.arena = repository->arena};
    struct folder_list modules = {0};

    table_add(&seen, root->path);
    LIST_PUSH(repository->arena, &modules, root);
    for (size_t i = 0; i < modules.count; i++) {
        const struct str_list *sources = &folder_skim(repository, modules.items[i])->sources;

        for (size_t j = 0; j < sources->count; j++) {
            struct folder *called = repository_folder(
                repository, called_folder(repository, modules.items[i], sources->items[j]));

            if (called && table_add(&seen, called->path))
                LIST_PUSH(repository->arena, &modules, called);
        }
    }
    return modules;
}
