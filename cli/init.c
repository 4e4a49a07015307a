#include "checker/config/config.h"
#include "cli/gate.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/show.h"
#include "core/table.h"
#include "inputs/open.h"

enum { SHARED_MODE = 0666 };

static const char advice[] =
    "\n"
    "# A waiver needs a rule and a reason; `tfverdict rules` lists the rules.\n"
    "# waivers:\n"
    "#   - rule: PACK.RULE\n"
    "#     address: 'module.lab.*'\n"
    "#     reason: why this is acceptable\n"
    "#     owner: who answers for it\n"
    "#     expires: YYYY-MM-DD\n"
    "\n"
    "# To block only new findings, run `tfverdict check --write-baseline baseline.json` and add:\n"
    "# baseline: baseline.json\n";

/* The packs that would switch themselves on. A folder that cannot be judged tells of none. */
static void add_packs_of(struct context *context, struct policy *policy, struct str folder,
                         struct str_list *packs)
{
    struct arena *arena = arena_sibling(context->arena);
    struct diags unheard = {.arena = arena};
    struct input_options options = {0};
    struct input *input = input_open(arena, folder, &options, &unheard);
    struct rule_list rules = input ? policy_rules_for(policy, input) : (struct rule_list){0};

    for (size_t i = 0; i < rules.count; i++)
        if (!str_list_has(packs, rules.items[i]->pack->name))
            LIST_PUSH(context->arena, packs, rules.items[i]->pack->name);
    arena_free(arena);
}

static bool loads(struct arena *arena, const struct setting_list *policies)
{
    struct settings *settings = NEW(arena, struct settings);
    struct diags unheard = {.arena = arena};

    *settings = (struct settings){.policies = *policies, .fail_on = SEVERITY_ERROR};
    return policy_load(arena, settings, &unheard);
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

static struct str_list find_packs(struct context *context, const struct str_list *paths)
{
    struct arena *arena = context->arena;
    struct settings *settings = NEW(arena, struct settings);
    struct table seen = {.arena = arena};
    struct str_list packs = {0};

    settings->fail_on = SEVERITY_ERROR;
    struct policy *policy = policy_load(arena, settings, context->diags);
    for (size_t i = 0; policy && i < paths->count; i++) {
        struct str folder = path_folder(arena, paths->items[i]);

        if (input_is_source(arena, paths->items[i]) && table_add(&seen, folder))
            add_packs_of(context, policy, folder, &packs);
    }
    /* Without any source, those that are on for every input. */
    struct pack_list all =
        policy && !packs.count ? policy_all_packs(policy, context->diags) : (struct pack_list){0};
    for (size_t i = 0; i < all.count; i++)
        if (!all.items[i]->when && all.items[i]->rules.count)
            LIST_PUSH(arena, &packs, all.items[i]->name);
    str_list_sort_unique(&packs);
    return packs;
}

static int run_init(struct context *context)
{
    struct arena *arena = context->arena;
    struct buffer text = {.arena = arena};
    struct diags unheard = {.arena = arena};
    struct str_list paths = {0};

    disk_walk(arena, STR("."), &paths, &unheard);
    struct str_list packs = find_packs(context, &paths);
    struct str_list policies = find_policies(arena, &paths);
    buffer_format(&text, "# What tfverdict checks here.\npacks: [%s]\n",
                  str_join(arena, &packs, STR(", ")).ptr);
    if (policies.count) {
        /* JSON is YAML, and quotes any path. */
        buffer_add(&text, STR("policies: "));
        show_json(&text, value_strings(arena, &policies), SHOW_SAFELY);
        buffer_add_char(&text, '\n');
    }
    buffer_add(&text, str_of(advice));
    if (!context->diags->errors &&
        disk_create(arena, STR(CONFIG_NAME), buffer_text(&text), SHARED_MODE, context->diags))
        context_print(
            context,
            STR("wrote " CONFIG_NAME
                "; now run `tfverdict check` in a root module, or `tfverdict audit .` for all\n"));
    return EXIT_PASSED;
}

const struct command init_command = {
    .name = "init",
    .operands = "",
    .summary = "Write a " CONFIG_NAME " for the source and rules below this folder",
    .run = run_init,
};
