#include "checker/lint/lint.h"

#include "checker/policy/loader.h"
#include "checker/policy/packs.h"
#include "cli/command.h"

static int run_lint(struct context *context)
{
    struct setting_list paths = context_rule_paths(context);
    struct pack_list packs = packs_read(context->arena, &paths, context->diags);
    struct pack_list at_hand =
        packs_with_imported_neighbours(context->arena, &packs, context->diags);

    loader_new(context->arena, &at_hand, context->diags);
    const struct schema *schema = context_rule_schemas(context);
    if (context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    return lint_packs(context->arena, &packs, schema, context->diags) ? EXIT_BLOCKED : EXIT_PASSED;
}

const struct command lint_command = {
    .name = "lint",
    .operands = "[PATH...]",
    .summary = "Find mistakes in rule files, also against provider schemas",
    .run = run_lint,
    .groups = FLAGS_LINT,
    .most_operands = SIZE_MAX,
};
