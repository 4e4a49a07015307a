#include "cli/gate.h"

#include <unistd.h>

#include "checker/changes/digest.h"
#include "checker/changes/plan_changes.h"
#include "checker/explain/explain.h"
#include "checker/facts.h"
#include "checker/records.h"
#include "checker/waivers/baseline.h"
#include "cli/layer_pins.h"
#include "core/disk.h"
#include "core/text.h"
#include "core/thread_pool.h"
#include "inputs/open.h"
#include "inputs/schema/schema.h"
#include "inputs/searched_folders.h"
#include "reports/verdict/history.h"

/* How often an explanation shows a clause ending in one way, without and with --verbose. */
enum { MOST_ALIKE = 10, MOST_ALIKE_VERBOSE = 10000 };

static void add_param(struct context *context, struct settings *settings, struct str text)
{
    if (str_find(text, STR("=")) == STR_NOT_FOUND) {
        diag_error_in(context->diags, STR(""), "--param takes PACK.NAME=VALUE");
        return;
    }
    struct str name = str_take(&text, '=');
    LIST_PUSH(context->arena, &settings->params,
              (struct param_setting){.name = {name}, .text = text});
}

static void add_flag(struct context *context, struct settings *settings, struct given_flag flag)
{
    struct setting setting = {flag.text};

    if (flag.id == FLAG_POLICY)
        LIST_PUSH(context->arena, &settings->policies, setting);
    else if (flag.id == FLAG_PACK)
        LIST_PUSH(context->arena, &settings->packs, setting);
    else if (flag.id == FLAG_RULE)
        LIST_PUSH(context->arena, &settings->rules, setting);
    else if (flag.id == FLAG_CONTROL)
        LIST_PUSH(context->arena, &settings->controls, setting);
    else if (flag.id == FLAG_STAGE)
        settings->stage = flag.text;
    else if (flag.id == FLAG_STRICT)
        settings->strict = true;
    else if (flag.id == FLAG_PARAM)
        add_param(context, settings, flag.text);
    else if (flag.id == FLAG_FAIL_ON &&
             (!severity_parse(flag.text, &settings->fail_on) || settings->fail_on == SEVERITY_OFF))
        diag_error_in(context->diags, STR(""), "--fail-on takes error, warning or note");
}

static const struct value *history_of(struct context *context,
                                      const struct verdict_settings *configured)
{
    const struct arguments *arguments = &context->arguments;
    struct str folder = flag_text_or(arguments, FLAG_HISTORY, configured->folder);
    struct str reference = flag_text_or(arguments, FLAG_HISTORY_KEY, configured->key);
    const struct key *key = NULL;

    if (flag_is_set(arguments, FLAG_HISTORY_KEY) && !folder.len)
        diag_error_in(context->diags, STR(""), "--history-key needs --history DIR");
    /* The configured folder is made along with its first verdict. */
    if (folder.len && !flag_is_set(arguments, FLAG_HISTORY) &&
        disk_kind(context->arena, folder) == DISK_MISSING)
        return value_tuple(context->arena, &(struct value_list){0});
    if (!folder.len ||
        (reference.len && !(key = key_load(context->arena, reference, KEY_PUBLIC, context->diags))))
        return NULL;
    return history_read(context->arena, folder, key, context->diags);
}

static const struct schema *schema_of(struct context *context)
{
    struct str_list paths = flag_texts(context->arena, &context->arguments, FLAG_SCHEMA);

    return paths.count ? schema_load(context->arena, &paths, true, context->diags) : NULL;
}

static struct input_options options_of_flags(struct context *context)
{
    const struct arguments *arguments = &context->arguments;
    struct input_options options = {
        .accepts_state = flag_is_set(arguments, FLAG_STATE),
        .source_folder = flag_text(arguments, FLAG_SOURCE),
        .finds_source = !flag_is_set(arguments, FLAG_NO_SOURCE),
        .via = flag_text(arguments, FLAG_VIA),
        .environment = context->environment,
        .searched = searched_folders_new(context->arena),
        .schema = schema_of(context),
    };
    struct str_list facts = flag_texts(context->arena, arguments, FLAG_FACT);

