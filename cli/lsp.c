#include "lsp/lsp.h"

#include <errno.h>
#include <unistd.h>

#include "cli/gate.h"
#include "core/disk.h"

enum { READ_SIZE = 256 << 10 };

static int run_lsp(struct context *context)
{
    struct input_options options = input_options_of(context);
    struct project_settings settings = project_of_flags(context)->settings;
    struct buffer out = {.arena = context->arena};
    char *bytes = arena_bytes(context->arena, READ_SIZE);
    enum lsp_state state = LSP_STARTING;
    struct clock clock;

    if (!clock_read(&clock, context->diags) || context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    settings.overrides.now = clock.latest;
    struct server *server = lsp_new(context->arena, &settings, &options);
    while (state < LSP_EXITED) {
        ssize_t got = read(STDIN_FILENO, bytes, READ_SIZE);

        if (got < 0 && errno == EINTR)
            continue;
        if (got <= 0)
            break;
        out.len = 0;
        state = lsp_receive(server, (struct str){bytes, (size_t)got}, &out, context->diags);
        if (!disk_write_all(STDOUT_FILENO, buffer_text(&out)))
            break;
    }
    /* The protocol asks for 1 when the editor leaves without `shutdown`. */
    return state == LSP_EXITED || state == LSP_SHUT_DOWN ? EXIT_PASSED : EXIT_BLOCKED;
}

const struct command lsp_command = {
    .name = "lsp",
    .operands = "",
    .summary = "Serve findings, values and fixes to an editor",
    .run = run_lsp,
    .groups = FLAGS_LSP | FLAGS_POLICY,
};
