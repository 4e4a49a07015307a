#include "checker/config/layers.h"

#include <sys/stat.h>
#include <unistd.h>

#include "core/disk.h"
#include "core/path.h"

#define MISSPELT_NAME ".tfverdict.yml"

/* What a folder adds to the search. */
struct level {
    struct str path;
    const struct level *above; /* NULL where the search ends */
    struct str repository;     /* the git work tree; or empty */
    const char *config;        /* the name of its file of configuration; or NULL */
};

struct layers {
    struct arena *arena;
    struct str working_folder;
    const struct layer *named;
    struct table levels; /* by folder */
    struct table chains; /* by the outer layer's address and the file's real path */
};

/* Outside a repository nothing else ends the search, and anybody can leave a file in /tmp. */
static bool is_private(struct str folder)
{
    struct stat status;

    return stat(folder.ptr, &status) == 0 && status.st_uid == geteuid() &&
           !(status.st_mode & S_IWOTH);
}

static bool has_entry(struct arena *arena, struct str folder, const char *name)
{
    struct stat status;

    return lstat(path_join(arena, folder, str_of(name)).ptr, &status) == 0;
}

static const struct level *level_of(struct layers *layers, struct str folder)
{
    struct arena *arena = layers->arena;
    struct level *level = table_get(&layers->levels, folder);

    if (level)
        return level;
    level = NEW(arena, struct level);
    level->path = str_copy(arena, folder);
    *table_slot(&layers->levels, level->path) = level;
    level->config = has_entry(arena, folder, CONFIG_NAME)     ? CONFIG_NAME
                    : has_entry(arena, folder, MISSPELT_NAME) ? MISSPELT_NAME
                                                              : NULL;
    if (has_entry(arena, folder, ".git")) {
        level->repository = level->path;
    } else if (folder.len > 1) {
        const struct level *above = level_of(layers, path_folder(arena, folder));

        level->repository = above->repository;
        level->above = above->repository.len || is_private(above->path) ? above : NULL;
    }
    return level;
}

struct str layers_repository(struct layers *layers, struct str folder)
{
    return level_of(layers, folder)->repository;
}

struct str layers_top(struct layers *layers, struct str folder)
{
    const struct level *level = level_of(layers, folder);
    struct str top = level->repository;

    for (; level && !level->repository.len; level = level->above)
        top = level->config ? level->path : top;
    return top;
}

/* A file that the user did not name must not be a pipe, nor one that others could have left. */
static void read_layer(struct arena *arena, struct layer *layer, struct str path, bool is_named)
{
    struct diags *diags = &layer->diags;

    if (!is_named && str_is(path_name(path), MISSPELT_NAME))
        diag_error_in(diags, path, "the configuration must be named " CONFIG_NAME);
    else if (is_named || disk_is_ordinary(arena, path, path, diags))
        layer->file = disk_read_file(arena, path, diags);
    if (layer->file && !config_read(arena, layer->file, STR(""), &layer->config, diags))
        layer->config = (struct config){0};
}

static const struct layer *add_layer(struct layers *layers, const struct layer *outer,
                                     struct str path, struct str anchor, bool is_named)
{
    struct arena *arena = layers->arena;
    struct str real = disk_real_path(arena, path);

    real = real.len ? real : path;
    for (const struct layer *each = outer; each; each = each->outer)
        if (str_equal(each->real_path, real))
            return outer;
    struct layer *layer = table_ensure(
        &layers->chains, str_format(arena, "%p %s", (const void *)outer, path.ptr), sizeof *layer);
    if (!layer->real_path.len) {
        *layer = (struct layer){outer, real, anchor, .diags = {.arena = arena}};
        read_layer(arena, layer, path, is_named);
    }
    return layer;
}

/* The globs of a file that is kept elsewhere, or under another name, are about the repository. */
static struct str anchor_of_named(struct layers *layers, struct str path)
{
    struct str repository = level_of(layers, layers->working_folder)->repository;
    struct str top = repository.len ? repository : layers->working_folder;
    struct str folder = disk_real_path(layers->arena, path_folder(layers->arena, path));

    return str_is(path_name(path), CONFIG_NAME) && folder.len && path_is_within(top, folder)
               ? folder
               : top;
}

struct layers *layers_new(struct arena *arena, const struct str_list *named)
{
    struct layers *layers = NEW(arena, struct layers);

    *layers = (struct layers){arena, disk_real_path(arena, STR(".")), .levels = {.arena = arena},
                              .chains = {.arena = arena}};
    for (size_t i = 0; i < named->count; i++)
        layers->named = add_layer(layers, layers->named, named->items[i],
                                  anchor_of_named(layers, named->items[i]), true);
    return layers;
}

static const struct layer *add_levels(struct layers *layers, const struct layer *outer,
                                      const struct level *level)
{
    struct arena *arena = layers->arena;

    if (level->above)
        outer = add_levels(layers, outer, level->above);
    if (!level->config ||
        (layers->named && str_equal(level->path, layers_top(layers, level->path))))
        return outer;
    struct str way = path_relative(arena, layers->working_folder, level->path);
    return add_layer(layers, outer, path_join(arena, way, str_of(level->config)), level->path,
                     false);
}

const struct layer *layers_of_visitor(struct layers *layers, struct str folder)
{
    const struct level *level = level_of(layers, folder);
    const struct layer *outer =
        add_levels(layers, layers->named, level_of(layers, layers->working_folder));

    if (!level->repository.len && !path_is_within(layers->working_folder, folder) &&
        !is_private(level->path))
        return outer;
    return add_levels(layers, outer, level);
}

const struct layer *layers_of_folder(struct layers *layers, struct str folder)
{
    struct str top = layers_top(layers, layers->working_folder);

    if (!top.len || !str_equal(top, layers_top(layers, folder)))
        return layers_of_visitor(layers, folder);
    return add_levels(layers, layers->named, level_of(layers, folder));
}

struct layer_list layer_chain(struct arena *arena, const struct layer *innermost)
{
    struct layer_list chain = {0};

    if (innermost) {
        chain = layer_chain(arena, innermost->outer);
        LIST_PUSH(arena, &chain, innermost);
    }
    return chain;
}

struct str layer_relative(struct arena *arena, const struct layer *layer, struct str path)
{
    return path_is_within(layer->anchor, path) ? path_relative(arena, layer->anchor, path)
                                               : STR("");
}
