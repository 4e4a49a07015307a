#include "cli/stale_outputs.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/safe_target.h"
#include "core/disk.h"
#include "inputs/sniff.h"
#include "reports/report.h"

void remove_output(struct context *context, struct str path)
{
    struct stat status;
    bool is_link = lstat(path.ptr, &status) == 0 && S_ISLNK(status.st_mode);

    if ((is_link || unlink(path.ptr) != 0) && truncate(path.ptr, 0) != 0)
        diag_error_in(context->diags, path, "cannot remove what an earlier run wrote: %s",
                      strerror(errno));
}

static bool is_ours(struct arena *arena, struct given_flag flag)
{
    struct diags ignored = {.arena = arena_sibling(arena)};
    struct str bytes;
    bool ours =
        disk_read(ignored.arena, flag.text, &bytes, &ignored) &&
        (flag.id == FLAG_OUTPUT ? report_is_ours(bytes)
                                : sniff_is_zip(bytes) && str_contains(bytes, STR("tfconfig/")));

    arena_free(ignored.arena);
    return ours;
}

void remove_stale_outputs(struct context *context, enum flag_id id)
{
    for (size_t i = 0; i < context->arguments.flags.count; i++) {
        struct given_flag flag = context->arguments.flags.items[i];

        if (flag.id == id && !str_is(flag.text, "-") &&
            disk_kind(context->arena, flag.text) == DISK_FILE &&
            !target_is_needed(context, flag.id, flag.text) && is_ours(context->arena, flag))
            remove_output(context, flag.text);
    }
}
