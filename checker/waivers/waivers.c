#include "checker/waivers/waivers.h"

#include "checker/calendar.h"
#include "checker/changes/digest.h"
#include "checker/judge.h"
#include "checker/waivers/address.h"
#include "checker/waivers/baseline.h"
#include "checker/waivers/comments.h"
#include "core/path.h"
#include "inputs/address.h"
#include "inputs/repository/deployment.h"

/* A waiver, after the digest of all that it says. */
struct ranked {
    struct str digest;
    const struct waiver *waiver;
    const struct stated_waiver *stated;
};

struct waivers {
    const struct waiver_settings *settings;
    /* By digest, so that the order in the configuration does not decide which of two covers. */
    struct LIST(struct ranked) stated;
    struct LIST(const struct baseline *) baselines;
    struct digest policy_digest;
};

struct waiver_list LIST(const struct waiver *);

/* The waivers of one rule. Those whose address has no `*` are looked up, since they can be many. */
struct candidates {
    struct waiver_list patterns;
    struct table by_address;
    struct table by_block; /* those with keys again, by their address without them */
};

static const struct waiver by_baseline = {.rule = STR_INIT("*"),
                                          .reason = STR_INIT("listed in the baseline"),
                                          .origin = STR_INIT("baseline")};

static struct ranked rank(struct arena *arena, const struct stated_waiver *stated, int64_t now)
{
    struct waiver *waiver = arena_copy(arena, &stated->waiver, sizeof *waiver);
    const struct str fields[] = {waiver->rule,  waiver->address, waiver->reason,
                                 waiver->owner, waiver->expires, waiver->changes};
    struct hasher *hasher = hasher_new(arena);

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        hasher_add_field(hasher, fields[i]);
    /* Without them the digest is that of version 1, which pinned policies rely on. */
    if (waiver->root.len || waiver->environment.len) {
        hasher_add_field(hasher, waiver->root);
        hasher_add_field(hasher, waiver->environment);
    }
    struct digest digest = hasher_finish(hasher);
    waiver->origin = STR("configuration");
    waiver->expired = waiver->expires.len && day_is_over(arena, waiver->expires, now);
    return (struct ranked){str_copy(arena, str_of(digest.hex)), waiver, stated};
}

static struct digest combine(struct arena *arena, const struct waivers *waivers, struct digest own)
{
    const struct setting_list *in_source = &waivers->settings->in_source;
    struct str_list parts = {0};

    for (size_t i = 0; i < waivers->stated.count; i++)
        LIST_PUSH(arena, &parts,
                  str_format(arena, "waiver %s", waivers->stated.items[i].digest.ptr));
    for (size_t i = 0; i < in_source->count; i++)
        LIST_PUSH(arena, &parts,
                  str_format(arena, "source %.*s", STR_ARG(in_source->items[i].text)));
    for (size_t i = 0; i < waivers->baselines.count; i++) {
        struct digest listed = baseline_digest(waivers->baselines.items[i]);

        LIST_PUSH(arena, &parts, str_format(arena, "baseline %s", listed.hex));
    }
    for (size_t i = 0; i < waivers->settings->approvers.count; i++) {
        const struct approver *approver = &waivers->settings->approvers.items[i];

        for (size_t j = 0; j < approver->rules.count; j++)
            LIST_PUSH(arena, &parts,
                      str_format(arena, "approver %.*s %s %.*s", STR_ARG(approver->key_pin),
                                 digest_of(approver->name.text).hex,
                                 STR_ARG(approver->rules.items[j].text)));
    }
    if (!parts.count)
        return own;
    struct hasher *hasher = hasher_new(arena);
    str_list_sort_unique(&parts);
    hasher_add_field(hasher, str_of(own.hex));
    for (size_t i = 0; i < parts.count; i++)
        hasher_add_field(hasher, parts.items[i]);
    return hasher_finish(hasher);
}

struct waivers *waivers_load(struct arena *arena, const struct waiver_settings *settings,
                             struct policy *policy, int64_t now, struct diags *diags)
{
    struct waivers *waivers = NEW(arena, struct waivers);
    size_t earlier_errors = diags->errors;

