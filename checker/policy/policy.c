#include "checker/policy/policy.h"

#include "checker/meta.h"
#include "checker/policy/builtin.h"
#include "checker/policy/digest.h"
#include "checker/policy/loader.h"
#include "checker/policy/packs.h"
#include "checker/policy/params.h"
#include "checker/run/host.h"
#include "core/thread_pool.h"

/* A pack that the policy knows of. A built-in one is loaded when it is first needed. */
struct entry {
    struct str name;
    struct pack *pack;
    struct pack *heading; /* of a pack that may switch itself on */
    bool named;
    bool has_included_rule;
};

struct policy {
    struct arena *arena;
    const struct settings *settings;
    struct LIST(struct entry) entries;
    struct digest digest;
    struct pack_list digested;
    struct loader *loader;
    pthread_mutex_t
        *lock; /* over `arena`, `loader` and each entry's `pack`, once the policy is loaded */
};

static bool serves_any(struct arena *arena, const struct rule *rule,
                       const struct setting_list *controls)
{
    for (size_t i = 0; i < controls->count; i++)
        if (meta_matches(arena, &rule->info, "controls", controls->items[i].text))
            return true;
    return false;
}

static void select_rule(struct arena *arena, struct rule *rule, const struct settings *settings)
{
    struct str id = rule->info.id;

    rule->selected = !settings->rules.count || settings_match(&settings->rules, id);
    rule->selected &= !settings->controls.count || serves_any(arena, rule, &settings->controls);
    rule->required = settings_match(&settings->required, id);
    rule->selected |= rule->required;
    for (size_t i = 0; i < settings->rules.count; i++)
        rule->required |= str_equal(settings->rules.items[i].text, id);
    for (size_t i = 0; i < settings->severities.count; i++) {
        if (str_glob(settings->severities.items[i].rule.text, id)) {
            rule->severity = settings->severities.items[i].severity;
            rule->severity_is_given = true;
        }
    }
}

static void apply_settings(struct policy *policy, struct pack *pack, struct diags *diags)
{
    const struct settings *settings = policy->settings;

    for (size_t i = 0; i < settings->params.count; i++) {
        const struct param_setting *param = &settings->params.items[i];

        if (str_equal(params_pack_name(param->name.text), pack->name))
            (pack->is_heading ? params_offer : params_set)(policy->arena, pack, param, diags);
    }
    for (size_t i = 0; i < pack->rules.count; i++)
        select_rule(policy->arena, pack->rules.items[i], settings);
}

static bool names_pack(const struct setting_list *globs, struct str pack)
{
    for (size_t i = 0; i < globs->count; i++)
        if (str_glob(params_pack_name(globs->items[i].text), pack))
            return true;
    return false;
}

static bool has_named_rule(const struct settings *settings, struct str pack)
{
    return names_pack(&settings->rules, pack) || names_pack(&settings->required, pack);
}

static struct entry *find_entry(const struct policy *policy, struct str name)
{
    for (size_t i = 0; i < policy->entries.count; i++)
        if (str_equal(policy->entries.items[i].name, name))
            return &policy->entries.items[i];
    return NULL;
}

static void load_builtin(struct policy *policy, struct entry *entry, struct diags *diags);

/* Parameters count in a pack that is only imported, too. */
static void load_imports(struct policy *policy, const struct pack *pack, struct diags *diags)
{
    for (size_t i = 0; i < pack->imports.count; i++) {
        struct entry *entry = find_entry(policy, pack->imports.items[i].name.text);

        if (entry && !(pack->imports.items[i].pack && pack->imports.items[i].pack->is_heading))
            load_builtin(policy, entry, diags);
    }
}

static void load_builtin(struct policy *policy, struct entry *entry, struct diags *diags)
{
    if (entry->pack)
        return;
    entry->pack = loader_builtin(policy->loader, entry->name, diags);
    entry->pack->unasked = !entry->named && !has_named_rule(policy->settings, entry->name);
    apply_settings(policy, entry->pack, diags);
    load_imports(policy, entry->pack, diags);
}

