#include "checker/migrate/migration.h"

#include "checker/catalogues.h"
#include "checker/meta.h"
#include "checker/migrate/reach.h"
#include "core/disk.h"
#include "core/path.h"
#include "inputs/address.h"
#include "inputs/secrets/secrets.h"

/* A suppression from a file of settings. */
struct folder_skip {
    struct str folder; /* absolute */
    struct str_list paths;
    struct skipped_check *skipped;
};

/* A finding that a waiver could cover. */
struct candidate {
    const struct finding *finding;
    struct str address; /* without keys */
    bool is_covered;
    bool is_beside; /* a comment that is not about it */
};

struct candidate_list LIST(struct candidate);

/* One root in one environment. */
struct pass {
    struct migration *migration;
    struct arena *arena; /* the input's */
    struct policy *policy;
    struct input *input;
    struct str real_root;
    struct str root;
    struct table candidates; /* by rule */
    struct table seen;       /* the addresses of the blocks that have an instance */
    struct LIST(struct proposed_waiver) proposed;
};

struct migration *migration_new(struct arena *arena, struct str folder, struct str top,
                                struct diags *diags)
{
    struct migration *migration = NEW(arena, struct migration);

    *migration = (struct migration){arena, diags, folder, top, .known = {.arena = arena}};
    return migration;
}

static struct skipped_check *skipped_of(struct migration *migration,
                                        const struct suppression *suppression, struct str reason)
{
    struct arena *arena = migration->arena;
    const struct file *file = suppression->span.file;
    struct str real = disk_real_path(arena, file->path);
    struct str place =
        str_format(arena, "%.*s:%u",
                   STR_ARG(real.len ? path_relative(arena, migration->folder, real) : file->path),
                   file_position(file, suppression->span.start).line);
    struct skipped_check *skipped = table_ensure(
        &migration->known, str_format(arena, "%s %.*s", place.ptr, STR_ARG(suppression->check)),
        sizeof *skipped);

    if (skipped->place.len)
        return skipped;
    *skipped = (struct skipped_check){str_copy(arena, suppression->check),
                                      str_copy(arena, reason),
                                      str_copy(arena, suppression->expires),
                                      str_copy(arena, suppression->workspace),
                                      place,
                                      suppression->problem};
    LIST_PUSH(arena, &migration->skipped, skipped);
    return skipped;
}

static void settle(struct skipped_check *skipped, enum migrated fate)
{
    skipped->fate = fate > skipped->fate ? fate : skipped->fate;
}

static void leave_to_user(struct skipped_check *skipped, const char *problem)
{
    skipped->problem = problem;
    settle(skipped, MIGRATED_BY_HAND);
}

/* Checkov's are regular expressions and Trivy's are globs, so only a plain path means the same. */
static void add_skipped_path(struct migration *migration, struct str folder,
                             const struct suppression *suppression)
{
    struct arena *arena = migration->arena;
    struct str path = path_join(arena, folder, suppression->check);

    if (disk_kind(arena, path) == DISK_FOLDER && path_is_within(migration->folder, path) &&
        !str_equal(migration->folder, path))
        LIST_PUSH(arena, &migration->excluded, path_relative(arena, migration->folder, path));
    else
        leave_to_user(skipped_of(migration, suppression, suppression->reason),
                      "it is not the path of a folder; see `exclude`");
}

static void add_settings(struct migration *migration, struct str path, struct str folder)
{
    struct arena *arena = migration->arena;

    if (!table_add(&migration->known,
                   str_format(arena, "file %s", disk_real_path(arena, path).ptr)))
        return;
    struct tool_settings settings = tool_settings_read(arena, path, migration->diags);
    for (size_t i = 0; i < settings.suppressions.count; i++) {
        const struct suppression *each = &settings.suppressions.items[i];
        struct skipped_check *skipped = skipped_of(migration, each, each->reason);

        if (each->problem)
            settle(skipped, MIGRATED_BY_HAND);
        else
            LIST_PUSH(arena, &migration->folder_skips,
                      (struct folder_skip){folder, each->paths, skipped});
    }
    for (size_t i = 0; i < settings.skipped_paths.count; i++)
        add_skipped_path(migration, folder, &settings.skipped_paths.items[i]);
}

