#include "checker/project/selection.h"
#include "cli/gate.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/show.h"
#include "inputs/open.h"

enum { SHARED_MODE = 0666 };

static const char advice[] =
    "\n"
    "# A waiver needs a rule and a reason; `tfverdict rules` lists the rules.\n"
    "# waivers:\n"
    "#   - rule: PACK.RULE\n"
    "#     address: 'module.lab.*'\n"
    "#     environment: dev\n"
    "#     reason: why this is acceptable\n"
    "#     owner: who answers for it\n"
    "#     expires: YYYY-MM-DD\n"
    "\n"
    "# To block only new findings, run `tfverdict check --write-baseline baseline.json` and add:\n"
    "# baseline: baseline.json\n";

/* The packs that would switch themselves on. A folder that cannot be judged tells of none. */
static void add_packs_of(struct context *context, struct policy *policy,
                         const struct deployment *deployment, struct str_list *packs)
{
    struct arena *arena = arena_sibling(context->arena);
    struct diags ignored = {.arena = arena};
    struct input *input =
        input_open(arena, deployment->path,
                   deployment_options(arena, &(struct input_options){0}, deployment), &ignored);
    struct rule_list rules = input ? policy_rules_for(policy, input) : (struct rule_list){0};

    for (size_t i = 0; i < rules.count; i++)
        if (!str_list_has(packs, rules.items[i]->pack->name))
            LIST_PUSH(context->arena, packs, rules.items[i]->pack->name);
    arena_free(arena);
}

static bool loads(struct arena *arena, const struct setting_list *policies)
{
    struct settings *settings = NEW(arena, struct settings);
    struct diags ignored = {.arena = arena};

    *settings = (struct settings){.policies = *policies, .fail_on = SEVERITY_ERROR};
    return policy_load(arena, settings, &ignored);
}

/* The folders that hold rule files. Other programs use the suffix too, so each must compile. */
static struct str_list find_policies(struct arena *arena, const struct str_list *paths)
{
    struct setting_list taken = {0};
    struct str_list folders = {0};
    struct str_list names = {0};

    for (size_t i = 0; i < paths->count; i++) {
        struct str top = paths->items[i];

        if (str_ends_with(top, STR(".rules"))) {
            struct str folder = path_folder(arena, top);

            LIST_PUSH(arena, &folders, str_is(folder, ".") ? top : folder);
        }
    }
    str_list_sort_unique(&folders);
    for (size_t i = 0; i < folders.count; i++) {
        if (names.count && path_is_within(names.items[names.count - 1], folders.items[i]))
            continue;
        LIST_PUSH(arena, &taken, (struct setting){folders.items[i]});
        if (loads(arena, &taken))
            LIST_PUSH(arena, &names, folders.items[i]);
        else
            taken.count--;
    }
    return names;
}

static struct str_list find_packs(struct context *context, const struct deployment_list *roots)
{
    struct arena *arena = context->arena;
    struct settings *settings = NEW(arena, struct settings);
    struct str_list packs = {0};

    settings->fail_on = SEVERITY_ERROR;
    struct policy *policy = policy_load(arena, settings, context->diags);
    for (size_t i = 0; policy && i < roots->count; i++)
        add_packs_of(context, policy, &roots->items[i], &packs);
    /* Without any source, those that are on for every input. */
    struct pack_list all =
        policy && !packs.count ? policy_all_packs(policy, context->diags) : (struct pack_list){0};
    for (size_t i = 0; i < all.count; i++)
        if (!all.items[i]->when && all.items[i]->rules.count)
            LIST_PUSH(arena, &packs, all.items[i]->name);
    str_list_sort_unique(&packs);
    return packs;
}

/* JSON is YAML, and quotes any path. */
static void add_quoted(struct buffer *out, struct str text)
{
    show_json(out, value_string(out->arena, text), SHOW_SAFELY);
}

static void add_environment(struct buffer *out, const struct deployment *deployment)
{
    struct arena *arena = out->arena;
    struct str_list files = {0};

    for (size_t i = 0; i < deployment->var_files.count; i++)
        LIST_PUSH(arena, &files,
                  path_relative(arena, deployment->root,
                                path_in_real_folder(arena, deployment->var_files.items[i])));
    buffer_add(out, STR("      "));
    add_quoted(out, environment_name(deployment->environment));
    buffer_add(out, files.count ? STR(": {var_files: ") : STR(": {"));
    if (files.count)
        show_json(out, value_strings(arena, &files), SHOW_SAFELY);
    if (deployment->workspace.len) {
        buffer_add(out, files.count ? STR(", workspace: ") : STR("workspace: "));
        add_quoted(out, deployment->workspace);
    }
    buffer_add(out, STR("}\n"));
}

static void add_roots(struct buffer *out, const struct selection *selection)
{
    const struct deployment_list *all = &selection->deployments;

    if (all->count)
        buffer_add(out, STR("\n# A root that is not listed is still found and judged. To leave one "
                            "out, use `exclude`.\nroots:\n"));
    for (size_t i = 0; i < all->count; i++) {
        const struct deployment *each = &all->items[i];
        bool is_first = !i || !str_equal(each->root, each[-1].root);
        bool is_last = i + 1 == all->count || !str_equal(each->root, each[1].root);
        bool is_plain = is_first && is_last && !each->environment.len && !each->var_files.count;

        if (is_first) {
            buffer_add(out, STR("  - path: "));
            add_quoted(out, each->path);
            buffer_add(out, is_plain ? STR("\n") : STR("\n    environments:\n"));
        }
        if (!is_plain)
            add_environment(out, each);
    }
    for (size_t i = 0; i < selection->strays.count; i++) {
        buffer_add(out, STR("# This file fits no root: "));
        add_quoted(out, selection->strays.items[i]);
        buffer_add_char(out, '\n');
    }
}

static int run_init(struct context *context)
{
    struct arena *arena = context->arena;
    struct buffer text = {.arena = arena};
    struct diags ignored = {.arena = arena};
    struct str_list paths = {0};

    disk_walk(arena, STR("."), &paths, &ignored);
    struct selection *selection =
        selection_new(project_of_flags(context), NEW(arena, struct input_options), context->diags);
    selection_add_all_within(selection, STR("."));
    struct str_list packs = find_packs(context, &selection->deployments);
    struct str_list policies = find_policies(arena, &paths);
    buffer_format(&text, "# What tfverdict checks here.\npacks: [%s]\n",
                  str_join(arena, &packs, STR(", ")).ptr);
    if (policies.count) {
        buffer_add(&text, STR("policies: "));
        show_json(&text, value_strings(arena, &policies), SHOW_SAFELY);
        buffer_add_char(&text, '\n');
    }
    add_roots(&text, selection);
    buffer_add(&text, str_of(advice));
    if (!context->diags->errors &&
        disk_create(arena, STR(CONFIG_NAME), buffer_text(&text), SHARED_MODE, context->diags))
        context_print(context, STR("wrote " CONFIG_NAME "; now run `tfverdict check .`\n"));
    return EXIT_PASSED;
}

const struct command init_command = {
    .name = "init",
    .operands = "",
    .summary = "Write a " CONFIG_NAME " for the source and rules below this folder",
    .run = run_init,
};
