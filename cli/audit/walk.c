#include "cli/audit/walk.h"

#include <sys/stat.h>

#include "core/disk.h"
#include "core/path.h"
#include "core/table.h"

struct walk {
    struct arena *arena;
    struct arena *scratch;
    struct table seen; /* the real paths of folders, and the names of files */
    struct audit_item_list folders;
    struct audit_item_list
        links; /* to folders: they wait, so that a folder gets its own name if it can */
    struct audit_item_list items;
};

static bool is_passed_over(struct str name)
{
    return str_is(name, ".git") || str_is(name, ".terraform");
}

static void add_file(struct walk *walk, struct audit_item item)
{
    if (table_add(&walk->seen, item.name))
        LIST_PUSH(walk->arena, &walk->items, item);
}

static struct str joined(struct walk *walk, struct str folder, struct str name)
{
    return str_copy(walk->arena, path_join(walk->scratch, folder, name));
}

static void add_entry(struct walk *walk, const struct audit_item *folder, struct str name)
{
    struct audit_item item = {joined(walk, folder->name, name), joined(walk, folder->path, name),
                              folder->real_folder};
    struct stat status;

    /* A file of this name must not be taken for standard input. */
    if (str_is(item.path, "-"))
        item.path = STR("./-");
    bool is_known = lstat(item.path.ptr, &status) == 0;
    bool is_link = is_known && S_ISLNK(status.st_mode);

    if (is_link && disk_kind(walk->scratch, item.path) == DISK_FOLDER) {
        item.real_folder = disk_real_path(walk->arena, item.path);
        item.is_folder = true;
        /* A link upwards would bring in all that lies beside the operands. */
        if (!path_is_within(item.real_folder, folder->real_folder))
            LIST_PUSH(walk->arena, &walk->links, item);
    } else if (is_known && S_ISDIR(status.st_mode)) {
        item.real_folder = joined(walk, folder->real_folder, name);
        LIST_PUSH(walk->arena, &walk->folders, item);
    } else if (!is_known || S_ISREG(status.st_mode) ||
               (is_link && disk_kind(walk->scratch, item.path) == DISK_FILE)) {
        add_file(walk, item);
    }
}

static void visit(struct walk *walk, struct audit_item folder)
{
    struct diags ignored = {.arena = walk->scratch};
    struct str_list names;

    if (!table_add(&walk->seen, folder.real_folder))
        return;
    /* One that cannot be listed counts as a root, and is reported when that is opened. */
    disk_list(walk->scratch, folder.path, &names, &ignored);
    for (size_t i = 0; i < names.count; i++)
        if (!is_passed_over(names.items[i]))
            add_entry(walk, &folder, names.items[i]);
    if (folder.is_folder)
        LIST_PUSH(walk->arena, &walk->items, folder);
    arena_reset(walk->scratch);
}

/* Until `name_operands`, its name is its absolute path. A pipe has none, and keeps its own. */
static struct audit_item item_of_operand(struct arena *arena, struct str path, struct diags *diags)
{
    enum disk_kind kind = str_is(path, "-") ? DISK_OTHER : disk_kind(arena, path);
    struct audit_item item = {.name = path,
                              .path = path,
                              .is_folder = kind == DISK_FOLDER,
                              .is_named = kind != DISK_FOLDER};

    if (kind == DISK_FOLDER) {
        item.path = str_is(path_clean(arena, path), "-") ? path : path_clean(arena, path);
        item.name = item.real_folder = disk_real_path(arena, path);
    } else if (kind == DISK_FILE) {
        item.real_folder = disk_real_path(arena, path_folder(arena, path));
        item.name = path_join(arena, item.real_folder, path_name(path));
    } else {
        disk_read(arena, path, &item.probe.piped, diags);
    }
    return item;
}

static void name_operands(struct arena *arena, struct audit_item_list *operands)
{
    struct str top = {0};

    for (size_t i = 0; i < operands->count; i++) {
        struct str folder = operands->items[i].real_folder;

        top = top.len ? top : folder;
        while (folder.len && !path_is_within(top, folder))
            top = path_folder(arena, top);
    }
    for (size_t i = 0; i < operands->count; i++)
        if (operands->items[i].real_folder.len)
            operands->items[i].name = path_relative(arena, top, operands->items[i].name);
}

struct audit_item_list walk_operands(struct arena *arena, const struct str_list *operands,
                                     struct diags *diags)
{
    struct walk walk = {arena, arena_sibling(arena), {.arena = arena}};
    struct audit_item_list named = {0};

    for (size_t i = 0; i < operands->count; i++)
        LIST_PUSH(arena, &named, item_of_operand(arena, operands->items[i], diags));
    name_operands(arena, &named);
    LIST_SORT(&named, str_compare_items);
    for (size_t i = 0; i < named.count && !diags->errors; i++) {
        if (named.items[i].is_named)
            add_file(&walk, named.items[i]);
        else
            LIST_PUSH(arena, &walk.folders, named.items[i]);
    }
    for (size_t folder = 0, link = 0; folder < walk.folders.count || link < walk.links.count;)
        visit(&walk, folder < walk.folders.count ? walk.folders.items[folder++]
                                                 : walk.links.items[link++]);
    arena_free(walk.scratch);
    LIST_SORT(&walk.items, str_compare_items);
    return walk.items;
}
