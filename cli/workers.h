/* The threads that judge many inputs (core/thread_pool.h): memory for each one, and progress on a
 * terminal. */
#ifndef CLI_WORKERS_H
#define CLI_WORKERS_H

#include "cli/command.h"
#include "cli/result_store.h"
#include "eval/compiled.h"

struct worker {
    struct arena *scratch;     /* is reset after each piece */
    struct result_store store; /* for what outlives the piece */
    struct compiled *compiled;
};

struct workers {
    struct worker *each;
    size_t count;
};

struct work {
    void (*run)(void *state, struct worker *worker, size_t index);
    void *state;
    size_t count;
    const char *label; /* for the progress on a terminal; NULL for none */
};

/* As many as --jobs says, or one for each core. Their memory is the context's, and so is an error.
 */
struct workers workers_new(struct context *context);

/* Returns when all is done. */
void workers_run(struct arena *arena, const struct workers *workers, struct work work);

#endif
