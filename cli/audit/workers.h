/* An audit's threads (core/thread_pool.h): memory for each one, and progress on a terminal. */
#ifndef CLI_AUDIT_WORKERS_H
#define CLI_AUDIT_WORKERS_H

#include "cli/audit/result_store.h"

struct worker {
    struct arena *scratch;     /* is reset after each piece */
    struct result_store store; /* for what outlives the piece */
};

struct workers {
    struct worker *each;
    size_t count;
};

struct work {
    void (*run)(void *state, struct worker *worker, size_t index);
    void *state;
    size_t count;
    const char *label; /* for the progress on a terminal */
};

/* Their memory is freed with the arena. */
struct workers workers_new(struct arena *arena, size_t count);

/* Returns when all is done. */
void workers_run(struct arena *arena, const struct workers *workers, struct work work);

#endif