static struct pack *pack_of(struct policy *policy, struct entry *entry, struct diags *diags)
{
    pthread_mutex_lock(policy->lock);
    load_builtin(policy, entry, diags);
    pthread_mutex_unlock(policy->lock);
    return entry->pack;
}

static struct entry *require_entry(struct policy *policy, struct str name, struct span span,
                                   struct diags *diags)
{
    struct entry *entry = find_entry(policy, name);
    struct nearest search = {.wanted = name};

    if (entry)
        return entry;
    for (size_t i = 0; i < policy->entries.count; i++)
        nearest_offer(&search, policy->entries.items[i].name);
    diag_error(diags, span, "there is no pack \"%.*s\"", STR_ARG(name))->hint =
        nearest_hint(diags->arena, &search);
    return NULL;
}

static bool may_run(const struct entry *entry)
{
    return entry->named || entry->heading;
}

/* A setting for a policy that flags left out is no mistake, even if a built-in library has that
 * policy's name. */
static bool is_for_absent_pack(struct policy *policy, struct setting setting, struct diags *diags)
{
    struct entry *entry = find_entry(policy, params_pack_name(setting.text));

    return setting.may_be_absent &&
           (!entry || (!may_run(entry) && !pack_of(policy, entry, diags)->rules.count));
}

/* The rules that a glob matches, in the packs that may run or else in all. */
static struct rule_list find_rules(struct policy *policy, struct str glob, bool running,
                                   struct nearest *search, struct diags *diags)
{
    struct str pack_name = params_pack_name(glob);
    bool one_pack = find_entry(policy, pack_name);
    struct rule_list found = {0};

    for (size_t i = 0; i < policy->entries.count; i++) {
        struct entry *entry = &policy->entries.items[i];

        if ((running && !may_run(entry) && !entry->has_included_rule) ||
            (one_pack && !str_equal(entry->name, pack_name)))
            continue;
        const struct pack *pack = pack_of(policy, entry, diags);
        for (size_t j = 0; j < pack->rules.count; j++) {
            struct rule *rule = pack->rules.items[j];

            if (running && !may_run(entry) && !rule->included)
                continue;
            if (str_glob(glob, rule->info.id))
                LIST_PUSH(diags->arena, &found, rule);
            else if (search && str_equal(rule->declaration->name.text, glob))
                *search = (struct nearest){.wanted = glob, .best = rule->info.id};
            else if (search)
                nearest_offer(search, rule->info.id);
        }
    }
    return found;
}

struct rule_list policy_rules_matching(struct policy *policy, struct str glob, struct diags *diags)
{
    return find_rules(policy, glob, false, NULL, diags);
}

bool policy_knows_rule(struct policy *policy, struct setting glob, struct diags *diags)
{
    struct nearest search = {.wanted = glob.text};

    if (policy_rules_matching(policy, glob.text, diags).count ||
        is_for_absent_pack(policy, glob, diags))
        return true;
    find_rules(policy, glob.text, false, &search, diags);
    diag_error(diags, glob.span, "there is no rule \"%.*s\"", STR_ARG(glob.text))->hint =
        nearest_hint(diags->arena, &search);
    return false;
}

static void require_rules(struct policy *policy, const struct setting_list *globs,
                          struct diags *diags)
{
    for (size_t i = 0; i < globs->count; i++) {
        struct setting glob = globs->items[i];

        if (!find_rules(policy, glob.text, true, NULL, diags).count &&
            policy_knows_rule(policy, glob, diags))
            diag_error(diags, glob.span, "rule %.*s is not in the packs that were selected",
                       STR_ARG(glob.text));
    }
}

