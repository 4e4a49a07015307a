#include "cli/operands.h"

#include <sys/stat.h>

#include "core/disk.h"
#include "core/git.h"
#include "core/path.h"
#include "inputs/open.h"
#include "inputs/repository/environments.h"
#include "inputs/sniff.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/source.h"

struct mapping {
    struct context *context;
    struct arena *arena;
    struct selection *selection;
    struct operands operands;
    bool for_verdict;
    size_t taken;            /* of the selection's deployments */
    struct str_list changed; /* are mapped last, all at once */
    struct table committed;  /* by repository, a table of the names in HEAD */
};

static bool is_hook(const struct arguments *arguments)
{
    return flag_is_set(arguments, FLAG_CHANGED) || flag_is_set(arguments, FLAG_DELETED);
}

struct str operands_home(const struct context *context)
{
    const struct arguments *arguments = &context->arguments;

    return arguments->operands.count && !is_hook(arguments) ? arguments->operands.items[0]
                                                            : STR(".");
}

static void take_selected(struct mapping *mapping, struct str name)
{
    const struct deployment_list *selected = &mapping->selection->deployments;

    for (; mapping->taken < selected->count; mapping->taken++) {
        const struct deployment *each =
            arena_copy(mapping->arena, &selected->items[mapping->taken], sizeof *each);

        LIST_PUSH(mapping->arena, &mapping->operands.inputs,
                  (struct operand){each->path, each, name});
    }
}

static bool was_deleted(struct mapping *mapping, struct str path)
{
    static const char *const words[] = {"ls-tree", "-r", "-z", "--name-only", "HEAD", NULL};
    struct arena *arena = mapping->arena;
    struct str absolute = path_in_real_folder(arena, path);
    struct str top = layers_top(mapping->selection->project->layers, path_folder(arena, absolute));
    struct table *committed = table_ensure(&mapping->committed, top, sizeof *committed);
    struct str_list names = {0};

    if (!committed->arena && top.len)
        git_list(arena, top, words, &names);
    committed->arena = arena;
    for (size_t i = 0; i < names.count; i++)
        table_add(committed, names.items[i]);
    return top.len && table_get(committed, path_relative(arena, top, absolute));
}

static bool exists(struct str path)
{
    struct stat status;

    return lstat(path.ptr, &status) == 0;
}

/* A file that is gone may leave nothing to check, but a mistyped path must not pass. */
static bool is_or_was_there(struct mapping *mapping, struct str path)
{
    if (exists(path) || was_deleted(mapping, path))
        return true;
    diag_error_in(mapping->context->diags, path, "there is no such file");
    return false;
}

/* The nearest folder with source at or above a file, within its repository; or empty. */
static struct str module_above(struct mapping *mapping, struct str file)
{
    const struct project *project = mapping->selection->project;
    struct str folder = path_folder(mapping->arena, file);
    struct str limit = layers_top(project->layers, folder);

    limit = limit.len ? limit : project->working_folder;
    while (!folder_holds_source(mapping->arena, folder)) {
        folder = path_folder(mapping->arena, folder);
        if (!path_is_within(limit, folder) || folder.len == 1)
            return STR("");
    }
    return folder;
}

/* A file that the user names is judged, even with a module that discovery would not give it to. */
static bool add_with_module_above(struct mapping *mapping, struct str path)
{
    struct selection *selection = mapping->selection;
    struct str file = path_in_real_folder(mapping->arena, path);
    struct deployment deployment = {module_above(mapping, file),
                                    selection->project->settings.environment};

    if (!deployment.root.len || !selection_module_takes(selection, deployment.root, file))
        return false;
    if (!deployment.environment.len)
        deployment.environment = environment_of_var_file(mapping->arena, deployment.root, file);
    deployment.path = selection_shown(selection, deployment.root);
    LIST_PUSH(mapping->arena, &deployment.var_files, path);
    selection_add(selection, deployment);
    return true;
}

static void add_var_file(struct mapping *mapping, struct str path)
{
    struct selection *selection = mapping->selection;
    size_t strays = selection->strays.count;
    size_t offered = selection->offered;

    selection_add_changed(selection, &(struct str_list){&path, 1, 1});
    if (selection->offered == offered && exists(path)) {
        if (add_with_module_above(mapping, path))
            selection->strays.count = strays;
        else if (selection->strays.count == strays)
            selection_add_stray(selection, path);
    }
    for (size_t i = mapping->taken; i < selection->deployments.count; i++)
        selection->deployments.items[i].var_files_come_last = true;
    take_selected(mapping, selection->deployments.count == mapping->taken + 1 ? path : STR(""));
}