    waivers->settings = settings;
    for (size_t i = 0; i < settings->stated.count; i++) {
        const struct stated_waiver *stated = &settings->stated.items[i];

        if (!str_glob(stated->rule.text, rule_json_alone.id))
            policy_knows_rule(policy, stated->rule, diags);
        LIST_PUSH(arena, &waivers->stated, rank(arena, stated, now));
    }
    LIST_SORT(&waivers->stated, str_compare_items);
    for (size_t i = 0; i < settings->in_source.count; i++)
        policy_knows_rule(policy, settings->in_source.items[i], diags);
    for (size_t i = 0; i < settings->approvers.count; i++)
        for (size_t j = 0; j < settings->approvers.items[i].rules.count; j++)
            policy_knows_rule(policy, settings->approvers.items[i].rules.items[j], diags);
    for (size_t i = 0; i < settings->baselines.count; i++)
        LIST_PUSH(arena, &waivers->baselines,
                  baseline_read(arena, settings->baselines.items[i].text, diags));
    if (diags->errors > earlier_errors)
        return NULL;
    waivers->policy_digest = combine(arena, waivers, policy_digest(policy));
    return waivers;
}

const struct str_list *waivers_baseline_rules(const struct waivers *waivers, size_t index)
{
    return baseline_rules(waivers->baselines.items[index]);
}

struct digest waivers_policy_digest(const struct waivers *waivers)
{
    return waivers->policy_digest;
}

static void file_under(struct table *table, struct str key, const struct waiver *waiver)
{
    struct waiver_list *list = table_ensure(table, key, sizeof *list);

    LIST_PUSH(table->arena, list, waiver);
}

static bool is_for(struct arena *arena, const struct stated_waiver *stated,
                   const struct input_scope *scope)
{
    const struct waiver *waiver = &stated->waiver;

    if (waiver->environment.len &&
        !str_glob(waiver->environment, environment_name(scope->environment)))
        return false;
    return !waiver->root.len ||
           (path_is_within(stated->anchor, scope->real_root) &&
            str_glob(waiver->root, path_relative(arena, stated->anchor, scope->real_root)));
}

static struct candidates candidates_for(struct arena *arena, const struct waivers *waivers,
                                        const struct rule_info *rule,
                                        const struct input_scope *scope)
{
    struct candidates found = {.by_address = {.arena = arena}, .by_block = {.arena = arena}};

    for (size_t i = 0; i < waivers->stated.count; i++) {
        const struct waiver *waiver = waivers->stated.items[i].waiver;
        struct str address = waiver->address;

        if (waiver->expired || !str_glob(waiver->rule, rule->id) ||
            !is_for(arena, waivers->stated.items[i].stated, scope))
            continue;
        if (!address.len || str_contains(address, STR("*"))) {
            LIST_PUSH(arena, &found.patterns, waiver);
            continue;
        }
        struct str block = address_without_keys(arena, address);
        file_under(&found.by_address, address, waiver);
        if (block.len < address.len)
            file_under(&found.by_block, block, waiver);
    }
    return found;
}

/* An approval is for one set of changes, so it covers nothing in an input that is no plan. */
static bool approves(const struct waiver *waiver, struct input *input, struct input_result *result)
{
    if (!result->changes_digest.hex[0])
        result->changes_digest = changes_digest(input);
    return str_is(waiver->changes, result->changes_digest.hex);
}

/* The most exact waiver is tried first, so that a broad one does not make it look unused. */
static void waive_finding(struct address_matcher *matcher, const struct candidates *candidates,
                          struct input_result *result, struct finding *finding)
{
    struct spellings address = address_spellings(matcher->input->arena, finding->address);
    const struct waiver_list *const lists[] = {
        table_get(&candidates->by_address, address.whole),
        table_get(&candidates->by_address, address.without_last_key),
        table_get(&candidates->by_address, address.without_earlier_keys),
        table_get(&candidates->by_address, address.without_keys),
        address_stands_for_several(&address)
            ? table_get(&candidates->by_block, address.without_keys)
            : NULL,
        &candidates->patterns,
    };

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; lists[i] && j < lists[i]->count; j++) {
            const struct waiver *waiver = lists[i]->items[j];

            if ((!waiver->address.len ||
                 waiver_address_covers(matcher, waiver->address, &address)) &&
                (!waiver->changes.len || approves(waiver, matcher->input, result))) {
                finding_waive(finding, waiver);
                return;
            }
        }
    }
}

