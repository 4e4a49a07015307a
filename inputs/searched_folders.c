#include "inputs/searched_folders.h"

#include "core/disk.h"
#include "core/table.h"
#include "core/thread_pool.h"
#include "inputs/source/store.h"
#include "inputs/terragrunt/terragrunt.h"

struct searched_folders {
    pthread_mutex_t *lock;
    struct table without_source;
};

struct searched_folders *searched_folders_new(struct arena *arena)
{
    struct searched_folders *searched = NEW(arena, struct searched_folders);

    *searched = (struct searched_folders){mutex_new(arena), {.arena = arena_child(arena)}};
    return searched;
}

static bool lists_source(struct arena *arena, struct str folder)
{
    struct str_list names;

    disk_list(arena, folder, &names, &(struct diags){.arena = arena});
    for (size_t i = 0; i < names.count; i++)
        if (file_name_is_source(names.items[i]) || terragrunt_names_file(names.items[i]))
            return true;
    return false;
}

bool folder_may_hold_source(struct arena *arena, struct searched_folders *searched,
                            struct str folder)
{
    if (!searched)
        return lists_source(arena, folder);
    struct table *without = &searched->without_source;

    pthread_mutex_lock(searched->lock);
    bool is_known = table_get(without, folder);
    bool holds = !is_known && lists_source(arena, folder);

    if (!is_known && !holds)
        table_add(without, str_copy(without->arena, folder));
    pthread_mutex_unlock(searched->lock);
    return holds;
}
