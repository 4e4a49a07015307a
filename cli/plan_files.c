#include "cli/plan_files.h"

#include "core/path.h"
#include "inputs/open.h"
#include "inputs/pairing/pairing.h"

/* From the name of each material to its digest, as a `struct str`. */
static struct table listed_materials(struct arena *arena, const struct verdict *verdict)
{
    const struct value *materials = value_member(verdict->predicate, STR("materials"));
    struct table listed = {.arena = arena};

    for (size_t i = 0; materials && i < value_items(materials).count; i++) {
        const struct value *each = value_child(materials, i);
        struct str *digest =
            table_ensure(&listed, value_member_text(each, STR("name")), sizeof *digest);

        *digest = value_member_text(each, STR("sha256"));
    }
    return listed;
}

bool verdict_lists_files(struct arena *arena, const struct verdict *verdict)
{
    struct table listed = listed_materials(arena, verdict);

    return table_get(&listed, STR(MATERIAL_OF_FILES));
}

static bool is_as_listed(const struct table *listed, const struct material *material)
{
    const struct str *digest = table_get(listed, material->name);

    return digest && str_is(*digest, material->digest.hex);
}

struct str verdict_lacks_material(struct arena *arena, const struct verdict *verdict,
                                  const struct input_options *options)
{
    struct table listed = listed_materials(arena, verdict);

    for (size_t i = 0; i < options->materials.count; i++)
        if (!is_as_listed(&listed, &options->materials.items[i]))
            return options->materials.items[i].name;
    return STR("");
}

/* The materials that a saved plan's files add; none when they are not found. */
struct files {
    const struct material *at; /* the one for all of them is the last */
    size_t count;
};

static struct files read_files(struct arena *arena, struct str path, struct str bytes,
                               const struct input_options *options, struct diags *diags)
{
    struct input *input = input_open_bytes(arena, path, bytes, options, diags);
    size_t before = input ? input->materials.count : 0;

    if (!input || !input_source(input) || input->materials.count == before)
        return (struct files){0};
    return (struct files){&input->materials.items[before], input->materials.count - before};
}

static struct str difference_of(struct arena *arena, const struct table *listed, struct files files)
{
    if (files.count && is_as_listed(listed, &files.at[files.count - 1]))
        return STR("");
    for (size_t i = 0; i + 1 < files.count; i++) {
        struct str name = files.at[i].name;

        if (!is_as_listed(listed, &files.at[i])) {
            str_skip(&name, STR("(found) "));
            return str_format(arena, "%.*s has changed since the check, and apply reads it again",
                              STR_ARG(name));
        }
    }
    return STR("a file that was checked is missing, and apply reads it again; run this in the "
               "plan's root module");
}

struct str plan_files_difference(struct arena *arena, const struct verdict *verdict,
                                 struct str path, struct str bytes, struct input_options *options,
                                 struct diags *diags)
{
    struct table listed = listed_materials(arena, verdict);
    struct files files = read_files(arena, path, bytes, options, diags);
    struct str difference = difference_of(arena, &listed, files);
    struct str named = options->source_folder;
    const struct str others[] = {named.len ? named : path_folder(arena, path),
                                 named.len ? named : STR(".")};

    for (size_t i = 0; !files.count && difference.len && !diags->errors && i < COUNT_OF(others);
         i++) {
        options->files_folder = others[i];
        difference = difference_of(arena, &listed, read_files(arena, path, bytes, options, diags));
    }
    return diags->errors ? STR("") : difference;
}
