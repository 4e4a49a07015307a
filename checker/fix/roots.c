/* The deployments that a repair judges. */
#include "checker/fix/repairer.h"
#include "inputs/editing/editing.h"
#include "inputs/open.h"
#include "inputs/source/interpreter/assignments.h"

static struct root *root_of(struct repairer *repairer, const struct deployment *deployment)
{
    struct arena *arena = repairer->arena;
    struct buffer key = {.arena = arena};

    buffer_format(&key, "%.*s\n%.*s", STR_ARG(deployment->root), STR_ARG(deployment->workspace));
    for (size_t i = 0; i < deployment->var_files.count; i++)
        buffer_format(&key, "\n%s", overlay_path(arena, deployment->var_files.items[i]).ptr);
    buffer_format(&key, "\n%.*s", STR_ARG(deployment->environment));

    struct root *root = table_ensure(&repairer->roots_by_key, buffer_text(&key), sizeof *root);
    if (!root->deployment.root.len) {
        root->deployment = *deployment;
        root->number = repairer->roots.count;
        LIST_PUSH(arena, &repairer->roots, root);
    }
    return root;
}

void roots_start(struct repairer *repairer)
{
    const struct repair_request *request = repairer->request;
    const struct selection *given = request->selection;
    struct project_settings settings = given->project->settings;
    struct arena *arena = repairer->arena;
    struct input_options *options = arena_copy(arena, given->options, sizeof *options);

    settings.environment = STR("");
    settings.excluded = (struct str_list){0};
    memset(&options->variables, 0, sizeof options->variables);
    repairer->project = project_new(arena, &settings);
    repairer->selection =
        selection_new(repairer->project, options,
                      arena_copy(arena, &(struct diags){arena}, sizeof(struct diags)));
    /* Outside git, the folder that the user named is all the repository there is. */
    for (size_t i = 0; i < given->repositories.count; i++)
        selection_repository(repairer->selection, given->repositories.items[i]->top);
    for (size_t i = 0; i < request->deployments.count; i++)
        root_of(repairer, &request->deployments.items[i])->is_selected = true;
}

void roots_find_reached(struct repairer *repairer, struct source_file *file)
{
    const struct selection *shared = repairer->selection;
    struct selection *own = selection_new(repairer->project, shared->options, shared->diags);
    struct arena *arena = repairer->arena;
    struct table folders = {.arena = arena};

    for (size_t i = 0; i < shared->repositories.count; i++)
        LIST_PUSH(arena, &own->repositories, shared->repositories.items[i]);
    selection_add_changed(own, &(struct str_list){&file->repaired.path, 1, 1});
    for (size_t i = 0; i < own->deployments.count; i++) {
        LIST_PUSH(arena, &file->reached, root_of(repairer, &own->deployments.items[i]));
        table_add(&folders, own->deployments.items[i].root);
    }
    /* Flags can make an environment that discovery does not know. */
    for (size_t i = 0; i < repairer->roots.count && repairer->roots.items[i]->is_selected; i++)
        if (table_get(&folders, repairer->roots.items[i]->deployment.root))
            LIST_PUSH(arena, &file->reached, repairer->roots.items[i]);
}

/* NULL after an error. */
static struct input *open_root(const struct repairer *repairer, const struct root *root,
                               struct diags *diags)
{
    const struct selection *selection =
        root->is_selected ? repairer->request->selection : repairer->selection;
    struct input_options options = *selection->options;

    options.proposes_fixes = options.may_skip_all = true;
    struct input *input =
        input_open(diags->arena, root->deployment.path,
                   deployment_options(diags->arena, &options, &root->deployment), diags);
    return diags->errors ? NULL : input;
}

struct judgement root_judge(const struct repairer *repairer, const struct root *root,
                            const struct overlay *overlay, struct arena *arena, struct diags *diags)
{
    struct arena *own = arena_sibling(arena);
    struct diags met = {.arena = own};
    struct placement placement = {&root->deployment};
    struct judgement judgement = {0};

    arena_set_overlay(own, overlay);
    struct input *input = open_root(repairer, root, &met);
    if (input && project_place(repairer->project, input, &placement))
        judgement.result = project_judge(arena, &placement, input);
    if (judgement.result)
        judgement.snapshot = snapshot_take(arena, input);
    if (met.errors) {
        judgement.result = NULL;
        diags_append(diags, &met);
    }
    arena_free(own);
    return judgement;
}

struct str root_name(struct arena *arena, const struct root *root)
{
    const struct deployment *deployment = &root->deployment;

    return deployment->environment.len ? str_format(arena, "%.*s (%.*s)", STR_ARG(deployment->path),
                                                    STR_ARG(deployment->environment))
                                       : str_copy(arena, deployment->path);
}

/* The input's own copy of a file, whose spans it knows; or else the original. */
static const struct file *as_read_by(struct input *input, const struct file *original)
{
    const struct source *source = input_source(input);

    for (size_t i = 0; source && i < source->modules.count; i++) {
        const struct module *module = source->modules.items[i];

        for (size_t j = 0; j < module->files.count; j++)
            if (str_equal(module->files.items[j]->text, original->text))
                return module->files.items[j];
    }
    return original;
}

const bool *roots_secret_lines(const struct repairer *repairer, const struct source_file *file)
{
    const struct file *original = file->repaired.original;
    bool *secret = NEW_ARRAY(repairer->arena, bool, original->line_count);
    struct table asked = {.arena = repairer->arena};

    for (size_t i = 0; i < file->reached.count; i++) {
        if (*table_slot_of(&asked, file->reached.items[i]))
            continue;
        *table_slot_of(&asked, file->reached.items[i]) = secret;
        struct arena *own = arena_sibling(repairer->arena);
        struct input *input = open_root(repairer, file->reached.items[i], &(struct diags){own});
        const bool *lines =
            input ? editing_secret_lines(own, input, as_read_by(input, original)) : NULL;

        for (size_t line = 0; line < original->line_count; line++)
            secret[line] |= !lines || lines[line];
        arena_free(own);
    }
    return secret;
}
