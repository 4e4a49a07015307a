#include "inputs/repository/environments.h"

#include "core/path.h"
#include "inputs/repository/outline.h"
#include "inputs/repository/var_files.h"
#include "inputs/repository/workspaces.h"
#include "inputs/source/interpreter/assignments.h"

static bool is_among(struct str word, const char *words)
{
    for (struct str rest = str_of(words); rest.len;)
        if (str_equal(str_take(&rest, ' '), word))
            return true;
    return false;
}

bool var_file_may_be_shared(struct str file)
{
    return is_among(var_file_stem(file), "all base common defaults global globals shared");
}

/* Words that say what is in a file or a folder, and not which environment it is for. */
static bool says_nothing(struct str word)
{
    return is_among(
        word,
        "backend backends conf config configs configuration deploy deployment deployments env "
        "environment environments envs files input inputs main parameters params "
        "settings stages terraform tf tfvars values var variables vars workspace "
        "workspaces");
}

static bool has_folder_named(struct str path, struct str name)
{
    while (path.len)
        if (str_equal(str_take(&path, '/'), name))
            return true;
    return false;
}

/* `db-prod` and `terraform.prod` both name `prod`, for a root whose path is `db`. */
static struct str without_filler(struct str name, struct str root)
{
    if (says_nothing(name) || has_folder_named(root, name))
        return STR("");
    for (size_t at = 1; at + 1 < name.len; at++) {
        struct str head = str_slice(name, 0, at);
        struct str tail = str_slice(name, at + 1, name.len);

        if (!strchr("-_.", name.ptr[at]))
            continue;
        if (says_nothing(head) || str_equal(head, path_name(root)))
            return without_filler(tail, root);
        if (says_nothing(tail) || str_equal(tail, path_name(root)))
            return without_filler(head, root);
    }
    return name;
}

struct str environment_of_var_file(struct arena *arena, struct str root, struct str file)
{
    struct str above = root;
    struct str_list parts = {0};
    struct str fallback = var_file_stem(file);

    while (!path_is_within(above, file))
        above = path_folder(arena, above);
    struct str own = str_slice(root, above.len, root.len);
    for (struct str rest = path_relative(arena, above, file); rest.len;) {
        struct str name = str_take(&rest, '/');

        if (!rest.len && var_file_may_be_shared(name))
            break;
        name = rest.len ? name : var_file_stem(name);
        struct str part = without_filler(name, own);
        /* As in `prod/prod.tfvars`. */
        if (parts.count && str_equal(part, parts.items[parts.count - 1]))
            continue;
        if (part.len)
            LIST_PUSH(arena, &parts, part);
        else if (has_folder_named(own, name) && name.len && !says_nothing(name) &&
                 !str_equal(name, path_name(root)))
            fallback = name;
    }
    return parts.count    ? str_join(arena, &parts, STR("/"))
           : fallback.len ? fallback
                          : STR("tfvars");
}

struct draft {
    struct str name;
    struct str workspace; /* where it is not the name */
    struct var_file_list files;
    struct str_list variables; /* that the files set; sorted */
};

struct drafts {
    struct repository *repository;
    struct folder *root;
    struct LIST(struct draft *) all;
    struct table by_name;
};

static struct draft *draft_named(struct drafts *drafts, struct str name)
{
    struct draft *draft = table_ensure(&drafts->by_name, name, sizeof *draft);

    if (!draft->name.len)
        LIST_PUSH(drafts->repository->arena, &drafts->all, draft);
    draft->name = name;
    return draft;
}

static void add_file(struct drafts *drafts, struct draft *draft, struct var_file *file)
{
    struct arena *arena = drafts->repository->arena;
    const struct str_list *names = var_file_names(drafts->repository, file);

    LIST_PUSH(arena, &draft->files, file);
    for (size_t i = 0; i < names->count; i++)
        LIST_PUSH(arena, &draft->variables, names->items[i]);
    str_list_sort_unique(&draft->variables);
}

