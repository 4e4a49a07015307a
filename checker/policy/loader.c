#include "checker/policy/loader.h"

#include "checker/policy/builtin.h"
#include "checker/policy/packs.h"
#include "core/limits.h"
#include "core/thread_pool.h"

struct loader {
    struct arena *arena;
    struct pack_list own;
    struct pack_list builtin;   /* those that have been read */
    struct pack_list importers; /* the chain of packs that wait for the one being compiled */
    pthread_mutex_t *lock;
};

static struct pack *read_builtin(struct loader *loader, struct str name, struct diags *diags)
{
    struct pack *pack = packs_find(&loader->builtin, name);

    if (!pack && (pack = builtin_read(loader->arena, name, STR("*.rules"), diags)))
        LIST_PUSH(loader->arena, &loader->builtin, pack);
    return pack;
}

static void report_unknown_pack(const struct loader *loader, struct name name, struct diags *diags)
{
    struct str_list builtin = builtin_pack_names(diags->arena);
    struct nearest search = {.wanted = name.text};

    for (size_t i = 0; i < loader->own.count; i++)
        nearest_offer(&search, loader->own.items[i]->name);
    for (size_t i = 0; i < builtin.count; i++)
        nearest_offer(&search, builtin.items[i]);
    diag_error(diags, name.span, "there is no pack \"%.*s\"", STR_ARG(name.text))->hint =
        search.best.len ? nearest_hint(diags->arena, &search)
                        : STR("if it is a pack of yours, name its files or their folder too");
}

/* False, after an error, when the pack is among those that wait for its importer. */
static bool is_free_of_cycles(const struct loader *loader, const struct pack *pack,
                              struct span span, struct diags *diags)
{
    struct str_list cycle = {0};

    for (size_t i = 0; i < loader->importers.count; i++)
        if (cycle.count || loader->importers.items[i] == pack)
            LIST_PUSH(diags->arena, &cycle, loader->importers.items[i]->name);
    if (!cycle.count)
        return true;
    LIST_PUSH(diags->arena, &cycle, pack->name);
    diag_error(diags, span, "imports cannot form a cycle: %s",
               str_join(diags->arena, &cycle, STR(" imports ")).ptr)
        ->hint = cycle.count > 2 ? STR("move what they share into a pack of its own")
                                 : STR("a pack's own names need no import; to import a built-in "
                                       "pack of the same name, rename this one");
    return false;
}

static void compile(struct loader *loader, struct pack *pack, struct diags *diags);

static const struct definition *find_deferred(const struct definition *deferred,
                                              struct diags *diags)
{
    struct loader *loader = deferred->pack->library.loader;

    pthread_mutex_lock(loader->lock);
    const struct pack *whole = loader_builtin(loader, deferred->pack->name, diags);
    pthread_mutex_unlock(loader->lock);
    return table_get(&whole->names, deferred->declaration->name.text);
}

static bool is_library_of(const struct pack *importer, struct str name)
{
    return importer->builtin && str_starts_with(name, importer->name) &&
           str_starts_with(str_slice(name, importer->name.len, name.len), STR("_"));
}

/* NULL after an error. */
static struct pack *find_imported(struct loader *loader, const struct pack *importer,
                                  struct name name, struct diags *diags)
{
    if (is_library_of(importer, name.text)) {
        struct pack *heading = loader_heading(loader, name.text, diags);

        heading->library = (struct library){find_deferred, loader};
        return heading;
    }
    struct pack *pack = importer->builtin ? NULL : packs_find(&loader->own, name.text);

    if (!pack && !(pack = read_builtin(loader, name.text, diags))) {
        report_unknown_pack(loader, name, diags);
        return NULL;
    }
    if (!is_free_of_cycles(loader, pack, name.span, diags))
        return NULL;
    if (loader->importers.count > LIMIT_NESTING) {
        diag_error(diags, name.span, "packs import each other past the limit of %d levels",
                   LIMIT_NESTING);
        return NULL;
    }
    compile(loader, pack, diags);
    return pack;
}

static void compile(struct loader *loader, struct pack *pack, struct diags *diags)
{
    if (pack->is_compiled)
        return;
    LIST_PUSH(loader->arena, &loader->importers, pack);
    for (size_t i = 0; i < pack->files.count; i++) {
        const struct rule_file *file = pack->files.items[i];

        for (size_t j = 0; j < file->declarations.count; j++) {
            struct name name = file->declarations.items[j]->name;

            if (file->declarations.items[j]->kind != DECLARATION_IMPORT ||
                pack_find_import(pack, name.text))
                continue;
            struct import import = {name, find_imported(loader, pack, name, diags)};
            LIST_PUSH(loader->arena, &pack->imports, import);
        }
    }
    loader->importers.count--;
    pack_compile(loader->arena, pack, diags);
}

struct loader *loader_new(struct arena *arena, const struct pack_list *own, struct diags *diags)
{
    struct loader *loader = NEW(arena, struct loader);

    *loader = (struct loader){arena, *own, .lock = mutex_new(arena)};
    for (size_t i = 0; i < own->count; i++)
        compile(loader, own->items[i], diags);
    return loader;
}

pthread_mutex_t *loader_lock(const struct loader *loader)
{
    return loader->lock;
}

struct pack *loader_builtin(struct loader *loader, struct str name, struct diags *diags)
{
    struct pack *pack = read_builtin(loader, name, diags);

    if (pack)
        compile(loader, pack, diags);
    return pack;
}

struct pack *loader_heading(struct loader *loader, struct str name, struct diags *diags)
{
    struct pack *heading = builtin_read(loader->arena, name, STR("pack.rules"), diags);

    heading->is_heading = true;
    compile(loader, heading, diags);
    return heading;
}

static void add_once(struct pack_list *packs, struct table *seen, struct pack *pack)
{
    void **slot = table_slot_of(seen, pack);

    if (!*slot)
        LIST_PUSH(seen->arena, packs, pack);
    *slot = pack;
}

struct pack_list packs_with_imports(struct arena *arena, const struct pack_list *packs)
{
    struct table seen = {.arena = arena};
    struct pack_list all = {0};

    for (size_t i = 0; i < packs->count; i++)
        add_once(&all, &seen, packs->items[i]);
    for (size_t i = 0; i < all.count; i++)
        for (size_t j = 0; j < all.items[i]->imports.count; j++)
            if (all.items[i]->imports.items[j].pack)
                add_once(&all, &seen, all.items[i]->imports.items[j].pack);
    return all;
}

struct pack_list pack_imports(struct arena *arena, const struct pack *pack)
{
    struct pack_list direct = {0};

    for (size_t i = 0; i < pack->imports.count; i++)
        if (pack->imports.items[i].pack)
            LIST_PUSH(arena, &direct, pack->imports.items[i].pack);
    return packs_with_imports(arena, &direct);
}
