#include "inputs/source/store.h"

#include "core/disk.h"
#include "core/path.h"

bool file_name_is_json(struct str name)
{
    return str_ends_with(name, STR(".json"));
}

static struct str without_json(struct str name)
{
    return file_name_is_json(name) ? str_slice(name, 0, name.len - strlen(".json")) : name;
}

bool file_name_is_tofu(struct str name)
{
    return str_ends_with(without_json(name), STR(".tofu"));
}

bool file_name_is_source(struct str name)
{
    return file_name_is_tofu(name) || str_ends_with(without_json(name), STR(".tf"));
}

static struct str stem(struct str name)
{
    return str_slice(name, 0,
                     without_json(name).len - strlen(file_name_is_tofu(name) ? ".tofu" : ".tf"));
}

bool file_name_is_override(struct str name)
{
    return file_name_is_source(name) &&
           (str_is(stem(name), "override") || str_ends_with(stem(name), STR("_override")));
}

struct store *store_new(struct input *input, struct str folder)
{
    struct arena *arena = input->arena;
    struct store *store = NEW(arena, struct store);

    store->input = input;
    store->folder = folder;
    store->real = folder.len ? disk_real_path(arena, folder) : folder;
    store->entries.arena = store->confined.arena = store->seen.arena = arena;
    store->manifest.arena = store->modules.arena = arena;
    for (size_t i = 0; input->staging && i < input->staging->read.count; i++)
        if (table_add(&store->seen, input->staging->read.items[i].name))
            LIST_PUSH(arena, &store->read, input->staging->read.items[i]);
    return store;
}

void store_set_bundle(struct store *store, const struct bundle *bundle)
{
    struct arena *arena = store->input->arena;

    store->bundle = *bundle;
    for (size_t i = 0; i < bundle->names.count; i++) {
        struct str path = bundle->names.items[i];
        struct str name = path_name(path);
        void **names = table_slot(&store->entries, str_slice(path, 0, path.len - name.len));

        if (!*names)
            *names = NEW(arena, struct str_list);
        LIST_PUSH(arena, (struct str_list *)*names, name);
    }
}

const struct generated_file *store_generated(const struct store *store, struct str name)
{
    const struct staging *staging = store->input->staging;

    return staging ? table_get(&staging->generated, path_clean(store->input->arena, name)) : NULL;
}

const struct generated_file *store_generated_as(const struct store *store, const struct file *file)
{
    struct staging *staging = store->input->staging;

    return staging ? *table_slot_of(&staging->generated_by_file, file) : NULL;
}

static struct staged_folder layer_of(const struct store *store, struct str name)
{
    const struct staging *staging = store->input->staging;

    return staging ? staging_layer_of(store->input->arena, staging, name)
                   : (struct staged_folder){store->real, store->folder};
}

/* `..` in a name leads up from the real folder, which a link in the user's path can hide. */
static struct str disk_path(const struct store *store, struct str name)
{
    return path_join(store->input->arena, layer_of(store, name).real, name);
}

static struct str shown_path(const struct store *store, struct str name)
{
    return path_join(store->input->arena, layer_of(store, name).shown, name);
}

/* What a file on disk is called among the materials. */
static struct str material_name(const struct store *store, struct str path)
{
    const struct staging *staging = store->input->staging;

    return path_relative(store->input->arena, staging ? staging->home : store->real, path);
}

static bool is_omitted(const struct store *store, struct str name)
{
    const struct staging *staging = store->input->staging;

    return staging && table_get(&staging->omitted, disk_path(store, name));
}

bool store_has(struct store *store, struct str name)
{
    if (!store->folder.len)
        return str_list_has(&store->bundle.names, name);
    return store_generated(store, name) ||
           (!is_omitted(store, name) &&
            disk_kind(store->input->arena, disk_path(store, name)) != DISK_MISSING);
}

static void remember(struct store *store, struct str name, struct str bytes)
{
    if (table_add(&store->seen, name))
        LIST_PUSH(store->input->arena, &store->read, (struct material){name, digest_of(bytes)});
}

void store_remember(struct store *store, struct str path, struct str bytes)
{
    struct arena *arena = store->input->arena;
    struct str real = disk_real_path(arena, path);

    /* A pipe has no name that lasts. */
    if (!real.len || !store->real.len)
        real = str_format(arena, "(stream %zu)", store->read.count);
    else
        real = material_name(store, real);
    remember(store, real, bytes);
}

void store_remember_found(struct store *store, struct str path)
{
    struct arena *arena = store->input->arena;
    struct str name = material_name(store, disk_path(store, path));

    remember(store, str_format(arena, "(found) %.*s", STR_ARG(name)), STR(""));
}

static const struct file *read_entry(struct store *store, struct str entry, struct str name)
{
    struct str bytes;

    if (!store->bundle.read(store->bundle.state, entry, &bytes))
        return NULL;
    return file_new(store->input->arena, name, bytes);
}

const struct file *store_read(struct store *store, struct str name)
{
    struct input *input = store->input;
    struct str bytes;

    if (!store->folder.len)
        return read_entry(store, name, name);
    if (store_generated(store, name))
        return store_generated(store, name)->file;
    struct str path = disk_path(store, name);
    size_t earlier = input->diags->list.count;

    if (!disk_is_ordinary(input->arena, path, path, input->diags) ||
        !disk_read(input->arena, path, &bytes, input->diags)) {
        input->diags->list.items[earlier].path = shown_path(store, name);
        return NULL;
    }
    LIST_PUSH(input->arena, &store->paths, path);
    remember(store, input->staging ? material_name(store, path) : name, bytes);
    return file_new(input->arena, shown_path(store, name), bytes);
}

