#include "inputs/terragrunt/module.h"

#include <fnmatch.h>

#include "core/disk.h"
#include "core/path.h"
#include "inputs/terragrunt/cache.h"
#include "inputs/terragrunt/generate.h"

static const struct map_entry *terraform_argument(const struct unit_config *config,
                                                  const char *name)
{
    return table_get(&config->terraform->by_name, str_of(name));
}

static struct str download_folder(struct unit_reader *reader, const struct unit_config *config)
{
    const struct map_entry *set = table_get(&config->attributes->by_name, STR("download_dir"));
    struct str folder = reader_environment(reader, STR("TG_DOWNLOAD_DIR"));

    if (!folder.len)
        folder = reader_environment(reader, STR("TERRAGRUNT_DOWNLOAD"));
    if (!folder.len && set && set->value->kind == VALUE_STRING)
        folder = set->value->string;
    return path_join(reader->arena, reader->unit, folder.len ? folder : STR(CACHE_FOLDER));
}

static bool source_is_redirected(struct unit_reader *reader)
{
    static const char *const names[] = {"TG_SOURCE", "TG_SOURCE_MAP", "TERRAGRUNT_SOURCE",
                                        "TERRAGRUNT_SOURCE_MAP"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (reader_environment(reader, str_of(names[i])).len)
            return true;
    return false;
}

struct module_source module_find(struct unit_reader *reader, const struct unit_config *config)
{
    struct arena *arena = reader->arena;
    const struct map_entry *given = terraform_argument(config, "source");
    const struct argument *cause = given ? given->supplier : config->terraform->rest;
    struct module_source source = {SOURCE_UNKNOWN, .span = cause ? cause->span : (struct span){0}};

    if ((given ? given->value->kind != VALUE_STRING : !!cause) || source_is_redirected(reader))
        return source;
    struct str written = given && given->value->string.len ? given->value->string : STR(".");
    if (str_contains(written, STR("\0")))
        return source;
    struct source_address address = source_address(arena, written, reader->unit);

    source.cache = cache_find(arena, download_folder(reader, config), reader->unit, &address);
    if (!address.local.len) {
        source.kind = source.cache.len ? SOURCE_CACHED : SOURCE_NOT_CACHED;
        source.folder = source.cache;
        return source;
    }
    struct str folder = address.local;
    const struct map_entry *stays = terraform_argument(config, "update_source_with_cas");
    if (stays && truth_of_value(stays->value) == TRUTH_TRUE)
        folder = source_address(arena, written, reader_locate(reader, reader->unit)).local;
    source.folder = disk_real_path(arena, reader_locate(reader, folder));
    if (!source.folder.len || disk_kind(arena, source.folder) != DISK_FOLDER)
        source.kind = SOURCE_MISSING;
    else
        source.kind = str_equal(address.local, reader->unit) ? SOURCE_NONE : SOURCE_LOCAL;
    return source;
}

static bool fits_any(struct unit_reader *reader, const struct map_entry *patterns, struct str name)
{
    struct items items = patterns ? value_items(patterns->value) : (struct items){0};

    if (patterns && !value_is_wholly_known(patterns->value))
        reader_notice(reader, patterns->supplier->span,
                      "%.*s is not known, so other files may be copied than were read",
                      STR_ARG(patterns->name));
    for (size_t i = 0; i < items.count; i++) {
        if (items.at[i]->kind != VALUE_STRING)
            continue;
        struct str pattern = path_clean(reader->arena, items.at[i]->string);

        str_skip(&pattern, STR("**/"));
        if (fnmatch(pattern.ptr, name.ptr, 0) == 0)
            return true;
    }
    return false;
}

static bool is_copied(struct unit_reader *reader, const struct unit_config *config, struct str name)
{
    if (fits_any(reader, terraform_argument(config, "exclude_from_copy"), name))
        return false;
    return name.ptr[0] != '.' || str_is(name, ".terraform.lock.hcl") ||
           fits_any(reader, terraform_argument(config, "include_in_copy"), name);
}

static struct staged_folder layer_of(const struct unit_reader *reader, struct str folder)
{
    return (struct staged_folder){folder, reader_shown(reader, folder)};
}

static void add_layer(struct unit_reader *reader, const struct unit_config *config,
                      struct str folder, bool is_cached)
{
    struct arena *arena = reader->arena;
    struct staging *staging = reader->staging;
    struct str copied = is_cached ? cache_copied_files(arena, folder) : STR("");
    struct str_list names = {0};

    for (size_t i = 0; i < staging->layers.count; i++)
        if (str_equal(staging->layers.items[i].real, folder))
            return;
    LIST_PUSH(arena, &staging->layers, layer_of(reader, folder));
    disk_list(arena, folder, &names, reader->input->diags);
    for (size_t i = 0; i < names.count; i++) {
        struct str name = str_copy(arena, names.items[i]);
        struct str path = path_join(arena, folder, name);

        /* The cache also holds what an earlier run copied and generated, which may be stale. */
        if (is_cached ? cache_was_copied(arena, copied, path) || generate_has_signed(arena, path)
                      : !is_copied(reader, config, name))
            table_add(&staging->omitted, path);
    }
}

void module_stage(struct unit_reader *reader, const struct unit_config *config,
                  const struct module_source *source)
{
    struct arena *arena = reader->arena;
    struct str own = disk_real_path(arena, reader_locate(reader, reader->unit));
    bool is_generated = str_contains(reader->unit, STR("/" STACK_FOLDER "/"));

    add_layer(reader, config, source->folder, source->kind == SOURCE_CACHED);
    if (!is_generated && disk_kind(arena, reader->unit) == DISK_FOLDER)
        add_layer(reader, config, reader->unit, false);
    add_layer(reader, config, own, false);
    /* Before release 1.0, Terragrunt ran a unit without a source where it stands. */
    if (source->cache.len || source->kind == SOURCE_NONE)
        reader->staging->installed =
            layer_of(reader, source->cache.len ? source->cache : reader->unit);
}