    facts_from_flags(context->arena, &facts, &options, context->diags);
    for (size_t i = 0; i < arguments->flags.count; i++) {
        struct given_flag flag = arguments->flags.items[i];

        if (flag.id == FLAG_VAR || flag.id == FLAG_VAR_FILE)
            LIST_PUSH(context->arena, &options.variables,
                      (struct variable_flag){flag.id == FLAG_VAR_FILE, flag.text});
    }
    return options;
}

struct input_options input_options_of(struct context *context)
{
    struct input_options options = options_of_flags(context);

    options.history = history_of(context, &(struct verdict_settings){0});
    return options;
}

struct project *project_of_flags(struct context *context)
{
    const struct arguments *arguments = &context->arguments;
    struct project_settings settings = {
        .overrides =
            {.baseline = flag_text(arguments, FLAG_BASELINE),
             /* A new baseline lists all that the one before it did, and that is still found. */
             .ignores_baselines = flag_is_set(arguments, FLAG_WRITE_BASELINE)},
        .configs = flag_texts(context->arena, arguments, FLAG_CONFIG),
        .excluded = flag_texts(context->arena, arguments, FLAG_EXCLUDE),
        .environment = flag_text(arguments, FLAG_ENVIRONMENT),
    };

    for (size_t i = 0; i < arguments->flags.count; i++)
        add_flag(context, &settings.overrides.settings, arguments->flags.items[i]);
    return project_new(context->arena, &settings);
}

static void take_policy(struct gate *gate, const struct placement *placement)
{
    gate->placement = *placement;
    gate->settings = placement->layered->settings;
    gate->policy = placement->layered->policy;
    gate->results.policy_digest = placement->scope.policy_digest;
    gate->results.stage = placement->scope.stage;
}

bool gate_move(struct gate *gate, struct str path, struct str environment)
{
    struct placement placement;

    if (!project_place_path(gate->project, path, &gate->input_options, environment, &placement,
                            gate->context->diags))
        return false;
    take_policy(gate, &placement);
    return true;
}

void gate_refuse_own_approval(const struct gate *gate, const struct key *key)
{
    const struct signed_approval *own =
        approvals_signed_by(gate->context->arena, &gate->approvals, key);

    if (own)
        diag_error_in(gate->context->diags, own->name,
                      "the key that signs verdicts cannot approve");
}

static void read_approvals(struct gate *gate)
{
    struct context *context = gate->context;
    struct str_list paths = flag_texts(context->arena, &context->arguments, FLAG_APPROVAL);
    struct str key = gate->settings.verdicts.key;

    for (size_t i = 0; i < paths.count; i++)
        approvals_add_file(context->arena, paths.items[i], &gate->approvals, context->diags);
    if (paths.count && key.len)
        gate_refuse_own_approval(gate, key_load(context->arena, key, KEY_PUBLIC, context->diags));
}

struct gate *gate_open_at(struct context *context, struct str path, struct str terraform_folder)
{
    struct gate *gate = NEW(context->arena, struct gate);

    gate->context = context;
    gate->explanations.arena = gate->diagnosed.arena = context->arena;
    gate->project = project_of_flags(context);
    gate->input_options = options_of_flags(context);
    gate->input_options.working_folder = terraform_folder;
    if (!clock_read(&gate->clock, context->diags) || context->diags->errors)
        return NULL;
    gate->project->settings.overrides.now = gate->clock.latest;
    if (!gate_move(gate, path, gate->project->settings.environment))
        return NULL;
    gate->input_options.history = history_of(context, &gate->settings.verdicts);
    read_approvals(gate);
    return context->diags->errors ? NULL : gate;
}

struct gate *gate_open(struct context *context)
{
    return gate_open_at(context, STR("."), STR(""));
}

void gate_ask_for_changes(struct gate *gate, const struct output_list *outputs)
{
    bool verbose = flag_is_set(&gate->context->arguments, FLAG_VERBOSE);

    for (size_t i = 0; i < outputs->count; i++)
        report_ask_for_changes(outputs->items[i].format, verbose, &gate->results,
                               &gate->change_limits);
}

