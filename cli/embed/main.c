/* A step of the build: compiles the built-in packs, and prints the C source that holds their images
 * (see checker/policy/builtin.h).
 *
 * usage: embed-packs rules/PACK/FILE... */
#include <unistd.h>

#include "checker/image/image.h"
#include "checker/policy/packs.h"
#include "cli/command.h"
#include "cli/memory.h"
#include "core/disk.h"
#include "core/path.h"

enum { PER_LINE = 32 };

/* Prints the image's arrays, and adds the initializer that names them to `table`. */
static void add_image(struct buffer *out, struct buffer *table, struct image image)
{
    size_t label = out->len;

    buffer_format(out, "static const uint16_t words_%zu[] = {", label);
    for (size_t i = 0; i < image.word_count; i++)
        buffer_format(out, "%s%u,", i % PER_LINE ? "" : "\n", (unsigned)image.words[i]);
    buffer_format(out, "};\nstatic const uint32_t starts_%zu[] = {", label);
    for (size_t i = 0; i < image.track_count; i++)
        buffer_format(out, "%s%u,", i % PER_LINE ? "" : "\n", (unsigned)image.track_starts[i]);
    buffer_format(out, "};\nstatic const char text_%zu[] = \"", label);
    for (size_t i = 0; i < image.text.len; i++)
        buffer_format(out, "%s\\%o", i % PER_LINE ? "" : "\"\n\"",
                      (unsigned char)image.text.ptr[i]);
    buffer_add(out, STR("\";\n"));
    buffer_format(table, "{words_%zu, %zu, starts_%zu, %zu, {text_%zu, %zu}},", label,
                  image.word_count, label, image.track_count, label, image.text.len);
}

/* A pack's files, those in folders below its own too. */
struct folder {
    struct str pack;
    struct str_list paths;
    struct digest_list digests;
};

/* Any other file would be embedded, and yet change neither the policy's digest nor the build. */
static void check_tables(const struct pack *pack, const struct folder *folder, struct diags *diags)
{
    for (size_t i = 0; i < pack->definitions.count; i++) {
        const struct definition *definition = pack->definitions.items[i];
        bool is_own = !definition->table;

        for (size_t j = 0; !is_own && j < folder->paths.count; j++)
            is_own = str_equal(folder->paths.items[j], definition->table->path);
        if (!is_own)
            diag_error(diags, definition->declaration->span,
                       "the table of a built-in pack must lie in its folder");
    }
}

/* The pack that some of the files make. Its digests are those of all. NULL after an error. */
static struct pack *compile(struct arena *arena, const struct folder *folder, struct str file_names,
                            struct diags *diags)
{
    struct setting_list chosen = {0};

    for (size_t i = 0; i < folder->paths.count; i++)
        if (str_glob(file_names, path_name(folder->paths.items[i])))
            LIST_PUSH(arena, &chosen, (struct setting){folder->paths.items[i]});
    struct pack_list packs = packs_read(arena, &chosen, diags);
    struct pack *pack = packs_find(&packs, folder->pack);

    if (!pack || packs.count > 1) {
        diag_error_in(diags, folder->pack,
                      "the folder must have %s, and name no other pack than its own",
                      file_names.ptr);
        return NULL;
    }
    pack_compile(arena, pack, diags);
    check_tables(pack, folder, diags);
    pack->builtin = true;
    pack->digests = folder->digests;
    return diags->errors ? NULL : pack;
}

static struct str pack_of_path(struct str path)
{
    str_take(&path, '/');
    return str_take(&path, '/');
}

static struct folder folder_of(struct arena *arena, struct str pack, const struct str_list *paths,
                               struct diags *diags)
{
    struct folder folder = {pack};
    struct digest digest;

    for (size_t i = 0; i < paths->count; i++) {
        if (str_equal(pack_of_path(paths->items[i]), pack) &&
            disk_digest(arena, paths->items[i], &digest, diags)) {
            LIST_PUSH(arena, &folder.paths, paths->items[i]);
            LIST_PUSH(arena, &folder.digests, digest);
        }
    }
    return folder;
}

static struct str source_for(struct arena *arena, const struct str_list *paths, struct diags *diags)
{
    struct buffer out = {.arena = arena};
    struct buffer table = {.arena = arena};
    struct str_list names = {0};

    for (size_t i = 0; i < paths->count; i++)
        LIST_PUSH(arena, &names, pack_of_path(paths->items[i]));
    str_list_sort_unique(&names);
    buffer_add(&out, STR("#include \"checker/policy/builtin.h\"\n"));
    for (size_t i = 0; i < names.count; i++) {
        struct folder folder = folder_of(arena, names.items[i], paths, diags);
        struct pack *whole = compile(arena, &folder, STR("*.rules"), diags);
        struct pack *heading = whole ? compile(arena, &folder, STR("pack.rules"), diags) : NULL;

        if (!heading)
            break;
        buffer_format(&table, "{STR_INIT(\"%.*s\"),", STR_ARG(whole->name));
        add_image(&out, &table, image_of_pack(arena, whole));
        add_image(&out, &table, image_of_pack(arena, heading));
        buffer_add(&table, STR("},\n"));
    }
    buffer_format(&out, "const struct builtin_pack builtin_packs[] = {\n%s{{0}}};\n",
                  buffer_text(&table).ptr);
    return buffer_text(&out);
}

int main(int count, char **words)
{
    struct arena *arena = arena_new(out_of_memory);
    struct diags diags = {.arena = arena};
    struct buffer complaints = {.arena = arena};
    struct str_list paths = {0};

    for (int i = 1; i < count; i++)
        LIST_PUSH(arena, &paths, str_of(words[i]));
    struct str source = source_for(arena, &paths, &diags);
    bool is_written = !diags.errors && disk_write(arena, STR("-"), source, 0, &diags);

    for (size_t i = 0; i < diags.list.count; i++)
        diag_render(&complaints, &diags.list.items[i], false);
    (void)disk_write_all(STDERR_FILENO, buffer_text(&complaints));
    arena_free(arena);
    return is_written ? EXIT_PASSED : EXIT_CANNOT_JUDGE;
}
