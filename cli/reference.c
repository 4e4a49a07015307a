/* The commands that describe rules and functions. */
#include "reports/reference.h"
#include "checker/catalogues.h"
#include "checker/meta.h"
#include "checker/migrate/suppression.h"
#include "cli/gate.h"

static enum reference_format format_of(struct context *context)
{
    struct str name = flag_text(&context->arguments, FLAG_LISTING_FORMAT);

    if (str_is(name, "json"))
        return REFERENCE_JSON;
    if (str_is(name, "markdown"))
        return REFERENCE_MARKDOWN;
    if (name.len && !str_is(name, "text"))
        diag_error_in(context->diags, STR(""), "--format takes text, json or markdown");
    return REFERENCE_TEXT;
}

static int print_unless_failed(struct context *context, struct buffer *out)
{
    if (!context->diags->errors)
        context_print(context, buffer_text(out));
    return EXIT_PASSED;
}

static int run_rules(struct context *context)
{
    struct gate *gate = gate_open(context);
    struct buffer out = {.arena = context->arena};

    if (!gate)
        return EXIT_CANNOT_JUDGE;
    struct pack_list packs = policy_all_packs(gate->policy, context->diags);
    reference_rules(&out, &packs, format_of(context));
    return print_unless_failed(context, &out);
}

/* The rules with that id, or else those that another tool calls so, or that relate to that control.
 */
static struct rule_list rules_called(struct context *context, struct policy *policy,
                                     struct str glob)
{
    struct rule_list rules = policy_rules_matching(policy, glob, context->diags);
    struct rule_list all = rules.count ? (struct rule_list){0}
                                       : policy_rules_matching(policy, STR("*"), context->diags);
    struct str_list spellings = check_spellings(context->arena, glob);

    for (size_t i = 0; i < all.count; i++)
        if (meta_matches_any(context->arena, &all.items[i]->info, "aliases", &spellings) ||
            meta_matches(context->arena, &all.items[i]->info, "controls", glob))
            LIST_PUSH(context->arena, &rules, all.items[i]);
    return rules;
}

/* What the catalogues say of an id that no rule answers to. */
static void explain_absence(struct buffer *out, struct str glob)
{
    struct arena *arena = out->arena;
    struct str_list spellings = check_spellings(arena, glob);
    struct left_out_list checks = left_out_checks(arena, &spellings);
    struct catalogue_list catalogues = builtin_catalogues(arena);
    struct str lower = str_lower_ascii(arena, glob);

    for (size_t i = 0; i < checks.count; i++)
        buffer_format(out, "%.*s is left out: %.*s.\n", STR_ARG(checks.items[i].id),
                      STR_ARG(checks.items[i].reason));
    for (size_t i = 0; i < catalogues.count; i++) {
        const struct catalogue *catalogue = &catalogues.items[i];

        for (size_t j = 0; j < catalogue->controls.count; j++) {
            struct str name = str_format(arena, "%.*s:%.*s", STR_ARG(catalogue->prefix),
                                         STR_ARG(catalogue->controls.items[j]));

            if (str_glob(lower, str_lower_ascii(arena, name)))
                buffer_format(out, "No rule relates to %s.\n", name.ptr);
        }
    }
}

static int run_explain(struct context *context)
{
    struct setting glob = {context->arguments.operands.items[0]};
    struct gate *gate = gate_open(context);
    struct buffer out = {.arena = context->arena};

    if (!gate)
        return EXIT_CANNOT_JUDGE;
    struct rule_list rules = rules_called(context, gate->policy, glob.text);
    if (!rules.count)
        explain_absence(&out, glob.text);
    if (!rules.count && !out.len && !policy_knows_rule(gate->policy, glob, context->diags))
        return EXIT_CANNOT_JUDGE;
    for (size_t i = 0; i < rules.count; i++) {
        if (i)
            buffer_add_char(&out, '\n');
        reference_explain(&out, rules.items[i]);
    }
    return print_unless_failed(context, &out);
}

static int run_functions(struct context *context)
{
    struct buffer out = {.arena = context->arena};

    reference_functions(&out, format_of(context));
    return print_unless_failed(context, &out);
}

const struct command rules_command = {
    .name = "rules",
    .operands = "",
    .summary = "List the rules of the policy, or of the built-in packs",
    .run = run_rules,
    .groups = FLAGS_POLICY | FLAGS_LISTING,
};

const struct command explain_command = {
    .name = "explain",
    .operands = "ID",
    .summary = "Show a rule, by its id, an alias or a control; or why a check is left out",
    .run = run_explain,
    .groups = FLAGS_POLICY,
    .least_operands = 1,
    .most_operands = 1,
};

const struct command functions_command = {
    .name = "functions",
    .operands = "",
    .summary = "List the roots and functions that rules can use",
    .run = run_functions,
    .groups = FLAGS_LISTING,
};