struct gate *gate_fork(const struct gate *gate, struct context *context)
{
    struct gate *fork = arena_copy(context->arena, gate, sizeof *gate);

    fork->context = context;
    fork->waivers = (struct waivers_list){0};
    fork->diagnosed = (struct table){.arena = context->arena};
    fork->results = (struct results){.policy_digest = gate->results.policy_digest,
                                     .stage = gate->results.stage};
    return fork;
}

struct assessment {
    struct arena *arena;
    struct placement *placement;
    struct input *input;
    struct input_result *result;
    struct digest changes;
};

static void judge_or_stretch(void *state, size_t thread, size_t piece)
{
    struct assessment *assessment = state;

    (void)thread;
    if (piece == 0)
        assessment->result =
            project_judge(assessment->arena, assessment->placement, assessment->input);
    else
        assessment->changes = digest_stretch(assessment->changes);
}

/* Stretching the digest of the changes takes about as long as the rules, so another core does it.
 */
static struct input_result *judge_with_digest(struct arena *arena, struct placement *placement,
                                              struct input *input)
{
    struct assessment assessment = {arena, placement, input,
                                    .changes = changes_plain_digest(input)};

    if (input->diags->errors)
        return NULL;
    thread_pool_run(arena, thread_pool_cores(2),
                    (struct job){judge_or_stretch, &assessment, assessment.changes.hex[0] ? 2 : 1,
                                 .is_brief = true});
    /* Should scrypt have failed, trying again reports it. */
    if (assessment.result)
        assessment.result->changes_digest =
            assessment.changes.hex[0] ? assessment.changes : changes_digest(input);
    return assessment.result;
}

struct input_result *gate_assess(const struct gate *gate, struct arena *arena, struct input *input,
                                 struct placement *placement)
{
    if (!placement->layered && !project_place(gate->project, input, placement))
        return NULL;
    /* A verdict lists the files that apply reads again, also when no rule asks for source. */
    if (gate->keeps_records)
        input_source(input);
    const struct arguments *arguments = &gate->context->arguments;
    bool needs_digest =
        gate->keeps_records || gate->approvals.count || flag_is_set(arguments, FLAG_CHANGES_DIGEST);
    struct input_result *result = needs_digest ? judge_with_digest(arena, placement, input)
                                               : project_judge(arena, placement, input);

    if (!result)
        return NULL;
    struct approval_list approvals =
        approvals_honour(arena, &gate->approvals, &placement->layered->waiver_settings.approvers,
                         gate->clock.latest, result, input->diags);
    if (gate->keeps_records && records_gather(arena, placement->layered->policy, input, result))
        layers_record(arena,
                      &(struct judged_input){placement->layered, input, result, &approvals,
                                             flag_is_set(arguments, FLAG_HISTORY) ||
                                                 flag_is_set(arguments, FLAG_HISTORY_KEY)},
                      result);
    if (input->diags->errors)
        return NULL;
    plan_changes_list(arena, input, gate->change_limits, result);
    return result;
}

static void add_result(struct gate *gate, const struct layered_policy *layered,
                       struct input_result *result)
{
    struct arena *arena = gate->context->arena;
    size_t known = 0;

    if (!gate->results.inputs.count)
        take_policy(gate, &(struct placement){NULL, result->scope, layered});
    while (known < gate->waivers.count && gate->waivers.items[known] != layered->waivers)
        known++;
    if (known == gate->waivers.count)
        LIST_PUSH(arena, &gate->waivers, layered->waivers);
    LIST_PUSH(arena, &gate->results.inputs, result);
}

struct input_result *gate_judge(struct gate *gate, struct input *input,
                                const struct deployment *deployment)
{
    struct placement placement = {deployment};
    struct input_result *result = gate_assess(gate, gate->context->arena, input, &placement);

    if (result)
        add_result(gate, placement.layered, result);
    return result;
}

