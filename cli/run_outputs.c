#include "cli/run_outputs.h"

#include "reports/verdict/verdict.h"

static bool open_run_outputs(struct context *context, struct run_outputs *run_outputs,
                             struct str input, struct str terraform_folder, bool is_recorded)
{
    *run_outputs = (struct run_outputs){0};
    if (!outputs_of(context, &run_outputs->outputs) ||
        !(run_outputs->gate = gate_open_at(context, input, terraform_folder)) ||
        !statement_file_open(&run_outputs->verdict, run_outputs->gate, FLAG_VERDICT,
                             is_recorded ? run_outputs->gate->settings.verdicts.folder : STR("")))
        return false;
    gate_ask_for_changes(run_outputs->gate, &run_outputs->outputs);
    run_outputs->gate->keeps_records = statement_file_is_wanted(&run_outputs->verdict);
    for (size_t i = 0; str_is(run_outputs->verdict.path, "-") && i < run_outputs->outputs.count;
         i++)
        if (str_is(run_outputs->outputs.items[i].path, "-"))
            diag_error_in(context->diags, STR(""),
                          "the verdict takes standard output, so the report needs --output");
    return !context->diags->errors;
}

bool run_outputs_open(struct context *context, struct str input, struct run_outputs *run_outputs)
{
    return open_run_outputs(context, run_outputs, input, STR(""), false);
}

bool run_outputs_open_recorded(struct context *context, struct str plan,
                               struct str terraform_folder, struct run_outputs *run_outputs)
{
    return open_run_outputs(context, run_outputs, plan, terraform_folder, true);
}

bool run_outputs_prints_document(const struct run_outputs *run_outputs)
{
    for (size_t i = 0; i < run_outputs->outputs.count; i++) {
        const struct output *output = &run_outputs->outputs.items[i];

        if (str_is(output->path, "-") && output->format->write != report_text)
            return true;
    }
    return str_is(run_outputs->verdict.path, "-");
}

static bool write_verdict(struct run_outputs *run_outputs)
{
    struct gate *gate = run_outputs->gate;
    struct arena *arena = gate->context->arena;
    struct diags *diags = gate->context->diags;

    if (gate->results.inputs.count != 1) {
        diag_error_in(diags, STR(""), "a verdict is about one input, and %zu were given",
                      gate->results.inputs.count);
        return false;
    }
    gate->results.policy_parts = policy_parts(arena, gate->policy);
    return statement_file_write(&run_outputs->verdict,
                                verdict_statement(arena, &gate->results, &gate->clock),
                                &gate->results.inputs.items[0]->digest);
}

int run_outputs_write(struct run_outputs *run_outputs)
{
    struct context *context = run_outputs->gate->context;

    if (!gate_close(run_outputs->gate) ||
        (statement_file_is_wanted(&run_outputs->verdict) && !write_verdict(run_outputs)))
        return EXIT_CANNOT_JUDGE;
    int code = outputs_write(context, &run_outputs->outputs, &run_outputs->gate->results);
    if (context->diags->errors)
        statement_file_remove(&run_outputs->verdict);
    return code;
}
