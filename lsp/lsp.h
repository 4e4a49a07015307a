/* A language server: findings, values and fixes in source, and help with rule files.
 *
 * It takes bytes and gives bytes, and writes no file. It judges through checker/project/, as
 * `check` does, with the open documents as an overlay (core/overlay.h). Each message has an arena
 * that is reset after it, so memory does not grow with edits. */
#ifndef LSP_LSP_H
#define LSP_LSP_H

#include "checker/project/project.h"

enum lsp_state { LSP_STARTING, LSP_RUNNING, LSP_SHUT_DOWN, LSP_EXITED, LSP_ABANDONED };

/* Borrows the options. */
struct server *lsp_new(struct arena *arena, const struct project_settings *settings,
                       const struct input_options *options);

/* Takes any part of the stream, and adds the answers to `out`. Edits that arrive together are
 * judged once. A stream that cannot be framed is abandoned, with an error in `diags`. */
enum lsp_state lsp_receive(struct server *server, struct str bytes, struct buffer *out,
                           struct diags *diags);

#endif
