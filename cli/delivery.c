#include "cli/delivery.h"

#include "reports/verdict/verdict.h"

static bool open_delivery(struct context *context, struct delivery *delivery, struct str input,
                          struct str terraform_folder, bool is_recorded)
{
    *delivery = (struct delivery){0};
    if (!outputs_of(context, &delivery->outputs) ||
        !(delivery->gate = gate_open_at(context, input, terraform_folder)) ||
        !statement_file_open(&delivery->verdict, delivery->gate, FLAG_VERDICT,
                             is_recorded ? delivery->gate->settings.verdicts.folder : STR("")))
        return false;
    gate_ask_for_changes(delivery->gate, &delivery->outputs);
    delivery->gate->keeps_records = statement_file_is_wanted(&delivery->verdict);
    for (size_t i = 0; str_is(delivery->verdict.path, "-") && i < delivery->outputs.count; i++)
        if (str_is(delivery->outputs.items[i].path, "-"))
            diag_error_in(context->diags, STR(""),
                          "the verdict takes standard output, so the report needs --output");
    return !context->diags->errors;
}

bool delivery_open(struct context *context, struct str input, struct delivery *delivery)
{
    return open_delivery(context, delivery, input, STR(""), false);
}

bool delivery_open_recorded(struct context *context, struct str plan, struct str terraform_folder,
                            struct delivery *delivery)
{
    return open_delivery(context, delivery, plan, terraform_folder, true);
}

bool delivery_prints_document(const struct delivery *delivery)
{
    for (size_t i = 0; i < delivery->outputs.count; i++) {
        const struct output *output = &delivery->outputs.items[i];

        if (str_is(output->path, "-") && output->format->write != report_text)
            return true;
    }
    return str_is(delivery->verdict.path, "-");
}

static bool write_verdict(struct delivery *delivery)
{
    struct gate *gate = delivery->gate;
    struct arena *arena = gate->context->arena;
    struct diags *diags = gate->context->diags;

    if (gate->results.inputs.count != 1) {
        diag_error_in(diags, STR(""), "a verdict is about one input, and %zu were given",
                      gate->results.inputs.count);
        return false;
    }
    gate->results.policy_parts = policy_parts(arena, gate->policy);
    return statement_file_write(&delivery->verdict,
                                verdict_statement(arena, &gate->results, &gate->clock),
                                &gate->results.inputs.items[0]->digest);
}

int delivery_send(struct delivery *delivery)
{
    struct context *context = delivery->gate->context;

    if (!gate_close(delivery->gate) ||
        (statement_file_is_wanted(&delivery->verdict) && !write_verdict(delivery)))
        return EXIT_CANNOT_JUDGE;
    int code = outputs_write(context, &delivery->outputs, &delivery->gate->results);
    if (context->diags->errors)
        statement_file_remove(&delivery->verdict);
    return code;
}
