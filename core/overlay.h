/* Texts that stand in for files: an editor's unsaved buffers, and fixes that are being tried.
 *
 * An overlay is set on an arena (`arena_set_overlay`). Whatever reads, lists or looks for a file
 * through core/disk.h with that arena then sees these texts, so no reader needs to know of them.
 * Writing is not affected. An overlay must not change while another thread reads through it. */
#ifndef CORE_OVERLAY_H
#define CORE_OVERLAY_H

#include "core/table.h"

struct overlay {
    const struct overlay *below; /* answers for the files that this one lacks; may be NULL */
    struct table texts;
    struct str_list paths;
};

struct overlay *overlay_new(struct arena *arena, const struct overlay *below);

/* The one name of a file, which need not exist: absolute, with links resolved. Empty when its
 * folder does not exist either. */
struct str overlay_path(struct arena *arena, struct str path);

/* `path` comes from `overlay_path`. Both texts are borrowed. */
void overlay_put(struct overlay *overlay, struct str path, struct str text);

/* In the arena's overlay; NULL when the disk has the say. */
const struct str *overlay_find(struct arena *arena, struct str path);

/* Adds the names of the files that the arena's overlay has in a folder. */
void overlay_list(struct arena *arena, struct str folder, struct str_list *names);

#endif