/* Files that give the same name are one environment, unless one would hide the other's values. */
static void add_own_file(struct drafts *drafts, struct var_file *file)
{
    struct arena *arena = drafts->repository->arena;
    struct draft *draft =
        draft_named(drafts, environment_of_var_file(arena, drafts->root->path, file->path));

    if (names_in_common(&draft->variables, var_file_names(drafts->repository, file)))
        draft = draft_named(drafts, path_relative(arena, drafts->root->path, file->path));
    add_file(drafts, draft, file);
}

/* An environment that is called `global` sets much the same variables as its neighbours. */
static bool lies_beneath(struct drafts *drafts, struct var_file *shared, const struct draft *draft)
{
    struct repository *repository = drafts->repository;
    const struct str_list *names = var_file_names(repository, shared);
    struct str folder = path_folder(repository->arena, shared->path);
    struct str name = environment_of_var_file(repository->arena, drafts->root->path, shared->path);
    struct str rest = draft->name;
    bool is_above = var_file_may_be_shared(name) ||
                    (str_skip(&rest, name) && (!rest.len || rest.ptr[0] == '/')) ||
                    path_is_within(folder, draft->files.items[0]->path);
    size_t overridden = names_in_common(names, &draft->variables);

    return is_above && (overridden < names->count || overridden < draft->variables.count) &&
           2 * overridden <= names->count + 1;
}

static void lay_beneath(struct drafts *drafts, struct draft *draft, struct var_file *shared)
{
    add_file(drafts, draft, shared);
    memmove(draft->files.items + 1, draft->files.items, (draft->files.count - 1) * sizeof(void *));
    draft->files.items[0] = shared;
}

static int longest_path_first(const void *a, const void *b)
{
    struct str x = (*(struct var_file *const *)a)->path;
    struct str y = (*(struct var_file *const *)b)->path;
    size_t x_folder = x.len - path_name(x).len;
    size_t y_folder = y.len - path_name(y).len;

    return x_folder != y_folder ? (x_folder < y_folder ? 1 : -1) : str_compare(y, x);
}

/* Variables such as `region` and `tags` let the files of any other component fit. */
static bool seems_foreign(const struct drafts *drafts, const struct var_file *file)
{
    struct str name =
        environment_of_var_file(drafts->repository->arena, drafts->root->path, file->path);

    return file->is_distant && !var_file_may_be_shared(file->path) && str_contains(name, STR("/"));
}

static void add_var_files(struct drafts *drafts)
{
    struct var_file_list files = var_files_of_root(drafts->repository, drafts->root);
    struct var_file_list shared = {0};
    bool has_own = false;

    for (size_t i = 0; i < files.count; i++)
        has_own |= !files.items[i]->is_distant;
    for (size_t i = 0; i < files.count; i++) {
        if (has_own && seems_foreign(drafts, files.items[i]))
            continue;
        if (var_file_may_be_shared(files.items[i]->path))
            LIST_PUSH(drafts->repository->arena, &shared, files.items[i]);
        else
            add_own_file(drafts, files.items[i]);
    }
    LIST_SORT(&shared, longest_path_first);
    for (size_t i = 0; i < shared.count; i++) {
        bool is_used = false;

        for (size_t j = 0; j < drafts->all.count; j++) {
            if (lies_beneath(drafts, shared.items[i], drafts->all.items[j])) {
                lay_beneath(drafts, drafts->all.items[j], shared.items[i]);
                is_used = true;
            }
        }
        if (!is_used)
            add_own_file(drafts, shared.items[i]);
    }
}

static bool is_loaded_by_itself(struct repository *repository, const struct folder *root,
                                struct str variable)
{
    for (size_t i = 0; i < root->var_files.count; i++) {
        struct var_file file = {path_join(repository->arena, root->path, root->var_files.items[i])};

        if (file_name_is_loaded_variables(root->var_files.items[i]) &&
            str_list_has(var_file_names(repository, &file), variable))
            return true;
    }
    return false;
}