void migration_add_settings(struct migration *migration, struct str path)
{
    add_settings(migration, path, migration->folder);
}

static void find_settings(struct migration *migration, struct str folder)
{
    struct arena *arena = migration->arena;

    for (; path_is_within(migration->top, folder) &&
           table_add(&migration->known, str_format(arena, "folder %.*s", STR_ARG(folder)));
         folder = path_folder(arena, folder)) {
        for (const char *const *name = tool_settings_names; *name; name++) {
            struct str path = path_join(arena, folder, str_of(*name));

            if (disk_kind(arena, path) == DISK_FILE)
                add_settings(migration, path, str_copy(arena, folder));
        }
    }
}

static struct str_list rules_for(struct pass *pass, struct skipped_check *skipped)
{
    struct arena *lasting = pass->migration->arena;
    struct str key =
        str_format(pass->arena, "rules %p %s", (const void *)pass->policy, skipped->check.ptr);
    struct str_list *ids = table_get(&pass->migration->known, key);

    if (!ids) {
        struct rule_list all = policy_rules_matching(pass->policy, STR("*"), pass->input->diags);
        struct str_list spellings = check_spellings(pass->arena, skipped->check);

        ids = table_ensure(&pass->migration->known, str_copy(lasting, key), sizeof *ids);
        for (size_t i = 0; i < all.count; i++)
            if (meta_matches_any(pass->arena, &all.items[i]->info, "aliases", &spellings))
                LIST_PUSH(lasting, ids, all.items[i]->info.id);
    }
    if (ids->count) {
        skipped->rules = *ids;
        settle(skipped, skipped->problem ? MIGRATED_BY_HAND : MIGRATED_NOT_NEEDED);
    }
    return *ids;
}

static struct candidate_list *candidates_of(struct pass *pass, struct str rule)
{
    return table_ensure(&pass->candidates, rule, sizeof(struct candidate_list));
}

static void propose(struct pass *pass, struct skipped_check *skipped, struct str rule,
                    struct str address)
{
    LIST_PUSH(pass->arena, &pass->proposed,
              (struct proposed_waiver){pass->root, address, rule, skipped});
}

/* What an environment of the root records in `known` when it could judge a commented block. */
static struct str seen_key(struct arena *arena, struct str root, struct str address)
{
    return str_format(arena, "seen %.*s %.*s", STR_ARG(root), STR_ARG(address));
}

static void migrate_comment(struct pass *pass, const struct called_comment *called,
                            struct skipped_check *skipped)
{
    struct str_list rules = skipped->rules;
    struct str own = called->is_on_call
                         ? str_format(pass->arena, "%.*s.*", STR_ARG(called->address))
                         : called->address;
    size_t earlier = pass->proposed.count;

    for (size_t i = 0; i < rules.count; i++) {
        struct candidate_list *candidates = candidates_of(pass, rules.items[i]);

        for (size_t j = 0; j < candidates->count; j++) {
            struct candidate *each = &candidates->items[j];
            enum comment_reach reach =
                comment_reach(pass->arena, called, each->finding, each->address);

            each->is_beside |= reach == REACH_BESIDE;
            each->is_covered |= reach == REACH_COVERS;
            if (reach == REACH_COVERS && each->address.len)
                propose(pass, skipped, rules.items[i], called->is_on_call ? own : each->address);
        }
    }
    struct str key = seen_key(pass->migration->arena, pass->root, called->address);
    if (table_get(&pass->seen, called->address))
        table_add(&pass->migration->known, key);
    else if (earlier == pass->proposed.count &&
             (called->is_on_call || str_is(called->comment->block->type.text, "resource")))
        for (size_t i = 0; i < rules.count; i++)
            LIST_PUSH(pass->arena, &pass->proposed,
                      (struct proposed_waiver){pass->root, own, rules.items[i], skipped, key});
}