static void add_named_file(struct mapping *mapping, struct str path)
{
    struct str folder = path_folder(mapping->arena, path);
    bool has_module = folder_holds_source(mapping->arena, folder);

    if (file_name_is_variables(path) &&
        !(has_module && file_name_is_loaded_variables(path_name(path)))) {
        if (is_or_was_there(mapping, path))
            add_var_file(mapping, path);
    } else if (has_module && mapping->for_verdict) {
        selection_add_as_it_stands(mapping->selection, folder);
    } else if (has_module || is_or_was_there(mapping, path)) {
        if (has_module || exists(path))
            selection_add_root(mapping->selection, folder);
        LIST_PUSH(mapping->arena, &mapping->changed, path);
    }
}

static bool holds_plan(struct arena *arena, struct str path)
{
    struct str bytes;

    if (str_is(path, "-") || disk_kind(arena, path) == DISK_OTHER)
        return true;
    return disk_kind(arena, path) == DISK_FILE &&
           disk_read(arena, path, &bytes, &(struct diags){.arena = arena}) &&
           input_sniff(bytes) != LOOKS_UNRELATED;
}

static void add_operand(struct mapping *mapping, struct str path)
{
    const struct arguments *arguments = &mapping->context->arguments;
    struct arena *arena = mapping->arena;
    bool is_folder = disk_kind(arena, path) == DISK_FOLDER;
    bool is_source_file = str_is(path_name(path), ".terraform.lock.hcl") || source_names_file(path);

    if (flag_is_set(arguments, FLAG_CHANGED) ||
        (is_hook(arguments) && !is_folder && (is_source_file || !holds_plan(arena, path)))) {
        if (is_or_was_there(mapping, path))
            LIST_PUSH(arena, &mapping->changed, path);
    } else if (is_folder) {
        (mapping->for_verdict ? selection_add_as_it_stands
                              : selection_add_folder)(mapping->selection, path);
    } else if (is_source_file && (!source_names_file(path) || input_is_source(arena, path))) {
        add_named_file(mapping, path);
    } else {
        LIST_PUSH(arena, &mapping->operands.inputs, (struct operand){.path = path});
    }
    take_selected(mapping, STR(""));
}

/* pre-commit names no deleted file to a hook, though deleting one changes its module. */
static void add_staged_deletions(struct mapping *mapping)
{
    static const char *const words[] = {"diff",         "--cached",        "-z", "--name-only",
                                        "--no-renames", "--diff-filter=D", NULL};
    struct str top = disk_repository(mapping->arena, STR("."));
    struct str_list names = {0};

    if (!top.len || !git_list(mapping->arena, top, words, &names))
        diag_error_in(mapping->context->diags, STR(""),
                      "--changed and --deleted need git, and must be run in a repository");
    for (size_t i = 0; i < names.count; i++)
        LIST_PUSH(mapping->arena, &mapping->changed,
                  path_join(mapping->arena, top, names.items[i]));
}

struct operands operands_of(struct gate *gate, bool for_verdict)
{
    struct context *context = gate->context;
    const struct str_list *paths = &context->arguments.operands;
    struct selection *selection =
        selection_new(gate->project, &gate->input_options, context->diags);
    struct mapping mapping = {context,     context->arena,
                              selection,   {.are_changes = is_hook(&context->arguments)},
                              for_verdict, .committed = {.arena = context->arena}};

    for (size_t i = 0; i < paths->count; i++)
        add_operand(&mapping, paths->items[i]);
    if (mapping.operands.are_changes)
        add_staged_deletions(&mapping);
    else if (!paths->count)
        add_operand(&mapping, STR("."));
    selection_add_changed(selection, &mapping.changed);
    take_selected(&mapping, STR(""));
    if (!mapping.operands.are_changes)
        selection_finish(selection);
    if (selection->roots_passed_by)
        diag_warning(
            context->diags, (struct span){0},
            "a root was named, so the %zu below it %s not judged; `tfverdict audit` judges all",
            selection->roots_passed_by, selection->roots_passed_by == 1 ? "is" : "are");
    mapping.operands.selection = selection;
    mapping.operands.strays = selection->strays;
    return mapping.operands;
}
