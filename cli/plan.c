#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "checker/project/selection.h"
#include "cli/installed_schemas.h"
#include "cli/run_outputs.h"
#include "cli/run_record.h"
#include "cli/safe_target.h"
#include "core/disk.h"
#include "core/path.h"

/* What `-detailed-exitcode` makes Terraform return for a plan with changes, and where the
 * statuses of signals begin. */
enum { STATUS_OF_CHANGES = 2, STATUS_OF_SIGNALS = 128 };

static bool read_call(struct context *context, struct str out, struct terraform_call *call)
{
    enum disk_kind kind = disk_kind(context->arena, out);

    if (str_is(out, "-") || (kind != DISK_MISSING && kind != DISK_FILE))
        diag_error_in(context->diags, STR(""), "plan needs --out FILE, to save the plan in");
    if (!terraform_call_read(context, "plan", call))
        return false;
    for (size_t i = 0; i < call->flags.count; i++) {
        const struct terraform_flag *flag = &call->flags.items[i];

        if (!flag->name.len || str_is(flag->name, "out"))
            terraform_flag_refuse(flag, "is not allowed; --out names the plan", context->diags);
    }
    return !context->diags->errors;
}

/* The environment that the file ends, unless `wanted` has the file too; or empty. */
static struct str other_environment_of(const struct deployment_list *known, struct str file,
                                       struct str wanted)
{
    struct str other = STR("");

    for (size_t i = 0; i < known->count; i++) {
        const struct deployment *each = &known->items[i];

        for (size_t j = 0; j < each->var_files.count; j++) {
            if (!str_equal(each->var_files.items[j], file))
                continue;
            if (str_equal(environment_name(each->environment), wanted))
                return STR("");
            if (j + 1 == each->var_files.count)
                other = environment_name(each->environment);
        }
    }
    return other;
}

/* Otherwise the waivers of dev would cover a plan that is made with the variables of prod. */
static bool var_files_fit_environment(struct context *context, const struct terraform_call *call,
                                      struct gate *gate)
{
    struct arena *arena = context->arena;
    struct str wanted = gate->project->settings.environment;
    struct str root = disk_real_path(arena, call->folder.len ? call->folder : STR("."));

    if (!wanted.len || !root.len)
        return true;
    struct deployment_list known = selection_all_environments(
        selection_new(gate->project, &gate->input_options, context->diags), root);

    for (size_t i = 0; i < call->flags.count; i++) {
        const struct terraform_flag *flag = &call->flags.items[i];

        if (!str_is(flag->name, "var-file"))
            continue;
        struct str other = other_environment_of(
            &known, path_in_real_folder(arena, path_join(arena, root, flag->value)), wanted);

        if (other.len)
            terraform_flag_refuse(flag,
                                  str_format(arena,
                                             "names a file of the environment %.*s, not of %.*s",
                                             STR_ARG(other), STR_ARG(wanted))
                                      .ptr,
                                  context->diags);
    }
    return !context->diags->errors;
}

/* Terraform writes into the file that is there, so the plan is private from its first byte, and an
 * earlier plan cannot pass for this one. */
static bool make_plan(struct context *context, struct terraform_call *call, struct str path,
                      bool spares_output, int *status)
{
    struct arena *arena = context->arena;

    if (!disk_write(arena, path, STR(""), S_IRUSR | S_IWUSR, context->diags))
        return false;
    struct str target = call->folder.len ? disk_real_path(arena, path) : path;
    if (terraform_call_run(context, call, str_format(arena, "-out=%s", target.ptr), spares_output,
                           status)) {
        if (*status == STATUS_OF_CHANGES && terraform_call_switch(call, "detailed-exitcode", false))
            *status = 0;
        if (*status == 0 && chmod(path.ptr, S_IRUSR | S_IWUSR) == 0)
            return true;
        if (*status == 0)
            diag_error_in(context->diags, path, "cannot make it private: %s", strerror(errno));
        else if (*status < STATUS_OF_SIGNALS)
            diag_error_in(context->diags, STR(""), "%s plan failed with exit status %d",
                          call->arguments.items[0], *status);
    }
    unlink(path.ptr);
    return false;
}

static int run_plan(struct context *context)
{
    struct str path = flag_text_or(&context->arguments, FLAG_OUT, STR(DEFAULT_PLAN));
    struct terraform_call call = {0};
    struct run_outputs run_outputs;
    int status = EXIT_CANNOT_JUDGE;

    if (!read_call(context, path, &call) ||
        !run_outputs_open_recorded(context, path, call.folder, &run_outputs) ||
        !target_is_safe(run_outputs.gate, FLAG_OUT, path) ||
        !var_files_fit_environment(context, &call, run_outputs.gate))
        return EXIT_CANNOT_JUDGE;
    call.configured_key = run_outputs.gate->settings.verdicts.sign;
    const struct value *run =
        run_record(context->arena, &call, context->environment, context->diags);
    if (!run ||
        !make_plan(context, &call, path, run_outputs_prints_document(&run_outputs), &status))
        return status;
    /* Terragrunt installs the providers as it plans. */
    if (call.is_terragrunt &&
        !(run = run_record(context->arena, &call, context->environment, context->diags)))
        return EXIT_CANNOT_JUDGE;
    run_outputs.gate->input_options.run = run;
    run_outputs.gate->input_options.schema =
        installed_schemas_if_missing(context, &call, run_outputs.gate->input_options.schema);
    gate_judge_all(run_outputs.gate, &(struct operand_list){&(struct operand){path}, 1, 1});
    return run_outputs.gate->results.inputs.count ? run_outputs_write(&run_outputs)
                                                  : EXIT_CANNOT_JUDGE;
}

const struct command plan_command = {
    .name = "plan",
    .operands = "[--out PLAN] [-- TERRAFORM'S FLAGS]",
    .summary = "Have Terraform save a plan, record how it was made, and judge it",
    .run = run_plan,
    .groups =
        FLAGS_POLICY | FLAGS_INPUT | FLAGS_REPORT | FLAGS_VERDICT | FLAGS_WRAPPER | FLAGS_PLAN,
    .passes_on = true,
};