/* A control that no rule serves would pass unchecked. */
static void require_control(struct policy *policy, struct setting glob, struct diags *diags)
{
    struct rule_list rules = find_rules(policy, STR("*"), true, NULL, diags);
    struct nearest search = {.wanted = glob.text};

    for (size_t i = 0; i < rules.count; i++)
        if (rules.items[i]->selected &&
            meta_matches(diags->arena, &rules.items[i]->info, "controls", glob.text))
            return;
    for (size_t i = 0; i < rules.count; i++) {
        struct str_list controls = meta_words(diags->arena, &rules.items[i]->info, "controls");

        for (size_t j = 0; j < controls.count && !str_equal(controls.items[j], glob.text); j++)
            nearest_offer(&search, controls.items[j]);
    }
    diag_error(diags, glob.span, "no selected rule has the control \"%.*s\"", STR_ARG(glob.text))
        ->hint = search.best.len
                     ? nearest_hint(diags->arena, &search)
                     : STR("`tfverdict rules --format json` lists each rule's controls");
}

static void add_packs(struct policy *policy, struct diags *diags)
{
    const struct settings *settings = policy->settings;
    struct pack_list own = packs_read(policy->arena, &settings->policies, diags);
    struct str_list builtin = builtin_pack_names(policy->arena);

    policy->loader = loader_new(policy->arena, &own, diags);
    policy->lock = loader_lock(policy->loader);
    for (size_t i = 0; i < own.count; i++) {
        apply_settings(policy, own.items[i], diags);
        LIST_PUSH(policy->arena, &policy->entries,
                  (struct entry){.name = own.items[i]->name, .pack = own.items[i], .named = true});
    }
    for (size_t i = 0; i < builtin.count; i++) {
        struct entry entry = {.name = builtin.items[i],
                              .named = settings_match(&settings->packs, builtin.items[i])};

        if (!settings_name_packs(settings) || settings->keeps_default_packs) {
            entry.heading = loader_heading(policy->loader, entry.name, diags);
            apply_settings(policy, entry.heading, diags);
        }
        if (!packs_find(&own, entry.name))
            LIST_PUSH(policy->arena, &policy->entries, entry);
        else if (entry.named)
            diag_error_in(diags, packs_find(&own, entry.name)->files.items[0]->file->path,
                          "pack %.*s is also a built-in pack that was selected; rename this one",
                          STR_ARG(entry.name));
    }
    LIST_SORT(&policy->entries, str_compare_items);
    for (size_t i = 0; i < policy->entries.count; i++) {
        const struct entry *entry = &policy->entries.items[i];

        if (entry->pack || entry->heading)
            load_imports(policy, entry->pack ? entry->pack : entry->heading, diags);
    }
}

static void include_rules(struct policy *policy, const struct pack *pack)
{
    for (size_t i = 0; i < pack->included.count; i++) {
        struct rule *rule = pack->included.items[i];

        rule->included = true;
        find_entry(policy, rule->pack->name)->has_included_rule = true;
    }
}

static void check_settings(struct policy *policy, struct diags *diags)
{
    const struct settings *settings = policy->settings;
    struct entry *entry;

    for (size_t i = 0; i < settings->packs.count; i++) {
        entry = require_entry(policy, settings->packs.items[i].text, settings->packs.items[i].span,
                              diags);
        if (entry)
            pack_of(policy, entry, diags);
    }
    for (size_t i = 0; i < settings->params.count; i++) {
        struct setting name = settings->params.items[i].name;

        if (is_for_absent_pack(policy, name, diags))
            continue;
        if (!str_contains(name.text, STR(".")))
            diag_error(diags, name.span, "name the parameter with its pack, as in pack.%.*s",
                       STR_ARG(name.text));
        else if ((entry = require_entry(policy, params_pack_name(name.text), name.span, diags)))
            pack_of(policy, entry, diags);
    }
    for (size_t i = 0; i < policy->entries.count; i++)
        if (policy->entries.items[i].named && policy->entries.items[i].pack)
            include_rules(policy, policy->entries.items[i].pack);
    for (size_t i = 0; i < settings->severities.count; i++)
        policy_knows_rule(policy, settings->severities.items[i].rule, diags);
    require_rules(policy, &settings->rules, diags);
    require_rules(policy, &settings->required, diags);
    for (size_t i = 0; i < settings->controls.count; i++)
        require_control(policy, settings->controls.items[i], diags);
}

