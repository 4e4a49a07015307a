#include "checker/fix/repairer.h"
#include "core/disk.h"
#include "core/limits.h"

enum { TAKEN_BY_LINE = 1, TAKEN = 2 };

struct round {
    struct repairer *repairer;
    struct arena *arena;
    struct table groups_by_key;
    struct edit_group_list groups;
    struct LIST(struct member_of_group *) fixes;
    size_t without_fix;
};

/* NULL when the file is not what the proposal was made from. */
static struct source_file *file_of(struct repairer *repairer, const struct proposal *proposal)
{
    struct arena *arena = repairer->arena;
    struct source_file *file = table_ensure(&repairer->files, proposal->path, sizeof *file);
    struct repaired_file *repaired = &file->repaired;

    if (!repaired->path.len) {
        repaired->path = proposal->path;
        repaired->original = disk_read_file(arena, proposal->path, &(struct diags){arena});
        if (repaired->original) {
            repaired->revision = revision_of(arena, repaired->original);
            file->digest = str_hash(repaired->original->text);
            roots_find_reached(repairer, file);
        }
    }
    return repaired->original && file->digest == proposal->text_digest ? file : NULL;
}

static struct edit_group *refused_group(struct arena *arena, struct str refusal)
{
    return arena_copy(arena, &(struct edit_group){.state = GROUP_REFUSED, .refusal = refusal},
                      sizeof(struct edit_group));
}

/* NULL when the request is not about it. */
static struct edit_group *group_of(struct round *round, const struct proposal *proposal)
{
    const struct repair_request *request = round->repairer->request;
    struct str key = proposal_key(round->arena, proposal);

    if (request->only && !table_get(request->only, key))
        return NULL;
    if (proposal->refusal.len)
        return refused_group(round->arena, proposal->refusal);
    if (proposal->replaces && !request->may_replace)
        return refused_group(round->arena,
                             STR("that replaces the resource if it exists; --replace allows it"));
    struct edit_group *group = table_get(&round->groups_by_key, key);
    if (group)
        return group;
    struct source_file *file = file_of(round->repairer, proposal);
    if (!file)
        return refused_group(round->arena, STR("the file changed while it was being read"));
    group = table_ensure(&round->groups_by_key, key, sizeof *group);
    *group = (struct edit_group){proposal, file};
    LIST_PUSH(round->arena, &round->groups, group);
    return group;
}

static void add_fix(struct round *round, struct root *root, const struct finding *finding,
                    const struct proposal *proposal)
{
    struct edit_group *group = group_of(round, proposal);
    struct member_of_group *fix = NEW(round->arena, struct member_of_group);

    if (!group)
        return;
    *fix = (struct member_of_group){{&root->deployment, finding, proposal}, group};
    LIST_PUSH(round->arena, &round->fixes, fix);
    if (!group->file)
        return;
    verify_permit(round->arena, root, fix);
    struct root_list *reached = &group->file->reached;
    if (!reached->count || reached->items[reached->count - 1] != root)
        LIST_PUSH(round->repairer->arena, reached, root);
}

static void start_root(struct round *round, struct root *root, struct diags *diags)
{
    struct repairer *repairer = round->repairer;

    if (root->judged_in == repairer->round)
        return;
    root->judged_in = repairer->round;
    root->before = root_judge(repairer, root, repairer->overlay, round->arena, diags);
    root->permits = (struct table){.arena = round->arena};
    memset(&root->fixes, 0, sizeof root->fixes);
}

static void gather(struct round *round, struct diags *diags)
{
    struct root_list *roots = &round->repairer->roots;

    for (size_t i = 0; i < roots->count && roots->items[i]->is_selected && !diags->errors; i++) {
        struct root *root = roots->items[i];

        start_root(round, root, diags);
        for (size_t j = 0; root->before.result && j < root->before.result->findings.count; j++) {
            const struct finding *finding = &root->before.result->findings.items[j];

            if (finding->outcome != OUTCOME_FAIL)
                continue;
            round->without_fix += !finding->fix;
            for (const struct proposal *each = finding->fix; each; each = each->next)
                add_fix(round, root, finding, each);
        }
    }
    for (size_t i = 0; i < round->groups.count && !diags->errors; i++) {
        const struct root_list *reached = &round->groups.items[i]->file->reached;

        for (size_t j = 0; j < reached->count; j++)
            start_root(round, reached->items[j], &(struct diags){round->arena});
    }
}

