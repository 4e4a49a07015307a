#include "inputs/source/load.h"

#include "core/disk.h"
#include "core/git.h"
#include "core/limits.h"
#include "core/path.h"
#include "core/truth.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/constant.h"
#include "inputs/source/declare.h"
#include "inputs/source/find_secrets.h"
#include "inputs/source/graph.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/interpreter/interpreter.h"
#include "inputs/source/manifest.h"
#include "inputs/source/providers.h"

static struct source *source_of_files(struct store *store, const struct file_list *files)
{
    struct arena *arena = store->input->arena;
    struct source *source = NEW(arena, struct source);

    source->input = store->input;
    source->store = store;
    source->root = NEW(arena, struct module_call);
    source->interpreter = interpreter_new(source);
    struct module *root = module_of_files(source, STR("."), files);
    source->root->module = root;
    *table_slot(&store->modules, STR(".")) = root;
    return root ? source : NULL;
}

struct source *source_of_folder(struct input *input, struct str folder)
{
    struct store *store = store_new(input, folder);
    struct file_list files = {0};

    if (disk_kind(input->arena, folder) != DISK_FOLDER) {
        diag_error_in(input->diags, folder, "there is no such folder");
        return NULL;
    }
    if (!store_read_module(store, STR("."), STR(""), &files))
        return NULL;
    if (!files.count) {
        diag_error_in(input->diags, folder, "the folder holds no .tf, .tf.json or .tofu file")
            ->hint = STR("name a root module's folder, or one that has roots below it");
        return NULL;
    }
    return source_of_files(store, &files);
}

struct source *source_of_bundle(struct input *input, const struct bundle *bundle)
{
    struct store *store = store_new(input, STR(""));
    struct file_list files = {0};

    store_set_bundle(store, bundle);
    return store_read_module(store, STR("."), STR(""), &files) ? source_of_files(store, &files)
                                                               : NULL;
}

struct loader {
    struct source *source;
    struct arena *arena;
    struct table folders; /* by the path that a local call gives, the same with links resolved */
    struct table noted;   /* the `module` blocks whose arguments have been looked at */
    struct table missing; /* by the folder of a call, whether a tool fills it: an `enum truth` */
    size_t declarations;
    bool manifest_read;
    bool failed;
};

static struct module *module_in(struct loader *loader, struct str folder, struct str key)
{
    struct store *store = loader->source->store;
    struct module *module = table_get(&store->modules, folder);
    struct file_list files = {0};

    if (module || !folder.len)
        return module;
    if (store_read_module(store, folder, key, &files))
        module = module_of_files(loader->source, folder, &files);
    loader->failed |= !module;
    return *table_slot(&store->modules, folder) = module;
}

/* The path of a module that is read from disk where it stands; empty for any other. */
static struct str local_path(const struct loader *loader, struct str source)
{
    return loader->source->store->folder.len ? module_local_path(loader->arena, source) : STR("");
}

static struct module *local_module(struct loader *loader, const struct module *caller,
                                   struct str path)
{
    struct str written = path_join(loader->arena, caller->folder, path);
    void **slot = table_slot(&loader->folders, written);

    if (!*slot) {
        struct str folder = store_find_folder(loader->source->store, written);

        *slot = arena_copy(loader->arena, &folder, sizeof folder);
    }
    return module_in(loader, *(struct str *)*slot, STR(""));
}

static bool within_limits(struct loader *loader, const struct declaration *call, size_t depth,
                          size_t declarations)
{
    struct diags *diags = loader->source->input->diags;

    if (loader->failed)
        return false;
    if (depth > LIMIT_MODULE_DEPTH)
        diag_error(diags, call->span,
                   "modules nest past the limit of %d levels; does one call itself?",
                   LIMIT_MODULE_DEPTH);
    else if (declarations > LIMIT_INSTANCES)
        diag_error(diags, call->span,
                   "with all their calls, the modules are past the limit of %d declarations",
                   LIMIT_INSTANCES);
    else
        return true;
    loader->failed = true;
    return false;
}