bool gate_close(struct gate *gate)
{
    struct context *context = gate->context;
    struct str path = flag_text(&context->arguments, FLAG_WRITE_BASELINE);
    struct buffer note = {.arena = context->arena};
    size_t count;

    gate->results.time = gate->clock.stated;
    waivers_collect(context->arena, &gate->waivers, &gate->results);
    if (!path.len)
        return true;
    if (!baseline_write(context->arena, path, &gate->results, &count, context->diags))
        return false;
    buffer_format(&note, "wrote %zu finding%s to ", count, count == 1 ? "" : "s");
    text_add_printable(&note, path);
    buffer_add_char(&note, '\n');
    (void)disk_write_all(STDERR_FILENO, buffer_text(&note));
    return true;
}

static void explain(const struct gate *gate, struct buffer *out, struct policy *policy,
                    struct input *input)
{
    const struct arguments *arguments = &gate->context->arguments;

    for (size_t i = 0; i < arguments->flags.count; i++)
        if (arguments->flags.items[i].id == FLAG_EXPLAIN)
            explain_rules(out, policy, input, arguments->flags.items[i].text,
                          flag_is_set(arguments, FLAG_VERBOSE) ? MOST_ALIKE_VERBOSE : MOST_ALIKE);
}

/* Roots share modules and layers, and environments share all but their variables. */
static void pass_on_new(struct gate *gate, const struct diags *diags)
{
    for (size_t i = 0; i < diags->list.count; i++) {
        struct diag *diag = &diags->list.items[i];
        struct buffer text = {.arena = gate->context->arena};

        diag_render(&text, diag, false);
        if (table_add(&gate->diagnosed, buffer_text(&text)))
            diags_append(gate->context->diags,
                         &(struct diags){diags->arena, {diag, 1, 1}, diag->is_error});
    }
}

struct input_options *gate_options_for(const struct gate *gate, struct worker *worker,
                                       const struct deployment *deployment)
{
    const struct input_options *shared = &gate->input_options;
    struct input_options *own = arena_copy(
        worker->scratch,
        deployment ? deployment_options(worker->scratch, shared, deployment) : shared, sizeof *own);

    own->compiled = worker->compiled;
    return own;
}

struct judged {
    struct input_result *result; /* NULL after an error */
    const struct layered_policy *layered;
    struct diags diags;
    struct buffer explanation;
};

struct judging {
    const struct gate *gate;
    const struct operand *operands;
    struct judged *each;
};

static void judge_operand(void *state, struct worker *worker, size_t index)
{
    const struct judging *judging = state;
    const struct operand *operand = &judging->operands[index];
    struct judged *judged = &judging->each[index];
    struct arena *kept = worker->store.kept.arena;
    struct diags diags = {.arena = worker->scratch};
    struct placement placement = {operand->deployment};
    struct input_options *options = gate_options_for(judging->gate, worker, operand->deployment);

    options->may_skip_all = operand->may_skip_all;
    struct input *input = input_open(worker->scratch, operand->path, options, &diags);
    if (input && !diags.errors)
        judged->result = gate_assess(judging->gate, kept, input, &placement);
    if (judged->result && operand->name.len)
        judged->result->path = operand->name;
    judged->layered = placement.layered;
    judged->diags.arena = judged->explanation.arena = kept;
    diags_append(&judged->diags, &diags);
    if (placement.layered)
        explain(judging->gate, &judged->explanation, placement.layered->policy, input);
}

void gate_judge_all(struct gate *gate, const struct operand_list *operands)
{
    struct arena *arena = gate->context->arena;
    struct judging judging = {gate, operands->items,
                              NEW_ARRAY(arena, struct judged, operands->count)};
    struct workers workers = workers_new(gate->context);

    workers_run(arena, &workers, (struct work){judge_operand, &judging, operands->count});
    for (size_t i = 0; i < operands->count; i++) {
        struct judged *judged = &judging.each[i];

        if (judged->result)
            add_result(gate, judged->layered, judged->result);
        pass_on_new(gate, &judged->diags);
        buffer_add(&gate->explanations, buffer_text(&judged->explanation));
    }
}
