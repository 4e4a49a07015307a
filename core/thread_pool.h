/* Does numbered pieces of work on several threads, of which the caller's is one.
 *
 * Whichever thread is free takes the next piece, so a result must not depend on who made it.
 * Nothing fails: if a thread cannot be started, the others do its share. */
#ifndef CORE_THREAD_POOL_H
#define CORE_THREAD_POOL_H

#include <pthread.h>
#include <stdbool.h>

#include "core/arena.h"

struct job {
    /* `thread` is the number of the calling thread, from 0. */
    void (*run)(void *state, size_t thread, size_t piece);
    void *state;
    size_t pieces;
    bool is_brief; /* the other threads keep off the caller's core, and so start at once */
};

/* The cores that this process may use, but no more than `most`. */
size_t thread_pool_cores(size_t most);

/* Returns when all is done. The caller is thread 0, and does piece 0. */
void thread_pool_run(struct arena *arena, size_t threads, struct job job);

/* A lock that lasts as long as the arena. */
pthread_mutex_t *mutex_new(struct arena *arena);

#endif