/* Modules that each call the next twice are refused here, before their tree is built. */
static size_t weigh(struct loader *loader, struct module *module, size_t depth)
{
    size_t weight = module->declarations.count + 1;

    for (size_t i = 0; i < module->declarations.count && !module->weight && !loader->failed; i++) {
        const struct declaration *call = module->declarations.items[i];
        struct str path =
            call->kind == DECLARES_CALL
                ? local_path(loader, expr_literal_text(body_expr(&call->block->body, "source")))
                : STR("");
        struct module *called = path.len ? local_module(loader, module, path) : NULL;

        if (called && within_limits(loader, call, depth + 1, weight)) {
            weight += weigh(loader, called, depth + 1);
            within_limits(loader, call, depth + 1, weight);
        }
    }
    if (!module->weight)
        module->weight = weight;
    return module->weight;
}

static const struct module *called_module(struct loader *loader, const struct module_call *call,
                                          size_t depth)
{
    struct store *store = loader->source->store;
    struct str path = local_path(loader, call->source);

    if (path.len)
        return local_module(loader, call->parent->module, path);
    if (!loader->manifest_read)
        loader->failed |= !manifest_read(store);
    loader->manifest_read = true;
    struct module *module = module_in(loader, manifest_folder(store, call), call->key);
    if (module)
        weigh(loader, module, depth);
    return module;
}

/* Git keeps no empty folder, except for a submodule that has not been fetched. */
static bool is_in_unfetched_submodule(struct arena *arena, struct str repository, struct str folder)
{
    struct str_list names;

    while (folder.len > 1 && disk_kind(arena, folder) == DISK_MISSING)
        folder = path_folder(arena, folder);
    return repository.len &&
           disk_kind(arena, path_join(arena, repository, STR(".gitmodules"))) == DISK_FILE &&
           disk_list(arena, folder, &names, &(struct diags){.arena = arena}) && !names.count;
}

/* Some tool fills a submodule, a folder in `.terraform` or one that git ignores before Terraform
 * runs. */
static bool is_filled_later(struct loader *loader, const struct module_call *call, struct str path)
{
    struct arena *arena = loader->arena;
    struct str root = loader->source->store->real;
    struct str folder = path_join(arena, call->parent->module->folder, path);
    enum truth *known = table_ensure(&loader->missing, folder, sizeof *known);

    if (*known == TRUTH_UNKNOWN) {
        struct str repository = disk_repository(arena, root);
        struct str whole = path_join(arena, root, folder);

        *known = truth_of(str_starts_with(folder, STR(".terraform/")) ||
                          is_in_unfetched_submodule(arena, repository, whole) ||
                          git_ignores(arena, repository, path_join(arena, whole, STR("main.tf"))));
    }
    return *known == TRUTH_TRUE;
}

static void note_missing(struct loader *loader, const struct module_call *call)
{
    struct input *input = loader->source->input;
    struct str path = local_path(loader, call->source);
    const char *cause = call->source.len
                            ? "it is not installed; run terraform init or terraform get"
                            : "its source depends on a value that is not known";

    if (path.len && is_filled_later(loader, call, path)) {
        cause = "it is not installed in its folder yet";
    } else if (path.len && !input->options->source_is_partial) {
        diag_error(input->diags, body_expr(&call->declaration->block->body, "source")->span,
                   "the folder of %.*s is not there", STR_ARG(call->address));
        loader->failed = true;
        return;
    }
    source_notice(
        loader->source, call->declaration->span,
        str_format(loader->arena, "%.*s is not read, as %s", STR_ARG(call->address), cause));
}

static void hide_sensitive_arguments(struct loader *loader, const struct module_call *call)
{
    const struct module *module = call->module;

    for (size_t i = 0; i < module->declarations.count; i++) {
        const struct declaration *variable = module->declarations.items[i];
        const struct argument *argument =
            variable->kind == DECLARES_VARIABLE && variable->sensitive
                ? table_get(&call->declaration->arguments, variable->name)
                : NULL;

        if (argument)
            hide_literals(loader->source->input, argument->value);
    }
}

