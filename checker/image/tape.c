#include "checker/image/tape.h"

struct track {
    void *object;
    const struct form *form;
};

struct recording {
    struct LIST(uint16_t) words;
    struct LIST(struct track) tracks;
    struct table track_numbers;
    struct buffer text;
    struct table text_offsets;
};

void tape_record_number(struct tape *tape, size_t number)
{
    struct recording *recording = tape->recording;

    if (number >= TAPE_LONG_NUMBER) {
        LIST_PUSH(tape->arena, &recording->words, TAPE_LONG_NUMBER);
        LIST_PUSH(tape->arena, &recording->words, (uint16_t)(number >> 16));
    }
    LIST_PUSH(tape->arena, &recording->words, (uint16_t)number);
}

void tape_record_text(struct tape *tape, struct str text, size_t padding)
{
    struct buffer *all = &tape->recording->text;
    void **offset = table_slot(&tape->recording->text_offsets, text);

    if (!*offset || padding > 1) {
        *offset = arena_copy(tape->arena, &all->len, sizeof all->len);
        buffer_add(all, text);
        buffer_repeat(all, '\0', padding);
    }
    tape_record_number(tape, text.len);
    tape_record_number(tape, *(const size_t *)*offset);
}

uint32_t tape_record_track(struct tape *tape, const void *field, const struct form *form)
{
    struct recording *recording = tape->recording;
    void *object;

    memcpy(&object, field, sizeof object);
    void **number = table_slot_of(&recording->track_numbers, object);
    if (!*number) {
        *number = arena_copy(tape->arena, &recording->tracks.count, sizeof recording->tracks.count);
        LIST_PUSH(tape->arena, &recording->tracks, (struct track){object, form});
    }
    return (uint32_t) * (const size_t *)*number;
}

struct image tape_record(struct arena *arena, void *root, const struct form *form)
{
    struct recording recording = {.track_numbers = {.arena = arena},
                                  .text = {.arena = arena},
                                  .text_offsets = {.arena = arena}};
    struct tape tape = {.arena = arena, .recording = &recording};
    struct LIST(uint32_t) starts = {0};

    tape_record_track(&tape, &(void *){NULL}, NULL);
    tape_record_track(&tape, &root, form);
    /* Walking a track adds those that it points to. */
    for (size_t i = 0; i < recording.tracks.count; i++) {
        struct track track = recording.tracks.items[i];

        LIST_PUSH(arena, &starts, (uint32_t)recording.words.count);
        if (track.object)
            track.form->walk(&tape, track.object);
    }
    return (struct image){recording.words.items, recording.words.count, starts.items, starts.count,
                          buffer_text(&recording.text)};
}

struct player *player_new(struct arena *arena)
{
    struct player *player = NEW(arena, struct player);

    player->arena = arena_child(arena);
    player->lock = crew_lock_new(arena);
    return player;
}

struct tape *tape_open(struct player *player, struct image image)
{
    pthread_mutex_lock(player->lock);
    struct tape *tape = NEW(player->arena, struct tape);
    *tape = (struct tape){.arena = player->arena,
                          .next = image.words,
                          .image = image,
                          .player = player,
                          .played =
                              arena_alloc(player->arena, image.track_count, sizeof *tape->played)};
    pthread_mutex_unlock(player->lock);
    return tape;
}

void *tape_build_track(struct tape *tape, uint32_t track, const struct form *form)
{
    const uint16_t *resume = tape->next;
    void *object = arena_alloc(tape->arena, 1, form->size);

    tape->next = tape->image.words + tape->image.track_starts[track];
    form->walk(tape, object);
    tape->next = resume;
    atomic_store_explicit(&tape->played[track], object, memory_order_release);
    return object;
}

void *tape_play(struct tape *tape, uint32_t track, const struct form *form)
{
    void *object = tape->played[track];

    if (object)
        return object;
    pthread_mutex_lock(tape->player->lock);
    object = tape->played[track];
    if (!object)
        object = tape_build_track(tape, track, form);
    pthread_mutex_unlock(tape->player->lock);
    return object;
}
