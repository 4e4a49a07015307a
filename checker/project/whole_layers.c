#include "checker/project/whole_layers.h"

#include "checker/policy/digest.h"
#include "checker/policy/loader.h"
#include "checker/project/project.h"
#include "core/show.h"
#include "inputs/source/config.h"

/* A layer with only what it extends, in one stage. */
struct lone_layer {
    const struct layer *layer;
    const struct layered_policy *layered; /* NULL when it cannot be loaded so */
    struct rule_list rules;               /* that it would run on the input */
    struct table withheld; /* those of them, and parameters, that it does not delegate */
};

struct comparison {
    struct arena *arena;
    const struct judged_input *actual;
    struct table ran;         /* of struct rule, by id */
    struct table lone_layers; /* by layer and stage */
};

static const struct lone_layer *lone_layer_of(struct comparison *at, const struct layer *layer,
                                              struct str stage);

static bool delegates(const struct lone_layer *lone, struct str id)
{
    const struct layered_policy *layered = lone->layered;

    return settings_match(&layered->configs[layered->layers.count - 1].delegated, id);
}

/* A layer cannot hand on what its bases keep. */
static void withhold_unless_delegated(struct comparison *at, struct lone_layer *lone, struct str id)
{
    const struct layer *layer = lone->layer;
    struct str stage = lone->layered->settings.stage;
    bool is_withheld = !delegates(lone, id);

    for (size_t i = 0; !is_withheld && i < layer->bases.count; i++)
        is_withheld =
            table_get(&lone_layer_of(at, layer->bases.items[i].layer, stage)->withheld, id);
    if (is_withheld)
        table_add(&lone->withheld, id);
}

static struct str param_id(struct arena *arena, const struct definition *param)
{
    return str_format(arena, "%.*s.%.*s", STR_ARG(param->pack->name),
                      STR_ARG(param->declaration->name.text));
}

/* Those of a pack and of all that it imports. */
static struct definition_list params_read_by(struct arena *arena, const struct pack *pack)
{
    struct pack_list imports = pack_imports(arena, pack);
    struct definition_list params = {0};

    for (size_t i = 0; i <= imports.count; i++) {
        const struct pack *each = i ? imports.items[i - 1] : pack;

        for (size_t j = 0; j < each->parameters.count; j++)
            LIST_PUSH(arena, &params, each->parameters.items[j]);
    }
    return params;
}

static const struct lone_layer *lone_layer_of(struct comparison *at, const struct layer *layer,
                                              struct str stage)
{
    struct lone_layer *lone = table_ensure(
        &at->lone_layers, str_format(at->arena, "%p %.*s", (const void *)layer, STR_ARG(stage)),
        sizeof *lone);
    const struct pack *last = NULL;

    if (lone->layer)
        return lone;
    *lone = (struct lone_layer){
        layer, layered_policy_of_one(at->arena, at->actual->layered, layer, stage.len > 0),
        .withheld = {.arena = at->arena}};
    if (lone->layered)
        lone->rules = policy_rules_for(lone->layered->policy, at->actual->input);
    for (size_t i = 0; i < lone->rules.count; i++) {
        const struct rule *rule = lone->rules.items[i];

        withhold_unless_delegated(at, lone, rule->info.id);
        if (rule->pack == last || !table_get(&lone->withheld, rule->info.id))
            continue;
        last = rule->pack;
        struct definition_list params = params_read_by(at->arena, last);
        for (size_t j = 0; j < params.count; j++)
            withhold_unless_delegated(at, lone, param_id(at->arena, params.items[j]));
    }
    return lone;
}

static struct str given_text(struct arena *arena, const struct definition *param)
{
    struct buffer text = {.arena = arena};

    if (param->given)
        show_json(&text, param->given, SHOW_SECRETS);
    return buffer_text(&text);
}

static bool pack_is_kept(const struct comparison *at, const struct lone_layer *lone,
                         const struct pack *wanted, const struct pack *actual)
{
    struct digest texts[] = {digest_pack_text(at->arena, wanted),
                             digest_pack_text(at->arena, actual)};
    struct definition_list wanted_params = params_read_by(at->arena, wanted);
    struct definition_list actual_params = params_read_by(at->arena, actual);
    struct table given = {.arena = at->arena};

    if (strcmp(texts[0].hex, texts[1].hex) != 0 || (actual->unasked && !wanted->unasked))
        return false;
    for (size_t i = 0; i < actual_params.count; i++)
        *table_slot(&given, param_id(at->arena, actual_params.items[i])) = actual_params.items[i];
    for (size_t i = 0; i < wanted_params.count; i++) {
        struct str id = param_id(at->arena, wanted_params.items[i]);
        const struct definition *param = table_get(&given, id);

        if (table_get(&lone->withheld, id) &&
            (!param || !str_equal(given_text(at->arena, wanted_params.items[i]),
                                  given_text(at->arena, param))))
            return false;
    }
    return true;
}

