#include "cli/audit/targets.h"

#include "checker/project/selection.h"
#include "core/path.h"

/* So that a folder of many plans takes no quadratic time. */
enum { MOST_PLANS_COMPARED = 4 };

enum { DIGITS_FOR_SHARD = 12, HEXADECIMAL = 16 };

struct search {
    struct audit_item_list items;
    const struct shard *shard;
};

/* By the name alone, so that adding an input moves no other. */
static bool falls_to(const struct shard *shard, const struct audit_item *item)
{
    if (!shard->count)
        return true;
    struct digest digest = digest_of(item->name);
    uint64_t number = 0;

    for (size_t i = 0; i < DIGITS_FOR_SHARD; i++)
        number = number * HEXADECIMAL + (uint64_t)str_digit_value(digest.hex[i]);
    return number % shard->count == shard->index - 1;
}

static void probe_item(void *state, struct worker *worker, size_t index)
{
    const struct search *search = state;
    struct audit_item *item = &search->items.items[index];

    if (item->is_folder)
        return;
    probe_file(worker->scratch, &worker->store, item->path, falls_to(search->shard, item),
               &item->probe);
    item->probe.is_input |= item->is_named && !item->probe.subject.len;
}

/* A root's environments stay in the order in which they were found. */
static int by_name(const void *a, const void *b)
{
    const struct audit_item *x = a;
    const struct audit_item *y = b;
    int order = str_compare(x->name, y->name);

    if (order || !x->deployment || !y->deployment)
        return order;
    order = str_compare(x->deployment->environment, y->deployment->environment);
    return order ? order
                 : (int)x->deployment->var_files.count - (int)y->deployment->var_files.count;
}

static void add_roots(struct selection *selection, const struct audit_item *folder,
                      struct audit_item_list *items)
{
    struct arena *arena = selection->project->arena;
    size_t deployments = selection->deployments.count;
    size_t strays = selection->strays.count;

    selection_add_all_within(selection, folder->path);
    /* A module that is named is judged, as by `check`. */
    if (deployments == selection->deployments.count && !selection->environments_seen.count &&
        folder_holds_source(arena, folder->path) &&
        !selection_excludes(selection, folder->real_folder))
        selection_add_root(selection, folder->path);
    for (; deployments < selection->deployments.count; deployments++) {
        const struct deployment *each =
            arena_copy(arena, &selection->deployments.items[deployments], sizeof *each);
        struct str below = path_relative(arena, folder->real_folder, each->root);

        LIST_PUSH(arena, items,
                  (struct audit_item){path_join(arena, folder->name, below), each->path, each->root,
                                      .is_folder = true, .deployment = each});
    }
    for (; strays < selection->strays.count; strays++) {
        struct str path = selection->strays.items[strays];
        struct str below =
            path_relative(arena, folder->real_folder, path_in_real_folder(arena, path));

        LIST_PUSH(
            arena, items,
            (struct audit_item){path_join(arena, folder->name, below), path, .is_stray = true});
    }
}

/* Each folder gives way to the roots in it. What is excluded is left out, unless it is named. */
static struct audit_item_list select_items(struct gate *gate, const struct audit_item_list *found)
{
    struct arena *arena = gate->context->arena;
    struct selection *selection =
        selection_new(gate->project, &gate->input_options, gate->context->diags);
    struct audit_item_list items = {0};

    for (size_t i = 0; i < found->count; i++)
        if (found->items[i].is_folder)
            add_roots(selection, &found->items[i], &items);
    for (size_t i = 0; i < found->count; i++) {
        const struct audit_item *item = &found->items[i];

        if (item->probe.subject.len ||
            (item->probe.is_input &&
             (item->is_named || !selection_excludes(selection, path_join(arena, item->real_folder,
                                                                         path_name(item->path))))))
            LIST_PUSH(arena, &items, *item);
    }
    selection_finish(selection);
    LIST_SORT(&items, by_name);
    return items;
}

