#include "cli/audit/conclude.h"
#include "cli/audit/examine.h"

enum { MOST_SHARDS = 1000000 };

static struct shard shard_of(struct context *context)
{
    struct str text = flag_text(&context->arguments, FLAG_SHARD);
    struct shard shard = {0};

    if (!text.len)
        return shard;
    struct str index = str_take(&text, '/');
    shard.count = flag_count_up_to(text, MOST_SHARDS);
    shard.index = flag_count_up_to(index, shard.count);
    if (!shard.index)
        diag_error_in(context->diags, STR(""), "--shard takes I/N with I from 1 to N, such as 2/4");
    if (flag_is_set(&context->arguments, FLAG_WRITE_BASELINE))
        diag_error_in(context->diags, STR(""), "--write-baseline needs all inputs, not a shard");
    return shard;
}

static int run_audit(struct context *context)
{
    struct workers workers = workers_new(context);
    struct shard shard = shard_of(context);
    struct output_list outputs = {0};

    outputs_of(context, &outputs);
    struct gate *gate = context->diags->errors
                            ? NULL
                            : gate_open_at(context, context->arguments.operands.items[0], STR(""));
    const struct verification *terms = gate ? verification_terms(gate) : NULL;
    if (!terms)
        return EXIT_CANNOT_JUDGE;
    gate->input_options.accepts_state = true;
    gate->input_options.may_skip_all = true;
    struct audit_targets found = audit_targets_find(gate, &workers, &shard);
    if (context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    gate->results.is_audit = true;
    gate->results.shard = shard;
    gate_ask_for_changes(gate, &outputs);
    examine_targets(gate, terms, &found, &workers);
    gate->waivers = gate->project->waivers;
    if (!gate_close(gate))
        return EXIT_CANNOT_JUDGE;
    return conclude(context, &outputs, &gate->results);
}

const struct command audit_command = {
    .name = "audit",
    .operands = "DIR...",
    .summary = "Judge every plan, state and root module below these folders",
    .run = run_audit,
    .groups = FLAGS_AUDIT | FLAGS_POLICY | FLAGS_INPUT | FLAGS_REPORT | FLAGS_VERIFY,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
};
