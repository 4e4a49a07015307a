#include "inputs/saved_plan/archive.h"

#include <libdeflate.h>
#include <zip.h>

#include "core/disk.h"
#include "core/limits.h"
#include "inputs/saved_plan/refuse.h"

/* No deflated stream gives more bytes than this for each of its own. */
enum { GREATEST_RATIO = 1032 };

#define REPEATED "its zip archive holds a member twice"

/* libzip finds the members, and libdeflate inflates them, in half the time. */
struct unpacking {
    struct input *input;
    struct str bytes;
    struct arena *scratch;
    zip_t *zip;
    struct libdeflate_decompressor *inflater;
    /* What each deflated stream gave. A plan repeats a module's files for every call. */
    struct table inflated;
};

struct str archive_member(const struct archive *archive, struct str name)
{
    const struct str *member = table_get(&archive->members, name);

    return member ? *member : (struct str){0};
}

static bool open_zip(struct unpacking *work)
{
    zip_error_t error;

    zip_error_init(&error);
    zip_source_t *source = arena_require(
        work->scratch, zip_source_buffer_create(work->bytes.ptr, work->bytes.len, 0, &error));
    work->zip = zip_open_from_source(source, ZIP_RDONLY | ZIP_CHECKCONS, &error);
    if (!work->zip) {
        arena_check_errno(work->scratch);
        zip_source_free(source);
        if (zip_error_code_zip(&error) == ZIP_ER_EXISTS)
            refuse_damaged(work->input, REPEATED);
        else
            refuse_damaged(work->input, "its zip archive is cut short or damaged%s (%s)",
                           zip_error_code_zip(&error) == ZIP_ER_INCONS
                               ? ", or can be read in more than one way"
                               : "",
                           zip_error_strerror(&error));
    }
    zip_error_fini(&error);
    return work->zip;
}

/* Whether the bytes hold a Unicode path field that has given a member its name. libzip obeys such
 * a field and then hides it, so it is looked for by its form: "up", a size, a 1, a checksum and the
 * name. */
static bool renames_a_member(struct str bytes, const struct archive *archive)
{
    enum { SIZE = 2, VERSION = 4, NAME = 9, MOST_BY_CHANCE = 1000 };
    size_t lookalikes = 0;

    for (size_t at; (at = str_find(bytes, STR("up"))) != STR_NOT_FOUND;
         bytes = str_slice(bytes, 1, bytes.len)) {
        bytes = str_slice(bytes, at, bytes.len);
        if (bytes.len < NAME || bytes.ptr[VERSION] != 1)
            continue;
        const uint8_t *size = (const uint8_t *)bytes.ptr + SIZE;
        size_t end = VERSION + size[0] + ((size_t)size[1] << 8);
        struct str name = str_slice(bytes, NAME, end >= NAME && end <= bytes.len ? end : NAME);
        if (++lookalikes > MOST_BY_CHANCE || table_get(&archive->members, str_take(&name, '\0')))
            return true;
    }
    return false;
}

/* Terraform must find the same members as libzip. It takes the last directory, even one within the
 * archive's comment, and it ignores the fields that rename a member. */
static bool check_one_reading(struct unpacking *work, const struct archive *archive)
{
    int comment_size = 0;

    zip_get_archive_comment(work->zip, &comment_size, ZIP_FL_ENC_RAW);
    if (comment_size || renames_a_member(work->bytes, archive))
        return refuse_damaged(work->input, "its zip archive can be read in more than one way");
    return true;
}

/* A declared size is only ever an upper bound on the work: a member that belies it is refused. */
static bool check_sizes(struct unpacking *work, const zip_stat_t *entries, size_t count)
{
    size_t unpacked_room = LIMIT_INPUT_BYTES;
    size_t packed_room = work->bytes.len;

    for (size_t i = 0; i < count; i++) {
        if (entries[i].size > unpacked_room) {
            diag_error_in(work->input->diags, work->input->path,
                          "the saved plan unpacks to more than the limit of %zu GiB",
                          LIMIT_INPUT_BYTES >> 30);
            return false;
        }
        if (entries[i].comp_size > packed_room ||
            entries[i].size > entries[i].comp_size * GREATEST_RATIO)
            return refuse_damaged(work->input, "its zip archive declares impossible sizes");
        unpacked_room -= entries[i].size;
        packed_room -= entries[i].comp_size;
    }
    return true;
}

