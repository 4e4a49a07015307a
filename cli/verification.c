#include "cli/verification.h"

#include "checker/project/selection.h"
#include "cli/gate.h"
#include "cli/layer_pins.h"
#include "cli/plan_files.h"
#include "cli/terraform_flags.h"
#include "core/disk.h"
#include "core/text.h"
#include "inputs/open.h"
#include "reports/verdict/history.h"
#include "reports/verdict/mismatch.h"

/* How far the clocks of the signing and the verifying machine may differ. */
enum { CLOCK_SKEW_SECONDS = 300 };

struct verification {
    struct context *context;
    struct arena *arena;
    struct clock clock;
    const struct key *key;    /* or NULL */
    struct str policy_sha256; /* or empty */
    int64_t max_age;          /* counts if the flag is set */

    const struct gate *gate; /* with the policy at hand; NULL until one is needed */

    struct str verdict_path;
    struct str path;
    bool is_source;
    const struct deployment *deployment; /* of source, when the flags choose one */
    struct str bytes;                    /* of any other input, read once */
    struct digest digest;                /* of the input */
    struct str
        files_folder; /* where the files that a saved plan reads are; empty to look for them */
    struct str terraform_folder; /* that -chdir names; or empty */
    struct verdict verdict;
    struct digest verdict_file;
    struct str refusal; /* the link that broke, and how */
};

PRINTF_LIKE(3, 4)
static bool refuse(struct verification *at, const char *link, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    at->refusal =
        str_format(at->arena, "%s: %s", link, str_vformat(at->arena, format, arguments).ptr);
    va_end(arguments);
    return false;
}

static struct str input_operand(const struct arguments *arguments)
{
    const struct str_list *operands = &arguments->operands;

    return operands->count ? operands->items[operands->count - 1] : STR(DEFAULT_PLAN);
}

/* NULL after an error. */
static const struct gate *policy_at_hand(struct verification *at)
{
    if (!at->gate)
        at->gate =
            gate_open_at(at->context, input_operand(&at->context->arguments), at->terraform_folder);
    return at->gate;
}

/* Whoever pins the policy does not trust the configuration, and so not the key that it names. */
static bool has_pin(const struct arguments *arguments)
{
    return flag_is_set(arguments, FLAG_POLICY_SHA256) || flag_is_set(arguments, FLAG_LAYER_SHA256);
}

static struct str public_key_of(struct verification *at)
{
    const struct arguments *arguments = &at->context->arguments;

    if (flag_is_set(arguments, FLAG_KEY) || has_pin(arguments) || !policy_at_hand(at))
        return flag_text(arguments, FLAG_KEY);
    return at->gate->settings.verdicts.key;
}

static bool read_flags(struct verification *at)
{
    const struct arguments *arguments = &at->context->arguments;
    struct diags *diags = at->context->diags;
    struct str key = public_key_of(at);
    struct str max_age = flag_text(arguments, FLAG_MAX_AGE);

    at->policy_sha256 = flag_text(arguments, FLAG_POLICY_SHA256);
    str_skip(&at->policy_sha256, STR("sha256:"));
    if (flag_is_set(arguments, FLAG_POLICY_SHA256) && !digest_is_hex(at->policy_sha256))
        diag_error_in(diags, STR(""), "--policy-sha256 takes 64 digits from 0-9 and a-f");
    layer_pins_check(arguments, diags);
    if (max_age.len && !duration_parse(max_age, &at->max_age))
        diag_error_in(diags, STR(""), "--max-age takes a time such as 90s, 30m, 2h or 7d");
    if (max_age.len && !key.len)
        diag_error_in(diags, STR(""), "--max-age needs --key: anybody can edit an unsigned time");
    if (key.len)
        at->key = key_load(at->arena, key, KEY_PUBLIC, diags);
    return clock_read(&at->clock, diags) && !diags->errors;
}

