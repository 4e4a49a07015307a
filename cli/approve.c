#include <unistd.h>

#include "cli/safe_target.h"
#include "core/disk.h"
#include "core/text.h"
#include "reports/verdict/approval.h"

#define DEFAULT_APPROVAL "approval.json"

enum { SECONDS_PER_DAY = 24 * 60 * 60, SHARED_MODE = 0666 };

/* By default tomorrow, so that an approval lasts a day at the least. */
static struct str last_day(struct context *context, const struct clock *clock)
{
    struct str tomorrow = time_text(context->arena, clock->latest + SECONDS_PER_DAY);
    struct str day = flag_text_or(&context->arguments, FLAG_EXPIRES, str_take(&tomorrow, 'T'));

    if (day_is_over(context->arena, day, clock->latest))
        diag_error_in(context->diags, STR(""),
                      "--expires takes today or a later day, written as YYYY-MM-DD");
    return day;
}

/* False after an error. */
static bool read_verdict(struct context *context, const struct key *approver,
                         struct verdict *verdict, struct value_list *findings)
{
    struct arena *arena = context->arena;
    struct str path = context->arguments.operands.items[0];
    struct str reference = flag_text(&context->arguments, FLAG_KEY);
    const struct key *key =
        reference.len ? key_load(arena, reference, KEY_PUBLIC, context->diags) : NULL;
    const char *problem;
    struct str text;

    if (context->diags->errors || !disk_read(arena, path, &text, context->diags))
        return false;
    if (verdict_read(arena, text, approver, verdict, &problem) == VERDICT_READ)
        problem = "this key signed the verdict, so it cannot approve it";
    else if (verdict_read(arena, text, key, verdict, &problem) == VERDICT_READ)
        problem = approvable_findings(arena, verdict, findings);
    if (problem)
        diag_error_in(context->diags, path, "%s", problem);
    return !problem;
}

static void add_line(struct buffer *out, struct str line)
{
    text_add_printable(out, line);
    buffer_add_char(out, '\n');
}

/* On standard error, since the approval itself may take standard output. */
static void tell(struct arena *arena, const struct value_list *findings, struct str day,
                 struct str path)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < findings->count; i++) {
        const struct value *finding = findings->items[i];
        struct str address = value_member_text(finding, STR("address"));

        add_line(&out, str_format(arena, "%.*s%s%.*s: %.*s",
                                  STR_ARG(value_member_text(finding, STR("rule"))),
                                  address.len ? " " : "", STR_ARG(address),
                                  STR_ARG(value_member_text(finding, STR("message")))));
    }
    add_line(&out, str_format(arena, "APPROVED %zu finding%s until %.*s; give --approval %.*s",
                              findings->count, findings->count == 1 ? "" : "s", STR_ARG(day),
                              STR_ARG(path)));
    (void)disk_write_all(STDERR_FILENO, buffer_text(&out));
}

static int run_approve(struct context *context)
{
    const struct arguments *arguments = &context->arguments;
    struct arena *arena = context->arena;
    struct diags *diags = context->diags;
    struct str reason = str_trim(flag_text(arguments, FLAG_REASON));
    struct str path = flag_text_or(arguments, FLAG_OUTPUT, STR(DEFAULT_APPROVAL));
    struct value_list findings = {0};
    struct verdict verdict;
    struct clock clock;

    if (!flag_is_set(arguments, FLAG_SIGN) || !reason.len)
        diag_error_in(diags, STR(""), "an approval needs --sign KEY and --reason TEXT");
    if (diags->errors || !clock_read(&clock, diags) || !target_is_safe_for_report(context, path))
        return EXIT_CANNOT_JUDGE;
    struct str day = last_day(context, &clock);
    const struct key *key = key_load(arena, flag_text(arguments, FLAG_SIGN), KEY_PRIVATE, diags);
    if (!read_verdict(context, key, &verdict, &findings))
        return EXIT_CANNOT_JUDGE;
    struct str bundle = bundle_seal(
        arena, approval_statement(arena, &verdict, &findings, reason, day, &clock), key, diags);
    if (!bundle.len || !disk_write(arena, path, bundle, SHARED_MODE, diags))
        return EXIT_CANNOT_JUDGE;
    tell(arena, &findings, day, path);
    return EXIT_PASSED;
}

const struct command approve_command = {
    .name = "approve",
    .operands = "VERDICT",
    .summary = "Sign an approval of the findings that block a plan, for --approval",
    .run = run_approve,
    .groups = FLAGS_APPROVE,
    .least_operands = 1,
    .most_operands = 1,
};
