/* Runs another program, never through a shell, and hands it files that nobody else can touch.
 * Failures are recorded with the program or path and the system's reason. */
#ifndef CORE_PROCESS_H
#define CORE_PROCESS_H

#include "core/diag.h"

struct process {
    const char *const *arguments;   /* the program, looked up in PATH, then its words and NULL */
    const char *const *environment; /* all of it, ending in NULL; NULL for our own */
    const char *folder;             /* NULL for our own */

    /* Receives standard output, up to LIMIT_INPUT_BYTES and followed by DISK_PADDING NULs; the
     * program then gets no standard input. NULL lets it share both with us. */
    struct str *output;
    bool prints_to_errors; /* without `output`: its standard output is our standard error */
    bool discards_errors;  /* otherwise it shares our standard error */
    bool *was_stopped;     /* receives whether a request to stop came meanwhile; or NULL */
};

/* Waits for the program to end. `status` is its exit code, or 128 plus the signal that ended it.
 * False when it could not be started or read.
 *
 * Meanwhile a request to stop reaches the program exactly once, and does not end us
 * (core/signal_relay.h). A program with `output` only answers a question of ours, so there the
 * request ends us too, after the program. */
bool process_run(struct arena *arena, struct process process, int *status, struct diags *diags);

/* A temporary folder of mode 0700. While it exists, this thread holds back the signals that would
 * end the run, so that they cannot leave it behind. NULL on failure. */
struct private_folder *private_folder_new(struct arena *arena, struct diags *diags);

/* The absolute path of `name` in the folder. */
struct str private_folder_path(const struct private_folder *folder, const char *name);

/* Writes a new file of mode 0600, and returns its absolute path; empty on failure. */
struct str private_folder_write(const struct private_folder *folder, const char *name,
                                struct str bytes, struct diags *diags);

/* Removes it with all that it holds. Freeing the arena does so too. */
void private_folder_remove(struct private_folder *folder);

#endif