static struct str entry_folder(const struct store *store, struct str key)
{
    return str_format(store->input->arena, "tfconfig/m-%.*s/", STR_ARG(key));
}

static bool list_folder(struct store *store, struct str folder, struct str_list *names)
{
    struct input *input = store->input;

    return input->staging ? staging_list(input->arena, input->staging, folder, names, input->diags)
                          : disk_list(input->arena, disk_path(store, folder), names, input->diags);
}

bool store_list(struct store *store, struct str_list *names)
{
    return list_folder(store, STR("."), names);
}

static bool list_module(struct store *store, struct str folder, struct str key,
                        struct str_list *names)
{
    struct arena *arena = store->input->arena;
    struct str_list all = {0};

    if (store->folder.len) {
        if (!list_folder(store, folder, &all))
            return false;
    } else if (table_get(&store->entries, entry_folder(store, key))) {
        all = *(struct str_list *)table_get(&store->entries, entry_folder(store, key));
    }
    /* Editors' `main.tf~` and `#main.tf#` have no source ending in the first place. */
    for (size_t i = 0; i < all.count; i++) {
        struct str name = all.items[i];

        if (file_name_is_source(name) && name.ptr[0] != '.' &&
            (!store->folder.len ||
             disk_kind(arena, disk_path(store, path_join(arena, folder, name))) != DISK_FOLDER))
            LIST_PUSH(arena, names, name);
    }
    str_list_sort_unique(names);
    return true;
}

static struct str tofu_name(struct arena *arena, struct str name)
{
    return str_format(arena, "%.*s.tofu%s", STR_ARG(stem(name)),
                      file_name_is_json(name) ? ".json" : "");
}

bool store_read_module(struct store *store, struct str folder, struct str key,
                       struct file_list *files)
{
    struct arena *arena = store->input->arena;
    struct str_list names = {0};
    struct table hiding = {.arena = arena};
    bool complete = list_module(store, folder, key, &names);

    for (size_t i = 0; i < names.count; i++)
        if (file_name_is_tofu(names.items[i]))
            table_add(&hiding, names.items[i]);
    for (size_t i = 0; i < names.count; i++) {
        struct str name = names.items[i];

        if (file_name_is_tofu(name) && hiding.count < names.count && !store->tofu_among_tf.len)
            store->tofu_among_tf = path_join(arena, folder, name);
        if (!file_name_is_tofu(name) && table_get(&hiding, tofu_name(arena, name)))
            continue;
        struct str path = path_join(arena, folder, name);
        struct str entry = str_format(arena, "%s%.*s", entry_folder(store, key).ptr, STR_ARG(name));
        const struct file *file =
            store->folder.len ? store_read(store, path) : read_entry(store, entry, path);
        if (file)
            LIST_PUSH(arena, files, file);
        else
            complete = false;
    }
    return complete;
}

struct str store_data_name(const struct store *store, struct str name)
{
    struct str folder = options_environment(store->input->options, STR("TF_DATA_DIR"));

    return path_join(store->input->arena, folder.len ? folder : STR(".terraform"), name);
}

struct str store_find_folder(struct store *store, struct str folder)
{
    struct arena *arena = store->input->arena;

    if (!store->folder.len)
        return STR("");
    struct str real = disk_real_path(arena, disk_path(store, folder));
    if (!real.len || disk_kind(arena, real) != DISK_FOLDER)
        return STR("");
    struct str layer = layer_of(store, folder).real;
    struct str name = path_relative(arena, path_is_within(layer, real) ? layer : store->real, real);
    return str_equal(disk_path(store, name), real) ? name : path_relative(arena, store->real, real);
}

static struct str confine(struct store *store, struct str path)
{
    const struct staging *staging = store->input->staging;
    struct arena *arena = store->input->arena;

    if (str_starts_with(path, STR("~")) || str_contains(path, STR("\0")))
        return STR("");
    if (staging && staging_obscures(arena, staging, path))
        return STR("");
    if (!store->boundary.len)
        store->boundary = staging ? staging->repository : disk_repository(arena, store->real);
    if (!store->boundary.len)
        store->boundary = store->real;

    /* What does not exist is judged by the nearest folder above it that does. */
    struct str wanted = disk_path(store, path);
    struct str real = disk_real_path(arena, wanted);
    struct str existing = real;
    for (struct str above = wanted; !existing.len && above.len > 1;) {
        above = path_folder(arena, above);
        existing = disk_real_path(arena, above);
    }
    if (!path_is_within(store->boundary, existing) &&
        !(staging && staging_holds(staging, existing)))
        return STR("");
    return real.len ? real : wanted;
}

/* Following links asks the system about each name of a path, and modules read their files again. */
struct str store_confine(struct store *store, struct str path)
{
    struct arena *arena = store->input->arena;
    struct str *located = table_get(&store->confined, path);

    /* A saved plan's folder may be found later, so this answer is not kept. */
    if (!store->real.len)
        return STR("");
    if (!located) {
        path = str_copy(arena, path);
        located = table_ensure(&store->confined, path, sizeof *located);
        *located = confine(store, path);
        if (located->len)
            LIST_PUSH(arena, &store->paths, *located);
    }
    return *located;
}
