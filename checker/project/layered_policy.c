#include "checker/project/layered_policy.h"

#include "checker/config/reader.h"
#include "checker/project/delegation.h"
#include "core/path.h"

#define APPEND(arena, to, from)                            \
    for (size_t each_ = 0; each_ < (from)->count; each_++) \
    LIST_PUSH((arena), (to), (from)->items[each_])

static void require_stage(struct arena *arena, const struct layer_list *layers,
                          struct setting stage, struct diags *diags)
{
    struct str_list names = {0};

    for (size_t i = 0; i < layers->count; i++) {
        const struct config *config = &layers->items[i]->config;

        APPEND(arena, &names, &config->stages);
        stage.span = stage.span.file ? stage.span : config->stages_span;
    }
    if (!layers->count)
        diag_error_in(diags, STR(""),
                      "--stage needs a configuration, and no " CONFIG_NAME " was found");
    else if (!str_list_has(&names, stage.text))
        config_refuse_name(&(struct config_reader){arena, diags}, stage, "stage", &names);
}

/* It has been read without a mistake, in all its stages. */
static struct config config_in_stage(struct arena *arena, const struct layer *layer,
                                     struct str stage, struct diags *diags)
{
    struct config config = layer->config;

    if (stage.len && str_list_has(&config.stages, stage))
        config_read(arena, layer->file, stage, &config, diags);
    return config;
}

static void add_waivers(struct arena *arena, struct waiver_settings *to, const struct layer *layer,
                        const struct config *config)
{
    for (size_t i = 0; i < config->waivers.stated.count; i++) {
        struct stated_waiver stated = config->waivers.stated.items[i];

        stated.anchor = layer->anchor;
        LIST_PUSH(arena, &to->stated, stated);
    }
    if (config->sets_source_waivers) {
        to->in_source = (struct setting_list){0};
        APPEND(arena, &to->in_source, &config->waivers.in_source);
    }
    APPEND(arena, &to->baselines, &config->waivers.baselines);
    APPEND(arena, &to->approvers, &config->waivers.approvers);
}

static void add_settings(struct arena *arena, struct settings *to, const struct layer *layer,
                         const struct config *config)
{
    const struct settings *from = &config->settings;

    APPEND(arena, &to->policies, &from->policies);
    APPEND(arena, &to->packs, &from->packs);
    APPEND(arena, &to->required, &from->required);
    APPEND(arena, &to->params, &from->params);
    APPEND(arena, &to->severities, &from->severities);
    to->lists_packs |= from->lists_packs;
    if (from->fail_on != SEVERITY_OFF)
        to->fail_on = from->fail_on;
    if (config->strict_span.file)
        to->strict = from->strict;
    if (config->verdicts_span.file)
        to->verdicts = from->verdicts;
    /* Verdicts belong to the repository, and not to the policy that it shares with others. */
    if (layer->is_extended && from->verdicts.folder.len)
        to->verdicts.folder = path_join(arena, layer->home, from->verdicts.folder_pin);
}

static void allow_absent_packs(struct arena *arena, struct layered_policy *layered)
{
    for (size_t i = 0; i < layered->settings.params.count; i++)
        layered->settings.params.items[i].name.may_be_absent = true;
    for (size_t i = 0; i < layered->settings.severities.count; i++)
        layered->settings.severities.items[i].rule.may_be_absent = true;
    for (size_t i = 0; i < layered->waiver_settings.stated.count; i++)
        layered->waiver_settings.stated.items[i].rule.may_be_absent = true;
    for (size_t i = 0; i < layered->waiver_settings.in_source.count; i++)
        layered->waiver_settings.in_source.items[i].may_be_absent = true;
    for (size_t i = 0; i < layered->waiver_settings.approvers.count; i++) {
        struct setting_list *rules = &layered->waiver_settings.approvers.items[i].rules;
        struct setting_list shared = *rules;

        *rules = (struct setting_list){0};
        for (size_t j = 0; j < shared.count; j++)
            LIST_PUSH(arena, rules,
                      (struct setting){shared.items[j].text, shared.items[j].span, true});
    }
}

