/* Stores a graph of structs as numbers and text, and builds it again.
 *
 * One walk does both. Each call below takes a field: a tape that is recording notes what the field
 * holds, and one that is playing fills it in. An image holds no address and no layout, so it suits
 * any machine. Only the build makes images, so playing checks nothing. */
#ifndef CHECKER_IMAGE_TAPE_H
#define CHECKER_IMAGE_TAPE_H

#include "core/buffer.h"
#include "core/table.h"

struct image {
    const uint16_t *words;
    size_t word_count;
    struct str text;
    size_t object_count;
};

struct tape {
    struct arena *arena;
    size_t object_count;

    /* To play. */
    const uint16_t *next; /* NULL while recording */
    const char *text;
    void **objects;

    /* To record. */
    struct LIST(uint16_t) words;
    struct buffer texts;
    struct table text_offsets;
    struct table object_numbers;
};

struct tape tape_to_record(struct arena *arena);
struct image tape_image(struct tape *recorded);

/* What it builds lives in `arena`, and borrows the image's text. */
struct tape tape_to_play(struct arena *arena, const struct image *image);

static inline bool tape_plays(const struct tape *tape)
{
    return tape->next;
}

void tape_record_number(struct tape *tape, size_t number);
void tape_record_text(struct tape *tape, struct str text, size_t padding);
void *tape_record_object(struct tape *tape, void *object);

/* Nearly all numbers fit one word. Any other follows this one, as two. */
enum { TAPE_LONG_NUMBER = UINT16_MAX };

static inline uint32_t tape_play_number(struct tape *tape)
{
    const uint16_t *words = tape->next++;

    if (words[0] != TAPE_LONG_NUMBER)
        return words[0];
    tape->next += 2;
    return (uint32_t)words[1] << 16 | words[2];
}

static inline uint32_t tape_number(struct tape *tape, size_t number)
{
    if (tape_plays(tape))
        return tape_play_number(tape);
    tape_record_number(tape, number);
    return (uint32_t)number;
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
    text->len = tape_play_number(tape);
    text->ptr = tape->text + tape_play_number(tape);
}

static inline void tape_text(struct tape *tape, struct str *text)
{
    tape_padded_text(tape, text, 1);
}

enum { TAPE_NULL, TAPE_NEW_OBJECT, TAPE_FIRST_KNOWN_OBJECT };

/* `field` is the address of a pointer. Returns what that points to when it is met for the first
 * time, and the caller must then walk its fields; otherwise NULL. */
static inline void *tape_object(struct tape *tape, void *field, size_t size)
{
    void *object;

    if (!tape_plays(tape)) {
        memcpy(&object, field, sizeof object);
        return tape_record_object(tape, object);
    }
    uint32_t tag = tape_play_number(tape);
    if (tag == TAPE_NEW_OBJECT)
        tape->objects[tape->object_count++] = object =
            memset(arena_bytes(tape->arena, size), 0, size);
    else
        object = tag == TAPE_NULL ? NULL : tape->objects[tag - TAPE_FIRST_KNOWN_OBJECT];
    memcpy(field, &object, sizeof object);
    return tag == TAPE_NEW_OBJECT ? object : NULL;
}

#define TAPE_OBJECT(tape, field) tape_object((tape), (void *)(field), sizeof **(field))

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