/* Whether every environment gives a variable that the root cannot be planned without. */
static bool needs_var_file(const struct drafts *drafts)
{
    struct repository *repository = drafts->repository;
    const struct str_list *required =
        drafts->all.count ? &folder_outline(repository, drafts->root)->required : NULL;

    for (size_t i = 0; required && i < required->count; i++) {
        size_t givers = 0;

        for (size_t j = 0; j < drafts->all.count; j++)
            givers += str_list_has(&drafts->all.items[j]->variables, required->items[i]);
        if (givers == drafts->all.count &&
            !is_loaded_by_itself(repository, drafts->root, required->items[i]))
            return true;
    }
    return false;
}

static struct deployment deployment_of(const struct drafts *drafts, const struct draft *draft,
                                       bool reads_workspace)
{
    bool is_default = str_is(draft->name, DEFAULT_ENVIRONMENT);
    struct deployment deployment = {drafts->root->path, is_default ? STR("") : draft->name};

    for (size_t i = 0; i < draft->files.count; i++)
        LIST_PUSH(drafts->repository->arena, &deployment.var_files, draft->files.items[i]->path);
    if (reads_workspace && !str_contains(draft->name, STR("/")))
        deployment.workspace = draft->workspace.len ? draft->workspace : deployment.environment;
    return deployment;
}

/* `prod.tfvars` is for the workspace `shop-prod` when the source makes `prod` of that. Without its
 * file, a workspace could not be planned if the root needs one. */
static void add_workspace(struct drafts *drafts, struct named_workspace workspace, bool needs_file)
{
    struct draft *of_stem = table_get(&drafts->by_name, workspace.stem);

    if (of_stem && of_stem->files.count && !str_equal(workspace.stem, workspace.name) &&
        (!of_stem->workspace.len || str_equal(of_stem->workspace, workspace.name)))
        of_stem->workspace = workspace.name;
    else if (!needs_file)
        draft_named(drafts, workspace.name);
}

/* Terraform does not load `default.tfvars` by itself, so it must not hide the root as it stands. */
static void add_root_as_it_stands(struct drafts *drafts)
{
    struct draft *taken = table_get(&drafts->by_name, STR(DEFAULT_ENVIRONMENT));

    if (taken && taken->files.count) {
        taken->name = path_relative(drafts->repository->arena, drafts->root->path,
                                    taken->files.items[taken->files.count - 1]->path);
        taken->workspace = STR(DEFAULT_ENVIRONMENT);
        *table_slot(&drafts->by_name, STR(DEFAULT_ENVIRONMENT)) =
            NEW(drafts->repository->arena, struct draft);
    }
    draft_named(drafts, STR(DEFAULT_ENVIRONMENT));
}

static int by_environment(const void *a, const void *b)
{
    return str_compare(((const struct deployment *)a)->environment,
                       ((const struct deployment *)b)->environment);
}

const struct deployment_list *environments_of_root(struct repository *repository,
                                                   struct folder *root)
{
    if (root->environments)
        return root->environments;
    struct drafts drafts = {repository, root, .by_name = {.arena = repository->arena}};
    struct deployment_list *list = NEW(repository->arena, struct deployment_list);

    /* A unit names its own var files. */
    if (root->is_unit) {
        LIST_PUSH(repository->arena, list, (struct deployment){root->path});
        return root->environments = list;
    }
    struct workspaces workspaces = workspaces_of_root(repository, root);

    add_var_files(&drafts);
    bool needs_file = needs_var_file(&drafts);

    for (size_t i = 0; i < workspaces.named.count; i++)
        add_workspace(&drafts, workspaces.named.items[i], needs_file);
    if (!needs_file && (!workspaces.are_exhaustive || !drafts.all.count))
        add_root_as_it_stands(&drafts);
    for (size_t i = 0; i < drafts.all.count; i++)
        LIST_PUSH(repository->arena, list,
                  deployment_of(&drafts, drafts.all.items[i], workspaces.are_read));
    LIST_SORT(list, by_environment);
    return root->environments = list;
}
