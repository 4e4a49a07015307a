/* Stores structs that point to each other, without cycles, as numbers and text, and builds them
 * again.
 *
 * One walk does both. Each call below takes a field: a tape that is recording notes what the field
 * holds, and one that is playing fills it in. An object that many point to, or that should be built
 * only on demand, is a numbered track of its own.
 *
 * An image holds no address and no layout, so it suits any machine. Only the build makes images, so
 * playing checks nothing. */
#ifndef CHECKER_IMAGE_TAPE_H
#define CHECKER_IMAGE_TAPE_H

#include <stdatomic.h>

#include "core/buffer.h"
#include "core/crew.h"
#include "core/table.h"

struct image {
    const uint16_t *words;
    size_t word_count;
    const uint32_t *track_starts; /* in words, by number; track 0 stands for NULL */
    size_t track_count;
    struct str text;
};

/* Where tapes build. It plays one track at a time, so any thread may ask. */
struct player {
    struct arena *arena;
    pthread_mutex_t *lock;
};

struct tape {
    struct arena *arena;

    const uint16_t *next; /* NULL while recording */
    struct image image;
    struct player *player;
    _Atomic(void *) *played; /* by track */

    struct recording *recording;
};

/* What an object is like. `walk` makes one of the calls below for each of its fields. */
struct form {
    size_t size;
    void (*walk)(struct tape *tape, void *object);
};

/* The image has `root` as its first track. The walk may replace fields by their equals. */
struct image tape_record(struct arena *arena, void *root, const struct form *form);

enum { TAPE_FIRST_TRACK = 1 };

/* It lives as long as `arena`, and so does what it builds, which also borrows the image. */
struct player *player_new(struct arena *arena);
struct tape *tape_open(struct player *player, struct image image);

/* The track's object, which is built when it is first asked for. Not for use within a walk. */
void *tape_play(struct tape *tape, uint32_t track, const struct form *form);

/* For the calls below. */
void tape_record_number(struct tape *tape, size_t number);
void tape_record_text(struct tape *tape, struct str text, size_t padding);
uint32_t tape_record_track(struct tape *tape, const void *field, const struct form *form);
void *tape_build_track(struct tape *tape, uint32_t track, const struct form *form);

static inline bool tape_plays(const struct tape *tape)
{
    return tape->next;
}

/* Nearly all numbers fit one word. Any other follows this one, as two. */
enum { TAPE_LONG_NUMBER = UINT16_MAX };

static inline uint32_t tape_number(struct tape *tape, size_t number)
{
    if (!tape_plays(tape)) {
        tape_record_number(tape, number);
        return (uint32_t)number;
    }
    const uint16_t *words = tape->next++;
    if (words[0] != TAPE_LONG_NUMBER)
        return words[0];
    tape->next += 2;
    return (uint32_t)words[1] << 16 | words[2];
}

/* A field that holds an integer, a bool or an enum. */
#define TAPE_NUMBER(tape, field) ((void)((field) = tape_number((tape), (field))))

/* At least `padding` NULs follow the text that is played. */
static inline void tape_padded_text(struct tape *tape, struct str *text, size_t padding)
{
    if (!tape_plays(tape)) {
        tape_record_text(tape, *text, padding);
        return;
    }
    text->len = tape_number(tape, 0);
    text->ptr = tape->image.text.ptr + tape_number(tape, 0);
}

static inline void tape_text(struct tape *tape, struct str *text)
{
    tape_padded_text(tape, text, 1);
}

/* `field` is the address of a pointer to an object that is built for this field alone. Unless that
 * is NULL, the caller walks its fields next. */
static inline void *tape_object(struct tape *tape, void *field, size_t size)
{
    void *object;

    memcpy(&object, field, sizeof object);
    if (tape_number(tape, object != NULL) && tape_plays(tape)) {
        object = memset(arena_bytes(tape->arena, size), 0, size);
        memcpy(field, &object, sizeof object);
    }
    return object;
}

#define TAPE_OBJECT(tape, field) tape_object((tape), (void *)(field), sizeof **(field))

/* `field` is the address of a pointer. Returns its track, and builds nothing. */
static inline uint32_t tape_track(struct tape *tape, const void *field, const struct form *form)
{
    return tape_number(tape, tape_plays(tape) ? 0 : tape_record_track(tape, field, form));
}

/* `field` is the address of a pointer to an object that is built once for all who point to it. */
static inline void tape_shared(struct tape *tape, void *field, const struct form *form)
{
    uint32_t track = tape_track(tape, field, form);

    if (!track || !tape_plays(tape))
        return;
    void *object = atomic_load_explicit(&tape->played[track], memory_order_relaxed);
    if (!object)
        object = tape_build_track(tape, track, form);
    memcpy(field, &object, sizeof object);
}

/* Makes room for a list's items, and walks each by its address. */
#define TAPE_LIST(tape, list, walk)                                                           \
    do {                                                                                      \
        TAPE_NUMBER(tape, (list)->count);                                                     \
        if (tape_plays(tape) && (list)->count) {                                              \
            (list)->capacity = (list)->count;                                                 \
            (list)->items = arena_alloc((tape)->arena, (list)->count, sizeof *(list)->items); \
        }                                                                                     \
        for (size_t item = 0; item < (list)->count; item++)                                   \
            walk(tape, &(list)->items[item]);                                                 \
    } while (0)

#endif
