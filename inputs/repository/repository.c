#include "inputs/repository/repository.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/units.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/store.h"
#include "inputs/terragrunt/terragrunt.h"

/* As many as the kernel follows. */
enum { MOST_LINKS_IN_A_ROW = 40 };

/* Tools fill these with copies of source, or with very many files. */
static bool is_passed_over(struct str name)
{
    static const char *const names[] = {
        ".git",  ".terraform", ".terragrunt-cache", ".terragrunt-stack", ".external_modules",
        ".venv", ".cache",     "node_modules",      ".tfverdict"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_is(name, names[i]))
            return true;
    return false;
}

bool file_name_is_loaded_source(struct str name)
{
    return file_name_is_source(name) && name.ptr[0] != '.';
}

bool folder_holds_source(struct arena *arena, struct str path)
{
    struct str_list names;

    disk_list(arena, path, &names, &(struct diags){.arena = arena});
    for (size_t i = 0; i < names.count; i++)
        if (file_name_is_loaded_source(names.items[i]))
            return true;
    return false;
}

static struct str real_folder(struct arena *arena, struct str folder)
{
    struct str real = disk_real_path(arena, folder);

    if (real.len || str_equal(path_folder(arena, folder), folder))
        return real;
    return path_in_real_folder(arena, folder);
}

struct str path_in_real_folder(struct arena *arena, struct str path)
{
    path = path_clean(arena, path);
    return path_join(arena, real_folder(arena, path_folder(arena, path)), path_name(path));
}

/* A step at a time, so that a link is known to lead to a file even when that has been deleted. */
static void add_link(struct repository *repository, struct str link)
{
    struct arena *arena = repository->arena;
    struct str path = link;
    char written[PATH_MAX];

    for (int step = 0; step < MOST_LINKS_IN_A_ROW; step++) {
        ssize_t size = readlink(path.ptr, written, sizeof written);

        if (size <= 0)
            return;
        path = path_in_real_folder(
            arena, path_join(arena, path_folder(arena, path), (struct str){written, (size_t)size}));
        struct str_list *links = table_ensure(&repository->links, path, sizeof *links);
        LIST_PUSH(arena, links, link);
    }
}

