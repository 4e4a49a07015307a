#include "checker/config/layer_digest.h"

#include "checker/policy/packs.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/source/config.h"
#include "parser/parse.h"

struct gathering {
    struct arena *arena;
    struct layer *layer;
    struct str working_folder;
    struct table seen;
    struct diags unheard;
};

/* NULL when it is listed already, or cannot be read. */
static const struct file *add_file(struct gathering *at, struct str path)
{
    struct arena *arena = at->arena;
    struct str folder =
        path_join(arena, at->working_folder, path_folder(arena, at->layer->file->path));
    struct str name = path_relative(arena, folder, path_join(arena, at->working_folder, path));
    const struct file *file = table_add(&at->seen, name) && disk_kind(arena, path) == DISK_FILE
                                  ? disk_read_file(arena, path, &at->unheard)
                                  : NULL;

    if (file)
        LIST_PUSH(arena, &at->layer->files, (struct layer_file){name, file});
    return file;
}

static void add_rule_file(struct gathering *at, struct str path)
{
    const struct file *file = add_file(at, path);

    if (!file || !str_contains(file->text, STR("table")))
        return;
    const struct rule_file *tree = parse_rules(at->arena, file, &at->unheard);
    for (size_t i = 0; i < tree->declarations.count; i++) {
        const struct pack_declaration *declaration = tree->declarations.items[i];

        if (declaration->kind == DECLARATION_TABLE)
            add_file(at, path_join(at->arena, path_folder(at->arena, path),
                                   expr_literal_text(declaration->expr)));
    }
}

void layer_digest_compute(struct arena *arena, struct layer *layer)
{
    const struct config *config = &layer->config;
    struct gathering at = {
        arena, layer, disk_real_path(arena, STR(".")), {.arena = arena}, {.arena = arena}};

    /* One at a time, so that a file which two of them reach by different names counts under both.
     */
    for (size_t i = 0; i < config->policies_of_any_stage.count; i++) {
        struct str_list paths = {0};

        packs_find_files(arena, &(struct setting_list){&config->policies_of_any_stage.items[i], 1},
                         &paths, &at.unheard);
        for (size_t j = 0; j < paths.count; j++)
            add_rule_file(&at, paths.items[j]);
    }
    for (size_t i = 0; i < config->baselines_of_any_stage.count; i++)
        add_file(&at, config->baselines_of_any_stage.items[i]);
    for (size_t i = 0; i < config->public_keys_of_any_stage.count; i++)
        add_file(&at, config->public_keys_of_any_stage.items[i]);
    LIST_SORT(&layer->files, str_compare_items);
    layer->digest = layer_digest_of(arena, layer, layer->file->text);
}

struct digest layer_digest_of(struct arena *arena, const struct layer *layer, struct str text)
{
    struct hasher *hasher = hasher_new(arena);

    hasher_add_field(hasher, str_format(arena, "tfverdict layer 1: %zu %zu", layer->bases.count,
                                        layer->files.count));
    hasher_add_field(hasher, text);
    for (size_t i = 0; i < layer->bases.count; i++)
        hasher_add_field(hasher, str_of(layer->bases.items[i].layer->digest.hex));
    for (size_t i = 0; i < layer->files.count; i++) {
        hasher_add_field(hasher, layer->files.items[i].name);
        hasher_add_field(hasher, layer->files.items[i].file->text);
    }
    return hasher_finish(hasher);
}
