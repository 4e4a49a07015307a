#include "cli/verification.h"

static int run_verify(struct context *context)
{
    return verify_verdict(context, STR(""), NULL);
}

const struct command verify_command = {
    .name = "verify",
    .operands = "[[VERDICT] PLAN]",
    .summary = "Accept only a passing verdict for these bytes, under the expected policy",
    .run = run_verify,
    .groups = FLAGS_POLICY | FLAGS_INPUT | FLAGS_VERIFY,
    .most_operands = 2,
};