static bool read_packed(struct unpacking *work, const zip_stat_t *entry, char *packed)
{
    zip_file_t *file = zip_fopen_index(work->zip, entry->index, ZIP_FL_COMPRESSED);

    if (!file) {
        arena_check_errno(work->scratch);
        return false;
    }
    bool whole = zip_fread(file, packed, entry->comp_size) == (zip_int64_t)entry->comp_size;
    zip_fclose(file);
    return whole;
}

static char *padded_room(struct arena *arena, size_t size)
{
    char *room = arena_bytes(arena, size + DISK_PADDING);

    memset(room + size, 0, DISK_PADDING);
    return room;
}

static struct str inflate(struct unpacking *work, struct str packed, size_t size)
{
    void **earlier = table_slot(&work->inflated, packed);

    if (!*earlier) {
        char *room = padded_room(work->input->arena, size);

        if (libdeflate_deflate_decompress(work->inflater, packed.ptr, packed.len, room, size,
                                          NULL) != LIBDEFLATE_SUCCESS)
            return (struct str){0};
        *earlier = arena_copy(work->scratch, &(struct str){room, size}, sizeof(struct str));
    }
    return *(struct str *)*earlier;
}

/* `ptr` is NULL when it cannot be unpacked. */
static struct str unpack_member(struct unpacking *work, const zip_stat_t *entry)
{
    bool deflated = entry->comp_method == ZIP_CM_DEFLATE;
    char *packed = padded_room(deflated ? work->scratch : work->input->arena, entry->comp_size);
    struct str member = {packed, entry->comp_size};

    if ((!deflated && entry->comp_method != ZIP_CM_STORE) ||
        entry->encryption_method != ZIP_EM_NONE || !read_packed(work, entry, packed))
        return (struct str){0};
    return deflated ? inflate(work, member, entry->size) : member;
}

static bool add_member(struct unpacking *work, const zip_stat_t *entry, struct archive *archive)
{
    struct input *input = work->input;
    struct str name = str_copy(input->arena, str_of(entry->name));
    struct str member = unpack_member(work, entry);
    void **slot = table_slot(&archive->members, name);

    /* Some versions of libzip have refused this already. */
    if (*slot)
        return refuse_damaged(input, REPEATED);
    if (!member.ptr || member.len != entry->size ||
        libdeflate_crc32(0, member.ptr, member.len) != entry->crc)
        return refuse_damaged(input, "the member %s does not match its size or checksum",
                              refuse_quote(input, name));
    *slot = arena_copy(input->arena, &member, sizeof member);
    if (!str_ends_with(name, STR("/")))
        LIST_PUSH(input->arena, &archive->names, name);
    return true;
}

static bool unpack_members(struct unpacking *work, struct archive *archive)
{
    size_t count = (size_t)zip_get_num_entries(work->zip, 0);
    zip_stat_t *entries = NEW_ARRAY(work->scratch, zip_stat_t, count);

    for (size_t i = 0; i < count; i++)
        if (zip_stat_index(work->zip, i, ZIP_FL_ENC_RAW, &entries[i]) != 0)
            return refuse_damaged(work->input, "its zip archive is damaged (%s)",
                                  zip_strerror(work->zip));
    if (!check_sizes(work, entries, count))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!add_member(work, &entries[i], archive))
            return false;
    return true;
}

bool archive_unpack(struct input *input, struct str bytes, struct archive *archive)
{
    struct arena *scratch = arena_sibling(input->arena);
    struct unpacking work = {
        .input = input,
        .bytes = bytes,
        .scratch = scratch,
        .inflater = arena_require(scratch, libdeflate_alloc_decompressor()),
        .inflated = {.arena = scratch},
    };

    *archive = (struct archive){.members = {.arena = input->arena}};
    bool unpacked =
        open_zip(&work) && unpack_members(&work, archive) && check_one_reading(&work, archive);
    if (work.zip)
        zip_discard(work.zip);
    libdeflate_free_decompressor(work.inflater);
    arena_free(scratch);
    return unpacked;
}