static void add_overrides(struct arena *arena, struct layered_policy *layered,
                          const struct overrides *overrides)
{
    const struct settings *flags = &overrides->settings;
    struct settings *settings = &layered->settings;
    struct setting_list *baselines = &layered->waiver_settings.baselines;

    layered->flags_select = flags->packs.count || flags->policies.count;
    layered->flags_override = layered->flags_select || flags->params.count || flags->rules.count ||
                              flags->controls.count || flags->fail_on != SEVERITY_OFF ||
                              flags->strict || overrides->baseline.len ||
                              overrides->ignores_baselines;
    if (layered->flags_select) {
        if (settings->policies.count)
            allow_absent_packs(arena, layered);
        settings->packs = flags->packs;
        settings->policies = flags->policies;
        settings->keeps_default_packs = false;
    }
    APPEND(arena, &settings->params, &flags->params);
    settings->rules = flags->rules;
    settings->controls = flags->controls;
    if (flags->fail_on != SEVERITY_OFF)
        settings->fail_on = flags->fail_on;
    settings->strict |= flags->strict;
    if (overrides->ignores_baselines || overrides->baseline.len)
        *baselines = (struct setting_list){0};
    if (!overrides->ignores_baselines && overrides->baseline.len)
        LIST_PUSH(arena, baselines, (struct setting){overrides->baseline});
}

static void merge(struct arena *arena, struct layered_policy *layered)
{
    struct settings *settings = &layered->settings;
    bool outermost_names_packs = false;

    for (size_t i = 0; i < layered->layers.count; i++) {
        const struct layer *layer = layered->layers.items[i];

        add_settings(arena, settings, layer, &layered->configs[i]);
        add_waivers(arena, &layered->waiver_settings, layer, &layered->configs[i]);
        outermost_names_packs |= !i && settings_name_packs(settings);
    }
    settings->keeps_default_packs = !outermost_names_packs && settings_name_packs(settings);
}

static bool load_rules_and_waivers(struct arena *arena, struct layered_policy *layered,
                                   struct diags *diags)
{
    layered->policy = policy_load(arena, &layered->settings, diags);
    if (layered->policy)
        layered->waivers =
            waivers_load(arena, &layered->waiver_settings, layered->policy, layered->now, diags);
    return layered->waivers;
}

const struct layered_policy *layered_policy_load(struct arena *arena, const struct layer *innermost,
                                                 struct setting stage,
                                                 const struct overrides *overrides,
                                                 struct diags *diags)
{
    struct layered_policy *layered = NEW(arena, struct layered_policy);
    size_t earlier_errors = diags->errors;

    layered->layers = layer_chain(arena, innermost);
    layered->settings = (struct settings){.stage = stage.text, .fail_on = SEVERITY_ERROR};
    for (size_t i = 0; i < layered->layers.count; i++)
        diags_append(diags, &layered->layers.items[i]->diags);
    if (stage.text.len && diags->errors == earlier_errors)
        require_stage(arena, &layered->layers, stage, diags);
    if (diags->errors > earlier_errors)
        return NULL;
    layered->now = overrides->now;
    layered->configs = NEW_ARRAY(arena, struct config, layered->layers.count);
    for (size_t i = 0; i < layered->layers.count; i++)
        layered->configs[i] = config_in_stage(arena, layered->layers.items[i], stage.text, diags);
    merge(arena, layered);
    add_overrides(arena, layered, overrides);
    if (load_rules_and_waivers(arena, layered, diags))
        delegation_check(arena, layered, diags);
    return diags->errors == earlier_errors ? layered : NULL;
}

/* The count when it is not among them. */
static size_t position_of(const struct layer_list *layers, const struct layer *layer)
{
    size_t at = 0;

    while (at < layers->count && layers->items[at] != layer)
        at++;
    return at;
}

/* In the layer's own order, which a chain need not have when others extend the same bases. */
static void add_with_bases(struct arena *arena, struct layer_list *layers,
                           const struct layer *layer)
{
    if (position_of(layers, layer) < layers->count)
        return;
    for (size_t i = 0; i < layer->bases.count; i++)
        add_with_bases(arena, layers, layer->bases.items[i].layer);
    LIST_PUSH(arena, layers, layer);
}

const struct layered_policy *layered_policy_of_one(struct arena *arena,
                                                   const struct layered_policy *whole,
                                                   const struct layer *layer, bool is_staged)
{
    struct layered_policy *one = NEW(arena, struct layered_policy);

    add_with_bases(arena, &one->layers, layer);
    if (!whole->flags_override && (is_staged || !whole->settings.stage.len) &&
        one->layers.count == whole->layers.count &&
        !memcmp(one->layers.items, whole->layers.items,
                one->layers.count * sizeof *one->layers.items))
        return whole;
    one->now = whole->now;
    one->settings = (struct settings){.stage = is_staged ? whole->settings.stage : STR(""),
                                      .fail_on = SEVERITY_ERROR};
    one->configs = NEW_ARRAY(arena, struct config, one->layers.count);
    for (size_t i = 0; i < one->layers.count; i++)
        one->configs[i] = is_staged
                              ? whole->configs[position_of(&whole->layers, one->layers.items[i])]
                              : one->layers.items[i]->config;
    merge(arena, one);
    return load_rules_and_waivers(arena, one, &(struct diags){.arena = arena}) ? one : NULL;
}