static bool signature_holds(struct verification *at)
{
    struct str path = at->verdict_path;
    const char *problem;
    struct str text;

    if (!disk_read(at->arena, path, &text, at->context->diags))
        return false;
    at->verdict_file = verdict_file_digest(at->arena, text);
    enum verdict_reading reading = verdict_read(at->arena, text, at->key, &at->verdict, &problem);
    if (reading == VERDICT_MALFORMED)
        diag_error_in(at->context->diags, path, "%s", problem);
    return reading == VERDICT_UNPROVEN ? refuse(at, "signature", "%s", problem)
                                       : reading == VERDICT_READ;
}

/* As `check --verdict` opened it: with the files of the environment that the flags name. */
static const struct input_options *options_for_source(struct verification *at,
                                                      const struct input_options *options)
{
    const struct arguments *arguments = &at->context->arguments;

    if (!(flag_is_set(arguments, FLAG_ENVIRONMENT) || flag_is_set(arguments, FLAG_VAR_FILE)) ||
        disk_kind(at->arena, at->path) != DISK_FOLDER)
        return options;
    struct selection *selection = selection_new(
        at->gate ? at->gate->project : project_of_flags(at->context), options, at->context->diags);

    selection_add_as_it_stands(selection, at->path);
    selection_finish(selection);
    at->deployment = selection->deployments.items;
    return at->deployment ? deployment_options(at->arena, options, at->deployment) : options;
}

static struct input *open_input(struct verification *at, const struct input_options *options)
{
    struct diags *diags = at->context->diags;
    struct input *input =
        at->is_source ? input_open(at->arena, at->path, options_for_source(at, options), diags)
                      : input_open_bytes(at->arena, at->path, at->bytes, options, diags);

    return diags->errors ? NULL : input;
}

static bool find_digest(struct verification *at)
{
    at->digest = digest_of(at->bytes);
    if (!at->is_source)
        return true;
    struct input_options *options = NEW(at->arena, struct input_options);
    *options = input_options_of(at->context);
    const struct input *input = open_input(at, options);
    if (input)
        at->digest = input->digest;
    return input;
}

static bool read_input(struct verification *at)
{
    at->path = input_operand(&at->context->arguments);
    at->is_source = input_is_source(at->arena, at->path);
    return (at->is_source || disk_read(at->arena, at->path, &at->bytes, at->context->diags)) &&
           find_digest(at);
}

/* A file, or a folder that holds the verdict. Empty after an error. */
static struct str place_of_verdict(struct verification *at)
{
    const struct arguments *arguments = &at->context->arguments;
    struct diags *diags = at->context->diags;

    if (arguments->operands.count == 2)
        return arguments->operands.items[0];
    if (!policy_at_hand(at))
        return STR("");
    struct str folder = flag_text_or(arguments, FLAG_HISTORY, at->gate->settings.verdicts.folder);
    if (!folder.len)
        diag_hint(diags, diag_error_in(diags, STR(""), "too few arguments"),
                  "give VERDICT PLAN, or set verdicts.folder in the configuration");
    return folder;
}

static bool find_verdict(struct verification *at, struct str place)
{
    enum disk_kind kind = disk_kind(at->arena, place);
    struct str policy = at->policy_sha256;

    if (at->context->arguments.operands.count == 2 && kind != DISK_FOLDER) {
        at->verdict_path = place;
        return true;
    }
    if (!has_pin(&at->context->arguments)) {
        if (!policy_at_hand(at))
            return false;
        policy = str_of(at->gate->results.policy_digest.hex);
    }
    if (kind != DISK_MISSING)
        at->verdict_path =
            history_find(at->arena, place, str_of(at->digest.hex), policy, at->context->diags);
    return at->verdict_path.len ||
           refuse(at, "plan", "no verdict in %.*s is about these bytes", STR_ARG(place));
}

static bool plan_matches(struct verification *at)
{
    return str_is(at->verdict.subject, at->digest.hex) ||
           refuse(at, "plan", "%s", mismatch_of_input(at->arena, &at->verdict, &at->digest).ptr);
}

static struct str environment_of_verdict(const struct verification *at)
{
    return environment_name(value_member_text(at->verdict.predicate, STR("environment")));
}

