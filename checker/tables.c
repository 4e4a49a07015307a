#include "checker/tables.h"

#include "checker/policy/builtin.h"
#include "core/json/decode.h"
#include "core/path.h"
#include "eval/yaml.h"

static const struct value *decode_yaml(struct arena *arena, const struct file *file,
                                       struct diags *diags)
{
    struct yaml_error error;
    const struct value *value = yaml_decode(arena, file->text, &error);

    if (!value)
        diag_error_in(diags, file->path, "%s", error.cause)->position = error.position;
    return value;
}

static const struct value *decode_json(struct arena *arena, const struct file *file, bool is_lazy,
                                       struct diags *diags)
{
    struct str text = file_skip_bom(file->text);
    struct json_error error = {0};
    const struct value *value = (is_lazy ? json_decode_lazily : json_decode)(arena, text, &error);
    uint32_t offset = (uint32_t)(file->text.len - text.len + error.offset);

    if (!value)
        diag_error(diags, (struct span){file, offset, offset}, "%s", error.cause);
    return value;
}

static const struct value *decode(struct arena *arena, const struct file *file, bool is_lazy,
                                  struct diags *diags)
{
    struct str name = str_lower_ascii(arena, file->path);
    bool is_yaml = str_ends_with(name, STR(".yaml")) || str_ends_with(name, STR(".yml"));

    return is_yaml ? decode_yaml(arena, file, diags) : decode_json(arena, file, is_lazy, diags);
}

const struct value *table_decode_whole(struct arena *arena, const struct file *file,
                                       struct diags *diags)
{
    return decode(arena, file, false, diags);
}

/* Each input decodes a table anew, and most read a row or two. */
const struct value *table_decode(struct arena *arena, const struct file *file, struct diags *diags)
{
    return decode(arena, file, true, diags);
}

static const struct file *load_builtin(struct arena *arena, struct pack *pack, struct str path,
                                       struct diags *diags)
{
    for (const struct builtin_file *each = builtin_files; each->path.len; each++)
        if (str_equal(each->path, path))
            return arena_copy(arena, &(struct file){.path = path, .text = each->text},
                              sizeof(struct file));
    diag_error_in(diags, path, "pack %.*s has no such file", STR_ARG(pack->name));
    return NULL;
}

const struct file *table_load(struct arena *arena, struct pack *pack, const struct expr *path,
                              struct diags *diags)
{
    if (path->kind != EXPR_LITERAL || path->literal->kind != VALUE_STRING) {
        diag_error(diags, path->span, "a table is given as the name of a file, in quotes");
        return NULL;
    }
    struct str name =
        path_join(arena, path_folder(arena, path->span.file->path), path->literal->string);

    /* A built-in table is covered by its pack's digest, and was checked by the pack's tests. */
    if (pack->builtin)
        return load_builtin(arena, pack, name, diags);
    const struct file *file =
        disk_is_ordinary(arena, name, name, diags) ? disk_read_file(arena, name, diags) : NULL;
    if (!file || !table_decode_whole(arena, file, diags))
        return NULL;

    /* With its name, so that two tables cannot trade contents unnoticed. */
    struct hasher *hasher = hasher_new(arena);
    hasher_add_field(hasher, path->literal->string);
    hasher_add_field(hasher, file->text);
    LIST_PUSH(arena, &pack->digests, hasher_finish(hasher));
    return file;
}
