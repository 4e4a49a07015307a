/* Memory that is freed all at once.
 *
 * Allocation never returns NULL: when memory runs out the arena calls the handler it was made
 * with, which must end the run. That keeps a check that nobody would test out of every caller.
 * An arena belongs to one thread at a time. */
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define ARENA_POISONS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_POISONS
#endif
#endif

enum { ARENA_ALIGNMENT = 8 };

/* The members are private. They stand here so that allocating needs no call. */
struct arena {
    char *next;
    size_t left;
    struct chunk *used;
    struct chunk *spare;
    size_t step;
    size_t size;
    struct deferred *deferred;
    void (*exhausted)(void);
    const struct overlay *overlay;
};

/* `exhausted` does not return. */
struct arena *arena_new(void (*exhausted)(void));

/* An arena with the same handler and a life of its own: free it yourself. */
struct arena *arena_sibling(const struct arena *arena);

/* An arena that is freed with `parent`, and may be reset before that. */
struct arena *arena_child(struct arena *parent);

/* The unsaved files (core/overlay.h) that work in this arena sees in place of the disk's. The
 * siblings and children that it makes from now on have the same. NULL for none. */
void arena_set_overlay(struct arena *arena, const struct overlay *overlay);
const struct overlay *arena_overlay(const struct arena *arena);

void arena_free(struct arena *arena);

/* Forgets every allocation but keeps the pages, because fresh pages are costly. */
void arena_reset(struct arena *arena);

/* The bytes taken since the last reset, with the ends of chunks that were left unused. */
static inline size_t arena_size(const struct arena *arena)
{
    return arena->size - arena->left;
}

/* Returns `allocated`, or treats NULL from a library's allocator as exhaustion. */
void *arena_require(const struct arena *arena, void *allocated);

/* What `arena_bytes` does when it cannot simply move a pointer. */
void *arena_take(struct arena *arena, size_t size);

/* Memory that is not zeroed, aligned for pointers and 64-bit numbers. */
static inline void *arena_bytes(struct arena *arena, size_t size)
{
#ifndef ARENA_POISONS
    if (size < arena->left / 2) {
        size_t taken = (size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
        char *start = arena->next;

        arena->next += taken;
        arena->left -= taken;
        return start;
    }
#endif
    return arena_take(arena, size);
}

/* Zeroed memory. */
static inline void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t total;

    if (__builtin_mul_overflow(count, size, &total))
        return arena_require(arena, NULL);
    return memset(arena_bytes(arena, total), 0, total);
}

static inline void *arena_copy(struct arena *arena, const void *from, size_t size)
{
    void *copy = arena_bytes(arena, size);

    return size ? memcpy(copy, from, size) : copy;
}

/* Moves an allocation to a larger one. The added part is not zeroed. */
void *arena_grow(struct arena *arena, void *old, size_t old_size, size_t new_size);

/* Gives back the end of an allocation, which is reused if no other has followed it. */
void arena_shrink(struct arena *arena, void *old, size_t old_size, size_t new_size);

/* Calls `release(resource)` when the arena is reset or freed, latest first. */
void arena_defer(struct arena *arena, void (*release)(void *), void *resource);

/* Call after the C library has failed. If that was for want of memory, it treats it as exhaustion:
 * the failure would otherwise pass for a fact, such as that a file is missing. */
void arena_check_errno(const struct arena *arena);

#define NEW(arena, type) ((type *)arena_alloc((arena), 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_alloc((arena), (count), sizeof(type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