static struct str verdict_key(struct arena *arena, const struct audit_item *item, struct str sha256)
{
    return str_format(arena, "%.*s %.*s", STR_ARG(sha256), STR_ARG(item->real_folder));
}

static void add_verdict(struct arena *arena, struct audit_targets *found,
                        const struct audit_item *item)
{
    struct str_list *paths = table_ensure(
        &found->verdicts, verdict_key(arena, item, item->probe.subject), sizeof *paths);

    LIST_PUSH(arena, paths, item->path);
}

/* The folder, and the name up to its first dot: alike for `prod.tfplan` and `prod.json`. */
static struct str stem_key(struct arena *arena, const struct audit_item *item)
{
    struct str name = path_name(item->path);
    struct str stem = str_take(&name, '.');

    return str_format(arena, "%.*s//%.*s", STR_ARG(item->real_folder), STR_ARG(stem));
}

static void add_saved_plan(struct arena *arena, struct audit_targets *found,
                           const struct audit_item *item)
{
    const struct str keys[] = {stem_key(arena, item), item->real_folder};

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct str_list *paths = table_ensure(&found->saved_plans, keys[i], sizeof *paths);

        if (paths->count < MOST_PLANS_COMPARED)
            LIST_PUSH(arena, paths, item->path);
    }
}

static void add_targets(struct arena *arena, struct audit_targets *found,
                        const struct audit_item *item, size_t rank)
{
    if (!item->probe.ranges.count)
        LIST_PUSH(arena, &found->targets, (struct target){item, NULL, rank});
    for (size_t i = 0; i < item->probe.ranges.count; i++)
        LIST_PUSH(arena, &found->targets,
                  (struct target){item, &item->probe.ranges.items[i], rank});
}

struct audit_targets audit_targets_find(struct gate *gate, const struct workers *workers,
                                        struct shard *shard)
{
    struct arena *arena = gate->context->arena;
    struct diags *diags = gate->context->diags;
    const struct str_list *operands = &gate->context->arguments.operands;
    struct search search = {walk_operands(arena, operands, diags), shard};
    struct audit_targets found = {.verdicts = {.arena = arena}, .saved_plans = {.arena = arena}};
    struct hasher *names = hasher_new(arena);

    workers_run(arena, workers, (struct work){probe_item, &search, search.items.count, "looking"});
    struct audit_item_list items = select_items(gate, &search.items);
    for (size_t i = 0; i < items.count; i++) {
        const struct audit_item *item = &items.items[i];

        if (item->probe.subject.len)
            add_verdict(arena, &found, item);
        if (item->probe.subject.len && !item->probe.is_input)
            continue;
        if (item->probe.is_saved_plan)
            add_saved_plan(arena, &found, item);
        /* Every shard must list the same waivers as the whole, so each loads all policies. */
        if (!item->is_stray)
            project_load_policies(gate->project, item->path, &gate->input_options);
        if (falls_to(shard, item))
            add_targets(arena, &found, item, shard->found);
        hasher_add_field(names, item->name);
        shard->found++;
    }
    shard->digest = hasher_finish(names);
    if (!shard->found && !diags->errors)
        diag_error_in(diags, operands->count == 1 ? operands->items[0] : STR(""),
                      "found no plan, state or root module");
    return found;
}

const struct str_list *audit_targets_verdicts(struct arena *arena,
                                              const struct audit_targets *found,
                                              const struct audit_item *item, struct str sha256)
{
    return table_get(&found->verdicts, verdict_key(arena, item, sha256));
}

struct str_list audit_targets_saved_plans(struct arena *arena, const struct audit_targets *found,
                                          const struct audit_item *item)
{
    const struct str_list *const lists[] = {table_get(&found->saved_plans, stem_key(arena, item)),
                                            table_get(&found->saved_plans, item->real_folder)};
    struct str_list paths = {0};

    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; lists[i] && j < lists[i]->count; j++)
            if (!str_list_has(&paths, lists[i]->items[j]))
                LIST_PUSH(arena, &paths, lists[i]->items[j]);
    return paths;
}
