#include "checker/judge.h"

#include "checker/changes/plan_changes.h"
#include "checker/downloaded_modules.h"
#include "checker/fix/proposal.h"
#include "checker/functions/instances.h"
#include "checker/gaps.h"
#include "checker/run/finding.h"
#include "inputs/source/config.h"

static int compare_details(const struct finding *x, const struct finding *y)
{
    int order = (x->details.count > y->details.count) - (x->details.count < y->details.count);

    for (size_t i = 0; !order && i < x->details.count; i++) {
        order = str_compare(x->details.items[i].name, y->details.items[i].name);
        order = order ? order : str_compare(x->details.items[i].json, y->details.items[i].json);
    }
    return order;
}

static int compare_paths(const struct hop_list *x, const struct hop_list *y)
{
    int order = (x->count > y->count) - (x->count < y->count);

    for (size_t i = 0; !order && i < x->count; i++) {
        const struct hop *a = &x->items[i];
        const struct hop *b = &y->items[i];

        order = str_compare(a->address, b->address);
        order = order ? order : str_compare(a->note, b->note);
        order = order ? order : (int)a->location.start.line - (int)b->location.start.line;
        order = order ? order : (int)a->is_undecided - (int)b->is_undecided;
    }
    return order;
}

/* No two that a report could tell apart are equal, since qsort may leave those in any order. */
static int compare_findings(const void *a, const void *b)
{
    const struct finding *x = a;
    const struct finding *y = b;
    int order = x->rule == y->rule ? 0 : str_compare(x->rule->id, y->rule->id);

    order = order ? order : str_compare(x->address, y->address);
    order = order ? order : str_compare(x->message, y->message);
    order = order ? order : (x->subject > y->subject) - (x->subject < y->subject);
    /* Of findings that are one, the first is kept: a proven failure before a doubt. */
    order = order ? order : (int)x->outcome - (int)y->outcome;
    order = order ? order : str_compare(x->location.file, y->location.file);
    order = order ? order : (int)x->location.start.line - (int)y->location.start.line;
    order = order ? order : (int)x->location.start.column - (int)y->location.start.column;
    order = order ? order : str_compare(x->fingerprint.shown, y->fingerprint.shown);
    order = order ? order : compare_details(x, y);
    return order ? order : compare_paths(&x->path, &y->path);
}

static void merge_findings(struct input_result *result)
{
    struct finding *findings = result->findings.items;
    size_t kept = 0;

    LIST_SORT(&result->findings, compare_findings);
    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding *last = kept ? &findings[kept - 1] : NULL;

        if (!last || last->rule != findings[i].rule || last->subject != findings[i].subject ||
            !str_equal(last->address, findings[i].address) ||
            !str_equal(last->message, findings[i].message))
            findings[kept++] = findings[i];
        else
            last->fix = proposals_join(findings[i].fix, last->fix);
    }
    result->findings.count = kept;
}

void judge_tally(struct input_result *result)
{
    struct summary summary = {.pass = result->summary.pass,
                              .unchecked = result->unchecked.count,
                              .unreadable = result->summary.unreadable};
    size_t *const counts[] = {
        [OUTCOME_PASS] = &summary.pass,       [OUTCOME_FAIL] = &summary.fail,
        [OUTCOME_UNKNOWN] = &summary.unknown, [OUTCOME_ERROR] = &summary.error,
        [OUTCOME_WAIVED] = &summary.waived,
    };

    result->blocked = summary.unreadable > 0;
    result->incomplete = summary.unchecked > 0;
    for (size_t i = 0; i < result->unchecked.count; i++)
        result->blocked |= result->unchecked.items[i].blocks;
    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];

        ++*counts[finding->outcome];
        summary.baselined += finding_is_baselined(finding);
        finding->blocks = finding->blocks && finding->outcome != OUTCOME_WAIVED;
        summary.blocking += finding->blocks;
        summary.blocking_by_outcome[finding->outcome] += finding->blocks;
        result->blocked |= finding->blocks;
        result->incomplete |= finding->is_severe && finding->outcome == OUTCOME_UNKNOWN;
    }
    for (size_t i = 0; i < result->skipped.count; i++) {
        summary.skipped += !result->skipped.items[i].partly;
        result->blocked |= result->skipped.items[i].blocks;
    }
    result->summary = summary;
}

/* What source leaves open, the plan will decide. A state is no gate, and seldom has source. */
static bool may_stay_open(const struct finding *finding, const struct input *input)
{
    return finding->outcome == OUTCOME_UNKNOWN &&
           (input->kind == INPUT_SOURCE || (input->kind == INPUT_STATE && finding->is_gap));
}

static void decide_blocking(struct input_result *result, const struct input *input,
                            const struct policy *policy)
{
    bool strict = policy_is_strict(policy);

    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];

        finding->is_severe = finding->severity >= policy_fail_on(policy);
        finding->blocks = finding->is_severe && (strict || !may_stay_open(finding, input));
    }
    for (size_t i = 0; i < result->unchecked.count; i++)
        result->unchecked.items[i].blocks |= strict;
}

/* A type that the rule spells out and the input lacks, when the input has one that is a slip away.
 */
