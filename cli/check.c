#include <unistd.h>

#include "checker/fix/suggest.h"
#include "cli/audit/conclude.h"
#include "cli/operands.h"
#include "cli/run_outputs.h"
#include "core/disk.h"

static void judge_operands(struct gate *gate, const struct operands *operands)
{
    for (size_t i = 0; i < operands->inputs.count; i++)
        operands->inputs.items[i].may_skip_all =
            operands->inputs.items[i].deployment &&
            (operands->are_changes || operands->inputs.count > 1);
    gate_judge_all(gate, &operands->inputs);
    for (size_t i = 0; i < operands->strays.count; i++)
        LIST_PUSH(
            gate->context->arena, &gate->results.inputs,
            stray_result(gate->context->arena, operands->strays.items[i], gate->settings.strict));
}

/* A commit may well touch nothing that the policy is about. */
static void require_some_judged(struct context *context, const struct operands *operands,
                                const struct results *results)
{
    if (operands->are_changes || context->diags->errors)
        return;
    if (!operands->inputs.count && operands->strays.count)
        diag_hint(
            context->diags,
            diag_error_in(context->diags, operands->strays.items[0], "it fits no root module"),
            "list it under `roots` in " CONFIG_NAME ", or check its root with --var-file");
    else
        require_some_rule_ran(context, results);
}

static bool knows_rules_to_explain(struct context *context, struct policy *policy)
{
    const struct arguments *arguments = &context->arguments;

    for (size_t i = 0; i < arguments->flags.count; i++)
        if (arguments->flags.items[i].id == FLAG_EXPLAIN &&
            !policy_knows_rule(policy, (struct setting){arguments->flags.items[i].text},
                               context->diags))
            return false;
    return true;
}

static void print_explanations(struct context *context, const struct run_outputs *run_outputs)
{
    struct str text = buffer_text(&run_outputs->gate->explanations);

    if (run_outputs_prints_document(run_outputs))
        (void)disk_write_all(STDERR_FILENO, text);
    else if (text.len)
        context_print(context, text);
}

/* Whoever gives them may believe that the plan was judged with those values. */
static void warn_of_idle_variables(struct context *context, const struct gate *gate)
{
    for (size_t i = 0; i < gate->results.inputs.count; i++)
        if (!strcmp(gate->results.inputs.items[i]->kind, input_kind_name(INPUT_SOURCE)))
            return;
    if (gate->input_options.variables.count && gate->results.inputs.count)
        diag_warning(context->diags, (struct span){0},
                     "--var and --var-file apply to source only, and no input is source");
}

static bool shows_fixes(const struct output_list *outputs)
{
    for (size_t i = 0; i < outputs->count; i++)
        if (outputs->items[i].format->shows_fixes)
            return true;
    return false;
}

static int run_check(struct context *context)
{
    struct run_outputs run_outputs;

    if (!run_outputs_open(context, operands_home(context), &run_outputs) ||
        !knows_rules_to_explain(context, run_outputs.gate->policy))
        return EXIT_CANNOT_JUDGE;
    struct gate *gate = run_outputs.gate;
    struct operands operands = operands_of(gate, gate->keeps_records);

    gate->input_options.proposes_fixes = shows_fixes(&run_outputs.outputs);
    judge_operands(gate, &operands);
    print_explanations(context, &run_outputs);
    require_some_judged(context, &operands, &gate->results);
    /* A report of the other inputs could say "pass", so with one unjudged there is none. Their
     * lines in a baseline are right all the same. */
    if (context->diags->errors) {
        if (gate->results.inputs.count)
            gate_close(gate);
        return EXIT_CANNOT_JUDGE;
    }
    warn_of_idle_variables(context, gate);
    suggest_fixes(context->arena, operands.selection, &gate->results);
    return run_outputs_write(&run_outputs);
}

const struct command check_command = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "Judge a saved plan, plan JSON, source or state; - is standard input",
    .run = run_check,
    .groups = FLAGS_CHECK | FLAGS_POLICY | FLAGS_INPUT | FLAGS_REPORT | FLAGS_VERDICT,
    .most_operands = SIZE_MAX,
};
