#include "cli/audit/conclude.h"

bool require_some_rule_ran(struct context *context, const struct results *results)
{
    for (size_t i = 0; i < results->inputs.count; i++)
        if (input_standing(results->inputs.items[i]) != STANDING_SKIPPED)
            return true;
    diag_error_in(context->diags, STR(""),
                  "nothing was judged: every rule was skipped for every input");
    return false;
}

int conclude(struct context *context, const struct output_list *outputs,
             const struct results *results)
{
    if (!results->shard.count && !require_some_rule_ran(context, results))
        return EXIT_CANNOT_JUDGE;
    context_flush_diags(context);
    int code = outputs_write(context, outputs, results);
    return results_summary(results).unreadable ? EXIT_CANNOT_JUDGE : code;
}
