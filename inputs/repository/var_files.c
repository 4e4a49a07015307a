#include "inputs/repository/var_files.h"

#include <stdlib.h>

#include "core/path.h"
#include "inputs/repository/outline.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/skim.h"
#include "inputs/repository/units.h"
#include "inputs/source/interpreter/assignments.h"

static int compare_with_file(const void *path, const void *file)
{
    return str_compare(*(const struct str *)path, (*(struct var_file *const *)file)->path);
}

struct var_file *repository_var_file(const struct repository *repository, struct str path)
{
    const struct var_file_list *files = &repository->var_files;
    struct var_file **found =
        files->count ? bsearch(&path, files->items, files->count, sizeof(void *), compare_with_file)
                     : NULL;

    return found ? *found : NULL;
}

const struct str_list *var_file_names(struct repository *repository, struct var_file *file)
{
    struct arena *arena = repository->arena;

    if (file->names)
        return file->names;
    struct str_list *names = NEW(arena, struct str_list);
    const struct body *body = parse_quietly(repository->scratch, file->path);

    for (size_t i = 0; body && i < body->arguments.count; i++)
        LIST_PUSH(arena, names, str_copy(arena, body->arguments.items[i].name.text));
    str_list_sort_unique(names);
    arena_reset(repository->scratch);
    return file->names = names;
}

/* Source that is only a backend, for a pipeline to copy, has no use for the values beside it. */
static bool is_loaded_by_its_folder(struct repository *repository, const struct var_file *file)
{
    struct folder *own = repository_folder(repository, path_folder(repository->arena, file->path));

    return own && own->sources.count && file_name_is_loaded_variables(path_name(file->path)) &&
           (folder_deploys(repository, own) || folder_skim(repository, own)->variables.count);
}

bool var_file_is_candidate(struct repository *repository, const struct var_file *file)
{
    struct arena *arena = repository->arena;
    const struct str_list *links = table_get(&repository->links, file->path);

    if (is_loaded_by_its_folder(repository, file) || units_taking(repository, file->path).count)
        return false;
    /* Beside source it is an environment, even when `terraform.tfvars` links to it. */
    for (size_t i = 0; links && i < links->count; i++) {
        struct str folder = path_folder(arena, links->items[i]);

        if (file_name_is_variables(links->items[i]) && !path_is_within(folder, file->path))
            return false;
    }
    return !repository->settings.is_excluded(repository->settings.state, file->path);
}

static struct str without_suffix(struct str text, struct str suffix)
{
    return str_ends_with(text, suffix) ? str_slice(text, 0, text.len - suffix.len) : text;
}

struct str var_file_stem(struct str path)
{
    struct str name = without_suffix(path_name(path), STR(".json"));

    return without_suffix(without_suffix(name, STR(".tfvars")), STR(".auto"));
}