/* Without a rule to run, the policy would pass whatever it is given. */
static void require_some_rule(const struct settings *settings, const struct pack_list *packs,
                              struct diags *diags)
{
    for (size_t i = 0; i < packs->count; i++)
        if (packs->items[i]->builtin || packs->items[i]->rules.count)
            return;
    diag_error_in(diags, settings->policies.count ? settings->policies.items[0].text : STR(""),
                  "the policy has no rules");
}

struct policy *policy_load(struct arena *arena, const struct settings *settings,
                           struct diags *diags)
{
    struct policy *policy = NEW(arena, struct policy);
    struct pack_list packs = {0};
    size_t errors = diags->errors;

    policy->arena = arena_child(arena);
    policy->settings = settings;
    add_packs(policy, diags);
    if (diags->errors == errors)
        check_settings(policy, diags);
    for (size_t i = 0; i < policy->entries.count; i++) {
        const struct entry *entry = &policy->entries.items[i];

        if (may_run(entry))
            LIST_PUSH(arena, &packs, entry->pack ? entry->pack : entry->heading);
    }
    if (diags->errors == errors)
        require_some_rule(settings, &packs, diags);
    if (diags->errors > errors)
        return NULL;
    policy->digested = packs;
    policy->digest = digest_policy(arena, &packs, settings);
    return policy;
}

struct digest policy_digest(const struct policy *policy)
{
    return policy->digest;
}

struct named_digest_list policy_parts(struct arena *arena, const struct policy *policy)
{
    return digest_policy_parts(arena, &policy->digested, policy->settings);
}

bool policy_is_strict(const struct policy *policy)
{
    return policy->settings->strict;
}

enum severity policy_fail_on(const struct policy *policy)
{
    return policy->settings->fail_on;
}

struct pack_list policy_all_packs(struct policy *policy, struct diags *diags)
{
    struct pack_list packs = {0};

    for (size_t i = 0; i < policy->entries.count; i++)
        if (may_run(&policy->entries.items[i]))
            LIST_PUSH(diags->arena, &packs, pack_of(policy, &policy->entries.items[i], diags));
    return packs;
}

/* A pack is on unless its `when` is false, or cannot be asked of this kind of input. */
static bool switches_on(const struct pack *heading, struct input *input)
{
    if (!heading->when)
        return true;
    struct run *run = run_new(input);
    run_enter(run, heading);
    const struct value *on = evaluate_condition(&run->evaluator, heading->when, NULL);
    if (!on && run->evaluator.failure.kind != FAILURE_SKIP)
        run_report_failure(run, input->diags);
    return on && truth_of_value(on) != TRUTH_FALSE;
}

struct rule_list policy_rules_for(struct policy *policy, struct input *input)
{
    struct rule_list rules = {0};

    for (size_t i = 0; i < policy->entries.count; i++) {
        struct entry *entry = &policy->entries.items[i];
        bool on = entry->named || (entry->heading && switches_on(entry->heading, input));

        if (!on && !entry->has_included_rule &&
            !(entry->heading && has_named_rule(policy->settings, entry->name)))
            continue;
        const struct rule_list *all = &pack_of(policy, entry, input->diags)->rules;
        for (size_t j = 0; j < all->count; j++)
            if (all->items[j]->selected &&
                (on || all->items[j]->required || all->items[j]->included))
                LIST_PUSH(input->arena, &rules, all->items[j]);
    }
    return rules;
}
