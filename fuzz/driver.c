/* libFuzzer's way into the target that FUZZ_TARGET names, which writes in FUZZ_FOLDER. */
#include <stdint.h>
#include <stdlib.h>
#include <zip.h>

#include "core/arena.h"
#include "fuzz/splice.h"
#include "fuzz/targets.h"

enum { ONE_IN_THIS_MANY_DAMAGES_THE_ZIP = 8, ROOM_TO_GROW = 4096, LARGEST_MEMBER = 1 << 20 };

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
/* NOLINTEND(readability-identifier-naming) */

static const struct fuzz_target *chosen_target(void)
{
    const struct fuzz_target *target = fuzz_target_named(str_of(getenv("FUZZ_TARGET")));

    if (!target || !getenv("FUZZ_FOLDER"))
        abort();
    return target;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct arena *arena;
    static struct fuzz_setup *bench;

    if (!arena) {
        arena = arena_new(abort);
        bench = fuzz_setup_new(arena, str_of(getenv("FUZZ_FOLDER")));
    }
    fuzz_run(bench, chosen_target(), (struct str){(const char *)data, size});
    return 0;
}

static bool mutate_member(struct arena *arena, zip_t *zip, zip_uint64_t index)
{
    zip_stat_t entry;

    if (zip_stat_index(zip, index, 0, &entry) != 0 || entry.size > LARGEST_MEMBER)
        return false;
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file)
        return false;
    uint8_t *content = arena_alloc(arena, entry.size + ROOM_TO_GROW, 1);
    zip_fread(file, content, entry.size);
    zip_fclose(file);
    size_t size = LLVMFuzzerMutate(content, entry.size, entry.size + ROOM_TO_GROW);
    return zip_file_replace(zip, index, zip_source_buffer(zip, content, size, 0), 0) == 0;
}

/* Checksums would turn away nearly every change to the archive's own bytes. Half of the changes go
 * to the first member, which is the plan. Gives 0 when the bytes are no archive. */
static size_t mutate_archive(struct arena *arena, uint8_t *data, size_t size, size_t most,
                             unsigned seed)
{
    /* libzip frees a buffer that it has rewritten, whether or not it was told to. */
    void *copy = memcpy(arena_require(arena, malloc(size + 1)), data, size);
    zip_source_t *source = zip_source_buffer_create(copy, size, 1, NULL);
    zip_t *zip = zip_open_from_source(source, 0, NULL);
    zip_int64_t count = zip ? zip_get_num_entries(zip, 0) : 0;
    zip_int64_t written = 0;

    if (zip)
        zip_source_keep(source);
    if (count <= 0 || !mutate_member(arena, zip, seed % 2 ? 0 : seed / 2 % (zip_uint64_t)count) ||
        zip_close(zip) != 0)
        zip_discard(zip);
    else if (zip_source_open(source) == 0)
        written = zip_source_read(source, data, most);
    zip_source_free(source);
    return written > 0 ? (size_t)written : 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    size_t written = 0;

    if (chosen_target()->takes_archives && seed % ONE_IN_THIS_MANY_DAMAGES_THE_ZIP) {
        struct arena *arena = arena_new(abort);

        written = mutate_archive(arena, data, size, most, seed / ONE_IN_THIS_MANY_DAMAGES_THE_ZIP);
        arena_free(arena);
    }
    return written ? written : LLVMFuzzerMutate(data, size, most);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t most, unsigned seed)
{
    if (chosen_target()->takes_archives)
        return 0;
    struct arena *arena = arena_new(abort);
    struct str spliced = splice_phrase(arena, (struct str){(const char *)data, size},
                                       (struct str){(const char *)other, other_size}, seed);
    size_t written = spliced.len <= most ? spliced.len : 0;

    memcpy(out, spliced.ptr, written);
    arena_free(arena);
    return written;
}