size_t names_in_common(const struct str_list *a, const struct str_list *b)
{
    size_t common = 0;

    for (size_t i = 0, j = 0; i < a->count && j < b->count;) {
        int order = str_compare(a->items[i], b->items[j]);

        common += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return common;
}

static bool speaks_of_backend(const struct var_file *file)
{
    return str_contains(str_slice(file->path, file->clone.len, file->path.len), STR("backend"));
}

bool var_file_configures_backend(struct repository *repository, struct var_file *file)
{
    static const char *const settings[] = {"address", "bucket",       "container_name", "key",
                                           "path",    "organization", "prefix"};

    for (size_t i = 0; speaks_of_backend(file) && i < COUNT_OF(settings); i++)
        if (str_list_has(var_file_names(repository, file), str_of(settings[i])))
            return true;
    return false;
}

enum fit { FITS_NOT, FITS_IN_PART, FITS_WELL };

/* By the variables alone. A file for `-backend-config` often shares a `region` with the root. */
static enum fit fit_of(struct repository *repository, struct var_file *file, struct folder *folder)
{
    const struct str_list *names = var_file_names(repository, file);
    const struct str_list *declared = &folder_skim(repository, folder)->variables;
    size_t common = names_in_common(names, declared);

    if (!common)
        return FITS_NOT;
    if (2 * common > names->count)
        return FITS_WELL;
    if (var_file_configures_backend(repository, file))
        return FITS_NOT;
    return 2 * common == names->count || 2 * common > declared->count ? FITS_WELL : FITS_IN_PART;
}

static bool is_separator(char byte)
{
    return byte == '/' || byte == '.' || byte == '-' || byte == '_';
}

static bool holds_word(struct str text, struct str word)
{
    for (size_t at = 0; at + word.len <= text.len; at++)
        if (text.ptr[at] == word.ptr[0] && (!at || is_separator(text.ptr[at - 1])) &&
            (at + word.len == text.len || is_separator(text.ptr[at + word.len])) &&
            str_equal(str_slice(text, at, at + word.len), word))
            return true;
    return false;
}

/* Its path below `above`, without the parts that every such file has. */
static struct str spelling_of(struct str above, const struct var_file *file)
{
    struct str stem = var_file_stem(file->path);
    size_t end = (size_t)(stem.ptr - file->path.ptr) + (str_is(stem, "terraform") ? 0 : stem.len);

    return str_slice(file->path, above.len, end);
}

/* How much of a root's path, below `above`, the file's path spells: `vars/prod/db.tfvars` spells
 * more of `live/prod/db` than of `live/dev/db`, and `db-replica.tfvars` more of `db-replica` than
 * of `db`. */
static size_t spelt_length(struct str above, const struct var_file *file, const struct folder *root)
{
    struct str text = spelling_of(above, file);
    size_t length = 0;

    for (struct str rest = str_slice(root->path, above.len, root->path.len); rest.len;) {
        struct str name = str_take(&rest, '/');

        length += name.len && holds_word(text, name) ? name.len : 0;
    }
    return length;
}

static bool is_root_for(struct repository *repository, const struct var_file *file,
                        struct folder *folder)
{
    return !folder->is_unit && str_equal(folder->clone, file->clone) &&
           folder_is_root(repository, folder);
}

/* A file that bears the root's own name needs less to fit, and may be empty. */
static bool fits_from_afar(struct repository *repository, struct var_file *file, struct str above,
                           struct folder *root)
{
    enum fit fit = fit_of(repository, file, root);

    if (fit == FITS_WELL)
        return true;
    return (fit == FITS_IN_PART || !var_file_names(repository, file)->count) &&
           root->path.len > above.len &&
           holds_word(spelling_of(above, file), path_name(root->path));
}

/* Of the roots within `above` that the file fits, those whose paths it spells most of. */
static size_t add_best_within(struct repository *repository, struct var_file *file,
                              struct str above, struct folder_list *roots)
{
    struct folder_list folders = repository_folders_within(repository, above);
    size_t best = 0;

    for (size_t i = 0; i < folders.count; i++) {
        struct folder *folder = folders.items[i];
        size_t length = spelt_length(above, file, folder);

        if (length < best || !fits_from_afar(repository, file, above, folder) ||
            !is_root_for(repository, file, folder))
            continue;
        roots->count = length > best ? 0 : roots->count;
        best = length;
        LIST_PUSH(repository->arena, roots, folder);
    }
    return best;
}

/* True when the search ends here, with or without a root. */
static bool search_at(struct repository *repository, struct var_file *file, struct str above,
                      struct folder_list *roots)
{
    struct folder *own = repository_folder(repository, above);
    bool is_root = own && is_root_for(repository, file, own);
    bool is_beside = above.len + 1 + path_name(file->path).len == file->path.len;
    /* An empty file is an environment of defaults, and a broken one must be refused somewhere. */
    bool fits_own = own && (!var_file_names(repository, file)->count ||
                            fit_of(repository, file, own) != FITS_NOT);

    if (!is_root && fits_own && folder_deploys(repository, own) && is_beside)
        return true;
    if (!(is_root && fits_own && is_beside) && add_best_within(repository, file, above, roots))
        return true;
    if (is_root && fits_own &&
        (is_beside || !roots->count || fit_of(repository, file, own) == FITS_WELL)) {
        roots->count = 0;
        LIST_PUSH(repository->arena, roots, own);
        return true;
    }
    file->is_distant = roots->count;
    return roots->count || (fits_own && folder_deploys(repository, own));
}

/* Terraform cannot read it, so it only stands for the files that another tool makes from it. */
static bool is_template(struct repository *repository, struct var_file *file)
{
    if (var_file_names(repository, file)->count)
        return false;
    bool answer = file_is_template(repository->scratch, file->path);
    arena_reset(repository->scratch);
    return answer;
}

const struct folder_list *var_file_roots(struct repository *repository, struct var_file *file)
{
    if (file->roots)
        return file->roots;
    struct folder_list *roots = NEW(repository->arena, struct folder_list);
    bool is_settled = !var_file_is_candidate(repository, file) || is_template(repository, file);

    for (struct str above = file->path; !is_settled && !str_equal(above, file->clone);) {
        above = path_folder(repository->arena, above);
        is_settled = search_at(repository, file, above, roots);
    }
    return file->roots = roots;
}

/* By the root that each fits, a `struct var_file_list`. */
static const struct table *files_by_root(struct repository *repository)
{
    if (repository->var_files_by_root)
        return repository->var_files_by_root;
    struct table *by_root = NEW(repository->arena, struct table);

    by_root->arena = repository->arena;
    for (size_t i = 0; i < repository->var_files.count; i++) {
        struct var_file *file = repository->var_files.items[i];
        const struct folder_list *roots = var_file_roots(repository, file);

        for (size_t j = 0; j < roots->count; j++) {
            struct var_file_list *files =
                table_ensure(by_root, roots->items[j]->path, sizeof *files);

            LIST_PUSH(repository->arena, files, file);
        }
    }
    return repository->var_files_by_root = by_root;
}

struct var_file_list var_files_of_root(struct repository *repository, struct folder *root)
{
    const struct var_file_list *files = table_get(files_by_root(repository), root->path);

    return files ? *files : (struct var_file_list){0};
}
