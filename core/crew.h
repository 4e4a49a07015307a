/* Does numbered pieces of work on several threads, of which the caller's is one.
 *
 * Whichever hand is free takes the next piece, so a result must not depend on who made it. Nothing
 * fails: if a thread cannot be started, the others do its share. */
#ifndef CORE_CREW_H
#define CORE_CREW_H

#include <pthread.h>
#include <stdbool.h>

#include "core/arena.h"

struct job {
    /* `hand` counts from 0, and no two threads share one. */
    void (*run)(void *state, size_t hand, size_t piece);
    void *state;
    size_t pieces;
    bool is_brief; /* the other hands keep off the caller's core, and so start at once */
};

/* The cores that this process may use, but no more than `most`. */
size_t crew_cores(size_t most);

/* Returns when all is done. The caller is hand 0, and does piece 0. */
void crew_run(struct arena *arena, size_t hands, struct job job);

/* A lock that lasts as long as the arena. */
pthread_mutex_t *crew_lock_new(struct arena *arena);

#endif