static struct str idle_hint(struct arena *arena, struct run *run, const struct rule *rule)
{
    static const enum view views[] = {VIEW_RESOURCES, VIEW_DATA, VIEW_CHANGES};

    for (size_t i = 0; i < rule->types.count; i++) {
        struct nearest search = {.wanted = rule->types.items[i].text};

        for (size_t j = 0; j < COUNT_OF(views); j++) {
            if (views[j] == VIEW_CHANGES && !(run->input->offers & OFFERS_PLAN))
                continue;
            const struct str_list *types = run_types(run, views[j]);
            for (size_t k = 0; k < types->count; k++)
                nearest_offer(&search, types->items[k]);
        }
        if (search.best.len && search.slips <= 1 && !str_equal(search.best, search.wanted))
            return str_format(arena, "the input has no %.*s; %s", STR_ARG(search.wanted),
                              nearest_hint(arena, &search).ptr);
    }
    return STR("");
}

/* `gaps` is NULL when only what the rules themselves say is wanted. */
static bool run_rules(struct rule_run *rule_run, const struct rule_list *rules, struct gaps *gaps)
{
    struct input_result *result = rule_run->result;
    struct input *input = rule_run->run->input;

    for (size_t i = 0; i < rules->count && !input->diags->errors; i++) {
        const struct rule *rule = rules->items[i];
        size_t skips = result->skipped.count;
        size_t passes = result->summary.pass;

        LIST_PUSH(rule_run->arena, &result->rules, &rule->info);
        run_rule(rule_run, rule);
        if (result->summary.pass > passes)
            LIST_PUSH(rule_run->arena, &result->passes,
                      (struct passed_checks){&rule->info, result->summary.pass - passes});
        if (gaps)
            gaps_add_of_rule(gaps, rule_run);
        if (!rule_run->checks && result->skipped.count == skips && !rule->pack->builtin)
            LIST_PUSH(
                rule_run->arena, &result->idle,
                (struct idle_rule){&rule->info, idle_hint(rule_run->arena, rule_run->run, rule)});
    }
    if (gaps && !input->diags->errors)
        gaps_add_of_input(gaps, rule_run);
    merge_findings(result);
    return !input->diags->errors;
}

bool judge_rules(struct rule_run *rule_run, const struct rule_list *rules)
{
    return run_rules(rule_run, rules, NULL);
}

static bool is_all_unread(struct input *input)
{
    const struct source *source = input->kind == INPUT_SOURCE ? input_source(input) : NULL;

    for (size_t i = 0; source && i < source->calls.count; i++)
        if (!source->calls.items[i]->module)
            return !input_view(input, VIEW_RESOURCES)->count &&
                   !input_view(input, VIEW_DATA)->count;
    /* A Terragrunt unit whose own module is not available has no source at all. */
    return input->kind == INPUT_SOURCE && !source;
}

static void describe_input(struct arena *arena, struct input *input, struct input_result *result)
{
    struct table named = {.arena = input->arena};

    if (input->offers & OFFERS_PLAN)
        plan_changes_count(arena, input, result);
    downloaded_modules_point_at_calls(arena, input, result);
    result->path = str_copy(arena, input->path);
    result->kind = input_kind_name(input->kind);
    result->digest = input->digest;
    result->all_unread = is_all_unread(input);
    for (size_t i = 0; i < input->notices.count; i++) {
        struct notice notice = input->notices.items[i];

        LIST_PUSH(arena, &result->unchecked,
                  (struct unchecked){str_copy(arena, notice.message),
                                     finding_location(arena, input, notice.span)});
    }
    for (size_t i = 0; i < input->materials.count; i++) {
        struct material material = input->materials.items[i];

        if (table_add(&named, material.name))
            LIST_PUSH(arena, &result->materials,
                      (struct named_digest){str_copy(arena, material.name), material.digest});
    }
    LIST_SORT(&result->materials, str_compare_items);
}

static void report_nothing_judged(const struct input_result *result, struct input *input)
{
    struct diag *diag = diag_error_in(input->diags, input->path, "nothing was judged: %s",
                                      result->skipped.count ? "every rule was skipped"
                                                            : "no rule is selected for this input");

    if (result->skipped.count)
        diag_hint(input->diags, diag, "%.*s: %.*s", STR_ARG(result->skipped.items[0].rule->id),
                  STR_ARG(result->skipped.items[0].reason));
}

struct input_result *judge(struct arena *arena, struct policy *policy, struct input *input,
                           const struct observer *observer)
{
    struct input_result *result = NEW(arena, struct input_result);
    struct rule_list rules = policy_rules_for(policy, input);
    struct rule_run rule_run = {
        .run = run_new(input), .arena = arena, .result = result, .observer = observer};

    if (!run_rules(&rule_run, &rules, &(struct gaps){.fail_on = policy_fail_on(policy)}))
        return NULL;
    describe_input(arena, input, result);
    decide_blocking(result, input, policy);
    judge_tally(result);
    if (result->summary.skipped == rules.count && !result->summary.blocking &&
        !input->planning_failed && !input->options->may_skip_all)
        report_nothing_judged(result, input);
    return input->diags->errors ? NULL : result;
}
