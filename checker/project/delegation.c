#include "checker/project/delegation.h"

#include "checker/policy/builtin.h"
#include "checker/policy/packs.h"
#include "checker/policy/params.h"
#include "core/disk.h"
#include "inputs/source/config.h"

/* A pack that may run, and the outermost layer that selects it. */
struct selected_pack {
    const struct pack *pack;
    size_t layer;
};

struct review {
    struct arena *arena;
    struct diags *diags;
    const struct layered_policy *layered;
    struct LIST(struct selected_pack) packs;
    size_t layer; /* the one under review */
};

/* By the real path of each rule file, the configuration of the first layer that names it. */
static struct table owners_of_files(const struct review *review)
{
    const struct layered_policy *layered = review->layered;
    struct table owners = {.arena = review->arena};

    for (size_t i = layered->flags_select ? 0 : layered->layers.count; i-- > 0;) {
        struct str_list files = {0};

        packs_find_files(review->arena, &layered->configs[i].settings.policies, &files,
                         &(struct diags){.arena = review->arena});
        for (size_t j = 0; j < files.count; j++)
            *table_slot(&owners, disk_real_path(review->arena, files.items[j])) =
                &layered->configs[i];
    }
    return owners;
}

static size_t owner_of_file(const struct review *review, const struct table *owners,
                            const struct rule_file *file)
{
    const struct config *owner = table_get(owners, disk_real_path(review->arena, file->file->path));

    return owner ? (size_t)(owner - review->layered->configs) : 0;
}

/* An inner file that joined an outer pack, or took a built-in's name, could change all of it. */
static size_t layer_of_own_pack(const struct review *review, const struct table *owners,
                                const struct pack *pack)
{
    struct str_list builtin = builtin_pack_names(review->arena);
    size_t first = SIZE_MAX;

    for (size_t i = 0; i < pack->files.count; i++) {
        size_t owner = owner_of_file(review, owners, pack->files.items[i]);

        first = owner < first ? owner : first;
    }
    for (size_t i = 0; i < pack->files.count; i++) {
        size_t owner = owner_of_file(review, owners, pack->files.items[i]);

        if (owner > first || (owner && str_list_has(&builtin, pack->name)))
            diag_error_in(review->diags, pack->files.items[i]->file->path,
                          "pack %.*s belongs to %s, so an inner configuration cannot add to it; "
                          "rename this one",
                          STR_ARG(pack->name),
                          owner > first ? "an outer configuration" : "the built-in packs");
    }
    return first;
}

static size_t layer_of_builtin_pack(const struct layered_policy *layered, const struct pack *pack)
{
    if (layered->flags_select || !settings_name_packs(&layered->configs[0].settings))
        return 0;
    for (size_t i = 0; i < layered->layers.count; i++)
        if (settings_match(&layered->configs[i].settings.packs, pack->name))
            return i;
    return 0;
}

static struct review review_new(struct arena *arena, const struct layered_policy *layered,
                                struct diags *diags)
{
    struct review review = {arena, diags, layered};
    struct pack_list packs = policy_all_packs(layered->policy, diags);
    struct table owners = owners_of_files(&review);

    for (size_t i = 0; i < packs.count; i++) {
        const struct pack *pack = packs.items[i];

        LIST_PUSH(arena, &review.packs,
                  (struct selected_pack){pack, pack->builtin
                                                   ? layer_of_builtin_pack(layered, pack)
                                                   : layer_of_own_pack(&review, &owners, pack)});
    }
    return review;
}

/* The outermost layer from `first` on that does not delegate a rule or a parameter; or NULL. */
static const struct layer *withholder(const struct review *review, size_t first, struct str id)
{
    for (size_t i = first; i < review->layer; i++)
        if (!settings_match(&review->layered->configs[i].delegated, id))
            return review->layered->layers.items[i];
    return NULL;
}

struct refusal {
    const struct layer *layer; /* NULL when there is none */
    struct str id;
};