/* Its waivers and its stage may be those of another. Version 1 recorded none, and had no such. */
static bool environment_matches(struct verification *at)
{
    struct str wanted = flag_text(&at->context->arguments, FLAG_ENVIRONMENT);

    return !wanted.len || !value_member(at->verdict.predicate, STR("environment")) ||
           str_equal(wanted, environment_of_verdict(at)) ||
           refuse(at, "environment", "the verdict was reached for %.*s, and not for %.*s",
                  STR_ARG(environment_of_verdict(at)), STR_ARG(wanted));
}

/* With the policy for the input's root in the verdict's environment. NULL after an error. */
static struct gate *fork_for_input(const struct verification *at)
{
    struct gate *gate = gate_fork(at->gate, at->context);
    struct str wanted = flag_text(&at->context->arguments, FLAG_ENVIRONMENT);

    gate->approvals = approvals_in_verdict(at->arena, &at->verdict);
    return gate_move(gate, at->path, wanted.len ? wanted : environment_of_verdict(at)) ? gate
                                                                                       : NULL;
}

/* NULL unless the policy at hand is the verdict's. */
static struct gate *open_gate(struct verification *at)
{
    struct gate *gate = policy_at_hand(at) ? fork_for_input(at) : NULL;

    if (!gate)
        return NULL;
    gate->results.policy_parts = policy_parts(at->arena, gate->policy);
    if (str_is(at->verdict.policy, gate->results.policy_digest.hex))
        return gate;
    refuse(at, "policy", "%s", mismatch_of_policy(at->arena, &at->verdict, &gate->results).ptr);
    return NULL;
}

/* With a pinned layer, --stage says only which stage the verdict must be for. */
static bool has_policy_flags(const struct arguments *arguments)
{
    bool pins_stage = flag_is_set(arguments, FLAG_LAYER_SHA256);

    for (size_t i = 0; i < arguments->flags.count; i++)
        if (flags[arguments->flags.items[i].id].groups & FLAGS_POLICY &&
            !(pins_stage && arguments->flags.items[i].id == FLAG_STAGE))
            return true;
    return false;
}

static bool policy_matches(struct verification *at)
{
    if (!has_pin(&at->context->arguments))
        return open_gate(at);
    if (at->policy_sha256.len && !str_equal(at->verdict.policy, at->policy_sha256))
        return refuse(at, "policy", "%s", mismatch_of_pin(at->arena, &at->verdict).ptr);
    return !has_policy_flags(&at->context->arguments) || open_gate(at);
}

static bool layers_ran_whole(struct verification *at, const struct verdict *verdict)
{
    struct str why = layer_pins_refusal(at->arena, &at->context->arguments, verdict);

    return !why.len || refuse(at, "layer", "%.*s", STR_ARG(why));
}

static bool approvals_are_independent(struct verification *at)
{
    struct signed_approval_list approvals = approvals_in_verdict(at->arena, &at->verdict);

    return !approvals_signed_by(at->arena, &approvals, at->key) ||
           refuse(at, "approval", "the key that signs verdicts cannot approve");
}

static bool result_passes(struct verification *at)
{
    return at->verdict.passed ||
           refuse(at, "result", "%s", mismatch_of_result(at->arena, &at->verdict).ptr);
}

static bool is_unused(const struct value *waiver)
{
    const struct value *uses = value_member(waiver, STR("uses"));

    return uses && uses->kind == VALUE_NUMBER && number_compare(uses->number, number_of(0)) == 0;
}

static bool waivers_hold(struct verification *at)
{
    struct items waivers = value_items(value_member(at->verdict.predicate, STR("waivers")));

    for (size_t i = 0; i < waivers.count; i++) {
        struct str expires = value_member_text(waivers.at[i], STR("expires"));
        struct str rule = value_member_text(waivers.at[i], STR("rule"));

        if (expires.len && !is_unused(waivers.at[i]) &&
            day_is_over(at->arena, expires, at->clock.latest))
            return refuse(at, "waiver", "the waiver of %.*s expired after %.*s", STR_ARG(rule),
                          STR_ARG(expires));
    }
    return true;
}

static bool age_fits(struct verification *at)
{
    struct str max_age = flag_text(&at->context->arguments, FLAG_MAX_AGE);
    const char *time = time_text(at->arena, at->verdict.time).ptr;

    if (!max_age.len)
        return true;
    if (at->verdict.postdated || at->verdict.time > at->clock.real + CLOCK_SKEW_SECONDS)
        return refuse(at, "age", "the verdict was dated ahead, to %s", time);
    return at->clock.latest - at->verdict.time <= at->max_age ||
           refuse(at, "age", "the verdict of %s is older than %s", time, max_age.ptr);
}