static void migrate_comments(struct pass *pass, const struct module_call *call)
{
    for (size_t i = 0; call->module && i < call->module->files.count; i++) {
        const struct file *file = call->module->files.items[i];
        struct suppression_list comments =
            suppressions_in_comments(pass->arena, call->module, file);

        find_settings(pass->migration,
                      disk_real_path(pass->arena, path_folder(pass->arena, file->path)));
        for (size_t j = 0; j < comments.count; j++) {
            const struct suppression *comment = &comments.items[j];
            struct skipped_check *skipped =
                skipped_of(pass->migration, comment,
                           secrets_scrub(pass->input->secrets, pass->arena, comment->reason));

            if (rules_for(pass, skipped).count && !comment->problem) {
                struct called_comment called = called_comment_of(pass->arena, call, comment);

                migrate_comment(pass, &called, skipped);
            }
        }
    }
}

static bool skip_holds_file(struct arena *arena, const struct folder_skip *skip, struct str file)
{
    struct str real = disk_real_path(arena, file);

    if (!real.len || !path_is_within(skip->folder, real))
        return false;
    struct str name = path_relative(arena, skip->folder, real);
    for (size_t i = 0; i < skip->paths.count; i++) {
        struct str glob = skip->paths.items[i];

        if (str_glob(glob, name) || (str_skip(&glob, STR("**/")) && str_glob(glob, name)))
            return true;
    }
    return !skip->paths.count;
}

/* The root module of a Terragrunt unit may lie in the folder though the unit does not. */
static void migrate_folder_skip(struct pass *pass, const struct folder_skip *skip,
                                const struct module *root)
{
    struct str_list rules = rules_for(pass, skip->skipped);
    bool is_whole =
        !skip->paths.count &&
        (path_is_within(skip->folder, pass->real_root) ||
         (root->files.count && skip_holds_file(pass->arena, skip, root->files.items[0]->path)));

    skip->skipped->whole_roots += is_whole;
    for (size_t i = 0; i < rules.count; i++) {
        struct candidate_list *candidates = candidates_of(pass, rules.items[i]);

        for (size_t j = 0; j < candidates->count; j++) {
            struct candidate *each = &candidates->items[j];

            if (!is_whole && !(each->address.len &&
                               skip_holds_file(pass->arena, skip, each->finding->location.file)))
                continue;
            each->is_covered = true;
            propose(pass, skip->skipped, rules.items[i], is_whole ? STR("") : each->address);
        }
    }
}

static bool covers_too_much(struct pass *pass, const struct proposed_waiver *waiver)
{
    const struct candidate_list *candidates = candidates_of(pass, waiver->rule);

    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->items[i].is_beside && !candidates->items[i].is_covered &&
            str_equal(candidates->items[i].address, waiver->address))
            return true;
    return false;
}

static void keep_proposals(struct pass *pass)
{
    struct migration *migration = pass->migration;

    for (size_t i = 0; i < pass->proposed.count; i++) {
        struct proposed_waiver waiver = pass->proposed.items[i];

        if (covers_too_much(pass, &waiver)) {
            leave_to_user(waiver.skipped, "a waiver would also cover another block of the "
                                          "resource, which was not skipped");
            continue;
        }
        waiver.address = str_copy(migration->arena, waiver.address);
        LIST_PUSH(migration->arena, &migration->waivers, waiver);
    }
}

/* A call counts as seen only when it has instances, and every module below it is installed. */
static void note_what_is_seen(struct pass *pass, const struct source *source)
{
    const struct instance_list *instances = input_view(pass->input, VIEW_RESOURCES);

    for (size_t i = 0; i < instances->count; i++) {
        struct str address = address_without_keys(pass->arena, instances->items[i]->address);

        for (size_t end = 1; end <= address.len; end++)
            if (end == address.len || address.ptr[end] == '.')
                table_add(&pass->seen, str_slice(address, 0, end));
    }
    for (size_t i = 0; i < source->calls.count; i++)
        for (const struct module_call *call = source->calls.items[i];
             call && !source->calls.items[i]->module; call = call->parent)
            *table_slot(&pass->seen, call->address) = NULL;
}