/* A link is not followed into a folder: what it leads to is found under its own name. */
static unsigned char type_of(DIR *stream, const struct dirent *entry)
{
    struct stat status;

    if (entry->d_type != DT_UNKNOWN)
        return entry->d_type;
    if (fstatat(dirfd(stream), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return DT_REG;
    return (unsigned char)IFTODT(status.st_mode);
}

static void add_file(struct repository *repository, struct folder *folder, struct str name,
                     bool is_link)
{
    struct arena *arena = repository->arena;

    if (is_link) {
        struct str path = path_join(arena, folder->path, name);

        add_link(repository, path);
        if (disk_kind(arena, path) == DISK_FOLDER)
            return;
    }
    if (file_name_is_loaded_source(name))
        LIST_PUSH(arena, &folder->sources, str_copy(arena, name));
    else if (file_name_is_variables(name))
        LIST_PUSH(arena, &folder->var_files, str_copy(arena, name));
    folder->is_unit |= terragrunt_names_file(name);
    folder->is_stack |= terragrunt_names_stack(name);
    folder->has_lock_file |= str_is(name, ".terraform.lock.hcl");
}

static void keep_folder(struct repository *repository, struct folder *folder)
{
    struct arena *arena = repository->arena;

    LIST_SORT(&folder->sources, str_compare_items);
    for (size_t i = 0; i < folder->var_files.count; i++) {
        struct str name = folder->var_files.items[i];
        struct var_file file = {path_join(arena, folder->path, name), folder->clone};

        LIST_PUSH(arena, &repository->var_files, arena_copy(arena, &file, sizeof file));
    }
    if (folder->is_stack)
        LIST_PUSH(arena, &repository->stacks, arena_copy(arena, folder, sizeof *folder));
    if (folder->sources.count || folder->is_unreadable || folder->is_unit) {
        folder = arena_copy(arena, folder, sizeof *folder);
        LIST_PUSH(arena, &repository->folders, folder);
        *table_slot(&repository->by_path, folder->path) = folder;
    }
}

struct unlisted {
    struct str path;
    struct str clone;
};

struct unlisted_list LIST(struct unlisted);

static void list_folder(struct repository *repository, struct unlisted next,
                        struct unlisted_list *waiting)
{
    struct arena *arena = repository->arena;
    struct folder folder = {next.path, next.clone};
    size_t first_below = waiting->count;
    DIR *stream = opendir(folder.path.ptr);

    if (!stream)
        arena_check_errno(arena);
    folder.is_unreadable = !stream;
    for (const struct dirent *entry; stream && (entry = readdir(stream));) {
        struct str name = str_of(entry->d_name);
        unsigned char type = type_of(stream, entry);

        if (str_is(name, ".git"))
            folder.clone = folder.path;
        else if (type != DT_DIR)
            add_file(repository, &folder, name, type == DT_LNK);
        else if (!str_is(name, ".") && !str_is(name, "..") && !is_passed_over(name))
            LIST_PUSH(arena, waiting, (struct unlisted){path_join(arena, folder.path, name)});
    }
    if (stream)
        closedir(stream);
    for (size_t i = first_below; i < waiting->count; i++)
        waiting->items[i].clone = folder.clone;
    keep_folder(repository, &folder);
}

/* For lists of pointers to what starts with a path. */
static int compare_paths(const void *a, const void *b)
{
    return str_compare(**(const struct str *const *)a, **(const struct str *const *)b);
}

struct repository *repository_open(struct arena *arena, struct str top,
                                   struct discovery_settings settings)
{
    struct repository *repository = NEW(arena, struct repository);
    struct unlisted_list waiting = {0};

    *repository =
        (struct repository){arena,    arena_child(arena),          str_copy(arena, top),
                            settings, .by_path = {.arena = arena}, .links = {.arena = arena}};
    LIST_PUSH(arena, &waiting, (struct unlisted){repository->top, repository->top});
    while (waiting.count) {
        struct unlisted next = waiting.items[--waiting.count];

        list_folder(repository, next, &waiting);
    }
    repository->templates.arena = arena;
    units_add_from_stacks(repository);
    LIST_SORT(&repository->folders, compare_paths);
    LIST_SORT(&repository->var_files, compare_paths);
    return repository;
}

bool repository_covers(const struct repository *repository, struct str path)
{
    if (!path_is_within(repository->top, path))
        return false;
    for (struct str rest = str_slice(path, repository->top.len, path.len); rest.len;)
        if (is_passed_over(str_take(&rest, '/')))
            return false;
    return true;
}

struct folder *repository_folder(const struct repository *repository, struct str path)
{
    return table_get(&repository->by_path, path);
}

struct folder_list repository_folders_within(const struct repository *repository, struct str path)
{
    const struct folder_list *all = &repository->folders;
    struct folder_list found = {0};
    size_t low = 0;

    if (str_equal(path, repository->top))
        return (struct folder_list){all->items, all->count, all->count};
    for (size_t high = all->count; low < high;) {
        size_t middle = low + (high - low) / 2;

        if (str_compare(all->items[middle]->path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < all->count && str_starts_with(all->items[low]->path, path); low++)
        if (path_is_within(path, all->items[low]->path))
            LIST_PUSH(repository->arena, &found, all->items[low]);
    return found;
}

bool folder_is_excluded(struct repository *repository, struct folder *folder)
{
    const struct discovery_settings *settings = &repository->settings;

    if (!folder->is_excluded)
        folder->is_excluded =
            settings->is_excluded(settings->state, folder->path) ? ANSWER_YES : ANSWER_NO;
    return folder->is_excluded == ANSWER_YES;
}
