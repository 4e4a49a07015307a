/* What `exclude` and --exclude leave out of a selection. */
#include "checker/project/delegation.h"
#include "checker/project/selection.h"
#include "core/disk.h"
#include "core/path.h"

/* What is below an excluded folder is excluded with it. */
static bool glob_excludes(struct str glob, struct str path)
{
    for (size_t end = 1; end <= path.len; end++)
        if ((end == path.len || path.ptr[end] == '/') && str_glob(glob, str_slice(path, 0, end)))
            return true;
    return path.len && str_is(glob, ".");
}

static bool flags_exclude(const struct selection *selection, struct str path)
{
    const struct str_list *globs = &selection->project->settings.excluded;
    struct arena *arena = selection->project->arena;

    for (size_t i = 0; i < globs->count; i++) {
        for (size_t j = 0; j < selection->named_folders.count; j++) {
            struct str folder = selection->named_folders.items[j];
            struct str glob = path_clean(arena, globs->items[i]);
            bool leaves = glob.ptr[0] == '/' || str_starts_with(glob, STR("../"));

            if (leaves ? !j && glob_excludes(path_join(arena, folder, glob), path)
                       : path_is_within(folder, path) && !str_equal(folder, path) &&
                             glob_excludes(glob, path_relative(arena, folder, path)))
                return true;
        }
    }
    return false;
}

bool selection_may_leave_out(struct selection *selection, const struct layer *layer)
{
    struct project *project = selection->project;

    if (!layer->outer)
        return true;
    enum answer *answer =
        table_ensure(&selection->known, str_format(project->arena, "layer %p", (const void *)layer),
                     sizeof *answer);
    if (!*answer) {
        const struct layered_policy *layered = project_policy(
            project, layer, (struct setting){0}, &(struct diags){.arena = project->arena});

        *answer = layered && delegation_is_whole(project->arena, layered) ? ANSWER_YES : ANSWER_NO;
    }
    return *answer == ANSWER_YES;
}

bool selection_excludes(struct selection *selection, struct str path)
{
    struct arena *arena = selection->project->arena;
    bool is_folder = disk_kind(arena, path) == DISK_FOLDER;

    /* An error may be that a layer further out is not the pinned one. */
    for (const struct layer *layer = layers_of_folder(selection->project->layers,
                                                      is_folder ? path : path_folder(arena, path));
         layer && !(layer->diags.errors && layer->bases.count); layer = layer->outer)
        for (size_t i = 0; i < layer->config.excluded.count; i++)
            if (glob_excludes(layer->config.excluded.items[i].text,
                              layer_relative(arena, layer, path)) &&
                selection_may_leave_out(selection, layer))
                return true;
    return flags_exclude(selection, path);
}