void migration_add_input(struct migration *migration, struct policy *policy, struct input *input,
                         const struct input_result *result)
{
    const struct source *source = input_source(input);
    struct arena *arena = input->arena;
    struct pass pass = {migration,
                        arena,
                        policy,
                        input,
                        result->scope.real_root,
                        path_relative(migration->arena, migration->folder, result->scope.real_root),
                        {.arena = arena},
                        {.arena = arena}};

    if (!source)
        return;
    migration->inputs++;
    migration->has_inner_root |= !str_is(pass.root, ".");
    for (size_t i = 0; i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];
        struct candidate_list *list = candidates_of(&pass, finding->rule->id);

        if (finding->outcome != OUTCOME_ERROR)
            LIST_PUSH(arena, list,
                      (struct candidate){finding, address_without_keys(arena, finding->address)});
    }
    note_what_is_seen(&pass, source);
    find_settings(migration, pass.real_root);
    for (size_t i = 0; i < source->calls.count; i++)
        migrate_comments(&pass, source->calls.items[i]);
    for (size_t i = 0; i < migration->folder_skips.count; i++)
        migrate_folder_skip(&pass, &migration->folder_skips.items[i], source->root->module);
    keep_proposals(&pass);
}

static int compare_waivers(const void *a, const void *b)
{
    const struct proposed_waiver *x = a;
    const struct proposed_waiver *y = b;
    int order = str_compare(x->root, y->root);

    order = order ? order : str_compare(x->address, y->address);
    order = order ? order : str_compare(x->rule, y->rule);
    order = order ? order : str_compare(x->skipped->workspace, y->skipped->workspace);
    order = order ? order : str_compare(x->skipped->expires, y->skipped->expires);
    order = order ? order : str_compare(x->skipped->place, y->skipped->place);
    order = order ? order : str_compare(x->skipped->check, y->skipped->check);
    return order;
}

/* Empty unless all the checks that it names are left out for one reason. */
static struct str why_left_out(struct arena *arena, struct str check)
{
    struct str_list spellings = check_spellings(arena, check);
    struct left_out_list found = left_out_checks(arena, &spellings);

    for (size_t i = 1; i < found.count; i++)
        if (!str_equal(found.items[i].reason, found.items[0].reason))
            return STR("");
    return found.count ? found.items[0].reason : STR("");
}

static void quote_reasons(struct migration *migration)
{
    struct arena *scratch = arena_child(migration->arena);
    struct table reasons = {.arena = migration->arena};

    for (size_t i = 0; i < migration->skipped.count; i++) {
        struct skipped_check *skipped = migration->skipped.items[i];

        if (skipped->fate != MIGRATED_NO_COUNTERPART)
            continue;
        void **earlier = table_slot(&reasons, skipped->check);
        skipped->why_left_out =
            *earlier ? *(struct str *)*earlier : why_left_out(scratch, skipped->check);
        *earlier = &skipped->why_left_out;
        arena_reset(scratch);
    }
}

void migration_finish(struct migration *migration)
{
    size_t kept = 0;

    for (size_t i = 0; i < migration->waivers.count; i++) {
        struct proposed_waiver waiver = migration->waivers.items[i];

        /* An environment that has the block shows which of the rules were meant. */
        if (waiver.unseen.len && table_get(&migration->known, waiver.unseen))
            continue;
        settle(waiver.skipped, MIGRATED_WAIVED);
        if (waiver.skipped->whole_roots < migration->inputs)
            migration->waivers.items[kept++] = waiver;
    }
    migration->waivers.count = kept;
    /* What was skipped everywhere is waived everywhere, also in what is written later. */
    for (size_t i = 0; i < migration->skipped.count; i++) {
        struct skipped_check *skipped = migration->skipped.items[i];

        for (size_t j = 0; skipped->whole_roots == migration->inputs && j < skipped->rules.count;
             j++) {
            settle(skipped, MIGRATED_WAIVED);
            LIST_PUSH(
                migration->arena, &migration->waivers,
                (struct proposed_waiver){.rule = skipped->rules.items[j], .skipped = skipped});
        }
    }
    for (size_t i = 0; !migration->has_inner_root && i < migration->waivers.count; i++)
        migration->waivers.items[i].root = STR("");
    LIST_SORT(&migration->waivers, compare_waivers);
    str_list_sort_unique(&migration->excluded);
    quote_reasons(migration);
}
