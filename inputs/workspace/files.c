#include "inputs/workspace/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/disk.h"
#include "core/limits.h"
#include "core/path.h"
#include "core/text.h"
#include "inputs/record.h"
#include "inputs/secrets/names.h"
#include "inputs/secrets/secrets.h"
#include "inputs/sniff.h"
#include "inputs/written/written.h"

/* Enough to tell whether the rest of a file is worth reading. */
enum { HEAD_SIZE = 128 };

struct workspace_file {
    struct workspace *workspace;
    struct arena *arena;
    struct str real;
    struct str path; /* from the workspace's folder */
    struct stat status;
    struct file *file; /* its text is empty until it is read */
    const struct value *value;
};

void workspace_notice(struct workspace *workspace, struct str message)
{
    LIST_PUSH(workspace->input->arena, &workspace->input->notices, (struct notice){message, {0}});
}

static const struct value *get_path(void *state)
{
    const struct workspace_file *file = state;

    return value_string(file->arena, file->path);
}

static const struct value *get_name(void *state)
{
    const struct workspace_file *file = state;

    return value_string(file->arena, path_name(file->real));
}

static const struct value *get_repository_path(void *state)
{
    const struct workspace_file *file = state;
    struct str repository = file->workspace->repository;

    return repository.len
               ? value_string(file->arena, path_relative(file->arena, repository, file->real))
               : NULL;
}

static const struct value *get_mode(void *state)
{
    const struct workspace_file *file = state;

    return value_string(file->arena,
                        str_format(file->arena, "%04o", (unsigned)file->status.st_mode & 0777U));
}

static const struct value *get_size(void *state)
{
    const struct workspace_file *file = state;

    return value_integer(file->arena, file->status.st_size);
}

static const struct git_listing *listing_for(const struct workspace_file *file)
{
    struct workspace *workspace = file->workspace;
    bool is_near = !workspace->in_repository && path_is_within(workspace->folder, file->real);

    return git_listing(workspace, is_near ? workspace->folder : workspace->repository);
}

static const struct value *get_tracked(void *state)
{
    const struct workspace_file *file = state;

    if (!file->workspace->repository.len)
        return NULL;
    const struct git_listing *git = listing_for(file);
    return git->failed ? &value_unknown : value_bool(table_get(&git->tracked, file->real));
}

static const struct value *get_ignored(void *state)
{
    const struct workspace_file *file = state;
    const struct value *tracked = get_tracked(state);

    if (!tracked || tracked->kind == VALUE_UNKNOWN)
        return tracked;
    return value_bool(!tracked->boolean && !table_get(&listing_for(file)->unignored, file->real));
}

static const struct value *unreadable(const struct workspace_file *file)
{
    workspace_notice(file->workspace,
                     str_format(file->arena, "%s cannot be read", file->file->path.ptr));
    return &value_unknown;
}

static const char *kind_of(struct str bytes)
{
    static const char *const kinds[] = {
        [LOOKS_LIKE_SAVED_PLAN] = "saved-plan",
        [LOOKS_LIKE_PLAN_JSON] = "plan-json",
        [LOOKS_LIKE_STATE] = "state",
        [LOOKS_UNREADABLE] = "opaque",
    };

    if (str_contains(bytes, STR("\"https://in-toto.io/Statement/")) ||
        str_contains(bytes, STR("\"application/vnd.in-toto+json\"")))
        return "attestation";
    return kinds[input_sniff(bytes)];
}

static const struct value *kind_of_whole(const struct workspace_file *file)
{
    struct arena *scratch = arena_sibling(file->arena);
    struct str bytes;
    bool was_read = disk_read(scratch, file->real, &bytes, &(struct diags){.arena = scratch});
    const char *kind = was_read ? kind_of(bytes) : NULL;

    arena_free(scratch);
    return was_read ? record_text(file->arena, str_of(kind)) : unreadable(file);
}

