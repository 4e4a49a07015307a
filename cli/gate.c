#include "cli/gate.h"

#include <unistd.h>

#include "checker/changes.h"
#include "checker/explain/explain.h"
#include "checker/records.h"
#include "checker/waivers/baseline.h"
#include "core/disk.h"
#include "core/text.h"
#include "inputs/open.h"
#include "inputs/schema/schema.h"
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
        .schema = schema_of(context),
    };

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

static void read_config(struct gate *gate)
{
    struct context *context = gate->context;
    struct str path = flag_text(&context->arguments, FLAG_CONFIG);
    struct str stage = gate->settings.stage;
    struct config config = {0};

    if (!path.len && !config_find(context->arena, &path, context->diags))
        return;
    if (path.len)
        config_read(context->arena, path, stage, &config, context->diags);
    else if (stage.len)
        diag_error_in(context->diags, STR(""),
                      "--stage needs a configuration, and no " CONFIG_NAME " was found");
    config_underlay(context->arena, &config, &gate->settings);
    gate->waiver_settings = config.waivers;
    /* A new baseline lists all that the one before it did, and that is still found. */
    if (flag_is_set(&context->arguments, FLAG_WRITE_BASELINE))
        gate->waiver_settings.baseline = STR("");
    else if (flag_is_set(&context->arguments, FLAG_BASELINE))
        gate->waiver_settings.baseline = flag_text(&context->arguments, FLAG_BASELINE);
}

struct gate *gate_open(struct context *context)
{
    struct gate *gate = NEW(context->arena, struct gate);

    gate->context = context;
    gate->explanations.arena = context->arena;
    for (size_t i = 0; i < context->arguments.flags.count; i++)
        add_flag(context, &gate->settings, context->arguments.flags.items[i]);
    read_config(gate);
    if (gate->settings.fail_on == SEVERITY_OFF)
        gate->settings.fail_on = SEVERITY_ERROR;
    gate->input_options = options_of_flags(context);
    gate->input_options.history = history_of(context, &gate->settings.verdicts);
    if (clock_read(&gate->clock, context->diags) && !context->diags->errors)
        gate->policy = policy_load(context->arena, &gate->settings, context->diags);
    if (gate->policy)
        gate->waivers = waivers_load(context->arena, &gate->waiver_settings, gate->policy,
                                     gate->clock.latest, context->diags);
    if (!gate->waivers)
        return NULL;
    gate->results.policy_digest = waivers_policy_digest(gate->waivers);
    gate->results.stage = gate->settings.stage;
    return gate;
}

struct gate *gate_fork(const struct gate *gate, struct context *context)
{
    struct gate *fork = arena_copy(context->arena, gate, sizeof *gate);

    fork->context = context;
    fork->waivers = waivers_fork(context->arena, gate->waivers);
    fork->results = (struct results){.policy_digest = gate->results.policy_digest,
                                     .stage = gate->results.stage};
    return fork;
}

struct input_result *gate_assess(const struct gate *gate, struct arena *arena, struct input *input)
{
    /* A verdict lists the files that apply reads again, also when no rule asks for source. */
    if (gate->keeps_records)
        input_source(input);
    struct input_result *result = judge(arena, gate->policy, input, NULL);

    if (result && flag_is_set(&gate->context->arguments, FLAG_CHANGES_DIGEST))
        result->changes_digest = changes_digest(input);
    if (!result || !waivers_apply(arena, gate->waivers, input, result) ||
        (gate->keeps_records && !records_gather(arena, gate->policy, input, result)))
        return NULL;
    return input->diags->errors ? NULL : result;
}

struct input_result *gate_judge(struct gate *gate, struct input *input)
{
    struct arena *arena = gate->context->arena;
    struct input_result *result = gate_assess(gate, arena, input);

    if (result)
        LIST_PUSH(arena, &gate->results.inputs, result);
    return result;
}

bool gate_close(struct gate *gate)
{
    struct context *context = gate->context;
    struct str path = flag_text(&context->arguments, FLAG_WRITE_BASELINE);
    struct buffer note = {.arena = context->arena};
    size_t count;

    waivers_collect(context->arena, gate->waivers, &gate->results);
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

static void explain(struct gate *gate, struct input *input)
{
    const struct arguments *arguments = &gate->context->arguments;

    for (size_t i = 0; i < arguments->flags.count; i++)
        if (arguments->flags.items[i].id == FLAG_EXPLAIN)
            explain_rules(&gate->explanations, gate->policy, input, arguments->flags.items[i].text,
                          flag_is_set(arguments, FLAG_VERBOSE) ? MOST_ALIKE_VERBOSE : MOST_ALIKE);
}

struct input_result *gate_judge_path(struct gate *gate, struct str path)
{
    struct arena *arena = arena_sibling(gate->context->arena);
    struct diags diags = {.arena = arena};
    struct input *input = input_open(arena, path, &gate->input_options, &diags);
    bool is_open = input && !diags.errors;
    struct input_result *result = is_open ? gate_judge(gate, input) : NULL;

    diags_append(gate->context->diags, &diags);
    if (is_open)
        explain(gate, input);
    arena_free(arena);
    return result;
}
