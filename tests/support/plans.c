#include "tests/support/plans.h"

#include <glob.h>
#include <zip.h>

#include "inputs/open.h"
#include "tests/support/harness.h"

static const struct input_options no_options;

struct str_list paths_matching(const char *pattern)
{
    struct str_list paths = {0};
    glob_t found;

    cr_assert(glob(pattern, 0, NULL, &found) == 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++)
        LIST_PUSH(test_arena(), &paths, str_copy(test_arena(), str_of(found.gl_pathv[i])));
    globfree(&found);
    return paths;
}

struct input *opened(const char *path)
{
    struct diags *diags = test_diags();
    struct input *input = input_open(test_arena(), str_of(path), &no_options, diags);

    cr_assert(input, "%s", rendered(diags));
    return input;
}

struct input *opened_bytes(struct arena *arena, struct str bytes, struct diags *diags)
{
    return input_open_bytes(arena, STR("tfplan"), bytes, &no_options, diags);
}

static zip_t *open_copy(struct str archive)
{
    zip_t *zip = zip_open(scratch_write_bytes("archive.zip", archive), 0, NULL);

    cr_assert(zip);
    return zip;
}

struct str zip_member(struct str archive, const char *name)
{
    zip_t *zip = open_copy(archive);
    zip_stat_t entry;

    cr_assert(zip_stat(zip, name, 0, &entry) == 0, "no member %s", name);
    char *content = arena_alloc(test_arena(), entry.size + 1, 1);
    zip_file_t *file = zip_fopen(zip, name, 0);
    cr_assert(zip_fread(file, content, entry.size) == (zip_int64_t)entry.size);
    zip_fclose(file);
    zip_discard(zip);
    return (struct str){content, entry.size};
}

struct str zip_with(struct str archive, const char *name, struct str content)
{
    zip_t *zip = open_copy(archive);

    if (content.ptr)
        cr_assert(zip_file_add(zip, name, zip_source_buffer(zip, content.ptr, content.len, 0),
                               ZIP_FL_OVERWRITE) >= 0);
    else
        cr_assert(zip_delete(zip, (zip_uint64_t)zip_name_locate(zip, name, 0)) == 0);
    cr_assert(zip_close(zip) == 0);
    return read_whole(scratch_path("archive.zip"));
}

struct str with_newer_providers(const char *path)
{
    struct str archive = read_whole(path);
    struct buffer lock = {.arena = test_arena()};

    for (struct str rest = zip_member(archive, ".terraform.lock.hcl"); rest.len;) {
        struct str line = str_take(&rest, '\n');

        buffer_add(&lock,
                   str_starts_with(line, STR("  version")) ? STR("version = \"99.0.0\"") : line);
        buffer_add_char(&lock, '\n');
    }
    return zip_with(archive, ".terraform.lock.hcl", buffer_text(&lock));
}
