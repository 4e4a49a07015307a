#include "checker/config/sync.h"

#include <sys/stat.h>

#include "checker/config/layer_digest.h"
#include "core/disk_folder.h"
#include "core/git.h"
#include "core/path.h"
#include "core/process.h"
#include "core/text.h"

enum { SHARED_MODE = 0666, PERMISSIONS = 0777 };

struct copied_file {
    struct str name; /* within the copy */
    struct str text;
};

struct copy {
    struct str folder;
    struct LIST(struct copied_file) files;
};

struct sync {
    struct arena *arena;
    struct diags *diags;
    const struct sync_request *request;
    struct private_folder *scratch;
    struct layers *layers;
    struct table trees; /* by URL and revision: the folder that holds it, or NULL after an error */
    struct table seen;
    struct LIST(struct copy) copies;
    struct LIST(struct file) rewritten; /* configurations with new digests */
    struct buffer *out;
};

static struct str fetch_tree(void *state, const struct extension *extension)
{
    struct sync *sync = state;
    struct arena *arena = sync->arena;
    struct str from = path_folder(arena, extension->span.file->path);
    struct str key =
        str_format(arena, "%s %.*s %.*s", extension->git.text.ptr[0] == '.' ? from.ptr : "",
                   STR_ARG(extension->rev.text), STR_ARG(extension->git.text));
    struct str *tree = table_get(&sync->trees, key);

    if (tree)
        return *tree;
    tree = table_ensure(&sync->trees, key, sizeof *tree);
    struct git_fetch fetch = {
        extension->git.text, extension->rev.text, from,
        private_folder_path(sync->scratch, str_format(arena, "%zu", sync->trees.count).ptr),
        sync->request->environment};
    if (git_fetch(arena, &fetch, sync->diags))
        *tree = fetch.into;
    return *tree;
}

static void add_file(struct sync *sync, struct copy *copy, const struct extension *extension,
                     struct str tree, const struct file *file)
{
    struct str path = path_clean(sync->arena, file->path);

    if (path_is_within(tree, path) && path_is_within(tree, disk_real_path(sync->arena, path)))
        LIST_PUSH(sync->arena, &copy->files,
                  (struct copied_file){path_relative(sync->arena, tree, path), file->text});
    else
        diag_error(sync->diags, extension->span, "this layer reads %.*s, outside its repository",
                   STR_ARG(path_name(path)));
}

/* With the layers that it extends by path, which lie in the same tree. */
static void add_files(struct sync *sync, struct copy *copy, const struct extension *extension,
                      struct str tree, const struct layer *layer)
{
    if (!table_add(&sync->seen,
                   str_format(sync->arena, "%s %p", copy->folder.ptr, (const void *)layer)))
        return;
    add_file(sync, copy, extension, tree, layer->file);
    for (size_t i = 0; i < layer->files.count; i++)
        add_file(sync, copy, extension, tree, layer->files.items[i].file);
    for (size_t i = 0; i < layer->bases.count; i++)
        if (!layer->bases.items[i].extension->git.text.len)
            add_files(sync, copy, extension, tree, layer->bases.items[i].layer);
}

/* Where the digest goes in the text, and the words that take that place. */
static struct span place_of_pin(struct arena *arena, const struct layer_base *base,
                                struct str *words)
{
    const struct extension *extension = base->extension;
    const struct file *file = extension->span.file;
    const char *hex = base->layer->digest.hex;
    uint32_t at = extension->rev.span.end;

    if (extension->sha256.span.file) {
        *words = str_format(arena, "'%s'", hex);
        return extension->sha256.span;
    }
    *words = str_format(arena, ", sha256: '%s'", hex);
    if (!str_ends_with(span_text(extension->span), STR("}"))) {
        struct str line = file_line(file, extension->rev.span.start);
        size_t indent = str_find(line, STR("rev"));

        at = (uint32_t)((size_t)(line.ptr - file->text.ptr) + line.len);
        *words = str_format(arena, "%s%*ssha256: '%s'",
                            !str_contains(file->text, STR("\r\n")) ? "\n" : "\r\n",
                            indent < line.len ? (int)indent : 0, "", hex);
    }
    return (struct span){file, at, at};
}

