#include "checker/config/sync.h"

#include "cli/command.h"

static int run_sync(struct context *context)
{
    const struct arguments *arguments = &context->arguments;
    struct sync_request request = {arguments->operands,
                                   flag_texts(context->arena, arguments, FLAG_CONFIG),
                                   flag_is_set(arguments, FLAG_UPDATE), context->environment};
    struct buffer out = {.arena = context->arena};

    if (!request.folders.count)
        LIST_PUSH(context->arena, &request.folders, STR("."));
    return sync_layers(context->arena, &request, &out, context->diags) &&
                   context_print(context, buffer_text(&out))
               ? EXIT_PASSED
               : EXIT_CANNOT_JUDGE;
}

const struct command sync_command = {
    .name = "sync",
    .operands = "[DIR...]",
    .summary = "Fetch what the configuration extends, and check or record its digests",
    .run = run_sync,
    .groups = FLAGS_SYNC,
    .most_operands = SIZE_MAX,
};
