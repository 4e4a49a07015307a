#include "checker/config/layers.h"

#include <sys/stat.h>
#include <unistd.h>

#include "checker/config/layer_digest.h"
#include "core/disk.h"
#include "core/limits.h"
#include "core/overlay.h"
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
    struct fetcher fetcher;
};

/* How a file comes to be a layer. */
struct naming {
    struct str path;
    struct str name;
    struct str anchor;
    bool is_by_flag;
    const struct naming *extender; /* or NULL */
    struct layer *layer;           /* while it is being read */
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
    struct str path = path_join(arena, folder, str_of(name));

    return lstat(path.ptr, &status) == 0 || overlay_find(arena, path);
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

struct str layer_copy_folder(struct arena *arena, struct str home,
                             const struct extension *extension, struct str sha256)
{
    const struct str fields[] = {extension->git.text, extension->rev.text, extension->path.text};
    struct hasher *hasher = hasher_new(arena);

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        hasher_add_field(hasher, fields[i]);
    struct digest source = hasher_finish(hasher);
    return path_join(arena, home,
                     str_format(arena, COPIES_NAME "/%.16s-%.8s", sha256.ptr, source.hex));
}

/* Of a URL only the last name, since the rest may hold a password or be this machine's. */
static struct str name_of_extension(struct arena *arena, const struct extension *extension)
{
    struct str url = extension->git.text;
    struct str path = extension->path.text;

    if (!url.len)
        return path_name(path_clean(arena, path));
    url = path_name(path_clean(arena, str_take(&url, '?')));
    while (str_contains(url, STR("@")))
        str_take(&url, '@');
    return str_format(arena, "%.*s%s%.*s@%.*s", STR_ARG(url), path.len ? "//" : "", STR_ARG(path),
                      STR_ARG(extension->rev.text));
}

static void refuse_copy(struct layer *layer, const struct extension *extension, const char *why)
{
    diag_error(&layer->diags, extension->span, "%s", why)->hint = STR("run `tfverdict sync`");
}

/* The path of the configuration that an entry names; empty after an error. */
static struct str path_of_extension(struct layers *layers, struct layer *layer,
                                    const struct extension *extension)
{
    struct arena *arena = layers->arena;
    struct str top = path_folder(arena, layer->file->path);
    bool is_copied = extension->git.text.len && !layers->fetcher.fetch;

    if (is_copied && !extension->sha256.text.len) {
        refuse_copy(layer, extension, "this revision is not pinned by a sha256");
        return STR("");
    }
    if (extension->git.text.len)
        top = is_copied ? layer_copy_folder(arena, layer->home, extension, extension->sha256.text)
                        : layers->fetcher.fetch(layers->fetcher.state, extension);
    struct str path = path_join(arena, top, extension->path.text);
    if (disk_kind(arena, path) != DISK_FILE)
        path = path_join(arena, path, STR(CONFIG_NAME));
    if (!top.len)
        diag_error(&layer->diags, extension->span, "git could not fetch this revision")->hint =
            STR("rev takes a tag, a branch or the whole id of a commit");
    else if (disk_kind(arena, path) != DISK_MISSING)
        return path;
    else if (is_copied)
        refuse_copy(layer, extension, "the copy of this revision is missing");
    else
        diag_error(&layer->diags, extension->span, "there is no " CONFIG_NAME " there");
    return STR("");
}

static void check_pin(struct layer *layer, const struct layer_base *base)
{
    const struct extension *extension = base->extension;

    if (!extension->sha256.text.len || str_is(extension->sha256.text, base->layer->digest.hex))
        return;
    if (extension->git.text.len)
        refuse_copy(layer, extension,
                    base->layer->diags.errors ? "the copy of this revision cannot be used"
                                              : "the copy of this revision was altered");
    else if (!base->layer->diags.errors)
        diag_error(&layer->diags, extension->sha256.span,
                   "the files of this layer, or their line ends, have changed since it was pinned")
            ->hint = STR("review what has changed, then run `tfverdict sync --update`");
}

static const struct layer *find_in_chain(const struct layer *chain, struct str real_path)
{
    while (chain && !str_equal(chain->real_path, real_path))
        chain = chain->outer;
    return chain;
}

static bool leads_in_a_circle(const struct naming *naming, struct str real_path)
{
    size_t depth = 0;

    for (; naming; naming = naming->extender)
        if (str_equal(naming->layer->real_path, real_path) || ++depth > LIMIT_NESTING)
            return true;
    return false;
}

static const struct layer *add_layer(struct layers *layers, const struct layer *outer,
                                     struct naming naming);

static void add_base(struct layers *layers, const struct naming *naming,
                     const struct extension *extension)
{
    struct arena *arena = layers->arena;
    struct layer *layer = naming->layer;
    struct str path = path_of_extension(layers, layer, extension);
    struct str real = disk_real_path(arena, path);

    if (!path.len)
        return;
    if (leads_in_a_circle(naming, real)) {
        diag_error(&layer->diags, extension->span, "layers cannot extend each other in a circle");
        return;
    }
    struct layer_base base = {extension, find_in_chain(layer->outer, real)};
    if (!base.layer)
        base.layer = layer->outer =
            add_layer(layers, layer->outer,
                      (struct naming){path, name_of_extension(arena, extension), layer->anchor,
                                      false, naming});
    LIST_PUSH(arena, &layer->bases, base);
    if (!layers->fetcher.fetch)
        check_pin(layer, &base);
}

static const struct layer *add_layer(struct layers *layers, const struct layer *outer,
                                     struct naming naming)
{
    struct arena *arena = layers->arena;
    struct str real = disk_real_path(arena, naming.path);
    const struct layer *extender = naming.extender ? naming.extender->layer : NULL;

    real = real.len ? real : naming.path;
    if (find_in_chain(outer, real))
        return outer;
    struct layer *layer = table_ensure(
        &layers->chains,
        str_format(arena, "%p %p %s", (const void *)outer, (const void *)extender, naming.path.ptr),
        sizeof *layer);
    if (layer->real_path.len)
        return layer;
    *layer = (struct layer){outer,
                            real,
                            naming.anchor,
                            .diags = {.arena = arena},
                            .is_extended = extender != NULL,
                            .home = extender ? extender->home : path_folder(arena, naming.path),
                            .name = naming.name};
    naming.layer = layer;
    read_layer(arena, layer, naming.path, naming.is_by_flag);
    for (size_t i = 0; i < layer->config.extensions.count; i++)
        add_base(layers, &naming, &layer->config.extensions.items[i]);
    if (layer->file)
        layer_digest_compute(arena, layer);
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
    return layers_new_fetching(arena, named, (struct fetcher){0});
}

struct layers *layers_new_fetching(struct arena *arena, const struct str_list *named,
                                   struct fetcher fetcher)
{
    struct layers *layers = NEW(arena, struct layers);

    *layers = (struct layers){arena, disk_real_path(arena, STR(".")), .levels = {.arena = arena},
                              .chains = {.arena = arena}, .fetcher = fetcher};
    for (size_t i = 0; i < named->count; i++)
        layers->named = add_layer(layers, layers->named,
                                  (struct naming){named->items[i], path_name(named->items[i]),
                                                  anchor_of_named(layers, named->items[i]), true});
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
    return add_layer(layers, outer,
                     (struct naming){path_join(arena, way, str_of(level->config)), STR(CONFIG_NAME),
                                     level->path});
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