/* Marks the places that the group edits. False if another has one, and the group must then wait. */
static bool take_places(struct arena *arena, const struct edit_group *group)
{
    const struct proposal *proposal = group->proposal;
    struct source_file *file = group->file;

    if (!file->taken) {
        file->taken = NEW_ARRAY(arena, uint8_t, file->repaired.revision.file->text.len + 1);
        file->adds = (struct table){.arena = arena};
    }
    for (const struct edit *edit = proposal->edits.items;
         edit < proposal->edits.items + proposal->edits.count; edit++) {
        for (size_t at = edit->start; at <= edit->end; at++)
            if (file->taken[at] >= (edit->is_line ? TAKEN : TAKEN_BY_LINE))
                return false;
        if (edit->is_line &&
            !table_add(&file->adds, str_format(arena, "%u %s", edit->start, proposal->adds.ptr)))
            return false;
    }
    for (const struct edit *edit = proposal->edits.items;
         edit < proposal->edits.items + proposal->edits.count; edit++)
        memset(file->taken + edit->start, edit->is_line ? TAKEN_BY_LINE : TAKEN,
               edit->end - edit->start + 1);
    return true;
}

static struct edit_group_list next_batch(struct round *round)
{
    struct edit_group *const *groups = round->groups.items;
    struct edit_group_list batch = {0};

    for (size_t i = 0; i < round->groups.count; i++)
        groups[i]->file->taken = NULL;
    for (size_t i = 0; i < round->groups.count; i++)
        if (groups[i]->state == GROUP_KEPT)
            take_places(round->arena, groups[i]);
    for (size_t i = 0; i < round->groups.count; i++)
        if (groups[i]->state == GROUP_WAITING && take_places(round->arena, groups[i]))
            LIST_PUSH(round->arena, &batch, groups[i]);
    return batch;
}

/* False when nothing was fixed. */
static bool keep_round(struct round *round, struct repair *repair)
{
    struct arena *arena = round->repairer->arena;
    size_t earlier = repair->items.count;

    for (size_t i = 0; i < round->groups.count; i++) {
        struct source_file *file = round->groups.items[i]->file;
        struct repaired_file *repaired = &file->repaired;

        if (!file->kept.count)
            continue;
        if (repaired->revision.file == repaired->original) {
            LIST_PUSH(arena, &repair->files, repaired);
            repaired->secret_lines = roots_secret_lines(round->repairer, file);
        }
        repaired->revision = revision_edit(arena, repaired->revision, &file->kept);
        file->digest = str_hash(repaired->revision.file->text);
        file->kept = (struct edit_list){0};
    }
    for (size_t i = 0; i < round->fixes.count; i++)
        if (round->fixes.items[i]->group->state == GROUP_KEPT)
            LIST_PUSH(arena, &repair->items, round->fixes.items[i]->item);
    return repair->items.count > earlier;
}

static void add_refusals(const struct round *round, struct repair *repair)
{
    for (size_t i = 0; i < round->fixes.count; i++) {
        struct member_of_group *fix = round->fixes.items[i];

        fix->item.refusal = fix->group->refusal;
        if (fix->item.refusal.len)
            LIST_PUSH(round->arena, &repair->items, fix->item);
    }
    repair->without_fix = round->without_fix;
}

static int compare_files(const void *a, const void *b)
{
    return str_compare((*(struct repaired_file *const *)a)->path,
                       (*(struct repaired_file *const *)b)->path);
}

struct repair *repair_run(struct arena *arena, const struct repair_request *request,
                          struct diags *diags)
{
    struct repairer repairer = {arena, request, .overlay = overlay_new(arena, arena_overlay(arena)),
                                .roots_by_key = {arena}, .files = {arena}};
    struct repair *repair = NEW(arena, struct repair);

    roots_start(&repairer);
    for (repairer.round = 1; repairer.round <= LIMIT_NESTING; repairer.round++) {
        struct round round = {&repairer, arena, {arena}};

        gather(&round, diags);
        if (diags->errors)
            return NULL;
        for (struct edit_group_list batch; (batch = next_batch(&round)).count;)
            attempts_decide(&repairer, batch.items, batch.count);
        if (!keep_round(&round, repair) || request->is_one_round) {
            add_refusals(&round, repair);
            LIST_SORT(&repair->files, compare_files);
            return repair;
        }
    }
    diag_error_in(diags, STR(""), "the fixes of the policy undo one another, so none is applied");
    return NULL;
}