static bool files_hold(struct verification *at)
{
    struct diags *diags = at->context->diags;

    if (at->is_source || !verdict_lists_files(at->arena, &at->verdict))
        return true;
    struct input_options *options = NEW(at->arena, struct input_options);
    *options = at->gate ? at->gate->input_options : input_options_of(at->context);
    options->files_folder = at->files_folder;
    struct str difference =
        plan_files_difference(at->arena, &at->verdict, at->path, at->bytes, options, diags);
    at->files_folder = options->files_folder;
    return !diags->errors && (!difference.len || refuse(at, "files", "%.*s", STR_ARG(difference)));
}

/* NULL after an error or a refusal. */
static struct gate *check_again(struct verification *at, const struct value *run)
{
    struct gate *gate = open_gate(at);

    if (!gate)
        return NULL;
    gate->keeps_records = true;
    gate->input_options.run = run;
    gate->input_options.may_skip_all = false;
    gate->input_options.reads_no_files = !verdict_lists_files(at->arena, &at->verdict);
    gate->input_options.files_folder = at->files_folder;
    struct input *input = open_input(at, &gate->input_options);
    if (!input || !gate_judge(gate, input, at->deployment))
        return NULL;
    waivers_collect(at->arena, &gate->waivers, &gate->results);
    return gate;
}

static struct str first_blocker(const struct input_result *result)
{
    for (size_t i = 0; i < result->findings.count; i++)
        if (result->findings.items[i].blocks)
            return result->findings.items[i].rule->id;
    for (size_t i = 0; i < result->skipped.count; i++)
        if (result->skipped.items[i].blocks)
            return result->skipped.items[i].rule->id;
    return rule_not_checked.id;
}

/* What `tfverdict plan` saw cannot be seen again, so without a signature the input must pass
 * without it. It serves only to tell whether the rest of the verdict was edited. */
static bool check_agrees(struct verification *at)
{
    const struct value *run = value_member(at->verdict.predicate, STR("run"));
    bool has_run = run && run->kind != VALUE_NULL;
    const struct gate *gate = check_again(at, NULL);
    struct verdict fresh;
    const char *problem;

    if (gate && results_blocked(&gate->results)) {
        struct str rule = first_blocker(gate->results.inputs.items[0]);

        return refuse(at, "result", "checked again, the input is blocked by %.*s%s", STR_ARG(rule),
                      has_run ? "; only a signature and --key vouch for how it was planned" : "");
    }
    if (gate && has_run)
        gate = check_again(at, run);
    if (!gate)
        return false;
    verdict_read(at->arena, verdict_statement(at->arena, &gate->results, &at->clock), NULL, &fresh,
                 &problem);
    struct str part = verdict_difference(at->arena, &fresh, &at->verdict);
    return part.len ? refuse(at, "result", "checked again, the verdict's %.*s would be different",
                             STR_ARG(part))
                    : layers_ran_whole(at, &fresh);
}

static bool is_saved_plan(const struct verification *at)
{
    if (!at->is_source && str_is(at->verdict.kind, input_kind_name(INPUT_SAVED_PLAN)))
        return true;
    diag_hint(at->context->diags,
              diag_error_in(at->context->diags, at->path, "only a saved plan can be applied"),
              "check the file that `terraform plan -out` wrote, not its JSON");
    return false;
}

static void add_approvers(struct buffer *out, const struct verdict *verdict)
{
    struct items waivers = value_items(statement_part(verdict->predicate, "waivers"));
    struct str_list reasons = {0};

    for (size_t i = 0; i < waivers.count; i++)
        if (str_is(value_member_text(waivers.at[i], STR("origin")), "approval"))
            LIST_PUSH(out->arena, &reasons, value_member_text(waivers.at[i], STR("reason")));
    str_list_sort_unique(&reasons);
    for (size_t i = 0; i < reasons.count; i++) {
        buffer_add(out, STR("\n  "));
        text_add_printable(out, reasons.items[i]);
    }
}