static bool needs_new_pin(const struct layer_base *base)
{
    const struct extension *extension = base->extension;

    return (extension->git.text.len || extension->sha256.text.len) &&
           !str_is(extension->sha256.text, base->layer->digest.hex);
}

/* YAML has many spellings, so the new text is read again before it is trusted. */
static bool has_every_pin(struct arena *arena, const struct layer *layer, struct str text)
{
    struct config config;

    if (!config_read(arena, file_new(arena, layer->file->path, text), STR(""), &config,
                     &(struct diags){.arena = arena}) ||
        config.extensions.count != layer->bases.count)
        return false;
    for (size_t i = 0; i < layer->bases.count; i++)
        if (needs_new_pin(
                &(struct layer_base){&config.extensions.items[i], layer->bases.items[i].layer}))
            return false;
    return true;
}

static void record_pins(struct sync *sync, const struct layer *layer)
{
    struct str old = layer->file->text;
    struct buffer text = {.arena = sync->arena};
    size_t done = 0;

    for (size_t i = 0; i < layer->bases.count; i++) {
        struct str words;

        if (!needs_new_pin(&layer->bases.items[i]))
            continue;
        struct span place = place_of_pin(sync->arena, &layer->bases.items[i], &words);
        if (place.start < done)
            continue;
        buffer_add(&text, str_slice(old, done, place.start));
        buffer_add(&text, words);
        done = place.end;
    }
    if (!done)
        return;
    buffer_add(&text, str_slice(old, done, old.len));
    LIST_PUSH(sync->arena, &sync->rewritten,
              (struct file){.path = layer->real_path, .text = buffer_text(&text)});
    if (has_every_pin(sync->arena, layer, buffer_text(&text)))
        return;
    for (size_t i = 0; i < layer->bases.count; i++)
        diag_error(sync->diags, layer->bases.items[i].extension->span,
                   "the digest cannot be written into this spelling; give it sha256: '%s'",
                   layer->bases.items[i].layer->digest.hex);
}

static void tell(struct sync *sync, const char *verb, const struct layer *layer)
{
    struct str name = layer->is_extended ? layer->name : layer->file->path;

    text_add_printable(sync->out, str_format(sync->arena, "%-8s sha256:%s  %.*s", verb,
                                             layer->digest.hex, STR_ARG(name)));
    buffer_add_char(sync->out, '\n');
}

static void review_base(struct sync *sync, const struct layer *layer, const struct layer_base *base)
{
    const struct extension *extension = base->extension;
    const char *hex = base->layer->digest.hex;
    bool is_new = needs_new_pin(base);

    if (is_new && (layer->is_extended || (extension->sha256.text.len && !sync->request->updates)))
        diag_hint(sync->diags,
                  diag_error(sync->diags,
                             extension->sha256.span.file ? extension->sha256.span : extension->span,
                             "%.*s has the digest %s, which is not the pinned one",
                             STR_ARG(base->layer->name), hex),
                  layer->is_extended
                      ? "record that digest in this file, where it is maintained"
                      : "review what has changed, then run `tfverdict sync --update`");
    tell(sync,
         is_new                       ? "recorded"
         : extension->sha256.text.len ? "checked"
                                      : "unpinned",
         base->layer);
    if (!extension->git.text.len)
        return;
    struct copy copy = {layer_copy_folder(sync->arena, layer->home, extension, str_of(hex))};
    add_files(sync, &copy, extension, fetch_tree(sync, extension), base->layer);
    if (copy.files.count)
        LIST_PUSH(sync->arena, &sync->copies, copy);
}

