/* Tries edits, and finds the unsafe ones among many.
 *
 * An attempt judges whole roots, so there must be few. When a set of edits meets objections, it is
 * split in two by each bit of the edits' positions. The halves in which an objection comes back
 * spell the position of its cause, so 2 log n attempts name all the causes at once. */
#include "checker/fix/repairer.h"

#define NO_ONE_CAUSE SIZE_MAX

struct file_list LIST(struct source_file *);

/* The files of the groups, each with the edits that were kept and those of the groups. */
static struct file_list files_to_try(struct repairer *repairer, struct arena *scratch,
                                     struct edit_group *const *groups, size_t count)
{
    struct file_list files = {0};

    for (size_t i = 0; i < count; i++) {
        struct source_file *file = groups[i]->file;

        if (file->tried_in != repairer->attempt) {
            file->tried_in = repairer->attempt;
            file->tried = (struct edit_list){0};
            LIST_PUSH(scratch, &files, file);
            for (size_t j = 0; j < file->kept.count; j++)
                LIST_PUSH(scratch, &file->tried, file->kept.items[j]);
        }
        for (size_t j = 0; j < groups[i]->proposal->edits.count; j++)
            LIST_PUSH(scratch, &file->tried, groups[i]->proposal->edits.items[j]);
    }
    return files;
}

static void verify_files(struct repairer *repairer, struct arena *scratch,
                         const struct file_list *files, const struct overlay *overlay,
                         struct objections *out)
{
    struct arena *each = arena_child(scratch);

    for (size_t i = 0; i < files->count; i++) {
        for (size_t j = 0; j < files->items[i]->reached.count; j++) {
            struct root *root = files->items[i]->reached.items[j];

            if (root->tried_in == repairer->attempt)
                continue;
            root->tried_in = repairer->attempt;
            arena_reset(each);
            verify_root(repairer, root, overlay, each, out);
        }
    }
}

static void set_states(struct edit_group *const *groups, size_t count, enum group_state state)
{
    for (size_t i = 0; i < count; i++)
        groups[i]->state = state;
}

/* The texts of the files with the edits of the groups, in the arena. */
static struct overlay *apply(struct repairer *repairer, struct arena *arena,
                             const struct file_list *files)
{
    struct overlay *overlay = overlay_new(arena, repairer->overlay);

    for (size_t i = 0; i < files->count; i++) {
        const struct repaired_file *file = &files->items[i]->repaired;

        overlay_put(overlay, file->path,
                    revision_edit(arena, file->revision, &files->items[i]->tried).file->text);
    }
    return overlay;
}

static void keep(struct repairer *repairer, struct edit_group *const *groups, size_t count,
                 const struct overlay *overlay)
{
    set_states(groups, count, GROUP_KEPT);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < groups[i]->proposal->edits.count; j++)
            LIST_PUSH(repairer->arena, &groups[i]->file->kept, groups[i]->proposal->edits.items[j]);
    for (size_t i = 0; i < overlay->paths.count; i++) {
        const struct str *text = table_get(&overlay->texts, overlay->paths.items[i]);

        overlay_put(repairer->overlay, overlay->paths.items[i], str_copy(repairer->arena, *text));
    }
}

/* With `keeps`, the groups are kept unless there is an objection. Those live in the arena. */
static struct objections attempt(struct repairer *repairer, struct arena *arena,
                                 struct edit_group *const *groups, size_t count, bool keeps)
{
    struct arena *scratch = arena_sibling(repairer->arena);
    struct objections objections = {.keys = {arena}};

    repairer->attempt++;
    struct file_list files = files_to_try(repairer, scratch, groups, count);
    struct overlay *overlay = apply(repairer, scratch, &files);
    set_states(groups, count, GROUP_TRYING);
    verify_files(repairer, scratch, &files, overlay, &objections);
    set_states(groups, count, GROUP_WAITING);
    if (keeps && !objections.list.count)
        keep(repairer, groups, count, overlay);
    arena_free(scratch);
    return objections;
}

/* For each objection, the position of the one group that causes it; or NO_ONE_CAUSE. */
static size_t *find_causes(struct repairer *repairer, struct arena *arena,
                           struct edit_group *const *groups, size_t count,
                           const struct objections *objections)
{
    size_t *causes = NEW_ARRAY(arena, size_t, objections->list.count);
    struct arena *scratch = arena_child(arena);

    for (size_t bit = 1; bit < count; bit <<= 1) {
        struct edit_group_list with = {0};
        struct edit_group_list without = {0};

        for (size_t i = 0; i < count; i++)
            LIST_PUSH(scratch, i & bit ? &with : &without, groups[i]);
        struct table set = attempt(repairer, scratch, with.items, with.count, false).keys;
        struct table clear = attempt(repairer, scratch, without.items, without.count, false).keys;
        for (size_t i = 0; i < objections->list.count; i++) {
            struct str key = objections->list.items[i].key;
            bool is_set = table_get(&set, key) != NULL;

            if (is_set == (table_get(&clear, key) != NULL))
                causes[i] = NO_ONE_CAUSE;
            else if (is_set)
                causes[i] |= bit;
        }
        arena_reset(scratch);
    }
    return causes;
}

static void refuse(struct repairer *repairer, struct edit_group *group, struct objection objection)
{
    if (group->state == GROUP_REFUSED)
        return;
    group->state = GROUP_REFUSED;
    group->refusal = str_copy(repairer->arena, objection.reason);
}

/* Refuses each group that alone causes an objection, and gives the others. */
static struct edit_group_list without_causes(struct repairer *repairer, struct arena *arena,
                                             struct edit_group *const *groups, size_t count,
                                             const struct objections *objections)
{
    const size_t *causes = find_causes(repairer, arena, groups, count, objections);
    struct edit_group_list rest = {0};

    for (size_t i = 0; i < objections->list.count; i++)
        if (causes[i] < count)
            refuse(repairer, groups[causes[i]], objections->list.items[i]);
    for (size_t i = 0; i < count; i++)
        if (groups[i]->state != GROUP_REFUSED)
            LIST_PUSH(arena, &rest, groups[i]);
    return rest;
}

/* For objections that have several causes each. */
static void halve(struct repairer *repairer, struct edit_group *const *groups, size_t count)
{
    struct arena *arena = arena_sibling(repairer->arena);
    struct objections objections = attempt(repairer, arena, groups, count, true);

    if (objections.list.count && count == 1)
        refuse(repairer, groups[0], objections.list.items[0]);
    arena_free(arena);
    if (objections.list.count && count > 1) {
        halve(repairer, groups, count / 2);
        halve(repairer, groups + count / 2, count - count / 2);
    }
}

void attempts_decide(struct repairer *repairer, struct edit_group *const *groups, size_t count)
{
    struct arena *arena = arena_sibling(repairer->arena);
    struct objections objections = attempt(repairer, arena, groups, count, true);
    struct edit_group_list rest = objections.list.count
                                      ? without_causes(repairer, arena, groups, count, &objections)
                                      : (struct edit_group_list){0};

    if (rest.count == count)
        halve(repairer, rest.items, rest.count);
    else if (rest.count)
        attempts_decide(repairer, rest.items, rest.count);
    arena_free(arena);
}