/* A misspelt argument would otherwise leave its variable at the default without a word. */
static void note_stray_arguments(struct loader *loader, const struct module_call *call)
{
    const struct body *body = &call->declaration->block->body;
    void **noted = table_slot_of(&loader->noted, call->declaration);

    if (*noted)
        return;
    *noted = loader;
    for (size_t i = 0; i < body->arguments.count; i++) {
        struct name name = body->arguments.items[i].name;

        if (!name_is_meta(call->declaration->block, name.text) &&
            !module_variable(loader->arena, call->module, name.text))
            source_notice(loader->source, name.span,
                          str_format(loader->arena, "%.*s has no variable \"%.*s\"",
                                     STR_ARG(call->declaration->address), STR_ARG(name.text)));
    }
}

static struct str qualified(struct arena *arena, struct str outer, struct str name)
{
    return outer.len ? str_format(arena, "%.*s.%.*s", STR_ARG(outer), STR_ARG(name)) : name;
}

static void load_calls(struct loader *loader, struct module_call *call, size_t depth)
{
    const struct module *module = call->module;
    struct arena *arena = loader->arena;

    call->number = loader->source->calls.count;
    LIST_PUSH(arena, &loader->source->calls, call);
    if (!module) {
        note_missing(loader, call);
        return;
    }
    /* Terraform takes it for an empty module, but it is more likely a git submodule to be fetched.
     */
    if (!module->files.count && loader->source->input->kind == INPUT_SOURCE) {
        call->module = NULL;
        source_notice(loader->source, call->declaration->span,
                      str_format(arena, "%.*s is not read, as its folder holds no source",
                                 STR_ARG(call->address)));
        return;
    }
    loader->declarations += module->declarations.count;
    if (call->parent && within_limits(loader, call->declaration, depth, loader->declarations)) {
        hide_sensitive_arguments(loader, call);
        note_stray_arguments(loader, call);
    }
    for (size_t i = 0; i < module->declarations.count && !loader->failed; i++) {
        const struct declaration *declaration = module->declarations.items[i];

        if (declaration->kind != DECLARES_CALL)
            continue;
        if (!call->children)
            call->children = NEW_ARRAY(arena, struct module_call *, module->declarations.count);
        struct module_call *child = call->children[i] = NEW(arena, struct module_call);
        child->key = qualified(arena, call->key, declaration->name);
        child->address = qualified(arena, call->address, declaration->address);
        child->parent = call;
        child->declaration = declaration;
        child->source = early_text(loader->source, child, "source");
        child->version = early_text(loader->source, child, "version");
        loader->failed |= loader->source->interpreter->stopped;
        child->module = called_module(loader, child, depth + 1);
        if (!loader->failed)
            load_calls(loader, child, depth + 1);
    }
}

static bool load_lock(struct source *source)
{
    struct str name = STR(".terraform.lock.hcl");

    if (!store_has(source->store, name))
        return true;
    const struct file *file = store_read(source->store, name);
    source->lock = file ? source_parse(source->input, file) : NULL;
    return source->lock;
}

struct source *source_complete(struct source *source)
{
    if (!source || source->calls.count)
        return source && source->graph ? source : NULL;
    struct arena *arena = source->input->arena;
    struct loader loader = {.source = source,
                            .arena = arena,
                            .folders = {.arena = arena},
                            .noted = {.arena = arena},
                            .missing = {.arena = arena}};

    weigh(&loader, source->modules.items[0], 0);
    load_calls(&loader, source->root, 0);
    if (loader.failed || !load_lock(source))
        return NULL;
    providers_name(source);
    source->graph = graph_build(source);
    if (source->graph && source->interpreter->beside)
        secrets_gather_with(source->input->secrets, source_gather_secrets, source);
    return source->graph ? source : NULL;
}
