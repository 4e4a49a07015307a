#include <unistd.h>

#include "cli/applied_state.h"
#include "cli/statement_file.h"
#include "core/disk.h"
#include "core/process.h"
#include "core/text.h"
#include "reports/report.h"
#include "reports/verdict/receipt.h"

struct application {
    struct context *context;
    struct terraform_call call;
    struct verified_plan plan;
    struct statement_file receipt;
    struct apply_record record;
};

/* With a saved plan, Terraform takes only ephemeral variables, and refuses to change the others. */
static bool leaves_plan_alone(struct str name)
{
    static const char *const names[] = {
        "auto-approve",
        "backup",
        "compact-warnings",
        "concise",
        "consolidate-errors",
        "consolidate-warnings",
        "deprecation",
        "input",
        "json",
        "json-into",
        "lock",
        "lock-timeout",
        "no-color",
        "parallelism",
        "show-sensitive",
        "state-out",
        "suppress-forget-errors",
        "var",
        "var-file",
    };

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_is(name, names[i]))
            return true;
    return false;
}

static bool read_call(struct context *context, struct terraform_call *call)
{
    if (!terraform_call_read(context, "apply", call))
        return false;
    for (size_t i = 0; i < call->flags.count; i++)
        if (!leaves_plan_alone(call->flags.items[i].name))
            terraform_flag_refuse(&call->flags.items[i], "could change what is applied",
                                  context->diags);
    return !context->diags->errors;
}

/* Under --key and a pinned policy no configuration was read, unless a flag asks for a receipt. */
static bool open_receipt(struct application *at)
{
    const struct arguments *arguments = &at->context->arguments;
    struct gate **gate = &at->plan.gate;

    if (!*gate && !flag_is_set(arguments, FLAG_RECEIPT) && !flag_is_set(arguments, FLAG_SIGN))
        return true;
    if (!*gate && !(*gate = gate_open_at(at->context, at->plan.path, at->call.folder)))
        return false;
    at->call.configured_key = (*gate)->settings.verdicts.sign;
    if (!statement_file_open(&at->receipt, *gate, FLAG_RECEIPT, (*gate)->settings.verdicts.folder))
        return false;
    if (at->receipt.path.len && (str_is(at->receipt.path, "-") ||
                                 disk_kind(at->context->arena, at->receipt.path) == DISK_OTHER))
        diag_error_in(at->context->diags, STR(""), "--receipt takes a file or a folder");
    return !at->context->diags->errors;
}

static bool write_receipt(struct application *at)
{
    struct clock clock;

    return !statement_file_is_wanted(&at->receipt) ||
           (clock_read(&clock, at->context->diags) &&
            statement_file_write(&at->receipt,
                                 receipt_statement(at->context->arena, &at->record, &clock),
                                 &at->record.plan));
}

/* The receipt is on disk after each step, so that a crash in the next one cannot lose it. */
static bool apply_and_record(struct application *at, struct str copy)
{
    struct apply_record *record = &at->record;

    *record = (struct apply_record){.verdict = &at->plan.verdict,
                                    .plan = at->plan.digest,
                                    .verdict_file = at->plan.verdict_file,
                                    .why_unjudged = "the run ended first"};
    if (!write_receipt(at))
        return false;
    if (!terraform_call_run(at->context, &at->call, copy, false, &record->status)) {
        if (statement_file_is_wanted(&at->receipt))
            statement_file_remove(&at->receipt);
        return false;
    }
    record->ending = record->status == 0    ? APPLY_SUCCESS
                     : at->call.was_stopped ? APPLY_INTERRUPTED
                                            : APPLY_FAILURE;
    if (!write_receipt(at))
        return false;
    if (!statement_file_is_wanted(&at->receipt) || record->ending == APPLY_INTERRUPTED)
        return true;
    record->state = judge_applied_state(at->plan.gate, &at->plan, &at->call, &record->why_unjudged);
    return write_receipt(at);
}

/* On standard error, since standard output is Terraform's and may be its JSON. */
static void report_receipt(const struct application *at)
{
    struct context *context = at->context;
    const struct input_result *state = at->record.state;
    struct buffer out = {.arena = context->arena};

    if (state && state->blocked)
        report_write(report_formats, &at->plan.gate->results,
                     (struct report_options){.colour = use_colour(STDERR_FILENO)},
                     STR("/dev/stderr"), &(struct diags){.arena = context->arena});
    buffer_add(&out, STR("RECEIPT "));
    text_add_printable(&out, at->receipt.path);
    buffer_format(&out, ": %s; ", apply_ending_name(at->record.ending));
    if (state)
        buffer_format(&out, "the new state %s the policy\n",
                      state->blocked ? "breaks" : "keeps to");
    else
        buffer_format(&out, "the new state was not judged: %s\n", at->record.why_unjudged);
    (void)disk_write_all(STDERR_FILENO, buffer_text(&out));
}

static int run_apply(struct context *context)
{
    struct application at = {.context = context};
    int status =
        read_call(context, &at.call)
            ? verify_verdict(context, at.call.folder.len ? at.call.folder : STR("."), &at.plan)
            : EXIT_CANNOT_JUDGE;

    if (status != EXIT_PASSED)
        return status;
    struct private_folder *folder =
        open_receipt(&at) ? private_folder_new(context->arena, context->diags) : NULL;
    if (!folder)
        return EXIT_CANNOT_JUDGE;
    struct str copy = private_folder_write(folder, "tfplan", at.plan.bytes, context->diags);
    bool ran = copy.len && apply_and_record(&at, copy);
    private_folder_remove(folder);
    if (!ran)
        return EXIT_CANNOT_JUDGE;
    if (statement_file_is_wanted(&at.receipt))
        report_receipt(&at);
    bool breaks_policy = at.record.state && at.record.state->blocked;
    return at.record.status == 0 && breaks_policy ? EXIT_BLOCKED : at.record.status;
}

const struct command apply_command = {
    .name = "apply",
    .operands = "[[VERDICT] PLAN] [-- TERRAFORM'S FLAGS]",
    .summary = "Verify, then have Terraform apply a private copy of the verified bytes",
    .run = run_apply,
    .groups = FLAGS_POLICY | FLAGS_INPUT | FLAGS_VERIFY | FLAGS_WRAPPER | FLAGS_RECEIPT,
    .most_operands = 2,
    .passes_on = true,
};
