#include "core/overlay.h"

#include "core/disk.h"
#include "core/path.h"

struct overlay *overlay_new(struct arena *arena, const struct overlay *below)
{
    return arena_copy(arena, &(struct overlay){below, {.arena = arena}}, sizeof(struct overlay));
}

struct str overlay_path(struct arena *arena, struct str path)
{
    struct str real = disk_real_path(arena, path);

    if (real.len)
        return real;
    real = disk_real_path(arena, path_folder(arena, path));
    return real.len ? path_join(arena, real, path_name(path)) : real;
}

void overlay_put(struct overlay *overlay, struct str path, struct str text)
{
    if (!table_get(&overlay->texts, path))
        LIST_PUSH(overlay->texts.arena, &overlay->paths, path);
    *(struct str *)table_ensure(&overlay->texts, path, sizeof text) = text;
}

const struct str *overlay_find(struct arena *arena, struct str path)
{
    const struct overlay *overlay = arena_overlay(arena);
    struct str real = overlay ? overlay_path(arena, path) : STR("");
    const struct str *text = NULL;

    for (; overlay && !text; overlay = overlay->below)
        text = table_get(&overlay->texts, real);
    return text;
}

void overlay_list(struct arena *arena, struct str folder, struct str_list *names)
{
    const struct overlay *overlay = arena_overlay(arena);
    struct str real = overlay ? disk_real_path(arena, folder) : STR("");

    for (; overlay; overlay = overlay->below) {
        for (size_t i = 0; i < overlay->paths.count; i++) {
            struct str path = overlay->paths.items[i];

            if (path.len == real.len + 1 + path_name(path).len && path_is_within(real, path))
                LIST_PUSH(arena, names, str_copy(arena, path_name(path)));
        }
    }
}
