#include "cli/workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "core/disk.h"
#include "core/thread_pool.h"

enum { MOST_JOBS = 1024, PROGRESS_MILLISECONDS = 100 };

#define CLEAR_LINE "\r\033[K"

struct work_progress {
    struct work work;
    const struct workers *workers;
    atomic_size_t done;
    bool shows_progress;
    _Atomic int64_t shown_at; /* or when the work began */
};

static size_t jobs_of(struct context *context)
{
    struct str text = flag_text(&context->arguments, FLAG_JOBS);
    size_t jobs = text.len ? flag_count_up_to(text, MOST_JOBS) : thread_pool_cores(MOST_JOBS);

    if (!jobs)
        diag_error_in(context->diags, STR(""), "--jobs takes a number from 1 to %d", MOST_JOBS);
    /* Only the main thread can hold back a signal until its private copy of a plan is removed. */
    return !jobs || flag_is_set(&context->arguments, FLAG_VIA) ? 1 : jobs;
}

struct workers workers_new(struct context *context)
{
    struct arena *arena = context->arena;
    size_t count = jobs_of(context);
    struct workers workers = {NEW_ARRAY(arena, struct worker, count), count};

    for (size_t i = 0; i < count; i++)
        workers.each[i] =
            (struct worker){NULL, {{.arena = arena_child(arena)}}, compiled_new(arena)};
    return workers;
}

static int64_t milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void show_progress(struct work_progress *progress, struct arena *arena)
{
    int64_t now = milliseconds();
    int64_t last = progress->shown_at;

    if (now - last >= PROGRESS_MILLISECONDS &&
        atomic_compare_exchange_strong(&progress->shown_at, &last, now))
        (void)disk_write_all(STDERR_FILENO,
                             str_format(arena, CLEAR_LINE "%s %zu/%zu", progress->work.label,
                                        atomic_load(&progress->done), progress->work.count));
}

static void run_piece(void *state, size_t thread, size_t piece)
{
    struct work_progress *progress = state;
    struct worker *worker = &progress->workers->each[thread];

    progress->work.run(progress->work.state, worker, piece);
    progress->done++;
    if (progress->shows_progress)
        show_progress(progress, worker->scratch);
    arena_reset(worker->scratch);
    compiled_next_input(worker->compiled);
}

void workers_run(struct arena *arena, const struct workers *workers, struct work work)
{
    struct work_progress progress = {
        .work = work,
        .workers = workers,
        .shows_progress =
            work.label && isatty(STDERR_FILENO) && !str_is(str_of(getenv("TERM")), "dumb"),
        .shown_at = milliseconds(),
    };

    for (size_t i = 0; i < workers->count; i++)
        workers->each[i].scratch = arena_sibling(arena);
    thread_pool_run(arena, workers->count, (struct job){run_piece, &progress, work.count});
    /* The reports can use these pages. */
    for (size_t i = 0; i < workers->count; i++)
        arena_free(workers->each[i].scratch);
    if (progress.shows_progress)
        (void)disk_write_all(STDERR_FILENO, STR(CLEAR_LINE));
}