/* Whether a setting leaves a rule as the outer layers have it, or makes it stricter. */
typedef bool harmless(const struct review *review, const struct rule *rule, const void *setting);

static struct refusal refusal_of_glob(const struct review *review, struct str glob,
                                      harmless *is_harmless, const void *setting)
{
    for (size_t i = 0; i < review->packs.count; i++) {
        const struct selected_pack *selected = &review->packs.items[i];
        const struct rule_list *own = &selected->pack->rules;
        const struct rule_list *included = &selected->pack->included;

        /* Whoever selects a pack also selects the rules that it includes. */
        for (size_t j = 0; j < own->count + included->count; j++) {
            const struct rule *rule =
                j < own->count ? own->items[j] : included->items[j - own->count];
            const struct layer *layer = str_glob(glob, rule->info.id)
                                            ? withholder(review, selected->layer, rule->info.id)
                                            : NULL;

            if (layer && !(is_harmless && is_harmless(review, rule, setting)))
                return (struct refusal){layer, rule->info.id};
        }
    }
    return (struct refusal){0};
}

static void report(const struct review *review, struct span span, const char *what,
                   struct refusal refusal)
{
    if (!refusal.layer)
        return;
    struct diag *diag = diag_error(review->diags, span, "%s %.*s, which %.*s does not delegate",
                                   what, STR_ARG(refusal.id), STR_ARG(refusal.layer->file->path));
    diag_hint(review->diags, diag,
              "make the change in that file, or list this under its `delegate`");
}

static void review_glob(const struct review *review, struct setting glob, const char *what)
{
    report(review, glob.span, what, refusal_of_glob(review, glob.text, NULL, NULL));
}

static void review_all(const struct review *review, struct span span, const char *what)
{
    review_glob(review, (struct setting){STR("*"), span}, what);
}

/* A severity that the rule computes may be any, so only `error` is sure to be no lower. */
static bool keeps_severity(const struct review *review, const struct rule *rule,
                           const void *setting)
{
    const struct severity_setting *given = setting;
    enum severity outer = SEVERITY_ERROR;
    enum severity inner = given->severity;

    severity_parse(expr_literal_text(rule->severity_expr), &outer);
    for (size_t i = 0; i <= review->layer; i++) {
        const struct settings *settings = &review->layered->configs[i].settings;

        for (size_t j = 0; j < settings->severities.count; j++)
            if (str_glob(settings->severities.items[j].rule.text, rule->info.id))
                *(i < review->layer ? &outer : &inner) = settings->severities.items[j].severity;
    }
    return inner >= outer;
}

static bool comments_may_waive_already(const struct review *review, const struct rule *rule,
                                       const void *setting)
{
    (void)setting;
    for (size_t i = review->layer; i-- > 0;)
        if (review->layered->configs[i].sets_source_waivers)
            return settings_match(&review->layered->configs[i].waivers.in_source, rule->info.id);
    return false;
}

static bool uses_pack(const struct pack *pack, struct str name)
{
    for (size_t i = 0; i < pack->imports.count; i++)
        if (pack->imports.items[i].pack && uses_pack(pack->imports.items[i].pack, name))
            return true;
    return str_equal(pack->name, name);
}

/* A parameter can change any rule of its pack, and of those that import it. */
static void review_param(const struct review *review, struct setting name)
{
    for (size_t i = 0; i < review->packs.count; i++) {
        const struct selected_pack *selected = &review->packs.items[i];
        const struct layer *layer = withholder(review, selected->layer, name.text);
        struct str rules = str_format(review->arena, "%.*s.*", STR_ARG(selected->pack->name));

        if (layer && uses_pack(selected->pack, params_pack_name(name.text)) &&
            refusal_of_glob(review, rules, NULL, NULL).layer) {
            report(review, name.span, "this sets the parameter",
                   (struct refusal){layer, name.text});
            return;
        }
    }
}

