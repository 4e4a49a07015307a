#include "core/arena.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Under AddressSanitizer, unused space is poisoned and a gap follows each allocation, or the
 * arena would hide overruns and use after a reset. */
#ifdef ARENA_POISONS
#include <sanitizer/asan_interface.h>
enum { GAP = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { GAP = 0 };
#endif

enum {
    FIRST_CHUNK = 16 << 10,
    /* Faulting in this much, a small page at a time, takes longer than clearing a huge page. */
    WORTH_A_HUGE_PAGE = 1 << 20,
    HUGE_PAGE = 2 << 20,
    LARGEST_STEP = 8 << 20,
};

struct chunk {
    struct chunk *next;
    size_t size;
    char bytes[];
};

struct deferred {
    struct deferred *earlier;
    void (*release)(void *);
    void *resource;
};

static _Noreturn void give_up(void (*exhausted)(void))
{
    exhausted();
    abort();
}

void *arena_require(const struct arena *arena, void *allocated)
{
    if (!allocated)
        give_up(arena->exhausted);
    return allocated;
}

void arena_check_errno(const struct arena *arena)
{
    if (errno == ENOMEM)
        give_up(arena->exhausted);
}

struct arena *arena_new(void (*exhausted)(void))
{
    struct arena *arena = malloc(sizeof *arena);

    if (!arena)
        give_up(exhausted);
    *arena = (struct arena){.step = FIRST_CHUNK, .exhausted = exhausted};
    return arena;
}

struct arena *arena_sibling(const struct arena *arena)
{
    struct arena *sibling = arena_new(arena->exhausted);

    sibling->overlay = arena->overlay;
    return sibling;
}

void arena_set_overlay(struct arena *arena, const struct overlay *overlay)
{
    arena->overlay = overlay;
}

const struct overlay *arena_overlay(const struct arena *arena)
{
    return arena->overlay;
}

static void free_child(void *child)
{
    arena_free(child);
}

struct arena *arena_child(struct arena *parent)
{
    struct arena *child = arena_sibling(parent);

    arena_defer(parent, free_child, child);
    return child;
}

void arena_reset(struct arena *arena)
{
    for (const struct deferred *each = arena->deferred; each; each = each->earlier)
        each->release(each->resource);
    arena->deferred = NULL;
    while (arena->used) {
        struct chunk *chunk = arena->used;

        arena->used = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
        ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
    }
    arena->next = NULL;
    arena->left = 0;
    arena->size = 0;
}

void arena_free(struct arena *arena)
{
    if (!arena)
        return;
    arena_reset(arena);
    while (arena->spare) {
        struct chunk *chunk = arena->spare;

        arena->spare = chunk->next;
        free(chunk);
    }
    free(arena);
}

static struct chunk *fresh_chunk(struct arena *arena, size_t wanted)
{
    size_t total = wanted + sizeof(struct chunk);
    struct chunk *chunk;

    if (total < arena->step)
        total = arena->step;
    if (total >= WORTH_A_HUGE_PAGE) {
        total = (total + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
        chunk = arena_require(arena, aligned_alloc(HUGE_PAGE, total));
#ifdef MADV_HUGEPAGE
        (void)madvise(chunk, total, MADV_HUGEPAGE);
#endif
    } else {
        chunk = arena_require(arena, malloc(total));
    }
    arena->step = total < LARGEST_STEP ? total * 2 : LARGEST_STEP;
    chunk->size = total - sizeof *chunk;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
    return chunk;
}

static void open_chunk(struct arena *arena, size_t wanted)
{
    struct chunk *chunk = NULL;

    /* Spares that are too small go, so that reuse holds no more than the largest job needs. */
    while (arena->spare && !chunk) {
        chunk = arena->spare;
        arena->spare = chunk->next;
        if (chunk->size < wanted) {
            free(chunk);
            chunk = NULL;
        }
    }
    if (!chunk)
        chunk = fresh_chunk(arena, wanted);
    chunk->next = arena->used;
    arena->used = chunk;
    arena->next = chunk->bytes;
    arena->left = chunk->size;
    arena->size += chunk->size;
}

static size_t footprint(const struct arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        give_up(arena->exhausted);
    return (size + GAP + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
}

void *arena_take(struct arena *arena, size_t size)
{
    size_t taken = footprint(arena, size);

    if (taken >= arena->left)
        open_chunk(arena, taken);
    char *start = arena->next;
    arena->next += taken;
    arena->left -= taken;
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    return start;
}

void *arena_grow(struct arena *arena, void *old, size_t old_size, size_t new_size)
{
    size_t had = footprint(arena, old_size);
    size_t more = footprint(arena, new_size) - had;

    if (old && (char *)old + had == arena->next && more < arena->left) {
        arena->next += more;
        arena->left -= more;
        ASAN_UNPOISON_MEMORY_REGION(old, new_size);
        return old;
    }
    void *larger = arena_bytes(arena, new_size);
    return old ? memcpy(larger, old, old_size) : larger;
}

void arena_shrink(struct arena *arena, void *old, size_t old_size, size_t new_size)
{
    size_t had = footprint(arena, old_size);
    size_t spared = had - footprint(arena, new_size);

    if ((char *)old + had == arena->next) {
        arena->next -= spared;
        arena->left += spared;
        ASAN_POISON_MEMORY_REGION((char *)old + new_size, old_size - new_size);
    }
}

void arena_defer(struct arena *arena, void (*release)(void *), void *resource)
{
    struct deferred *entry = NEW(arena, struct deferred);

    *entry = (struct deferred){arena->deferred, release, resource};
    arena->deferred = entry;
}
