/* What `PACK::name` means, and who may read it. */
#include "checker/compile/compiler.h"
#include "inputs/source/config.h"

struct import *pack_find_import(const struct pack *pack, struct str name)
{
    for (size_t i = 0; i < pack->imports.count; i++)
        if (str_equal(pack->imports.items[i].name.text, name))
            return &pack->imports.items[i];
    return NULL;
}

static bool is_private(struct str name)
{
    return str_starts_with(name, STR("_"));
}

static bool may_read(const struct pack *reader, const struct definition *definition)
{
    const struct pack *owner = definition->pack;

    if (is_private(definition->declaration->name.text))
        return false;
    if (definition->is_exported || (!owner->builtin && !owner->exports.count))
        return true;
    for (size_t i = 0; i < owner->friends.count; i++)
        if (str_equal(owner->friends.items[i].text, reader->name))
            return true;
    return false;
}

/* Offers the names of `owner` that the pack being compiled may read, or with `all` each one. */
static struct str hint_for(const struct compiler *compiler, const struct pack *owner,
                           struct str name, bool all)
{
    struct arena *arena = compiler->diags->arena;
    struct nearest search = {.wanted = name};

    if (compiler->diags->errors > MOST_ERRORS_WITH_SUGGESTIONS)
        return STR("");
    for (size_t i = 0; i < owner->definitions.count; i++) {
        const struct definition *each = owner->definitions.items[i];

        if (each->declaration->kind != DECLARATION_PARAM && (all || may_read(compiler->pack, each)))
            nearest_offer(&search, each->declaration->name.text);
    }
    if (search.best.len)
        return nearest_hint(arena, &search);
    if (table_get(&owner->params, name))
        return STR("a parameter is read only in its own pack, which can name it with a let");
    if (!owner->builtin)
        return STR("");
    return str_format(arena, "`tfverdict rules --pack %.*s --format markdown` lists its exports",
                      STR_ARG(owner->name));
}

void compile_export(struct compiler *compiler, struct name name)
{
    struct pack *pack = compiler->pack;
    struct definition *definition = table_get(&pack->names, name.text);

    if (!definition) {
        diag_error(compiler->diags, name.span, "there is no func, let or table \"%.*s\" to export",
                   STR_ARG(name.text))
            ->hint = hint_for(compiler, pack, name.text, true);
    } else if (is_private(name.text)) {
        diag_error(compiler->diags, name.span, "a name that starts with _ is private")->hint =
            STR("rename it to export it");
    } else if (!definition->is_exported) {
        definition->is_exported = true;
        LIST_PUSH(compiler->arena, &pack->exports, definition);
    }
}

static void report_not_imported(struct compiler *compiler, struct str pack, struct span span)
{
    const struct pack *importer = compiler->pack;
    struct nearest search = {.wanted = pack};
    struct diag *diag =
        diag_error(compiler->diags, span, "pack %.*s is not imported", STR_ARG(pack));

    for (size_t i = 0; i < importer->imports.count; i++)
        nearest_offer(&search, importer->imports.items[i].name.text);
    diag->hint = nearest_hint(compiler->diags->arena, &search);
    if (!search.best.len && importer->is_compiled)
        diag_hint(compiler->diags, diag, "name it with --pack or --policy");
    else if (!search.best.len)
        diag_hint(compiler->diags, diag, "add the line `import %.*s`", STR_ARG(pack));
}

void compile_include(struct compiler *compiler, const struct pack_declaration *declaration)
{
    struct str id = expr_literal_text(declaration->expr);
    struct span span = declaration->expr->span;
    size_t dot = str_find(id, STR("."));

    if (dot == STR_NOT_FOUND) {
        diag_error(compiler->diags, span, "`include` takes a rule's id in quotes")->hint =
            STR("write include \"PACK.RULE\"");
        return;
    }
    struct import *import = pack_find_import(compiler->pack, str_slice(id, 0, dot));
    struct nearest search = {.wanted = id};

    if (!import)
        report_not_imported(compiler, str_slice(id, 0, dot), span);
    if (!import || !import->pack)
        return;
    import->is_used = true;
    for (size_t i = 0; i < import->pack->rules.count; i++) {
        struct rule *rule = import->pack->rules.items[i];

        if (str_equal(rule->info.id, id)) {
            LIST_PUSH(compiler->arena, &compiler->pack->included, rule);
            return;
        }
        nearest_offer(&search, rule->info.id);
    }
    diag_error(compiler->diags, span, "there is no rule \"%.*s\"", STR_ARG(id))->hint =
        nearest_hint(compiler->diags->arena, &search);
}

static void report_unreadable(struct compiler *compiler, const struct definition *definition,
                              struct span span)
{
    const struct pack *owner = definition->pack;
    struct str name = definition->declaration->name.text;

    if (is_private(name))
        diag_error(compiler->diags, span, "\"%.*s\" is private to pack %.*s", STR_ARG(name),
                   STR_ARG(owner->name))
            ->hint = STR("only its own pack can use a name that starts with _");
    else
        diag_error(compiler->diags, span, "pack %.*s does not export \"%.*s\"",
                   STR_ARG(owner->name), STR_ARG(name))
            ->hint = owner->builtin ? hint_for(compiler, owner, name, false)
                                    : STR("add it to that pack's `export`");
}

static struct definition *defer(struct arena *arena, struct pack *owner, struct name name)
{
    struct pack_declaration declaration = {
        .kind = DECLARATION_LET, .span = name.span, .name = name};
    struct definition deferred = {.declaration =
                                      arena_copy(arena, &declaration, sizeof declaration),
                                  .pack = owner,
                                  .slot = ++owner->slot_count,
                                  .progress = COMPILED,
                                  .is_deferred = true};

    return *table_slot(&owner->names, name.text) = arena_copy(arena, &deferred, sizeof deferred);
}

struct definition *find_qualified(struct compiler *compiler, struct name qualified)
{
    size_t colons = str_find(qualified.text, STR("::"));
    struct str prefix = str_slice(qualified.text, 0, colons);
    struct str name = str_slice(qualified.text, colons + 2, qualified.text.len);
    struct import *import = pack_find_import(compiler->pack, prefix);
    const struct pack *owner = import ? import->pack : compiler->pack;

    if (!import && !str_equal(prefix, owner->name)) {
        report_not_imported(compiler, prefix, qualified.span);
        return NULL;
    }
    /* The import itself was an error. */
    if (!owner)
        return NULL;
    struct definition *definition = table_get(&owner->names, name);
    if (!definition && import && owner->library.find)
        definition = defer(compiler->arena, import->pack, (struct name){name, qualified.span});
    if (!definition) {
        diag_error(compiler->diags, qualified.span, "pack %.*s has no func, let or table \"%.*s\"",
                   STR_ARG(prefix), STR_ARG(name))
            ->hint = hint_for(compiler, owner, name, !import);
    } else if (import && !may_read(compiler->pack, definition)) {
        report_unreadable(compiler, definition, qualified.span);
        return NULL;
    } else if (import) {
        import->is_used = definition->is_imported = true;
    }
    return definition;
}