static void review_baselines(const struct review *review, const struct config *config)
{
    const struct setting_list *used = &review->layered->waiver_settings.baselines;

    for (size_t i = 0; config->waivers.baselines.count && i < used->count; i++) {
        const struct str_list *rules = waivers_baseline_rules(review->layered->waivers, i);

        if (used->items[i].span.file != config->waivers.baselines.items[0].span.file)
            continue;
        for (size_t j = 0; j < rules->count; j++)
            review_glob(review, (struct setting){rules->items[j], used->items[i].span},
                        "this baseline covers");
    }
}

static void review_environment(const struct review *review, const struct listed_environment *listed)
{
    if (listed->stage.text.len)
        review_all(review, listed->stage.span, "a stage can loosen every rule, such as");
    /* Plans of that workspace would take this environment's waivers and stage. */
    if (listed->workspace.len && !str_equal(listed->workspace, listed->name.text))
        review_all(review, listed->name.span,
                   "giving a workspace another name can loosen every rule, such as");
}

/* The keys that hold for all rules alike. */
static void review_whole_policy(const struct review *review, const struct config *config)
{
    enum severity fail_on = SEVERITY_ERROR;
    bool is_strict = false;

    for (const struct config *outer = review->layered->configs; outer < config; outer++) {
        fail_on = outer->fail_on_span.file ? outer->settings.fail_on : fail_on;
        is_strict = outer->strict_span.file ? outer->settings.strict : is_strict;
    }
    if (config->settings.fail_on > fail_on)
        review_all(review, config->fail_on_span, "this loosens every rule, such as");
    if (is_strict && config->strict_span.file && !config->settings.strict)
        review_all(review, config->strict_span, "this loosens every rule, such as");
    if (config->verdicts_span.file)
        review_all(review, config->verdicts_span,
                   "this decides whose verdicts vouch for every rule, such as");
    for (size_t i = 0; i < config->excluded.count; i++)
        review_all(review, config->excluded.items[i].span, "this switches off every rule, such as");
    for (size_t i = 0; i < config->roots.count; i++)
        for (size_t j = 0; j < config->roots.items[i].environments.count; j++)
            review_environment(review, &config->roots.items[i].environments.items[j]);
}

static void review_layer(const struct review *review, const struct config *config)
{
    const struct settings *settings = &config->settings;

    for (size_t i = 0; i < config->waivers.stated.count; i++)
        review_glob(review, config->waivers.stated.items[i].rule, "this waives");
    for (size_t i = 0; i < config->waivers.approvers.count; i++)
        for (size_t j = 0; j < config->waivers.approvers.items[i].rules.count; j++)
            review_glob(review, config->waivers.approvers.items[i].rules.items[j],
                        "this approver could accept");
    for (size_t i = 0; i < config->waivers.in_source.count; i++) {
        struct setting glob = config->waivers.in_source.items[i];

        report(review, glob.span, "this lets comments waive",
               refusal_of_glob(review, glob.text, comments_may_waive_already, NULL));
    }
    for (size_t i = 0; i < settings->severities.count; i++) {
        const struct severity_setting *given = &settings->severities.items[i];

        report(review, given->rule.span, "this lowers",
               refusal_of_glob(review, given->rule.text, keeps_severity, given));
    }
    for (size_t i = 0; i < settings->params.count; i++)
        review_param(review, settings->params.items[i].name);
    review_baselines(review, config);
    review_whole_policy(review, config);
}

void delegation_check(struct arena *arena, const struct layered_policy *layered,
                      struct diags *diags)
{
    if (layered->layers.count < 2)
        return;
    struct review review = review_new(arena, layered, diags);

    for (review.layer = 1; review.layer < layered->layers.count; review.layer++)
        review_layer(&review, &layered->configs[review.layer]);
}

bool delegation_is_whole(struct arena *arena, const struct layered_policy *layered)
{
    struct diags ignored = {.arena = arena};

    if (layered->layers.count < 2)
        return true;
    struct review review = review_new(arena, layered, &ignored);

    review.layer = layered->layers.count - 1;
    return !refusal_of_glob(&review, STR("*"), NULL, NULL).layer;
}