static void review_chain(struct sync *sync, const struct layer *layer)
{
    if (!layer || !table_add(&sync->seen, str_format(sync->arena, "%p", (const void *)layer)))
        return;
    review_chain(sync, layer->outer);
    diags_append(sync->diags, &layer->diags);
    if (sync->diags->errors)
        return;
    size_t rewritten = sync->rewritten.count;
    for (size_t i = 0; i < layer->bases.count; i++)
        review_base(sync, layer, &layer->bases.items[i]);
    if (layer->is_extended || sync->diags->errors)
        return;
    record_pins(sync, layer);
    struct layer now = *layer;
    if (rewritten < sync->rewritten.count)
        now.digest = layer_digest_of(sync->arena, layer, sync->rewritten.items[rewritten].text);
    tell(sync, "own", &now);
}

/* Links are not followed, nor the folders entered that tools fill. */
static void search(struct sync *sync, struct str folder)
{
    struct str_list names = {0};
    struct stat status;

    disk_list(sync->arena, folder, &names, &(struct diags){.arena = sync->arena});
    if (str_list_has(&names, STR(CONFIG_NAME)))
        review_chain(sync, layers_of_folder(sync->layers, folder));
    for (size_t i = 0; i < names.count; i++) {
        struct str path = path_join(sync->arena, folder, names.items[i]);

        if (names.items[i].ptr[0] != '.' && !str_is(names.items[i], "node_modules") &&
            lstat(path.ptr, &status) == 0 && S_ISDIR(status.st_mode))
            search(sync, path);
    }
}

/* One that is cut short has another digest, so no run takes it for the layer. */
static bool write_copy(struct arena *arena, const struct copy *copy, struct diags *diags)
{
    struct str store = path_folder(arena, copy->folder);
    struct str ignore = path_join(arena, store, STR(".gitignore"));

    if (disk_kind(arena, store) == DISK_MISSING &&
        !(disk_make_folder(arena, store, diags) &&
          disk_create(arena, ignore, STR("*\n"), SHARED_MODE, diags)))
        return false;
    disk_remove_all(copy->folder.ptr);
    for (size_t i = 0; i < copy->files.count; i++) {
        struct str path = path_join(arena, copy->folder, copy->files.items[i].name);

        if (!disk_make_folder(arena, path_folder(arena, path), diags) ||
            !disk_write(arena, path, copy->files.items[i].text, SHARED_MODE, diags))
            return false;
    }
    return true;
}

static bool write_all(const struct sync *sync)
{
    struct stat status;

    for (size_t i = 0; i < sync->copies.count; i++)
        if (!write_copy(sync->arena, &sync->copies.items[i], sync->diags))
            return false;
    for (size_t i = 0; i < sync->rewritten.count; i++) {
        const struct file *file = &sync->rewritten.items[i];
        mode_t mode = stat(file->path.ptr, &status) ? SHARED_MODE : status.st_mode & PERMISSIONS;

        if (!disk_write(sync->arena, file->path, file->text, mode, sync->diags))
            return false;
    }
    return true;
}

bool sync_layers(struct arena *arena, const struct sync_request *request, struct buffer *out,
                 struct diags *diags)
{
    struct sync sync = {arena,
                        diags,
                        request,
                        private_folder_new(arena, diags),
                        .trees = {.arena = arena},
                        .seen = {.arena = arena},
                        .out = out};

    if (!sync.scratch)
        return false;
    sync.layers =
        layers_new_fetching(arena, &request->configs, (struct fetcher){fetch_tree, &sync});
    for (size_t i = 0; i < request->folders.count; i++) {
        struct str folder = disk_real_path(arena, request->folders.items[i]);

        if (disk_kind(arena, folder) != DISK_FOLDER) {
            diag_error_in(diags, request->folders.items[i], "there is no such folder");
            continue;
        }
        review_chain(&sync, layers_of_folder(sync.layers, folder));
        search(&sync, folder);
    }
    if (!diags->errors && !out->len)
        diag_error_in(diags, STR(""), "no " CONFIG_NAME " was found");
    private_folder_remove(sync.scratch);
    return !diags->errors && write_all(&sync);
}