static void apply_stated(const struct waivers *waivers, struct input *input,
                         struct input_result *result)
{
    struct address_matcher matcher = {.input = input};
    const struct rule_info *rule = NULL;
    struct candidates candidates = {0};

    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];

        if (finding->rule != rule) {
            rule = finding->rule;
            candidates = candidates_for(input->arena, waivers, rule, &result->scope);
        }
        if ((candidates.patterns.count || candidates.by_address.count) &&
            finding_is_waivable(finding))
            waive_finding(&matcher, &candidates, result, finding);
    }
}

bool waivers_apply(struct arena *arena, const struct waivers *waivers, struct input *input,
                   struct input_result *result)
{
    size_t earlier_errors = input->diags->errors;

    apply_stated(waivers, input, result);
    waiver_comments_apply(arena, &waivers->settings->in_source, input, result);
    for (size_t i = 0; i < waivers->baselines.count; i++)
        baseline_apply(input->arena, waivers->baselines.items[i], &by_baseline, result,
                       input->diags);
    judge_tally(result);
    return input->diags->errors == earlier_errors;
}

/* Policies share their layers, so a waiver is known by its words and by where it is written. */
static struct str identity_of(struct arena *arena, const struct ranked *ranked)
{
    struct span span = ranked->stated->rule.span;

    return str_format(arena, "%s %.*s:%u", ranked->digest.ptr,
                      STR_ARG(span.file ? span.file->path : STR("")), span.start);
}

static bool concerns(struct arena *arena, const struct stated_waiver *stated,
                     const struct results *results)
{
    for (size_t i = 0; !results->is_audit && i < results->inputs.count; i++)
        if (is_for(arena, stated, &results->inputs.items[i]->scope))
            return true;
    return results->is_audit || !results->inputs.count;
}

/* The results get a copy, in which uses can be counted. `copies` leads from either to the copy. */
static struct waiver *list_copy(struct table *copies, const struct waiver *waiver,
                                struct results *results)
{
    struct waiver *copy = arena_copy(copies->arena, waiver, sizeof *waiver);

    LIST_PUSH(copies->arena, &results->waivers, copy);
    *table_slot_of(copies, copy) = copy;
    return *table_slot_of(copies, waiver) = copy;
}

static void list_stated(struct table *copies, const struct waivers_list *all,
                        struct results *results)
{
    struct arena *arena = copies->arena;
    struct LIST(struct ranked) stated = {0};
    struct waiver *copy = NULL;

    for (size_t i = 0; i < all->count; i++) {
        for (size_t j = 0; j < all->items[i]->stated.count; j++) {
            struct ranked ranked = all->items[i]->stated.items[j];

            ranked.digest = identity_of(arena, &ranked);
            LIST_PUSH(arena, &stated, ranked);
        }
    }
    LIST_SORT(&stated, str_compare_items);
    for (size_t i = 0; i < stated.count; i++) {
        const struct ranked *ranked = &stated.items[i];

        if (!i || !str_equal(ranked->digest, stated.items[i - 1].digest))
            copy = concerns(arena, ranked->stated, results)
                       ? list_copy(copies, ranked->waiver, results)
                       : NULL;
        *table_slot_of(copies, ranked->waiver) = copy;
    }
}

static void count_uses(struct table *copies, struct results *results)
{
    for (size_t i = 0; copies->count && i < results->inputs.count; i++) {
        const struct input_result *result = results->inputs.items[i];

        for (size_t j = 0; j < result->findings.count; j++) {
            struct finding *finding = &result->findings.items[j];
            struct waiver *copy = *table_slot_of(copies, finding->waiver);

            if (copy) {
                finding->waiver = copy;
                copy->uses++;
            }
        }
    }
}

void waivers_collect(struct arena *arena, const struct waivers_list *all, struct results *results)
{
    struct table copies = {.arena = arena};
    bool has_baseline = false;

    list_stated(&copies, all, results);
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *result = results->inputs.items[i];

        for (size_t j = 0; j < result->comments.count; j++) {
            LIST_PUSH(arena, &results->waivers, result->comments.items[j]);
            *table_slot_of(&copies, result->comments.items[j]) = result->comments.items[j];
        }
    }
    for (size_t i = 0; i < all->count; i++)
        has_baseline |= all->items[i]->baselines.count > 0;
    if (has_baseline)
        list_copy(&copies, &by_baseline, results);
    count_uses(&copies, results);
}