/* A severity that the rule computes may be any, so only `error` is sure to be no lower. */
static bool severity_is_kept(const struct rule *wanted, const struct rule *actual)
{
    enum severity lowest = wanted->severity_is_given ? wanted->severity : SEVERITY_ERROR;

    if (!actual->severity_is_given)
        return !wanted->severity_is_given;
    severity_parse(expr_literal_text(rule_severity_expr(wanted)), &lowest);
    return actual->severity >= lowest;
}

static bool rules_are_kept(const struct comparison *at, const struct lone_layer *lone)
{
    const struct pack *last = NULL;

    for (size_t i = 0; i < lone->rules.count; i++) {
        const struct rule *wanted = lone->rules.items[i];
        const struct rule *actual = table_get(&at->ran, wanted->info.id);

        if (!table_get(&lone->withheld, wanted->info.id))
            continue;
        if (!actual || (wanted->required && !actual->required) ||
            !severity_is_kept(wanted, actual) ||
            (wanted->pack != last && !pack_is_kept(at, lone, wanted->pack, actual->pack)))
            return false;
        last = wanted->pack;
    }
    return true;
}

static bool pin_is_kept(struct str wanted, struct str actual, bool is_replaced)
{
    return !wanted.len || (!is_replaced && str_equal(wanted, actual));
}

static bool settings_are_kept(const struct comparison *at, const struct lone_layer *lone)
{
    const struct settings *wanted = &lone->layered->settings;
    const struct settings *actual = &at->actual->layered->settings;
    bool is_replaced = at->actual->flags_name_history;

    return !lone->withheld.count ||
           (actual->fail_on <= wanted->fail_on && (actual->strict || !wanted->strict) &&
            pin_is_kept(wanted->verdicts.folder_pin, actual->verdicts.folder_pin, is_replaced) &&
            pin_is_kept(wanted->verdicts.key_pin, actual->verdicts.key_pin, is_replaced));
}

/* The one finding that belongs to no rule stands for all the rules that it leaves in doubt. */
static bool is_withheld(const struct lone_layer *lone, const struct rule_info *rule)
{
    return rule == &rule_json_alone ? lone->withheld.count && !delegates(lone, rule->id)
                                    : table_get(&lone->withheld, rule->id) != NULL;
}

/* Takes back what was waived of the withheld rules, and lets the layer alone waive it again. */
static bool waivers_are_its_own(const struct comparison *at, const struct lone_layer *lone)
{
    const struct input_result *result = at->actual->result;
    struct input_result again = {
        .scope = result->scope, .kind = result->kind, .changes_digest = result->changes_digest};

    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding finding = result->findings.items[i];

        if (finding.outcome != OUTCOME_WAIVED || !is_withheld(lone, finding.rule))
            continue;
        finding.outcome = finding.waived_outcome;
        finding.waiver = NULL;
        finding.blocks = true;
        LIST_PUSH(at->arena, &again.findings, finding);
    }
    if (!again.findings.count)
        return true;
    if (!waivers_apply(at->arena, lone->layered->waivers, at->actual->input, &again))
        return false;
    approvals_apply(at->arena, &lone->layered->waiver_settings.approvers, at->actual->approvals,
                    &again);
    return !again.summary.blocking;
}

/* Whether the run was in the stage that the layer's `roots` give the environment, if they do. */
static bool stage_is_kept(const struct comparison *at, const struct lone_layer *lone)
{
    const struct input_scope *scope = &at->actual->result->scope;
    struct setting stage = project_listed_stage(at->arena, &lone->layered->layers, scope->real_root,
                                                scope->environment);

    return !stage.text.len || str_equal(stage.text, scope->stage);
}

static bool ran_whole(struct comparison *at, const struct layer *layer, struct str stage)
{
    const struct lone_layer *lone = lone_layer_of(at, layer, stage);

    return lone->layered && stage_is_kept(at, lone) && settings_are_kept(at, lone) &&
           rules_are_kept(at, lone) && waivers_are_its_own(at, lone);
}

struct whole_layer_list whole_layers(const struct judged_input *judgement)
{
    const struct layered_policy *layered = judgement->layered;
    struct arena *arena = judgement->input->arena;
    struct comparison at = {arena, judgement, {.arena = arena}, {.arena = arena}};
    struct rule_list ran = policy_rules_for(layered->policy, judgement->input);
    struct str stage = layered->settings.stage;
    struct whole_layer_list whole = {0};

    for (size_t i = 0; i < ran.count; i++)
        *table_slot(&at.ran, ran.items[i]->info.id) = ran.items[i];
    for (size_t i = 0; i < layered->layers.count; i++) {
        const struct layer *layer = layered->layers.items[i];

        if (ran_whole(&at, layer, stage))
            LIST_PUSH(arena, &whole,
                      (struct whole_layer){
                          layer, stage.len && !ran_whole(&at, layer, STR("")) ? stage : STR("")});
    }
    return whole;
}