static const struct value *get_kind(void *state)
{
    const struct workspace_file *file = state;
    const struct input *input = file->workspace->input;
    char bytes[HEAD_SIZE];

    if (str_equal(file->file->path, path_clean(file->arena, input->path)))
        return value_string(file->arena, str_of(input_kind_name(input->kind)));
    int descriptor = open(file->real.ptr, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    ssize_t size = descriptor < 0 ? -1 : read(descriptor, bytes, sizeof bytes);

    if (descriptor >= 0)
        close(descriptor);
    if (size < 0)
        return unreadable(file);
    struct str head = {bytes, (size_t)size};
    struct str text = str_trim(file_skip_bom(head));

    /* A saved plan names itself in its first entry, so no other archive has to be read. */
    if (sniff_is_zip(head))
        return record_text(file->arena, str_of(kind_of(head)));
    if (sniff_is_utf16(head) || str_starts_with(text, STR("{")) ||
        str_starts_with(text, STR("[command]")))
        return kind_of_whole(file);
    return NULL;
}

static bool may_hold_secret(const struct workspace_file *file, struct str text)
{
    struct str name = path_name(file->real);
    bool is_private = !(file->status.st_mode & (S_IRGRP | S_IROTH));

    /* The input may not know what these declare sensitive, as a state does not. */
    bool sets_variables =
        str_contains(name, STR(".tfvars")) || str_contains(text, STR("sensitive"));

    return is_private || sets_variables || name_is_secret_like(str_take(&name, '.')) ||
           text_may_hold_secret(text) ||
           value_member(file->value, STR("kind"))->kind != VALUE_NULL ||
           secrets_within(file->workspace->input->secrets, text);
}

static const struct value *get_text(void *state)
{
    struct workspace_file *file = state;
    struct input *input = file->workspace->input;
    struct str bytes;

    table_add(&file->workspace->consulted, file->real);
    if ((size_t)file->status.st_size > LIMIT_VALUE_BYTES ||
        !disk_read(file->arena, file->real, &bytes, &(struct diags){.arena = file->arena}))
        return unreadable(file);
    LIST_PUSH(file->arena, &input->materials, (struct material){file->path, digest_of(bytes)});
    if (text_find_invalid(bytes) != STR_NOT_FOUND)
        return NULL;
    *file->file = *file_new(file->arena, file->file->path, bytes);
    struct str text = text_normalize(file->arena, file_skip_bom(bytes));
    return value_mark(file->arena, value_string(file->arena, text),
                      may_hold_secret(file, text) ? MARK_HIDDEN : 0);
}

static const struct value *get_hcl(void *state)
{
    const struct workspace_file *file = state;
    const struct value *text = value_member(file->value, STR("text"));

    return text->kind == VALUE_STRING ? written_file(file->workspace->input, file->file) : text;
}

static const struct record_field file_fields[] = {
    {"path", get_path, false},
    {"name", get_name, false},
    {"repository_path", get_repository_path, false},
    {"mode", get_mode, false},
    {"size", get_size, false},
    {"tracked", get_tracked, false},
    {"ignored", get_ignored, false},
    {"kind", get_kind, false},
    {"address", get_path, true},
    {"text", get_text, true},
    {"hcl", get_hcl, true},
};

static const struct record_shape file_shape = {file_fields, COUNT_OF(file_fields)};

const struct value *workspace_file(struct workspace *workspace, struct str path)
{
    struct arena *arena = workspace->input->arena;
    struct str boundary = workspace->repository.len ? workspace->repository : workspace->folder;
    struct workspace_file *file = table_get(&workspace->files, path);
    struct stat status;

    if (file)
        return file->value;
    /* A link is a file of the workspace only if it leads to one. */
    if (!path_is_within(boundary, path) || !path_is_within(boundary, disk_real_path(arena, path)) ||
        stat(path.ptr, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    file = NEW(arena, struct workspace_file);
    *file = (struct workspace_file){
        workspace, arena, path, path_relative(arena, workspace->folder, path), .status = status};
    file->file = file_new(arena, path_join(arena, workspace->named, file->path), STR(""));
    file->value = record_new(arena, &file_shape, file, (struct span){file->file, 0, 0});
    *table_slot(&workspace->files, path) = file;
    return file->value;
}
