#include "inputs/schema/selection.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/source/config.h"

struct locked_providers schema_locked_providers(struct arena *arena, const struct body *lock)
{
    struct locked_providers locked = {0};

    for (size_t i = 0; lock && i < lock->blocks.count; i++) {
        const struct block *block = lock->blocks.items[i];

        if (block->labels.count)
            LIST_PUSH(
                arena, &locked,
                (struct locked_provider){block->labels.items[0].text,
                                         expr_literal_text(body_expr(&block->body, "version"))});
    }
    return locked;
}

void schema_use_lock(struct input *input, const struct body *lock)
{
    struct locked_providers locked = schema_locked_providers(input->arena, lock);

    for (size_t i = 0; i < locked.count; i++)
        schema_reader_lock(input->schemas, locked.items[i].address, locked.items[i].version);
}

static struct str committed_in(struct arena *arena, struct str folder)
{
    struct str path = path_join(arena, folder, STR(SCHEMA_FILE_NAME));

    return disk_kind(arena, path) == DISK_FILE ? path : STR("");
}

static struct str committed_for(const struct input *input)
{
    const struct input_options *options = input->options;
    struct arena *arena = input->arena;

    if (input->kind == INPUT_SOURCE)
        return committed_in(arena, input->path);
    if (options->source_folder.len)
        return committed_in(arena, options->source_folder);
    if (!options->finds_source)
        return STR("");
    struct str beside = committed_in(arena, path_folder(arena, input->path));
    return beside.len ? beside
                      : committed_in(arena, options->working_folder.len ? options->working_folder
                                                                        : STR("."));
}

bool schema_find_committed(struct input *input)
{
    struct file file = {.path = committed_for(input)};

    if (!file.path.len)
        return true;
    if (!disk_read(input->arena, file.path, &file.text, input->diags))
        return false;
    LIST_PUSH(input->arena, &input->materials,
              (struct material){STR(SCHEMA_FILE_NAME), digest_of(file.text)});
    return schema_reader_add(input->schemas, file, SCHEMA_COMMITTED);
}

void schema_offer_if_complete(struct input *input)
{
    const struct str_list *providers = input_providers(input);

    for (size_t i = 0; i < providers->count; i++)
        if (!schema_describes(input->schemas, providers->items[i]))
            return;
    input->offers |= providers->count ? OFFERS_SCHEMA : 0;
}
