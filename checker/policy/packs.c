#include "checker/policy/packs.h"

#include "core/disk.h"
#include "core/path.h"
#include "parser/parse.h"

static bool is_rule_file(struct str path)
{
    return str_ends_with(path, STR(".rules"));
}

static bool find_below(struct arena *arena, struct setting path, struct str_list *files,
                       struct diags *diags)
{
    struct str_list below = {0};
    size_t count = files->count;

    if (disk_kind(arena, path.text) != DISK_FOLDER) {
        LIST_PUSH(arena, files, path.text);
        return true;
    }
    if (!disk_walk(arena, path.text, &below, diags))
        return false;
    for (size_t i = 0; i < below.count; i++) {
        if (!is_rule_file(below.items[i]))
            continue;
        if (!disk_is_ordinary(arena, below.items[i], below.items[i], diags))
            return false;
        LIST_PUSH(arena, files, below.items[i]);
    }
    if (files->count == count)
        diag_error_in(diags, path.text, "the policy has no rules: there is no .rules file here");
    return files->count > count;
}

bool packs_find_files(struct arena *arena, const struct setting_list *paths, struct str_list *files,
                      struct diags *diags)
{
    struct str_list found = {0};
    struct table seen = {.arena = arena};
    bool complete = true;

    for (size_t i = 0; i < paths->count; i++)
        complete = find_below(arena, paths->items[i], &found, diags) && complete;
    for (size_t i = 0; i < found.count; i++) {
        struct str real = disk_real_path(arena, found.items[i]);

        if (table_add(&seen, real.len ? real : found.items[i]))
            LIST_PUSH(arena, files, found.items[i]);
    }
    return complete;
}

struct pack *packs_find(const struct pack_list *packs, struct str name)
{
    for (size_t i = 0; i < packs->count; i++)
        if (str_equal(packs->items[i]->name, name))
            return packs->items[i];
    return NULL;
}

/* Empty, after an error, when the file does not say. */
static struct str pack_name_of(const struct rule_file *tree, bool parsed, struct diags *diags)
{
    struct str name = {0};

    for (size_t i = 0; i < tree->declarations.count; i++) {
        const struct pack_declaration *declaration = tree->declarations.items[i];

        if (declaration->kind == DECLARATION_PACK && name.len)
            diag_error(diags, declaration->span, "a file belongs to one pack");
        else if (declaration->kind == DECLARATION_PACK)
            name = declaration->name.text;
    }
    if (name.len || !parsed)
        return name;
    if (tree->declarations.count)
        diag_hint(diags, diag_error_in(diags, tree->file->path, "the file does not name its pack"),
                  "start it with a line such as `pack team`");
    else if (str_contains(str_trim(tree->file->text), STR("\r")) &&
             !str_contains(tree->file->text, STR("\n")))
        diag_error_in(diags, tree->file->path,
                      "lines end in a carriage return alone; save the file with LF or CRLF");
    else
        diag_error_in(diags, tree->file->path,
                      "the policy has no rules: the file declares nothing");
    return name;
}

static void add_file(struct arena *arena, struct pack_list *packs, struct file *file,
                     struct diags *diags)
{
    size_t errors = diags->errors;

    file->quotable = is_rule_file(file->path);
    const struct rule_file *tree = parse_rules(arena, file, diags);
    struct str name = pack_name_of(tree, diags->errors == errors, diags);
    if (!name.len)
        return;
    struct pack *pack = packs_find(packs, name);
    if (!pack) {
        pack = NEW(arena, struct pack);
        pack->name = name;
        LIST_PUSH(arena, packs, pack);
    }
    LIST_PUSH(arena, &pack->files, tree);
    LIST_PUSH(arena, &pack->digests, digest_of(file->text));
}

static int compare_packs(const void *a, const void *b)
{
    return str_compare((*(struct pack *const *)a)->name, (*(struct pack *const *)b)->name);
}

struct pack_list packs_read(struct arena *arena, const struct setting_list *paths,
                            struct diags *diags)
{
    struct pack_list packs = {0};
    struct str_list files = {0};

    packs_find_files(arena, paths, &files, diags);
    for (size_t i = 0; i < files.count; i++) {
        struct file *file = disk_read_file(arena, files.items[i], diags);

        if (file)
            add_file(arena, &packs, file, diags);
    }
    LIST_SORT(&packs, compare_packs);
    return packs;
}

/* What is wrong with a file of the pack is reported when that is read in earnest. */
void packs_add_neighbours(struct arena *arena, struct str pack, struct str folder,
                          struct setting_list *paths)
{
    struct diags ignored = {.arena = arena};
    struct str_list names = {0};

    disk_list(arena, folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        struct setting path = {path_join(arena, folder, names.items[i])};

        if (!str_ends_with(path.text, STR(".rules")) || disk_kind(arena, path.text) != DISK_FILE)
            continue;
        struct pack_list read = packs_read(arena, &(struct setting_list){&path, 1}, &ignored);
        if (packs_find(&read, pack))
            LIST_PUSH(arena, paths, path);
    }
}

static void add_imported_neighbours(struct arena *arena, const struct rule_file *file,
                                    struct pack_list *packs, struct diags *diags)
{
    for (size_t i = 0; i < file->declarations.count; i++) {
        struct str name = file->declarations.items[i]->name.text;
        struct setting_list paths = {0};

        if (file->declarations.items[i]->kind != DECLARATION_IMPORT || packs_find(packs, name))
            continue;
        packs_add_neighbours(arena, name, path_folder(arena, file->file->path), &paths);
        struct pack_list found = packs_read(arena, &paths, diags);
        if (found.count)
            LIST_PUSH(arena, packs, found.items[0]);
    }
}

struct pack_list packs_with_imported_neighbours(struct arena *arena, const struct pack_list *packs,
                                                struct diags *diags)
{
    struct pack_list all = {0};

    for (size_t i = 0; i < packs->count; i++)
        LIST_PUSH(arena, &all, packs->items[i]);
    for (size_t i = 0; i < all.count; i++)
        for (size_t j = 0; j < all.items[i]->files.count; j++)
            add_imported_neighbours(arena, all.items[i]->files.items[j], &all, diags);
    return all;
}
