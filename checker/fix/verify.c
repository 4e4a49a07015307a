/* Whether edits have done to one root what their fixes say, and nothing else. */
#include "checker/fix/repairer.h"

struct permit {
    const struct edit_group *group;
    bool is_whole; /* otherwise it is above the target, and may only come to be or be filled */
};

struct permit_list LIST(struct permit);

static void add_permit(struct arena *arena, struct root *root, struct str name,
                       struct permit permit)
{
    struct permit_list *list = table_ensure(&root->permits, name, sizeof *list);

    LIST_PUSH(arena, list, permit);
}

void verify_permit(struct arena *arena, struct root *root, struct member_of_group *fix)
{
    struct str target = fix->item.proposal->target;

    LIST_PUSH(arena, &root->fixes, fix);
    add_permit(arena, root, target, (struct permit){fix->group, true});
    for (size_t end = 1; end < target.len; end++)
        if (target.ptr[end - 1] == SNAPSHOT_SEPARATOR)
            add_permit(arena, root, str_slice(target, 0, end), (struct permit){fix->group});
}

static bool is_applied(const struct edit_group *group)
{
    return group->state == GROUP_TRYING || group->state == GROUP_KEPT;
}

static bool has_permit(const struct root *root, struct str name, bool needs_whole)
{
    const struct permit_list *list = table_get(&root->permits, name);

    for (size_t i = 0; list && i < list->count; i++)
        if (is_applied(list->items[i].group) && (list->items[i].is_whole || !needs_whole))
            return true;
    return false;
}

static bool may_differ(const struct root *root, const struct snapshot_leaf *leaf)
{
    for (size_t end = 1; end <= leaf->name.len; end++)
        if (leaf->name.ptr[end - 1] == SNAPSHOT_SEPARATOR &&
            has_permit(root, str_slice(leaf->name, 0, end),
                       end < leaf->name.len || !leaf->is_empty))
            return true;
    return has_permit(root, leaf->owner->block, true);
}

static void object(struct objections *out, const struct root *root, struct str about,
                   struct str reason)
{
    struct arena *arena = out->keys.arena;
    struct str key = str_format(arena, "%zu\n%.*s", root->number, STR_ARG(about));

    if (table_add(&out->keys, key))
        LIST_PUSH(arena, &out->list, (struct objection){key, str_copy(arena, reason)});
}

static void check_values(struct arena *arena, const struct root *root,
                         const struct judgement *after, struct objections *out)
{
    struct leaf_list differences =
        snapshot_differences(arena, root->before.snapshot, after->snapshot);

    for (size_t i = 0; i < differences.count; i++) {
        const struct snapshot_leaf *leaf = differences.items[i];

        if (!may_differ(root, leaf))
            object(out, root, leaf->name,
                   str_format(arena, "it would also change %.*s%s%.*s in %s",
                              STR_ARG(leaf->attribute), leaf->attribute.len ? " of " : "",
                              STR_ARG(leaf->owner->address), root_name(arena, root).ptr));
    }
}

static struct str key_of_unchecked(struct arena *arena, const struct unchecked *part)
{
    return str_format(arena, "%.*s\n%.*s", STR_ARG(part->location.file), STR_ARG(part->message));
}

static size_t *counter(struct table *counts, struct str key)
{
    return table_ensure(counts, key, sizeof(size_t));
}

static void check_validations(struct arena *arena, const struct root *root,
                              const struct input_result *after, struct objections *out)
{
    const struct input_result *before = root->before.result;
    struct table had = {.arena = arena};

    for (size_t i = 0; i < before->unchecked.count; i++)
        ++*counter(&had, key_of_unchecked(arena, &before->unchecked.items[i]));
    for (size_t i = 0; i < after->unchecked.count; i++) {
        struct str key = key_of_unchecked(arena, &after->unchecked.items[i]);

        if (*counter(&had, key))
            --*counter(&had, key);
        else
            object(out, root, key,
                   str_format(arena, "Terraform would refuse the new value in %s",
                              root_name(arena, root).ptr));
    }
}

static struct str key_of(struct arena *arena, const struct finding *finding, struct str what)
{
    return str_format(arena, "%.*s\n%.*s\n%.*s", STR_ARG(finding->rule->id),
                      STR_ARG(finding->address), STR_ARG(what));
}