static int answer(const struct verification *at, bool accepted)
{
    const struct value *complete =
        accepted ? value_member(at->verdict.predicate, STR("complete")) : NULL;
    struct buffer out = {.arena = at->arena};

    if (at->context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    buffer_add(&out, accepted ? STR("VERIFIED ") : STR("REFUSED "));
    text_add_printable(&out, at->path);
    buffer_add(&out, STR(": "));
    if (!accepted)
        text_add_printable(&out, at->refusal);
    else
        buffer_format(&out, "%s%s%s  sha256:%.*s", at->key ? "" : "checked again and ",
                      standing_name(complete && complete->kind == VALUE_BOOL && !complete->boolean
                                        ? STANDING_PASSED_IN_PART
                                        : STANDING_PASSED),
                      at->key                 ? ", and signed with the given key"
                      : at->verdict.is_signed ? "; without --key the signature was not looked at"
                                              : "",
                      STR_ARG(at->verdict.subject));
    if (accepted)
        add_approvers(&out, &at->verdict);
    buffer_add_char(&out, '\n');
    context_flush_diags(at->context);
    if (!context_print(at->context, buffer_text(&out)))
        return EXIT_CANNOT_JUDGE;
    return accepted ? EXIT_PASSED : EXIT_BLOCKED;
}

/* A signature makes facts needless, but those that are given must be the verdict's. */
static bool facts_hold(struct verification *at)
{
    if (!flag_is_set(&at->context->arguments, FLAG_FACT))
        return true;
    struct input_options options =
        at->gate ? at->gate->input_options : input_options_of(at->context);
    struct str lacking = verdict_lacks_material(at->arena, &at->verdict, &options);

    return !at->context->diags->errors &&
           (!lacking.len ||
            refuse(at, "facts", "the verdict was reached with another %.*s, or without it",
                   STR_ARG(lacking)));
}

static bool links_hold(struct verification *at)
{
    return signature_holds(at) && plan_matches(at) && environment_matches(at) &&
           layers_ran_whole(at, &at->verdict) && policy_matches(at) && result_passes(at) &&
           approvals_are_independent(at) && waivers_hold(at) && age_fits(at) && facts_hold(at) &&
           files_hold(at) && (at->key || check_agrees(at));
}

int verify_verdict(struct context *context, struct str terraform_folder,
                   struct verified_plan *saved_plan)
{
    struct verification at = {.context = context,
                              .arena = context->arena,
                              .files_folder = terraform_folder,
                              .terraform_folder =
                                  str_is(terraform_folder, ".") ? STR("") : terraform_folder};
    struct str place = read_flags(&at) ? place_of_verdict(&at) : STR("");
    bool accepted = place.len && read_input(&at) && find_verdict(&at, place) && links_hold(&at) &&
                    (!saved_plan || is_saved_plan(&at));

    if (accepted && saved_plan)
        *saved_plan = (struct verified_plan){.path = at.path,
                                             .bytes = at.bytes,
                                             .digest = at.digest,
                                             .verdict = at.verdict,
                                             .verdict_file = at.verdict_file,
                                             .gate = at.gate ? fork_for_input(&at) : NULL};
    return answer(&at, accepted);
}

const struct verification *verification_terms(const struct gate *gate)
{
    struct verification *terms = NEW(gate->context->arena, struct verification);

    *terms = (struct verification){
        .context = gate->context, .arena = gate->context->arena, .gate = gate};
    return read_flags(terms) ? terms : NULL;
}

struct str verification_refusal(struct arena *arena, const struct verification *terms,
                                struct str verdict, struct str path, struct str bytes)
{
    struct diags diags = {.arena = arena};
    struct context context = {arena, &diags, terms->context->arguments,
                              terms->context->environment};
    struct verification at = *terms;

    at.context = &context;
    at.arena = arena;
    at.verdict_path = verdict;
    at.path = path;
    at.bytes = bytes;
    at.digest = digest_of(bytes);
    if (links_hold(&at) && !diags.errors)
        return STR("");
    return diags.errors ? diags_first_error(&diags)->message : at.refusal;
}
