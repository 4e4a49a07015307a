#include "inputs/source/staging.h"

#include "core/disk.h"
#include "core/path.h"

/* Only the module's own layer has anything around it. */
static size_t layers_with(const struct staging *staging, struct str name)
{
    bool leaves =
        str_starts_with(name, STR("/")) || str_is(name, "..") || str_starts_with(name, STR("../"));

    return leaves ? 1 : staging->layers.count;
}

static enum disk_kind kind_in(struct arena *arena, const struct staging *staging, size_t layer,
                              struct str name)
{
    struct str path = path_join(arena, staging->layers.items[layer].real, name);

    return table_get(&staging->omitted, path) ? DISK_MISSING : disk_kind(arena, path);
}

static bool is_installed(const struct staging *staging, struct str name)
{
    return staging->installed.real.len && str_starts_with(name, STR(".terraform/"));
}

struct staged_folder staging_layer_of(struct arena *arena, const struct staging *staging,
                                      struct str name)
{
    size_t found = 0;

    name = path_clean(arena, name);
    if (is_installed(staging, name))
        return staging->installed;
    for (size_t i = layers_with(staging, name); i--;) {
        enum disk_kind kind = kind_in(arena, staging, i, name);

        if (kind == DISK_FOLDER)
            found = i;
        else if (kind != DISK_MISSING)
            return staging->layers.items[i];
    }
    return staging->layers.items[found];
}

bool staging_list(struct arena *arena, const struct staging *staging, struct str folder,
                  struct str_list *names, struct diags *diags)
{
    *names = (struct str_list){0};
    folder = path_clean(arena, folder);
    if (is_installed(staging, folder))
        return disk_list(arena, path_join(arena, staging->installed.real, folder), names, diags);
    for (size_t i = 0; i < layers_with(staging, folder); i++) {
        struct str path = path_join(arena, staging->layers.items[i].real, folder);
        struct str_list listed = {0};

        if (disk_kind(arena, path) == DISK_FOLDER && !disk_list(arena, path, &listed, diags))
            return false;
        for (size_t at = 0; at < listed.count; at++)
            if (!table_get(&staging->omitted, path_join(arena, path, listed.items[at])))
                LIST_PUSH(arena, names, listed.items[at]);
    }
    for (size_t i = 0; i < staging->generated_names.count; i++)
        if (str_equal(path_folder(arena, staging->generated_names.items[i]), folder))
            LIST_PUSH(arena, names, path_name(staging->generated_names.items[i]));
    str_list_sort_unique(names);
    return true;
}

bool staging_obscures(struct arena *arena, const struct staging *staging, struct str name)
{
    size_t folders = 0;

    name = path_clean(arena, name);
    for (size_t i = 0; i < layers_with(staging, name); i++)
        folders += kind_in(arena, staging, i, name) == DISK_FOLDER;
    for (size_t i = 0; i < staging->generated_names.count; i++)
        if (str_equal(path_folder(arena, staging->generated_names.items[i]), name))
            return true;
    struct str path = path_join(arena, staging_layer_of(arena, staging, name).real, name);
    return folders > 1 || table_get(&staging->generated, name) ||
           table_get(&staging->omitted, path);
}

bool staging_holds(const struct staging *staging, struct str path)
{
    for (size_t i = 0; i < staging->layers.count; i++)
        if (path_is_within(staging->layers.items[i].real, path))
            return true;
    return staging->installed.real.len && path_is_within(staging->installed.real, path);
}