static struct str key_of_fix(struct arena *arena, const struct finding *finding,
                             const struct proposal *fix)
{
    return key_of(arena, finding,
                  str_format(arena, "%.*s\n%.*s", STR_ARG(fix->target), STR_ARG(fix->summary)));
}

static struct table count_fixes(struct arena *arena, const struct input_result *result)
{
    struct table counts = {.arena = arena};

    for (size_t i = 0; i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];

        for (const struct proposal *fix = finding->fix; fix; fix = fix->next)
            ++*counter(&counts, key_of_fix(arena, finding, fix));
    }
    return counts;
}

/* Sibling blocks have findings that read alike, so it is their number that must fall. */
static void check_mended(struct arena *arena, const struct root *root,
                         const struct input_result *after, struct objections *out)
{
    struct table had = count_fixes(arena, root->before.result);
    struct table has = count_fixes(arena, after);

    for (size_t i = 0; i < root->fixes.count; i++) {
        const struct member_of_group *fix = root->fixes.items[i];
        struct str key = key_of_fix(arena, fix->item.finding, fix->item.proposal);

        if (is_applied(fix->group) && ++*counter(&has, key) > *counter(&had, key))
            object(out, root, key, STR("the finding would remain"));
    }
}

/* A finding with several fixes reads otherwise once some of them are applied. */
static bool is_remainder(struct arena *arena, const struct table *fixes_before,
                         const struct finding *finding)
{
    for (const struct proposal *fix = finding->fix; fix; fix = fix->next)
        if (!table_get(fixes_before, key_of_fix(arena, finding, fix)))
            return false;
    return finding->fix && finding->outcome == OUTCOME_FAIL;
}

static void check_new_findings(struct arena *arena, const struct root *root,
                               const struct input_result *after, struct objections *out)
{
    const struct input_result *before = root->before.result;
    struct table known = {.arena = arena};
    struct table rewritten = {.arena = arena};
    struct table fixes_before = count_fixes(arena, before);

    for (size_t i = 0; i < before->findings.count; i++) {
        const struct finding *old = &before->findings.items[i];

        *counter(&known, key_of(arena, old, old->message)) |= old->blocks ? 2U : 1U;
    }
    for (size_t i = 0; i < root->fixes.count; i++)
        if (is_applied(root->fixes.items[i]->group) &&
            root->fixes.items[i]->item.proposal->is_of_block)
            table_add(&rewritten, key_of(arena, root->fixes.items[i]->item.finding, STR("")));
    for (size_t i = 0; i < after->findings.count; i++) {
        const struct finding *finding = &after->findings.items[i];
        const struct proposal *fix = finding->fix;
        size_t was = *counter(&known, key_of(arena, finding, finding->message));
        /* Rewriting a block can bring the same fault to light a level further in. */
        bool is_next =
            fix && !fix->refusal.len && table_get(&rewritten, key_of(arena, finding, STR("")));
        bool undoes = fix && !was && has_permit(root, fix->target, true);

        if (!is_next && (was || !is_remainder(arena, &fixes_before, finding)) &&
            (undoes || (finding->blocks && was < 2)))
            object(out, root, key_of(arena, finding, finding->message),
                   str_format(arena, "%.*s would then fail for %.*s in %s",
                              STR_ARG(finding->rule->id), STR_ARG(finding->address),
                              root_name(arena, root).ptr));
    }
}

void verify_root(const struct repairer *repairer, const struct root *root,
                 const struct overlay *overlay, struct arena *scratch, struct objections *out)
{
    struct str name = root_name(scratch, root);

    if (!root->before.result) {
        object(out, root, name,
               str_format(scratch, "%s uses that file too, and cannot be judged", name.ptr));
        return;
    }
    struct judgement after = root_judge(repairer, root, overlay, scratch, &(struct diags){scratch});
    if (!after.result) {
        object(out, root, name, str_format(scratch, "%s would no longer be valid", name.ptr));
        return;
    }
    check_values(scratch, root, &after, out);
    check_validations(scratch, root, after.result, out);
    check_mended(scratch, root, after.result, out);
    check_new_findings(scratch, root, after.result, out);
}
