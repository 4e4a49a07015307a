#include "core/thread_pool.h"

#include <sched.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

enum { USUAL_STACK = 8 << 20, LARGEST_STACK = 256 << 20 };

struct thread_pool {
    struct job job;
    atomic_size_t next;
};

struct pool_thread {
    struct thread_pool *pool;
    size_t number;
    pthread_t handle;
};

static size_t available_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed;

    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);

    return online > 0 ? (size_t)online : 1;
}

size_t thread_pool_cores(size_t most)
{
    size_t cores = available_cores();

    return cores < most ? cores : most;
}

static void *take_pieces(void *state)
{
    const struct pool_thread *thread = state;
    struct thread_pool *pool = thread->pool;

    for (size_t piece; (piece = pool->next++) < pool->job.pieces;)
        pool->job.run(pool->job.state, thread->number, piece);
    return NULL;
}

/* The limits on nesting assume the main thread's stack; a new thread's can be far smaller. */
static size_t stack_size(void)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur < USUAL_STACK)
        return USUAL_STACK;
    return limit.rlim_cur < LARGEST_STACK ? (size_t)limit.rlim_cur >> 20 << 20 : LARGEST_STACK;
}

/* Linux often leaves a new thread waiting behind its parent for longer than a brief job takes. */
static void avoid_this_core(pthread_attr_t *attributes)
{
#ifdef __GLIBC__
    cpu_set_t others;
    int own = sched_getcpu();

    if (own < 0 || sched_getaffinity(0, sizeof others, &others) != 0)
        return;
    CPU_CLR((size_t)own, &others);
    if (CPU_COUNT(&others))
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
#else
    (void)attributes;
#endif
}

static bool start(struct pool_thread *thread, bool is_brief)
{
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size());
    if (is_brief)
        avoid_this_core(&attributes);
    bool is_started = pthread_create(&thread->handle, &attributes, take_pieces, thread) == 0;
    pthread_attr_destroy(&attributes);
    return is_started;
}

void thread_pool_run(struct arena *arena, size_t threads, struct job job)
{
    struct thread_pool pool = {job, 1};
    struct pool_thread *each = NEW_ARRAY(arena, struct pool_thread, threads);
    size_t started = 1;

    if (!job.pieces)
        return;
    for (size_t i = 0; i < threads; i++)
        each[i] = (struct pool_thread){.pool = &pool, .number = i};
    while (started < threads && started < job.pieces && start(&each[started], job.is_brief))
        started++;
    job.run(job.state, 0, 0);
    take_pieces(&each[0]);
    while (--started)
        pthread_join(each[started].handle, NULL);
}

static void destroy_lock(void *lock)
{
    pthread_mutex_destroy(lock);
}

pthread_mutex_t *mutex_new(struct arena *arena)
{
    pthread_mutex_t *lock = NEW(arena, pthread_mutex_t);

    pthread_mutex_init(lock, NULL);
    arena_defer(arena, destroy_lock, lock);
    return lock;
}
