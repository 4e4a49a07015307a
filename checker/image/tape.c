#include "checker/image/tape.h"

struct tape tape_to_record(struct arena *arena)
{
    return (struct tape){.arena = arena,
                         .texts = {.arena = arena},
                         .text_offsets = {.arena = arena},
                         .object_numbers = {.arena = arena}};
}

struct image tape_image(struct tape *recorded)
{
    return (struct image){recorded->words.items, recorded->words.count,
                          buffer_text(&recorded->texts), recorded->object_count};
}

struct tape tape_to_play(struct arena *arena, const struct image *image)
{
    return (struct tape){.arena = arena,
                         .next = image->words,
                         .text = image->text.ptr,
                         .objects = arena_bytes(arena, image->object_count * sizeof(void *))};
}

void tape_record_number(struct tape *tape, size_t number)
{
    if (number >= TAPE_LONG_NUMBER) {
        LIST_PUSH(tape->arena, &tape->words, TAPE_LONG_NUMBER);
        LIST_PUSH(tape->arena, &tape->words, (uint16_t)(number >> 16));
    }
    LIST_PUSH(tape->arena, &tape->words, (uint16_t)number);
}

void tape_record_text(struct tape *tape, struct str text, size_t padding)
{
    void **known = table_slot(&tape->text_offsets, text);

    if (!*known || padding > 1) {
        *known = arena_copy(tape->arena, &tape->texts.len, sizeof tape->texts.len);
        buffer_add(&tape->texts, text);
        buffer_repeat(&tape->texts, '\0', padding);
    }
    tape_record_number(tape, text.len);
    tape_record_number(tape, *(const size_t *)*known);
}

void *tape_record_object(struct tape *tape, void *object)
{
    if (!object) {
        tape_record_number(tape, TAPE_NULL);
        return NULL;
    }
    void **known = table_slot_of(&tape->object_numbers, object);
    if (*known) {
        tape_record_number(tape, TAPE_FIRST_KNOWN_OBJECT + *(const size_t *)*known);
        return NULL;
    }
    *known = arena_copy(tape->arena, &tape->object_count, sizeof tape->object_count);
    tape->object_count++;
    tape_record_number(tape, TAPE_NEW_OBJECT);
    return object;
}
